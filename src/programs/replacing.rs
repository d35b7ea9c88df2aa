//! Which files a report may take the place of.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::build::language::{LANGUAGES, ending};
use super::build::submission::Submission;
use super::trial::Verdict;
use crate::phrases::Language;

/// So much of a file is read, to see whether we wrote it.
const MOST_READ_BYTES: u64 = 8 << 20;
/// A sheet shows what it is in its first line.
const SHEET_START_BYTES: u64 = 4096;
/// How each of our files begins, and something that comes later, both without white space.
const SIGNS: [(&str, &str); 7] = [
    ("fileverdictboards", "cause"),
    ("file,verdict,", ",reason"),
    ("fileverdictscore", "reason"),
    (r#"{"file":"#, r#""verdict":"#),
    (r#"{"score":"#, r#""output_format":"text","tests":[{"name":"#),
    ("<?xml", r#"name="N="#),
    ("<!doctypehtml>", r#"{"recording":{"program":"#),
];

/// Whether writing to `output` would replace somebody's work. Any source file is that. So is every
/// file of a submission, or of a program that the command names, but for an [earlier report](is_report).
#[doc(hidden)]
pub fn would_replace_work(output: &Path, submissions: &[PathBuf], command: &[OsString]) -> bool {
    if !output.is_file() {
        return false;
    }
    let names = real_names(output);
    if names.iter().any(|name| is_code(name)) {
        return true;
    }
    let named = command.iter().map(Path::new).filter(|word| word.is_file());
    let mut parts = submissions.iter().map(PathBuf::as_path).chain(named).flat_map(parts_of);
    !is_report(output) && parts.any(|part| names.iter().any(|name| name.starts_with(&part)))
}

/// Whether the file is one that `queens test`, `queens debug` or `queens check` wrote.
#[doc(hidden)]
pub fn is_report(path: &Path) -> bool {
    let Some(text) = start_of(path, MOST_READ_BYTES) else { return false };
    has_our_signs(&text) || text.lines().next_back().is_some_and(is_verdict)
}

/// Whether it is a report in a form that no solver would print, such as a sheet of marks.
#[doc(hidden)]
pub fn is_sheet(path: &Path) -> bool {
    start_of(path, SHEET_START_BYTES).is_some_and(|text| has_our_signs(&text))
}

fn start_of(path: &Path, most_bytes: u64) -> Option<String> {
    // Opening a pipe might never end.
    if !path.is_file() || is_code(path) {
        return None;
    }
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(most_bytes).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn has_our_signs(text: &str) -> bool {
    let packed: String = text.trim_start_matches('\u{feff}').split_whitespace().collect();
    SIGNS.iter().any(|(start, later)| packed.starts_with(start) && packed.contains(later))
}

/// Whether it could be the last line of a report on one program, such as `Wrong at N = 4: …`.
fn is_verdict(line: &str) -> bool {
    let line = line.to_lowercase();
    let starts_with = |verdict: &Verdict, language: &Language| {
        let Some(rest) = line.strip_prefix(&verdict.in_words().say(*language)) else {
            return false;
        };
        let has_reason = [": ", " at n = ", "："].iter().any(|joint| rest.starts_with(joint));
        has_reason && (*verdict == Verdict::NotBuilt || rest.contains("n = "))
    };
    Verdict::VARIANTS.iter().any(|it| Language::VARIANTS.iter().any(|own| starts_with(it, own)))
}

/// A program may need a `.json` file, but that is also the ending of a report.
fn is_code(path: &Path) -> bool {
    ending(path) != "json" && LANGUAGES.iter().any(|language| language.owns(path))
}

/// Where a path leads, and where it lies itself if it is a link.
fn real_names(path: &Path) -> Vec<PathBuf> {
    let own = || {
        let path = std::path::absolute(path).ok()?;
        Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
    };
    fs::canonicalize(path).ok().into_iter().chain(own()).collect()
}

/// A folder, or a file with those beside it that it uses.
fn parts_of(submission: &Path) -> Vec<PathBuf> {
    let mut parts = vec![submission.to_owned()];
    if submission.is_file()
        && let Ok(Submission::Sources { others, .. }) = Submission::find(submission, true)
    {
        parts.extend(others.iter().map(|other| submission.with_file_name(&other.path)));
    }
    parts.iter().filter_map(|part| fs::canonicalize(part).ok()).collect()
}
