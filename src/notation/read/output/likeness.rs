//! Whether a line that is skipped looks like a board, or like a part of one.

use super::numerals::without_numbers;
use crate::notation::read::marks;

/// Whether a line has a queen between or beside the marks of empty squares.
pub fn is_like_row(text: &str) -> bool {
    let is_ground = |mark: char| {
        mark != ' ' && !mark.is_alphanumeric() && (marks::is_empty(mark) || mark == '*')
    };
    let is_of_row = |mark: char| mark == ' ' || is_ground(mark) || marks::is_queen(mark);
    let is_row = |part: &str| part.contains(marks::is_queen) && part.matches(is_ground).count() > 2;
    // The `Q` of `--- Queens` belongs to its word.
    let without_words = text.replace("Qu", "u").replace("qu", "u").replace("QU", "U");
    without_words.split(|mark| !is_of_row(mark)).any(is_row)
}

/// Whether a line has far more numbers than words.
pub fn is_mostly_numbers(text: &str) -> bool {
    let (words, numbers) = without_numbers(text);
    numbers.len() > 2 && words.chars().filter(|it| it.is_alphabetic()).count() <= 2 * numbers.len()
}

/// Whether a line has about as many small numbers as a board of this size has rows, or more.
pub fn is_like_board(text: &str, size: u32) -> bool {
    if !is_mostly_numbers(text) || text.contains(':') && !text.contains(": ") {
        return false;
    }
    let (_, numbers) = without_numbers(text);
    let small = numbers.iter().flatten().filter(|&&number| number <= u128::from(size)).count();
    let is_as_long = numbers.len() == size as usize
        && numbers.iter().all(Option::is_some)
        && !text.contains(char::is_alphabetic);
    size > 3 && (small + 1 >= size as usize || is_as_long && !text.contains('-'))
}

/// Whether a text has a chess name or a pair of numbers.
pub fn names_square(text: &str) -> bool {
    let (words, numbers) = without_numbers(text);
    let is_name =
        |word: &str| matches!(word.trim_start_matches('q').as_bytes(), [b'a'..=b'p', b'#']);
    let mut separate = words.split(|it: char| !it.is_alphabetic() && it != '#');
    let has_pair = ["#,#", "#, #", "# #"].iter().any(|pair| words.contains(pair));
    separate.any(is_name) || has_pair && numbers.iter().flatten().all(|&number| number < 1000)
}

/// Whether a number is like a row of a matrix, or like a list with a digit for all rows but one.
pub fn is_like_digits(number: &str, size: Option<u32>) -> bool {
    let Some(digits) = number.chars().map(|it| it.to_digit(10)).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let is_short_list = |size: u32| {
        size > 3 && digits.len() as u32 + 1 == size && digits.iter().all(|&digit| digit <= size)
    };
    digits.len() > 2 && digits[0] == 0 || size.is_some_and(is_short_list)
}
