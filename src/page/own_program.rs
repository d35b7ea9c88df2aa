//! The page that plays somebody's own program.

use serde::Serialize;

use super::{Looks, files};
use crate::debug;
use crate::debug::replay::Replay;

#[derive(Serialize)]
struct OwnRun<'a> {
    program: Replay<'a>,
    /// As in a link.
    settings: String,
}

/// The page of a debugged program, open at its wrong step.
pub fn debug_page(report: &debug::Report, looks: &Looks) -> String {
    let step = report.step.map(|step| format!("step={step}&")).unwrap_or_default();
    let settings = step + &looks.parameters();
    files::exported(OwnRun { program: Replay::new(report), settings }, "")
}
