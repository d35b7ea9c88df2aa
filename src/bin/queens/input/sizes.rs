//! A range of board sizes, `A..B`, in place of a puzzle.

use std::ops::RangeInclusive;
use std::path::Path;

use queens::Puzzle;

use super::PuzzleArgs;
use crate::failure::Failure;
use crate::options::parse_size;

impl PuzzleArgs {
    /// The sizes, with both ends, if the argument has two dots and does not look like a path.
    pub fn sizes(&self) -> Result<Option<RangeInclusive<u32>>, Failure> {
        let path = self.path();
        let text = path.to_string_lossy();
        let is_path = path.exists() || text.contains(std::path::is_separator);
        if is_path {
            return Ok(None);
        }
        let Some((first, last)) = text.split_once("..") else { return Ok(None) };
        let advice = "write a range of sizes as A..B, such as 1..12";
        if last.starts_with('.') {
            return Err(Failure::bad(format_args!("there are too many dots; {advice}")));
        }
        let end =
            |text| parse_size(text).map_err(|cause| Failure::bad(format!("{cause}; {advice}")));
        let first = end(first)?;
        let last = end(last.strip_prefix('=').unwrap_or(last))?;
        if first > last {
            return Err(Failure::bad(format_args!(
                "the range {first}..{last} runs backwards; write {last}..{first}"
            )));
        }
        Ok(Some(first..=last))
    }

    /// The board of one of the [sizes](Self::sizes), with the options' additions. Its queens may
    /// break a rule, and it then has no solution.
    pub fn of_size(&self, size: u32) -> Result<Puzzle, Failure> {
        let puzzle = self.rules.load(Path::new(&size.to_string()), &self.notation)?;
        // Such a pair would count from 1 on this board, and from 0 on the next.
        if self.chosen_base() != Some(1) && self.rules.squares()?.shows_base_one(size) {
            return Err(Failure::bad(format_args!(
                "a pair is off the board of N = {size} if it counts from 0: start the range \
                 higher, or add --base 1 if it counts from 1"
            )));
        }
        Ok(puzzle)
    }
}
