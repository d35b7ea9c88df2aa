//! The search tree at one step. In both of its layouts, nothing shifts between the frames of an
//! animation.

mod folded;
mod look;
mod spot;
mod unfolded;

pub(super) use self::look::Look;
use self::spot::Spot;
use super::scene::{Anchor, Area, Point, Scene};
use super::style::Colour;
use crate::trace::{Cursor, Fate, Node};

/// A node smaller than this has no room for its name, and for its number of steps.
const NAMED_RADIUS: f32 = 9.0;
const NUMBERED_RADIUS: f32 = 6.0;

/// The nodes to draw, in the order of their steps.
pub(super) struct Tree<'a> {
    cursor: &'a Cursor,
    spots: Vec<Spot>,
    pub(super) is_unfolded: bool,
}

impl<'a> Tree<'a> {
    /// Only a short search can be unfolded.
    pub(super) fn new(cursor: &'a Cursor, unfold: bool, width: f32) -> Self {
        if unfold && let Some(spots) = unfolded::spots(cursor, width) {
            return Self { cursor, spots, is_unfolded: true };
        }
        Self { cursor, spots: folded::spots(cursor), is_unfolded: false }
    }

    pub(super) fn draw(&self, scene: &mut Scene, area: Area) {
        let puzzle = self.cursor.puzzle();
        let levels = (puzzle.size() as usize).saturating_sub(puzzle.placed().len()).max(1);
        let pitch = (area.height / (levels as f32 + 0.6)).min(100.0);
        let centre = |spot: &Spot| {
            let level = spot.node.depth as f32 + if spot.is_small { 0.45 } else { 1.0 };
            (area.left + spot.along * area.width, area.top + level * pitch)
        };
        let radius = |spot: &Spot| (0.25 * pitch).min(0.4 * spot.room * area.width).min(19.0);

        let root = (area.left + area.width / 2.0, area.top + 6.0);
        let mut ancestors = vec![root];
        let mut branch = Vec::new();
        for spot in self.spots.iter().filter(|spot| !spot.is_small) {
            ancestors.truncate(spot.node.depth as usize + 1);
            let parent = ancestors[spot.node.depth as usize];
            let (x, y) = centre(spot);
            ancestors.push((x, y));
            let top = y - radius(spot);
            let bend = top - 0.14 * pitch;
            let edge = [parent, (parent.0, bend), (x, bend), (x, top)];
            if spot.node.fate == Fate::Standing {
                branch.extend(edge);
                branch.push((x, y));
            } else {
                scene.stroke(&edge, radius(spot).min(1.5), Colour::RULE);
            }
        }
        if !branch.is_empty() {
            scene.stroke(&branch, 2.5, Colour::INK);
        }
        scene.disc(root, 6.0, Colour::INK);

        let current = self.cursor.step().square.and(self.cursor.tree().last());
        for spot in &self.spots {
            if current == Some(&spot.node) {
                scene.disc(centre(spot), (1.35 * radius(spot)).max(5.0), Colour::HALO);
            }
            self.draw_node(scene, &spot.node, centre(spot), radius(spot));
        }
    }

    fn draw_node(&self, scene: &mut Scene, node: &Node, (x, y): Point, radius: f32) {
        let look = Look::of(node.fate, self.is_unfolded);
        look.draw(scene, node.solutions > 0, (x, y), radius);
        let letters = (0.9 * radius).max(9.0);
        match (look, node.fate) {
            (Look::Standing | Look::Removed, _) if radius >= NAMED_RADIUS => {
                let name = node.square.chess_name(self.cursor.puzzle().size()).unwrap_or_default();
                let ink = if look == Look::Standing { Colour::PAPER } else { Colour::INK };
                scene.text(name, (x, y), letters, Anchor::Middle, ink);
            }
            (Look::Folded, Fate::Removed { steps }) if radius >= NUMBERED_RADIUS => {
                let under = (x, y + 1.25 * radius + 0.3 * letters);
                scene.text(abbreviated(steps), under, letters, Anchor::Middle, Colour::INK);
            }
            _ => {}
        }
    }
}

/// At most four characters, rounded down: 983, 17k, 10M.
fn abbreviated(number: u64) -> String {
    let thousands = if number < 10_000 { 0 } else { number.ilog10() / 3 };
    let unit = ["", "k", "M", "G", "T", "P", "E"][thousands as usize];
    format!("{}{unit}", number / 1000u64.pow(thousands))
}
