//! The settings of the page that an export keeps.

use std::str::FromStr;

use super::choices::looks;
use super::parameters::Parameters;
use crate::phrases::Language;
use crate::picture::{Style, Theme};

/// How an export looks, written as in a link: `code=python&speed=8`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Looks {
    given: Vec<(&'static str, String)>,
    gif_speed: Option<f64>,
}

impl Looks {
    /// Steps a second in a GIF. Browsers slow down any that is faster.
    pub const GIF_SPEEDS: std::ops::RangeInclusive<f64> = 0.1..=50.0;

    /// The usual looks, in this language.
    pub fn in_language(language: Language) -> Self {
        let name: &str = language.into();
        Self { given: vec![("lang", name.to_owned())], gif_speed: None }
    }

    /// Gives a GIF this speed, which need not be one of the page's.
    #[must_use]
    pub fn gif_speed(self, gif_speed: Option<f64>) -> Self {
        Self { gif_speed, ..self }
    }

    /// The language of the sentences.
    pub fn language(&self) -> Language {
        self.get("lang").and_then(|name| name.parse().ok()).unwrap_or_default()
    }

    pub(super) fn style(&self) -> Style {
        let theme = if self.get("theme") == Some("dark") { Theme::Dark } else { Theme::Light };
        let is_on = |name| self.get(name) == Some("1");
        let style = Style::default().language(self.language()).theme(theme);
        style.shade(is_on("shade")).unfold(is_on("unfold"))
    }

    pub(super) fn steps_a_second(&self) -> f64 {
        let speed = self.gif_speed.or_else(|| self.get("speed")?.parse().ok());
        speed.unwrap_or(1.5).min(*Self::GIF_SPEEDS.end())
    }

    pub(super) fn parameters(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.given).finish()
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.given.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }
}

impl FromStr for Looks {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parameters = Parameters::parse(text.trim().trim_start_matches(['#', '?']));
        let mut given = Vec::from_iter(parameters.step()?.map(|step| ("step", step.to_string())));
        for (setting, names) in looks() {
            given.extend(parameters.word(setting, &names)?.map(|word| (setting, word.to_owned())));
        }
        if let Some(name) = parameters.names().find(|name| given.iter().all(|g| g.0 != *name)) {
            let known = looks().map(|setting| setting.0).join(", ");
            return Err(format!("{name:?} is not a setting: there are step, {known}"));
        }
        Ok(Self { given, gif_speed: None })
    }
}
