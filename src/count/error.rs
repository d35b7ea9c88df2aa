//! Why a count ends without an answer.

use std::io;

use super::Kernel;
use crate::search::Halt;

/// Why a count ends without an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// The cancel flag was raised.
    #[error("the count was cancelled")]
    Cancelled,
    /// The board is empty, or the kernel was asked for, and N is above [`MAX_SIZE`](super::MAX_SIZE).
    #[error("N = {0} is too large for the counting kernel, which takes N from 0 to 32")]
    TooLarge(u32),
    /// The puzzle is too large for the kernel, and has too many rows without a queen for search.
    #[error("the puzzle has {0} rows without a queen, which is too many to search")]
    TooOpen(u32),
    /// The count cannot work within the memory limit.
    #[error(
        "the count needs {} MB on {threads} thread(s), but may use only {}; {}",
        needed.div_ceil(1_000_000), megabytes(*limit), what_fits(*fitting_threads, *fitting_size)
    )]
    #[non_exhaustive]
    NotEnoughMemory {
        /// The least that it can work in, in bytes.
        needed: u64,
        /// The limit, in bytes.
        limit: u64,
        /// The threads asked for.
        threads: usize,
        /// The most threads that would fit; 0 if not even one would.
        fitting_threads: usize,
        /// The largest empty board below this one that would fit on one thread.
        fitting_size: Option<u32>,
    },
    /// This processor lacks the kernel's instructions.
    #[error("this processor cannot run the {0} kernel; its fastest is {best}", best = Kernel::best())]
    KernelUnavailable(Kernel),
    /// The kernel or device, named here, disagreed with another kernel on a sample of the count.
    #[error("{0} failed its self-check, so its counts cannot be trusted; try the portable kernel")]
    SelfCheckFailed(String),
    /// The sum is above N!, the number of ways to place rooks. N is given.
    #[error("the sum is above {0}!, so it is wrong, and is withheld")]
    AboveFactorial(u32),
    /// The total fails the [cross-check](crate::checkpoint::CrossCheck).
    #[error(
        "the total is wrong, and is withheld: modulo {modulus}, it does not fit the half-turn \
         count {half_turn} and the quarter-turn count {quarter_turn}"
    )]
    #[non_exhaustive]
    CrossCheckFailed {
        /// How many symmetries the puzzle keeps.
        modulus: u32,
        /// The solutions that a half turn leaves in place.
        half_turn: u128,
        /// The same for a quarter turn.
        quarter_turn: u128,
    },
    /// The GPU cannot be opened, is too small, or failed during the count.
    #[error("cannot count on {name}: {cause}")]
    #[non_exhaustive]
    Gpu {
        /// The adapter's name.
        name: String,
        /// What went wrong.
        cause: String,
    },
    /// The system would not start a thread.
    #[error("cannot start a thread: {0}")]
    NoThread(io::ErrorKind),
    /// N is too large for a count by square.
    #[error(
        "N = {0} is too large to count by square, which takes an empty board up to N = 32 and a \
         puzzle up to N = 1000"
    )]
    TableTooLarge(u32),
}

fn megabytes(bytes: u64) -> String {
    match bytes / 1_000_000 {
        0 => format!("{bytes} bytes"),
        whole => format!("{whole} MB"),
    }
}

fn what_fits(threads: usize, size: Option<u32>) -> String {
    match (threads, size) {
        (0, None) => "no board would fit".to_owned(),
        (0, Some(size)) => format!("N = {size} would fit on one thread"),
        _ => format!("it would fit on {threads} thread(s)"),
    }
}

impl From<Halt> for CountError {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::TooLarge { free_rows } => Self::TooOpen(free_rows),
            Halt::Cancelled | Halt::TimedOut => Self::Cancelled,
        }
    }
}
