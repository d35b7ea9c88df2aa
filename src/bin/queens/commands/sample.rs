//! `queens sample`

use std::num::NonZeroU64;
use std::time::{Duration, Instant};

use queens::Solution;
use queens::sample::{SampleError, Sampler};

use super::list::no_solution;
use crate::failure::{Failure, Outcome, Status};
use crate::input::PuzzleArgs;
use crate::interrupt::{Stage, Watchdog};
use crate::options::{Threads, parse_number, parse_positive, parse_seconds};
use crate::output::{Output, OutputArgs};

/// Solutions that come slowly are passed on one by one, and quick ones this often.
const FLUSH_TIME: Duration = Duration::from_millis(50);

/// Draw random solutions, each exactly as likely as any other
///
/// The draws are independent, so a solution may come more than once. An empty board may have N up
/// to 22, where one solution takes seconds. For larger boards `queens solve --seed` gives a random
/// solution, though not a fair one.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens sample 8                                    One of the 92
  queens sample 12 --count 1000 --seed 1 -f columns  A thousand, the same each time
  queens sample 10 --place d5 --count 4 -o four.svg  Four ways to finish a position

Exit status: 0 done, 1 no solution, 2 bad input or too large, 3 out of time, 130 interrupted.")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// How many solutions to draw
    #[arg(long, value_name = "K", default_value = "1", allow_negative_numbers = true)]
    #[arg(value_parser = parse_positive)]
    count: NonZeroU64,
    /// The same seed gives the same solutions [default: a new one each time]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = parse_number)]
    seed: Option<u64>,
    /// Stop, with status 3, after this long
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args) -> Outcome {
    Watchdog::guard(args.time_limit, |watchdog| args.sample(watchdog))
}

impl Args {
    fn sample(&self, watchdog: &Watchdog) -> Outcome {
        self.output.refuse_to_replace(self.puzzle.path())?;
        let puzzle = self.puzzle.load()?;
        watchdog.enter(Stage::Solving);
        let cancel = watchdog.cancel_in_time();
        let mut sampler = Sampler::new().threads(self.threads.get()).cancel(cancel.clone());
        if let Some(seed) = self.seed {
            sampler = sampler.seed(seed);
        }
        let samples = sampler.sample(&puzzle).map_err(|error| match error {
            SampleError::Cancelled => watchdog.failure(),
            _ => Failure::bad(format_args!(
                "{error}; `queens solve --seed S` gives a random solution, though not a fair one"
            )),
        })?;

        let wanted = self.count.get();
        let mut output = self.output.open_several(&puzzle, self.puzzle.base(), wanted)?;
        let written = write(samples, wanted, &mut output)?;
        if written < wanted && !cancel.is_cancelled() {
            self.output.finish_empty(output)?;
            return Err(Failure::new(Status::No, no_solution(&puzzle)));
        }
        if written == 0 || written < wanted && watchdog.is_interrupted() {
            output.flush()?;
            return Err(watchdog.failure());
        }
        watchdog.enter(Stage::Ending);
        output.finish()?;
        if written < wanted {
            let message = format!("undecided: the time limit passed; only {written} were written");
            return Err(Failure::new(Status::Undecided, message));
        }
        Ok(Status::Done)
    }
}

/// Gives how many were written, which is fewer than wanted if the samples end.
fn write(
    mut samples: impl Iterator<Item = Solution>,
    wanted: u64,
    output: &mut Output,
) -> Result<u64, Failure> {
    let mut flushed = Instant::now();
    for written in 0..wanted {
        let Some(solution) = samples.next() else { return Ok(written) };
        output.write(solution.into_columns())?;
        if flushed.elapsed() > FLUSH_TIME {
            output.flush()?;
            flushed = Instant::now();
        }
    }
    Ok(wanted)
}
