//! Tables of numbers under a header, as pandas, R, Markdown and spreadsheets have them. Only the
//! header shows that the first number of each row is its index, and no part of the board.
//!
//! ```text
//!    0  1  2  3        solution,q1,q2,q3,q4        | row | col |
//! 0  1  3  0  2        1,2,4,1,3                   |-----|-----|
//! 1  2  0  3  1        2,3,1,4,2                   |  0  |  1  |
//! ```

use std::io::Read;

use super::{Scanner, marks, numbers};
use crate::notation::read::ReadError;

const SEPARATORS: &[char] = &[' ', '\t', ',', ';', '|', '"'];
/// R writes `[,1]` above a column and `[1,]` before a row.
const R_SEPARATORS: &[char] = &[' ', ',', '[', ']'];
const INDEX_NAMES: [&str; 8] = ["id", "index", "no", "no.", "#", "solution", "sol", "queen"];

#[derive(Clone, Copy)]
pub struct Table {
    separators: &'static [char],
    /// How many numbers a row has, with its index.
    width: usize,
    has_index: bool,
}

impl Table {
    /// The table that starts this text, and whether its pairs are (column, row).
    fn starting(text: &str) -> Option<(Self, bool)> {
        let (header, after) = text.split_once('\n')?;
        let is_from_r = header.trim_start().starts_with("[,1]");
        let separators = if is_from_r { R_SEPARATORS } else { SEPARATORS };
        let mut names = fields(header, separators).map(|(_, name)| name).peekable();
        let is_index_named = names.next_if(|name| is_one_of(name, &INDEX_NAMES)).is_some();
        let first = *names.peek()?;
        let first_number = first.parse::<usize>().ok().filter(|&number| number <= 1);
        let columns = names.try_fold(0, |count, name| {
            let is_next_number = |first| name.parse() == Ok(first + count);
            first_number.map_or_else(|| is_column_name(name), is_next_number).then_some(count + 1)
        })?;
        if columns < if first_number.is_some() { 3 } else { 2 } {
            return None;
        }

        let row = after.split('\n').take(2).find(|line| !marks::is_border(line))?;
        let number = |(_, field)| numbers::value(field, Default::default())?.ok();
        let row: Vec<_> = fields(row, separators).map(number).collect::<Option<_>>()?;
        let has_index = row.len() == columns + 1
            && row[0] <= 1
            && (is_index_named || header.starts_with(SEPARATORS));
        let is_framed = row.len() == columns && !is_index_named && header.contains('|');
        let table = Self { separators, width: row.len(), has_index };
        (has_index || is_framed).then(|| (table, is_one_of(first, &["col", "column"])))
    }
}

fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether the word is like `a`, `q1` or `col`. Others could be those of a title.
fn is_column_name(word: &str) -> bool {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    let is_letter = matches!(stem.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    is_letter && !is_one_of(word, &["q"]) || is_one_of(stem, &["row", "col", "column", "queen"])
}

/// The fields of a line that are not blank, each with its offset.
fn fields<'a>(
    line: &'a str,
    separators: &'static [char],
) -> impl Iterator<Item = (usize, &'a str)> {
    let located = line.split(separators).scan(0, |offset, field| {
        Some((std::mem::replace(offset, *offset + field.len() + 1), field))
    });
    located.filter(|(_, field)| !field.is_empty())
}

impl<R: Read> Scanner<R> {
    /// Takes the line if it is the header of a table or its next row, and says whether it was.
    pub(super) fn table_line(&mut self) -> Result<bool, ReadError> {
        if let Some(table) = self.table.take()
            && self.table_row(table)?
        {
            self.table = Some(table);
            return Ok(true);
        }
        // The first test keeps streams of lists quick.
        let text = self.source.ahead();
        if text.starts_with(|c: char| c.is_ascii_digit() || c == '[') {
            return Ok(false);
        }
        let Some((table, is_swapped)) = Table::starting(text) else { return Ok(false) };
        self.builder.end_run()?;
        if is_swapped {
            self.builder.swap_pairs();
        }
        self.table = Some(table);
        self.source.skip_line().map(|()| true)
    }

    fn table_row(&mut self, table: Table) -> Result<bool, ReadError> {
        let at = self.source.position();
        let Some((line, _)) = self.source.ahead().split_once('\n') else { return Ok(false) };
        if !marks::is_border(line) {
            let mut row = fields(line, table.separators);
            let starts_with_number = row.next().and_then(|(_, field)| numbers::value(field, at));
            if starts_with_number.is_none() || row.count() + 1 != table.width {
                return Ok(false);
            }
            for (offset, field) in fields(line, table.separators).skip(table.has_index.into()) {
                let at = at.plus(offset);
                let Some(number) = numbers::value(field, at) else {
                    return Err(super::prose::not_a_number(field, at));
                };
                self.row.push(number?, at);
            }
            self.builder.numbers(&mut self.row, self.topic.role(at)?)?;
        }
        self.source.pass_break(line.len());
        Ok(true)
    }
}
