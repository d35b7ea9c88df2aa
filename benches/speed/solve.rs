//! Finding one solution.

use std::path::Path;

use crate::case::{Case, Job};

pub fn cases(_scratch: &Path) -> Vec<Case> {
    let first = Job::printing("solve {} --first --format columns", 8, "0 4 7 5 2 6 1 3");
    vec![Case::new("solve-first", [first])]
}
