//! Pages of solutions, in families: those that the puzzle's symmetries map onto each other.

use std::time::{Duration, Instant};

use queens::list::{Lister, Solutions};
use queens::{Cancel, Puzzle, Solution, Symmetry};
use serde_json::{Value, json};

/// All of N = 8 on one page.
const PAGE_FAMILIES: usize = 12;
/// How long to go on listing once the page is found, in the hope of learning the totals.
const GRACE: Duration = Duration::from_millis(250);

/// The families of one puzzle, listed as far as anyone has asked.
pub struct Gallery {
    size: u32,
    symmetries: Vec<Symmetry>,
    /// The first solution of each, at four bits a column: 15 MB for all of N = 16.
    families: Vec<u64>,
    solutions: usize,
    /// `None` once all are listed.
    rest: Option<Solutions>,
}

impl Gallery {
    pub fn new(puzzle: &Puzzle) -> Self {
        let rest = Lister::new().unique(true).list(puzzle).expect("a query's board is small");
        let (size, symmetries) = (puzzle.size(), puzzle.symmetries());
        Self { size, symmetries, families: Vec::new(), solutions: 0, rest: Some(rest) }
    }

    /// The page with this number, from 1, or else the last. If it is still too far, how far the
    /// list has got.
    pub fn page(&mut self, number: u64, pause: &Cancel) -> Value {
        let needed = (number as usize).saturating_mul(PAGE_FAMILIES);
        // One more family than the page holds shows that there is a next page.
        self.list_while(|listed| listed <= needed && !pause.is_cancelled());
        if self.rest.is_some() && self.families.len() <= needed {
            return json!({ "reached": self.families.len() });
        }
        let began = Instant::now();
        self.list_while(|_| began.elapsed() < GRACE && !pause.is_cancelled());

        let pages = self.families.len().div_ceil(PAGE_FAMILIES).max(1);
        let page = pages.min(number as usize);
        let numbered = (1..).zip(&self.families).skip((page - 1) * PAGE_FAMILIES);
        let families = numbered.take(PAGE_FAMILIES).map(|(number, &packed): (u64, _)| {
            let members = self.members(&self.unpack(packed)).into_iter().map(|(symmetry, image)| {
                json!({ "symmetry": format!("{symmetry:?}"), "columns": image.columns() })
            });
            json!({ "number": number, "members": members.collect::<Value>() })
        });
        let totals = self.rest.is_none().then(|| {
            json!({ "solutions": self.solutions, "families": self.families.len(), "pages": pages })
        });
        let families: Value = families.collect();
        json!({ "page": page, "isLast": page == pages, "families": families, "totals": totals })
    }

    fn list_while(&mut self, goes_on: impl Fn(usize) -> bool) {
        while goes_on(self.families.len()) {
            let Some(first) = self.rest.as_mut().and_then(Iterator::next) else {
                self.rest = None;
                return;
            };
            self.solutions += self.members(&first).len();
            let nibbles = first.columns().iter().rev().map(|&column| u64::from(column));
            self.families.push(nibbles.fold(0, |packed, column| packed << 4 | column));
        }
    }

    fn unpack(&self, packed: u64) -> Solution {
        let columns = (0..self.size).map(|row| (packed >> (4 * row)) as u32 & 15).collect();
        Solution::from_columns(columns).expect("only solutions are packed")
    }

    fn members(&self, first: &Solution) -> Vec<(Symmetry, Solution)> {
        let mut members: Vec<(Symmetry, Solution)> = Vec::new();
        for &symmetry in &self.symmetries {
            let image = first.image(symmetry);
            if members.iter().all(|member| member.1 != image) {
                members.push((symmetry, image));
            }
        }
        members
    }
}
