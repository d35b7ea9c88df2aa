//! Counting empty boards.

use std::path::Path;

use crate::case::{Case, Job};
use crate::known::TOTALS;

fn case(name: &str, size: usize, options: &str) -> Case {
    Case::new(name, [Job::printing(&format!("count {{}} {options}"), size, TOTALS[size])])
}

pub fn cases(_scratch: &Path) -> Vec<Case> {
    let one_thread = (14..=20).map(|size| case(&format!("count-{size}"), size, "--threads 1"));
    one_thread.chain([case("count-19-two-threads", 19, "--threads 2")]).collect()
}

/// These take minutes, so they run only when named.
pub fn long_cases() -> Vec<Case> {
    (21..=22).map(|size| case(&format!("long-{size}"), size, "--threads 1")).collect()
}
