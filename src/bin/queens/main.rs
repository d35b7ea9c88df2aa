//! The `queens` command line.

mod cli;
mod commands;
mod failure;
mod input;
mod interrupt;
mod memory;
mod options;
mod output;
mod progress;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run(std::env::args_os().collect()) {
        Ok(status) => status.into(),
        Err(failure) => failure.report().into(),
    }
}
