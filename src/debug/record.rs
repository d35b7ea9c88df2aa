//! What a recorder saw of one run.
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
//!
//! A *moment* is the index of an event.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use serde_json::Map;

use super::value::{Spelling, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Call,
    Line,
    Return,
    Yield,
    Resume,
    Exception,
    End,
    Cut,
}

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

#[derive(Clone, Copy, Debug)]
pub(super) struct Event {
    pub kind: Kind,
    pub call: usize,
    pub line: u32,
    /// The line that ran last, and so made the changes that show at this event.
    pub ran: u32,
    /// The call of that line.
    pub ran_in: usize,
    /// A digest of those changes.
    pub changes: u64,
}

/// One call of a function.
#[derive(Clone, Debug)]
pub(super) struct Call {
    pub function: String,
    pub parent: Option<usize>,
    pub start: usize,
    /// `None` if the record ends first.
    pub end: Option<usize>,
    result: Option<usize>,
    /// Its own events, without those of the calls that it makes.
    pub moments: Vec<usize>,
    pub variables: Vec<History>,
}

/// The values of one variable.
#[derive(Clone, Debug)]
pub(super) struct History {
    pub name: String,
    /// Each with its moment, and by its number.
    pub changes: Vec<(usize, usize)>,
}

impl History {
    pub fn at(&self, moment: usize) -> Option<usize> {
        let count = self.changes.partition_point(|change| change.0 <= moment);
        Some(self.changes[..count].last()?.1)
    }
}

impl Call {
    pub fn variable(&self, name: &str) -> Option<&History> {
        self.variables.iter().find(|history| history.name == name)
    }

    /// The variables that had a value from the start, such as its parameters.
    pub fn given(&self) -> impl Iterator<Item = &History> {
        self.variables.iter().filter(|history| history.changes[0].0 == self.start)
    }
}

/// A variable by name: a global one, or that of every call of a function.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Variable {
    pub function: Option<String>,
    pub name: String,
}

impl Variable {
    /// `self.board` is also called `board`.
    pub fn is_called(&self, name: &str) -> bool {
        self.name == name || self.name.rsplit('.').next() == Some(name)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Record {
    pub events: Vec<Event>,
    pub calls: Vec<Call>,
    pub shared: Vec<History>,
    pub values: Vec<Value>,
    /// Whether the program came to its end.
    pub is_whole: bool,
    pub spelling: Spelling,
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
        if !fits || written.gives.is_some_and(|number| number >= self.values.len()) {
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
        let digest = |sum: u64, change: &(String, usize)| {
            sum.wrapping_mul(1_000_003).wrapping_add(change.1 as u64 + 1)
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

    fn numbered(&self, changes: Map<String, serde_json::Value>) -> Option<Vec<(String, usize)>> {
        let checked = |(name, number): (String, serde_json::Value)| {
            let number = usize::try_from(number.as_u64()?).ok()?;
            self.values.get(number)?;
            Some((name.escape_debug().to_string(), number))
        };
        changes.into_iter().map(checked).collect()
    }

    /// Forgets all that comes after this moment.
    pub fn cut_after(&mut self, last: usize) {
        let cut = |histories: &mut Vec<History>| {
            for history in histories.iter_mut() {
                history.changes.retain(|change| change.0 <= last);
            }
            histories.retain(|history| !history.changes.is_empty());
        };
        self.is_whole = false;
        self.events.truncate(last + 1);
        cut(&mut self.shared);
        self.calls.retain(|call| call.start <= last);
        for call in &mut self.calls {
            cut(&mut call.variables);
            call.moments.retain(|&moment| moment <= last);
            if call.end > Some(last) {
                call.end = None;
                call.result = None;
            }
        }
    }

    pub fn last_moment(&self) -> usize {
        self.events.len().saturating_sub(1)
    }

    /// The line that a call has come to.
    pub fn line_of(&self, call: usize, moment: usize) -> u32 {
        let moments = &self.calls[call].moments;
        let count = moments.partition_point(|&own| own <= moment);
        moments[..count].last().map_or(0, |&own| self.events[own].line)
    }

    /// A call, then the one that made it, and so on.
    pub fn chain(&self, call: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(call), |&call| self.calls[call].parent)
    }

    /// The innermost call of this function in the [chain](Self::chain).
    pub fn nearest(&self, call: usize, function: &str) -> Option<usize> {
        self.chain(call).find(|&call| self.calls[call].function == function)
    }

    pub fn calls_of<'a>(&'a self, function: &'a str) -> impl Iterator<Item = usize> + 'a {
        (0..self.calls.len()).filter(move |&call| self.calls[call].function == function)
    }

    /// How many calls of the same function a call is inside.
    pub fn depth(&self, call: usize) -> usize {
        let function = &self.calls[call].function;
        self.chain(call).skip(1).filter(|&outer| self.calls[outer].function == *function).count()
    }

    /// The functions that call themselves, in the order in which they first do.
    pub fn recursive_functions(&self) -> Vec<&str> {
        let mut functions = Vec::new();
        for (number, call) in self.calls.iter().enumerate() {
            if !functions.contains(&call.function.as_str()) && self.depth(number) > 0 {
                functions.push(call.function.as_str());
            }
        }
        functions
    }

    /// The first call that its caller gives its own arguments, among them a number other than N.
    pub fn call_that_repeats(&self, function: &str, size: u32) -> Option<usize> {
        let numbers = |call: usize| -> Vec<i64> {
            let given = self.calls[call].given().filter(|history| !history.name.contains('.'));
            given.filter_map(|history| self.values[history.changes[0].1].whole()).collect()
        };
        let call = self.calls_of(function).find(|&call| self.depth(call) > 0)?;
        let caller = self.nearest(self.calls[call].parent?, function)?;
        let has_row = numbers(call).iter().any(|&number| number <= 1 && number != i64::from(size));
        (has_row && numbers(call) == numbers(caller)).then_some(call)
    }

    pub fn result(&self, call: usize) -> Option<&Value> {
        Some(&self.values[self.calls[call].result?])
    }

    /// The variable that this name means in a call.
    pub fn history(&self, call: usize, name: &str) -> Option<&History> {
        let shared = || self.shared.iter().find(|history| history.name == name);
        self.calls[call].variable(name).or_else(shared)
    }

    pub fn value(&self, call: usize, name: &str, moment: usize) -> Option<&Value> {
        Some(&self.values[self.history(call, name)?.at(moment)?])
    }

    /// Every variable: the global ones, then those that calls are given, then the rest.
    pub fn variables(&self) -> Vec<Variable> {
        let shared = self.shared.iter().map(|history| (None, &history.name));
        let given = self.calls.iter().flat_map(|call| {
            call.given().map(move |history| (Some(&call.function), &history.name))
        });
        let own = self.calls.iter().flat_map(|call| {
            call.variables.iter().map(move |history| (Some(&call.function), &history.name))
        });
        let mut seen = HashSet::new();
        let different = shared.chain(given).chain(own).filter(|key| seen.insert(*key));
        different
            .map(|(function, name)| Variable { function: function.cloned(), name: name.clone() })
            .collect()
    }

    /// The changes of a variable. One of a function's is seen through its newest unfinished call.
    pub fn timeline(&self, variable: &Variable) -> Vec<(usize, usize)> {
        let Some(function) = &variable.function else {
            let history = self.shared.iter().find(|history| history.name == variable.name);
            return history.map(|history| history.changes.clone()).unwrap_or_default();
        };
        let histories: HashMap<usize, &History> = self
            .calls_of(function)
            .filter_map(|call| Some((call, self.calls[call].variable(&variable.name)?)))
            .collect();
        let mut moments: Vec<usize> =
            histories.keys().flat_map(|&call| &self.calls[call].moments).copied().collect();
        moments.sort_unstable();

        // A generator that has yielded is unfinished too, so its board stays while it is used.
        let mut unfinished = Vec::new();
        let mut changes = Vec::new();
        for moment in moments {
            let event = self.events[moment];
            if event.kind == Kind::Call {
                unfinished.push(event.call);
            }
            if unfinished.last() == Some(&event.call) {
                changes.extend(histories[&event.call].at(moment).map(|value| (moment, value)));
            }
            if event.kind == Kind::Return {
                unfinished.retain(|&call| call != event.call);
            }
        }
        changes.dedup_by_key(|change| change.1);
        changes
    }

    /// Such as `solve(2)`: a call with those of its arguments that are numbers.
    pub fn describe(&self, call: usize) -> String {
        let call = &self.calls[call];
        let mut arguments = Vec::new();
        let mut objects = vec!["self", "this"];
        for history in call.given() {
            match (history.name.split_once('.'), &self.values[history.changes[0].1]) {
                (Some((object, _)), _) if objects.contains(&object) => {}
                (Some((object, _)), _) => {
                    objects.push(object);
                    arguments.push(object.to_owned());
                }
                (None, Value::Whole(number)) => arguments.push(number.to_string()),
                (None, _) => arguments.push(history.name.clone()),
            }
        }
        // Of a method that has run often, only the return is recorded.
        if self.spelling == Spelling::Java && call.moments.len() <= 2 {
            arguments.push("…".into());
        }
        if call.function.starts_with('<') {
            return call.function.clone();
        }
        format!("{}({})", call.function, arguments.join(", "))
    }
}

fn note(histories: &mut Vec<History>, changes: Vec<(String, usize)>, moment: usize) {
    for (name, value) in changes {
        match histories.iter_mut().find(|history| history.name == name) {
            Some(history) => history.changes.push((moment, value)),
            None => histories.push(History { name, changes: vec![(moment, value)] }),
        }
    }
}
