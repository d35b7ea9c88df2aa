//! Sorting a quarter's placements into clusters that share diagonals.
//!
//! ```text
//! while placements are left:
//!     chosen = all of them, and common = no diagonal
//!     while it lowers the cost for each chosen placement:
//!         add to common the diagonal that rules out most pairs
//!         keep only the chosen that take it
//!     make blocks of the chosen, eight with the same columns to a byte
//! ```
//!
//! This is a weighted set cover, solved greedily. A block costs a probe for each streamed placement
//! that avoids its cluster's common diagonals. So take the set of diagonals whose blocks cost least
//! for each placement that they hold, remove those placements, and repeat. Any choice gives the
//! same count; only the speed depends on it.

mod costs;
mod pool;

pub(crate) use self::costs::Costs;
use self::costs::Offer;
use self::pool::Pool;
use super::pages::Pages;
use super::placements::Placements;
use super::plane::BYTES;
use super::sliced::{Block, Byte, Cluster, Sliced};
use crate::count::method::ColumnSets;
use crate::count::method::quarter::Diagonals;
use crate::ground::members;

/// The placements that take these column sets.
#[inline(always)]
pub(crate) fn cluster(placements: &Placements, sets: ColumnSets<'_>, costs: &Costs) -> Sliced {
    let pool = Pool::new(placements, sets, costs);
    let mut bytes = Vec::with_capacity(pool.placements.len() / 5 + 256);
    let mut clusters = vec![];
    let largest_set = pool.largest_set();
    let selection = || Selection { bits: Vec::new(), counts: vec![0; sets.all.len()] };
    let mut search = Search { pool, costs, tried: selection(), best: selection(), scratch: vec![] };
    // Minor clusters come first, for as long as they beat a full block that shares nothing.
    for (is_minor, first_set, dearest) in
        [(true, sets.major, costs.of_plain_placement()), (false, 0, f32::INFINITY)]
    {
        while !placements.is_cancelled()
            && let Some((common, offer)) = search.choose(first_set, is_minor)
            && offer.cost_each <= dearest
        {
            let first = bytes.len() / BYTES;
            search.take(offer, &mut bytes);
            bytes.resize((first + offer.blocks) * BYTES, Byte::default());
            clusters.push(Cluster { common, is_minor, blocks: first..first + offer.blocks });
            search.pool.shrink(costs);
        }
    }
    drop(search);
    let mut blocks = Pages::<Block>::zeroed(bytes.len() / BYTES);
    for (block, bytes) in blocks.iter_mut().zip(bytes.as_chunks().0) {
        block.slice(bytes);
    }
    Sliced { blocks, clusters, sets: sets.all.len(), largest_set }
}

struct Search<'a> {
    pool: Pool,
    costs: &'a Costs,
    tried: Selection,
    best: Selection,
    scratch: Vec<usize>,
}

/// Some of the pool's placements, and how many of them each column set has.
struct Selection {
    bits: Vec<u64>,
    counts: Vec<usize>,
}

impl Search<'_> {
    /// Adds the diagonal that prunes most, one at a time, and leaves the best stop in `self.best`.
    #[inline(always)]
    fn choose(&mut self, first_set: usize, is_minor: bool) -> Option<(Diagonals, Offer)> {
        let Self { pool, costs, tried, best, scratch } = self;
        pool.select_from(first_set, &mut tried.bits);
        let mut common = 0;
        let mut passing = 1.0;
        let mut choice = None::<(Diagonals, Offer)>;
        loop {
            pool.count_by_set(&tried.bits, scratch, &mut tried.counts);
            let offer = costs.offer(&tried.counts[first_set..], is_minor, passing)?;
            if choice.is_some_and(|(_, best)| best.cost_each <= offer.cost_each) {
                return choice;
            }
            choice = Some((common, offer));
            std::mem::swap(tried, best);

            let mut next = None;
            let mut most = 0.0;
            for (nth, &(bit, busy)) in costs.diagonals.iter().enumerate() {
                let mut kept = 0;
                for (a, b) in best.bits.iter().zip(pool.holders(nth)) {
                    kept += u64::from((a & b).count_ones());
                }
                if kept as f32 * busy > most && common >> bit & 1 == 0 {
                    next = Some((nth, bit, busy));
                    most = kept as f32 * busy;
                }
            }
            let Some((nth, bit, busy)) = next else { return choice };
            tried.bits.clear();
            tried.bits.extend(best.bits.iter().zip(pool.holders(nth)).map(|(a, b)| a & b));
            common |= 1 << bit;
            passing *= 1.0 - busy;
        }
    }

    /// Moves the placements of the best selection that the offer covers from the pool to the bytes.
    #[inline(always)]
    fn take(&mut self, offer: Offer, bytes: &mut Vec<Byte>) {
        let Self { pool, best, scratch: places, .. } = self;
        places.clear();
        for (word, (&bits, left)) in best.bits.iter().zip(&mut pool.left).enumerate() {
            places.extend(members(bits).map(|lane| 64 * word + lane));
            *left &= !bits;
        }
        // A byte that is not full also copies what follows its placements, but marks it absent.
        places.extend([0; 8]);
        let mut next = 0;
        let mut ties = offer.ties;
        for (set, &count) in best.counts.iter().enumerate() {
            let end = next + count;
            while end - next >= offer.least && ((end - next).min(8) > offer.least || ties > 0) {
                let mut placements = [0; 8];
                let held = (end - next).min(8);
                for (placement, &place) in placements.iter_mut().zip(&places[next..][..8]) {
                    *placement = pool.placements[place];
                }
                bytes.push(Byte { set: set as u16, present: u8::MAX >> (8 - held), placements });
                next += held;
                ties -= usize::from(held == offer.least);
            }
            for &place in &places[next..end] {
                pool.left[place / 64] |= 1 << (place % 64);
            }
            next = end;
        }
    }
}
