//! `queens check`

mod files;
mod sheet;
mod text;

use std::path::{Path, PathBuf};
use std::time::Duration;

use queens::Puzzle;
use queens::check::{Checker, Grade, Report};
use queens::programs;

use crate::failure::{Failure, Outcome, Status, note};
use crate::input::{self, NotationArgs, RuleArgs};
use crate::options::{Threads, parse_seconds, parse_within};
use crate::output::{Target, VerdictFormat as Format, Verdicts};
use files::HandedIn;
use sheet::Row;
use text::Text;

/// Say whether each board of a file is a solution, and if not, why
///
/// A file may hold one board or millions, laid out as your program likes. For a list, check also
/// finds repeated and missing solutions, judges a stated total, and names the mistake in the program
/// if it is a classic one. Several files, or a folder, give a table with one row each. If you have
/// the program itself, `queens test` runs it at every size.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens check board.txt                      One board
  echo 1 3 0 2 | queens check -               A list of columns
  python3 mine.py | queens check - --all      Are these all the solutions? If not, why?
  queens check class --puzzle 8 --all -o marks.csv
                                              Mark the outputs of a whole class
  queens check answer.txt --puzzle hard.param
                                              Does it solve this puzzle?
  queens check totals.txt --counts            A table of N and count

Exit status, of the worst file: 2 unreadable; 1 a board is wrong, unfinished or repeated, a total is
wrong, or with --all a solution is missing; 3 undecided within the time limit; 0 right.")]
pub struct Args {
    /// The boards: files, folders of them, or - for standard input
    #[arg(value_name = "FILE", required = true, allow_negative_numbers = true)]
    files: Vec<PathBuf>,
    /// The puzzle that the boards should solve: a size or a file
    #[arg(long, value_name = "PUZZLE", allow_negative_numbers = true)]
    puzzle: Option<PathBuf>,
    /// Fail if any solution is missing
    #[arg(long)]
    all: bool,
    /// Take turned and mirrored boards for the same solution
    #[arg(long)]
    unique: bool,
    /// Judge a table of sizes and their numbers of solutions, such as `8 92`
    #[arg(long, conflicts_with_all = ["puzzle", "place", "block", "exclude"])]
    counts: bool,
    /// Print one JSON object for each file
    #[arg(long, conflicts_with_all = ["csv", "format"])]
    json: bool,
    /// Print a sheet with one row for each file
    #[arg(long, conflicts_with = "format")]
    csv: bool,
    #[command(flatten)]
    target: Target<Format>,
    /// How many faulty boards to describe
    #[arg(long, value_name = "K", default_value_t = 5)]
    #[arg(value_parser = |text: &str| parse_within(text, 0..=usize::MAX))]
    show: usize,
    /// How long to count and look for missing solutions [default: 2, or 60 with --all or --counts]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    notation: NotationArgs,
}

pub fn run(args: Args) -> Outcome {
    let format = args.format()?;
    // A slip in an option is the teacher's, and must not become a row for each student.
    args.rules.squares()?;
    if let Some(puzzle) = &args.puzzle {
        args.target.refuse_to_replace(puzzle)?;
    }
    let checker = args.checker()?;
    let files = files::list(&args.files, &args.target)?;
    let mut out = Verdicts::open(&args.target)?;
    let grade = match (&files[..], format) {
        ([HandedIn::File(path)], Format::Text) if args.files.contains(path) => {
            args.report_one(&checker, path, &mut out)?
        }
        _ => args.tabulate(&checker, &files, format, &mut out)?,
    };
    out.finish()?;
    Ok(match grade {
        Grade::Right => Status::Done,
        Grade::Wrong => Status::No,
        Grade::Unreadable => Status::Bad,
        Grade::Undecided => Status::Undecided,
    })
}

impl Args {
    fn format(&self) -> Result<Format, Failure> {
        let shorthand = match (self.json, self.csv) {
            (true, _) => Some(Format::Json),
            (_, true) => Some(Format::Csv),
            _ => None,
        };
        Ok(self.target.format_or(shorthand)?.unwrap_or(Format::Text))
    }

    /// The whole report on one file.
    fn report_one(
        &self,
        checker: &Checker,
        path: &Path,
        out: &mut Verdicts,
    ) -> Result<Grade, Failure> {
        let report = self.check(checker, path)?;
        let reading = report.reading.to_string();
        if report.grade != Grade::Unreadable && !reading.is_empty() {
            note(reading);
        }
        if programs::is_source(path) {
            let name = input::name(path);
            note(format_args!("{name} looks like a program: `queens test {name}` runs it."));
        } else if !report.suspects.is_empty() {
            note("One output leaves the cause open: `queens test PROGRAM` tries every size.");
        }
        let text = Text { report: &report, target: &self.target };
        for line in text.lines(self.show, self.counts) {
            out.line(line)?;
        }
        match &report.error {
            Some(error) if report.grade == Grade::Unreadable => Err(input::unreadable(path, error)),
            _ => Ok(report.grade),
        }
    }

    /// One row for each file. Gives the worst grade.
    fn tabulate(
        &self,
        checker: &Checker,
        files: &[HandedIn],
        format: Format,
        out: &mut Verdicts,
    ) -> Result<Grade, Failure> {
        let mut rows = Vec::new();
        for handed_in in files {
            let path = handed_in.path();
            let report = match handed_in {
                HandedIn::File(_) => self.check(checker, path),
                HandedIn::Nothing { reason, .. } => Err(Failure::bad(reason)),
            };
            let row = Row::new(path, &report);
            if let Ok(report) = report
                && row.grade != Grade::Unreadable
            {
                input::note_skipped(path, &report.reading);
            }
            if format == Format::Json {
                out.json(&row)?;
            }
            rows.push(row);
        }
        match format {
            Format::Text => out.line(sheet::table(&rows))?,
            Format::Csv => out.line(sheet::csv(&rows))?,
            Format::Json => {}
        }
        if self.target.path().is_some() {
            note(sheet::summary(&rows));
        }
        Ok(rows.iter().map(|row| row.grade).max().unwrap_or_default())
    }

    fn checker(&self) -> Result<Checker, Failure> {
        let mut checker = Checker::new()
            .all(self.all)
            .unique(self.unique)
            .reading(self.notation.options())
            .show(self.show)
            .threads(self.threads.get());
        if let Some(limit) = self.time_limit {
            checker = checker.time_limit(limit);
        }
        if let Some(puzzle) = self.load_puzzle()? {
            checker = checker.puzzle(puzzle);
        }
        Ok(checker)
    }

    fn load_puzzle(&self) -> Result<Option<Puzzle>, Failure> {
        if self.files.iter().chain(&self.puzzle).filter(|&path| path == "-").count() > 1 {
            return Err(Failure::bad("only one of the files and --puzzle can be standard input"));
        }
        match &self.puzzle {
            // Another solver may rightly say that a puzzle which contradicts itself has no solution.
            Some(path) => self.rules.load(path, &self.notation).map(Some),
            None if self.rules.needs_file() => Err(Failure::bad("--diagonals needs --puzzle FILE")),
            None => Ok(None),
        }
    }

    fn check(&self, checker: &Checker, path: &Path) -> Result<Report, Failure> {
        let input = input::open(path)?;
        if self.counts {
            return Ok(checker.check_counts(input));
        }
        checker.check_under(input, |own| self.rules.add_to(own, &self.notation))
    }
}
