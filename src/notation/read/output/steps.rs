//! Lines such as `Trying row 0, column 2` name a square, but as a step of the search and not as a
//! queen of the answer.

/// No answer is told in these words.
const OF_STEPS: [&str; 21] = [
    "try",
    "tried",
    "checking",
    "testing",
    "conflict",
    "unsafe",
    "not safe",
    "attacked",
    "cannot",
    "reject",
    "backtrack",
    "remov",
    "undo",
    "unplac",
    "progress",
    "current",
    "尝试",
    "冲突",
    "回溯",
    "撤销",
    "移除",
];
/// Both steps and answers are told in these, so the order of the squares must show which it is.
const OF_PLACINGS: [&str; 4] = ["plac", "put", "safe", "放置"];
/// A line that starts with one of these may head a board on which the search is still at work.
const HEADINGS: [&str; 8] =
    ["trying", "placing", "placed", "remov", "backtracking from", "step #", "current", "尝试"];

/// Whether a line that names one square tells of a step.
pub fn is_step(text: &str) -> bool {
    has_word(text, &OF_STEPS)
}

/// Whether it tells of a queen that is put down, in a step or in the answer.
pub fn is_placing(text: &str) -> bool {
    has_word(text, &OF_PLACINGS)
}

/// Whether a board near this line may be one of the search. The line has `#` for each number.
pub fn may_head_step(words: &str) -> bool {
    let words = words.trim_start_matches(|it: char| !it.is_alphabetic());
    HEADINGS.iter().any(|start| words.starts_with(start)) && !words.contains("queens")
}

/// Whether a word starts with one of these, in a line that is not like `Backtracking solution: a1`.
fn has_word(text: &str, stems: &[&str]) -> bool {
    let text = text.to_lowercase();
    let starts_word = |at: usize| !text[..at].ends_with(|it: char| it.is_ascii_alphabetic());
    let has = |stem: &&str| text.match_indices(stem).any(|(at, _)| starts_word(at));
    let heads_solution = has(&"solution") && !has(&"no solution");
    stems.iter().any(has) && !heads_solution
}
