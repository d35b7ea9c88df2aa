//! What computes the units: a kernel on the processor.

use fearless_simd::Level;

use super::cpu::CpuWorker;
use super::lists::Lists;
use super::method::Job;
use super::schedule::Worker;
use super::{CountError, Kernel};

#[derive(Clone, Debug)]
pub(super) enum Engine {
    Cpu(Kernel),
}

/// An engine that is ready for one job.
pub(super) enum Started {
    Cpu(Level),
}

impl Engine {
    pub(super) fn name(&self) -> String {
        match self {
            Self::Cpu(kernel) => kernel.to_string(),
        }
    }

    pub(super) fn start(&self, _job: &Job) -> Result<Started, CountError> {
        match self {
            Self::Cpu(kernel) => kernel.level().map(Started::Cpu),
        }
    }
}

impl Started {
    pub(super) fn hire<'a>(&'a self, lists: &'a Lists<'a>) -> Box<dyn Worker + 'a> {
        match self {
            Self::Cpu(level) => Box::new(CpuWorker::new(lists, *level)),
        }
    }
}
