//! Giving each line of one direction a line of another for its own, where they cross on an open
//! square. A solution does that for every pair of directions.

use super::grid::Crossing;
use crate::search::{Bits, Halt, Meter};
use crate::solve::{Lines, Squeeze};

const NONE: u32 = u32::MAX;

/// Lines of the table go by their indices, and those that they cross by their slots.
pub(super) struct Matching<'a> {
    pub(super) crossing: Crossing<'a>,
    slot_of: Vec<u32>,
    owner_of: Vec<u32>,
    spare: Bits,
    /// The lines that got no slot, the shortest first.
    pub(super) left_out: Vec<usize>,
}

impl<'a> Matching<'a> {
    /// A largest matching, or one of at least `enough` pairs, after Pothen and Fan (1990).
    pub(super) fn new(crossing: Crossing<'a>, enough: usize, meter: &Meter) -> Result<Self, Halt> {
        let lines = crossing.grid.lines.len();
        let slots = crossing.slots();
        let slot_of = vec![NONE; lines];
        let owner_of = vec![0; slots as usize];
        let spare = Bits::all(slots);
        let left_out = Vec::new();
        let mut matching = Self { crossing, slot_of, owner_of, spare, left_out };
        let mut waiting: Vec<_> = (0..lines).collect();
        waiting.sort_by_cached_key(|&line| crossing.grid.length(line));
        loop {
            meter.spend(lines * (4 + slots as usize / 256))?;
            let before = waiting.len();
            let mut unseen = Bits::all(slots);
            waiting.retain(|&line| !matching.give_slot(line, &mut unseen));
            if waiting.len() == before || lines - waiting.len() >= enough {
                return Ok(Self { left_out: waiting, ..matching });
            }
        }
    }

    /// Finds a chain of lines, each of which takes the next one's slot, and the last a spare one.
    fn give_slot(&mut self, mut line: usize, unseen: &mut Bits) -> bool {
        let mut chain = Vec::new();
        loop {
            if let Some(mut slot) = self.crossing.next(line, &mut 0, &self.spare) {
                self.spare.toggle(slot);
                for line in [line].into_iter().chain(chain.iter().rev().map(|&(line, _)| line)) {
                    self.owner_of[slot as usize] = line as u32;
                    slot = std::mem::replace(&mut self.slot_of[line], slot);
                }
                return true;
            }
            chain.push((line, 0));
            line = loop {
                let Some((last, word)) = chain.last_mut() else { return false };
                match self.take_next(*last, word, unseen) {
                    Some(owner) => break owner,
                    None => chain.pop(),
                };
            };
        }
    }

    /// The owner of the next unseen slot that a line meets. That slot then counts as seen.
    fn take_next(&self, line: usize, word: &mut usize, unseen: &mut Bits) -> Option<usize> {
        let slot = self.crossing.next(line, word, unseen)?;
        unseen.toggle(slot);
        Some(self.owner(slot))
    }

    pub(super) fn owner(&self, slot: u32) -> usize {
        self.owner_of[slot as usize] as usize
    }

    pub(super) fn slot(&self, line: usize) -> Option<u32> {
        match self.slot_of[line] {
            NONE => None,
            slot => Some(slot),
        }
    }

    /// These lines, which were left out, and all that compete with them for slots.
    pub(super) fn rivals(&self, left_out: &[usize]) -> Vec<usize> {
        let mut lines = left_out.to_vec();
        let mut unseen = Bits::all(self.crossing.slots());
        let mut done = 0;
        while let Some(&line) = lines.get(done) {
            let mut word = 0;
            lines.extend(std::iter::from_fn(|| self.take_next(line, &mut word, &mut unseen)));
            done += 1;
        }
        lines
    }

    /// These lines, with the room that they were given.
    pub(super) fn squeeze(&self, lines: &[usize]) -> Squeeze {
        let Crossing { grid, to } = self.crossing;
        let slots = lines.iter().filter_map(|&line| self.slot(line));
        let room = Lines::new(to, slots.map(|slot| self.crossing.number(slot)));
        Squeeze {
            lines: Lines::new(grid.direction, lines.iter().map(|&line| grid.lines[line])),
            room: if room.numbers.is_empty() { Vec::new() } else { vec![room] },
        }
    }

    /// Where none is left out: sets of at most `most` lines that meet no slots but their own and
    /// those of earlier sets. They are strong components, which a depth-first search finds in order.
    pub(super) fn tight_sets(&self, most: usize) -> Vec<Vec<usize>> {
        struct Frame {
            line: usize,
            word: usize,
            /// Where the lines below it begin in `pending`, and the slots that those meet.
            first: usize,
            met: Bits,
        }
        let slots = self.crossing.slots();
        let mut unseen = Bits::none(slots);
        let mut used_up = Bits::none(slots);
        for &slot in &self.slot_of {
            unseen.toggle(slot);
        }
        let mut sets = Vec::new();
        let mut pending = Vec::new();
        let enter = |line: usize, pending: &mut Vec<usize>| {
            let mut met = Bits::none(slots);
            self.crossing.add_slots(line, &mut met);
            pending.push(line);
            Frame { line, word: 0, first: pending.len() - 1, met }
        };
        for (root, &slot) in self.slot_of.iter().enumerate() {
            if !unseen.contains(slot) {
                continue;
            }
            unseen.toggle(slot);
            let mut frames = vec![enter(root, &mut pending)];
            while let Some(mut frame) = frames.pop() {
                let count = pending.len() - frame.first;
                if let Some(owner) = self.take_next(frame.line, &mut frame.word, &mut unseen) {
                    frames.extend([frame, enter(owner, &mut pending)]);
                } else if count <= most && frame.met.count_outside(&used_up) == count {
                    used_up.insert_all(&frame.met);
                    sets.push(pending.split_off(frame.first));
                } else if let Some(parent) = frames.last_mut() {
                    parent.met.insert_all(&frame.met);
                }
            }
        }
        sets
    }
}
