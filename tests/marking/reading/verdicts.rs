//! "Right" is earned, "wrong" needs proof, and a cause needs evidence.

use queens::Puzzle;
use queens::check::{Cause, Checker, Expect, Fault, Grade, Problem, Report};
use queens::notation::read::{self, Options};
use queens::phrases::Language;

use crate::common::brute_force;

const FOUR: &str = "1 3 0 2\n2 0 3 1\n";

fn at(size: u32) -> Checker {
    Checker::new().puzzle(Puzzle::new(size).unwrap())
}

fn all(text: &str) -> Report {
    Checker::new().all(true).check(text.as_bytes())
}

#[track_caller]
fn assert_grades(checker: &Checker, grade: Grade, texts: &[&str]) {
    let mut faults = String::new();
    for text in texts {
        let report = checker.check(text.as_bytes());
        // It must be possible to say in each language.
        let verdicts =
            [Language::English, Language::Chinese].map(|it| report.wording().verdict().say(it));
        assert_ne!(verdicts[0], verdicts[1]);
        if report.grade != grade {
            faults += &format!("{text:?}: {}\n", verdicts[0]);
        }
    }
    assert!(faults.is_empty(), "not {grade:?}:\n{faults}");
}

#[test]
fn only_a_whole_line_of_the_table_is_a_total() {
    let totals = [
        "# solutions",
        "Found # solutions.",
        "Total solutions: #",
        "Total: #",
        "Number of solutions = #",
        "Total number of distinct solutions found: #",
        "There are # ways to place 4 queens on a 4x4 board",
        "Total solutions for 4x4 board: #",
        "N = 4: # solutions in 0.25 s",
        "The 4-queens problem has # solutions",
        "Solutions for N=4: #",
        "共有#种解法",
        "4皇后问题共有 # 个解",
        "解的个数：#",
        "There are # solutions to the 4-queens problem",
        "sum=#",
        "共#种",
        "当n=4时，共有#个解",
        "总共找到#个解",
    ];
    for total in totals {
        for (number, grade) in [("2", Grade::Right), ("3", Grade::Wrong)] {
            let line = total.replace('#', number);
            let texts = [format!("{FOUR}{line}\n"), format!("{line}\n{FOUR}")];
            assert_grades(&Checker::new().all(true), grade, &[&texts[0], &texts[1]]);
            assert_grades(&at(4), grade, &[&line]);
        }
    }
    let others = [
        "Placements: 16",
        "Tried 60 placements and found 2 solutions",
        "branches killed: 44",
        "Total steps: 60",
        "Total time: 5 ms",
        "Solutions tried: 60",
        "Exception count: 3",
        "Runtime (ms): 0",
        "BUILD SUCCESSFUL (total time: 0 seconds)",
        "Q = queen",
        "No solution in this branch, backtracking",
        "1 solution starts in column 1",
        "递归调用次数：17",
        "尝试了60种摆法",
    ];
    for other in others {
        let report = all(&format!("{FOUR}{other}\n"));
        assert_eq!((report.grade, report.reading.skipped_lines), (Grade::Right, 1), "{other}");
    }
}

#[test]
fn a_number_with_no_word_neither_passes_nor_fails() {
    let checker = Checker::new().all(true);
    assert_grades(&checker, Grade::Right, &[&format!("{FOUR}2\n"), &format!("4\n{FOUR}")]);
    assert_grades(&checker, Grade::Unreadable, &[&format!("{FOUR}17\n"), "0\n", "1\n", "92\n"]);
    assert_grades(
        &checker,
        Grade::Right,
        &["1\n1 3 0 2\n2\n2 0 3 1\n", "0\n1 3 0 2\n1\n2 0 3 1\n"],
    );
}

#[test]
fn every_size_that_is_named_needs_an_answer() {
    let checker = Checker::new().all(true);
    let right = format!("N = 1\n0\nN = 2\nN = 3\nNo solution\nN = 4\n{FOUR}");
    assert_grades(&checker, Grade::Right, &[&right, &format!("4 Queens\n{FOUR}")]);
    let open = [format!("{right}N = 5\n"), format!("n=6\n{right}"), format!("{right}5x5 board:\n")];
    assert_grades(&checker, Grade::Unreadable, &[&open[0], &open[1], &open[2]]);
    assert_grades(&checker, Grade::Wrong, &[&format!("{right}N = 5\n[]\n")]);
}

#[test]
fn a_short_board_and_a_queen_off_the_board_are_wrong() {
    let problem = |size, text: &str| at(size).check(text.as_bytes()).findings[0].problem;
    let unfinished = Problem::Fault(Fault::Unfinished { missing: 1 });
    for text in ["1 3 0\n", "[1, 3, 0]\n", ".Q..\n...Q\nQ...\n", "[(0, 1), (1, 3), (2, 0)]\n"] {
        assert_eq!(problem(4, text), unfinished, "{text}");
    }
    for text in ["1 3 0 4", "[1, 3, 0, 4]", "[(0, 1), (1, 3), (2, 0), (3, 4)]"] {
        assert_eq!(problem(4, text), Problem::Fault(Fault::OffBoard(4)), "{text}");
    }
    assert_eq!(problem(4, "1 3 0 -2"), Problem::Fault(Fault::OffBoard(-2)));
}

#[test]
fn no_reading_rescues_a_file() {
    let flat = ["[0, 1, 1, 3, 2, 0, 3, 2]", "0 1 1 3 2 0 3 2", "1 2 2 4 3 1 4 3"];
    for text in flat.into_iter().chain(["[[], []]", "[[]]", "[]", "[]\n[]\n", "0"]) {
        assert_ne!(all(text).grade, Grade::Right, "{text}");
        assert_ne!(at(4).all(true).check(text.as_bytes()).grade, Grade::Right, "{text}");
    }
}

#[test]
fn what_was_asked_for_decides_what_a_number_is() {
    let counts =
        ["92", "Enter N: 92", "8\n92", "8 92", "The answer is 92", "N = 92", "ans=92\n0.01 s"];
    assert_grades(&at(8).expect(Expect::Count), Grade::Right, &counts);
    assert_grades(&at(8).expect(Expect::Count), Grade::Wrong, &["", "93", "Answer: 8", "0"]);
    assert_grades(&at(8).expect(Expect::Count), Grade::Unreadable, &["a 1 b 2", "Hello"]);
    assert_grades(&at(1).expect(Expect::Count), Grade::Right, &["1", "Enter N: 1", "1\n1"]);
    let ones = [
        "0",
        "1",
        "Q",
        "[0]",
        "[[1]]",
        "[['Q']]",
        "(0, 0)",
        "|Q|",
        "X",
        "a1",
        "Solution 1: 0",
        "1\n1",
        "Solution 1:\n1\nTotal: 1",
        "  1\n1 Q",
        "[[True]]",
        "Queen 1 at row 1, column 1",
        "[(0, 0)]",
        "+---+\n| Q |\n+---+",
        "{0: 0}",
        "[\"Q\"]",
        "*",
        "■",
        "[[1.]]",
        "True\nQ",
        "N? [ [ 0 ] ]",
    ];
    assert_grades(&at(1).expect(Expect::All), Grade::Right, &ones);
    assert_grades(&at(1).expect(Expect::One), Grade::Wrong, &["", "[]", "No solution"]);
    let nothing = [
        "",
        "[]",
        "None",
        "-1",
        "Sorry, I give up",
        "0",
        "Enter N: ",
        "无解",
        "False",
        "false\n...\n...\n...",
    ];
    for expect in [Expect::All, Expect::One] {
        assert_grades(&at(3).expect(expect), Grade::Right, &nothing);
        assert_grades(&at(4).expect(expect), Grade::Wrong, &["", "[]", "None", "-1", "无解"]);
        assert_grades(&at(2).expect(expect), Grade::Wrong, &["[0, 1]", "0 1\n1 0", "Q.\n.Q"]);
    }
}

#[test]
fn a_cause_needs_evidence() {
    let blame = |size, text: &str| {
        let report = at(size).all(true).check(text.as_bytes());
        assert_eq!(report.grade, Grade::Wrong, "{text}");
        (report.diagnosis.map(|diagnosis| diagnosis.cause), report.suspects)
    };
    // The first solution of 5 needs no queen to be taken back, so a missing undo gives it too.
    let silent = [(8, ""), (8, "92"), (6, "No solution"), (5, "0 2 4 1 3")];
    let too_small = [(4, "1 3 0 2"), (3, "0 1 2\n"), (2, "0 1\n1 0\n")];
    for (size, text) in silent.into_iter().chain(too_small) {
        assert_eq!(blame(size, text), (None, vec![]), "{text}");
    }
    assert_eq!(blame(8, "0 4 7 5 2 6 1 3").0, Some(Cause::StopsAtFirst));
    assert_eq!(blame(4, "[[], []]").0, Some(Cause::SameBoard));
    assert_eq!(blame(8, &"0 4 7 5 2 6 1 3\n".repeat(8)).0, None);

    let advice = at(5).all(true).check("0 2 4 1 3".as_bytes()).advice().join(" ");
    assert!(advice.contains("cannot tell") && advice.contains("not taking a queen"), "{advice}");
    let verdict = at(8).all(true).check("92".as_bytes()).verdict();
    assert!(verdict.contains("total is right"), "{verdict}");
}

#[test]
fn solutions_that_are_listed_and_then_drawn_count_once() {
    let report = all(&format!("{FOUR}\n.Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n"));
    assert_eq!((report.grade, report.boards), (Grade::Right, 2));
}

#[test]
fn a_solution_that_comes_twice_in_any_one_form_is_a_repeat() {
    let first = ".Q..\n...Q\nQ...\n..Q.\n\n";
    let second = "..Q.\nQ...\n...Q\n.Q..\n\n";
    let drawn_thrice = format!("{FOUR}\n{first}{second}{first}{second}{first}");
    let beside_its_list = format!("1 3 0 2\n{first}2 0 3 1\n{second}{first}");
    for (text, repeated) in [(drawn_thrice, 3), (beside_its_list, 1)] {
        let report = all(&text);
        assert_eq!((report.grade, report.repeated), (Grade::Wrong, repeated), "{text}");
        assert_eq!(report.findings[0].problem, Problem::Repeat(1));
    }
}

#[test]
fn the_boards_of_a_growing_search_are_all_kept() {
    for text in
        ["[]\n[0]\n[0, 2]\n[0]\n[1, 3, 0]\n[1, 3, 0, 2]\n", "[]\n0\n0 2\n0\n1 3 0\n1 3 0 2\n"]
    {
        let boards = read::boards(text.as_bytes(), &Options::new().size(4));
        let queens: Vec<_> = boards.map(|entry| entry.unwrap().board().queens().len()).collect();
        assert_eq!(queens, [0, 1, 2, 1, 3, 4], "{text}");
    }
}

/// Each is longer than the parts in which a text is read.
#[test]
fn a_long_output_loses_no_board_in_any_layout() {
    let solutions = brute_force(&Puzzle::new(11).unwrap());
    let grid = |columns: &[u32], queen: &str, empty: &str| -> Vec<String> {
        let row =
            |&at: &u32| (0..11).map(|column| if column == at { queen } else { empty }).collect();
        columns.iter().map(row).collect()
    };
    type Layout<'a> = &'a dyn Fn(usize, &[u32]) -> String;
    let layouts: [Layout<'_>; 8] = [
        &|_, columns| grid(columns, "Q", ".").join("\n") + "\n",
        &|_, columns| grid(columns, "1 ", "0 ").join("\n") + "\n",
        &|_, columns| grid(columns, "1 ", "0 ").join("\n") + "\n\n",
        &|_, columns| format!("{:?}, ", grid(columns, "Q", ".")),
        &|_, columns| format!("{:?}\n", columns.iter().enumerate().collect::<Vec<_>>()),
        &|_, columns| format!("{columns:#?},\n"),
        &|number, columns| format!("Solution {number}: {columns:?}\n"),
        &|number, columns| {
            format!("{number} {}\n", format!("{columns:?}").replace(['[', ',', ']'], ""))
        },
    ];
    for layout in layouts {
        let text: String = (1..).zip(&solutions).map(|(number, it)| layout(number, it)).collect();
        let report = all(&text.repeat(2));
        let counts = (report.solutions, report.repeated, report.wrong + report.unfinished);
        assert_eq!(counts, (2680, 2680, 0), "{}\n{}", &text[..300], report.verdict());
    }
}

#[test]
fn a_long_answer_of_a_sat_solver_is_read() {
    let size = 800;
    let columns: Vec<_> = queens::solve::closed_form(size).unwrap().collect();
    let mut text = String::from("c clasp version 3.3.9\nc Solving...\nc Answer: 1\n");
    for (row, queen) in (0..).zip(columns) {
        let literal =
            |it: u32| format!(" {}{}", if it == queen { "" } else { "-" }, row * size + it + 1);
        text += &format!("v{}\n", (0..size).map(literal).collect::<String>());
    }
    text += "v 0\ns SATISFIABLE\nc Models : 1+\n";
    assert!(text.len() > 2 << 20);
    assert_grades(&Checker::new(), Grade::Right, &[&text]);
}

#[test]
fn a_cancelled_check_stops_reading() {
    let cancel = queens::Cancel::new();
    cancel.cancel();
    let report = Checker::new().cancel(cancel).check(std::io::repeat(b'\n'));
    assert_eq!(report.grade, Grade::Unreadable);
}

#[test]
fn right_boards_do_not_pass_if_the_run_was_stopped() {
    let stops = [
        "Time Limit Exceeded",
        "Memory limit exceeded on test 3",
        "Status: Output Limit Exceeded",
        "*** Runtime Error (SIGSEGV) ***",
        "CPU time limit exceeded (core dumped)",
        "^CKeyboardInterrupt",
        "Terminated",
        "Execution timed out.",
        "超出时间限制",
    ];
    for stop in stops {
        assert_grades(&Checker::new(), Grade::Unreadable, &[&format!("{FOUR}{stop}\n")]);
    }
    for remark in ["Time limit: 2 s", "Time limit exceeded: False", "No time limit exceeded"] {
        assert_grades(&Checker::new(), Grade::Right, &[&format!("{FOUR}{remark}\n")]);
    }
}

#[test]
fn a_total_does_not_stand_in_for_the_boards_of_its_size() {
    let lacking = [
        "N = 4\n2 solutions\nN = 5\n10 solutions\n",
        "N = 4: 2 solutions\nN = 5: 10 solutions\n",
        "N = 4\n1 3 0 2\n2 0 3 1\nTotal: 2\nN = 5\nTotal: 10\n",
        "N = 1\n[0]\nTotal: 1\nN = 4\nTotal: 2\n",
    ];
    assert_grades(&Checker::new(), Grade::Right, &lacking);
    assert_grades(&Checker::new().all(true), Grade::Wrong, &lacking);
    assert_eq!(all(lacking[3]).missing(), Some(2));
    let with_table = format!("{FOUR}N = 5: 10 solutions\nN = 6: 4 solutions\n");
    assert_grades(&Checker::new().all(true), Grade::Right, &[&with_table]);
}
