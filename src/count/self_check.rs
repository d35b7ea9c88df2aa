//! A quick comparison with the portable kernel, before an engine is trusted with a long count.

use super::engine::Engine;
use super::lists::{Budget, Lists};
use super::method::Job;
use super::{CountError, Kernel};
use crate::{Cancel, Puzzle};

/// An odd and an even board, whose codes have from one to three bytes.
const SIZES: [u32; 2] = [13, 16];

/// How many numbers are compared, in the middle of each class.
const NUMBERS: u64 = 24;

pub(super) fn self_check(engine: &Engine) -> Result<(), CountError> {
    for size in SIZES {
        let job = Puzzle::new(size).ok().and_then(|board| Job::new(&board)).expect("a small board");
        let budget = Budget { streams: usize::MAX, slices: usize::MAX };
        let lists = Lists::new(&job, budget, Cancel::new());
        let engines = [engine.start(&job)?, Engine::Cpu(Kernel::Portable).start(&job)?];
        let [mut tested, mut reference] = engines.each_ref().map(|engine| engine.hire(&lists));
        for class in 0..job.plan.classes().len() {
            let numbers = job.plan.class_numbers(class);
            let middle = numbers.start.midpoint(numbers.end);
            let window = middle..numbers.end.min(middle + NUMBERS);
            if tested.total(window.clone(), &lists.cancel)?
                != reference.total(window, &lists.cancel)?
            {
                return Err(CountError::SelfCheckFailed(engine.name()));
            }
        }
    }
    Ok(())
}
