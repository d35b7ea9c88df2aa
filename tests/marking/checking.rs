//! `queens check`, and puzzles on the command line.
#![cfg(feature = "cli")]

use crate::common::{queens, queens_with_input};
use queens::check::{self, Checker};
use queens::{Board, Square};

#[track_caller]
fn assert_checks(options: &[&str], input: &str, status: i32, phrases: &[&str]) {
    let run = queens_with_input(&[&["check", "-"], options].concat(), input);
    assert_eq!(run.status, status, "{run:?}");
    assert!(phrases.iter().all(|phrase| run.stdout.contains(phrase)), "{phrases:?} in {run:?}");
}

#[test]
fn one_board_is_a_solution_wrong_or_unfinished() {
    assert_checks(&[], "1 3 0 2", 0, &["is a solution"]);
    assert_checks(
        &[],
        "Q...\n.Q..\n..Q.\n...Q",
        1,
        &["wrong", "a4 (board[0][0]) and b3 (board[1][1]) share a diagonal"],
    );
    assert_checks(&[], "[3, 1, 4, 3]", 1, &["c4 (row 1, column 3)", "share a column"]);
    assert_checks(&[], ".Q.Q\n....\n....\n....", 1, &["d4 (board[0][3]) share a row"]);
    assert_checks(&[], "1 -1 0 -1", 1, &["unfinished", "2 of 4"]);
    queens_with_input(&["check", "-"], "").assert_fails(2, "empty");
    queens_with_input(&["check", "-"], "1 1 2 3").assert_fails(2, "--base");
}

#[test]
fn a_board_answers_to_its_puzzle() {
    assert_checks(&["--block", "b4"], "1 3 0 2", 1, &["b4", "blocked"]);
    assert_checks(&["--exclude", "rising:1"], "1 3 0 2", 1, &["excluded diagonal"]);
    assert_checks(&["--puzzle", "4", "--place", "c4"], "1 3 0 2", 1, &["lacks", "c4"]);
    assert_checks(&["--puzzle", "5"], "1 3 0 2", 1, &["N = 4", "N = 5"]);
    assert_checks(&["--all", "--place", "b4"], "1 3 0 2", 0, &["is complete"]);
}

#[test]
fn the_solution_said_to_be_missing_is_not_in_the_list() {
    assert_checks(&["--all"], "1 3 0 2", 1, &["lacks has the columns 2 0 3 1"]);
}

#[test]
fn a_total_may_count_the_boards_printed_unless_all_are_asked_for() {
    let output = "0 2 4 1 3\n0 3 1 4 2\nFound 2 solutions\n";
    let claims = |all| Checker::new().all(all).check(output.as_bytes()).claims.len();
    assert_eq!([claims(false), claims(true)], [0, 1]);
}

#[test]
fn no_more_faulty_boards_are_described_than_asked_for() {
    let report = Checker::new().show(2).check("0 1 2 3\n3 2 1 0\n0 2 1 3\n".as_bytes());
    assert_eq!((report.wrong, report.findings.len()), (3, 2));
}

#[test]
fn a_list_is_searched_for_duplicates_and_gaps() {
    assert_checks(&["--all", "--transpose"], "0 2 4 1 3", 1, &["lacks has the rows 0 3 1 4 2"]);
    let all = queens(&["list", "8", "--format", "columns"]).success();
    let (first, rest) = all.split_once('\n').unwrap();
    assert_checks(&["--all"], &all, 0, &["92 different solutions", "is complete"]);
    assert_checks(&[], rest, 0, &["1 missing", first]);
    assert_checks(&["--all"], rest, 1, &["1 missing"]);
    assert_checks(&[], &format!("{all}{first}"), 1, &["Board 93 (line 93)", "repeats board 1"]);
    assert_checks(&["--unique"], &all, 1, &["12 different", "80 duplicates", "75 more"]);
    assert_checks(&["--all", "--puzzle", "3"], "", 0, &["is complete"]);
    assert_checks(&["--all", "--puzzle", "4"], "[]", 1, &["2 missing"]);
    assert_checks(&["--all", "--puzzle", "1000"], "", 1, &["incomplete"]);
    assert_checks(&["--all"], &queens(&["solve", "1000"]).success(), 1, &["some are missing"]);
}

#[test]
fn faults_agree_with_brute_force() {
    for seed in 0..200 {
        let puzzle = crate::common::random_puzzle(seed, 7);
        let open = queens::Puzzle::new(puzzle.size()).unwrap();
        for columns in crate::common::brute_force(&open) {
            let queens = (0..).zip(&columns).map(|(row, &column)| Square::new(row, column));
            let fault = check::fault(&Board::new(puzzle.size(), queens).unwrap(), &puzzle);
            assert_eq!(
                fault.is_none(),
                crate::common::is_solution(&puzzle, &columns),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn the_time_limit_is_any_positive_number_of_seconds() {
    assert_checks(&["--time-limit", "59.5"], "1 3 0 2\n2 0 3 1", 0, &["is complete"]);
    queens(&["check", "-", "--time-limit", "0"]).assert_fails(2, "above 0");
}

#[test]
fn options_and_files_make_the_same_puzzle() {
    let count = |options: &[&str]| queens(&[&["count", "8"], options].concat()).success();
    assert_eq!(count(&["--place", "b4,d5"]), "2\n");
    assert_eq!(count(&["--place", "5,2", "--place", "4,4", "--base", "1"]), "2\n");
    let file = "n = 8\ndiags = [[7, 1], [7, 0]]";
    let first = queens_with_input(&["count", "-", "--diagonals", "1"], file).success();
    assert_eq!(first, count(&["--exclude", "rising:7"]));
    queens(&["count", "8", "--block", "i1"]).assert_fails(2, "off the 8×8 board");
    queens(&["count", "8", "--place", "middle"]).assert_fails(2, "such as d5");
    queens(&["count", "missing.txt"]).assert_fails(2, "cannot open missing.txt");
}

#[test]
fn placed_queens_that_break_a_rule_are_named() {
    for command in ["list", "count", "solve", "trace"] {
        queens(&[command, "8", "--place", "a1,c3"]).assert_fails(1, "c3 and a1 share a diagonal");
        queens(&[command, "8", "--place", "a1", "--block", "a1"]).assert_fails(1, "a1");
    }
}

#[cfg(unix)]
#[test]
fn terminal_boards_read_back() {
    use crate::common::{Terminal, without_escapes};
    for env in [&[][..], &[("NO_COLOR", "1")]] {
        for (args, verdict) in [(["list", "7"], "is complete"), (["solve", "30"], "is a solution")]
        {
            let (_, screen) = Terminal::run_with(&args, (120, 500), env).finish();
            assert_checks(&[], &screen, 0, &[verdict]);
            assert_checks(&[], &without_escapes(&screen), 0, &[verdict]);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_the_conflict() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "Q...\n....\n....\n...Q").unwrap();
    let args = ["check", file.path().to_str().unwrap()];
    let (status, screen) =
        crate::common::Terminal::run_with(&args, (80, 24), &[("NO_COLOR", "1")]).finish();
    assert_eq!(status, 1);
    assert!(screen.contains("4 Q!. . .") && screen.contains("3 . \\ . ."), "{screen}");
}

#[test]
fn a_table_of_counts_is_read_by_its_header() {
    let check = |text| queens_with_input(&["check", "--counts", "-"], text);
    for text in [
        "count,n\n2,4\n724,10",
        "Total solutions\n4 2\n8 92",
        "Solutions for N\n4 2 0.1\n8 92 0.3",
        "n;count\n4;2\n12;14 200",
        "n,count\n4.0,2.0\n8.0,92.0",
    ] {
        assert_eq!(check(text).stdout, "Right: 2 counts checked.\n", "{text}");
    }
    assert_eq!(check("count,n\n2,4\n8,8").status, 1);
    assert!(check("n,count\nNaN,2\n8,92").stderr.contains("`NaN,2` is not a size"));
}

#[test]
fn a_figure_beside_a_size_is_not_held_to_be_its_count() {
    for (text, status) in [
        ("N=8: 92 solutions\nN=8: 2057 nodes", 0),
        ("Steps for N = 8: 15720\nN = 8: 92", 0),
        ("N=8: 93 solutions\nN=8: 2057 nodes", 1),
        ("N=8: 92 oplossingen", 0),
        ("N=8 time: 5", 2),
        ("Total solutions for N=8 is 90", 1),
        ("Backtracking n=8: 90 solutions", 1),
        ("8: 2057 nodes, 92 solutions", 2),
        ("8: 93 solutions, 2057 nodes", 1),
        ("8 12 ms 92", 2),
        ("8 12 92", 2),
        ("8 93 0.1s", 1),
        ("N Solutions Time (ms)\n8 93 15", 1),
        ("N=7: 40\nN=8: 92.5", 2),
        ("N = 8: 9.2e1", 0),
        ("N = 8: 9.3e1", 1),
        ("8.000000e+00 9.200000e+01", 0),
        ("n,count\n4E+00,2", 0),
        ("N = 7: 40\nN = 14: 3.66e+05", 2),
        ("8 1e-3 92", 2),
        ("N = 8: 92 solutions in 2e-05 seconds", 0),
    ] {
        let run = queens_with_input(&["check", "--counts", "-"], text);
        assert_eq!(run.status, status, "{text}: {run:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_is_status_2() {
    let script = r#"ulimit -v 200000; yes '1 2 3 4 5 6 7 8' | tr '\n' ' ' | "$0" check -"#;
    let mut shell = std::process::Command::new("sh");
    let run = crate::common::Run::from(
        shell.args(["-c", script, env!("CARGO_BIN_EXE_queens")]).output().unwrap(),
    );
    assert!(run.status == 2 && run.stderr.contains("memory"), "{run:?}");
}

#[test]
fn squares_in_one_column_are_not_taken_for_names_of_variables() {
    assert_eq!(queens(&["count", "8", "--block", "a1,a2,a3"]).success(), "64\n");
    for range in ["a1:a4", "a1-a4", "a1..a4"] {
        queens(&["count", "8", "--block", range]).assert_fails(2, range);
    }
}
