//! How many bytes the lists and tables of a count take.

use super::sizes::{ColourSizes, Sizes};
use crate::count::method::{Class, Job, most_tables_of_group};

/// Room for what a forecast cannot see. Sampling can miss the longest list, for one.
const MARGIN: f64 = 1.25;

/// Above this size, the tables of a group outgrow a thread's memory, or take minutes that a crash
/// would lose.
const LARGEST_WITH_GROUPS: u32 = 23;

/// A side of a table is padded to whole strips, which adds at most this many column sets.
const PADDING_SETS: f64 = 16.0;

/// Each figure is for the class where it is largest.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Footprint {
    /// One list of each kind, and what building a sliced one takes meanwhile.
    pub(crate) stream: f64,
    pub(crate) slice: f64,
    pub(crate) pool: f64,
    /// The lists that a ring uses. Where they are not all kept, they are built again and again.
    pub(crate) ring_streams: f64,
    pub(crate) ring_slices: f64,
    /// All the streams of a class.
    pub(crate) class_streams: f64,
    /// The cells of one table.
    pub(crate) cells: f64,
    /// The tables that are kept for a group, and what building a shared tree takes meanwhile. It is
    /// 0 if no class has groups.
    pub(crate) group: f64,
}

impl Footprint {
    pub(crate) fn new(job: &Job, sizes: &Sizes) -> Self {
        let mut most = Self::default();
        let size = job.plan.size();
        let used = share_of_sets_used(job);
        let rotations = f64::from(size.div_ceil(2));
        for (colours, class) in sizes.0.iter().zip(job.plan.classes()) {
            let [even, odd] = padded_sets(class);
            let sets = even.max(odd);
            let slices = colours.map(|colour| slice_bytes(colour, sets));
            let pools = colours.map(pool_bytes);
            let streams = colours.map(|colour| stream_bytes(colour, sets, used));
            let raise = |most: &mut f64, bytes: f64| *most = most.max(bytes);
            raise(&mut most.stream, streams[0].max(streams[1]));
            raise(&mut most.slice, slices[0].max(slices[1]));
            raise(&mut most.pool, pools[0].max(pools[1]));
            raise(&mut most.ring_streams, rotations * (streams[0] + streams[1]));
            raise(&mut most.ring_slices, rotations * (slices[0] + slices[1]));
            raise(&mut most.class_streams, sets * (streams[0] + streams[1]));
            raise(&mut most.cells, sets * sets);

            if job.slides
                && size <= LARGEST_WITH_GROUPS
                && let Some(&crowded) = colours.iter().find(|colour| colour.suits_tree(size))
            {
                let table = 2.0 * used * (even * odd);
                raise(&mut most.group, group_bytes(size, crowded, table));
            }
        }
        most
    }
}

/// The symmetries of the columns leave some of an empty board's streamed sets unused.
fn share_of_sets_used(job: &Job) -> f64 {
    if !job.slides {
        return 1.0;
    }
    if job.plan.size().is_multiple_of(2) { 0.9 } else { 0.65 }
}

/// How many sets of even columns a table of the class has room for, and how many of odd ones.
fn padded_sets(class: &Class) -> [f64; 2] {
    class.halves.each_ref().map(|halves| halves.sets.len() as f64 + PADDING_SETS)
}

/// About ten bytes for each placement. Each column set is padded to eight placements.
fn slice_bytes(colour: ColourSizes, sets: f64) -> f64 {
    10.0 * (MARGIN * colour.sliced.most + 8.0 * sets) + 16_384.0
}

/// About twelve bytes for each placement that is still to be sorted, padded to a block.
fn pool_bytes(colour: ColourSizes) -> f64 {
    12.0 * (MARGIN * colour.sliced.most + 512.0)
}

/// Each column set is padded to a run of 16 placements. A placement has four bytes in the index,
/// and four of code for every eight queens.
fn stream_bytes(colour: ColourSizes, sets: f64, used: f64) -> f64 {
    let placements = used * (MARGIN * colour.streamed.most + 16.0 * sets) + 2048.0;
    let bytes_each = if colour.streamed.queens > 8 { 12.0 } else { 8.0 };
    placements * bytes_each
}

/// For a group whose tables take `table` bytes each.
fn group_bytes(size: u32, crowded: ColourSizes, table: f64) -> f64 {
    // A tree has a rotation of the sliced half for each of its queens.
    let together = f64::from(crowded.sliced.queens);
    let queens = crowded.sliced.queens + crowded.streamed.queens;
    let tables = together + f64::from(most_tables_of_group(size, queens));
    let bytes = tables * table + (together - 1.0) * pool_bytes(crowded);
    // These grow step by step, and leave holes in the heap.
    MARGIN * bytes
}
