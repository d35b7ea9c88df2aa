//! `queens` alone: asks for N and shows every solution.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use queens::Puzzle;

use super::list::Options;
use crate::failure::{Failure, Outcome, note};
use crate::input::parse_size;

const QUESTION: &str = "Enter the number of queens (N):";
/// A terminal's longest line. It keeps endless input from filling the memory.
const MAX_LINE_BYTES: u64 = 4096;

pub fn run() -> Outcome {
    let (options, typed) = (Options::default(), io::stdin().is_terminal());
    let ask = || writeln!(io::stdout(), "{QUESTION}").map_err(Failure::writing);
    ask()?;
    loop {
        // The person typing cannot see a redirected question.
        let unseen = typed && !io::stdout().is_terminal();
        if unseen {
            note(QUESTION);
        }
        let line = read_line()?;
        let started = parse_size(&line).and_then(|size| {
            let puzzle = Puzzle::new(size).map_err(|error| error.to_string())?;
            Ok((options.start(&puzzle)?, puzzle))
        });
        match started {
            Ok((solutions, puzzle)) => return options.show(&puzzle, 0, solutions),
            Err(message) if typed && !line.is_empty() => note(message),
            Err(message) => return Err(Failure::bad(message)),
        }
        if !unseen {
            ask()?;
        }
    }
}

/// Empty at the end of the input.
fn read_line() -> Result<String, Failure> {
    let mut line = Vec::new();
    let read = io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut line);
    read.map_err(|error| Failure::bad(format_args!("cannot read N: {error}")))?;
    // In UTF-16, as PowerShell saves it, a number is its ASCII bytes with zeros between.
    if line.starts_with(b"\xff\xfe") || line.starts_with(b"\xfe\xff") {
        line = line[2..].iter().copied().filter(|&byte| byte != 0).collect();
    }
    Ok(String::from_utf8_lossy(&line).into_owned())
}
