//! Sharing units among threads, and bringing their values back to the caller's thread.

use std::collections::VecDeque;
use std::ops::{ControlFlow, Range};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use web_time::Instant;

use super::store::Store;
use super::worker::{RECORD_TIME, Record, Started, Worker};
use crate::count::CountError;
use crate::count::method::Plan;

const TICK: Duration = Duration::from_millis(50);

/// Computes the units of `ranges`, until `report` breaks or the lists are cancelled. `report` gets
/// each record as it is finished. One thread means the calling thread; with more, that thread only
/// listens, and `report` also gets `None` between records, at least every [`TICK`].
pub(crate) fn run(
    store: &Store<'_>,
    engine: &dyn Started,
    threads: usize,
    ranges: &[Range<u64>],
    mut report: impl FnMut(Option<Record>) -> ControlFlow<()>,
) -> Result<(), CountError> {
    let queue = Queue::new(store, engine, ranges, threads);
    let mut unreported: u64 = ranges.iter().map(|range| range.end - range.start).sum();
    let mut report = |record: Option<Record>| {
        unreported -= record.as_ref().map_or(0, |done| done.numbers.end - done.numbers.start);
        if report(record).is_break() { Err(CountError::Cancelled) } else { Ok(()) }
    };
    let work = |deliver: &mut Deliver<'_>| work(store, &queue, &mut *engine.worker(store), deliver);
    match threads {
        1 => work(&mut |record| report(Some(record)))?,
        _ => on_threads(threads, work, report)?,
    }
    if unreported > 0 { Err(CountError::Cancelled) } else { Ok(()) }
}

/// Takes a finished record. An error stops the worker.
type Deliver<'a> = dyn FnMut(Record) -> Result<(), CountError> + 'a;

fn on_threads(
    threads: usize,
    work: impl Fn(&mut Deliver<'_>) -> Result<(), CountError> + Sync,
    mut report: impl FnMut(Option<Record>) -> Result<(), CountError>,
) -> Result<(), CountError> {
    thread::scope(|scope| {
        // Once the receiver is dropped, each worker stops at its next record.
        let (sender, receiver) = mpsc::channel();
        for started in 0..threads {
            let work = &work;
            let sender = sender.clone();
            let spawned = thread::Builder::new().spawn_scoped(scope, move || {
                let send = |message| sender.send(message).map_err(|_| CountError::Cancelled);
                work(&mut |record| send(Ok(record))).or_else(|error| send(Err(error)))
            });
            match spawned {
                Ok(_) => {}
                Err(error) if started == 0 => return Err(CountError::NoThread(error.kind())),
                Err(_) => break,
            }
        }
        drop(sender);
        loop {
            match receiver.recv_timeout(TICK) {
                Ok(record) => report(Some(record?))?,
                Err(RecvTimeoutError::Timeout) => report(None)?,
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
    })
}

fn work(
    store: &Store<'_>,
    queue: &Queue<'_>,
    worker: &mut dyn Worker,
    deliver: &mut Deliver<'_>,
) -> Result<(), CountError> {
    let plan = &store.job.plan;
    let mut rings = 1;
    while let Some(mut claim) = queue.claim(rings) {
        let began = Instant::now();
        let claimed = claim.end - claim.start;
        if queue.threads > 1 {
            worker.prepare(claim.clone());
        }
        while !claim.is_empty() {
            if store.cancel.is_cancelled() {
                return Ok(());
            }
            let record = worker.advance(claim.clone())?;
            claim.start = record.numbers.end;
            if !record.numbers.is_empty() {
                deliver(record)?;
            }
        }
        rings = rings_to_claim(plan, claimed, began.elapsed()).clamp(1, 2 * rings);
        rings = rings.min(u32::MAX.into());
    }
    Ok(())
}

/// How many rings to claim, if so many numbers took this long. It aims a little under the record
/// time, so that most claims make one record.
fn rings_to_claim(plan: &Plan, numbers: u64, time: Duration) -> u64 {
    let pace = 0.75 * RECORD_TIME.div_duration_f64(time);
    (numbers as f64 * pace / plan.ring_length() as f64) as u64
}

/// The numbers that no thread has claimed. Threads take neighbouring rings, and so share lists.
struct Queue<'a> {
    store: &'a Store<'a>,
    engine: &'a dyn Started,
    threads: usize,
    left: Mutex<Unclaimed>,
}

struct Unclaimed {
    ranges: VecDeque<Range<u64>>,
    /// How many numbers the ranges hold.
    numbers: u64,
}

impl<'a> Queue<'a> {
    fn new(
        store: &'a Store<'a>,
        engine: &'a dyn Started,
        ranges: &[Range<u64>],
        threads: usize,
    ) -> Self {
        let ranges: VecDeque<_> =
            ranges.iter().filter(|range| !range.is_empty()).cloned().collect();
        let numbers = ranges.iter().map(|range| range.end - range.start).sum();
        Self { store, engine, threads, left: Mutex::new(Unclaimed { ranges, numbers }) }
    }

    /// Up to this many rings of one segment; fewer near the end, so that threads finish together.
    /// A group is not cut in two.
    fn claim(&self, rings: u64) -> Option<Range<u64>> {
        let Unclaimed { ranges, numbers } =
            &mut *self.left.lock().unwrap_or_else(PoisonError::into_inner);
        let range = ranges.front_mut()?;
        let plan = &self.store.job.plan;
        let length = plan.ring_length();
        let half_a_share = *numbers / length / (2 * self.threads as u64);
        let rings = rings.min(half_a_share).max(1);
        let segment = &plan.segments()[plan.segment_of(range.start)];
        let first_ring = range.start / length;
        let mut end = ((first_ring + rings) * length).min(segment.numbers.end);
        if let Some(group) = self.engine.group_of(self.store, end - 1) {
            end = group.end;
        }
        end = end.min(range.end);
        let claim = range.start..end;
        range.start = end;
        if range.is_empty() {
            ranges.pop_front();
        }
        *numbers -= claim.end - claim.start;
        Some(claim)
    }
}
