//! What a count will cost, in time and in memory.

mod footprint;
mod memory;
mod model;
mod sample;
mod sizes;

pub(crate) use footprint::Footprint;
pub(crate) use memory::Memory;
pub(crate) use model::Model;
pub(crate) use sample::{Sampling, sample};
pub(crate) use sizes::Sizes;
