//! Testing a function, or a program's file, at each size.

use std::path::PathBuf;
use std::time::Duration;

use pyo3::prelude::*;
use queens::phrases::Language;
use queens::programs::{Ending, Report, Run, Tester};

use crate::limits::seconds;
use crate::waiting::run;
use crate::{bad, named};

#[derive(FromPyObject)]
pub struct TestOptions {
    first: u32,
    last: u32,
    expect: Option<String>,
    time_limit: f64,
}

/// What one call of the function did.
#[derive(FromPyObject)]
pub struct Call {
    ending: String,
    output: Vec<u8>,
    errors: String,
    seconds: f64,
}

/// The fields of `queens_rs.ProgramReport`.
#[derive(IntoPyObject)]
pub struct Findings {
    verdict: &'static str,
    cause: Option<&'static str>,
    expect: &'static str,
    first_failure: Option<u32>,
    sizes: Vec<(u32, &'static str)>,
    text: String,
    html: String,
}

/// `call` takes a size, and runs the function on Python's own thread.
#[pyfunction]
pub fn test_function(call: &Bound<'_, PyAny>, options: TestOptions) -> PyResult<Findings> {
    let run = |size| call.call1((size,))?.extract().map(Call::into_run);
    Ok(findings(&options.tester()?.test_with(String::new(), run)?))
}

#[pyfunction]
pub fn test_file(py: Python<'_>, path: PathBuf, options: TestOptions) -> PyResult<Findings> {
    let tester = options.tester()?;
    let report = run(py, || Ok(()), move |cancel| tester.cancel(cancel).test(&path))?;
    Ok(findings(&report.map_err(bad)?))
}

impl TestOptions {
    fn tester(&self) -> PyResult<Tester> {
        if self.first == 0 || self.first > self.last || self.last > Tester::MAX_SIZE {
            return Err(bad(format_args!("sizes go from 1 to {}", Tester::MAX_SIZE)));
        }
        let time_limit = seconds(self.time_limit);
        let tester = Tester::new().sizes(self.first..=self.last).time_limit(time_limit);
        match &self.expect {
            None => Ok(tester),
            Some(name) => Ok(tester.expect(named("expect", name)?)),
        }
    }
}

impl Call {
    pub fn into_run(self) -> Run {
        let ending = match self.ending.as_str() {
            "returned" => Ending::Exit(0),
            "slow" => Ending::OutOfTime,
            "flood" => Ending::TooMuchOutput,
            _ => Ending::Exit(1),
        };
        let time = Duration::try_from_secs_f64(self.seconds).unwrap_or_default();
        Run { ending, output: self.output, errors: self.errors, time }
    }
}

fn findings(report: &Report) -> Findings {
    Findings {
        verdict: report.verdict().name(),
        cause: report.cause.map(|cause| cause.name()),
        expect: report.expect_name(),
        first_failure: report.first_failure().map(|trial| trial.size),
        sizes: report.trials.iter().map(|trial| (trial.size, trial.verdict.name())).collect(),
        text: report.text(Language::English),
        html: report.html(Language::English),
    }
}
