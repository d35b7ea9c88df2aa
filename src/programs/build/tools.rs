//! Finds compilers and interpreters.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use super::language::Language;
use super::not_built::NotBuilt;
use crate::phrases::phrase;

/// An executable, and the variables that it needs.
#[derive(Clone)]
pub(super) struct Tool {
    pub path: PathBuf,
    pub environment: Vec<(&'static str, OsString)>,
}

/// The first of these tools that is installed. `names` has `|` between them.
pub(super) fn find(names: &str, language: &Language) -> Result<Tool, NotBuilt> {
    let mut installed = names.split('|').filter_map(|name| which::which(name).ok());
    let tool = if language.is_python() {
        static PYTHON: OnceLock<Option<Tool>> = OnceLock::new();
        PYTHON.get_or_init(|| installed.find_map(real_python)).clone()
    } else {
        installed.next().map(|path| Tool { path, environment: Vec::new() })
    };
    tool.ok_or_else(|| {
        let tool = names.split('|').next().unwrap_or_default();
        let reason = phrase!("test-no-tool", tool = tool, toolkit = language.toolkit);
        NotBuilt { is_our_fault: true, ..NotBuilt::new(reason) }
    })
}

/// What is called `python3` is often a script that picks a version. That takes longer than a run
/// does, and needs the user's environment, so we ask it once where the interpreter is.
fn real_python(path: PathBuf) -> Option<Tool> {
    const QUESTION: &str =
        "import json, site, sys; print(json.dumps([sys.executable, site.getuserbase()]))";
    // -I keeps a `json.py` in the current folder from being run.
    let answer =
        Command::new(path).args(["-I", "-c", QUESTION]).stdin(Stdio::null()).output().ok()?;
    let (path, packages): (PathBuf, PathBuf) = serde_json::from_slice(&answer.stdout).ok()?;
    Some(Tool { path, environment: vec![("PYTHONUSERBASE", packages.into())] })
}
