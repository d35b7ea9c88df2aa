//! Sending batches to the device, and adding up what comes back.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Gpu;
use super::batch::{Arenas, Batch, Product, STRIP};
use super::buffers::{
    Buffers, FIRST_DIGIT, HAS_WRAPPED, RECEIPT, TOTALS_BYTES, buffer, totals_words,
};
use super::commands::Commands;
use super::device::Device;
use super::resident::Arena;
use super::shaders::{DIGITS, FILTER_THREADS, Shape};
use super::waves::{Room, waves};
use crate::count::CountError;
use crate::count::forecast::Footprint;
use crate::count::method::{Colour, Unit};
use crate::count::run::store::Store;
use crate::count::run::worker::{Record, Started, Worker};

/// The most workgroups in one unit's dot product. Their threads' digits must
/// add up within 32 bits.
const DOT_WORKGROUPS: u32 = 256;

/// A dot product gets a workgroup for each so many cells.
const CELLS_PER_WORKGROUP: u32 = 4096;

/// One count's hold on a device.
pub(crate) struct Session<'a> {
    device: &'a Device,
    buffers: Buffers,
    dot: wgpu::ComputePipeline,
    room: Room,
    /// Held from the choice of a batch to its submission, since all batches use the same buffers.
    arenas: Mutex<Arenas>,
}

struct GpuWorker<'a> {
    session: &'a Session<'a>,
    store: &'a Store<'a>,
    readback: wgpu::Buffer,
    /// Those of the last batch.
    units: Vec<Record>,
}

/// Which of a colour's lists the device lacks.
struct Lack {
    unit: Unit,
    colour: Colour,
    stream: bool,
    slice: bool,
}

impl<'a> Session<'a> {
    pub(crate) fn new(gpu: &'a Gpu, needs: &Footprint) -> Result<Self, CountError> {
        let device = gpu.open()?;
        let buffers = Buffers::new(device, needs, gpu.tuning.megabytes)?;
        let room = Room {
            survivor_quads: (buffers.survivors.size() / 16) as u32,
            lengths: (buffers.lengths.size() / 4) as u32,
            probes: u64::from(gpu.tuning.wave) * 1_000_000,
        };
        let arenas = Arenas {
            streams: Arena::new(&buffers.streams, &device.queue),
            slices: Arena::new(&buffers.slices, &device.queue),
            cells: Arena::new(&buffers.sources, &device.queue),
        };
        Ok(Self { device, dot: device.shaders.dot(), buffers, room, arenas: Mutex::new(arenas) })
    }

    fn arenas(&self) -> MutexGuard<'_, Arenas> {
        self.arenas.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Submits the whole batch, and returns what its receipt should be.
    fn compute(&self, batch: &Batch, readback: &wgpu::Buffer) -> Result<u32, CountError> {
        let mut commands = Commands::new(self.device, &self.buffers);
        self.multiply(batch, &mut commands)?;
        let workgroups = (batch.most_cells / CELLS_PER_WORKGROUP).clamp(1, DOT_WORKGROUPS);
        commands.run(&batch.dots, &[(&self.dot, [workgroups, 1])]);
        let bytes = 4 * totals_words(batch.dots.len()) as u64;
        commands.encoder.copy_buffer_to_buffer(&self.buffers.totals, 0, readback, 0, bytes);
        commands.submit();
        Ok(commands.receipt)
    }

    fn multiply(&self, batch: &Batch, commands: &mut Commands<'_>) -> Result<(), CountError> {
        let bytes = 4 * u64::from(batch.table_words);
        commands.encoder.clear_buffer(&self.buffers.tables, 0, Some(bytes));
        let mut by_shape: HashMap<Shape, Vec<&Product>> = HashMap::new();
        for product in &batch.products {
            by_shape.entry(product.shape()).or_default().push(product);
        }
        for (shape, products) in by_shape {
            let shaders = &self.device.shaders;
            let pipelines =
                shaders.product(shape).ok_or_else(|| self.too_small("workgroup memory"))?;
            let waves = waves(products.into_iter(), self.room);
            for wave in waves.ok_or_else(|| self.too_small("memory"))? {
                let filter = [wave.filtered_sets.div_ceil(FILTER_THREADS), 1];
                let probe = [wave.blocks, wave.sets.div_ceil(shaders.stretch) * pipelines.parts];
                commands
                    .run(&wave.pieces, &[(&pipelines.filter, filter), (&pipelines.probe, probe)]);
                commands.submit();
            }
        }
        Ok(())
    }

    fn too_small(&self, what: &str) -> CountError {
        self.device.failure(format_args!("it has too little {what} for one unit of this count"))
    }
}

impl Started for Session<'_> {
    fn worker<'a>(&'a self, store: &'a Store<'a>) -> Box<dyn Worker + 'a> {
        Box::new(GpuWorker::new(self, store))
    }
}

impl<'a> GpuWorker<'a> {
    fn new(session: &'a Session<'a>, store: &'a Store<'a>) -> Self {
        let usage = wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST;
        Self {
            session,
            store,
            readback: buffer(session.device, TOTALS_BYTES, usage),
            units: vec![],
        }
    }

    /// Builds the lists that are lacking, and compiles shaders for the streams. Unless it `waits`,
    /// it skips a list that another thread has begun.
    fn build(&self, lack: &Lack, waits: bool) {
        let store = self.store;
        let Lack { unit, colour, .. } = lack;
        if lack.slice && (waits || !store.has_begun_sliced(unit, colour)) {
            store.sliced(unit, colour);
        }
        if lack.stream && (waits || !store.has_begun_stream(unit, colour)) {
            let stream = store.stream(unit, colour).value;
            let queens = stream.rows.len() as u32;
            let shape = Shape { queens, width: stream.width, may_wrap: false };
            self.session.device.shaders.product(shape);
        }
    }
}

/// The colours of these units that are the first to use some list.
fn first_users(store: &Store<'_>, numbers: Range<u64>) -> Vec<(Unit, Colour)> {
    let mut seen = HashSet::new();
    let mut users = Vec::new();
    for (_, unit) in store.job.plan.units_to_compute(numbers) {
        for colour in unit.colours() {
            let has_new_stream = seen.insert(store.stream_key(&unit, &colour));
            let has_new_slice = seen.insert(store.sliced_key(&unit, &colour));
            if has_new_stream || has_new_slice {
                users.push((unit, colour));
            }
        }
    }
    users
}

impl Worker for GpuWorker<'_> {
    /// Builds what the device lacks, and compiles shaders, while other threads use the device.
    fn prepare(&mut self, numbers: Range<u64>) {
        let store = self.store;
        let users = first_users(store, numbers);
        let Some(&(first_unit, _)) = users.first() else { return };

        let arenas = self.session.arenas();
        let lacks_cells = !arenas.cells.has((first_unit.class, first_unit.key));
        let mut lacks = Vec::new();
        for (unit, colour) in users {
            let stream = !arenas.streams.has(store.stream_key(&unit, &colour));
            let slice = !arenas.slices.has(store.sliced_key(&unit, &colour));
            lacks.push(Lack { unit, colour, stream, slice });
        }
        drop(arenas);

        for waits in [false, true] {
            for lack in &lacks {
                self.build(lack, waits);
            }
        }
        if lacks_cells {
            store.cells(&first_unit, STRIP);
        }
    }

    fn advance(&mut self, numbers: Range<u64>) -> Result<Record, CountError> {
        let session = self.session;
        let Session { device, buffers, .. } = self.session;
        self.units.clear();
        device.check()?;
        let mut arenas = session.arenas();
        let table_room = (buffers.tables.size() / 4) as u32;
        let batch = Batch::gather(self.store, &mut arenas, table_room, numbers.clone());
        // Lists that were built during a cancellation may be cut short.
        if self.store.cancel.is_cancelled() {
            return Ok(Record { numbers: numbers.start..numbers.start, value: 0 });
        }
        let batch = batch.ok_or_else(|| session.too_small("memory"))?;
        let mut record = Record { numbers: numbers.start..batch.end, value: 0 };
        if batch.dots.is_empty() {
            return Ok(record);
        }
        let receipt = session.compute(&batch, &self.readback)?;
        drop(arenas);

        let totals = device.read(&self.readback, totals_words(batch.dots.len()))?;
        if totals[RECEIPT] != receipt {
            return Err(device.failure("it dropped some of its work without reporting an error"));
        }
        if totals[HAS_WRAPPED] != 0 {
            return Err(
                device.failure("a table entry outgrew 32 bits; count this part on the processor")
            );
        }
        for (&number, digits) in batch.numbers.iter().zip(totals[FIRST_DIGIT..].chunks(DIGITS)) {
            let value = digits.iter().rev().fold(0, |value, &sum| (value << 16) + u128::from(sum));
            self.units.push(Record { numbers: number..number + 1, value });
            record.value += value;
        }
        Ok(record)
    }

    fn units_to_check(&self) -> &[Record] {
        &self.units
    }
}
