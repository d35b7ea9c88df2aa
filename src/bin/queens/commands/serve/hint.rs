//! Whether a position can be finished, and what to do next.

use queens::solve::{SolveError, Solver};
use queens::{Cancel, Puzzle, Solution, Square};
use serde_json::{Value, json};

use crate::commands::trace::reel::square;

pub fn advise(puzzle: &Puzzle, cancel: &Cancel) -> Value {
    let solver = Solver::new().cancel(cancel.clone());
    advice(puzzle, &solver).unwrap_or_else(|_| json!({ "possible": null }))
}

fn advice(puzzle: &Puzzle, solver: &Solver) -> Result<Value, SolveError> {
    let queens = puzzle.placed();
    let finish = |kept: &[Square]| {
        let position =
            Puzzle::new(puzzle.size()).and_then(|board| board.place(kept.iter().copied()));
        let position = position.expect("these squares are from the same board");
        if position.attack().is_some() { Ok(None) } else { solver.solve(&position) }
    };
    if let Some(solution) = finish(queens)? {
        let next =
            solution.queens().filter(|queen| !queens.contains(queen)).min_by_key(|q| q.column);
        return Ok(json!({ "possible": true, "place": next.map(square) }));
    }
    let Some(mut rescue) = finish(&[])? else { return Ok(json!({ "possible": false })) };

    // Where taking one queen off is enough, say so. Otherwise keep each queen that can be kept.
    for spared in queens {
        let others: Vec<Square> = queens.iter().copied().filter(|queen| queen != spared).collect();
        if let Some(solution) = finish(&others)? {
            return Ok(removal(queens, &solution));
        }
    }
    let mut kept = Vec::new();
    for &queen in queens {
        if let Some(solution) = finish(&[&kept[..], &[queen]].concat())? {
            rescue = solution;
            kept.push(queen);
        }
    }
    Ok(removal(queens, &rescue))
}

fn removal(queens: &[Square], solution: &Solution) -> Value {
    let astray =
        queens.iter().filter(|queen| solution.columns()[queen.row as usize] != queen.column);
    json!({ "possible": false, "remove": astray.copied().map(square).collect::<Value>() })
}
