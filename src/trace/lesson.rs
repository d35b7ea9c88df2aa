//! A seed that makes a good first look at local search.

use std::sync::Arc;

use super::choices::Choices;
use super::local::Walk;
use super::{Kind, Method, Trace};

const SEEDS: std::ops::RangeInclusive<u64> = 1..=300;
/// A step of hill climbing weighs every square, so it gets far fewer than the others.
const MOST_CLIMBING_STEPS: u64 = 200;
const MOST_STEPS: u64 = 20_000;

/// What a search showed on its way to a solution.
#[derive(Default)]
struct Showing {
    steps: u64,
    gets_stuck: bool,
    takes_a_worse_move: bool,
    turns_a_move_down: bool,
}

impl Trace {
    /// A seed with which all three local searches are short on this board, and yet show their
    /// ideas: hill climbing gets stuck, and annealing takes one worse move and turns down another.
    ///
    /// It is the same for every method and every number of sideways moves, so that they can be
    /// compared. If no seed does all that, it is 1.
    pub fn teaching_seed(&self) -> u64 {
        let start = self.start();
        let choices = |method| {
            let options = start.options().method(method).sideways(0);
            Arc::new(Choices::new(start.puzzle(), options).starting_from(start.own_start()))
        };
        let climbing = choices(Method::HillClimbing);
        let annealing = choices(Method::Annealing);
        let repairing = choices(Method::MinConflicts);

        let mut best_seed = *SEEDS.start();
        let mut fewest_steps = MOST_STEPS;
        if !climbing.can_fill_the_board() {
            return best_seed;
        }
        for seed in SEEDS {
            let Some(climbed) = run(&climbing, seed, MOST_CLIMBING_STEPS) else { continue };
            if !climbed.gets_stuck {
                continue;
            }
            let Some(annealed) = run(&annealing, seed, fewest_steps) else { continue };
            if !annealed.takes_a_worse_move || !annealed.turns_a_move_down {
                continue;
            }
            let Some(repaired) = run(&repairing, seed, fewest_steps) else { continue };
            let steps = climbed.steps + annealed.steps + repaired.steps;
            if steps < fewest_steps {
                best_seed = seed;
                fewest_steps = steps;
            }
        }
        best_seed
    }
}

/// `None` unless it finds a solution within so many steps.
fn run(choices: &Arc<Choices>, seed: u64, most_steps: u64) -> Option<Showing> {
    let mut walk = Walk::start(choices.clone(), seed);
    let mut showing = Showing::default();
    while showing.steps < most_steps {
        let conflicts_before = walk.conflicts;
        walk.advance();
        showing.steps += 1;
        match walk.kind {
            Kind::Solved => return Some(showing),
            Kind::GiveUp => return None,
            Kind::Stuck => showing.gets_stuck = true,
            Kind::Stay => showing.turns_a_move_down = true,
            Kind::Move if walk.conflicts > conflicts_before => showing.takes_a_worse_move = true,
            _ => {}
        }
    }
    None
}
