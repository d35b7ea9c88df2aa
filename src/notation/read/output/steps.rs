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

#[derive(Default)]
pub struct Steps {
    takes_back: bool,
}

impl Steps {
    /// Whether a line that names one square tells of a step.
    pub fn is_step(&mut self, text: &str) -> bool {
        let text = text.to_lowercase();
        let starts_word = |at: usize| !text[..at].ends_with(|it: char| it.is_ascii_alphabetic());
        let has = |stem: &&str| text.match_indices(stem).any(|(at, _)| starts_word(at));
        // `Backtracking solution: a1`
        if has(&"solution") {
            return false;
        }
        if TAKING_BACK.iter().any(has) {
            self.takes_back = true;
            return true;
        }
        TRYING.iter().any(has) || self.takes_back && PUTTING_DOWN.iter().any(has)
    }
}
