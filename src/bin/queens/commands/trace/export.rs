//! The formats that make a whole file: a page, a slide or an animation.

use std::time::Duration;

use queens::Cancel;
use queens::picture::{self, Animation, PictureError};
use queens::trace::{Cancelled, Cursor, Kind, Method, Trace};

use super::span::Span;
use super::{page, reel};

/// Steps a second in a GIF, unless the user says.
pub const SPEED: f64 = 1.5;
/// Enough for the first solution at N = 8.
pub const GIF_STEPS: u64 = 1000;
/// Enough for all solutions at N = 8, in a few megabytes.
const HTML_STEPS: u64 = 50_000;
/// How far to look for the end of a search, to show its length: a fraction of a second's work.
const LOOK_FOR_END: u64 = 100_000_000;
/// A GIF lingers on a solution and on its last frame.
const LINGER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export<'a> {
    /// With the parameters that it opens with when its address has none.
    Html {
        settings: &'a str,
    },
    Svg,
    Gif {
        speed: f64,
        most_steps: u64,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("there is no step {wanted}: the search ends at step {last}. Lower --steps")]
    PastTheEnd { wanted: u64, last: u64 },
    #[error(
        "{what} holds at most {most} steps, and these are more: choose some, as with --steps {first}..{}",
        first + (most - 1)
    )]
    TooLong { what: &'static str, most: u64, first: u64 },
    #[error("an SVG shows one step: choose it, as with --steps {0}")]
    NotOneStep(u64),
    #[error("N = {0} does not fit the page, which takes N from 1 to {most}", most = page::MAX_SIZE)]
    PageSize(u32),
    #[error("the page shows the textbook's code, so it takes no other --method")]
    PageMethod,
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error("that takes too long here: `queens trace` has no time limit")]
    Cancelled,
}

impl From<Cancelled> for Refusal {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl Export<'_> {
    pub fn make(
        self,
        trace: &Trace,
        span: Option<Span>,
        cancel: &Cancel,
    ) -> Result<Vec<u8>, Refusal> {
        match self {
            Self::Html { settings } => {
                html(trace, span.unwrap_or(Span::ALL), settings, cancel).map(String::into_bytes)
            }
            Self::Svg => svg(trace, span, cancel).map(String::into_bytes),
            Self::Gif { speed, most_steps } => {
                let span = bounded(trace, span.unwrap_or(Span::ALL), "a GIF", most_steps, cancel)?;
                gif(trace, span, Duration::from_secs_f64(1.0 / speed), cancel)
            }
        }
    }
}

/// The search at the first step of the span.
pub fn enter(trace: &Trace, span: Span, cancel: &Cancel) -> Result<Cursor, Refusal> {
    let cursor = trace.seek(span.first, cancel)?;
    if cursor.number() < span.first {
        return Err(Refusal::PastTheEnd { wanted: span.first, last: cursor.number() });
    }
    Ok(cursor)
}

/// The part of the span that the search has, if that is short enough.
fn bounded(
    trace: &Trace,
    span: Span,
    what: &'static str,
    most: u64,
    cancel: &Cancel,
) -> Result<Span, Refusal> {
    let first = enter(trace, span, cancel)?.number();
    let last = trace.seek(span.last.min(first + most), cancel)?.number();
    if last - first < most {
        Ok(Span { first, last })
    } else {
        Err(Refusal::TooLong { what, most, first })
    }
}

fn end(trace: &Trace, cancel: &Cancel) -> Result<Option<Cursor>, Cancelled> {
    Ok(Some(trace.seek(LOOK_FOR_END, cancel)?).filter(Cursor::is_last))
}

fn html(trace: &Trace, span: Span, settings: &str, cancel: &Cancel) -> Result<String, Refusal> {
    let start = trace.start();
    if !(1..=page::MAX_SIZE).contains(&start.puzzle().size()) {
        return Err(Refusal::PageSize(start.puzzle().size()));
    }
    if start.options().method != Method::Textbook {
        return Err(Refusal::PageMethod);
    }
    let span = bounded(trace, span, "a page", HTML_STEPS, cancel)?;
    let mut recording = reel::recording(trace, span, end(trace, cancel)?.as_ref(), cancel)?;
    recording["settings"] = settings.into();
    Ok(page::exported(recording))
}

fn svg(trace: &Trace, span: Option<Span>, cancel: &Cancel) -> Result<String, Refusal> {
    let end = end(trace, cancel)?;
    let cursor = match span {
        Some(span) if span.first == span.last => enter(trace, span, cancel)?,
        Some(span) => return Err(Refusal::NotOneStep(span.first)),
        None => end.clone().ok_or(Refusal::NotOneStep(1))?,
    };
    Ok(picture::svg(&cursor, end.map(|end| end.number()))?)
}

fn gif(trace: &Trace, span: Span, pace: Duration, cancel: &Cancel) -> Result<Vec<u8>, Refusal> {
    let total = end(trace, cancel)?.map(|end| end.number());
    let mut cursor = enter(trace, span, cancel)?;
    let mut animation = Animation::new(Vec::new())?;
    for number in span.first..=span.last {
        if cancel.is_cancelled() {
            return Err(Refusal::Cancelled);
        }
        let lingers = number == span.last || cursor.step().kind == Kind::Solved;
        animation.add(&cursor, total, if lingers { pace.max(LINGER) } else { pace })?;
        cursor.advance();
    }
    Ok(animation.finish()?)
}
