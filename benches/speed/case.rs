//! What a suite is made of.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout};

/// One line of the report: the total time and the highest memory of its jobs.
pub struct Case {
    /// Begins with the name of the suite and a dash.
    pub name: String,
    pub jobs: Vec<Job>,
}

impl Case {
    pub fn new(name: impl Into<String>, jobs: impl IntoIterator<Item = Job>) -> Self {
        Self { name: name.into(), jobs: jobs.into_iter().collect() }
    }
}

pub type Check = Box<dyn Fn(&mut Answer) -> Result<(), String>>;

/// One run of a program.
pub struct Job {
    pub args: Vec<String>,
    /// The size or file.
    pub input: String,
    pub check: Check,
    /// What another program must print, as a whole word.
    pub peer_word: Option<String>,
    pub bulky: bool,
}

impl Job {
    /// `args` is split at spaces, and `{}` in it stands for the input.
    pub fn new(
        args: &str,
        input: impl ToString,
        check: impl Fn(&mut Answer) -> Result<(), String> + 'static,
    ) -> Self {
        let input = input.to_string();
        let args = fill(args, &input);
        Self { args, input, check: Box::new(check), peer_word: None, bulky: false }
    }

    /// A job that must print just this line, as other programs must print it somewhere.
    pub fn printing(args: &str, input: impl ToString, line: impl ToString) -> Self {
        let expected = line.to_string();
        let check = move |answer: &mut Answer| {
            same(answer.text()?.trim_end(), &expected)?;
            same(answer.status()?, 0)
        };
        Self::new(args, input, check).peers_print(line)
    }

    pub fn peers_print(self, word: impl ToString) -> Self {
        Self { peer_word: Some(word.to_string()), ..self }
    }

    /// For output that takes a while to check. It is checked in a run of its own, and the timed
    /// runs write to the null device and must end with the same status.
    pub fn bulky(self) -> Self {
        Self { bulky: true, ..self }
    }
}

/// The words of a command line, with the input in place of `{}`.
pub fn fill(command: &str, input: &str) -> Vec<String> {
    command.split_whitespace().map(|word| word.replace("{}", input)).collect()
}

pub fn same<T: PartialEq + std::fmt::Debug>(found: T, expected: T) -> Result<(), String> {
    if found == expected { Ok(()) } else { Err(format!("expected {expected:?}, found {found:?}")) }
}

/// A running program's output and, after that, its exit status.
pub struct Answer {
    child: Child,
    output: Option<BufReader<ChildStdout>>,
}

impl Answer {
    pub fn of(mut child: Child) -> Self {
        Self { output: child.stdout.take().map(BufReader::new), child }
    }

    pub fn output(&mut self) -> &mut dyn BufRead {
        self.output.as_mut().expect("checked runs are piped")
    }

    pub fn text(&mut self) -> Result<String, String> {
        std::io::read_to_string(self.output()).map_err(|error| error.to_string())
    }

    /// Skips the rest of the output.
    pub fn status(&mut self) -> Result<i32, String> {
        if let Some(output) = &mut self.output {
            std::io::copy(output, &mut std::io::sink()).map_err(|error| error.to_string())?;
        }
        let status = self.child.wait().map_err(|error| error.to_string())?;
        status.code().ok_or_else(|| status.to_string())
    }
}
