//! A message with its parts, not yet worded.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::{Language, grouped};
use crate::Line;

/// Makes a [`Phrase`]: `phrase!("reason-wrong", count = Count(3))`.
macro_rules! phrase {
    ($key:expr $(, $name:ident = $part:expr)* $(,)?) => {
        $crate::phrases::Phrase::new($key, vec![$((stringify!($name), $part.into())),*])
    };
}
pub(crate) use phrase;

/// A sentence, or a piece of one, before a language is chosen. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    key: Cow<'static, str>,
    parts: Vec<(&'static str, Part)>,
}

/// A number of things. It is written with commas, and a message may choose its plural by it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Count<T>(pub T);

/// What a message has in place of one of its variables.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Text(String),
    Count(u128),
    Phrase(Phrase),
}

impl Phrase {
    pub(crate) fn new(key: impl Into<Cow<'static, str>>, parts: Vec<(&'static str, Part)>) -> Self {
        Self { key: key.into(), parts }
    }

    /// The words, in this language.
    pub fn say(&self, language: Language) -> String {
        let catalogue = language.catalogue();
        let message = catalogue.get_message(&self.key).and_then(|message| message.value());
        let Some(pattern) = message else {
            debug_assert!(false, "there is no message {}", self.key);
            return self.key.to_string();
        };
        let parts = self.parts.iter().map(|(name, part)| (*name, part.value(language)));
        let parts = FluentArgs::from_iter(parts);
        let mut errors = Vec::new();
        let words = catalogue.format_pattern(pattern, Some(&parts), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        words.into_owned()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Language::English))
    }
}

impl Line {
    pub(crate) fn phrase(self) -> Phrase {
        match self {
            Self::Row => phrase!("shared-row"),
            Self::Column => phrase!("shared-column"),
            Self::Diagonal => phrase!("shared-diagonal"),
        }
    }
}

impl Part {
    /// Such as `a, b and c`.
    pub(crate) fn list(mut items: Vec<Self>) -> Self {
        let Some(last) = items.pop() else { return "".into() };
        let join =
            |one: Self, other: Self| phrase!("shared-comma", first = one, second = other).into();
        match items.into_iter().reduce(join) {
            Some(others) => phrase!("shared-and", first = others, second = last).into(),
            None => last,
        }
    }

    fn value(&self, language: Language) -> FluentValue<'_> {
        // Fluent's numbers are doubles, which are exact only up to here.
        const EXACT: u128 = 1 << f64::MANTISSA_DIGITS;
        match self {
            Self::Text(text) => text.as_str().into(),
            Self::Count(count @ ..EXACT) => (*count as f64).into(),
            Self::Count(count) => grouped(*count).into(),
            Self::Phrase(phrase) => phrase.say(language).into(),
        }
    }
}

impl From<Phrase> for Part {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl<T: TryInto<u128>> From<Count<T>> for Part {
    fn from(count: Count<T>) -> Self {
        Self::Count(count.0.try_into().unwrap_or_default())
    }
}

macro_rules! written_as_they_are {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Part {
            fn from(value: $kind) -> Self {
                Self::Text(value.to_string())
            }
        }
    )*};
}
written_as_they_are!(&str, &String, String, char, i32, i64, u32, u64, u128, usize);
