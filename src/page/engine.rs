//! What the page can ask, and the answers.
//!
//! No search or export works for much longer than one turn. Unfinished work answers
//! `{"reached": …}` and is kept, so the page shows that as progress and asks again, or stops by not
//! asking. Hints, exercises, lessons, totals, counts by square, checks and the recording of an
//! exported page are not split: each takes a few
//! seconds at the most.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde::Serialize;

use super::export::{Export, ExportError};
use super::gallery::Gallery;
use super::kept::Kept;
use super::query::{Query, Search};
use super::reel::{ShownClip, Summary};
use super::unfinished::Unfinished;
use super::{Span, exercise, hint, verdict};
use crate::trace::{Cancelled, Cursor, Trace};
use crate::{Cancel, Puzzle};

/// One question from the page.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// What is asked, such as `clip`.
    pub route: &'a str,
    /// Its parameters, as in a link: `n=8&step=40`.
    pub query: &'a str,
    /// A user's own file, for the routes that take one.
    pub body: &'a [u8],
}

/// JSON, or an exported file.
#[derive(Debug)]
pub struct Answer {
    /// Such as `application/json`.
    pub media_type: &'static str,
    /// The content.
    pub body: Vec<u8>,
}

impl Answer {
    fn json(value: &impl Serialize) -> Self {
        let body = serde_json::to_vec(value).expect("numbers and text make JSON");
        Self { media_type: "application/json", body }
    }

    fn json_or_progress(work: Result<impl Serialize, impl Into<Unfinished>>) -> Self {
        match work {
            Ok(value) => Self::json(&value),
            Err(paused) => Self::json(&paused.into()),
        }
    }
}

/// Why an export gives no file, by the name of the one member of its JSON.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum NoFile {
    EndsAt(u64),
    MostSteps(u64),
    Refusal(String),
}

#[derive(Serialize)]
struct Landing {
    step: u64,
}

#[derive(Serialize)]
struct Lesson {
    seed: u64,
}

/// A request that the page would never make.
#[derive(Debug, thiserror::Error)]
pub enum RequestError {
    /// There is no such route.
    #[error("there is no such request")]
    Route,
    /// A parameter is wrong.
    #[error("{0}")]
    Query(String),
}

/// Answers the page. Threads may share it.
pub struct Engine {
    turn: Duration,
    traces: Kept<Search, Trace>,
    galleries: Kept<Puzzle, Mutex<Gallery>>,
    exports: Kept<String, Mutex<Export>>,
}

impl Engine {
    /// Works for about one `turn` on a request, and keeps the work of this many `searches`, each
    /// of which may take several megabytes.
    pub fn new(turn: Duration, searches: usize) -> Self {
        Self {
            turn,
            traces: Kept::new(searches),
            galleries: Kept::new(searches),
            exports: Kept::new(searches),
        }
    }

    /// The answer to a request. `gone` is to be raised if nobody waits for it any longer.
    ///
    /// # Errors
    /// If the route is unknown or a parameter is wrong.
    pub fn answer(&self, request: Request, gone: &Cancel) -> Result<Answer, RequestError> {
        let query = &Query::parse(request.query).map_err(RequestError::Query)?;
        let puzzle = &query.search.puzzle;
        // Work that can go on in a later request stops at `pause`. The rest stops only at `gone`.
        let pause = &gone.or_after(self.turn);
        Ok(match request.route {
            "clip" => self.with_trace(query, |trace| clip(trace, query.step, pause)),
            "summary" => self.with_trace(query, |trace| summary(trace, pause, gone)),
            "next-solution" => self.leap(query, Trace::next_solution, pause),
            "skip-subtree" => self.leap(query, Trace::skip_subtree, pause),
            "lesson" => self.with_trace(query, lesson),
            "export" => self.export(request.query, query, pause),
            "hint" => Answer::json(&hint::advise(puzzle, &query.given, gone)),
            "ways" => Answer::json(&hint::ways(puzzle, gone)),
            "exercise" => Answer::json(&exercise::make(query, gone)),
            "grade" => Answer::json(&exercise::grade(puzzle, gone)),
            "gallery" => self.with_gallery(puzzle, |gallery| {
                Answer::json_or_progress(gallery.page(query.page, pause))
            }),
            "totals" => self.with_gallery(puzzle, |gallery| Answer::json(&gallery.totals(gone))),
            "check" => {
                let verdict = verdict::judge(request.query, request.body, gone);
                Answer::json(&verdict.map_err(RequestError::Query)?)
            }
            _ => return Err(RequestError::Route),
        })
    }

    fn with_trace<T>(&self, query: &Query, work: impl FnOnce(&Trace) -> T) -> T {
        let make = || query.search.trace().expect("a query has been checked");
        self.traces.with(query.search.clone(), make, work)
    }

    fn with_gallery(&self, puzzle: &Puzzle, work: impl FnOnce(&mut Gallery) -> Answer) -> Answer {
        let make = || Mutex::new(Gallery::new(puzzle));
        self.galleries.with(puzzle.clone(), make, |gallery| with_lock(gallery, work))
    }

    fn leap(
        &self,
        query: &Query,
        leap: fn(&Trace, &Cursor, &Cancel) -> Result<Cursor, Cancelled>,
        pause: &Cancel,
    ) -> Answer {
        let landed =
            self.with_trace(query, |trace| leap(trace, &trace.seek(query.step, pause)?, pause));
        Answer::json_or_progress(landed.map(|cursor| Landing { step: cursor.number() }))
    }

    fn export(&self, key: &str, query: &Query, pause: &Cancel) -> Answer {
        let make = || Mutex::new(Export::new(query.format, query.steps, query.looks.clone()));
        let made = self.with_trace(query, |trace| {
            self.exports
                .with(key.to_owned(), make, |job| with_lock(job, |job| job.make(trace, pause)))
        });
        match made {
            Ok(body) => Answer { media_type: query.format.media_type(), body },
            Err(ExportError::PausedSeeking(paused)) => Answer::json(&Unfinished::from(paused)),
            Err(ExportError::PausedDrawing { reached, share }) => {
                Answer::json(&Unfinished { reached, drawn: Some(share) })
            }
            Err(ExportError::PastTheEnd { last, .. }) => Answer::json(&NoFile::EndsAt(last)),
            Err(ExportError::TooLong { most, .. }) => Answer::json(&NoFile::MostSteps(most)),
            Err(refusal) => Answer::json(&NoFile::Refusal(refusal.to_string())),
        }
    }
}

fn with_lock<Work, T>(shared: &Mutex<Work>, work: impl FnOnce(&mut Work) -> T) -> T {
    work(&mut shared.lock().unwrap_or_else(PoisonError::into_inner))
}

fn clip(trace: &Trace, step: u64, pause: &Cancel) -> Answer {
    Answer::json_or_progress(trace.seek(step, pause).map(ShownClip::from_step))
}

/// The whole search, or as much of it as there was time to measure.
fn summary(trace: &Trace, pause: &Cancel, gone: &Cancel) -> Answer {
    let end = trace.seek(u64::MAX, pause);
    let last = end.as_ref().map_or_else(|paused| paused.reached, Cursor::number);
    Answer::json(&Summary::new(trace, Span { first: 1, last }, end.as_ref().ok(), gone))
}

fn lesson(trace: &Trace) -> Answer {
    Answer::json(&Lesson { seed: trace.teaching_seed() })
}
