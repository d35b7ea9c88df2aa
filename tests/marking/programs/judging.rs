//! Verdicts, assumptions and causes, on shell scripts that print what a program would.

use serde_json::json;

use crate::common::Terminal;
use crate::programs::{Desk, LISTS, verdicts};

/// Prints the Nth of these counts.
fn counting(counts: &str) -> String {
    format!("echo {counts} | cut -d ' ' -f $1")
}

#[test]
fn what_was_asked_is_inferred_and_said() {
    let desk = Desk::new();
    let tasks = [
        (LISTS, "all", "every solution"),
        ("$Q solve $1 2>/dev/null || echo No solution", "one", "one solution"),
        ("read n; $Q count $n", "count", "the number of solutions"),
    ];
    for (body, expect, words) in tasks {
        desk.script("mine", body);
        let report = desk.assert_passes("mine");
        assert_eq!(report["expect"], expect);
        assert_eq!(verdicts(&report), "rrrrrrrr");
        let text = desk.run("test mine").success();
        assert!(text.starts_with(&format!("We assume that it should print {words}.")), "{text}");
        assert!(text.lines().last().unwrap().starts_with("Right: "), "{text}");
        assert!(!text.contains("queens debug"), "{text}");
    }
}

#[test]
fn a_crash_is_not_taken_for_having_no_solution() {
    let desk = Desk::new();
    desk.script(
        "mine",
        &format!("[ $1 = 2 ] && echo Oops >&2 && exit 3\n[ $1 = 3 ] && kill -SEGV $$\n{LISTS}"),
    );
    let report = desk.json("mine");
    assert_eq!(verdicts(&report), "rccrrrrr");
    assert_eq!(report["first_failure"], 2);
    assert_eq!(report["verdict"], "crashed");
    assert!(desk.run("test mine").stdout.contains("Its error output ends:\n\n  | Oops\n"));
}

#[test]
fn no_solution_may_come_with_a_status_of_1() {
    let desk = Desk::new();
    desk.script("mine", "$Q solve $1 2>/dev/null || { echo No solution >&2; exit 1; }");
    desk.assert_passes("mine");
    desk.script("mine", "echo No solution; exit 1");
    assert_eq!(verdicts(&desk.json("mine")), "crrccccc");
}

#[test]
fn after_three_stopped_runs_the_rest_are_not_tried() {
    let desk = Desk::new();
    desk.script("mine", "sleep 60");
    let report = desk.json("mine --time-limit 0.05");
    assert_eq!(verdicts(&report), "tttttttt");
    assert!(report["sizes"][2]["seconds"].is_number() && report["sizes"][3]["seconds"].is_null());

    desk.script("mine", &format!("case $1 in 2|3) yes;; esac\n{LISTS}"));
    let report = desk.json("mine");
    assert_eq!(verdicts(&report), "rwwrrrrr");
    assert!(report["reason"].as_str().unwrap().contains("more than the limit"), "{report}");
}

#[test]
fn the_smallest_failure_is_shown_in_full() {
    let desk = Desk::new();
    desk.script("my work", "printf '\\033[2J0 2 3 1\\n'");
    let run: crate::programs::Run =
        desk.command("test --sizes 4 --expect all").arg("my work").output().unwrap().into();
    let pieces = [
        "N = 4  wrong",
        "It printed:",
        "0 2 3 1",
        "share a diagonal",
        "Q!",
        "2 solutions were due",
        "queens debug 'my work' --expect all\nWrong at N = 4: ",
    ];
    let mut rest = run.stdout.as_str();
    for piece in pieces {
        rest = rest.split_once(piece).unwrap_or_else(|| panic!("no {piece:?} in {run:?}")).1;
    }
    assert_eq!(rest.lines().count(), 1);
    assert!(!run.stdout.contains('\x1b'));
}

#[test]
fn the_report_can_be_in_chinese() {
    let desk = Desk::new();
    desk.script("mine", &counting("1 2 6 24 120"));
    let text = desk.run("test mine --sizes 1..5 --lang zh").stdout;
    assert!(text.contains("对角线") && text.ends_with("数出 2 个，应为 0 个。\n"), "{text}");
    assert!(text.contains("queens debug mine --lang zh"), "{text}");
    assert!(desk.run("debug mine --lang zh").stdout.starts_with("你的程序"));
}

#[test]
fn debug_takes_a_time_limit_too() {
    let desk = Desk::new();
    desk.script("mine", "sleep 2; $Q count $1");
    let run = desk.run("debug mine --size 8 --time-limit 0.05");
    assert!(run.stdout.contains("still running at the time limit"), "{run:?}");
}

#[test]
fn an_object_that_is_printed_whole_gets_its_remedy() {
    let desk = Desk::new();
    let cases = [
        ("[I@6d311334", "Arrays.toString"),
        ("[[Ljava.lang.String;@1b6d3586", "Arrays.deepToString"),
        ("game.Board@4554617c", "`toString` method"),
        ("<generator object <genexpr> at 0x7f2a5c1d3e40>", "`list(...)`"),
        ("<map object at 0x000001D5A3B4F0A0>", "`list(...)`"),
        ("<__main__.Board object at 0x7f2a5c1d3e40>", "`__repr__`"),
        ("<function solve at 0x7f2a5c1d3e40>", "Call it"),
        ("[object Object]", "JSON.stringify"),
        ("Object [Generator] {}", "Array.from"),
        ("0x7ffd5c1d3e40", "an array or a pointer"),
    ];
    for (text, remedy) in cases {
        desk.script("mine", &format!("echo '{text}'"));
        for line in ["test mine --sizes 4", "debug mine --size 4"] {
            let said = desk.run(line).stdout;
            assert!(said.contains(&format!("`{text}`")) && said.contains(remedy), "{said}");
        }
    }
    // Beside a solution, it is not what is wrong.
    desk.script("mine", "echo '[I@6d311334'; echo 1 3 0 2");
    assert!(!desk.run("test mine --sizes 4 --expect all").stdout.contains("Arrays"));
}

#[test]
fn one_board_for_every_solution_is_not_said_to_be_stored() {
    // A set of the columns gives this, and so does a search by swaps that stores no copy.
    let desk = Desk::new();
    desk.script("mine", "yes $(seq 0 $(($1 - 1))) | head -n $($Q count $1)");
    let text = desk.run("test mine --sizes 4..5").stdout;
    assert!(text.contains("gives the same board for every solution"), "{text}");
    assert!(text.contains("If you store") && text.contains("a set"), "{text}");
}

#[test]
fn counts_name_a_cause_only_if_it_explains_every_size() {
    let desk = Desk::new();
    let cases = [
        ("1 2 6 24 120 720 5040 40320", json!("no-diagonals")),
        ("1 0 0 2 14 90 646 5242", json!("previous-only")),
        ("0 0 0 1 4 2 17 46", json!("half-only")),
        ("1 2 6 24 120 720 5040 40321", json!(null)),
        ("1 0 0 24 120 720 5040 40320", json!(null)),
        ("1 0 0 1 1 1 1 1", json!(null)),
        ("0 0 0 0 0 0 0 0", json!(null)),
    ];
    for (counts, cause) in cases {
        desk.script("mine", &counting(counts));
        let report = desk.json("mine");
        assert_eq!((&report["expect"], &report["cause"]), (&json!("count"), &cause), "{counts}");
    }
}

#[test]
fn counts_cannot_tell_which_diagonal_is_missing() {
    let desk = Desk::new();
    desk.script("mine", &counting("1 1 3 7 23 83 405 2113"));
    let report = desk.json("mine");
    assert_eq!(report["cause"], json!(null));
    assert_eq!(report["suspects"], json!(["no-rising-diagonal", "no-falling-diagonal"]));
    assert!(desk.run("test mine").stdout.contains("only one of the two diagonals"));
}

#[test]
fn the_first_solution_alone_is_a_cause_but_the_last_is_not() {
    let desk = Desk::new();
    for (part, cause) in [("head", json!("stops-at-first")), ("tail", json!(null))] {
        desk.script("mine", &format!("({LISTS}) | {part} -n 1"));
        assert_eq!(desk.json("mine --expect all")["cause"], cause);
        desk.assert_passes("mine --expect one");
    }
}

#[test]
fn a_board_that_was_never_filled_names_no_cause() {
    let desk = Desk::new();
    desk.script("mine", "echo $(seq $1 | sed 's/.*/0/')");
    let report = desk.json("mine --expect one");
    assert_eq!((&report["verdict"], &report["cause"]), (&json!("wrong"), &json!(null)));
}

#[test]
fn a_search_that_never_backtracks_names_no_cause() {
    let desk = Desk::new();
    // Wrapped diagonals would give just the same.
    desk.script("mine", "case $1 in 1|5|7) $Q solve $1 --first;; *) echo No solution;; esac");
    let report = desk.json("mine");
    assert_eq!(verdicts(&report), "rrrwrwrw");
    assert_eq!((&report["cause"], &report["suspects"]), (&json!(null), &json!([])));
}

#[test]
fn a_board_may_run_on_from_any_prompt() {
    let desk = Desk::new();
    let prompt = "printf 'Q is a queen. Size (4 to 9) > '";
    desk.script("mine", &format!("{prompt}; $Q solve $1 2>/dev/null; true"));
    assert_eq!(desk.assert_passes("mine --sizes 4..8")["expect"], "one");
}

#[test]
fn a_program_that_ignores_n_is_judged_at_its_own_size() {
    let desk = Desk::new();
    for (body, size) in [("$Q list 6", 6), ("$Q solve 9 --seed $$", 9), ("echo 92", 8)] {
        desk.script("mine", body);
        let report = desk.assert_passes("mine");
        assert_eq!((&report["own_size"], verdicts(&report)), (&json!(size), "r".into()), "{body}");
        assert!(desk.run("test mine").stdout.contains("ignores N"));
    }
    // Each of these is right at some size, by accident.
    for body in ["echo 0", "echo 4", "echo Q", "echo No solution", "true"] {
        desk.script("mine", body);
        let report = desk.json("mine");
        assert!(report["own_size"].is_null() && report["verdict"] != "right", "{body}: {report}");
    }
}

#[test]
fn a_command_keeps_its_relative_paths() {
    let desk = Desk::new();
    desk.script("inner/mine.sh", "$Q count ${1#n=}");
    let report = desk.assert_passes("-- sh inner/mine.sh n={n}");
    assert_eq!(report["file"], "sh inner/mine.sh n={n}");
}

#[test]
fn what_is_missing_is_named() {
    let desk = Desk::new();
    desk.run("test mine.py").assert_fails(2, "cannot open mine.py");
    desk.run("test mine.py --sizes 0..8").assert_fails(2, "from 1 to 1000");
    desk.run("test mine.py --sizes 8..4").assert_fails(2, "write 4..8");
    let run = desk.run("test -- no-such-tool {n}");
    assert!(run.status == 2 && run.stderr.contains("no command no-such-tool"), "{run:?}");

    desk.write("Mine.java", "class Mine {}");
    let run: crate::programs::Run =
        desk.command("test Mine.java --json").env("PATH", "").output().unwrap().into();
    assert!(run.status == 2 && run.stderr.contains("javac is not installed"), "{run:?}");
    assert!(run.stdout.contains(r#""verdict":"not-built""#), "{run:?}");
}

#[test]
fn a_prompt_that_names_n_is_not_read_with_the_board_as_a_total() {
    let desk = Desk::new();
    desk.script("mine", &format!("printf 'n = '\n[ $1 = 1 ] && echo '[(1, 1)]' && exit\n{LISTS}"));
    desk.assert_passes("mine");
}

#[test]
fn an_empty_list_for_each_solution_is_not_a_count_of_0() {
    let desk = Desk::new();
    desk.script("mine", "total=$($Q count $1); yes [] | head -n $total; echo Total: $total");
    let report = desk.json("mine");
    assert_eq!(report["expect"], "all", "{report}");
    assert_eq!(verdicts(&report), "wrrwwwww");
    assert!(!report["reason"].to_string().contains("counts 0"), "{report}");
}

#[test]
fn doing_nothing_earns_no_marks_where_no_board_is_due() {
    let desk = Desk::new();
    for body in ["true", "printf 'Enter N: '", "echo TODO", "echo Working on a board of side $1"] {
        desk.script("mine", body);
        for expect in ["all", "one"] {
            let report = desk.json(&format!("mine --expect {expect}"));
            assert_eq!(report["score"], 0, "{body}: {report}");
        }
    }
    // One that says so has answered, and one that prints boards elsewhere may keep silent.
    for (body, due) in
        [("echo No solution", "wrrwwwww"), ("echo $(seq $1) | grep 4; true", "wrrwwwww")]
    {
        desk.script("mine", body);
        assert_eq!(verdicts(&desk.json("mine --expect all")), due, "{body}");
    }
}

#[test]
fn a_list_that_lacks_its_boards_is_not_taken_for_a_count() {
    let desk = Desk::new();
    let total = "echo Total: $($Q count $1)";
    for heading in ["echo All solutions for N = $1:", "seq -f 'Solution %g' $($Q count $1)"] {
        desk.script("mine", &format!("{heading}; {total}"));
        let report = desk.json("mine");
        assert_eq!((&report["expect"], &report["verdict"]), (&json!("all"), &json!("wrong")));
        desk.assert_passes("mine --expect count");
    }
    for body in [format!("echo Results:; {total}"), "echo Solutions:; $Q count $1".into()] {
        desk.script("mine", &body);
        assert_eq!(desk.assert_passes("mine")["expect"], "count", "{body}");
    }
}

#[test]
fn asking_for_another_size_is_told_from_a_loop_that_floods() {
    let desk = Desk::new();
    // As in C++, reading at the end of the input leaves the old value.
    let asks =
        "read n; while [ $n -lt 4 ]; do echo Try again; read m || exec yes Try again; n=$m; done";
    desk.script("mine", &format!("{asks}; $Q count $n"));
    let report = desk.json("mine");
    assert_eq!(verdicts(&report), "wwwrrrrr");
    assert!(report["reason"].to_string().contains("asks for another"), "{report}");
}

#[test]
fn a_report_in_a_file_has_plain_boards_even_from_a_terminal() {
    let desk = Desk::new();
    desk.script("mine", "echo 0 1 2 3");
    let folder = desk.0.path().display();
    let test = "test mine --expect one --sizes 4 --time-limit 60 -o report.txt";
    let (_, screen) = Terminal::run_script(&format!("cd '{folder}' && \"$0\" {test}")).finish();
    assert!(screen.contains('♛'), "{screen}");
    let file = desk.read("report.txt");
    assert!(file.contains(". Q") && !file.contains(['♛', '\x1b']), "{file}");
}
