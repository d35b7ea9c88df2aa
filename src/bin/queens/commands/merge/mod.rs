//! `queens merge`

pub mod files;
mod json;

use queens::Cancel;
use queens::checkpoint::{CrossCheck, Effort, Merged, merge};

use self::files::{FileArgs, in_ranges, note_damage};
use self::json::Json;
use super::counting::checkpoint_failure;
use crate::failure::{Failure, Outcome, Status, note, print};
use crate::options::Threads;
use crate::output;
use crate::progress::in_words;

/// Add up the checkpoint files of all the shards of a count
///
/// The total is printed only once every unit is proved to be counted exactly once. The same work
/// may be there twice if its values agree. The files are only read, so counts may still be running.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens merge shard-*.txt       The total, or which shards are missing
  queens merge q26               The same for a folder, such as that of `queens slurm`
  queens merge q26 --json        With the versions, kernels and times of the runs

Exit status: 0 the total is printed, 2 bad or conflicting files, 3 shards are missing.")]
pub struct Args {
    #[command(flatten)]
    files: FileArgs,
    #[command(flatten)]
    total: TotalArgs,
}

#[derive(clap::Args, Default)]
pub struct TotalArgs {
    /// Count solutions that are turns or mirror images of each other as one (empty boards only)
    #[arg(long)]
    unique: bool,

    /// Print one JSON object, with the count as a decimal string
    #[arg(long)]
    json: bool,

    /// Compare the total with the symmetric solutions even above N = 26, where that takes long
    #[arg(long)]
    cross_check: bool,

    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args) -> Outcome {
    let merged = merge(&args.files.paths()?, &Cancel::new()).map_err(checkpoint_failure)?;
    report(&merged, &args.total)
}

/// Prints the total, or fails with the missing shards.
pub fn report(merged: &Merged, args: &TotalArgs) -> Outcome {
    if args.unique && !merged.puzzle.is_empty_board() {
        return Err(Failure::bad(
            "--unique needs an empty board, since a checkpoint does not keep a puzzle's symmetries",
        ));
    }
    note_damage(&merged.damage);
    let Some(total) = merged.total else {
        if args.json {
            print(&output::json(&Json::new(merged, args.unique)))?;
        }
        return Err(Failure::new(Status::Undecided, what_is_missing(merged)));
    };
    let check = cross_check(merged, total, args)?;
    let count = match check {
        Some(CrossCheck { unique: Some(unique), .. }) if args.unique => unique,
        _ => total,
    };
    if args.json {
        return print(&output::json(&Json::new(merged, args.unique).with_total(count, check)));
    }
    summarize(merged, check);
    print(&count.to_string())
}

fn cross_check(
    merged: &Merged,
    total: u128,
    args: &TotalArgs,
) -> Result<Option<CrossCheck>, Failure> {
    let is_quick = merged.puzzle.size() <= CrossCheck::QUICK_SIZE;
    let is_wanted = args.cross_check || args.unique;
    if !is_quick && !is_wanted {
        return Ok(None);
    }
    let check = CrossCheck::new(&merged.puzzle, total, args.threads.get(), &Cancel::new());
    check.and_then(CrossCheck::passed).map(Some).map_err(|error| checkpoint_failure(error.into()))
}

fn what_is_missing(merged: &Merged) -> String {
    let done = percent(merged.fraction);
    let records = merged.records;
    if merged.shards == 1 {
        return format!(
            "no total: the count is unfinished, about {done} done in {records} records; resume it"
        );
    }
    format!(
        "no total: about {done} is done in {records} records, with {} of {} shards missing or \
         unfinished: {}",
        merged.missing.len(),
        merged.shards,
        in_ranges(merged.missing.iter().map(|shard| shard.index())),
    )
}

/// Rounded down, so that unfinished work never reads 100%.
pub fn percent(fraction: f64) -> String {
    format!("{:.1}%", (1000.0 * fraction).floor() / 10.0)
}

fn summarize(merged: &Merged, check: Option<CrossCheck>) {
    let Merged { units, records, repeated_units, .. } = merged;
    let size = merged.puzzle.size();
    note(format_args!("N = {size}: {records} records cover all {units} units."));
    if *repeated_units > 0 {
        note(format_args!("{repeated_units} units were done more than once, and count once."));
    }
    for Effort { version, engine, threads, runs, seconds, .. } in &merged.efforts {
        let time = in_words(*seconds);
        note(format_args!(
            "queens {version}, {engine}, {threads} thread(s): {runs} run(s), {time}."
        ));
    }
    match check {
        None => note("Not compared with the symmetric solutions; --cross-check does that."),
        Some(CrossCheck { modulus: 1, .. }) => {}
        Some(CrossCheck { modulus, half_turn, quarter_turn, .. }) => note(format_args!(
            "Modulo {modulus}, the total fits the half-turn count {half_turn} and the \
             quarter-turn count {quarter_turn}."
        )),
    }
}
