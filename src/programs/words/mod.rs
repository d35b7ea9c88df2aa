//! A report in words. The sizes come first, then the smallest failure, and the verdict last.

mod block;
mod failure;
mod html;
mod objects;
mod reasons;

use std::fmt;

use strum::VariantArray;

use super::report::Report;
use super::trial::{Trial, Verdict};
use crate::phrases::{Count, Language, Phrase, phrase};
pub use block::{Block, printable};

impl Verdict {
    /// Such as "too slow".
    pub fn in_words(self) -> Phrase {
        phrase!("test-verdict", verdict = self.name())
    }
}

impl Report {
    /// All of the report but its [last line](Self::last_line), for a front end to lay out.
    #[doc(hidden)]
    pub fn blocks(&self, language: Language) -> Vec<Block> {
        let say = |phrase: Phrase| Block::sentence(&phrase, language);
        if let Some(why) = &self.not_built {
            return Block::start_of(&why.log).into_iter().collect();
        }
        let mut blocks: Vec<_> = self.assumptions().into_iter().map(say).collect();
        blocks.push(self.table(language));
        if let Some(trial) = self.first_failure() {
            blocks.push(say(phrase!("test-smallest", n = trial.size)));
            blocks.extend(self.failure(trial, language));
            blocks.extend(self.advice().into_iter().map(say));
        }
        blocks
    }

    /// The verdict, as a sentence.
    pub fn last_line(&self) -> Phrase {
        let key = match (self.verdict(), &self.not_built) {
            (Verdict::Right, _) | (_, Some(_)) => "test-last-line",
            _ => "test-last-line-at",
        };
        phrase!(key, verdict = self.verdict().name(), reason = self.reason())
    }

    /// What to try next, if the program ran and failed. `file` is its path as a shell takes it.
    #[doc(hidden)]
    pub fn debug_suggestion(&self, file: &str, language: Language) -> Option<Phrase> {
        if self.traits.is_command || matches!(self.verdict(), Verdict::Right | Verdict::NotBuilt) {
            return None;
        }
        let mut command = format!("queens debug {file}");
        if !self.is_expect_assumed && self.traits.driven.is_none() {
            command += &format!(" --expect {}", self.expect_name());
        }
        if language != Language::default() {
            command += &format!(" --lang {}", <&str>::from(language));
        }
        Some(phrase!("test-try-debug", command = command))
    }

    /// Such as "3 programs: 2 right, 1 crashed." `None` if there is no report.
    pub fn summary(reports: &[Self]) -> Option<Phrase> {
        let mut shares = Vec::new();
        for &verdict in Verdict::VARIANTS {
            let count = reports.iter().filter(|report| report.verdict() == verdict).count();
            if count > 0 {
                shares.push(phrase!(
                    "test-share",
                    count = Count(count),
                    verdict = verdict.in_words()
                ));
            }
        }
        let list =
            shares.into_iter().reduce(|one, other| phrase!("test-and", one = one, other = other));
        Some(phrase!("test-class", count = Count(reports.len()), shares = list?))
    }

    /// The whole report as plain text.
    pub fn text(&self, language: Language) -> String {
        block::text(&self.whole(language))
    }

    /// The whole report as a piece of HTML, with its boards drawn.
    pub fn html(&self, language: Language) -> String {
        html::html(&self.whole(language))
    }

    fn whole(&self, language: Language) -> Vec<Block> {
        let mut blocks = self.blocks(language);
        blocks.push(Block::sentence(&self.last_line(), language));
        blocks
    }

    /// What there is to say of one size.
    pub(super) fn text_at(&self, trial: &Trial, language: Language) -> String {
        let verdict = trial.verdict.name();
        let line = phrase!("test-last-line", verdict = verdict, reason = self.reason_at(trial));
        let mut blocks = Vec::new();
        if trial.verdict != Verdict::Right {
            blocks = self.failure(trial, language);
        }
        blocks.push(Block::sentence(&line, language));
        block::text(&blocks)
    }

    fn assumptions(&self) -> Vec<Phrase> {
        let mut sentences = Vec::new();
        if let Some(file) = &self.traits.chosen_file {
            sentences.push(phrase!("test-chosen-file", file = file));
        }
        if let Some((method, _)) = self.traits.driven {
            sentences.push(phrase!("test-driven", method = method));
        }
        match self.own_size {
            Some(size) => sentences.push(phrase!("test-own-size", n = size)),
            None if self.traits.reads_nothing && self.verdict() != Verdict::Right => {
                sentences.push(phrase!("test-reads-nothing"));
            }
            None => {}
        }
        if self.is_expect_assumed {
            sentences.push(phrase!("test-assumed", expect = self.expect_name()));
        }
        sentences
    }

    fn table(&self, language: Language) -> Block {
        let row = |trial: &Trial| block::Row {
            size: trial.size,
            verdict: trial.verdict,
            words: trial.verdict.in_words().say(language),
            time: trial.run.as_ref().map(|run| run.time),
            reason: printable(&self.reason_at(trial).say(language)),
        };
        Block::Sizes(self.trials.iter().map(row).collect())
    }

    /// The mistake in the program, if it is known.
    pub(crate) fn cause_sentence(&self) -> Option<Phrase> {
        if self.lacks_either_diagonal() {
            return Some(phrase!("test-either-diagonal"));
        }
        let deed = self.cause?.deed(self.by);
        Some(match &self.trials[..] {
            [_] => phrase!("test-cause-at-one-size", deed = deed),
            _ => phrase!("test-cause", deed = deed),
        })
    }

    fn advice(&self) -> Vec<Phrase> {
        let mut sentences = Vec::from_iter(self.cause_sentence());
        if let Some(cause) = self.cause {
            sentences.push(cause.advice(self.by));
        } else if sentences.is_empty() {
            let deeds = self.suspects.iter().map(|cause| cause.deed(self.by));
            let deeds = deeds.reduce(|one, other| phrase!("test-or", one = one, other = other));
            sentences.extend(deeds.map(|deeds| phrase!("test-suspects", deeds = deeds)));
        }
        sentences.extend(self.hint());
        sentences
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}
