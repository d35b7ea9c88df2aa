//! Solutions, in the format that the user chose.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use queens::Puzzle;
use queens::notation::write::{self, Writer};
use queens::picture::{self, Figure};

use super::gallery::Gallery;
use super::solution_format::{Format, MAX_DRAWN};
use super::{Explanation, Sink, Target};
use crate::failure::{Failure, note};

#[derive(clap::Args, Default)]
#[command(mut_arg("format", |format| format.help(
    "How to write solutions [default: board on a terminal, classic elsewhere, columns above N = 64]"
)))]
pub struct OutputArgs {
    #[command(flatten)]
    target: Target<Format>,
}

impl OutputArgs {
    /// Fails if the output would take the place of this input.
    pub fn refuse_to_replace(&self, input: &Path) -> Result<(), Failure> {
        self.target.refuse_to_replace(input)
    }

    /// Call this before the work, so that a format too small for the board fails at once.
    pub fn open<'a>(&self, puzzle: &'a Puzzle, base: u32) -> Result<Output<'a>, Failure> {
        self.open_as(self.target.format()?, puzzle, base)
    }

    /// Ends an output that got no solution. That is nothing to replace an older file with.
    pub fn finish_empty(&self, output: Output<'_>) -> Result<(), Failure> {
        if self.target.older_file().is_some() { Ok(()) } else { output.finish() }
    }

    /// For a run that was asked for no solution. It succeeds, so an older file must not pass for
    /// its answer.
    pub fn empty_older_file(&self) -> Result<(), Failure> {
        let Some(path) = self.target.older_file() else { return Ok(()) };
        std::fs::write(path, "").map_err(Failure::writing)
    }

    /// Like [`open`](Self::open), for many solutions: on a terminal they are numbered and paged,
    /// unless a notation was asked for.
    pub fn open_list<'a>(
        &self,
        puzzle: &'a Puzzle,
        base: u32,
        paged: bool,
    ) -> Result<Output<'a>, Failure> {
        let chosen = self.target.format()?;
        let screen = self.target.screen();
        let gallery = match (self.open_as(chosen, puzzle, base)?, screen) {
            (Output::Gallery(gallery), Some(screen)) => gallery.fill(screen),
            (Output::Text(..), Some(_)) if chosen.is_none() => {
                Gallery::plain(puzzle, base, self.target.open()?, false).without_boards()
            }
            (output, _) => return Ok(output),
        };
        Ok(Output::Gallery(if paged { gallery.paged(screen) } else { gallery }))
    }

    /// Like [`open`](Self::open), for a known number of solutions, which must fit in a picture.
    pub fn open_several<'a>(
        &self,
        puzzle: &'a Puzzle,
        base: u32,
        count: u64,
    ) -> Result<Output<'a>, Failure> {
        let output = match count {
            1 => self.open(puzzle, base)?,
            _ => self.open_list(puzzle, base, false)?,
        };
        if let Output::Sheet { format, .. } = output {
            format.check_room(count, puzzle.size()).map_err(Failure::bad)?;
        }
        Ok(output)
    }

    /// Ends an output that has no solution, with the reason in the formats that can show it.
    pub fn finish_with_reason(&self, output: Output, why: &Explanation) -> Result<(), Failure> {
        if let Some(path) = self.target.older_file() {
            note(format_args!("{path:?} is left as it was, since there is no solution to write."));
            return Ok(());
        }
        self.target.write(|out| match output {
            Output::Gallery(_) => writeln!(out, "{}", why.drawing(self.target.has_colour())),
            Output::Text(_, write::Format::Json) => write::no_solution(out, why.puzzle, why.reason),
            Output::Text(..) => Ok(()),
            // A board too large to draw still gets its reason in words.
            Output::Sheet { format, .. } => {
                let figure = Figure::new(why.puzzle).reason(why.reason);
                out.write_all(&picture::sheet(&[figure], format).unwrap_or_default())
            }
        })?;
        Ok(())
    }

    fn open_as<'a>(
        &self,
        chosen: Option<Format>,
        puzzle: &'a Puzzle,
        base: u32,
    ) -> Result<Output<'a>, Failure> {
        let size = puzzle.size();
        let format = chosen.unwrap_or_else(|| Format::default_for(size, self.target.screen()));
        if format == Format::Picture(picture::Format::Png) {
            self.target.refuse_terminal("a PNG")?;
        }
        let out = self.target.open()?;
        let colour = self.target.has_colour();
        match format {
            Format::Notation(notation) => {
                let writer = Writer::new(out, notation, size).map_err(too_large)?;
                Ok(Output::Text(writer.count_from_one(base == 1), notation))
            }
            Format::Board if size > MAX_DRAWN => Err(too_large(format_args!(
                "the board format takes boards up to N = {MAX_DRAWN}, and this one has N = {size}"
            ))),
            Format::Board => Ok(Output::Gallery(Gallery::plain(puzzle, base, out, colour))),
            Format::Picture(format) => {
                format.check_room(1, size).map_err(too_large)?;
                Ok(Output::Sheet { out, format, puzzle, figures: Vec::new() })
            }
        }
    }
}

fn too_large(cause: impl Display) -> Failure {
    Failure::bad(format_args!("{cause}; --format columns takes any size"))
}

/// The output, ready for solutions. End with [`finish`](Self::finish).
pub enum Output<'a> {
    Text(Writer<Sink>, write::Format),
    Gallery(Gallery<'a>),
    Sheet { out: Sink, format: picture::Format, puzzle: &'a Puzzle, figures: Vec<Figure<'a>> },
}

impl Output<'_> {
    /// Writes one solution: for each row from the top, its queen's column, from 0.
    pub fn write(&mut self, columns: impl IntoIterator<Item = u32>) -> Result<(), Failure> {
        match self {
            Self::Text(writer, _) => writer.write(columns).map_err(Failure::writing),
            Self::Gallery(gallery) => gallery.write(columns.into_iter()).map_err(Failure::writing),
            Self::Sheet { format, puzzle, figures, .. } => {
                figures.push(Figure::new(puzzle).answer(columns));
                let room = format.check_room(figures.len() as u64, puzzle.size());
                room.map_err(|error| {
                    Failure::bad(format_args!("{error}; choose fewer with --limit"))
                })
            }
        }
    }

    /// Whether the person reading has asked for no more.
    pub fn is_stopped(&self) -> bool {
        matches!(self, Self::Gallery(gallery) if gallery.is_stopped())
    }

    /// Passes on the text so far. Boards still wait for their row to fill.
    pub fn flush(&mut self) -> Result<(), Failure> {
        match self {
            Self::Text(writer, _) => writer.flush().map_err(Failure::writing),
            Self::Gallery(_) | Self::Sheet { .. } => Ok(()),
        }
    }

    pub fn finish(self) -> Result<(), Failure> {
        match self {
            Self::Text(writer, _) => writer.finish().and_then(Sink::finish),
            Self::Gallery(gallery) => gallery.finish().map(drop),
            Self::Sheet { mut out, format, figures, .. } => {
                let bytes = picture::sheet(&figures, format).map_err(Failure::bad)?;
                out.write_all(&bytes).and_then(|()| out.finish())
            }
        }
        .map_err(Failure::writing)
    }
}
