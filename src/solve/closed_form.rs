//! A solution of the empty board by formula.

/// The columns of one solution of the empty board, row by row from the top, or `None` for the two
/// sizes that have none. Each column takes a few instructions, and nothing is stored.
///
/// This is the construction of Hoffman, Loessi and Moore (1969).
///
/// ```
/// use queens::solve::closed_form;
///
/// assert!(closed_form(4).unwrap().eq([1, 3, 0, 2]));
/// assert!(closed_form(3).is_none());
/// assert_eq!(closed_form(1_000_000_000).unwrap().len(), 1_000_000_000);
/// ```
pub fn closed_form(size: u32) -> Option<impl ExactSizeIterator<Item = u32> + Clone> {
    if size == 2 || size == 3 {
        return None;
    }
    Some((0..size).map(move |row| column(size, row)))
}

/// The top half is a run of knight's moves, and the bottom half is that run after a half turn.
/// Neither touches the main diagonal, so an odd board adds a queen in its last corner.
#[inline]
fn column(size: u32, row: u32) -> u32 {
    let even = size - size % 2;
    let half = size / 2;
    // From column 1, the two halves would share a diagonal when N leaves 2 on division by 6.
    let start = if even % 6 == 2 { half - 1 } else { 1 };
    let in_top_half = |row: u32| {
        let room = even - start;
        if 2 * row < room { start + 2 * row } else { 2 * row - room }
    };
    if row < half {
        in_top_half(row)
    } else if row < even {
        even - 1 - in_top_half(even - 1 - row)
    } else {
        row
    }
}

#[test]
fn it_holds_at_the_largest_sizes() {
    use crate::{MAX_SIZE, Puzzle, Square};
    // The ends of each run of knight's moves are where a number would overflow.
    for size in MAX_SIZE - 6..=MAX_SIZE {
        let starts = [0, size / 4 - 20, size / 2 - 20, size / 4 * 3 - 20, size - 40];
        let rows = starts.into_iter().flat_map(|from| from..from + 40);
        let queens = rows.map(|row| Square::new(row, column(size, row)));
        assert_eq!(Puzzle::new(size).unwrap().place(queens).unwrap().attack(), None, "N = {size}");
    }
}
