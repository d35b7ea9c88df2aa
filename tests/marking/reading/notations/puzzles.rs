//! Puzzles and sizes.

use super::{assert_each, boards, puzzle};
use queens::notation::read::{self, Options};
use queens::{Diagonal, Puzzle, Square};

#[test]
fn puzzles_keep_their_conventions() {
    let blocked = Puzzle::new(4).unwrap().block([Square::new(1, 2)]).unwrap();
    let both = blocked.clone().place([Square::new(0, 1)]).unwrap();
    let diagonals = [Diagonal::Rising(2), Diagonal::Falling(5)];
    let cases = [
        (" 1e3\r\n", Puzzle::new(1000).unwrap()),
        (
            "language ESSENCE' 1.0\n$ n = 9\nletting n be 4\nletting blocks = [[2,3],\n]",
            blocked.clone(),
        ),
        (r#"{"blocks": [[1, 2]], "n": 4}"#, blocked.clone()),
        ("#const n=4.\nblock(2,3).", blocked.clone()),
        ("4\nBlocked\nc3", blocked.clone()),
        ("4\n[blocked squares]\nc3", blocked.clone()),
        ("n = 4\nexclude: c3", blocked.clone()),
        (r#"{"width": 4, "height": 4, "avoid": ["c3"]}"#, blocked),
        ("4\nQb4\nblock c3", both.clone()),
        (
            "Puzzle v2 of May 3, 2026\nmade 2026-1-2 in 0.3 s\nn = 4X4\nqueen b4\nblock c3\n# a1\n// a2",
            both.clone(),
        ),
        (
            "n = 4\n0,1\n\n,\n2,0",
            Puzzle::new(4).unwrap().place([Square::new(0, 1), Square::new(2, 0)]).unwrap(),
        ),
        ("Board: 4x4\nQueens: b4\navoid c3", both.clone()),
        ("n = 4\nBlocked\nrow,col\n1,2\nQueens\n0,1", both.clone()),
        (",A,B,C,D\n1,,Q,,\n2,,,#,\n3,,,,\n4,,,,", both.clone()),
        (
            ",A,B,C,D\n4,,,,\n3,,,,\n2,,,,\n1,Q,,,",
            Puzzle::new(4).unwrap().place([Square::new(3, 0)]).unwrap(),
        ),
        ("n = 4; init = [[0, 1]]; blocks = [[2, 3]];", both.clone()),
        (".Q..\n..#.\n....\n....", both.clone()),
        ("....\n..#.\n....\n....\nqueens: b4", both.clone()),
        ("....\n..#.\n....\n....\n\nqueens:\n0,1", both.clone()),
        ("....\n..#.\n....\n....\nbase: 0\nqueens: [1, -1, -1, -1]", both.clone()),
        ("queens: b4\n....\n..#.\n....\n....", both.clone()),
        (r#"{"board": ["....", "..#.", "....", "...."], "queens": ["b4"]}"#, both.clone()),
        ("-1 1 -1 -1\n-1 -1 -1 -1\n-1 -1 -1 -1\n-1 -1 -1 -1\nblocked: c3", both.clone()),
        ("Size: 4\nQueens: b4\nBlocked: c3", both),
        (
            "letting n = 4\nletting numsum = 1\nletting sumdiags = [2]\nletting diffdiags = [2]",
            Puzzle::new(4).unwrap().exclude(diagonals).unwrap(),
        ),
        ("[-1, 0, null, _]", Puzzle::new(4).unwrap().place([Square::new(1, 0)]).unwrap()),
        (
            "n = 4\nnumdiags = 2\ndiags = [[2, 1], [5, 0]]",
            Puzzle::new(4).unwrap().exclude(diagonals).unwrap(),
        ),
    ];
    assert_each(&cases, |(text, expected)| {
        Some(puzzle(text))
            .filter(|read| read.as_ref() != Ok(expected))
            .map(|read| format!("{read:?}"))
    });
}

#[test]
fn the_key_of_a_clingo_answer_is_no_key_of_a_puzzle() {
    assert_eq!(boards(r#"{"Value": ["queen(1,1)"]}"#, &Options::new().size(1)).unwrap(), [[0]]);
    let error = puzzle(r#"{"n": 8, "Value": [[0, 0]]}"#).unwrap_err().to_string();
    assert!(error.contains("`Value` is not a key"), "{error}");
}

#[test]
fn blanks_and_comments_leave_a_puzzle_as_it_is() {
    let cases = [
        ("\t\t\t\n\t\tQ\t\n\t\t\t\n\t\t\t\n", "n = 4\nc3"),
        ("\t\tQ\t\n\t\t\t\n\t\t\t\n\t\t\t\n", "n = 4\nc4"),
        ("\t\tQ\t\n\t#\t\t\n\t\t\t\n\t\t\t\n", "..Q.\n.#..\n....\n...."),
        ("```\n.Q..\n....\n....\n....\n```", "n = 4\nb4"),
        ("4 4\n.Q..\n....\n....\n....", "n = 4\nb4"),
        ("n: 8\nqueens:\n  - e7\n  - b4", "n = 8\ne7 b4"),
        ("n = 26\nz26", "n = 26\n0,25"),
        ("```json\n{\"n\": 8}\n```", "8"),
        ("sep=;\n.;Q;.;.\n.;.;.;.\n.;.;.;.\n.;.;.;.", "n = 4\nb4"),
        ("1E+00,３,0,2", "1 3 0 2"),
        (r#"{"n": 8, "queens": [[0, 3]], "solutions": 18}"#, "n = 8\nd8"),
        ("n=8\n/*\nqueens: d8\n*/", "8"),
        ("#const n=8.\n%*\nqueen(1,8).\n*%", "8"),
        (r#"{"n": 8, "blocked": null}"#, "8"),
        ("n: 8\nblocked: none\nqueens: d5", "n = 8\nd5"),
        ("0 1 0 0\n0 0 0 0\n0 0 # 0\n0 0 0 0", ".Q..\n....\n..#.\n...."),
    ];
    assert_each(&cases, |(text, plain)| {
        Some(puzzle(text))
            .filter(|it| *it != Ok(puzzle(plain).unwrap()))
            .map(|it| format!("{it:?}"))
    });
}

#[test]
fn sizes_are_whole_numbers_in_range() {
    for (text, size) in
        [("0", 0), ("\u{feff} 8\r\n", 8), ("1_000", 1000), ("2.5e3", 2500), ("2E9", 2_000_000_000)]
    {
        assert_eq!(read::size(text), Ok(size));
    }
    let faults = [
        ("", "no size"),
        ("-1", "negative"),
        ("8.5", "not a whole number"),
        ("1.000", "decimals or thousands"),
        ("eight", "not a number"),
        ("2000000001", "too large"),
        ("1e99999999999", "too large"),
    ];
    for (text, cause) in faults {
        let message = read::size(text).unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("from 0 to 2000000000"), "{message}");
    }
}
