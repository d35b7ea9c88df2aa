//! The terms of a unit's dot product, and where each is found in the part of a table that is
//! computed.

use super::class::Halves;
use super::columns::{Columns, Sides, images};
use super::job::Job;
use super::sets::{complement, reverse};
use super::unit::Unit;

/// The sets of columns C that count for the units of one class and key. Such a unit is worth
/// its weight × Σ times(C) · own(C) · other(the columns not in C).
#[derive(Debug)]
pub(crate) struct Cells {
    /// How many sets count once, twice and four times. They come in that order.
    pub(crate) lengths: [usize; 3],
    /// For the own colour and the other, the place of each set's number in a computed table.
    pub(crate) sources: [Vec<u32>; 2],
}

impl Cells {
    /// A computed table has a line for each sliced set, with a cell for each streamed set. It is
    /// cut into strips of this many cells, and holds the first strip of every line, then the
    /// second, and so on.
    #[inline(always)]
    pub(crate) fn new(job: &Job, unit: &Unit, strip: usize) -> Self {
        let [even, odd] = &job.plan.classes()[unit.class].halves;
        let admitted = |halves: &Halves| -> Vec<(u32, bool)> {
            let sets = halves.sets.iter().zip(&halves.keys).take(halves.up_to(unit.key));
            sets.map(|(&set, &key)| (set, key < unit.key)).collect()
        };
        let evens = admitted(even);
        let odds = admitted(odd);
        let mirrored = job.squares.mirror_keeps_colours();
        let own = Finder::new(job, &job.sides[unit.class][0], unit.key, strip);
        let other = Finder::new(job, &job.sides[unit.class][1], unit.key, strip);
        let most = evens.len() * odds.len();
        let mut cells = Self { lengths: [0; 3], sources: [0; 2].map(|_| Vec::with_capacity(most)) };
        for doublings in 0..3 {
            for &(odd_set, odd_is_below) in &odds {
                // A set stands for its mirror image too, and for its transpose if its key is lower.
                let reversed = if mirrored { reverse(odd_set, odd.width) } else { odd_set };
                if odd_set > reversed {
                    continue;
                }
                for &(even_set, even_is_below) in &evens {
                    let is_below = even_is_below && odd_is_below;
                    if usize::from(odd_set < reversed) + usize::from(is_below) == doublings {
                        let rest =
                            [complement(even_set, even.width), complement(odd_set, odd.width)];
                        cells.sources[0].push(own.find([even_set, odd_set]));
                        cells.sources[1].push(other.find(rest));
                        cells.lengths[doublings] += 1;
                    }
                }
            }
        }
        cells
    }

    pub(crate) fn bytes(&self) -> usize {
        2 * size_of_val(&self.sources[0][..])
    }
}

/// Finds a computed cell that has the same number as a given one.
struct Finder {
    slides: bool,
    widths: [u32; 2],
    /// For each parity and half, its share of a cell's place, plus [`MINOR`] or [`UNUSED`].
    shares: [Vec<u32>; 2],
}

/// These mark a share. A sum of two shares is below `UNUSED` just where the cell is computed.
const MINOR: u32 = 1 << 29;
const UNUSED: u32 = 2 * MINOR;

impl Finder {
    fn new(job: &Job, Sides { sliced, streamed }: &Sides, key: u32, strip: usize) -> Self {
        let lines = sliced.extent(key).all.len();
        let mut widths = [0; 2];
        let mut shares = [vec![], vec![]];
        for (side, is_sliced) in [(sliced, true), (streamed, false)] {
            let extent = side.extent(key);
            let shares = &mut shares[side.parity];
            widths[side.parity] = side.width;
            shares.resize(1 << side.width, UNUSED);
            for (nth, place) in extent.all.enumerate() {
                let share =
                    if is_sliced { nth * strip } else { nth / strip * lines * strip + nth % strip };
                let mark = if place < extent.first_minor { 0 } else { MINOR };
                shares[side.sets[place] as usize] = share as u32 + mark;
            }
        }
        Self { slides: job.slides, widths, shares }
    }

    #[inline(always)]
    fn find(&self, columns: Columns) -> u32 {
        let share =
            |parity: usize, half: u32| *self.shares[parity].get(half as usize).unwrap_or(&UNUSED);
        let place = |[even, odd]: Columns| share(0, even) + share(1, odd);
        let least = match self.slides {
            true => images(columns, self.widths).into_iter().map(place).fold(UNUSED, u32::min),
            false => place(columns),
        };
        assert!(least < UNUSED, "every set of columns has an image that is computed");
        least % MINOR
    }
}
