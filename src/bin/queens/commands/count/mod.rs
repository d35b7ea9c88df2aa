//! `queens count`

mod approximate;
mod args;
mod by_square;
mod engine;
mod estimate;
mod exact;
mod long;
mod stop;
mod timing;

use std::ops::RangeInclusive;

use queens::Puzzle;
use queens::count::{CountError, Counter, MAX_SIZE};

pub use self::args::Args;
pub use self::engine::EngineArgs;
use self::stop::Stop;
use super::counting::count_failure;
use crate::failure::{Failure, Outcome, Status, print};
use crate::interrupt::Stage;

pub fn run(args: Args) -> Outcome {
    args.check()?;
    if args.approximate.is_wanted {
        return approximate::run(&args);
    }
    if args.puzzle.sizes()?.is_some()
        && (args.long.shard.is_some() || args.long.checkpoint.is_some())
    {
        return Err(Failure::bad("--checkpoint and --shard are for one size, not for a range"));
    }
    if let Some(checkpoint) = &args.long.checkpoint {
        // It listens for signals, so it must first have read its puzzle.
        let puzzle = args.puzzle.load()?;
        let stop = Stop::saving(checkpoint, args.time_limit)?;
        return print(&answer(&args, &puzzle, &args.engine.counter()?, &stop)?);
    }
    let stop = Stop::discarding(args.time_limit, args.wants_total())?;
    let outcome = print_answers(&args, &stop);
    stop.enter(Stage::Ending);
    outcome
}

fn print_answers(args: &Args, stop: &Stop) -> Outcome {
    if args.by_square.is_wanted {
        return by_square::run(args, stop);
    }
    if let Some(sizes) = args.puzzle.sizes()? {
        return print_table(args, sizes, stop);
    }
    let answer = answer(args, &args.puzzle.load()?, &args.engine.counter()?, stop)?;
    stop.enter(Stage::Ending);
    print(&answer)
}

/// Each line comes as soon as it is known, so what can be refused is refused before the first.
fn print_table(args: &Args, sizes: RangeInclusive<u32>, stop: &Stop) -> Outcome {
    let largest = args.puzzle.of_size(*sizes.end())?;
    if largest.is_empty_board() && largest.size() > MAX_SIZE && args.symmetric.is_none() {
        return Err(count_failure(CountError::TooLarge(largest.size())));
    }
    let counter = args.engine.counter()?;
    for size in sizes {
        let answer = answer(args, &args.puzzle.of_size(size)?, &counter, stop)?;
        let names_its_size = args.json || args.estimate;
        let line = if names_its_size { answer } else { format!("{size} {answer}") };
        print(&line)?;
    }
    Ok(Status::Done)
}

/// What to print for one puzzle.
fn answer(args: &Args, puzzle: &Puzzle, counter: &Counter, stop: &Stop) -> Result<String, Failure> {
    stop.enter(Stage::Solving);
    let counter = counter.clone().cancel(stop.cancel.clone());
    if args.estimate {
        estimate::report(args, puzzle, &counter, stop)
    } else {
        exact::report(args, puzzle, counter, stop)
    }
}
