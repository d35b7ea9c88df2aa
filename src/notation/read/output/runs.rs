//! Finds the rows in a line of numbers: chess names, lists, or pairs and triples.
//!
//! A list is a run of numbers with the same glue between them. Pairs and triples repeat the same
//! glue within each. A few numbers before or after them are labels.

use std::ops::Range;

use super::found::Style;
use super::numbers::Numbers;
use crate::notation::read::Form;

/// More numbers than this beside the rows are not just labels.
const MOST_LABELS: usize = 6;

/// Shapes are hashed as in FNV-1a, which costs little for each of millions of lines.
const EMPTY_SHAPE: u64 = 0xcbf2_9ce4_8422_2325;
const SHAPE_FACTOR: u64 = 0x100_0000_01b3;

/// The rows of one line.
pub struct Rows {
    /// Its width is that of the first run.
    pub style: Style,
    pub runs: Vec<Run>,
}

impl Rows {
    /// Whether it has fewer numbers than a list of a board with a solution.
    pub fn is_one_short_row(&self) -> bool {
        matches!(&self.runs[..], [only] if only.range.len() < 4)
    }
}

/// Numbers that follow each other in a line: one list, or some pairs or triples.
pub struct Run {
    pub range: Range<usize>,
    pub width: usize,
    /// Whether a board ends with it.
    pub ends_board: bool,
}

pub fn find(numbers: &Numbers) -> Option<Rows> {
    let rows = match numbers.len() {
        0 => return None,
        _ => squares(numbers)
            .or_else(|| spaced_pairs(numbers))
            .or_else(|| lists(numbers))
            .or_else(|| tuples(numbers))
            .or_else(|| one_row(numbers))?,
    };
    let used: usize = rows.runs.iter().map(|run| run.range.len()).sum();
    let labels = numbers.len() - used;
    let has_room = labels <= MOST_LABELS + 2 * (rows.runs.len() - 1);
    has_room.then_some(rows)
}

/// The style of a row that is these numbers.
fn style(numbers: &Numbers, row: Range<usize>, is_inline: bool) -> Style {
    let before = numbers.glue(row.start);
    let inner = || (row.start + 1..row.end.min(row.start + 3)).map(|index| numbers.glue(index));
    let is_short = row.len() < 4;
    // `Solution 1: [[0, 1],` has its other pairs on the lines below.
    let opens_list = is_short
        && (before.text.ends_with("[[") || before.text.ends_with("[("))
        && numbers.glue(row.end).closers == 1
        && row.end == numbers.len();
    // Words before the first of several rows are no part of the shape of each.
    let outer = if is_inline || opens_list { 0..0 } else { 0..row.start + 1 };
    let mut shape = EMPTY_SHAPE;
    let mut is_worded = false;
    let glues = outer.map(|index| numbers.glue(index)).chain(inner().take(1));
    for glue in glues.filter(|glue| glue.has_word) {
        for letter in glue.text.chars().filter(|it| it.is_alphabetic()) {
            shape = with_character(shape, letter);
            is_worded = true;
        }
    }
    shape = with_character(shape, before.opener.unwrap_or(' '));
    let second = inner().next();
    let names = |glue: &super::numbers::Glue, words: &[&str]| {
        let last_word = glue.text.rsplit(|it: char| !it.is_alphabetic()).find(|it| !it.is_empty());
        last_word.is_some_and(|last| words.iter().any(|word| word.eq_ignore_ascii_case(last)))
    };
    let last = numbers.glue(row.end - 1);
    let column_is_first = is_short
        && row.len() > 1
        && names(last, &["row", "r"])
        && names(numbers.glue(row.end - 2), &["column", "col", "c"]);
    let has_wide_gap = !is_short && numbers.gap(row.start + 1) > numbers.gap(row.start + 2) + 1;
    Style {
        shape,
        form: Form::Columns,
        width: row.len(),
        opener: if before.stays_open { before.opener } else { None },
        is_worded: is_worded || is_short && !is_inline && numbers.glue(numbers.len()).has_word,
        is_even: inner()
            .all(|glue| !glue.has_word && Some(&glue.text) == second.map(|it| &it.text)),
        has_fields: second.is_some_and(|glue| glue.text == "," || glue.text == ";"),
        is_inline,
        column_is_first,
        has_label: row.start > 0,
        sets_off_first: before.text.ends_with('#') || before.text.ends_with("No.") || has_wide_gap,
    }
}

fn with_character(shape: u64, character: char) -> u64 {
    (shape ^ u64::from(character)).wrapping_mul(SHAPE_FACTOR)
}

/// `a2 b4 c1 d3`
fn squares(numbers: &Numbers) -> Option<Rows> {
    let is_square = |index: usize| numbers.glue(index).file.is_some() && numbers.values[index] > 0;
    let start = (0..numbers.len().min(4)).find(|&index| is_square(index))?;
    let end = (start..numbers.len()).find(|&index| !is_square(index)).unwrap_or(numbers.len());
    let count = end - start;
    // `q1, q2, q3` names variables, and `x1 = 3` gives one a value.
    let last_file = (start..end).filter_map(|index| numbers.glue(index).file).max()?;
    let is_alone = numbers.len() == 1 && numbers.glue(0).text.len() < 3;
    let is_near = last_file as usize <= (2 * count).max(12) || is_alone;
    if !is_near || count == 1 && numbers.len() > 2 || numbers.glue(end).text.starts_with(['=', ':'])
    {
        return None;
    }
    let is_joint = |index: usize| {
        let letters = numbers.glue(index).text.replace("and", "").replace('Q', "");
        letters.chars().filter(|it| it.is_alphabetic()).count() == 1
    };
    if !(start + 1..end).all(is_joint) {
        return None;
    }
    let before = &numbers.glue(start).text;
    let is_worded = before.chars().filter(|it| it.is_alphabetic()).count() > 2;
    let style = Style {
        shape: u64::from(is_worded && count == 1) + 1,
        form: Form::Squares,
        width: 2,
        is_worded: is_worded && count == 1,
        is_inline: count > 1,
        ..Style::default()
    };
    let mut runs = cut_into_boards(numbers, start..end, 1);
    runs.last_mut()?.ends_board = count > 1;
    Some(Rows { style, runs })
}

/// `0 1  1 3  2 0  3 2`, where only the spaces show the pairs.
fn spaced_pairs(numbers: &Numbers) -> Option<Rows> {
    let count = numbers.len();
    if count < 8 || count % 2 == 1 || numbers.spans.len() < count {
        return None;
    }
    let within = numbers.gap(1);
    let between = numbers.gap(2);
    let alternates = |index: usize| {
        let due = if index % 2 == 1 { within } else { between };
        numbers.gap(index) == due && numbers.id(index) == numbers.id(1)
    };
    // Numbers of one and of two digits in turn are spaced like that too, if they are aligned.
    let is_aligned = || numbers.spans[1].len() > numbers.spans[2].len();
    if within >= between || !(1..count).all(alternates) || is_aligned() {
        return None;
    }
    let runs = vec![Run { range: 0..count, width: 2, ends_board: true }];
    Some(Rows { style: style(numbers, 0..2, true), runs })
}

/// The stretches of numbers that have this glue between them.
fn runs_with(numbers: &Numbers, id: u8) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let end =
            (start + 1..=numbers.len()).find(|&it| it == numbers.len() || numbers.id(it) != id)?;
        Some(std::mem::replace(&mut start, end)..end)
    })
}

/// The longest stretch of numbers that have the same glue between them.
fn longest_run(numbers: &Numbers) -> Range<usize> {
    let mut longest = 0..1;
    let mut start = 0;
    for end in 2..=numbers.len() {
        if numbers.id(end - 1) != numbers.id(start + 1) {
            start = end - 2;
        }
        if end - start >= longest.len() {
            longest = start..end;
        }
    }
    longest
}

/// One list or more, of which the longest has at least four numbers.
fn lists(numbers: &Numbers) -> Option<Rows> {
    let longest = longest_run(numbers);
    if longest.len() < 4 {
        return None;
    }
    let opener = numbers.glue(longest.start).opener;
    let is_like_longest = |run: &Range<usize>| {
        let has_same_opener = opener.is_some() && numbers.glue(run.start).opener == opener;
        // `[1]` before a list is its label.
        let is_among_lists = run.len() > 1 && numbers.glue(run.end).closers > 0
            || run.start > longest.start && has_same_opener && !numbers.glue(run.start).has_word;
        run.len() > 3 || has_same_opener && is_among_lists
    };
    let run = |range: Range<usize>| Run {
        width: range.len(),
        ends_board: numbers.glue(range.end).closers > 1,
        range,
    };
    let runs = if longest.len() == numbers.len() {
        vec![run(longest.clone())]
    } else {
        let ranges = runs_with(numbers, numbers.id(longest.start + 1));
        ranges.filter(is_like_longest).map(run).collect()
    };
    Some(Rows { style: style(numbers, longest, runs.len() > 1), runs })
}

/// Two or more pairs or triples.
fn tuples(numbers: &Numbers) -> Option<Rows> {
    let extent = |start: usize, width: usize| {
        let is_like_first = |first: &usize| {
            first + width <= numbers.len()
                && (1..width).all(|place| numbers.id(first + place) == numbers.id(start + place))
        };
        let count = (start..).step_by(width).take_while(is_like_first).count();
        start..start + count * width
    };
    let mut best = (0..0, 0);
    for start in 0..numbers.len().min(4) {
        for width in [2, 3] {
            let range = extent(start, width);
            // In `1: (0, 1), (1, 3)`, a pair does not reach across brackets.
            let is_whole =
                width == 3 || range.is_empty() || numbers.glue(start + 1).opener.is_none();
            if is_whole && range.len() >= 2 * width && range.len() > best.0.len() {
                best = (range, width);
            }
        }
    }
    let (range, width) = best;
    if range.is_empty() {
        return None;
    }
    let style = style(numbers, range.start..range.start + width, true);
    Some(Rows { style, runs: cut_into_boards(numbers, range, width) })
}

/// Cuts a line's pairs where more brackets close than between the others.
fn cut_into_boards(numbers: &Numbers, range: Range<usize>, width: usize) -> Vec<Run> {
    let joints = || range.clone().step_by(width).skip(1);
    let usual = joints().map(|index| numbers.glue(index).closers).min().unwrap_or(0);
    let mut runs = Vec::new();
    let mut start = range.start;
    for end in joints().filter(|&index| numbers.glue(index).closers > usual) {
        runs.push(Run { range: start..end, width, ends_board: true });
        start = end;
    }
    let after = numbers.glue(range.end);
    let goes_on = after.closers == usual && usual > 0 && after.text.ends_with(',');
    runs.push(Run { range: start..range.end, width, ends_board: !goes_on });
    runs
}

/// Up to three numbers, after any label.
fn one_row(numbers: &Numbers) -> Option<Rows> {
    let count = numbers.len();
    let after = numbers.glue(count);
    let is_enclosed = |start: usize| {
        let is_even = (start + 1..count).all(|index| numbers.id(index) == numbers.id(count - 1));
        let is_one_list = start + 1 == count || numbers.glue(count - 1).opener.is_none();
        numbers.glue(start).opener.is_some() && after.closers > 0 && is_even && is_one_list
    };
    // `q[0] = 1` has no label, and `2: 0 1` has.
    let follows_label = |start: usize| {
        let is_even = (start + 1..count).all(|index| numbers.id(index) == numbers.id(count - 1));
        let glue = numbers.glue(start);
        let is_sign = glue.text.starts_with([':', '.', ')']) && !glue.has_word;
        count - start > 1 && is_sign && is_even && numbers.id(start) != numbers.id(start + 1)
    };
    let starts = count.saturating_sub(3).max(1)..count;
    let start = starts.into_iter().find(|&start| is_enclosed(start) || follows_label(start));
    let start = start.unwrap_or(0);
    if count - start > 3 {
        return None;
    }
    let run = Run { range: start..count, width: count - start, ends_board: after.closers > 1 };
    Some(Rows { style: style(numbers, start..count, false), runs: vec![run] })
}
