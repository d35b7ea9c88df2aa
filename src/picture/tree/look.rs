//! The shapes of the nodes, which the legend shows too.

use crate::picture::scene::{Point, Scene};
use crate::picture::style::Colour;
use crate::trace::Fate;

/// The shape of a node.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::picture) enum Look {
    Rejected,
    Standing,
    /// A removed queen, above what was tried after her.
    Removed,
    /// A removed queen, in place of all that.
    Folded,
}

impl Look {
    pub(super) fn of(fate: Fate, is_unfolded: bool) -> Self {
        match fate {
            Fate::Rejected => Self::Rejected,
            Fate::Standing => Self::Standing,
            Fate::Removed { .. } if is_unfolded => Self::Removed,
            Fate::Removed { .. } => Self::Folded,
        }
    }

    pub(in crate::picture) fn draw(
        self,
        scene: &mut Scene,
        is_fruitful: bool,
        (x, y): Point,
        radius: f32,
    ) {
        let or_green = |colour| if is_fruitful { Colour::GREEN } else { colour };
        match self {
            Self::Rejected => {
                let width = (0.18 * radius).max(radius.min(1.3));
                scene.cross((x, y), 0.42 * radius, width, Colour::RED);
            }
            Self::Standing => scene.disc((x, y), radius, or_green(Colour::INK)),
            Self::Removed => {
                scene.disc((x, y), radius, or_green(Colour::MUTED));
                scene.disc((x, y), 0.82 * radius, Colour::PAPER);
            }
            Self::Folded => {
                let foot = y + 0.7 * radius;
                let corners = [(x, y - radius), (x + radius, foot), (x - radius, foot)];
                scene.polygon(&corners, or_green(Colour::MUTED));
                if is_fruitful {
                    let tick = [(-0.3, 0.2), (-0.08, 0.42), (0.28, -0.05)];
                    let tick = tick.map(|(dx, dy)| (x + dx * radius, y + dy * radius));
                    scene.stroke(&tick, 0.14 * radius, Colour::PAPER);
                }
            }
        }
    }
}
