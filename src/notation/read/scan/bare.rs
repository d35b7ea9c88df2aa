//! Lines of numbers with no brackets around them.

use std::io::Read;

use super::line::{lines_after, ranks_follow};
use super::{Place, Scanner, Topic, drawing, literal, marks, numbers, prose};
use crate::notation::read::build::{Cells, Numbers, Purpose};
use crate::notation::read::{Notation, ReadError};

/// What a line of numbers stands for.
enum Meaning {
    /// A list of columns, one pair, or a row of a matrix: the builder tells these apart.
    Row,
    /// `0,1 1,3 2,0 3,2`
    Pairs,
    /// `2413`
    Digits,
    /// `0100`, or a rank and its squares.
    GridRow,
    ColumnNames,
    /// A total, a time or the like.
    Remark,
    /// A remark of two numbers, which may be a square of the puzzle.
    Prose,
}

impl<R: Read> Scanner<R> {
    /// Takes the rest of the line if it holds only numbers, and says whether it did.
    pub(super) fn bare_numbers(&mut self) -> Result<bool, ReadError> {
        let (text, at) = (self.source.ahead(), self.source.position());
        let indent = text.len() - text.trim_start_matches([' ', '\t']).len();
        let start = at.plus(indent);
        self.row.clear();
        let length = match numbers::any(&text[indent..], start, &mut self.row) {
            0 => numbers::hyphenated(&text[indent..], start, &mut self.row).unwrap_or(0),
            length => length,
        };
        let end = indent + length;
        let rest = text[end..].trim_start_matches([' ', '\t', ',', ';']);
        let (line, written) = (&text[..text.len() - rest.len()], &text[indent..end]);
        let (count, is_binary) = (self.row.values.len(), self.row.extremes.greatest() <= 1);
        let has_remark = prose::is_comment(rest) && count > 1
            || rest.starts_with('(') && !literal::is_data(rest) && count > 3;
        let is_whole = rest.starts_with('\n') || has_remark && !is_binary;
        if !is_whole && count > 1 && !rest.contains('\n') {
            self.source.advance(end);
            return self.long_list().map(|()| true);
        }
        // Blank fields beside a lone 1, or after a rank, are the empty squares of a spreadsheet.
        let is_rank = || {
            let labels = self.builder.grid().has_labels();
            labels.unwrap_or_else(|| ranks_follow(self.row.values[0], rest))
        };
        let is_sheet =
            count < 3 && line.matches(['\t', ',', ';']).count() > count && (is_binary || is_rank());
        if count == 0 || !is_whole || is_sheet {
            self.row.clear();
            return Ok(false);
        }

        let length = line.len() + rest.find('\n').unwrap_or(0);
        let role = self.topic.role(at);
        match self.meaning(written, &text[length..]) {
            Meaning::Row => self.builder.numbers(&mut self.row, role?)?,
            Meaning::Pairs => {
                let (role, mut pair) = (role?, Numbers::default());
                let offsets = written.char_indices().filter(|&(i, c)| {
                    c.is_ascii_digit() && !written[..i].ends_with(|c: char| c.is_ascii_digit())
                });
                for (&number, (offset, _)) in self.row.values.iter().zip(offsets) {
                    pair.push(number, start.plus(offset));
                    if pair.values.len() == 2 {
                        self.builder.pairs(&pair, role)?;
                        pair.clear();
                    }
                }
                self.builder.end_run()?;
            }
            Meaning::Digits => {
                self.row.clear();
                let digits = written.char_indices().filter_map(|(i, c)| Some((c.to_digit(10)?, i)));
                digits.for_each(|(digit, offset)| self.row.push(digit, start.plus(offset)));
                self.builder.numbers(&mut self.row, role?)?;
            }
            Meaning::GridRow | Meaning::Prose => {
                self.row.clear();
                return Ok(false);
            }
            Meaning::ColumnNames => {}
            Meaning::Remark => self.topic = Topic::default(),
        }
        self.row.clear();
        self.source.pass_break(length);
        Ok(true)
    }

    /// What the numbers just read stand for, given how they are written and the text after them.
    fn meaning(&self, written: &str, after: &str) -> Meaning {
        let (count, notation) = (self.row.values.len(), self.builder.options.notation);
        let may_be_grid = matches!(notation, None | Some(Notation::Matrix));
        if may_be_grid && self.is_grid_row(written, after) {
            Meaning::GridRow
        } else if may_be_grid && self.names_columns(after) {
            Meaning::ColumnNames
        } else if notation == Some(Notation::Digits) {
            Meaning::Digits
        } else if count == 1 && self.place != Place::Start
            || count < 4 && self.place == Place::AfterRemark
        {
            let may_be_square = count == 2 && self.builder.purpose == Purpose::Puzzle;
            if may_be_square { Meaning::Prose } else { Meaning::Remark }
        } else if count > 2 && count.is_multiple_of(2) && numbers::are_paired(written) {
            Meaning::Pairs
        } else if count == 1 && self.drawing_ahead() {
            Meaning::GridRow
        } else {
            Meaning::Row
        }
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
}
