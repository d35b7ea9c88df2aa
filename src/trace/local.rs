//! Local search: a queen in every line from the start, moved along it until none is attacked.
//!
//! A *conflict* is a pair of queens that attack each other, even if a third stands between them.

use std::sync::Arc;

use super::choices::Choices;
use super::{Counts, Kind, Method, Options, Step};
use crate::Square;
use crate::ground::Random;

/// A trace gives up when it is stuck after this many restarts.
pub const MAX_RESTARTS: u64 = 1000;
/// Annealing cools from 1 to this temperature.
const COLD: f64 = 0.1;

/// How many steps a run of min-conflicts or annealing may take.
pub(super) fn patience(method: Method, size: u32) -> u64 {
    let size = u64::from(size);
    match method {
        Method::MinConflicts => (10 * size).max(100),
        Method::Annealing => 20 * size * size,
        _ => u64::MAX,
    }
}

/// A queen's move along her line, made or only weighed.
#[derive(Clone, Copy, Debug)]
struct Move {
    line: u32,
    from: u32,
    to: u32,
    /// In the number of conflicts.
    change: i32,
}

/// The search just after one of its steps.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    choices: Arc<Choices>,
    random: Random,
    /// For each line, its queen's place.
    queens: Vec<u32>,
    /// How many queens stand on each place, then on each diagonal of either direction.
    queens_on: Vec<u32>,
    pub(super) conflicts: u32,
    pub(super) kind: Kind,
    pub(super) counts: Counts,
    /// The steps since the board was last filled.
    age: u64,
    sideways_in_a_row: u32,
    /// The move that this step made or turned down, and how many were as good.
    weighed: Option<Move>,
    ties: u32,
}

impl Walk {
    /// The choices must [fill the board](Choices::can_fill_the_board).
    pub(super) fn start(choices: Arc<Choices>, seed: u64) -> Self {
        let mut walk = Self {
            random: Random::new(seed),
            queens: Vec::new(),
            queens_on: vec![0; 5 * choices.places.len()],
            choices,
            conflicts: 0,
            kind: Kind::Start,
            counts: Counts::default(),
            age: 0,
            sideways_in_a_row: 0,
            weighed: None,
            ties: 0,
        };
        if walk.own_start().is_empty() {
            walk.scatter();
        } else {
            let by = walk.choices.options.by;
            walk.set_up(walk.own_start().iter().map(|&queen| by.place(queen)).collect());
        }
        walk
    }

    pub(super) fn own_start(&self) -> &[Square] {
        &self.choices.own_start
    }

    /// The queens, line by line.
    pub(super) fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        (0..).zip(&self.queens).map(|(line, &place)| self.choices.options.by.square(line, place))
    }

    pub(super) fn step(&self, number: u64) -> Step {
        let Options { by, method, .. } = self.choices.options;
        let mut step = Step::plain(number, self.kind);
        step.conflicts = Some(self.conflicts);
        step.change = self.weighed.map(|weighed| weighed.change);
        if let (Kind::Move | Kind::Stay, Some(weighed)) = (self.kind, self.weighed) {
            step.square = Some(by.square(weighed.line, weighed.to));
            step.from = Some(by.square(weighed.line, weighed.from));
            step.ties = Some(self.ties);
            if method == Method::Annealing {
                step.temperature = Some((1000.0 * self.temperature()).round() as u32);
            }
        }
        step
    }

    pub(super) fn advance(&mut self) {
        self.weighed = None;
        self.kind = match self.kind {
            Kind::Stuck if self.counts.restarts == MAX_RESTARTS => Kind::GiveUp,
            Kind::Stuck => {
                self.counts.restarts += 1;
                self.scatter();
                Kind::Restart
            }
            _ if self.conflicts == 0 => {
                self.counts.solutions += 1;
                Kind::Solved
            }
            _ => self.attempt(),
        };
    }

    fn attempt(&mut self) -> Kind {
        let Options { method, sideways, .. } = self.choices.options;
        if self.age == patience(method, self.choices.size()) {
            return Kind::Stuck;
        }
        self.weighed = match method {
            Method::HillClimbing => self.best_of(0..self.choices.size(), false),
            Method::MinConflicts => {
                let line = self.attacked_line();
                self.best_of(line..line + 1, true)
            }
            _ => self.random_move(),
        };
        let Some(weighed @ Move { from, to, change, .. }) = self.weighed else {
            return Kind::Stuck;
        };
        let may_go_sideways = self.sideways_in_a_row < sideways;
        let is_climbable = change < 0 || (change == 0 && may_go_sideways);
        if method == Method::HillClimbing && !is_climbable {
            return Kind::Stuck;
        }
        self.age += 1;
        self.counts.tries += 1;
        if from == to || (change > 0 && !self.takes_worse_move(change)) {
            return Kind::Stay;
        }
        self.make(weighed);
        Kind::Move
    }

    /// A random one of the moves in these lines that leave the fewest conflicts.
    fn best_of(&mut self, lines: std::ops::Range<u32>, may_stay: bool) -> Option<Move> {
        let mut best: Vec<Move> = Vec::new();
        for line in lines {
            let from = self.queens[line as usize];
            for &to in &self.choices.places[line as usize] {
                if to == from && !may_stay {
                    continue;
                }
                let next = self.weigh(line, to);
                match best.first() {
                    Some(first) if first.change < next.change => continue,
                    Some(first) if first.change > next.change => best.clear(),
                    _ => {}
                }
                best.push(next);
            }
        }
        self.ties = best.len() as u32;
        pick(&mut self.random, &best)
    }

    fn attacked_line(&mut self) -> u32 {
        let is_attacked = |&line: &u32| self.attackers(line, self.queens[line as usize]) > 0;
        let lines: Vec<u32> = (0..self.choices.size()).filter(is_attacked).collect();
        pick(&mut self.random, &lines).expect("there is a conflict")
    }

    fn random_move(&mut self) -> Option<Move> {
        let moves = &self.choices.moves_up_to;
        let all = moves.last().copied().unwrap_or(0);
        if all == 0 {
            return None;
        }
        let index = self.random.below(all);
        let line = moves.partition_point(|&sum| sum <= index);
        let places = &self.choices.places[line];
        // Any place but the last, which stands in for the queen's own.
        let to = places[(moves[line] - 1 - index) as usize];
        let to = if to == self.queens[line] { places[places.len() - 1] } else { to };
        self.ties = 1;
        Some(self.weigh(line as u32, to))
    }

    /// The temperature of annealing at the step just made.
    fn temperature(&self) -> f64 {
        COLD.powf((self.age - 1) as f64 / patience(Method::Annealing, self.choices.size()) as f64)
    }

    /// Draws whether to take a move that adds so many conflicts.
    fn takes_worse_move(&mut self, change: i32) -> bool {
        let draw = self.random.next() as f64 / u64::MAX as f64;
        draw < (-f64::from(change) / self.temperature()).exp()
    }

    fn weigh(&self, line: u32, to: u32) -> Move {
        let from = self.queens[line as usize];
        let change = self.attackers(line, to) as i32 - self.attackers(line, from) as i32;
        Move { line, from, to, change }
    }

    /// How many queens of other lines attack this place.
    fn attackers(&self, line: u32, place: u32) -> u32 {
        // The line's own queen is counted on all three lines through her place.
        let own = if self.queens[line as usize] == place { 3 } else { 0 };
        self.lines_through(line, place).map(|at| self.queens_on[at]).iter().sum::<u32>() - own
    }

    /// The indices in `queens_on` of this place and of its two diagonals.
    fn lines_through(&self, line: u32, place: u32) -> [usize; 3] {
        let size = self.choices.size();
        [place, size + line + place, 4 * size + line - place].map(|at| at as usize)
    }

    fn make(&mut self, Move { line, from, to, change }: Move) {
        for at in self.lines_through(line, from) {
            self.queens_on[at] -= 1;
        }
        for at in self.lines_through(line, to) {
            self.queens_on[at] += 1;
        }
        self.queens[line as usize] = to;
        self.conflicts = self.conflicts.wrapping_add_signed(change);
        self.counts.moves += 1;
        if change == 0 {
            self.counts.sideways += 1;
            self.sideways_in_a_row += 1;
        } else {
            self.sideways_in_a_row = 0;
        }
    }

    /// Puts a queen on a random place of every line.
    fn scatter(&mut self) {
        let any =
            |places: &Vec<u32>| pick(&mut self.random, places).expect("every line has a place");
        let queens = self.choices.places.iter().map(any).collect();
        self.set_up(queens);
    }

    /// Begins a run with the queens on these places.
    fn set_up(&mut self, queens: Vec<u32>) {
        self.conflicts = 0;
        self.age = 0;
        self.sideways_in_a_row = 0;
        self.queens_on.fill(0);
        for (line, &place) in (0..).zip(&queens) {
            for at in self.lines_through(line, place) {
                self.conflicts += self.queens_on[at];
                self.queens_on[at] += 1;
            }
        }
        self.queens = queens;
    }
}

fn pick<T: Copy>(random: &mut Random, all: &[T]) -> Option<T> {
    all.get(random.below(all.len() as u64) as usize).copied()
}
