//! The options that add to a puzzle.

use std::ffi::OsStr;
use std::path::Path;

use queens::notation::read::{Options, PuzzleText, SquareLists, SquareListsError};
use queens::{Diagonal, Puzzle, Square};

use super::notation::{NotationArgs, name, note_skipped, open, remedy, unreadable};
use crate::failure::Failure;
use crate::options::{parse_size, parse_within};

const HEADING: &str = "Puzzle";

#[derive(clap::Args)]
pub struct RuleArgs {
    /// Queens that are already placed: d5, or b4,d5, or a row and a column from 0, such as 0,3
    #[arg(long, value_name = "SQUARES", help_heading = HEADING)]
    place: Vec<String>,

    /// Squares that take no queen
    #[arg(long, value_name = "SQUARES", help_heading = HEADING)]
    block: Vec<String>,

    /// Diagonals that take no queen: rising:D has row + column = D, and falling:D has
    /// row - column + N - 1 = D, counting from 0
    #[arg(long, value_name = "DIAGONALS", value_delimiter = ',', help_heading = HEADING)]
    exclude: Vec<Diagonal>,

    /// Keep only the first D of the diagonals that the puzzle's file excludes
    #[arg(long, value_name = "D", help_heading = HEADING)]
    #[arg(value_parser = |text: &str| parse_within(text, 0..=usize::MAX))]
    diagonals: Option<usize>,
}

impl RuleArgs {
    pub fn needs_file(&self) -> bool {
        self.diagonals.is_some_and(|count| count > 0)
    }

    /// Fails if an option names no squares, whatever the board.
    pub fn squares(&self) -> Result<SquareLists, Failure> {
        Ok(SquareLists::default().with("--place", &self.place)?.with("--block", &self.block)?)
    }

    /// The puzzle of this size or in this file, with these options' additions. Its placed queens may
    /// break a rule.
    pub fn load(&self, source: &Path, notation: &NotationArgs) -> Result<Puzzle, Failure> {
        let (puzzle, _) = self.load_with_start(source, notation, &[])?;
        Ok(puzzle)
    }

    /// The same, with the squares of `--start`, which must count from the same base as the others.
    pub(super) fn load_with_start(
        &self,
        source: &Path,
        notation: &NotationArgs,
        start: &[String],
    ) -> Result<(Puzzle, Vec<Square>), Failure> {
        let lists = self.squares()?.with("--start", start)?;
        let PuzzleText { puzzle, reading } = self.read(source, notation)?;
        let options = notation.options().adding_to(&reading);
        let puzzle = self.add(puzzle, &lists, &options)?;
        let start = lists.squares("--start", puzzle.size(), &options)?;
        Ok((puzzle, start))
    }

    pub fn add_to(&self, puzzle: Puzzle, notation: &NotationArgs) -> Result<Puzzle, Failure> {
        self.add(puzzle, &self.squares()?, &notation.options())
    }

    fn add(
        &self,
        puzzle: Puzzle,
        lists: &SquareLists,
        options: &Options,
    ) -> Result<Puzzle, Failure> {
        let placed = lists.squares("--place", puzzle.size(), options)?;
        let blocked = lists.squares("--block", puzzle.size(), options)?;
        let puzzle = puzzle.place(placed).map_err(Failure::bad)?;
        let puzzle = puzzle.block(blocked).map_err(Failure::bad)?;
        puzzle.exclude(self.exclude.iter().copied()).map_err(Failure::bad)
    }

    fn read(&self, source: &Path, notation: &NotationArgs) -> Result<PuzzleText, Failure> {
        let text = match parse_size(&source.to_string_lossy()) {
            Ok(_) if self.needs_file() => {
                return Err(Failure::bad("--diagonals needs a file that lists diagonals"));
            }
            Ok(size) => PuzzleText::from(Puzzle::new(size).map_err(Failure::bad)?),
            Err(_) if may_be_file(source) => self.read_file(source, notation)?,
            Err(cause) => {
                return Err(Failure::bad(format_args!(
                    "{cause}; or give a file, or - for standard input"
                )));
            }
        };
        match notation.size() {
            Some(size) if size != text.puzzle.size() => Err(Failure::bad(format_args!(
                "the puzzle has N = {}, but --size says {size}",
                text.puzzle.size()
            ))),
            _ => Ok(text),
        }
    }

    fn read_file(&self, path: &Path, notation: &NotationArgs) -> Result<PuzzleText, Failure> {
        let mut options = notation.options();
        if let Some(count) = self.diagonals {
            options = options.first_diagonals(count);
        }
        let text =
            PuzzleText::read(open(path)?, &options).map_err(|error| unreadable(path, &error))?;
        note_skipped(path, &text.reading);
        Ok(text)
    }
}

/// Whether an argument that is no size exists as a file, or has a folder or an extension.
fn may_be_file(source: &Path) -> bool {
    let is_name = |part: &OsStr| part.to_string_lossy().starts_with(char::is_alphabetic);
    source == "-"
        || source.exists()
        || source.components().count() > 1 && source.file_name().is_some_and(is_name)
        || source.extension().is_some_and(is_name)
}

impl From<SquareListsError> for Failure {
    fn from(error: SquareListsError) -> Self {
        match error {
            SquareListsError::Text { name: option, text, cause } => Self::bad(format_args!(
                "{option} {}: {}{}",
                name(Path::new(&text)),
                cause.message(),
                remedy(&cause)
            )),
            SquareListsError::TwoBases { from_zero, from_one } => Self::bad(format_args!(
                "{from_zero} counts from 0 and {from_one} from 1, since a pair that holds 0 or N \
                 shows its own base: write all from 0, or all from 1 with --base 1"
            )),
        }
    }
}
