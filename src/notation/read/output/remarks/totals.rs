//! The totals of a text: which size each is about, and which of them are the program's answer.

use super::sizes::Sizes;
use super::suspects::Suspects;
use crate::notation::excerpt::excerpt;
use crate::notation::read::output::found::Sentence;
use crate::notation::read::output::sentence::Kind;
use crate::notation::read::reading::NamedSize;
use crate::notation::read::{Choice, ReadError, Reading, Result, StatedTotal};
use crate::phrases::phrase;

/// How many totals are remembered.
const MOST_KEPT: usize = 1000;

/// A total, before it is sure which size it is about.
struct Total {
    claim: StatedTotal,
    kind: Kind,
    text: String,
    /// How many boards came before it.
    boards: u64,
    /// It is one of the bare numbers that count the boards as they come.
    is_label: bool,
}

#[derive(Default)]
pub struct Totals {
    list: Vec<Total>,
    /// The first total came before the first board, so each belongs to the boards below it.
    head_their_boards: bool,
    expects_boards: bool,
}

impl Totals {
    pub fn new(expects_boards: bool) -> Self {
        Self { expects_boards, ..Self::default() }
    }

    pub fn add(&mut self, Sentence { line, text, meaning }: Sentence, sizes: &Sizes) {
        let kind = meaning.kind;
        if self.list.is_empty() && sizes.boards == 0 && kind == Kind::Total {
            self.head_their_boards = true;
        }
        let above = if self.head_their_boards { None } else { sizes.last };
        let is_count = matches!(kind, Kind::Total | Kind::Number);
        let claim = StatedTotal {
            line,
            size: meaning.size.or(sizes.heading).or(sizes.told).or(above),
            total: if is_count { meaning.numbers.first().copied().unwrap_or(0) } else { 0 },
            may_be_unique: meaning.says_unique,
            is_bare: kind == Kind::Number,
        };
        let mut total = Total { claim, kind, text, boards: sizes.boards, is_label: false };
        // Of a running count, only the last value stands.
        if self.list.last().is_some_and(|earlier| total.counts_on_from(earlier)) {
            self.list.pop();
            total.is_label = claim.is_bare;
        }
        if self.list.len() < MOST_KEPT {
            self.list.push(total);
        }
    }

    /// A board gives its size to the totals above it that have none.
    pub fn add_board(&mut self, size: u32) {
        for total in self.list.iter_mut().rev().take_while(|total| total.claim.size.is_none()) {
            total.claim.size = Some(size);
        }
    }

    /// Whether `No solution`, or the like, stands just above this line.
    pub fn say_none_above(&self, line: u64) -> bool {
        self.list.last().is_some_and(|total| {
            matches!(total.kind, Kind::None | Kind::NoMore) && line <= total.claim.line + 2
        })
    }

    pub fn forget_line(&mut self, line: u64) {
        self.list.retain(|total| total.claim.line != line);
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Once the text has ended, makes a claim of each total that is one, and skips the others.
    pub fn finish(
        &mut self,
        sizes: &Sizes,
        reading: &mut Reading,
        suspects: &mut Suspects,
    ) -> Result<()> {
        self.list.retain(|total| !total.is_label);
        for total in &mut self.list {
            total.claim.size = total.claim.size.or(sizes.last);
        }
        let has_more = self.list.len() > 1 || sizes.boards > 0;
        if (has_more || self.expects_boards) && self.list.first().is_some_and(Total::echoes_size) {
            self.list.remove(0);
        }
        for total in &self.list {
            let StatedTotal { line, size, .. } = total.claim;
            let has_boards = size.is_some_and(|size| sizes.has_board_of(size));
            // Among the boards of one size, an empty list may be one of them.
            if total.text == "[]" && has_boards && sizes.met().len() == 1 && size > Some(1) {
                suspects.add(line, &total.text);
            }
            if self.is_claim(total, has_boards, sizes) {
                reading.totals.push(total.claim);
            } else if total.kind != Kind::NoMore {
                reading.skip(line, &total.text);
            }
        }
        match self.list.iter().find(|total| total.claim.size.is_none()) {
            Some(total) => Err(total.lacks_size()),
            None => Ok(()),
        }
    }

    fn is_claim(&self, total: &Total, has_boards: bool, sizes: &Sizes) -> bool {
        let mut of_its_size = self.list.iter().filter(|it| it.claim.size == total.claim.size);
        match total.kind {
            Kind::NoMore => !has_boards && of_its_size.all(|it| it.claim.total == 0),
            // Among several sizes it is about one with no board.
            _ if total.claim.total == 0 && has_boards && sizes.met().len() > 1 => false,
            // Said often, it is about a part of the search.
            Kind::None => {
                !has_boards || of_its_size.filter(|it| it.kind == Kind::None).count() == 1
            }
            Kind::Number => {
                of_its_size.all(|it| std::ptr::eq(it, total) || it.kind == Kind::NoMore)
            }
            _ => true,
        }
    }
}

impl Total {
    fn counts_on_from(&self, earlier: &Self) -> bool {
        let is_alike =
            earlier.kind == self.kind && earlier.claim.may_be_unique == self.claim.may_be_unique;
        let sizes = earlier.claim.size.zip(self.claim.size);
        let is_same_size = sizes.is_none_or(|(one, other)| one == other);
        let is_higher = match self.kind {
            Kind::Total => (1..self.claim.total).contains(&earlier.claim.total),
            Kind::Number => {
                self.claim.total.checked_sub(1) == Some(earlier.claim.total)
                    && earlier.boards + 1 == self.boards
            }
            _ => false,
        };
        is_alike && is_same_size && is_higher
    }

    /// Whether it is the N that was typed, shown above the boards.
    fn echoes_size(&self) -> bool {
        let is_size = self.claim.size.map(u128::from) == Some(self.claim.total);
        self.claim.is_bare && self.boards == 0 && is_size
    }

    fn lacks_size(&self) -> ReadError {
        let text = self.text.trim();
        let is_column = |digit: u8| usize::from(digit.wrapping_sub(b'0')) <= text.len();
        let may_be_list = text.len() > 3 && text.bytes().all(is_column);
        let choice = if may_be_list { Choice::Notation } else { Choice::Size };
        let doubt = phrase!("read-total-without-size", text = excerpt(text));
        ReadError::on_line(self.claim.line, doubt).ask(choice)
    }
}

/// A program that was asked for the count of this size, and printed one number besides N, has given
/// that count in whatever words.
pub fn only_number(skipped: &[Sentence], named: &[NamedSize], size: u32) -> Option<StatedTotal> {
    let claim = |line, named_size: Option<u32>, total| {
        let size = named_size.or(Some(size));
        StatedTotal { line, size, total, may_be_unique: false, is_bare: false }
    };
    let mut claims = Vec::new();
    for Sentence { line, meaning, .. } in skipped {
        claims.extend(meaning.numbers.iter().map(|&number| claim(*line, meaning.size, number)));
    }
    // After the prompt `N = `, the count looks like a size.
    if claims.is_empty()
        && let [named] = named
    {
        claims.push(claim(named.line, None, named.size.into()));
    }
    if claims.len() > 1
        && let Some(echo) = claims.iter().position(|it| it.total == size.into())
    {
        claims.remove(echo);
    }
    if let [only] = claims[..] { Some(only) } else { None }
}
