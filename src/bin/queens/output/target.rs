//! `--format` and `--output`, which mean the same on every command.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use same_file::Handle;

use super::{Screen, Sink, has_colour};
use crate::failure::{Failure, Outcome, Status, note};
use crate::input;

/// Endings that say no more than "text". So does having none.
const PLAIN: [&str; 6] = ["", "txt", "text", "log", "out", "trace"];
/// Those worth suggesting, where a command has their formats.
const USUAL: [&str; 13] =
    ["svg", "png", "tex", "gif", "html", "json", "jsonl", "csv", "xml", "fen", "cnf", "mzn", "lp"];

pub trait OutputFormat: ValueEnum + Copy + PartialEq + Send + Sync + 'static {
    /// Whether the command can write plain text.
    const HAS_TEXT: bool = true;

    /// The format that a file's whole name stands for, whatever its ending.
    fn of_name(_: &Path) -> Option<Self> {
        None
    }
}

#[derive(clap::Args)]
pub struct Target<F: OutputFormat> {
    /// What to write
    #[arg(long, short, value_enum, ignore_case = true)]
    format: Option<F>,

    /// Write to this file instead of standard output; its ending picks the format
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl<F: OutputFormat> Default for Target<F> {
    fn default() -> Self {
        Self { format: None, output: None }
    }
}

impl<F: OutputFormat> Target<F> {
    /// A file that a command names with an option of its own.
    pub fn file(path: &Path) -> Self {
        Self { format: None, output: Some(path.to_owned()) }
    }

    /// The format that the user chose, by name or by the file's ending. It warns if those differ.
    pub fn format(&self) -> Result<Option<F>, Failure> {
        self.format_or(None)
    }

    /// The same, where a flag such as `--json` may stand for `--format`.
    pub fn format_or(&self, shorthand: Option<F>) -> Result<Option<F>, Failure> {
        let named = self.format.or(shorthand);
        let Some(path) = self.path() else { return Ok(named) };
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match (named, F::of_name(path).or(F::from_str(&ending, true).ok())) {
            (Some(named), Some(by_ending)) if named != by_ending => {
                note(format_args!(
                    "{path:?} gets the format that you named, and not what its ending says"
                ));
                Ok(Some(named))
            }
            (None, None) if !(F::HAS_TEXT && PLAIN.contains(&ending.as_str())) => {
                let remedy = format!("use {}, or give --format", Self::endings());
                Err(Failure::bad(format_args!("cannot tell what to write in {path:?}: {remedy}")))
            }
            (named, by_ending) => Ok(named.or(by_ending)),
        }
    }

    /// Whether either option was given.
    pub fn is_chosen(&self) -> bool {
        self.format.is_some() || self.output.is_some()
    }

    /// Such as `.svg, .png or .tex`.
    pub fn endings() -> String {
        let mut all = USUAL.to_vec();
        all.retain(|ending| F::from_str(ending, true).is_ok());
        if F::HAS_TEXT {
            all.push("txt");
        }
        let last = all.pop().unwrap_or_default();
        format!(".{} or .{last}", all.join(", ."))
    }

    /// The terminal, if the output goes to one.
    pub fn screen(&self) -> Option<Screen> {
        if self.path().is_some() { None } else { Screen::get() }
    }

    pub fn has_colour(&self) -> bool {
        self.path().is_none() && has_colour()
    }

    pub fn refuse_terminal(&self, what: &str) -> Result<(), Failure> {
        if self.screen().is_some() {
            return Err(Failure::bad(format_args!(
                "{what} would garble the terminal: name a file with --output"
            )));
        }
        Ok(())
    }

    /// Call this before the work, so that a file that cannot be made fails at once.
    pub fn open(&self) -> Result<Sink, Failure> {
        let Some(path) = self.path() else { return Ok(Sink::Stream(Box::new(io::stdout()))) };
        Sink::open(path)
            .map_err(|error| Failure::bad(format_args!("cannot write {path:?}: {error}")))
    }

    /// Opens, fills and ends the output.
    pub fn write(
        &self,
        content: impl FnOnce(&mut io::BufWriter<Sink>) -> io::Result<()>,
    ) -> Outcome {
        let mut out = io::BufWriter::with_capacity(1 << 16, self.open()?);
        let filled = content(&mut out).and_then(|()| out.into_inner().map_err(io::Error::from));
        filled.and_then(Sink::finish).map_err(Failure::writing)?;
        Ok(Status::Done)
    }

    pub fn write_whole(&self, bytes: &[u8]) -> Outcome {
        self.write(|out| out.write_all(bytes))
    }

    /// The file that the output would replace, if there is one.
    pub fn older_file(&self) -> Option<&Path> {
        self.path().filter(|path| Sink::would_replace(path))
    }

    /// Whether the output goes to this file, under whatever name. `-` is the file on standard input.
    pub fn writes_to(&self, other: &Path) -> bool {
        if other == "-" {
            let own = self.older_file().and_then(|path| Handle::from_path(path).ok());
            return own.is_some() && own == Handle::stdin().ok();
        }
        let Some(Ok(own)) = self.path().map(fs::canonicalize) else { return false };
        fs::canonicalize(other).is_ok_and(|other| other == own)
    }

    /// Fails if the output would take the place of this input.
    pub fn refuse_to_replace(&self, input: &Path) -> Result<(), Failure> {
        if self.writes_to(input) {
            let name = input::name(input);
            return Err(Failure::bad(format_args!(
                "--output would replace {name}; name another file"
            )));
        }
        Ok(())
    }

    /// The file, unless the output goes to standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }
}
