//! Why a position cannot be finished, in words and as marks on the page's board.

use serde::Serialize;

use crate::phrases::{Both, phrase};
use crate::solve::{Direction, Lines, Mark, Reason, Squeeze, Wording};
use crate::trace::{Pair, pair};
use crate::{Attack, Puzzle, Square};

#[derive(Serialize)]
pub(super) struct Why {
    why: Both,
    marks: Vec<Marked>,
}

#[derive(Serialize)]
struct Marked {
    square: Pair,
    kind: Part,
}

/// A [`Mark`], or the part that a square plays in an earlier step of the reason.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    Queen,
    Closed,
    Open,
    /// One of the few squares left to other lines, which is why some squares are closed.
    Needed,
}

impl Why {
    pub(super) fn new(reason: &Reason, puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let wording = Wording {
            square: &|square| square_name(square, size),
            lines: &|lines: &Lines| {
                lines.describe(|it| line_name(lines.direction, it, size)).into()
            },
            most_steps: usize::MAX,
        };
        let why = Both::from(&phrase!("why-sentence", reason = wording.reason(reason)));

        let mut marks = Vec::new();
        let needed = match reason {
            Reason::TooFewLines { after, .. } => needed_squares(after, puzzle),
            _ => Vec::new(),
        };
        for (square, mark) in reason.marks(puzzle) {
            let kind = match mark {
                Mark::Queen => Part::Queen,
                Mark::Closed => Part::Closed,
                Mark::Open => Part::Open,
            };
            marks.push(Marked { square: pair(square), kind });
        }
        for square in needed.into_iter().map(pair) {
            if marks.iter().all(|marked| marked.square != square) {
                marks.push(Marked { square, kind: Part::Needed });
            }
        }
        Self { why, marks }
    }
}

/// The squares that are open to the lines of each step, once the steps before it are made.
fn needed_squares(steps: &[Squeeze], puzzle: &Puzzle) -> Vec<Square> {
    let size = puzzle.size();
    let is_open = |square: Square| {
        let takes = |&queen: &Square| queen == square || Attack::between(queen, square).is_some();
        !puzzle.forbids(square) && !puzzle.placed().iter().any(takes)
    };
    let mut open: Vec<Square> = Square::all(size).filter(|&square| is_open(square)).collect();
    let mut needed = Vec::new();
    for step in steps {
        needed.extend(open.iter().filter(|&&square| step.lines.cover(square, size)));
        open.retain(|&square| !step.closes(square, size));
    }
    needed
}

fn square_name(square: Square, size: u32) -> String {
    square.chess_name(size).expect("the page's boards have chess names")
}

/// As the board labels it. A diagonal has no label, and goes by its ends.
fn line_name(direction: Direction, number: u32, size: u32) -> String {
    match direction {
        Direction::Row => (size - number).to_string(),
        Direction::Column => Square::file_letter(number).into(),
        Direction::Rising | Direction::Falling => {
            let is_on_it = |&square: &Square| direction.line_through(square, size) == number;
            let mut squares: Vec<_> = Square::all(size).filter(is_on_it).collect();
            squares.sort_by_key(|square| square.column);
            match squares[..] {
                [first, .., last] => {
                    format!("{}–{}", square_name(first, size), square_name(last, size))
                }
                _ => squares.into_iter().map(|corner| square_name(corner, size)).collect(),
            }
        }
    }
}
