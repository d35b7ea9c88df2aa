//! What `queens test` writes: the formats of `queens check`, and two for systems that mark.

use std::path::Path;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::output::{self, VerdictFormat};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Usual(VerdictFormat),
    Junit,
    Gradescope,
}

impl Format {
    pub const TEXT: Self = Self::Usual(VerdictFormat::Text);
    pub const JSON: Self = Self::Usual(VerdictFormat::Json);
    pub const CSV: Self = Self::Usual(VerdictFormat::Csv);
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::TEXT, Self::JSON, Self::CSV, Self::Junit, Self::Gradescope]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Usual(format) => format.to_possible_value(),
            Self::Junit => Some(
                PossibleValue::new("junit")
                    .alias("xml")
                    .help("JUnit XML, with a test for each size"),
            ),
            Self::Gradescope => Some(
                PossibleValue::new("gradescope")
                    .help("Gradescope's results.json, with a point for each size"),
            ),
        }
    }
}

impl output::OutputFormat for Format {
    fn of_name(path: &Path) -> Option<Self> {
        path.ends_with("results.json").then_some(Self::Gradescope)
    }
}
