//! `queens count`

mod engine;
mod estimate;
mod long;

use std::time::Instant;

use queens::Puzzle;
use queens::checkpoint::Shard;
use queens::count::{CountError, Counter};
use serde_json::json;

pub use self::engine::EngineArgs;
use self::long::LongArgs;
use crate::failure::{Failure, Outcome, Status, print};
use crate::input::PuzzleArgs;
use crate::progress::Bar;

/// Count the solutions, without visiting them one by one
///
/// An empty board may have N from 0 to 32. A puzzle may be larger, if search can handle it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens count 18                   666090624, in a fraction of a second
  queens count 8 --unique           12, up to turns and mirrors
  queens count 8 --place b4,d5      How many ways there are to finish a position
  queens count 25 --estimate        How long it would take here, and in how much memory
  queens count 24 --checkpoint q24.txt
                                    Save as it goes; after any stop, the same command resumes
  queens count 26 --shard 3/100 --checkpoint shard-3.txt
                                    One of 100 parts, for `queens merge` to add up")]
pub struct Args {
    /// Count solutions that are turns or mirror images of each other as one
    ///
    /// Only the symmetries that the puzzle itself keeps are used.
    #[arg(long)]
    unique: bool,

    /// Print one JSON object, with the count as a decimal string
    #[arg(long)]
    json: bool,

    /// Only forecast the time, the memory and the count, from a few seconds of samples
    #[arg(long)]
    estimate: bool,

    #[command(flatten)]
    long: LongArgs,

    #[command(flatten)]
    engine: EngineArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Outcome {
    if args.unique && args.long.shard.is_some() {
        return Err(Failure::bad("a shard has no unique count; give --unique to `queens merge`"));
    }
    let puzzle = args.puzzle.load()?;
    let counter = args.engine.counter()?;
    if args.estimate {
        return print(&estimate::report(&args, &puzzle, &counter)?);
    }
    let began = Instant::now();
    let (bar, cancel) = (Bar::new("Counting"), args.long.cancel()?);
    let counter = counter.on_progress(bar.follower()).cancel(cancel.clone());
    let sum = args.long.count(&puzzle, &counter, &cancel)?;
    drop(bar);
    match args.long.shard {
        Some(shard) => print_subtotal(&args, puzzle.size(), shard, sum, began),
        None => print_total(&args, &puzzle, &counter, sum, began),
    }
}

/// Prints a shard's sum so that neither a person nor a script takes it for the total.
fn print_subtotal(args: &Args, size: u32, shard: Shard, sum: u128, began: Instant) -> Outcome {
    if !args.json {
        return print(&format!("shard {shard} of N = {size}: subtotal {sum}, not the total"));
    }
    let object = json!({
        "n": size,
        "count": null,
        "shard": shard.to_string(),
        "subtotal": sum.to_string(),
        "threads": args.engine.threads.get(),
        "seconds": seconds_since(began),
    });
    print(&object.to_string())
}

/// Prints the total as the options ask.
fn print_total(
    args: &Args,
    puzzle: &Puzzle,
    counter: &Counter,
    total: u128,
    began: Instant,
) -> Outcome {
    let count = match args.unique {
        true => counter.unique_given_total(puzzle, total).map_err(failure)?,
        false => total,
    };
    if !args.json {
        return print(&count.to_string());
    }
    let object = json!({
        "n": puzzle.size(),
        "count": count.to_string(),
        "unique": args.unique,
        "threads": args.engine.threads.get(),
        "seconds": seconds_since(began),
    });
    print(&object.to_string())
}

fn seconds_since(began: Instant) -> f64 {
    began.elapsed().as_millis() as f64 / 1000.0
}

pub fn failure(error: CountError) -> Failure {
    match error {
        CountError::NotEnoughMemory { .. } => {
            Failure::bad(format_args!("{error} (see --threads and --memory)"))
        }
        // Only a count with a checkpoint listens for signals.
        CountError::Cancelled => Failure::new(
            Status::Interrupted,
            "interrupted; the checkpoint is saved, and the same command resumes it",
        ),
        _ => Failure::bad(error),
    }
}
