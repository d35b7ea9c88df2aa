//! Starting the recorders, through the runner that `queens test` uses.

use std::ffi::OsString;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, io};

use super::report::Error;
use super::value::Spelling;
use crate::Cancel;
use crate::programs::answering::{many_enters, wants_more_input};
use crate::programs::build::{MainFile, Program};
use crate::programs::run::Launch;
use crate::programs::{Ending, Run};

/// The recorder for Python, which the Python package also runs in its own process.
pub const PYTHON_RECORDER: &str = include_str!("recorders/recorder.py");
const JAVA_RECORDER: &str = include_str!("recorders/QueensRecorder.java");
const PYTHON_RECORDER_FILE: &str = "queens_recorder.py";
const RECORD: &str = "queens-record.jsonl";
/// These make a JVM start sooner.
const BRISK: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
/// For a recorder to start and end in, beyond its budget.
const SPARE_TIME: Duration = Duration::from_secs(5);
const COMPILING_TIME: Duration = Duration::from_secs(30);

/// How much of a run to record.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The most events.
    pub events: u32,
    /// The most seconds.
    pub seconds: u32,
}

impl Budget {
    /// Enough for nearly every fault, and then enough for all solutions at N = 8.
    pub(super) fn both(spelling: Spelling) -> [Self; 2] {
        match spelling {
            Spelling::Python => {
                [Self { events: 20_000, seconds: 5 }, Self { events: 400_000, seconds: 20 }]
            }
            Spelling::Java => {
                [Self { events: 2_500, seconds: 15 }, Self { events: 80_000, seconds: 60 }]
            }
        }
    }
}

/// One recorded run.
pub struct Recording {
    /// What the recorder wrote.
    pub record: Vec<u8>,
    /// What the program did.
    pub run: Run,
}

pub(super) struct Recorder<'a> {
    program: &'a Program,
    pub main: &'a MainFile,
    /// How long the program may take when it is not recorded.
    time_limit: Duration,
    cancel: &'a Cancel,
    /// Its folder holds the recorder.
    home: Launch,
    compiled: OnceLock<io::Result<Run>>,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Interrupted => Self::Interrupted,
            _ => Self::Recorder(error.to_string()),
        }
    }
}

impl<'a> Recorder<'a> {
    /// `None` for a language that has no recorder.
    pub fn new(
        program: &'a Program,
        time_limit: Duration,
        cancel: &'a Cancel,
    ) -> Result<Option<Self>, Error> {
        let Some(main) = &program.main else { return Ok(None) };
        let mut home = program.launch(1)?;
        let compiled = OnceLock::new();
        if main.language.is_python() {
            fs::write(home.folder().join(PYTHON_RECORDER_FILE), PYTHON_RECORDER)?;
        } else if main.language.is_java() {
            let source = home.folder().join("QueensRecorder.java");
            fs::write(&source, JAVA_RECORDER)?;
            // The compiler is a module of the JDK that `java` belongs to.
            home.command.truncate(1);
            home.command.extend(BRISK.map(OsString::from));
            home.command
                .extend(["-m", "jdk.compiler/com.sun.tools.javac.Main"].map(OsString::from));
            home.command.extend(["-proc:none".into(), source.into()]);
            home.limits.time = COMPILING_TIME;
        } else {
            return Ok(None);
        }
        Ok(Some(Self { program, main, time_limit, cancel, home, compiled }))
    }

    /// Compiles the recorder for Java, once.
    pub fn prepare(&self) -> Result<(), Error> {
        if !self.main.language.is_java() {
            return Ok(());
        }
        match self.compiled.get_or_init(|| self.home.run(self.cancel)) {
            _ if self.cancel.is_cancelled() => Err(Error::Interrupted),
            Ok(run) if run.ending == Ending::Exit(0) => Ok(()),
            Ok(run) => Err(Error::Recorder(format!("it needs JDK 17 or later\n{}", run.errors))),
            Err(error) => Err(Error::Recorder(error.to_string())),
        }
    }

    pub fn record(&self, size: u32, budget: Budget) -> Result<Recording, Error> {
        self.prepare()?;
        let first = self.record_with(size, budget, "")?;
        if wants_more_input(&first.run) {
            // As in a test, it may only be waiting for Enter.
            let second = self.record_with(size, budget, &many_enters())?;
            if second.run.ending == Ending::Exit(0) {
                return Ok(second);
            }
        }
        Ok(first)
    }

    fn record_with(&self, size: u32, budget: Budget, more_input: &str) -> Result<Recording, Error> {
        let mut launch = self.program.launch(size)?;
        launch.input += more_input;
        let time = Duration::from_secs(budget.seconds.into()).max(self.time_limit);
        launch.limits.time = time.saturating_add(SPARE_TIME);
        let record = launch.folder().join(RECORD);
        let limits = [budget.events, budget.seconds].map(|limit| OsString::from(limit.to_string()));
        let plain = std::mem::take(&mut launch.command);
        let command = &mut launch.command;
        command.push(plain[0].clone());
        if self.main.language.is_python() {
            command.push(self.home.folder().join(PYTHON_RECORDER_FILE).into());
            command.extend([record.clone().into(), self.main.path.clone().into()]);
            command.extend(limits);
            command.extend_from_slice(&plain[1..]);
        } else {
            // The JDK's debugger speaks only over a socket.
            let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
            command.extend(BRISK.map(OsString::from));
            command.extend(["-cp".into(), self.home.folder().into(), "QueensRecorder".into()]);
            command.extend([record.clone().into(), file_name(&self.main.path).into()]);
            command.extend(limits);
            command.push(port.to_string().into());
            command.extend(plain);
            launch.tcp_port = Some(port);
            // The recorder and the program each have a JVM.
            launch.limits.memory_bytes *= 2;
        }
        let run = launch.run(self.cancel)?;
        // The program could have put a link or a pipe in the file's place.
        let is_file = fs::symlink_metadata(&record).is_ok_and(|found| found.is_file());
        if !is_file {
            return Err(Error::Recorder(run.errors.replace(char::is_control, " ")));
        }
        Ok(Recording { record: fs::read(record)?, run })
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
