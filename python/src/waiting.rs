//! Long work runs on a thread of its own, while Python's thread listens for Ctrl-C.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use queens::Cancel;

const PAUSE: Duration = Duration::from_millis(100);

/// Raises its flag when dropped, so that work ends once nobody waits for it.
#[derive(Default)]
pub struct Interest(pub Cancel);

impl Drop for Interest {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// The next message, with the GIL released. Calls `tick` after each pause.
pub fn receive<T: Send>(
    py: Python<'_>,
    receiver: &mut Receiver<T>,
    tick: impl Fn() -> PyResult<()>,
) -> PyResult<T> {
    loop {
        // Only a unique borrow of a receiver may go to another thread.
        let receiver = &mut *receiver;
        match py.detach(move || receiver.recv_timeout(PAUSE)) {
            Ok(message) => return Ok(message),
            Err(RecvTimeoutError::Timeout) => py.check_signals().and_then(|()| tick())?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("the engine failed, which is a bug in queens"));
            }
        }
    }
}

/// After Ctrl-C, or an error in `tick`, this returns at once and leaves the work to wind up.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    tick: impl Fn() -> PyResult<()>,
    work: impl FnOnce(Cancel) -> T + Send + 'static,
) -> PyResult<T> {
    let interest = Interest::default();
    let (sender, mut receiver) = mpsc::channel();
    let cancel = interest.0.clone();
    thread::Builder::new().spawn(move || drop(sender.send(work(cancel))))?;
    receive(py, &mut receiver, tick)
}

/// The same with Python's `tick`, which takes no arguments, and stops the work if it raises.
pub fn run_ticking<T: Send + 'static>(
    tick: &Bound<'_, PyAny>,
    work: impl FnOnce(Cancel) -> T + Send + 'static,
) -> PyResult<T> {
    run(tick.py(), || tick.call0().map(drop), work)
}
