//! A list of columns that keeps stale entries.
//!
//! `q[row] = col` needs no undoing, so the list alone does not say how many queens stand. A second
//! variable does: the index at which the program writes.

use std::collections::{HashMap, HashSet};

use super::layout::{entries, index};
use crate::Square;
use crate::debug::record::{Assignment, Kind, Record, Variable};
use crate::debug::source::Source;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::debug) struct StaleList {
    pub list: Variable,
    /// The function that fills it.
    pub function: String,
    /// Its variable for the row in hand.
    pub row: String,
    /// What it adds to that, to get the index.
    shift: i64,
    /// The index of the top row.
    pub first: i64,
    pub is_backwards: bool,
    pub base: i64,
    /// The lines that place a queen. Writing the value that is there already shows no change.
    placing: HashSet<u32>,
    /// Those that write after the deeper call has returned.
    undoing: HashSet<u32>,
}

/// A moment at which one entry of the list changes, or two as in a swap.
struct Write {
    moment: usize,
    indices: Vec<i64>,
}

fn writes(record: &Record, timeline: &[Assignment]) -> Vec<Write> {
    let write = |pair: &[Assignment]| {
        let before = entries(&record.values[pair[0].value])?;
        let after = entries(&record.values[pair[1].value])?;
        let is_dictionary = record.values[pair[1].value].sequence().is_none();
        if before.len() != after.len() && !is_dictionary {
            return None;
        }
        let differs = |&at: &usize| before.get(at).copied().flatten() != after[at];
        let indices: Vec<i64> = (0..after.len()).filter(differs).map(|at| at as i64).collect();
        if !matches!(indices.len(), 1 | 2) {
            return None;
        }
        Some(Write { moment: pair[1].moment, indices })
    };
    timeline.windows(2).filter_map(write).collect()
}

/// A variable that may give the index of a write, once `shift` is added.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Indexer<'a> {
    function: &'a str,
    row: &'a str,
    shift: i64,
}

/// Those that give the index of this write, each once.
fn indexers_of<'a>(record: &'a Record, write: &Write) -> Vec<Indexer<'a>> {
    let writer = &record.calls[record.events[write.moment].ran_in];
    let mut calls = vec![writer];
    // A helper may do the writing.
    if let Some(parent) = writer.parent
        && record.calls[parent].function != writer.function
    {
        calls.push(&record.calls[parent]);
    }
    let mut indexers = Vec::new();
    for call in calls {
        for history in call.variables.iter().chain(&record.shared) {
            let value = history.at(write.moment - 1);
            let Some(row) = value.and_then(|it| record.values[it].whole()) else { continue };
            for shift in [0, -1, 1] {
                let indexer = Indexer { function: &call.function, row: &history.name, shift };
                let gives_index = write.indices.contains(&row.wrapping_add(shift));
                if gives_index && !indexers.contains(&indexer) {
                    indexers.push(indexer);
                }
            }
        }
    }
    indexers
}

/// Those that give the index of at least half of the writes, and of two or more.
fn usual_indexers<'a>(record: &'a Record, writes: &[Write]) -> Vec<Indexer<'a>> {
    let mut indexers = Vec::new();
    let mut votes: HashMap<Indexer, usize> = HashMap::new();
    for indexer in writes.iter().flat_map(|write| indexers_of(record, write)) {
        if !votes.contains_key(&indexer) {
            indexers.push(indexer);
        }
        *votes.entry(indexer).or_default() += 1;
    }
    indexers.retain(|indexer| votes[indexer] >= 2 && 2 * votes[indexer] >= writes.len());
    indexers
}

impl StaleList {
    /// A reading for each variable that is the index at most of the list's changes.
    pub fn candidates(record: &Record, source: &Source, list: &Variable, size: u32) -> Vec<Self> {
        let timeline = record.timeline(list);
        let writes = writes(record, &timeline);
        let Some(first_write) = writes.first() else { return Vec::new() };
        let entries_after = |change: &Assignment| entries(&record.values[change.value]);

        // A list that still grows or shrinks says by itself how many queens stand.
        let later = timeline.iter().filter(|change| change.moment >= first_write.moment);
        let lists = later.filter_map(|change| record.values[change.value].sequence());
        let lengths: HashSet<usize> = lists.map(<[_]>::len).collect();
        if lengths.len() > 1 {
            return Vec::new();
        }

        // A local search writes at an index too, but in a list that starts with queens all over it.
        let start = timeline.iter().rfind(|change| change.moment < first_write.moment);
        let start = start.and_then(entries_after).unwrap_or_default();
        let starts_blank = start.windows(2).all(|pair| pair[0] == pair[1]);
        let recursive = record.recursive_functions();
        let mut indexers = usual_indexers(record, &writes);
        indexers.retain(|indexer| starts_blank || recursive.contains(&indexer.function));

        let last = timeline.last().and_then(entries_after);
        let is_long = last.is_some_and(|entries| entries.len() > size as usize);
        let mut candidates = Vec::new();
        for Indexer { function, row, shift } in indexers {
            for (base, first) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                let mut candidate = Self {
                    list: list.clone(),
                    function: function.to_owned(),
                    row: row.to_owned(),
                    shift,
                    first,
                    is_backwards: false,
                    base,
                    placing: HashSet::new(),
                    undoing: HashSet::new(),
                };
                let placed_at = candidate.learn_lines(record, source, &writes);
                let top_is_unused = is_long && placed_at.iter().all(|&at| at > 0);
                if first == i64::from(top_is_unused) {
                    let starts_far_down = placed_at.first() >= Some(&(first + 2));
                    let goes_up = placed_at.iter().any(|at| Some(at) < placed_at.first());
                    candidate.is_backwards = starts_far_down && goes_up;
                    candidates.push(candidate);
                }
            }
        }
        candidates
    }

    /// Returns the indices in hand at the lines that place, in order.
    fn learn_lines(&mut self, record: &Record, source: &Source, writes: &[Write]) -> Vec<i64> {
        for write in writes {
            let event = record.events[write.moment];
            let in_hand = self.in_hand(record, event.ran_in, write.moment - 1);
            let Some((call, at)) = in_hand else { continue };
            if !write.indices.contains(&at) {
                continue;
            }
            if self.follows_deeper_call(record, source, call, write.moment) {
                self.undoing.insert(event.ran);
            } else {
                self.placing.insert(event.ran);
            }
        }
        self.placing.retain(|line| !self.undoing.contains(line));
        let events = record.events.iter().enumerate().skip(1);
        let placing = events.filter(|(_, event)| self.placing.contains(&event.ran));
        let in_hand =
            placing.filter_map(|(moment, event)| self.in_hand(record, event.ran_in, moment - 1));
        in_hand.map(|(_, at)| at).collect()
    }

    /// Whether a deeper call has returned in this turn of the loop, on an earlier line.
    fn follows_deeper_call(
        &self,
        record: &Record,
        source: &Source,
        call: usize,
        moment: usize,
    ) -> bool {
        let moments = &record.calls[call].moments;
        let earlier = &moments[..moments.partition_point(|&own| own < moment)];
        let in_turn = |own: &&usize| !source.starts_loop(record.events[**own].line);
        earlier
            .iter()
            .rev()
            .take_while(in_turn)
            .any(|&own| self.ends_deeper_call(record, own.saturating_sub(1)))
    }

    fn ends_deeper_call(&self, record: &Record, moment: usize) -> bool {
        let event = record.events[moment];
        event.kind == Kind::Return && record.calls[event.call].function == self.function
    }

    /// The call that fills the list, and the index that it has in hand.
    fn in_hand(&self, record: &Record, call: usize, moment: usize) -> Option<(usize, i64)> {
        let call = record.nearest(call, &self.function)?;
        Some((call, record.value(call, &self.row, moment)?.whole()?.checked_add(self.shift)?))
    }

    /// How many rows are filled before the one at this index.
    fn rows_before(&self, at: i64, size: u32) -> i64 {
        let row = at.saturating_sub(self.first);
        if self.is_backwards { (i64::from(size) - 1).saturating_sub(row) } else { row }
    }

    pub fn positions(
        &self,
        record: &Record,
        source: &Source,
        size: u32,
    ) -> Vec<(usize, Vec<Square>)> {
        let timeline = record.timeline(&self.list);
        let changes: HashMap<usize, usize> =
            timeline.iter().map(|change| (change.moment, change.value)).collect();
        let mut list = Vec::new();
        let mut standing = 0;
        // The calls whose deeper call has returned, and the loops that have begun.
        let mut returned_to = HashSet::new();
        let mut begun = HashSet::new();
        let mut positions: Vec<(usize, Vec<Square>)> = Vec::new();
        for (moment, event) in record.events.iter().enumerate().skip(1) {
            let changed = changes.get(&moment).and_then(|&value| entries(&record.values[value]));
            let has_changed = changed.is_some();
            list = changed.unwrap_or(list);
            let mut is_news = false;

            // The line that has run may have placed a queen, or taken one off.
            if let Some((call, at)) = self.in_hand(record, event.ran_in, moment - 1) {
                let before = self.rows_before(at, size);
                let has_just_run = record.events[moment - 1].kind == Kind::Line;
                // A line with `if` may skip its write, and a loop's head writes only as it begins.
                let always_writes = !source.has(event.ran, &["if"])
                    && (!source.starts_loop(event.ran) || begun.insert((call, event.ran)));
                let has_written = has_changed || (has_just_run && always_writes);
                if self.undoing.contains(&event.ran) {
                    standing = standing.min(before);
                    is_news = true;
                } else if self.placing.contains(&event.ran) && has_written {
                    standing = before.saturating_add(1);
                    is_news = true;
                }
            }
            if self.ends_deeper_call(record, moment) {
                returned_to.extend(record.calls[event.call].parent);
            }
            // A new call, or a new row in hand, also shows how many queens stand.
            if record.calls[event.call].function == self.function
                && let Some((call, at)) = self.in_hand(record, event.call, moment)
            {
                let before = self.rows_before(at, size);
                let had = self.in_hand(record, call, moment - 1).map(|(_, at)| at);
                let goes_round = event.kind == Kind::Line && source.starts_loop(event.line);
                let resumes_after_deeper_call = goes_round && returned_to.remove(&call);
                if event.kind == Kind::Call || resumes_after_deeper_call {
                    standing = before;
                    is_news = true;
                } else if had != Some(at) {
                    standing = standing.clamp(before, before.saturating_add(1));
                    is_news = true;
                }
            }
            if is_news {
                positions.push((moment, self.queens(&list, standing, size)));
            }
        }
        positions
    }

    fn queens(&self, list: &[Option<i64>], standing: i64, size: u32) -> Vec<Square> {
        let queen = |count: u32| {
            let row = if self.is_backwards { size - 1 - count } else { count };
            let entry = (*list.get(row as usize + self.first as usize)?)?;
            Some(Square::new(row, index(entry, self.base, size)?))
        };
        (0..standing.clamp(0, size.into()) as u32).filter_map(queen).collect()
    }
}
