//! `queens test`, through the real binary. The programs in `samples` were written for this project,
//! and their faults in `samples/cases.tsv` are model-labelled.
//!
//! Tests that need more than a shell are ignored by default; .ci/steps/34-programs runs them.
#![cfg(all(unix, feature = "cli"))]

mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod judging;
mod languages;
mod printing;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::Run;
use serde_json::Value;
use tempfile::TempDir;

/// A folder in which to write programs and to run `queens`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A shell script, in which `$Q` is our own binary.
    fn script(&self, name: &str, body: &str) {
        self.write(name, format!("#!/bin/sh\nQ='{}'\n{body}\n", env!("CARGO_BIN_EXE_queens")));
    }

    /// The words are split at spaces. A test has ample time, unless it says otherwise.
    fn command(&self, line: &str) -> Command {
        let mut args: Vec<_> = line.split(' ').collect();
        if args[0] == "test" && !line.contains("--time-limit") {
            args.insert(1, "--time-limit=60");
        }
        let mut command = crate::common::command(&args);
        command.current_dir(self.0.path());
        command
    }

    fn run(&self, line: &str) -> Run {
        self.command(line).output().unwrap().into()
    }

    /// The report on one program.
    #[track_caller]
    fn json(&self, args: &str) -> Value {
        let run = self.run(&format!("test --json {args}"));
        let report: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
        assert_eq!(run.status, i32::from(report["verdict"] != "right"), "{run:?}");
        report
    }

    #[track_caller]
    fn assert_passes(&self, args: &str) -> Value {
        let report = self.json(args);
        assert_eq!(report["verdict"], "right", "{report}");
        report
    }
}

/// The first letter of each size's verdict.
fn verdicts(report: &Value) -> String {
    let sizes = report["sizes"].as_array().unwrap();
    sizes.iter().map(|size| &size["verdict"].as_str().unwrap()[..1]).collect()
}

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/marking/programs/samples")
}

/// A script's body that prints every solution.
const LISTS: &str = "$Q list $1 --format columns 2>/dev/null; true";
