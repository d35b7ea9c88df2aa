//! What checkpoint files tell besides their records: which lines are damaged, and who did the work.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use super::line::{Line, Runner};

/// How many of a file's damaged lines are named.
const NAMED_LINES: usize = 8;

/// The lines of one file that fail their checksums. They count for nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// The file.
    pub path: PathBuf,
    /// How many lines are damaged.
    pub lines: u64,
    /// The numbers of the first few, from 1.
    pub first: Vec<u64>,
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named: Vec<String> = self.first.iter().map(u64::to_string).collect();
        let path = &self.path;
        let named = named.join(", ");
        match (self.lines, self.lines - self.first.len() as u64) {
            (1, _) => write!(f, "{path:?}, line {named} is damaged"),
            (_, 0) => write!(f, "{path:?}, lines {named} are damaged"),
            (_, more) => write!(f, "{path:?}, lines {named} and {more} more are damaged"),
        }
    }
}

/// All the runs that were made with one version, engine and number of threads.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Effort {
    /// The program's version.
    pub version: String,
    /// The kernel or device.
    pub engine: String,
    /// The threads of each run.
    pub threads: usize,
    /// How many runs there were.
    pub runs: u64,
    /// Their times on the clock, added up.
    pub seconds: f64,
}

/// The lines of one file that are not records.
#[derive(Default)]
pub(super) struct Notes {
    runs: Vec<Run>,
    damaged: u64,
    first_damaged: Vec<u64>,
}

struct Run {
    runner: Runner,
    /// The longest time that it noted.
    seconds: f64,
}

impl Notes {
    pub(super) fn add(&mut self, note: Line) {
        match note {
            Line::Run { runner, .. } => self.runs.push(Run { runner, seconds: 0.0 }),
            Line::Time(time) => {
                if let Some(run) = self.runs.last_mut() {
                    run.seconds = run.seconds.max(time.as_secs_f64());
                }
            }
            Line::Record(_) | Line::Other => {}
        }
    }

    pub(super) fn add_damage(&mut self, line: u64) {
        self.damaged += 1;
        if self.first_damaged.len() < NAMED_LINES {
            self.first_damaged.push(line);
        }
    }

    /// `None` if every line is intact.
    pub(super) fn damage(&self, path: &Path) -> Option<Damage> {
        if self.damaged == 0 {
            return None;
        }
        Some(Damage {
            path: path.to_owned(),
            lines: self.damaged,
            first: self.first_damaged.clone(),
        })
    }

    pub(super) fn add_runs_to(self, efforts: &mut BTreeMap<Runner, Effort>) {
        for Run { runner, seconds } in self.runs {
            let effort = efforts.entry(runner).or_insert_with_key(|runner| Effort {
                version: runner.version.clone(),
                engine: runner.engine.clone(),
                threads: runner.threads,
                runs: 0,
                seconds: 0.0,
            });
            effort.runs += 1;
            effort.seconds += seconds;
        }
    }
}
