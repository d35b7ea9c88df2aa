//! The question that every engine answers.

use std::hash::{Hash, Hasher};

use super::attack::first_attack;
use super::canonical::{self, Forbidden};
use super::{Attack, Diagonal, MAX_SIZE, Solution, Square, Symmetry};

/// A board size, with any queens already placed, blocked squares and excluded diagonals.
///
/// A puzzle may contradict itself, as when its placed queens attack each other. It then has no
/// solution, and [`attack`](Self::attack) and [`misplaced`](Self::misplaced) say why.
///
/// Two puzzles are equal if they have the same size, the same placed queens and the same forbidden
/// squares, whether those were blocked one by one or excluded as diagonals.
///
/// ```
/// use queens::{Puzzle, Square};
///
/// // Nauck's puzzle of 1850: finish a board with queens on b4 and d5.
/// let puzzle = Puzzle::new(8)?.place([Square::new(4, 1), Square::new(3, 3)])?;
/// assert_eq!(puzzle.attack(), None);
/// # Ok::<(), queens::PuzzleError>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Puzzle {
    size: u32,
    placed: Vec<Square>,
    blocked: Vec<Square>,
    excluded: Vec<Diagonal>,
}

/// Why a [`Puzzle`] or a [`Board`](crate::Board) cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The size is above [`MAX_SIZE`].
    #[error("N = {0} is too large: a board has at most {MAX_SIZE} rows")]
    TooLarge(u32),
    /// The board has no such square.
    #[error("the square at {square} (counting from 0) is off the {size}×{size} board")]
    SquareOffBoard {
        /// The square given.
        square: Square,
        /// The side of the board.
        size: u32,
    },
    /// The board has no such diagonal.
    #[error("{diagonal} (counting from 0) is off the {size}×{size} board")]
    DiagonalOffBoard {
        /// The diagonal given.
        diagonal: Diagonal,
        /// The side of the board.
        size: u32,
    },
}

impl Puzzle {
    /// The empty board of this size.
    ///
    /// # Errors
    /// If the size is above [`MAX_SIZE`].
    pub fn new(size: u32) -> Result<Self, PuzzleError> {
        check_size(size)?;
        Ok(Self { size, placed: Vec::new(), blocked: Vec::new(), excluded: Vec::new() })
    }

    /// Adds queens that every solution must keep.
    ///
    /// # Errors
    /// If a square is off the board.
    pub fn place(mut self, queens: impl IntoIterator<Item = Square>) -> Result<Self, PuzzleError> {
        self.placed.extend(queens);
        self.placed = squares_on_board(self.size, self.placed)?;
        Ok(self)
    }

    /// Adds squares that take no queen. Attacks still pass over them.
    ///
    /// # Errors
    /// If a square is off the board.
    pub fn block(mut self, squares: impl IntoIterator<Item = Square>) -> Result<Self, PuzzleError> {
        self.blocked.extend(squares);
        self.blocked = squares_on_board(self.size, self.blocked)?;
        Ok(self)
    }

    /// Adds diagonals that take no queen.
    ///
    /// # Errors
    /// If a diagonal is off the board.
    pub fn exclude(
        mut self,
        diagonals: impl IntoIterator<Item = Diagonal>,
    ) -> Result<Self, PuzzleError> {
        self.excluded.extend(diagonals);
        if let Some(&diagonal) = self.excluded.iter().find(|diagonal| !diagonal.is_on(self.size)) {
            return Err(PuzzleError::DiagonalOffBoard { diagonal, size: self.size });
        }
        self.excluded.sort_unstable();
        self.excluded.dedup();
        Ok(self)
    }

    /// The side of the board, which is also the number of queens in a solution.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The queens already placed, in order.
    pub fn placed(&self) -> &[Square] {
        &self.placed
    }

    /// The blocked squares, in order.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// The excluded diagonals, in order.
    pub fn excluded(&self) -> &[Diagonal] {
        &self.excluded
    }

    /// Whether nothing is placed, blocked or excluded.
    pub fn is_empty_board(&self) -> bool {
        self.placed.is_empty() && self.blocked.is_empty() && self.excluded.is_empty()
    }

    /// Whether the square is blocked, on an excluded diagonal, or off the board.
    pub fn forbids(&self, square: Square) -> bool {
        let excludes = |diagonal: Diagonal| self.excluded.binary_search(&diagonal).is_ok();
        !square.is_on(self.size)
            || self.blocked.binary_search(&square).is_ok()
            || excludes(Diagonal::Rising(square.rising()))
            || excludes(Diagonal::Falling(square.falling(self.size)))
    }

    /// The first attack among the placed queens.
    pub fn attack(&self) -> Option<Attack> {
        first_attack(self.size, self.placed.iter().copied())
    }

    /// The first placed queen that stands on a forbidden square.
    pub fn misplaced(&self) -> Option<Square> {
        self.placed.iter().copied().find(|&queen| self.forbids(queen))
    }

    /// Whether two placed queens attack each other, or one stands on a forbidden square.
    pub(crate) fn breaks_a_rule(&self) -> bool {
        self.attack().is_some() || self.misplaced().is_some()
    }

    /// Whether the solution has this size, keeps the placed queens and avoids forbidden squares.
    pub fn accepts(&self, solution: &Solution) -> bool {
        let forbids_nothing = self.blocked.is_empty() && self.excluded.is_empty();
        solution.size() == self.size
            && self.placed.iter().all(|q| solution.columns()[q.row as usize] == q.column)
            && (forbids_nothing || !solution.queens().any(|queen| self.forbids(queen)))
    }

    /// This puzzle in the spelling that all equal puzzles share: a diagonal of two or more squares
    /// is excluded if all of them are forbidden, and only the other forbidden squares are blocked.
    ///
    /// ```
    /// use queens::{Diagonal, Puzzle, Square};
    ///
    /// let puzzle = Puzzle::new(8)?.block([Square::new(0, 1), Square::new(1, 0)])?;
    /// assert_eq!(puzzle.canonical().excluded(), [Diagonal::Rising(1)]);
    /// # Ok::<(), queens::PuzzleError>(())
    /// ```
    #[must_use]
    pub fn canonical(self) -> Self {
        let Forbidden { blocked, excluded } = self.forbidden();
        Self { blocked, excluded, ..self }
    }

    /// The symmetries that map the placed queens and the forbidden squares each onto themselves.
    /// The identity comes first.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let Forbidden { blocked, excluded } = self.forbidden();
        let keeps = |symmetry: &Symmetry| {
            let move_square = |square| symmetry.apply(square, self.size);
            let move_diagonal = |diagonal| symmetry.apply_to_diagonal(diagonal, self.size);
            maps_onto_itself(&self.placed, move_square)
                && maps_onto_itself(&blocked, move_square)
                && maps_onto_itself(&excluded, move_diagonal)
        };
        Symmetry::ALL.into_iter().filter(keeps).collect()
    }

    /// The blocked squares and excluded diagonals of the [canonical](Self::canonical) spelling.
    fn forbidden(&self) -> Forbidden {
        canonical::spell(self.size, &self.blocked, &self.excluded)
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        if self.size != other.size || self.placed != other.placed {
            return false;
        }
        // Comparing the lists as they stand is quick, and nearly always decides.
        let is_spelled_alike = self.blocked == other.blocked && self.excluded == other.excluded;
        is_spelled_alike || self.forbidden() == other.forbidden()
    }
}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, &self.placed, self.forbidden()).hash(state);
    }
}

/// Whether the image of each item of a sorted list is in the list too.
fn maps_onto_itself<T: Copy + Ord>(sorted: &[T], image: impl Fn(T) -> T) -> bool {
    sorted.iter().all(|&item| sorted.binary_search(&image(item)).is_ok())
}

pub(super) fn check_size(size: u32) -> Result<(), PuzzleError> {
    if size > MAX_SIZE { Err(PuzzleError::TooLarge(size)) } else { Ok(()) }
}

/// The squares in order and without repeats, if the board has them all.
pub(super) fn squares_on_board(
    size: u32,
    mut squares: Vec<Square>,
) -> Result<Vec<Square>, PuzzleError> {
    if let Some(&square) = squares.iter().find(|square| !square.is_on(size)) {
        return Err(PuzzleError::SquareOffBoard { square, size });
    }
    // Most lists come in order, and one pass shows that.
    if !squares.is_sorted_by(|earlier, later| earlier < later) {
        squares.sort_unstable();
        squares.dedup();
    }
    Ok(squares)
}
