//! A command that is ready to run, and what it may use.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, io};

use tempfile::TempDir;

/// On a busy machine, a run may last this many times its limit while it waits for a core.
pub(super) const MOST_STRETCH: u32 = 4;
/// What tools need in order to find their own parts. No other variable is handed on.
const INHERITED: [&str; 5] = ["PATH", "JAVA_HOME", "LD_LIBRARY_PATH", "SYSTEMROOT", "PATHEXT"];

/// What one run may use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(3), memory_bytes: 1 << 30, output_bytes: 16 << 20 }
    }
}

/// What a group of processes holds at one moment.
#[derive(Default)]
pub(super) struct Usage {
    pub tasks: u64,
    pub memory_bytes: u64,
}

/// A command that is ready to run, with a scratch folder that lasts as long as this value.
pub(crate) struct Launch {
    /// The executable, and its arguments.
    pub command: Vec<OsString>,
    /// Its standard input, which must be short enough for a pipe to hold.
    pub input: String,
    pub limits: Limits,
    pub environment: Vec<(&'static str, OsString)>,
    /// Where it starts, if not in the scratch folder. It cannot write there.
    pub start_in: Option<PathBuf>,
    /// The one TCP port that it may listen on and connect to, for a debugger.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pub tcp_port: Option<u16>,
    /// A linker has to mark what it writes as executable.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pub may_change_modes: bool,
    scratch: TempDir,
}

impl Launch {
    pub fn new(command: Vec<OsString>) -> io::Result<Self> {
        Ok(Self {
            command,
            input: String::new(),
            limits: Limits::default(),
            environment: Vec::new(),
            start_in: None,
            tcp_port: None,
            may_change_modes: false,
            scratch: scratch_folder()?,
        })
    }

    /// The scratch folder: the only place where the command can write.
    pub fn folder(&self) -> &Path {
        self.scratch.path()
    }

    pub fn into_folder(self) -> TempDir {
        self.scratch
    }

    pub(super) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        command.current_dir(self.start_in.as_deref().unwrap_or(self.folder()));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());

        command.env_clear();
        for name in INHERITED {
            command.envs(env::var_os(name).map(|value| (name, value)));
        }
        for name in ["HOME", "TMPDIR", "TEMP", "TMP"] {
            command.env(name, self.folder());
        }
        command.env("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
        command.env("PYTHONUTF8", "1");
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        // So that a set has the same order in every run.
        command.env("PYTHONHASHSEED", "0");
        command.env("TERM", "dumb");
        command.envs(self.environment.iter().cloned());
        command
    }
}

/// Other users of the machine cannot look into it.
pub(in crate::programs) fn scratch_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("queens-").tempdir()
}
