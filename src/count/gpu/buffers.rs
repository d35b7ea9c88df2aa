//! The device memory of one count.

use wgpu::BufferUsages;

use super::device::Device;
use super::shaders::{DIGITS, FILTER_THREADS};
use crate::count::CountError;
use crate::count::forecast::Footprint;

/// The most units in a batch, and pieces in a wave.
pub(super) const MOST_TASKS: usize = 4096;

/// Room for the longest kind of task, a piece, with its ticket.
const TASK_BYTES: u64 = 88;

pub(super) const TOTALS_BYTES: u64 = 4 * totals_words(MOST_TASKS) as u64;

/// The totals are a word that flags a cell past 32 bits, the receipt, and then each unit's digits.
/// The shaders use the same places.
pub(super) const HAS_WRAPPED: usize = 0;
pub(super) const RECEIPT: usize = 1;
pub(super) const FIRST_DIGIT: usize = 2;

pub(super) const fn totals_words(units: usize) -> usize {
    FIRST_DIGIT + units * DIGITS
}

/// The most workgroups along one side of a dispatch that every adapter allows.
pub(super) const MOST_WORKGROUPS: u32 = 65_535;

/// Forecasts of short lists are poor, so a buffer has this many bytes even if fewer should do.
const ROOMY: f64 = 16e6;

/// No buffer that depends on the count has fewer bytes.
const SMALLEST: u64 = 1 << 16;

/// What a count asks of one buffer.
#[derive(Clone, Copy)]
struct Demand {
    /// The bytes that it cannot work without, and the most that help.
    least: f64,
    helpful: f64,
    /// How many times the tuning's megabytes it may take.
    shares: f64,
}

impl Demand {
    /// For the streams, the slices, the survivors, the tables and the sources.
    fn all(needs: &Footprint) -> [Self; 5] {
        [
            Self { least: 2.0 * needs.stream, helpful: needs.class_streams, shares: 4.0 },
            Self { least: 2.0 * needs.slice, helpful: 2.0 * needs.ring_slices, shares: 2.0 },
            Self { least: needs.stream, helpful: 1000.0 * needs.stream, shares: 1.0 },
            Self { least: 2.0 * 4.0 * needs.cells, helpful: 2000.0 * needs.cells, shares: 1.0 },
            Self { least: 8.0 * needs.cells, helpful: 4.0 * 8.0 * needs.cells, shares: 1.0 },
        ]
    }

    /// The bytes to take, if a share has so many and the device allows no more than `largest`.
    fn bytes(self, share: f64, largest: u64) -> f64 {
        self.helpful.max(ROOMY).min(self.shares * share).min(largest as f64).max(self.least)
    }
}

pub(super) struct Buffers {
    pub(super) tasks: wgpu::Buffer,
    pub(super) streams: wgpu::Buffer,
    pub(super) slices: wgpu::Buffer,
    pub(super) survivors: wgpu::Buffer,
    pub(super) lengths: wgpu::Buffer,
    pub(super) tables: wgpu::Buffer,
    pub(super) totals: wgpu::Buffer,
    pub(super) sources: wgpu::Buffer,
    pub(super) bound: wgpu::BindGroup,
}

impl Buffers {
    /// Takes what helps, up to a few times `megabytes`; less if the device is short of memory.
    pub(super) fn new(
        device: &Device,
        needs: &Footprint,
        megabytes: u32,
    ) -> Result<Self, CountError> {
        let limits = device.device.limits();
        // Places in a buffer are 32-bit numbers of bytes on some drivers.
        let largest =
            limits.max_storage_buffer_binding_size.min(limits.max_buffer_size).min(u32::MAX.into());
        let demands = Demand::all(needs);
        let least = demands.map(|demand| demand.least);
        if least.iter().any(|&bytes| bytes > largest as f64) {
            let needed = least.into_iter().fold(0.0, f64::max) / 1e6;
            let largest = largest / 1_000_000;
            return Err(device.failure(format!(
                "this count needs a buffer of {needed:.0} MB, and its largest is {largest} MB"
            )));
        }
        let mut share = f64::from(megabytes) * f64::from(1 << 20);
        loop {
            let sizes = demands.map(|demand| demand.bytes(share, largest));
            let scopes = [wgpu::ErrorFilter::Validation, wgpu::ErrorFilter::OutOfMemory]
                .map(|filter| device.device.push_error_scope(filter));
            let buffers =
                Self::allocate(device, sizes.map(|bytes| (bytes as u64).max(SMALLEST) / 16 * 16));
            let errors: Vec<_> = scopes
                .into_iter()
                .rev()
                .filter_map(|scope| pollster::block_on(scope.pop()))
                .collect();
            match errors.first() {
                None => {
                    device.check()?;
                    return Ok(buffers);
                }
                Some(wgpu::Error::OutOfMemory { .. }) if sizes != least => share /= 2.0,
                Some(wgpu::Error::OutOfMemory { .. }) => {
                    let needed = least.iter().sum::<f64>() / 1e6;
                    return Err(device.failure(format!(
                        "it has too little free memory: this count needs {needed:.0} MB"
                    )));
                }
                Some(error) => return Err(device.failure(error)),
            }
        }
    }

    fn allocate(device: &Device, [streams, slices, survivors, tables, sources]: [u64; 5]) -> Self {
        let lengths =
            (survivors / 16).min(4 * u64::from(MOST_WORKGROUPS * FILTER_THREADS)).max(SMALLEST) / 4
                * 4;
        let sizes = [
            MOST_TASKS as u64 * TASK_BYTES,
            streams,
            slices,
            survivors,
            lengths,
            tables,
            TOTALS_BYTES,
            sources,
        ];
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_DST | BufferUsages::COPY_SRC;
        let all = sizes.map(|size| buffer(device, size, usage));
        let entries: Vec<_> = (0..)
            .zip(&all)
            .map(|(binding, buffer)| wgpu::BindGroupEntry {
                binding,
                resource: buffer.as_entire_binding(),
            })
            .collect();
        let bound = device.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &device.shaders.bindings,
            entries: &entries,
        });
        let [tasks, streams, slices, survivors, lengths, tables, totals, sources] = all;
        Self { tasks, streams, slices, survivors, lengths, tables, totals, sources, bound }
    }
}

pub(super) fn buffer(device: &Device, size: u64, usage: BufferUsages) -> wgpu::Buffer {
    device.device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size,
        usage,
        mapped_at_creation: false,
    })
}
