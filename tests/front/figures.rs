//! `draw`, the picture formats, and `--format` with `--output` on every command.
#![cfg(all(unix, feature = "cli"))]

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::common::{Run, command};

fn run(folder: &Path, line: &str) -> Run {
    command(&line.split(' ').collect::<Vec<_>>()).current_dir(folder).output().unwrap().into()
}

fn picture(line: &str) -> tiny_skia::Pixmap {
    let folder = tempfile::tempdir().unwrap();
    run(folder.path(), &format!("{line} -o figure.png")).success();
    tiny_skia::Pixmap::load_png(folder.path().join("figure.png")).unwrap()
}

/// A letter for the colour in the middle of each square of a 4×4 board.
fn seen(picture: &tiny_skia::Pixmap) -> String {
    let letter = |at: u32| {
        let pixel = picture.pixel(112 + 96 * (at % 4), 80 + 96 * (at / 4)).unwrap();
        match u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()]) {
            0x1b47a5 => 'G',
            0x1d2330 => 'Q',
            0x5a6373 => '#',
            0xc62828 => 'a',
            0xffffff => 'x',
            0xeef1f6 => '.',
            0xb9c5d8 => ':',
            other => panic!("{other:06x}"),
        }
    };
    (0..16).map(letter).collect()
}

#[test]
fn a_figure_shows_the_question_and_what_else_is_asked_for() {
    let draw = |more: &str| seen(&picture(&format!("draw 4 --place b4 --block a1{more}")));
    assert_eq!(draw(""), concat!(".G.:", ":.:.", ".:.:", "#.:."));
    assert_eq!(draw(" --attacked"), concat!("aGaa", "aaa.", ".a.a", "#a:."));
    assert_eq!(draw(" --answer"), concat!(".G.:", ":.:Q", "Q:.:", "#.Q."));
    assert_eq!(seen(&picture("solve 4 --place b4 --block a1")), draw(" --answer"));
    assert_eq!(seen(&picture("list 4 --place b4 --block a1")), draw(" --answer"));
    assert_eq!(
        seen(&picture("draw 4 --exclude rising:3")),
        concat!(".:.#", ":.#.", ".#.:", "#.:.")
    );
    let slide = picture("trace 4 --steps 8");
    assert_eq!((slide.width(), slide.height()), (1920, 1080));
}

#[test]
fn the_ending_picks_what_the_name_of_the_format_does() {
    let folder = tempfile::tempdir().unwrap();
    let pictures = [("svg", "svg"), ("PNG", "png"), ("tex", "tikz")];
    let texts = [("csv", "csv"), ("json", "json"), ("txt", "classic")];
    for (start, formats) in [
        ("list 5", &[pictures, texts].concat()[..]),
        ("solve 5", &[pictures, texts].concat()),
        ("draw 5", &pictures),
        ("generate 5 --seed 1", &[&pictures[..], &[("jsonl", "json"), ("txt", "text")]].concat()),
        ("trace 4 --steps 3", &[&pictures[..], &[("gif", "gif"), ("log", "text")]].concat()),
        ("export 4", &[("cnf", "dimacs"), ("mzn", "minizinc"), ("lp", "asp")]),
    ] {
        for (ending, format) in formats {
            assert_eq!(run(folder.path(), &format!("{start} -o a.{ending}")).success(), "");
            let written = fs::read(folder.path().join(format!("a.{ending}"))).unwrap();
            let printed = run(folder.path(), &format!("{start} -f {format}")).success();
            assert_eq!(String::from_utf8_lossy(&written), printed, "{start}: {ending}");
        }
        run(folder.path(), &format!("{start} -o b.pdf")).assert_fails(2, "or give --format");
        run(folder.path(), &format!("{start} -o no/b.out -f {}", formats[0].1))
            .assert_fails(2, "cannot write");
    }
    run(folder.path(), "draw 5 -o b.txt").assert_fails(2, "use .svg, .png or .tex");
    let names = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.filter(|name| !name.to_string_lossy().starts_with("a.")).count(), 0);
}

#[test]
fn a_failure_leaves_the_older_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.svg");
    fs::write(&path, "older").unwrap();
    run(folder.path(), "list 12 -o old.svg").assert_fails(2, "--limit");
    run(folder.path(), "draw 501 -o old.svg").assert_fails(2, "too large");
    run(folder.path(), "draw 4 --place a1 --answer -o old.svg").assert_fails(1, "no solution");
    // A limit on the size of files stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" list 10 -f classic -o \"$1\"";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_queens")]).arg(&path);
    let full = Run::from(shell.output().unwrap());
    assert!(full.status == 2 && full.stderr.contains("cannot write"), "{full:?}");
    assert_eq!(fs::read_to_string(&path).unwrap(), "older");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    std::os::unix::fs::symlink("old.svg", folder.path().join("link.svg")).unwrap();
    run(folder.path(), "draw 4 -o link.svg").success();
    assert!(fs::read_to_string(&path).unwrap().starts_with("<svg"));
    assert!(run(folder.path(), "solve 4 -f fen -o /dev/stdout").success().starts_with("1Q2"));
}

#[test]
#[ignore = "needs LaTeX; .ci/run has it"]
fn latex_compiles_every_kind_of_figure() {
    let folder = tempfile::tempdir().unwrap();
    let compile = |name: &str| {
        let mut latex = Command::new("pdflatex");
        latex.args(["-halt-on-error", "-interaction=nonstopmode", name]).current_dir(&folder);
        let log = Run::from(latex.output().unwrap());
        let is_clean =
            !log.stdout.contains("Overfull") && !log.stdout.contains("Missing character");
        assert!(log.status == 0 && is_clean && log.stdout.contains("(1 page"), "{}", log.stdout);
    };
    for (index, line) in [
        "draw 8 --place b4,d5 --block a1 --attacked --answer",
        "trace 8 --steps 500",
        "trace 8 --method annealing --steps 40",
        "trace 6 --by rows",
        "list 8",
        "draw 100 --place 0,0 --attacked",
    ]
    .iter()
    .enumerate()
    {
        run(folder.path(), &format!("{line} -o {index}.tex")).success();
        compile(&format!("{index}.tex"));
    }
    let document = r"\documentclass{article}\usepackage{tikz}\begin{document}
        \noindent\input{0}\par\noindent\input{1}\end{document}";
    fs::write(folder.path().join("both.tex"), document).unwrap();
    compile("both.tex");
    run(folder.path(), "trace 4 --settings lang=zh -o zh.tex").assert_fails(2, "only English");
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_no_half_written_file() {
    use nix::sys::signal::{Signal, kill};
    for line in ["list 20", "solve 2e9", "trace 20 --all"] {
        let folder = tempfile::tempdir().unwrap();
        let files = || std::fs::read_dir(&folder).unwrap().flatten();
        let args: Vec<_> = line.split(' ').chain(["-o", "out.txt"]).collect();
        let mut child = crate::common::command(&args).current_dir(&folder).spawn().unwrap();
        while !files().any(|file| file.metadata().is_ok_and(|it| it.len() > 0)) {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        kill(nix::unistd::Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
        assert_eq!((child.wait().unwrap().code(), files().count()), (Some(130), 0), "{line}");
    }
}

#[test]
fn with_no_answer_to_write_the_old_file_stays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.txt");
    let name = path.to_str().unwrap();
    std::fs::write(&path, "old").unwrap();
    for command in ["solve", "list"] {
        assert_eq!(crate::common::queens(&[command, "3", "-o", name]).status, 1);
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "old", "{command}");
    }
    for command in ["list", "sample", "solve"] {
        for format in ["json", "svg", "png", "board"] {
            assert_eq!(crate::common::queens(&[command, "3", "-f", format, "-o", name]).status, 1);
            assert_eq!(std::fs::read_to_string(&path).unwrap(), "old", "{command} {format}");
        }
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_count_refuses_an_output_file_that_it_would_not_write() {
    for option in ["--approximate", "--unique", "--estimate", "--json"] {
        crate::common::queens(&["count", "8", option, "-o", "a.txt"])
            .assert_fails(2, "--by-square");
    }
}

#[cfg(unix)]
#[test]
fn an_output_file_keeps_its_links_and_its_privacy() {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let write_to = |name: &str| {
        let mut command =
            crate::common::command(&["solve", "4", "--first", "-f", "columns", "-o", name]);
        command.current_dir(&folder);
        command
    };

    symlink("not-yet.txt", path("link.txt")).unwrap();
    assert!(write_to("link.txt").status().unwrap().success());
    assert!(path("link.txt").is_symlink());
    assert_eq!(fs::read_to_string(path("not-yet.txt")).unwrap(), "1 3 0 2\n");

    fs::write(path("log"), "earlier\n").unwrap();
    let log = File::options().append(true).open(path("log")).unwrap();
    assert!(write_to("/dev/stdout").stdout(log).status().unwrap().success());
    assert_eq!(fs::read_to_string(path("log")).unwrap(), "earlier\n1 3 0 2\n");

    let mode = |path: &std::path::Path| fs::metadata(path).unwrap().permissions().mode() & 0o7777;
    fs::write(path("private.txt"), "").unwrap();
    fs::set_permissions(path("private.txt"), Permissions::from_mode(0o4700)).unwrap();
    assert!(write_to("private.txt").status().unwrap().success());
    assert_eq!(mode(&path("private.txt")), 0o700);

    // This list is still being written when its unfinished file is looked at.
    let mut long = crate::common::command(&["list", "24", "-f", "columns", "-o", "private.txt"]);
    let mut child = long.current_dir(&folder).spawn().unwrap();
    let is_part = |entry: &fs::DirEntry| {
        let has_text = entry.metadata().is_ok_and(|it| it.len() > 0);
        has_text && entry.path().extension().is_some_and(|ending| ending == "part")
    };
    let part = loop {
        assert!(child.try_wait().unwrap().is_none());
        if let Some(entry) = fs::read_dir(&folder).unwrap().flatten().find(is_part) {
            break mode(&entry.path());
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    };
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(part, 0o700);
}
