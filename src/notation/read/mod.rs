//! Puzzles, and the boards that programs print, from text.
//!
//! ```
//! use queens::notation::read::{self, Options};
//!
//! let options = Options::new();
//! let grid = read::puzzle(".Q..\n...Q\nQ...\n..Q.".as_bytes(), &options)?;
//! for text in ["1 3 0 2", "[2, 4, 1, 3]", "a2 b4 c1 d3", "1Q2/3Q/Q3/2Q1"] {
//!     assert_eq!(read::puzzle(text.as_bytes(), &options)?, grid);
//! }
//! # Ok::<(), read::ReadError>(())
//! ```
//!
//! There are two readers. [`puzzle`] has a grammar, and whatever that leaves over is an error.
//! [`boards`] is for what programs print, and groups the lines by their shape. If a text can be
//! read in two ways, the error's [`choice`](ReadError::choice) names the option that decides.
//! Reading takes linear time.

mod decode;
mod entry;
mod error;
mod fen;
mod keys;
mod layout;
mod limits;
mod marks;
mod options;
mod output;
mod puzzle;
mod queens;
mod reading;

use std::io::Read;

pub use super::number::{NumberError, SizeError, number, size};
pub use entry::Entry;
pub use error::{Choice, Position, ReadError};
pub use layout::{Form, Layout};
pub use limits::{MAX_GRID_SIZE, MAX_NESTING};
pub use options::{Encoding, Mark, Notation, Options};
pub(crate) use output::{boards_of_arrays, counts};
#[doc(hidden)]
pub use puzzle::{SquareLists, SquareListsError};
pub(crate) use reading::StatedTotal;
pub use reading::{Reading, Skipped};

use crate::{Puzzle, Square, Verdict};
use decode::Text;
use error::Result;

/// Reads a text that holds one puzzle, one board or one size.
///
/// ```
/// use queens::notation::read::{self, Options};
///
/// let text = "letting n = 8\nletting blocks = [[1, 3], [2, 7]]";
/// assert_eq!(read::puzzle(text.as_bytes(), &Options::new())?.blocked().len(), 2);
/// # Ok::<(), read::ReadError>(())
/// ```
///
/// # Errors
/// If the input fails, or the text is malformed, can be read in two ways, or holds no board
/// or several.
pub fn puzzle(input: impl Read, options: &Options) -> Result<Puzzle, ReadError> {
    Ok(PuzzleText::read(input, options)?.puzzle)
}

/// A puzzle, and how its text was read.
#[doc(hidden)]
pub struct PuzzleText {
    pub puzzle: Puzzle,
    pub reading: Reading,
}

impl PuzzleText {
    /// Reads as [`puzzle`] does.
    pub fn read(input: impl Read, options: &Options) -> Result<Self, ReadError> {
        let text = Text::new(input, options).whole()?;
        let (entry, reading) = match puzzle::one(&text, options) {
            Ok(read) => read,
            // A question on what the text means stands, whatever else could be made of it.
            Err(error) if error.choice().is_some() => return Err(error),
            Err(error) => printed_solution(&text, options).ok_or(error)?,
        };
        Ok(Self { puzzle: entry.into_puzzle(), reading })
    }
}

impl From<Puzzle> for PuzzleText {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, reading: Reading::default() }
    }
}

/// A program's output is a puzzle too if it shows one solution and names no other square, since no
/// word can add to a finished board.
fn printed_solution(text: &str, options: &Options) -> Option<(Entry, Reading)> {
    let decoded = Options { encoding: None, ..options.clone() };
    let mut boards = boards(text.as_bytes(), &decoded);
    let entry = boards.next()?.ok()?;
    let is_alone = boards.next().is_none();
    let is_solved = entry.off_board.is_none() && entry.board.verdict() == Verdict::Solved;
    let reading = boards.reading().clone();
    let names_other_size = reading.named_sizes.iter().any(|named| named.size != entry.board.size());
    // A lone queen may be all that was made out of a larger grid with blank squares.
    let is_in_doubt = entry.board.size() == 1 && text.contains([',', ';', '\t', '#']);
    if !is_alone || !is_solved || is_in_doubt || reading.skips_a_square || names_other_size {
        return None;
    }
    Some((entry, reading))
}

/// Reads every board of a text, one at a time.
///
/// ```
/// use queens::notation::read::{self, Options};
///
/// let text = "Solution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, 3, 1]\n2 solutions";
/// for entry in read::boards(text.as_bytes(), &Options::new()) {
///     assert!(entry?.board().to_solution().is_some());
/// }
/// # Ok::<(), read::ReadError>(())
/// ```
pub fn boards<R: Read>(input: R, options: &Options) -> Boards<R> {
    let mut text = Text::new(input, options);
    let source = match text.start() {
        Err(error) => Source::read(Err(error)),
        // Boards under rules are puzzles, of which no part may be skipped.
        Ok(start) if keys::has_puzzle_key(start) => {
            Source::read(text.whole().and_then(|whole| puzzle::all(&whole, options)))
        }
        Ok(_) => Source::Output(Box::new(output::Reader::new(text, options))),
    };
    Boards(source)
}

/// Reads some squares of a board of this size, as chess names or as pairs.
///
/// ```
/// use queens::Square;
/// use queens::notation::read::{self, Options};
///
/// assert_eq!(read::squares("d5", 8, &Options::new())?, [Square::new(3, 3)]);
/// assert_eq!(read::squares("0,4 6,2", 8, &Options::new())?.len(), 2);
/// # Ok::<(), read::ReadError>(())
/// ```
///
/// # Errors
/// If the text is anything else, a square is off the board, or pairs may count from 0 or from 1.
pub fn squares(text: &str, size: u32, options: &Options) -> Result<Vec<Square>, ReadError> {
    puzzle::squares(&Text::new(text.as_bytes(), &Options::new()).whole()?, size, options)
}

/// The boards of a text, from [`boards`]. It ends after its first error. A text with no board at
/// all is an error, and so is one with a skipped line that looks like a board.
pub struct Boards<R>(Source<R>);

enum Source<R> {
    Output(Box<output::Reader<R>>),
    /// The whole text has been read.
    Read(std::vec::IntoIter<Result<Entry>>, Reading),
}

impl<R> Source<R> {
    fn read(result: Result<(Vec<Entry>, Reading)>) -> Self {
        match result {
            Ok((entries, reading)) => {
                let entries: Vec<_> = entries.into_iter().map(Ok).collect();
                Self::Read(entries.into_iter(), reading)
            }
            Err(error) => Self::Read(vec![Err(error)].into_iter(), Reading::default()),
        }
    }
}

impl<R> Boards<R> {
    /// How the text has been read so far.
    pub fn reading(&self) -> &Reading {
        match &self.0 {
            Source::Output(reader) => reader.reading(),
            Source::Read(_, reading) => reading,
        }
    }
}

impl<R: Read> Iterator for Boards<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.0 {
            Source::Output(reader) => reader.next(),
            Source::Read(entries, _) => entries.next(),
        }
    }
}
