//! Files, and the options that say how to read one that could mean two things.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use queens::notation::read::{self, Choice, Mark, Notation, Options, ReadError};

use crate::failure::{Failure, note};
use crate::options::{named, parse_size, parse_within};

#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
enum Squares {
    Queens,
    Blocked,
}

#[derive(clap::Args, Default)]
pub struct NotationArgs {
    /// Whether rows and columns count from 0 or 1: in solutions, and in input that does not show it
    #[arg(long, value_name = "0|1", value_parser = ["0", "1"], hide_possible_values = true, help_heading = HEADING)]
    base: Option<String>,

    /// The side of the board, where a list of squares does not show it
    #[arg(long, value_name = "N", value_parser = parse_size, help_heading = HEADING)]
    size: Option<u32>,

    /// Read pairs as (column, row), and a list as one row for each column
    #[arg(long, help_heading = HEADING)]
    pub transpose: bool,

    /// What * stands for in a grid that has other empty squares
    #[arg(long, value_name = "MEANING", value_parser = named::<Mark>(), ignore_case = true, help_heading = HEADING)]
    star: Option<Mark>,

    /// What another mark of a grid stands for, such as x=blocked or D=queen
    #[arg(long, value_name = "C=MEANING", value_parser = parse_mark, allow_hyphen_values = true, help_heading = HEADING)]
    mark: Vec<(char, Mark)>,

    /// What rows of numbers stand for
    #[arg(long, value_parser = named::<Notation>(), ignore_case = true, help_heading = HEADING)]
    notation: Option<Notation>,

    /// The number that stands for a row with no queen. With 0, columns count from 1
    #[arg(long, value_name = "NUMBER", value_parser = parse_empty, allow_negative_numbers = true, help_heading = HEADING)]
    empty: Option<i32>,

    /// What the pairs or chess squares of a puzzle are, if no key says
    #[arg(long, ignore_case = true, help_heading = HEADING)]
    squares: Option<Squares>,

    /// The encoding of a file that is not Unicode, such as gbk, big5, shift_jis or latin1
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    encoding: Option<read::Encoding>,
}

const HEADING: &str = "Notation";

impl NotationArgs {
    /// The number of the first row and column, if the user has chosen it.
    pub fn base(&self) -> Option<u32> {
        self.base.as_ref().map(|base| u32::from(base == "1"))
    }

    pub fn size(&self) -> Option<u32> {
        self.size
    }

    pub fn options(&self) -> Options {
        let mut options = Options::new().transpose(self.transpose);
        if let Some(base) = self.base() {
            options = options.count_from_one(base == 1);
        }
        if let Some(size) = self.size {
            options = options.size(size);
        }
        if let Some(number) = self.empty {
            options = options.empty_row(number);
        }
        if let Some(encoding) = self.encoding {
            options = options.encoding(encoding);
        }
        if let Some(squares) = self.squares {
            options = options.block_bare_squares(squares == Squares::Blocked);
        }
        if let Some(notation) = self.notation {
            options = options.notation(notation);
        }
        if let Some(meaning) = self.star {
            options = options.mark('*', meaning);
        }
        for &(character, meaning) in &self.mark {
            options = options.mark(character, meaning);
        }
        options
    }
}

fn parse_empty(text: &str) -> Result<i32, String> {
    match text.strip_prefix('-') {
        Some(digits) => parse_within(digits, 0..=i32::MAX).map(|number| -number),
        None => parse_within(text, 0..=i32::MAX),
    }
}

fn parse_mark(text: &str) -> Result<(char, Mark), &'static str> {
    let mut characters = text.chars();
    if let Some(character) = characters.next()
        && let Some(name) = characters.as_str().strip_prefix('=')
        && let Ok(meaning) = name.parse()
    {
        return Ok((character, meaning));
    }
    Err("write one character, =, and queen, empty or blocked")
}

/// How messages name a file.
pub fn name(path: &Path) -> String {
    if path == "-" {
        return "standard input".into();
    }
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if path == "-" {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("Type or paste the board, then press {end} on a new line."));
        }
        return Ok(Box::new(io::stdin().lock()));
    }
    if path.is_dir() {
        return Err(Failure::bad(format_args!("{} is a folder; name a file in it", name(path))));
    }
    match File::open(path) {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => Err(Failure::bad(format_args!("cannot open {}: {error}", name(path)))),
    }
}

/// Says how a file was read, if any of it was skipped.
pub fn note_skipped(path: &Path, reading: &read::Reading) {
    if reading.skipped_lines > 0 {
        note(format_args!("{}: {}", name(path), reading.to_string().replace('\n', " ")));
    }
}

/// The failure to read a file.
pub fn unreadable(path: &Path, error: &ReadError) -> Failure {
    Failure::bad(format_args!("{}: {error}{}", name(path), remedy(error)))
}

/// The end of a message, with the option that decides.
pub fn remedy(error: &ReadError) -> String {
    match error.choice() {
        Some(Choice::Base) => "; add --base 0 or --base 1".into(),
        Some(Choice::Size) => "; add --size N".into(),
        Some(Choice::Mark('*')) => "; add --star blocked, --star queen or --star empty".into(),
        Some(Choice::Mark(c)) if c.is_alphanumeric() => {
            format!("; if it is meant, add --mark {c}=blocked, {c}=queen or {c}=empty")
        }
        Some(Choice::Mark(c)) if c.is_control() || c == '\'' => {
            "; if it is meant, --mark gives it a meaning".into()
        }
        Some(Choice::Mark(c)) => format!("; add --mark '{c}=empty', '{c}=blocked' or '{c}=queen'"),
        Some(Choice::EmptyRow) => {
            "; if 0 stands for a row with no queen, add --empty 0, or else --base 0".into()
        }
        Some(Choice::BareSquares) => "; add --squares queens or --squares blocked".into(),
        Some(Choice::Notation) => "; add --notation columns, pairs, matrix or digits".into(),
        Some(Choice::Encoding) => "; name it, as with --encoding gbk or --encoding latin1".into(),
        Some(Choice::Diagonals) => "; add --diagonals D to keep the first D".into(),
        _ => String::new(),
    }
}
