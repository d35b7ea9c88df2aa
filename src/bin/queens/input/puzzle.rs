//! The `PUZZLE` argument, which every command takes the same way.

use std::ffi::OsString;
use std::path::Path;

use queens::solve::Reason;
use queens::{Puzzle, Square};

use super::{Names, NotationArgs, RuleArgs};
use crate::failure::{Failure, Status};

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A board size, a file in any notation, or - for standard input
    #[arg(value_name = "PUZZLE", allow_negative_numbers = true)]
    puzzle: OsString,

    #[command(flatten)]
    pub(super) rules: RuleArgs,

    #[command(flatten)]
    pub(super) notation: NotationArgs,
}

impl PuzzleArgs {
    /// The argument, which may be a file.
    pub fn path(&self) -> &Path {
        Path::new(&self.puzzle)
    }

    /// Fails with the status "no" if the placed queens already break a rule.
    pub fn load(&self) -> Result<Puzzle, Failure> {
        let puzzle = self.rules.load(self.path(), &self.notation)?;
        self.refuse_broken_rules(&puzzle)?;
        Ok(puzzle.canonical())
    }

    /// Like [`load`](Self::load), with the squares of `--start`.
    pub(super) fn load_with_start(
        &self,
        start: &[String],
    ) -> Result<(Puzzle, Vec<Square>), Failure> {
        let (puzzle, start) = self.rules.load_with_start(self.path(), &self.notation, start)?;
        self.refuse_broken_rules(&puzzle)?;
        Ok((puzzle.canonical(), start))
    }

    /// The puzzle, even if its placed queens break a rule.
    pub fn load_unchecked(&self) -> Result<Puzzle, Failure> {
        Ok(self.rules.load(self.path(), &self.notation)?.canonical())
    }

    /// The base that the user asked for, if any.
    pub fn chosen_base(&self) -> Option<u32> {
        self.notation.base()
    }

    /// The number of the first row and column in the output.
    pub fn base(&self) -> u32 {
        self.chosen_base().unwrap_or(0)
    }

    fn refuse_broken_rules(&self, puzzle: &Puzzle) -> Result<(), Failure> {
        let Some(reason) = Reason::broken_rule(puzzle) else { return Ok(()) };
        let names = Names { size: puzzle.size(), base: self.chosen_base() };
        let fault = reason.describe(|square| names.square(square), ToString::to_string);
        Err(Failure::new(Status::No, format_args!("no solution: {fault}{}", names.origin())))
    }
}
