//! The pieces of a report, and how they look as plain text.

use std::fmt;
use std::time::Duration;

use crate::phrases::{Count, Language, Phrase, phrase};
use crate::programs::trial::Verdict;
use crate::{Attack, Board, Square};

const MOST_LINES: usize = 14;
const LONGEST_LINE: usize = 160;

/// One piece of a report. It displays as plain text, and none of its text can steer a terminal.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub enum Block {
    /// Our own words.
    Sentence(String),
    /// A line for each size.
    Sizes(Vec<Row>),
    /// Lines that the program, or its compiler, printed.
    Quote(Vec<String>),
    /// A board to draw.
    Board {
        /// The board.
        board: Board,
        /// Two queens to point out.
        attack: Option<Attack>,
    },
}

/// How one size went. It displays as a line of text.
#[derive(Clone, Debug)]
pub struct Row {
    pub(super) size: u32,
    pub(super) verdict: Verdict,
    pub(super) words: String,
    pub(super) time: Option<Duration>,
    pub(super) reason: String,
}

/// The text with a mark in place of each character that would steer a terminal, turn the line
/// round, or spoil an XML file.
#[doc(hidden)]
pub fn printable(text: &str) -> String {
    let is_unsafe = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(is_unsafe, "\u{fffd}")
}

pub(super) fn shorten(line: &str, most: usize) -> String {
    match line.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    }
}

impl Block {
    pub(super) fn sentence(phrase: &Phrase, language: Language) -> Self {
        Self::Sentence(printable(&phrase.say(language)))
    }

    /// The start of an output that has this many lines in all.
    pub(super) fn output(output: &[u8], lines: usize, language: Language) -> Option<Self> {
        let text = String::from_utf8_lossy(output);
        let mut shown: Vec<_> = text.trim_end().lines().take(MOST_LINES).map(tidy).collect();
        if lines > shown.len() {
            let more = phrase!("test-more-lines", count = Count(lines - shown.len()));
            shown.push(more.say(language));
        }
        Self::quote(shown)
    }

    /// A compiler's first complaint is the one that matters.
    pub(super) fn start_of(log: &str) -> Option<Self> {
        Self::quote(log.trim_end().lines().take(2 * MOST_LINES).map(tidy).collect())
    }

    /// The end of the error output, without our driver's part in it.
    pub(super) fn errors(errors: &str) -> Option<Self> {
        let mut lines = Vec::new();
        let mut is_our_frame = false;
        for line in errors.trim_end().lines() {
            let is_ours = OUR_FRAMES.iter().any(|name| line.contains(name));
            // Python quotes a frame's source below it.
            is_our_frame = is_ours || (is_our_frame && line.starts_with("    "));
            if !is_our_frame {
                lines.push(line);
            }
        }
        // Java and Node.js name the error first, and may list a thousand calls after it.
        let is_call = |line: &&&str| line.trim_start().starts_with("at ");
        let calls = lines.iter().rev().take_while(is_call).count();
        lines.truncate(lines.len() - calls.saturating_sub(MOST_LINES / 2));
        let start = lines.len().saturating_sub(MOST_LINES);
        Self::quote(lines[start..].iter().copied().map(tidy).collect())
    }

    fn quote(lines: Vec<String>) -> Option<Self> {
        if lines.is_empty() { None } else { Some(Self::Quote(lines)) }
    }
}

const OUR_FRAMES: [&str; 6] = [
    "queens_driver.",
    "QueensDriver.",
    "runpy",
    "java.base/jdk.internal.reflect",
    "java.lang.reflect.",
    "(node:",
];

fn tidy(line: &str) -> String {
    printable(&shorten(line, LONGEST_LINE).replace('\t', "    "))
}

impl Row {
    pub(super) fn seconds(&self) -> String {
        self.time.map_or(String::new(), |time| format!("{:.2} s", time.as_secs_f64()))
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = match self {
            Self::Sentence(words) => return f.write_str(words),
            Self::Sizes(rows) => sizes(rows),
            Self::Quote(lines) => lines.iter().map(|line| format!("  | {line}")).collect(),
            Self::Board { board, attack } => grid(board, *attack),
        };
        let lines: Vec<_> = lines.iter().map(|line| line.trim_end()).collect();
        write!(f, "\n{}\n", lines.join("\n"))
    }
}

fn sizes(rows: &[Row]) -> Vec<String> {
    // A Chinese character takes two columns.
    let width = |text: &str| text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum::<usize>();
    let widest = rows.iter().map(|row| width(&row.words)).max().unwrap_or(0);
    let digits = rows.last().map_or(0, |row| row.size.to_string().len());
    let line = |row: &Row| {
        let Row { size, words, reason, .. } = row;
        let gap = " ".repeat(widest - width(words));
        format!("N = {size:<digits$}  {words}{gap}  {:>7}  {reason}", row.seconds())
    };
    rows.iter().map(line).collect()
}

pub(super) fn is_attacking(square: Square, attack: Option<Attack>) -> bool {
    attack.is_some_and(|attack| square == attack.first || square == attack.second)
}

fn grid(board: &Board, attack: Option<Attack>) -> Vec<String> {
    let cell = |square| match board.has_queen(square) {
        true if is_attacking(square, attack) => "Q!",
        true => "Q ",
        false => ". ",
    };
    let row = |row| (0..board.size()).map(move |column| cell(Square::new(row, column)));
    (0..board.size()).map(|index| format!("  {}", row(index).collect::<String>())).collect()
}

pub(super) fn text(blocks: &[Block]) -> String {
    let blocks: Vec<_> = blocks.iter().map(Block::to_string).collect();
    blocks.join("\n").trim_start_matches('\n').into()
}
