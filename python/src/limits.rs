//! The threads and the time that a call may take.

use std::num::NonZeroUsize;
use std::time::Duration;

pub fn threads(wanted: Option<NonZeroUsize>) -> NonZeroUsize {
    wanted.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
}

pub fn seconds(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}
