//! The two lists of one colour of a unit, as each kernel takes them.
//!
//! Their *product* is the pairs of placements that share no diagonal, counted for each pair of
//! column sets.

use std::ops::Range;
use std::sync::Arc;

use super::centre::Centre;
use super::codes::Codes;
use super::sliced::{Cluster, Sliced};
use super::stream::Stream;
use super::tree::Tree;
use crate::count::method::Extent;

/// For the block kernel, and for a GPU.
#[derive(Clone, Debug)]
pub(crate) struct Product {
    pub(crate) sliced: Arc<Sliced>,
    pub(crate) stream: Arc<Stream>,
    /// The stream's column sets that take part.
    pub(crate) streamed_sets: Extent,
    /// Shifting the stream's diagonals by this lines them up with those of the sliced list.
    pub(crate) row_shift: u32,
    pub(crate) centre: Centre,
    /// Whether the colour is so crowded that most probes find nothing.
    pub(crate) fits_are_rare: bool,
}

impl Product {
    pub(crate) fn barred(&self, cluster: &Cluster) -> u32 {
        self.centre.barred(cluster.common, self.row_shift)
    }

    /// The stream's column sets that this cluster must meet.
    pub(crate) fn sets_for(&self, cluster: &Cluster) -> Range<usize> {
        if cluster.is_minor { self.streamed_sets.major() } else { self.streamed_sets.all.clone() }
    }
}

/// For the tree kernel.
#[derive(Clone, Debug)]
pub(crate) struct TreeProduct<'a> {
    pub(crate) tree: Arc<Tree>,
    pub(crate) codes: Arc<Codes>,
    /// The column sets of the codes, and those that take part.
    pub(crate) columns: &'a [u32],
    pub(crate) streamed_sets: Extent,
    /// Moving the codes down by this many rows lines them up with the tree's diagonals.
    pub(crate) row_shift: u32,
}
