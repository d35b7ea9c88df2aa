//! Numbers, one at a time and in bulk.

use crate::MAX_SIZE;
use crate::notation::read::build::{HOLE, Numbers};
use crate::notation::read::error::excerpt;
use crate::notation::read::{Position, ReadError};

/// Takes plain numbers that spaces and single commas separate, up to the first that is anything
/// else. Returns where the last one ends. Nearly all of a large input passes through here.
#[inline]
pub fn plain(text: &str, origin: Position, numbers: &mut Numbers) -> usize {
    let bytes = text.as_bytes();
    let (mut at, mut end) = (0, 0);
    while let Some(word) = bytes.get(at..).and_then(<[u8]>::first_chunk) {
        let (length, number) = leading_digits(u64::from_le_bytes(*word));
        let follower = bytes.get(at + length);
        if length == 0 || !matches!(follower, Some(b' ' | b',' | b'\n' | b']' | b')')) {
            break;
        }
        numbers.push(number, origin.plus(at));
        end = at + length;
        at = end + usize::from(follower == Some(&b','));
        while bytes.get(at) == Some(&b' ') {
            at += 1;
        }
    }
    end
}

/// How many of eight bytes, from the lowest, are digits, and the number that those spell.
#[inline]
fn leading_digits(word: u64) -> (usize, u32) {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let values = word ^ (0x30 * EACH);
    let not_digits = (values | values.wrapping_add(0x76 * EACH)) & (0x80 * EACH);
    let length = not_digits.trailing_zeros() / 8;
    // Three multiplications join neighbouring digits, then pairs, then fours.
    let digits = values.unbounded_shl(64 - 8 * length);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (length as usize, (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32)
}

/// The value of a word that is a number in any spelling, such as `-1`, `3.0` or `1e3`.
pub fn value(word: &str, at: Position) -> Option<Result<u32, ReadError>> {
    if let Ok(number @ ..=MAX_SIZE) = word.parse() {
        return Some(Ok(number));
    }
    if !word.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let number: f64 = word.replace('_', "").parse().ok()?;
    let fault = match number {
        -1.0 => return Some(Ok(HOLE)),
        _ if number > f64::from(MAX_SIZE) => format!("is above the limit of {MAX_SIZE}"),
        _ if number.fract() != 0.0 => "is not a whole number".into(),
        ..0.0 => "is negative".into(),
        _ => return Some(Ok(number as u32)),
    };
    Some(Err(ReadError::at(at, format_args!("{} {fault}", excerpt(word)))))
}

/// Takes numbers in any spelling, perhaps quoted, with at most one of `,` `;` and tab between
/// two. Returns where the last one ends.
pub fn any(text: &str, origin: Position, numbers: &mut Numbers) -> usize {
    let (mut at, mut end) = (0, 0);
    loop {
        let mut length = plain(&text[at..], origin.plus(at), numbers);
        if length == 0 {
            let is_end = |c: char| matches!(c, ' ' | ',' | ';' | '\t' | '\n');
            let Some(found) = text[at..].find(is_end) else { return end };
            let word = text[at..][..found].trim_matches(['"', '\'']);
            let Some(Ok(number)) = value(word, origin) else { return end };
            numbers.push(number, origin.plus(at));
            length = found;
        }
        end = at + length;
        let rest = text[end..].trim_start_matches(' ');
        let rest = match rest.strip_prefix([',', ';']) {
            Some(rest) => rest.trim_start_matches([' ', '\t']),
            None => rest.strip_prefix('\t').unwrap_or(rest).trim_start_matches(' '),
        };
        if rest.starts_with('\n') {
            return end;
        }
        at = text.len() - rest.len();
    }
}

/// The number that starts a text, and what follows it.
pub fn leading(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// The side of a square board that is written like `8x8` or `8 × 8`.
pub fn side(text: &str) -> Option<&str> {
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    Some(rows.trim()).filter(|&rows| rows == columns.trim())
}

/// Takes a line like `2-4-1-3`, and returns its length. Three numbers are more likely a date.
pub fn hyphenated(text: &str, origin: Position, numbers: &mut Numbers) -> Option<usize> {
    let length = text.bytes().take_while(|&byte| byte.is_ascii_digit() || byte == b'-').count();
    let (line, rest) = text.split_at(length);
    let parts = || line.split('-').map(|part| part.parse::<u32>().ok());
    let count = parts().count();
    let is_list = count > 3
        && rest.trim_start_matches([' ', '\t']).starts_with('\n')
        && parts().all(|part| part.is_some_and(|column| column as usize <= count))
        // Only 0 and 1 would be a row of a grid, with `-` for an empty square.
        && parts().any(|part| part > Some(1));
    is_list.then(|| any(&(line.replace('-', " ") + "\n"), origin, numbers))
}

/// Whether separators of two kinds take turns, as in `0,1 1,3` or `0 1, 1 3`.
pub fn are_paired(line: &str) -> bool {
    let mut gaps = line
        .split(|c| !matches!(c, ' ' | '\t' | ',' | ';'))
        .filter(|gap| !gap.is_empty())
        .map(str::trim);
    let (Some(within), Some(between)) = (gaps.next(), gaps.next()) else { return false };
    let mut expected = [within, between].into_iter().cycle();
    within != between && gaps.all(|gap| Some(gap) == expected.next())
}

/// Whether the numbers count up like the names of columns, perhaps for several boards.
pub fn are_names(values: &[u32]) -> bool {
    let follows = |&[a, b]: &[u32; 2]| b == a.wrapping_add(1) || b == values[0] && a > b;
    values.len() > 2 && values[2] > values[1] && values.array_windows().all(follows)
}
