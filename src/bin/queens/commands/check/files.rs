//! From the arguments to the files to check.

use std::path::{Path, PathBuf};
use std::{fs, io};

use queens::programs;

use crate::failure::{Failure, note};
use crate::input;
use crate::output::{OutputFormat, Target};

/// What gets a row of the sheet.
pub enum HandedIn {
    File(PathBuf),
    /// A student's folder with no file to check, and why.
    Nothing {
        folder: PathBuf,
        reason: String,
    },
}

impl HandedIn {
    pub fn path(&self) -> &Path {
        match self {
            Self::File(path) | Self::Nothing { folder: path, .. } => path,
        }
    }
}

/// The paths, with each folder replaced by the files in it and in its folders. Hidden files,
/// programs and our own sheets are left out of those.
pub fn list(
    paths: &[PathBuf],
    output: &Target<impl OutputFormat>,
) -> Result<Vec<HandedIn>, Failure> {
    let mut all = Vec::new();
    for path in paths {
        if path == "-" || !path.is_dir() {
            output.refuse_to_replace(path)?;
            all.push(HandedIn::File(path.clone()));
            continue;
        }
        let name = input::name(path);
        let mut walk = Walk::default();
        walk.enter(path)
            .map_err(|error| Failure::bad(format_args!("cannot open {name}: {error}")))?;
        let handed_in = walk.found.iter().map(HandedIn::path);
        for work in handed_in.chain(walk.programs.iter().map(PathBuf::as_path)) {
            output.refuse_to_replace(work)?;
        }
        if !walk.programs.is_empty() {
            note(format_args!("Skipped the programs in {name}: `queens test {name}` runs them."));
        }
        for sheet in walk.sheets.iter().filter(|sheet| !output.writes_to(sheet)) {
            note(format_args!("Skipped {}, which is a sheet of marks.", input::name(sheet)));
        }
        if walk.found.is_empty() {
            return Err(Failure::bad(format_args!("the folder {name} has no file to check")));
        }
        all.extend(walk.found);
    }
    Ok(all)
}

/// What a folder holds, at any depth.
#[derive(Default)]
struct Walk {
    found: Vec<HandedIn>,
    programs: Vec<PathBuf>,
    sheets: Vec<PathBuf>,
}

impl Walk {
    fn enter(&mut self, folder: &Path) -> io::Result<()> {
        let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let path = entry.path();
            if programs::is_clutter(&entry.file_name().to_string_lossy()) || may_never_end(&path) {
                continue;
            }
            if entry.file_type()?.is_dir() {
                self.enter_inner(path);
            } else if programs::is_source(&path) {
                self.programs.push(path);
            } else if programs::is_sheet(&path) {
                self.sheets.push(path);
            } else {
                self.found.push(HandedIn::File(path));
            }
        }
        Ok(())
    }

    /// A student whose folder has nothing to check, or cannot be read, still gets a row.
    fn enter_inner(&mut self, folder: PathBuf) {
        let found_before = self.found.len();
        let programs_before = self.programs.len();
        let sheets_before = self.sheets.len();
        let reason = match self.enter(&folder) {
            Err(error) => format!("cannot open the folder: {error}"),
            Ok(()) if self.found.len() > found_before => return,
            Ok(()) if self.programs.len() > programs_before => {
                "the folder has a program, but not its output".to_owned()
            }
            Ok(()) if self.sheets.len() > sheets_before => return,
            Ok(()) => "the folder has no file to check".to_owned(),
        };
        self.found.push(HandedIn::Nothing { folder, reason });
    }
}

/// Whether it is a pipe or a device.
fn may_never_end(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|it| !it.is_file() && !it.is_dir())
}
