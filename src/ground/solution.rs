//! A finished board with no attack.

use super::attack::first_attack;
use super::{MAX_SIZE, Square, Symmetry};

/// N queens of which no two attack each other. Solutions sort in lexicographic order.
///
/// ```
/// use queens::Solution;
///
/// // . Q . .
/// // . . . Q
/// // Q . . .
/// // . . Q .
/// assert!(Solution::from_columns(vec![1, 3, 0, 2]).is_some());
/// assert!(Solution::from_columns(vec![0, 1, 2, 3]).is_none());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    columns: Vec<u32>,
}

impl Solution {
    /// The solution with these columns, one for each row from the top, if it is one.
    /// To learn why it is not, ask [`Board::verdict`](crate::Board::verdict).
    pub fn from_columns(columns: Vec<u32>) -> Option<Self> {
        let size = u32::try_from(columns.len()).ok()?;
        if size > MAX_SIZE || columns.iter().any(|&column| column >= size) {
            return None;
        }
        let board = Self { columns };
        if first_attack(size, board.queens()).is_some() {
            return None;
        }
        Some(board)
    }

    /// For columns that are a solution by construction.
    pub(crate) fn trusted(columns: Vec<u32>) -> Self {
        Self { columns }
    }

    /// The side of the board.
    pub fn size(&self) -> u32 {
        self.columns.len() as u32
    }

    /// For each row from the top, its queen's column, from 0.
    pub fn columns(&self) -> &[u32] {
        &self.columns
    }

    /// The same, without a copy.
    pub fn into_columns(self) -> Vec<u32> {
        self.columns
    }

    /// The queens, row by row from the top.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + Clone + '_ {
        (0..self.size()).zip(&self.columns).map(|(row, &column)| Square::new(row, column))
    }

    /// This solution turned or mirrored.
    pub fn image(&self, symmetry: Symmetry) -> Self {
        let mut columns = vec![0; self.columns.len()];
        for queen in self.queens() {
            let moved = symmetry.apply(queen, self.size());
            columns[moved.row as usize] = moved.column;
        }
        Self { columns }
    }
}
