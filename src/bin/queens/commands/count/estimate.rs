//! `queens count --estimate`

use std::time::Duration;

use queens::Puzzle;
use queens::count::{Approximate, Counter};
use serde_json::json;

use super::{Args, failure};
use crate::failure::Failure;
use crate::memory;
use crate::progress::in_words;

const SAMPLING_TIME: Duration = Duration::from_secs(4);

pub fn report(args: &Args, puzzle: &Puzzle, counter: &Counter) -> Result<String, Failure> {
    let estimate = counter.estimate(puzzle, SAMPLING_TIME).map_err(failure)?;
    // Symmetric solutions are too few to show in an estimate.
    let classes = if args.unique { puzzle.symmetries().len() as f64 } else { 1.0 };
    let (count, threads) = (estimate.count.value / classes, args.engine.threads.get());
    if args.json {
        let object = json!({
            "n": puzzle.size(),
            "estimate": true,
            "count": format!("{count:.0}"),
            "count_margin": estimate.count.margin.map(|margin| (margin / classes).round()),
            "seconds": estimate.seconds.value,
            "seconds_margin": estimate.seconds.margin,
            "bytes": estimate.bytes,
            "threads": threads,
        });
        return Ok(object.to_string());
    }
    let count = if count < 1e6 { format!("{count:.0}") } else { format!("{count:.2e}") };
    Ok(format!(
        "Estimate for N = {} on {threads} thread{} ({})\n\
         Time       {}{}\n\
         Memory     up to {}\n\
         Solutions  about {count}{}",
        puzzle.size(),
        if threads.get() == 1 { "" } else { "s" },
        counter.engine_name(),
        in_words(estimate.seconds.value),
        margin(estimate.seconds),
        memory::in_words(estimate.bytes),
        margin(estimate.count),
    ))
}

fn margin(figure: Approximate) -> String {
    match figure.margin {
        Some(_) if figure.value == 0.0 => String::new(),
        Some(margin) => format!(" ± {:.0}%", (100.0 * margin / figure.value).ceil()),
        None => " (a rough guess, by search)".to_owned(),
    }
}
