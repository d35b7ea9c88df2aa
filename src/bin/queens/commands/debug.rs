//! `queens debug`

mod text;

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueEnum;
use queens::check::Expect;
use queens::debug::{self, Debugger, Error, Report, Verdict};
use queens::page::{Looks, debug_page};
use queens::phrases::Language;
use queens::programs::would_replace_work;
use serde::Serialize;

use crate::failure::{Failure, Outcome, Status, note, print};
use crate::options::{named, parse_seconds, with_size_placeholder};
use crate::output::{self, Target, has_colour};
use crate::{input, interrupt};

/// The endings of files that hold printed boards, and not a program.
const PRINTED: [&str; 3] = ["txt", "log", "text"];
const MOST_PRINTED_BYTES: u64 = 64 << 20;

/// Follow your own solver on the board, and find its first wrong step
///
/// Python and Java are followed line by line, unchanged. In any other language, add one line that
/// prints the board after each change.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  queens debug mine.py
  queens debug mine.py --size 5 -o bug.html")]
pub struct Args {
    /// The program; or the boards that it printed, as a .txt file or - for standard input
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    program: Option<PathBuf>,

    /// Follow it at this size [default: the smallest that fails]
    #[arg(long, short = 'n', value_name = "N")]
    size: Option<u32>,

    /// What it was asked for [default: what it seems to print]
    #[arg(long, value_parser = named::<Expect>(), ignore_case = true)]
    expect: Option<Expect>,

    /// The variable that holds the board [default: the one that changes a queen at a time]
    #[arg(long, value_name = "NAME")]
    board: Option<String>,

    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = parse_seconds)]
    time_limit: Duration,

    /// The language of the sentences
    #[arg(long, value_parser = named::<Language>(), ignore_case = true, default_value = "en")]
    lang: Language,

    /// Print the finding as JSON
    #[arg(long)]
    json: bool,

    /// Also write a page that plays the search, with your code beside it
    #[arg(long, short, value_name = "FILE.html")]
    output: Option<PathBuf>,

    #[arg(help = with_size_placeholder("A command that prints its boards, with {n} for the size"))]
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Page {
    #[value(alias = "htm")]
    Html,
}

impl output::OutputFormat for Page {
    const HAS_TEXT: bool = false;
}

#[derive(Serialize)]
struct Json<'a> {
    file: &'a str,
    n: u32,
    step: Option<usize>,
    finding: Option<&'a str>,
    lines: &'a [u32],
    sentences: Vec<String>,
}

pub fn run(args: Args) -> Outcome {
    let page = args.output.as_deref().map(page_target).transpose()?;
    if let Some(page) = &page
        && let Some(older) = page.older_file()
        && would_replace_work(older, args.program.as_slice(), &args.command)
    {
        page.refuse_to_replace(older)?;
    }
    let file = match &args.program {
        Some(path) => path.to_string_lossy().into_owned(),
        None => args.command.join(" ".as_ref()).to_string_lossy().into_owned(),
    };
    let report = match &args.program {
        Some(path) if is_printed(path) => follow_printed(&args, path, &file)?,
        _ => follow_program(&args, &file)?,
    };

    if let Some(page) = &page
        && report.has_steps()
    {
        page.write_whole(debug_page(&report, &args.looks()).as_bytes())?;
    }
    // The words always go to standard output. `--output` is only for the page.
    let words = if args.json {
        json(&file, &report, args.lang)
    } else {
        text::describe(&report, args.lang, has_colour())
    };
    print(&words)?;
    match (&args.output, report.has_steps()) {
        (Some(path), true) => note(format_args!("Open {} to watch it.", path.display())),
        (Some(path), false) => {
            note(format_args!("{} was not written, since no step was seen.", path.display()));
        }
        (None, true) if !args.json => note("Add -o bug.html to watch it in a browser."),
        (None, _) => {}
    }
    Ok(match report.verdict {
        Verdict::Right => Status::Done,
        Verdict::Wrong => Status::No,
        Verdict::Undecided => Status::Undecided,
    })
}

impl Args {
    /// Unless another language was asked for, the reader's browser chooses that of the page.
    fn looks(&self) -> Looks {
        if self.lang == Language::default() {
            return Looks::default();
        }
        Looks::in_language(self.lang)
    }
}

fn is_printed(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    path == "-" || PRINTED.iter().any(|printed| ending.eq_ignore_ascii_case(printed))
}

fn follow_printed(args: &Args, path: &Path, name: &str) -> Result<Report, Failure> {
    if args.board.is_some() {
        return Err(Failure::bad("printed boards have no variables: leave out --board"));
    }
    debug::printed(&read(path)?, args.size, args.expect).map_err(|error| failure(name, &error))
}

fn follow_program(args: &Args, name: &str) -> Result<Report, Failure> {
    let debugger = Debugger::new()
        .size(args.size)
        .expect(args.expect)
        .variable(args.board.clone())
        .time_limit(args.time_limit)
        .cancel(interrupt::on_any_ending()?);
    let report = match &args.program {
        Some(path) => debugger.debug(path),
        None => debugger.debug_command(&args.command),
    };
    report.map_err(|error| failure(name, &error))
}

fn failure(name: &str, error: &Error) -> Failure {
    match error {
        Error::Interrupted => interrupt::interrupted(),
        _ => Failure::bad(text::harmless(&format!("{name}: {error}"))),
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let failure = |error: io::Error| Failure::bad(format_args!("cannot read {path:?}: {error}"));
    let input = input::open(path)?;
    let mut text = Vec::new();
    input.take(MOST_PRINTED_BYTES + 1).read_to_end(&mut text).map_err(failure)?;
    if text.len() as u64 > MOST_PRINTED_BYTES {
        return Err(Failure::bad(format_args!(
            "{path:?} is over 64 MB: run the program at a smaller N"
        )));
    }
    Ok(text)
}

/// Fails before the work if the page cannot be written.
fn page_target(path: &Path) -> Result<Target<Page>, Failure> {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    if Page::from_str(&ending, true).is_err() {
        return Err(Failure::bad(format_args!("{path:?} is to be a page: end its name in .html")));
    }
    let target = Target::file(path);
    target.open()?;
    Ok(target)
}

fn json(file: &str, report: &Report, language: Language) -> String {
    let finding = report.finding.as_ref();
    let json = Json {
        file,
        n: report.size,
        step: report.step,
        finding: finding.map(|finding| finding.name),
        lines: finding.map_or(&[], |finding| &finding.lines),
        sentences: report.sentences().iter().map(|sentence| sentence.say(language)).collect(),
    };
    output::json(&json)
}
