//! What a streamed list is like, whatever its rows: how long, and how often it takes each diagonal.

use crate::count::method::Extent;
use crate::count::method::quarter::diagonal_bits;

/// What is the same for all the streams that one sliced list will meet.
#[derive(Clone, Debug)]
pub(crate) struct Streams {
    /// Of the whole board.
    pub(crate) size: u32,
    /// The queens and the columns of the streamed quarter.
    pub(crate) queens: u32,
    pub(crate) width: u32,
    /// The column sets that take part.
    pub(crate) sets: Extent,
}

impl Streams {
    /// About how many placements take one set of columns.
    pub(super) fn placements_per_set(&self) -> f32 {
        // Two queens of a quarter share a diagonal with a chance of about 4 / (3 × width).
        let peace = (1.0 - 4.0 / (3.0 * self.width as f32)).max(0.5);
        (0..self.queens).map(|nth| (nth + 1) as f32 * peace.powi(nth as i32)).product()
    }
}

/// A filter on a busy diagonal drops many placements.
#[derive(Clone, Debug)]
pub(super) struct Busy {
    /// How many squares each diagonal has, with the stream shifted by a row and without.
    squares: [u32; 64],
    /// The chance that one of those has a queen.
    queens_per_square: f32,
}

impl Busy {
    pub(super) fn new(streams: &Streams) -> Self {
        let &Streams { size, queens, width, .. } = streams;
        let height = size / 2;
        let mut squares = [0; 64];
        for row in 0..height {
            for column in 0..width {
                for bit in diagonal_bits(row, column) {
                    squares[bit as usize] += 1;
                    squares[bit as usize + 1] += 1;
                }
            }
        }
        Self { squares, queens_per_square: queens as f32 / (2 * height * width).max(1) as f32 }
    }

    /// The share of placements that take the diagonal.
    pub(super) fn share(&self, diagonal: usize) -> f32 {
        1.0 - (-self.queens_per_square * self.squares[diagonal] as f32).exp()
    }

    /// The same for every diagonal.
    pub(super) fn shares(&self) -> [f32; 64] {
        std::array::from_fn(|diagonal| self.share(diagonal))
    }

    /// Whether the diagonal is at least half as long as the longest.
    pub(super) fn is_long(&self, diagonal: usize) -> bool {
        2 * self.squares[diagonal] >= self.squares.into_iter().fold(1, u32::max)
    }
}
