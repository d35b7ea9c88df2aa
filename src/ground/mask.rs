//! Small sets as bit masks.

/// The numbers of the set bits, in ascending order.
#[inline]
pub(crate) fn members(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then_some(rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        lowest
    })
}
