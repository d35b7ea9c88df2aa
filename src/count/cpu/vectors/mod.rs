//! The few operations on planes that the kernels are written over, for each kind of processor.

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx512;
mod baseline;
mod instructions;
mod operations;
mod portable;

#[cfg(test)]
pub(super) use self::baseline::baseline;
pub(crate) use self::instructions::Instructions;
pub(super) use self::instructions::with_vectors;
pub(super) use self::operations::{QUAD, Vectors};
