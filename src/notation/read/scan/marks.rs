//! One line of a grid: its marks, between whatever borders, separators and labels.

use super::numbers::leading;
use crate::notation::read::Mark;
use crate::notation::read::build::{Cell, Cells};

const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// Narrower boards side by side cannot be told from generous spacing.
const NARROWEST_ABREAST: usize = 4;

/// What a character stands for in a grid.
#[inline]
pub fn cell(c: char, given: &[(char, Mark)]) -> Option<Cell> {
    if let Some((_, mark)) = given.iter().find(|(known, _)| known.eq_ignore_ascii_case(&c)) {
        return Some(match mark {
            Mark::Queen => Cell::Queen,
            Mark::Empty => Cell::Empty,
            Mark::Blocked => Cell::Blocked,
        });
    }
    Some(match c {
        'Q' | 'q' | '1' | '@' | '♛' | '♕' | '👑' | '👸' => Cell::Queen,
        '.' | '_' | '-' | '0' | '+' | '·' | '∙' | '⋅' | '•' => Cell::Empty,
        '□' | '■' | '▢' | '☐' | '◻' | '◼' | '⬜' | '⬛' | '░' | '▒' | '▓' | '█' => {
            Cell::Empty
        }
        '🟩' | '🟫' | '⚪' => Cell::Empty,
        '*' => Cell::Star,
        'o' | 'O' | '○' => Cell::Ring,
        'x' | 'X' | '×' | '✗' | '❌' => Cell::Cross,
        '#' => Cell::Hash,
        _ => return None,
    })
}

/// The squares of a line such as `false true false false`. One such word alone is an answer.
pub fn truth_values(text: &str) -> Option<Vec<Cell>> {
    let (line, _) = text.starts_with(['t', 'T', 'f', 'F']).then(|| text.split_once('\n'))??;
    let cell = |word: &str| match word.to_ascii_lowercase().as_str() {
        "true" => Some(Cell::Queen),
        "false" => Some(Cell::Empty),
        _ => None,
    };
    let words = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    words.map(cell).collect::<Option<Vec<_>>>().filter(|cells| cells.len() > 1)
}

/// Whether the line is part of a frame, such as `+---+---+`, `├─┼─┤` or Markdown's `|:-:|`.
pub fn is_border(line: &str) -> bool {
    let is_box = |c: char| ('─'..='╿').contains(&c);
    line.chars().all(|c| is_box(c) || matches!(c, '+' | '-' | '=' | '|' | ':' | ' '))
        && (line.contains(|c| is_box(c) && !BARS.contains(&c))
            || ["+-", "+=", "|--", "| --", ":-", "|=="].iter().any(|joint| line.contains(joint)))
}

/// The number at the left or else the right end of a line, if it stands apart like a rank.
pub fn edge_number(line: &str) -> Option<u32> {
    let line = line.trim_matches(|c| is_padding(c) || BARS.contains(&c));
    let is_apart = |c: char| is_padding(c) || BARS.contains(&c) || matches!(c, ',' | ';' | ':');
    match leading(line) {
        Some((number, rest)) => rest.starts_with(is_apart).then_some(number),
        None => {
            let rest = line.trim_end_matches(|c: char| c.is_ascii_digit());
            line[rest.len()..].parse().ok().filter(|_| rest.ends_with(is_apart))
        }
    }
}

/// Whether this number at the edge of the line cannot be a square, as 0 and 1 can.
pub fn is_surely_label(number: u32, line: &str) -> bool {
    match number {
        0 => line.contains(['.', '·', '_', '-', '*']),
        1 => line.contains(['Q', 'q', '♛', '♕']),
        _ => true,
    }
}

/// The last are the skin tones that may follow an emoji.
fn is_padding(c: char) -> bool {
    matches!(c, ' ' | '\t' | '"' | '\'' | '\u{1f3fb}'..='\u{1f3ff}')
}

/// What stands between the squares of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Divider {
    Spaces,
    /// As in a spreadsheet, with a square at either end.
    Field(char),
    /// Bars, which also frame the line.
    Bars,
    /// `[ ][Q][ ]`
    Boxes,
}

impl Divider {
    fn of(line: &str) -> Self {
        let is_suspect = |byte: u8| matches!(byte, b'|' | b';' | b',' | b'\t' | b'[' | 0x94 | 0x95);
        if !line.bytes().fold(false, |any, byte| any | is_suspect(byte)) {
            Self::Spaces
        } else if line.contains('[') {
            Self::Boxes
        } else if line.contains(BARS) {
            Self::Bars
        } else {
            [';', ',', '\t']
                .into_iter()
                .find(|&c| line.contains(c))
                .map_or(Self::Spaces, Self::Field)
        }
    }

    fn is(self, c: char) -> bool {
        match self {
            Self::Spaces => false,
            Self::Field(divider) => c == divider,
            Self::Bars => BARS.contains(&c),
            Self::Boxes => c == ']',
        }
    }
}

/// Reads the squares of a line that has this label, if any, into `row`.
/// Fails with the offset of the first character that is no mark.
pub fn read(
    line: &str,
    label: Option<u32>,
    given: &[(char, Mark)],
    row: &mut Cells,
) -> Result<(), usize> {
    let divider = Divider::of(line);
    row.cells.clear();
    (row.has_label, row.strokes) = (label.is_some(), 0);
    let (mut blanks, mut cuts) = (Vec::new(), Vec::new());
    let (mut in_field, mut fields, mut is_crowded, mut spaces) = (0, 0, false, 0);
    let (mut due_label, mut resume) = (label, 0);
    // Among the digits of a matrix, only the first can be a label.
    let repeated_label = label.filter(|&n| is_surely_label(n, line) || is_surely_label(0, line));
    for (at, c) in line.char_indices() {
        if c == ' ' || at < resume {
            spaces += 1;
        } else if divider.is(c) {
            if in_field == 0 && (fields > 0 || divider != Divider::Bars) {
                blanks.push(row.cells.len());
            }
            (fields, in_field) = (fields + 1, 0);
        } else if let Some(number) = due_label.filter(|_| c.is_ascii_digit())
            && let Some((_, rest)) = leading(&line[at..]).filter(|&(found, _)| found == number)
        {
            resume = line.len() - rest.strip_prefix(':').unwrap_or(rest).len();
            due_label = repeated_label;
            (in_field, spaces) = (usize::from(divider != Divider::Boxes), 2);
        } else if let Some(cell) = cell(c, given) {
            if spaces > 1 && !row.cells.is_empty() {
                cuts.push(row.cells.len());
            }
            row.cells.push(cell);
            row.strokes |= u8::from(c == '-') | u8::from(c == '_') << 1;
            is_crowded |= in_field > 0;
            (in_field, spaces) = (in_field + 1, 0);
        } else if !(is_padding(c) || c == '[' && divider == Divider::Boxes) {
            return Err(at);
        }
    }
    if divider == Divider::Boxes
        && (is_crowded || fields < 2 || line.contains("[[") || line.contains("[]"))
    {
        return Err(line.find('[').unwrap_or(0));
    }
    let ends_in_divider = in_field == 0 && matches!(divider, Divider::Field(_));
    if ends_in_divider {
        blanks.push(row.cells.len());
    }
    row.ends_in_blank = ends_in_divider && !is_crowded && !row.cells.contains(&Cell::Empty);
    let is_blank = row.cells.is_empty();
    // Where several marks share a field, the dividers only frame the board.
    if !is_crowded && !blanks.is_empty() {
        fill_blanks(&mut row.cells, &blanks);
        cuts.clear();
    }
    if row.cells.is_empty() {
        return Err(0);
    }
    let (width, boards) = (row.cells.len(), cuts.len() + 1);
    let is_even = (1..).zip(&cuts).all(|(board, cut)| cut * boards == board * width);
    row.abreast = if is_even && width >= boards * NARROWEST_ABREAST { boards } else { 1 };
    row.rule = if is_blank && label.is_none() { Some(' ') } else { rule(line.trim()) };
    Ok(())
}

/// Makes an empty square of each blank field, which lies before the square of this index. In a
/// line that marks its empty squares, blank fields at the ends are only margins.
fn fill_blanks(cells: &mut Vec<Cell>, blanks: &[usize]) {
    let has_margins = cells.contains(&Cell::Empty);
    let marked = std::mem::take(cells);
    let mut done = 0;
    for &index in blanks {
        cells.extend(&marked[done..index]);
        done = index;
        if !has_margins || 0 < index && index < marked.len() {
            cells.push(Cell::Empty);
        }
    }
    cells.extend(&marked[done..]);
}

/// The character of a line that may as well be a rule as a row of empty squares.
fn rule(line: &str) -> Option<char> {
    let first = line.chars().next()?;
    let is_rule = match first {
        '-' | '_' => line.chars().all(|c| c == first || c == ' '),
        '*' | '#' | '+' => line.chars().all(|c| c == first),
        _ => line == "...",
    };
    is_rule.then_some(first)
}
