//! Lists of boards, as programs print them.

use super::{assert_each, boards, puzzle};
use crate::common;
use queens::notation::read::{Choice, Options};
use queens::notation::write::{Format, Writer};
use queens::{Puzzle, Square};

#[test]
fn a_long_list_reads_the_same_in_any_layout() {
    let columns: Vec<u32> = queens::solve::closed_form(30_011).unwrap().collect();
    let layouts: [fn(u32, u32) -> String; 4] = [
        |_, column| format!("{column}\n"),
        |row, column| format!("{row} {column}\n"),
        |row, column| format!("({row}, {column}), "),
        |row, column| format!("Queen {row} at ({row}, {column})\n"),
    ];
    for layout in layouts {
        let text: String = (0..).zip(&columns).map(|(row, &column)| layout(row, column)).collect();
        let read = boards(&text, &Options::new());
        assert!(read.as_deref() == Ok(std::slice::from_ref(&columns)), "{:?}", read.err());
    }
}

#[test]
fn whatever_is_written_reads_back() {
    use Format::{Classic, Columns, Csv, Fen, Json, Jsonl, Leetcode, Squares};
    let small = [1, 4, 5, 6, 8].map(|size| common::brute_force(&Puzzle::new(size).unwrap()));
    // The largest is longer than the reader's window.
    let large =
        [26, 35, 1000, 700_000].map(|n| vec![queens::solve::closed_form(n).unwrap().collect()]);
    for solutions in small.iter().chain(&large) {
        for format in [Classic, Columns, Csv, Fen, Json, Jsonl, Leetcode, Squares] {
            for from_one in [false, true] {
                let size = solutions[0].len() as u32;
                let Ok(writer) = Writer::new(Vec::new(), format, size) else { continue };
                let mut writer = writer.count_from_one(from_one);
                solutions.iter().for_each(|columns| writer.write(columns.clone()).unwrap());
                // The one board of N = 1 may be a lone digit, which is as likely a total.
                let options = if size == 1 { Options::new().size(1) } else { Options::new() };
                let read = boards(writer.finish().unwrap(), &options);
                assert!(read.as_ref() == Ok(solutions), "{format} at N = {size}: {:?}", read.err());
            }
        }
    }
}

#[test]
fn odd_lists_are_boards_too() {
    let read = |text| boards(text, &Options::new());
    assert_eq!(read("0 0 0 0\n1 3 0 2"), Ok(vec![vec![0; 4], vec![1, 3, 0, 2]]));
    assert_eq!(read("1.0 3.0 0.0 2.0"), Ok(vec![vec![1, 3, 0, 2]]));
    assert_eq!(puzzle("1 -1 0 -1").unwrap().placed(), [Square::new(0, 1), Square::new(2, 0)]);
    assert_eq!(read("2\n4\n1\n3"), Ok(vec![vec![1, 3, 0, 2]]));
    assert_eq!(read("3\n1\n4\n2"), Ok(vec![vec![2, 0, 3, 1]]));
    assert_eq!(read("4\n0 0 0 0"), Ok(vec![vec![0; 4]]));
    for prompted in
        ["N = [1, 3, 0, 2]", "N: [1, 3, 0, 2]", "N = Solution 1:\n.#..\n...#\n#...\n..#."]
    {
        assert_eq!(read(prompted), Ok(vec![vec![1, 3, 0, 2]]));
    }
    assert_eq!(read(" Q  \n   Q\nQ   \n  Q "), Ok(vec![vec![1, 3, 0, 2]]));
    assert_eq!(boards("[[]]", &Options::new().size(0)), Ok(vec![vec![]]));
    assert_eq!(read("[[0]]"), Ok(vec![vec![0]]));
}

#[test]
fn a_later_board_settles_the_base_of_those_before_it() {
    let read = |text: &str| boards(text, &Options::new());
    let doubtful = "1 1 2 3\n2 2 2 2\n";
    let from_0 = vec![vec![1, 1, 2, 3], vec![2; 4], vec![1, 3, 0, 2]];
    let from_1 = vec![vec![0, 0, 1, 2], vec![1; 4], vec![1, 3, 0, 2]];
    assert_eq!(read(&format!("{doubtful}1 3 0 2")), Ok(from_0));
    assert_eq!(read(&format!("{doubtful}2 4 1 3")), Ok(from_1));
    assert_eq!(read(&(doubtful.repeat(12_500) + "1 3 0 2")).map(|all| all.len()), Ok(25_001));
    let unsettled = [
        doubtful.to_owned(),
        format!("{doubtful}a2 b4 c1 d3"),
        doubtful.repeat(20_000) + "1 3 0 2",
    ];
    for text in unsettled {
        let error = read(&text).unwrap_err();
        assert_eq!((error.choice(), error.position().unwrap().line), (Some(Choice::Base), 1));
    }
}

/// Small numbers can look like marks, ranks and headers, so every small board is tried.
#[test]
fn one_queen_a_line_reads_the_same_whatever_the_numbers() {
    let layouts: [fn(u32, u32) -> String; 11] = [
        |_, column| format!("{column}\n"),
        |row, column| format!("{row} {column}\n"),
        |row, column| format!("({row}, {column})\n"),
        |row, column| format!("- ({row}, {column})\n"),
        |row, column| format!("{}. ({row}, {column})\n", row + 1),
        |row, column| format!("Queen {row}: ({row}, {column})\n"),
        |row, column| format!("{row}: {column}\n"),
        |row, column| format!("{row} -> {column}\n"),
        |row, column| format!("Row {row}: {column}\n"),
        |row, column| format!("q[{row}] = {column}\n"),
        |row, column| format!("Queen {row} at row {row}, column {column}\n"),
    ];
    let mut cases = Vec::new();
    for (layout, base) in layouts.iter().flat_map(|layout| [(layout, 0), (layout, 1)]) {
        let all = (0..256).map(|code| Vec::from([0, 2, 4, 6].map(|shift| code >> shift & 3)));
        for columns in all.filter(|columns| columns.contains(&0) && columns.contains(&3)) {
            let lines = (base..).zip(&columns).map(|(row, column)| layout(row, column + base));
            let board: String = lines.collect();
            cases.push((format!("Placement 1:\n{board}Placement 2:\n{board}"), columns));
        }
    }
    assert_each(&cases, |(text, columns)| {
        let read = boards(text, &Options::new());
        (read != Ok(vec![columns.clone(); 2])).then(|| format!("{read:?}"))
    });
}

#[test]
fn only_a_spare_column_of_a_spreadsheet_is_dropped() {
    let read = |text| boards(text, &Options::new());
    let two = ",Q,,,\n,,,Q,\nQ,,,,\n,,Q,,\n\n,,Q,,\nQ,,,,\n,,,Q,\n,Q,,,";
    assert_eq!(read(two), Ok(vec![vec![1, 3, 0, 2], vec![2, 0, 3, 1]]));
    let double_spaced = ",Q,,,\n\n,,,Q,\n\nQ,,,,\n\n,,Q,,\n\n,,,,Q";
    assert_eq!(read(double_spaced), Ok(vec![vec![1, 3, 0, 2, 4]]));
    assert_eq!(read("Q,,,,\n,,Q,,\n,,,,Q\n,Q,,,"), Ok(vec![vec![0, 2, 4, 1, u32::MAX]]));
}

#[test]
fn a_board_in_unknown_marks_is_not_skipped_among_others() {
    let known = ".Q..
...Q
Q...
..Q.
";
    let strange = "W...
.W..
..W.
...W
";
    let read = boards(
        [known, strange, known].join(
            "
",
        ),
        &Options::new(),
    )
    .unwrap();
    assert_eq!(read, [[1, 3, 0, 2], [0, 1, 2, 3], [1, 3, 0, 2]]);
}
