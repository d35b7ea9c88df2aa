//! What the scheduler needs of whatever computes units.

use std::ops::Range;
use std::time::Duration;

use super::store::{ListTimes, Store};
use crate::Cancel;
use crate::count::CountError;
use crate::count::lists::Layout;
use crate::count::method::{Colour, Unit};

/// A worker reports about this often, so that little is lost when a run is killed.
pub(crate) const RECORD_TIME: Duration = Duration::from_millis(200);

/// The sum of the values of the units with these numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) numbers: Range<u64>,
    pub(crate) value: u128,
}

/// One thread's way to compute units.
pub(crate) trait Worker {
    /// Builds lists that these units need, beside other threads that need the same.
    fn prepare(&mut self, numbers: Range<u64>);

    /// Computes the first of these units, and as many more as fit in about [`RECORD_TIME`].
    /// Once the run is cancelled, the record may be empty.
    fn advance(&mut self, numbers: Range<u64>) -> Result<Record, CountError>;

    /// The single units of the last record, if the processor should recompute a sample of them.
    fn units_to_check(&self) -> &[Record] {
        &[]
    }

    /// The sum of all these units.
    fn total(&mut self, mut numbers: Range<u64>, cancel: &Cancel) -> Result<u128, CountError> {
        let mut total = 0;
        while !numbers.is_empty() {
            if cancel.is_cancelled() {
                return Err(CountError::Cancelled);
            }
            let record = self.advance(numbers.clone())?;
            numbers.start = record.numbers.end;
            total += record.value;
        }
        Ok(total)
    }
}

/// An engine that is ready for one count. It makes a worker for each thread.
pub(crate) trait Started: Sync {
    fn worker<'a>(&'a self, store: &'a Store<'a>) -> Box<dyn Worker + 'a>;

    /// Builds the lists that its workers use for a colour, if they get whole groups. Returns how long
    /// that takes for one set of sliced rows, and for one of streamed rows.
    fn time_lists(&self, store: &Store<'_>, unit: &Unit, colour: &Colour) -> ListTimes {
        store.build(unit, colour, Layout::Blocks)
    }

    /// The units around this number, if one worker computes them quicker together than apart.
    fn group_of(&self, _: &Store<'_>, _number: u64) -> Option<Range<u64>> {
        None
    }
}
