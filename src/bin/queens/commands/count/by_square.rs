//! `queens count --by-square`

use std::io::{self, Write};
use std::time::Instant;

use queens::Puzzle;
use queens::count::{BySquare, CountError, MAX_SIZE, MAX_TABLE_SIZE};
use queens::picture;
use serde::Serialize;

use super::args::Args;
use super::stop::Stop;
use super::timing::Timing;
use crate::commands::counting::count_failure;
use crate::failure::{Failure, Outcome, Status};
use crate::interrupt::Stage;
use crate::output::{self, TableFormat};
use crate::progress::Bar;

#[derive(Serialize)]
struct Json {
    n: u32,
    count: String,
    by_square: Vec<Vec<String>>,
    #[serde(flatten)]
    timing: Timing,
}

pub fn run(args: &Args, stop: &Stop) -> Outcome {
    let target = &args.by_square.target;
    target.refuse_to_replace(args.puzzle.path())?;
    let report = TableFormat::chosen(target, args.json)?;
    let sizes = args.puzzle.sizes()?;
    if sizes.is_some() && !matches!(report, TableFormat::Text | TableFormat::Json) {
        return Err(Failure::bad("a picture or a CSV table is for one size, not for a range"));
    }
    let largest = match &sizes {
        Some(sizes) => args.puzzle.of_size(*sizes.end())?,
        None => args.puzzle.load()?,
    };
    let size = largest.size();
    let most = if largest.is_empty_board() { MAX_SIZE } else { MAX_TABLE_SIZE };
    if size > most {
        return Err(count_failure(CountError::TableTooLarge(size)));
    }
    if let Some(format) = report.picture() {
        picture::check_heat_map(size, format).map_err(|error| {
            Failure::bad(format_args!("{error}: a heat map takes N up to 100, so try --format csv"))
        })?;
    }

    let mut out = io::BufWriter::new(target.open()?);
    stop.enter(Stage::Solving);
    let mut puzzles = Vec::new();
    if let Some(sizes) = &sizes {
        for smaller in *sizes.start()..size {
            puzzles.push(args.puzzle.of_size(smaller)?);
        }
    }
    puzzles.push(largest);
    for puzzle in puzzles {
        let began = Instant::now();
        let table = count(args, &puzzle, stop)?;
        let bytes = match (report.picture(), report) {
            (Some(format), _) => {
                picture::heat_map(&puzzle, &table, format).map_err(Failure::bad)?
            }
            (None, TableFormat::Json) => json(args, &table, began).into_bytes(),
            (None, TableFormat::Csv) => lines(&table, ",", 0).into_bytes(),
            (None, _) => text(&table, sizes.is_some()).into_bytes(),
        };
        out.write_all(&bytes).and_then(|()| out.flush()).map_err(Failure::writing)?;
    }
    stop.enter(Stage::Ending);
    let sink = out.into_inner().map_err(io::Error::from);
    sink.and_then(|sink| sink.finish()).map_err(Failure::writing)?;
    Ok(Status::Done)
}

fn count(args: &Args, puzzle: &Puzzle, stop: &Stop) -> Result<BySquare, Failure> {
    let bar = Bar::logged("Counting");
    let counter = args.engine.counter()?.on_progress(bar.follower()).cancel(stop.cancel.clone());
    counter.count_by_square(puzzle).map_err(|error| stop.failure(error))
}

/// Just the numbers, in columns, so that other programs can read them too.
fn text(table: &BySquare, is_one_of_many: bool) -> String {
    let largest = table.rows().flatten().max().copied().unwrap_or(0);
    let lines = lines(table, " ", largest.to_string().len());
    if is_one_of_many { format!("N = {}\n{lines}\n", table.size()) } else { lines }
}

fn lines(table: &BySquare, separator: &str, width: usize) -> String {
    let line = |row: &[u128]| {
        let counts: Vec<_> = row.iter().map(|count| format!("{count:width$}")).collect();
        counts.join(separator) + "\n"
    };
    table.rows().map(line).collect()
}

fn json(args: &Args, table: &BySquare, began: Instant) -> String {
    let object = Json {
        n: table.size(),
        count: table.total().to_string(),
        by_square: table.rows().map(|row| row.iter().map(u128::to_string).collect()).collect(),
        timing: Timing::since(began, args.engine.threads()),
    };
    output::json(&object) + "\n"
}
