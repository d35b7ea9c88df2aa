//! What the page asks of the engine. These routes belong to the page, and may change with it.

use std::sync::{Arc, Mutex, PoisonError};

use hyper::StatusCode;
use hyper::header::{CONTENT_DISPOSITION, HeaderValue};
use queens::trace::{Cancelled, Cursor, Options, Trace};
use queens::{Cancel, Puzzle};
use serde_json::{Value, json};

use super::gallery::Gallery;
use super::hint;
use super::query::Query;
use super::recent::Recent;
use super::reply::{self, Reply};
use crate::commands::trace::export::{self, Export, Refusal};
use crate::commands::trace::reel;
use crate::commands::trace::span::Span;

/// What can be drawn within the time that one request gets.
const GIF_STEPS: u64 = 100;

#[derive(Clone, Copy)]
pub enum Route {
    Clip,
    Summary,
    NextSolution,
    SkipSubtree,
    Export,
    Hint,
    Gallery,
}

impl Route {
    pub fn at(path: &str) -> Option<Self> {
        Some(match path.strip_prefix("api/")? {
            "clip" => Self::Clip,
            "summary" => Self::Summary,
            "next-solution" => Self::NextSolution,
            "skip-subtree" => Self::SkipSubtree,
            "export" => Self::Export,
            "hint" => Self::Hint,
            "gallery" => Self::Gallery,
            _ => return None,
        })
    }
}

#[derive(Clone, Default)]
pub struct Deadlines {
    /// Raised when work that can be resumed should report how far it got.
    pub pause: Cancel,
    /// Raised when all work must stop.
    pub stop: Cancel,
}

#[derive(Default)]
pub struct Api {
    /// With their bookmarks. One comparison uses three.
    traces: Recent<(Puzzle, Options), Trace, 12>,
    galleries: Recent<Puzzle, Mutex<Gallery>, 3>,
}

impl Api {
    pub fn answer(&self, route: Route, query: &Query, deadlines: &Deadlines) -> Reply {
        let Deadlines { pause, stop } = deadlines;
        let jump = |go: fn(&Trace, &Cursor, &Cancel) -> Result<Cursor, Cancelled>| {
            let trace = self.trace(query);
            Ok(json!({ "step": go(&trace, &trace.seek(query.step, pause)?, pause)?.number() }))
        };
        let answer: Result<Value, Cancelled> = match route {
            Route::Clip => {
                self.trace(query).seek(query.step, pause).map(|at| reel::clip(at, u64::MAX))
            }
            Route::Summary => Ok(summary(&self.trace(query), deadlines)),
            Route::NextSolution => jump(Trace::next_solution),
            Route::SkipSubtree => jump(Trace::skip_subtree),
            Route::Hint => Ok(hint::advise(&query.puzzle, stop)),
            Route::Gallery => Ok(self.gallery_page(query, pause)),
            Route::Export => return download(&self.trace(query), query, stop),
        };
        // The bookmarks stay, so the page gets further each time that it asks again.
        reply::json(&answer.unwrap_or_else(|cancelled| json!({ "reached": cancelled.reached })))
    }

    fn trace(&self, query: &Query) -> Arc<Trace> {
        let make = || Trace::new(&query.puzzle, query.options).expect("a query's board is small");
        self.traces.get((query.puzzle.clone(), query.options), make)
    }

    fn gallery_page(&self, query: &Query, pause: &Cancel) -> Value {
        let make = || Mutex::new(Gallery::new(&query.puzzle));
        let gallery = self.galleries.get(query.puzzle.clone(), make);
        gallery.lock().unwrap_or_else(PoisonError::into_inner).page(query.page, pause)
    }
}

/// The whole search, or as much of it as there was time to measure.
fn summary(trace: &Trace, deadlines: &Deadlines) -> Value {
    let end = trace.seek(u64::MAX, &deadlines.pause);
    let last = end.as_ref().map_or_else(|cancelled| cancelled.reached, Cursor::number);
    reel::summary(trace, Span { first: 1, last }, end.as_ref().ok(), &deadlines.stop)
}

fn download(trace: &Trace, query: &Query, cancel: &Cancel) -> Reply {
    let (export, media_type) = match query.format {
        "svg" => (Export::Svg, "image/svg+xml"),
        "gif" => (Export::Gif { speed: export::SPEED, most_steps: GIF_STEPS }, "image/gif"),
        _ => (Export::Html { settings: &query.settings }, "text/html; charset=utf-8"),
    };
    match export.make(trace, query.steps, cancel) {
        Ok(bytes) => {
            let mut reply = reply::content(media_type, bytes);
            reply.headers_mut().insert(CONTENT_DISPOSITION, HeaderValue::from_static("attachment"));
            reply
        }
        Err(Refusal::TooLong { most: GIF_STEPS, .. }) => reply::refusal(
            StatusCode::UNPROCESSABLE_ENTITY,
            format_args!(
                "A GIF made here holds at most {GIF_STEPS} steps: choose fewer. The command, with \
                 queens.gif as its output, takes {}.",
                export::GIF_STEPS
            ),
        ),
        Err(refusal) => reply::refusal(StatusCode::UNPROCESSABLE_ENTITY, refusal),
    }
}
