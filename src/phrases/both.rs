//! Sentences for the page, whose reader may change the language at any time.

use std::collections::HashMap;

use serde::Serialize;

use super::catalogue::{ENGLISH_FILES, Language};
use super::message::Phrase;

/// The same thing in each language. In JSON, its keys are the languages' names.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Both<T = String> {
    en: T,
    zh: T,
}

impl<T> Both<T> {
    pub(crate) fn new(make: impl Fn(Language) -> T) -> Self {
        Self { en: make(Language::English), zh: make(Language::Chinese) }
    }
}

impl From<&Phrase> for Both {
    fn from(phrase: &Phrase) -> Self {
        Self::new(|language| phrase.say(language))
    }
}

/// A list with each sentence once. Many steps say the same, so they name theirs by its index.
#[derive(Default, Serialize)]
#[serde(transparent)]
pub(crate) struct Sentences {
    list: Vec<Both>,
    #[serde(skip)]
    indices: HashMap<Phrase, usize>,
}

impl Sentences {
    pub(crate) fn index_of(&mut self, sentence: Phrase) -> usize {
        *self.indices.entry(sentence).or_insert_with_key(|sentence| {
            self.list.push(sentence.into());
            self.list.len() - 1
        })
    }
}

impl Language {
    /// The messages that the page words itself: those whose keys begin with `page-` or `shared-`,
    /// by the rest of the key. A part is left open, as `{name}`.
    pub(crate) fn page_messages(self) -> impl Iterator<Item = (&'static str, String)> {
        let lines = ENGLISH_FILES.iter().flat_map(|file| file.lines());
        lines.filter_map(move |line| {
            let (key, words) = line.split_once(" = ")?;
            let short_key = key.strip_prefix("page-").or(key.strip_prefix("shared-"))?;
            let names = words.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
            let parts = names.map(|name| (name, format!("{{{name}}}").into()));
            Some((short_key, Phrase::new(key, parts.collect()).say(self)))
        })
    }
}
