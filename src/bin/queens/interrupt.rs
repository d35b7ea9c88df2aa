//! Signals and time limits, which ask long work to wind up and stop.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io, process, thread};

use queens::Cancel;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::failure::{Failure, Outcome, Status};

const POLL_TIME: Duration = Duration::from_millis(20);
/// How long a [`Watchdog`] lets the work stop by itself.
const GRACE: Duration = Duration::from_millis(150);

static HAS_WATCHDOG: AtomicBool = AtomicBool::new(false);
/// A command writes at most one file.
static UNFINISHED: Mutex<Option<PathBuf>> = Mutex::new(None);

/// Has this half-written file removed if a signal or the time limit ends the process. That takes a
/// [`Watchdog`], so one is started if the command has none.
pub fn remove_if_stopped(path: &Path) {
    *locked(&UNFINISHED) = Some(path.to_owned());
    if !HAS_WATCHDOG.load(Ordering::Relaxed) {
        // Its thread runs until the process ends. If it cannot start, the output still matters.
        let _ = Watchdog::start(None);
    }
}

/// A flag that Ctrl-C and SIGTERM raise. SIGHUP is left as it is, so that `nohup` works.
pub fn on_signal() -> Result<Cancel, Failure> {
    raised_by(&[SIGINT, SIGTERM])
}

/// The same for every signal that asks a program to end, for one that must put something back.
pub fn on_any_ending() -> Result<Cancel, Failure> {
    #[cfg(unix)]
    return raised_by(&[
        SIGINT,
        SIGTERM,
        signal_hook::consts::SIGHUP,
        signal_hook::consts::SIGQUIT,
    ]);
    #[cfg(not(unix))]
    on_signal()
}

fn raised_by(signals: &[i32]) -> Result<Cancel, Failure> {
    let has_come = catch(signals)?;
    let cancel = Cancel::new();
    let raised = cancel.clone();
    spawn(move || {
        while !has_come.load(Ordering::Relaxed) {
            thread::sleep(POLL_TIME);
        }
        raised.cancel();
    })?;
    Ok(cancel)
}

/// From now on these signals only set the flag that this returns.
fn catch(signals: &[i32]) -> Result<Arc<AtomicBool>, Failure> {
    let has_come = Arc::new(AtomicBool::new(false));
    for &signal in signals {
        flag::register(signal, has_come.clone()).map_err(cannot_listen)?;
    }
    // A limit on the size of files should fail the write, as a full disk does, and not kill.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).map_err(cannot_listen)?;
    Ok(has_come)
}

fn spawn(listener: impl FnOnce() + Send + 'static) -> Result<(), Failure> {
    thread::Builder::new().spawn(listener).map_err(cannot_listen)?;
    Ok(())
}

fn cannot_listen(error: io::Error) -> Failure {
    Failure::bad(format_args!("cannot listen for signals: {error}"))
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What a command under a [`Watchdog`] is doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Reading,
    Solving,
    Writing,
    /// Too near its end for the time limit to matter.
    Ending,
}

/// Ends the process if it outlives a signal or its time limit, as it would while it waits for
/// input, checks a huge board or writes one. Only for work that has nothing to save.
#[derive(Clone)]
pub struct Watchdog {
    cancel: Cancel,
    began: Instant,
    limit: Duration,
    stage: Arc<Mutex<Stage>>,
}

impl Watchdog {
    /// Watches over a whole command, which starts by [reading](Stage::Reading).
    pub fn guard(limit: Option<Duration>, command: impl FnOnce(&Self) -> Outcome) -> Outcome {
        let watchdog = Self::start(limit)?;
        let outcome = command(&watchdog);
        watchdog.enter(Stage::Ending);
        outcome
    }

    pub fn start(limit: Option<Duration>) -> Result<Self, Failure> {
        HAS_WATCHDOG.store(true, Ordering::Relaxed);
        let watchdog = Self {
            cancel: Cancel::new(),
            began: Instant::now(),
            limit: limit.unwrap_or(Duration::MAX),
            stage: Arc::new(Mutex::new(Stage::Reading)),
        };
        let signal_has_come = catch(&[SIGINT, SIGTERM])?;
        let watcher = watchdog.clone();
        spawn(move || watcher.keep_watch(&signal_has_come))?;
        Ok(watchdog)
    }

    fn keep_watch(&self, signal_has_come: &AtomicBool) {
        loop {
            thread::sleep(POLL_TIME);
            if signal_has_come.load(Ordering::Relaxed) {
                self.cancel.cancel();
                thread::sleep(GRACE);
            }
            // Holding the lock keeps the command from giving a second verdict.
            let stage = locked(&self.stage);
            let is_late = self.began.elapsed().saturating_sub(GRACE) > self.limit;
            if is_late && *stage != Stage::Ending {
                end_the_process(timed_out(*stage));
            }
            if self.is_interrupted() {
                end_the_process(interrupted());
            }
        }
    }

    pub fn enter(&self, stage: Stage) {
        *locked(&self.stage) = stage;
    }

    /// The flag that a signal raises.
    pub fn cancel(&self) -> Cancel {
        self.cancel.clone()
    }

    /// A flag that the time limit raises too, for work that has no limit of its own.
    pub fn cancel_in_time(&self) -> Cancel {
        match self.limit {
            Duration::MAX => self.cancel(),
            _ => self.cancel.or_after(self.time_left()),
        }
    }

    pub fn is_interrupted(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Why work has stopped on [that flag](Self::cancel_in_time).
    pub fn failure(&self) -> Failure {
        if self.is_interrupted() { interrupted() } else { timed_out(Stage::Solving) }
    }

    pub fn time_left(&self) -> Duration {
        self.limit.saturating_sub(self.began.elapsed())
    }
}

fn end_the_process(failure: Failure) -> ! {
    if let Some(path) = &*locked(&UNFINISHED) {
        // It is gone already if the output was finished.
        let _ = fs::remove_file(path);
    }
    process::exit(failure.report() as i32)
}

pub fn interrupted() -> Failure {
    Failure::new(Status::Interrupted, "interrupted")
}

pub fn timed_out(stage: Stage) -> Failure {
    let what = match stage {
        Stage::Reading => "undecided: the time limit passed before the puzzle was read",
        Stage::Writing => "the time limit passed before the whole solution was written",
        Stage::Solving | Stage::Ending => "undecided: the time limit passed",
    };
    Failure::new(Status::Undecided, format_args!("{what}; try a longer --time-limit"))
}
