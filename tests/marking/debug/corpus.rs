//! How often the debugger finds a fault and its line, and that it finds none in a right program.

use std::fs;

use crate::debug::{debug_text, json, sample};

struct Program {
    file: String,
    expect: String,
    source: String,
    /// `None` for a right program. Otherwise the faulty lines, where they are known.
    fault: Option<Vec<u64>>,
    /// What is to be said of the fault, as `worded.txt` gives it.
    due: Option<String>,
}

/// The form of the text is described at the top of `tuned.txt`.
fn written(text: &str) -> Vec<Program> {
    let mut programs = Vec::new();
    for part in text.split("\n== ").skip(1) {
        let (head, rest) = part.split_once('\n').unwrap();
        let (file, expect) = head.split_once(' ').unwrap();
        let mut pieces = rest.trim_end_matches('\n').split("\n-- ");
        let right = format!("{}\n", pieces.next().unwrap());
        let program = |source, fault, due| Program {
            file: file.into(),
            expect: expect.into(),
            source,
            fault,
            due,
        };
        programs.push(program(right.clone(), None, None));
        for change in pieces.map(|change| change.replace("\\n", "\n")) {
            let mut parts = change.split(" ==> ");
            let old = parts.next().unwrap();
            let new = parts.next().unwrap();
            let due = parts.next().map(String::from);
            let line = right[..right.find(old).unwrap()].matches('\n').count() + 1;
            programs.push(program(right.replacen(old, new, 1), Some(vec![line as u64]), due));
        }
    }
    programs
}

fn samples() -> Vec<Program> {
    let table = fs::read_to_string(sample("cases.tsv")).unwrap();
    let program = |row: &str| {
        let cells: Vec<&str> = row.split('\t').collect();
        let lines = cells[4].split_terminator(',').map(|line| line.parse().unwrap());
        Program {
            file: cells[0].into(),
            expect: cells[1].into(),
            source: fs::read_to_string(sample(cells[0])).unwrap(),
            fault: (cells[2] != "right").then(|| lines.collect()),
            due: None,
        }
    };
    let is_recorded = |it: &Program| it.file.ends_with(".py") || it.file.ends_with(".java");
    table.lines().skip(1).map(program).filter(is_recorded).collect()
}

fn measure(name: &str, programs: impl IntoIterator<Item = Program>) {
    let [mut faulty, mut found, mut located, mut first, mut any] = [0; 5];
    for program in programs {
        let run =
            debug_text(&program.file, &program.source, &["--expect", &program.expect, "--json"]);
        let report = json(&run);
        let Some(lines) = program.fault else {
            assert!(run.status == 0 && report["finding"].is_null(), "{}: {run:?}", program.file);
            continue;
        };
        assert_ne!(run.status, 0, "this is not faulty:\n{}", program.source);
        let is_near = |named: &serde_json::Value| {
            lines.iter().any(|line| line.abs_diff(named.as_u64().unwrap()) <= 3)
        };
        let named = report["lines"].as_array().unwrap();
        faulty += 1;
        found += usize::from(!report["finding"].is_null());
        located += usize::from(!lines.is_empty());
        first += usize::from(named.first().is_some_and(is_near));
        any += usize::from(named.iter().any(is_near));
    }
    println!(
        "{name}: {found} findings in {faulty}; of {located}, {first} first lines and {any} in all"
    );
    assert!(faulty > 0 && 100 * found >= 85 * faulty, "{found} of {faulty}");
    assert!(100 * first >= 60 * located, "{first} of {located}");
}

#[test]
fn a_third_of_the_python_samples_get_their_findings() {
    let python = samples().into_iter().filter(|it| it.file.ends_with(".py"));
    measure("Python samples", python.step_by(3));
}

#[test]
fn no_style_of_right_python_program_gets_a_finding() {
    let texts = [include_str!("tuned.txt"), include_str!("unseen.txt"), include_str!("worded.txt")];
    let programs = texts.into_iter().flat_map(written);
    for program in programs.filter(|it| it.fault.is_none() && it.file.ends_with(".py")) {
        let run = debug_text(&program.file, &program.source, &["--size", "5", "--json"]);
        assert!(run.status == 0 && json(&run)["finding"].is_null(), "{}: {run:?}", program.file);
    }
}

#[test]
fn each_worded_fault_gets_its_finding_and_its_words() {
    for program in written(include_str!("worded.txt")) {
        let Some(due) = &program.due else { continue };
        let (finding, words) = due.split_once(": ").unwrap();
        let options = ["--expect", &program.expect, "--json"];
        let report = json(&debug_text(&program.file, &program.source, &options));
        assert_eq!(report["finding"].as_str().unwrap_or("null"), finding, "{report}");
        assert!(report["sentences"].to_string().contains(words), "no {words:?} in {report}");
    }
}

#[test]
#[ignore = "takes minutes, and measures the figures in docs/debugging.md"]
fn every_program() {
    measure("samples", samples());
    measure("tuned", written(include_str!("tuned.txt")));
    measure("unseen", written(include_str!("unseen.txt")));
}
