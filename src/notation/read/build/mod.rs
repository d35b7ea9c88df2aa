//! Gathers the scanner's rows, keys and gaps into entries.
//!
//! Rows of one kind that follow each other form a run, and a run is one board's queens. A board
//! with no key is an entry at once. Queens under a key wait for the rest of their record.

mod grid;
mod queue;
mod record;
mod row;
mod skipped;

use std::mem::take;

pub use grid::Drawn;
pub use row::{Base, Cell, Cells, HOLE, Numbers, Role, Setting};
pub use skipped::{Mention, Prose};

use super::{Choice, Entry, Notation, Options, Position, ReadError};
use crate::MAX_SIZE;
use grid::{Fit, Grid};
use queue::Queue;
use record::{Form, Hints, Listed, NOT_A_DIAGONAL, Queens, Record};
use skipped::Skipped;

pub const NOT_A_SQUARE: &str = "a square is a name such as d5, or a row and a column such as 0,3";

/// What the caller expects of the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Puzzle,
    Boards,
    /// Chess squares or pairs, and nothing else.
    Squares,
}

pub struct Builder {
    pub options: Options,
    pub purpose: Purpose,
    grid: Grid,
    /// The only row of the grid, if it is numbers. Should no other follow, they are columns.
    first_row: Option<(Numbers, Role)>,
    /// The greatest number of the latest row of numbers, if all its others are 0.
    sparse_row: Option<u32>,
    /// The run of single numbers, pairs or chess squares that is under way.
    run: Option<(Listed, Role)>,
    record: Record,
    waiting: Option<Queens>,
    /// Whether the record has already given an entry.
    is_record_used: bool,
    hints: Hints,
    /// The numbers that stood alone, as a size or a total does, while no board has come.
    lone: Numbers,
    skipped: Skipped,
    entries: Queue,
    has_given: bool,
}

impl Builder {
    pub fn new(options: Options, purpose: Purpose) -> Self {
        Self {
            options,
            purpose,
            grid: Grid::default(),
            first_row: None,
            sparse_row: None,
            run: None,
            record: Record::default(),
            waiting: None,
            is_record_used: false,
            hints: Hints { is_puzzle: purpose == Purpose::Puzzle, ..Hints::default() },
            lone: Numbers::default(),
            skipped: Skipped::default(),
            entries: Queue::default(),
            has_given: false,
        }
    }

    pub fn take(&mut self) -> Option<Entry> {
        self.entries.take()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Whether a list with one number a line is under way.
    pub fn is_in_column(&self) -> bool {
        self.run
            .as_ref()
            .is_some_and(|(run, _)| run.form == Form::Columns && run.numbers.values.len() > 1)
    }

    /// Reads the pairs from here on as (column, row).
    pub fn swap_pairs(&mut self) {
        self.hints.swapped = true;
    }

    /// Takes a row of numbers, and leaves it empty.
    pub fn numbers(&mut self, row: &mut Numbers, role: Role) -> Result<(), ReadError> {
        let (length, greatest) = (row.values.len(), row.extremes.greatest());
        let is_binary = || greatest <= 1 && !row.values.contains(&HOLE);
        let is_sparse =
            length > 3 && row.values.iter().filter(|&&value| value > 0).nth(1).is_none();
        let earlier = std::mem::replace(&mut self.sparse_row, is_sparse.then_some(greatest));
        match (self.options.notation, role) {
            (_, Role::Blocked(_) | Role::Diagonals) | (Some(Notation::Pairs), _) => {
                self.pairs(row, role)?;
            }
            (Some(Notation::Matrix), _) if row.values.contains(&HOLE) => {
                return Err(ReadError::at(row.start, "a matrix holds no negative number"));
            }
            (None, _) if earlier.zip(self.sparse_row).is_some_and(|(a, b)| a.max(b) > 1) => {
                let message = "these rows may be lists of columns, or a matrix in which every \
                               number above 0 is a queen";
                return Err(ReadError::at(row.start, message).decided_by(Choice::Notation));
            }
            (Some(Notation::Matrix), _) => self.matrix_row(row, role)?,
            (None | Some(Notation::Columns), _) if length == 1 => {
                self.extend_run(row, Form::Columns, role)?;
            }
            (None, _) if length == 2 && !row.values.contains(&HOLE) => self.pairs(row, role)?,
            (None, _) if length > 2 && is_binary() => self.matrix_row(row, role)?,
            _ => {
                self.end_run()?;
                let list = Listed { numbers: take(row), form: Form::Columns, base: base_of(role) };
                row.values.reserve(length.min(64));
                self.queens(Queens::Listed(list), role)?;
            }
        }
        row.clear();
        Ok(())
    }

    /// Takes one pair.
    pub fn pairs(&mut self, pair: &Numbers, role: Role) -> Result<(), ReadError> {
        match (&pair.values[..], role) {
            (&[number, direction], Role::Diagonals) if number != HOLE => {
                self.record.diagonals.push(([number, direction], pair.start));
                Ok(())
            }
            (&[row, column], _) if row != HOLE && column != HOLE => {
                self.extend_run(pair, Form::Pairs, role)
            }
            (_, Role::Diagonals) => Err(ReadError::at(pair.start, NOT_A_DIAGONAL)),
            _ => Err(ReadError::at(pair.start, NOT_A_SQUARE)),
        }
    }

    /// Takes one chess square, its file and rank counted from 1.
    pub fn square(&mut self, square: [u32; 2], at: Position, role: Role) -> Result<(), ReadError> {
        if role == Role::Diagonals {
            return Err(ReadError::at(at, NOT_A_DIAGONAL));
        }
        let mut numbers = Numbers::default();
        square.into_iter().for_each(|number| numbers.push(number, at));
        self.extend_run(&numbers, Form::Chess, role)
    }

    pub fn cells(&mut self, line: &Cells, role: Role) -> Result<(), ReadError> {
        if line.rule.is_none() && matches!(role, Role::Blocked(_) | Role::Diagonals) {
            return Err(ReadError::at(line.start, "expected pairs here, not a grid"));
        }
        if line.rule == Some(' ') && self.awaits_squares() {
            return Ok(());
        }
        self.end_list()?;
        match self.grid.fit(line)? {
            Fit::Joins => {}
            Fit::Follows => self.end_grid()?,
            Fit::Divides => return self.gap(),
        }
        self.grid.push(line);
        self.first_row = None;
        Ok(())
    }

    pub fn row_of_cells(
        &mut self,
        cells: Vec<Cell>,
        start: Position,
        role: Role,
    ) -> Result<(), ReadError> {
        self.cells(&Cells { cells, abreast: 1, start, ..Cells::default() }, role)
    }

    /// Takes a whole board.
    pub fn board(&mut self, drawn: Drawn, role: Role) -> Result<(), ReadError> {
        if matches!(role, Role::Blocked(_) | Role::Diagonals) {
            return Err(ReadError::at(drawn.start, "expected pairs here, not a board"));
        }
        self.end_run()?;
        self.queens(Queens::Drawn(drawn), role)
    }

    pub fn setting(&mut self, setting: Setting, value: u32, at: Position) -> Result<(), ReadError> {
        self.end_run()?;
        match setting {
            Setting::Size => {
                // A second size heads a new record. One with nothing after it was a title.
                if self.record.size.is_some() {
                    self.is_record_used |= self.record.rules_start().is_none();
                    self.end_record()?;
                }
                self.record.size = Some((value, at));
            }
            Setting::Base if value > 1 => return Err(ReadError::at(at, "the base is 0 or 1")),
            Setting::Base => self.record.base = Some(value),
            Setting::DiagonalCount => self.record.diagonal_count = Some((value, at)),
        }
        Ok(())
    }

    /// A blank line or a rule. Only an unfinished grid, or a puzzle's squares, go on after it.
    pub fn gap(&mut self) -> Result<(), ReadError> {
        if self.awaits_squares() {
            return Ok(());
        }
        if self.grid.outlasts_gap() {
            self.grid.interrupt();
            return Ok(());
        }
        self.end_run()
    }

    pub fn prose(&mut self, line: Prose) -> Result<(), ReadError> {
        let (at, side) = (line.start, line.side);
        self.skipped.note(line, self.grid.is_open())?;
        self.end_run()?;
        self.hints.heading = side.map(|side| (side, at)).or(self.hints.heading);
        if self.record.size.is_some() || self.hints.heading.is_some() {
            self.skipped.after_size.get_or_insert(at);
        }
        Ok(())
    }

    /// Ends whatever board is under way.
    pub fn end_run(&mut self) -> Result<(), ReadError> {
        self.end_grid()?;
        self.end_list()
    }

    pub fn end_record(&mut self) -> Result<(), ReadError> {
        self.end_run()?;
        let has_content = self.record.size.is_some() || self.record.rules_start().is_some();
        if let Some(queens) = self.waiting.take() {
            self.give(Some(queens))?;
        } else if has_content && !self.is_record_used {
            self.give(None)?;
        }
        (self.record, self.is_record_used) = (Record::default(), false);
        Ok(())
    }

    pub fn finish(&mut self, is_blank: bool) -> Result<(), ReadError> {
        self.end_run()?;
        if !self.has_given && self.waiting.is_none() {
            if let Some(doubt) = self.skipped.doubt.take() {
                return Err(doubt);
            }
            // A size and then something unknown must not pass for an empty board.
            if let Some(at) = self.skipped.after_size
                && self.record.rules_start().is_none()
            {
                return Err(ReadError::at(at, "found no board after the size, only this text"));
            }
            // With no board to head, lone numbers are a size, or a list with blank lines in it.
            let numbers = take(&mut self.lone);
            match numbers.values[..] {
                [] => {}
                [size @ 2..=MAX_SIZE] if self.purpose == Purpose::Boards => {
                    let message = format!("{size} is a size, not a board");
                    return Err(record::or_digits(ReadError::at(numbers.start, message), size));
                }
                [size @ 2..=MAX_SIZE] => _ = self.record.size.get_or_insert((size, numbers.start)),
                _ => {
                    let list = Listed { numbers, form: Form::Columns, base: Base::Unknown };
                    self.waiting = Some(Queens::Listed(list));
                }
            }
        } else if self.waiting.is_none() && self.record.rules_start().is_none() {
            return self.entries.finish();
        }
        self.end_record()?;
        if self.has_given { self.entries.finish() } else { Err(ReadError::nothing(is_blank)) }
    }

    /// A puzzle is one board, so its squares belong together until they fill a board.
    fn awaits_squares(&self) -> bool {
        let is_partial =
            |run: &Listed| run.form != Form::Columns && run.filled_size(self.hints).is_none();
        self.purpose == Purpose::Puzzle && self.run.as_ref().is_some_and(|(run, _)| is_partial(run))
    }

    fn matrix_row(&mut self, row: &Numbers, role: Role) -> Result<(), ReadError> {
        let cells = row.values.iter().map(|&bit| if bit > 0 { Cell::Queen } else { Cell::Empty });
        self.row_of_cells(cells.collect(), row.start, role)?;
        if self.options.notation.is_none() && self.grid.is_one_line() {
            self.first_row = Some((row.clone(), role));
        }
        Ok(())
    }

    fn extend_run(&mut self, row: &Numbers, form: Form, role: Role) -> Result<(), ReadError> {
        self.end_grid()?;
        if let Role::Blocked(base) = role {
            match self.record.blocked.last_mut() {
                Some(list) if (list.form, list.base) == (form, base) => list.numbers.append(row),
                _ => self.record.blocked.push(Listed { numbers: row.clone(), form, base }),
            }
            return Ok(());
        }
        match &mut self.run {
            Some((run, known)) if (run.form, *known) == (form, role) => run.numbers.append(row),
            _ => {
                self.end_list()?;
                self.run = Some((Listed { numbers: row.clone(), form, base: base_of(role) }, role));
            }
        }
        Ok(())
    }

    fn end_grid(&mut self) -> Result<(), ReadError> {
        if let Some((numbers, role)) = self.first_row.take() {
            self.grid = Grid::default();
            let list = Listed { numbers, form: Form::Columns, base: base_of(role) };
            return self.queens(Queens::Listed(list), role);
        }
        // A grid that lacks a row has most likely lost it to a typing error.
        if self.grid.is_open()
            && !self.grid.is_complete()
            && let Some(doubt) = self.skipped.doubt.take()
        {
            return Err(doubt);
        }
        let boards = self.grid.finish(self.purpose).map_err(|error| match self.sparse_row {
            // A program that keeps one list and resets it prints only zeros.
            Some(0) if error.choice().is_none() => error.decided_by(Choice::Notation),
            _ => error,
        })?;
        boards.into_iter().try_for_each(|drawn| self.queens(Queens::Drawn(drawn), Role::Board))
    }

    fn end_list(&mut self) -> Result<(), ReadError> {
        let Some((mut list, role)) = self.run.take() else { return Ok(()) };
        let (start, greatest) = (list.numbers.start, list.numbers.extremes.greatest());
        let is_open = self.options.notation.is_none() && list.base == Base::Unknown;
        let size =
            self.record.size.or(self.hints.heading).map(|(size, _)| size).or(self.options.size);
        let may_be_two =
            is_open && size.map_or(!self.hints.is_puzzle || role == Role::Board, |size| size == 2);
        match (list.form, list.numbers.values.len()) {
            (Form::Columns, 1) if role == Role::Board => {
                self.hints.heading = Some((greatest, start));
                if !self.has_given {
                    self.lone.append(&list.numbers);
                }
                return Ok(());
            }
            (Form::Pairs, 2) if may_be_two && greatest <= 2 => list.form = Form::Columns,
            (Form::Pairs, 4) if may_be_two && greatest <= 1 => {
                let message = "this may be a matrix, two pairs or two lists of columns";
                return Err(ReadError::at(start, message).decided_by(Choice::Notation));
            }
            _ => {}
        }
        self.queens(Queens::Listed(list), role)
    }

    fn queens(&mut self, queens: Queens, role: Role) -> Result<(), ReadError> {
        if let (Purpose::Squares, Queens::Drawn(drawn)) = (self.purpose, &queens) {
            return Err(ReadError::at(drawn.start, NOT_A_SQUARE));
        }
        if let Some(earlier) = self.waiting.take() {
            self.give(Some(earlier))?;
        }
        // Blocked squares may still follow, unless this is one of a stream of bare boards.
        if role == Role::Board && self.purpose == Purpose::Boards {
            return self.give(Some(queens));
        }
        self.waiting = Some(queens);
        Ok(())
    }

    fn give(&mut self, mut queens: Option<Queens>) -> Result<(), ReadError> {
        let lists_squares = !self.record.blocked.is_empty()
            || matches!(&queens, Some(Queens::Listed(list)) if list.form != Form::Columns);
        let hints = self.hints;
        let mut read = |earlier_base| {
            self.record.entry(queens.as_mut(), &self.options, Hints { earlier_base, ..hints })
        };
        let size = match read(hints.earlier_base) {
            Ok(entry) => {
                let size = entry.board.size();
                self.hints.earlier_base = entry.base.or(hints.earlier_base);
                if lists_squares && entry.board.queens().len() < size as usize {
                    self.skipped.check_mentions(size)?;
                }
                self.entries.push(entry)?;
                size
            }
            Err(doubt)
                if doubt.choice() == Some(Choice::Base) && self.purpose == Purpose::Boards =>
            {
                let readings = [read(Some(0))?, read(Some(1))?];
                let size = readings[0].board.size();
                self.entries.hold(readings, doubt)?;
                size
            }
            Err(error) => return Err(error),
        };
        (self.hints.heading, self.hints.earlier_size) = (None, Some(size));
        (self.has_given, self.is_record_used) = (true, true);
        self.skipped.forget_doubts();
        Ok(())
    }
}

fn base_of(role: Role) -> Base {
    match role {
        Role::Queens(base) | Role::Blocked(base) => base,
        Role::Board | Role::Diagonals => Base::Unknown,
    }
}
