//! Marking several programs or outputs, and the sheets that come of it.

use quick_xml::Reader;
use quick_xml::events::Event;
use serde_json::Value;

use crate::programs::{Desk, LISTS};

const MARK: &str = "test class --expect all --allow-unconfined";

fn class() -> Desk {
    let desk = Desk::new();
    desk.script("class/ada", LISTS);
    desk.script("class/bo/work/queens", &format!("({LISTS}) | head -n 1"));
    desk.script("class/cy", "printf '<b>\\033[31m&\\0\\377]]>'; exit 1");
    desk.write("class/di.pdf", "%PDF");
    desk.script("class/张三", LISTS);
    desk.write("class/.DS_Store", "");
    desk.write("class/README.md", "Due on Friday");
    desk
}

fn cells(sheet: &str, separator: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator);
    let records = reader.from_reader(sheet.as_bytes()).into_records();
    records.map(|record| record.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn each_student_gets_a_row_whatever_the_others_did() {
    let desk = class();
    let run = desk.run(&format!("{MARK} -o marks.csv"));
    assert_eq!(run.status, 1, "{run:?}");
    assert!(run.stdout.ends_with("5 programs: 2 right, 1 wrong, 1 crashed, 1 not built.\n"));
    assert!(run.stderr.contains("README.md"), "{run:?}");

    let sheet = desk.read("marks.csv");
    assert!(sheet.starts_with("\u{feff}file,verdict,score,"), "{sheet}");
    let rows: Vec<_> = cells(&sheet, b',')[1..].iter().map(|row| row[..7].join(" ")).collect();
    let expected = [
        "class/ada right 100 8 8  ",
        "class/bo wrong 37 3 8 4 stops-at-first",
        "class/cy crashed 0 0 8 1 ",
        "class/di.pdf not-built 0 0 8 1 ",
        "class/张三 right 100 8 8  ",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn several_programs_need_their_task_stated() {
    let desk = class();
    desk.run("test class/ada class/cy").assert_fails(2, "--expect");
    desk.run("test class/ada --format csv -o class/ada").assert_fails(2, "would replace");
}

#[test]
fn no_file_of_a_submission_is_replaced() {
    let desk = class();
    std::fs::remove_file(desk.path("class/README.md")).unwrap();
    desk.write("class/bo/main.py", "print(1)");
    desk.write("class/bo/notes.csv", "file,what it does");
    desk.write("class/bo/index.html", "<!doctype html>");
    desk.write("mine.js", "require('./first.json')");
    desk.write("first.json", r#"{"score": 1}"#);
    std::os::unix::fs::symlink("class/bo/main.py", desk.path("link.html")).unwrap();
    let mark = format!("{MARK} --csv -o");
    let cases = [
        (mark.as_str(), "class/bo/main.py"),
        (&mark, "class/bo/notes.csv"),
        (&mark, "class/bo/work/queens"),
        (&mark, "class/ada"),
        (&mark, "class/di.pdf"),
        ("test class/ada class/bo --expect all -o", "class/bo/notes.csv"),
        ("test mine.js -o", "first.json"),
        ("debug class/bo -o", "class/bo/index.html"),
        ("debug class/bo/main.py -o", "link.html"),
    ];
    for (start, file) in cases {
        let before = desk.read(file);
        desk.run(&format!("{start} {file}")).assert_fails(2, "would replace");
        assert_eq!(desk.read(file), before);
    }
    desk.run("test --csv -o class/ada -- sh class/ada {n}").assert_fails(2, "would replace");
}

#[test]
fn an_earlier_report_is_replaced_wherever_it_lies() {
    let desk = Desk::new();
    desk.script("class/ada", LISTS);
    desk.script("class/bo/queens", "echo 1");
    for folder in ["class", "class/bo"] {
        for name in ["marks.csv", "marks.txt", "marks.json", "marks.xml", "results.json"] {
            let line = format!("{MARK} --sizes 4 -o {folder}/{name}");
            for run in [desk.run(&line), desk.run(&line)] {
                assert!(run.status == 1 && run.stdout.contains("2 programs"), "{line}: {run:?}");
            }
            std::fs::remove_file(desk.path(&format!("{folder}/{name}"))).unwrap();
        }
    }
    for language in ["en", "zh", "en"] {
        let run = desk.run(&format!("test class/bo --lang {language} -o class/bo/report.txt"));
        assert_eq!(run.status, 1, "{run:?}");
    }
}

#[test]
fn junit_has_a_case_for_each_size_and_keeps_output_as_text() {
    let desk = class();
    desk.run(&format!("{MARK} -o marks.xml"));
    let xml = desk.read("marks.xml");
    assert!(!xml.contains(|c: char| c.is_control() && c != '\n'), "{xml}");
    let mut reader = Reader::from_str(&xml);
    let mut names = Vec::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => names.push(tag.name().as_ref().to_owned()),
            Event::Eof => break,
            _ => {}
        }
    }
    let count = |name: &str| names.iter().filter(|found| *found == name).count();
    assert_eq!(["testsuite", "testcase", "failure", "error", "b"].map(count), [5, 40, 5, 16, 0]);
    assert!(xml.contains(r#"<testsuites tests="40" failures="5" errors="16""#), "{xml}");
}

#[test]
fn gradescope_gets_a_point_for_each_right_size() {
    let desk = class();
    desk.run("test class/bo --expect all -o results.json");
    let results: Value = serde_json::from_str(&desk.read("results.json")).unwrap();
    let tests = results["tests"].as_array().unwrap();
    let scores: Vec<_> = tests.iter().map(|test| test["score"].as_u64().unwrap()).collect();
    assert_eq!(scores, [1, 1, 1, 0, 0, 0, 0, 0]);
    assert_eq!(results["score"], 3);
    assert!(tests.iter().all(|test| test["max_score"] == 1 && test["output_format"] == "text"));
    assert!(tests[3]["output"].as_str().unwrap().contains("This one is missing"));
}

#[test]
fn names_stay_text_in_both_sheets_with_either_separator() {
    let desk = Desk::new();
    let names = ["=1+1", "a;=1+1;.txt", "b; \"@x", "+c", "007", "d\x1b[31m\n=2", "李四"];
    for name in names {
        desk.script(name, "true");
    }
    for line in ["check --csv", "test --expect all --allow-unconfined --format csv"] {
        let run: crate::programs::Run = desk.command(line).args(names).output().unwrap().into();
        assert!(run.stdout.starts_with('\u{feff}') && !run.stdout.contains('\x1b'), "{run:?}");
        assert_eq!(run.stdout.lines().count(), 1 + names.len());
        assert!(run.stdout.contains("\n'007,") && run.stdout.contains("\n李四,"), "{run:?}");
        for cell in [b',', b';'].into_iter().flat_map(|it| cells(&run.stdout, it)).flatten() {
            let start = cell.trim_start_matches([' ', '"']);
            assert!(!start.starts_with(['=', '+', '-', '@']), "{cell:?}");
        }
    }
}

#[test]
fn check_takes_a_folder_and_writes_a_file() {
    let desk = Desk::new();
    desk.write("class/ada.txt", "1 3 0 2\n2 0 3 1\n");
    desk.write("class/bo/output.txt", "1 3 0 2\n");
    desk.write("class/bo/mine.py", "print(1)");
    desk.write("class/cy/.hidden", "");
    // The second time, the sheet is in the folder already.
    for _ in 0..2 {
        let run = desk.run("check class --puzzle 4 --all -o class/marks.csv");
        assert!(run.status == 2 && run.stderr.contains("`queens test class`"), "{run:?}");
        let rows = cells(&desk.read("class/marks.csv"), b',');
        let rows: Vec<_> = rows[1..].iter().map(|row| row[..2].join(" ")).collect();
        assert_eq!(
            rows,
            ["class/ada.txt right", "class/bo/output.txt wrong", "class/cy unreadable"]
        );
    }
    desk.run("check class/ada.txt -o class/ada.txt").assert_fails(2, "would replace");
    desk.run("check class/ada.txt -o report.txt").success();
    assert!(desk.read("report.txt").lines().last().unwrap().starts_with("Right"));
    assert!(desk.run("check class/bo/mine.py").stderr.contains("`queens test class/bo/mine.py`"));
}
