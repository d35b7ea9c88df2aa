//! Which methods a puzzle meets, in what order, and how long each may take.
//!
//! Shares are counted in work and never in time, so that the answer is the same on any machine.

use std::ops::Range;

use super::found::Found;
use super::open::Open;
use super::proof::{Fractions, Grid, moments, shortage};
use super::repair::{self, Patience, repair};
use super::request::{Request, Wish};
use super::weighted::{self, WeightedRepair};
use super::{Direction, Method, Reason, SolveError, Stats, closed_form};
use crate::ground::Random;
use crate::search::{self, DIVE_FLOOR, FreeLines, InOrder, MAX_FREE_ROWS, Meter};
use crate::{Puzzle, Solution};

/// With no more free rows than this, the complete search is as quick as repair even where repair works.
const FEW_ROWS: usize = 64;
/// With fewer open squares in the average free row, the complete search does better than weighted repair.
const ROOMY: usize = 16;
/// Above this size [`Route::study`] is left out. There is only plain repair, the proofs of
/// `moments`, and the complete search.
const MAX_STUDIED_SIZE: u32 = 1 << 24;
/// The methods that can only say yes take turns with the one that can only say no.
const TURNS: [Turn; 12] = [
    Turn::Repair(FIRST_ROUNDS),
    Turn::Fractions(48),
    Turn::Repair(400),
    Turn::Fractions(150),
    Turn::FreshRepair(1_600),
    Turn::Fractions(400),
    Turn::Dives(0..2),
    Turn::FreshRepair(6_400),
    Turn::Fractions(1_000),
    Turn::Dives(2..8),
    Turn::FreshRepair(12_800),
    Turn::Dives(8..16),
];
/// However large the board, weighted repair gets this many rounds.
const FIRST_ROUNDS: u64 = 16;
/// Weighted repair gives up after about this many moves.
const MAX_MOVES: u64 = 40_000_000;

enum Turn {
    /// So many rounds of weighted repair, going on with the same board.
    Repair(u64),
    /// The same from an empty board.
    FreshRepair(u64),
    /// So many more rounds of fitting fractions.
    Fractions(u32),
    /// The dives with these numbers.
    Dives(Range<usize>),
}

pub(super) struct Route<'a> {
    pub(super) request: Request,
    pub(super) puzzle: &'a Puzzle,
    pub(super) meter: &'a Meter,
    pub(super) stats: &'a mut Stats,
}

impl Route<'_> {
    pub(super) fn follow(mut self) -> Result<Found, SolveError> {
        let puzzle = self.puzzle;
        let wish = self.request.wish;
        let size = self.puzzle.size();
        if wish == Wish::Any
            && puzzle.is_empty_board()
            && let Some(formula) = closed_form(size)
        {
            self.request.afford(4 * u64::from(size))?;
            self.stats.method = Method::ClosedForm;
            return Ok(Found::Formula(formula.collect()));
        }
        self.stats.method = Method::Rules;
        let missing = (size as usize).saturating_sub(puzzle.placed().len());
        if wish == Wish::First && missing > MAX_FREE_ROWS as usize && size > MAX_STUDIED_SIZE {
            return match Reason::broken_rule(puzzle) {
                Some(reason) => Ok(Found::Reason(reason)),
                None => Err(SolveError::TooLarge { free_rows: missing as u32 }),
            };
        }
        self.request.afford(repair::bytes_needed(puzzle))?;
        let Some(free) = FreeLines::of(puzzle) else {
            let reason = Reason::broken_rule(puzzle).expect("the placed queens break a rule");
            return Ok(Found::Reason(reason));
        };
        let tries_repair = match wish {
            Wish::Random(_) => true,
            Wish::Any => missing > FEW_ROWS,
            Wish::First => false,
        };
        if tries_repair && let Some(found) = self.repair(&free, missing)? {
            return Ok(found);
        }
        if missing > 0
            && size <= MAX_STUDIED_SIZE
            && let Some(found) = self.study(&free)?
        {
            return Ok(found);
        }
        self.search()
    }

    fn seed(&self) -> Option<u64> {
        if let Wish::Random(seed) = self.request.wish { Some(seed) } else { None }
    }

    fn repair(&mut self, free: &FreeLines, missing: usize) -> Result<Option<Found>, SolveError> {
        let puzzle = self.puzzle;
        let size = self.puzzle.size();
        let is_studied = size <= MAX_STUDIED_SIZE;
        self.meter.spend(missing)?;
        // With few diagonals closed, `moments` is not worth its pass over the board.
        if missing > 0 && puzzle.placed().len() + puzzle.excluded().len() > size as usize / 64 {
            self.stats.method = Method::Counting;
            if let Some(reason) = moments::find(free, size, missing, None) {
                if is_studied {
                    // The study finds this again, unless it finds a shorter reason.
                    return Ok(None);
                }
                return Ok(Some(Found::Reason(reason)));
            }
        }
        let patience = self.patience(missing as u64);
        self.stats.method = Method::Repair;
        let seed = self.seed().unwrap_or(0);
        Ok(repair(puzzle, free, seed, patience, self.meter, &mut self.stats.moves)?)
    }

    /// How long plain repair goes on, when so many rows lack a queen.
    fn patience(&self, rows: u64) -> Patience {
        let has_shape = !self.puzzle.blocked().is_empty() || !self.puzzle.excluded().is_empty();
        if has_shape && self.puzzle.size() <= MAX_STUDIED_SIZE {
            // Weighted repair comes next, and does better on a shape.
            return Patience::InAll(100_000 + 100 * rows);
        }
        if rows <= u64::from(MAX_FREE_ROWS) {
            // About as long as the complete search would take to get going.
            return Patience::InARow(10_000 + 20 * rows * rows);
        }
        // The complete search cannot take over.
        Patience::InARow(200_000_000 + 20 * rows)
    }

    /// Tries to prove that there is no solution, taking turns with weighted repair.
    fn study(&mut self, free: &FreeLines) -> Result<Option<Found>, SolveError> {
        let size = self.puzzle.size();
        let meter = self.meter;
        self.request.afford(weighted::BYTES_A_ROW * u64::from(size))?;
        meter.spend(size as usize + self.puzzle.blocked().len())?;
        let open = Open::new(self.puzzle, free);
        self.stats.method = Method::Matching;
        if let Some(reason) = shortage::find(&open, meter)? {
            return Ok(Some(Found::Reason(reason)));
        }
        self.stats.method = Method::Counting;
        let mut rows = None;
        if Grid::holds_all(&open) {
            rows = Some(Grid::of(&open, Direction::Row, meter)?);
        }
        let missing = open.missing;
        if let Some(reason) = moments::find(free, size, missing, rows.as_ref()) {
            return Ok(Some(Found::Reason(reason)));
        }

        let is_searchable = missing <= MAX_FREE_ROWS as usize;
        let is_roomy = rows.as_ref().is_some_and(|rows| rows.open_squares() > ROOMY * missing);
        let tries_fractions = is_roomy || missing > FEW_ROWS.max(size as usize / 2);
        let fractions = if tries_fractions { rows.as_ref().map(Fractions::new) } else { None };
        let rounds = match self.request.wish {
            Wish::First if !is_searchable => return Ok(None),
            Wish::First => 0,
            _ if is_searchable && !is_roomy => 0,
            // On a small board, the complete search should soon have its turn.
            _ => (missing as u64).pow(2).min(MAX_MOVES / missing as u64).max(FIRST_ROUNDS),
        };
        self.take_turns(&open, rounds, fractions)
    }

    /// Weighted repair gets this many rounds in all. With none, there are no dives either.
    fn take_turns(
        &mut self,
        open: &Open,
        mut rounds_left: u64,
        mut fractions: Option<Fractions>,
    ) -> Result<Option<Found>, SolveError> {
        let mut random = Random::new(self.seed().unwrap_or(0));
        let mut board = None;
        let Self { puzzle, meter, stats, .. } = self;
        let may_dive =
            rounds_left > 0 && (DIVE_FLOOR + 1..=MAX_FREE_ROWS as usize).contains(&open.missing);
        for turn in TURNS {
            match turn {
                Turn::Repair(_) | Turn::FreshRepair(_) if rounds_left == 0 => {}
                Turn::Repair(rounds) | Turn::FreshRepair(rounds) => {
                    stats.method = Method::WeightedRepair;
                    if matches!(turn, Turn::FreshRepair(_)) {
                        board = None;
                    }
                    let board = board.get_or_insert_with(|| {
                        if stats.moves > 0 {
                            stats.restarts += 1;
                        }
                        WeightedRepair::new(puzzle, open, Random::new(random.next()))
                    });
                    let rounds = rounds.min(rounds_left);
                    if let Some(found) = board.run(rounds, meter, &mut stats.moves)? {
                        return Ok(Some(found));
                    }
                    rounds_left -= rounds;
                }
                Turn::Fractions(rounds) => {
                    let Some(fractions) = &mut fractions else { continue };
                    stats.method = Method::Fractions;
                    if let Some(reason) = fractions.refute(rounds, meter)? {
                        return Ok(Some(Found::Reason(reason)));
                    }
                }
                Turn::Dives(_) if !may_dive => {}
                Turn::Dives(attempts) => {
                    stats.method = Method::Dive;
                    for attempt in attempts {
                        stats.restarts += 1;
                        if let Some(solution) = search::dive(puzzle, attempt, &mut random, meter)? {
                            return Ok(Some(Found::Columns(solution.into_columns())));
                        }
                    }
                }
            }
        }
        Ok(None)
    }

    fn search(&mut self) -> Result<Found, SolveError> {
        self.stats.method = Method::Search;
        let before = self.meter.nodes();
        let solution: Option<Solution> = if self.request.wish == Wish::First {
            let mut in_order = InOrder::new(self.puzzle, self.meter.limits.clone())?;
            let first = in_order.next();
            self.meter.add_nodes(in_order.meter.nodes().max(1));
            first.transpose()?
        } else {
            search::find(self.puzzle, self.seed(), self.meter)?
        };
        Ok(match solution {
            Some(solution) => Found::Columns(solution.into_columns()),
            None => Found::Reason(Reason::Search { nodes: (self.meter.nodes() - before).max(1) }),
        })
    }
}
