//! What `check` prints.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use queens::check::Fault;
use queens::notation::read::Entry;
use queens::{Board, Puzzle, Symmetry};

use super::coverage::Coverage;
use super::tally::{Finding, Tally};
use crate::failure::Failure;
use crate::input::{Names, ReadingArgs};
use crate::output::{Drawing, Screen, has_colour};

/// More would push the first faults off the screen.
const MOST_DRAWINGS: u64 = 3;
const LARGEST_EXAMPLE: u32 = 64;

pub struct Report {
    chosen_base: Option<u32>,
    /// How the latest board counts its rows and columns.
    base: Option<u32>,
    transposed: bool,
    most_faults: u64,
    faults: u64,
}

impl Report {
    pub fn new(reading: &ReadingArgs, most_faults: u64) -> Self {
        let (base, transposed) = (reading.base(), reading.transpose);
        Self { chosen_base: base, base, transposed, most_faults, faults: 0 }
    }

    /// Describes a faulty board, or any board that is not one of a list and so has no number.
    pub fn board(
        &mut self,
        entry: &Entry,
        puzzle: &Puzzle,
        finding: Finding,
        number: Option<u64>,
    ) -> Result<(), Failure> {
        self.base = entry.base().or(self.chosen_base);
        self.faults += u64::from(!matches!(finding, Finding::Solution));
        let is_skipped = matches!(finding, Finding::Solution) || self.faults > self.most_faults;
        if is_skipped && number.is_some() {
            return Ok(());
        }
        let (verdict, reason) = self.describe(entry.board(), puzzle, finding);
        match number {
            Some(number) => {
                let line = entry.position().line;
                print(format_args!("Board {number} (line {line}) is {verdict}: {reason}."))?;
            }
            None => print(format_args!("The board is {verdict}: {reason}."))?,
        }
        match finding {
            Finding::Fault(fault) if self.faults <= MOST_DRAWINGS => {
                self.draw(entry.board(), puzzle, fault)
            }
            _ => Ok(()),
        }
    }

    fn describe(&self, board: &Board, puzzle: &Puzzle, finding: Finding) -> (&'static str, String) {
        let size = board.size();
        let names = Names { size, base: self.base };
        let wrong = |reason: String| ("wrong", reason + names.origin());
        match finding {
            Finding::Solution => {
                let rules =
                    if puzzle.is_empty_board() { "" } else { ", and the puzzle's rules hold" };
                ("a solution", format!("{}, none attacking another{rules}", counted(size, "queen")))
            }
            Finding::Repeat(first) => ("a duplicate", format!("it repeats board {first}")),
            Finding::Fault(Fault::Attack(attack)) => wrong(names.attack(attack)),
            Finding::Fault(Fault::Forbidden(queen)) => {
                let is_blocked = puzzle.blocked().binary_search(&queen).is_ok();
                let place = if is_blocked { "a blocked square" } else { "an excluded diagonal" };
                wrong(format!("the queen on {} stands on {place}", names.square(queen)))
            }
            Finding::Fault(Fault::Dropped(queen)) => {
                wrong(format!("it lacks the puzzle's queen on {}", names.square(queen)))
            }
            Finding::Fault(Fault::Unfinished { missing }) => {
                let placed = size - missing;
                (
                    "unfinished",
                    format!("a partial board with {placed} of {size} queens, and no attack"),
                )
            }
            Finding::Fault(_) => {
                ("wrong", format!("it has N = {size}, but the puzzle has N = {}", puzzle.size()))
            }
        }
    }

    /// Only on a terminal that has room.
    fn draw(&self, board: &Board, puzzle: &Puzzle, fault: Fault) -> Result<(), Failure> {
        if Screen::get().is_none_or(|screen| Drawing::width(board.size()) > screen.width) {
            return Ok(());
        }
        let drawing = Drawing::new(board).puzzle(puzzle).base(self.base.unwrap_or(0));
        let drawing = match fault {
            Fault::Attack(attack) => drawing.attack(attack),
            Fault::Forbidden(square) | Fault::Dropped(square) => drawing.highlight([square]),
            Fault::Unfinished { .. } => drawing,
            _ => return Ok(()),
        };
        print(format_args!("\n{}\n", drawing.lines(has_colour()).join("\n")))
    }

    pub fn summary(&self, tally: &Tally) -> Result<(), Failure> {
        if self.faults > self.most_faults {
            let unshown = counted(self.faults - self.most_faults, "more faulty board");
            print(format_args!("… and {unshown}; --show {} describes all.", self.faults))?;
        }
        let mut parts = vec![counted(tally.solutions, "different solution")];
        parts.extend((tally.wrong > 0).then(|| format!("{} wrong", tally.wrong)));
        parts.extend((tally.unfinished > 0).then(|| format!("{} unfinished", tally.unfinished)));
        parts.extend((tally.repeated > 0).then(|| counted(tally.repeated, "duplicate")));
        print(format_args!("{}: {}.", counted(tally.boards(), "board"), parts.join(", ")))
    }

    pub fn coverage(
        &self,
        coverage: &Coverage,
        puzzle: &Puzzle,
        found: usize,
        unique: bool,
    ) -> Result<(), Failure> {
        let subject = match puzzle.size() {
            size if puzzle.is_empty_board() => format!("N = {size}"),
            size => format!("this puzzle of N = {size}"),
        };
        let kind = if unique { " up to symmetry" } else { "" };
        let has = |total: u128| format!("{subject} has {}{kind}", counted(total, "solution"));
        match coverage {
            Coverage::Complete => {
                print(format_args!("The list is complete: {}.", has(found as u128)))
            }
            Coverage::Unknown => print(format_args!(
                "Undecided whether {subject} has more solutions{kind}: it is too large to search, \
                 or needs a longer --time-limit."
            )),
            Coverage::Lacking { total, example } => {
                let amount = match *total {
                    Some(total) => {
                        format!("{}, with {} missing", has(total), total - found as u128)
                    }
                    None => format!(
                        "{subject} has more solutions{kind}, not counted here, so some are missing"
                    ),
                };
                print(format_args!("The list is incomplete: {amount}."))?;
                let Some(example) = example.as_ref().filter(|e| e.size() <= LARGEST_EXAMPLE) else {
                    return Ok(());
                };
                let base = self.base.unwrap_or(0);
                let (lines, example) = match self.transposed {
                    true => ("rows", &example.image(Symmetry::Transpose)),
                    false => ("columns", example),
                };
                let numbers: Vec<_> =
                    example.columns().iter().map(|c| (c + base).to_string()).collect();
                print(format_args!("One that it lacks has the {lines} {}.", numbers.join(" ")))
            }
        }
    }
}

fn counted(count: impl Into<u128>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// A closed pipe is no reason to stop, since the exit status must still give the verdict.
fn print(line: impl Display) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::writing(error)),
        _ => Ok(()),
    }
}
