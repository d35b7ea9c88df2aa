//! The route for open boards, where solutions are plentiful and the cost of each is what matters.

use std::num::NonZeroUsize;

use fearless_simd::Level;

use super::batch::{Batch, Batches};
use super::rows::Rows;
use super::sweep::{MAX_TOPS, SWEPT_ROWS, Sweep};
use super::tops::{Piece, Pieces};
use crate::search::in_turn;
use crate::{Square, Symmetry};

/// No reader keeps up with more, and each thread costs memory.
const MAX_THREADS: usize = 8;
/// About a millisecond's work, so that handing it over costs little.
const PIECES_PER_TASK: usize = 16;

/// How many rows are filled one top at a time. A list can start at any queens in these.
pub(super) fn top_rows(rows: &Rows) -> usize {
    rows.size.saturating_sub(SWEPT_ROWS).max(1)
}

pub(super) fn batches(
    rows: Rows,
    start: &[Square],
    symmetries: &[Symmetry],
    threads: NonZeroUsize,
    level: Level,
) -> Batches {
    let depth = top_rows(&rows);
    // The larger the board, the more diagonals cross its bottom rows and the less a top leads to.
    // This keeps the vectors full, and a piece's queues within a few megabytes.
    let tops_per_piece = MAX_TOPS.min(1 << (rows.size.saturating_sub(14) * 3 / 4));
    let tasks = || {
        let mut pieces =
            Pieces::new(rows, symmetries.to_vec(), depth, tops_per_piece).starting_at(start);
        std::iter::from_fn(move || {
            let task: Vec<Piece> = pieces.by_ref().take(PIECES_PER_TASK).collect();
            if task.is_empty() { None } else { Some(task) }
        })
    };
    let worker = || {
        let mut sweep = Sweep::new(level);
        let symmetries = symmetries.to_vec();
        move |task: Vec<Piece>| {
            let mut batch = Batch::new(rows.size);
            for piece in task.iter() {
                sweep.complete(piece, &mut batch);
            }
            batch.keep_first_of_each_class(&symmetries);
            batch
        }
    };
    // Below two top rows, there is only one task.
    let threads = if depth > 1 { threads.get().min(MAX_THREADS) } else { 1 };
    in_turn(threads, tasks, worker)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;

    fn first_solutions(size: u32, level: Level) -> Vec<Vec<u32>> {
        let rows = Rows::of(&Puzzle::new(size).unwrap()).unwrap();
        let batches = batches(rows, &[], &[Symmetry::Identity], NonZeroUsize::MIN, level);
        let each = |batch: Batch| (0..batch.len()).map(move |index| batch.get(index).to_vec());
        batches.flat_map(each).take(1000).collect()
    }

    #[test]
    fn every_vector_width_finds_the_same() {
        let best = Level::new();
        let levels = [
            Some(best),
            #[cfg(target_arch = "x86_64")]
            best.as_avx2().map(Level::Avx2),
            #[cfg(target_arch = "x86_64")]
            best.as_sse4_2().map(Level::Sse4_2),
        ];
        for (size, found) in [(4, 2), (10, 724), (13, 1000), (21, 1000)] {
            let expected = first_solutions(size, Level::baseline());
            assert_eq!(expected.len(), found);
            for level in levels.into_iter().flatten() {
                assert!(first_solutions(size, level) == expected, "N = {size}, {level:?}");
            }
        }
    }
}
