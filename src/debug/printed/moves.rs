//! From printed boards to the moves of a search.

use crate::Square;
use crate::debug::search::Search;

/// One unfinished board is no search.
const FEWEST_BOARDS: usize = 2;

/// How often several queens come at once.
pub fn jumps(search: &Search) -> usize {
    search.arrivals().count() - search.placements().count()
}

/// `None` if the boards are only answers.
pub fn search_of(boards: &[Vec<Square>], size: u32) -> Option<Search> {
    if boards.len() < FEWEST_BOARDS {
        return None;
    }
    let is_search = |search: &Search| {
        let starts_small = search.moves.first().is_some_and(|first| first.queens.len() == 1);
        let goes_deeper = search.placements().any(|(_, _, before)| !before.is_empty());
        starts_small && goes_deeper && search.is_stepwise()
    };
    let stale =
        without_stale_entries(boards, size).map(|it| Search::new(size, it.into_iter().enumerate()));
    // After a prompt, a first line of one number is taken for the N that was typed.
    let first = &boards[0];
    let has_lost_first_board = first.len() == 2 && size > 2;
    let lost = if has_lost_first_board { Some(first[..1].to_vec()) } else { None };
    let plain = Search::new(size, lost.into_iter().chain(boards.iter().cloned()).enumerate());
    [Some(plain), stale].into_iter().flatten().filter(is_search).min_by_key(jumps)
}

/// For a list that keeps stale entries, printed after each write: the queens stand down to the
/// entry that changed. If none did, the next row was given the value that it had.
fn without_stale_entries(boards: &[Vec<Square>], size: u32) -> Option<Vec<Vec<Square>>> {
    let mut positions: Vec<Vec<Square>> = Vec::new();
    for (index, board) in boards.iter().enumerate() {
        let standing = positions.last().map_or(0, Vec::len);
        let before = &boards[index.saturating_sub(1)];
        let changed: Vec<&Square> = board.iter().filter(|queen| !before.contains(queen)).collect();
        if board.len() < before.len() {
            return None;
        }
        let rows = match changed[..] {
            // The solution itself may be printed too.
            [] => (standing + 1).min(size as usize),
            [queen] => queen.row as usize + 1,
            _ => return None,
        };
        if rows > standing + 1 {
            return None;
        }
        let position = board.get(..rows)?;
        if !position.iter().zip(0..).all(|(queen, row)| queen.row == row) {
            return None;
        }
        positions.push(position.to_vec());
    }
    // A local search also moves one queen at a time, but begins anywhere.
    let first = boards.first()?;
    let is_blank =
        first[1.min(first.len())..].windows(2).all(|pair| pair[0].column == pair[1].column);
    is_blank.then_some(positions)
}
