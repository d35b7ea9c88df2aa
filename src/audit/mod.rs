//! Rechecking a count: random records of its checkpoint files, recomputed by another method.
//!
//! ```
//! use queens::checkpoint::{Checkpoint, Shard};
//! use queens::{Cancel, Puzzle, audit::Auditor, count::Counter};
//!
//! # let folder = tempfile::tempdir()?;
//! # let file = folder.path().join("twelve.txt");
//! Checkpoint::open(&file, &Puzzle::new(12)?, Shard::WHOLE, &Cancel::new())?
//!     .count(&Counter::new())?;
//! let report = Auditor::new(3, 2024).audit(&[file], |finding| assert!(finding.agrees()))?;
//! assert_eq!((report.checked, report.differing), (3, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draw;
mod recompute;
mod scalar;
mod weights;

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use self::draw::Draw;
use self::recompute::recompute;
use self::scalar::Board;
use crate::Cancel;
use crate::checkpoint::{Archive, CheckpointError, Damage, Place, Source};
use crate::count::Progress;
use crate::search::Limits;

const REPORT_TIME: Duration = Duration::from_millis(100);

/// Audits checkpoint files. By default it uses one thread and has no time limit.
#[derive(Clone)]
#[must_use]
pub struct Auditor {
    sample: usize,
    seed: u64,
    units: Range<u64>,
    limits: Limits,
    time_limit: Duration,
    on_progress: Arc<dyn Fn(Progress) + Send + Sync>,
}

/// One record, recomputed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Where the record stands.
    pub place: Place,
    /// The numbers of its units.
    pub units: Range<u64>,
    /// The value in the file.
    pub recorded: u128,
    /// The value that the audit found.
    pub recomputed: u128,
}

impl Finding {
    /// Whether the record is right.
    pub fn agrees(&self) -> bool {
        self.recorded == self.recomputed
    }
}

/// How an audit ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How many intact records there were to draw from.
    pub records: u64,
    /// How many of them were drawn.
    pub drawn: usize,
    /// How many were recomputed: fewer than were drawn if the audit ran out of time or was cancelled.
    pub checked: usize,
    /// How many of those are wrong.
    pub differing: usize,
    /// Whether the weights of the count's units make every solution count once, so that right
    /// records give the right total. `None` if the audit ended before that was known.
    pub weights_add_up: Option<bool>,
    /// The lines that could not be drawn because they are damaged.
    pub damage: Vec<Damage>,
}

impl Auditor {
    /// Draws `sample` records, or all if there are no more. The same seed draws the same records
    /// from the same files, on any machine and in any release.
    pub fn new(sample: usize, seed: u64) -> Self {
        let limits = Limits::default();
        let on_progress = Arc::new(|_| ());
        Self { sample, seed, units: 0..u64::MAX, limits, time_limit: Duration::MAX, on_progress }
    }

    /// Draws only records that cover some of these units, such as those of a conflict.
    pub fn units(self, units: Range<u64>) -> Self {
        Self { units, ..self }
    }

    /// Works on this many threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { limits: Limits { threads, ..self.limits }, ..self }
    }

    /// Stops recomputing after this long.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Stops soon after this flag is raised.
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { limits: Limits { cancel, ..self.limits }, ..self }
    }

    /// Calls this several times a second while a long audit runs.
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Arc::new(report), ..self }
    }

    /// Audits the files of one count, which need not be finished. `found` hears of each record as
    /// soon as it has been recomputed.
    ///
    /// # Errors
    /// If a file cannot be read, is no checkpoint, or belongs to another board than the first.
    pub fn audit(
        &self,
        paths: &[impl AsRef<Path>],
        mut found: impl FnMut(Finding),
    ) -> Result<Report, CheckpointError> {
        let deadline = Instant::now().checked_add(self.time_limit);
        let limits = Limits { deadline, ..self.limits.clone() };
        let mut draw = Draw::new(self.seed, self.sample);
        let mut records = 0;
        let archive = Archive::read(&Source::all(paths), &limits.cancel, |entry| {
            if entry.start < self.units.end && self.units.start < entry.end {
                draw.offer(entry);
                records += 1;
            }
        })?;
        let plan = &archive.job.plan;
        let entries = draw.into_entries();
        let units = plan.units(0..plan.len()).map(|(_, unit)| unit);
        let weights_add_up = weights::add_up(plan, units, &limits).ok();
        let board = Board::new(archive.job.squares.rows(), plan.is_symmetric());
        let drawn = entries.len();
        let mut checked = 0;
        let mut differing = 0;
        let began = Instant::now();
        let mut reported = Instant::now();
        for entry in entries {
            let mut progress = |part: f64| {
                if reported.elapsed() > REPORT_TIME {
                    reported = Instant::now();
                    self.report((checked as f64 + part) / drawn as f64, began, deadline);
                }
            };
            let units = entry.numbers();
            let Ok(recomputed) = recompute(plan, &board, units.clone(), &limits, &mut progress)
            else {
                break;
            };
            checked += 1;
            if recomputed != entry.value {
                differing += 1;
            }
            found(Finding {
                place: archive.place(&entry),
                units,
                recorded: entry.value,
                recomputed,
            });
        }
        Ok(Report { records, drawn, checked, differing, weights_add_up, damage: archive.damage })
    }

    fn report(&self, fraction: f64, began: Instant, deadline: Option<Instant>) {
        let at_this_pace = began.elapsed().as_secs_f64() * (1.0 - fraction) / fraction;
        let allowed = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let remaining = Duration::try_from_secs_f64(at_this_pace).into_iter().chain(allowed).min();
        (self.on_progress)(Progress { fraction, remaining });
    }
}

impl fmt::Debug for Auditor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Auditor")
            .field("sample", &self.sample)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
