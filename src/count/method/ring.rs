//! Rings: runs of units whose rows are rotations of each other.
//!
//! Moving the top row to the bottom changes the shape of only the colour that has that row; the
//! other colour just slides. So units in ring order need one new table each instead of two. If N
//! is odd the rows must move two at a time, which saves a table when both have the same colour.

use std::cmp::Ordering;

use super::class::key;
use super::sets::{complement, necklace, period, reverse, rotate};

/// The rotations of one set of rows, given by its two halves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ring {
    pub(super) sliced: u32,
    pub(super) streamed: u32,
    /// How many rotations are different. It is 0 where another ring stands for this one.
    pub(super) period: u32,
    /// How many rings this one stands for.
    pub(super) weight: u32,
}

/// One rotation of a ring's rows.
pub(super) struct Turned {
    pub(super) sliced: u32,
    pub(super) streamed: u32,
    /// Whether the sliced half is the even rows.
    pub(super) sliced_is_even: bool,
}

impl Ring {
    /// How many unit numbers each ring of a symmetric plan takes.
    pub(super) fn length(size: u32) -> u32 {
        if size.is_multiple_of(2) { size } else { (size / 2) * (size / 2 + 1) }
    }

    /// `sliced` must be its own key, and `streamed` must have no higher key.
    pub(super) fn new(size: u32, sliced: u32, streamed: u32) -> Self {
        let ring = if size.is_multiple_of(2) {
            ring_of_even_board(size / 2, sliced, streamed)
        } else {
            ring_of_odd_board(size / 2, sliced, streamed)
        };
        ring.unwrap_or(Self { sliced, streamed, period: 0, weight: 0 })
    }

    pub(super) fn turned(&self, size: u32, turns: u32) -> Turned {
        let half = size / 2;
        if size.is_multiple_of(2) {
            Turned {
                sliced: rotate(self.sliced, turns / 2, half),
                streamed: rotate(self.streamed, turns.div_ceil(2), half),
                sliced_is_even: turns % 2 == 1,
            }
        } else {
            Turned {
                sliced: rotate(self.sliced, turns, half + 1),
                streamed: rotate(self.streamed, turns, half),
                sliced_is_even: true,
            }
        }
    }
}

/// On an even board the rows may be reversed, and the mirror swaps the colours. Of all the images,
/// the one that counts has the highest key in its odd half, then the smallest halves. The others
/// give `None`.
fn ring_of_even_board(width: u32, odd: u32, even: u32) -> Option<Ring> {
    let turn = |(odd, even): (u32, u32)| (rotate(even, 1, width), odd);
    let reversed = (reverse(even, width), reverse(odd, width));
    let swap = |(odd, even): (u32, u32)| (complement(odd, width), complement(even, width));
    let starts = [(odd, even), reversed, swap((odd, even)), swap(reversed)];
    debug_assert_eq!(key(2 * width, 1, odd), odd);

    // How many of the images are these rows again, and how many of those are only turned.
    let mut fixing = 0;
    let mut fixing_turns = 0;
    for (nth, mut image) in starts.into_iter().enumerate() {
        for _ in 0..2 * width {
            let (image_odd, image_even) = image;
            if image_odd == odd && image_even < even {
                return None;
            }
            if image == (odd, even) {
                fixing += 1;
                if nth == 0 {
                    fixing_turns += 1;
                }
            }
            image = turn(image);
        }
    }
    let period = 2 * width / fixing_turns;
    let weight = 4 * fixing_turns / fixing;
    Some(Ring { sliced: odd, streamed: even, period, weight })
}

/// On an odd board the halves have coprime lengths, so turning both at once meets every pair of
/// their rotations. Only the flip relates one ring to another, and the larger of two gives `None`.
fn ring_of_odd_board(width: u32, even: u32, odd: u32) -> Option<Ring> {
    let flipped_even = necklace(reverse(even, width + 1), width + 1);
    let flipped_odd = necklace(reverse(odd, width), width);
    let weight = match (flipped_even, flipped_odd).cmp(&(even, odd)) {
        Ordering::Less => return None,
        Ordering::Equal => 1,
        Ordering::Greater => 2,
    };
    let period = period(even, width + 1) * period(odd, width);
    Some(Ring { sliced: even, streamed: odd, period, weight })
}
