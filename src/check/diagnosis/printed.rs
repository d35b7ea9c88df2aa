//! The boards that a program printed, and the mistakes that would print the same.

use std::collections::HashSet;

use super::{Cause, Diagnosis, Example, Mistake, Pattern, Search};
use crate::check::Report;
use crate::notation::read::Entry;
use crate::trace::By;
use crate::{Attack, Cancel, Puzzle, Square, Symmetry};

/// Longer outputs are compared as if they were cut short here.
const MOST_BOARDS: usize = 200_000;
/// A beginner's search does not get far beyond this size.
const LARGEST: u32 = 32;
/// On smaller boards, too many mistakes give the same output. Where solutions are only missing,
/// that is so at this size too.
const SMALLEST: u32 = 4;
/// Fewer faulty boards start the output of too many faulty programs.
const FEWEST_AT_START: u64 = 3;
/// How many squares each mistake may try: all that N = 12 takes.
const BUDGET: u64 = 12_000_000;

#[derive(Default)]
pub(in crate::check) struct Printed {
    /// The row and column of every queen, and where each board's end.
    queens: Vec<[u8; 2]>,
    ends: Vec<usize>,
    /// Some boards were not kept.
    is_partial: bool,
    /// A queen stood off its board, which no classic mistake does.
    has_stray_queen: bool,
}

/// How well a search's boards agree with the printed ones, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Start,
    AnyOrder,
    Exact,
}

/// A mistake that would print the boards.
struct Fit {
    agreement: Match,
    cause: Cause,
    by: By,
    /// `None` where the search itself is right.
    mistake: Option<Mistake>,
}

impl Printed {
    pub fn add(&mut self, entry: &Entry) {
        let board = entry.board();
        self.has_stray_queen |= entry.off_board().is_some();
        self.is_partial |= board.size() > LARGEST
            || self.ends.len() == MOST_BOARDS
            || board.queens().len() > 2 * LARGEST as usize;
        if !self.is_partial {
            self.queens
                .extend(board.queens().iter().map(|queen| [queen.row as u8, queen.column as u8]));
            self.ends.push(self.queens.len());
        }
    }

    fn boards(&self) -> impl Iterator<Item = &[[u8; 2]]> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.queens[start..end])
    }

    /// Each board's place in each line, if all have one queen in each of their first lines.
    fn places(&self, by: By) -> Option<Vec<Vec<u8>>> {
        let places = |queens: &[[u8; 2]]| {
            let mut places = vec![None; queens.len()];
            for &[row, column] in queens {
                let (line, place) = by.locate(Square::new(row.into(), column.into()));
                *places.get_mut(line as usize)? = Some(place as u8);
            }
            places.into_iter().collect()
        };
        self.boards().map(places).collect()
    }

    /// Adds to a wrong text's report what the boards say of the program. With `all`, a missing
    /// solution is a symptom too.
    pub fn diagnose(&self, report: &mut Report, all: bool, cancel: &Cancel) {
        let [list] = &report.lists[..] else { return };
        let puzzle = &list.puzzle;
        let size = puzzle.size();
        let only_lacks = report.faulty() == 0;
        let lacks_some = all && list.is_complete == Some(false) && !report.shows_only_some();
        let is_telling = (SMALLEST + u32::from(only_lacks)..=LARGEST).contains(&size);
        let has_other_size = report.findings.iter().any(|finding| finding.size != size);
        if !is_telling || self.ends.is_empty() || only_lacks && !lacks_some {
            return;
        }
        if self.has_stray_queen || has_other_size {
            return;
        }

        let fits = self.fits(report, puzzle, list.total, cancel);
        let best = fits.iter().max_by_key(|fit| (fit.agreement, fit.by == By::Rows));
        let is_whole = best.is_some_and(|best| best.agreement > Match::Start);
        let equals = fits.iter().filter(|fit| is_whole == (fit.agreement > Match::Start));
        let mut causes: Vec<_> = equals.map(|fit| fit.cause).collect();
        causes.sort_unstable();
        causes.dedup();
        if causes.len() == 1
            && let Some(&Fit { cause, by, mistake, .. }) = best
        {
            let puzzle = puzzle.clone();
            let diagnosis = |example| Diagnosis { cause, by, is_whole, puzzle, example, mistake };
            report.diagnosis = Example::smallest(mistake, by).map(diagnosis);
            return;
        }
        report.pattern = self.pattern(report);
        // Many bugs lose solutions, so a list of the classic ones would be too short.
        if size > SMALLEST && !only_lacks {
            report.suspects = causes;
        }
    }

    /// The mistakes that would print these boards. `total` is the number of solutions.
    fn fits(
        &self,
        report: &Report,
        puzzle: &Puzzle,
        total: Option<u128>,
        cancel: &Cancel,
    ) -> Vec<Fit> {
        let is_cut_short = self.is_partial || report.error.is_some();
        let fit = |cause, by| Fit { agreement: Match::Exact, cause, by, mistake: None };
        // The search is right, so it stores as many boards as there are solutions.
        let is_one_board = self.boards().all(|board| Some(board) == self.boards().next());
        if is_one_board && report.boards > 1 {
            let is_one_each = total == Some(report.boards.into());
            return if is_one_each { vec![fit(Cause::SameBoard, By::Rows)] } else { Vec::new() };
        }

        let mut fits = Vec::new();
        for by in [By::Columns, By::Rows] {
            let Some(printed) = self.places(by) else { continue };
            for mistake in Mistake::ALL {
                if cancel.is_cancelled() {
                    break;
                }
                let search = Search { puzzle, by, mistake: Some(mistake) };
                let Some(agreement) = compare(search, &printed, is_cut_short) else { continue };
                fits.push(Fit { agreement, cause: mistake.cause(), by, mistake: Some(mistake) });
            }
        }
        // The start of a list shows a mistake only if it has several faulty boards.
        let start_tells = report.faulty() >= FEWEST_AT_START;
        fits.retain(|fit| fit.agreement > Match::Start || start_tells);
        if report.boards == 1 && report.solutions == 1 && !is_cut_short {
            // Any number of bugs leave just one solution, but few leave the first.
            fits.clear();
            fits.extend(
                self.first_after_backtracking(puzzle).map(|by| fit(Cause::StopsAtFirst, by)),
            );
        }
        fits
    }

    /// The lines that a search fills, if the only board is the first that it finds, from whichever
    /// corner it starts. A program that never takes a queen back finds that too, where none has to
    /// be taken back, so then the board shows nothing.
    fn first_after_backtracking(&self, puzzle: &Puzzle) -> Option<By> {
        let queens =
            || self.queens.iter().map(|&[row, column]| Square::new(row.into(), column.into()));
        let corners =
            if puzzle.is_empty_board() { &Symmetry::ALL[..] } else { &[Symmetry::Identity] };
        [By::Rows, By::Columns].into_iter().find(|&by| {
            let search = Search { puzzle, by, mistake: None };
            let mut first = Vec::new();
            search.run(BUDGET, |places| {
                first = places.to_vec();
                false
            });
            let passes_over =
                |line: usize| (0..first[line]).any(|it| search.accepts(&first[..line], it));
            let squares = search.squares(&first);
            let is_image = |turn: &Symmetry| {
                queens().all(|it| squares.contains(&turn.apply(it, puzzle.size())))
            };
            (0..first.len()).any(passes_over) && corners.iter().any(is_image)
        })
    }

    fn pattern(&self, report: &Report) -> Option<Pattern> {
        if report.unfinished > 1 && report.unfinished == report.faulty() {
            return Some(Pattern::Unfinished);
        }
        let mut lines = [false; 4];
        let mut common = None::<Vec<Square>>;
        let mut boards = 0;
        for board in self.boards() {
            let queens: Vec<_> =
                board.iter().map(|&[row, column]| Square::new(row.into(), column.into())).collect();
            let pairs =
                (0..queens.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
            let mut has_attack = false;
            for Attack { first, second, .. } in
                pairs.filter_map(|(a, b)| Attack::between(queens[a], queens[b]))
            {
                let is_rising = first.rising() == second.rising();
                let shared =
                    [first.row == second.row, first.column == second.column, is_rising, true];
                lines[shared.iter().position(|&is_shared| is_shared)?] = true;
                common
                    .get_or_insert(vec![first, second])
                    .retain(|queen| [first, second].contains(queen));
                has_attack = true;
            }
            boards += u64::from(has_attack);
        }
        // It must hold for every wrong board, and one board has nothing in common.
        if boards != report.wrong || boards < 2 {
            return None;
        }
        match (lines, &common?[..]) {
            ([true, false, false, false], _) => Some(Pattern::Rows),
            ([false, true, false, false], _) => Some(Pattern::Columns),
            ([false, false, true, false], _) => Some(Pattern::RisingDiagonals),
            ([false, false, false, true], _) => Some(Pattern::FallingDiagonals),
            (_, &[queen]) => Some(Pattern::Queen(queen)),
            ([false, false, ..], _) => Some(Pattern::Diagonals),
            _ => None,
        }
    }
}

fn compare(search: Search<'_>, printed: &[Vec<u8>], is_cut_short: bool) -> Option<Match> {
    if !printed.iter().all(|places| search.prints(places)) {
        return None;
    }
    let set: HashSet<_> = printed.iter().map(|places| &places[..]).collect();
    let mut count = 0;
    let mut in_order = 0;
    let is_all = search.run(BUDGET, |places| {
        in_order +=
            usize::from(in_order == count && printed.get(count).is_some_and(|same| same == places));
        count += 1;
        set.contains(places)
    });
    match (is_all && count == printed.len() && !is_cut_short, in_order == printed.len()) {
        (true, true) => Some(Match::Exact),
        (true, false) => Some(Match::AnyOrder),
        (false, is_start) => is_start.then_some(Match::Start),
    }
}
