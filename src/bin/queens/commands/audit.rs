//! `queens audit`

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use queens::audit::{Auditor, Finding, Report};

use super::count::print;
use super::merge::files::{FileArgs, note_damage};
use crate::failure::{Failure, Outcome, Status};
use crate::options::{Threads, parse_seconds, parse_seed};
use crate::progress::Bar;

const MAX_SAMPLE: usize = 1_000_000;

/// Recompute random records of a count by an independent method
///
/// The method is plain backtracking, which shares no code with the counting kernel or its pruning,
/// and is far slower. The count need not be finished.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens audit q24.txt                               Recompute 10 records
  queens audit q26 --sample 1000 --time-limit 3600   As many of 1000 as fit in an hour
  queens audit q26 --sample 50 --seed 7              Repeat someone else's audit

Exit status: 0 all agree, 1 a record differs, 2 bad files, 3 out of time.")]
pub struct Args {
    #[command(flatten)]
    files: FileArgs,

    /// How many records to recompute; all, if there are no more
    #[arg(long, value_name = "K", default_value = "10", allow_negative_numbers = true)]
    #[arg(value_parser = parse_sample)]
    sample: usize,

    /// Which records to draw; the same seed draws the same ones [default: random]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = parse_seed)]
    seed: Option<u64>,

    /// Stop, with status 3, after this long
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = parse_seconds)]
    time_limit: Option<Duration>,

    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args) -> Outcome {
    let paths = args.files.paths()?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let bar = Bar::new("Auditing");
    // A reader that has left must not turn a difference into status 0.
    let mut printed =
        print(&format!("Seed {seed}; repeat with --sample {} --seed {seed}", args.sample));
    let mut say = |line: String| {
        if printed.is_ok() {
            printed = bar.suspend(|| print(&line));
        }
    };
    let report = Auditor::new(args.sample, seed)
        .threads(args.threads.get())
        .time_limit(args.time_limit.unwrap_or(Duration::MAX))
        .on_progress(bar.follower())
        .audit(&paths, |finding| say(describe(&finding)))
        .map_err(Failure::bad)?;
    let (status, verdict) = judge(&report)?;
    say(verdict);
    drop(bar);
    note_damage(&report.damage);
    if status == Status::Done { printed } else { Ok(status) }
}

fn describe(finding: &Finding) -> String {
    let Finding { place, units, recorded, recomputed, .. } = finding;
    match finding.agrees() {
        true => format!("agrees   {place}: units {units:?} are worth {recorded}"),
        false => {
            format!("DIFFERS  {place}: units {units:?} are worth {recomputed}, not {recorded}")
        }
    }
}

fn judge(report: &Report) -> Result<(Status, String), Failure> {
    let &Report { records, drawn, checked, differing, .. } = report;
    if records == 0 {
        note_damage(&report.damage);
        return Err(Failure::bad("there is nothing to audit: the files have no intact record"));
    }
    let summary = format!("Recomputed {checked} of {records} records; {differing} differ");
    let summary = if differing == 1 { summary + "s." } else { summary + "." };
    let status = if differing > 0 { Status::No } else { Status::Undecided };
    Ok(match drawn - checked {
        0 if differing == 0 => (Status::Done, summary),
        0 => (status, summary),
        left => (status, format!("{summary} The time limit passed with {left} still to do.")),
    })
}

fn parse_sample(text: &str) -> Result<usize, String> {
    let sample = text.trim().parse().ok().filter(|sample| (1..=MAX_SAMPLE).contains(sample));
    sample.ok_or_else(|| format!("give a whole number from 1 to {MAX_SAMPLE}"))
}
