//! The `queens` command line.

mod cli;
mod commands;
mod failure;
mod input;
mod interrupt;
mod options;
mod output;
mod progress;
mod usage;

use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use failure::Status;
use signal_hook::consts::SIGABRT;
use signal_hook::flag;

fn main() -> ExitCode {
    report_aborts_as_failures();
    // On Windows no shell expands `class/*.txt`, so each program must.
    let args = wild::args_os().collect();
    match cli::run(args) {
        Ok(status) => status.into(),
        Err(failure) => failure.report().into(),
    }
}

/// When memory runs out, Rust says how much it could not get, and aborts. That must be status 2, as
/// any other lack of memory is. The price is that no other abort leaves a core dump.
fn report_aborts_as_failures() {
    let always = Arc::new(AtomicBool::new(true));
    let _ = flag::register_conditional_shutdown(SIGABRT, Status::Bad as i32, always);
}
