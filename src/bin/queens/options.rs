//! Options that several commands share.

use std::fmt::Display;
use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::RangeInclusive;
use std::time::Duration;

use bytemuck::TransparentWrapper;
use bytesize::ByteSize;
use clap::ValueEnum;
use clap::builder::{EnumValueParser, PossibleValue, TypedValueParser};
use queens::notation::read;
use strum::{EnumMessage, VariantArray};

const MAX_THREADS: usize = 4096;

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Threads {
    /// How many threads to use [default: every core that the process may use]
    #[arg(long, value_name = "T", value_parser = parse_threads, allow_negative_numbers = true)]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn get(self) -> NonZeroUsize {
        self.threads
            .unwrap_or_else(|| std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }
}

fn parse_threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = parse_within(text, 1..=MAX_THREADS)?;
    Ok(NonZeroUsize::new(threads).unwrap_or(NonZeroUsize::MIN))
}

/// Every whole number on the command line is read by this, so all take the same spellings.
pub fn parse_within<T>(text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: TryFrom<u64> + PartialOrd + Display,
{
    let number = read::number(text).ok().and_then(|number| T::try_from(number).ok());
    let wanted = || format!("give a whole number from {} to {}", range.start(), range.end());
    number.filter(|number| range.contains(number)).ok_or_else(wanted)
}

/// A size as typed, or one line that says what is accepted.
pub fn parse_size(text: &str) -> Result<u32, String> {
    read::size(text).map_err(|error| error.to_string())
}

pub fn parse_number(text: &str) -> Result<u64, String> {
    parse_within(text, 0..=u64::MAX)
}

pub fn parse_positive(text: &str) -> Result<NonZeroU64, String> {
    parse_within(text, 1..=u64::MAX)
        .map(|number| NonZeroU64::new(number).unwrap_or(NonZeroU64::MIN))
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.strip_suffix('s').unwrap_or(text).replace('_', "").parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds above 0, such as 10 or 0.5"),
    }
}

/// A number of bytes. M, G and T are powers of 1000, and MiB, GiB and TiB of 1024.
pub fn parse_memory(text: &str) -> Result<u64, &'static str> {
    // Whoever writes a bare 100 hardly means bytes.
    let has_unit = text.contains(char::is_alphabetic);
    match text.parse() {
        Ok(ByteSize(bytes)) if has_unit && bytes > 0 => Ok(bytes),
        _ => Err("give a positive number with the unit M, G or T, such as 800M or 16G"),
    }
}

/// An enum of the library, whose names, aliases and documentation are those of an option's values.
pub trait Choice: Copy + Into<&'static str> + VariantArray + EnumMessage + Send + Sync {
    fn as_value(self) -> PossibleValue {
        let name: &str = self.into();
        let aliases = self.get_serializations().iter().filter(|&&alias| alias != name);
        let documentation = self.get_documentation().unwrap_or_default();
        let summary: Vec<_> = documentation.lines().take_while(|line| !line.is_empty()).collect();
        let help = summary.join(" ").replace('`', "");
        PossibleValue::new(name).aliases(aliases).help(help.trim_end_matches('.').to_owned())
    }
}

impl<T: Copy + Into<&'static str> + VariantArray + EnumMessage + Send + Sync> Choice for T {}

/// A [`Choice`] as clap wants it.
#[derive(Clone, Copy, PartialEq, TransparentWrapper)]
#[repr(transparent)]
pub struct Named<T>(pub T);

impl<T: Choice> ValueEnum for Named<T> {
    fn value_variants<'a>() -> &'a [Self] {
        Self::wrap_slice(T::VARIANTS)
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.0.as_value())
    }
}

/// The parser of an option that takes a [`Choice`].
pub fn named<T: Choice>() -> impl TypedValueParser<Value = T> {
    EnumValueParser::<Named<T>>::new().map(|named| named.0)
}

/// Help that shows `{n}`. clap turns that into a line break, unless a style stands within it.
pub fn with_size_placeholder(help: &str) -> String {
    help.replace("{n}", "{\x1b[0mn}")
}
