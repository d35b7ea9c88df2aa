//! The `queens` command line.

mod commands;
mod failure;
mod input;
mod options;
mod output;
mod progress;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(status) => status.into(),
        Err(failure) => failure.report().into(),
    }
}
