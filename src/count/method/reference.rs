//! The method in one page, with no care for speed. The kernels are tested against it.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::class::key;
use super::job::Job;
use super::quarter::Quarter;
use super::sets::full;
use super::unit::{Colour, Unit};
use crate::ground::members;

/// Queens of one quarter, no two attacking. Each field is a set of lines of the whole board.
#[derive(Clone, Copy, Default)]
struct Placement {
    columns: u32,
    rising: u64,
    falling: u64,
}

impl Placement {
    /// The queens of both, unless two of them attack.
    fn join(self, other: Self) -> Option<Self> {
        let is_peaceful = self.columns & other.columns == 0
            && self.rising & other.rising == 0
            && self.falling & other.falling == 0;
        if !is_peaceful {
            return None;
        }
        Some(Self {
            columns: self.columns | other.columns,
            rising: self.rising | other.rising,
            falling: self.falling | other.falling,
        })
    }
}

/// A quarter's list: every way to put a queen on each of its rows.
fn list(job: &Job, quarter: Quarter) -> Vec<Placement> {
    let size = job.plan.size();
    let mut list = vec![Placement::default()];
    for row in members(quarter.rows).map(|row| 2 * row as u32 + quarter.row_parity) {
        let is_open = |column: &u32| job.squares.rows()[row as usize] >> column & 1 == 1;
        let queens = (quarter.column_parity..size).step_by(2).filter(is_open).map(|column| {
            let rising = 1 << (row + column);
            let falling = 1 << (size - 1 + row - column);
            Placement { columns: 1 << column, rising, falling }
        });
        list = queens.flat_map(|queen| list.iter().filter_map(move |p| p.join(queen))).collect();
    }
    list
}

/// A colour's table, which is the product of its two lists: for each set of columns, how many
/// pairs of placements take it and share no diagonal.
pub(crate) fn table(job: &Job, colour: &Colour) -> HashMap<u32, u128> {
    let sliced = list(job, colour.sliced);
    let mut table = HashMap::new();
    for streamed in list(job, colour.streamed) {
        for pair in sliced.iter().filter_map(|sliced| sliced.join(streamed)) {
            *table.entry(pair.columns).or_default() += 1;
        }
    }
    table
}

/// A unit's value, which is the dot product of its two tables. Where the plan uses transposition,
/// a set of columns counts twice, once or not at all, as its key is below, at or above the rows'.
pub(crate) fn value(job: &Job, unit: &Unit) -> u128 {
    let [own, other] = unit.colours().map(|colour| table(job, &colour));
    let mut sum = 0;
    for (columns, ways) in own {
        let half = |parity: u32| (0..16).map(|j| (columns >> (2 * j + parity) & 1) << j).sum();
        let key = key(unit.size, 0, half(0)).max(key(unit.size, 1, half(1)));
        let times: u128 = match key.cmp(&unit.key) {
            _ if !job.plan.is_symmetric() => 1,
            Ordering::Less => 2,
            Ordering::Equal => 1,
            Ordering::Greater => 0,
        };
        sum += times * ways * other.get(&(columns ^ full(unit.size))).unwrap_or(&0);
    }
    sum * u128::from(unit.weight)
}
