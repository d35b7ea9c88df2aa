//! A puzzle that is drawn: a mark for each square, with any borders and coordinates.

use std::ops::Range;

use super::meanings::board;
use super::source::Source;
use crate::notation::excerpt::excerpt;
use crate::notation::read::decode::UNDECODED;
use crate::notation::read::marks::{self, BARS};
use crate::notation::read::queens::{Drawn, Labels};
use crate::notation::read::{Choice, MAX_GRID_SIZE, Notation, Options, ReadError, Result};
use crate::phrases::phrase;

struct Row {
    /// The index of its line's first byte, and of the next line's.
    start: usize,
    end: usize,
    /// One for each square. A number of several digits is its last digit.
    marks: String,
}

impl Row {
    fn width(&self) -> usize {
        self.marks.chars().count()
    }
}

/// The grid that starts this text, and its length in bytes.
pub fn at_start(source: Source<'_>, text: &str) -> Result<Option<(Drawn, usize)>> {
    let start = source.index_of(text);
    let (mut rows, end) = rows_at(start, text);
    drop_borders(&mut rows);
    let labels = drop_coordinates(&mut rows);
    drop_margins(&mut rows);
    if !is_grid(&rows, source.options) {
        return Ok(None);
    }
    let width = rows[0].width();
    if let Some(row) = rows.iter().find(|row| row.marks.contains(UNDECODED)) {
        let line = source.text[row.start..row.end].trim();
        return Err(ReadError::undecoded(source.position(row.start).line, line));
    }
    if let Some(row) = rows.iter().find(|row| row.width() != width) {
        let fault = phrase!("read-ragged", width = row.width(), usual = width);
        return Err(source.error(row.start, fault));
    }
    if rows.len() < width {
        refuse_odd_row(source, start..end, width)?;
    }
    if rows.len() > width && rows.len() % width == 0 {
        return Err(source.error(rows[width].start, phrase!("read-second-puzzle")));
    }
    let (starts, marks): (Vec<_>, Vec<_>) =
        rows.into_iter().map(|row| (row.start, row.marks)).unzip();
    let drawn = board(&marks, source.options).map_err(|error| {
        let has_fault =
            |row: &String| matches!(error.choice(), Some(Choice::Mark(it)) if row.contains(it));
        let row = marks.iter().position(has_fault).unwrap_or(0);
        error.at(source.position(starts[row]))
    })?;
    Ok(Some((Drawn { labels, ..drawn }, end - start)))
}

/// A grid that seems to lack rows may only start or stop at one such as `0 -1 0 0`.
fn refuse_odd_row(source: Source<'_>, grid: Range<usize>, width: usize) -> Result<()> {
    let above = source.text[..grid.start].trim_end();
    let start_above = above.rfind('\n').map_or(0, |at| at + 1);
    let start_below = source.index_of(source.text[grid.end..].trim_start());
    for start in [start_above, start_below].into_iter().filter(|start| !grid.contains(start)) {
        let line = source.text[start..].lines().next().unwrap_or_default();
        if is_like_row(line, width) {
            return Err(source.error(start, phrase!("read-odd-row", text = excerpt(line.trim()))));
        }
    }
    Ok(())
}

/// Whether a line has a word for each square and perhaps for its labels, and most are marks.
fn is_like_row(line: &str, width: usize) -> bool {
    let is_gap = |it: char| it.is_whitespace() || it == ',' || it == ';' || BARS.contains(&it);
    let words: Vec<_> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let is_mark = |word: &&&str| word.chars().count() == 1 || **word == "-1";
    (width..=width + 2).contains(&words.len()) && 2 * words.iter().filter(is_mark).count() > width
}

/// The lines that could be rows, and the index at which they end.
fn rows_at(start: usize, text: &str) -> (Vec<Row>, usize) {
    let mut rows: Vec<Row> = Vec::new();
    let mut end = start;
    let mut blank_lines = 0;
    let mut widest = 0;
    for line in text.split_inclusive('\n') {
        let line_start = end;
        end += line.len();
        let line = line.trim_end_matches('\n');
        if line.trim_matches(' ').is_empty() {
            // Every row may have a blank line after it, but then the first has too.
            let is_spaced = rows.len() == 1 || rows.len() > 1 && rows[0].end < rows[1].start;
            blank_lines += 1;
            if is_spaced && blank_lines == 1 {
                continue;
            }
            break;
        }
        blank_lines = 0;
        let Some(marks) = marks_of(line) else { break };
        // Every line is tried as the start of a grid, so looking further would not be linear.
        widest = widest.max(marks.len());
        if is_list(&marks) || rows.len() > 4 * widest + 8 {
            break;
        }
        rows.push(Row { start: line_start, end, marks });
    }
    let end = rows.last().map_or(start, |row| row.end);
    (rows, end)
}

/// Whether these marks are numbers, and neither a row of a matrix nor those of its columns.
fn is_list(marks: &str) -> bool {
    let digits = marks.trim();
    if digits.is_empty() || !digits.bytes().all(|it| it.is_ascii_digit()) {
        return false;
    }
    // The first and the last may be the row's own number.
    let inner = digits.get(1..digits.len() - 1).unwrap_or_default();
    let is_binary = inner.bytes().all(|it| it <= b'1');
    marks.len() <= 2 || !is_binary && !are_counting(digits.chars())
}

/// The marks of a line, if it could be a row.
fn marks_of(line: &str) -> Option<String> {
    if line.len() > 8 * MAX_GRID_SIZE as usize
        || line.trim_start().starts_with(['{', '(', '%', '$', '`'])
    {
        return None;
    }
    let fields: Vec<String> = if line.contains(BARS) {
        line.split(BARS).map(String::from).collect()
    } else if let Some(boxes) = boxes_of(line) {
        boxes
    } else if let Some(delimiter) = ['\t', ';', ','].into_iter().find(|&it| line.contains(it)) {
        // A field is one mark, so no delimiter can hide within quotes.
        line.split(delimiter).map(|field| field.trim_matches('"').into()).collect()
    } else {
        vec![line.into()]
    };
    let mut marks = String::new();
    for field in &fields {
        let words: Vec<_> = field.split_whitespace().collect();
        if words.is_empty() {
            marks.push(' ');
        }
        let long_words = words.iter().filter(|word| word.chars().nth(1).is_some()).count();
        for word in words {
            let may_be_row = long_words == 1 && fields.len() < 4;
            push_marks(word, may_be_row, &mut marks)?;
        }
    }
    Some(marks)
}

/// The fields of `[ ][Q][ ]`.
fn boxes_of(line: &str) -> Option<Vec<String>> {
    let inner = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    let boxes: Vec<_> = inner.replace("] [", "][").split("][").map(String::from).collect();
    (boxes.len() > 1).then_some(boxes)
}

/// Adds the mark of a word, or all its marks if it is a whole row such as `..Q.`.
fn push_marks(word: &str, may_be_row: bool, marks: &mut String) -> Option<()> {
    let first = word.chars().next()?;
    let is_number = word.bytes().all(|it| it.is_ascii_digit());
    let is_binary = word.bytes().all(|it| it == b'0' || it == b'1');
    if word.contains(['[', ']', '"', '\'', ':', '/']) {
        return None;
    } else if let Some(mark) = marks::of_word(word) {
        marks.push(mark);
    } else if is_number && !(is_binary && may_be_row && word.len() > 2) {
        marks.push(word.chars().next_back()?);
    } else if may_be_row && is_compact_row(word) {
        marks.push_str(word);
    } else if word.chars().all(|it| it == first) {
        marks.push(first);
    } else {
        return None;
    }
    Some(())
}

/// Whether a word is marks, and not a word of some language, a chess square or a number.
fn is_compact_row(word: &str) -> bool {
    let mut letters: Vec<_> = word.chars().filter(|it| it.is_alphabetic()).collect();
    let is_mostly_signs = 2 * letters.len() <= word.chars().count();
    letters.sort_unstable();
    letters.dedup();
    let has_other_digit = word.contains(|it: char| ('2'..='9').contains(&it));
    let is_number = word.parse::<f64>().is_ok() && word.contains(['.', '-']);
    let is_square = word.contains('1') && !letters.is_empty();
    let has_usual_letters = letters.iter().all(|letter| "QqxXoO".contains(*letter));
    !has_other_digit && !is_number && !is_square && (is_mostly_signs || has_usual_letters)
}

/// Drops lines such as `+---+---+`. A line of dashes is a row only among rows that have dashes.
fn drop_borders(rows: &mut Vec<Row>) {
    let is_stroke = |mark: char| " -+=_".contains(mark) || marks::is_frame(mark);
    let is_strokes = |row: &Row| row.marks.chars().all(is_stroke) && !row.marks.trim().is_empty();
    let Some(model) = rows.iter().find(|row| !is_strokes(row)) else {
        rows.retain(|row| !row.marks.contains(|it| it == '=' || it == '+' || marks::is_frame(it)));
        return;
    };
    let width = model.width();
    let drawn: String = rows.iter().filter(|it| !is_strokes(it)).map(|it| &it.marks[..]).collect();
    rows.retain(|row| {
        !is_strokes(row) || row.width() == width && row.marks.chars().all(|it| drawn.contains(it))
    });
}

/// Two marks alone may count by chance.
fn are_counting(marks: impl Iterator<Item = char>) -> bool {
    let marks: Vec<_> = marks.collect();
    marks.len() > 2 && marks::are_counting(&marks)
}

/// Takes the labels off all four sides.
fn drop_coordinates(rows: &mut Vec<Row>) -> Labels {
    let mut labels = Labels::default();
    let is_ruler = |row: &Row| are_counting(row.marks.trim().chars());
    let mut rulers = Vec::new();
    if rows.last().is_some_and(is_ruler) {
        rulers.extend(rows.pop());
    }
    if rows.first().is_some_and(is_ruler) {
        rulers.push(rows.remove(0));
    }
    labels.count_from_one = rulers.iter().any(|ruler| ruler.marks.trim().starts_with("12"));
    labels.differ_from_chess = rulers.iter().any(|ruler| ruler.marks.trim().ends_with(['a', 'A']));
    let mut note_ranks = |ranks: &[char]| {
        labels.differ_from_chess |= !are_chess_ranks(ranks);
        labels.count_from_one |= ranks.starts_with(&['1', '2']);
    };
    let left: Vec<_> =
        rows.iter().map(|row| row.marks.trim_start().chars().next().unwrap_or(' ')).collect();
    if are_counting(left.iter().copied()) {
        note_ranks(&left);
        for row in rows.iter_mut() {
            row.marks = row.marks.trim_start()[1..].into();
        }
    }
    let right: Vec<_> =
        rows.iter().map(|row| row.marks.trim_end().chars().last().unwrap_or(' ')).collect();
    if are_counting(right.iter().copied()) {
        note_ranks(&right);
        for row in rows.iter_mut() {
            row.marks.truncate(row.marks.trim_end().len() - 1);
        }
    }
    labels
}

/// Whether the labels of the rows count down to 1.
fn are_chess_ranks(labels: &[char]) -> bool {
    labels.ends_with(&['2', '1'])
}

/// Drops the blanks outside outer bars, and a spreadsheet's margins where dots mark the squares.
fn drop_margins(rows: &mut Vec<Row>) {
    let is_marked =
        |row: &Row| row.marks.trim().chars().count() > 2 && !row.marks.trim().contains(' ');
    let has_blank_squares = !rows.iter().all(|row| row.marks.trim().is_empty() || is_marked(row));
    if !has_blank_squares && rows.iter().filter(|row| is_marked(row)).count() > 2 {
        let inner = rows.iter().map(|row| row.marks.trim().chars().count()).max().unwrap_or(0);
        if rows.iter().filter(|row| is_marked(row)).count() >= inner {
            rows.retain(|row| !row.marks.trim().is_empty());
            for row in rows.iter_mut() {
                row.marks = row.marks.trim().into();
            }
        }
    }
    let height = rows.len();
    let has_outer_bars = |row: &Row| {
        row.width() == height + 2 && row.marks.starts_with(' ') && row.marks.ends_with(' ')
    };
    if rows.iter().all(has_outer_bars) {
        for row in rows.iter_mut() {
            row.marks = row.marks[1..row.marks.len() - 1].into();
        }
    }
}

/// Whether these rows are meant as a grid, and not as a rule, a comment or a list of numbers.
fn is_grid(rows: &[Row], options: &Options) -> bool {
    let all = || rows.iter().flat_map(|row| row.marks.chars());
    let is_square = rows.iter().all(|row| row.width() == rows.len());
    match rows {
        [] => false,
        [row] => row.marks == "Q" || row.marks == "♛" || row.marks == ".",
        // Other rows of numbers are pairs or lists.
        _ if all().all(|mark| mark.is_ascii_digit() || mark == ' ') => {
            let is_binary = all().all(|mark| " 01".contains(mark));
            let may_be_matrix = matches!(options.notation, None | Some(Notation::Matrix));
            is_binary && may_be_matrix && rows.len() > 2
        }
        _ if all().all(|mark| "#-=* ".contains(mark)) => is_square,
        _ => true,
    }
}
