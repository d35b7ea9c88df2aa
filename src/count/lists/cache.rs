//! Values that all threads share, within a budget of bytes.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// Builds each value once, and drops the least recently used when over budget.
#[derive(Debug)]
pub(crate) struct Cache<Key, Value> {
    budget: usize,
    state: Mutex<State<Key, Value>>,
}

#[derive(Debug)]
struct State<Key, Value> {
    entries: HashMap<Key, Entry<Value>>,
    bytes: usize,
    clock: u64,
}

#[derive(Debug)]
struct Entry<Value> {
    value: Arc<OnceLock<Arc<Value>>>,
    bytes: usize,
    last_used: u64,
}

impl<Key: Copy + Eq + Hash, Value> Cache<Key, Value> {
    pub(crate) fn new(budget: usize) -> Self {
        Self { budget, state: Mutex::new(State { entries: HashMap::new(), bytes: 0, clock: 0 }) }
    }

    /// Whether some thread has built this value or is building it.
    pub(crate) fn is_claimed(&self, key: Key) -> bool {
        self.state.lock().unwrap_or_else(PoisonError::into_inner).entries.contains_key(&key)
    }

    /// `build` returns the value and its size. Other threads that want it meanwhile wait.
    pub(crate) fn get(&self, key: Key, build: impl FnOnce() -> (Value, usize)) -> Arc<Value> {
        let lock = || self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let cell = lock().touch(key);
        let value = cell.get_or_init(|| {
            let (value, bytes) = build();
            lock().admit(key, bytes, self.budget);
            Arc::new(value)
        });
        Arc::clone(value)
    }
}

impl<Key: Copy + Eq + Hash, Value> State<Key, Value> {
    fn touch(&mut self, key: Key) -> Arc<OnceLock<Arc<Value>>> {
        self.clock += 1;
        let unbuilt = || Entry { value: Arc::default(), bytes: 0, last_used: 0 };
        let entry = self.entries.entry(key).or_insert_with(unbuilt);
        entry.last_used = self.clock;
        Arc::clone(&entry.value)
    }

    fn admit(&mut self, key: Key, bytes: usize, budget: usize) {
        while self.bytes.saturating_add(bytes) > budget {
            let built = self.entries.iter().filter(|(_, entry)| entry.bytes > 0);
            let Some((&oldest, _)) = built.min_by_key(|(_, entry)| entry.last_used) else { break };
            self.bytes -= self.entries.remove(&oldest).map_or(0, |entry| entry.bytes);
        }
        if let Some(entry) = self.entries.get_mut(&key) {
            entry.bytes = bytes.max(1);
            self.bytes += entry.bytes;
        }
    }
}
