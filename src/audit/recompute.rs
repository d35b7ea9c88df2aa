//! Recomputing one record on several threads.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::scalar::{Board, Question};
use crate::count::method::Plan;
use crate::search::{Halt, Limits};

/// What a thread takes at a time: one unit's solutions with one set of even columns.
struct Part {
    question: Question,
    even: u32,
    /// What share of the record comes before it.
    before: f64,
}

/// The sum of these units. `progress` hears, on this thread, what part of them has been begun.
pub(super) fn recompute(
    plan: &Plan,
    board: &Board<'_>,
    numbers: Range<u64>,
    limits: &Limits,
    progress: &mut dyn FnMut(f64),
) -> Result<u128, Halt> {
    let Range { start, end } = numbers;
    let parts = plan.units(numbers).flat_map(|(number, unit)| {
        let rows = unit.colours()[0].rows();
        let colour = u32::from(!unit.is_light());
        let question = Question { rows, colour, weight: unit.weight };
        let parts = board.parts(question);
        let step = 1.0 / parts.len() as f64;
        parts.into_iter().enumerate().map(move |(place, even)| {
            let units_before = (number - start) as f64 + place as f64 * step;
            Part { question, even, before: units_before / (end - start) as f64 }
        })
    });
    let parts = Mutex::new(parts);
    let next = || parts.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = |progress: &mut dyn FnMut(f64)| {
        let mut sum = 0;
        while let Some(Part { question, even, before }) = next() {
            limits.check()?;
            progress(before);
            sum += board.value(question, even);
        }
        Ok(sum)
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, || work(&mut |_| ())).ok();
        let others: Vec<_> = (1..limits.threads.get()).map_while(spawn).collect();
        let own = work(progress);
        let joined = others.into_iter().map(|other| other.join().expect("a part does not panic"));
        joined.chain([own]).sum()
    })
}
