//! The languages, and the messages that each has.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

/// A language that sentences can be in.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    EnumMessage,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[strum(to_string = "en", serialize = "english")]
    English,
    /// Simplified Chinese.
    #[strum(to_string = "zh", serialize = "chinese", serialize = "cn", serialize = "中文")]
    Chinese,
}

macro_rules! files_of {
    ($folder:literal) => {
        [
            include_str!(concat!($folder, "/check.ftl")),
            include_str!(concat!($folder, "/debug.ftl")),
            include_str!(concat!($folder, "/page.ftl")),
            include_str!(concat!($folder, "/read.ftl")),
            include_str!(concat!($folder, "/steps.ftl")),
            include_str!(concat!($folder, "/test.ftl")),
            include_str!(concat!($folder, "/why.ftl")),
        ]
    };
}

pub(super) static ENGLISH_FILES: &[&str] = &files_of!("en");
static CHINESE_FILES: &[&str] = &files_of!("zh");

type Catalogue = FluentBundle<FluentResource>;

impl Language {
    pub(super) fn catalogue(self) -> &'static Catalogue {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| load("en", ENGLISH_FILES));
        static CHINESE: LazyLock<Catalogue> = LazyLock::new(|| load("zh", CHINESE_FILES));
        match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        }
    }
}

fn load(code: &str, files: &[&str]) -> Catalogue {
    let mut catalogue = Catalogue::new_concurrent(vec![code.parse().expect("a language's code")]);
    // The invisible marks around each part would break searches of the output.
    catalogue.set_use_isolating(false);
    catalogue.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u128)),
        _ => None,
    }));
    for &file in files {
        let messages = FluentResource::try_new(file.into()).expect("the file is well formed");
        catalogue.add_resource(messages).expect("no two messages have one key");
    }
    catalogue
}

/// Such as `2,113`.
pub(crate) fn grouped(number: u128) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use regex_lite::Regex;

    use super::{CHINESE_FILES, ENGLISH_FILES};

    /// Each message's key, and the variables that it uses.
    fn messages(files: &[&'static str]) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let start = Regex::new(r"^([a-z][\w-]*) =").unwrap();
        let variable = Regex::new(r"\$\w+").unwrap();
        let mut messages: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        let mut key = "";
        for line in files.iter().flat_map(|file| file.lines()).filter(|it| !it.starts_with('#')) {
            key = start.captures(line).map_or(key, |found| found.get(1).unwrap().as_str());
            messages.entry(key).or_default().extend(variable.find_iter(line).map(|it| it.as_str()));
        }
        messages
    }

    #[test]
    fn both_languages_have_the_same_messages() {
        let english = messages(ENGLISH_FILES);
        let chinese = messages(CHINESE_FILES);
        assert_eq!(Vec::from_iter(english.keys()), Vec::from_iter(chinese.keys()));
        for (key, variables) in &chinese {
            assert!(variables.is_subset(&english[key]), "{key} has other variables in Chinese");
        }
    }

    #[test]
    fn every_key_in_the_source_has_its_message() {
        let known = messages(ENGLISH_FILES);
        let used = Regex::new(r#"phrase!\(\s*"([\w-]+)""#).unwrap();
        let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
        let mut count = 0;
        while let Some(path) = paths.pop() {
            if path.is_dir() {
                paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                for found in used.captures_iter(&std::fs::read_to_string(&path).unwrap()) {
                    assert!(known.contains_key(&found[1]), "{path:?}: {}", &found[1]);
                    count += 1;
                }
            }
        }
        assert!(count > 100, "only {count} phrases were found");
    }
}
