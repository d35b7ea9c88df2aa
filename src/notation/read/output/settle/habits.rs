//! What the sure boards of a text show, and what follows for the others: whether each is a board,
//! how large it is, and where its numbers count from.

use std::collections::BTreeMap;

use crate::notation::read::output::found::{Candidate, Found, Queens};
use crate::notation::read::output::remarks::Sizes;
use crate::notation::read::output::table::Taken;
use crate::notation::read::queens::Numbered;
use crate::notation::read::{Form, Options};

/// A board that fits from its base outvotes any likely number of those that do not.
const SURE_VOTE: u64 = 1 << 20;

/// What the sure boards of one shape show.
#[derive(Default)]
struct Habit {
    /// How many count from 0, and how many from 1.
    votes: [u64; 2],
    /// The number of columns or squares in the first.
    length: usize,
    /// The greatest reach of any.
    reach: usize,
}

#[derive(Default)]
pub struct Habits {
    options: Options,
    by_shape: BTreeMap<u64, Habit>,
    has_drawn_boards: bool,
    /// How many lines hold nothing but `[]`.
    empty_lists: usize,
    /// The base of the first board that showed one.
    base: Option<u32>,
}

impl Habits {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), ..Self::default() }
    }

    /// Notes which shapes hold boards, and where their numbers count from.
    pub fn survey(&mut self, taken: &[Taken]) {
        let mut lists = Vec::new();
        for next in taken {
            let Taken::Found(Found::Board(board)) = next else { continue };
            let numbered = match &board.queens {
                Queens::Numbered(numbered) if numbered.len() == 0 && !board.is_sure() => {
                    self.empty_lists += 1;
                    continue;
                }
                _ if !board.is_sure() => continue,
                Queens::Numbered(numbered) => numbered,
                _ => {
                    self.has_drawn_boards = true;
                    continue;
                }
            };
            let habit = self.by_shape.entry(board.shape).or_default();
            if habit.length < 4 {
                habit.length = habit.length.max(numbered.len());
            }
            habit.reach = habit.reach.max(numbered.reach());
            let size = self.options.known_size().unwrap_or(0).max(numbered.len() as u32);
            // A header may count from another base than the boards below it.
            if !board.may_be_header
                && let Some(base) = numbered.shown_base(size)
            {
                // One that has both 0 and N is off the board from either base.
                habit.votes[base as usize] +=
                    if numbered.reach() > size as usize { 1 } else { SURE_VOTE };
                self.base = self.base.or(Some(base));
            }
            lists.push(numbered.numbers());
        }
        // One list again and again is wrong from either base.
        if lists.len() > 1 && lists.iter().all(|list| *list == lists[0]) {
            self.base = self.base.or(Some(0));
        }
    }

    /// One that could be something else is a board if it is printed as the sure ones are.
    pub fn is_board(&self, board: &Candidate, sizes: &Sizes) -> bool {
        let size = sizes.due();
        let numbered = match &board.queens {
            _ if board.is_sure() => return true,
            Queens::Drawn(drawn) | Queens::TopRows(drawn, _) => return size == Some(drawn.size),
            Queens::Numbered(numbered) => numbered,
        };
        if numbered.len() == 0 {
            // One may say that there is no solution. Several were stored without a copy.
            let are_all_empty =
                self.empty_lists > 1 && !self.has_drawn_boards && self.by_shape.is_empty();
            let size = if are_all_empty { self.options.known_size() } else { self.options.size };
            return size.is_some_and(|size| size > 3 || size == 0);
        }
        let habit = self.by_shape.get(&board.shape);
        let Some(size) = size.map(|size| size as usize).or(habit.map(|habit| habit.length)) else {
            return false;
        };
        let has_other_boards =
            self.has_drawn_boards || self.by_shape.len() > usize::from(habit.is_some());
        let is_long = numbered.len() > 3 && numbered.len() <= size;
        // `4 2` heads the boards with their size and their number.
        let may_be_header = !board.is_bracketed
            && numbered.numbers().len() == 2
            && numbered.numbers()[0] as usize == size;
        let is_near = is_long || numbered.reach() <= size && !may_be_header;
        let is_list = board.is_bracketed && numbered.form == Form::Columns;
        let may_be_steps = board.is_worded && !is_list;
        match habit {
            Some(_) => is_near && !(may_be_steps && has_other_boards),
            None => {
                let is_plain = !board.is_worded && (board.is_bracketed || numbered.len() > 1);
                is_near && is_plain && !has_other_boards && size > 1
            }
        }
    }

    pub fn size_of(&self, numbered: &Numbered, shape: u64, sizes: &Sizes) -> Option<u32> {
        let length = numbered.len() as u32;
        let reach = numbered.reach() as u32;
        let told = self.options.known_size();
        let habit = self.by_shape.get(&shape);
        let usual = sizes.last.or(habit.map(|habit| habit.length as u32).filter(|&it| it > 0));
        let heading = sizes.heading;
        if numbered.form != Form::Columns || length == 0 {
            let is_smaller_board = length > 3 && reach == length;
            let given = told
                .or(heading)
                .filter(|&size| length <= size && !(is_smaller_board && told.is_none()));
            let usual = usual.filter(|&size| length <= size && reach <= size + 1);
            let own = (length > 3 && reach <= length + 1).then_some(length);
            let filled = numbered.filled_size().filter(|&size| size > 3 || usual.is_none());
            return given.or(filled).or(usual).or(own);
        }
        if let Some(size) = self.options.size {
            return Some(size.max(length));
        }
        // A shorter list is the top rows, unless all is well with it on a board of its own.
        let Some(size) = told.or(heading).or(usual).filter(|&size| size > length && reach <= size)
        else {
            return Some(length);
        };
        let reaches_further =
            told.is_some() && habit.is_some_and(|habit| habit.reach > length as usize);
        let is_first_of_sizes = length == 1 && sizes.last.is_none() && told.is_none();
        let is_top_rows = reach > length || reaches_further || length < 4 && !is_first_of_sizes;
        Some(if is_top_rows { size } else { length })
    }

    /// One statement of a program prints all its boards from one base.
    pub fn base_of(&self, numbered: &Numbered, shape: u64, size: u32) -> Option<u32> {
        if numbered.form == Form::Columns && self.options.empty_row == Some(0) {
            return Some(1);
        }
        let usual = match self.by_shape.get(&shape).map(|habit| habit.votes) {
            None | Some([0, 0]) => None,
            Some([from_0, from_1]) => Some(u32::from(from_1 > from_0)),
        };
        usual.or(numbered.shown_base(size)).or(self.options.base).or(self.base)
    }
}
