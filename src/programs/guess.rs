//! What a program meant to do, as far as its output shows.

use super::build::Traits;
use super::run::{Ending, Run};
use crate::check::{self, Checker, Expect};
use crate::notation::read::{self, Options};
use crate::{Board, Puzzle};

/// Below this size a count can look like a board, and one solution like all of them.
const TELLING_SIZE: u32 = 4;
const CLASSIC_SIZE: u32 = 8;
/// A longer row of digits is not taken for a count by its looks alone.
const LONGEST_BARE_NUMBER: usize = 6;
/// This much of an output shows what kind it is.
const SAMPLE_BYTES: usize = 1 << 20;

/// The size at which a program works, whatever N it is given.
#[derive(Clone, Copy)]
pub struct Fixed {
    pub size: u32,
    /// Whether it also prints boards of smaller sizes.
    pub has_others: bool,
}

/// What the program seems to have been asked for.
pub fn expect(runs: &[(u32, Run)]) -> Expect {
    let mut telling: Vec<_> = runs.iter().filter(|(size, _)| *size >= TELLING_SIZE).collect();
    if telling.is_empty() {
        telling.extend(runs);
    }
    let mut has_board = false;
    let mut has_number = false;
    // `Solutions:` and then `Total: 2` is a list that lacks its boards, and no count.
    let mut has_lost_boards = false;
    // The longest list tells most.
    for (size, run) in telling.into_iter().rev() {
        let Some(report) = read_at(*size, None, &run.output) else { continue };
        if shows_examples_of_total(&report) {
            return Expect::Count;
        }
        // A single solution may be shown in two ways.
        if report.boards > 2 || report.boards - report.repeated > 1 {
            return Expect::All;
        }
        has_lost_boards |=
            report.boards == 0 && report.reading.promises_boards && report.reading.has_worded_total;
        has_board |= report.boards > 0 && !is_bare_number(&run.output);
        has_number |= count_in(*size, &run.output).is_some_and(|count| count > 0);
        has_number |= is_bare_number(&run.output);
    }
    if has_board {
        Expect::One
    } else if has_number && !has_lost_boards {
        Expect::Count
    } else {
        Expect::All
    }
}

/// Some exercises ask for the first three solutions, and then the total.
fn shows_examples_of_total(report: &check::Report) -> bool {
    let is_larger = |claim: &check::Claim| claim.is_right == Some(true) && claim.claimed > 3;
    matches!(report.boards, 2 | 3) && report.faulty() == 0 && report.claims.iter().any(is_larger)
}

/// The program's own size, if it answers alike whatever N is.
pub fn fixed_size(runs: &[(u32, Run)], traits: &Traits) -> Option<Fixed> {
    let ((_, first), others) = runs.split_first()?;
    // One run cannot show that N is ignored, unless the source does.
    let has_evidence = !others.is_empty() || traits.reads_nothing;
    if traits.driven.is_some() || !has_evidence {
        return None;
    }
    let boards = boards_in(first);
    let count = count_in(CLASSIC_SIZE, &first.output);
    let is_alike = |run: &Run| {
        let has_same_answer =
            || are_alike(&boards, &boards_in(run)) && count == count_in(CLASSIC_SIZE, &run.output);
        run.ending == first.ending && (run.output == first.output || has_same_answer())
    };
    if !others.iter().all(|(_, run)| is_alike(run)) {
        return None;
    }

    if let Some(size) = boards.iter().map(Board::size).max().filter(|&size| size >= TELLING_SIZE) {
        let has_others = boards.iter().any(|it| it.size() < size && it.to_solution().is_some());
        return Some(Fixed { size, has_others });
    }
    size_of_count(first, traits)
}

/// The own size of a program that prints no telling board, and so may print a count.
fn size_of_count(run: &Run, traits: &Traits) -> Option<Fixed> {
    let stated = Checker::new().check(sample(&run.output)).claims;
    let has_others = stated.iter().any(|claim| claim.size != stated[0].size);
    let stated_size = stated.iter().map(|claim| claim.size).max();
    let is_right_at = |size| {
        let report = read_at(size, Some(Expect::Count), &run.output);
        run.ending == Ending::Exit(0)
            && report.is_some_and(|it| it.grade == check::Grade::Right && !it.claims.is_empty())
    };
    // One that reads N and always gives the same wrong count is simply wrong.
    let is_credible =
        |&size: &u32| size >= TELLING_SIZE && (traits.reads_nothing || is_right_at(size));
    let size = stated_size.into_iter().chain(traits.written_size).find(is_credible);
    let size = match size {
        Some(size) => size,
        None if is_right_at(CLASSIC_SIZE) => CLASSIC_SIZE,
        None => return None,
    };
    Some(Fixed { size, has_others })
}

/// A search by chance finds another solution each time.
fn are_alike(one: &[Board], other: &[Board]) -> bool {
    let is_solved = |board: &Board| board.to_solution().is_some();
    let is_match =
        |(a, b): (&Board, &Board)| a == b || (a.size() == b.size() && is_solved(a) && is_solved(b));
    one.len() == other.len() && one.iter().zip(other).all(is_match)
}

/// The boards of an output, at whatever size they have.
fn boards_in(run: &Run) -> Vec<Board> {
    if is_bare_number(&run.output) {
        return Vec::new();
    }
    let entries = read::boards(sample(&run.output), &Options::new());
    entries.map_while(Result::ok).map(|entry| entry.board().clone()).collect()
}

fn count_in(size: u32, output: &[u8]) -> Option<u128> {
    read_at(size, Some(Expect::Count), output)?.claims.last().map(|claim| claim.claimed)
}

/// Such as `2113`, which could also be four columns. Few programs write a board like that.
fn is_bare_number(output: &[u8]) -> bool {
    let text = output.trim_ascii();
    (1..=LONGEST_BARE_NUMBER).contains(&text.len()) && text.iter().all(u8::is_ascii_digit)
}

fn read_at(size: u32, expect: Option<Expect>, output: &[u8]) -> Option<check::Report> {
    let checker = Checker::new().puzzle(Puzzle::new(size).ok()?);
    let checker = match expect {
        Some(expect) => checker.expect(expect),
        None => checker,
    };
    Some(checker.check(sample(output)))
}

fn sample(output: &[u8]) -> &[u8] {
    &output[..output.len().min(SAMPLE_BYTES)]
}
