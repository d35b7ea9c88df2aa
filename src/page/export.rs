//! The formats that make a whole file: a page, a slide or an animation.

use std::time::Duration;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::reel::Recording;
use super::{GIF_STEPS, HTML_STEPS, Looks, MAX_SIZE, Span, files};
use crate::Cancel;
use crate::picture::{self, Animation, PictureError};
use crate::trace::{Cancelled, Cursor, Kind, Trace};

/// How far to look for the end of a search, to show its length: a fraction of a second's work.
const LOOK_FOR_END: u64 = 100_000_000;
/// The same for a local search, which has no subtrees to leap over.
const LOOK_FOR_LOCAL_END: u64 = 1 << 20;
/// A GIF lingers on a solution, where it is stuck, and on its last frame.
const LINGER: Duration = Duration::from_secs(2);

/// What to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    /// The visualizer as one file (N up to 16, at most 50,000 steps).
    #[default]
    #[strum(to_string = "html", serialize = "htm")]
    Html,
    /// One step, by default the last (N up to 26).
    Svg,
    /// The same in pixels.
    Png,
    /// The same for LaTeX.
    #[strum(to_string = "tikz", serialize = "tex")]
    Tikz,
    /// An animation (N up to 26, at most 1,000 steps).
    Gif,
}

impl Format {
    pub(super) fn media_type(self) -> &'static str {
        match self {
            Self::Html => "text/html; charset=utf-8",
            Self::Svg => "image/svg+xml",
            Self::Png => "image/png",
            Self::Tikz => "application/x-tex",
            Self::Gif => "image/gif",
        }
    }
}

/// Why there is no file, or none yet. Each front end adds its own remedy.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum ExportError {
    #[error("there is no step {wanted}: the search ends at step {last}")]
    PastTheEnd { wanted: u64, last: u64 },
    #[error("{what} holds at most {most} steps, and these are more")]
    TooLong { what: &'static str, most: u64, first: u64 },
    #[error("a picture shows one step")]
    NotOneStep(u64),
    #[error("N = {0} does not fit the page, which takes N from 1 to {MAX_SIZE}")]
    PageSize(u32),
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error(transparent)]
    PausedSeeking(#[from] Cancelled),
    #[error("paused while drawing step {reached}")]
    PausedDrawing { reached: u64, share: f64 },
}

/// A file in the making.
#[derive(Debug)]
pub struct Export {
    format: Format,
    span: Option<Span>,
    looks: Looks,
    /// A GIF that was paused, and the step to draw next.
    drawing: Option<(Animation<Vec<u8>>, Cursor)>,
}

impl Export {
    /// Without a span, a slide shows the last step and the others show all.
    pub fn new(format: Format, span: Option<Span>, looks: Looks) -> Self {
        Self { format, span, looks, drawing: None }
    }

    /// The file. After a pause, another call with the same trace goes on from there.
    ///
    /// # Errors
    /// If the format cannot hold these steps, or if it is paused.
    pub fn make(&mut self, trace: &Trace, pause: &Cancel) -> Result<Vec<u8>, ExportError> {
        self.check_size(trace.start().puzzle().size())?;
        let end = end_if_near(trace, pause)?;
        match self.format {
            Format::Html => self.html(trace, end, pause).map(String::into_bytes),
            Format::Svg => self.slide(trace, end, picture::Format::Svg, pause),
            Format::Png => self.slide(trace, end, picture::Format::Png, pause),
            Format::Tikz => self.slide(trace, end, picture::Format::Tikz, pause),
            Format::Gif => self.gif(trace, end.map(|end| end.number()), pause),
        }
    }

    fn check_size(&self, size: u32) -> Result<(), ExportError> {
        match self.format {
            Format::Html if (1..=MAX_SIZE).contains(&size) => Ok(()),
            Format::Html => Err(ExportError::PageSize(size)),
            _ if (1..=picture::MAX_SIZE).contains(&size) => Ok(()),
            _ => Err(PictureError::Size(size).into()),
        }
    }

    fn html(
        &self,
        trace: &Trace,
        end: Option<Cursor>,
        pause: &Cancel,
    ) -> Result<String, ExportError> {
        let (first, last) = self.bounds(trace, "a page", HTML_STEPS, pause)?;
        let total = end.as_ref().map(Cursor::number);
        let still = self.looks.style().element(&last, total)?;
        let settings = self.looks.parameters();
        let recording = Recording::new(trace, first, last.number(), end.as_ref(), settings);
        Ok(files::exported(recording, &still))
    }

    fn slide(
        &self,
        trace: &Trace,
        end: Option<Cursor>,
        format: picture::Format,
        pause: &Cancel,
    ) -> Result<Vec<u8>, ExportError> {
        let cursor = match self.span {
            Some(span) if span.first == span.last => seek_start(trace, span, pause)?,
            Some(span) => return Err(ExportError::NotOneStep(span.first)),
            None => end.clone().ok_or(ExportError::NotOneStep(1))?,
        };
        Ok(self.looks.style().slide(&cursor, end.map(|end| end.number()), format)?)
    }

    fn gif(
        &mut self,
        trace: &Trace,
        total: Option<u64>,
        pause: &Cancel,
    ) -> Result<Vec<u8>, ExportError> {
        let (start, last) = self.bounds(trace, "a GIF", GIF_STEPS, pause)?;
        let first = start.number();
        let last = last.number();
        let (mut animation, mut cursor) = match self.drawing.take() {
            Some(drawing) => drawing,
            None => (Animation::new(Vec::new())?.style(self.looks.style()), start),
        };
        let pace = Duration::from_secs_f64(1.0 / self.looks.steps_a_second());
        loop {
            let reached = cursor.number();
            let lingers =
                reached == last || matches!(cursor.step().kind, Kind::Solved | Kind::Stuck);
            animation.add(&cursor, total, if lingers { pace.max(LINGER) } else { pace })?;
            if reached == last {
                return Ok(animation.finish()?);
            }
            cursor.advance();
            if pause.is_cancelled() {
                self.drawing = Some((animation, cursor));
                let share = (reached - first) as f64 / (last - first) as f64;
                return Err(ExportError::PausedDrawing { reached, share });
            }
        }
    }

    /// The span's first step, and the last of it that the search has, if they are close enough.
    fn bounds(
        &self,
        trace: &Trace,
        what: &'static str,
        most: u64,
        pause: &Cancel,
    ) -> Result<(Cursor, Cursor), ExportError> {
        let span = self.span.unwrap_or(Span::ALL);
        let start = seek_start(trace, span, pause)?;
        let first = start.number();
        let mut cursor = start.clone();
        while cursor.number() < span.last && cursor.advance() {
            if cursor.number() - first == most {
                return Err(ExportError::TooLong { what, most, first });
            }
        }
        Ok((start, cursor))
    }
}

/// The last step of the search, unless it is too far to look for.
fn end_if_near(trace: &Trace, pause: &Cancel) -> Result<Option<Cursor>, Cancelled> {
    let is_local = trace.start().options().method.is_local();
    let far = if is_local { LOOK_FOR_LOCAL_END } else { LOOK_FOR_END };
    let cursor = trace.seek(far, pause)?;
    Ok(if cursor.is_last() { Some(cursor) } else { None })
}

/// The search at the first step of the span.
///
/// # Errors
/// If the search ends before it, or if it is paused.
pub fn seek_start(trace: &Trace, span: Span, pause: &Cancel) -> Result<Cursor, ExportError> {
    let cursor = trace.seek(span.first, pause)?;
    if cursor.number() < span.first {
        return Err(ExportError::PastTheEnd { wanted: span.first, last: cursor.number() });
    }
    Ok(cursor)
}
