//! Runs a command that nobody has vouched for, and ends all that it starts.

mod capture;
mod launch;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod system;

use std::io::{self, Write};
use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

use crate::Cancel;
use capture::Capture;
use launch::MOST_STRETCH;
pub(super) use launch::scratch_folder;
pub(crate) use launch::{Launch, Limits};
use system::Group;
pub use system::can_confine;

/// The most processes and threads that a program may have at once.
pub(super) const MOST_TASKS: u64 = 500;
/// How much of the end of the error output is kept.
const KEPT_ERROR_BYTES: usize = 64 << 10;
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// Counting processes and their memory takes a look at every process of the machine.
const COUNTING_PAUSE: Duration = Duration::from_millis(40);

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Ending {
    /// By itself, with this exit status.
    Exit(i32),
    /// The system ended it with this signal.
    Signal(i32),
    /// It was stopped at the time limit.
    OutOfTime,
    /// It was stopped at the limit on memory.
    OutOfMemory,
    /// It was stopped at the limit on output.
    TooMuchOutput,
    /// It was stopped at the limit on processes and threads.
    TooManyProcesses,
    /// It would not take this N, and asked for another.
    AskedAgain,
}

impl Ending {
    /// Whether the program ran into one of our limits.
    pub(crate) fn is_stop(self) -> bool {
        !matches!(self, Self::Exit(_) | Self::Signal(_) | Self::AskedAgain)
    }
}

/// What a program did at one size.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: Vec<u8>,
    /// The end of its error output.
    pub errors: String,
    /// How long it took.
    pub time: Duration,
}

impl Launch {
    /// Fails with [`io::ErrorKind::Interrupted`] once `cancel` is raised.
    pub fn run(&self, cancel: &Cancel) -> io::Result<Run> {
        let began = Instant::now();
        let mut group = Group::start(self.to_command(), self)?;
        let leader = group.leader();
        let missing = || io::Error::other("the program has no pipe");
        let output = leader.stdout.take().ok_or_else(missing)?;
        let output = Capture::head(output, self.limits.output_bytes)?;
        let errors = Capture::tail(leader.stderr.take().ok_or_else(missing)?, KEPT_ERROR_BYTES)?;
        if let Some(mut input) = leader.stdin.take() {
            // A program need not read its input.
            drop(input.write_all(self.input.as_bytes()));
        }

        let stopped = self.watch(&mut group, &output, began, cancel)?;
        let time = began.elapsed();
        let status = group.end()?;
        let output = output.finish();
        let ending = match stopped {
            Some(ending) => ending,
            None if output.has_overflowed => Ending::TooMuchOutput,
            None => ending_of(status),
        };
        let errors = String::from_utf8_lossy(&errors.finish().bytes).into_owned();
        Ok(Run { ending, output: output.bytes, errors, time })
    }

    /// Waits until the command ends by itself, or says which limit it has passed.
    fn watch(
        &self,
        group: &mut Group,
        output: &Capture,
        began: Instant,
        cancel: &Cancel,
    ) -> io::Result<Option<Ending>> {
        let mut next_count = COUNTING_PAUSE;
        while !group.has_leader_ended()? {
            if cancel.is_cancelled() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if output.has_overflowed() {
                return Ok(Some(Ending::TooMuchOutput));
            }
            let elapsed = began.elapsed();
            if self.is_late(group, elapsed) {
                return Ok(Some(Ending::OutOfTime));
            }
            if elapsed > next_count {
                next_count = elapsed + COUNTING_PAUSE;
                let usage = group.usage();
                if usage.tasks > MOST_TASKS {
                    return Ok(Some(Ending::TooManyProcesses));
                }
                if usage.memory_bytes > self.limits.memory_bytes {
                    return Ok(Some(Ending::OutOfMemory));
                }
            }
            // Most runs are very short, and should not wait for us.
            thread::sleep((elapsed / 8).clamp(Duration::from_millis(1), LONGEST_PAUSE));
        }
        Ok(None)
    }

    /// Time spent waiting for a core is not the program's fault.
    fn is_late(&self, group: &Group, elapsed: Duration) -> bool {
        let limit = self.limits.time;
        if elapsed <= limit {
            return false;
        }
        elapsed > limit.saturating_mul(MOST_STRETCH) || elapsed - limit > group.time_in_queue()
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signal(signal);
    }
    Ending::Exit(status.code().unwrap_or(1))
}
