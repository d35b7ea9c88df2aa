//! Reads what a recorder wrote.
//!
//! A recorder writes one JSON object for each event:
//!
//! | Key | Holds |
//! | --- | --- |
//! | `is` | `call`, `line` (about to run), `return`, `yield`, `resume` or `exception`; and last of all `end`, or `cut` if the program was stopped |
//! | `frame` | The number of the call that it happens in, from 0 |
//! | `line` | Its line of the source, from 1 |
//! | `name` | The function that is called, or the exception |
//! | `new` | Values not seen before. They are numbered from 0 through the whole record |
//! | `own`, `shared` | The call's variables, and the global ones, that have changed, with their values' numbers |
//! | `gives` | The number of the value that is returned |

use serde::Deserialize;
use serde_json::Map;

use super::{Assignment, Call, Event, History, Kind, Record};
use crate::debug::value::{Spelling, Value};

/// Any large prime would do.
const DIGEST_FACTOR: u64 = 1_000_003;

#[derive(Deserialize)]
struct Written {
    is: Kind,
    #[serde(default)]
    frame: usize,
    line: Option<u32>,
    name: Option<String>,
    #[serde(default)]
    new: Vec<Value>,
    #[serde(default)]
    own: Map<String, serde_json::Value>,
    #[serde(default)]
    shared: Map<String, serde_json::Value>,
    gives: Option<usize>,
}

impl Record {
    /// Reads up to the first line that is damaged, as the last is if the recorder was killed.
    pub fn read(text: &[u8], spelling: Spelling) -> Self {
        let mut record = Self {
            events: Vec::new(),
            calls: Vec::new(),
            shared: Vec::new(),
            values: Vec::new(),
            is_whole: false,
            spelling,
        };
        let mut stack = Vec::new();
        for written in serde_json::Deserializer::from_slice(text).into_iter::<Written>() {
            let Ok(written) = written else { break };
            record.is_whole = written.is == Kind::End;
            let is_last = matches!(written.is, Kind::End | Kind::Cut);
            if is_last || record.add(written, &mut stack).is_none() {
                break;
            }
        }
        record
    }

    /// `None` if the event does not fit those before it.
    fn add(&mut self, written: Written, stack: &mut Vec<usize>) -> Option<()> {
        let moment = self.events.len();
        let running = stack.last().copied();
        let ran = running.map_or(0, |call| self.line_of(call, moment));
        self.values.extend(written.new);
        let own = self.numbered(written.own)?;
        let shared = self.numbered(written.shared)?;
        let fits = match written.is {
            Kind::Call => written.frame == self.calls.len(),
            Kind::Resume => written.frame < self.calls.len(),
            _ => running == Some(written.frame),
        };
        let gives_unknown_value = written.gives.is_some_and(|number| number >= self.values.len());
        if !fits || gives_unknown_value {
            return None;
        }

        if written.is == Kind::Call {
            self.calls.push(Call {
                function: written.name?.escape_debug().to_string(),
                parent: running,
                start: moment,
                end: None,
                result: None,
                moments: Vec::new(),
                variables: Vec::new(),
            });
        }
        let call = &mut self.calls[written.frame];
        match written.is {
            Kind::Call | Kind::Resume => stack.push(written.frame),
            Kind::Return | Kind::Yield => stack.truncate(stack.len() - 1),
            _ => {}
        }
        if written.is == Kind::Return {
            call.end = Some(moment);
            call.result = written.gives;
        }
        call.moments.push(moment);
        let digest = |sum: u64, (_, value): &(String, usize)| {
            sum.wrapping_mul(DIGEST_FACTOR).wrapping_add(*value as u64 + 1)
        };
        self.events.push(Event {
            kind: written.is,
            call: written.frame,
            line: written.line.unwrap_or(ran),
            ran,
            ran_in: running.unwrap_or(written.frame),
            changes: own.iter().chain(&shared).fold(0, digest),
        });
        note(&mut call.variables, own, moment);
        note(&mut self.shared, shared, moment);
        Some(())
    }

    /// Each name with the number of its value. `None` if there is no such value.
    fn numbered(&self, changes: Map<String, serde_json::Value>) -> Option<Vec<(String, usize)>> {
        let checked = |(name, number): (String, serde_json::Value)| {
            let number = usize::try_from(number.as_u64()?).ok()?;
            self.values.get(number)?;
            Some((name.escape_debug().to_string(), number))
        };
        changes.into_iter().map(checked).collect()
    }
}

fn note(histories: &mut Vec<History>, changes: Vec<(String, usize)>, moment: usize) {
    for (name, value) in changes {
        let change = Assignment { moment, value };
        match histories.iter_mut().find(|history| history.name == name) {
            Some(history) => history.changes.push(change),
            None => histories.push(History { name, changes: vec![change] }),
        }
    }
}
