//! A unit's value by plain backtracking, straight from `docs/checkpoint-format.md`.
//!
//! This takes a unit's rows, colour and weight as given (`weights.rs` checks those), and uses
//! nothing else of the counting engine:
//! no lists, no vectors, no bounds, and no table that a neighbouring unit has made.
//!
//! Sets of columns are kept in two halves, in which bit j stands for column 2j or for 2j + 1.

/// The solutions whose queens of one colour take exactly these rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    pub(super) rows: u32,
    /// The parity of row + column on that colour.
    pub(super) colour: u32,
    pub(super) weight: u32,
}

#[derive(Debug)]
pub(super) struct Board<'a> {
    /// For each row, its open columns.
    open: &'a [u32],
    /// The key of every even half and of every odd half, if solutions are weighed by key.
    keys: Option<[Vec<u32>; 2]>,
}

/// The squares of one colour in a row. Square j is on diagonals j + `rising` and j + `falling`.
#[derive(Clone, Copy, Debug)]
struct Row {
    open: u32,
    rising: u32,
    falling: u32,
}

/// The columns of one half, and the diagonals of one colour, that queens have taken.
#[derive(Clone, Copy, Debug, Default)]
struct Taken {
    columns: u32,
    rising: u32,
    falling: u32,
}

impl<'a> Board<'a> {
    pub(super) fn new(open: &'a [u32], is_keyed: bool) -> Self {
        let size = open.len() as u32;
        let keys = |parity| (0..1 << width(size, parity)).map(move |half| key(size, parity, half));
        if !is_keyed {
            return Self { open, keys: None };
        }
        Self { open, keys: Some([keys(0).collect(), keys(1).collect()]) }
    }

    /// The sets of even columns that the question's colour might take. Each is a part of the work.
    pub(super) fn parts(&self, question: Question) -> Vec<u32> {
        let queens = half_of(question.rows, question.colour).count_ones();
        let row_key = self.key_of_rows(question);
        (0..1u32 << width(self.size(), 0))
            .filter(|&even| even.count_ones() == queens && self.key(0, even) <= row_key)
            .collect()
    }

    /// The part of the unit's value in which its colour takes these even columns.
    pub(super) fn value(&self, question: Question, even: u32) -> u128 {
        let own = self.ways(question.rows, question.colour, even);
        if own.iter().all(|&ways| ways == 0) {
            return 0;
        }
        let other = self.ways(!question.rows, 1 - question.colour, !even);
        let row_key = self.key_of_rows(question);
        let mut sum = 0;
        // The complements of 0, 1, 2, … are the same sets in reverse.
        for (odd, (&own, &other)) in (0..).zip(own.iter().zip(other.iter().rev())) {
            let column_key = self.key(0, even).max(self.key(1, odd));
            let times = u128::from(column_key < row_key) + u128::from(column_key <= row_key);
            sum += times * u128::from(own) * u128::from(other);
        }
        sum * u128::from(question.weight)
    }

    /// For each set of odd columns, the ways to put queens of one colour on these rows, with those
    /// columns and these even ones.
    fn ways(&self, rows: u32, colour: u32, even: u32) -> Vec<u64> {
        let [first, second] = [0, 1].map(|parity| -> Vec<Row> {
            let chosen = |row: &u32| rows >> row & 1 == 1 && (row + parity) % 2 == colour;
            let squares = |row: u32| Row {
                open: half_of(self.open[row as usize], parity),
                rising: (parity + row) / 2,
                falling: (parity + 32 - row) / 2,
            };
            (0..self.size()).filter(chosen).map(squares).collect()
        });
        let mut ways = vec![0; 1 << width(self.size(), 1)];
        let mut narrowed = second.clone();
        place(&first, Taken { columns: !even, ..Taken::default() }, &mut |taken| {
            let taken = Taken { columns: 0, ..taken };
            for (narrow, row) in narrowed.iter_mut().zip(&second) {
                *narrow = Row { open: row.free(taken), ..*row };
                if narrow.open == 0 {
                    return;
                }
            }
            narrowed.sort_unstable_by_key(|row| row.open.count_ones());
            place(&narrowed, Taken::default(), &mut |taken| ways[taken.columns as usize] += 1);
        });
        ways
    }

    fn size(&self) -> u32 {
        self.open.len() as u32
    }

    fn key(&self, parity: usize, half: u32) -> u32 {
        self.keys.as_ref().map_or(0, |keys| keys[parity][half as usize])
    }

    fn key_of_rows(&self, Question { rows, .. }: Question) -> u32 {
        self.key(0, half_of(rows, 0)).max(self.key(1, half_of(rows, 1)))
    }
}

impl Row {
    fn free(self, taken: Taken) -> u32 {
        self.open & !(taken.columns | taken.rising >> self.rising | taken.falling >> self.falling)
    }

    /// Each way to add a queen on this row.
    fn choices(self, taken: Taken) -> impl Iterator<Item = Taken> {
        let mut free = self.free(taken);
        std::iter::from_fn(move || {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            (queen != 0).then_some(Taken {
                columns: taken.columns | queen,
                rising: taken.rising | queen << self.rising,
                falling: taken.falling | queen << self.falling,
            })
        })
    }
}

/// Calls `found` for each way to put a queen on every one of these rows.
fn place(rows: &[Row], taken: Taken, found: &mut impl FnMut(Taken)) {
    match rows {
        [] => found(taken),
        // Most of the tree is in its last levels, where a call would cost more than the work.
        [a, b, c] => a.choices(taken).for_each(|taken| {
            b.choices(taken).for_each(|taken| c.choices(taken).for_each(&mut *found));
        }),
        [row, rest @ ..] => row.choices(taken).for_each(|taken| place(rest, taken, found)),
    }
}

/// How many lines of a board have this parity.
fn width(size: u32, parity: u32) -> u32 {
    (size + 1 - parity) / 2
}

fn half_of(lines: u32, parity: u32) -> u32 {
    (0..16).map(|j| (lines >> (2 * j + parity) & 1) << j).sum()
}

/// The least number that rotating, reversing or (where balanced) complementing makes of a half.
fn key(size: u32, parity: u32, half: u32) -> u32 {
    if size % 2 == 1 && parity == 1 {
        return 0;
    }
    let width = width(size, parity);
    let is_balanced = size.is_multiple_of(2) && 2 * half.count_ones() == width;
    let read = |from: u32, step: u32| -> u32 {
        (0..width).map(|j| (half >> ((from + j * step) % width) & 1) << j).sum()
    };
    let readings = (0..width).flat_map(|from| [read(from, 1), read(from, width - 1)]);
    let least = |set: u32| if is_balanced { set.min((1 << width) - 1 - set) } else { set };
    readings.map(least).min().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::{Board, Question, half_of};
    use crate::solve::closed_form;

    /// Whole counts check the method on small boards. This checks its shifts on the largest.
    #[test]
    fn a_lone_solution_of_a_large_board_is_found_and_a_spoilt_one_is_not() {
        for (size, colour) in [(31, 0), (31, 1), (32, 0), (32, 1)] {
            let value = |columns: &[u32]| {
                let open: Vec<u32> = columns.iter().map(|column| 1 << column).collect();
                let own = (0..size).filter(|row| (row + columns[*row as usize]) % 2 == colour);
                let rows = own.clone().map(|row| 1 << row).sum();
                let even = half_of(own.map(|row| open[row as usize]).sum(), 0);
                Board::new(&open, false).value(Question { rows, colour, weight: 3 }, even)
            };
            let mut columns: Vec<u32> = closed_form(size).unwrap().collect();
            assert_eq!(value(&columns), 3);
            for row in 1..size as usize {
                columns.swap(0, row);
                let apart = |a: usize, b: usize| columns[a].abs_diff(columns[b]) as usize != b - a;
                let is_solution = (0..size as usize).all(|b| (0..b).all(|a| apart(a, b)));
                assert_eq!(value(&columns), 3 * u128::from(is_solution));
                columns.swap(0, row);
            }
        }
    }
}
