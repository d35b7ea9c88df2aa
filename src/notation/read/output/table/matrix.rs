//! Takes a table of numbers as matrices: a number for each square.

use std::ops::Range;

use super::{Taken, Taker, counts_up};
use crate::notation::read::output::found::{Candidate, Found, Queens, Table, is_binary};
use crate::notation::read::{Notation, Position, ReadError};
use crate::phrases::phrase;

/// A table without the numbers that name its rows and columns.
struct Cells<'a> {
    table: &'a Table,
    rows: Vec<usize>,
    columns: Range<usize>,
}

impl<'a> Cells<'a> {
    fn of(table: &'a Table) -> Self {
        let width = table.style.width;
        let is_ruler =
            |row: &[i32]| width > 2 && matches!(row[0], 0 | 1) && counts_up(row.iter().copied());
        let rows: Vec<_> = (0..table.height()).filter(|&row| !is_ruler(table.row(row))).collect();
        // A row's own number may stand at either end.
        let is_label = |column: usize| {
            let labels = || rows.iter().take(3).map(|&row| table.row(row)[column]);
            rows.len() > 2 && width > 3 && (counts_up(labels()) || counts_up(labels().rev()))
        };
        let columns = usize::from(is_label(0))..width - usize::from(is_label(width - 1));
        Self { table, rows, columns }
    }

    fn width(&self) -> usize {
        self.columns.len()
    }

    fn row(&self, index: usize) -> &'a [i32] {
        &self.table.row(index)[self.columns.clone()]
    }

    fn has(&self, is_wanted: impl Fn(i32) -> bool) -> bool {
        self.rows.iter().flat_map(|&row| self.row(row)).any(|&cell| is_wanted(cell))
    }

    fn are_whole_boards(&self) -> bool {
        self.rows.len().is_multiple_of(self.width())
    }

    /// The side of the board, if each row of 0 and 1 is all the squares of one.
    fn flat_side(&self, known_size: Option<usize>) -> Option<usize> {
        let side = self.width().isqrt();
        let has_side_ones = |&row: &usize| self.row(row).iter().sum::<i32>() as usize == side;
        let is_meant = match known_size {
            Some(size) => size == side && side > 1,
            None => side > 3 && self.rows.iter().any(has_side_ones),
        };
        (side * side == self.width() && is_meant).then_some(side)
    }

    /// Whether rows of 0 and 1 are matrices, and not lists of those two columns.
    fn are_drawn(&self) -> bool {
        if self.has(|cell| cell == 1) {
            let is_large = self.width() > 3 || self.are_whole_boards();
            return self.rows.len() > 1 && self.has(|cell| cell == 0) && is_large;
        }
        // One list of zeros again and again is more usual than empty matrices with no gaps.
        let table = self.table;
        let has_gaps = table.breaks.iter().any(|&row| row > 1 && row < table.height());
        self.are_whole_boards() && (has_gaps || table.style.opener.is_none())
    }

    /// The number of the empty squares, if each row has just one other.
    fn other_ground(&self) -> Option<i32> {
        let &[first, second, third, _, ..] = self.row(self.rows[0]) else { return None };
        let ground = if first == second || first == third { first } else { second };
        let has_one_odd =
            |&row: &usize| self.row(row).iter().filter(|&&it| it != ground).count() == 1;
        (self.are_whole_boards() && self.rows.iter().all(has_one_odd)).then_some(ground)
    }
}

impl Taker<'_> {
    /// Takes the table as matrices, if that is what it is.
    pub(super) fn as_matrices(&mut self, table: &Table) -> bool {
        let cells = Cells::of(table);
        if cells.rows.is_empty() {
            return false;
        }
        let all_are_binary = cells.rows.iter().all(|&row| is_binary(cells.row(row)));
        if all_are_binary && let Some(side) = cells.flat_side(self.context.size) {
            for &row in &cells.rows {
                self.matrix(table.line_of(row), cells.row(row).chunks(side), side);
            }
            return true;
        }
        let is_told = self.context.options.notation == Some(Notation::Matrix);
        let ground = match cells.other_ground() {
            _ if all_are_binary && cells.are_drawn() => 0,
            Some(ground) => ground,
            None if is_told => 0,
            None => return false,
        };
        let follows_gap = |row: usize| table.breaks.binary_search(&row).is_ok();
        let is_spaced = cells.rows.get(1).is_some_and(|&row| follows_gap(row));
        let parts = cells.rows.chunk_by(|_, &later| is_spaced || !follows_gap(later));
        for board in parts.flat_map(|part| part.chunks(cells.width())) {
            let queens =
                |&row: &usize| cells.row(row).iter().map(|&it| i32::from(it != ground)).collect();
            let matrix: Vec<Vec<_>> = board.iter().map(queens).collect();
            self.matrix(table.line_of(board[0]), matrix.iter().map(Vec::as_slice), cells.width());
        }
        true
    }

    /// Takes a table in which whole matrices of 0 and 1 stand between lists of columns, as when one
    /// function prints the rows of a board and then its list.
    pub(super) fn as_matrices_among_lists(&mut self, table: &mut Table) -> bool {
        // The lists of a search that has only begun may hold nothing but 0 and 1.
        if self.context.options.shows_steps {
            return false;
        }
        let width = table.style.width;
        let rows_are_binary: Vec<bool> = table.rows().map(is_binary).collect();
        let stretches = || rows_are_binary.chunk_by(|above, below| above == below);
        let is_understood = |stretch: &[bool]| !stretch[0] || stretch.len().is_multiple_of(width);
        let is_mixed = stretches().count() > 1;
        if !is_mixed || !stretches().all(is_understood) {
            return false;
        }
        let mut start = 0;
        for stretch in stretches() {
            let rows = start..start + stretch.len();
            start = rows.end;
            if !stretch[0] {
                self.lists(table, rows, false);
                continue;
            }
            for top in rows.step_by(width) {
                let board = (top..top + width).map(|row| table.row(row));
                self.matrix(table.line_of(top), board, width);
            }
        }
        true
    }

    /// The top rows of a board, or all, with 1 for a queen.
    pub(super) fn matrix<'r>(
        &mut self,
        line: u64,
        rows: impl Iterator<Item = &'r [i32]>,
        size: usize,
    ) {
        let marks =
            |row: &[i32]| row.iter().map(|&cell| if cell == 0 { '0' } else { '1' }).collect();
        let rows: Vec<String> = rows.map(marks).collect();
        let rows: Vec<_> = rows.iter().map(String::as_str).collect();
        self.odd_mark.expect('1');
        let found = match self.odd_mark.board(&rows, size, self.context.options) {
            // Its rows may have been wrapped, or be labelled.
            Ok(_) if rows.len() < size && self.context.size == Some(rows.len()) => {
                let fault = phrase!("read-not-square", rows = rows.len(), columns = size);
                Found::Fault(ReadError::on_line(line, fault))
            }
            Ok(board) if rows.len() < size => {
                Found::Board(Candidate::new(line, Queens::TopRows(board, rows.len())))
            }
            Ok(board) => Found::Board(Candidate::new(line, Queens::Drawn(board))),
            Err(error) => Found::Fault(error.at(Position::of_line(line))),
        };
        self.taken.push(Taken::Found(found));
    }
}
