//! `queens solve`

use std::time::{Duration, Instant};

use queens::solve::{Answer, Reason, SolveError, Solver, Stats, closed_form};
use queens::{Puzzle, memory};

use crate::failure::{Failure, Outcome, Status, note};
use crate::input::PuzzleArgs;
use crate::interrupt::{self, Stage, Watchdog};
use crate::options::{Threads, parse_number, parse_seconds};
use crate::output::{Explanation, Output, OutputArgs};

/// Up to this size a solution takes no time to write, so the time limit never cuts one short.
const QUICKLY_WRITTEN: u32 = 1_000_000;

/// Find one solution, or say why there is none
///
/// The method suits the puzzle: a formula for an empty board, local repair for a random solution or
/// a large board, and the complete search for the rest. The same command gives the same solution on any
/// machine and any number of threads.
///
/// If there is no solution, the reason goes to standard error. Boards and pictures also draw
/// it, and json gives it as an object, but neither replaces a file that is already there.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens solve 8 --place b4 --place d5     Finish a position
  queens solve 8 --place a1,b3,c5          See why this one cannot be finished
  queens solve puzzle.txt --time-limit 10  Give up after ten seconds
  queens solve 1e9 > billion.txt           A billion queens, by formula
  queens solve 1e6 --seed 42               A random solution that can be repeated
  queens solve 36 --first                  The first in the order of `queens list`

Exit status: 0 solved, 1 no solution, 2 bad input, 3 undecided, 130 interrupted.")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Find the first solution in the order of `queens list`
    #[arg(long, conflicts_with = "seed")]
    first: bool,
    /// Find a random solution; the same seed gives the same one
    ///
    /// Some solutions are likelier than others. `queens sample` is fair.
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = parse_number)]
    seed: Option<u64>,
    /// Give up, with status 3, after this long
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Report the method, nodes, moves, restarts and time on standard error
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args) -> Outcome {
    Watchdog::guard(args.time_limit, |watchdog| args.solve(watchdog))
}

impl Args {
    fn solve(&self, watchdog: &Watchdog) -> Outcome {
        self.output.refuse_to_replace(self.puzzle.path())?;
        let puzzle = self.puzzle.load_unchecked()?;
        let mut output = self.output.open(&puzzle, self.puzzle.base())?;
        let writing = if puzzle.size() > QUICKLY_WRITTEN { Stage::Writing } else { Stage::Ending };
        let is_plain = puzzle.is_empty_board() && !self.first && self.seed.is_none();
        // The solver would use the formula too, but hold every column. Here each is written at once.
        if is_plain && let Some(formula) = closed_form(puzzle.size()) {
            let began = Instant::now();
            watchdog.enter(writing);
            output.write(formula)?;
            output.finish()?;
            let mut stats = Stats::default();
            stats.time = began.elapsed();
            self.report(stats);
            return Ok(Status::Done);
        }
        watchdog.enter(Stage::Solving);
        let (answer, stats) = self.solver(watchdog, puzzle.size()).decide_with_stats(&puzzle);
        let is_solved = matches!(answer, Ok(Answer::Solved(_)));
        watchdog.enter(if is_solved { writing } else { Stage::Ending });
        self.report(stats);
        match answer.map_err(|error| self.explain(error, &puzzle))? {
            Answer::Solved(solution) => output.write(solution.columns().iter().copied())?,
            Answer::Impossible(reason) => return Err(self.no_solution(&reason, &puzzle, output)),
        }
        output.finish()?;
        Ok(Status::Done)
    }

    fn solver(&self, watchdog: &Watchdog, size: u32) -> Solver {
        let solver = Solver::new()
            .threads(self.threads.get())
            .cancel(watchdog.cancel())
            .time_limit(watchdog.time_left())
            .memory_limit(memory::for_solving(size));
        match self.seed {
            Some(seed) => solver.seed(seed),
            None if self.first => solver.first(),
            None => solver,
        }
    }

    fn report(&self, Stats { method, nodes, moves, restarts, time, .. }: Stats) {
        if self.stats {
            note(format_args!(
                "method: {method}\nnodes: {nodes}\nmoves: {moves}\nrestarts: {restarts}\n\
                 time: {:.3} s",
                time.as_secs_f64()
            ));
        }
    }

    fn no_solution(&self, reason: &Reason, puzzle: &Puzzle, output: Output) -> Failure {
        let why = Explanation { reason, puzzle, base: self.puzzle.chosen_base() };
        let verdict = match puzzle.size() {
            size if puzzle.is_empty_board() => format!("no solution exists for N = {size}"),
            _ => "no solution".to_owned(),
        };
        match self.output.finish_with_reason(output, &why) {
            // A reader that left early must not turn the answer into "done".
            Err(failure) if !failure.is_quiet() => failure,
            _ => Failure::new(Status::No, format_args!("{verdict}: {}", why.words())),
        }
    }

    fn explain(&self, error: SolveError, puzzle: &Puzzle) -> Failure {
        match error {
            SolveError::TimedOut => interrupt::timed_out(Stage::Solving),
            SolveError::Cancelled => interrupt::interrupted(),
            SolveError::TooLarge { .. } if self.first => Failure::bad(format_args!(
                "too large for --first: {error}; leave it out to get another solution"
            )),
            SolveError::TooLarge { .. } => Failure::new(
                Status::Undecided,
                format_args!(
                    "undecided: local repair stalled; {error}. Another --seed may succeed"
                ),
            ),
            SolveError::OutOfMemory { .. } if puzzle.is_empty_board() => {
                let option = if self.first { "--first" } else { "--seed" };
                Failure::bad(format_args!("{error}; without {option} it needs almost none"))
            }
            _ => Failure::bad(error),
        }
    }
}
