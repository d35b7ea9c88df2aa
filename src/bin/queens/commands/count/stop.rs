//! What ends an exact count early: its time limit, or a signal.

use std::path::{Path, PathBuf};
use std::time::Duration;

use queens::Cancel;
use queens::count::CountError;

use crate::commands::counting::{APPROXIMATE, count_failure};
use crate::failure::{Failure, Status};
use crate::interrupt::{self, Stage, Watchdog};

pub struct Stop {
    signal: Cancel,
    /// Raised by a signal or by the time limit.
    pub cancel: Cancel,
    work: Work,
}

/// What becomes of the work so far.
enum Work {
    SavedIn(PathBuf),
    Lost {
        /// Without one, signals just end the program.
        watchdog: Option<Watchdog>,
        may_approximate: bool,
    },
}

impl Stop {
    /// For a count with this checkpoint. The time runs from now.
    pub fn saving(checkpoint: &Path, limit: Option<Duration>) -> Result<Self, Failure> {
        Ok(Self::new(interrupt::on_signal()?, limit, Work::SavedIn(checkpoint.to_owned())))
    }

    /// For a count with nothing to save. `may_approximate` says whether that is good advice.
    pub fn discarding(limit: Option<Duration>, may_approximate: bool) -> Result<Self, Failure> {
        let watchdog = if limit.is_some() { Some(Watchdog::start(limit)?) } else { None };
        let signal = watchdog.as_ref().map_or_else(Cancel::new, Watchdog::cancel);
        Ok(Self::new(signal, limit, Work::Lost { watchdog, may_approximate }))
    }

    fn new(signal: Cancel, limit: Option<Duration>, work: Work) -> Self {
        let cancel = limit.map_or(signal.clone(), |limit| signal.or_after(limit));
        Self { signal, cancel, work }
    }

    pub fn enter(&self, stage: Stage) {
        if let Work::Lost { watchdog: Some(watchdog), .. } = &self.work {
            watchdog.enter(stage);
        }
    }

    pub fn failure(&self, error: CountError) -> Failure {
        if error != CountError::Cancelled {
            return count_failure(error);
        }
        let is_interrupted = self.signal.is_cancelled();
        match &self.work {
            Work::SavedIn(path) if is_interrupted => {
                Failure::new(Status::Interrupted, format_args!("interrupted; {}", fate_of(path)))
            }
            Work::SavedIn(path) => undecided(fate_of(path)),
            Work::Lost { .. } if is_interrupted => interrupt::interrupted(),
            Work::Lost { may_approximate: true, .. } => {
                undecided(&format!("try a longer --time-limit; {APPROXIMATE}"))
            }
            Work::Lost { .. } => interrupt::timed_out(Stage::Solving),
        }
    }
}

fn fate_of(checkpoint: &Path) -> &'static str {
    if checkpoint.is_file() {
        "the checkpoint is saved, and the same command resumes it"
    } else {
        "its checkpoint has been deleted or moved"
    }
}

fn undecided(remedy: &str) -> Failure {
    Failure::new(Status::Undecided, format_args!("undecided: the time limit passed; {remedy}"))
}
