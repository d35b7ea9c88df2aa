//! Seeking in a trace.

use std::path::Path;

use crate::case::Case;

pub fn cases(_scratch: &Path) -> Vec<Case> {
    Vec::new()
}
