//! Lines that are one thing from end to end: a row of numbers, or a row of a grid.

use std::io::Read;

use super::{Place, Scanner, Topic, drawing, marks, numbers, prose};
use crate::notation::read::build::{Cells, Numbers, Role};
use crate::notation::read::{Notation, ReadError};

/// The last column at which a grid's row may start, after a label.
const LAST_GRID_START: u64 = 200;

impl<R: Read> Scanner<R> {
    /// Takes the rest of the line if it is such a row, and says whether it was.
    pub(super) fn whole_line(&mut self) -> Result<bool, ReadError> {
        let text = self.source.ahead().trim_start_matches([' ', '\t']);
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

    /// Takes the rest of the line if it holds only numbers, and says whether it did.
    pub(super) fn bare_numbers(&mut self) -> Result<bool, ReadError> {
        let (text, at) = (self.source.ahead(), self.source.position());
        let indent = text.len() - text.trim_start_matches([' ', '\t']).len();
        self.row.clear();
        let end = indent + numbers::any(&text[indent..], at.plus(indent), &mut self.row);
        let rest = text[end..].trim_start_matches([' ', '\t', ',', ';']);
        let is_line = rest.starts_with('\n')
            || prose::is_comment(rest)
                && self.row.values.len() > 1
                && self.row.extremes.greatest() > 1;
        let is_endless = !is_line && self.row.values.len() > 1 && !rest.contains('\n');
        if is_endless {
            self.source.advance(end);
            return self.long_list().map(|()| true);
        }
        // Blank fields beside a lone 1 are the empty squares of a spreadsheet.
        let has_blank_fields = self.row.extremes.greatest() <= 1
            && self.row.values.len() < 3
            && text[..text.len() - rest.len()].contains(['\t', ',', ';'])
            && text[..text.len() - rest.len()].matches(['\t', ',', ';']).count()
                > self.row.values.len();
        if self.row.values.is_empty() || !is_line || has_blank_fields {
            self.row.clear();
            return Ok(false);
        }
        let length = text.len() - rest.len() + rest.find('\n').unwrap_or(0);
        let written = &text[indent..end];
        let role = self.topic.role(at);
        let count = self.row.values.len();
        let is_free = matches!(self.builder.options.notation, None | Some(Notation::Matrix));

        if is_free && self.is_grid_row(written, &text[length..]) {
            self.row.clear();
            return Ok(false);
        } else if is_free && self.names_columns(&text[length..]) {
            self.row.clear();
        } else if self.builder.options.notation == Some(Notation::Digits) {
            self.row.clear();
            let digits = written.char_indices().filter_map(|(i, c)| Some((c.to_digit(10)?, i)));
            digits.for_each(|(digit, i)| self.row.push(digit, at.plus(indent + i)));
            self.builder.numbers(&mut self.row, role?)?;
        } else if count == 1 && self.place != Place::Start
            || count < 4 && self.place == Place::AfterRemark
        {
            // A total, a time or the like.
            self.row.clear();
            self.topic = Topic::default();
        } else if count > 2 && count.is_multiple_of(2) && numbers::are_paired(written) {
            let (role, mut pair) = (role?, Numbers::default());
            let starts = written.char_indices().filter(|&(i, c)| {
                c.is_ascii_digit() && !written[..i].ends_with(|c: char| c.is_ascii_digit())
            });
            for (&number, (i, _)) in self.row.values.iter().zip(starts) {
                pair.push(number, at.plus(indent + i));
                if pair.values.len() == 2 {
                    self.builder.pairs(&pair, role)?;
                    pair.clear();
                }
            }
            self.row.clear();
            self.builder.end_run()?;
        } else if count == 1 && self.place == Place::Start && self.drawing_ahead() {
            self.row.clear();
            return Ok(false);
        } else {
            self.builder.numbers(&mut self.row, role?)?;
        }
        self.source.pass_break(length);
        Ok(true)
    }

    /// Goes on with a list that is longer than the window.
    fn long_list(&mut self) -> Result<(), ReadError> {
        loop {
            self.source.fill()?;
            let text = self.source.ahead();
            let rest = text.trim_start_matches([' ', '\t']);
            let rest =
                rest.strip_prefix([',', ';']).unwrap_or(rest).trim_start_matches([' ', '\t']);
            self.source.advance(text.len() - rest.len());
            self.source.fill()?;
            let (text, at) = (self.source.ahead(), self.source.position());
            if text.starts_with('\n') {
                self.source.pass_break(0);
                let role = self.topic.role(at)?;
                return self.builder.numbers(&mut self.row, role);
            }
            match numbers::any(text, at, &mut self.row) {
                0 => return Err(prose::not_a_number(text, at)),
                length => self.source.advance(length),
            }
        }
    }

    /// Whether the numbers just read are a grid's row after all: `0100`, or `4  0 1 0 0`.
    fn is_grid_row(&self, written: &str, after: &str) -> bool {
        let is_binary = |text: &str| text.bytes().all(|byte| byte == b'0' || byte == b'1');
        match self.row.values[..] {
            [_] if written.len() > 1 && is_binary(written) && !self.builder.is_in_column() => {
                let next = after[1..].split('\n').next().unwrap_or("").trim();
                written.starts_with('0')
                    || self.builder.grid().has_labels().is_some()
                    || next.len() == written.len()
                        && is_binary(next)
                        && (next.len() > 2 || next.starts_with('0'))
            }
            [first, ref rest @ ..] if rest.len() > 2 && rest.iter().all(|&bit| bit <= 1) => {
                self.builder.grid().has_labels().unwrap_or_else(|| ranks_follow(first, after))
            }
            _ => false,
        }
    }

    /// Whether the numbers just read are the names of a grid's columns, above or below it.
    fn names_columns(&self, after: &str) -> bool {
        let heads_grid = || {
            let (mut row, given) = (Cells::default(), &self.builder.options.marks);
            lines_after(after).next().is_some_and(|line| {
                [None, marks::edge_number(line)].into_iter().any(|label| {
                    marks::read(line, label, given, &mut row).is_ok()
                        && row.cells.len() == self.row.values.len()
                        && !line.trim().bytes().all(|byte| byte == b'-')
                })
            })
        };
        numbers::are_names(&self.row.values) && (self.builder.grid().is_open() || heads_grid())
    }

    fn drawing_ahead(&self) -> bool {
        !self.builder.is_in_column()
            && drawing::read(self.source.ahead(), self.source.position()).is_some()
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
        self.cells.start = self.source.position();
        self.builder.cells(&self.cells, Role::Board)?;
        self.source.pass_break(length);
        self.topic = Topic::default();
        Ok(true)
    }
}

/// The next few lines after the line break that starts this text, without blank ones and borders.
fn lines_after(text: &str) -> impl Iterator<Item = &str> {
    let is_row = |line: &&str| !line.trim_matches(' ').is_empty() && !marks::is_border(line);
    text.split('\n').skip(1).take(4).filter(is_row)
}

/// Whether the next two lines count on from this number, up or down.
fn ranks_follow(first: u32, after: &str) -> bool {
    let mut ranks = lines_after(after).map(marks::edge_number);
    match (ranks.next().flatten(), ranks.next().flatten()) {
        (Some(second), Some(third)) => {
            [first, third].map(|rank| rank.abs_diff(second)) == [1, 1] && first != third
        }
        _ => false,
    }
}
