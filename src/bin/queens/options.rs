//! Options that several commands share.

use std::num::NonZeroUsize;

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
