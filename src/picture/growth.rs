//! A plot of how the steps of each method grow with N.

use super::chart::Heading;
use super::format::Format;
use super::scene::{Anchor, Point, Scene};
use super::style::Colour;
use crate::trace::{Cost, Method};

const WIDTH: f32 = 860.0;
const HEIGHT: f32 = 520.0;
/// The edges of the plot itself. The key is on its right.
const LEFT: f32 = 118.0;
const RIGHT: f32 = 660.0;
const TOP: f32 = 70.0;
const BOTTOM: f32 = 456.0;

/// The mean steps of a run against N, with a line for each method. Each rule of the plot stands for
/// ten times the steps of the one below. Costs that are unfinished are left out.
pub fn growth(costs: &[Cost], format: Format) -> Vec<u8> {
    let has_local = costs.iter().any(|cost| cost.options.method.is_local());
    let caveat = "For a local search, the mean of all runs, solved or stuck";
    let subtitle = if has_local { Some(caveat) } else { None };
    let heading = Heading { title: "Steps of a run, by the size of the board", subtitle };
    let mut scene = Scene::chart(WIDTH, HEIGHT, heading);
    let axes = Axes::around(costs);
    axes.draw(&mut scene);

    let mut key_y = TOP + 8.0;
    for (place, &method) in Method::ALL.iter().enumerate() {
        let mut own: Vec<_> = costs.iter().filter(|cost| cost.options.method == method).collect();
        if own.is_empty() {
            continue;
        }
        own.sort_by_key(|cost| cost.size);
        let colour = Colour::SERIES[place % Colour::SERIES.len()];
        let points: Vec<_> =
            own.iter().map(|cost| Some(axes.at(cost.size, log10_steps(cost)?))).collect();
        for stretch in points.split(Option::is_none).filter(|stretch| stretch.len() > 1) {
            scene.stroke(&stretch.iter().flatten().copied().collect::<Vec<_>>(), 2.0, colour);
        }
        for point in points.into_iter().flatten() {
            mark(&mut scene, place, point, colour);
        }

        scene.stroke(&[(RIGHT + 20.0, key_y), (RIGHT + 48.0, key_y)], 2.0, colour);
        mark(&mut scene, place, (RIGHT + 34.0, key_y), colour);
        scene.label(method, (RIGHT + 56.0, key_y), Anchor::Start);
        key_y += 24.0;
    }
    if costs.iter().any(|cost| !cost.is_finished) {
        scene.note("Left out: sizes at which", (RIGHT + 20.0, key_y + 12.0), Anchor::Start);
        scene.note("the time ran out", (RIGHT + 20.0, key_y + 30.0), Anchor::Start);
    }
    format.render(&scene)
}

/// Less than one step is drawn as one.
fn log10_steps(cost: &Cost) -> Option<f32> {
    if !cost.is_finished {
        return None;
    }
    Some(cost.mean_steps()?.max(1.0).log10() as f32)
}

/// Each method has a shape as well as a colour, for print and for the colour-blind: a disc, a
/// square or a diamond, and then the same again but hollow. `place` is where the method
/// stands in [`Method::ALL`].
fn mark(scene: &mut Scene, place: usize, (x, y): Point, colour: Colour) {
    let mut shape = |radius: f32, colour: Colour| match place % 3 {
        0 => scene.disc((x, y), radius, colour),
        1 => scene.rectangle((x - radius, y - radius), 2.0 * radius, 2.0 * radius, colour),
        _ => {
            let reach = 1.4 * radius;
            let corners = [(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)];
            scene.polygon(&corners, colour);
        }
    };
    shape(4.0, colour);
    if place >= 3 {
        shape(2.2, Colour::PAPER);
    }
}

struct Axes {
    first_size: u32,
    last_size: u32,
    /// The plot goes from 1 step to ten to this power.
    powers: u32,
}

impl Axes {
    fn around(costs: &[Cost]) -> Self {
        let sizes = costs.iter().map(|cost| cost.size);
        let highest = costs.iter().filter_map(log10_steps).fold(1.0, f32::max);
        Self {
            first_size: sizes.clone().min().unwrap_or(0),
            last_size: sizes.max().unwrap_or(0),
            powers: highest.ceil() as u32,
        }
    }

    fn at(&self, size: u32, log10: f32) -> Point {
        // Half a size of room at each end also puts a single size in the middle.
        let sizes = (self.last_size - self.first_size + 1) as f32;
        let along = ((size - self.first_size) as f32 + 0.5) / sizes;
        (LEFT + along * (RIGHT - LEFT), BOTTOM - log10 / self.powers as f32 * (BOTTOM - TOP))
    }

    fn draw(&self, scene: &mut Scene) {
        for power in 0..=self.powers {
            let y = self.at(self.first_size, power as f32).1;
            scene.rule(power_of_ten(power), (LEFT, y), RIGHT - LEFT);
        }
        let span = self.last_size - self.first_size;
        let every =
            [1, 2, 5, 10, 20, 50].into_iter().find(|every| span / every < 16).unwrap_or(100);
        for size in (self.first_size..=self.last_size).filter(|size| size % every == 0) {
            let x = self.at(size, 0.0).0;
            scene.note(size, (x, BOTTOM + 18.0), Anchor::Middle);
        }
        scene.text("N", ((LEFT + RIGHT) / 2.0, BOTTOM + 44.0), 16.0, Anchor::Middle, Colour::INK);
    }
}

fn power_of_ten(power: u32) -> String {
    let lead = 10u32.pow(power % 3);
    match power / 3 {
        0 if lead == 1 => "1 or fewer".into(),
        0 => lead.to_string(),
        1 => format!("{lead},000"),
        2 => format!("{lead} million"),
        3 => format!("{lead} billion"),
        _ => format!("1e{power}"),
    }
}
