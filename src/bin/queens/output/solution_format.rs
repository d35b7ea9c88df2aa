//! The formats in which solutions can be written.

use std::sync::LazyLock;

use clap::builder::PossibleValue;
use queens::notation::write;
use queens::{MAX_SIZE, picture};
use strum::VariantArray;

use super::{Drawing, Screen};
use crate::options::Choice;

/// The largest board that is drawn on a terminal.
pub const MAX_DRAWN: u32 = 500;
/// Above this size the default format is `columns`.
const MAX_DEFAULT_GRID: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Board,
    Notation(write::Format),
    Picture(picture::Format),
}

static ALL: LazyLock<Vec<Format>> = LazyLock::new(|| {
    // The notation `svg` cannot show a puzzle's own marks, as the picture does.
    let notations = write::Format::VARIANTS.iter().filter(|&&it| it != write::Format::Svg);
    let mut all = vec![Format::Board];
    all.extend(notations.copied().map(Format::Notation));
    all.extend(picture::Format::VARIANTS.iter().copied().map(Format::Picture));
    all
});

impl Format {
    pub fn default_for(size: u32, screen: Option<Screen>) -> Self {
        let columns = Self::Notation(write::Format::Columns);
        if size > MAX_DEFAULT_GRID {
            return columns;
        }
        match screen {
            Some(screen) if Drawing::width(size) > screen.width => columns,
            Some(_) => Self::Board,
            None => Self::Notation(write::Format::Classic),
        }
    }
}

impl super::OutputFormat for Format {}

impl clap::ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match *self {
            Self::Board => {
                let board =
                    PossibleValue::new("board").help("A coloured chessboard with coordinates");
                with_limit(board, MAX_DRAWN)
            }
            Self::Notation(format) => with_limit(format.as_value(), format.max_size()),
            Self::Picture(format) => {
                let most = format.most_boards(8);
                with_remark(
                    format.as_value(),
                    &format!("one picture, of up to {most} boards of N = 8"),
                )
            }
        })
    }
}

fn with_limit(value: PossibleValue, largest: u32) -> PossibleValue {
    if largest < MAX_SIZE { with_remark(value, &format!("N up to {largest}")) } else { value }
}

fn with_remark(value: PossibleValue, remark: &str) -> PossibleValue {
    let help = value.get_help().map(ToString::to_string).unwrap_or_default();
    value.help(format!("{help} ({remark})"))
}
