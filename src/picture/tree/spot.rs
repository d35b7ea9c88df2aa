//! What both layouts of the tree give.

use crate::trace::Node;

/// A node with its place in the picture.
pub(super) struct Spot {
    pub(super) node: Node,
    /// From 0 at the left to 1 at the right.
    pub(super) along: f32,
    /// The share of the width that it has to itself.
    pub(super) room: f32,
    /// A rejection without a slot hangs halfway between two levels, with no edge of its own.
    pub(super) is_small: bool,
}
