//! Makes the puzzle of a whole record: finds its size and its base, and places its squares.

use super::Record;
use crate::notation::excerpt::excerpt;
use crate::notation::read::keys::Key;
use crate::notation::read::puzzle::squares::{Base, List};
use crate::notation::read::queens::{self, Drawn, HOLE};
use crate::notation::read::{Choice, Entry, Form, Notation, Position, ReadError, Reading, Result};
use crate::phrases::phrase;

impl Record<'_> {
    pub fn finish(mut self, start: Position, reading: &mut Reading) -> Result<Entry> {
        self.close_heading()?;
        if !self.has_content {
            return Err(ReadError::no_board(self.titles.first().map(|title| title.1)));
        }
        self.refuse_legends()?;
        self.refuse_two_kinds_of_ranks()?;
        self.settle_frame()?;
        let size = self.board_size()?;
        self.refuse_other_size_in_title(size)?;
        let source = self.source;
        let options = source.options;

        // Lists whose keys leave the base open are taken to share it.
        let lists = self.queens.iter().chain(&self.blocked);
        let open = lists.filter(|list| !matches!(list.base, Base::Always(_)));
        let shown = open.filter_map(|list| list.numbered.shown_base(size)).min();
        let stated = self.base;
        let base_of = |list: &List| match list.base {
            _ if list.numbered.form == Form::Columns && options.empty_row == Some(0) => Some(1),
            Base::Always(base) => stated.or(Some(base)),
            Base::Usually(base) => stated.or(shown).or(options.base).or(Some(base)),
            Base::Unknown => stated.or(shown).or(options.base),
        };

        let is_from_one =
            |list: &List| list.numbered.form != Form::Squares && base_of(list) == Some(1);
        reading.counts_from_one |=
            stated == Some(1) || self.queens.iter().chain(&self.blocked).any(is_from_one);

        let first = self.queens.first().map(|list| (list.numbered.form, base_of(list)));
        let (form, base) = first.unwrap_or((Form::Pairs, None));
        let mut drawn = self.drawn.map_or_else(|| Drawn::new(form, size), |drawn| drawn.1);
        for list in self.queens {
            let base = base_of(&list);
            drawn.queens.extend(source.place(list, size, base)?);
        }
        for list in self.blocked {
            let base = base_of(&list);
            drawn.blocked.extend(source.place(list, size, base)?);
        }
        reading.has_own_labels |= drawn.labels.differ_from_chess;
        reading.counts_from_one |= drawn.labels.count_from_one;
        let mut entry = drawn.into_entry(start)?;
        if matches!(entry.layout.form, Form::Columns | Form::Pairs) {
            entry.layout.base = base;
        }
        let diagonals = self.excluded.diagonals(source, size)?;
        entry.rules = entry.rules.exclude(diagonals).map_err(ReadError::untranslated)?;
        for (at, title) in self.titles.into_iter().take(100) {
            reading.skip(source.position(at).line, title);
        }
        reading.add(&entry);
        Ok(entry)
    }

    /// A title or a comment such as `1 = blocked` may give a mark another meaning.
    fn refuse_legends(&self) -> Result<()> {
        let Some((_, drawn)) = &self.drawn else { return Ok(()) };
        for &(at, text) in self.titles.iter().chain(&self.comments) {
            for clause in text.split([',', ';']) {
                let Some((before, meaning)) = clause.split_once(['=', ':']) else { continue };
                let last_word = before.split([' ', '(', '#']).rfind(|word| !word.is_empty());
                let Some(Ok(mark)) = last_word.map(str::parse::<char>) else { continue };
                let key = Key::named(meaning.trim_matches([' ', ')', '.']));
                let is_blocked = key.is_some_and(Key::is_blocked);
                let is_no_queen =
                    drawn.mark == Some(mark) && "1@".contains(mark) && key != Some(Key::Queens);
                let is_told = self.source.options.meaning_of(mark).is_some();
                if (is_blocked || is_no_queen) && !is_told {
                    let doubt = phrase!("read-legend", text = excerpt(text), mark = mark);
                    return Err(self.source.error(at, doubt).ask(Choice::Mark(mark)));
                }
            }
        }
        Ok(())
    }

    fn refuse_two_kinds_of_ranks(&self) -> Result<()> {
        let has_own_labels =
            self.drawn.as_ref().is_some_and(|drawn| drawn.1.labels.differ_from_chess);
        let mut lists = self.queens.iter().chain(&self.blocked);
        match lists.find(|list| list.numbered.form == Form::Squares) {
            Some(names) if has_own_labels => {
                Err(self.source.error(names.at, phrase!("read-own-labels")))
            }
            _ => Ok(()),
        }
    }

    /// Only the size tells a frame from a border of squares.
    fn settle_frame(&mut self) -> Result<()> {
        let Some((at, drawn)) = &mut self.drawn else { return Ok(()) };
        let Some(mark) = drawn.frame else { return Ok(()) };
        let inner = drawn.size - 2;
        match self.size.map(|size| size.0).or(self.source.options.known_size()) {
            Some(size) if size == inner => drawn.drop_frame(),
            Some(_) => {}
            None => {
                let doubt = phrase!("read-frame", mark = mark, inner = inner, outer = drawn.size);
                return Err(self.source.error(*at, doubt).ask(Choice::Size));
            }
        }
        Ok(())
    }

    /// A grid under the title `8x8 board` may have lost some of its rows and columns.
    fn refuse_other_size_in_title(&self, size: u32) -> Result<()> {
        let is_other_size = |word: &str| {
            let sides = word.split_once(['x', 'X', '×']).filter(|sides| sides.0 == sides.1);
            sides.is_some_and(|(side, _)| side.parse().is_ok_and(|side: u32| side != size))
        };
        let names_other_size =
            |title: &&(usize, &str)| title.1.split([' ', ',', ':', '(', ')']).any(is_other_size);
        match self.titles.iter().find(names_other_size) {
            Some(&(at, text)) => Err(self
                .source
                .error(at, phrase!("read-title-size", text = excerpt(text), size = size))),
            None => Ok(()),
        }
    }

    fn board_size(&self) -> Result<u32> {
        let options = self.source.options;
        let mut stated = self.size.map(|size| size.0);
        if let Some((at, drawn)) = &self.drawn {
            if let Some(size) = stated
                && size != drawn.size
            {
                return Err(self.other_size(*at, drawn.size, size));
            }
            stated = Some(drawn.size);
        }
        let first = self.queens.first();
        let own = match first {
            Some(list) if list.numbered.form == Form::Columns => {
                self.refuse_many_zeros(list)?;
                let rows = list.numbered.len() as u32;
                // A short list may have lost some numbers, so it is the top rows only if the caller says so.
                let is_told_columns = options.notation == Some(Notation::Columns);
                let whole = if is_told_columns { stated.or(options.size) } else { options.size };
                Some((list.at, rows.max(whole.unwrap_or(0))))
            }
            _ => None,
        };
        match (own, stated) {
            (Some((at, rows)), Some(size)) if rows != size => Err(self.other_size(at, rows, size)),
            (Some((_, size)), _) | (None, Some(size)) => Ok(size),
            (None, None) => {
                let count: usize = self.queens.iter().map(|list| list.numbered.len()).sum();
                let reach = self.queens.iter().map(|list| list.numbered.reach()).max();
                // A few queens in a corner are hardly the whole of a tiny board.
                let filled = reach.filter(|&reach| reach == count && count > 3);
                let at = first.or(self.blocked.first()).map_or(0, |list| list.at);
                let size = options.known_size().or(filled.map(|size| size as u32));
                size.ok_or_else(|| queens::unknown_size().at(self.source.position(at)))
            }
        }
    }

    fn other_size(&self, at: usize, rows: u32, size: u32) -> ReadError {
        self.source.error(at, phrase!("read-other-size", rows = rows, size = size))
    }

    /// Many write 0 for a row with no queen.
    fn refuse_many_zeros(&self, list: &List) -> Result<()> {
        let numbers = list.numbered.numbers();
        let has_zeros = numbers.iter().filter(|&&number| number == 0).nth(1).is_some();
        let is_told = self.source.options.base == Some(0) || self.base == Some(0);
        if has_zeros && !is_told && !numbers.contains(&HOLE) {
            return Err(self
                .source
                .error(list.at, phrase!("read-many-zeros"))
                .ask(Choice::EmptyRow));
        }
        Ok(())
    }
}
