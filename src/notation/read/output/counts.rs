//! A table of sizes and their numbers of solutions, such as `8 92` or `N = 8: 92`.

use std::collections::BTreeSet;
use std::io::Read;

use super::numerals::without_numbers;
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
    table.skip_other_figures(&text);
    if table.reading.totals.is_empty() {
        return Err(ReadError::new(phrase!("read-no-counts")));
    }
    Ok(table.reading)
}

impl Table {
    /// Beside the count of a size, a line such as `N = 8: 2057 nodes` is about something else.
    fn skip_other_figures(&mut self, text: &str) {
        let totals = std::mem::take(&mut self.reading.totals);
        let counted: BTreeSet<_> =
            totals.iter().filter(|stated| !stated.is_bare).map(|stated| stated.size).collect();
        let lines: Vec<_> = text.lines().collect();
        for stated in totals {
            if stated.is_bare && counted.contains(&stated.size) {
                self.reading.skip(stated.line, lines[stated.line as usize - 1]);
            } else {
                self.reading.totals.push(stated);
            }
        }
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
            let counts_solutions = || sentence::counts_solutions(&without_numbers(text).0);
            self.reading.totals.push(StatedTotal {
                may_be_unique: meaning.says_unique,
                is_bare: meaning.kind == Kind::Other && !counts_solutions(),
                ..count_of(line, size.into(), total)
            });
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
                || meaning.size.is_some() && self.is_worded_as_total(text)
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

    /// Whether the line would be a total if its numbers were whole.
    fn is_worded_as_total(&mut self, text: &str) -> bool {
        let (words, _) = without_numbers(text);
        self.sentences.meaning(&words.replace('#', "1")).kind == Kind::Total
    }

    /// Takes a line that starts with its size, or that a header explains. Says whether it is one.
    fn row(&mut self, line: u64, text: &str) -> bool {
        // Between semicolons, `14 200` is one number.
        let is_sheet = text.contains(';') && !text.contains(char::is_alphabetic);
        let text = if is_sheet { text.replace(' ', "") } else { text.into() };
        let (words, mut numbers) = without_numbers(&text);
        // `10,724` is no number where a size must come first.
        if numbers.first().is_some_and(|&first| first > Some(LARGEST)) {
            numbers = without_numbers(&text.replace(',', " ")).1;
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
                self.reading.totals.push(count_of(line, pair[0], pair[1]));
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
        let is_headed = header.is_some() || self.header.is_some_and(|header| header.count == 1);
        let is_sure = is_headed || second_is_count(&words, &numbers);
        self.reading.totals.push(StatedTotal { is_bare: !is_sure, ..count_of(line, size, total) });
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

fn count_of(line: u64, size: u128, total: u128) -> StatedTotal {
    let size = Some(size.min(u32::MAX.into()) as u32);
    StatedTotal { line, size, total, may_be_unique: false, is_bare: false }
}

/// Whether a row with no header shows that the number after its size is the count, as
/// `8 92 0.1` and `8: 92 solutions, 2057 nodes` do, and `8 12 ms 92` does not.
fn second_is_count(words: &str, numbers: &[Option<u128>]) -> bool {
    let mut gaps = words.split('#').skip(1);
    let before = gaps.next().unwrap_or_default();
    let Some(after) = gaps.next() else { return true };
    if after.trim_start().starts_with("solution") || before.contains("solution") {
        return true;
    }
    let has_words = |gap: &str| gap.replace("queens", "").contains(char::is_alphabetic);
    let has_rival = numbers[2..].iter().any(Option::is_some);
    !has_words(before) && !has_words(after) && !has_rival
}
