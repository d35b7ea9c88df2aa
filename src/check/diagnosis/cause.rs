//! The classic mistakes, as reports name them.

/// A classic mistake in an N-Queens program.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    serde::Serialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(into = "&str")]
#[non_exhaustive]
pub enum Cause {
    /// It never tests the diagonals on which row + column is constant.
    NoRisingDiagonal,
    /// It never tests those on which row − column is constant.
    NoFallingDiagonal,
    /// It tests neither.
    NoDiagonals,
    /// It never tests for a shared column, or a shared row if it goes by columns.
    NoStraightLine,
    /// It tests the diagonals against the previous queen alone.
    PreviousOnly,
    /// It never compares with the first queen.
    SkipsFirstQueen,
    /// A loop stops before the last column or row.
    SkipsLastLine,
    /// It lets diagonals share an index, by a modulo or an absolute value.
    WrappedDiagonals,
    /// It gives one board for every solution, most often by storing it without a copy.
    SameBoard,
    /// It returns after one solution.
    StopsAtFirst,
    /// It searches half of the first line, and leaves out the mirror images.
    HalfOnly,
}

impl Cause {
    /// A name that never changes, such as `no-rising-diagonal`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
