//! Lines that are one thing from end to end: a row of numbers, or a row of a grid.

use std::io::Read;

use super::{Place, Scanner, Topic, drawing, marks, prose};
use crate::notation::read::ReadError;
use crate::notation::read::build::Role;

/// The last column at which a grid's row may start, after a label.
const LAST_GRID_START: u64 = 200;

impl<R: Read> Scanner<R> {
    /// Takes the rest of the line if it is such a row, and says whether it was.
    pub(super) fn whole_line(&mut self) -> Result<bool, ReadError> {
        if self.place == Place::Start && self.table_line()? {
            return Ok(true);
        }
        let text = self.source.ahead().trim_start_matches([' ', '\t']);
        if let Some(cells) = marks::truth_values(text) {
            self.builder.row_of_cells(cells, self.source.position(), Role::Board)?;
            return self.source.skip_line().map(|()| true);
        }
        let is_numeric =
            text.trim_start_matches(['"', '-']).starts_with(|c: char| c.is_ascii_digit());
        if is_numeric && prose::is_numbered(text) {
            return Ok(false);
        }
        if is_numeric && self.bare_numbers()? {
            return Ok(true);
        }
        // No grid's row starts like `[1,` or `["`, and this keeps streams of lists quick.
        let is_list = matches!(
            self.source.ahead().as_bytes(),
            [b'{', ..] | [b'[', b'0'..=b'9', b'0'..=b'9' | b',', ..]
        );
        // Searching the rest of a long line again after each of many labels would not be linear.
        let is_early = self.source.position().column <= LAST_GRID_START;
        Ok(is_early && !is_list && (is_numeric && self.drawing()? || self.grid_row()?))
    }

    fn drawing(&mut self) -> Result<bool, ReadError> {
        let options = &self.builder.options;
        if self.place != Place::Start
            || self.builder.grid().has_labels().is_some()
            || !options.marks.is_empty()
        {
            return Ok(false);
        }
        let Some((boards, lines)) = drawing::read(self.source.ahead(), self.source.position())
        else {
            return Ok(false);
        };
        boards.into_iter().try_for_each(|board| self.builder.board(board, Role::Board))?;
        (0..lines).try_for_each(|_| self.source.skip_line())?;
        Ok(true)
    }

    fn grid_row(&mut self) -> Result<bool, ReadError> {
        let text = self.source.ahead();
        let Some(length) = text.find('\n') else { return Ok(false) };
        let (line, after) = text.split_at(length);
        if marks::is_border(line) {
            self.source.pass_break(length);
            return Ok(true);
        }
        let label = marks::edge_number(line).filter(|&number| {
            marks::is_surely_label(number, line)
                || self.builder.grid().has_labels().unwrap_or_else(|| ranks_follow(number, after))
        });
        if prose::is_caption(line)
            || marks::read(line, label, &self.builder.options.marks, &mut self.cells).is_err()
        {
            return Ok(false);
        }
        // After a label, a few marks are a value such as `1+`.
        if self.place != Place::Start && self.cells.cells.len() < 4 {
            return Ok(false);
        }
        // `2: 1` is a pair rather than a rank and a board of one square.
        if self.cells.cells.len() == 1 && label.is_some() && is_only_numbers(line) {
            return Ok(false);
        }
        self.cells.start = self.source.position();
        self.builder.cells(&self.cells, Role::Board)?;
        self.source.pass_break(length);
        self.topic = Topic::default();
        Ok(true)
    }
}

fn is_only_numbers(line: &str) -> bool {
    line.chars().all(|c| c.is_ascii_digit() || " \t,;:|".contains(c))
}

/// The next few lines after the line break that starts this text, without blank ones and borders.
pub fn lines_after(text: &str) -> impl Iterator<Item = &str> {
    let is_row = |line: &&str| !line.trim_matches(' ').is_empty() && !marks::is_border(line);
    text.split('\n').skip(1).take(4).filter(is_row)
}

/// Whether the next two lines count on from this number, up or down.
pub fn ranks_follow(first: u32, after: &str) -> bool {
    let mut ranks = lines_after(after).map(marks::edge_number);
    match (ranks.next().flatten(), ranks.next().flatten()) {
        (Some(second), Some(third)) => {
            [first, third].map(|rank| rank.abs_diff(second)) == [1, 1] && first != third
        }
        _ => false,
    }
}

/// The first line of a text, as far as it lies within this many bytes.
pub fn head(text: &str, reach: usize) -> &str {
    text[..text.floor_char_boundary(reach)].split('\n').next().unwrap_or("")
}
