//! Options that several commands share.

use std::num::NonZeroUsize;

#[derive(clap::Args, Clone, Copy)]
pub struct Threads {
    /// How many threads to use [default: every core that the process may use]
    #[arg(long, value_name = "T")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn get(self) -> NonZeroUsize {
        self.threads
            .unwrap_or_else(|| std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }
}
