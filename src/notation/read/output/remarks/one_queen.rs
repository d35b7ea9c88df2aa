//! The one solution of N = 1 is so small that it can pass for a label or a total. So where that
//! size is due and no board comes, the line that is most like it is taken for it.

use crate::notation::read::marks::{self, BARS};
use crate::notation::read::output::found::Sentence;
use crate::notation::read::output::sentence::Kind;

/// How a line could show that solution, from the least likely way to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shown {
    /// `X`, `1`, `a1`, `[True]` or `Column: 1`
    AsMark,
    /// `0`, `Solution: [0]` or `(1, 1)`
    AsPlace,
}

#[derive(Default)]
pub struct OneQueen {
    /// The likeliest line so far.
    best: Option<(Shown, u64)>,
}

impl OneQueen {
    pub fn consider(&mut self, sentence: &Sentence) {
        let Some(shown) = how_shown(sentence) else { return };
        if self.best.is_none_or(|(best, _)| best < shown) {
            self.best = Some((shown, sentence.line));
        }
    }

    pub fn take_line(&mut self) -> Option<u64> {
        self.best.take().map(|(_, line)| line)
    }
}

fn how_shown(Sentence { text, meaning, .. }: &Sentence) -> Option<Shown> {
    let says_other =
        matches!(meaning.kind, Kind::Size | Kind::Total | Kind::None | Kind::NoMore | Kind::Crash);
    if says_other || meaning.numbers.iter().any(|&number| number > 1) {
        return None;
    }
    let is_around =
        |it: char| it.is_whitespace() || "[](){},'\"".contains(it) || BARS.contains(&it);
    let bare = text.trim_matches(is_around);
    let ends_with_list = ["[0]", "[1]", "(0,)", "(1,)"].iter().any(|list| text.ends_with(list));
    if bare == "0" || ends_with_list || meaning.numbers.len() > 1 {
        return Some(Shown::AsPlace);
    }
    let is_one_mark = bare.chars().count() == 1 && !bare.contains(['.', '_', '-', '=', '·', '□']);
    let is_true_in_list = marks::of_word(bare) == Some('1') && text.contains('[');
    let names_line = meaning.numbers.len() == 1 && text.to_lowercase().starts_with("col");
    (is_one_mark || bare == "a1" || is_true_in_list || names_line).then_some(Shown::AsMark)
}
