//! The catalogue of phrases, from which every front end takes its sentences.
//!
//! Each language has a folder of [Fluent](https://projectfluent.org) files here. A [`Phrase`] names
//! one of their messages and holds its parts, so it can be worded later, in any language.

#[cfg(feature = "page")]
mod both;
mod catalogue;
mod message;

#[cfg(feature = "page")]
pub(crate) use self::both::{Both, Sentences};
pub use self::catalogue::Language;
pub(crate) use self::catalogue::grouped;
pub use self::message::Phrase;
pub(crate) use self::message::{Count, Part, phrase};
