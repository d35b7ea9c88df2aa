//! What is said of each kind of fault. The squares here were worked out from the programs.

use std::fs;

use crate::debug::{debug, debug_text, json, sample};

#[track_caller]
fn assert_says(file: &str, options: &[&str], name: &str, line: u64, words: &[&str]) {
    let run = debug(&sample(file), &[options, &["--json"]].concat());
    let report = json(&run);
    assert_eq!((run.status, report["finding"].as_str()), (1, Some(name)), "{report}");
    assert_eq!(report["lines"][0], line, "{report}");
    for words in words {
        assert!(report["sentences"].to_string().contains(words), "no {words:?} in {report}");
    }
}

#[test]
fn an_attacked_queen_is_shown_with_her_attacker() {
    let words = ["queen on a1 (row 1, column 0)", "queen on b2 (row 0, column 1) attacks", "↗"];
    assert_says("ls_noabs.py", &[], "attacked", 6, &words);
}

#[test]
fn a_queen_or_a_flag_that_stays_is_named() {
    assert_says("ar_nopop.py", &[], "not-undone", 13, &["solve(2)", "queen on c3", "`q`"]);
    assert_says("lc_noundo_pos.py", &[], "not-undone", 19, &["`pos` was {0}", "now {0, 3}"]);
    assert_says("judge_class_pops_always.py", &[], "undone-too-much", 16, &["line 16 has taken"]);
}

#[test]
fn a_square_that_is_passed_over_is_named_with_the_reason() {
    assert_says(
        "lc_break.py",
        &[],
        "passed-over",
        13,
        &["d3", "`c` is 0, and never 3", "left at line 13"],
    );
    assert_says("ls_range1.py", &["--size", "4"], "passed-over", 13, &["1, 2 and 3, and never 0"]);
}

#[test]
fn a_right_search_with_a_wrong_answer_is_told_apart() {
    assert_says("ct_assign.py", &[], "result-dropped", 8, &["give it 2 solutions", "returns 0"]);
    assert_says("one_per_first_square.py", &[], "wrong-report", 17, &["does not print it"]);
}

#[test]
fn the_test_of_the_next_square_is_not_taken_for_a_test_of_the_solution() {
    let prints_unused_entry = "\
n = int(input())
x = [0] * (n + 1)
def is_safe(k, i):
    return all(x[j] != i and abs(x[j] - i) != k - j for j in range(1, k))
def place(k):
    for i in range(1, n + 1):
        if is_safe(k, i):
            x[k] = i
            if k == n: print(x)
            else: place(k + 1)
place(1)
";
    let report = json(&debug_text("mine.py", prints_unused_entry, &["--json"]));
    assert_eq!(report["finding"], "wrong-report", "{report}");
    assert!(!report["sentences"].to_string().contains("returns False"), "{report}");
    assert!(report["lines"].as_array().unwrap().contains(&9.into()), "{report}");
}

#[test]
fn a_crash_shows_the_values_on_its_line() {
    assert_says("mx_crash.py", &[], "crash", 14, &["IndexError", "j = "]);
}

#[test]
fn endless_loops_and_calls_are_found() {
    let looping = "n = int(input())\nrow = 0\nwhile row < n:\n    row = row\nprint(0)\n";
    let calling = "def solve(row):\n    return solve(row)\nprint(solve(int(input())))\n";
    for (source, line) in [(looping, 4), (calling, 2)] {
        let report = json(&debug_text("mine.py", source, &["--json"]));
        assert_eq!(report["finding"], "never-ends", "{report}");
        assert_eq!(report["lines"][0], line, "{report}");
    }
}

#[test]
fn java_is_followed_too() {
    assert_says(
        "ThreatsStay.java",
        &["--size", "4"],
        "not-undone",
        21,
        &["`this.board`", "solve(2)"],
    );
}

#[test]
fn bit_masks_have_no_board() {
    let source = fs::read_to_string(sample("masks.py")).unwrap().replace(">> 1", ">> 2");
    let run = debug_text("mine.py", &source, &[]);
    assert_eq!(run.status, 3);
    assert!(run.stdout.contains("No variable was found that holds the board"), "{run:?}");
}

#[test]
fn the_board_can_be_named() {
    let run = debug(&sample("lc_noundo_board.py"), &["--board", "c"]);
    assert!(run.stdout.contains("Followed `c` in each call of backtrack"), "{run:?}");
    debug(&sample("ls_ok.py"), &["--board", "nothing"])
        .assert_fails(2, "no variable called `nothing`");
}

#[test]
fn the_source_stays_text_in_a_terminal_and_a_page() {
    let right = fs::read_to_string(sample("ar_nopop.py")).unwrap();
    let source = right.replace("q.append(c)", "q.append(c)  # \x1b[2J</script><b>");
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("bug.html");
    let run = debug_text("mine.py", &source, &["-o", page.to_str().unwrap()]);
    assert!(run.stdout.contains("[2J</script>") && !run.stdout.contains('\x1b'), "{run:?}");
    assert!(!fs::read_to_string(page).unwrap().contains("</script><b>"));
    debug(&sample("ls_ok.py"), &["-o", "bug.png"]).assert_fails(2, "end its name in .html");
}

const COUNTER: &str = "\
def ok(q, r, c):
    return all(q[i] != c and abs(q[i] - c) != r - i for i in range(r))
def count(q, r, n):
    if r == n:
        return 1
    total = 0
    for c in range(n):
        if ok(q, r, c):
            q[r] = c
            total += count(q, r + 1, n)
    return total
";

#[test]
fn a_queen_off_the_board_is_traced_to_her_loop() {
    for columns in ["n + 1", "8"] {
        let faulty = COUNTER.replace("in range(n):", &format!("in range({columns}):"));
        let source = format!("{faulty}n = int(input())\nprint(count([-1] * n, 0, n))\n");
        let options = ["--size", "4", "--board", "q", "--expect", "count", "--json"];
        let report = json(&debug_text("mine.py", &source, &options));
        assert_eq!(report["finding"], "off-board", "{report}");
        assert_eq!(report["lines"][0], 7, "{report}");
        assert!(report["sentences"].to_string().contains("`c` is 4"), "{report}");
    }
}

#[test]
fn a_search_by_columns_that_ends_at_once_misses_a_square_of_its_column() {
    let source = "\
def solve(board, col, n):
    for i in range(n):
        if not any(board[r][c] and abs(r - i) in (0, col - c) for r in range(n) for c in range(col)):
            board[i][col] = 1
            if col + 1 == n or solve(board, col + 1, n):
                return True
            board[i][col] = 0
        return False
n = int(input())
board = [[0] * n for _ in range(n)]
print(board if solve(board, 0, n) else 'No solution')
";
    for (size, square) in [("4", "a3 (row 1, column 0)"), ("5", "b3 (row 2, column 1)")] {
        let run = debug_text("mine.py", source, &["--size", size]);
        assert!(run.stdout.contains(square), "{run:?}");
    }
}

#[test]
fn a_page_replaces_an_earlier_one_in_the_folder_of_its_program() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("ar_nopop.py"), folder.path().join("main.py")).unwrap();
    let page = folder.path().join("bug.html");
    for _ in 0..2 {
        let run = debug(folder.path(), &["--size", "4", "-o", page.to_str().unwrap()]);
        assert_eq!(run.status, 1, "{run:?}");
    }
}

#[test]
fn a_size_that_is_written_under_any_name_is_the_one_followed() {
    let faulty = COUNTER.replace("in range(n):", "in range(1, n):");
    let source = format!("{faulty}limit = 6\nprint(count([-1] * limit, 0, limit))\n");
    let report = json(&debug_text("mine.py", &source, &["--json"]));
    assert_eq!(report["finding"], "passed-over", "{report}");
    assert!(report["sentences"].to_string().contains("N = 6"), "{report}");
}

#[test]
fn a_search_too_long_to_record_whole_still_shows_an_attack() {
    let faulty = COUNTER.replace("abs(q[i] - c)", "q[i] - c");
    let source = format!("{faulty}n = 8\nprint(count([-1] * n, 0, n))\n");
    assert_eq!(json(&debug_text("mine.py", &source, &["--json"]))["finding"], "attacked");
}

#[test]
fn a_last_queen_that_is_never_stored_is_not_said_to_be_missing() {
    let source = "\
def is_safe(state, column):
    return column not in state and (not state or abs(state[0] - column) != len(state))
def queens(n, state=()):
    for column in range(n):
        if is_safe(state, column):
            if len(state) == n - 1:
                yield (column,)
            else:
                for rest in queens(n, state + (column,)):
                    yield (column,) + rest
for solution in queens(int(input())):
    print(list(solution))
";
    let sentences = json(&debug_text("mine.py", source, &["--json"]))["sentences"].to_string();
    assert!(sentences.contains("one more queen, and she is attacked"), "{sentences}");
}

#[test]
fn a_size_that_the_program_refuses_is_left_out() {
    let source = "
n = int(input('N? '))
while n < 4:
    n = int(input('At least 4, please: '))
def fill(q):
    if len(q) == n:
        print(q)
    for c in range(n):
        if all(b != c and abs(b - c) != len(q) - r for r, b in enumerate(q)):
            fill(q + [c])
fill([])
";
    let right = debug_text("mine.py", source, &[]).success();
    assert!(right.contains("For N = 1, 2 and 3 it asks for another N"), "{right}");
    debug_text("mine.py", source, &["--size", "2"]).assert_fails(2, "does not take N = 2");

    let faulty = json(&debug_text("mine.py", &source.replace("abs(", "("), &["--json"]));
    assert_eq!((faulty["finding"].as_str(), faulty["n"].as_u64()), (Some("attacked"), Some(4)));

    let two_questions = debug_text("mine.py", &format!("int(input()){source}"), &[]);
    assert!(two_questions.stdout.contains("It gets only N"), "{two_questions:?}");
}
