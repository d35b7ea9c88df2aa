//! A rough cost for each unit, which weighs the progress bar and the samples of an estimate.

use std::ops::Range;

use super::sizes::Sizes;
use crate::count::method::{Colour, Job, TableKey, Unit};
use crate::ground::Random;

/// Seconds for one pair of placements with no queens; measured, and only roughly.
const PAIR_SECONDS: f64 = 9e-11;

/// What the tree kernel takes of that, where it is used.
const TREE_SHARE: f64 = 0.55;

/// Seconds for one cell of a table, and for a unit however small.
const CELL_SECONDS: f64 = 6e-10;
const UNIT_SECONDS: f64 = 2e-6;

/// How many rings of each segment are looked at, in a plan with few segments.
const RINGS: u64 = 48;

/// Costs in seconds on one core, good to a factor of two or so; only their ratios are shown.
#[derive(Debug)]
pub(crate) struct Model<'a> {
    job: &'a Job,
    sizes: &'a Sizes,
    /// The cost of all the segments before each one, and then of all.
    before: Vec<f64>,
}

impl<'a> Model<'a> {
    pub(crate) fn new(job: &'a Job, sizes: &'a Sizes) -> Self {
        let mut model = Self { job, sizes, before: vec![0.0] };
        let length = job.plan.ring_length();
        let mut random = Random::new(0);
        let mut total = 0.0;
        for segment in job.plan.segments() {
            let rings = (segment.numbers.end - segment.numbers.start) / length;
            let looks = rings.min(if job.plan.is_symmetric() { RINGS } else { 2 });
            for look in 0..looks {
                let ring = (look * rings + random.below(rings)) / looks;
                let first = segment.numbers.start + ring * length;
                total += model.run(first..first + length) * rings as f64 / looks as f64;
            }
            model.before.push(total);
        }
        model
    }

    /// The cost of these units for a worker that starts with no tables.
    pub(super) fn run(&self, numbers: Range<u64>) -> f64 {
        let mut keys: [Option<TableKey>; 2] = [None; 2];
        let mut cost = 0.0;
        for (_, unit) in self.job.plan.units_to_compute(numbers) {
            cost += UNIT_SECONDS;
            for (side, colour) in unit.colours().iter().enumerate() {
                let key = Some(self.job.table_key(&unit, colour));
                if keys[side] != key {
                    keys[side] = key;
                    cost += self.table(&unit, colour);
                }
            }
        }
        cost
    }

    /// Each further queen in both quarters lets the filters drop about half of what was left.
    fn table(&self, unit: &Unit, colour: &Colour) -> f64 {
        let lists = self.sizes.0[unit.class][usize::from(!colour.own)];
        let cells = self.job.sides(unit, colour).computed_cells(unit.key) as f64;
        let sets = self.job.plan.classes()[unit.class].halves.iter().map(|half| half.sets.len());
        let pairs =
            lists.sliced.mean * lists.streamed.mean * cells / sets.product::<usize>() as f64;
        let queens = f64::from(lists.sliced.queens + lists.streamed.queens) / 2.0;
        let kernel = if lists.suits_tree(unit.size) { TREE_SHARE } else { 1.0 };
        kernel * PAIR_SECONDS * pairs * 0.5f64.powf(queens) + CELL_SECONDS * cells
    }

    /// The cost of these units, taking those of a segment to cost the same.
    pub(crate) fn cost(&self, numbers: &Range<u64>) -> f64 {
        self.cost_before(numbers.end) - self.cost_before(numbers.start)
    }

    /// The cost of the whole count.
    pub(crate) fn total(&self) -> f64 {
        self.cost(&(0..self.job.plan.len()))
    }

    pub(super) fn cost_before(&self, number: u64) -> f64 {
        let place = self.job.plan.segment_of(number);
        let Some(segment) = self.job.plan.segments().get(place) else { return self.before[place] };
        let Range { start, end } = segment.numbers;
        let share = (number - start) as f64 / (end - start) as f64;
        self.before[place] + share * (self.before[place + 1] - self.before[place])
    }

    /// The numbers of the segment in which the cost so far reaches this.
    pub(super) fn segment_at(&self, cost: f64) -> Range<u64> {
        let place = self.before[1..].partition_point(|&after| after <= cost);
        self.job.plan.segments()[place.min(self.before.len() - 2)].numbers.clone()
    }
}
