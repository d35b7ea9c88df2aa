//! The one spelling of a puzzle's forbidden squares.

use super::{Diagonal, Square};

/// Forbidden squares, spelled so that equal sets are spelled alike. Both lists are in order.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Forbidden {
    /// The squares that lie on none of the excluded diagonals.
    pub(super) blocked: Vec<Square>,
    /// Every diagonal of two or more squares that is wholly forbidden.
    pub(super) excluded: Vec<Diagonal>,
}

/// Both lists must be in order. The work depends on their lengths alone, and not on the size of
/// the board.
pub(super) fn spell(size: u32, blocked: &[Square], excluded: &[Diagonal]) -> Forbidden {
    let is_on = |diagonals: &[Diagonal], square: Square| {
        through(square, size).iter().any(|diagonal| diagonals.binary_search(diagonal).is_ok())
    };
    let mut squares: Vec<_> = blocked.iter().copied().filter(|&s| !is_on(excluded, s)).collect();
    let mut diagonals = Vec::new();
    for &diagonal in filled(size, &squares, excluded).iter().chain(excluded) {
        if length(diagonal, size) == 1 {
            squares.push(corner(diagonal, size));
        } else {
            diagonals.push(diagonal);
        }
    }
    diagonals.sort_unstable();
    diagonals.dedup();

    squares.retain(|&square| !is_on(&diagonals, square));
    squares.sort_unstable();
    squares.dedup();
    Forbidden { blocked: squares, excluded: diagonals }
}

/// The diagonals on which every square is blocked or crossed by an excluded diagonal, in no order
/// and perhaps twice. No blocked square may lie on an excluded diagonal.
fn filled(size: u32, blocked: &[Square], excluded: &[Diagonal]) -> Vec<Diagonal> {
    // A diagonal of length L crosses every second one of the 2L − 1 in the middle of the others.
    let key = |&diagonal: &Diagonal| (is_rising(diagonal), number(diagonal) % 2, number(diagonal));
    let mut by_parity: Vec<_> = excluded.iter().map(key).collect();
    by_parity.sort_unstable();
    let crossings = |diagonal: Diagonal| {
        let reach = length(diagonal, size) - 1;
        let first = size - 1 - reach;
        let last = size - 1 + reach;
        let at = |number: u32| (!is_rising(diagonal), first % 2, number);
        by_parity.partition_point(|&key| key <= at(last))
            - by_parity.partition_point(|&key| key < at(first))
    };
    let uncrossed = |diagonal: Diagonal| length(diagonal, size) as usize - crossings(diagonal);

    let mut filled = Vec::new();
    let mut hits: Vec<_> = blocked.iter().flat_map(|&square| through(square, size)).collect();
    hits.sort_unstable();
    for same in hits.chunk_by(PartialEq::eq) {
        if same.len() == uncrossed(same[0]) {
            filled.push(same[0]);
        }
    }
    // One with no blocked square can be no longer than the number of diagonals that cross it.
    for near in (0..size).take(excluded.len()) {
        for number in [near, 2 * size - 2 - near] {
            let both = [Diagonal::Rising(number), Diagonal::Falling(number)];
            filled.extend(both.into_iter().filter(|&diagonal| uncrossed(diagonal) == 0));
        }
    }
    filled
}

/// The one square of a diagonal of length 1.
fn corner(diagonal: Diagonal, size: u32) -> Square {
    match diagonal {
        Diagonal::Rising(number) => Square::new(number / 2, number / 2),
        Diagonal::Falling(number) => Square::new(number / 2, size - 1 - number / 2),
    }
}

fn through(square: Square, size: u32) -> [Diagonal; 2] {
    [Diagonal::Rising(square.rising()), Diagonal::Falling(square.falling(size))]
}

fn is_rising(diagonal: Diagonal) -> bool {
    matches!(diagonal, Diagonal::Rising(_))
}

fn number(diagonal: Diagonal) -> u32 {
    let (Diagonal::Rising(number) | Diagonal::Falling(number)) = diagonal;
    number
}

fn length(diagonal: Diagonal, size: u32) -> u32 {
    size - number(diagonal).abs_diff(size - 1)
}
