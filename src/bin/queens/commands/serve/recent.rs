//! Work that is kept between requests.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

/// The values of the last `MOST` keys that were asked for.
pub struct Recent<Key, Value, const MOST: usize>(Mutex<VecDeque<(Key, Arc<Value>)>>);

impl<Key, Value, const MOST: usize> Default for Recent<Key, Value, MOST> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Key: PartialEq, Value, const MOST: usize> Recent<Key, Value, MOST> {
    pub fn get(&self, key: Key, make: impl FnOnce() -> Value) -> Arc<Value> {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let kept =
            entries.iter().position(|entry| entry.0 == key).and_then(|at| entries.remove(at));
        let value = kept.map_or_else(|| Arc::new(make()), |entry| entry.1);
        entries.push_front((key, value.clone()));
        entries.truncate(MOST);
        value
    }
}
