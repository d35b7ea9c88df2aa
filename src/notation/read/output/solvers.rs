//! The answers of SAT solvers, clingo and MiniZinc, whose layouts are fixed.

use serde::Deserialize;
use serde_json::Value;

use super::found::{Candidate, Found, Queens, Sentence};
use super::sentence::{Kind, Meaning};
use crate::Square;
use crate::notation::excerpt::excerpt;
use crate::notation::read::keys::Key;
use crate::notation::read::queens::{Drawn, Numbered};
use crate::notation::read::{Choice, Form, Position, ReadError, Result};
use crate::phrases::phrase;

/// The solver whose answer a text is.
pub enum Solver {
    Sat(Model),
    /// Says whether the next line is an answer.
    Clingo(bool),
}

impl Solver {
    /// Tells by the start of a text.
    pub fn of(start: &str) -> Option<Self> {
        let mut lines = start.lines().map(str::trim_end).filter(|line| !line.is_empty());
        let first = lines.next()?;
        let second = lines.next().unwrap_or_default();
        let is_minisat = first == "SAT" && (second.starts_with('-') || second.contains(" -"));
        let starts = ["s SATISFIABLE", "s UNSATISFIABLE", "s UNKNOWN", "v -1 ", "v 1 ", "c "];
        if is_minisat || first == "c" || starts.iter().any(|start| first.starts_with(start)) {
            Some(Self::Sat(Model::default()))
        } else if first.starts_with("clingo version") || first.starts_with("clasp version") {
            Some(Self::Clingo(false))
        } else {
            None
        }
    }

    /// Takes one line. `size` is the one that the caller gave.
    pub fn line(&mut self, line: u64, text: &str, size: Option<u32>) -> Result<Option<Found>> {
        let text = text.trim();
        if text.ends_with("UNSATISFIABLE") || text == "UNSAT" {
            return Ok(Some(says(line, text, Meaning::of(Kind::NoMore))));
        }
        match self {
            Self::Sat(model) => model.line(line, text, size),
            Self::Clingo(is_answer) if *is_answer => {
                *is_answer = false;
                let unread = || phrase!("read-like-a-board", text = excerpt(text));
                atoms(line, text).map(Some).ok_or_else(|| ReadError::on_line(line, unread()))
            }
            Self::Clingo(is_answer) => {
                *is_answer = text.starts_with("Answer:");
                let models =
                    text.strip_prefix("Models").map(|it| it.trim_start_matches([' ', ':']));
                let Some(Ok(total)) = models.map(str::parse) else { return Ok(None) };
                let meaning = Meaning { numbers: vec![total], ..Meaning::of(Kind::Total) };
                Ok(Some(says(line, text, meaning)))
            }
        }
    }

    /// Fails if the text has ended within an answer.
    pub fn finish(&self) -> Result<()> {
        match self {
            Self::Sat(Model { start: Some(line), .. }) => Err(ReadError::cut_short(*line)),
            _ => Ok(()),
        }
    }
}

fn says(line: u64, text: &str, meaning: Meaning) -> Found {
    Found::Sentence(Sentence { line, text: text.into(), meaning })
}

/// The true variables of a model so far. Square (r, c) is variable r·N + c + 1.
#[derive(Default)]
pub struct Model {
    /// The line on which it starts.
    start: Option<u64>,
    chosen: Vec<u64>,
    variables: u64,
}

impl Model {
    /// Takes a line of the answer, and gives the board once its closing 0 has come.
    fn line(&mut self, line: u64, text: &str, size: Option<u32>) -> Result<Option<Found>> {
        let mut words = text.split_ascii_whitespace().peekable();
        let is_values = words.next_if_eq(&"v").is_some()
            || text.starts_with(|it: char| it.is_ascii_digit() || it == '-');
        if !is_values {
            let is_usual = matches!(words.peek(), None | Some(&"c" | &"s" | &"SAT"));
            return Ok((!is_usual).then(|| says(line, text, Meaning::of(Kind::Other))));
        }
        let start = *self.start.get_or_insert(line);
        while let Some(word) = words.next() {
            match word.parse::<i64>() {
                Ok(0) if words.peek().is_none() => {
                    return std::mem::take(self).board(start, size).map(Some);
                }
                Ok(literal) if literal != 0 => self.add(literal),
                _ => {
                    let fault = phrase!("read-no-variable", text = excerpt(word));
                    return Err(ReadError::on_line(line, fault));
                }
            }
        }
        Ok(None)
    }

    fn add(&mut self, literal: i64) {
        self.variables = self.variables.max(literal.unsigned_abs());
        self.chosen.extend(u64::try_from(literal));
    }

    fn board(self, line: u64, size: Option<u32>) -> Result<Found> {
        let queens = self.chosen.len() as u64;
        let has_only_squares = queens * queens == self.variables;
        let shown = if has_only_squares { u32::try_from(queens).ok() } else { None };
        let Some(size) = size.or(shown) else {
            return Err(ReadError::on_line(line, phrase!("read-variables-size")).ask(Choice::Size));
        };
        let side = u64::from(size);
        let mut board = Drawn::new(Form::Variables, size);
        for variable in self.chosen.into_iter().filter(|&variable| variable <= side * side) {
            let index = variable - 1;
            board.queens.push(Square::new((index / side) as u32, (index % side) as u32));
        }
        Ok(Found::Board(Candidate::new(line, Queens::Drawn(board))))
    }
}

/// The board of a line such as `row(1) queen(1,2) block(1,1)`, if the line is all atoms.
pub fn atoms(line: u64, text: &str) -> Option<Found> {
    let mut pairs: Vec<(&str, [i32; 2])> = Vec::new();
    for atom in text.split_ascii_whitespace() {
        let (name, numbers) = atom.trim_end_matches('.').strip_suffix(')')?.split_once('(')?;
        if !name.starts_with(|it: char| it.is_ascii_lowercase()) {
            return None;
        }
        if let Some((row, column)) = numbers.split_once(',') {
            pairs.push((name, [row.parse().ok()?, column.parse().ok()?]));
        }
    }
    let is_queen = |name: &str| Key::named(name) == Some(Key::Queens);
    let is_blocked = |name: &str| Key::named(name).is_some_and(Key::is_blocked);
    let mut names: Vec<_> = pairs.iter().map(|pair| pair.0).collect();
    names.dedup();
    names.retain(|name| !is_blocked(name));
    let queens_name = match names.iter().find(|name| is_queen(name)) {
        Some(name) => name,
        None if names.iter().all(|name| *name == names[0]) => names.first().unwrap_or(&""),
        None => return None,
    };
    let named = |is_wanted: &dyn Fn(&str) -> bool| {
        pairs.iter().filter(|pair| is_wanted(pair.0)).flat_map(|pair| pair.1).collect()
    };
    let queens = Numbered::new(Form::Pairs, named(&|name| name == *queens_name));
    Some(Found::Board(Candidate {
        shape: u64::MAX,
        blocked: named(&|name| name != *queens_name && is_blocked(name)),
        usual_base: Some(1),
        ..Candidate::new(line, Queens::Numbered(queens))
    }))
}

/// What clingo and clasp print with `--outf=2`.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Report {
    call: Vec<Call>,
    result: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Call {
    #[serde(default)]
    witnesses: Vec<Witness>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Witness {
    value: Vec<Term>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Term {
    Literal(i64),
    Atom(String),
}

pub fn is_clingo_json(start: &str) -> bool {
    let inside = start.trim_start().strip_prefix('{');
    inside.is_some_and(|members| members.trim_start().starts_with("\"Solver\""))
}

pub fn clingo_json(text: &str, size: Option<u32>) -> Result<Vec<Found>> {
    let report: Report = serde_json::from_str(text).map_err(|error| {
        let position = Position { line: error.line().max(1) as u64, column: 1 };
        ReadError::new(phrase!("read-bad-json", cause = error.to_string())).at(position)
    })?;
    let mut lines = (1..).zip(text.lines()).filter(|line| line.1.contains("\"Value\""));
    let mut found = Vec::new();
    for witness in report.call.into_iter().flat_map(|call| call.witnesses) {
        let line = lines.next().map_or(1, |line| line.0);
        let mut model = Model::default();
        let mut written = String::new();
        for term in witness.value {
            match term {
                Term::Literal(literal) => model.add(literal),
                Term::Atom(atom) => written.extend([&atom[..], " "]),
            }
        }
        let unread =
            || ReadError::on_line(line, phrase!("read-like-a-board", text = excerpt(&written)));
        found.push(match model.variables {
            0 => atoms(line, &written).ok_or_else(unread)?,
            _ => model.board(line, size)?,
        });
    }
    if report.result == "UNSATISFIABLE" {
        found.push(says(1, &report.result, Meaning::of(Kind::NoMore)));
    }
    Ok(found)
}

/// What this line of MiniZinc's `--json-stream` would have been without that option.
pub fn minizinc_message(line: &str) -> Option<String> {
    let message: Value = serde_json::from_str(line).ok()?;
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    Some(match message["type"].as_str()? {
        // Every section repeats the solution.
        "solution" => text(message["output"].as_object()?.values().next()?),
        "status" if message["status"] == "ALL_SOLUTIONS" => String::new(),
        "status" => text(&message["status"]),
        "error" => format!("ModelError: {}", text(&message["message"]).replace('\n', " ")),
        "statistics" | "warning" | "comment" | "time" => String::new(),
        _ => return None,
    })
}
