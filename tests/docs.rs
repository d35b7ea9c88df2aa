//! The examples in the README and the manual. Those of the library are doctests.
#![cfg(all(unix, feature = "cli"))]

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::{Run, queens};

/// An example with any of these takes hours, or needs a GPU, a cluster, a browser or a user's own
/// files. Its arguments are still checked, and other tests cover what it does.
const NOT_RUN: [&str; 12] = [
    "count 24",
    "q22",
    "--gpu",
    "adapter",
    "slurm",
    "serve",
    "~/",
    "hard.param",
    "billion.txt",
    "cargo ",
    ".ci/run",
    "--estimate",
];

/// Each page's path and text.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = manual.filter(|path| path.is_file()).chain([root.join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The commands of a page's blocks, with the output where it is shown.
fn examples(page: &str) -> Vec<(&str, Option<&str>)> {
    let mut examples = Vec::new();
    for block in page.split("```").skip(1).step_by(2) {
        if let Some(script) = block.strip_prefix("sh\n") {
            examples.extend(script.lines().map(|command| (command, None)));
        } else if let Some(session) = block.strip_prefix("console") {
            let runs = session.trim_end().split("\n$ ").skip(1);
            let runs = runs.map(|run| run.split_once('\n').unwrap_or((run, "")));
            examples.extend(runs.map(|(command, output)| (command, Some(output))));
        }
    }
    examples
}

/// An ellipsis stands for text that differs from run to run.
fn fits(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else { return shown == printed };
    printed.strip_prefix(start).is_some_and(|printed| {
        (0..=printed.len()).filter_map(|skipped| printed.get(skipped..)).any(|end| fits(rest, end))
    })
}

#[test]
fn examples_succeed_or_print_what_is_shown() {
    let folder_of_queens = Path::new(env!("CARGO_BIN_EXE_queens")).parent().unwrap();
    let search_path = format!("{}:{}", folder_of_queens.display(), std::env::var("PATH").unwrap());
    let mut ran = 0;
    for (path, page) in pages() {
        let folder = tempfile::tempdir().unwrap();
        for (command, shown) in examples(&page) {
            if NOT_RUN.iter().any(|words| command.contains(words)) {
                continue;
            }
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(&folder);
            let run = Run::from(shell.env("PATH", &search_path).output().unwrap());
            let is_right =
                shown.map_or(run.status == 0, |shown| fits(shown, run.stdout.trim_end()));
            assert!(is_right, "{}: `{command}` gave {run:?}", path.display());
            ran += 1;
        }
    }
    assert!(ran > 20, "only {ran} examples were found");
}

#[test]
fn every_command_that_is_named_has_valid_arguments() {
    let mut checked = 0;
    for (path, page) in pages() {
        let in_prose =
            page.split("```").step_by(2).flat_map(|text| text.split('`').skip(1).step_by(2));
        for text in in_prose.chain(examples(&page).into_iter().map(|(command, _)| command)) {
            let text = text.replace("{}", "0");
            let words = text.split_whitespace().skip_while(|&word| word != "queens").skip(1);
            let args: Vec<_> =
                words.take_while(|word| !["--", "|", ">", "#"].contains(word)).collect();
            // Capitals are placeholders, such as N or FILE.
            if args.is_empty() || args.concat().contains(|c: char| c.is_uppercase() || c == '$') {
                continue;
            }
            let run = queens(&[&args[..], &["--help"]].concat());
            assert_eq!(run.status, 0, "{}: `{text}`: {}", path.display(), run.stderr);
            checked += 1;
        }
    }
    assert!(checked > 50, "only {checked} commands were found");
    queens(&["count", "8", "--shard", "9/4", "--help"]).assert_fails(2, "shards count from 0");
}

#[test]
fn links_lead_to_files_and_headings() {
    let anchor = |line: &str| {
        let title = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        title.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for target in targets.filter(|target| !target.starts_with("https://")) {
            let (file, heading) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&file).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            let leads_there = file.is_file() && (heading.is_empty() || has_heading());
            assert!(leads_there, "{}: {target}", path.display());
        }
    }
}
