//! A table of sizes and their numbers of solutions, such as `8 92` or `N = 8: 92`.

use std::io::Read;

use super::sentence::{self, Kind, Sentences};
use crate::notation::excerpt::excerpt;
use crate::notation::read::decode::{Text, UNDECODED};
use crate::notation::read::{Options, ReadError, Reading, Result, StatedTotal};
use crate::phrases::phrase;

/// A larger first number is no size.
const LARGEST: u128 = 99;

#[derive(Default)]
struct Table {
    unique: bool,
    reading: Reading,
    sentences: Sentences,
    header: Option<Header>,
    /// A size that awaits its count, with its line and its text.
    heading: Option<(u32, u64, String)>,
}

/// How many columns there are, and which have the sizes and the counts.
#[derive(Clone, Copy)]
struct Header {
    columns: usize,
    size: usize,
    count: usize,
}

/// The rows become the reading's claims. Of a total and a count up to symmetry, `unique` chooses.
pub fn counts(input: impl Read, options: &Options, unique: bool) -> Result<Reading> {
    let text = Text::new(input, options).whole()?;
    let mut table = Table { unique, ..Table::default() };
    for (line, text) in (1..).zip(text.lines()) {
        let text = sentence::after_prompt(text).trim();
        if text.contains(char::is_alphanumeric) {
            table.line(line, text)?;
        }
    }
    table.refuse_open_heading()?;
    if table.reading.totals.is_empty() {
        return Err(ReadError::new(phrase!("read-no-counts")));
    }
    Ok(table.reading)
}

impl Table {
    fn add(&mut self, line: u64, size: u128, total: u128, may_be_unique: bool) {
        let size = Some(size.min(u32::MAX.into()) as u32);
        self.reading.totals.push(StatedTotal { line, size, total, may_be_unique, is_bare: false });
    }

    /// A title may mention a size too, but below the first count every size needs its own.
    fn refuse_open_heading(&mut self) -> Result<()> {
        match self.heading.take() {
            Some((_, line, text)) if !self.reading.totals.is_empty() => Err(ReadError::on_line(
                line,
                phrase!("read-size-without-count", text = excerpt(&text)),
            )),
            _ => Ok(()),
        }
    }

    fn line(&mut self, line: u64, text: &str) -> Result<()> {
        let meaning = self.sentences.meaning(text);
        let total = match (meaning.kind, &meaning.numbers[..]) {
            (Kind::Crash, _) => {
                return Err(ReadError::on_line(
                    line,
                    phrase!("read-crashed", text = excerpt(text)),
                ));
            }
            (Kind::Size, _) => {
                self.refuse_open_heading()?;
                self.heading = meaning.size.map(|size| (size, line, text.into()));
                return Ok(());
            }
            (Kind::None | Kind::NoMore, _) => Some(0),
            (Kind::Total | Kind::Number, &[total]) => Some(total),
            (Kind::Other, &[total]) if meaning.size.is_some() => Some(total),
            _ => None,
        };
        let awaited = self.heading.as_ref().map(|heading| heading.0);
        if let (Some(size), Some(total)) = (meaning.size.or(awaited), total) {
            if meaning.size.is_some() && meaning.size != awaited {
                self.refuse_open_heading()?;
            }
            self.heading = None;
            self.add(line, size.into(), total, meaning.says_unique);
            return Ok(());
        }
        if self.row(line, text) {
            return self.refuse_open_heading();
        }
        let has_numbers = text.contains(|it: char| it.is_ascii_digit());
        let fields = text.split([',', ';', '\t']).count();
        let is_like_row =
            text.trim_start_matches(['|', ' ']).starts_with(|it: char| it.is_ascii_digit())
                || meaning.size.is_some() && !meaning.numbers.is_empty()
                || self.header.is_some_and(|header| header.columns == fields);
        if has_numbers && text.contains(UNDECODED) {
            return Err(ReadError::undecoded(line, text));
        }
        if has_numbers && is_like_row {
            return Err(ReadError::on_line(
                line,
                phrase!("read-not-a-count", text = excerpt(text)),
            ));
        }
        self.header = self.columns(text).or(self.header);
        self.reading.skip(line, text);
        Ok(())
    }

    /// Takes a line that starts with its size, or that a header explains. Says whether it is one.
    fn row(&mut self, line: u64, text: &str) -> bool {
        // Between semicolons, `14 200` is one number.
        let is_sheet = text.contains(';') && !text.contains(char::is_alphabetic);
        let text = if is_sheet { text.replace(' ', "") } else { text.into() };
        let (words, mut numbers) = sentence::without_numbers(&text);
        // `10,724` is no number where a size must come first.
        if numbers.first().is_some_and(|&first| first > Some(LARGEST)) {
            numbers = sentence::without_numbers(&text.replace(',', " ")).1;
        }
        let is_bare = !words.contains(char::is_alphabetic);
        let starts_with_number =
            words.trim_start_matches(|it: char| !it.is_alphabetic() && it != '#').starts_with('#');
        if !starts_with_number {
            return false;
        }
        // `{4: 2, 5: 10}`
        if is_bare && text.contains(['{', '(']) && numbers.len().is_multiple_of(2) {
            let Some(numbers) = numbers.into_iter().collect::<Option<Vec<_>>>() else {
                return false;
            };
            for pair in numbers.chunks(2) {
                self.add(line, pair[0], pair[1], false);
            }
            return true;
        }
        let header = self.header.filter(|header| header.columns == numbers.len());
        let size = numbers[header.map_or(0, |header| header.size)];
        let total = match numbers.get(header.map_or(1, |header| header.count)) {
            Some(&total) if numbers.len() < 8 => total,
            Some(_) => None,
            None => {
                let rest = text.trim_start_matches(|it: char| !it.is_alphabetic());
                matches!(self.sentences.meaning(rest).kind, Kind::None | Kind::NoMore).then_some(0)
            }
        };
        let (Some(size @ ..=LARGEST), Some(total)) = (size, total) else { return false };
        self.add(line, size, total, false);
        true
    }

    fn columns(&self, header: &str) -> Option<Header> {
        let header = header.to_lowercase();
        let gap = ["|", ",", ";", "\t", "  ", " "].into_iter().find(|gap| header.contains(gap))?;
        let names: Vec<_> = header.split(gap).map(str::trim).filter(|it| !it.is_empty()).collect();
        let has = |name: &str, words: &[&str]| words.iter().any(|word| name.contains(word));
        let is_wanted = |name: &&str| {
            let is_unique = has(name, &["unique", "fundamental"]);
            let is_count =
                is_unique || has(name, &["solutions", "total", "count", "解"]) || *name == "all";
            is_count && is_unique == self.unique && !name.contains("time")
        };
        // Words with only a space between them may be a title, such as `Solutions for N`.
        let is_size = |name: &&str| gap != " " && matches!(*name, "n" | "size");
        let size = names.iter().position(is_size).unwrap_or(0);
        let count = names.iter().position(is_wanted).filter(|&count| count != size)?;
        Some(Header { columns: names.len(), size, count })
    }
}
