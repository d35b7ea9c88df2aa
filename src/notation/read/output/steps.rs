//! Lines such as `Trying row 0, column 2` name a square, but as a step of the search and not as a
//! queen of the answer.

/// These take a queen away, so a program that prints them also tells of those that it puts down.
const TAKING_BACK: [&str; 7] = ["backtrack", "remov", "undo", "unplac", "回溯", "撤销", "移除"];
const TRYING: [&str; 13] = [
    "try", "tried", "placing", "checking", "testing", "conflict", "unsafe", "not safe", "attacked",
    "cannot", "reject", "尝试", "冲突",
];
/// An answer may be printed in these words too.
const PUTTING_DOWN: [&str; 3] = ["place", "put", "放置"];
/// With these, a line sums up the search, as `Backtracks: 4` does.
const SUMMING_UP: [&str; 5] = ["backtracks", "count", "total", "number", "time"];

pub fn tries(text: &str) -> bool {
    has_word(text, &TRYING)
}

pub fn takes_back(text: &str) -> bool {
    has_word(text, &TAKING_BACK) && !has_word(text, &SUMMING_UP)
}

pub fn puts_down(text: &str) -> bool {
    has_word(text, &PUTTING_DOWN)
}

/// Whether a word starts with one of these, in a line that is not like `Backtracking solution: a1`.
fn has_word(text: &str, stems: &[&str]) -> bool {
    let text = text.to_lowercase();
    let starts_word = |at: usize| !text[..at].ends_with(|it: char| it.is_ascii_alphabetic());
    let has = |stem: &&str| text.match_indices(stem).any(|(at, _)| starts_word(at));
    stems.iter().any(has) && !has(&"solution")
}
