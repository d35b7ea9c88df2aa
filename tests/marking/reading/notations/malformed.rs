//! Puzzles that are refused, and what is said of them.

use super::{assert_each, puzzle};

#[test]
fn a_malformed_text_gets_its_line_and_a_quotation() {
    let deep = "[".repeat(1_000_000);
    let wide = (".".repeat(20_005) + "Q\n").repeat(2);
    let long = "word ".repeat(1 << 20);
    let cases = [
        (".Q..\n...Q\nQ..\n..Q.", 3, "this row has 3"),
        ("·♛··\n···♛\n♛·z·\n··♛·", 3, "`z`"),
        (".Q..\n...Q\nQ...", 1, "this grid is not square"),
        ("1 3 0 7", 1, "column 7: 7 is off the 4×4 board"),
        ("1 3 O 2", 1, "O"),
        ("[1 3 ... 0 2]", 1, "..."),
        (",0,1,2,3\n0,1,3,0,2\n1,2,O,3,1", 1, ",0,1,2,3"),
        ("1,3,,2", 1, ",,"),
        ("[1, 3,\n 0, 2.5]", 2, "2.5"),
        ("[1, 99999999999]", 1, ""),
        ("n = 4\nblocks = [[1, 1], [2, 2]", 2, "column 10: this bracket is never closed"),
        ("n = 4\nblocks = [[1, 1], [0, 2]]", 2, "column 20: 0 is off the 4×4 board"),
        ("n = 4\nblocks = 3", 2, "blocks"),
        ("n = 4\nblocks = one, two", 2, "one"),
        (r#"{"n": 4, "blocks": 3}"#, 1, "blocks"),
        (r#"{"n": 4, "blocks": [{"x": 1, "y": 2}]}"#, 1, "x"),
        ("n = 4\ndiags = [[7, 1]]", 2, "diagonal 7 is off"),
        ("8\n# blocked squares\nd5", 2, "`# blocked squares`"),
        ("8\nThese must be avoided\n0 0", 2, "`These must be avoided`"),
        ("8\nQa1\nand then block b5", 3, "`and then block b5`"),
        ("n = 8\na1\nalso b5", 3, "`also b5`"),
        ("n = 8\na1 (corner) b5", 2, "corner"),
        ("n = 8\n0,0\nalso: 1 4", 3, "also"),
        ("n = 8\nfirst on 1,4 please\n0,0", 2, ""),
        ("n = 8\nblocked: a1\nlikewise b5.", 3, "likewise"),
        ("n = 8\na1\none at row 3, column 1", 3, "one at row 3"),
        ("n = 8\na1\nb 5", 3, "`b 5`"),
        ("n = 8\na1\n3-1", 3, "`3-1`"),
        ("n = 8\na1\n!b5", 3, "`!b5`"),
        ("8\nQa1 Xb5", 2, "Xb5"),
        ("#const n=8.\n:- queen(1,8).", 2, ":- queen"),
        ("#const n=8.\n-queen(1,8).", 2, "-queen"),
        ("n = 8\nQ 0 3\nX 1 1", 3, "`1` may mark"),
        ("n = 8\n-a8", 2, "-a8"),
        ("n = 8\nq[0] > 0", 2, "> 0"),
        ("Obstacles\nn = 8\n0 0", 1, "Obstacles"),
        ("Unavailable cells\nn = 8\na8 f6", 1, "Unavailable"),
        ("n = 8\n0 0 # blocked", 2, "# blocked"),
        ("# 1 = blocked\n0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", 1, "1 = blocked"),
        (". ■ . .\n. . . .\n. . . .\n. . . .", 1, "`■`"),
        ("n = 8\nexclude rising:7", 2, "rising"),
        (r#"{"n": 8, "falling": 3}"#, 1, "falling"),
        (r#"{"n": 8, "exclude": ["rising:7"]}"#, 1, "exclude"),
        ("n = 4\nblocked:\n0,1\n1,NaN\n2,0", 4, "NaN"),
        ("8\nblocked a1-a8", 2, "-a8"),
        (r#"{"n": 8, "blocks": [[0, 0], [1]]}"#, 1, "blocks"),
        (r#"{"n": 8, "unavailable_squares": [[0, 0]]}"#, 1, "`unavailable_squares` is not a key"),
        (r#"{"n": 8, "no_queen": "a8"}"#, 1, "`no_queen` is not a key"),
        (r#"{"width": 8, "height": 6}"#, 1, "`height` is 6"),
        ("n = 8\nTaboo: a8 b4", 2, "`Taboo` is not a key"),
        (
            "difficulty: easy\nQ..\n...\n...\n\ndifficulty: hard\n.Q.\n...\n...",
            7,
            "more than one puzzle",
        ),
        ("n = 8\nsumdiags = 0-2", 2, "`0-2`"),
        ("n = 8\nblocked: a1:a4", 2, "`a1:a4`"),
        ("n = 8\nblocked: a1..a4", 2, "`a1..a4`"),
        ("n = 8\nqueens: b4\n\nqueens: d5", 4, "more than one puzzle"),
        ("{\"n\": 8}\n{\"n\": 8}", 2, "more than one puzzle"),
        (r#"{"n": 8, "blocked": ["a1"], "blocked": ["b2"]}"#, 1, "more than one puzzle"),
        ("8x8 board\n.Q..\n....\n....\n....", 1, "another size"),
        ("X = blocked\nQXXX\nXXXX\nXXXX\nXXXX", 1, "X = blocked"),
        ("1 .Q..\n2 ....\n3 ....\n4 ....\nblocked: d2", 5, "its own labels"),
        ("n = -4", 1, "`-4` is negative"),
        ("a2 b4 c1 zz d3", 1, "zz"),
        ("1Q2/3K/Q3/2Q1", 1, "`K` is a piece other than a queen"),
        ("1 3 0 2\n2 0 3 1", 2, "a second board"),
        (&deep, 1, "brackets nest deeper"),
        (&wide, 1, "a grid has at most 20000"),
        (&long, 0, "found no board"),
        ("n = 6\none three five", 2, "one three five"),
        (" \n\n", 0, "the input is empty"),
        ("UNSATISFIABLE", 0, "found no board"),
        ("PK\x03\x04\0\0", 0, "this is not a text file"),
    ];
    let results = cases.map(|(text, line, words)| (puzzle(text), line, words));
    assert_each(&results, |(result, line, words)| match result {
        Err(error) if error.position().map_or(0, |at| at.line) != *line => {
            Some("another line".into())
        }
        Err(error) => (!error.to_string().contains(words)).then(|| "other words".into()),
        Ok(_) => Some("no error".into()),
    });
}
