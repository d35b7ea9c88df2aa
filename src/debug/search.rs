//! A search as the judge sees it: a sequence of positions, whatever program made them.

use std::collections::HashSet;

use super::record::END_OF_RUN;
use crate::trace::By;
use crate::{Attack, Square};

/// The largest board on which a program is followed.
// Each square needs a bit of a `Key`.
pub const MAX_SIZE: u32 = 10;

/// The queens of a position as one number, with a bit for each square.
pub(super) type Key = u128;

pub(super) fn key(queens: &[Square]) -> Key {
    queens.iter().fold(0, |key, queen| key | 1 << (queen.row * MAX_SIZE + queen.column))
}

/// Whether every queen of `part` is also in `whole`.
pub(super) fn is_part_of(part: Key, whole: Key) -> bool {
    part & !whole == 0
}

/// The positions that lack one of these queens.
pub(super) fn keys_one_short(queens: &[Square]) -> impl Iterator<Item = Key> {
    let whole = key(queens);
    queens.iter().map(move |&queen| whole & !key(&[queen]))
}

pub(super) fn transposed(square: Square) -> Square {
    Square::new(square.column, square.row)
}

/// The first queen that an older one attacks. She is the attack's second.
pub(super) fn first_attack(queens: &[Square]) -> Option<Attack> {
    queens.iter().enumerate().find_map(|(index, &queen)| {
        queens[..index].iter().find_map(|&older| Attack::between(older, queen))
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Place(Square),
    Remove(Square),
    /// Several queens come at once, or an older one moves.
    Jump,
}

#[derive(Clone, Debug)]
pub(super) struct Move {
    pub change: Change,
    /// When it was seen: the index of an event, or of a printed board.
    pub moment: usize,
    /// The position after it, oldest queen first.
    pub queens: Vec<Square>,
}

impl Move {
    /// Whether the search comes to this position, rather than back to it.
    pub fn arrives(&self) -> bool {
        !matches!(self.change, Change::Remove(_))
    }
}

/// The order in which a search fills the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Order {
    pub by: By,
    pub is_backwards: bool,
}

impl Order {
    pub const ALL: [Self; 4] = [
        Self { by: By::Rows, is_backwards: false },
        Self { by: By::Columns, is_backwards: false },
        Self { by: By::Rows, is_backwards: true },
        Self { by: By::Columns, is_backwards: true },
    ];

    /// The row that a search by rows fills with this square, or else the column.
    pub fn line(self, square: Square) -> u32 {
        if self.by == By::Rows { square.row } else { square.column }
    }

    /// The square's place along that line.
    pub fn place(self, square: Square) -> u32 {
        self.line(transposed(square))
    }

    pub fn square(self, line: u32, place: u32) -> Square {
        if self.by == By::Rows { Square::new(line, place) } else { Square::new(place, line) }
    }

    /// The first line that has none of these queens.
    pub fn next_line(self, size: u32, queens: &[Square]) -> Option<u32> {
        let mut empty = (0..size).filter(|&line| queens.iter().all(|&it| self.line(it) != line));
        if self.is_backwards { empty.next_back() } else { empty.next() }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub size: u32,
    pub moves: Vec<Move>,
    /// The lines that the program is written to fill, for when the moves fit rows and columns alike.
    pub likely_by: Option<By>,
}

impl Search {
    /// From the positions that were seen, each with its moment. The board starts empty.
    pub fn new(size: u32, positions: impl IntoIterator<Item = (usize, Vec<Square>)>) -> Self {
        let mut moves = Vec::new();
        let mut queens: Vec<Square> = Vec::new();
        for (moment, position) in positions {
            let mut come = Vec::new();
            for &queen in &position {
                if !queens.contains(&queen) && !come.contains(&queen) {
                    come.push(queen);
                }
            }
            let gone: Vec<Square> =
                queens.iter().copied().filter(|queen| !position.contains(queen)).collect();
            let only_newest_go = queens.ends_with(&gone);
            let moves_older_queen = come.len() == 1 && !only_newest_go;
            if come.len() > 1 || moves_older_queen {
                queens.retain(|queen| !gone.contains(queen));
                queens.extend(come);
                queens.sort_by_key(|queen| position.iter().position(|it| it == queen));
                moves.push(Move { change: Change::Jump, moment, queens: queens.clone() });
                continue;
            }
            for &queen in gone.iter().rev() {
                queens.retain(|&other| other != queen);
                moves.push(Move { change: Change::Remove(queen), moment, queens: queens.clone() });
            }
            if let Some(&queen) = come.first() {
                queens.push(queen);
                moves.push(Move { change: Change::Place(queen), moment, queens: queens.clone() });
            }
        }
        Self { size, moves, likely_by: None }
    }

    pub fn transpose(&mut self) {
        for step in &mut self.moves {
            if let Change::Place(square) | Change::Remove(square) = &mut step.change {
                *square = transposed(*square);
            }
            for queen in &mut step.queens {
                *queen = transposed(*queen);
            }
        }
    }

    /// The moves that are seen later than this moment.
    pub fn after(&self, moment: usize) -> &[Move] {
        &self.moves[self.moves.partition_point(|step| step.moment <= moment)..]
    }

    /// When the board next changes after this moment.
    pub fn next_change(&self, moment: usize) -> usize {
        self.after(moment).first().map_or(END_OF_RUN, |step| step.moment)
    }

    /// When the board changes for the last time.
    pub fn last_change(&self) -> usize {
        self.moves.last().map_or(0, |step| step.moment)
    }

    pub fn position(&self, moment: usize) -> &[Square] {
        let count = self.moves.len() - self.after(moment).len();
        self.moves[..count].last().map_or(&[], |step| &step.queens)
    }

    pub fn arrivals(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.moves.iter().filter(|step| step.arrives())
    }

    /// Each placement, with the queens that stood before it.
    pub fn placements(&self) -> impl Iterator<Item = (&Move, Square, &[Square])> + Clone {
        self.moves.iter().filter_map(|step| match step.change {
            Change::Place(square) => Some((step, square, &step.queens[..step.queens.len() - 1])),
            _ => None,
        })
    }

    pub fn is_full(&self, step: &Move) -> bool {
        step.queens.len() == self.size as usize
    }

    pub fn ever_fills_board(&self) -> bool {
        self.moves.iter().any(|step| self.is_full(step))
    }

    pub fn is_solution(&self, step: &Move) -> bool {
        self.is_full(step) && first_attack(&step.queens).is_none()
    }

    /// The moves that come to a solution.
    pub fn solutions(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.arrivals().filter(|step| self.is_solution(step))
    }

    pub fn different_solutions(&self) -> HashSet<Key> {
        self.solutions().map(|step| key(&step.queens)).collect()
    }

    /// Whether it goes a queen at a time, nearly always.
    pub fn is_stepwise(&self) -> bool {
        let jumps = self.moves.iter().filter(|step| step.change == Change::Jump).count();
        4 * jumps <= self.placements().count()
    }

    /// The order that most of its placements follow.
    pub fn order(&self) -> Order {
        self.best_orders()[0]
    }

    /// Whether nine placements in ten follow one order.
    pub fn is_regular(&self) -> bool {
        10 * self.following(self.order()) >= 9 * self.placements().count()
    }

    /// The orders that fit it best, of which there is at least one.
    pub fn best_orders(&self) -> Vec<Order> {
        let fits =
            Order::ALL.map(|order| (self.following(order), Some(order.by) == self.likely_by));
        let best = fits.iter().max();
        let orders = Order::ALL.into_iter().zip(&fits);
        orders.filter(|(_, fit)| Some(*fit) == best).map(|(order, _)| order).collect()
    }

    /// How many placements follow this order.
    fn following(&self, order: Order) -> usize {
        let follows = |(_, square, before): &(&Move, Square, &[Square])| {
            order.next_line(self.size, before) == Some(order.line(*square))
        };
        self.placements().filter(follows).count()
    }
}
