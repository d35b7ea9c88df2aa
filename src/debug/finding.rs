//! A wrong step, in words.

use crate::phrases::{Phrase, phrase};
use crate::{Attack, Square};

/// At most this many lines of the source are named.
const MOST_LINES: usize = 3;

/// The first step at which a program goes wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// Its kind, such as `passed-over`. `docs/debugging.md` lists them.
    pub name: &'static str,
    /// What was seen.
    pub sentences: Vec<Phrase>,
    /// Up to three lines of the source to look at, counted from 1, the likeliest first.
    pub lines: Vec<u32>,
    /// The queens on the board, if a board was found.
    pub queens: Option<Vec<Square>>,
    /// The squares that the sentences are about.
    pub squares: Vec<Square>,
    /// The attack that they are about.
    pub attack: Option<Attack>,
    /// When it shows, which may be [`END_OF_RUN`](super::record::END_OF_RUN).
    pub(super) moment: usize,
    /// Whether it would be no fault in a program that ends in time.
    pub(super) rests_on_time_limit: bool,
}

impl Finding {
    pub(super) fn new(name: &'static str, moment: usize, sentence: Phrase) -> Self {
        Self {
            name,
            sentences: vec![sentence],
            lines: Vec::new(),
            queens: None,
            squares: Vec::new(),
            attack: None,
            moment,
            rests_on_time_limit: false,
        }
    }

    /// Adds lines to look at, while there is room.
    pub(super) fn suspect(&mut self, lines: impl IntoIterator<Item = u32>) {
        for line in lines {
            if line > 0 && self.lines.len() < MOST_LINES && !self.lines.contains(&line) {
                self.lines.push(line);
            }
        }
    }
}

/// Such as `b2`.
pub(super) fn name(square: Square, size: u32) -> String {
    square.chess_name(size).unwrap_or_default()
}

/// Such as `a4, c3 and b1`.
pub(super) fn names(squares: &[Square], size: u32) -> Phrase {
    listed(squares.iter().map(|&square| name(square, size)).collect())
}

pub(super) fn listed(mut items: Vec<String>) -> Phrase {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return phrase!("debug-just", words = last);
    }
    phrase!("debug-and", first = items.join(", "), last = last)
}
