//! What a method hands back.

use super::Reason;

pub(super) enum Found {
    /// A solution, not yet checked.
    Columns(Vec<u32>),
    /// The formula's solution, which needs no check.
    Formula(Vec<u32>),
    Reason(Reason),
}
