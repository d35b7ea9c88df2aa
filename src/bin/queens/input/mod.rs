//! The `PUZZLE` argument, which every command takes the same way.

use queens::Puzzle;

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A board size
    #[arg(value_name = "PUZZLE")]
    size: u32,
}

impl PuzzleArgs {
    pub fn load(&self) -> Result<Puzzle, Failure> {
        Puzzle::new(self.size).map_err(Failure::bad)
    }
}
