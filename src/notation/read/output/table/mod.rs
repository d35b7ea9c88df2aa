//! Takes a table of numbers as lists of columns. `matrix` has those of 0 and 1, and `tuples` the
//! narrow ones.

mod header;
mod matrix;
mod placings;
mod tuples;

use std::collections::BTreeSet;
use std::ops::Range;

use super::found::{Candidate, Found, Queens, Sentence, Table};
use super::odd_mark::OddMark;
use super::sentence::{Kind, Meaning};
use crate::notation::read::queens::{HOLE, Numbered};
use crate::notation::read::{Form, Notation, Options};

/// What is known of a table from the text around it.
pub struct Context<'a> {
    pub options: &'a Options,
    /// The size that the caller or a heading gives.
    pub size: Option<usize>,
    /// The shapes in which whole lists of columns are printed.
    pub list_shapes: &'a BTreeSet<u64>,
    /// Lists of one, two and three columns are printed, as while a search goes on.
    pub has_growing_lists: bool,
    /// How many columns the line above numbers.
    pub ruler: Option<usize>,
    /// This table or an earlier one has a line above it that may number its columns.
    pub may_have_headers: bool,
    /// The header `column, row` is above.
    pub column_is_first: bool,
    /// A line such as `Solution 3` is above.
    pub follows_heading: bool,
    /// No board has come before.
    pub is_first: bool,
}

/// A table, or a part of one, after it has been understood.
pub enum Taken {
    Found(Found),
    /// A line that is no board.
    Words(u64, String),
}

impl Taken {
    /// These rows of the table, as lines that are no boards.
    pub fn words(table: &Table, rows: Range<usize>) -> impl Iterator<Item = Self> {
        table.lines_of(rows).into_iter().map(|(line, text)| Self::Words(line, text))
    }

    /// The first row of the table, as a line that numbers the columns.
    pub fn header(table: &Table) -> Self {
        let (line, text) = table.lines_of(0..1).remove(0);
        let meaning = Meaning::of(Kind::ColumnNumbers);
        Self::Found(Found::Sentence(Sentence { line, text, meaning }))
    }
}

/// Takes tables apart.
pub struct Taker<'a> {
    pub context: Context<'a>,
    pub odd_mark: &'a mut OddMark,
    pub taken: &'a mut Vec<Taken>,
}

/// Whether the numbers go up in steps of one.
pub fn counts_up(mut numbers: impl Iterator<Item = i32>) -> bool {
    let Some(first) = numbers.next() else { return false };
    numbers.zip(1..).all(|(number, step)| first.checked_add(step) == Some(number))
}

impl Taker<'_> {
    pub fn take(&mut self, mut table: Table) {
        if table.style.width < 4 {
            if self.context.ruler == Some(table.style.width - 1) && counts_up(table.column(0)) {
                table.keep_columns(1..table.style.width);
            }
            return self.narrow(table);
        }
        let notation = self.context.options.notation;
        if notation == Some(Notation::Pairs) && table.style.width.is_multiple_of(2) {
            for (index, row) in table.rows().enumerate() {
                self.board(&table, index..index + 1, Numbered::new(Form::Pairs, row.into()), true);
            }
            return;
        }
        if notation != Some(Notation::Columns)
            && (self.as_matrices(&table) || self.as_matrices_among_lists(&mut table))
        {
            return;
        }
        let first_row = usize::from(table.has_header());
        if first_row == 1 {
            self.taken.push(Taken::header(&table));
        }
        let is_numbered = self.is_numbered(&table);
        if is_numbered {
            table.keep_columns(1..table.style.width);
        }
        let rows = first_row..table.height();
        self.lists(&mut table, rows, is_numbered);
    }

    pub fn words(&mut self, table: &Table, rows: Range<usize>) {
        self.taken.extend(Taken::words(table, rows));
    }

    pub fn board(&mut self, table: &Table, rows: Range<usize>, queens: Numbered, is_sure: bool) {
        self.taken.push(Taken::Found(Found::Board(Candidate {
            shape: table.style.shape ^ queens.form as u64,
            otherwise: if is_sure { Vec::new() } else { table.lines_of(rows.clone()) },
            is_worded: table.style.is_worded,
            is_bracketed: table.style.opener.is_some(),
            ..Candidate::new(table.line_of(rows.start), Queens::Numbered(queens))
        })));
    }

    /// Whether the first number of each row is the row's own, and no column.
    fn is_numbered(&self, table: &Table) -> bool {
        let width = table.style.width;
        let Context { size, ruler, is_first, .. } = self.context;
        // The numbering may start again.
        let mut steps = table.column(0).zip(table.column(0).skip(1));
        let counts =
            steps.all(|(last, next)| next.checked_sub(1) == Some(last) || last > 9 && next <= 1);
        if size == Some(width) || !counts || table.style.opener.is_some() {
            return false;
        }
        let has_more_evidence = table.height() > 1 || !is_first || table.style.sets_off_first;
        if ruler == Some(width - 1) || size == Some(width - 1) && has_more_evidence {
            return true;
        }
        let others = || table.rows().flat_map(|row| &row[1..]).copied();
        let from_0 = others().min() == Some(0);
        let fit_without =
            others().max().is_some_and(|it| it as usize + usize::from(from_0) < width);
        let starts_well = matches!(table.numbers[0], 0 | 1) || !is_first;
        let is_far = table.numbers[0] as usize > width;
        width > 4
            && fit_without
            && starts_well
            && (table.height() > 1 || table.style.sets_off_first || is_far)
    }

    fn all_as_lists(&mut self, mut table: Table) {
        let rows = 0..table.height();
        self.lists(&mut table, rows, false);
    }

    /// Each of these rows is a board.
    fn lists(&mut self, table: &mut Table, rows: Range<usize>, is_numbered: bool) {
        let height = table.height();
        let may_have_headers = self.context.may_have_headers && !is_numbered;
        let headers = if may_have_headers { table.possible_headers() } else { Vec::new() };
        self.taken.reserve(rows.len());
        for index in rows {
            let mut columns = match height {
                1 => std::mem::take(&mut table.numbers),
                _ => table.row(index).to_vec(),
            };
            if let Some(empty) = self.context.options.empty_row {
                for it in columns.iter_mut().filter(|column| **column == empty) {
                    *it = HOLE;
                }
            }
            let list = Numbered::new(Form::Columns, columns);
            let fit = self.fit(&list, table);
            if height == 1 && fit != Fit::Sure {
                table.numbers = list.numbers().into();
            }
            match fit {
                Fit::None => self.words(table, index..index + 1),
                _ => self.board(table, index..index + 1, list, fit == Fit::Sure),
            }
            if let Some(Taken::Found(Found::Board(board))) = self.taken.last_mut() {
                board.is_numbered |= is_numbered;
                board.may_be_header |= headers.binary_search(&index).is_ok();
            }
        }
    }

    fn fit(&self, list: &Numbered, table: &Table) -> Fit {
        let length = list.len();
        let reach = list.reach();
        let style = table.style;
        let size = self.context.size.unwrap_or(length);
        let is_plain = !style.is_worded || style.opener.is_some();
        if length < 4 {
            let is_top_rows = self.context.options.size.is_some() && reach <= size;
            let is_due = self.context.size == Some(length)
                || self.context.size.is_none() && !style.is_worded;
            let is_whole = is_due && reach <= length + usize::from(length > 1);
            let is_count = self.context.options.expects_count && style.opener.is_none();
            return match is_plain && !is_count && (is_whole || is_top_rows) {
                true => Fit::Sure,
                false => Fit::Maybe,
            };
        }
        if reach <= length || length <= size && reach <= size {
            return Fit::Sure;
        }
        let numbers = list.numbers().iter();
        let are_masks = numbers.clone().all(|&number| (number as u32).is_power_of_two());
        let far_off = numbers.filter(|number| number.unsigned_abs() as usize > size + 1).count();
        match far_off {
            _ if are_masks => Fit::None,
            0 => Fit::Sure,
            1 if is_plain && reach <= 2 * size && length <= size => Fit::Sure,
            1 => Fit::Maybe,
            _ => Fit::None,
        }
    }
}

/// How much a list of numbers is like a board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Sure,
    /// It is one if others of its shape are.
    Maybe,
    None,
}
