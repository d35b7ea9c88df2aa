//! The conflicts of a local search over its last steps.

use super::scene::{Anchor, Area, Point, Scene};
use super::style::Colour;
use crate::phrases::{Language, grouped, phrase};
use crate::trace::{Cursor, HISTORY, Kind};

/// With the `total` of steps, the plot keeps its scale from frame to frame.
pub(super) fn draw(
    scene: &mut Scene,
    cursor: &Cursor,
    total: Option<u64>,
    language: Language,
    area: Area,
) {
    let history: Vec<_> = cursor.history().collect();
    let first = cursor.number() + 1 - history.len() as u64;
    let steps = total.unwrap_or(u64::MAX).clamp(2, HISTORY as u64).max(history.len() as u64);
    let most = history.iter().map(|&(_, conflicts)| conflicts).max().unwrap_or(0).max(1);
    // The title and the numbers along the axes take the rest of the area.
    let left = area.left + 30.0;
    let top = area.top + 34.0;
    let width = area.width - 36.0;
    let height = area.height - 50.0;
    let at = |index: usize, conflicts: u32| {
        let along = index as f32 / (steps - 1) as f32;
        let up = conflicts as f32 / most as f32;
        (left + along * width, top + (1.0 - up) * height)
    };

    let title = phrase!("shared-plot-title").say(language);
    scene.text(title, (left - 20.0, top - 26.0), 16.0, Anchor::Start, Colour::INK);
    for level in (0..=most).step_by(most.div_ceil(8) as usize) {
        scene.rule(level, at(0, level), width);
    }
    let under = top + height + 14.0;
    scene.note(grouped(first.into()), (left, under), Anchor::Start);
    scene.note(grouped((first + steps - 1).into()), (left + width, under), Anchor::End);

    let mut dots = Vec::new();
    for (index, &(kind, conflicts)) in history.iter().enumerate() {
        dots.push(Dot { kind, centre: at(index, conflicts) });
    }
    draw_runs(scene, &dots, if steps > 200 { 3.5 } else { 6.0 });
}

/// A step with its place in the plot.
struct Dot {
    kind: Kind,
    centre: Point,
}

/// A line for each run, a halo on the last step, and marks of this radius where runs begin and end.
fn draw_runs(scene: &mut Scene, dots: &[Dot], radius: f32) {
    for run in dots.chunk_by(|_, next| next.kind != Kind::Restart) {
        let line: Vec<_> = run.iter().map(|dot| dot.centre).collect();
        scene.stroke(&line, 2.0, Colour::INK);
    }
    scene.disc(dots[dots.len() - 1].centre, 10.0, Colour::HALO);
    for dot in dots {
        mark(scene, dot.kind, dot.centre, radius);
    }
}

pub(super) fn mark(scene: &mut Scene, kind: Kind, centre: Point, radius: f32) {
    match kind {
        Kind::Start | Kind::Restart => {
            scene.disc(centre, radius, Colour::INK);
            scene.disc(centre, 0.6 * radius, Colour::PAPER);
        }
        Kind::Stuck => scene.cross(centre, 0.8 * radius, 0.45 * radius, Colour::RED),
        Kind::Solved => scene.disc(centre, radius, Colour::GREEN),
        _ => {}
    }
}
