//! Stopping long work from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// A flag that asks long work to stop. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    raised: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

impl Cancel {
    /// A flag that is not yet raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks all work that holds this flag to stop soon.
    pub fn cancel(&self) {
        self.raised.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called, or its time is up.
    pub fn is_cancelled(&self) -> bool {
        self.raised.load(Ordering::Relaxed) || self.deadline.is_some_and(|at| Instant::now() >= at)
    }

    /// A clone that also counts as raised after a while, with no other thread to raise it.
    #[must_use]
    pub fn or_after(&self, time: Duration) -> Self {
        // A time too long to add is no limit.
        let own = Instant::now().checked_add(time);
        let deadline = [own, self.deadline].into_iter().flatten().min();
        Self { raised: self.raised.clone(), deadline }
    }
}
