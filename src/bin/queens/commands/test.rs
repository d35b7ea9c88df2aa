//! `queens test`

mod format;
mod sheet;
mod text;

use std::ffi::OsString;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use queens::Cancel;
use queens::check::Expect;
use queens::phrases::Language;
use queens::programs::{self, Class, Interrupted, Report, Tester, Verdict};

use self::format::Format;
use crate::failure::{Failure, Outcome, Status, note};
use crate::options::{
    Threads, named, parse_memory, parse_seconds, parse_within, with_size_placeholder,
};
use crate::output::{Target, Verdicts};
use crate::progress::Bar;
use crate::{input, interrupt};

/// Run a solver at each size and judge it, or mark those of a class
///
/// A PROGRAM is a file of Python, Java, C, C++ or JavaScript, or an executable. It gets N as its
/// argument and on standard input, and prints its answer in any usual way. A class Solution with
/// solveNQueens or totalNQueens is called as an online judge would call it.
///
/// One folder is a class, with a file or a folder for each student. Among several PROGRAMs, a
/// folder is one student's.
#[derive(clap::Args)]
#[command(after_help = with_size_placeholder("Examples:
  queens test mine.py                           Is it right? If not, why?
  queens test mine.py --expect all --sizes 4..9
  queens test -- python3 mine.py {n}            Any command, with {n} for the size
  queens test homework --expect all -o marks.csv
                                                Mark a whole class
  queens test mine.py --expect all -o results.json
                                                For Gradescope

Exit status: 0 every program is right; 1 one is not; 2 a file or a compiler is missing."))]
pub struct Args {
    /// The programs, or the folder of a class
    #[arg(value_name = "PROGRAM", required_unless_present = "command", conflicts_with = "command")]
    programs: Vec<PathBuf>,
    #[arg(help = with_size_placeholder("A command to run instead, with {n} for the size"))]
    #[arg(value_name = "COMMAND", last = true)]
    command: Vec<OsString>,
    /// What the programs should print [default: inferred, for a single program]
    #[arg(long, value_parser = named::<Expect>(), ignore_case = true)]
    expect: Option<Expect>,
    /// The sizes to try, with both ends, or one size
    #[arg(long, value_name = "A..B", default_value = "1..8", value_parser = parse_sizes)]
    sizes: RangeInclusive<u32>,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = parse_seconds)]
    time_limit: Duration,
    /// How much memory one run may use, on Linux
    #[arg(long, value_name = "SIZE", default_value = "1GiB", value_parser = parse_memory)]
    memory: u64,
    /// Mark several programs even where we cannot keep them from your files and the network
    #[arg(long)]
    allow_unconfined: bool,
    /// Print one JSON object for each program
    #[arg(long, conflicts_with_all = ["csv", "format"])]
    json: bool,
    /// Print a sheet with one row for each program
    #[arg(long, conflicts_with = "format")]
    csv: bool,
    /// The language of the sentences
    #[arg(long, value_parser = named::<Language>(), ignore_case = true, default_value = "en")]
    lang: Language,
    #[command(flatten)]
    target: Target<Format>,
    #[command(flatten)]
    threads: Threads,
}

fn parse_sizes(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str| {
        let size = parse_within(text.trim_start_matches('='), 1..=Tester::MAX_SIZE);
        size.map_err(|cause| format!("write sizes as A..B, such as 4..10, and for each {cause}"))
    };
    let first = end(first)?;
    let last = end(last)?;
    if first > last {
        return Err(format!("the range runs backwards; write {last}..{first}"));
    }
    Ok(first..=last)
}

pub fn run(args: Args) -> Outcome {
    let format = match (args.json, args.csv) {
        (true, _) => Some(Format::JSON),
        (_, true) => Some(Format::CSV),
        _ => args.target.format()?,
    };
    let format = format.unwrap_or(Format::TEXT);
    let paths = args.paths()?;
    let mut out = Verdicts::open(&args.target)?;
    let tester = args.tester(interrupt::on_any_ending()?);
    let reports = match &paths[..] {
        [] => tester.test_command(&args.command).map(|report| vec![report]),
        [path] => tester.test(path).map(|report| vec![report]),
        _ => mark(&tester, &paths),
    };
    let reports = reports.map_err(|Interrupted| interrupt::interrupted())?;

    write(&reports, format, args.lang, args.target.has_colour(), &mut out)?;
    out.finish()?;
    if args.target.path().is_some() {
        // Whoever asks for a file still wants to see how it went.
        let target = Target::<Format>::default();
        let mut screen = Verdicts::open(&target)?;
        write(&reports, Format::TEXT, args.lang, target.has_colour(), &mut screen)?;
        screen.finish()?;
    }
    status(&reports)
}

fn mark(tester: &Tester, paths: &[PathBuf]) -> Result<Vec<Report>, Interrupted> {
    let bar = Bar::new("Marking");
    let move_to = bar.mover();
    let done = AtomicUsize::new(0);
    tester.mark(paths, || {
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        move_to(done as f64 / paths.len() as f64, None);
    })
}

fn write(
    reports: &[Report],
    format: Format,
    language: Language,
    colour: bool,
    out: &mut Verdicts,
) -> Result<(), Failure> {
    match (format, reports) {
        (Format::TEXT, [report]) => out.line(text::report(report, language, colour)),
        (Format::TEXT, _) => out.line(sheet::table(reports, language)),
        (Format::JSON, _) => reports.iter().try_for_each(|report| out.json(report)),
        (Format::CSV, _) => out.line(sheet::csv(reports, language)),
        (Format::Junit, _) => out.line(programs::junit(reports, language)),
        (Format::Gradescope, _) => out.line(programs::gradescope(reports, language)),
    }
}

/// A teacher must not overlook that somebody scored nothing for want of a compiler.
fn status(reports: &[Report]) -> Outcome {
    for report in reports {
        if let Some(why) = &report.not_built
            && why.is_our_fault
        {
            let message = format!("cannot test {}: {}", report.name, why.reason);
            return Err(Failure::bad(programs::printable(&message)));
        }
    }
    let are_right = reports.iter().all(|report| report.verdict() == Verdict::Right);
    Ok(if are_right { Status::Done } else { Status::No })
}

impl Args {
    fn tester(&self, cancel: Cancel) -> Tester {
        let tester = Tester::new()
            .sizes(self.sizes.clone())
            .time_limit(self.time_limit)
            .memory_limit(self.memory)
            .threads(self.threads.get())
            .cancel(cancel);
        match self.expect {
            Some(expect) => tester.expect(expect),
            None => tester,
        }
    }

    /// One for each program.
    fn paths(&self) -> Result<Vec<PathBuf>, Failure> {
        let paths = match &self.programs[..] {
            [folder] if folder.is_dir() => self.students_in(folder)?,
            named => {
                named.iter().try_for_each(|path| self.check_named(path))?;
                named.to_vec()
            }
        };
        if let Some(older) = self.target.older_file()
            && programs::would_replace_work(older, &paths, &self.command)
        {
            self.target.refuse_to_replace(older)?;
        }
        if paths.len() > 1 && self.expect.is_none() {
            return Err(Failure::bad(
                "to mark several programs, say what was asked: --expect all, one or count. To test \
                 one program of several files, name its main file",
            ));
        }
        if paths.len() > 1 && !self.allow_unconfined && !programs::can_confine() {
            return Err(Failure::bad(
                "this system cannot keep a program from changing your files or using the network; \
                 that takes Linux 6.2 or later, with Landlock. If you trust these programs, or this \
                 computer holds nothing of value, add --allow-unconfined",
            ));
        }
        Ok(paths)
    }

    fn check_named(&self, path: &Path) -> Result<(), Failure> {
        let name = input::name(path);
        if let Err(error) = fs::symlink_metadata(path) {
            let is_command = self.programs.len() > 1 && path == self.programs[0];
            let remedy = if is_command { "; put -- before a command" } else { "" };
            return Err(Failure::bad(format_args!("cannot open {name}: {error}{remedy}")));
        }
        self.target.refuse_to_replace(path)
    }

    fn students_in(&self, folder: &Path) -> Result<Vec<PathBuf>, Failure> {
        let name = input::name(folder);
        let mut class = Class::in_folder(folder)
            .map_err(|error| Failure::bad(format_args!("cannot open {name}: {error}")))?;
        class
            .submissions
            .retain(|path| !(self.target.writes_to(path) && programs::is_report(path)));
        class.submissions.iter().try_for_each(|path| self.check_named(path))?;
        if !class.skipped.is_empty() {
            let names: Vec<_> = class.skipped.iter().map(|path| input::name(path)).collect();
            note(format_args!("Skipped what is no program: {}.", names.join(", ")));
        }
        if class.submissions.is_empty() {
            return Err(Failure::bad(format_args!("the folder {name} holds no program")));
        }
        Ok(class.submissions)
    }
}
