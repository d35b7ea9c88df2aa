//! One sentence for each step. The page has the same sentences in `web/page/text-en.js`.

use crate::trace::{By, Cursor, Kind, Method, Step};
use crate::{Attack, Line, Square};

/// A sentence that says what the cursor's step does, and why.
///
/// Squares have their chess names. Above N = 26 they are `(row, column)`, from 0.
pub fn caption(cursor: &Cursor) -> String {
    let words = Words { size: cursor.puzzle().size(), by: cursor.options().by };
    let step = cursor.step();
    match (step.kind, step.square) {
        (Kind::Reject, Some(square)) => {
            format!("Reject {}: {}.", words.square(square), words.objection(square, &step))
        }
        (Kind::Place, Some(square)) => {
            let line = words.line(words.by.locate(square).0);
            let why = match cursor.options().method {
                Method::Textbook => "no queen attacks it".to_owned(),
                Method::ForwardChecking => format!("it is the next open square of {line}"),
                Method::FewestFirst => format!("{line} has the fewest open squares"),
            };
            format!("Place a queen on {}: {why}.", words.square(square))
        }
        (Kind::Remove, Some(square)) => {
            let why = match step.spent {
                Some(line) => format!(": {} has no square left to try", words.line(line)),
                None => " to look for another solution".to_owned(),
            };
            format!("Remove the queen from {}{why}.", words.square(square))
        }
        (Kind::Solved, _) if cursor.options().all => {
            format!("Solution {}: no queen attacks another.", cursor.counts().solutions)
        }
        (Kind::Solved, _) => "Solved: no queen attacks another.".to_owned(),
        (Kind::Exhausted, _) => words.ending(cursor),
        _ => words.opening(cursor),
    }
}

struct Words {
    size: u32,
    by: By,
}

impl Words {
    fn square(&self, square: Square) -> String {
        square
            .chess_name(self.size)
            .unwrap_or_else(|| format!("({}, {})", square.row, square.column))
    }

    fn line(&self, line: u32) -> String {
        match (self.by, self.size <= super::MAX_SIZE) {
            (By::Columns, true) => format!("column {}", char::from(b'a' + line as u8)),
            (By::Columns, false) => format!("column {line}"),
            (By::Rows, true) => format!("row {}", self.size - line),
            (By::Rows, false) => format!("row {line}"),
        }
    }

    fn objection(&self, square: Square, step: &Step) -> String {
        let shared = |line: Line| {
            let on_line =
                |&&queen: &&Square| Attack::between(queen, square).is_some_and(|a| a.line == line);
            let names: Vec<_> =
                step.attackers.iter().filter(on_line).map(|&q| self.square(q)).collect();
            let (last, others) = names.split_last()?;
            Some(match others {
                [] => format!("same {line} as the queen on {last}"),
                _ => format!("same {line} as the queens on {} and {last}", others.join(", ")),
            })
        };
        let reasons: Vec<_> =
            [Line::Row, Line::Column, Line::Diagonal].into_iter().filter_map(shared).collect();
        if reasons.is_empty() {
            "the puzzle forbids this square".to_owned()
        } else {
            reasons.join(", and ")
        }
    }

    fn opening(&self, cursor: &Cursor) -> String {
        let size = self.size;
        let board = match cursor.puzzle().placed().len() {
            0 => format!("an empty {size}×{size} board"),
            1 => format!("1 queen on the {size}×{size} board"),
            queens => format!("{queens} queens on the {size}×{size} board"),
        };
        let plan = match (cursor.options().method, self.by) {
            (Method::FewestFirst, By::Columns) => "the tightest column first",
            (Method::FewestFirst, By::Rows) => "the tightest row first",
            (_, By::Columns) => "the columns from the left",
            (_, By::Rows) => "the rows from the top",
        };
        format!("Start with {board}, and fill {plan}.")
    }

    fn ending(&self, cursor: &Cursor) -> String {
        if let Some(Attack { first, second, line }) = cursor.puzzle().attack() {
            let (first, second) = (self.square(first), self.square(second));
            return format!("No solution: the queens on {first} and {second} share a {line}.");
        }
        if let Some(queen) = cursor.puzzle().misplaced() {
            return format!("No solution: the puzzle forbids the queen on {}.", self.square(queen));
        }
        match cursor.counts().solutions {
            0 => "Nothing is left to try: there is no solution.".to_owned(),
            1 => "Nothing is left to try: there is 1 solution.".to_owned(),
            solutions => format!("Nothing is left to try: there are {solutions} solutions."),
        }
    }
}
