//! `queens generate`

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use queens::generate::{Difficulty, Exercise, GenerateError, Generator, Kind};
use queens::notation::write;
use queens::picture::{self, Figure};

use crate::failure::{Failure, Outcome, Status, note};
use crate::options::{named, parse_number, parse_size, parse_within};
use crate::output::{self, Target};
use crate::progress::Bar;

const MAX_COUNT: usize = 100_000;
/// After this many repeats in a row, a small board is taken to have no other puzzles.
const MOST_REPEATS: u32 = 200;

/// Make a puzzle with exactly one solution, and say how hard it is
///
/// Drop any given queen or blocked square, and it has more solutions, or else is harder than
/// --difficulty asks. Every command reads one such puzzle, as text or as JSON, and `queens solve`
/// gives its answer.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens generate 8                             A few queens are given
  queens generate 6 --kind blocked --seed 1     Some squares take no queen
  queens generate 8 --count 30 -o class.jsonl   One for each student
  queens generate 8 --count 6 -o sheet.png      A worksheet
  queens generate 7 --difficulty easy --answer  An easy one, solved")]
pub struct Args {
    /// The board's size, up to 32
    #[arg(value_name = "N", value_parser = parse_size, allow_negative_numbers = true)]
    size: u32,
    /// What the puzzle gives
    #[arg(long, value_parser = named::<Kind>(), ignore_case = true, default_value = "queens")]
    kind: Kind,
    /// Only puzzles that need this much reasoning
    #[arg(long, value_name = "LEVEL", value_parser = named::<Difficulty>(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Add the solutions; the same --seed then gives the key to a worksheet
    #[arg(long)]
    answer: bool,
    /// The same seed gives the same puzzles [default: another each time]
    #[arg(long, value_name = "S", value_parser = parse_number, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How many puzzles to make, all different if the board has that many
    #[arg(long, value_name = "K", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| parse_within(text, 1..=MAX_COUNT))]
    count: usize,
    #[command(flatten)]
    target: Target<Format>,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
enum Format {
    /// A drawn board, with Q for a queen and # for a blocked square; the default
    Text,
    /// One object a line: n, queens or blocks as [row, column] from 0, and difficulty
    #[value(alias = "jsonl")]
    Json,
    /// One picture of all the puzzles
    Svg,
    /// The same in pixels
    Png,
    /// The same for LaTeX
    #[value(alias = "tex")]
    Tikz,
}

impl output::OutputFormat for Format {}

pub fn run(args: Args) -> Outcome {
    let format = args.target.format()?.unwrap_or(Format::Text);
    let picture = match format {
        Format::Text | Format::Json => None,
        Format::Svg => Some(picture::Format::Svg),
        Format::Png => Some(picture::Format::Png),
        Format::Tikz => Some(picture::Format::Tikz),
    };
    if format == Format::Png {
        args.target.refuse_terminal("a PNG")?;
    }
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let mut exercises = args.exercises(seed).map_err(|error| match error {
        GenerateError::NoSolution(_) => Failure::new(Status::No, error),
        _ => Failure::bad(error),
    })?;
    let status = match picture {
        Some(picture) => args.target.write_whole(&args.sheet(&exercises, picture)?)?,
        None => {
            if args.answer {
                exercises.iter_mut().for_each(fill_in);
            }
            args.target.write(|out| write_all(out, &exercises, format))?
        }
    };
    if let [Exercise { difficulty, .. }] = &exercises[..] {
        note(format_args!("{difficulty}: {}", difficulty.reasoning()));
    }
    if args.seed.is_none() {
        note(format_args!("--seed {seed} makes the same again"));
    }
    Ok(status)
}

/// As JSON, or else as text with an empty line between two boards.
fn write_all(mut out: impl Write, exercises: &[Exercise], format: Format) -> io::Result<()> {
    for (index, exercise) in exercises.iter().enumerate() {
        if format == Format::Json {
            write::exercise_json(&mut out, exercise)?;
            continue;
        }
        if index > 0 {
            writeln!(out)?;
        }
        write::exercise(&mut out, exercise)?;
    }
    Ok(())
}

fn fill_in(Exercise { puzzle, solution, .. }: &mut Exercise) {
    *puzzle = puzzle.clone().place(solution.queens()).expect("it is of this board");
}

impl Args {
    fn sheet(&self, exercises: &[Exercise], format: picture::Format) -> Result<Vec<u8>, Failure> {
        let numbered = (1..).zip(exercises);
        let figures: Vec<_> =
            numbered.map(|(number, exercise)| self.figure(number, exercise)).collect();
        picture::sheet(&figures, format)
            .map_err(|error| Failure::bad(format_args!("{error}; lower --count")))
    }

    fn figure<'a>(&self, number: u32, exercise: &'a Exercise) -> Figure<'a> {
        let label = format!("{number}. {}", exercise.difficulty);
        let figure = Figure::new(&exercise.puzzle).label(label);
        if self.answer { figure.answer(exercise.solution.columns().to_vec()) } else { figure }
    }

    fn exercises(&self, seed: u64) -> Result<Vec<Exercise>, GenerateError> {
        let mut generator = Generator::new(self.size)?.kind(self.kind).seed(seed);
        if let Some(difficulty) = self.difficulty {
            generator = generator.difficulty(difficulty);
        }
        let mut all = Vec::new();
        let mut seen = HashSet::new();
        let mut repeats = 0;
        let bar = Bar::new("Generating");
        while all.len() < self.count && repeats < MOST_REPEATS {
            let exercise = generator.generate()?;
            if seen.insert(exercise.puzzle.clone()) {
                all.push(exercise);
                repeats = 0;
            } else {
                repeats += 1;
            }
            bar.mover()(all.len() as f64 / self.count as f64, None);
        }
        drop(bar);
        if all.len() < self.count {
            note(format_args!("Only {} different puzzles turned up, so they repeat.", all.len()));
        }
        Ok(all.into_iter().cycle().take(self.count).collect())
    }
}
