//! Reading `name=value` pairs, as in a link. Each refusal names the parameter and what it takes.

use std::ops::RangeInclusive;

use super::choices::{Named, Names};
use crate::notation::read;

/// The largest whole number that JavaScript holds exactly.
pub(super) const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

pub(super) struct Parameters(Vec<(String, String)>);

impl Parameters {
    pub(super) fn parse(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|pair| pair.0.as_str())
    }

    pub(super) fn read<T>(
        &self,
        name: &str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let Some(value) = self.text(name)? else { return Ok(None) };
        read(value).map(Some).ok_or_else(|| refusal(name, value, wanted))
    }

    pub(super) fn step(&self) -> Result<Option<u64>, String> {
        self.number("step", 1..=MAX_SAFE_INTEGER)
    }

    pub(super) fn number(
        &self,
        name: &str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, String> {
        let read = |text: &str| read::number(text).ok().filter(|number| range.contains(number));
        self.read(name, &format!("a whole number from {} to {}", range.start(), range.end()), read)
    }

    /// The value of an enum, by its name.
    pub(super) fn named<T: Named>(&self, name: &str) -> Result<Option<T>, String> {
        Ok(self.position(name, &Names::of::<T>())?.map(|at| T::VARIANTS[at]))
    }

    /// One of these names, however it is spelled.
    pub(super) fn word(&self, name: &str, names: &Names) -> Result<Option<&'static str>, String> {
        Ok(self.position(name, names)?.map(|at| names.own[at]))
    }

    fn position(&self, name: &str, names: &Names) -> Result<Option<usize>, String> {
        self.read(name, &format!("one of {}", names.own.join(", ")), |text| names.position(text))
    }

    fn text(&self, name: &str) -> Result<Option<&str>, String> {
        let mut values = self.0.iter().filter(|pair| pair.0 == name).map(|pair| pair.1.as_str());
        let value = values.next();
        match values.next() {
            Some(_) => Err(format!("{name} is given twice")),
            None => Ok(value),
        }
    }
}

fn refusal(name: &str, value: &str, wanted: &str) -> String {
    let excerpt: String = value.chars().take(40).collect();
    format!("{name} is {excerpt:?}, but must be {wanted}")
}
