//! `queens audit`

use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::time::Duration;

use queens::audit::{Auditor, Finding, Report};

use super::merge::files::{FileArgs, note_damage};
use crate::failure::{Failure, Outcome, Status, print};
use crate::interrupt;
use crate::options::{Threads, parse_number, parse_seconds, parse_within};
use crate::progress::Bar;

const MAX_SAMPLE: usize = 1_000_000;

/// Recompute random records of a count by an independent method
///
/// The method is plain backtracking, which shares no code with the counting kernel or its pruning,
/// and is far slower. The weights of all units are checked too. The count need not be finished.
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
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = parse_number)]
    seed: Option<u64>,

    /// Draw only records that cover some of the units from A to B - 1, as messages name them
    #[arg(long, value_name = "A..B", value_parser = parse_units)]
    units: Option<Range<u64>>,

    /// Stop, with status 3, after this long
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = parse_seconds)]
    time_limit: Option<Duration>,

    #[command(flatten)]
    threads: Threads,
}

/// How an audit ends.
struct Verdict {
    status: Status,
    text: String,
}

pub fn run(args: Args) -> Outcome {
    let paths = args.files.paths()?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let bar = Bar::new("Auditing");
    let cancel = interrupt::on_signal()?;
    let units = args.units.as_ref().map_or_else(String::new, |units| format!(" --units {units:?}"));
    // A reader that has left must not turn a difference into status 0.
    let mut printed =
        print(&format!("Seed {seed}; repeat with --sample {} --seed {seed}{units}", args.sample));
    let mut say = |line: String| {
        if printed.is_ok() {
            printed = bar.suspend(|| print(&line));
        }
    };
    let report = Auditor::new(args.sample, seed)
        .units(args.units.clone().unwrap_or(0..u64::MAX))
        .cancel(cancel.clone())
        .threads(args.threads.get())
        .time_limit(args.time_limit.unwrap_or(Duration::MAX))
        .on_progress(bar.follower())
        .audit(&paths, |finding| say(describe(&finding)))
        .map_err(|error| {
            if cancel.is_cancelled() { interrupt::interrupted() } else { Failure::bad(error) }
        })?;
    if report.records == 0 {
        note_damage(&report.damage);
        let cause = match args.units {
            Some(_) => "no intact record covers any of those --units",
            None => "the files have no intact record of any work",
        };
        return Err(Failure::bad(format_args!("there is nothing to audit: {cause}")));
    }
    let Verdict { status, text } = judge(&report, cancel.is_cancelled());
    say(text);
    drop(bar);
    note_damage(&report.damage);
    if status == Status::Done { printed } else { Ok(status) }
}

fn describe(finding: &Finding) -> String {
    let Finding { place, units, recorded, recomputed, .. } = finding;
    if finding.agrees() {
        format!("agrees   {place}: units {units:?} are worth {recorded}")
    } else {
        format!("DIFFERS  {place}: units {units:?} are worth {recomputed}, not {recorded}")
    }
}

fn judge(report: &Report, interrupted: bool) -> Verdict {
    let &Report { records, drawn, checked, differing, .. } = report;
    if report.weights_add_up == Some(false) {
        let text = "WRONG: the units' weights do not add up, so right records give a wrong \
                    total. This is a fault of the program or of this machine.";
        return Verdict { status: Status::No, text: text.to_owned() };
    }
    let weights =
        if report.weights_add_up.is_some() { "The weights of all units add up.\n" } else { "" };
    let differ = if differing == 1 { "differs" } else { "differ" };
    let mut summary =
        format!("{weights}Recomputed {checked} of {records} records; {differing} {differ}.");
    let left = drawn - checked;
    let mut status = Status::Done;
    if left > 0 && interrupted {
        status = Status::Interrupted;
        summary += &format!(" Interrupted with {left} still to do.");
    } else if left > 0 {
        status = Status::Undecided;
        summary += &format!(" The time limit passed with {left} still to do.");
    }
    if differing > 0 {
        status = Status::No;
    }
    Verdict { status, text: summary }
}

fn parse_sample(text: &str) -> Result<usize, String> {
    parse_within(text, 1..=MAX_SAMPLE)
}

fn parse_units(text: &str) -> Result<Range<u64>, &'static str> {
    if let Some((start, end)) = text.split_once("..")
        && let Ok(start) = parse_number(start)
        && let Ok(end) = parse_number(end)
        && start < end
    {
        return Ok(start..end);
    }
    Err("write A..B with A below B, such as 1782..1848")
}
