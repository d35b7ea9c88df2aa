//! Checking that a plan's units, with their weights and keys, stand for every solution once.
//!
//! The units are run over a stand-in for the real tables, whose total has a closed form. In it, the
//! solutions with light queens on the rows R and the columns C number f(R) · f(C). Here f is a
//! product of random numbers for the two halves, summed over the images of the set. So the stand-in
//! has the board's symmetries and no others, and any unit that is missing, repeated or wrongly
//! weighed changes its total, but for a chance of about 2⁻⁶⁰.

use std::num::Wrapping;

use crate::count::method::{Plan, Unit};
use crate::ground::Random;
use crate::search::{Halt, Limits};

/// How many units pass between two looks at the clock and the cancel flag.
const UNITS_PER_CHECK: usize = 65_536;

type Number = Wrapping<u64>;

/// What one half brings to each of up to four images.
type Factors = [Number; 4];

/// Whether these units, which should be all of the plan's, give the stand-in's total.
pub(super) fn add_up(
    plan: &Plan,
    units: impl Iterator<Item = Unit>,
    limits: &Limits,
) -> Result<bool, Halt> {
    let stand_in = StandIn::new(plan.size(), plan.is_symmetric());
    let mut total = Wrapping(0);
    let mut last = None;
    let mut columns = Wrapping(0);
    for (nth, unit) in units.enumerate() {
        if nth % UNITS_PER_CHECK == 0 {
            limits.check()?;
        }
        let class_and_key = Some((unit.class, unit.key));
        if last != class_and_key {
            last = class_and_key;
            // Lower keys are in both sums, and so count twice.
            columns = stand_in.below(plan, unit.class, unit.key)
                + stand_in.below(plan, unit.class, unit.key + 1);
        }
        if !unit.is_light() && !stand_in.swaps_colours {
            return Ok(false);
        }
        let even = if unit.sliced_is_even { unit.sliced } else { unit.streamed };
        let odd = if unit.sliced_is_even { unit.streamed } else { unit.sliced };
        let rows = join(stand_in.factors[0][even as usize], stand_in.factors[1][odd as usize]);
        total += Wrapping(u64::from(unit.weight)) * rows * columns;
    }
    Ok(total == stand_in.total(plan.size()))
}

struct StandIn {
    /// For every even half, and every odd half.
    factors: [Vec<Factors>; 2],
    swaps_colours: bool,
}

impl StandIn {
    fn new(size: u32, is_symmetric: bool) -> Self {
        let mut random = Random::new(size.into());
        let widths = [size.div_ceil(2), size / 2];
        let drawn: [Vec<Number>; 2] =
            widths.map(|width| (0..1 << width).map(|_| Wrapping(random.next())).collect());
        let swaps_colours = is_symmetric && size.is_multiple_of(2);
        let factors = |parity: usize, half: u32| {
            let width = widths[parity];
            let none = Wrapping(0);
            let of = |parity: usize, half: u32| drawn[parity][(half % (1 << width)) as usize];
            let own = of(parity, half);
            let reversed = half.reverse_bits().unbounded_shr(32 - width);
            if swaps_colours {
                // Reversing makes even lines odd, and the other colour has the complement.
                [own, of(1 - parity, reversed), of(parity, !half), of(1 - parity, !reversed)]
            } else if is_symmetric {
                [own, of(parity, reversed), none, none]
            } else {
                [own, none, none, none]
            }
        };
        let all =
            |parity: usize| (0..1u32 << widths[parity]).map(|half| factors(parity, half)).collect();
        Self { factors: [0, 1].map(all), swaps_colours }
    }

    /// Σ f over the class's sets of columns whose key, as the plan has it, is below this.
    fn below(&self, plan: &Plan, class: usize, key: u32) -> Number {
        let [even, odd] = [0, 1].map(|parity| {
            let halves = &plan.classes()[class].halves[parity];
            let sets = halves.sets.iter().zip(&halves.keys).filter(|&(_, &other)| other < key);
            self.sum(parity, sets.map(|(&half, _)| half))
        });
        join(even, odd)
    }

    /// The closed form: over the ways to divide the queens, the sum of (Σ f)².
    fn total(&self, size: u32) -> Number {
        let odd = size % 2;
        let classes = (odd..=size.div_ceil(2)).filter(|&even| {
            let light = 2 * even - odd;
            may_fit(size.into(), light.max(size - light).into())
        });
        let with = |parity: usize, members: u32| {
            let halves = 0..self.factors[parity].len() as u32;
            self.sum(parity, halves.filter(|half| half.count_ones() == members))
        };
        classes.map(|even| join(with(0, even), with(1, even - odd))).map(|sum| sum * sum).sum()
    }

    fn sum(&self, parity: usize, halves: impl Iterator<Item = u32>) -> Factors {
        let factors = halves.map(|half| self.factors[parity][half as usize]);
        factors.fold(Factors::default(), |sum, more| std::array::from_fn(|i| sum[i] + more[i]))
    }
}

fn join(even: Factors, odd: Factors) -> Number {
    even[0] * odd[0] + even[1] * odd[1] + even[2] * odd[2] + even[3] * odd[3]
}

/// The second-moment bound on the queens of one colour, as `docs/checkpoint-format.md` states it.
fn may_fit(size: u64, queens: u64) -> bool {
    let rows = (0..queens / 2).chain(size - queens.div_ceil(2)..size);
    let sum: u64 = rows.clone().sum();
    let squares: u64 = rows.map(|x| x * x).sum();
    6 * (queens * squares - sum * sum) + queens.pow(2) >= queens.pow(4)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(plan: &Plan, change: impl Fn(u64, Unit) -> Unit) -> bool {
        let units = plan.units(0..plan.len()).map(|(number, unit)| change(number, unit));
        add_up(plan, units, &Limits::default()).unwrap()
    }

    #[test]
    fn the_weights_of_every_empty_board_add_up() {
        for size in 0..=32 {
            assert!(holds(&Plan::new(size, true), |_, unit| unit), "N = {size}");
        }
    }

    #[test]
    fn the_units_of_puzzles_add_up() {
        for size in 0..=24 {
            assert!(holds(&Plan::new(size, false), |_, unit| unit), "N = {size}");
        }
    }

    #[test]
    fn one_wrong_weight_key_or_set_of_rows_is_caught() {
        let faults: [fn(Unit) -> Unit; 4] = [
            |unit| Unit { weight: 2 * unit.weight, ..unit },
            |unit| Unit { weight: 0, ..unit },
            |unit| Unit { key: unit.key + 1, ..unit },
            |unit| Unit { streamed: unit.streamed ^ 1, ..unit },
        ];
        for (size, is_symmetric) in [(9, true), (10, true), (12, true), (7, false), (8, false)] {
            let plan = Plan::new(size, is_symmetric);
            for (wrong, _) in plan.units(0..plan.len()) {
                for (nth, fault) in faults.iter().enumerate() {
                    let change = |number, unit| if number == wrong { fault(unit) } else { unit };
                    assert!(!holds(&plan, change), "N = {size}, unit {wrong}, fault {nth}");
                }
            }
        }
    }
}
