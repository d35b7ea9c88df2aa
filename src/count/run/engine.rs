//! What computes the units: a kernel on the processor, or a GPU.

use super::cpu::Processor;
use super::store::CPU_FILTER_COST;
use super::worker::Started;
use crate::count::forecast::Footprint;
#[cfg(feature = "gpu")]
use crate::count::gpu::{Gpu, Session};
use crate::count::{CountError, Kernel};

#[derive(Clone, Debug)]
pub(crate) enum Engine {
    Cpu(Kernel),
    #[cfg(feature = "gpu")]
    Gpu(Box<Gpu>),
    #[cfg(test)]
    Faulty(crate::count::tests::Faulty),
}

impl Engine {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Cpu(kernel) => kernel.to_string(),
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => gpu.name().to_owned(),
            #[cfg(test)]
            Self::Faulty(_) => "faulty".to_owned(),
        }
    }

    pub(crate) fn is_gpu(&self) -> bool {
        !matches!(self, Self::Cpu(_))
    }

    /// What filtering a streamed placement costs, beside probing one.
    pub(crate) fn filter_cost(&self) -> f32 {
        match self {
            Self::Cpu(_) => CPU_FILTER_COST,
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => gpu.filter_cost(),
            #[cfg(test)]
            Self::Faulty(_) => CPU_FILTER_COST,
        }
    }

    #[cfg_attr(not(feature = "gpu"), expect(unused_variables))]
    pub(crate) fn start(&self, needs: &Footprint) -> Result<Box<dyn Started + '_>, CountError> {
        Ok(match self {
            Self::Cpu(kernel) => Box::new(Processor::new(*kernel)?),
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => Box::new(Session::new(gpu, needs)?),
            #[cfg(test)]
            Self::Faulty(faulty) => Box::new(*faulty),
        })
    }
}
