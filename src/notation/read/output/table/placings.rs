//! Lines such as `Placed a queen at (0, 1)`, which tell both a search and its answer.

use std::collections::BTreeSet;

use crate::notation::read::output::found::Table;
use crate::notation::read::output::steps;

impl Table {
    /// Whether each row is like `Placed a queen at (0, 1)`.
    pub fn tells_of_placings(&self) -> bool {
        let style = self.style;
        matches!(style.width, 2 | 3) && !style.is_inline && steps::is_placing(&self.texts[0].1)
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
