//! The reader for puzzles. A word that is skipped could change the puzzle, so the whole text must
//! parse: `grammar` and `grid` turn it into statements, and `record` into a puzzle.

mod bare_squares;
mod grammar;
mod grid;
mod meanings;
mod record;
mod source;
mod square_lists;
mod squares;
mod value;

use super::{Entry, Options, Position, Reading, Result};
use crate::Square;
use crate::phrases::phrase;
use grammar::Statement;
use record::Record;
use source::Source;
pub use square_lists::{SquareLists, SquareListsError};

/// The one puzzle of a text.
pub fn one(text: &str, options: &Options) -> Result<(Entry, Reading)> {
    let (mut entries, reading) = read(text, options, false)?;
    Ok((entries.remove(0), reading))
}

/// The puzzles of a text, which may be several JSON objects.
pub fn all(text: &str, options: &Options) -> Result<(Vec<Entry>, Reading)> {
    read(text, options, true)
}

/// At least one entry.
fn read(text: &str, options: &Options, takes_several: bool) -> Result<(Vec<Entry>, Reading)> {
    let source = Source { text, options };
    let mut reading = Reading::default();
    let mut entries = Vec::new();
    let mut record = Record::new(source);
    let mut rest = text;
    let mut start = Position::of_line(1);
    let mut start_index = 0;
    while let Some((at, statement)) = grammar::statement(source, &mut rest)? {
        if record.is_closed() && !matches!(statement, Statement::Comment(_)) {
            if !takes_several {
                return Err(source.error(at, phrase!("read-second-puzzle")));
            }
            let whole = std::mem::replace(&mut record, Record::new(source));
            entries.push(whole.finish(start, &mut reading)?);
            start.line += text[start_index..at].matches('\n').count() as u64;
            start_index = at;
        }
        record.add(at, statement)?;
    }
    entries.push(record.finish(start, &mut reading)?);
    Ok((entries, reading))
}

/// Reads squares and nothing else.
pub fn squares(text: &str, size: u32, options: &Options) -> Result<Vec<Square>> {
    let source = Source { text, options };
    let lists = source.bare_lists()?;
    let shown = lists.iter().filter_map(|list| list.numbered.shown_base(size)).min();
    let mut squares = source.place_added(lists, size, shown.or(options.base))?;
    squares.sort_unstable();
    squares.dedup();
    Ok(squares)
}
