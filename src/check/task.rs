//! What a check is asked to do.

use crate::{Cancel, Puzzle};

/// What a program was asked to print.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::EnumMessage,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Expect {
    /// Every solution.
    All,
    /// One solution, or nothing but words if there is none.
    One,
    /// The number of solutions.
    Count,
}

/// The settings that a text is judged by.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    /// Without one, each board answers to what its text forbids.
    pub puzzle: Option<&'a Puzzle>,
    pub asked: Asked,
    /// How many faulty boards to keep, and how many missing ones.
    pub show: usize,
    /// How many of the first boards to keep.
    pub keep: usize,
    pub cancel: &'a Cancel,
}

/// The settings that the wording depends on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Asked {
    pub all: bool,
    pub unique: bool,
    pub counts: bool,
    /// What the program was asked to print, if it was run.
    pub expect: Option<Expect>,
    pub transpose: bool,
    pub base: Option<u32>,
}
