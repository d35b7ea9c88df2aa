//! A trace as the JSON that the page plays. `web/page/types.js` describes the same shapes.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::VariantArray;

use super::{Code, Span};
use crate::phrases::Sentences;
use crate::trace::{
    By, Cancelled, Counts, Cursor, Fate, Kind, Method, Node, Pair, Record, Trace, pair, pairs,
};
use crate::{Cancel, Square};

/// Every clip but the last has this many steps.
pub(super) const CLIP_STEPS: u64 = 1024;
/// The scrubber has at most this many marks, so solutions that lie close together share one.
const MOST_MARKS: u64 = 256;

/// One clip, with all that the page needs to show it.
#[derive(Serialize)]
pub(super) struct ShownClip {
    #[serde(flatten)]
    clip: Clip,
    sentences: Sentences,
    listings: Listings,
}

impl ShownClip {
    pub(super) fn from_step(mut cursor: Cursor) -> Self {
        let listings = listings(&cursor);
        let mut sentences = Sentences::default();
        let clip = Clip::play(&mut cursor, u64::MAX, &mut sentences);
        Self { clip, sentences, listings }
    }
}

/// Everything that an exported page needs to play a span of steps.
#[derive(Serialize)]
pub(super) struct Recording {
    search: ShownSearch,
    summary: Summary,
    clips: Vec<Clip>,
    sentences: Sentences,
    listings: Listings,
    /// As in a link.
    settings: String,
}

impl Recording {
    /// From `start` to step `last`. `end` is the search's last step, if that is known.
    pub(super) fn new(
        trace: &Trace,
        start: Cursor,
        last: u64,
        end: Option<&Cursor>,
        settings: String,
    ) -> Self {
        let span = Span { first: start.number(), last };
        let mut sentences = Sentences::default();
        let mut cursor = start.clone();
        let mut clips = vec![Clip::play(&mut cursor, last, &mut sentences)];
        while cursor.number() < last && cursor.advance() {
            clips.push(Clip::play(&mut cursor, last, &mut sentences));
        }
        Self {
            search: ShownSearch::new(&start),
            summary: Summary::new(trace, span, end, &Cancel::new()),
            clips,
            sentences,
            listings: listings(&start),
            settings,
        }
    }
}

#[derive(Serialize)]
struct ShownSearch {
    size: u32,
    given: Vec<Pair>,
    forbidden: Vec<Pair>,
    by: By,
    all: bool,
    method: Method,
}

impl ShownSearch {
    fn new(cursor: &Cursor) -> Self {
        let puzzle = cursor.puzzle();
        let options = cursor.options();
        Self {
            size: puzzle.size(),
            given: pairs(puzzle.placed().iter().copied()),
            forbidden: pairs(Square::all(puzzle.size()).filter(|&square| puzzle.forbids(square))),
            by: options.by,
            all: options.all && !options.method.is_local(),
            method: options.method,
        }
    }
}

/// A run of steps, and the state just after the first of them.
#[derive(Serialize)]
struct Clip {
    first: u64,
    counts: Counts,
    queens: Vec<Pair>,
    tree: Vec<TreeNode>,
    history: Vec<(Kind, u32)>,
    steps: Vec<Step>,
    /// Whether the search ends with this clip.
    ends: bool,
}

impl Clip {
    /// From the cursor's step up to `last` at most. The cursor is left at the clip's last step.
    fn play(cursor: &mut Cursor, last: u64, sentences: &mut Sentences) -> Self {
        let first = cursor.number();
        let mut clip = Self {
            first,
            counts: cursor.counts(),
            queens: pairs(cursor.queens()),
            tree: cursor.tree().iter().map(TreeNode::from).collect(),
            history: cursor.history().collect(),
            steps: vec![Step::new(cursor, sentences)],
            ends: false,
        };
        while cursor.number() < last.min(first + CLIP_STEPS - 1) && cursor.advance() {
            clip.steps.push(Step::new(cursor, sentences));
        }
        clip.ends = cursor.is_last();
        clip
    }
}

#[derive(Serialize)]
struct Step {
    #[serde(flatten)]
    record: Record,
    #[serde(skip_serializing_if = "Option::is_none")]
    spent: Option<u32>,
    /// Its index among the sentences.
    sentence: usize,
}

impl Step {
    fn new(cursor: &Cursor, sentences: &mut Sentences) -> Self {
        Self {
            record: cursor.record(),
            spent: cursor.step().spent,
            sentence: sentences.index_of(cursor.sentence()),
        }
    }
}

#[derive(Serialize)]
struct TreeNode {
    square: Pair,
    depth: u32,
    step: u64,
    fate: &'static str,
    /// The size of its subtree, once that is finished.
    steps: u64,
    solutions: u64,
}

impl From<&Node> for TreeNode {
    fn from(node: &Node) -> Self {
        Self {
            square: pair(node.square),
            depth: node.depth,
            step: node.step,
            fate: node.fate.into(),
            steps: if let Fate::Removed { steps } = node.fate { steps } else { 1 },
            solutions: node.solutions,
        }
    }
}

/// For each language, the lines of the search's program with their tags.
type Listings = BTreeMap<&'static str, Vec<(String, Vec<&'static str>)>>;

fn listings(cursor: &Cursor) -> Listings {
    let lines = |code: Code| {
        let listing = code.listing(cursor);
        listing.into_iter().map(|line| (line.code, line.tags)).collect()
    };
    Code::VARIANTS.iter().map(|&code| (code.into(), lines(code))).collect()
}

/// What the scrubber shows of a span.
#[derive(Serialize)]
pub(super) struct Summary {
    first: u64,
    last: u64,
    /// These three are of the whole search, if its end is known.
    total: Option<u64>,
    counts: Option<Counts>,
    ending: Option<Kind>,
    /// For each bin of steps that holds solutions, the step of the first and their number.
    marks: Vec<[u64; 2]>,
}

impl Summary {
    pub(super) fn new(trace: &Trace, span: Span, end: Option<&Cursor>, cancel: &Cancel) -> Self {
        let mut summary = Self {
            first: span.first,
            last: span.last,
            total: end.map(Cursor::number),
            counts: end.map(Cursor::counts),
            ending: end.map(|end| end.step().kind),
            marks: Vec::new(),
        };
        // If it is cancelled, the marks found so far are still right.
        let _ = summary.find_marks(trace, cancel);
        summary
    }

    fn find_marks(&mut self, trace: &Trace, cancel: &Cancel) -> Result<(), Cancelled> {
        // In a long trace, bins whose width is a power of two end on its bookmarks.
        let width = (self.last - self.first + 1).div_ceil(MOST_MARKS).next_power_of_two();
        let solutions = trace.seek(self.last, cancel)?.counts().solutions;
        let mut cursor = trace.seek(self.first - 1, cancel)?;
        while cursor.counts().solutions < solutions {
            let first = trace.next_solution(&cursor, cancel)?;
            let bin_end = (first.number() - 1).next_multiple_of(width) + 1;
            let next = trace.seek(bin_end.min(self.last), cancel)?;
            self.marks.push([first.number(), next.counts().solutions - cursor.counts().solutions]);
            cursor = next;
        }
        Ok(())
    }
}
