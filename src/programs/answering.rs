//! A program gets N and nothing else. If it then wants more input, further runs show what for: it
//! may only wait for Enter, or refuse a small N and ask for another.

use std::io;

use super::prompts::with_enter_after;
use super::run::{Ending, Run};

/// The smallest N that nearly every program takes.
pub(super) const USUAL_SIZE: u32 = 4;
/// A program that has printed this much about a tiny board is going round in a loop.
const FLOOD_BYTES: usize = 4096;

/// `run_with` runs the program at a size, with some more input after N.
pub fn run(size: u32, run_with: impl Fn(u32, &str) -> io::Result<Run>) -> io::Result<Run> {
    let mut first = run_with(size, "")?;
    if wants_more_input(&first) {
        let second = run_with(size, &many_enters())?;
        if second.ending == Ending::Exit(0) {
            // The first run stopped just after the prompt.
            let prompt = first.output.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
            let output = with_enter_after(prompt, &second.output, usize::MAX);
            return Ok(Run { output, ..second });
        }
    }
    // At the end of the input, C++ and C go on asking for ever.
    let floods = first.ending.is_stop() && first.output.len() > FLOOD_BYTES;
    let may_be_asking = wants_more_input(&first) || floods;
    if size < USUAL_SIZE && may_be_asking {
        let is_content = |run: Run| !run.ending.is_stop() && !wants_more_input(&run);
        // One that always asks two questions is not content with the usual size alone.
        if is_content(run_with(size, &format!("{USUAL_SIZE}\n"))?)
            && is_content(run_with(USUAL_SIZE, "")?)
        {
            // The rest of its output and its error only show that the input had ended.
            first.output.truncate(FLOOD_BYTES);
            return Ok(Run { ending: Ending::AskedAgain, errors: String::new(), ..first });
        }
    }
    Ok(first)
}

/// Enough for a program that waits for Enter after each solution.
pub fn many_enters() -> String {
    "\n".repeat(2000)
}

/// Whether Python or Java gave up at the end of the input.
pub fn wants_more_input(run: &Run) -> bool {
    let signs = ["EOFError", "NoSuchElementException: No line", "java.util.Scanner.throwFor"];
    run.ending != Ending::Exit(0) && signs.iter().any(|sign| run.errors.contains(sign))
}
