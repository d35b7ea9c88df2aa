//! Weights on the lines, which point to the likely squares.

use super::position::Position;

/// Scales the weights. Returns each cell's chance.
pub(super) fn balance(position: &mut Position, rounds: usize) -> Vec<f32> {
    let Position { cells, weights, needed, .. } = position;
    let mut chances: Vec<f32> =
        cells.iter().map(|cell| cell.lines().iter().map(|&l| weights[l]).product()).collect();
    let lines = weights.len();
    let mut sums = vec![0f32; lines];
    for _ in 0..rounds {
        for kind in [2, 3, 1, 0] {
            sums.fill(0.0);
            for (cell, chance) in cells.iter().zip(&chances) {
                sums[cell.lines[kind] as usize] += chance;
            }
            let (range, cap) = if kind < 2 { (0..*needed, 1e9) } else { (*needed..lines, 1.0) };
            for (sum, weight) in sums[range.clone()].iter_mut().zip(&mut weights[range]) {
                let next = if *sum > 0.0 { (*weight / *sum).clamp(1e-9, cap) } else { *weight };
                *sum = next / *weight;
                *weight = next;
            }
            for (cell, chance) in cells.iter().zip(&mut chances) {
                *chance *= sums[cell.lines[kind] as usize];
            }
        }
    }
    chances
}
