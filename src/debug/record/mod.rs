//! What a recorder saw of one run.
//!
//! A *moment* is the index of an event.

mod read;

use std::collections::{HashMap, HashSet};

use serde::Deserialize;

use super::value::{Spelling, Value};

/// A moment that is later than every event.
pub(super) const END_OF_RUN: usize = usize::MAX;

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
    /// There is at least one.
    pub changes: Vec<Assignment>,
}

/// A variable gets a new value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Assignment {
    pub moment: usize,
    /// An index into [`Record::values`].
    pub value: usize,
}

impl History {
    /// The index of the value that it has at this moment.
    pub fn at(&self, moment: usize) -> Option<usize> {
        let count = self.changes.partition_point(|change| change.moment <= moment);
        Some(self.changes[..count].last()?.value)
    }
}

impl Call {
    pub fn variable(&self, name: &str) -> Option<&History> {
        self.variables.iter().find(|history| history.name == name)
    }

    /// The variables that had a value from the start, such as its parameters.
    pub fn given(&self) -> impl Iterator<Item = &History> {
        self.variables.iter().filter(|history| history.changes[0].moment == self.start)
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
    /// Forgets all that comes after this moment.
    pub fn cut_after(&mut self, last: usize) {
        let cut = |histories: &mut Vec<History>| {
            for history in histories.iter_mut() {
                history.changes.retain(|change| change.moment <= last);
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

    /// The line from which a call is made.
    pub fn call_line(&self, call: usize) -> u32 {
        self.events[self.calls[call].start].ran
    }

    /// The line at which a call returns.
    pub fn exit_line(&self, call: usize) -> u32 {
        self.line_of(call, END_OF_RUN)
    }

    /// The line of each of a call's own events, in order.
    pub fn own_lines(&self, call: usize) -> impl DoubleEndedIterator<Item = u32> {
        self.calls[call].moments.iter().map(|&moment| self.events[moment].line)
    }

    /// A call, then the one that made it, and so on.
    pub fn chain(&self, call: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(call), |&call| self.calls[call].parent)
    }

    /// The innermost call of this function in the [chain](Self::chain).
    pub fn nearest(&self, call: usize, function: &str) -> Option<usize> {
        self.chain(call).find(|&call| self.calls[call].function == function)
    }

    /// The innermost call of the same function that a call is inside.
    pub fn outer_call(&self, call: usize) -> Option<usize> {
        self.nearest(self.calls[call].parent?, &self.calls[call].function)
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
            given.filter_map(|history| self.values[history.changes[0].value].whole()).collect()
        };
        let call = self.calls_of(function).find(|&call| self.depth(call) > 0)?;
        let caller = self.outer_call(call)?;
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

    /// The variables of every call, then the global ones.
    pub fn histories(&self) -> impl Iterator<Item = &History> {
        self.calls.iter().flat_map(|call| &call.variables).chain(&self.shared)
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
    pub fn timeline(&self, variable: &Variable) -> Vec<Assignment> {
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
                let value = histories[&event.call].at(moment);
                changes.extend(value.map(|value| Assignment { moment, value }));
            }
            if event.kind == Kind::Return {
                unfinished.retain(|&call| call != event.call);
            }
        }
        changes.dedup_by_key(|change| change.value);
        changes
    }

    /// Such as `solve(2)`: a call with those of its arguments that are numbers.
    pub fn describe(&self, call: usize) -> String {
        let call = &self.calls[call];
        let mut arguments = Vec::new();
        let mut objects = vec!["self", "this"];
        for history in call.given() {
            match (history.name.split_once('.'), &self.values[history.changes[0].value]) {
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
