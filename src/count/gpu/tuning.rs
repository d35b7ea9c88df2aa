//! The sizes that the benchmark sweeps. None of them changes a count.

use wgpu::DeviceType;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// Threads in a workgroup of the probe.
    pub(super) threads: u32,
    /// The most sets that such a workgroup probes.
    pub(super) stretch: u32,
    /// The most threads that share a plane of a block.
    pub(super) team: u32,
    /// Megabytes for the survivors of one wave; tables get as many, and streams four times as many.
    pub(super) megabytes: u32,
    /// The most probes in one dispatch before filtering, in millions. This keeps watchdogs calm.
    pub(super) wave: u32,
    /// The cost of filtering a placement, as a percentage of that of a probe.
    pub(super) filter_percent: u32,
}

impl Tuning {
    pub(super) fn new(kind: DeviceType) -> Self {
        let is_discrete = kind == DeviceType::DiscreteGpu;
        Self {
            threads: 512,
            stretch: 512,
            team: 4,
            megabytes: if is_discrete { 512 } else { 128 },
            wave: if is_discrete { 1000 } else { 50 },
            filter_percent: 15,
        }
    }

    /// Applies settings such as `threads=128,team=2`.
    pub(super) fn with(mut self, settings: &str) -> Result<Self, String> {
        for setting in settings.split(',').filter(|setting| !setting.is_empty()) {
            let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
            let (field, range, power_of_two) = match name {
                "threads" => (&mut self.threads, 64..=1024, true),
                "stretch" => (&mut self.stretch, 64..=1024, true),
                "team" => (&mut self.team, 1..=4, true),
                "megabytes" => (&mut self.megabytes, 1..=4000, false),
                "wave" => (&mut self.wave, 1..=100_000, false),
                "filter" => (&mut self.filter_percent, 1..=1000, false),
                _ => return Err(format!("there is no GPU setting called {name:?}")),
            };
            let is_valid =
                |value: &u32| range.contains(value) && (value.is_power_of_two() || !power_of_two);
            let kind = if power_of_two { "a power of two" } else { "a number" };
            *field = value.parse().ok().filter(is_valid).ok_or_else(|| {
                format!("{name} must be {kind} from {} to {}", range.start(), range.end())
            })?;
        }
        Ok(self)
    }
}
