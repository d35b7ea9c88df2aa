//! What following a program comes to.

use super::finding::{Finding, listed};
use super::record::Record;
use super::search::MAX_SIZE;
use super::source::Source;
use super::steps::Steps;
use crate::phrases::{Count, Phrase, phrase};

/// Why a program or its boards could not be followed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The size is 0, or above [`MAX_SIZE`].
    #[error("a search is followed for N from 1 to {MAX_SIZE}, and not for N = {0}")]
    Size(u32),
    /// The text cannot be read as boards.
    #[error(transparent)]
    Read(#[from] crate::notation::read::ReadError),
    /// Its boards are not the steps of a search.
    #[error("{}", phrase!("debug-not-a-search"))]
    NotASearch,
    /// The variable that was named does not hold a board.
    #[error("{}", phrase!("debug-no-such-board", variable = .0))]
    Variable(String),
    /// The program does not take the size that was chosen.
    #[error("{}", phrase!("debug-refused-size", size = *.0))]
    Refused(u32),
    /// The program could not be built.
    #[cfg(feature = "programs")]
    #[error("{}", format!("{}\n{}", .0.reason, .0.log).trim_end())]
    NotBuilt(crate::programs::NotBuilt),
    /// The recorder did not start, with what it said.
    #[error("the program could not be followed: {0}")]
    Recorder(String),
    /// It was cancelled.
    #[error("interrupted")]
    Interrupted,
}

/// How the program fares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Its answers are right, or no step of its printed search is wrong.
    Right,
    /// There is a finding.
    Wrong,
    /// Its answer is not known to be right, and yet no wrong step was seen.
    Undecided,
}

/// One search, and its first wrong step if it has one.
#[derive(Debug)]
pub struct Report {
    /// The size at which it was followed.
    pub size: u32,
    /// How it fares.
    pub verdict: Verdict,
    /// The sentence to start with.
    pub headline: Phrase,
    /// The wrong step.
    pub finding: Option<Finding>,
    /// The number of that step, from 1, as the player counts them.
    pub step: Option<usize>,
    /// What else to tell: what is wrong with the answer, and how the board was read.
    pub notes: Vec<Phrase>,
    pub(super) source: Source,
    pub(super) record: Option<Record>,
    pub(super) steps: Steps,
}

impl Report {
    /// The verdict and the headline hold if there is no finding.
    pub(super) fn new(
        size: u32,
        steps: Steps,
        finding: Option<Finding>,
        (verdict, headline): (Verdict, Phrase),
    ) -> Self {
        let mut report = Self {
            size,
            verdict,
            headline,
            finding: None,
            step: None,
            notes: Vec::new(),
            source: Source::default(),
            record: None,
            steps,
        };
        if let Some(finding) = finding {
            report.add(finding);
        }
        report
    }

    pub(super) fn add(&mut self, finding: Finding) {
        let step = self.steps.insert(&finding);
        self.verdict = Verdict::Wrong;
        self.headline = phrase!("debug-wrong", size = self.size, step = Count(step));
        self.step = Some(step);
        self.finding = Some(finding);
    }

    /// The lines of the program, with control characters replaced. There are none for printed boards.
    pub fn source(&self) -> &[String] {
        &self.source.lines
    }

    /// All that there is to say, from the headline on.
    pub fn sentences(&self) -> Vec<Phrase> {
        let mut sentences = vec![self.headline.clone()];
        sentences.extend(self.finding.iter().flat_map(|finding| finding.sentences.clone()));
        sentences.extend(self.where_to_look());
        sentences.extend(self.notes.clone());
        sentences
    }

    /// The sentence that names the finding's lines.
    pub fn where_to_look(&self) -> Option<Phrase> {
        let (&first, others) = self.finding.as_ref()?.lines.split_first()?;
        let count = Count(others.len());
        let others = listed(others.iter().map(u32::to_string).collect());
        Some(phrase!("debug-look", first = first, others = others, count = count))
    }

    /// Whether there are any steps for the player to show.
    pub fn has_steps(&self) -> bool {
        self.steps.list.len() > 2 || self.record.is_some()
    }
}
