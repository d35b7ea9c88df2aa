//! The options that say what a count runs on.

mod gpu;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queens::count::{Counter, Kernel};

use self::gpu::GpuArgs;
use crate::failure::Failure;
use crate::memory;
use crate::options::Threads;

#[derive(clap::Args)]
pub struct EngineArgs {
    #[command(flatten)]
    pub threads: Threads,

    /// The vector instructions to use [default: the fastest that this processor has]
    #[arg(long, value_parser = kernel_parser(), ignore_case = true)]
    kernel: Option<Kernel>,

    #[command(flatten)]
    gpu: GpuArgs,

    /// The most memory to use, such as 800M or 16G [default: what the machine has free]
    #[arg(long, value_name = "SIZE", value_parser = memory::parse, allow_hyphen_values = true)]
    memory: Option<u64>,
}

fn kernel_parser() -> impl TypedValueParser<Value = Kernel> {
    PossibleValuesParser::new(Kernel::ALL.iter().map(|kernel| kernel.name())).try_map(|name| {
        let named = Kernel::ALL.iter().find(|kernel| kernel.name().eq_ignore_ascii_case(&name));
        named.copied().ok_or("no such kernel")
    })
}

impl EngineArgs {
    pub fn counter(&self) -> Result<Counter, Failure> {
        let limit = self.memory.or_else(memory::available).unwrap_or(u64::MAX);
        let counter = Counter::new().threads(self.threads.get()).memory_limit(limit);
        match self.kernel {
            Some(kernel) => Ok(counter.kernel(kernel)),
            None => self.gpu.apply(counter),
        }
    }
}
