//! The parts of one puzzle, and how its numbers become squares.

use std::mem::take;

use super::grid::Drawn;
use super::row::{Base, Extremes, HOLE, Located, Numbers};
use crate::notation::read::{Choice, Entry, Options, Position, ReadError};
use crate::{Board, Diagonal, Puzzle, Square, Symmetry};

pub const NOT_A_DIAGONAL: &str = "a diagonal is [d, 0] or [d, 1]";

/// Squares as a text gives them, before the board's size and the base are known.
pub struct Listed {
    pub numbers: Numbers,
    pub form: Form,
    pub base: Base,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// One column for each row.
    Columns,
    /// Row, column, row, column…
    Pairs,
    /// File, rank, file, rank…, all from 1.
    Chess,
}

pub enum Queens {
    Drawn(Drawn),
    Listed(Listed),
}

/// All of a puzzle but its queens.
#[derive(Default)]
pub struct Record {
    pub size: Option<Located>,
    pub base: Option<u32>,
    pub blocked: Vec<Listed>,
    /// Each as CSPLib has it: a number, and 1 if it rises or 0 if it falls.
    pub diagonals: Vec<([u32; 2], Position)>,
    pub diagonal_count: Option<Located>,
}

/// What helps where a record does not say.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    /// A number on a line of its own, just before the board.
    pub heading: Option<Located>,
    pub earlier_size: Option<u32>,
    pub earlier_base: Option<u32>,
    /// A header such as `column,row` has swapped the pairs.
    pub swapped: bool,
    /// A puzzle's few queens in a corner are hardly the whole of a tiny board.
    pub is_puzzle: bool,
}

impl Record {
    /// Where its first rule is, if it has any.
    pub fn rules_start(&self) -> Option<Position> {
        let blocked = self.blocked.first().map(|listed| listed.numbers.start);
        blocked.or(self.diagonals.first().map(|&(_, at)| at))
    }

    /// Empties a drawn board's lists, if it succeeds.
    pub fn entry(
        &self,
        queens: Option<&mut Queens>,
        options: &Options,
        hints: Hints,
    ) -> Result<Entry, ReadError> {
        let position = match &queens {
            Some(Queens::Drawn(drawn)) => drawn.start,
            Some(Queens::Listed(listed)) => listed.numbers.start,
            None => self.size.map(|(_, at)| at).or(self.rules_start()).unwrap_or_default(),
        };
        let size = self.board_size(queens.as_deref(), options, hints, position)?;

        // Lists whose notation leaves the base open are taken to share it.
        let listed = queens.as_deref().into_iter().filter_map(|queens| match queens {
            Queens::Listed(listed) => Some(listed),
            Queens::Drawn(_) => None,
        });
        let mut extremes = Extremes::default();
        for list in listed.chain(&self.blocked) {
            if list.form != Form::Chess && !matches!(list.base, Base::Always(_)) {
                extremes.merge(list.numbers.extremes);
            }
        }
        let shown =
            extremes.holds_zero().then_some(0).or((extremes.greatest() >= size).then_some(1));
        let known = shown.or(options.base).or(hints.earlier_base);
        let resolve = |list: &Listed| {
            let base = match list.base {
                _ if list.form == Form::Chess => Some(1),
                Base::Always(base) => self.base.or(Some(base)),
                Base::Usually(base) => self.base.or(known).or(Some(base)),
                Base::Unknown => self.base.or(known),
            };
            let swapped = hints.swapped && list.form == Form::Pairs;
            let squares = list.squares(size, base, options.transpose || swapped)?;
            Ok((squares, base.filter(|_| list.form != Form::Chess)))
        };

        let mut blocked = Vec::new();
        let numbered = match queens.as_deref() {
            Some(Queens::Listed(list)) => resolve(list)?,
            _ => Default::default(),
        };
        for list in &self.blocked {
            blocked.extend(resolve(list)?.0);
        }
        let (queens, base) = match queens {
            Some(Queens::Drawn(drawn)) => {
                drawn.blocked.append(&mut blocked);
                blocked = take(&mut drawn.blocked);
                (take(&mut drawn.queens), None)
            }
            _ => numbered,
        };
        let diagonals = self.excluded(size, options)?;
        let refused = |error| ReadError::at(position, error);
        let rules = Puzzle::new(size).and_then(|empty| empty.block(blocked)?.exclude(diagonals));
        let board = Board::new(size, queens).map_err(refused)?;
        Ok(Entry { board, rules: rules.map_err(refused)?, position, base })
    }

    fn board_size(
        &self,
        queens: Option<&Queens>,
        options: &Options,
        hints: Hints,
        position: Position,
    ) -> Result<u32, ReadError> {
        let stated = self.size.map(|(size, _)| size);
        let (rows, list) = match queens {
            Some(Queens::Drawn(drawn)) => (Some(drawn.size), None),
            Some(Queens::Listed(list)) if list.form == Form::Columns => {
                let rows = u32::try_from(list.numbers.values.len()).unwrap_or(u32::MAX);
                (Some(rows.max(options.size.unwrap_or(0))), None)
            }
            Some(Queens::Listed(list)) => (None, Some(list)),
            None => (None, None),
        };
        if let (Some(rows), Some((size, at))) = (rows, self.size)
            && rows != size
        {
            let message = format!("this board has {rows} rows, but line {} says {size}", at.line);
            return Err(ReadError::at(position, message));
        }
        let heading = hints.heading.map(|(size, _)| size);
        let filled = list.and_then(|list| list.filled_size(hints));
        let fits = |size: &u32| list.is_none_or(|list| list.numbers.extremes.greatest() <= *size);
        let size = rows.or(stated).or(options.size).or(options.expected_size);
        // In a stream a heading may as well be the board's number.
        let size = match hints.earlier_size {
            None => size.or(heading.filter(fits)).or(filled),
            earlier => size.or(filled).or(earlier.filter(fits)),
        };
        size.ok_or_else(|| {
            let message = "nothing says how large the board of these squares is";
            ReadError::at(position, message).decided_by(Choice::Size)
        })
    }

    fn excluded(&self, size: u32, options: &Options) -> Result<Vec<Diagonal>, ReadError> {
        let listed = self.diagonals.len();
        let wanted = options.diagonals.unwrap_or(listed);
        if wanted > listed {
            return Err(ReadError::new(format_args!(
                "the first {wanted} diagonals are wanted, but the puzzle lists {listed}"
            )));
        }
        if let (None, Some((count, at))) = (options.diagonals, self.diagonal_count)
            && count as usize != listed
        {
            let message = format!("this says {count} diagonals, but {listed} are listed");
            return Err(ReadError::at(at, message).decided_by(Choice::Diagonals));
        }
        let turn = if options.transpose { Symmetry::Transpose } else { Symmetry::Identity };
        let diagonal = |&([number, direction], at): &([u32; 2], Position)| {
            let diagonal = match direction {
                0 => Diagonal::Falling(number),
                1 => Diagonal::Rising(number),
                _ => return Err(ReadError::at(at, NOT_A_DIAGONAL)),
            };
            if !diagonal.is_on(size) {
                return Err(ReadError::at(
                    at,
                    format_args!("{diagonal} is off the {size}×{size} board"),
                ));
            }
            Ok(turn.apply_to_diagonal(diagonal, size))
        };
        self.diagonals[..wanted].iter().map(diagonal).collect()
    }
}

impl Listed {
    /// N, if these are N squares that reach the edge of an N×N board.
    pub fn filled_size(&self, hints: Hints) -> Option<u32> {
        let extremes = self.numbers.extremes;
        let reach = extremes.greatest() + u32::from(extremes.holds_zero());
        let is_likely = reach > 3 || !hints.is_puzzle;
        (is_likely && reach as usize == self.numbers.pairs().len()).then_some(reach)
    }

    fn squares(&self, size: u32, base: Option<u32>, swap: bool) -> Result<Vec<Square>, ReadError> {
        let Some([least, greatest]) = self.numbers.extremes.0 else { return Ok(Vec::new()) };
        let base = base.ok_or_else(|| {
            let message = format!(
                "these numbers hold neither 0 nor {size}, so they may count from 0 or from 1"
            );
            ReadError::at(self.numbers.start, message).decided_by(Choice::Base)
        })?;
        let is_off = |&(number, _): &Located| number < base || number - base >= size;
        if let Some((number, at)) = [greatest, least].into_iter().find(is_off) {
            return Err(self.off_board(number, at, size, base));
        }
        let square = |row: u32, column: u32| match swap {
            true => Square::new(column, row),
            false => Square::new(row, column),
        };
        let pairs = self.numbers.pairs().iter();
        Ok(match self.form {
            Form::Columns => {
                let mut squares = Vec::with_capacity(self.numbers.values.len());
                let placed = (0..).zip(&self.numbers.values).filter(|&(_, &column)| column != HOLE);
                squares.extend(placed.map(|(row, column)| square(row, column - base)));
                squares
            }
            Form::Pairs => pairs.map(|[row, column]| square(row - base, column - base)).collect(),
            Form::Chess => pairs.map(|[file, rank]| Square::new(size - rank, file - 1)).collect(),
        })
    }

    fn off_board(&self, number: u32, at: Position, size: u32, base: u32) -> ReadError {
        let board = format!("off the {size}×{size} board");
        if self.form == Form::Chess {
            return ReadError::at(at, format_args!("this square is {board}"));
        }
        let last = (size + base).saturating_sub(1);
        let range = format!("whose rows and columns go from {base} to {last}");
        let remedy = match self.form {
            Form::Columns if number == size && base == 0 => {
                " since the list holds 0 (a row with no queen is written -1)"
            }
            _ => "",
        };
        let error = ReadError::at(at, format_args!("{number} is {board}, {range}{remedy}"));
        if self.form == Form::Columns && size < 1000 { or_digits(error, number) } else { error }
    }
}

/// A long number may be a board with one digit for each row.
pub fn or_digits(error: ReadError, number: u32) -> ReadError {
    if number > 999 { error.decided_by(Choice::Notation) } else { error }
}
