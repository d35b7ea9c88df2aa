//! The folder of a class, with a file or a folder for each student.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::build::language::ending;
use super::build::submission::{is_clutter, is_one_program};
use super::replacing::is_report;

/// Endings of the teacher's own sheets and notes, and of what compilers leave behind.
const NOT_WORK: [&str; 12] =
    ["class", "csv", "db", "h", "hpp", "ini", "json", "md", "o", "tsv", "xlsx", "xml"];

/// What a class's folder holds, in the order of the names. Hidden files are left out.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Class {
    /// One for each student. It need not be a program, since whoever hands in a PDF needs a row too.
    pub submissions: Vec<PathBuf>,
    /// Files that are plainly nobody's work.
    pub skipped: Vec<PathBuf>,
}

impl Class {
    /// Lists a folder. If its files make up one program, the folder itself is the only submission.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn in_folder(folder: &Path) -> io::Result<Self> {
        let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        let mut class = Self::default();
        for entry in entries {
            let path = entry.path();
            let name = entry.file_name().to_string_lossy().into_owned();
            if is_clutter(&name) {
                continue;
            }
            let is_note = NOT_WORK.contains(&ending(&path).as_str()) || name.starts_with("README");
            if is_note && !path.is_dir() {
                class.skipped.push(path);
            } else {
                class.submissions.push(path);
            }
        }
        // An earlier report does not turn one program's files into a class.
        let mut parts = class.submissions.clone();
        parts.retain(|path| !is_report(path));
        if parts.len() > 1 && is_one_program(folder, &parts) {
            return Ok(Self { submissions: vec![folder.to_owned()], skipped: Vec::new() });
        }
        Ok(class)
    }
}
