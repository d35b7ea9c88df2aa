//! Texts that could mean two things.

use super::{assert_each, boards, puzzle};
use queens::Square;
use queens::notation::read::{self, Choice, Mark, Notation, Options, ReadError};

#[test]
fn a_text_with_two_readings_names_the_option_that_decides() {
    let new = Options::new;
    let cases = [
        ("[1, 1, 2, 3]", Choice::Base, new().count_from_one(true)),
        ("b4 d5", Choice::Size, new().size(8)),
        ("a1", Choice::Size, new().size(8)),
        ("n = 4\nspots = ['a1']", Choice::BareSquares, new().block_bare_squares(false)),
        ("n = 8\n# Gesperrte Felder\nb4 d5", Choice::BareSquares, new().block_bare_squares(true)),
        ("禁用的格子\nn = 8\n0,3", Choice::BareSquares, new().block_bare_squares(true)),
        ("n = 8\nblocked: a1\nb5", Choice::BareSquares, new().block_bare_squares(true)),
        (". - . .\n. . . .\n. . . .\n. . . .", Choice::Mark('-'), new().mark('-', Mark::Blocked)),
        ("0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0", Choice::Notation, new().notation(Notation::Matrix)),
        ("*..\n...\n...", Choice::Mark('*'), new().mark('*', Mark::Blocked)),
        ("x..\n.x.\n..x", Choice::Mark('x'), new().mark('x', Mark::Blocked)),
        (".D..\n...D\nD...\n..D.", Choice::Mark('D'), new().mark('D', Mark::Queen)),
        ("1 0\n0 1", Choice::Size, new().notation(Notation::Matrix)),
        ("n = 4\nspots = [[0, 1]]", Choice::BareSquares, new().block_bare_squares(true)),
        ("8\n0 0 0 0 4 0 0 0", Choice::EmptyRow, new().empty_row(0)),
        ("8 2\n0 3\n5 4", Choice::BareSquares, new().block_bare_squares(true)),
        ("2413", Choice::Notation, new().notation(Notation::Digits)),
        (
            "n = 4\nnumdiags = 1\ndiags = [[2, 1], [5, 0]]",
            Choice::Diagonals,
            new().first_diagonals(1),
        ),
    ];
    assert_each(&cases, |(text, choice, options)| {
        let open = match *text {
            "2413" => boards(text, &new()).err(),
            _ => puzzle(text).err(),
        };
        let decided = read::puzzle(text.as_bytes(), options);
        let is_right =
            open.as_ref().and_then(ReadError::choice) == Some(*choice) && decided.is_ok();
        (!is_right).then(|| format!("{open:?}, then {decided:?}"))
    });
    assert_eq!(boards("0 3 1 4 2", &new().transpose(true)), Ok(vec![vec![0, 2, 4, 1, 3]]));
}

#[test]
fn only_the_size_tells_a_frame_from_a_border_of_squares() {
    let inner = puzzle(".Q..\n....\n..#.\n....").unwrap();
    let compact = "######\n#.Q..#\n#....#\n#..#.#\n#....#\n######";
    let spaced = "# # # # # #\n# . Q . . #\n# . . . . #\n# . . # . #\n# . . . . #\n# # # # # #";
    let stars = "******\n*.Q..*\n*....*\n*..#.*\n*....*\n******";
    let strings = serde_json::to_string(&compact.lines().collect::<Vec<_>>()).unwrap();
    for text in [compact, spaced, stars, &strings] {
        let options = Options::new().mark('*', Mark::Empty);
        let read = |options: Options| read::puzzle(text.as_bytes(), &options);
        assert_eq!(read(options.clone()).unwrap_err().choice(), Some(Choice::Size), "{text}");
        assert_eq!(read(options.clone().size(4)).unwrap(), inner, "{text}");
        assert_eq!(read(options.size(6)).unwrap().placed(), [Square::new(1, 2)], "{text}");
    }
    assert_eq!(puzzle(&format!("n: 4\n{compact}")).unwrap(), inner);
    // Here the outermost squares are the empty ones.
    for text in ["....\n.##.\n.##.\n....", "####\n#Q##\n####\n####"] {
        assert_eq!(puzzle(text).unwrap().size(), 4, "{text}");
    }
}

#[test]
fn a_list_of_two_queens_is_not_taken_for_one_square() {
    let lists = [
        r#"{"n": 8, "queens": [0, 4]}"#,
        "n = 8\nq = [0, 4]",
        "n: 8\nqueens:\n[0, 4]",
        "n = 8\n[0, 4]",
    ];
    for text in lists {
        let read = |notation| read::puzzle(text.as_bytes(), &Options::new().notation(notation));
        assert_eq!(puzzle(text).unwrap_err().choice(), Some(Choice::Notation), "{text}");
        assert_eq!(read(Notation::Pairs).unwrap().placed(), [Square::new(0, 4)]);
        assert_eq!(
            read(Notation::Columns).unwrap().placed(),
            [Square::new(0, 0), Square::new(1, 4)]
        );
    }
    let squares = [
        r#"{"n": 8, "queens": [[0, 4]]}"#,
        r#"{"n": 8, "queen": [0, 4]}"#,
        "n: 8\nqueens: (0, 4)",
        "n = 8\nq[0] = 4",
    ];
    for text in squares {
        assert_eq!(puzzle(text).unwrap().placed(), [Square::new(0, 4)], "{text}");
    }
}

#[cfg(feature = "cli")]
#[test]
fn chess_names_are_added_only_to_a_grid_whose_rows_they_fit() {
    let count = |grid: &str, option, squares| {
        crate::common::queens_with_input(&["count", "-", option, squares], grid)
    };
    let rows =
        |labels: &str| labels.chars().map(|label| format!("{label} . . . .\n")).collect::<String>();
    let on_the_right = ". . . . 1\n. . . . 2\n. . . . 3\n. . . . 4\n".to_owned();
    let from_the_right = format!("  d c b a\n{}", rows("4321"));
    count(&from_the_right, "--block", "d2").assert_fails(2, "its own labels");
    for grid in [rows("1234"), rows("0123"), rows("3210"), rows("ABCD"), on_the_right] {
        count(&grid, "--block", "d2").assert_fails(2, "its own labels");
        count(&grid, "--place", "d2").assert_fails(2, "its own labels");
        let climb = ["trace", "-", "--method", "hill-climbing", "--start", "a1,b1,c1,d1"];
        crate::common::queens_with_input(&climb, &grid).assert_fails(2, "its own labels");
        assert_eq!(count(&grid, "--block", "0,1").success(), "1\n", "{grid}");
    }
    assert_eq!(count(&rows("4321"), "--block", "d2").success(), "1\n");
}

#[cfg(feature = "cli")]
#[test]
fn pairs_do_not_count_from_0_beside_a_grid_that_is_numbered_from_1() {
    let place = |ruler: &str, ranks: &str| {
        let rows: String = ranks.chars().map(|rank| format!("{rank} . . . .\n")).collect();
        let grid = format!("  {ruler}\n{rows}");
        crate::common::queens_with_input(&["count", "-", "--place", "1,2"], &grid)
    };
    for (ruler, ranks) in
        [("1 2 3 4", "1234"), ("A B C D", "1234"), ("1 2 3 4", "    "), ("1 2 3 4", "4321")]
    {
        place(ruler, ranks).assert_fails(2, "--base");
    }
    for (ruler, ranks) in [("0 1 2 3", "0123"), ("a b c d", "4321")] {
        assert_eq!(place(ruler, ranks).success(), "0\n");
    }
}

#[cfg(feature = "cli")]
#[test]
fn an_uneven_grid_with_one_queen_is_not_the_board_of_one_square() {
    for gap in [",", ";", "\t"] {
        for text in [",,,,\n,,,,\n,Q,,\n,,,,\n,,,,\n", ",Q,,,\n\n\n,,,#,\n#,,,,\n", "\n,Q\n"] {
            let text = text.replace(',', gap);
            let run = crate::common::queens_with_input(&["count", "-"], &text);
            assert_eq!(run.status, 2, "{text:?}: {run:?}");
        }
    }
}

#[cfg(feature = "cli")]
#[test]
fn a_lone_0_is_the_board_of_one_square_if_that_size_is_given() {
    let run = crate::common::queens_with_input(&["solve", "-", "--size", "1", "-f", "jsonl"], "0");
    assert_eq!(run.success(), "[0]\n");
}
