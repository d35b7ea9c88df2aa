//! Burnside's lemma: the number of solutions up to symmetry is the mean, over the symmetries, of
//! the number that each leaves in place.

use super::CountError;
use crate::search::{self, Halt, Limits};
use crate::{Puzzle, Square, Symmetry};

/// The solutions that a puzzle's symmetries leave in place. They are few, so search finds them.
pub(crate) struct Burnside {
    /// How many symmetries the puzzle keeps.
    pub(crate) symmetries: u32,
    /// These two are 0 for a turn that the puzzle does not keep.
    pub(crate) half_turn: u128,
    pub(crate) quarter_turn: u128,
    reflections: u128,
    size: u32,
}

impl Burnside {
    pub(crate) fn new(puzzle: &Puzzle, limits: &Limits) -> Result<Self, Halt> {
        Self::under(&puzzle.symmetries(), puzzle, limits)
    }

    /// For a group of symmetries that the puzzle keeps, which need not be all of them.
    pub(crate) fn under(kept: &[Symmetry], puzzle: &Puzzle, limits: &Limits) -> Result<Self, Halt> {
        use Symmetry::{AntiTranspose, Flip, HalfTurn, Mirror, QuarterTurn, Transpose};
        let fixed = |symmetry: Symmetry| {
            if !kept.contains(&symmetry) {
                return Ok(0);
            }
            search::count_fixed(puzzle, symmetry, limits, &|_| ())
        };
        let reflections = [Mirror, Flip, Transpose, AntiTranspose].into_iter().map(fixed);
        Ok(Self {
            symmetries: kept.len() as u32,
            half_turn: fixed(HalfTurn)?,
            quarter_turn: fixed(QuarterTurn)?,
            reflections: reflections.sum::<Result<_, _>>()?,
            size: puzzle.size(),
        })
    }

    /// The mean, unless it shows that the total is wrong.
    pub(crate) fn unique(&self, total: u128) -> Result<u128, CountError> {
        let &Self { symmetries: modulus, half_turn, quarter_turn, reflections, size } = self;
        // The two quarter turns leave the same solutions in place.
        let others = half_turn + 2 * quarter_turn + reflections;
        let sum = within_factorial(size, total)?.saturating_add(others);
        // With one square or none, the half turn leaves every solution in place.
        let fits_half_turn = size > 1 || total == half_turn;
        if !sum.is_multiple_of(modulus.into()) || !fits_half_turn {
            return Err(CountError::CrossCheckFailed { modulus, half_turn, quarter_turn });
        }
        Ok(sum / u128::from(modulus))
    }
}

/// The puzzle of the solutions that no symmetry gives a top queen left of this column.
pub(crate) fn puzzle_from_column(puzzle: &Puzzle, symmetries: &[Symmetry], column: u32) -> Puzzle {
    let images = |left: u32| {
        symmetries.iter().map(move |symmetry| symmetry.apply(Square::new(0, left), puzzle.size()))
    };
    puzzle.clone().block((0..column).flat_map(images)).expect("the squares are of this board")
}

/// A total or a part of one, unless it is above N!.
pub(crate) fn within_factorial(size: u32, sum: u128) -> Result<u128, CountError> {
    match (1..=u128::from(size)).try_fold(1, u128::checked_mul) {
        Some(factorial) if sum > factorial => Err(CountError::AboveFactorial(size)),
        _ => Ok(sum),
    }
}
