//! Takes a table of one, two or three numbers a row: as one queen a row, or as short lists.

use std::ops::Range;

use super::{Taken, Taker, counts_up};
use crate::Square;
use crate::notation::read::output::found::{Candidate, Found, Queens, Table};
use crate::notation::read::queens::{Drawn, Numbered};
use crate::notation::read::{Form, Notation};

impl Taker<'_> {
    pub fn narrow(&mut self, mut table: Table) {
        let style = table.style;
        let notation = self.context.options.notation;
        if style.form == Form::Squares {
            return self.pairs(table);
        }
        if self.as_digits(&table) {
            return;
        }
        let may_be_list = style.is_even && (style.opener.is_some() || !style.is_worded);
        let is_small_board = may_be_list && self.context.size == Some(style.width);
        let is_like_lists = may_be_list && self.context.list_shapes.contains(&style.shape);
        if style.width > 1 && notation == Some(Notation::Matrix) && self.as_matrices(&table) {
            return;
        }
        match style.width {
            1 if style.opener.is_some() || self.context.has_growing_lists => {
                self.all_as_lists(table)
            }
            1 => self.one_a_line(&table),
            _ if notation == Some(Notation::Columns) && may_be_list => self.all_as_lists(table),
            2 if notation == Some(Notation::Pairs) => self.pairs(table),
            2 if is_small_board => self.of_two_rows(table),
            2 if is_like_lists && !self.has_whole_pairs(&table) => self.all_as_lists(table),
            2 => self.pairs(table),
            _ if self.as_variables(&table) => {}
            _ if may_be_list
                && (is_small_board || is_like_lists || !self.has_labelled_pairs(&table)) =>
            {
                if !self.as_matrices(&table) {
                    self.all_as_lists(table);
                }
            }
            _ => {
                // The first number is the queen's own, or else that of its board.
                if table.height() > 1 && table.row(0)[0] == table.row(1)[0] {
                    let starts_board = |&row: &usize| table.row(row)[0] != table.row(row - 1)[0];
                    table.breaks = (1..table.height()).filter(starts_board).collect();
                }
                let is_all_ones = table.column(2).all(|value| value == 1) && table.height() > 3;
                table.keep_columns(if is_all_ones { 0..2 } else { 1..3 });
                self.pairs(table);
            }
        }
    }

    /// On a board of two rows, every reading is wrong. This takes the likeliest.
    fn of_two_rows(&mut self, table: Table) {
        let parts = table.parts();
        let has_two_rows = parts.iter().all(|part| part.len() == 2);
        let is_out_of_order = table.height() > 1 && table.row(0) > table.row(1);
        let is_matrix = has_two_rows && (parts.len() > 1 || is_out_of_order);
        let counts_rows =
            |part: &Range<usize>| counts_up(part.clone().map(|row| table.row(row)[0]));
        let is_first_a_square =
            table.style.opener != Some('[') && table.row(0)[0] == table.row(0)[1];
        let has_tuples = table.style.opener == Some('(') && table.style.is_inline;
        if has_two_rows && parts.iter().all(counts_rows) && (has_tuples || is_first_a_square) {
            self.pairs(table);
        } else if !(is_matrix && self.as_matrices(&table)) {
            self.all_as_lists(table);
        }
    }

    /// `2413` is a list with one digit a row, and `0100` a row of a matrix. A label may be before it.
    fn as_digits(&mut self, table: &Table) -> bool {
        let width = table.style.width;
        let height = table.height();
        if table.digits.len() != height || table.style.opener.is_some() && width == 2 {
            return false;
        }
        let length = usize::from(table.digits[height / 2]);
        let digits = |row: usize| -> Vec<i32> {
            let written = format!("{:01$}", table.row(row)[width - 1], length);
            written.bytes().map(|digit| i32::from(digit) - i32::from(b'0')).collect()
        };
        // The size or the total may stand above or below.
        let rows: Vec<_> =
            (0..height).filter(|&row| usize::from(table.digits[row]) == length).collect();
        let is_told = self.context.options.notation == Some(Notation::Digits);
        let is_known_size =
            self.context.size == Some(length) && !self.context.options.expects_count;
        let is_long = length > 3 || length > 1 && (is_told || is_known_size && rows.len() > 1);
        let is_labelled = width == 1 || rows.len() == 1 || table.row(0)[0] + 1 == table.row(1)[0];
        if !is_long || length > 9 || rows.len() + 3 < height || !is_labelled {
            return false;
        }
        let all_within = |greatest: i32| {
            rows.iter().all(|&row| digits(row).iter().all(|it| (0..=greatest).contains(it)))
        };
        let is_matrix = all_within(1) && rows.len().is_multiple_of(length);
        let is_one_list = is_told
            || self.context.follows_heading && !self.context.options.expects_count
            || is_known_size
            || width == 2 && Numbered::new(Form::Columns, digits(rows[0])).filled_size().is_some();
        if !is_matrix && !(all_within(length as i32) && (rows.len() > 1 || is_one_list)) {
            return false;
        }
        self.words(table, 0..rows[0]);
        for board in rows.chunks(if is_matrix { length } else { 1 }) {
            let first = board[0];
            if is_matrix {
                let matrix: Vec<_> = board.iter().map(|&row| digits(row)).collect();
                self.matrix(table.line_of(first), matrix.iter().map(Vec::as_slice), length);
            } else {
                self.board(
                    table,
                    first..first + 1,
                    Numbered::new(Form::Columns, digits(first)),
                    true,
                );
            }
        }
        let is_other = |row: &usize| rows.binary_search(row).is_err();
        for row in (rows[0]..height).filter(is_other) {
            self.words(table, row..row + 1);
        }
        true
    }

    /// A list with one number a line.
    fn one_a_line(&mut self, table: &Table) {
        let mut parts = table.parts();
        if parts.len() == table.height() {
            parts = table.as_one_part();
        }
        for mut part in parts {
            // The size may head the list.
            let first = table.numbers[part.start];
            let rest = &table.numbers[part.start + 1..part.end];
            let is_repeated = || rest.contains(&first) && !rest.contains(&0);
            let is_told = self.context.size == Some(rest.len());
            if first as usize == rest.len() && rest.len() > 3 && (is_told || is_repeated()) {
                self.words(table, part.start..part.start + 1);
                part.start += 1;
            }
            let all = Numbered::new(Form::Columns, table.numbers[part.clone()].into());
            let size = self.context.size.unwrap_or(all.reach());
            let is_one = self.context.size.is_none()
                && all.reach() <= part.len()
                && !part.len().is_multiple_of(size.max(4));
            let size = if is_one { part.len() } else { size };
            if size < 4 || !part.len().is_multiple_of(size) || all.reach() > size + 1 {
                self.words(table, part);
            } else if size == part.len() {
                self.board(table, part, all, true);
            } else {
                for start in part.step_by(size) {
                    let list =
                        Numbered::new(Form::Columns, table.numbers[start..start + size].into());
                    self.board(table, start..start + size, list, true);
                }
            }
        }
    }

    /// `x[0,1] = 1`, with a line for every square.
    fn as_variables(&mut self, table: &Table) -> bool {
        let places = || table.rows().flat_map(|row| &row[..2]).copied();
        let (Some(base @ 0..=1), Some(last)) = (places().min(), places().max()) else {
            return false;
        };
        let size = (last - base) as usize + 1;
        let squares = size.saturating_mul(size);
        let are_values = table.column(2).all(|value| value == 0 || value == 1);
        if size < 2
            || !are_values
            || !table.height().is_multiple_of(squares)
            || size < 4 && table.style.is_even
        {
            return false;
        }
        for start in (0..table.height()).step_by(squares) {
            let mut board = Drawn::new(Form::Grid, size as u32);
            let chosen =
                (start..start + squares).map(|row| table.row(row)).filter(|row| row[2] == 1);
            board.queens.extend(
                chosen.map(|row| Square::new((row[0] - base) as u32, (row[1] - base) as u32)),
            );
            let board = Candidate::new(table.line_of(start), Queens::Drawn(board));
            self.taken.push(Taken::Found(Found::Board(board)));
        }
        true
    }

    /// Whether the last two columns are the rows and columns of whole boards.
    fn has_labelled_pairs(&self, table: &Table) -> bool {
        let counts = |column: usize| counts_up(table.column(column).take(4));
        table.height() > 3 && (counts(0) || counts(1)) && table.style.opener.is_none()
    }

    fn has_whole_pairs(&self, table: &Table) -> bool {
        let is_whole = |rows: Range<usize>| {
            rows.len() > 3 && self.is_whole(table, &self.pairs_of(table, rows))
        };
        self.boards_of_pairs(table).into_iter().any(is_whole)
    }

    fn pairs(&mut self, table: Table) {
        for rows in self.boards_of_pairs(&table) {
            let pairs = self.pairs_of(&table, rows.clone());
            let style = table.style;
            let is_long = pairs.len() > 2 || self.context.size.is_some();
            let is_listed = style.is_inline
                && (style.opener.is_some() && is_long || style.form == Form::Squares);
            let is_near = pairs.reach() <= self.context.size.unwrap_or(2 * pairs.len().max(4)) + 1;
            let is_top_rows =
                self.context.options.size.is_some() && !style.is_worded && style.opener.is_some();
            let is_sure = self.is_whole(&table, &pairs) || is_near && (is_listed || is_top_rows);
            self.board(&table, rows, pairs, is_sure);
        }
    }

    fn pairs_of(&self, table: &Table, rows: Range<usize>) -> Numbered {
        let mut numbers = table.numbers[2 * rows.start..2 * rows.end].to_vec();
        if table.style.form == Form::Squares {
            return Numbered::new(Form::Squares, numbers);
        }
        if table.style.column_is_first || self.context.column_is_first {
            numbers.chunks_exact_mut(2).for_each(<[i32]>::reverse);
        }
        Numbered::new(Form::Pairs, numbers)
    }

    /// Whether these are as many pairs as their board has rows. Where words stand among them they
    /// may be the steps of a search, so each must then be in another row, or in another column.
    fn is_whole(&self, table: &Table, pairs: &Numbered) -> bool {
        let count = pairs.len();
        let is_long = count > 3 || self.context.size == Some(count) && count > 1;
        let has_each_line = |first: usize| {
            let mut lines: Vec<_> = pairs.numbers().iter().skip(first).step_by(2).collect();
            lines.sort_unstable();
            lines.windows(2).all(|pair| pair[0] != pair[1])
        };
        let counts = |first: usize| {
            let lines = pairs.numbers().iter().skip(first).step_by(2).copied();
            counts_up(lines.clone()) || counts_up(lines.rev())
        };
        let is_orderly = || match table.style.is_inline {
            true => has_each_line(0) || has_each_line(1),
            false => counts(0) || counts(1) || has_each_line(0) && has_each_line(1),
        };
        let slack = usize::from(is_long && pairs.reach() == count + 1 && is_orderly());
        is_long && pairs.reach() <= count + slack && (!table.style.is_worded || is_orderly())
    }

    /// The rows of each board. Where no blank line or bracket parts two, their numbers must show it.
    fn boards_of_pairs(&self, table: &Table) -> Vec<Range<usize>> {
        let mut parts = table.parts();
        let is_spaced = parts.len() == table.height() && table.style.opener.is_none();
        if is_spaced {
            parts = table.as_one_part();
        }
        if table.style.is_inline && table.style.opener.is_some() {
            return parts;
        }
        let mut boards = Vec::new();
        for part in parts {
            let row_of = |index: usize| table.row(index)[0];
            let counting = [0, 1].into_iter().find(|&place| {
                part.len() > 3 && counts_up(part.clone().take(3).map(|row| table.row(row)[place]))
            });
            let reach = self.pairs_of(table, part.clone()).reach();
            let size = self.context.size.unwrap_or(reach).max(1);
            if part.len().is_multiple_of(size) && reach <= size + 1 && size > 1 {
                boards.extend(part.step_by(size).map(|start| start..start + size));
                continue;
            }
            let mut start = part.start;
            if let Some(place) = counting {
                let first = table.row(start)[place];
                for row in (part.start + 1..part.end).filter(|&row| table.row(row)[place] == first)
                {
                    boards.push(std::mem::replace(&mut start, row)..row);
                }
            } else if part.len() > 4
                && row_of(start) as usize + 1 == part.len()
                && !table.style.is_worded
            {
                // `4 2` heads the boards with their size and their number.
                boards.push(start..start + 1);
                start += 1;
            }
            boards.push(start..part.end);
        }
        boards
    }
}
