//! The lazy iterator. Its thread stays one batch ahead, and ends when the iterator is dropped.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::{thread, vec};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use queens::list::Lister;

use crate::bad;
use crate::board::Board;
use crate::limits::threads;
use crate::puzzle::Puzzle;
use crate::waiting::{Interest, receive};

#[pyclass(module = "queens_rs._engine")]
pub struct Solutions {
    /// An empty batch ends the list. Python's objects must be `Sync`, and a receiver is not.
    batches: Mutex<Receiver<Vec<Board>>>,
    batch: vec::IntoIter<Board>,
    is_finished: bool,
    interest: Interest,
    /// Raises once the time is up.
    tick: Py<PyAny>,
}

#[pymethods]
impl Solutions {
    #[new]
    fn new(
        puzzle: &Puzzle,
        unique: bool,
        skip: u64,
        workers: Option<NonZeroUsize>,
        tick: Py<PyAny>,
    ) -> PyResult<Self> {
        let puzzle = puzzle.shared();
        let interest = Interest::default();
        // One thread lists faster than Python reads, but more help to count those that are skipped.
        let threads =
            if skip == 0 && workers.is_none() { NonZeroUsize::MIN } else { threads(workers) };
        let lister =
            Lister::new().unique(unique).skip(skip).threads(threads).cancel(interest.0.clone());
        let solutions = lister.list(&puzzle).map_err(bad)?;
        let (sender, receiver) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || produce(solutions, &puzzle, &sender))?;
        let batches = Mutex::new(receiver);
        let batch = Vec::new().into_iter();
        Ok(Self { batches, batch, is_finished: false, interest, tick })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Board>> {
        if self.batch.len() == 0 && !self.is_finished {
            if self.interest.0.is_cancelled() {
                return Err(PyRuntimeError::new_err("this list was interrupted: start a new one"));
            }
            let batches = self.batches.get_mut().unwrap_or_else(PoisonError::into_inner);
            // `list(solutions(20))` runs no Python code that would notice Ctrl-C.
            let tick = || self.tick.call0(py).map(drop);
            let mut wait = || {
                py.check_signals()?;
                tick()?;
                receive(py, batches, tick)
            };
            self.batch = wait().inspect_err(|_| self.interest.0.cancel())?.into_iter();
            self.is_finished = self.batch.len() == 0;
        }
        Ok(self.batch.next())
    }
}

fn produce(
    mut solutions: queens::list::Solutions,
    puzzle: &Arc<queens::Puzzle>,
    sender: &mpsc::SyncSender<Vec<Board>>,
) {
    loop {
        let batch = solutions.next_batch().into_iter().flatten();
        let boards: Vec<_> = batch.map(|columns| Board::solving(puzzle, columns.into())).collect();
        let is_last = boards.is_empty();
        if sender.send(boards).is_err() || is_last {
            return;
        }
    }
}
