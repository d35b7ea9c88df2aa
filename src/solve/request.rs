//! What the caller asks of the solver, apart from the puzzle.

use super::SolveError;

/// Which of the solutions is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Wish {
    #[default]
    Any,
    Random(u64),
    First,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Request {
    pub(super) wish: Wish,
    pub(super) memory_limit: Option<u64>,
}

impl Request {
    /// Fails unless this much memory is allowed, and to be had.
    pub(super) fn afford(self, bytes: u64) -> Result<(), SolveError> {
        let is_allowed = self.memory_limit.is_none_or(|limit| bytes <= limit);
        if is_allowed && is_granted(bytes) {
            Ok(())
        } else {
            Err(SolveError::OutOfMemory { bytes })
        }
    }
}

/// Asks the system for it all at once. That can fail, where a later allocation would abort.
fn is_granted(bytes: u64) -> bool {
    let Ok(bytes) = usize::try_from(bytes) else { return false };
    let mut trial = Vec::<u8>::new();
    let granted = trial.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(trial);
    granted
}
