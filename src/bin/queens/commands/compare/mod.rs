//! `queens compare`

mod record;
mod table;

use std::io::Write;
use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::time::Duration;

use queens::trace::{By, Cost, CostError, Method, Options, RunsError};
use queens::{Cancel, Puzzle, picture};

use self::record::Record;
use self::table::Table;
use crate::failure::{Failure, Outcome, Status};
use crate::input::{ChanceArgs, Methods, PuzzleArgs};
use crate::options::{named, parse_seconds, parse_within};
use crate::output::{TableFormat, Target};
use crate::progress::Bar;

/// Compare the methods of search: how often they succeed, and in how many steps
///
/// PUZZLE may also be a range of sizes, A..B. Backtracking runs once, for N up to 64, and its steps
/// are those of `queens trace`. A local search runs many times, for N up to 1000. Each run starts
/// from one random queen in each column and does not restart, and a step is a move, made or
/// turned down.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens compare 8                                        The three local searches
  queens compare 8 --method hill-climbing --runs 10000    It solves about 14%
  queens compare 8 --method hill-climbing --sideways 100  With sideways moves, about 94%
  queens compare 4..12 --method textbook,fewest-first     How backtracking grows with N
  queens compare 4..20 --method all -o growth.svg         A plot of all six

Exit status: 0 done, 1 a local search cannot start, 2 bad input, 3 a method ran out of time.")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Which to try
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = Methods::parser())]
    #[arg(default_value = "hill-climbing,min-conflicts,annealing")]
    method: Vec<Methods>,
    /// Which lines to fill
    #[arg(long, value_parser = named::<By>(), ignore_case = true, default_value_t)]
    by: By,
    /// Let backtracking go on through all solutions
    #[arg(long)]
    all: bool,
    /// How many runs of each local search
    #[arg(long, value_name = "K", default_value_t = 1000, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| parse_within(text, 1..=1_000_000_000_u64))]
    runs: u64,
    #[command(flatten)]
    chance: ChanceArgs,
    /// Give each method this long at each size, and go on with the next
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Print one JSON object for each size and method
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    target: Target<TableFormat>,
}

pub fn run(args: Args) -> Outcome {
    args.target.refuse_to_replace(args.puzzle.path())?;
    let format = TableFormat::chosen(&args.target, args.json)?;
    let methods = Methods::each_once(&args.method);
    let options = args.options(&methods)?;
    let sizes = args.puzzle.sizes()?;
    let puzzles = args.puzzles(sizes.clone(), &methods)?;
    let table = Table::new(&methods, sizes.is_some(), args.runs, args.all);

    let mut out = args.target.open()?;
    let mut costs = Vec::new();
    for puzzle in &puzzles {
        for &method in &methods {
            let cost = args.measure(puzzle, options.method(method))?;
            let is_first = costs.is_empty();
            let text = match format {
                TableFormat::Text if is_first => table.heading(puzzle.size()) + &table.row(&cost),
                TableFormat::Text => table.row(&cost),
                TableFormat::Json => Record::from(&cost).json(),
                TableFormat::Csv => Record::from(&cost).csv(is_first),
                TableFormat::Svg | TableFormat::Png | TableFormat::Tikz => String::new(),
            };
            out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Failure::writing)?;
            costs.push(cost);
        }
    }
    if let Some(format) = format.picture() {
        out.write_all(&picture::growth(&costs, format)).map_err(Failure::writing)?;
    }
    out.finish().map_err(Failure::writing)?;

    match costs.iter().filter(|cost| !cost.is_finished).count() {
        0 => Ok(Status::Done),
        late => Err(Failure::new(
            Status::Undecided,
            format_args!("{late} of {} ran out of time; try a longer --time-limit", costs.len()),
        )),
    }
}

impl Args {
    fn options(&self, methods: &[Method]) -> Result<Options, Failure> {
        self.chance.add_to(Options::default().by(self.by).all(self.all), methods)
    }

    /// Whatever can be refused is refused here, before the first line.
    fn puzzles(
        &self,
        sizes: Option<RangeInclusive<u32>>,
        methods: &[Method],
    ) -> Result<Vec<Puzzle>, Failure> {
        let check = |size| {
            let fits = |&method| Cost::check_size(size, Options::default().method(method));
            methods.iter().try_for_each(fits).map_err(Failure::bad)
        };
        let Some(sizes) = sizes else {
            let puzzle = self.puzzle.load()?;
            check(puzzle.size())?;
            return Ok(vec![puzzle]);
        };
        check(*sizes.end())?;
        sizes.map(|size| self.puzzle.of_size(size)).collect()
    }

    fn measure(&self, puzzle: &Puzzle, options: Options) -> Result<Cost, Failure> {
        let bar = Bar::new(options.method.name());
        let mover = bar.mover();
        let cancel =
            self.time_limit.map_or_else(Cancel::new, |limit| Cancel::new().or_after(limit));
        let runs = NonZeroU64::new(self.runs).unwrap_or(NonZeroU64::MIN);
        let cost = Cost::of(puzzle, options, runs, &cancel, |fraction| mover(fraction, None));
        cost.map_err(|error| match error {
            CostError::Local(RunsError::NoStart) => {
                Failure::new(Status::No, format_args!("{error} (N = {})", puzzle.size()))
            }
            _ => Failure::bad(error),
        })
    }
}
