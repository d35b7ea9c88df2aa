//! What `queens trace` can write.

use std::sync::LazyLock;

use clap::builder::PossibleValue;
use queens::page;
use strum::VariantArray;

use crate::options::Choice;
use crate::output;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Jsonl,
    /// The formats that the page exports too.
    File(page::Format),
}

static ALL: LazyLock<Vec<Format>> = LazyLock::new(|| {
    let mut all = vec![Format::Text, Format::Jsonl];
    all.extend(page::Format::VARIANTS.iter().copied().map(Format::File));
    all
});

impl output::OutputFormat for Format {}

impl clap::ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Text => PossibleValue::new("text").help("A sentence for each step; the default"),
            Self::Jsonl => {
                PossibleValue::new("jsonl").alias("ndjson").help("A JSON object for each step")
            }
            Self::File(format) => format.as_value(),
        })
    }
}
