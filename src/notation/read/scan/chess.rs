//! Chess squares, and Forsyth–Edwards Notation.

use super::numbers::leading;
use crate::notation::read::build::Drawn;
use crate::notation::read::error::excerpt;
use crate::notation::read::{Position, ReadError};
use crate::{MAX_SIZE, Square};

/// The file and rank, from 1, of the square that starts a text, and its length: `d5` or `Qd5`.
pub fn square(text: &str) -> Option<([u32; 2], usize)> {
    let after_piece = text.strip_prefix(['Q', '♛', '♕']);
    let name = after_piece.filter(|name| name.starts_with(char::is_alphabetic)).unwrap_or(text);
    let file = name.bytes().next().filter(u8::is_ascii_alphabetic)? & 31;
    let (rank, rest) = leading(&name[1..]).filter(|&(rank, _)| rank <= MAX_SIZE)?;
    let is_whole = !rest.starts_with(|c: char| c.is_alphanumeric() || "/_:=(".contains(c));
    is_whole.then_some(([file.into(), rank], text.len() - rest.len()))
}

/// The first word of a text, as far as it could be the ranks of a FEN.
pub fn ranks(text: &str) -> &str {
    let is_part = |byte: &u8| byte.is_ascii_digit() || b"/QqKkRrBbNnPp".contains(byte);
    &text[..text.bytes().take_while(is_part).count()]
}

/// Whether the text starts with a FEN, and not with a date or a fraction.
pub fn is_fen(text: &str) -> bool {
    let ranks = ranks(text);
    let rest = &text[ranks.len()..];
    let is_empty_board = || {
        let size = ranks.split('/').count().to_string();
        ranks.split('/').all(|rank| rank == size)
    };
    !ranks.is_empty()
        && !rest.starts_with(char::is_alphanumeric)
        && (rest.starts_with(" w - ")
            || ranks.contains('/') && (ranks.contains(['Q', 'q']) || is_empty_board()))
}

/// A FEN read so far. One of a large board comes in several pieces.
pub struct Fen {
    start: Position,
    rank_start: Position,
    queens: Vec<Square>,
    row: u32,
    column: u32,
    /// The number of empty squares that is being spelled.
    run: u32,
    width: Option<u32>,
}

impl Fen {
    pub fn new(start: Position) -> Self {
        Self {
            start,
            rank_start: start,
            queens: Vec::new(),
            row: 0,
            column: 0,
            run: 0,
            width: None,
        }
    }

    /// Takes the next piece, which [`ranks`] has cut.
    pub fn feed(&mut self, piece: &str, origin: Position) -> Result<(), ReadError> {
        for (at, byte) in piece.bytes().enumerate() {
            match byte {
                b'0'..=b'9' => {
                    self.run = self.run.saturating_mul(10).saturating_add((byte - b'0').into())
                }
                b'Q' | b'q' => {
                    self.end_run();
                    self.queens.push(Square::new(self.row, self.column));
                    self.column = self.column.saturating_add(1);
                }
                b'/' => {
                    self.end_rank()?;
                    self.rank_start = origin.plus(at + 1);
                }
                _ => {
                    let message =
                        format!("{} is a piece other than a queen", excerpt(&piece[at..=at]));
                    return Err(ReadError::at(origin.plus(at), message));
                }
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Drawn, ReadError> {
        self.end_rank()?;
        let (size, start) = (self.row, self.start);
        match self.width {
            Some(width) if width != size => Err(ReadError::at(
                start,
                format_args!("this FEN is not square: it has {size} ranks of {width}"),
            )),
            _ => Ok(Drawn { size, queens: self.queens, blocked: Vec::new(), start }),
        }
    }

    fn end_run(&mut self) {
        self.column = self.column.saturating_add(std::mem::take(&mut self.run));
    }

    fn end_rank(&mut self) -> Result<(), ReadError> {
        self.end_run();
        let squares = std::mem::take(&mut self.column);
        let width = *self.width.get_or_insert(squares);
        let message = match squares {
            _ if squares > MAX_SIZE => {
                format!("this rank is above the limit of {MAX_SIZE} squares")
            }
            _ if squares != width => {
                format!("this rank has {squares} squares, but the first has {width}")
            }
            _ if self.row == width => format!("this FEN has more ranks than its {width} files"),
            _ => {
                self.row += 1;
                return Ok(());
            }
        };
        Err(ReadError::at(self.rank_start, message))
    }
}
