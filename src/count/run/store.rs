//! Building the lists of one run, and keeping them for all its threads.

use std::sync::Arc;
use std::time::Duration;

use fearless_simd::{Level, dispatch};

use super::cache::{Built, Cache};
use crate::Cancel;
use crate::count::lists::{
    Centre, Codes, Costs, Layout, Placements, Product, Sliced, Stream, Streams, Tree, TreeProduct,
    cluster,
};
use crate::count::method::{Cells, Colour, Job, Quarter, Unit};

/// What the processor pays to filter a streamed placement, beside probing one. Found by timing.
pub(super) const CPU_FILTER_COST: f32 = 0.15;

/// How many bytes of each kind of list to keep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub(crate) streams: usize,
    pub(crate) slices: usize,
    /// Whether that is too little for the sliced lists of a ring.
    pub(crate) cramped: bool,
    /// Whether each thread also has room to keep the tables of a group.
    pub(crate) keeps_groups: bool,
}

#[derive(Debug)]
pub(crate) struct Store<'a> {
    pub(crate) job: &'a Job,
    /// Once this is raised, lists may be cut short, and no product is handed out.
    pub(crate) cancel: Cancel,
    filter_cost: f32,
    cramped: bool,
    pub(crate) keeps_groups: bool,
    streams: Cache<ListKey>,
    slices: Cache<ListKey>,
    /// By class, key and strip. Only the latest are kept; a worker holds on to those that it uses.
    cells: Cache<(usize, u32, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct ListKey(u64);

/// This bit of a key tells a shared tree from the tree of its first colour alone.
const SHARED: u64 = 1 << 63;

/// How long the two lists of a colour took to build.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListTimes {
    pub(crate) sliced: Duration,
    pub(crate) streamed: Duration,
}

impl<'a> Store<'a> {
    pub(crate) fn new(job: &'a Job, budget: Budget, filter_cost: f32, cancel: Cancel) -> Self {
        Self {
            job,
            cancel,
            filter_cost,
            cramped: budget.cramped,
            keeps_groups: budget.keeps_groups && job.slides && job.plan.is_symmetric(),
            streams: Cache::new(budget.streams),
            slices: Cache::new(budget.slices),
            cells: Cache::new(0),
        }
    }

    #[cfg(test)]
    pub(crate) fn for_test(job: &'a Job) -> Self {
        let budget =
            Budget { streams: 1 << 26, slices: 1 << 26, cramped: false, keeps_groups: true };
        Self::new(job, budget, CPU_FILTER_COST, Cancel::new())
    }

    /// The two lists of one colour, or `None` if the count was cancelled while they were built.
    pub(crate) fn product(&self, unit: &Unit, colour: &Colour) -> Option<Product> {
        let product = Product {
            sliced: self.sliced(unit, colour).value,
            stream: self.stream(unit, colour).value,
            streamed_sets: self.job.sides(unit, colour).streamed.extent(unit.key),
            row_shift: colour.row_shift(),
            centre: Centre::new(unit.size),
            fits_are_rare: colour.fits_are_rare(unit.size),
        };
        if self.cancel.is_cancelled() { None } else { Some(product) }
    }

    /// The same for the tree kernel.
    pub(crate) fn tree_product(
        &self,
        unit: &Unit,
        colour: &Colour,
        layout: Layout,
    ) -> Option<TreeProduct<'a>> {
        let streamed = &self.job.sides(unit, colour).streamed;
        let product = TreeProduct {
            tree: self.tree(unit, colour, layout).value,
            codes: self.codes(unit, colour).value,
            columns: &streamed.sets,
            streamed_sets: streamed.extent(unit.key),
            row_shift: colour.row_shift(),
        };
        if self.cancel.is_cancelled() { None } else { Some(product) }
    }

    /// Builds both lists of a colour.
    pub(crate) fn build(&self, unit: &Unit, colour: &Colour, layout: Layout) -> ListTimes {
        match layout {
            Layout::Blocks => ListTimes {
                sliced: self.sliced(unit, colour).time,
                streamed: self.stream(unit, colour).time,
            },
            Layout::Tree | Layout::SharedTree => ListTimes {
                sliced: self.tree(unit, colour, layout).time,
                streamed: self.codes(unit, colour).time,
            },
        }
    }

    /// The terms of the unit's dot product, for tables in strips of this width.
    pub(crate) fn cells(&self, unit: &Unit, strip: usize) -> Arc<Cells> {
        let build = || dispatch!(Level::new(), _ => Cells::new(self.job, unit, strip));
        self.cells.get((unit.class, unit.key, strip), build, Cells::bytes).value
    }

    /// Builds a colour's sliced list, unless another thread has begun to, or it might be dropped
    /// before it is used.
    pub(crate) fn build_ahead(&self, unit: &Unit, colour: &Colour, layout: Layout) {
        if self.cramped {
            return;
        }
        if layout == Layout::Blocks {
            if !self.has_begun_sliced(unit, colour) {
                self.sliced(unit, colour);
            }
        } else if !self.slices.is_claimed::<Tree>(self.tree_key(unit, colour, layout)) {
            self.tree(unit, colour, layout);
        }
    }

    pub(crate) fn has_begun_sliced(&self, unit: &Unit, colour: &Colour) -> bool {
        self.slices.is_claimed::<Sliced>(self.sliced_key(unit, colour))
    }

    #[cfg(feature = "gpu")]
    pub(crate) fn has_begun_stream(&self, unit: &Unit, colour: &Colour) -> bool {
        self.streams.is_claimed::<Stream>(self.stream_key(unit, colour))
    }

    pub(crate) fn sliced(&self, unit: &Unit, colour: &Colour) -> Built<Sliced> {
        let build = || {
            let side = &self.job.sides(unit, colour).sliced;
            let source = self.placements(colour.sliced, side.width);
            let sets = side.admitted(unit.key);
            let costs = Costs::new(&self.streams_met(unit, colour), self.filter_cost);
            dispatch!(Level::new(), _ => cluster(&source, sets, &costs))
        };
        self.slices.get(self.sliced_key(unit, colour), build, Sliced::bytes)
    }

    pub(crate) fn stream(&self, unit: &Unit, colour: &Colour) -> Built<Stream> {
        let build = || {
            let side = &self.job.sides(unit, colour).streamed;
            let source = self.placements(colour.streamed, side.width);
            let centre = Centre::new(unit.size);
            dispatch!(Level::new(), _ => Stream::new(&source, &side.sets, side.width, centre))
        };
        self.streams.get(self.stream_key(unit, colour), build, Stream::bytes)
    }

    fn tree(&self, unit: &Unit, colour: &Colour, layout: Layout) -> Built<Tree> {
        let build = || {
            let side = &self.job.sides(unit, colour).sliced;
            let colours = layout.colours(unit, colour).into_iter();
            let sources = colours.map(|colour| self.placements(colour.sliced, side.width));
            let sets = side.admitted(unit.key);
            let streams = self.streams_met(unit, colour);
            dispatch!(Level::new(), simd => Tree::new(simd, sources, sets, &streams, &self.cancel))
        };
        self.slices.get(self.tree_key(unit, colour, layout), build, Tree::bytes)
    }

    /// The streams that a colour's sliced list will meet, which decide how it is best sorted.
    fn streams_met(&self, unit: &Unit, colour: &Colour) -> Streams {
        let side = &self.job.sides(unit, colour).streamed;
        Streams {
            size: unit.size,
            queens: colour.streamed.rows.count_ones(),
            width: side.width,
            sets: side.extent(unit.key),
        }
    }

    fn tree_key(&self, unit: &Unit, colour: &Colour, layout: Layout) -> ListKey {
        let ListKey(first) = self.sliced_key(unit, &layout.colours(unit, colour)[0]);
        ListKey(if layout == Layout::SharedTree { first | SHARED } else { first })
    }

    fn codes(&self, unit: &Unit, colour: &Colour) -> Built<Codes> {
        let build = || {
            let side = &self.job.sides(unit, colour).streamed;
            let source = self.placements(colour.streamed, side.width);
            dispatch!(Level::new(), _ => Codes::new(&source, &side.sets))
        };
        self.streams.get(self.stream_key(unit, colour), build, Codes::bytes)
    }

    pub(crate) fn sliced_key(&self, unit: &Unit, colour: &Colour) -> ListKey {
        let sets = self.job.sides(unit, colour).sliced.extent(unit.key).all.len();
        self.key(unit, colour, colour.sliced, sets)
    }

    /// A stream has every column set, so that it serves units of any key.
    pub(crate) fn stream_key(&self, unit: &Unit, colour: &Colour) -> ListKey {
        self.key(unit, colour, colour.streamed, u16::MAX.into())
    }

    fn key(&self, unit: &Unit, colour: &Colour, quarter: Quarter, sets: usize) -> ListKey {
        let row_parity = if self.job.slides { 0 } else { quarter.row_parity };
        // One word is quicker to compare than five, which shows on small boards.
        let fields =
            [unit.class as u32, 2 * row_parity + u32::from(colour.own), quarter.rows, sets as u32];
        ListKey(fields.into_iter().fold(0, |key, field| key << 16 | u64::from(field)))
    }

    fn placements(&self, quarter: Quarter, width: u32) -> Placements {
        Placements::new(self.job.squares.in_quarter(quarter), width, self.cancel.clone())
    }
}
