//! One sentence for each step. Their words are in `src/phrases/*/steps.ftl`.

mod backtracking;
mod local;
pub(super) mod names;

use self::names::line_word;
use super::{Cursor, Kind};
use crate::phrases::{Count, Phrase, phrase};

impl Cursor {
    /// What the step just made does, and why.
    ///
    /// Squares have their chess names. Above N = 26 they are `(row, column)`, from 0.
    ///
    /// ```
    /// use queens::phrases::Language;
    /// use queens::trace::{Options, Trace};
    /// use queens::{Cancel, Puzzle};
    ///
    /// let cursor = Trace::new(&Puzzle::new(4)?, Options::default())?.seek(3, &Cancel::new())?;
    /// assert_eq!(cursor.sentence().to_string(), "Reject b4: same row as the queen on a4.");
    /// assert!(cursor.sentence().say(Language::Chinese).starts_with("排除 b4"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sentence(&self) -> Phrase {
        let step = self.step();
        match (step.kind, step.conflicts) {
            (Kind::Solved, None) if self.options().all => {
                phrase!("step-solution", number = Count(self.counts().solutions))
            }
            (Kind::Solved, _) => phrase!("step-solved"),
            (_, Some(conflicts)) => local::sentence(self, &step, conflicts),
            (_, None) => backtracking::sentence(self, &step),
        }
    }

    /// How many open squares each line has, such as `Open squares in each
    /// column: - - 2 1`. `None` if there are none to tell of.
    pub fn open_counts(&self) -> Option<Phrase> {
        let lines = self.open_lines();
        if lines.is_empty() {
            return None;
        }
        let mut counts = vec!["-".to_owned(); self.puzzle().size() as usize];
        for open in lines {
            counts[open.line as usize] = open.squares.len().to_string();
        }
        let line = line_word(self.options().by);
        Some(phrase!("step-open-counts", line = line, counts = counts.join(" ")))
    }
}
