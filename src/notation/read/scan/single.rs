//! Lines that each give one queen.

use super::{chess, numbers};
use crate::notation::read::Position;
use crate::notation::read::build::Numbers;

/// The longest such line.
const REACH: usize = 100;

fn first_line(text: &str) -> Option<&str> {
    Some(text[..text.floor_char_boundary(REACH)].split_once('\n')?.0.trim())
}

/// Whether the rest of the line is one square, such as `d5` or `(2, 5)`.
pub fn is_square(text: &str) -> bool {
    let Some(line) = first_line(text) else { return false };
    let line = line.trim_end_matches([',', '.', ';']);
    let pair = line.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
    let is_number = |text: &str| text.trim().parse::<u32>().is_ok();
    pair.and_then(|pair| pair.split_once(',')).is_some_and(|(a, b)| is_number(a) && is_number(b))
        || chess::square(line).is_some_and(|(_, length)| length == line.len())
}

/// The row and column that the line spells out.
pub fn pair(text: &str, at: Position) -> Option<Numbers> {
    if !text.starts_with(|c: char| c.is_ascii_digit() || "QqRr".contains(c)) {
        return None;
    }
    let line = first_line(text)?.to_ascii_lowercase();
    let mut pair = Numbers::default();
    mapping(&line).or_else(|| sentence(&line))?.into_iter().for_each(|n| pair.push(n, at));
    Some(pair)
}

/// `2: 5`, `Row 2 -> 5` or `q[2] = 5`
fn mapping(line: &str) -> Option<[u32; 2]> {
    let mut prefixes = ["row ", "q[", "queens[", ""].into_iter();
    let (row, rest) = numbers::leading(prefixes.find_map(|prefix| line.strip_prefix(prefix))?)?;
    let rest = rest.trim_start_matches([']', ' ']);
    let column = [": ", "->", "=>", "="].into_iter().find_map(|sign| rest.strip_prefix(sign))?;
    // Four digits may be a row of a matrix, or a whole board.
    Some([row, Some(column.trim()).filter(|digits| digits.len() < 4)?.parse().ok()?])
}

/// `Queen 3 is at row 2, column 5`. Any other word could make it a step of a search, as in
/// `Queen removed from row 2, column 5`.
fn sentence(line: &str) -> Option<[u32; 2]> {
    let is_filler = |word: &&str| {
        ["", "-", "->", "queen", "is", "placed", "at", "in", "on", "and"].contains(word)
    };
    let words = line.split(|c| " \t,:=#().".contains(c)).filter(|word| !is_filler(word));
    let words: Vec<_> = words.skip_while(|word| word.parse::<u32>().is_ok()).collect();
    match words[..] {
        ["row", row, "col" | "column", column] | ["col" | "column", column, "row", row] => {
            Some([row.parse().ok()?, column.parse().ok()?])
        }
        _ => None,
    }
}
