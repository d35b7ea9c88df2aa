//! The options of `queens count`.

use std::num::NonZeroU64;
use std::time::Duration;

use serde::Serialize;

use super::engine::EngineArgs;
use super::long::LongArgs;
use crate::failure::Failure;
use crate::input::PuzzleArgs;
use crate::options::{parse_number, parse_positive, parse_seconds};
use crate::output::{TableFormat, Target};

/// Count the solutions, without visiting them one by one
///
/// An empty board may have N from 0 to 32. A puzzle may be larger, if search can handle it, and
/// --approximate goes much further.
/// PUZZLE may also be a range of sizes, A..B, which prints a line with N and the count for each.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens count 18                   666090624, in a fraction of a second
  queens count 1..12                A table, with both ends
  queens count 12 --symmetric half  80, which look the same upside down
  queens count 8 --unique           12, up to turns and mirrors
  queens count 8 --place b4,d5      How many ways there are to finish a position
  queens count 8 --by-square        How many solutions have a queen on each square
  queens count 8 --by-square -o heat.svg
                                    The same as a heat map
  queens count 200 --approximate    About 2.04e293, with its error, in five seconds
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
    pub unique: bool,

    /// Count only the solutions that this turn of the board leaves as they are
    #[arg(long, value_name = "TURN", ignore_case = true, conflicts_with_all = [
        "unique", "estimate", "checkpoint", "shard", "kernel", "gpu", "adapter",
    ])]
    pub symmetric: Option<Turn>,

    /// Print one JSON object for each size, with the count as a decimal string
    #[arg(long)]
    pub json: bool,

    /// Only forecast the time, the memory and the count, from a few seconds of samples
    #[arg(long)]
    pub estimate: bool,

    #[command(flatten)]
    pub approximate: ApproximateArgs,

    #[command(flatten)]
    pub by_square: BySquareArgs,

    /// Give up after this long, with status 3; or improve --approximate for this long [default there: 5]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,

    #[command(flatten)]
    pub long: LongArgs,

    #[command(flatten)]
    pub engine: EngineArgs,

    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Turn {
    Half,
    Quarter,
}

#[derive(clap::Args)]
pub struct ApproximateArgs {
    /// Give the count with an error, from random samples; N may be up to 2000
    ///
    /// The true count is within the error 19 times in 20. It improves until --time-limit.
    #[arg(long = "approximate", id = "approximate", conflicts_with_all = [
        "unique", "symmetric", "by_square", "estimate", "checkpoint", "shard", "kernel", "gpu",
        "adapter", "memory",
    ])]
    pub is_wanted: bool,

    /// Make --approximate repeatable; the time limit then stands for a fixed amount of work
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = parse_number)]
    pub seed: Option<u64>,

    /// End --approximate after this many runs; with its seed, that repeats any answer
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = parse_positive)]
    pub runs: Option<NonZeroU64>,
}

#[derive(clap::Args)]
#[command(mut_arg("format", |it| it.help("How to write --by-square")))]
pub struct BySquareArgs {
    /// Count, for each square, the solutions that have a queen there
    #[arg(long = "by-square", id = "by_square", conflicts_with_all = [
        "unique", "symmetric", "estimate", "checkpoint", "shard", "kernel", "gpu", "adapter",
    ])]
    pub is_wanted: bool,

    #[command(flatten)]
    pub target: Target<TableFormat>,
}

impl Args {
    /// Whether the question is the number of all solutions, which `--approximate` answers too.
    pub fn wants_total(&self) -> bool {
        let wants_some = self.unique || self.symmetric.is_some() || self.long.shard.is_some();
        !wants_some && !self.by_square.is_wanted && !self.estimate
    }

    /// Refuses the mixtures of options that deserve better words than clap has.
    pub fn check(&self) -> Result<(), Failure> {
        if self.unique && self.long.shard.is_some() {
            return Err(Failure::bad(
                "a shard has no unique count; give --unique to `queens merge`",
            ));
        }
        let is_repeatable = self.approximate.seed.is_some() || self.approximate.runs.is_some();
        if is_repeatable && !self.approximate.is_wanted {
            return Err(Failure::bad("--seed and --runs are for --approximate"));
        }
        if self.by_square.target.is_chosen() && !self.by_square.is_wanted {
            return Err(Failure::bad(
                "--format and --output are for --by-square; for a count, use --json or > FILE",
            ));
        }
        Ok(())
    }
}
