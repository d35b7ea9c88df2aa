//! List, count, solve and check N-Queens puzzles.

mod ground;
mod search;

pub mod audit;
pub mod check;
pub mod checkpoint;
pub mod count;
pub mod list;
pub mod notation;
pub mod picture;
pub mod solve;
pub mod trace;

pub use ground::{
    Attack, Board, Cancel, Diagonal, Line, MAX_SIZE, Puzzle, PuzzleError, Solution, Square,
    Symmetry, Verdict,
};
