//! `queens` alone: asks for N and shows every solution.

use std::io::{self, BufRead, IsTerminal, Read};

use queens::Puzzle;
use queens::list::MAX_EMPTY_SIZE;

use super::list::Options;
use crate::failure::{Failure, Outcome, note, print};
use crate::options::parse_size;

const QUESTION: &str = "Enter the number of queens (N):";
/// A terminal's longest line. It keeps endless input from filling the memory.
const MAX_LINE_BYTES: u64 = 4096;
const MAX_ECHOED: usize = 40;

pub fn run() -> Outcome {
    let typed = io::stdin().is_terminal();
    // The person typing cannot see a redirected question.
    let unseen = typed && !io::stdout().is_terminal();
    print(QUESTION)?;
    loop {
        if unseen {
            note(QUESTION);
        }
        let line = read_line()?;
        if let Some(puzzle) = listable(&line) {
            return Options::default().show(&puzzle, 0);
        }
        let seen: String = line.trim().chars().take(MAX_ECHOED).collect();
        let message =
            format!("N must be a whole number from 0 to {MAX_EMPTY_SIZE}, such as 8, not {seen:?}");
        if !typed || line.is_empty() {
            return Err(Failure::bad(message));
        }
        note(message);
        if !unseen {
            print(QUESTION)?;
        }
    }
}

fn listable(line: &str) -> Option<Puzzle> {
    match parse_size(line) {
        Ok(size @ ..=MAX_EMPTY_SIZE) => Puzzle::new(size).ok(),
        _ => None,
    }
}

/// Empty at the end of the input.
fn read_line() -> Result<String, Failure> {
    let mut line = Vec::new();
    let read = io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut line);
    read.map_err(|error| Failure::bad(format_args!("cannot read N: {error}")))?;
    // A line of UTF-16 is cut in the middle of its line break.
    Ok(encoding_rs::UTF_8.decode(&line).0.trim_end_matches(char::REPLACEMENT_CHARACTER).into())
}
