//! What a cluster will cost, from what is known of the streamed lists whatever their rows.

use crate::count::lists::busy::{Busy, Streams};
use crate::count::lists::centre::Centre;
use crate::count::lists::plane::BYTES;
use crate::ground::members;

/// For a stream of up to this many placements, looking for clusters takes longer than they save.
const SHORT_STREAM: f32 = 1000.0;

/// Costs are in probes, for each streamed placement. The factors were found by timing.
#[derive(Clone, Debug)]
pub(crate) struct Costs {
    /// The diagonals that a filter can use, each with the share of streamed placements that take it.
    pub(super) diagonals: Vec<(usize, f32)>,
    /// A cluster pays these two once: for moving survivors, and for reading the index.
    filter: f32,
    index: f32,
    /// Each block pays these two, beside its probes.
    tally: f32,
    fill: f32,
    /// The share of streamed placements whose column set is major.
    major: f32,
}

impl Costs {
    /// `filter` is what filtering one streamed placement costs.
    pub(crate) fn new(streams: &Streams, filter: f32) -> Self {
        let &Streams { size, queens, ref sets, .. } = streams;
        let busy = Busy::new(streams);
        let per_set = streams.placements_per_set();
        let all = sets.all.len().max(1) as f32;
        let mut diagonals = Vec::new();
        if per_set * all > SHORT_STREAM {
            let usable = members(Centre::new(size).steady()).filter(|&bit| busy.is_long(bit));
            diagonals.extend(usable.map(|bit| (bit, busy.share(bit))));
        }
        Self {
            diagonals,
            filter,
            index: 1.0 / per_set + 0.06,
            tally: 4.0 / per_set,
            fill: 30.0 * queens as f32 / (per_set * all),
            major: sets.major().len() as f32 / all,
        }
    }

    /// What a placement costs in a full block that shares nothing.
    pub(super) fn of_plain_placement(&self) -> f32 {
        (self.filter + self.index + 1.0 + self.tally + self.fill) / (8 * BYTES) as f32
    }

    /// The cheapest cluster that can be made of placements which let this share of the stream pass,
    /// given how many of them each column set has. `None` if none has any.
    #[inline(always)]
    pub(super) fn offer(&self, counts: &[usize], is_minor: bool, passing: f32) -> Option<Offer> {
        let share = if is_minor { self.major } else { 1.0 };
        // Below a sixth, some runs of the stream have no survivor and are skipped.
        let filter = share * (self.filter * (6.0 * passing).min(1.0) + self.index);
        let block = share * (passing + self.tally) + self.fill;
        let mut bytes_with = [0; 9];
        for count in counts {
            bytes_with[count % 8] += 1;
        }
        bytes_with[8] = counts.iter().map(|count| count / 8).sum();
        let mut best: Option<Offer> = None;
        let mut held = 0;
        let mut least = 8;
        let mut ties = 0;
        for blocks in 1..=bytes_with[1..].iter().sum::<usize>().div_ceil(BYTES) {
            let mut room = BYTES;
            loop {
                let taken = room.min(bytes_with[least] - ties);
                held += taken * least;
                ties += taken;
                room -= taken;
                if room == 0 || least == 1 {
                    break;
                }
                least -= 1;
                ties = 0;
            }
            let cost_each = (filter + blocks as f32 * block) / held as f32;
            if best.is_none_or(|best| cost_each <= best.cost_each) {
                best = Some(Offer { blocks, least, ties, cost_each });
            }
        }
        best
    }
}

/// A way to fill blocks, fullest bytes first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offer {
    pub(super) blocks: usize,
    /// Bytes with more placements than this are all taken, and `ties` of those with this many.
    pub(super) least: usize,
    pub(super) ties: usize,
    pub(super) cost_each: f32,
}
