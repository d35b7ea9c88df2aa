//! The folder of a count on a cluster: its checkpoints, scripts and logs.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use queens::Cancel;
use queens::checkpoint::{CheckpointError, Locked, Merged, merge};

use crate::commands::counting::checkpoint_failure;
use crate::commands::merge::files::shard_files;
use crate::failure::Failure;

/// Says which count the folder is for, before any task has started. It is also the lock.
const LABEL: &str = "count.txt";

/// No more of the label is read, since the file may be anything.
const LONGEST_LABEL: u64 = 80;

#[derive(Clone, Copy, Debug)]
pub enum Script {
    /// For the array whose task 0 does shard `first`.
    Shards {
        first: u32,
    },
    Merge,
}

pub struct Folder {
    /// Absolute, without links, and all on one line.
    pub path: String,
    size: u32,
    shards: u32,
}

impl Folder {
    pub fn new(path: &Path, size: u32, shards: u32) -> Result<Self, Failure> {
        let resolved = resolve(path).map_err(|error| unusable(path, error))?;
        Ok(Self { path: as_text(&resolved)?, size, shards })
    }

    /// Creates the folder if need be, and keeps others from submitting until the file is closed.
    pub fn claim(&self) -> Result<Locked, Failure> {
        fs::create_dir_all(&self.path).map_err(|error| unusable(Path::new(&self.path), error))?;
        let file = Locked::open(&self.file(LABEL)).map_err(|error| match error {
            CheckpointError::InUse(_) => {
                Failure::bad(format_args!("another `queens slurm` is at work in {:?}", self.path))
            }
            _ => Failure::bad(error),
        })?;
        self.check_label(&file)?;
        Ok(file)
    }

    /// Fails if the folder is labelled for another count. It changes nothing.
    pub fn inspect(&self) -> Result<(), Failure> {
        File::open(self.file(LABEL)).map_or(Ok(()), |file| self.check_label(&file))
    }

    /// Readies a claimed folder for jobs.
    pub fn furnish(&self, mut label: &File) -> Result<(), Failure> {
        let failed = |error| unusable(Path::new(&self.path), error);
        if label.metadata().map_err(failed)?.len() == 0 {
            writeln!(label, "{}", self.label()).map_err(failed)?;
        }
        fs::create_dir_all(self.file("logs")).map_err(failed)
    }

    /// Frees a claimed folder for any count, when this one could not begin.
    pub fn release(&self, label: &File) -> Result<(), Failure> {
        label.set_len(0).map_err(|error| unusable(&self.file(LABEL), error))
    }

    fn label(&self) -> String {
        format!("N = {} in {} shards", self.size, self.shards)
    }

    fn check_label(&self, file: &File) -> Result<(), Failure> {
        let mut found = vec![];
        file.take(LONGEST_LABEL)
            .read_to_end(&mut found)
            .map_err(|error| unusable(&self.file(LABEL), error))?;
        match String::from_utf8_lossy(&found).trim() {
            found if found.is_empty() || found == self.label() => Ok(()),
            found => Err(self.other_count(&format!("its {LABEL} says {found:?}"))),
        }
    }

    /// What the tasks have saved, if anything.
    pub fn merged(&self) -> Result<Option<Merged>, Failure> {
        let folder = Path::new(&self.path);
        let files = if folder.exists() { shard_files(folder)? } else { vec![] };
        let merged = match merge(&files, &Cancel::new()) {
            Err(CheckpointError::Empty) => return Ok(None),
            merged => merged.map_err(checkpoint_failure)?,
        };
        let size = merged.puzzle.size();
        let shards = merged.shards;
        if size != self.size || shards != self.shards || !merged.puzzle.is_empty_board() {
            let files = format!("its files are for a board of N = {size} in {shards} shards");
            return Err(self.other_count(&files));
        }
        Ok(Some(merged))
    }

    fn other_count(&self, why: &str) -> Failure {
        let path = &self.path;
        Failure::bad(format_args!("{path:?} belongs to another count: {why}; choose another --dir"))
    }

    pub fn script_path(&self, script: Script) -> String {
        match script {
            Script::Shards { first } => format!("{}/shards-from-{first}.sh", self.path),
            Script::Merge => format!("{}/merge.sh", self.path),
        }
    }

    pub fn script_at(&self, path: &str) -> Option<Script> {
        match path.strip_prefix(&self.path)?.strip_suffix(".sh")? {
            "/merge" => Some(Script::Merge),
            name => {
                Some(Script::Shards { first: name.strip_prefix("/shards-from-")?.parse().ok()? })
            }
        }
    }

    /// Slurm keeps its own copy of a script, so this does not disturb jobs in the queue.
    pub fn write(&self, script: Script, text: &str) -> Result<(), Failure> {
        let path = PathBuf::from(self.script_path(script));
        fs::write(&path, text).map_err(|error| unusable(&path, error))
    }

    fn file(&self, name: &str) -> PathBuf {
        Path::new(&self.path).join(name)
    }
}

/// The one name of a path, which need not exist yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (path.canonicalize(), path.parent(), path.file_name()) {
        (Err(error), Some(parent), Some(name)) if error.kind() == io::ErrorKind::NotFound => {
            Ok(resolve(parent)?.join(name))
        }
        (resolved, ..) => resolved,
    }
}

/// A path that can stand in a script, and on one line of `squeue`.
pub fn as_text(path: &Path) -> Result<String, Failure> {
    match path.to_str() {
        Some(text) if !text.contains(char::is_control) => Ok(text.to_owned()),
        _ => Err(Failure::bad(format_args!(
            "{path:?} must be UTF-8, with no line break or control character"
        ))),
    }
}

fn unusable(path: &Path, error: io::Error) -> Failure {
    Failure::bad(format_args!("cannot use {path:?}: {error}"))
}
