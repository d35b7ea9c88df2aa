//! The names that each setting takes. Requests, `--settings` and the page's links all go by these.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::{EnumMessage, VariantArray};

use super::Code;
use crate::generate::{Difficulty, Kind};
use crate::phrases::Language;
use crate::trace::{By, Method};

/// Steps a second.
const SPEEDS: [&str; 11] = ["0.5", "1", "2", "4", "8", "15", "30", "60", "250", "1000", "10000"];

/// An enum whose values have names.
pub(super) trait Named: Copy + Into<&'static str> + VariantArray + EnumMessage {}

impl<T: Copy + Into<&'static str> + VariantArray + EnumMessage> Named for T {}

/// The names of one setting.
#[derive(Clone)]
pub(super) struct Names {
    /// In the order in which to show them.
    pub(super) own: Vec<&'static str>,
    /// Other spellings, and the name that each stands for.
    aliases: BTreeMap<&'static str, &'static str>,
}

impl Names {
    pub(super) fn of<T: Named>() -> Self {
        let mut names = Self::plain(T::VARIANTS.iter().map(|&value| value.into()));
        for &value in T::VARIANTS {
            names = names.with_aliases(value.into(), value.get_serializations());
        }
        names
    }

    pub(super) fn plain(own: impl IntoIterator<Item = &'static str>) -> Self {
        Self { own: own.into_iter().collect(), aliases: BTreeMap::new() }
    }

    pub(super) fn of_switch() -> Self {
        Self::plain(["0", "1"])
            .with_aliases("0", &["false", "no", "off"])
            .with_aliases("1", &["true", "yes", "on"])
    }

    pub(super) fn of_theme() -> Self {
        Self::plain(["auto", "light", "dark"])
    }

    pub(super) fn of_speed() -> Self {
        Self::plain(SPEEDS)
    }

    /// The place among [`own`](Self::own) of the name that this text spells.
    pub(super) fn position(&self, text: &str) -> Option<usize> {
        let text = text.to_lowercase();
        let name = self.aliases.get(text.as_str()).copied().unwrap_or(&text);
        self.own.iter().position(|&own| own == name)
    }

    fn with_aliases(mut self, name: &'static str, aliases: &[&'static str]) -> Self {
        let others = aliases.iter().filter(|&&alias| alias != name);
        self.aliases.extend(others.map(|&alias| (alias, name)));
        self
    }
}

/// The settings that say how the page looks, and the names that each takes.
pub(super) fn looks() -> [(&'static str, Names); 9] {
    [
        ("code", Names::of::<Code>()),
        ("details", Names::of_switch()),
        ("shade", Names::of_switch()),
        ("unfold", Names::of_switch()),
        ("quiz", Names::of_switch()),
        ("speed", Names::of_speed()),
        ("loop", Names::of_switch()),
        ("lang", Names::of::<Language>()),
        ("theme", Names::of_theme()),
    ]
}

/// What the page's script is told of them, by the settings' names in a link.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Choices {
    choices: BTreeMap<&'static str, Vec<&'static str>>,
    aliases: BTreeMap<&'static str, BTreeMap<&'static str, &'static str>>,
    local_methods: Vec<Method>,
    look_ahead_methods: Vec<Method>,
    /// The settings that say how the page looks, as against what it shows.
    looks: Vec<&'static str>,
}

impl Choices {
    pub(super) fn all() -> Self {
        let methods = Method::ALL.iter().copied();
        let mut all = Self {
            local_methods: methods.clone().filter(|it| it.is_local()).collect(),
            look_ahead_methods: methods.filter(|it| it.looks_ahead()).collect(),
            looks: looks().into_iter().map(|(setting, _)| setting).collect(),
            ..Self::default()
        };
        for (setting, names) in [
            ("method", Names::of::<Method>()),
            ("by", Names::of::<By>()),
            ("kind", Names::of::<Kind>()),
            ("difficulty", Names::of::<Difficulty>()),
            ("lang", Names::of::<Language>()),
            ("code", Names::of::<Code>()),
            ("theme", Names::of_theme()),
            ("speed", Names::of_speed()),
            ("switch", Names::of_switch()),
        ] {
            all.choices.insert(setting, names.own);
            all.aliases.insert(setting, names.aliases);
        }
        all
    }
}
