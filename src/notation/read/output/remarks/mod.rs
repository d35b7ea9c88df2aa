//! What a program prints besides its boards. Each sentence is handed to the part that it concerns,
//! and the rest are skipped.

mod left_out;
mod one_queen;
mod sizes;
mod suspects;
mod totals;
mod undecoded;

pub use sizes::Sizes;

use super::found::Sentence;
use super::likeness::{is_like_digits, is_like_row, names_square};
use super::sentence::{Kind, Meaning, Sentences};
use crate::notation::excerpt::excerpt;
use crate::notation::read::decode::UNDECODED;
use crate::notation::read::{Options, ReadError, Reading, Result};
use crate::phrases::phrase;
use left_out::LeftOut;
use one_queen::OneQueen;
use suspects::Suspects;
use totals::Totals;
use undecoded::Undecoded;

#[derive(Default)]
pub struct Remarks {
    pub reading: Reading,
    pub sizes: Sizes,
    expects_count: bool,
    sentences: Sentences,
    totals: Totals,
    suspects: Suspects,
    undecoded: Undecoded,
    one_queen: OneQueen,
    left_out: LeftOut,
    /// To be quoted if the text has no board.
    first_words: Option<String>,
    /// The line of a heading such as `Solution 3`, until its board has come.
    open_heading: Option<u64>,
    /// The label `Initial board`, until its board has come.
    start: Option<Sentence>,
}

impl Remarks {
    pub fn new(options: &Options) -> Self {
        let sizes = Sizes::new(options.known_size());
        let totals = Totals::new(options.expects_boards);
        Self { sizes, totals, expects_count: options.expects_count, ..Self::default() }
    }

    pub fn board(&mut self, size: u32, line: u64) {
        self.open_heading = None;
        self.sizes.add_board(size, line);
        self.totals.add_board(size);
        self.undecoded.add_board(self.sizes.boards, size);
    }

    /// A line that was thought to be a part of a board.
    pub fn words(&mut self, line: u64, text: String) -> Result<()> {
        let meaning = match &text[..] {
            "[]" => Meaning::of(Kind::NoMore),
            _ => self.sentences.meaning(&text),
        };
        self.sentence(Sentence { line, text, meaning })
    }

    pub fn sentence(&mut self, sentence: Sentence) -> Result<()> {
        let Sentence { line, ref text, ref meaning } = sentence;
        self.first_words.get_or_insert_with(|| text.trim().into());
        if self.sizes.told.or(self.sizes.heading) == Some(1) && !self.expects_count {
            self.one_queen.consider(&sentence);
        }
        self.start = None;
        self.reading.promises_boards |= meaning.heads_boards;
        self.reading.has_worded_total |= meaning.kind == Kind::Total;
        if meaning.may_head_step {
            self.reading.first_step.get_or_insert(line);
        }
        match meaning.kind {
            Kind::Crash => {
                let cause = phrase!("read-crashed", text = excerpt(text.trim()));
                return Err(ReadError::on_line(line, cause));
            }
            Kind::Size => {
                self.sizes.heading = meaning.size;
                if let Some(size) = meaning.size {
                    self.reading.name_size(line, size);
                }
            }
            Kind::Number if is_like_digits(text.trim(), self.sizes.last) => {
                self.suspects.add(line, text);
            }
            Kind::Total | Kind::None | Kind::NoMore | Kind::Number | Kind::Answer => {
                self.totals.add(sentence, &self.sizes);
            }
            Kind::Start => self.start = Some(sentence),
            Kind::Heading if !self.expects_count => {
                let next = u128::from(self.sizes.boards) + 1;
                if next > 1 && meaning.numbers == [next] {
                    self.open_heading = Some(line);
                }
            }
            Kind::Ending | Kind::ColumnFirst => {}
            Kind::ColumnNumbers => self.reading.skip(line, text),
            Kind::Heading | Kind::Other => self.skip(sentence)?,
        }
        Ok(())
    }

    fn skip(&mut self, sentence: Sentence) -> Result<()> {
        let Sentence { line, ref text, .. } = sentence;
        self.reading.skip(line, text);
        self.left_out.consider(line, text, &mut self.reading);
        self.reading.skips_a_square |= names_square(text);
        if text.contains(UNDECODED) {
            self.undecoded.add(&sentence)?;
        } else if is_like_row(text) {
            self.suspects.add(line, text);
        }
        self.suspects.keep_if_it_has_numbers(sentence);
        Ok(())
    }

    pub fn has_start_label(&self) -> bool {
        self.start.is_some()
    }

    /// Whether the board that starts on this line is labelled as the position that the program
    /// starts from, which is then quoted as skipped. So is an empty one just after `No solution`.
    pub fn skips_start(&mut self, line: u64, is_empty_grid: bool) -> bool {
        if is_empty_grid && self.totals.say_none_above(line) {
            return true;
        }
        match self.start.take() {
            Some(start) if line <= start.line + 3 => {
                self.reading.skip(start.line, &start.text);
                true
            }
            _ => false,
        }
    }

    /// The line of the solution of N = 1, if that is due and has not come as a board. The line is
    /// then no remark any longer.
    pub fn take_line_of_one_queen(&mut self) -> Option<u64> {
        let line = self.one_queen.take_line()?;
        if self.sizes.has_board_of(1) {
            return None;
        }
        self.totals.forget_line(line);
        self.suspects.with_numbers.retain(|sentence| sentence.line != line);
        self.reading.unskip(line);
        Some(line)
    }

    /// Fails if the text has no board, or something in it is in doubt.
    pub fn finish(&mut self) -> Result<()> {
        self.totals.finish(&self.sizes, &mut self.reading, &mut self.suspects)?;
        if self.expects_count
            && self.totals.is_empty()
            && let Some(size) = self.sizes.told
        {
            let count =
                totals::only_number(&self.suspects.with_numbers, &self.reading.named_sizes, size);
            self.reading.totals.extend(count);
        }
        let has_boards = self.sizes.boards > 0;
        let has_due_count = self.expects_count && !self.reading.totals.is_empty();
        if !has_due_count {
            self.undecoded.finish(has_boards)?;
        }
        self.suspects.finish(&self.sizes)?;
        if let Some(line) = self.open_heading {
            return Err(ReadError::on_line(line, phrase!("read-heading-without-board")));
        }
        if let Some(stray) = self.sizes.stray(&self.reading.named_sizes) {
            let cause = phrase!("read-stray-size", size = stray.size);
            return Err(ReadError::on_line(stray.line, cause));
        }
        if !has_boards {
            return Err(ReadError::no_board(self.first_words.as_deref()));
        }
        Ok(())
    }
}
