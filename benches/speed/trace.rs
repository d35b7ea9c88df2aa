//! Seeking in a trace. Each run is a new process, so it has no bookmark to start from.

use std::path::Path;

use crate::case::{Case, Job, same};

/// At N = 12: 856,188 placements and as many removals, 9,247,680 rejections, 14,200 solutions, the
/// start and the end.
const LAST_STEP: u64 = 10_974_258;

pub fn cases(_scratch: &Path) -> Vec<Case> {
    let seek = |step: u64| {
        let args = format!("trace {{}} --all --format jsonl --steps {step}");
        Job::new(&args, 12, move |answer| {
            let text = answer.text()?;
            same(text.starts_with(&format!(r#"{{"step":{step},"#)), true)?;
            same(text.contains("exhausted"), step == LAST_STEP)
        })
    };
    let every_step = Job::new("trace {} --all --format jsonl", 12, |answer| {
        same(std::io::BufRead::lines(answer.output()).count() as u64, LAST_STEP)
    });
    vec![
        Case::new("trace-seek-12-middle", [seek(LAST_STEP / 2)]),
        Case::new("trace-seek-12-last", [seek(LAST_STEP)]),
        Case::new("trace-jsonl-12", [every_step.bulky()]),
    ]
}
