//! Lines such as `Trying row 0, column 2` name a square, but as a step of the search and not as a
//! queen of the answer.

use std::collections::BTreeSet;

use super::found::Table;

/// No answer is told in these words.
const OF_STEPS: [&str; 21] = [
    "try",
    "tried",
    "checking",
    "testing",
    "conflict",
    "unsafe",
    "not safe",
    "attacked",
    "cannot",
    "reject",
    "backtrack",
    "remov",
    "undo",
    "unplac",
    "progress",
    "current",
    "尝试",
    "冲突",
    "回溯",
    "撤销",
    "移除",
];
/// Both steps and answers are told in these, so the order of the squares must show which it is.
const OF_PLACINGS: [&str; 4] = ["plac", "put", "safe", "放置"];
/// A line that starts with one of these may head a board on which the search is still at work.
const HEADINGS: [&str; 8] =
    ["trying", "placing", "placed", "remov", "backtracking from", "step #", "current", "尝试"];

/// Whether a line that names one square tells of a step.
pub fn is_step(text: &str) -> bool {
    has_word(text, &OF_STEPS)
}

/// Whether a board near this line may be one of the search. The line has `#` for each number.
pub fn may_head_step(words: &str) -> bool {
    let words = words.trim_start_matches(|it: char| !it.is_alphabetic());
    HEADINGS.iter().any(|start| words.starts_with(start)) && !words.contains("queens")
}

/// Whether a word starts with one of these, in a line that is not like `Backtracking solution: a1`.
fn has_word(text: &str, stems: &[&str]) -> bool {
    let text = text.to_lowercase();
    let starts_word = |at: usize| !text[..at].ends_with(|it: char| it.is_ascii_alphabetic());
    let has = |stem: &&str| text.match_indices(stem).any(|(at, _)| starts_word(at));
    let heads_solution = has(&"solution") && !has(&"no solution");
    stems.iter().any(has) && !heads_solution
}

impl Table {
    /// Whether each row is like `Placed a queen at (0, 1)`.
    pub fn tells_of_placings(&self) -> bool {
        let style = self.style;
        matches!(style.width, 2 | 3) && !style.is_inline && has_word(&self.texts[0].1, &OF_PLACINGS)
    }

    /// Whether the squares, which are the last two numbers of each row, make whole boards.
    pub fn has_only_whole_boards(&self) -> bool {
        let width = self.style.width;
        let rows: Vec<i32> = self.column(width - 2).collect();
        let columns: Vec<i32> = self.column(width - 1).collect();
        let in_order = |lines: &[i32]| side_of_boards(lines, |board| board.is_sorted());
        let in_any_order = |lines: &[i32]| side_of_boards(lines, |_| true);
        let has_each_line = in_any_order(&rows).is_some() && in_any_order(&columns).is_some();
        // Two tries in one row are in order too.
        has_each_line || in_order(&rows).max(in_order(&columns)) > Some(2)
    }
}

/// The side of the boards, if each has every line once and passes the test.
fn side_of_boards(lines: &[i32], passes: impl Fn(&[i32]) -> bool) -> Option<usize> {
    let first = *lines.iter().min()?;
    let last = *lines.iter().max()?;
    if !(0..=1).contains(&first) || first == last {
        return None;
    }
    let side = (last - first) as usize + 1;
    let is_whole = |board: &[i32]| {
        let different: BTreeSet<_> = board.iter().collect();
        different.len() == side && passes(board)
    };
    lines.chunks(side).all(is_whole).then_some(side)
}
