//! Arrays as NumPy prints them.

use queens::Puzzle;
use queens::check::{Checker, Grade};

/// Each has both solutions of N = 4.
const BOTH: [&str; 8] = [
    "array([[[0, 1],\n [1, 3],\n [2, 0],\n [3, 2]],\n\n [[0, 2],\n [1, 0],\n [2, 3],\n [3, 1]]])\n",
    "array([[[0, 1],\n [1, 3],\n [2, 0],\n [3, 2]],\n\n [[0, 2],\n [1, 0],\n [2, 3],\n [3, 1]]], \
     shape=(2, 4, 2), dtype=int8)\n",
    "[array([[0, 1],\n [1, 3],\n [2, 0],\n [3, 2]]), array([[0, 2],\n [1, 0],\n [2, 3],\n [3, 1]])]\n",
    "Solution 1: [[0 1]\n [1 3]\n [2 0]\n [3 2]]\nSolution 2: [[0 2]\n [1 0]\n [2 3]\n [3 1]]\n",
    "array([[['.', 'Q', '.', '.'],\n ['.', '.', '.', 'Q'],\n ['Q', '.', '.', '.'],\n \
     ['.', '.', 'Q', '.']],\n\n [['.', '.', 'Q', '.'],\n ['Q', '.', '.', '.'],\n \
     ['.', '.', '.', 'Q'],\n ['.', 'Q', '.', '.']]], dtype='<U1')\n",
    "array([[b'.Q..', b'...Q', b'Q...', b'..Q.'],\n [b'..Q.', b'Q...', b'...Q', b'.Q..']],\n \
     dtype='|S4')\n",
    "1 [[False  True False False]\n [False False False  True]\n [ True False False False]\n \
     [False False  True False]]\n2 [[False False  True False]\n [ True False False False]\n \
     [False False False  True]\n [False  True False False]]\n",
    "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]\ntensor([2, 0, 3, 1], device='cuda:0')\n",
];

#[test]
fn the_words_around_an_array_are_no_part_of_a_board() {
    for text in BOTH {
        for checker in [Checker::new(), Checker::new().puzzle(Puzzle::new(4).unwrap())] {
            let report = checker.all(true).check(text.as_bytes());
            assert_eq!((report.grade, report.boards), (Grade::Right, 2), "{text}{report}");
        }
    }
}

#[test]
fn a_wrong_board_in_an_array_is_found_on_its_line() {
    let text = BOTH[2].replace("[3, 1]", "[3, 3]");
    let report = Checker::new().check(text.as_bytes());
    assert_eq!((report.solutions, report.wrong), (1, 1), "{report}");
    assert_eq!(report.findings[0].line, 4);
}

#[test]
fn an_empty_array_says_that_there_is_no_solution() {
    let text = "array([], shape=(0, 3, 3), dtype=bool)\n";
    for (size, grade) in [(3, Grade::Right), (4, Grade::Wrong)] {
        let checker = Checker::new().puzzle(Puzzle::new(size).unwrap()).all(true);
        assert_eq!(checker.check(text.as_bytes()).grade, grade);
    }
}

#[test]
fn a_row_may_be_wrapped() {
    const SIZE: u32 = 26;
    for (queen, empty) in [("1.", "0."), ("True", "False"), ("'Q'", "'.'")] {
        for comma in [",", ""] {
            let joint = format!("{comma} ");
            let line_break = format!("{comma}\n ");
            let row = |column: u32| {
                let cells: Vec<_> =
                    (0..SIZE).map(|it| if it == column { queen } else { empty }).collect();
                let lines: Vec<_> = cells.chunks(24).map(|line| line.join(&joint)).collect();
                format!("[{}]", lines.join(&line_break))
            };
            let rows: Vec<_> = queens::solve::closed_form(SIZE).unwrap().map(row).collect();
            let text = format!("[{}]\n", rows.join(&line_break));
            let report = Checker::new().check(text.as_bytes());
            assert_eq!((report.grade, report.boards), (Grade::Right, 1), "{text}{report}");
        }
    }
}
