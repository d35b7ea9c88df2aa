//! The first stage of repair: random queens that do not attack each other, on nearly every row.
//!
//! On a huge board the cost is all in cache misses, and the order of work is chosen to avoid them.
//! Rows are filled in a band that moves down the board. Columns are drawn by a cursor that hops to
//! the right, round and round, so that the diagonals are read nearly in order. Each column is tried
//! on a strip of 64 rows at once, so that most fit at their first try.

use crate::ground::Random;
use crate::search::{FreeLines, Halt, Limits, is_blocked};
use crate::{Puzzle, Square};

const MAX_STRIPS: usize = 256;
/// How many columns may fail on a strip before its empty rows are left to the second stage.
const PATIENCE: u32 = 1_024;
/// The longest hop of the cursor.
const HOP: u64 = 256;
/// So many columns are few enough to draw at random, on a board of any size.
const FEW_COLUMNS: u32 = 1 << 16;

struct Strip {
    /// Its first row, and the column to try next.
    top: Square,
    patience: u32,
}

/// Writes the columns of the rows that it fills, and takes their lines.
pub(super) fn sweep(
    puzzle: &Puzzle,
    free: &mut FreeLines,
    columns: &mut [u32],
    random: &mut Random,
    limits: &Limits,
) -> Result<(), Halt> {
    let size = puzzle.size();
    let mut missing = size - puzzle.placed().len() as u32;
    let patience = missing.min(PATIENCE);
    let mut strips = (0..size).step_by(64).map(|row| Strip { top: Square::new(row, 0), patience });
    let height = (1 + size as usize / 64 / 32).min(MAX_STRIPS);
    let mut band = Vec::new();
    let mut cursor = 0;
    let mut few = Vec::new();
    while missing > 0 {
        limits.check()?;
        band.retain(|strip: &Strip| strip.patience > 0 && free.rows.window(strip.top.row) != 0);
        band.extend(strips.by_ref().take(height - band.len()));
        if band.is_empty() {
            break;
        }
        // Once the free columns are scarce, the cursor would seldom land near one.
        if few.is_empty() && missing <= FEW_COLUMNS.max(size / 64) {
            few.extend(free.columns.iter());
        }
        for index in 0..band.len() {
            band.swap(index, random.below(index as u64 + 1) as usize);
        }
        for strip in &mut band {
            strip.top.column = if few.is_empty() {
                hop(&mut cursor, size, free, random)
            } else {
                draw(&mut few, free, random)
            };
        }
        // Reading ahead, with no branch to wait for, lets the misses that remain overlap.
        std::hint::black_box(
            band.iter().fold(false, |any, strip| any | free.has_diagonals(strip.top)),
        );

        for Strip { top, patience } in &mut band {
            let mut open = free.rows.window(top.row) & free.diagonals_below(*top);
            let first = |open: u64| Square::new(top.row + open.trailing_zeros(), top.column);
            while open != 0 && is_blocked(puzzle, first(open)) {
                open &= open - 1;
            }
            if open != 0 && free.columns.contains(top.column) {
                let queen = first(open);
                free.toggle(queen);
                columns[queen.row as usize] = queen.column;
                missing -= 1;
            } else {
                *patience -= 1;
            }
        }
    }
    Ok(())
}

/// Hops until a free column lies just ahead, and returns that.
#[inline]
fn hop(cursor: &mut u32, size: u32, free: &FreeLines, random: &mut Random) -> u32 {
    loop {
        *cursor += 1 + random.below(HOP) as u32;
        if *cursor >= size {
            *cursor -= size;
        }
        let ahead = free.columns.window(*cursor);
        if ahead != 0 {
            *cursor += ahead.trailing_zeros();
            return *cursor;
        }
    }
}

/// One of these columns that is still free. Forgets those that it finds taken.
fn draw(few: &mut Vec<u32>, free: &FreeLines, random: &mut Random) -> u32 {
    loop {
        let index = random.below(few.len() as u64) as usize;
        if free.columns.contains(few[index]) {
            return few[index];
        }
        few.swap_remove(index);
    }
}
