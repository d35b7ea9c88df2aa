//! `queens draw`

use queens::picture::{self, Figure, Format};
use queens::solve::{Answer, Solver};

use crate::failure::{Failure, Outcome, Status};
use crate::input::PuzzleArgs;
use crate::options::Named;
use crate::output::{self, Explanation, Target};

/// Draw a puzzle as a figure, for a worksheet or a slide
///
/// It shows the given queens and the blocked squares. N may be up to 500, or 100 in TikZ.
#[derive(clap::Args)]
#[command(mut_arg("format", |it| it.help("What to write [default: svg]")))]
#[command(after_help = "Examples:
  queens draw 8 --place b4,d5 -o question.svg            Two given queens
  queens draw 8 --place b4,d5 --attacked -o help.png     The squares that they attack
  queens generate 8 > puzzle.txt
  queens draw puzzle.txt --answer -o answer.tex          The answer, for LaTeX")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Shade the squares that the given queens attack
    #[arg(long)]
    attacked: bool,
    /// Add a solution
    #[arg(long)]
    answer: bool,
    #[command(flatten)]
    target: Target<Named<Format>>,
}

impl output::OutputFormat for Named<Format> {
    const HAS_TEXT: bool = false;
}

pub fn run(args: Args) -> Outcome {
    args.target.refuse_to_replace(args.puzzle.path())?;
    let format = match args.target.format()? {
        None if args.target.screen().is_some() => {
            let endings = Target::<Named<Format>>::endings();
            return Err(Failure::bad(format_args!(
                "name a file with --output, ending in {endings}"
            )));
        }
        None => Format::Svg,
        Some(Named(format)) => format,
    };
    if format == Format::Png {
        args.target.refuse_terminal("a PNG")?;
    }
    // A teacher may well ask what is wrong with a board.
    let puzzle = args.puzzle.load_unchecked()?;
    let draw = |figure| picture::sheet(&[figure], format).map_err(Failure::bad);
    let question = Figure::new(&puzzle).shade(args.attacked);
    let mut bytes = draw(question.clone())?;
    if args.answer {
        bytes = match Solver::new().decide(&puzzle).map_err(Failure::bad)? {
            Answer::Solved(solution) => draw(question.answer(solution.columns().to_vec()))?,
            Answer::Impossible(reason) => {
                let base = args.puzzle.chosen_base();
                let why = Explanation { reason: &reason, puzzle: &puzzle, base }.words();
                return Err(Failure::new(Status::No, format_args!("no solution: {why}")));
            }
        };
    }
    args.target.write_whole(&bytes)
}
