//! The prompt, `queens list` and the rules that all commands share, through the real binary.
#![cfg(feature = "cli")]

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::common::{Run, brute_force, command, queens, queens_with_input};
use queens::Puzzle;

const QUESTION: &str = "Enter the number of queens (N):\n";

/// Runs a command line that has no spaces inside its arguments.
fn run(line: &str) -> Run {
    queens(&line.split(' ').collect::<Vec<_>>())
}

fn classic(size: u32) -> String {
    let mut text = String::new();
    for columns in brute_force(&Puzzle::new(size).unwrap()) {
        for queen in columns {
            text.extend((0..size).map(|column| if column == queen { " Q" } else { " *" }));
            text.push('\n');
        }
        text += &format!("{}\n", "-".repeat(35));
    }
    text
}

#[test]
fn the_prompt_writes_the_classic_text_into_a_pipe() {
    for size in [0, 1, 4, 6, 8] {
        let output = queens_with_input(&[], format!("{size}\n")).success();
        assert_eq!(output, format!("{QUESTION}{}", classic(size)));
    }
}

#[test]
fn the_prompt_takes_a_number_however_it_was_saved() {
    let inputs: [&[u8]; 6] = [
        b"4",
        b"  4\t\r\n",
        b"\xef\xbb\xbf4\r\n",
        b"\xff\xfe4\0\r\0\n\0",
        b"\xfe\xff\x004\0\n",
        b"4\nmore\n",
    ];
    for input in inputs {
        assert_eq!(queens_with_input(&[], input).success(), format!("{QUESTION}{}", classic(4)));
    }
}

#[test]
fn a_bad_size_gets_one_line_that_says_what_is_accepted() {
    for size in ["-5", "-1_000", "-.5", "8.5", "", "abc", "65", "99999999999999999999999"] {
        queens(&[size]).assert_fails(2, "0 to");
        queens(&["list", size]).assert_fails(2, "0 to");
        let mut prompted = queens_with_input(&[], format!("{size}\n"));
        assert_eq!(std::mem::take(&mut prompted.stdout), QUESTION);
        prompted.assert_fails(2, "0 to");
    }
    assert_eq!(queens(&[]).status, 2);
}

#[test]
fn bad_usage_gets_one_line_that_names_the_remedy() {
    for (line, words) in [
        ("list 8 --threads 0", "from 1 to"),
        ("8 --threads -2", "from 1 to"),
        ("8 --threads many", "from 1 to"),
        ("8 --limit -1", "whole number"),
        ("8 --format xml", "columns"),
        ("8 --uniq", "--unique"),
        ("cuont 8", "'count'"),
        ("list", "PUZZLE"),
        ("--threads 2 count 8", "command first"),
        ("27 --format squares", "up to N = 26"),
        ("8 --format", "needs a value: give board, classic"),
        ("8 --format colums", "you may mean 'columns'"),
        ("8 --unique=yes", "does not take the value 'yes'"),
        ("8 --limit 1 --limit 2", "'--limit <K>' is given more than once"),
        ("solve 8 --first --seed 1", "'--first' cannot be used with '--seed <S>'"),
        ("slurm 8", "--shards <K> and --dir <DIR>"),
        ("8 --format a\n\nUsage:\x1b", "'a\u{fffd}\u{fffd}Usage:\u{fffd}'"),
        ("count 8 --memory 0G", "positive"),
        ("count 8 --memory 2X", "unit"),
    ] {
        run(line).assert_fails(2, words);
    }
}

#[test]
fn a_size_alone_lists() {
    assert_eq!(run("6").success(), classic(6));
    assert_eq!(run("--limit 1 -f columns 8").success(), "0 4 7 5 2 6 1 3\n");
}

#[test]
fn every_format_writes_what_its_users_expect() {
    for (options, expected) in [
        ("columns", "1 3 0 2\n2 0 3 1\n"),
        ("columns --base 1", "2 4 1 3\n3 1 4 2\n"),
        ("csv", "1,3,0,2\n2,0,3,1\n"),
        ("json", "[\n  [1,3,0,2],\n  [2,0,3,1]\n]\n"),
        ("json --limit 0", "[]\n"),
        ("jsonl --base 1", "[2,4,1,3]\n[3,1,4,2]\n"),
        ("leetcode --limit 1", "[\n  [\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]\n]\n"),
        ("fen", "1Q2/3Q/Q3/2Q1 w - - 0 1\n2Q1/Q3/3Q/1Q2 w - - 0 1\n"),
        ("squares", "a2 b4 c1 d3\na3 b1 c4 d2\n"),
        ("board --unique", "4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  a b c d\n"),
    ] {
        assert_eq!(run(&format!("list 4 --format {options}")).success(), expected, "{options}");
    }
}

#[test]
fn long_json_parses_to_the_solutions() {
    let parsed: Vec<Vec<u32>> = serde_json::from_str(&run("9 -f json").success()).unwrap();
    assert_eq!(parsed, brute_force(&Puzzle::new(9).unwrap()));
}

#[test]
fn an_svg_sheet_holds_every_queen_or_says_that_they_are_too_many() {
    let picture = run("6 --format svg").success();
    assert!(picture.starts_with("<svg ") && picture.ends_with("</svg>\n"));
    assert_eq!(picture.matches("<use ").count(), 4 * 6);
    run("12 --format svg").assert_fails(2, "--limit");
}

#[test]
fn a_limit_cuts_the_list_short() {
    for (limit, lines) in [("0", 0), ("1", 1), ("3e4", 30_000), ("1_000_000", 73_712)] {
        assert_eq!(run(&format!("13 -f columns --limit {limit}")).success().lines().count(), lines);
    }
}

#[test]
fn no_solution_is_said_in_words() {
    run("2").assert_fails(1, "no solution");
    run("list 3 --limit 1").assert_fails(1, "no solution");
    run("list 4 --place a1").assert_fails(1, "no solution");
    run("list 8 --place a1 --place c3").assert_fails(1, "diagonal");
    let prompted = queens_with_input(&[], "3\n");
    assert_eq!((prompted.status, prompted.stdout.as_str()), (1, QUESTION));
    let json = run("3 --format json");
    assert_eq!((json.status, json.stdout.as_str()), (1, "[]\n"));
}

#[test]
fn a_closed_pipe_ends_an_endless_list_quietly() {
    for format in ["classic", "json", "board"] {
        let mut command = command(&["24", "--format", format]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(3).count(), 3);
        let ended = Run::from(child.wait_with_output().unwrap());
        assert_eq!((ended.status, ended.stderr.as_str()), (0, ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let lines = ["4", "24", "4 -f board", "4 -f svg", "", "--help", "man", "completions bash"];
    for line in lines {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = command(&line.split_whitespace().collect::<Vec<_>>()).stdout(full).output();
        Run::from(output.unwrap()).assert_fails(2, "cannot write");
    }
}

#[test]
fn every_command_has_examples_a_manual_section_and_completions() {
    let help = run("--help").success();
    let manual = run("man").success();
    let scripts = ["bash", "zsh", "fish"].map(|s| run(&format!("completions {s}")).success());
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names: Vec<_> = listed
        .take_while(|line| !line.is_empty())
        .filter_map(|line| line[2..].split(' ').next())
        .filter(|&name| !name.is_empty() && name != "help")
        .collect();
    assert!(names.contains(&"list") && names.contains(&"count"));
    for name in names {
        assert!(run(&format!("{name} --help")).success().contains("Examples:"), "{name}");
        assert!(manual.contains(&format!("QUEENS {}", name.to_uppercase())), "{name}");
        assert!(scripts.iter().all(|script| script.contains(name)), "{name}");
    }
}

#[cfg(unix)]
mod on_a_terminal;

#[test]
fn every_whole_number_is_written_in_the_same_ways() {
    for fifteen in ["15", "1.5e1", "1_5"] {
        let lines = |args: &[&str]| queens(args).success().lines().count();
        assert_eq!(queens(&["solve", fifteen, "-f", "columns"]).success().split(' ').count(), 15);
        assert_eq!(lines(&["list", "8", "-f", "columns", "--limit", fifteen]), 15);
        assert!(
            queens(&["trace", "4", "-f", "jsonl", "--steps", fifteen]).success().contains(":15,")
        );
    }
    assert_eq!(queens(&["list", "4", "-f", "columns", "--limit", "1e10"]).success().len(), 16);
    queens(&["list", "4", "--limit", "1.5"]).assert_fails(2, "whole number");
}

#[test]
fn a_usual_slip_gets_its_remedy() {
    queens(&["play", "8"]).assert_fails(2, "'play'");
    queens(&["solve", "8", "d5"]).assert_fails(2, "--place b4,d5");
    queens(&["solve", "8", "--all"]).assert_fails(2, "queens list");
}

#[test]
fn pairs_in_options_count_from_0_unless_told_or_one_holds_n() {
    for (pairs, names) in [
        ("--place 2,1", "--place b6"),
        ("--block 2,1", "--block b6"),
        ("--place 2,1 --transpose", "--place c7"),
        ("--place 2,1 --block 0,4 --block 4,4", "--place b6 --block e8,e4"),
        ("--place 2,1 --base 1", "--place a7"),
        ("--place 8,3", "--place c1"),
        ("--place 2,1 --block 8,3 --base 1", "--place a7 --block c1"),
        ("--place 8,3 --block 2,8", "--place c1 --block h7"),
    ] {
        let puzzle = |options| run(&format!("draw 8 {options}")).success();
        assert_eq!(puzzle(pairs), puzzle(names), "{pairs}");
    }
    run("count 8 --place 9,1").assert_fails(2, "off the");
}

/// Otherwise a slip in one option would move the squares of another.
#[test]
fn pairs_that_may_count_from_different_bases_are_refused() {
    for command in [
        "count 8 --place 2,1 --block 8,8",
        "count 8 --place 2,1 --block 8,8 --base 0",
        "count 8 --place 8,1 --block 0,2",
        "trace 4 --method hill-climbing --block 0,2 --start 4,1",
        "trace 4 --method hill-climbing --block 1,2 --start 4,1",
    ] {
        run(command).assert_fails(2, "--base");
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzle.json");
    std::fs::write(&file, r#"{"n": 8, "queens": [[2, 1]], "base": 1}"#).unwrap();
    let command = ["count", file.to_str().unwrap(), "--place", "3,5"];
    queens(&command).assert_fails(2, "--base");
    assert_eq!(queens(&[&command[..], &["--base", "1"]].concat()).success(), "3\n");
}

#[test]
fn a_slip_in_one_option_is_not_blamed_on_another() {
    run("solve 8 --place 2,1 --block zz").assert_fails(2, "--block zz");
    run("count 8 --place 0,3 --block 2,2 --base 1")
        .assert_fails(2, "--place counts from 0 and --block from 1");
    run("trace 4 --method hill-climbing --start 1,3,0,2").assert_fails(2, "--start takes squares");
}

#[test]
fn a_range_of_sizes_has_one_base() {
    assert_eq!(run("count 5..8 --place 5,2 --base 1").success(), "5 2\n6 0\n7 6\n8 8\n");
    assert_eq!(run("count 6..8 --place 5,2").success(), "6 1\n7 6\n8 4\n");
    for command in ["count 5..8 --place 5,2", "count 5..8 --place 5,2 --base 0"] {
        let refused = run(command);
        refused.assert_fails(2, "N = 5");
        assert_eq!(refused.stdout, "");
    }
}

#[test]
fn the_help_shows_how_a_command_gets_the_size() {
    for name in ["test", "debug"] {
        assert!(queens(&[name, "--help"]).success().contains("with {n} for the size"), "{name}");
    }
}

#[test]
fn the_file_on_standard_input_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.txt");
    std::fs::write(&path, "1 3 0 2").unwrap();
    for name in ["solve", "check"] {
        let mut command = command(&[name, "-", "-o", path.to_str().unwrap()]);
        let output = command.stdin(std::fs::File::open(&path).unwrap()).output().unwrap();
        Run::from(output).assert_fails(2, "would replace");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "1 3 0 2");
    }
}

#[test]
fn no_command_writes_over_its_own_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.txt");
    let file = path.to_str().unwrap();
    std::fs::write(file, "1 -1 -1 -1").unwrap();
    for command in [
        "solve",
        "list",
        "sample",
        "trace",
        "export -f dimacs",
        "draw -f svg",
        "compare",
        "count --by-square",
        "check - --puzzle",
    ] {
        let mut args: Vec<_> = command.split(' ').collect();
        args.extend([file, "-o", file]);
        queens(&args).assert_fails(2, "would replace");
        assert_eq!(std::fs::read_to_string(file).unwrap(), "1 -1 -1 -1", "{command}");
    }
}

#[test]
fn a_count_that_runs_out_of_time_suggests_only_what_answers_its_question() {
    run("count 24 --time-limit 0.1").assert_fails(3, "--approximate");
    let unique = run("count 24 --unique --time-limit 0.1");
    assert_eq!(unique.status, 3);
    assert!(!unique.stderr.contains("--approximate"), "{unique:?}");
}

#[test]
fn a_list_that_succeeds_with_nothing_empties_an_older_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("list.txt");
    std::fs::write(&file, "old").unwrap();
    queens(&["list", "4", "--limit", "0", "-o", file.to_str().unwrap()]).success();
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "");
}
