//! Options that several commands share.

use std::num::NonZeroUsize;
use std::time::Duration;

const MAX_THREADS: usize = 4096;

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Threads {
    /// How many threads to use [default: every core that the process may use]
    #[arg(long, value_name = "T", value_parser = parse_threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn get(self) -> NonZeroUsize {
        self.threads
            .unwrap_or_else(|| std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }
}

fn parse_threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = text.trim().parse().ok().filter(|t: &NonZeroUsize| t.get() <= MAX_THREADS);
    threads.ok_or_else(|| format!("give a whole number from 1 to {MAX_THREADS}"))
}

pub fn parse_seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("give a whole number from 0 to {}", u64::MAX))
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.strip_suffix('s').unwrap_or(text).parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds above 0, such as 10 or 0.5"),
    }
}
