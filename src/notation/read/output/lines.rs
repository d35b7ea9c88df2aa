//! Tells what each line is, and hands it to its group.

use std::io::Read;

use super::found::{Candidate, Found, Queens, Sentence};
use super::grid::cells::{self, Cells};
use super::grid::spaced;
use super::groups::Groups;
use super::numbers::Numbers;
use super::reprs::Reprs;
use super::runs::{self, Rows};
use super::sentence::{self, Kind, Meaning, Sentences};
use super::shortened::{self, Shortened};
use super::solvers::{self, Solver};
use super::steps;
use super::wrapped::{Fetched, Fetcher};
use crate::notation::read::decode::{Text, UNDECODED};
use crate::notation::read::queens::Numbered;
use crate::notation::read::{Form, Options, Position, Result, fen};

pub struct Lines {
    /// The size that the caller gave.
    size: Option<u32>,
    solver: Option<Solver>,
    fetcher: Fetcher,
    /// The line that is being read. Of an enormous list it has only the start.
    text: String,
    numbers: Numbers,
    cells: Cells,
    sentences: Sentences,
    shortened: Shortened,
    reprs: Reprs,
    groups: Groups,
}

impl Lines {
    pub fn new(options: &Options) -> Self {
        Self {
            size: options.known_size(),
            solver: None,
            fetcher: Fetcher::default(),
            text: String::new(),
            numbers: Numbers::default(),
            cells: Cells::default(),
            sentences: Sentences::default(),
            shortened: Shortened::default(),
            reprs: Reprs::default(),
            groups: Groups::new(options),
        }
    }

    pub fn weight(&self) -> usize {
        self.groups.weight()
    }

    pub fn take_found(&mut self) -> Vec<Found> {
        self.groups.take_found()
    }

    /// Whether the text ended with neither a line break nor a closing bracket.
    pub fn stops_in_line(&self) -> bool {
        self.fetcher.stops_in_line
    }

    /// Reads a line, with those that its list is wrapped onto. Says whether there was one.
    pub fn read_one(&mut self, input: &mut Text<impl Read>) -> Result<bool> {
        if self.fetcher.count == 0 {
            let start = input.start()?;
            self.solver = Solver::of(start);
            if solvers::is_clingo_json(start) {
                let answers = solvers::clingo_json(&input.whole()?, self.size)?;
                for found in answers {
                    self.groups.add(found);
                }
                return Ok(false);
            }
        }
        let line = self.fetcher.count + 1;
        let mut text = std::mem::take(&mut self.text);
        let numbers = if self.solver.is_none() { Some(&mut self.numbers) } else { None };
        let Some(fetched) = self.fetcher.fetch(input, &mut text, numbers)? else {
            if let Some(Err(error)) = self.solver.as_ref().map(Solver::finish) {
                self.groups.add(Found::Fault(error));
            }
            self.groups.finish(self.fetcher.stops_in_line);
            return Ok(false);
        };
        if let Some(solver) = &mut self.solver {
            match solver.line(line, &text, self.size) {
                Ok(None) => {}
                Ok(Some(found)) => self.groups.add(found),
                Err(error) => self.groups.add(Found::Fault(error)),
            }
        } else if fetched == Fetched::Start {
            self.of_numbers(line, &text);
        } else if text.starts_with("{\"type\"")
            && let Some(plain) = solvers::minizinc_message(&text)
        {
            for text in plain.lines() {
                self.classify(line, text);
            }
        } else {
            self.classify(line, &text);
        }
        self.text = text;
        Ok(true)
    }

    fn classify(&mut self, line: u64, whole: &str) {
        // Long outputs are mostly such lines, and none of the tests below would take them.
        if is_plain_list(whole) {
            if let Some(error) = self.shortened.numbers() {
                return self.groups.add(Found::Fault(error));
            }
            return self.read_numbers(line, whole.trim_end_matches(' '));
        }
        let text = sentence::after_prompt(whole).trim_end_matches(' ');
        if text.trim_start_matches(' ').is_empty() {
            return self.groups.gap();
        }
        if let Some(error) = self.shortened.line(line, text) {
            return self.groups.add(Found::Fault(error));
        }
        let Some(plain) = self.reprs.plain(text) else { return self.of_text(line, text) };
        for part in plain.lines().filter(|part| !part.trim().is_empty()) {
            self.of_text(line, part.trim_end_matches(' '));
        }
    }

    /// Reads a line that is not blank, and has no prompt.
    fn of_text(&mut self, line: u64, text: &str) {
        let (label, rest) = text.split_at(cells::after_label(text));
        let rest_alone = rest.trim();
        if fen::is_fen(rest_alone) {
            self.aside(line, label);
            return self.groups.add(match fen::board(rest_alone) {
                Ok(board) => Found::Board(Candidate::new(line, Queens::Drawn(board))),
                Err(error) => Found::Fault(error.at(Position::of_line(line))),
            });
        }
        if is_only_brackets(rest_alone) {
            self.aside(line, label);
            return self.only_brackets(line, rest_alone);
        }
        if spaced::is_ruler(text, self.groups.is_in_grid()) {
            return self.groups.ruler(text);
        }
        if let Some(meaning) = self.as_banner(text).or_else(|| self.as_summary(label, text)) {
            return self.groups.add(Found::Sentence(Sentence { line, text: text.into(), meaning }));
        }
        if cells::may_have_marks(rest) && self.of_marks(line, label, rest) {
            return;
        }
        if text.contains(") ")
            && text.starts_with(|it: char| it.is_ascii_lowercase())
            && let Some(found) = solvers::atoms(line, text)
        {
            return self.groups.add(found);
        }
        self.read_numbers(line, text);
    }

    fn read_numbers(&mut self, line: u64, text: &str) {
        self.numbers.clear();
        self.numbers.add(text);
        self.numbers.finish();
        self.of_numbers(line, text);
    }

    /// What a line such as `--- N = 6 ---` says, which looks like a row of marks too.
    fn as_banner(&mut self, text: &str) -> Option<Meaning> {
        if !text.starts_with(['-', '=', '*', '#']) || !text.contains(['N', 'n']) {
            return None;
        }
        let meaning = self.sentences.meaning(text);
        matches!(meaning.kind, Kind::Size | Kind::Total).then_some(meaning)
    }

    /// What a line such as `Total: 92, time: 0.01s` says, whose end looks like a row of marks too.
    fn as_summary(&mut self, label: &str, text: &str) -> Option<Meaning> {
        if !label.contains(sentence::BETWEEN_CLAUSES) {
            return None;
        }
        let meaning = self.sentences.meaning(text);
        matches!(meaning.kind, Kind::Total | Kind::Number).then_some(meaning)
    }

    /// Says whether the line was rows of marks.
    fn of_marks(&mut self, line: u64, label: &str, text: &str) -> bool {
        // The label is handed on first, but only once the rest has turned out to be marks.
        let mut asides = Some(asides(&mut self.sentences, line, label));
        self.cells.rows(line, text, |row, ends_board| {
            for aside in asides.take().into_iter().flatten() {
                self.groups.add(aside);
            }
            self.groups.marks(row);
            if ends_board {
                self.groups.gap();
            }
        })
    }

    /// `[]`, `[[], []]`, or a line of JSON that only opens or closes a list.
    fn only_brackets(&mut self, line: u64, text: &str) {
        let compact = text.replace(' ', "");
        let empty_lists = compact.matches("[]").count() + compact.matches("()").count();
        let is_nested = compact.len() > "[];".len() || compact.ends_with(',');
        for _ in 0..empty_lists {
            self.empty_list(line, is_nested);
        }
        if empty_lists == 0 && compact.starts_with([']', ')']) && !self.groups.is_in_pairs() {
            self.groups.gap();
        }
    }

    fn empty_list(&mut self, line: u64, is_nested: bool) {
        let queens = Queens::Numbered(Numbered::new(Form::Columns, Vec::new()));
        // On its own, it may be the list of all the solutions.
        let otherwise = if is_nested { Vec::new() } else { vec![(line, "[]".into())] };
        self.groups.add(Found::Board(Candidate { otherwise, ..Candidate::new(line, queens) }));
    }

    fn of_numbers(&mut self, line: u64, text: &str) {
        let rows = runs::find(&self.numbers);
        let is_short = rows.as_ref().is_none_or(Rows::is_one_short_row);
        if is_short && let Some(meaning) = self.as_sentence(text, rows.as_ref()) {
            self.groups.add(Found::Sentence(Sentence { line, text: text.into(), meaning }));
        } else if let Some(rows) = rows {
            self.of_rows(line, text, &rows);
        }
    }

    /// What a line with few numbers says, unless it may be a part of a board.
    fn as_sentence(&mut self, text: &str, rows: Option<&Rows>) -> Option<Meaning> {
        let Some(rows) = rows else { return Some(self.sentences.meaning(text)) };
        // `[0]` is a list, and `Time (ms): 0` is none.
        let is_enclosed = self.numbers.glue(0).text.ends_with(['[', '(', '{'])
            && self.numbers.glue(1).text.trim_start_matches('.').starts_with([']', ')', '}']);
        let is_lone = self.numbers.len() == 1 && !is_enclosed;
        let is_bare = text.trim().bytes().all(|it| it.is_ascii_digit());
        let is_hole = is_lone && self.numbers.values[0] < 0 && self.groups.is_in_column();
        if is_bare || is_hole || !is_lone && !self.numbers.has_words() {
            return None;
        }
        let meaning = self.sentences.meaning(text);
        let is_sentence = match meaning.kind {
            // `3.0`
            Kind::Number => self.numbers.has_words(),
            Kind::Other if is_lone && rows.style.form != Form::Squares => true,
            Kind::Other => steps::is_step(text) || self.ends_with_count(),
            _ => true,
        };
        is_sentence.then_some(meaning)
    }

    /// `Column 0: 4 solutions` or `Column 0 done, solutions: 4`
    fn ends_with_count(&self) -> bool {
        let count = self.numbers.len();
        let before = self.numbers.glue(count - 1).text.trim_end_matches([' ', ':', '=']);
        let after = self.numbers.glue(count).text.trim_start();
        after.starts_with("solution") || count > 1 && before.ends_with("solutions")
    }

    fn of_rows(&mut self, line: u64, text: &str, rows: &Rows) {
        let first = rows.runs[0].range.start;
        let last = rows.runs[rows.runs.len() - 1].range.end - 1;
        // Prolog ends a long list with `|...]`.
        let is_shortened = |index: usize| {
            let glue = &self.numbers.glue(index).text;
            glue.split([']', ')']).next().is_some_and(|within| within.contains("..."))
        };
        if rows.style.opener.is_some() && is_shortened(last + 1) && !rows.is_one_short_row() {
            return self.groups.add(Found::Fault(shortened::refusal(line, text)));
        }
        let has_words = self.numbers.has_words() && !rows.is_one_short_row();
        if has_words && let Some(span) = self.numbers.spans.get(first) {
            self.aside(line, &text[..span.start]);
        }
        let count = self.numbers.len();
        for run in &rows.runs {
            let glue = self.numbers.glue(run.range.start);
            if glue.closers > 0 {
                for _ in 0..glue.text.matches("[[]").count() + glue.text.matches(",[]").count() {
                    self.empty_list(line, true);
                }
            }
            self.groups.numbers(line, text, rows.style, run, &mut self.numbers);
        }
        let end = self.numbers.glue(count);
        if end.opener.is_some() {
            for _ in 0..end.text.matches(",[]").count() {
                self.empty_list(line, true);
            }
        }
        if last + 1 < count
            && let Some(span) = self.numbers.spans.get(last)
        {
            self.aside(line, &text[span.end..]);
        }
        if count > 1 << 16 {
            self.numbers.clear();
        }
    }

    fn aside(&mut self, line: u64, text: &str) {
        for aside in asides(&mut self.sentences, line, text) {
            self.groups.add(aside);
        }
    }
}

/// The sizes and totals in the words that share a line with boards, as in `N = 4: [[1, 3, 0, 2]]`
/// or `{"n": 4, "count": 2, "solutions": …`.
fn asides(sentences: &mut Sentences, line: u64, text: &str) -> Vec<Found> {
    if !text.contains(char::is_alphabetic) && !text.contains(UNDECODED) {
        return Vec::new();
    }
    let clauses: Vec<_> = if text.contains('"') { text.split(',').collect() } else { vec![text] };
    let said = |text: &str| {
        let mut meaning: Meaning = sentences.meaning(text);
        if meaning.size.is_some() && meaning.kind == Kind::Other && meaning.numbers.is_empty() {
            meaning.kind = Kind::Size;
        }
        // The number of `2: Queens at` is a label.
        let is_label =
            [": Queen", ": queen", ". Queen", ") Queen"].iter().any(|it| text.contains(it));
        let is_size = meaning.kind == Kind::Size && !is_label;
        let matters = is_size
            || meaning.may_head_step
            || matches!(meaning.kind, Kind::Total | Kind::Start)
            || text.contains(UNDECODED);
        matters.then(|| Found::Sentence(Sentence { line, text: text.into(), meaning }))
    };
    clauses.into_iter().filter_map(said).collect()
}

/// Whether the line is small numbers with only spaces, commas and brackets: `1 3 0 2`, `[1, 3, 0, 2]`.
fn is_plain_list(text: &str) -> bool {
    let bytes = text.as_bytes();
    if !matches!(bytes, [b'0'..=b'9', ..] | [b'[', b'0'..=b'9', ..]) {
        return false;
    }
    let mut digits = u8::from(bytes[0] != b'[');
    for &byte in &bytes[1..] {
        digits = match byte {
            // A longer number may be a row of a matrix, as `0100` is.
            b'0'..=b'9' if digits < 3 => digits + 1,
            b' ' => 0,
            // With no number before it, it may end an empty square.
            b',' | b']' if digits > 0 => 0,
            _ => return false,
        };
    }
    true
}

/// `[ ]` is not, since it is an empty square.
fn is_only_brackets(text: &str) -> bool {
    let is_bracket = |character: char| "[](){}".contains(character);
    let has_no_other = text.chars().all(|it| is_bracket(it) || " ,;".contains(it));
    has_no_other && text.contains(is_bracket) && !text.contains("[ ]")
}
