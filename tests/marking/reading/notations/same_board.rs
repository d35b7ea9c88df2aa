//! One board in every notation and encoding, whole and damaged.

use super::{assert_each, boards, puzzle};
use queens::notation::read::{self, Choice, Options};

/// The board with the columns 0 2 4 1 3, which no turn or mirror maps onto itself.
const ONE_BOARD: &[&str] = &[
    "Q....\n..Q..\n....Q\n.Q...\n...Q.",
    "My board\n=====\n\n\tQ . . . .\n\t. . Q . .\n\t. . . . Q\n\t. Q . . .\n\t. . . Q .\n\nTotal: 1",
    "Enter the number of queens (N):\n5\nQ * * * *\n* * Q * *\n* * * * Q\n* Q * * *\n* * * Q *\n-----",
    "q----\n\n--q--\n\n----q\n\n-q---\n\n---q-",
    "Qxxxx\nxxQxx\nxxxxQ\nxQxxx\nxxxQx",
    "+-+-+-+-+-+\n|Q| | | | |\n+-+-+-+-+-+\n| | |Q| | |\n| | | | |Q|\n| |Q| | | |\n| | | |Q| |\n+-+-+-+-+-+",
    "┌─────┐\n│♛····│\n│··♛··│\n│····♛│\n│·♛···│\n│···♛·│\n└─────┘",
    "[Q][ ][ ][ ][ ]\n[ ][ ][Q][ ][ ]\n[ ][ ][ ][ ][Q]\n[ ][Q][ ][ ][ ]\n[ ][ ][ ][Q][ ]",
    "  1 2 3 4 5\n1 Q . . . . 1\n2 . . Q . . 2\n3 . . . . Q 3\n4 . Q . . . 4\n5 . . . Q . 5",
    ",0,1,2,3,4\n0,1,0,0,0,0\n1,0,0,1,0,0\n2,0,0,0,0,1\n3,0,1,0,0,0\n4,0,0,0,1,0",
    "  0 1 2 3 4\n0 1 0 0 0 0\n1 0 0 1 0 0\n2 0 0 0 0 1\n3 0 1 0 0 0\n4 0 0 0 1 0",
    "Title,,,,\n,,,,\nQ,,,,\n,,Q,,\n,,,,Q\n,Q,,,\n,,,Q,\n,,,,",
    "1;;;;\n;;1;;\n;;;;1\n;1;;;\n;;;1;",
    "1\t\t\t\t\n\t\t1\t\t\n\t\t\t\t1\n\t1\t\t\t\n\t\t\t1\t",
    "10000\n00100\n00001\n01000\n00010",
    "array([[1., 0., 0., 0., 0.],\n [0., 0., 1., 0., 0.],\n [0., 0., 0., 0., 1.],\n [0., 1., 0., 0., 0.],\n [0., 0., 0., 1., 0.]])",
    "['Q', 0, 0, 0, 0]\n[0, 0, 'Q', 0, 0]\n[0, 0, 0, 0, 'Q']\n[0, 'Q', 0, 0, 0]\n[0, 0, 0, 'Q', 0]",
    "['Q....', '..Q..', '....Q', '.Q...', '...Q.']",
    "5\n0 2 4 1 3",
    "0\n\n2\n\n4\n\n1\n\n3",
    "1,3,5,2,4,",
    "2026-1-2\n1-3-5-2-4",
    "q1,q2,q3,q4,q5\n1,3,5,2,4",
    "# a comment: 1 2 3\n0\t2\t4\t1\t3 # another",
    "Solution #1: [0, 2, 4, 1, 3] (found in 5 steps)\n1 solution in 0.1 s",
    "1. 0 2 4 1 3",
    "[np.int64(0), np.int64(2), np.int64(4), np.int64(1), np.int64(3)]",
    "int queens[] = {0, 2, 4, 1, 3};",
    "{0: 0, 1: 2, 2: 4, 3: 1, 4: 3}",
    "[(1, 1), (2, 3), (3, 5), (4, 2), (5, 4)]",
    "(0,0), (1,2), (2,4), (3,1) and (4,3)",
    "0,0 1,2 2,4 3,1 4,3",
    "column,row\n0,0\n2,1\n4,2\n1,3\n3,4",
    r#"{"n": 5, "result": "sat", "solutions": [[0, 2, 4, 1, 3]]}"#,
    "q = array1d(1..5, [1, 3, 5, 2, 4]);\n----------\n==========",
    "letting q be [1, 3, 5, 2, 4; int(1..5)]",
    "clingo version 5.6.2\nAnswer: 1\nrow(1) queen(1,1) queen(2,3) queen(3,5) queen(4,2) queen(5,4)\n\
     SATISFIABLE\n\nModels       : 1+\nTime         : 0.004s (Solving: 0.00s 1st Model: 0.00s)",
    "Q4/2Q2/4Q/1Q3/3Q1 w - - 0 1",
    "Qa5 Qc4 Qe3 Qb2 Qd1",
    "A5\nC4\nE3\nB2\nD1",
    "Q;;;;;\n;;Q;;;\n;;;;Q;\n;Q;;;;\n;;;Q;;",
    ",A,B,C,D,E,\n1,Q,,,,,\n2,,,Q,,,\n3,,,,,Q,\n4,,Q,,,,\n5,,,,Q,,",
    "👸🏽🟩🟫🟩🟫\n🟩🟫👸🏽🟫🟩\n🟫🟩🟫🟩👸🏽\n🟩👸🏽🟩🟫🟩\n🟫🟩🟫👸🏽🟫",
    "   0  1  2  3  4\n0  0  2  4  1  3\n\n[1 rows x 5 columns]",
    ",0,1,2,3,4\n0,0,2,4,1,3",
    "   col  row\n0  0  0\n1  2  1\n2  4  2\n3  1  3\n4  3  4",
    "| Row | Column |\n|---|---|\n| 1 | 1 |\n| 2 | 3 |\n| 3 | 5 |\n| 4 | 2 |\n| 5 | 4 |",
    "     [,1] [,2] [,3] [,4] [,5]\n[1,] 1 0 0 0 0\n[2,] 0 0 1 0 0\n[3,] 0 0 0 0 1\n\
     [4,] 0 1 0 0 0\n[5,] 0 0 0 1 0",
    "  Here is my board\n0 2 4 1 3",
    "Queen 1: (0, 0)\nQueen 2: (1, 2)\nQueen 3: (2, 4)\nQueen 4: (3, 1)\nQueen 5: (4, 3)",
    "- [0, 2, 4, 1, 3]",
    "Solution 1: 0 2 4 1 3 (12 steps)",
    "1-\n 1 0 0 0 0\n 0 0 1 0 0\n 0 0 0 0 1\n 0 1 0 0 0\n 0 0 0 1 0",
    "TRUE,FALSE,FALSE,FALSE,FALSE\nfalse false true false false\nFalse False False False True\n\
     false true false false false\nfalse false false true false\nTrue",
    "# Blocked N-Queens, 5x5\n0 2 4 1 3",
    "#1 0 2 4 1 3",
    "解1：0 2 4 1 3",
    "ans =\n\n     1     3     5     2     4",
];

/// The same board in a program's output, where a puzzle would need an option or another key.
const ONE_PRINTED_BOARD: &[&str] = &[
    "X....\n..X..\n....X\n.X...\n...X.",
    r#"{"name": "mine", "queens": [{"row": 0, "col": 0}, {"row": 1, "col": 2}, {"row": 2, "col": 4},
        {"row": 3, "col": 1}, {"row": 4, "col": 3}], "meta": {"size": 9}, "n": 5}"#,
    "solution,r1,r2,r3,r4,r5\n1,1,3,5,2,4",
    "?- queens(5, Qs).\nQs = [1, 3, 5, 2, 4] .",
];

#[test]
fn every_notation_gives_the_same_board_however_it_is_saved() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    assert_each(&[ONE_BOARD, ONE_PRINTED_BOARD].concat(), |text| {
        let saved: [Vec<u8>; 6] = [
            text.as_bytes().into(),
            format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")).into(),
            text.replace('\n', "\r").replace(' ', "\u{a0}").into(),
            format!("\n\x1b[1m{}\x1b[0m\n\n", text.replace('\n', "  \n")).into(),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}\n{text}"), u16::to_be_bytes),
        ];
        let mut results = saved.iter().map(|bytes| boards(bytes, &Options::new()));
        let wrong = results.find(|result| *result != Ok(vec![vec![0, 2, 4, 1, 3]]));
        let placed = puzzle(text).map(|puzzle| puzzle.placed().len());
        (wrong.is_some() || placed != Ok(5) && ONE_BOARD.contains(text))
            .then(|| format!("{wrong:?} and {placed:?}"))
    });
}

#[test]
fn bytes_that_did_not_decode_pass_only_in_a_title_or_a_label() {
    let latin_1 = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<_>>();
    let board = Ok(vec![vec![1, 3, 0, 2]]);
    for text in ["Lösung 1:\n.Q..\n...Q\nQ...\n..Q.", "Solución: 1 3 0 2", "Lösung 1: 1 3 0 2"] {
        assert_eq!(boards(latin_1(text), &Options::new()), board, "{text}");
    }
    let told = Options::new().encoding("latin1".parse().unwrap());
    let grid = "· Q · ·\n· · · Q\nQ · · ·\n· · Q ·";
    for text in [grid, "1 3 0 2\n3 Lösungen", "3 Lösungen\n1 3 0 2", "3 Lösungen: 1 3 0 2"] {
        let choice = boards(latin_1(text), &Options::new()).map_err(|error| error.choice());
        assert_eq!(choice, Err(Some(Choice::Encoding)), "{text}");
        assert_eq!(boards(latin_1(text), &told), board, "{text}");
    }
    let choice = read::puzzle(&latin_1(grid)[..], &Options::new()).map_err(|error| error.choice());
    assert_eq!(choice, Err(Some(Choice::Encoding)));
    assert_eq!(read::puzzle(&latin_1(grid)[..], &told), puzzle("1 3 0 2"));
}

#[test]
fn damaged_texts_never_panic() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..10_000 {
        let mut text = random.choice(ONE_BOARD).unwrap().as_bytes().to_vec();
        for _ in 0..random.usize(1..4) {
            let donor = random.choice(ONE_BOARD).unwrap().as_bytes();
            let graft = donor.iter().skip(random.usize(..donor.len())).take(random.usize(..6));
            let start = random.usize(..=text.len());
            text.splice(start..text.len().min(start + random.usize(..4)), graft.copied());
        }
        let errors = read::boards(&text[..], &Options::new()).filter_map(Result::err);
        for error in errors.chain(read::puzzle(&text[..], &Options::new()).err()) {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
            assert!(error.position().is_none_or(|at| at.line > 0 && at.column > 0), "{error:?}");
        }
    }
}
