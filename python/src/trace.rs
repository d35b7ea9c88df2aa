//! A search step by step, and its exports.

use std::collections::BTreeMap;
use std::sync::Arc;

use pyo3::prelude::*;
use queens::page::{Export, ExportError, Format, Looks, Span};
use queens::trace::{self, Options};

use crate::puzzle::{Puzzle, pairs, squares};
use crate::waiting::run;
use crate::{bad, named};

#[derive(FromPyObject)]
struct TraceOptions {
    by: String,
    method: String,
    all: bool,
    /// Without one, it takes the one that teaches.
    seed: Option<u64>,
    sideways: u32,
}

#[pyclass(module = "queens_rs._engine", frozen)]
pub struct Trace(Arc<trace::Trace>);

#[pymethods]
impl Trace {
    #[new]
    fn new(
        py: Python<'_>,
        puzzle: &Puzzle,
        start: Option<&Bound<'_, PyAny>>,
        given: TraceOptions,
    ) -> PyResult<Self> {
        let options = Options::default()
            .by(named("by", &given.by)?)
            .method(named("method", &given.method)?)
            .all(given.all)
            .sideways(given.sideways);
        let puzzle = puzzle.shared();
        let queens = squares(start, puzzle.size())?;
        if start.is_some() && queens.is_empty() {
            return Err(bad("start names no square"));
        }
        let trace = trace::Trace::starting_from(&puzzle, options, &queens).map_err(bad)?;
        let seed = match given.seed {
            Some(seed) => seed,
            None if options.method.is_local() => {
                let same = trace.with_seed(options.seed);
                run(py, || Ok(()), move |_| same.teaching_seed())?
            }
            None => options.seed,
        };
        Ok(Self(Arc::new(trace.with_seed(seed))))
    }

    #[getter]
    fn method(&self) -> &'static str {
        self.0.start().options().method.name()
    }

    /// `None` for backtracking, which leaves nothing to chance.
    #[getter]
    fn seed(&self) -> Option<u64> {
        let options = self.0.start().options();
        options.method.is_local().then_some(options.seed)
    }

    /// At this step, or at the last if the search is shorter.
    fn seek(&self, py: Python<'_>, step: u64) -> PyResult<Cursor> {
        let trace = self.0.clone();
        run(py, || Ok(()), move |cancel| trace.seek(step, &cancel))?.map(Cursor).map_err(bad)
    }

    fn html(&self, py: Python<'_>, first: u64, last: u64, looks: &str) -> PyResult<String> {
        if first > last {
            return Err(bad("the first step comes after the last"));
        }
        self.export(py, Format::Html, Span { first, last }, looks)
    }

    fn svg(&self, py: Python<'_>, step: u64, looks: &str) -> PyResult<String> {
        self.export(py, Format::Svg, Span { first: step, last: step }, looks)
    }
}

impl Trace {
    fn export(&self, py: Python<'_>, format: Format, span: Span, looks: &str) -> PyResult<String> {
        let mut export = Export::new(format, Some(span), looks.parse::<Looks>().map_err(bad)?);
        let trace = self.0.clone();
        let file = run(py, || Ok(()), move |cancel| export.make(&trace, &cancel))?;
        String::from_utf8(file.map_err(with_remedy)?).map_err(bad)
    }
}

fn with_remedy(error: ExportError) -> PyErr {
    match error {
        ExportError::TooLong { most, first, .. } => {
            bad(format_args!("{error}: choose some, as with html({first}, {})", first + (most - 1)))
        }
        _ => bad(error),
    }
}

#[pyclass(module = "queens_rs._engine")]
pub struct Cursor(trace::Cursor);

/// The fields of `queens_rs.Step`.
#[derive(IntoPyObject)]
struct Step {
    number: u64,
    kind: &'static str,
    square: Option<(u32, u32)>,
    attackers: Vec<(u32, u32)>,
    queens: Vec<(u32, u32)>,
    conflicts: Option<u32>,
    sentence: String,
    open_squares: BTreeMap<u32, Vec<(u32, u32)>>,
}

#[pymethods]
impl Cursor {
    fn step(&self) -> Step {
        let step = self.0.step();
        let open_lines = self.0.open_lines().into_iter();
        Step {
            number: step.number,
            kind: step.kind.name(),
            square: pairs(step.square).pop(),
            attackers: pairs(step.attackers),
            queens: pairs(self.0.queens()),
            conflicts: step.conflicts,
            sentence: self.0.sentence().to_string(),
            open_squares: open_lines.map(|open| (open.line, pairs(open.squares))).collect(),
        }
    }

    fn advance(&mut self) -> bool {
        self.0.advance()
    }
}
