//! Choosing the units that go to the device together, and the place of each table.

use std::ops::Range;
use std::sync::Arc;

use super::buffers::MOST_TASKS;
use super::resident::{
    Arena, Packed, Resident, SliceLayout, StreamLayout, pack_slice, pack_stream,
};
use super::shaders::Shape;
use crate::count::lists::{Centre, ListKey, Lists};
use crate::count::method::{Colour, TableKey, Unit};

pub(super) struct Arenas {
    pub(super) streams: Arena<StreamLayout>,
    pub(super) slices: Arena<SliceLayout>,
}

/// One table to compute. It has a line for each streamed group, with a word for each owner.
pub(super) struct Product {
    pub(super) stream: Arc<Resident<StreamLayout>>,
    pub(super) slice: Arc<Resident<SliceLayout>>,
    pub(super) lag: u32,
    pub(super) groups: u32,
    pub(super) owners: u32,
    pub(super) table_at: u32,
}

/// A `Unit` of `dot.wgsl`.
pub(super) type DotTask = [u32; 11];

#[derive(Default)]
pub(super) struct Batch {
    /// The first number that the batch does not cover.
    pub(super) end: u64,
    pub(super) products: Vec<Product>,
    pub(super) dots: Vec<DotTask>,
    pub(super) table_words: u32,
    /// For each colour, its latest table: the key, and the `Table` of `dot.wgsl`.
    latest: [Option<(TableKey, [u32; 3])>; 2],
}

/// Why a unit cannot join a batch.
enum Full {
    Streams,
    Slices,
    Tables,
}

impl Batch {
    /// As many of these units as fit, with their lists uploaded. `None` if not even one does.
    pub(super) fn gather(
        lists: &Lists<'_>,
        (arenas, queue): (&mut Arenas, &wgpu::Queue),
        table_room: u32,
        numbers: Range<u64>,
    ) -> Option<Self> {
        let mut batch = Self { end: numbers.end, ..Self::default() };
        for (number, unit) in lists.job.plan.units(numbers).filter(|(_, u)| u.may_have_solutions())
        {
            // The first unit may find both arenas full, one after the other.
            for clearings_left in (0..=2).rev() {
                let Err(full) = batch.add(lists, (arenas, queue), table_room, &unit) else { break };
                if !batch.dots.is_empty() {
                    return Some(Self { end: number, ..batch });
                }
                match full {
                    Full::Streams if clearings_left > 0 => arenas.streams.clear(),
                    Full::Slices if clearings_left > 0 => arenas.slices.clear(),
                    _ => return None,
                }
            }
        }
        Some(batch)
    }

    /// Leaves the batch as it was if the unit does not fit.
    fn add(
        &mut self,
        lists: &Lists<'_>,
        (arenas, queue): (&mut Arenas, &wgpu::Queue),
        table_room: u32,
        unit: &Unit,
    ) -> Result<(), Full> {
        let weights = lists.job.weights(unit);
        let (lines, cells) = (weights.lines as u32, weights.cells as u32);
        let (mut latest, mut table_words, mut products) = (self.latest, self.table_words, vec![]);
        let mut task = Vec::new();
        for (latest, colour) in latest.iter_mut().zip(unit.colours()) {
            let key = lists.job.table_key(unit, &colour);
            let table = match *latest {
                Some((latest_key, table)) if latest_key == key => table,
                _ => {
                    let table_at = table_words;
                    table_words += lines * cells;
                    if table_words > table_room || self.dots.len() == MOST_TASKS {
                        return Err(Full::Tables);
                    }
                    let (stream, slice) = arenas.upload(lists, queue, unit, &colour)?;
                    let (owners, groups, table) = match colour.slow.column_parity {
                        0 => (cells, lines, [table_at, cells, 1]),
                        _ => (lines, cells, [table_at, 1, lines]),
                    };
                    products.push(Product {
                        stream,
                        slice,
                        lag: colour.lag(),
                        groups,
                        owners,
                        table_at,
                    });
                    table
                }
            };
            *latest = Some((key, table));
            task.extend(table);
        }
        let doublings = weights
            .times
            .as_flattened()
            .iter()
            .rev()
            .fold(0, |bytes, times| bytes << 8 | times.ilog2());
        task.extend([
            lines,
            cells,
            weights.first_band as u32,
            weights.doubled_cells as u32,
            doublings,
        ]);
        self.dots.push(task.try_into().expect("a task has eleven words"));
        self.products.append(&mut products);
        (self.latest, self.table_words) = (latest, table_words);
        Ok(())
    }
}

type Residents = (Arc<Resident<StreamLayout>>, Arc<Resident<SliceLayout>>);

impl Arenas {
    fn upload(
        &mut self,
        lists: &Lists<'_>,
        queue: &wgpu::Queue,
        unit: &Unit,
        colour: &Colour,
    ) -> Result<Residents, Full> {
        let stream = find_or_add(&mut self.streams, queue, lists.stream_key(unit, colour), || {
            pack_stream(&lists.stream(unit, colour))
        });
        let slice = find_or_add(&mut self.slices, queue, lists.sliced_key(unit, colour), || {
            pack_slice(&lists.sliced(unit, colour), Centre::new(unit.size))
        });
        Ok((stream.ok_or(Full::Streams)?, slice.ok_or(Full::Slices)?))
    }
}

fn find_or_add<Layout: Clone>(
    arena: &mut Arena<Layout>,
    queue: &wgpu::Queue,
    key: ListKey,
    pack: impl FnOnce() -> Packed<Layout>,
) -> Option<Arc<Resident<Layout>>> {
    arena.get(key).or_else(|| arena.add(queue, key, &pack()))
}

impl Product {
    pub(super) fn shape(&self) -> Shape {
        let (stream, slice) = (&self.stream.layout, &self.slice.layout);
        let may_wrap = stream.largest_group * slice.largest_group > u32::MAX.into();
        Shape { queens: stream.rows.len() as u32, width: stream.width, may_wrap }
    }
}
