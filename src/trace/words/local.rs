//! The sentences of a local search: what it does, and then how things stand.

use super::names::{line_word, square_name};
use crate::phrases::{Count, Phrase, phrase};
use crate::trace::local::patience;
use crate::trace::{Cursor, Kind, Method, Step};

/// For any step but a solution. `conflicts` are those after it.
pub(super) fn sentence(cursor: &Cursor, step: &Step, conflicts: u32) -> Phrase {
    let now = Count(conflicts);
    let deed = match step.kind {
        Kind::Start if cursor.own_start().is_empty() => {
            let line = line_word(cursor.options().by);
            return phrase!("step-start-random", line = line, conflicts = now);
        }
        Kind::Start => return phrase!("step-start-own", conflicts = now),
        Kind::GiveUp => return phrase!("step-give-up", restarts = Count(cursor.counts().restarts)),
        Kind::Restart => phrase!("step-restart"),
        Kind::Stuck => stuck(cursor, step),
        _ => weighed_move(cursor, step),
    };
    let state = match step.change {
        Some(change) if step.kind == Kind::Move && change != 0 => {
            let before = Count(conflicts.wrapping_add_signed(-change));
            phrase!("step-conflicts-change", deed = deed, before = before, conflicts = now)
        }
        _ => phrase!("step-conflicts", deed = deed, conflicts = now),
    };
    match step.temperature {
        Some(thousandths) => {
            let temperature = format!("{:.2}", f64::from(thousandths) / 1000.0);
            phrase!("step-temperature", state = state, temperature = temperature)
        }
        None => state,
    }
}

/// A move that is made, or turned down.
fn weighed_move(cursor: &Cursor, step: &Step) -> Phrase {
    let change = step.change.unwrap_or(0);
    let is_made = step.kind == Kind::Move;
    let key = match cursor.options().method {
        Method::HillClimbing if change == 0 => "step-climb-sideways",
        Method::HillClimbing => "step-climb",
        Method::MinConflicts if !is_made => "step-repair-stay",
        Method::MinConflicts if change == 0 => "step-repair-sideways",
        Method::MinConflicts => "step-repair",
        _ if !is_made => "step-anneal-refuse",
        _ if change > 0 => "step-anneal-worse",
        _ => "step-anneal",
    };
    let size = cursor.puzzle().size();
    let name = |square: Option<_>| square.map(|it| square_name(it, size)).unwrap_or_default();
    phrase!(
        key,
        from = name(step.from),
        to = name(step.square),
        ties = Count(step.ties.unwrap_or(1)),
        percent = Count(percent_chance(change, step.temperature)),
    )
}

/// The chance with which annealing takes a move that adds so many conflicts.
fn percent_chance(change: i32, thousandths: Option<u32>) -> u32 {
    let Some(thousandths) = thousandths else { return 0 };
    let temperature = f64::from(thousandths) / 1000.0;
    let chance = (-f64::from(change) / temperature).exp().min(1.0);
    (100.0 * chance).round() as u32
}

fn stuck(cursor: &Cursor, step: &Step) -> Phrase {
    let options = cursor.options();
    let steps = Count(patience(options.method, cursor.puzzle().size()));
    match options.method {
        Method::MinConflicts => phrase!("step-stuck-too-long", steps = steps),
        Method::Annealing if cursor.counts().tries > 0 => phrase!("step-stuck-cold", steps = steps),
        _ if step.change == Some(0) && options.sideways > 0 => {
            phrase!("step-stuck-on-plateau", limit = Count(options.sideways))
        }
        _ => phrase!("step-stuck-in-minimum"),
    }
}
