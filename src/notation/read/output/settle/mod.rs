//! Turns candidates into boards, in the order of the text.

mod doubles;
mod habits;
mod tables;

use super::found::{Candidate, Found, Queens};
use super::remarks::Remarks;
use super::sentence::Kind;
use super::table::Taken;
use crate::Square;
use crate::notation::read::queens::{self, Drawn, Numbered};
use crate::notation::read::{Entry, Form, Options, Position, ReadError, Reading, Result};
use crate::phrases::phrase;
use doubles::Doubles;
use habits::Habits;
use tables::Tables;

pub struct Settler {
    options: Options,
    tables: Tables,
    habits: Habits,
    remarks: Remarks,
    doubles: Doubles,
}

impl Settler {
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            tables: Tables::default(),
            habits: Habits::new(options),
            remarks: Remarks::new(options),
            doubles: Doubles::default(),
        }
    }

    pub fn reading(&self) -> &Reading {
        &self.remarks.reading
    }

    pub fn take(&mut self) -> Option<Entry> {
        self.doubles.take()
    }

    /// Lets the latest entry be taken, as nothing more will follow it.
    pub fn release(&mut self) {
        self.doubles.release();
    }

    pub fn finish(&mut self) -> Result<()> {
        self.settle_one_queen();
        self.release();
        self.remarks.finish()
    }

    /// Adds the next part of the text. `stops_in_line` says that it ends in the middle of a line.
    pub fn add(&mut self, found: Vec<Found>, stops_in_line: bool) -> Result<()> {
        let taken = self.tables.take_apart(found, &self.options, &self.remarks.sizes);
        self.habits.survey(&taken);
        let mut taken = taken.into_iter();
        while let Some(next) = taken.next() {
            match next {
                Taken::Words(line, text) => self.remarks.words(line, text)?,
                Taken::Found(Found::Sentence(sentence)) => {
                    if sentence.meaning.kind == Kind::Size {
                        self.settle_one_queen();
                    }
                    self.remarks.sentence(sentence)?;
                }
                Taken::Found(Found::Board(board)) if self.is_start(&board, taken.as_slice()) => {}
                Taken::Found(Found::Board(board)) => {
                    self.candidate(board, stops_in_line && taken.len() == 0)?;
                }
                Taken::Found(Found::Fault(error)) => return Err(error),
                Taken::Found(Found::Table(_)) => unreachable!("the tables have been taken apart"),
            }
        }
        Ok(())
    }

    /// Whether it is the empty board, shown with no label before the answer comes.
    fn is_start(&self, board: &Candidate, following: &[Taken]) -> bool {
        let Queens::Drawn(drawn) = &board.queens else { return false };
        let is_blank = drawn.queens.is_empty() && drawn.blocked.is_empty();
        let is_first = self.remarks.sizes.boards == 0 && !self.remarks.reading.promises_boards;
        let answer_follows = match following.first() {
            Some(Taken::Found(Found::Board(Candidate { queens: Queens::Drawn(next), .. }))) => {
                next.size == drawn.size && !next.queens.is_empty()
            }
            Some(Taken::Found(Found::Sentence(next))) => next.meaning.starts_answer(),
            _ => false,
        };
        is_blank && is_first && answer_follows && !self.remarks.has_start_label()
    }

    /// `is_cut` says that the text stops within its last line.
    fn candidate(&mut self, board: Candidate, is_cut: bool) -> Result<()> {
        if self.remarks.skips_start(board.line, board.is_empty_grid()) {
            return Ok(());
        }
        if !self.habits.is_board(&board, &self.remarks.sizes) {
            for (line, text) in board.otherwise {
                self.remarks.words(line, text)?;
            }
            return Ok(());
        }
        let size = self.size_of(&board)?;
        if is_cut && self.is_shorter_than_last(&board) {
            return Err(ReadError::cut_short(board.line));
        }
        let entry = self.entry_of(board, size)?;
        self.show(entry);
        Ok(())
    }

    fn size_of(&self, board: &Candidate) -> Result<u32> {
        let position = Position::of_line(board.line);
        let sizes = &self.remarks.sizes;
        match &board.queens {
            Queens::Drawn(drawn) => Ok(drawn.size),
            Queens::TopRows(drawn, rows) => {
                // A layout that was misread looks like a short grid too, so more must speak for its size.
                if rows + 1 < drawn.size as usize && sizes.due() != Some(drawn.size) {
                    let fault = phrase!("read-not-square", rows = *rows, columns = drawn.size);
                    return Err(ReadError::new(fault).at(position));
                }
                Ok(drawn.size)
            }
            Queens::Numbered(numbered) => {
                let size = self.habits.size_of(numbered, board.shape, sizes);
                size.ok_or_else(|| queens::unknown_size().at(position))
            }
        }
    }

    fn is_shorter_than_last(&self, board: &Candidate) -> bool {
        let Some(last) = self.remarks.sizes.last else { return false };
        match &board.queens {
            Queens::Drawn(_) => false,
            Queens::TopRows(..) => true,
            Queens::Numbered(numbered) => numbered.len() < last as usize,
        }
    }

    fn entry_of(&self, board: Candidate, size: u32) -> Result<Entry> {
        let position = Position::of_line(board.line);
        let numbered = match board.queens {
            Queens::Drawn(drawn) | Queens::TopRows(drawn, _) => return drawn.into_entry(position),
            Queens::Numbered(numbered) => numbered,
        };
        let base = self.habits.base_of(&numbered, board.shape, size);
        let base = base.or(board.usual_base).or(self.options.usual_base);
        if base.is_none() && numbered.needs_base() {
            return Err(queens::unknown_base(size).at(position));
        }
        let form = numbered.form;
        let place =
            |numbered: Numbered| numbered.squares(size, base.unwrap_or(0), self.options.transpose);
        let (queens, off_board) = place(numbered);
        let mut drawn = Drawn { queens, ..Drawn::new(form, size) };
        if !board.blocked.is_empty() {
            drawn.blocked = place(Numbered::new(Form::Pairs, board.blocked)).0;
        }
        let mut entry = drawn.into_entry(position)?;
        entry.off_board = off_board;
        entry.may_be_header = board.may_be_header;
        entry.layout.base = if form == Form::Squares { None } else { base };
        entry.layout.is_numbered = board.is_numbered;
        Ok(entry)
    }

    /// Makes a board of the line that shows the solution of N = 1, if there is one.
    fn settle_one_queen(&mut self) {
        let Some(line) = self.remarks.take_line_of_one_queen() else { return };
        let mut drawn = Drawn::new(Form::Grid, 1);
        drawn.queens.push(Square::new(0, 0));
        if let Ok(entry) = drawn.into_entry(Position::of_line(line)) {
            self.show(entry);
        }
    }

    fn show(&mut self, entry: Entry) {
        self.remarks.reading.add(&entry);
        let size = entry.board.size();
        let line = entry.position.line;
        if self.doubles.add(entry) {
            self.remarks.board(size, line);
        }
    }
}
