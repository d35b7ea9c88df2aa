//! The `PUZZLE` argument, which every command takes the same way.

use queens::Puzzle;
use queens::notation::read;

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A board size, a file, or - for standard input
    #[arg(value_name = "PUZZLE", allow_negative_numbers = true)]
    puzzle: String,

    /// Whether rows and columns count from 0 or 1: in the output, and in input that does not say
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u32).range(0..=1))]
    base: Option<u32>,
}

impl PuzzleArgs {
    pub fn load(&self) -> Result<Puzzle, Failure> {
        Puzzle::new(parse_size(&self.puzzle).map_err(Failure::bad)?).map_err(Failure::bad)
    }

    /// The number of the first row and column in the output.
    pub fn base(&self) -> u32 {
        self.base.unwrap_or(0)
    }
}

/// A size as typed, or one line that says what is accepted.
pub fn parse_size(text: &str) -> Result<u32, String> {
    read::size(text).map_err(|error| error.to_string())
}
