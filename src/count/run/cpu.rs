//! Units on one thread of the processor.

use std::ops::Range;
use std::sync::Arc;

use web_time::Instant;

use super::kept::KeptTables;
use super::store::{ListTimes, Store};
use super::worker::{RECORD_TIME, Record, Started, Worker};
use crate::count::cpu::{Instructions, Multiplier, STRIP, Table, dot, recount};
use crate::count::lists::Layout;
use crate::count::method::{Cells, Colour, TableKey, Unit};
use crate::count::{CountError, Kernel};

/// The processor: its instructions, and whether crowded colours go to the tree kernel.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Processor {
    pub(crate) instructions: Instructions,
    pub(crate) uses_trees: bool,
}

impl Processor {
    pub(crate) fn new(kernel: Kernel) -> Result<Self, CountError> {
        // Without an instruction that looks bytes up, a tree takes far longer than blocks.
        let uses_trees = kernel != Kernel::Portable && cfg!(target_endian = "little");
        Ok(Self { instructions: kernel.instructions()?, uses_trees })
    }

    /// `in_group` says whether the worker has enough of the unit's group to do.
    fn layout(&self, unit: &Unit, colour: &Colour, in_group: bool) -> Layout {
        if !self.uses_trees || !colour.suits_tree(unit.size) {
            return Layout::Blocks;
        }
        if in_group { Layout::SharedTree } else { Layout::Tree }
    }
}

impl Started for Processor {
    fn worker<'a>(&'a self, store: &'a Store<'a>) -> Box<dyn Worker + 'a> {
        Box::new(CpuWorker::new(store, *self))
    }

    fn time_lists(&self, store: &Store<'_>, unit: &Unit, colour: &Colour) -> ListTimes {
        let layout = self.layout(unit, colour, store.keeps_groups);
        let colour = layout.colour_to_compute(unit, colour);
        let times = store.build(unit, &colour, layout);
        let row_sets = layout.colours(unit, &colour).len() as u32;
        ListTimes { sliced: times.sliced / row_sets, ..times }
    }

    fn group_of(&self, store: &Store<'_>, number: u64) -> Option<Range<u64>> {
        if !store.keeps_groups {
            return None;
        }
        let group = store.job.plan.group_of(number);
        let (_, unit) = store.job.plan.units(group.clone()).next()?;
        let layouts = unit.colours().map(|colour| self.layout(&unit, &colour, true));
        if layouts.contains(&Layout::SharedTree) { Some(group) } else { None }
    }
}

/// Keeps each colour's last table for the next unit.
struct CpuWorker<'a> {
    store: &'a Store<'a>,
    processor: Processor,
    multiplier: Multiplier,
    held: Option<HeldCells>,
    tables: [Table; 2],
    keys: [Option<TableKey>; 2],
    /// The numbers for which `in_group` was decided.
    decided: Range<u64>,
    in_group: bool,
    kept: KeptTables,
}

/// The cells of the last unit, which serve all of its class and key.
struct HeldCells {
    class: usize,
    key: u32,
    cells: Arc<Cells>,
}

impl Worker for CpuWorker<'_> {
    /// Threads start on a new segment together. Each builds the lists of the first ring that no
    /// other has begun, instead of all waiting for the same one.
    fn prepare(&mut self, numbers: Range<u64>) {
        let store = self.store;
        let plan = &store.job.plan;
        let units = plan.units_to_compute(numbers.clone());
        let mut first_ring = units.take(plan.ring_length() as usize).peekable();
        let Some(&(first_number, first_unit)) = first_ring.peek() else { return };
        self.decide_on_group(first_number..numbers.end);
        for (_, unit) in first_ring {
            for colour in unit.colours() {
                let layout = self.processor.layout(&unit, &colour, self.in_group);
                store.build_ahead(&unit, &layout.colour_to_compute(&unit, &colour), layout);
            }
        }
        self.hold_cells(&first_unit);
    }

    fn advance(&mut self, numbers: Range<u64>) -> Result<Record, CountError> {
        let began = Instant::now();
        let mut sum = 0;
        for (number, unit) in self.store.job.plan.units(numbers.clone()) {
            self.decide_on_group(number..numbers.end);
            let so_far = Record { numbers: numbers.start..number, value: sum };
            if number > numbers.start && began.elapsed() > RECORD_TIME {
                return Ok(so_far);
            }
            let Some(value) = self.value(&unit) else { return Ok(so_far) };
            sum += value;
        }
        Ok(Record { numbers, value: sum })
    }
}

impl<'a> CpuWorker<'a> {
    fn new(store: &'a Store<'a>, processor: Processor) -> Self {
        Self {
            store,
            processor,
            multiplier: Multiplier::new(processor.instructions),
            held: None,
            tables: Default::default(),
            keys: [None; 2],
            decided: 0..0,
            in_group: false,
            kept: KeptTables::default(),
        }
    }

    /// A shared tree gives the tables of a whole group for about the price of half of them. So it
    /// pays if the numbers still to do have at least half of the group's units.
    fn decide_on_group(&mut self, to_do: Range<u64>) {
        if self.decided.contains(&to_do.start) {
            return;
        }
        let plan = &self.store.job.plan;
        self.kept.clear();
        match self.processor.group_of(self.store, to_do.start) {
            Some(group) => {
                let ours = plan.units(to_do.start..to_do.end.min(group.end)).count();
                self.in_group = 2 * ours >= plan.units(group.clone()).count();
                self.decided = group;
            }
            None => {
                self.in_group = false;
                self.decided = plan.segments()[plan.segment_of(to_do.start)].numbers.clone();
            }
        }
    }

    fn hold_cells(&mut self, unit: &Unit) -> Arc<Cells> {
        let &Unit { class, key, .. } = unit;
        // The old cells are dropped first, so that both never take memory at once.
        self.held.take_if(|held| held.class != class || held.key != key);
        let fetch = || HeldCells { class, key, cells: self.store.cells(unit, STRIP) };
        Arc::clone(&self.held.get_or_insert_with(fetch).cells)
    }

    /// The unit's share of the total, or `None` if cancelled.
    fn value(&mut self, unit: &Unit) -> Option<u128> {
        if !unit.may_have_solutions() {
            return Some(0);
        }
        let store = self.store;
        let colours = unit.colours();
        let cells = self.hold_cells(unit);
        for (nth, colour) in colours.iter().enumerate() {
            let key = Some(store.job.table_key(unit, colour));
            if self.keys[nth] != key {
                self.fill_table(nth, unit, &cells.sources[nth])?;
                self.keys[nth] = key;
            }
        }
        let exact = |nth: usize, cell: usize| {
            Some(recount(&store.product(unit, &colours[nth])?, cells.sources[nth][cell] as usize))
        };
        let sum = dot(self.processor.instructions, &self.tables, cells.lengths, exact)?;
        Some(sum * u128::from(unit.weight))
    }

    /// Makes the table of the unit's `nth` colour. `None` if cancelled.
    fn fill_table(&mut self, nth: usize, unit: &Unit, sources: &[u32]) -> Option<()> {
        let Self { store, processor, multiplier, kept, .. } = self;
        let layout = processor.layout(unit, &unit.colours()[nth], self.in_group);
        let colour = layout.colour_to_compute(unit, &unit.colours()[nth]);
        let tree_product = || store.tree_product(unit, &colour, layout);
        let computed = match layout {
            Layout::Blocks => {
                multiplier.by_blocks(&store.product(unit, &colour)?, &store.cancel)?
            }
            Layout::Tree => multiplier.by_tree(&tree_product()?, &store.cancel)?,
            Layout::SharedTree => {
                let key_of = |colour: &Colour| store.job.table_key(unit, colour);
                if kept.get(key_of(&colour)).is_none() {
                    let product = tree_product()?;
                    let keys: Vec<_> = layout.colours(unit, &colour).iter().map(key_of).collect();
                    let lines = product.tree.table_lines / keys.len();
                    kept.add(&keys, lines, multiplier.by_tree(&product, &store.cancel)?);
                }
                kept.get(key_of(&colour)).expect("a colour is among those computed with it")
            }
        };
        self.tables[nth].copy_from(processor.instructions, computed, sources);
        Some(())
    }
}
