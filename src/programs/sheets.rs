//! Reports for other tools to read: JSON, JUnit XML, and Gradescope's `results.json`.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use serde::{Serialize, Serializer};

use super::report::Report;
use super::trial::{Trial, Verdict};
use super::words::printable;
use crate::check::Cause;
use crate::phrases::Language;

#[derive(Serialize)]
struct Summary<'a> {
    file: &'a str,
    verdict: Verdict,
    cause: Option<Cause>,
    suspects: &'a [Cause],
    expect: &'static str,
    first_failure: Option<u32>,
    own_size: Option<u32>,
    score: usize,
    reason: String,
    sizes: Vec<Size>,
}

#[derive(Serialize)]
struct Size {
    n: u32,
    verdict: Verdict,
    /// `None` if the size was not tried.
    seconds: Option<f64>,
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let size =
            |trial: &Trial| Size { n: trial.size, verdict: trial.verdict, seconds: seconds(trial) };
        let summary = Summary {
            file: &self.name,
            verdict: self.verdict(),
            cause: self.cause,
            suspects: &self.suspects,
            expect: self.expect_name(),
            first_failure: self.first_failure().map(|trial| trial.size),
            own_size: self.own_size,
            score: self.score(),
            reason: self.reason().to_string(),
            sizes: self.trials.iter().map(size).collect(),
        };
        summary.serialize(serializer)
    }
}

/// To the millisecond.
fn seconds(trial: &Trial) -> Option<f64> {
    trial.run.as_ref().map(|run| run.time.as_millis() as f64 / 1000.0)
}

/// JUnit XML, with a suite for each program and a case for each size.
pub fn junit(reports: &[Report], language: Language) -> String {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    suites(&mut xml, reports, language).expect("memory takes every write");
    String::from_utf8_lossy(&xml.into_inner()).into_owned()
}

fn suites(xml: &mut Writer<Vec<u8>>, reports: &[Report], language: Language) -> io::Result<()> {
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let mut suites = xml.create_element("testsuites");
    for (key, number) in tally(reports.iter().flat_map(|report| &report.trials)) {
        suites = suites.with_attribute((key, &number[..]));
    }
    suites.write_inner_content(|xml| reports.iter().try_for_each(|it| suite(xml, it, language)))?;
    Ok(())
}

/// JUnit tells a wrong answer from no answer at all.
fn element_for(verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::Right => None,
        Verdict::Wrong | Verdict::Unreadable => Some("failure"),
        Verdict::Crashed | Verdict::Timeout | Verdict::NotBuilt => Some("error"),
    }
}

fn tally<'a>(trials: impl Iterator<Item = &'a Trial> + Clone) -> [(&'static str, String); 4] {
    let count = |kind| trials.clone().filter(|it| element_for(it.verdict) == Some(kind)).count();
    let time = trials.clone().filter_map(seconds).fold(0.0, |sum, time| sum + time);
    [
        ("tests", trials.clone().count().to_string()),
        ("failures", count("failure").to_string()),
        ("errors", count("error").to_string()),
        ("time", format!("{time:.3}")),
    ]
}

fn suite(xml: &mut Writer<Vec<u8>>, report: &Report, language: Language) -> io::Result<()> {
    let name = printable(&report.name);
    let mut suite = xml.create_element("testsuite").with_attribute(("name", &name[..]));
    for (key, number) in tally(report.trials.iter()) {
        suite = suite.with_attribute((key, &number[..]));
    }
    suite.write_inner_content(|xml| {
        for trial in &report.trials {
            let case = xml
                .create_element("testcase")
                .with_attribute(("classname", &name[..]))
                .with_attribute(("name", &format!("N = {}", trial.size)[..]))
                .with_attribute(("time", &format!("{:.3}", seconds(trial).unwrap_or(0.0))[..]));
            let Some(kind) = element_for(trial.verdict) else {
                case.write_empty()?;
                continue;
            };
            case.write_inner_content(|xml| {
                let message = printable(&report.reason_at(trial).say(language));
                xml.create_element(kind)
                    .with_attribute(("type", trial.verdict.name()))
                    .with_attribute(("message", &message[..]))
                    .write_text_content(BytesText::new(&report.text_at(trial, language)))?;
                Ok(())
            })?;
        }
        let text = report.text(language);
        xml.create_element("system-out").write_text_content(BytesText::new(&text))?;
        Ok(())
    })?;
    Ok(())
}

#[derive(Serialize)]
struct Results {
    score: usize,
    output: String,
    output_format: &'static str,
    tests: Vec<Test>,
}

#[derive(Serialize)]
struct Test {
    name: String,
    name_format: &'static str,
    score: u8,
    max_score: u8,
    status: &'static str,
    output: String,
    output_format: &'static str,
}

/// Gradescope's `results.json`, with a test worth one point for each size.
pub fn gradescope(reports: &[Report], language: Language) -> String {
    // Gradescope would take a student's output for HTML unless it is told otherwise.
    const PLAIN: &str = "text";
    let mut tests = Vec::new();
    for report in reports {
        for trial in &report.trials {
            let is_right = trial.verdict == Verdict::Right;
            tests.push(Test {
                name: match reports {
                    [_] => format!("N = {}", trial.size),
                    _ => format!("{}: N = {}", printable(&report.name), trial.size),
                },
                name_format: PLAIN,
                score: is_right.into(),
                max_score: 1,
                status: if is_right { "passed" } else { "failed" },
                output: report.text_at(trial, language),
                output_format: PLAIN,
            });
        }
    }
    let texts: Vec<_> = reports.iter().map(|report| report.text(language)).collect();
    let score = reports.iter().map(Report::passed).sum();
    let results = Results { score, output: texts.join("\n\n"), output_format: PLAIN, tests };
    serde_json::to_string_pretty(&results).expect("the results are plain data")
}
