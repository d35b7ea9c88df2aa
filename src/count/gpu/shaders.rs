//! The three shaders, compiled for each shape of stream.

use std::sync::Arc;

use super::resident::BLOCK_QUADS;
use super::tuning::Tuning;
use crate::count::method::quarter::MAIN_FALLING;
use crate::count::run::cache::Cache;

pub(super) const FILTER_THREADS: u32 = 128;

/// A unit's total comes back as this many sums of 16-bit digits.
pub(super) const DIGITS: usize = 6;

/// Tasks, streams, slices and sources are only read. The rest are written.
const BINDINGS: u32 = 8;
const READ_ONLY_BINDINGS: [u32; 4] = [0, 1, 2, 7];

/// What a product's shaders depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Shape {
    /// The queens and the columns of the streamed quarter.
    pub(super) queens: u32,
    pub(super) width: u32,
    /// Whether the column sets are so large that a cell could pass 32 bits, and so must be watched.
    pub(super) may_wrap: bool,
}

#[derive(Debug)]
pub(super) struct Pipelines {
    pub(super) filter: wgpu::ComputePipeline,
    pub(super) probe: wgpu::ComputePipeline,
    /// How many workgroups share a block.
    pub(super) parts: u32,
}

#[derive(Debug)]
pub(super) struct Shaders {
    device: wgpu::Device,
    pub(super) bindings: wgpu::BindGroupLayout,
    layout: wgpu::PipelineLayout,
    threads: u32,
    pub(super) stretch: u32,
    widest_team: u32,
    pipelines: Cache<Shape>,
}

impl Shaders {
    pub(super) fn new(device: &wgpu::Device, tuning: Tuning) -> Result<Self, String> {
        let limits = device.limits();
        let most_threads =
            limits.max_compute_invocations_per_workgroup.min(limits.max_compute_workgroup_size_x);
        if limits.max_storage_buffers_per_shader_stage < BINDINGS || most_threads < FILTER_THREADS {
            return Err(format!(
                "counting needs {BINDINGS} storage buffers and workgroups of {FILTER_THREADS}"
            ));
        }
        let entry = |binding: u32| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::COMPUTE,
            ty: wgpu::BindingType::Buffer {
                ty: wgpu::BufferBindingType::Storage {
                    read_only: READ_ONLY_BINDINGS.contains(&binding),
                },
                has_dynamic_offset: false,
                min_binding_size: None,
            },
            count: None,
        };
        let entries: Vec<_> = (0..BINDINGS).map(entry).collect();
        let bindings = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &entries,
        });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&bindings)],
            ..Default::default()
        });
        let threads = tuning.threads.min(1 << most_threads.ilog2());
        Ok(Self {
            device: device.clone(),
            bindings,
            layout,
            threads,
            stretch: tuning.stretch.max(threads),
            widest_team: tuning.team,
            pipelines: Cache::new(usize::MAX),
        })
    }

    pub(super) fn dot(&self) -> wgpu::ComputePipeline {
        let source = format!("const DIGITS = {DIGITS}u;\n{}", include_str!("dot.wgsl"));
        self.pipeline(&self.module(source), "dot_tables")
    }

    /// `None` if the probe's tables do not fit in a workgroup's memory.
    pub(super) fn product(&self, shape: Shape) -> Option<Arc<Pipelines>> {
        Option::clone(&self.pipelines.get(shape, || self.compile(shape).map(Arc::new), |_| 0).value)
    }

    fn compile(&self, Shape { queens, width, may_wrap }: Shape) -> Option<Pipelines> {
        let pairs = queens.div_ceil(2).max(1);
        let codes = (width * width + 1).clamp(2, 256);
        let sorting = 4 * self.stretch + 512;
        let room = self.device.limits().max_compute_workgroup_storage_size;
        // An even number of slots lets neighbouring teams swap them; see `probe.wgsl`.
        let even = pairs.next_multiple_of(2);
        let (team, slots) = [(4, even), (4, pairs), (2, even), (2, pairs), (1, even), (1, pairs)]
            .into_iter()
            .find(|&(team, slots)| {
                team <= self.widest_team && 16 * codes * slots * team + sorting <= room
            })?;
        let swaps = if slots != even {
            0
        } else if pairs == 4 && team < 4 {
            3
        } else {
            1
        };
        let constants = [
            ("QUEENS", queens),
            ("WIDTH", width.max(1)),
            ("TEAM", team),
            ("SLOTS", slots),
            ("SWAPS", swaps),
            ("THREADS", self.threads),
            ("STRETCH", self.stretch),
            ("FILTER_THREADS", FILTER_THREADS),
            ("BLOCK_QUADS", BLOCK_QUADS),
            ("MAIN_FALLING", MAIN_FALLING),
        ];
        let mut source = format!("const MAY_WRAP = {may_wrap};\n");
        source.extend(constants.map(|(name, value)| format!("const {name} = {value}u;\n")));
        source.extend([
            include_str!("piece.wgsl"),
            include_str!("filter.wgsl"),
            include_str!("probe.wgsl"),
        ]);
        let module = self.module(source);
        let [filter, probe] =
            ["filter_sets", "probe_block"].map(|entry| self.pipeline(&module, entry));
        Some(Pipelines { filter, probe, parts: 4 / team })
    }

    fn module(&self, source: String) -> wgpu::ShaderModule {
        let source = wgpu::ShaderSource::Wgsl(source.into());
        self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
    }

    fn pipeline(&self, module: &wgpu::ShaderModule, entry: &str) -> wgpu::ComputePipeline {
        self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: Some(entry),
            layout: Some(&self.layout),
            module,
            entry_point: Some(entry),
            // The shaders write all workgroup memory that can affect a count.
            compilation_options: wgpu::PipelineCompilationOptions {
                constants: &[],
                zero_initialize_workgroup_memory: false,
            },
            cache: None,
        })
    }
}
