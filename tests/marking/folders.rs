//! `queens check` on a class's folder: nobody is left off the sheet, and nothing is written over.
#![cfg(feature = "cli")]

use std::fs;

use tempfile::TempDir;

use crate::common::{Run, command, queens};

const RIGHT: &str = "1 3 0 2\n2 0 3 1\n";

struct Class(TempDir);

impl Class {
    fn new() -> Self {
        let class = Self(tempfile::tempdir().unwrap());
        class.write("ada.txt", RIGHT);
        class.write("bo.txt", RIGHT);
        class
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn check(&self, options: &[&str]) -> Run {
        queens(&[&["check", &self.path(""), "--puzzle", "4", "--all"], options].concat())
    }
}

#[test]
fn the_sheet_replaces_no_work_of_a_student() {
    let class = Class::new();
    class.write("cy/main.py", "print()");
    for name in ["bo.txt", "cy/main.py"] {
        let before = fs::read(class.path(name)).unwrap();
        class.check(&["--csv", "-o", &class.path(name)]).assert_fails(2, "would replace");
        assert_eq!(fs::read(class.path(name)).unwrap(), before);
    }
}

#[test]
fn earlier_sheets_are_replaced_or_skipped_but_never_marked() {
    let class = Class::new();
    for name in ["marks.csv", "marks.json", "marks.txt", "marks.csv"] {
        let run = class.check(&["-o", &class.path(name)]);
        assert_eq!(run.status, 0, "{run:?}");
        assert!(run.stderr.contains("2 files: 2 right."), "{run:?}");
    }
}

#[test]
fn a_folder_with_nothing_to_check_gets_a_row_that_says_why() {
    let class = Class::new();
    class.write("cy/main.py", "print()");
    fs::create_dir(class.path("di")).unwrap();
    let run = class.check(&["--csv"]);
    assert_eq!(run.status, 2);
    let rows: Vec<_> = run.stdout.lines().skip(3).collect();
    assert_eq!(rows.len(), 2, "{run:?}");
    assert!(rows[0].contains("cy") && rows[0].contains("a program, but not its output"));
    assert!(rows[1].contains("di") && rows[1].contains("no file to check"));
}

#[test]
fn a_slip_in_an_option_is_not_held_against_the_students() {
    let class = Class::new();
    let run = queens(&["check", &class.path(""), "--place", "zz", "--csv"]);
    run.assert_fails(2, "--place zz");
    assert_eq!(run.stdout, "");
}

#[test]
fn a_report_in_a_file_is_the_same_with_colour_on() {
    let class = Class::new();
    class.write("same.txt", "3 3 3 3\n3 3 3 3\n");
    let report = |name: &str, colour: &str| {
        let mut check = command(&["check", &class.path("same.txt"), "-o", &class.path(name)]);
        check.env_remove("NO_COLOR").env(colour, "1").output().unwrap();
        fs::read_to_string(class.path(name)).unwrap()
    };
    let plain = report("plain.txt", "NO_COLOR");
    assert!(plain.contains(". . . Q"), "{plain}");
    assert_eq!(report("coloured.txt", "CLICOLOR_FORCE"), plain);
}
