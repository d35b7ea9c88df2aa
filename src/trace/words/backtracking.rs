//! The sentences of backtracking.

use super::names::{line_name, line_word, square_name};
use crate::phrases::{Count, Part, Phrase, phrase};
use crate::trace::{By, Cursor, Kind, Method, Step};
use crate::{Attack, Line, Square};

pub(super) fn sentence(cursor: &Cursor, step: &Step) -> Phrase {
    let size = cursor.puzzle().size();
    let Some(square) = step.square else {
        return if step.kind == Kind::Exhausted { ending(cursor) } else { opening(cursor) };
    };
    let name = square_name(square, size);
    match (step.kind, step.spent) {
        (Kind::Reject, _) => {
            phrase!("step-reject", square = name, objection = objection(square, step, size))
        }
        (Kind::Remove, Some(line)) => {
            let line = line_name(cursor.options().by, line, size);
            phrase!(removal_key(cursor), square = name, line = line)
        }
        (Kind::Remove, None) => phrase!("step-remove-after-solution", square = name),
        _ => placement(cursor, square),
    }
}

fn removal_key(cursor: &Cursor) -> &'static str {
    if !cursor.options().method.looks_ahead() {
        "step-remove"
    } else if cursor.backtracking().is_some_and(|search| search.left_a_dead_end()) {
        "step-remove-dead-end"
    } else {
        "step-remove-all-tried"
    }
}

/// A local search that has no first board ends at once, as backtracking would.
fn false_start(cursor: &Cursor) -> Phrase {
    let puzzle = cursor.puzzle();
    if puzzle.breaks_a_rule() {
        return phrase!("step-start-broken-rule");
    }
    phrase!("step-start-no-room", line = line_word(cursor.options().by))
}

fn opening(cursor: &Cursor) -> Phrase {
    let options = cursor.options();
    if options.method.is_local() {
        return false_start(cursor);
    }
    let plan = match (options.method, options.by) {
        (Method::FewestFirst, by) => phrase!("step-plan-tightest", line = line_word(by)),
        (_, By::Columns) => phrase!("step-plan-columns"),
        (_, By::Rows) => phrase!("step-plan-rows"),
    };
    let puzzle = cursor.puzzle();
    phrase!("step-start", size = puzzle.size(), given = Count(puzzle.placed().len()), plan = plan)
}

fn placement(cursor: &Cursor, square: Square) -> Phrase {
    let size = cursor.puzzle().size();
    let by = cursor.options().by;
    let name = square_name(square, size);
    let line = || line_name(by, by.line(square), size);
    let placed = match cursor.options().method {
        Method::ForwardChecking => phrase!("step-place-next", square = name, line = line()),
        Method::FewestFirst => phrase!("step-place-tightest", square = name, line = line()),
        _ => return phrase!("step-place-safe", square = name),
    };
    match cursor.open_lines().iter().find(|open| open.squares.is_empty()) {
        Some(closed) => {
            phrase!("step-place-closes", placed = placed, line = line_name(by, closed.line, size))
        }
        None => placed,
    }
}

/// Why a square can take no queen.
fn objection(square: Square, step: &Step, size: u32) -> Phrase {
    let along = |line: Line| {
        let shares = |queen| Attack::between(queen, square).is_some_and(|it| it.line == line);
        let queens = step.attackers.iter().filter(|&&queen| shares(queen));
        let names: Vec<Part> = queens.map(|&queen| square_name(queen, size).into()).collect();
        let key = match names.len() {
            0 => return None,
            1 => "shared-same-line-as-one",
            _ => "shared-same-line-as-many",
        };
        Some(phrase!(key, line = line.phrase(), queens = Part::list(names)))
    };
    let reasons = [Line::Row, Line::Column, Line::Diagonal].into_iter().filter_map(along);
    let both = reasons.reduce(|one, other| phrase!("shared-and-also", first = one, second = other));
    both.unwrap_or_else(|| phrase!("shared-forbidden"))
}

fn ending(cursor: &Cursor) -> Phrase {
    let puzzle = cursor.puzzle();
    let name = |square| square_name(square, puzzle.size());
    if let Some(Attack { first, second, line }) = puzzle.attack() {
        let line = line.phrase();
        return phrase!(
            "step-contradiction",
            first = name(first),
            second = name(second),
            line = line
        );
    }
    if let Some(queen) = puzzle.misplaced() {
        return phrase!("step-misplaced", square = name(queen));
    }
    phrase!("step-exhausted", solutions = Count(cursor.counts().solutions))
}
