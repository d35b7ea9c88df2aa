//! Exercises: puzzles with exactly one solution. Drop any given, and there are more solutions, or
//! else the puzzle is harder than was asked for.
//!
//! ```
//! use queens::generate::{Generator, Kind};
//! use queens::list;
//!
//! let exercise = Generator::new(8)?.kind(Kind::Queens).seed(7).generate()?;
//! let solutions: Vec<_> = list::solutions(&exercise.puzzle)?.collect();
//! assert_eq!(solutions, [exercise.solution]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod difficulty;

pub use difficulty::Difficulty;
use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::ground::Random;
use crate::solve::{SolveError, Solver};
use crate::{Cancel, Puzzle, Solution, Square};

/// The largest side of a board that exercises are made for.
pub const MAX_SIZE: u32 = 32;

/// How many exercises to make in search of one difficulty.
const MOST_TRIES: usize = 1000;
/// Up to this size, a few queens with none to spare come in every difficulty that the board has.
const SMALL_BOARD: u32 = 12;

/// What an exercise gives.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    EnumMessage,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Kind {
    /// Some queens of the solution.
    #[default]
    Queens,
    /// Squares that take no queen.
    Blocked,
}

/// A puzzle with its only solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exercise {
    /// The question. Without any one of its queens or blocked squares it has more solutions, or is
    /// harder than was asked for.
    pub puzzle: Puzzle,
    /// The answer.
    pub solution: Solution,
    /// The reasoning that it needs.
    pub difficulty: Difficulty,
}

/// Why there is no exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The size is 0, or above [`MAX_SIZE`].
    #[error("there are exercises for N from 1 to {MAX_SIZE}, and not for {0}")]
    Size(u32),
    /// Even the empty board has no solution.
    #[error("N = {0} has no solution, and so no puzzle with exactly one")]
    NoSolution(u32),
    /// No exercise of the wanted difficulty turned up.
    #[error("none of {MOST_TRIES} puzzles was {0}: larger boards give harder ones")]
    Difficulty(Difficulty),
    /// The search was cancelled.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

/// Makes exercises, another at each call. The same seed gives the same ones on every machine.
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    board: Puzzle,
    kind: Kind,
    difficulty: Option<Difficulty>,
    random: Random,
    cancel: Cancel,
}

impl Generator {
    /// A generator of boards of this size with given queens, from seed 0.
    ///
    /// # Errors
    /// Unless N is from 1 to [`MAX_SIZE`].
    pub fn new(size: u32) -> Result<Self, GenerateError> {
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(GenerateError::Size(size));
        }
        Ok(Self {
            board: Puzzle::new(size).expect("the size is in range"),
            kind: Kind::Queens,
            difficulty: None,
            random: Random::new(0),
            cancel: Cancel::new(),
        })
    }

    /// Gives this kind of clue.
    pub fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// Makes only exercises that are this hard.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Starts from this seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { random: Random::new(seed), ..self }
    }

    /// Gives up soon after this flag is raised.
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// The next exercise.
    ///
    /// # Errors
    /// If N is 2 or 3, if no exercise of the wanted difficulty turns up, or if it is cancelled.
    pub fn generate(&mut self) -> Result<Exercise, GenerateError> {
        let Some(wanted) = self.difficulty else { return self.at_most(Difficulty::Expert) };
        for tries in 0..MOST_TRIES {
            let hardest =
                if tries < self.tries_without_spare_clues() { Difficulty::Expert } else { wanted };
            let exercise = self.at_most(hardest)?;
            if exercise.difficulty == wanted {
                return Ok(exercise);
            }
        }
        Err(GenerateError::Difficulty(wanted))
    }

    /// A puzzle with no clue to spare is the neater one. But on a large board, or with blocked
    /// squares, nearly all of those are for experts.
    fn tries_without_spare_clues(&self) -> usize {
        match self.kind {
            Kind::Queens if self.board.size() <= SMALL_BOARD => MOST_TRIES / 2,
            _ => 0,
        }
    }

    /// Starts from every clue that a solution has, and drops as many as it can.
    fn at_most(&mut self, hardest: Difficulty) -> Result<Exercise, GenerateError> {
        let size = self.board.size();
        let solver = Solver::new().cancel(self.cancel.clone());
        let solution = solver.clone().seed(self.random.next()).solve(&self.board)?;
        let solution = solution.ok_or(GenerateError::NoSolution(size))?;
        let is_empty = |square: &Square| solution.columns()[square.row as usize] != square.column;
        let mut clues: Vec<_> = match self.kind {
            Kind::Queens => solution.queens().collect(),
            Kind::Blocked => Square::all(size).filter(is_empty).collect(),
        };
        self.random.shuffle(&mut clues);
        // A clue that is needed among many is needed among fewer, so one pass is enough.
        for index in (0..clues.len()).rev() {
            if self.cancel.is_cancelled() {
                return Err(SolveError::Cancelled.into());
            }
            let clue = clues.swap_remove(index);
            let is_needed = match hardest {
                // Any second solution must go against the clue that was dropped.
                Difficulty::Expert => solver.solve(&self.puzzle(&clues, &[clue]))?.is_some(),
                level => !level.finishes(&self.puzzle(&clues, &[])),
            };
            if is_needed {
                clues.push(clue);
            }
        }
        let puzzle = self.puzzle(&clues, &[]);
        Ok(Exercise { difficulty: Difficulty::of(&puzzle), puzzle, solution })
    }

    /// The board that keeps some clues, and goes against others.
    fn puzzle(&self, kept: &[Square], broken: &[Square]) -> Puzzle {
        let [queens, blocked] =
            if self.kind == Kind::Queens { [kept, broken] } else { [broken, kept] };
        let puzzle = self.board.clone().place(queens.iter().copied());
        puzzle.and_then(|it| it.block(blocked.iter().copied())).expect("clues are on the board")
    }
}
