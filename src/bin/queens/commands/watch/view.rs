//! One step as lines of text, for a window of any size.

use anstyle::Style;
use queens::page::Line;
use queens::phrases::Language;
use queens::trace::{Cursor, Kind, Step};
use queens::{Attack, Board, Square};
use textwrap::core::{Word, display_width};

use super::player::{Motion, Player};
use crate::output::{Drawing, Screen};

/// In order of need, since a narrow window loses the last.
const KEYS: [&str; 6] =
    ["q quit", "Space play/pause", "Left/Right step", "+/- speed", "n next solution", "s skip"];
/// With less room beside the board, only the current line of the code shows, under it.
const NARROWEST_CODE: usize = 34;
const LEAST_HEIGHT: usize = 8;
const GAP: usize = 3;
const LONGEST_SENTENCE: usize = 120;

pub struct View {
    pub listing: Vec<Line>,
    pub language: Language,
    pub colour: bool,
}

impl View {
    pub fn lines(&self, player: &Player, Screen { width, height }: Screen) -> Vec<String> {
        let cursor = &player.cursor;
        let step = player.cursor.step();
        let board_width = Drawing::width(cursor.puzzle().size());
        if width < board_width || height < LEAST_HEIGHT {
            let needs = format!("{board_width} by {LEAST_HEIGHT}");
            return wrap(&format!("The window is too small: it needs {needs}. q quits."), width);
        }
        let lit = self.listing.iter().position(|line| line.tags.contains(&step.kind.name()));
        let has_pane = width >= board_width + GAP + NARROWEST_CODE;

        let mut foot = self.words(cursor, width, height / 2);
        if !has_pane && let Some(at) = lit {
            foot.push(clip(&format!("> {}", self.listing[at].code.trim()), width));
        }
        foot.push(self.paint(Style::new().dimmed(), &keys(width)));

        let room = height - 1 - foot.len();
        let board = self.board(cursor, &step, room);
        let code = around(self.listing.len(), lit.unwrap_or(0), if has_pane { room } else { 0 });
        let code_width = width.saturating_sub(board_width + GAP);
        let mut code = code.map(|at| self.code_line(at, Some(at) == lit, code_width));
        let middle = (0..room).map(|row| {
            let left = board.get(row).map_or("", String::as_str);
            let padding = " ".repeat((board_width + GAP).saturating_sub(display_width(left)));
            format!("{left}{padding}{}", code.next().unwrap_or_default())
        });
        let head = self.paint(Style::new().bold(), &clip(&heading(player, &step), width));
        let all = std::iter::once(head).chain(middle).chain(foot);
        all.map(|line| line.trim_end().to_owned()).collect()
    }

    /// The step's sentence in at most `most_lines`, and the open counts of a method that has them.
    fn words(&self, cursor: &Cursor, width: usize, most_lines: usize) -> Vec<String> {
        let mut lines = wrap(&cursor.sentence().say(self.language), width);
        // The board stays where it is, however long the sentence.
        let steady = lines.len().max(LONGEST_SENTENCE.div_ceil(width));
        lines.resize(steady.min(most_lines), String::new());
        if cursor.options().method.looks_ahead() {
            let counts = cursor.open_counts().map(|counts| counts.say(self.language));
            lines.push(clip(&counts.unwrap_or_default(), width));
        }
        lines
    }

    /// If the rows are too many, those around the step's square.
    fn board(&self, cursor: &Cursor, step: &Step, room: usize) -> Vec<String> {
        let puzzle = cursor.puzzle();
        let size = cursor.puzzle().size();
        let board = Board::new(size, cursor.queens()).expect("a search stays on its board");
        let drawing = Drawing::new(&board).puzzle(puzzle).current(step.square);
        let drawing = match step.conflicts {
            Some(_) => with_conflicts(drawing, cursor),
            None => with_backtracking_marks(drawing, cursor, step),
        };
        let lines = drawing.lines(self.colour);
        let middle = step.square.map_or(0, |square| square.row as usize);
        let rows = around(size as usize, middle, room - 1);
        rows.chain([size as usize]).map(|row| lines[row].clone()).collect()
    }

    fn code_line(&self, at: usize, is_lit: bool, width: usize) -> String {
        let code = self.listing[at].code.replace('\t', "  ");
        if is_lit {
            self.paint(Style::new().invert(), &clip(&format!("> {code}"), width))
        } else {
            clip(&format!("  {code}"), width)
        }
    }

    fn paint(&self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

/// For a local search: how many queens attack each square, and which queens are attacked.
fn with_conflicts<'a>(drawing: Drawing<'a>, cursor: &Cursor) -> Drawing<'a> {
    let puzzle = cursor.puzzle();
    let size = puzzle.size();
    let squares = (0..size * size).map(|at| Square::new(at / size, at % size));
    let digit = |square| char::from_digit(cursor.attackers(square), 10).unwrap_or('+');
    let numbers = squares.filter(|&at| !puzzle.forbids(at)).map(|at| (at, digit(at)));
    let attacked = cursor.queens().filter(|&queen| cursor.attackers(queen) > 0);
    drawing.signs(numbers).highlight(attacked)
}

/// The open squares, the step's own square, and the attack that rejects it.
fn with_backtracking_marks<'a>(drawing: Drawing<'a>, cursor: &Cursor, step: &Step) -> Drawing<'a> {
    let open = cursor.open_lines().into_iter().flat_map(|line| line.squares);
    let own_sign = if step.kind == Kind::Reject { 'x' } else { '_' };
    let own = step.square.map(|square| (square, own_sign));
    let drawing = drawing.signs(open.map(|square| (square, 'o')).chain(own));
    if let Some(square) = step.square
        && let Some(&queen) = step.attackers.first()
        && let Some(attack) = Attack::between(queen, square)
    {
        return drawing.attack(attack).highlight(step.attackers.iter().copied());
    }
    drawing
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    textwrap::wrap(text, width).into_iter().map(String::from).collect()
}

/// As much of the text as fits.
fn clip(text: &str, width: usize) -> String {
    Word::from(text).break_apart(width).next().map_or("", |start| start.word).to_owned()
}

fn heading(player: &Player, step: &Step) -> String {
    let counts = player.cursor.counts();
    let speed = player.steps_a_second();
    let motion = match player.motion {
        Motion::Seeking { reached, .. } => {
            return format!("Searching, now past step {reached}. Esc stops.");
        }
        Motion::Playing(_) => "playing",
        Motion::Paused if player.cursor.is_last() => "the end",
        Motion::Paused => "paused",
    };
    let work = match step.conflicts {
        Some(_) => {
            let seed = player.cursor.options().seed;
            format!("moves {}  restarts {}  seed {seed}", counts.moves, counts.restarts)
        }
        None => format!("backtracks {}  solutions {}", counts.backtracks, counts.solutions),
    };
    format!("step {}  {motion}  {speed}/s  {work}", step.number)
}

fn keys(width: usize) -> String {
    let lines = (1..=KEYS.len()).map(|count| KEYS[..count].join("  "));
    lines.take_while(|line| line.len() <= width).last().unwrap_or_default()
}

/// As many of `all` lines as there is room for, with line `wanted` among them. They move a third
/// of the room at a time, so that the view mostly stands still.
fn around(all: usize, wanted: usize, room: usize) -> std::ops::Range<usize> {
    let stride = (room / 3).max(1);
    let first = (wanted / stride * stride).saturating_sub(stride.min(room / 2));
    let first = first.min(all.saturating_sub(room));
    first..all.min(first + room)
}
