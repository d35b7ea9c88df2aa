//! Choosing the units that go to the device together, and the place of each table.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::buffers::MOST_TASKS;
use super::resident::{
    Arena, Resident, SliceLayout, StreamLayout, pack_cells, pack_slice, pack_stream,
};
use super::shaders::Shape;
use crate::count::lists::Centre;
use crate::count::method::{Extent, TableKey, Unit};
use crate::count::run::store::{ListKey, Store};

/// A device's tables are in strips of one cell.
pub(super) const STRIP: usize = 1;

pub(super) struct Arenas {
    pub(super) streams: Arena<ListKey, StreamLayout>,
    pub(super) slices: Arena<ListKey, SliceLayout>,
    /// By class and key.
    pub(super) cells: Arena<(usize, u32), [u32; 3]>,
}

/// One table to compute. For each streamed column set, it has a word for each line.
pub(super) struct Product {
    pub(super) stream: Arc<Resident<StreamLayout>>,
    pub(super) slice: Arc<Resident<SliceLayout>>,
    pub(super) row_shift: u32,
    pub(super) sets: Extent,
    pub(super) lines: u32,
    pub(super) table_at: u32,
}

/// A `Unit` of `dot.wgsl`, without its ticket. That file explains the fields, and fixes their order.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct DotTask {
    own: u32,
    other: u32,
    first_cell: u32,
    cells: u32,
    first_double: u32,
    first_quadruple: u32,
    doublings: u32,
}

#[derive(Default)]
pub(super) struct Batch {
    /// The first number that the batch does not cover.
    pub(super) end: u64,
    pub(super) products: Vec<Product>,
    pub(super) dots: Vec<DotTask>,
    /// The number of each dot product's unit.
    pub(super) numbers: Vec<u64>,
    pub(super) table_words: u32,
    pub(super) most_cells: u32,
    /// For each colour, its latest table.
    latest: [Option<PlacedTable>; 2],
}

#[derive(Clone, Copy)]
struct PlacedTable {
    key: TableKey,
    at: u32,
}

/// Why a unit cannot join a batch.
enum Full {
    Streams,
    Slices,
    Cells,
    Tables,
    Tasks,
}

impl Batch {
    /// As many of these units as fit, with their lists uploaded. `None` if not even one does.
    pub(super) fn gather(
        store: &Store<'_>,
        arenas: &mut Arenas,
        table_room: u32,
        numbers: Range<u64>,
    ) -> Option<Self> {
        let mut batch = Self { end: numbers.end, ..Self::default() };
        for (number, unit) in store.job.plan.units_to_compute(numbers) {
            // The first unit may find all three arenas full, one after the other.
            let mut clearings_left = 3;
            while let Err(full) = batch.add(store, arenas, table_room, &unit) {
                if !batch.dots.is_empty() {
                    return Some(Self { end: number, ..batch });
                }
                if clearings_left == 0 {
                    return None;
                }
                clearings_left -= 1;
                match full {
                    Full::Streams => arenas.streams.clear(),
                    Full::Slices => arenas.slices.clear(),
                    Full::Cells => arenas.cells.clear(),
                    Full::Tables | Full::Tasks => return None,
                }
            }
            batch.numbers.push(number);
        }
        Some(batch)
    }

    /// Leaves the batch as it was if the unit does not fit.
    fn add(
        &mut self,
        store: &Store<'_>,
        arenas: &mut Arenas,
        table_room: u32,
        unit: &Unit,
    ) -> Result<(), Full> {
        let pack = || pack_cells(&store.cells(unit, STRIP));
        let cells = arenas.cells.get_or_upload((unit.class, unit.key), pack);
        if self.dots.len() >= MOST_TASKS {
            return Err(Full::Tasks);
        }
        let cells = cells.ok_or(Full::Cells)?;
        let mut latest = self.latest;
        let mut table_words = self.table_words;
        let mut products = vec![];
        for (latest, colour) in latest.iter_mut().zip(unit.colours()) {
            let key = store.job.table_key(unit, &colour);
            if latest.is_some_and(|table| table.key == key) {
                continue;
            }
            let sides = store.job.sides(unit, &colour);
            let table_at = table_words;
            let lines = sides.sliced.extent(unit.key).all.len() as u32;
            let sets = sides.streamed.extent(unit.key);
            table_words += lines * sets.all.len() as u32;
            if table_words > table_room {
                return Err(Full::Tables);
            }
            let stream = arenas.streams.get_or_upload(store.stream_key(unit, &colour), || {
                pack_stream(&store.stream(unit, &colour).value)
            });
            let slice = arenas.slices.get_or_upload(store.sliced_key(unit, &colour), || {
                pack_slice(&store.sliced(unit, &colour).value, Centre::new(unit.size))
            });
            products.push(Product {
                stream: stream.ok_or(Full::Streams)?,
                slice: slice.ok_or(Full::Slices)?,
                row_shift: colour.row_shift(),
                sets,
                lines,
                table_at,
            });
            *latest = Some(PlacedTable { key, at: table_at });
        }
        let [own, other] = latest.map(|table| table.map_or(0, |table| table.at));
        let [once, twice, four_times] = cells.layout;
        let all = once + twice + four_times;
        self.dots.push(DotTask {
            own,
            other,
            // A quad holds two cells.
            first_cell: 2 * cells.at,
            cells: all,
            first_double: once,
            first_quadruple: once + twice,
            doublings: unit.weight.ilog2(),
        });
        self.most_cells = self.most_cells.max(all);
        self.products.append(&mut products);
        self.latest = latest;
        self.table_words = table_words;
        Ok(())
    }
}

impl Product {
    pub(super) fn shape(&self) -> Shape {
        let stream = &self.stream.layout;
        let slice = &self.slice.layout;
        let may_wrap = stream.largest_set * slice.largest_set > u32::MAX.into();
        Shape { queens: stream.rows.len() as u32, width: stream.width, may_wrap }
    }
}
