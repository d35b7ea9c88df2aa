//! What the line that places the first queen tells of a search.
//!
//! A first queen in a corner starts a row just as well as a column, so a search that ends early
//! does not show by its positions which of the two it fills.

use super::record::Record;
use super::search::Search;
use super::source::Source;
use crate::trace::By;

pub(super) struct Placing<'a> {
    record: &'a Record,
    source: &'a Source,
    /// When the queen shows on the board.
    moment: usize,
}

impl<'a> Placing<'a> {
    pub fn first(record: &'a Record, source: &'a Source, search: &Search) -> Option<Self> {
        let (step, ..) = search.placements().next()?;
        Some(Self { record, source, moment: step.moment })
    }

    /// The `col` of `list[col] = row`.
    pub fn index_into(&self, list: &str) -> Option<&'a str> {
        let list = list.rsplit('.').next()?;
        let code = self.source.without_spaces(self.line_that_ran());
        self.source
            .words(self.line_that_ran())
            .find(|word| code.contains(&format!("{list}[{word}]=")))
    }

    /// For `board[i][j]` or `(i, j)`: a loop over `j` fills a row, and one over `i` a column.
    pub fn lines_filled(&self) -> Option<By> {
        let (row, column) = self.row_and_column()?;
        let row_set = self.last_change(row)?;
        let column_set = self.last_change(column)?;
        let inner = row_set.max(column_set);
        if row_set == column_set || !self.source.starts_loop(self.record.events[inner].ran) {
            return None;
        }
        Some(if inner == column_set { By::Rows } else { By::Columns })
    }

    fn line_that_ran(&self) -> u32 {
        self.record.events[self.moment].ran
    }

    fn row_and_column(&self) -> Option<(&'a str, &'a str)> {
        let code = self.source.without_spaces(self.line_that_ran());
        let words: Vec<&str> = self.source.words(self.line_that_ran()).collect();
        let names_square = |&(row, column): &(&str, &str)| {
            let spellings = [
                format!("[{row}][{column}]"),
                format!("[{row},{column}]"),
                format!("({row},{column})"),
            ];
            spellings.iter().any(|spelling| code.contains(spelling))
        };
        let mut pairs = words.windows(2).map(|pair| (pair[0], pair[1])).filter(names_square);
        // With two pairs on the line, one may belong to a test.
        let first = pairs.next()?;
        pairs.all(|other| other == first).then_some(first)
    }

    /// When a variable of the line got the value that it has there.
    fn last_change(&self, name: &str) -> Option<usize> {
        let history = self.record.history(self.record.events[self.moment].ran_in, name)?;
        history.changes.iter().map(|change| change.moment).rfind(|&moment| moment < self.moment)
    }
}
