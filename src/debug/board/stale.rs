//! A list of columns that keeps stale entries.
//!
//! `q[row] = col` needs no undoing, so the list alone does not say how many queens stand. A second
//! variable does: the index at which the program writes.

use std::collections::{HashMap, HashSet};

use super::layout::{entries, index};
use crate::Square;
use crate::debug::record::{Kind, Record, Variable};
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

fn writes(record: &Record, timeline: &[(usize, usize)]) -> Vec<Write> {
    let write = |pair: &[(usize, usize)]| {
        let before = entries(&record.values[pair[0].1])?;
        let after = entries(&record.values[pair[1].1])?;
        let is_dictionary = record.values[pair[1].1].sequence().is_none();
        let differs = |&at: &usize| before.get(at).copied().flatten() != after[at];
        let indices: Vec<i64> = (0..after.len()).filter(differs).map(|at| at as i64).collect();
        let is_write = (before.len() == after.len() || is_dictionary) && indices.len() <= 2;
        (is_write && !indices.is_empty()).then_some(Write { moment: pair[1].0, indices })
    };
    timeline.windows(2).filter_map(write).collect()
}

impl StaleList {
    /// A reading for each variable that is the index at most of the list's changes.
    pub fn candidates(record: &Record, source: &Source, list: &Variable, size: u32) -> Vec<Self> {
        let timeline = record.timeline(list);
        let writes = writes(record, &timeline);
        let mut votes: Vec<((&str, &str, i64), usize)> = Vec::new();
        for write in &writes {
            let ran_in = record.events[write.moment].ran_in;
            let mut voted = HashSet::new();
            // A helper may do the writing.
            let writer = &record.calls[ran_in];
            let caller = writer.parent.map(|parent| &record.calls[parent]);
            for call in
                [writer].into_iter().chain(caller.filter(|it| it.function != writer.function))
            {
                for history in call.variables.iter().chain(&record.shared) {
                    let value = history.at(write.moment - 1);
                    let Some(row) = value.and_then(|it| record.values[it].whole()) else {
                        continue;
                    };
                    for shift in [0, -1, 1] {
                        let choice = (call.function.as_str(), history.name.as_str(), shift);
                        if !write.indices.contains(&row.wrapping_add(shift))
                            || !voted.insert(choice)
                        {
                            continue;
                        }
                        match votes.iter_mut().find(|vote| vote.0 == choice) {
                            Some(vote) => vote.1 += 1,
                            None => votes.push((choice, 1)),
                        }
                    }
                }
            }
        }
        votes.retain(|vote| vote.1 >= 2 && 2 * vote.1 >= writes.len());

        // A local search writes at an index too, but in a list that starts with queens all over it.
        let start =
            writes.first().and_then(|first| timeline.iter().rfind(|it| it.0 < first.moment));
        let start = start.and_then(|change| entries(&record.values[change.1])).unwrap_or_default();
        let is_blank = start.windows(2).all(|pair| pair[0] == pair[1]);
        let later =
            timeline.iter().filter(|it| writes.first().is_some_and(|first| it.0 >= first.moment));
        let lengths = later.filter_map(|it| record.values[it.1].sequence()).map(<[_]>::len);
        if lengths.collect::<HashSet<usize>>().len() > 1 {
            return Vec::new();
        }
        let recursive = record.recursive_functions();
        votes.retain(|((function, ..), _)| is_blank || recursive.contains(function));

        let last = timeline.last().and_then(|change| entries(&record.values[change.1]));
        let is_long = last.is_some_and(|entries| entries.len() > size as usize);
        let mut candidates = Vec::new();
        for ((function, row, shift), _) in votes {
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
                let starts_at = candidate.learn_lines(record, source, &writes);
                let top_is_unused = is_long && starts_at.iter().all(|&at| at > 0);
                if first == i64::from(top_is_unused) {
                    candidate.is_backwards = starts_at.first() >= Some(&(first + 2))
                        && starts_at.iter().any(|at| Some(at) < starts_at.first());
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
            let Some((call, _)) = in_hand.filter(|(_, at)| write.indices.contains(at)) else {
                continue;
            };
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
        let changes: HashMap<usize, usize> = record.timeline(&self.list).into_iter().collect();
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

            if let Some((call, at)) = self.in_hand(record, event.ran_in, moment - 1) {
                let before = self.rows_before(at, size);
                let has_just_run = record.events[moment - 1].kind == Kind::Line;
                let always_writes = !source.has(event.ran, &["if"])
                    && (!source.starts_loop(event.ran) || begun.insert((call, event.ran)));
                if self.undoing.contains(&event.ran) {
                    standing = standing.min(before);
                    is_news = true;
                } else if self.placing.contains(&event.ran)
                    && (has_changed || has_just_run && always_writes)
                {
                    standing = before.saturating_add(1);
                    is_news = true;
                }
            }
            if self.ends_deeper_call(record, moment) {
                returned_to.extend(record.calls[event.call].parent);
            }
            if record.calls[event.call].function == self.function
                && let Some((call, at)) = self.in_hand(record, event.call, moment)
            {
                let before = self.rows_before(at, size);
                let had = self.in_hand(record, call, moment - 1).map(|(_, at)| at);
                let goes_round = event.kind == Kind::Line && source.starts_loop(event.line);
                if event.kind == Kind::Call || goes_round && returned_to.remove(&call) {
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
