//! A position that no variable holds, as in a program that keeps only flags and a count.
//!
//! Each call fills one row, and its loop's variable is the column of its queen while it makes the
//! next call.

use std::collections::HashMap;

use super::layout::index;
use crate::Square;
use crate::debug::record::{Kind, Record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::debug) struct Calls {
    pub function: String,
    pub column: String,
    pub base: i64,
}

impl Calls {
    /// Whether the variable runs along a row, in calls that each go on to the next row.
    pub fn is_plausible(&self, record: &Record, size: u32) -> bool {
        let runs = |call: usize| {
            let call = &record.calls[call];
            call.variable(&self.column)
                .is_some_and(|it| it.changes.len() > 1 && it.changes[0].moment > call.start)
        };
        record.calls_of(&self.function).any(runs)
            && record.call_that_repeats(&self.function, size).is_none()
    }

    /// `None` if the variable is not always a column, or is the same for two calls in a row.
    pub fn positions(&self, record: &Record, size: u32) -> Option<Vec<(usize, Vec<Square>)>> {
        let mut queens_of: HashMap<usize, Vec<Square>> = HashMap::new();
        let mut last_column = HashMap::new();
        let mut positions = Vec::new();
        for (moment, event) in record.events.iter().enumerate() {
            let call = &record.calls[event.call];
            if call.function != self.function {
                continue;
            }
            if event.kind == Kind::Call {
                let mut queens = Vec::new();
                if let Some(caller) = record.outer_call(event.call) {
                    let value = record.calls[caller].variable(&self.column)?.at(moment)?;
                    let column = index(record.values[value].whole()?, self.base, size)?;
                    queens.clone_from(&queens_of[&caller]);
                    let is_repeat = last_column.insert(caller, column) == Some(column);
                    if is_repeat || queens.len() == size as usize {
                        return None;
                    }
                    queens.push(Square::new(queens.len() as u32, column));
                }
                positions.push((moment, queens.clone()));
                queens_of.insert(event.call, queens);
            } else if event.kind == Kind::Return {
                let queens = &queens_of[&event.call];
                positions.push((moment, queens[..queens.len().saturating_sub(1)].to_vec()));
            }
        }
        Some(positions)
    }
}
