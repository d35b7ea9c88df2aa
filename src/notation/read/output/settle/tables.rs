//! Takes each table of numbers apart into candidates, with what the lines around it say.

use std::collections::{BTreeMap, BTreeSet};

use crate::notation::read::output::found::{Candidate, Found, Queens, Style, Table, is_binary};
use crate::notation::read::output::odd_mark::OddMark;
use crate::notation::read::output::remarks::Sizes;
use crate::notation::read::output::sentence::Kind;
use crate::notation::read::output::table::{Context, Taken, Taker, counts_up};
use crate::notation::read::queens::Drawn;
use crate::notation::read::{Form, Options};

/// Steps often look like a whole board by chance, and an answer seldom looks like steps.
const WEIGHT_OF_STEPS: i64 = 4;

#[derive(Default)]
pub struct Tables {
    odd_mark: OddMark,
    /// The shapes in which whole lists of columns are printed.
    list_shapes: BTreeSet<u64>,
    /// For each shape of placings, by how much its tables of whole boards outweigh the others.
    placings: BTreeMap<u64, i64>,
    /// The widths of the tables so far. A header is looked for above the first of each.
    widths: BTreeSet<usize>,
    may_have_headers: bool,
    /// How many columns the header of the next table numbers.
    ruler: Option<usize>,
    /// The widths of the tables since the last line that named a size.
    widths_of_size: BTreeSet<usize>,
}

impl Tables {
    /// Whatever is no table is passed on as it is.
    pub fn take_apart(
        &mut self,
        found: Vec<Found>,
        options: &Options,
        sizes: &Sizes,
    ) -> Vec<Taken> {
        self.survey_placings(&found);
        let style_of = |found: &Found| match found {
            Found::Table(table) => Some(table.style),
            _ => None,
        };
        let styles: Vec<Style> = found.iter().filter_map(style_of).collect();
        let has_growing_lists = has_growing_lists(&styles, options);
        let shortest_list = if has_growing_lists { 3 } else { 4 };
        let lists = styles.iter().filter(|style| style.width >= shortest_list);
        self.list_shapes.extend(lists.map(|style| style.shape));

        let mut taken = Vec::with_capacity(found.len());
        let mut heading = sizes.heading;
        let mut is_first = sizes.last.is_none();
        let mut column_is_first = false;
        let mut follows_heading = false;
        // `Solution 1` heads a board, and not a table.
        let mut follows_number = false;
        // A program may show its board before the search, or after one that has found nothing.
        let mut heads_empty_board = false;
        let mut found = found.into_iter();
        while let Some(next) = found.next() {
            let answer_follows =
                matches!(found.as_slice(), [Found::Sentence(it), ..] if it.meaning.starts_answer());
            let is_before_answer = is_first && !follows_heading && answer_follows;
            let may_be_empty = std::mem::take(&mut heads_empty_board) || is_before_answer;
            let table = match next {
                Found::Table(table) if may_be_empty && is_empty_matrix(&table) => {
                    let empty = Queens::Drawn(Drawn::new(Form::Grid, table.style.width as u32));
                    taken.push(Taken::Found(Found::Board(Candidate::new(table.line_of(0), empty))));
                    continue;
                }
                Found::Table(table) if self.are_steps(&table) => {
                    taken.extend(Taken::words(&table, 0..table.height()));
                    continue;
                }
                Found::Table(table) if is_ruler(&table, found.as_slice()) => {
                    self.ruler = Some(table.style.width);
                    continue;
                }
                Found::Table(table) if is_underlined_header(&table, found.as_slice()) => {
                    self.may_have_headers = true;
                    taken.push(Taken::header(&table));
                    continue;
                }
                Found::Table(table)
                    if !follows_number && self.heads_nothing(&table, found.as_slice()) =>
                {
                    taken.push(Taken::header(&table));
                    continue;
                }
                Found::Table(table) => table,
                other => {
                    if let Found::Sentence(sentence) = &other {
                        heads_empty_board =
                            matches!(sentence.meaning.kind, Kind::Start | Kind::None);
                        follows_heading = sentence.meaning.kind == Kind::Heading;
                        follows_number = follows_heading && !sentence.meaning.numbers.is_empty();
                        column_is_first |= sentence.meaning.kind == Kind::ColumnFirst;
                        if sentence.meaning.kind == Kind::Size {
                            heading = sentence.meaning.size;
                            self.widths_of_size.clear();
                        }
                    }
                    taken.push(Taken::Found(other));
                    continue;
                }
            };
            self.widths_of_size.insert(table.style.width);
            let is_first_of_width = self.widths.insert(table.style.width);
            if is_first_of_width && table.numbers_columns(0) {
                let is_alone =
                    table.height() == 1 && matches!(found.as_slice(), [Found::Sentence(_), ..]);
                self.may_have_headers |= !(follows_heading && is_alone);
            }
            let ruler = self.ruler.take();
            // With a rule below every row, each is a table of its own under the same header.
            if table.is_underlined && ruler == Some(table.style.width - 1) {
                self.ruler = ruler;
            }
            let has_lists = table.style.width > 3;
            let context = Context {
                options,
                size: options.known_size().or(heading).map(|size| size as usize),
                list_shapes: &self.list_shapes,
                has_growing_lists,
                ruler,
                may_have_headers: self.may_have_headers,
                column_is_first,
                follows_heading: std::mem::take(&mut follows_heading),
                is_first,
            };
            Taker { context, odd_mark: &mut self.odd_mark, taken: &mut taken }.take(table);
            is_first &= !has_lists;
        }
        taken
    }

    fn survey_placings(&mut self, found: &[Found]) {
        for found in found {
            if let Found::Table(table) = found
                && table.tells_of_placings()
            {
                let vote = match table.height() {
                    // It may be the answer of N = 1.
                    1 => 0,
                    _ if table.has_only_whole_boards() => 1,
                    _ => -WEIGHT_OF_STEPS,
                };
                *self.placings.entry(table.style.shape).or_default() += vote;
            }
        }
    }

    /// The placings of an answer make whole boards, and those of a search seldom do.
    fn are_steps(&self, table: &Table) -> bool {
        let lead = self.placings.get(&table.style.shape);
        lead.is_some_and(|&lead| lead <= 0) && table.tells_of_placings()
    }

    /// Whether the table is a header with no rows: no other of its size is as wide.
    fn heads_nothing(&self, table: &Table, following: &[Found]) -> bool {
        let width = table.style.width;
        let names_size =
            |found: &Found| matches!(found, Found::Sentence(it) if it.meaning.kind == Kind::Size);
        let is_row = |found: &Found| match found {
            // A wider one is a row with its own number, or else the header of the next size.
            Found::Table(next) if next.style.width == width + 1 => !next.numbers_columns(0),
            Found::Table(next) => next.style.width == width,
            _ => false,
        };
        table.may_head_empty_table()
            && !self.widths_of_size.contains(&width)
            && !following.iter().take_while(|found| !names_size(found)).any(is_row)
    }
}

/// Whether lists of one, two and three columns are printed, as while a search goes on.
fn has_growing_lists(styles: &[Style], options: &Options) -> bool {
    let is_plain = |style: &&Style| style.is_even && !style.is_worded && !style.is_inline;
    let has_width = |width| styles.iter().filter(is_plain).any(|style| style.width == width);
    // A search may never get to its third row.
    if options.shows_steps && has_width(1) && has_width(2) {
        return true;
    }
    options.size.is_some() && [1, 2, 3].into_iter().all(has_width)
}

/// Whether the table is a square of zeros. With no label, its rows could as well be lists.
fn is_empty_matrix(table: &Table) -> bool {
    table.height() == table.style.width && table.numbers.iter().all(|&it| it == 0)
}

/// Whether the table is one line that numbers the columns of what follows.
fn is_ruler(table: &Table, following: &[Found]) -> bool {
    let style = table.style;
    let is_counting =
        table.height() == 1 && style.width > 1 && counts_up(table.numbers.iter().copied());
    if !is_counting || style.form == Form::Squares {
        return false;
    }
    if style.opener.is_some() {
        // R writes `[,1] [,2]`. Any other brackets hold a list.
        return table.texts[0].1.contains("[,");
    }
    // Node's `console.table` writes this above the numbers of the rows.
    if table.texts[0].1.contains("(index)") {
        return true;
    }
    // `q1,q2,q3,q4` names the columns of a sheet.
    if !style.is_even && style.width > 3 {
        return true;
    }
    match following.first() {
        Some(Found::Board(Candidate { queens: Queens::Drawn(drawn), .. })) => {
            drawn.form == Form::Grid
        }
        Some(Found::Table(next)) => {
            let has_labels = (1..=2).contains(&next.style.width.wrapping_sub(style.width));
            let is_labelled = has_labels
                && (style.width > 3 || next.height() > 1 && table.numbers_columns(0))
                && (counts_up(next.column(0).take(3))
                    || next.height() > 2 && counts_up(next.column(0).take(3).map(|it| -it)));
            let is_named =
                next.style.width == style.width && style.is_worded && next.style.is_worded;
            let is_matrix =
                next.height() > 1 && next.style.width == style.width && is_binary(&next.numbers);
            is_labelled || is_named && next.style.shape != style.shape || is_matrix
        }
        _ => false,
    }
}

/// Whether the table numbers the columns above a rule, and the lists below have no such rules.
fn is_underlined_header(table: &Table, following: &[Found]) -> bool {
    let Some(Found::Table(next)) = following.first() else { return false };
    let is_header = table.is_underlined && table.height() == 1 && table.numbers_columns(0);
    is_header && next.style.width == table.style.width && next.height() > 1
}
