//! The whole tree so far. The leaves of the finished search are spread evenly, and a parent is
//! over the middle of its own. Where rejections have no room as leaves, they are drawn small, in a
//! row under their parent.

use std::ops::Range;

use super::spot::Spot;
use crate::trace::{Cursor, Fate, Kind, Node, Trace};

/// As many as the page unfolds.
const MOST_STEPS: u64 = 2048;
/// The width that a leaf needs, and the most that a small rejection gets.
const LEAF_WIDTH: f32 = 13.0;
const SMALL_WIDTH: f32 = 9.0;

/// `None` if the whole search is too long.
pub(super) fn spots(cursor: &Cursor, width: f32) -> Option<Vec<Spot>> {
    let mut start = Trace::new(cursor.puzzle(), cursor.options()).ok()?.start();
    let mut end = start.clone();
    let finished = nodes_until(&mut end, MOST_STEPS);
    if !end.is_last() {
        return None;
    }
    let rejections_fit = Leaves::of(&finished, true).count as f32 * LEAF_WIDTH <= width;
    let leaves = Leaves::of(&finished, rejections_fit);
    let slot = 1.0 / leaves.count.max(1) as f32;
    let size = cursor.puzzle().size() as f32;

    let nodes = nodes_until(&mut start, cursor.number());
    let mut ancestors = Vec::new();
    let mut spots = Vec::new();
    for (node, own_span) in nodes.into_iter().zip(leaves.spans) {
        ancestors.truncate(node.depth as usize);
        let middle = |span: &Range<usize>| (span.start + span.end) as f32 / 2.0 * slot;
        if rejections_fit || node.fate != Fate::Rejected {
            spots.push(Spot { node, along: middle(&own_span), room: 1.15 * slot, is_small: false });
            ancestors.push(own_span);
        } else {
            let parent = ancestors.last().cloned().unwrap_or(0..leaves.count.max(1));
            let cell = (SMALL_WIDTH / width).min(0.94 * parent.len() as f32 * slot / size);
            let place = cursor.options().by.place(node.square);
            let along = middle(&parent) + (place as f32 - (size - 1.0) / 2.0) * cell;
            spots.push(Spot { node, along, room: 2.0 * cell, is_small: true });
        }
    }
    Some(spots)
}

/// Advances a search from its start to this step, and returns every node made, as it is then.
fn nodes_until(cursor: &mut Cursor, last: u64) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::new();
    while cursor.number() < last && cursor.advance() {
        if matches!(cursor.step().kind, Kind::Place | Kind::Reject) {
            nodes.extend(cursor.tree().last());
        }
        // A queen's fate and her solutions change only while she is in the folded tree.
        for node in cursor.tree() {
            if let Ok(at) = nodes.binary_search_by_key(&node.step, |known| known.step) {
                nodes[at] = *node;
            }
        }
    }
    nodes
}

/// The leaves of a tree, numbered from the left.
struct Leaves {
    count: usize,
    /// For each node, the numbers of those under it.
    spans: Vec<Range<usize>>,
}

impl Leaves {
    fn of(nodes: &[Node], with_rejections: bool) -> Self {
        let mut spans = vec![0..0; nodes.len()];
        let mut leaves = 0;
        let mut branch: Vec<usize> = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            if node.fate == Fate::Rejected && !with_rejections {
                continue;
            }
            // A node that goes no deeper than the one before it begins the way to a new leaf.
            if branch.is_empty() || (node.depth as usize) < branch.len() {
                leaves += 1;
            }
            branch.truncate(node.depth as usize);
            branch.push(index);
            spans[index].start = leaves - 1;
            for &ancestor in &branch {
                spans[ancestor].end = leaves;
            }
        }
        Self { count: leaves, spans }
    }
}
