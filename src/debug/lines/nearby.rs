//! Finds the lines and calls around a moment of the run, or around another line.

use crate::debug::follow::Followed;
use crate::debug::record::{END_OF_RUN, Kind};
use crate::debug::value::Value;

/// Whether the function that searches has this line.
pub fn is_own(followed: &Followed, line: u32) -> bool {
    let mut events = followed.record.events.iter();
    events.any(|event| event.line == line && followed.is_searcher(event.call))
}

/// The lines that run from this moment until the board next changes.
pub fn lines_while_standing(
    followed: &Followed,
    moment: usize,
) -> impl DoubleEndedIterator<Item = u32> {
    let next = followed.search.after(moment).first().map_or(END_OF_RUN, |step| step.moment - 1);
    followed.lines_in(moment, next)
}

/// The calls in these moments that return something and place no queen, as a test does.
pub fn helper_calls(followed: &Followed, first: usize, last: usize) -> Vec<usize> {
    let record = followed.record;
    let end = last.saturating_add(1).min(record.events.len());
    let returns = record.events[first.min(end)..end].iter().filter(|it| it.kind == Kind::Return);
    let is_helper = |&call: &usize| {
        let answers = record.result(call).is_some_and(|it| *it != Value::Nothing);
        answers && !followed.is_searcher(call) && record.calls[call].start >= first
    };
    returns.map(|event| event.call).filter(is_helper).collect()
}

/// The test that leads to a line: the line itself, or one of the two above it.
pub fn test_before(followed: &Followed, line: u32) -> u32 {
    let mut near = (line.saturating_sub(2)..=line).rev();
    near.find(|&line| followed.source.has(line, &["if", "elif"])).unwrap_or(line)
}

/// The head of the loop that a test is in, if it is close above.
pub fn loop_before(followed: &Followed, line: u32) -> Option<u32> {
    (line.saturating_sub(3)..=line).rev().find(|&line| followed.source.starts_loop(line))
}
