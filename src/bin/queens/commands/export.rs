//! `queens export`

use queens::notation::write::{self, Language};

use crate::failure::{Failure, Outcome};
use crate::input::PuzzleArgs;
use crate::options::Named;
use crate::output::{self, Target};

/// Write a puzzle for another solver
///
/// The solver's answers match the puzzle's solutions one for one, so it can count them too.
/// `queens check --puzzle` reads its output as it is.
#[derive(clap::Args)]
#[command(mut_arg("format", |it| it.help("What to write [default: dimacs, for N up to 5000]")))]
#[command(after_help = "Examples:
  queens export 8 --place d5 --output puzzle.cnf
  queens export hard.param -f dimacs | cadical | queens check - --puzzle hard.param
  queens export 8 -f minizinc | minizinc - --all-solutions | queens check - --puzzle 8 --all
  queens export 8 -f asp | clingo 0 | queens check - --puzzle 8 --all")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    target: Target<Named<Language>>,
}

impl output::OutputFormat for Named<Language> {}

pub fn run(args: Args) -> Outcome {
    args.target.refuse_to_replace(args.puzzle.path())?;
    let Named(language) = args.target.format()?.unwrap_or(Named(Language::Dimacs));
    let puzzle = args.puzzle.load_unchecked()?;
    if puzzle.size() > language.max_size() {
        return Err(Failure::bad(format_args!(
            "this format takes boards up to N = {}, and this has N = {}; `queens solve` takes any size",
            language.max_size(),
            puzzle.size()
        )));
    }
    args.target.write(|out| write::model(out, &puzzle, language))
}
