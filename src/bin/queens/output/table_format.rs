//! The formats of a table of figures, which may also be drawn.

use queens::picture;

use super::Target;
use crate::failure::Failure;

#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
pub enum TableFormat {
    /// A table; the default
    Text,
    /// One object a line, as with --json
    #[value(alias = "jsonl")]
    Json,
    /// For a spreadsheet
    Csv,
    /// A picture, for the web and for slides
    Svg,
    /// The same in pixels
    Png,
    /// The same for LaTeX
    #[value(alias = "tex")]
    Tikz,
}

impl super::OutputFormat for TableFormat {}

impl TableFormat {
    /// By `--format`, the file's ending or `--json`.
    pub fn chosen(target: &Target<Self>, json: bool) -> Result<Self, Failure> {
        let shorthand = if json { Some(Self::Json) } else { None };
        let chosen = target.format_or(shorthand)?.unwrap_or(Self::Text);
        if json && chosen != Self::Json {
            return Err(Failure::bad("--json does not go with another format"));
        }
        if chosen == Self::Png {
            target.refuse_terminal("a PNG")?;
        }
        Ok(chosen)
    }

    pub fn picture(self) -> Option<picture::Format> {
        match self {
            Self::Text | Self::Json | Self::Csv => None,
            Self::Svg => Some(picture::Format::Svg),
            Self::Png => Some(picture::Format::Png),
            Self::Tikz => Some(picture::Format::Tikz),
        }
    }
}
