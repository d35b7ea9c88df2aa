//! What the judge can hold against a search.

use crate::debug::record::END_OF_RUN;
use crate::{Attack, Square};

#[derive(Clone, Debug)]
pub enum Fault {
    Attacked(Attacked),
    Passed(Passed),
    /// A search that does not go a queen at a time never comes to this solution.
    Missed {
        solution: Vec<Square>,
    },
    /// A position with too few queens is taken for a solution.
    Unfinished {
        moment: usize,
        queens: Vec<Square>,
        /// It is printed with one more queen, whom the search is never seen to place.
        has_stray_queen: bool,
    },
    /// The search comes to a solution for the second time.
    Repeated {
        moment: usize,
        queens: Vec<Square>,
    },
    /// The search comes to all that it should, so the fault is in what is made of that.
    Reported(Reported),
}

#[derive(Clone, Debug)]
pub struct Reported {
    /// How many different solutions it comes to.
    pub reached: usize,
    /// The first of them that the answer lacks, with its moment.
    pub lost: Option<(usize, Vec<Square>)>,
    /// Whether the last queen of a solution is never seen.
    pub is_one_short: bool,
}

impl Fault {
    /// [`END_OF_RUN`] if no one step is to blame.
    pub fn moment(&self) -> usize {
        match self {
            Self::Attacked(attacked) => attacked.moment,
            Self::Passed(passed) => passed.moment,
            Self::Unfinished { moment, .. } | Self::Repeated { moment, .. } => *moment,
            Self::Reported(Reported { lost: Some((moment, _)), .. }) => *moment,
            Self::Missed { .. } | Self::Reported(_) => END_OF_RUN,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Attacked {
    pub moment: usize,
    pub queens: Vec<Square>,
    /// Its second is the newer queen.
    pub attack: Attack,
    /// Whether she is placed at this moment. Otherwise several queens come at once.
    pub is_placed: bool,
    pub sequel: Sequel,
}

/// What shows that the program keeps her.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// A board with both queens is printed.
    Printed,
    /// More queens are placed.
    GoesOn,
    /// The count is that of all full boards, this one included.
    Counted,
    /// Other squares are turned down before they get a queen.
    RefusesOthers,
    /// The search ends there.
    Ends,
}

#[derive(Clone, Debug)]
pub struct Passed {
    /// When the search turns the square down, or else leaves the position for good.
    pub moment: usize,
    /// When it came to the position. `None` for the empty board.
    pub entered: Option<usize>,
    pub queens: Vec<Square>,
    /// `None` if the run does not show which row or column the search would fill next.
    pub square: Option<Square>,
    pub solution: Vec<Square>,
    /// The index of the trial that turns the square down.
    pub trial: Option<usize>,
    /// Whether no queen is placed after this.
    pub ends_search: bool,
    /// Whether every solution that the search misses is the mirror image of one that it finds.
    pub is_mirror_image: bool,
}
