//! `queens list`

use std::io::{self, IsTerminal, Write};

use queens::Puzzle;
use queens::list::{Lister, Solutions};

use crate::failure::{Failure, Outcome, Status, note};
use crate::input::PuzzleArgs;
use crate::options::{Threads, parse_number};
use crate::output::{Output, OutputArgs};

/// With more rows to fill than this, the first solution in order takes minutes or far longer.
const SLOW_FREE_ROWS: usize = 40;
/// Counting more solutions than this takes minutes or far longer.
const SLOW_SKIP: u64 = 10_000_000_000;
/// Up to this size, going through the rest of a list to find its total takes no noticeable time.
const QUICK_TOTAL_SIZE: u32 = 15;

/// Show every solution, in order
///
/// Solutions are written as they are found, in the same order on any number of threads. An empty
/// board may have N up to 64, though above N = 40 even the first solution takes very long.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens list 8                        The 92 solutions; `queens 8` does the same
  queens list 8 --unique               The 12 that differ by more than a turn or a mirror
  queens list 8 --place d5             Those with a queen on d5
  queens list 20 --limit 3 -f columns  The first three, each as a list of columns
  queens list 14 --skip 3e5 --limit 1  The one that follows the first 300,000
  queens list 6 --output 6.svg         One picture of them all")]
pub struct Args {
    #[command(flatten)]
    options: Options,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(clap::Args, Default)]
pub struct Options {
    /// Stop after this many solutions
    #[arg(long, value_name = "K", value_parser = parse_number, allow_negative_numbers = true)]
    limit: Option<u64>,

    /// Leave out this many solutions first; they are counted, which is far quicker than listing
    #[arg(long, value_name = "K", value_parser = parse_number, allow_negative_numbers = true)]
    skip: Option<u64>,

    /// Show only the first of solutions that are turns or mirror images of each other
    ///
    /// Only the symmetries that the puzzle itself keeps are used.
    #[arg(long)]
    unique: bool,

    #[command(flatten)]
    output: OutputArgs,

    /// On a terminal, do not pause after each screenful
    #[arg(long)]
    no_pager: bool,

    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args) -> Outcome {
    args.options.output.refuse_to_replace(args.puzzle.path())?;
    args.options.show(&args.puzzle.load()?, args.puzzle.base())
}

impl Options {
    pub fn show(&self, puzzle: &Puzzle, base: u32) -> Outcome {
        let mut output = self.output.open_list(puzzle, base, !self.no_pager)?;
        let skip = self.skip.unwrap_or(0);
        if let Output::Gallery(gallery) = &mut output {
            gallery.number_after(skip);
        }
        let lister = Lister::new().unique(self.unique).skip(skip).threads(self.threads.get());
        let mut solutions = lister.list(puzzle).map_err(|error| {
            Failure::bad(format_args!("{error}; `queens solve` finds one solution"))
        })?;
        self.warn_if_slow(puzzle);
        let limit = self.limit.unwrap_or(u64::MAX);
        if limit == 0 {
            self.output.empty_older_file()?;
        }
        let Listed { found, is_complete } = write_up_to(limit, &mut solutions, &mut output)?;
        if is_complete && found == 0 {
            self.output.finish_empty(output)?;
            return Err(Failure::new(Status::No, self.why_none(puzzle, solutions.skipped())));
        }
        match output {
            Output::Gallery(gallery) if gallery.is_for_browsing() => {
                let shown = gallery.finish().map_err(Failure::writing)?;
                let mut total = None;
                if is_complete || puzzle.size() <= QUICK_TOTAL_SIZE {
                    let rest = solutions.by_ref().count() as u64;
                    total = Some(solutions.skipped() + found + rest);
                }
                writeln!(io::stdout(), "\n{}", self.summary(shown, total))
                    .map_err(Failure::writing)?;
            }
            output => output.finish()?,
        }
        Ok(Status::Done)
    }

    /// Why there is nothing to show, after so many solutions were skipped.
    fn why_none(&self, puzzle: &Puzzle, skipped: u64) -> String {
        if skipped == 0 {
            return no_solution(puzzle);
        }
        let skip = self.skip.unwrap_or(0);
        format!("--skip {skip} is past the end: the list has only {}", self.in_words(skipped))
    }

    fn warn_if_slow(&self, puzzle: &Puzzle) {
        if !io::stderr().is_terminal() {
            return;
        }
        let free_rows = (puzzle.size() as usize).saturating_sub(puzzle.placed().len());
        if free_rows > SLOW_FREE_ROWS {
            note("The first solution in order may take very long; `queens solve` finds any one.");
        }
        if self.skip.unwrap_or(0) > SLOW_SKIP && free_rows > QUICK_TOTAL_SIZE as usize {
            note("The solutions to skip are counted first, and so many may take very long.");
        }
    }

    fn in_words(&self, count: u64) -> String {
        let plural = if count == 1 { "" } else { "s" };
        format!("{count} solution{plural}{}", if self.unique { " up to symmetry" } else { "" })
    }

    fn summary(&self, shown: u64, total: Option<u64>) -> String {
        let solutions = |count| self.in_words(count);
        match total {
            Some(total) if total == shown => format!("{}.", solutions(total)),
            Some(total) => format!("Showed {shown} of {}.", solutions(total)),
            None => format!("Showed {}. `queens count` gives the total.", solutions(shown)),
        }
    }
}

/// How far a list got.
struct Listed {
    /// The solutions taken from it, which may be more than were written.
    found: u64,
    is_complete: bool,
}

/// Writes solutions until they end, the limit is reached, or the reader has had enough.
fn write_up_to(
    limit: u64,
    solutions: &mut Solutions,
    output: &mut Output,
) -> Result<Listed, Failure> {
    let mut found = 0;
    while found < limit && !output.is_stopped() {
        let Some(batch) = solutions.next_batch() else {
            return Ok(Listed { found, is_complete: true });
        };
        let wanted = (limit - found).try_into().unwrap_or(usize::MAX);
        found += batch.len() as u64;
        for columns in batch.take(wanted) {
            output.write(columns.iter().copied())?;
        }
        output.flush()?;
    }
    Ok(Listed { found, is_complete: false })
}

pub fn no_solution(puzzle: &Puzzle) -> String {
    let n = puzzle.size();
    if puzzle.is_empty_board() {
        format!(
            "N = {n} has no solution: of any {n} queens on a {n}×{n} board, two attack each other"
        )
    } else {
        "this puzzle has no solution".into()
    }
}
