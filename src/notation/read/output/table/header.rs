//! `0 1 2 3` above some lists may number their columns. It is also the first board of a search that
//! never tests the diagonals, so it is dropped only where the text shows which it is.

use super::counts_up;
use crate::notation::read::output::found::Table;

impl Table {
    /// Whether the row counts from 0 or 1, in no brackets and with no number of its own.
    pub fn numbers_columns(&self, row: usize) -> bool {
        let numbers = self.row(row);
        let is_bare = self.style.opener.is_none() && !self.style.has_label;
        // Words that each row has are the caption of a board.
        let has_caption = self.style.is_worded && self.height() > 1;
        let counts = matches!(numbers, [0 | 1, _, ..]) && counts_up(numbers.iter().copied());
        counts && is_bare && !has_caption
    }

    /// Whether the first row is a header, as the rows below it show.
    pub(super) fn has_header(&self) -> bool {
        if self.height() < 2 || !self.numbers_columns(0) {
            return false;
        }
        // The first board may be like the header. One that was stored with no copy never changes.
        if self.row(1) == self.row(0) {
            return self.height() > 2 && self.row(2) != self.row(0);
        }
        // pandas heads a CSV file like that. A search would go on with the same first queens.
        let kept = if self.style.width > 4 { 2 } else { 1 };
        let is_sheet = self.style.has_fields && self.line_of(0) == 1 && self.row(0)[0] == 0;
        is_sheet && self.row(1)[..kept] != self.row(0)[..kept]
    }

    /// Whether it is all that is left of a table of N = 2 or 3, which has no rows: the numbers of
    /// the columns, above a rule or after the corner that heads the numbers of the rows.
    pub fn may_head_empty_table(&self) -> bool {
        if self.height() > 1 || self.style.width > 3 || !self.numbers_columns(0) {
            return false;
        }
        let text = self.texts[0].1.trim_start();
        let has_corner = ["# ", "#\t", "#,", ","].iter().any(|corner| text.starts_with(corner));
        // Words may be the caption of a board.
        !self.style.is_worded && (self.is_underlined || has_corner)
    }

    /// The rows that stand where a header would, and look like one.
    pub(super) fn possible_headers(&self) -> Vec<usize> {
        let starts = self.parts().into_iter().map(|part| part.start);
        starts.filter(|&row| self.numbers_columns(row)).collect()
    }
}
