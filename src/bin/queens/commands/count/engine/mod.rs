//! The options that say what a count runs on.

mod gpu;

use std::num::NonZeroUsize;
use std::sync::OnceLock;

use queens::count::{Counter, Kernel};

use self::gpu::GpuArgs;
use crate::failure::Failure;
use crate::options::{Threads, named, parse_memory};

#[derive(clap::Args)]
pub struct EngineArgs {
    #[command(flatten)]
    threads: Threads,

    /// The vector instructions to use [default: the fastest that this processor has]
    #[arg(long, value_parser = named::<Kernel>(), ignore_case = true)]
    kernel: Option<Kernel>,

    #[command(flatten)]
    gpu: GpuArgs,

    /// The most memory to use, such as 800M or 16G [default: what the machine has free]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory, allow_hyphen_values = true)]
    memory: Option<u64>,

    #[arg(skip)]
    room: OnceLock<(NonZeroUsize, u64)>,
}

impl EngineArgs {
    pub fn threads(&self) -> NonZeroUsize {
        let (threads, _) = self.room();
        threads
    }

    pub fn is_gpu(&self) -> bool {
        self.gpu.is_wanted()
    }

    /// The threads and the bytes to count with.
    fn room(&self) -> (NonZeroUsize, u64) {
        *self.room.get_or_init(|| queens::memory::for_counting(self.threads.get(), self.memory))
    }

    pub fn counter(&self) -> Result<Counter, Failure> {
        let (threads, bytes) = self.room();
        let counter = Counter::new().threads(threads).memory_limit(bytes);
        match self.kernel {
            Some(kernel) => Ok(counter.kernel(kernel)),
            None => self.gpu.apply(counter),
        }
    }
}
