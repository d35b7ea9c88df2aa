//! Labels and keys, such as `Solution 1:`, `letting n =` and `"blocks":`.

use super::line;
use super::numbers::leading;
use crate::notation::read::build::{Base, Role, Setting};

/// The longest label.
pub const REACH: usize = 100;

/// Where a key stands, which CSPLib's conventions depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// `name: value`
    Caption,
    /// `name = value`
    Assignment,
    /// In brackets.
    Member,
    /// `name(row, column)`
    Atom,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Setting(Setting),
    Rows(Role),
    Row,
    Column,
    Unknown,
}

pub struct Label<'a> {
    pub name: &'a str,
    pub style: Style,
    /// In bytes, up to the value.
    pub length: usize,
}

/// The label that starts a text.
pub fn label(text: &str) -> Option<Label<'_>> {
    let head = line::head(text, REACH);
    // A board's number: `#1` before numbers, `1.`, `1)`, or `1` before a bracket.
    if let Some((_, rest)) = head.strip_prefix('#').and_then(leading)
        && rest.split_whitespace().filter(|word| leading(word).is_some()).count() > 3
        && rest.starts_with([' ', '\t'])
    {
        let length = head.len() - rest.len();
        return Some(Label { name: "solution", style: Style::Caption, length });
    }
    let after_number = head.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_number.len() < head.len() {
        let rest = after_number
            .strip_prefix(['.', ')'])
            .filter(|r| r.is_empty() || r.starts_with([' ', '\t']));
        let rest =
            rest.or(Some(after_number).filter(|rest| rest.trim_start().starts_with(['[', '('])));
        if let Some(rest) = rest {
            return Some(Label {
                name: "solution",
                style: Style::Caption,
                length: head.len() - rest.len(),
            });
        }
    }
    let ends = [
        (":", 1),
        ("：", 3),
        ("=", 1),
        (":=", 2),
        ("=>", 2),
        ("->", 2),
        (" be ", 4),
        (" [", 1),
        (" (", 1),
    ];
    let is_end = |at: usize, end: &str| match end {
        " [" | " (" => head[at + 2..].starts_with(|c: char| "0123456789[(\"'".contains(c)),
        " be " => head.starts_with("letting "),
        _ => true,
    };
    let found = ends.into_iter().filter_map(|(end, length)| {
        head.find(end).filter(|&at| is_end(at, end)).map(|at| (at, end, length))
    });
    let (at, end, length) = found.min_by_key(|&(at, _, length)| (at, usize::MAX - length))?;
    let style = if matches!(end, "=" | ":=" | " be ") { Style::Assignment } else { Style::Caption };
    let name = head[..at].trim();
    name.contains(char::is_alphanumeric).then_some(Label { name, style, length: at + length })
}

pub fn has_stem(word: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| word.get(..stem.len()).is_some_and(|s| s.eq_ignore_ascii_case(stem)))
}

/// Whether the word says that squares take no queen.
pub fn forbids(word: &str) -> bool {
    let verbs = ["block", "forbid", "avoid", "exclu", "banned", "disallow", "prohibit"];
    has_stem(word, &verbs) || has_stem(word, &["hole", "obstacle", "wall"])
}

impl Key {
    /// Whether the value can only be a list, whereas `queens` or `solutions` may be a total.
    pub fn needs_list(self) -> bool {
        matches!(
            self,
            Self::Rows(Role::Blocked(_) | Role::Diagonals | Role::Queens(Base::Always(_)))
        )
    }

    pub fn of(name: &str, style: Style) -> Self {
        let name = name.to_lowercase();
        let is_noise =
            |word: &&str| ["", "letting", "let", "const", "var", "int", "the"].contains(word);
        let words: Vec<_> =
            name.split(|c: char| !c.is_alphabetic()).filter(|word| !is_noise(word)).collect();
        let has = |stems: &[&str]| words.iter().any(|word| has_stem(word, stems));
        let base = if style == Style::Atom { Base::Usually(1) } else { Base::Unknown };
        match (words.concat().as_str(), style) {
            ("n" | "size" | "boardsize" | "dimension" | "width", _) => Self::Setting(Setting::Size),
            ("base", _) => Self::Setting(Setting::Base),
            ("numdiags", _) => Self::Setting(Setting::DiagonalCount),
            ("blocks", Style::Assignment) => Self::Rows(Role::Blocked(Base::Always(1))),
            ("blocks", Style::Member) => Self::Rows(Role::Blocked(Base::Always(0))),
            ("init", Style::Assignment | Style::Member) => {
                Self::Rows(Role::Queens(Base::Always(0)))
            }
            ("row" | "r", Style::Member) => Self::Row,
            ("column" | "col" | "c", Style::Member) => Self::Column,
            (_, Style::Caption) if has(&["enter", "number", "total", "count"]) => Self::Unknown,
            _ if has(&["diag"]) => Self::Rows(Role::Diagonals),
            _ if words.iter().any(|word| forbids(word)) => Self::Rows(Role::Blocked(base)),
            ("", Style::Caption) => Self::Rows(Role::Board),
            _ if has(&["sol", "answer", "result", "board", "output", "grid", "matrix", "fen"]) => {
                Self::Rows(if style == Style::Caption { Role::Board } else { Role::Queens(base) })
            }
            ("q" | "qs" | "x" | "ans" | "at" | "data" | "puzzle" | "instance", _) => {
                Self::Rows(Role::Queens(base))
            }
            _ if has(&["queen", "col", "pos", "place", "init", "square", "perm", "chromosome"]) => {
                Self::Rows(Role::Queens(base))
            }
            _ => Self::Unknown,
        }
    }
}
