//! What languages print for an object when they are not told how, such as Java's `[I@6d311334`.

use regex_lite::Regex;

use super::block::{printable, shorten};
use crate::phrases::{Phrase, phrase};
use crate::programs::trial::{Trial, Verdict};

const LONGEST_QUOTE: usize = 60;

/// The name of each kind in the catalogue, and what it looks like. The first that fits is taken.
const KINDS: [(&str, &str); 8] = [
    ("java-array", r"\[+(?:[BCDFIJSZ]|L[\w.$]+;)@[0-9a-f]{1,8}\b"),
    ("java-object", r"\b(?:\w+\.)*[A-Z][\w$]*@[0-9a-f]{6,8}\b"),
    ("python-function", r"<(?:function|bound method|built-in method) .*?0x[0-9a-fA-F]+>+"),
    (
        "python-generator",
        r"<(?:generator|map|filter|zip|enumerate|reversed|itertools\.\w+|\w+iterator) object .*?0x[0-9a-fA-F]+>",
    ),
    ("python-object", r"<[\w.<>]+ object at 0x[0-9a-fA-F]+>"),
    ("script-generator", r"Object \[(?:Generator|\w+ Iterator)\] \{\}|\[object Generator\]"),
    ("script-object", r"\[object \w+\]|\[(?:Array|Object)\]"),
    ("pointer", r"\b0x[0-9a-f]{6,16}\b"),
];

impl Trial {
    /// How to print what is in an object, if the run shows one and no solution.
    pub(crate) fn hint_on_object(&self) -> Option<Phrase> {
        if self.verdict == Verdict::Right || self.check.as_ref()?.solutions > 0 {
            return None;
        }
        let output = String::from_utf8_lossy(&self.run.as_ref()?.output);
        KINDS.iter().find_map(|&(kind, pattern)| {
            let pattern = Regex::new(pattern).expect("the pattern is well formed");
            let text = printable(&shorten(pattern.find(&output)?.as_str(), LONGEST_QUOTE));
            Some(phrase!("test-hint-object", text = text, kind = kind))
        })
    }
}
