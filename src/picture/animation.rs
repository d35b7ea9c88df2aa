//! Slides as the frames of a GIF.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;
use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::error::PictureError;
use super::raster;
use super::slide::{self, HEIGHT, WIDTH};
use super::style::Style;
use crate::trace::Cursor;

/// The palette index of a pixel that stays as it was.
const UNCHANGED: u8 = 0;

/// A GIF of 960×540 that loops for ever, written frame by frame. Needs the `animation` feature.
///
/// ```
/// use std::time::Duration;
///
/// use queens::Puzzle;
/// use queens::picture::Animation;
/// use queens::trace::{Options, Trace};
///
/// let mut cursor = Trace::new(&Puzzle::new(4)?, Options::default())?.start();
/// let mut animation = Animation::new(Vec::new())?;
/// for _ in 0..3 {
///     animation.add(&cursor, Some(32), Duration::from_millis(500))?;
///     cursor.advance();
/// }
/// assert!(animation.finish()?.starts_with(b"GIF89a"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Animation<W: Write> {
    encoder: Encoder<W>,
    shown: Vec<u32>,
    style: Style,
}

impl<W: Write> Animation<W> {
    /// Writes the file's header.
    ///
    /// # Errors
    /// If writing fails.
    pub fn new(writer: W) -> Result<Self, PictureError> {
        let mut encoder = Encoder::new(writer, WIDTH, HEIGHT, &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        // No real pixel has this value, so the first frame is written whole.
        let shown = vec![u32::MAX; usize::from(WIDTH) * usize::from(HEIGHT)];
        Ok(Self { encoder, shown, style: Style::default() })
    }

    /// Draws the frames from now on in this style.
    #[must_use]
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Shows the cursor's step for a while, but for no less than the 20 ms that browsers honour.
    /// `total` is the length of the trace, if it is known.
    ///
    /// # Errors
    /// If writing fails, or unless N is from 1 to [`MAX_SIZE`](super::MAX_SIZE).
    pub fn add(
        &mut self,
        cursor: &Cursor,
        total: Option<u64>,
        time: Duration,
    ) -> Result<(), PictureError> {
        let pixels = raster::pixels(&slide::draw(cursor, total, self.style)?);
        let pairs = pixels.iter().zip(&self.shown);
        let changed = pairs.clone().filter(|(new, old)| new != old);
        let Palette { bytes, indices } = Palette::of(changed.map(|(new, _)| *new));
        let buffer = pairs.map(|(new, old)| if new == old { UNCHANGED } else { indices[new] });
        let hundredths = (time.as_millis() / 10).clamp(2, u16::MAX.into()) as u16;
        let frame = Frame {
            width: WIDTH,
            height: HEIGHT,
            delay: hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(bytes),
            buffer: buffer.collect(),
            ..Frame::default()
        };
        self.shown = pixels;
        self.encoder.write_frame(&frame).map_err(failed)
    }

    /// Ends the file and gives the writer back.
    ///
    /// # Errors
    /// If writing fails.
    pub fn finish(self) -> Result<W, PictureError> {
        self.encoder.into_inner().map_err(failed)
    }
}

impl<W: Write> fmt::Debug for Animation<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Animation").finish_non_exhaustive()
    }
}

/// The 255 commonest colours of a frame. A slide has a few flat colours and their blends along
/// edges, so this is all but exact.
struct Palette {
    /// Red, green and blue for each index. The first is [`UNCHANGED`], whose colour never shows.
    bytes: Vec<u8>,
    /// For every colour of the frame, the index of the nearest.
    indices: HashMap<u32, u8>,
}

impl Palette {
    fn of(pixels: impl Iterator<Item = u32>) -> Self {
        let mut uses = HashMap::<u32, u32>::new();
        for colour in pixels {
            *uses.entry(colour).or_default() += 1;
        }
        let mut colours: Vec<u32> = uses.keys().copied().collect();
        colours.sort_by_cached_key(|colour| (Reverse(uses[colour]), *colour));
        let kept = &colours[..colours.len().min(255)];

        let nearest = |colour: u32| {
            let best = (1..=255).zip(kept).min_by_key(|&(_, &other)| distance(colour, other));
            best.map_or(UNCHANGED, |(index, _)| index)
        };
        Self {
            bytes: [0].iter().chain(kept).flat_map(|&colour| channels(colour)).collect(),
            indices: colours.iter().map(|&colour| (colour, nearest(colour))).collect(),
        }
    }
}

fn channels(colour: u32) -> [u8; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue]
}

/// The square of how far apart two colours are.
fn distance(one: u32, other: u32) -> u32 {
    let pairs = channels(one).into_iter().zip(channels(other));
    pairs.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

fn failed(error: EncodingError) -> PictureError {
    PictureError::Write(match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    })
}
