//! A program's own word that it shows only some of its boards: `... and 87 more`, or
//! `(showing the first 5 of 92)`. Such a line changes no verdict, and only keeps the search from
//! being blamed. So a few words suffice to know it.

use crate::notation::read::Reading;
use crate::notation::read::output::numerals::without_numbers;
use crate::notation::read::reading::Skipped;

/// A skipped line is kept up to this many characters.
const LONGEST: usize = 80;
/// In lower case, with no spaces, and with `#` for a number.
const SIGNS: &[&str] = &[
    "#more",
    "#other",
    "..more",
    "…more",
    "andmore",
    "manymore",
    "first#",
    "firstof#",
    "firstfew",
    "onlythefirst",
    "firstonly",
    "showing",
    "shown",
    "displaying",
    "omitted",
    "truncated",
    "前#",
    "还有#",
    "其余",
    "省略",
    "只显示",
    "仅显示",
];

fn says_some_are_left_out(text: &str) -> bool {
    if text.chars().count() > LONGEST {
        return false;
    }
    let words = without_numbers(text).0.replace(' ', "");
    // `Showing all solutions` promises the opposite.
    let says_all = words.contains("ingall") || words.starts_with("all");
    !says_all && SIGNS.iter().any(|sign| words.contains(sign))
}

impl Reading {
    /// Whether the text says that it shows only some of its boards.
    pub(crate) fn leaves_some_out(&self) -> bool {
        self.skipped.iter().any(|skipped| says_some_are_left_out(&skipped.text))
    }
}

/// Makes sure that the first such line is among the skipped ones that are quoted.
#[derive(Default)]
pub struct LeftOut {
    is_quoted: bool,
}

impl LeftOut {
    /// Takes a line that has just been skipped.
    pub fn consider(&mut self, line: u64, text: &str, reading: &mut Reading) {
        let text = text.trim();
        if self.is_quoted || !says_some_are_left_out(text) {
            return;
        }
        self.is_quoted = true;
        if !reading.leaves_some_out() {
            reading.skipped.push(Skipped { line, text: text.into() });
        }
    }
}
