//! Decides what each line of a text is, and passes its rows, keys and gaps to the builder.

mod bare;
mod chess;
mod drawing;
mod heading;
mod key;
mod line;
mod literal;
mod marks;
mod mention;
mod numbers;
mod prose;
mod single;
mod table;

use std::io::Read;

use super::build::{Builder, Cells, Numbers, Purpose, Role, Setting};
use super::error::excerpt;
use super::source::Source;
use super::{Choice, Position, ReadError};
use key::{Key, Label, Style};

const NOT_A_LIST: &str = "expected a list of pairs, such as [[1, 3], [2, 4]]";

pub(super) struct Scanner<R> {
    source: Source<R>,
    pub(super) builder: Builder,
    frames: Vec<literal::Frame>,
    topic: Topic,
    /// The table whose rows are under way.
    table: Option<table::Table>,
    /// What the line has held so far.
    place: Place,
    squares_in_line: usize,
    squares_in_last_line: usize,
    is_blank: bool,
    // Room that is used again and again.
    row: Numbers,
    cells: Cells,
    word: String,
}

/// What the latest key says of the rows after it.
#[derive(Clone, PartialEq, Eq)]
enum Topic {
    Known(Role),
    /// Its rows could be queens or blocked squares, so they can be neither read nor skipped.
    Unknown(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Start,
    AfterLabel,
    /// After a label such as `Time:`, which may have nothing to do with a board.
    AfterRemark,
    AfterValue,
}

impl Default for Topic {
    fn default() -> Self {
        Self::Known(Role::Board)
    }
}

impl Topic {
    fn role(&self, at: Position) -> Result<Role, ReadError> {
        match self {
            Self::Known(role) => Ok(*role),
            Self::Unknown(name) => {
                let message = format!(
                    "{} may list queens or something else: rename it to queens, blocked or diags, \
                     or name a notation to read it as queens",
                    excerpt(name)
                );
                Err(ReadError::at(at, message).decided_by(Choice::Notation))
            }
        }
    }
}

impl<R: Read> Scanner<R> {
    pub(super) fn new(input: R, builder: Builder) -> Self {
        Self {
            source: Source::new(input),
            builder,
            frames: Vec::new(),
            topic: Topic::default(),
            table: None,
            place: Place::Start,
            squares_in_line: 0,
            squares_in_last_line: 0,
            is_blank: true,
            row: Numbers::default(),
            cells: Cells::default(),
            word: String::new(),
        }
    }

    /// Reads a little further, and says whether there is more.
    pub(super) fn step(&mut self) -> Result<bool, ReadError> {
        self.source.fill()?;
        if !self.frames.is_empty() {
            self.inside()?;
            return Ok(true);
        }
        let text = self.source.ahead();
        if text.is_empty() {
            self.builder.finish(self.is_blank)?;
            return Ok(false);
        }
        if self.source.position().column == 1 {
            self.place = Place::Start;
            self.squares_in_last_line = std::mem::take(&mut self.squares_in_line);
        }
        let rest = match self.place {
            Place::AfterValue => text.trim_start_matches([' ', '\t', ',', ';', '.', ':']),
            _ => text.trim_start_matches(' '),
        };
        let indent = text.len() - rest.len();
        if rest.starts_with('\n') {
            return self.end_line(indent).map(|()| true);
        }
        self.is_blank &= rest.trim_start_matches(['\t', ' ']).starts_with('\n');
        if self.place == Place::AfterValue || !self.whole_line()? {
            let text = self.source.ahead();
            self.source.advance(text.len() - text[indent..].trim_start_matches([' ', '\t']).len());
            self.source.fill()?;
            self.item()?;
        }
        Ok(true)
    }

    /// Takes the line break that lies this many bytes ahead.
    fn end_line(&mut self, length: usize) -> Result<(), ReadError> {
        let goes_on = self.source.ahead()[..length].contains([',', '.']);
        self.source.pass_break(length);
        match self.place {
            Place::Start => {
                self.table = None;
                self.builder.gap()
            }
            Place::AfterValue if self.squares_in_line > 1 && !goes_on => self.builder.end_run(),
            _ => Ok(()),
        }
    }

    /// Takes one of the things that may share a line.
    fn item(&mut self) -> Result<(), ReadError> {
        let (text, at) = (self.source.ahead(), self.source.position());
        if text.starts_with(['\n', ' ', '\t']) {
            return self.end_line(self.source.line_length()?);
        }
        let place = std::mem::replace(&mut self.place, Place::AfterValue);
        let name_length =
            text.bytes().take_while(|&b| b.is_ascii_alphanumeric() || b"_.".contains(&b)).count();
        let (name, after_name) = text.split_at(name_length);
        let is_call = name.starts_with(char::is_alphabetic) && after_name.starts_with('(');
        let is_puzzle = self.builder.purpose == Purpose::Puzzle;
        if prose::is_comment(text) || place == Place::Start && prose::is_header(text) {
            if is_puzzle && place == Place::Start {
                heading::check_skipped(text, at, true)?;
            }
            self.end_line(self.source.line_length()?)
        } else if place == Place::Start
            && let Some(length) = prose::bullet(text)
        {
            self.source.advance(length);
            Ok(())
        } else if place == Place::Start
            && let Some(pair) = single::pair(text, at)
        {
            self.builder.pairs(&pair, self.topic.role(at)?)?;
            self.source.skip_line()
        } else if text.starts_with('{') || text.starts_with(['[', '(']) && literal::is_data(text) {
            self.open()
        } else if is_call
            && (name.contains("array") || name.contains("tensor") || after_name.starts_with("(["))
        {
            self.source.advance(name_length);
            self.open()
        } else if is_call && let Some(length) = self.atom_length(name_length) {
            self.atom(name_length, length)
        } else if let Some((square, length)) =
            chess::square(text).filter(|_| self.may_be_square(place))
        {
            self.builder.square(square, at, self.topic.role(at)?)?;
            self.squares_in_line += 1;
            self.source.advance(length);
            Ok(())
        } else if chess::is_fen(text) {
            self.fen()
        } else if self.squares_in_line > 0 && name == "and" {
            self.source.advance(name_length);
            Ok(())
        } else if let Some(Label { name, style, length }) =
            key::label(text).or_else(|| heading::label(text).filter(|_| is_puzzle))
        {
            if is_puzzle {
                heading::check_key(name, at)?;
            }
            self.label(name.to_owned(), style, length)
        } else if place == Place::AfterValue && self.squares_in_line == 0 && self.bare_numbers()? {
            Ok(())
        } else {
            self.place = place;
            self.prose()
        }
    }

    /// Whether a word like `d5` is a square here, and not the `v2` of `Version: v2` or `N8 board`.
    fn may_be_square(&self, place: Place) -> bool {
        let head = line::head(self.source.ahead(), 60);
        let mut words =
            head.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty() && *word != "and");
        match (place, words.nth(1)) {
            (Place::AfterValue, _) => true,
            (_, None) => place != Place::AfterRemark,
            (_, Some(second)) => {
                chess::square(second).is_some()
                    || !second.chars().all(char::is_alphabetic)
                    || second.len() < 3
            }
        }
    }

    fn atom_length(&self, name_length: usize) -> Option<usize> {
        let arguments = &self.source.ahead()[name_length + 1..];
        let length = arguments
            .bytes()
            .take_while(|byte| byte.is_ascii_digit() || b", .".contains(byte))
            .count();
        arguments[length..].starts_with(')').then_some(name_length + length + 2)
    }

    /// Takes one of clingo's atoms. Those with other than two numbers say nothing of a square.
    fn atom(&mut self, name_length: usize, length: usize) -> Result<(), ReadError> {
        let (text, at) = (self.source.ahead(), self.source.position());
        let (name, first) = (&text[..name_length], name_length + 1);
        let mut pair = Numbers::default();
        numbers::any(&format!("{}\n", text[first..length - 1].trim()), at.plus(first), &mut pair);
        if pair.values.len() == 2 {
            let topic = match self.known(Key::of(name, Style::Atom)) {
                Key::Rows(role) => Topic::Known(role),
                _ => Topic::Unknown(name.into()),
            };
            self.builder.pairs(&pair, topic.role(at)?)?;
            self.squares_in_line += 1;
        }
        self.source.advance(length);
        Ok(())
    }

    fn fen(&mut self) -> Result<(), ReadError> {
        let start = self.source.position();
        let mut fen = chess::Fen::new(start);
        loop {
            self.source.fill()?;
            let piece = chess::ranks(self.source.ahead());
            if piece.is_empty() {
                break;
            }
            fen.feed(piece, self.source.position())?;
            self.source.advance(piece.len());
        }
        if !self.source.ahead().starts_with([' ', '\t', '\n', '"', ',', ';']) {
            return Err(self.unexpected());
        }
        self.builder.board(fen.finish()?, self.topic.role(start)?)?;
        self.source.skip_line()
    }

    fn label(&mut self, name: String, style: Style, length: usize) -> Result<(), ReadError> {
        self.source.advance(length);
        (self.place, self.squares_in_line) = (Place::AfterLabel, 0);
        let key = Key::of(&name, style);
        if style == Style::Assignment && key.needs_list() {
            self.expect_list()?;
        }
        // Each row of a grid may have a label of its own, and so may each queen.
        let goes_on = key == Key::Unknown && self.builder.grid().has_labels().is_some()
            || self.squares_in_last_line == 1 && single::is_square(self.source.ahead());
        if !goes_on {
            self.builder.end_run()?;
        }
        self.topic = match (self.known(key), style) {
            (Key::Setting(setting), _) => return self.setting(setting, style),
            (Key::Rows(role), _) if key != Key::Unknown || style != Style::Caption => {
                Topic::Known(role)
            }
            (_, Style::Assignment) => Topic::Unknown(name),
            _ => Topic::default(),
        };
        if key == Key::Unknown {
            self.place = Place::AfterRemark;
        }
        Ok(())
    }

    /// Skipping what is assigned to `blocks` would turn the puzzle into another.
    fn expect_list(&self) -> Result<(), ReadError> {
        let text = self.source.ahead();
        let value = text.trim_start_matches([' ', '\t']);
        let at = self.source.position().plus(text.len() - value.len());
        let mut numbers = Numbers::default();
        numbers::any(value, at, &mut numbers);
        let is_bracket = value.starts_with(['[', '(', '{']) && literal::is_data(value);
        let is_list = is_bracket || value.starts_with('\n') || chess::square(value).is_some();
        if is_list || numbers.values.len() > 1 {
            return Ok(());
        }
        Err(ReadError::at(at, NOT_A_LIST))
    }

    fn setting(&mut self, setting: Setting, style: Style) -> Result<(), ReadError> {
        let text = self.source.ahead();
        self.source.advance(text.len() - text.trim_start_matches([' ', '\t']).len());
        let (text, at) = (self.source.ahead(), self.source.position());
        let word = &text[..text.find([' ', '\t', '\n', ',', ';', ':', ')']).unwrap_or(0)];
        let number = word.trim_end_matches('.').trim_matches(['"', '\'']);
        (self.topic, self.place) = (Topic::default(), Place::AfterValue);
        match super::size(numbers::side(number).unwrap_or(number)) {
            Ok(value) => self.builder.setting(setting, value, at)?,
            // A prompt such as `N = ` stays in front of a program's first line.
            Err(_)
                if self.builder.purpose == Purpose::Boards
                    && numbers::value(word, at).is_none() =>
            {
                self.place = Place::AfterRemark;
                return Ok(());
            }
            Err(error) if style == Style::Assignment => return Err(ReadError::at(at, error)),
            Err(_) => return self.source.skip_line(),
        }
        self.source.advance(word.len());
        Ok(())
    }

    /// With the notation given, every list is one of queens unless its key says otherwise.
    fn known(&self, key: Key) -> Key {
        match key {
            Key::Unknown if self.builder.options.notation.is_some() => {
                Key::Rows(Role::Queens(Default::default()))
            }
            _ => key,
        }
    }

    fn unexpected(&self) -> ReadError {
        let word = self.source.ahead().split([' ', '\t', '\n']).next().unwrap_or("");
        ReadError::at(self.source.position(), format_args!("did not expect {} here", excerpt(word)))
    }
}
