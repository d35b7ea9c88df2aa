//! The output of a command whose exit status is a verdict.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use serde::Serialize;

use super::{OutputFormat, Sink, Target, json};
use crate::failure::Failure;

/// The formats of every command that judges files.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum VerdictFormat {
    /// The report on one file, or a table of several
    Text,
    /// One object for each file
    #[value(alias = "jsonl")]
    Json,
    /// A sheet with one row for each file
    Csv,
}

impl OutputFormat for VerdictFormat {}

/// A closed pipe is no reason to stop, since the exit status must still give the verdict.
pub struct Verdicts {
    sink: Sink,
}

impl Verdicts {
    /// Call this before the work, so that a file that cannot be made fails at once.
    pub fn open(target: &Target<impl OutputFormat>) -> Result<Self, Failure> {
        Ok(Self { sink: target.open()? })
    }

    pub fn line(&mut self, line: impl Display) -> Result<(), Failure> {
        unless_closed(writeln!(self.sink, "{line}"))
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        self.line(json(value))
    }

    pub fn finish(self) -> Result<(), Failure> {
        unless_closed(self.sink.finish())
    }
}

fn unless_closed(written: io::Result<()>) -> Result<(), Failure> {
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::writing(error)),
        _ => Ok(()),
    }
}
