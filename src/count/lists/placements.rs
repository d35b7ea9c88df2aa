//! Every peaceful placement on some rows of a quarter board, grouped by its set of columns.

use std::ops::ControlFlow;

use crate::Cancel;
use crate::ground::{Random, members};

/// The diagonals of a quarter board: bit i + j for the rising one through (i, j), and bit
/// 47 + i − j for the falling one.
pub(crate) type Diagonals = u64;

pub(crate) const fn diagonals(row: u32, column: u32) -> Diagonals {
    1 << (row + column) | 1 << (47 + row - column)
}

/// The columns of a row, as bits, whose squares lie on none of these diagonals.
#[inline(always)]
pub(crate) fn columns_avoiding(taken: Diagonals, row: u32) -> u32 {
    !(taken >> row | taken.reverse_bits() >> (16 - row)) as u32 & 0xffff
}

/// A placement's columns: four bits for each of its rows, from the top.
pub(crate) type Columns = u64;

/// The rows to fill, and the column sets that are wanted.
#[derive(Debug)]
pub(crate) struct Placements {
    /// Each row with its open columns.
    rows: Vec<(u32, u32)>,
    /// For each mask of columns, its group, or `UNWANTED`.
    group_of: Vec<u16>,
    groups: usize,
    cancel: Cancel,
}

const UNWANTED: u16 = u16::MAX;

impl Placements {
    pub(crate) fn new(
        rows: Vec<(u32, u32)>,
        width: u32,
        sets: impl Iterator<Item = u32>,
        cancel: Cancel,
    ) -> Self {
        let mut group_of = vec![UNWANTED; 1 << width];
        let mut groups = 0;
        for set in sets {
            group_of[set as usize] = groups;
            groups += 1;
        }
        Self { rows, group_of, groups: groups.into(), cancel }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// The size of each group.
    pub(crate) fn sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.groups];
        self.for_each(|group, _, _| sizes[group] += 1);
        sizes
    }

    /// Calls `visit` with each placement's group, columns and diagonals. It stops early if cancelled.
    pub(crate) fn for_each(&self, mut visit: impl FnMut(usize, Columns, Diagonals)) {
        let Some((&last, above)) = self.rows.split_last() else {
            return (0..self.groups).for_each(|group| visit(group, 0, 0));
        };
        let mut spare = vec![Vec::new(); above.len()];
        let _ =
            descend(&[Partial::default()], above, 0, &mut spare, &mut |partials: &[Partial]| {
                if self.cancel.is_cancelled() {
                    return ControlFlow::Break(());
                }
                for partial in partials {
                    let mut open = partial.open(last);
                    while open != 0 {
                        let whole = partial.with(above.len(), last.0, open.trailing_zeros());
                        let group = self.group_of[whole.taken as usize];
                        if group != UNWANTED {
                            visit(group.into(), whole.columns, whole.diagonals);
                        }
                        open &= open - 1;
                    }
                }
                ControlFlow::Continue(())
            });
    }
}

/// About how many placements these rows have, by Knuth's method of random descents.
pub(crate) fn forecast(rows: &[(u32, u32)], descents: u32, random: &mut Random) -> f64 {
    let mut descent = || {
        let (mut partial, mut ways) = (Partial::default(), 1.0);
        for (depth, &row) in rows.iter().enumerate() {
            let open = partial.open(row);
            let choice = random.below(open.count_ones().into()) as usize;
            let Some(column) = members(open).nth(choice) else { return 0.0 };
            ways *= f64::from(open.count_ones());
            partial = partial.with(depth, row.0, column as u32);
        }
        ways
    };
    (0..descents).map(|_| descent()).sum::<f64>() / f64::from(descents)
}

#[derive(Clone, Copy, Default)]
struct Partial {
    columns: Columns,
    diagonals: Diagonals,
    taken: u32,
    /// The falling diagonals again, numbered the other way so that a shift lines them up.
    falling: u32,
}

impl Partial {
    fn open(&self, (row, open): (u32, u32)) -> u32 {
        open & !(self.taken | (self.diagonals as u32) >> row | self.falling >> (15 - row))
    }

    fn with(&self, depth: usize, row: u32, column: u32) -> Self {
        Self {
            columns: self.columns | u64::from(column) << (4 * depth),
            diagonals: self.diagonals | diagonals(row, column),
            taken: self.taken | 1 << column,
            falling: self.falling | 1 << (15 - row + column),
        }
    }
}

/// Fills `rows` a level at a time, in batches that stay in the cache.
fn descend(
    level: &[Partial],
    rows: &[(u32, u32)],
    depth: usize,
    spare: &mut [Vec<Partial>],
    finish: &mut dyn FnMut(&[Partial]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (Some((&row, below)), Some((next, spare))) = (rows.split_first(), spare.split_first_mut())
    else {
        return finish(level);
    };
    for batch in level.chunks(64) {
        next.clear();
        for partial in batch {
            let mut open = partial.open(row);
            while open != 0 {
                next.push(partial.with(depth, row.0, open.trailing_zeros()));
                open &= open - 1;
            }
        }
        descend(next, below, depth + 1, spare, finish)?;
    }
    ControlFlow::Continue(())
}
