//! Work done on several threads, with the results in the order of the tasks.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

/// The results. Workers run only a few tasks ahead of the reader, and end once it is dropped.
struct InTurn<Output> {
    /// For each task, in order, where its result will arrive.
    promises: Receiver<Receiver<Output>>,
}

/// What the workers share. Taking a task and announcing it under one lock is what keeps the order.
struct Desk<Tasks, Output> {
    tasks: Tasks,
    announce: SyncSender<Receiver<Output>>,
}

impl<Output: Send + 'static> InTurn<Output> {
    /// Each thread runs a worker of its own. `None` if the system gives no thread at all.
    fn start<Task, Worker>(
        tasks: impl Iterator<Item = Task> + Send + 'static,
        workers: impl ExactSizeIterator<Item = Worker>,
    ) -> Option<Self>
    where
        Worker: FnMut(Task) -> Output + Send + 'static,
    {
        let (announce, promises) = sync_channel(2 * workers.len());
        let desk = Arc::new(Mutex::new(Desk { tasks, announce }));
        let mut has_thread = false;
        for worker in workers {
            let desk = Arc::clone(&desk);
            let builder = thread::Builder::new().name("queens worker".into());
            if builder.spawn(move || work(&desk, worker)).is_err() {
                break;
            }
            has_thread = true;
        }
        if has_thread { Some(Self { promises }) } else { None }
    }
}

/// Does tasks until none is left, or the reader is gone.
fn work<Tasks: Iterator, Output>(
    desk: &Mutex<Desk<Tasks, Output>>,
    mut worker: impl FnMut(Tasks::Item) -> Output,
) {
    while let Ok(mut desk) = desk.lock() {
        let Some(task) = desk.tasks.next() else { return };
        let (keep_promise, promise) = sync_channel(1);
        if desk.announce.send(promise).is_err() {
            return;
        }
        drop(desk);
        let _ = keep_promise.send(worker(task));
    }
}

/// The result of each task, in order. One thread means the calling thread.
pub(crate) fn in_turn<Task, Tasks, Output, Worker>(
    threads: usize,
    tasks: impl Fn() -> Tasks,
    worker: impl Fn() -> Worker,
) -> Box<dyn Iterator<Item = Output> + Send>
where
    Tasks: Iterator<Item = Task> + Send + 'static,
    Output: Send + 'static,
    Worker: FnMut(Task) -> Output + Send + 'static,
{
    if threads > 1
        && let Some(results) = InTurn::start(tasks(), (0..threads).map(|_| worker()))
    {
        return Box::new(results);
    }
    Box::new(tasks().map(worker()))
}

impl<Output> Iterator for InTurn<Output> {
    type Item = Output;

    fn next(&mut self) -> Option<Output> {
        Some(self.promises.recv().ok()?.recv().expect("a worker panicked"))
    }
}
