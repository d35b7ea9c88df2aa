//! The outer search: a tree of positions, shared among threads.
//!
//! Every node has a rank that the puzzle alone decides. Threads take the waiting node of least
//! rank, and the solution of least rank wins, so the answer never depends on their number or luck.

use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::lanes::Lanes;
use super::limits::{Halt, Limits};
use super::position::{Position, Saved};
use crate::Square;

/// Nodes to visit before starting more threads, which would only slow an easy puzzle.
const VISITS_ALONE: usize = 8;
/// Within a smaller part of the tree the order is simply depth first, so that few nodes wait.
const LEAST_DOUBTED_SHARE: f64 = 1.0 / 4_096.0;

/// What became of a position.
pub(super) enum Visit {
    /// It is done with, and had this many solutions to count.
    Counted(u64),
    /// All the queens that the search placed for a solution.
    Found(Vec<Square>),
    /// Each of its solutions has a queen on just one of these squares.
    Split(Position, Vec<Choice>),
}

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) square: Square,
    /// How much less promising it is than the first choice. Never less than that of an earlier one.
    pub(super) doubt: u32,
}

/// What a whole tree held.
#[derive(Default)]
pub(super) struct Harvest {
    pub(super) count: u128,
    pub(super) found: Option<Vec<Square>>,
}

/// The doubts summed from the root, then the choices made. Later than that of a node's parent and
/// of its elder siblings.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    doubt: u32,
    path: Vec<u16>,
}

/// A position that was split. Only its first untried choice waits in the queue.
struct Fork {
    saved: Saved,
    rank: Rank,
    choices: Vec<Choice>,
    /// The part of the whole tree that each choice stands for.
    share: f64,
}

/// One choice of a fork.
struct Node {
    fork: Arc<Fork>,
    index: usize,
}

#[derive(Default)]
struct Queue {
    waiting: BTreeMap<Rank, Node>,
    /// How many threads are visiting a node, and how many wait for one.
    busy: usize,
    asleep: usize,
    harvest: Harvest,
    found_at: Option<Rank>,
    /// The part of the whole tree that is done.
    done: f64,
    halt: Option<Halt>,
}

impl Queue {
    fn offer(&mut self, fork: Arc<Fork>, index: usize) {
        let Some(choice) = fork.choices.get(index) else { return };
        let mut doubt = fork.rank.doubt;
        if fork.share >= LEAST_DOUBTED_SHARE {
            doubt += choice.doubt;
        }
        let rank = Rank { doubt, path: [&fork.rank.path[..], &[index as u16]].concat() };
        if self.could_win(&rank) {
            self.waiting.insert(rank, Node { fork, index });
        }
    }

    fn could_win(&self, rank: &Rank) -> bool {
        self.found_at.as_ref().is_none_or(|best| rank < best)
    }
}

type Visitor<'a> = dyn Fn(Position, &mut Lanes) -> Result<Visit, Halt> + Sync + 'a;

struct Tree<'a> {
    queue: Mutex<Queue>,
    changed: Condvar,
    limits: &'a Limits,
    progress: &'a (dyn Fn(f64) + Sync),
    visit: &'a Visitor<'a>,
}

/// Visits the root and whatever it splits into, until a solution is found or nothing is left.
/// `progress` hears, roughly, what part of the tree is done.
pub(super) fn explore(
    root: Position,
    limits: &Limits,
    progress: &(dyn Fn(f64) + Sync),
    visit: &Visitor<'_>,
) -> Result<Harvest, Halt> {
    limits.check()?;
    let tree = Tree { queue: Mutex::default(), changed: Condvar::new(), limits, progress, visit };
    let mut lanes = Lanes::default();
    drop(tree.visit(Saved::new(root), Rank::default(), 1.0, &mut lanes));
    tree.work(if limits.threads.get() == 1 { usize::MAX } else { VISITS_ALONE }, &mut lanes);
    if limits.threads.get() > 1 && !tree.lock().waiting.is_empty() {
        thread::scope(|scope| {
            let help = || tree.work(usize::MAX, &mut Lanes::default());
            // If the system refuses a thread, those that we have do its part.
            for _ in 1..limits.threads.get() {
                if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
            tree.work(usize::MAX, &mut lanes);
        });
    }
    let queue = std::mem::take(&mut *tree.lock());
    match queue.halt {
        Some(halt) => Err(halt),
        None => Ok(queue.harvest),
    }
}

impl Tree<'_> {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, visits: usize, lanes: &mut Lanes) {
        let _leaving = Leaving(self);
        let mut queue = self.lock();
        for _ in 0..visits {
            while queue.waiting.is_empty() && queue.busy > 0 && queue.halt.is_none() {
                queue.asleep += 1;
                queue = self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
                queue.asleep -= 1;
            }
            let Some((rank, Node { fork, index })) = queue.waiting.pop_first() else { return };
            queue.halt = queue.halt.or(self.limits.check().err());
            if queue.halt.is_some() {
                return;
            }
            let saved = fork.saved.with(fork.choices[index].square);
            let share = fork.share;
            queue.offer(fork, index + 1);
            queue.busy += 1;
            if queue.asleep > 0 && !queue.waiting.is_empty() {
                self.changed.notify_one();
            }
            drop(queue);
            queue = self.visit(saved, rank, share, lanes);
            queue.busy -= 1;
        }
    }

    /// Visits one node, then takes the lock to record what became of it.
    fn visit(
        &self,
        saved: Saved,
        rank: Rank,
        share: f64,
        lanes: &mut Lanes,
    ) -> MutexGuard<'_, Queue> {
        let visit = match saved.restore() {
            Some(position) => (self.visit)(position, lanes),
            None => Ok(Visit::Counted(0)),
        };
        let mut queue = self.lock();
        match visit {
            Err(halt) => queue.halt = Some(halt),
            Ok(Visit::Counted(count)) => {
                queue.harvest.count += u128::from(count);
                queue.done += share;
                (self.progress)(queue.done.min(1.0));
            }
            Ok(Visit::Found(queens)) if queue.could_win(&rank) => {
                queue.waiting.split_off(&rank);
                queue.harvest.found = Some(queens);
                queue.found_at = Some(rank);
            }
            Ok(Visit::Found(_)) => {}
            Ok(Visit::Split(position, choices)) => {
                let share = share / choices.len() as f64;
                let fork = Fork { saved: saved.update(position), rank, choices, share };
                queue.offer(Arc::new(fork), 0);
            }
        }
        queue
    }
}

/// Wakes the other threads when one leaves, even by a panic, so that none sleeps for ever.
struct Leaving<'a, 'b>(&'a Tree<'b>);

impl Drop for Leaving<'_, '_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.lock().halt = Some(Halt::Cancelled);
        }
        self.0.changed.notify_all();
    }
}
