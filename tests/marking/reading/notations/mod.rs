//! Reading boards, puzzles and sizes.

mod doubts;
mod malformed;
mod printed;
mod puzzles;
mod same_board;

use queens::Puzzle;
use queens::notation::read::{self, Options, ReadError};

fn boards(text: impl AsRef<[u8]>, options: &Options) -> Result<Vec<Vec<u32>>, ReadError> {
    let columns = |entry: read::Entry| {
        let mut columns = vec![u32::MAX; entry.board().size() as usize];
        entry.board().queens().iter().for_each(|queen| columns[queen.row as usize] = queen.column);
        assert!(entry.board().queens().len() <= columns.len(), "{entry:?}");
        columns
    };
    read::boards(text.as_ref(), options).map(|entry| entry.map(columns)).collect()
}

fn puzzle(text: &str) -> Result<Puzzle, ReadError> {
    read::puzzle(text.as_bytes(), &Options::new())
}

/// Runs every case before failing, so that one run shows them all.
#[track_caller]
fn assert_each<T: std::fmt::Debug>(cases: &[T], fault: impl Fn(&T) -> Option<String>) {
    let describe = |case| fault(case).map(|fault| format!("{case:?}\n    gave {fault}\n"));
    let faults: String = cases.iter().filter_map(describe).collect();
    assert!(faults.is_empty(), "\n{faults}");
}
