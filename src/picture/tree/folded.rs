//! The current branch and its elder siblings. Each square of a line has its own slot.

use super::spot::Spot;
use crate::trace::{Cursor, Node};

pub(super) fn spots(cursor: &Cursor) -> Vec<Spot> {
    let room = 1.0 / cursor.puzzle().size() as f32;
    let spot = |&node: &Node| {
        let place = cursor.options().by.place(node.square);
        Spot { node, along: (place as f32 + 0.5) * room, room, is_small: false }
    };
    cursor.tree().iter().map(spot).collect()
}
