//! What computes the units: a kernel on the processor, or a GPU.

use super::cpu::CpuWorker;
use super::forecast::Footprint;
#[cfg(feature = "gpu")]
use super::gpu::{Gpu, GpuWorker, Session};
use super::lists::Lists;
use super::schedule::Worker;
use super::{CountError, Kernel};

#[derive(Clone, Debug)]
pub(super) enum Engine {
    Cpu(Kernel),
    #[cfg(feature = "gpu")]
    Gpu(Box<Gpu>),
}

/// Makes a worker for each thread of one count.
pub(crate) trait Crew: Sync {
    fn hire<'a>(&'a self, lists: &'a Lists<'a>) -> Box<dyn Worker + 'a>;
}

impl Engine {
    pub(super) fn name(&self) -> String {
        match self {
            Self::Cpu(kernel) => kernel.to_string(),
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => gpu.name().to_owned(),
        }
    }

    pub(super) fn is_gpu(&self) -> bool {
        !matches!(self, Self::Cpu(_))
    }

    /// What filtering a streamed placement costs, beside probing one. Found by timing.
    pub(super) fn filter_cost(&self) -> f32 {
        match self {
            Self::Cpu(_) => 0.3,
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => gpu.filter_cost(),
        }
    }

    #[cfg_attr(not(feature = "gpu"), expect(unused_variables))]
    pub(super) fn start(&self, needs: &Footprint) -> Result<Box<dyn Crew + '_>, CountError> {
        Ok(match self {
            Self::Cpu(kernel) => Box::new(kernel.level()?),
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => Box::new(Session::new(gpu, needs)?),
        })
    }
}

impl Crew for fearless_simd::Level {
    fn hire<'a>(&'a self, lists: &'a Lists<'a>) -> Box<dyn Worker + 'a> {
        Box::new(CpuWorker::new(lists, *self))
    }
}

#[cfg(feature = "gpu")]
impl Crew for Session<'_> {
    fn hire<'a>(&'a self, lists: &'a Lists<'a>) -> Box<dyn Worker + 'a> {
        Box::new(GpuWorker::new(self, lists))
    }
}
