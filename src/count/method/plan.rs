//! The numbering of a count's units.
//!
//! Checkpoint files store these numbers, so nothing here may change without a new file version.

use std::ops::Range;

use super::class::{Class, Halves, key};
use super::group::joins_reverses;
use super::moment::queens_may_fit;
use super::ring::{Ring, Turned};
use super::sets::necklace;
use super::unit::Unit;
use crate::ground::Random;

/// All the units of a count, whose values add up to its total.
#[derive(Debug)]
pub(crate) struct Plan {
    size: u32,
    symmetric: bool,
    classes: Vec<Class>,
    segments: Vec<Segment>,
    /// For each class, the streamed halves that start a ring.
    ring_starts: Vec<Vec<u32>>,
}

/// The units that share a class, a key, and the rotations of one sliced half.
#[derive(Clone, Debug)]
pub(crate) struct Segment {
    pub(crate) numbers: Range<u64>,
    class: usize,
    sliced: u32,
}

impl Plan {
    /// A `symmetric` plan relies on all eight symmetries and on sliding. Any other has one unit of
    /// weight 1 for each set of rows that the light queens can take.
    pub(crate) fn new(size: u32, symmetric: bool) -> Self {
        let symmetric = symmetric && size >= 4;
        let odd = size % 2;
        // The mirror of an even board swaps the colours, so the own one needs at most half the queens.
        let most = if symmetric && odd == 0 { size / 4 } else { size.div_ceil(2) };
        let mut classes = Vec::new();
        for even_rows in odd..=most {
            let own_queens = 2 * even_rows - odd;
            if queens_may_fit(size, own_queens.max(size - own_queens)) {
                classes.push(Class::new(size, even_rows, symmetric));
            }
        }
        let mut plan = Self { size, symmetric, classes, segments: vec![], ring_starts: vec![] };
        for class in 0..plan.classes.len() {
            plan.number_class(class);
        }
        plan
    }

    fn number_class(&mut self, class: usize) {
        let odd = self.size as usize % 2;
        let sliced = &self.classes[class].halves[1 - odd];
        let streamed = &self.classes[class].halves[odd];
        let starts = self.starts_of_rings(streamed);
        for (&set, &key) in sliced.sets.iter().zip(&sliced.keys) {
            // The half that is its own key stands for all its images.
            if self.symmetric && set != key {
                continue;
            }
            let rings = if self.symmetric && odd == 0 { streamed.up_to(key) } else { starts.len() };
            let numbers = self.len()..self.len() + rings as u64 * self.ring_length();
            self.segments.push(Segment { numbers, class, sliced: set });
        }
        self.ring_starts.push(starts);
    }

    /// Those of a class's streamed halves that start a ring, in the order of the rings.
    fn starts_of_rings(&self, streamed: &Halves) -> Vec<u32> {
        let mut starts = streamed.sets.clone();
        if !self.symmetric {
            return starts;
        }
        // Rotations of one streamed half come together, since they use the same lists.
        let parity = self.size % 2;
        starts.sort_by_cached_key(|&set| {
            (key(self.size, parity, set), necklace(set, streamed.width))
        });
        // One ring of an odd board has every rotation of its streamed half.
        if self.size % 2 == 1 {
            starts.retain(|&set| necklace(set, streamed.width) == set);
        }
        starts
    }

    pub(crate) fn size(&self) -> u32 {
        self.size
    }

    pub(crate) fn is_symmetric(&self) -> bool {
        self.symmetric
    }

    pub(crate) fn classes(&self) -> &[Class] {
        &self.classes
    }

    pub(crate) fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// The numbers of one class.
    pub(crate) fn class_numbers(&self, class: usize) -> Range<u64> {
        let start_of = |class: usize| {
            let place = self.segments.partition_point(|segment| segment.class < class);
            self.segments.get(place).map_or(self.len(), |segment| segment.numbers.start)
        };
        start_of(class)..start_of(class + 1)
    }

    /// A random unit among these numbers, which must have one. Every class has.
    pub(crate) fn any_unit(&self, numbers: Range<u64>, random: &mut Random) -> Unit {
        loop {
            let number = numbers.start + random.below(numbers.end - numbers.start);
            if let Some((_, unit)) = self.units(number..number + 1).next() {
                return unit;
            }
        }
    }

    /// One more than the last unit's number.
    pub(crate) fn len(&self) -> u64 {
        self.segments.last().map_or(0, |segment| segment.numbers.end)
    }

    /// How many numbers a ring takes. Segments hold whole rings.
    pub(crate) fn ring_length(&self) -> u64 {
        if self.symmetric { Ring::length(self.size).into() } else { 1 }
    }

    /// The place in [`segments`](Self::segments) of the one that has this number.
    pub(crate) fn segment_of(&self, number: u64) -> usize {
        self.segments.partition_point(|segment| segment.numbers.end <= number)
    }

    /// The numbers of the [group](super::group) that has this one. The plan must be symmetric.
    pub(crate) fn group_of(&self, number: u64) -> Range<u64> {
        let length = self.ring_length();
        if self.size % 2 == 1 {
            let first = number / length * length;
            return first..first + length;
        }
        let Segment { numbers, class, sliced } = &self.segments[self.segment_of(number)];
        let width = self.size / 2;
        let joins_reverses = joins_reverses(self.size, *sliced);
        // The rings of a group are those with the same name, and they are in order of name.
        let name = |&streamed: &u32| {
            let necklace = if joins_reverses { 0 } else { necklace(streamed, width) };
            (key(self.size, 0, streamed), necklace)
        };
        let starts = &self.ring_starts[*class];
        let wanted = name(&starts[((number - numbers.start) / length) as usize]);
        let first_ring = starts.partition_point(|streamed| name(streamed) < wanted) as u64;
        let end_ring = starts.partition_point(|streamed| name(streamed) <= wanted) as u64;
        numbers.start + first_ring * length..numbers.start + end_ring * length
    }

    /// The units with these numbers. Some numbers have none, since symmetry covers them.
    pub(crate) fn units(&self, numbers: Range<u64>) -> impl Iterator<Item = (u64, Unit)> + '_ {
        let length = self.ring_length();
        (numbers.start / length..numbers.end.div_ceil(length)).flat_map(move |ring| {
            let first = ring * length;
            let segment = &self.segments[self.segment_of(first)];
            let ring = self.ring(segment, first);
            let wanted = numbers.start.max(first)..numbers.end.min(first + u64::from(ring.period));
            wanted.map(move |number| (number, self.unit(segment, &ring, (number - first) as u32)))
        })
    }

    /// Those of the [units](Self::units) that the second-moment bound does not show to be worth 0.
    pub(crate) fn units_to_compute(
        &self,
        numbers: Range<u64>,
    ) -> impl Iterator<Item = (u64, Unit)> + '_ {
        self.units(numbers).filter(|(_, unit)| unit.may_have_solutions())
    }

    fn ring(&self, segment: &Segment, first: u64) -> Ring {
        let place = (first - segment.numbers.start) / self.ring_length();
        let streamed = self.ring_starts[segment.class][place as usize];
        if self.symmetric {
            Ring::new(self.size, segment.sliced, streamed)
        } else {
            Ring { sliced: segment.sliced, streamed, period: 1, weight: 1 }
        }
    }

    fn unit(&self, segment: &Segment, ring: &Ring, turns: u32) -> Unit {
        let Turned { sliced, streamed, sliced_is_even } = ring.turned(self.size, turns);
        Unit {
            size: self.size,
            class: segment.class,
            sliced,
            streamed,
            sliced_is_even,
            weight: ring.weight,
            key: if self.symmetric { segment.sliced } else { 0 },
        }
    }
}
