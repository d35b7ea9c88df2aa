//! Counting empty boards.

use std::path::Path;

use crate::case::{Case, Job};
use crate::known::TOTALS;

pub fn cases(_scratch: &Path) -> Vec<Case> {
    let count = |args: &str, size: usize| [Job::printing(args, size, TOTALS[size])];
    vec![
        Case::new("count-18", count("count {} --threads 1", 18)),
        Case::new("count-19", count("count {} --threads 1", 19)),
        Case::new("count-19-two-threads", count("count {} --threads 2", 19)),
        Case::new("count-20", count("count {}", 20)),
    ]
}
