//! On a terminal, the user's Enter ends the line of a prompt. In a pipe nothing does, so the first
//! row of a board runs on from it.

use super::run::Run;
use crate::Puzzle;
use crate::check::{Checker, Grade};

/// Outputs up to this length decide whether breaking the line helps.
const SHORT_OUTPUT_BYTES: usize = 4096;
/// The signs with which prompts end.
const ENDS: [char; 7] = [':', '?', '>', '=', ')', '：', '？'];

/// Breaks the line after the words with which every output starts, if they then read better.
/// Gives those words.
pub fn set_apart(runs: &mut [(u32, Run)]) -> Vec<u8> {
    let Some(end) = end_of_prompt(runs) else { return Vec::new() };
    let prompt = runs[0].1.output[..end].to_vec();
    let broken = |output: &[u8]| with_enter_after(&prompt, output, 1);
    let mut gain = 0;
    for (size, run) in runs.iter().filter(|(_, run)| run.output.len() <= SHORT_OUTPUT_BYTES) {
        gain += clarity(*size, &broken(&run.output)) - clarity(*size, &run.output);
    }
    if gain <= 0 {
        return Vec::new();
    }
    for (_, run) in runs {
        run.output = broken(&run.output);
    }
    prompt
}

/// The output with a line break after this prompt, the first so many times that it comes.
pub fn with_enter_after(prompt: &[u8], output: &[u8], times: usize) -> Vec<u8> {
    if prompt.trim_ascii().is_empty() {
        return output.to_vec();
    }
    let mut broken = Vec::new();
    let mut start = 0;
    for found in memchr::memmem::find_iter(output, prompt).take(times) {
        let end = found + prompt.len();
        broken.extend(&output[start..end]);
        broken.push(b'\n');
        start = end;
    }
    broken.extend(&output[start..]);
    broken
}

fn end_of_prompt(runs: &[(u32, Run)]) -> Option<usize> {
    let [(_, first), _, ..] = runs else { return None };
    let shared_with =
        |run: &Run| run.output.iter().zip(&first.output).take_while(|(a, b)| a == b).count();
    let shared = runs.iter().map(|(_, run)| shared_with(run)).min()?;
    let text = first.output[..shared].utf8_chunks().next()?.valid();
    let (at, sign) = text.rmatch_indices(ENDS).next()?;
    let (prompt, rest) = text.split_at(at + sign.len());
    // A space belongs to the prompt, but more may be the indent of a board.
    let end = prompt.len() + usize::from(rest.starts_with(' '));
    let heads_answer = prompt.to_lowercase().starts_with("solutions:");
    if heads_answer || rest.contains('\n') { None } else { Some(end) }
}

/// How well an output reads. Higher is better.
fn clarity(size: u32, output: &[u8]) -> i32 {
    let Ok(puzzle) = Puzzle::new(size) else { return 0 };
    let report = Checker::new().puzzle(puzzle).check(output);
    match report.grade {
        // Run together, `n = ` and `[(1, 1)]` also say that N = 1 has one solution.
        Grade::Right if report.boards > 0 => 3,
        Grade::Right => 2,
        Grade::Wrong | Grade::Undecided => 1,
        Grade::Unreadable => 0,
    }
}
