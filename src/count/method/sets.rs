//! Sets of rows or columns, as bit masks of a given width.

use crate::ground::members;

pub(crate) fn full(width: u32) -> u32 {
    ((1u64 << width) - 1) as u32
}

pub(crate) fn complement(set: u32, width: u32) -> u32 {
    set ^ full(width)
}

pub(crate) fn reverse(set: u32, width: u32) -> u32 {
    set.reverse_bits().unbounded_shr(32 - width)
}

/// Moves every member `steps` places down; those that fall off come back at the top.
pub(crate) fn rotate(set: u32, steps: u32, width: u32) -> u32 {
    let twice = u64::from(set) << width | u64::from(set);
    (twice >> (steps % width.max(1))) as u32 & full(width)
}

pub(crate) fn rotations(set: u32, width: u32) -> impl Iterator<Item = u32> + Clone {
    (0..width.max(1)).map(move |steps| rotate(set, steps, width))
}

/// The smallest rotation, which names the set's necklace.
pub(crate) fn necklace(set: u32, width: u32) -> u32 {
    rotations(set, width).fold(set, u32::min)
}

/// How many different rotations the set has.
pub(crate) fn period(set: u32, width: u32) -> u32 {
    (1..width).find(|&steps| rotate(set, steps, width) == set).unwrap_or(width.max(1))
}

/// The sets of this many members, in ascending order.
pub(crate) fn of_size(members: u32, width: u32) -> impl Iterator<Item = u32> {
    (0..=full(width)).filter(move |set| set.count_ones() == members)
}

/// The whole set whose even and odd members are these two halves.
pub(crate) fn interleave(even: u32, odd: u32) -> u32 {
    let spread = |half: u32| members(half).fold(0, |whole, i| whole | 1 << (2 * i));
    spread(even) | spread(odd) << 1
}
