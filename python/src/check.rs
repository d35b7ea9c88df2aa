//! Judges a program's output, or boards that Python has as numbers.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use queens::check::{Checker, Grade, Report};
use queens::notation::read::{Choice, Options};

use crate::bad;
use crate::board::Board;
use crate::limits::{seconds, threads};
use crate::puzzle::Puzzle;
use crate::waiting::run_ticking;

#[derive(FromPyObject)]
pub enum Boards {
    Text(PyBackedBytes),
    Arrays(Vec<Vec<Vec<i32>>>),
}

#[derive(FromPyObject)]
pub struct CheckOptions {
    all: bool,
    unique: bool,
    base: Option<u32>,
    encoding: Option<String>,
    /// Without one, the checker chooses.
    time_limit: Option<f64>,
}

/// The fields of `queens_rs.Report`.
#[derive(IntoPyObject)]
pub struct Findings {
    verdict: &'static str,
    cause: Option<&'static str>,
    boards: u64,
    solutions: u64,
    wrong: u64,
    unfinished: u64,
    repeated: u64,
    missing: Vec<Board>,
    text: String,
}

#[pyfunction]
pub fn check(
    boards: Boards,
    puzzle: Option<&Puzzle>,
    options: CheckOptions,
    tick: &Bound<'_, PyAny>,
) -> PyResult<Findings> {
    let mut reading = Options::new();
    if let Some(base) = options.base {
        reading = reading.count_from_one(base == 1);
    }
    if let Some(name) = &options.encoding {
        reading = reading.encoding(name.parse().map_err(bad)?);
    }
    let mut checker = Checker::new()
        .all(options.all)
        .unique(options.unique)
        .reading(reading)
        .threads(threads(None));
    if let Some(limit) = options.time_limit {
        checker = checker.time_limit(seconds(limit));
    }
    if let Some(puzzle) = puzzle {
        checker = checker.puzzle(queens::Puzzle::clone(&puzzle.shared()));
    }
    let work = move |cancel| match boards {
        Boards::Text(text) => checker.cancel(cancel).check(&text[..]),
        Boards::Arrays(arrays) => checker.cancel(cancel).check_arrays(arrays),
    };
    findings(run_ticking(tick, work)?)
}

fn findings(report: Report) -> PyResult<Findings> {
    if let (Grade::Unreadable, Some(error)) = (report.grade, &report.error) {
        let remedy = match error.choice() {
            Some(Choice::Base) => "; give base=0 or base=1",
            Some(Choice::Size) => "; give N as the puzzle",
            Some(Choice::Encoding) => "; name it, as with encoding='gbk'",
            _ => "",
        };
        return Err(bad(format_args!("{error}{remedy}")));
    }
    let missing = report.lists.iter().flat_map(|list| {
        let puzzle = Arc::new(list.puzzle.clone());
        list.missing.iter().map(move |it| Board::solving(&puzzle, it.columns().to_vec()))
    });
    Ok(Findings {
        verdict: report.grade.name(),
        cause: report.diagnosis.as_ref().map(|diagnosis| diagnosis.cause.name()),
        boards: report.boards,
        solutions: report.solutions,
        wrong: report.wrong,
        unfinished: report.unfinished,
        repeated: report.repeated,
        missing: missing.collect(),
        text: report.to_string(),
    })
}
