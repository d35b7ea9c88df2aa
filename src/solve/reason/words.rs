//! Reasons in words. Those are in `src/phrases/*/why.ftl`.

use std::fmt;

use super::kinds::Reason;
use super::lines::{Lines, Squeeze, list};
use crate::Square;
use crate::phrases::{Count, Part, Phrase, phrase};

/// One line has room for this many earlier steps, and this many queens.
const MAX_STEPS: usize = 3;
const MAX_QUEENS: usize = 64;

/// How to put a reason for one kind of reader.
pub(crate) struct Wording<'a> {
    pub(crate) square: &'a dyn Fn(Square) -> String,
    pub(crate) lines: &'a dyn Fn(&Lines) -> Part,
    /// How many of the earlier steps to spell out, at least 1.
    pub(crate) most_steps: usize,
}

impl Reason {
    /// The reason in one line of English, with squares and lines named by these functions.
    pub fn describe(
        &self,
        square: impl Fn(Square) -> String,
        lines: impl Fn(&Lines) -> String,
    ) -> String {
        let lines = |it: &Lines| lines(it).into();
        Wording { square: &square, lines: &lines, most_steps: MAX_STEPS }.reason(self).to_string()
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(|square| format!("({square})"), Lines::to_string))
    }
}

impl Wording<'_> {
    pub(crate) fn reason(&self, reason: &Reason) -> Phrase {
        let name = self.square;
        match reason {
            Reason::Attack(attack) => phrase!(
                "why-attack",
                first = name(attack.first),
                second = name(attack.second),
                line = attack.line.phrase(),
            ),
            Reason::Misplaced(queen) => phrase!("why-misplaced", square = name(*queen)),
            Reason::NoOpenSquare { direction, number } => {
                phrase!("why-closed", lines = (self.lines)(&Lines::new(*direction, [*number])))
            }
            Reason::TooFewLines { after, squeeze } => self.shortage_after(after, squeeze),
            Reason::Queens(queens) => {
                let names = queens.iter().take(MAX_QUEENS).map(|&queen| name(queen).into());
                let names = list(names.collect(), queens.len().saturating_sub(MAX_QUEENS));
                phrase!("why-queens", count = Count(queens.len()), queens = names)
            }
            Reason::Moment { too_far, needed, nearest } => {
                let key = if *too_far { "why-too-far" } else { "why-too-near" };
                phrase!(key, needed = Count(*needed), nearest = Count(*nearest))
            }
            Reason::Prices(_) => phrase!("why-prices"),
            Reason::Search { nodes } => phrase!("why-search", positions = Count(*nodes)),
        }
    }

    fn shortage_after(&self, earlier: &[Squeeze], last: &Squeeze) -> Phrase {
        let shortage = self.shortage(last);
        let shown = earlier.iter().take(self.most_steps).map(|step| self.using_up(step));
        let steps = shown.reduce(|one, other| phrase!("why-steps", first = one, second = other));
        let Some(steps) = steps else { return shortage };
        let more = Count(earlier.len().saturating_sub(self.most_steps));
        phrase!("why-then", steps = steps, more = more, shortage = shortage)
    }

    fn using_up(&self, step: &Squeeze) -> Phrase {
        phrase!(
            "why-uses-up",
            count = Count(step.lines.numbers.len()),
            lines = (self.lines)(&step.lines),
            room = self.room(step),
        )
    }

    fn shortage(&self, squeeze: &Squeeze) -> Phrase {
        let lines = (self.lines)(&squeeze.lines);
        let noun = match &squeeze.room[..] {
            [] => return phrase!("why-closed", lines = lines),
            [room] => room.direction.phrase(),
            _ => phrase!("shared-diagonal"),
        };
        let count: usize = squeeze.room.iter().map(|room| room.numbers.len()).sum();
        phrase!(
            "why-cramped",
            lines = lines,
            needed = Count(squeeze.lines.numbers.len()),
            count = phrase!("why-count", count = Count(count), noun = noun),
            room = self.room(squeeze),
        )
    }

    fn room(&self, squeeze: &Squeeze) -> Part {
        let both =
            |one: Part, other: Part| phrase!("shared-and-also", first = one, second = other).into();
        squeeze.room.iter().map(self.lines).reduce(both).unwrap_or_else(|| "".into())
    }
}
