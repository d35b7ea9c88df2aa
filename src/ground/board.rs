//! Any arrangement of queens, right or wrong.

use super::attack::first_attack;
use super::puzzle::{check_size, squares_on_board};
use super::{Attack, PuzzleError, Solution, Square};

/// Queens on a board: finished or not, right or wrong.
///
/// ```
/// use queens::{Board, Square, Verdict};
///
/// // . Q . .
/// // . . . Q
/// // . . . .
/// // . . . .
/// let board = Board::new(4, [Square::new(0, 1), Square::new(1, 3)])?;
/// assert_eq!(board.verdict(), Verdict::Partial { missing: 2 });
/// # Ok::<(), queens::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: u32,
    queens: Vec<Square>,
}

/// What a [`Board`] amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Verdict {
    /// N queens, and no attack.
    Solved,
    /// No attack, but fewer than N queens.
    Partial {
        /// How many queens it lacks.
        missing: u32,
    },
    /// At least this attack.
    Wrong(Attack),
}

impl Board {
    /// A board with queens on these squares. A square given twice holds one queen.
    ///
    /// # Errors
    /// If the size is above [`MAX_SIZE`](crate::MAX_SIZE), or a square is off the board.
    pub fn new(size: u32, queens: impl IntoIterator<Item = Square>) -> Result<Self, PuzzleError> {
        check_size(size)?;
        Ok(Self { size, queens: squares_on_board(size, queens.into_iter().collect())? })
    }

    /// The side of the board.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The queens, row by row from the top.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// Whether a queen stands on this square.
    pub fn has_queen(&self, square: Square) -> bool {
        self.queens.binary_search(&square).is_ok()
    }

    /// The first attack, reading from the top. Takes linear time.
    pub fn first_attack(&self) -> Option<Attack> {
        first_attack(self.size, self.queens.iter().copied())
    }

    /// Whether the board is solved, unfinished or wrong.
    pub fn verdict(&self) -> Verdict {
        match self.first_attack() {
            Some(attack) => Verdict::Wrong(attack),
            None => match self.size - self.queens.len() as u32 {
                0 => Verdict::Solved,
                missing => Verdict::Partial { missing },
            },
        }
    }

    /// The board as a [`Solution`], if it is one.
    pub fn to_solution(&self) -> Option<Solution> {
        if self.verdict() != Verdict::Solved {
            return None;
        }
        Some(Solution::trusted(self.queens.iter().map(|queen| queen.column).collect()))
    }
}

impl From<&Solution> for Board {
    fn from(solution: &Solution) -> Self {
        Self { size: solution.size(), queens: solution.queens().collect() }
    }
}
