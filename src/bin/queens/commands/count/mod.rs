//! `queens count`

mod engine;
mod estimate;
mod memory;

use std::io::{self, Write};
use std::time::Instant;

use queens::Puzzle;
use queens::count::{CountError, Counter};
use serde_json::json;

use self::engine::EngineArgs;
use crate::failure::{Failure, Outcome, Status};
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
  queens count 25 --estimate        How long it would take here, and in how much memory")]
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
    engine: EngineArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Outcome {
    let puzzle = args.puzzle.load()?;
    let counter = args.engine.counter()?;
    if args.estimate {
        return print(&estimate::report(&args, &puzzle, &counter)?);
    }
    let began = Instant::now();
    let bar = Bar::new("Counting");
    let counter = counter.on_progress(bar.follower());
    let total = counter.count(&puzzle).map_err(failure)?;
    drop(bar);
    print_total(&args, &puzzle, &counter, total, began)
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
        "seconds": began.elapsed().as_millis() as f64 / 1000.0,
    });
    print(&object.to_string())
}

fn print(text: &str) -> Outcome {
    writeln!(io::stdout(), "{text}").map_err(Failure::writing)?;
    Ok(Status::Done)
}

pub fn failure(error: CountError) -> Failure {
    match error {
        CountError::NotEnoughMemory { .. } => {
            Failure::bad(format_args!("{error} (see --threads and --memory)"))
        }
        _ => Failure::bad(error),
    }
}
