//! The lists of quarter placements that products are made of, ready for a processor or a GPU.

mod cache;
mod centre;
mod cluster;
mod pages;
mod placements;
mod sliced;
mod stream;

use std::sync::Arc;

use fearless_simd::{Level, dispatch};

pub(crate) use self::cache::Cache;
pub(crate) use self::centre::Centre;
use self::cluster::{Partner, cluster};
#[cfg(test)]
pub(crate) use self::pages::Pages;
use self::placements::Placements;
pub(crate) use self::placements::{Diagonals, columns_avoiding, forecast};
pub(crate) use self::sliced::{BYTES, Block, Cluster, Plane, Sliced};
pub(crate) use self::stream::{NO_PLACEMENT, RUN, Run, Stream};
use super::method::{Axis, Colour, Job, Quarter, Unit};
use crate::Cancel;
use crate::ground::members;

/// How many bytes of each kind of list to keep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub(crate) streams: usize,
    pub(crate) slices: usize,
    /// Whether that is too little for the sliced lists of a ring.
    pub(crate) cramped: bool,
}

#[cfg(test)]
impl<'a> Lists<'a> {
    pub(crate) fn for_test(job: &'a Job) -> Self {
        let budget = Budget { streams: 1 << 26, slices: 1 << 26, cramped: false };
        Self::new(job, budget, 0.3, Cancel::new())
    }
}

/// Builds and keeps the lists of one run.
#[derive(Debug)]
pub(crate) struct Lists<'a> {
    pub(crate) job: &'a Job,
    /// Once this is raised, lists may be cut short, and none is handed out.
    pub(crate) cancel: Cancel,
    filter_cost: f32,
    cramped: bool,
    streams: Cache<ListKey, Stream>,
    slices: Cache<ListKey, Sliced>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ListKey {
    class: usize,
    own: bool,
    quarter: Quarter,
    groups: usize,
}

/// One colour of a unit: the pairs of placements from these two lists that share no diagonal,
/// counted for each pair of groups.
#[derive(Clone, Debug)]
pub(crate) struct Product {
    pub(crate) sliced: Arc<Sliced>,
    pub(crate) stream: Arc<Stream>,
    /// How many groups the sliced side has.
    pub(crate) owners: usize,
    /// How many of the stream's groups take part.
    pub(crate) groups: usize,
    /// Shifting the stream's diagonals by this lines them up with those of the sliced side.
    pub(crate) lag: u32,
    pub(crate) centre: Centre,
}

impl<'a> Lists<'a> {
    pub(crate) fn new(job: &'a Job, budget: Budget, filter_cost: f32, cancel: Cancel) -> Self {
        let (streams, slices) = (Cache::new(budget.streams), Cache::new(budget.slices));
        Self { job, cancel, filter_cost, cramped: budget.cramped, streams, slices }
    }

    /// The two lists of one colour, or `None` if the count was cancelled while they were built.
    pub(crate) fn product(&self, unit: &Unit, colour: &Colour) -> Option<Product> {
        let (sliced, stream) = (self.sliced(unit, colour), self.stream(unit, colour));
        let [owners, groups] =
            [colour.slow, colour.fast].map(|q| self.axis(unit, q).up_to(unit.key));
        let (lag, centre) = (colour.lag(), Centre::new(unit.size));
        (!self.cancel.is_cancelled()).then_some(Product {
            sliced,
            stream,
            owners,
            groups,
            lag,
            centre,
        })
    }

    /// Whether lists that are built ahead of time might be dropped before they are used.
    pub(crate) fn is_cramped(&self) -> bool {
        self.cramped
    }

    pub(crate) fn has_begun_sliced(&self, unit: &Unit, colour: &Colour) -> bool {
        self.slices.is_claimed(self.sliced_key(unit, colour))
    }

    #[cfg(feature = "gpu")]
    pub(crate) fn has_begun_stream(&self, unit: &Unit, colour: &Colour) -> bool {
        self.streams.is_claimed(self.stream_key(unit, colour))
    }

    pub(crate) fn sliced(&self, unit: &Unit, colour: &Colour) -> Arc<Sliced> {
        let key = self.sliced_key(unit, colour);
        self.slices.get(key, || {
            let partner = Partner {
                queens: colour.fast.rows.count_ones(),
                height: unit.size / 2,
                width: self.axis(unit, colour.fast).width,
                centre: Centre::new(unit.size),
                filter_cost: self.filter_cost,
            };
            let source = self.placements(unit, colour, colour.slow, key.groups);
            let shift = |diagonals: Diagonals| line_up(diagonals, colour.slow.column_parity);
            let sliced = dispatch!(Level::new(), _ => cluster(&source, shift, partner));
            let bytes = sliced.bytes();
            (sliced, bytes)
        })
    }

    pub(crate) fn stream(&self, unit: &Unit, colour: &Colour) -> Arc<Stream> {
        let key = self.stream_key(unit, colour);
        self.streams.get(key, || {
            let rows = members(colour.fast.rows).map(|row| row as u32).collect();
            let source = self.placements(unit, colour, colour.fast, key.groups);
            let width = self.axis(unit, colour.fast).width;
            let stream = Stream::new(&source, rows, width, Centre::new(unit.size));
            let bytes = stream.bytes();
            (stream, bytes)
        })
    }

    pub(crate) fn sliced_key(&self, unit: &Unit, colour: &Colour) -> ListKey {
        self.key(unit, colour, colour.slow, self.axis(unit, colour.slow).up_to(unit.key))
    }

    /// A stream has every group, so that it serves units of any key.
    pub(crate) fn stream_key(&self, unit: &Unit, colour: &Colour) -> ListKey {
        self.key(unit, colour, colour.fast, usize::MAX)
    }

    fn key(&self, unit: &Unit, colour: &Colour, quarter: Quarter, groups: usize) -> ListKey {
        let row_parity = if self.job.slides { 0 } else { quarter.row_parity };
        let quarter = Quarter { row_parity, ..quarter };
        ListKey { class: unit.class, own: colour.own, quarter, groups }
    }

    fn axis(&self, unit: &Unit, quarter: Quarter) -> &Axis {
        &self.job.axes[unit.class][quarter.column_parity as usize]
    }

    fn placements(
        &self,
        unit: &Unit,
        colour: &Colour,
        quarter: Quarter,
        groups: usize,
    ) -> Placements {
        let (axis, rows) = (self.axis(unit, quarter), self.job.squares.in_quarter(quarter));
        Placements::new(rows, axis.width, axis.sets(colour.own).take(groups), self.cancel.clone())
    }
}

/// Renumbers a slow quarter's diagonals as the fast quarter has them when it does not lag.
///
/// The slow square (i, j) is (2i + 1, 2j + p) on the board, and the fast square (k, l) is
/// (2k, 2l + 1 − p). They share a diagonal if k + l = i + j + p, or if k − l = i − j + 1 − p.
fn line_up(diagonals: Diagonals, column_parity: u32) -> Diagonals {
    const RISING: Diagonals = 0xffff_ffff;
    (diagonals & RISING) << column_parity | (diagonals & !RISING) << (1 - column_parity)
}

impl Product {
    pub(crate) fn barred(&self, cluster: &Cluster) -> u32 {
        self.centre.barred(cluster.common, self.lag)
    }
}
