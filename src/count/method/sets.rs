//! Sets of rows or columns, as bit masks of a given width.

pub(crate) fn full(width: u32) -> u32 {
    ((1u64 << width) - 1) as u32
}

/// How many rows, or columns, of a board have this parity.
pub(crate) fn width_of_half(size: u32, parity: u32) -> u32 {
    (size + 1 - parity) / 2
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

/// Whether reversing the set only rotates it.
pub(crate) fn is_symmetric(set: u32, width: u32) -> bool {
    necklace(reverse(set, width), width) == necklace(set, width)
}

/// How many different rotations the set has.
pub(crate) fn period(set: u32, width: u32) -> u32 {
    (1..width).find(|&steps| rotate(set, steps, width) == set).unwrap_or(width.max(1))
}

/// The sets of this many members, in ascending order.
pub(crate) fn of_size(members: u32, width: u32) -> impl Iterator<Item = u32> {
    // Gosper's step: the lowest run of members moves one up, and the rest of it to the bottom.
    let next = |&set: &u32| {
        if set == 0 {
            return None;
        }
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried) >> 2 >> set.trailing_zeros())
    };
    std::iter::successors(Some(full(members)), next).take_while(move |&set| set <= full(width))
}

/// The whole set whose even and odd members are these two halves.
pub(crate) fn interleave(even: u32, odd: u32) -> u32 {
    let steps = [(8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)];
    let spread =
        |half: u32| steps.iter().fold(half, |set, (step, kept)| (set | set << step) & kept);
    spread(even) | spread(odd) << 1
}
