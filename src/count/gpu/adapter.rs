//! Finding GPUs.

use std::sync::{Arc, OnceLock};

use wgpu::{AdapterInfo, DeviceType};

use super::device::Device;
use super::tuning::Tuning;
use super::visible::visible;
use crate::count::CountError;

/// A graphics adapter that can count. It is opened when first used; clones share it.
///
/// ```no_run
/// use queens::{Puzzle, count::{Counter, Gpu}};
///
/// let gpu = Gpu::all().into_iter().next().expect("no adapter");
/// assert_eq!(Counter::new().gpu(gpu).count(&Puzzle::new(20)?)?, 39_029_188_884);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Gpu {
    adapter: wgpu::Adapter,
    info: AdapterInfo,
    pub(super) tuning: Tuning,
    device: Arc<OnceLock<Result<Device, CountError>>>,
}

impl Gpu {
    /// Every adapter: separate cards first, and software ones last. If `CUDA_VISIBLE_DEVICES` is
    /// set, NVIDIA cards that it does not name are left out.
    pub fn all() -> Vec<Self> {
        if wgpu::Instance::enabled_backend_features().is_empty() {
            return Vec::new();
        }
        let mut settings = wgpu::InstanceDescriptor::new_without_display_handle();
        settings.flags = wgpu::InstanceFlags::empty();
        let instance = wgpu::Instance::new(settings);
        let adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::PRIMARY));
        let found: Vec<Self> = adapters.into_iter().map(Self::new).collect();
        let places = visible(&found.iter().map(|gpu| &gpu.info).collect::<Vec<_>>());
        let mut gpus: Vec<Self> = places.into_iter().map(|place| found[place].clone()).collect();
        gpus.sort_by_key(Self::rank);
        gpus
    }

    fn new(adapter: wgpu::Adapter) -> Self {
        let info = adapter.get_info();
        Self { tuning: Tuning::new(info.device_type), adapter, info, device: Arc::default() }
    }

    /// The name that its driver gives.
    pub fn name(&self) -> &str {
        &self.info.name
    }

    /// Its kind, its interface and its driver, in words for people.
    pub fn description(&self) -> String {
        let AdapterInfo { backend, driver, driver_info, .. } = &self.info;
        let words = format!("{}, {backend:?}, {driver} {driver_info}", self.kind());
        words.trim_end_matches([' ', ',']).to_owned()
    }

    /// Whether it only imitates a GPU on the processor, far more slowly than a kernel would count.
    pub fn is_software(&self) -> bool {
        self.info.device_type == DeviceType::Cpu
    }

    /// Changes sizes for the benchmark's sweep. They are no promise, and may go in any release.
    #[doc(hidden)]
    pub fn tuned(self, settings: &str) -> Result<Self, String> {
        Ok(Self { tuning: self.tuning.with(settings)?, device: Arc::default(), ..self })
    }

    pub(crate) fn filter_cost(&self) -> f32 {
        self.tuning.filter_percent as f32 / 100.0
    }

    /// Silently drops one submission, after this many more.
    #[cfg(test)]
    pub(crate) fn lose_after(&self, submissions: i64) {
        self.open().unwrap().loss.store(submissions, std::sync::atomic::Ordering::Relaxed);
    }

    pub(super) fn open(&self) -> Result<&Device, CountError> {
        let open = || Device::open(&self.adapter, self.tuning);
        self.device.get_or_init(open).as_ref().map_err(Clone::clone)
    }

    /// The lower, the likelier it is to be fast.
    fn rank(&self) -> u8 {
        match self.info.device_type {
            DeviceType::DiscreteGpu => 0,
            DeviceType::IntegratedGpu => 1,
            DeviceType::VirtualGpu => 2,
            DeviceType::Other => 3,
            DeviceType::Cpu => 4,
        }
    }

    fn kind(&self) -> &'static str {
        match self.info.device_type {
            DeviceType::DiscreteGpu => "discrete",
            DeviceType::IntegratedGpu => "integrated",
            DeviceType::VirtualGpu => "virtual",
            DeviceType::Other => "unknown kind",
            DeviceType::Cpu => "software",
        }
    }
}
