//! Gathers lines of one shape: rows of numbers into tables, and rows of marks into grids.

use super::found::{Found, Queens, Style, Table, is_binary};
use super::grid::cells::Row;
use super::grid::{GridLine, Grids};
use super::numbers::Numbers;
use super::runs::Run;
use crate::notation::read::marks::BARS;
use crate::notation::read::{Form, Options};

/// A table of more numbers is handed on in parts, so that a long list need not be held.
const MOST_NUMBERS: usize = 50_000;
/// The same for the lines of grids.
const MOST_LINES: usize = 2000;
/// How many lines of a table are kept as text.
const MOST_TEXTS: usize = 100;

pub struct Groups {
    found: Vec<Found>,
    /// Roughly how many numbers would take as much memory as `found`.
    weight: usize,
    table: Option<Table>,
    grid_lines: Vec<GridLine>,
    /// With this many, the grids are read before their group has ended.
    most_lines: usize,
    grids: Grids,
}

impl Groups {
    pub fn new(options: &Options) -> Self {
        Self {
            found: Vec::new(),
            weight: 0,
            table: None,
            grid_lines: Vec::new(),
            most_lines: MOST_LINES,
            grids: Grids::new(options),
        }
    }

    pub fn weight(&self) -> usize {
        self.weight
    }

    pub fn take_found(&mut self) -> Vec<Found> {
        self.weight = 0;
        std::mem::take(&mut self.found)
    }

    pub fn is_in_grid(&self) -> bool {
        matches!(self.grid_lines.last(), Some(GridLine::Row(row)) if row.has_queen)
    }

    /// Whether the lines before have one number each.
    pub fn is_in_column(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.style.width == 1)
    }

    pub fn is_in_pairs(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.style.width == 2)
    }

    /// Ends any group, and adds this after it.
    pub fn add(&mut self, found: Found) {
        self.finish(false);
        self.push(found);
    }

    fn push(&mut self, found: Found) {
        let weight = match &found {
            Found::Table(table) => table.numbers.len(),
            Found::Board(board) => match &board.queens {
                Queens::Drawn(drawn) | Queens::TopRows(drawn, _) => drawn.queens.len() + 1,
                Queens::Numbered(numbered) => numbered.len() + 1,
            },
            Found::Sentence(sentence) => sentence.text.len() / 8 + 1,
            Found::Fault(_) => usize::MAX,
        };
        self.weight = self.weight.saturating_add(weight);
        self.found.push(found);
    }

    /// Ends any group. `stops_in_line` says that the text has ended in the middle of its last line.
    pub fn finish(&mut self, stops_in_line: bool) {
        self.finish_table();
        self.read_grids(true, stops_in_line);
    }

    fn finish_table(&mut self) {
        if let Some(table) = self.table.take() {
            self.push(Found::Table(table));
        }
    }

    fn read_grids(&mut self, has_ended: bool, stops_in_line: bool) {
        if self.grid_lines.is_empty() {
            return;
        }
        let mut found = Vec::new();
        let used = self.grids.read(&self.grid_lines, has_ended, stops_in_line, &mut found);
        self.grid_lines.drain(..used);
        self.most_lines = MOST_LINES.max(2 * self.grid_lines.len());
        for found in found {
            self.push(found);
        }
    }

    /// A blank line, or the bracket that closes a board.
    pub fn gap(&mut self) {
        if !self.grid_lines.is_empty() {
            self.grid_lines.push(GridLine::Gap);
        }
        let Some(table) = &mut self.table else { return };
        if table.breaks.last() != Some(&table.height()) {
            table.breaks.push(table.height());
        }
        // With a break after every row, they do not show where a board ends.
        let is_spaced = table.breaks.len() == table.height();
        if table.numbers.len() > MOST_NUMBERS && !is_spaced {
            self.finish_table();
        }
    }

    /// The names of a grid's columns.
    pub fn ruler(&mut self, text: &str) {
        if !self.grid_lines.is_empty() {
            self.grid_lines.push(GridLine::Ruler(text.into()));
        }
    }

    pub fn marks(&mut self, row: Row) {
        if let Some(table) = &mut self.table {
            table.is_underlined = row.may_be_rule;
            if row.may_be_rule && is_in_boxed_matrix(table) {
                return self.gap();
            }
        }
        self.finish_table();
        self.grid_lines.push(GridLine::Row(row));
        if self.grid_lines.len() >= self.most_lines {
            self.read_grids(false, false);
        }
    }

    /// Adds one run of a line's numbers.
    pub fn numbers(
        &mut self,
        line: u64,
        text: &str,
        style: Style,
        run: &Run,
        numbers: &mut Numbers,
    ) {
        self.read_grids(true, false);
        let width = if style.form == Form::Squares { 2 } else { run.width };
        let style = Style { width, ..style };
        let belongs = self.table.as_ref().is_some_and(|table| {
            let open = table.style;
            let is_full = table.numbers.len() > MOST_NUMBERS && width > 3 && is_whole_boards(table);
            // Only the first row of `array([[0, 1, 0, 0],` has a word before it.
            let is_matrix = || {
                let is_row = width > 2 && table.breaks.last() != Some(&table.height());
                is_row && is_binary(table.row(0)) && is_binary(&numbers.values[run.range.clone()])
            };
            let is_alike = (open.form, open.width) == (style.form, width);
            is_alike && !is_full && (open.shape == style.shape || is_matrix())
        });
        if !belongs {
            self.finish_table();
        }
        let table = self.table.get_or_insert_with(|| Table::new(style));
        table.go_on_at(line, style.is_inline);
        let is_new_line = table.texts.last().is_none_or(|last| last.0 != line);
        if is_new_line && table.texts.len() < if width < 4 { MOST_TEXTS } else { 1 } {
            table.texts.push((line, text[..text.floor_char_boundary(300)].into()));
        }
        if style.form == Form::Squares {
            for index in run.range.clone() {
                table
                    .numbers
                    .extend([numbers.glue(index).file.unwrap_or(0), numbers.values[index]]);
            }
        } else if table.numbers.is_empty()
            && run.range == (0..numbers.len())
            && width > MOST_NUMBERS
        {
            table.numbers = std::mem::take(&mut numbers.values);
        } else {
            table.numbers.extend_from_slice(&numbers.values[run.range.clone()]);
        }
        if width <= 2 && !style.is_inline {
            let digits = numbers.spans.get(run.range.end - 1).map_or(0, |span| span.len());
            table.digits.push(digits.min(u8::MAX.into()) as u8);
        }
        if run.ends_board {
            self.gap();
        }
    }
}

/// Whether the last row is like `| 0 | 1 | 0 | 0 |`, so that a rule below it need not end its board.
fn is_in_boxed_matrix(table: &Table) -> bool {
    // The first number may be the row's own.
    let cells = &table.row(table.height() - 1)[1..];
    cells.len() > 2 && is_binary(cells) && table.texts[0].1.contains(BARS)
}

/// Whether a table may end here without cutting a matrix in two.
fn is_whole_boards(table: &Table) -> bool {
    let height = table.height();
    let width = table.style.width;
    // The row's own number may stand at either end.
    let is_matrix = is_binary(&table.row(height - 1)[1..width - 1]);
    let ends_matrix =
        || height.is_multiple_of(width) && table.rows().rev().take(width).all(is_binary);
    !is_matrix || ends_matrix()
}
