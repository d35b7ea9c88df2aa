//! The choice of search, in the command line's words.

use std::path::Path;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use queens::trace::{By, MAX_SIDEWAYS, Method, Mismatch, Options, StartError, Trace};

use super::PuzzleArgs;
use crate::failure::Failure;
use crate::options::{Choice, named, parse_number, parse_within};

const USUAL_SEED: u64 = 1;

#[derive(clap::Args)]
pub struct SearchArgs {
    /// Which lines to fill
    #[arg(long, value_parser = named::<By>(), ignore_case = true, default_value_t)]
    by: By,

    /// Go on after the first solution
    #[arg(long)]
    all: bool,

    /// How to search: three ways of backtracking, then three of local search
    #[arg(long, value_parser = named::<Method>(), ignore_case = true, default_value_t)]
    method: Method,

    /// Start a local search from these queens, one in each column (or row), such as a1,b3,c2,d4
    #[arg(long, value_name = "SQUARES")]
    start: Vec<String>,

    #[command(flatten)]
    chance: ChanceArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl SearchArgs {
    pub fn load(&self) -> Result<Trace, Failure> {
        if !self.start.is_empty() && !self.method.is_local() {
            return Err(Failure::bad(
                "--start is for a local search, such as --method hill-climbing; backtracking goes \
                 on from the queens of --place",
            ));
        }
        let options = Options::default().by(self.by).method(self.method).all(self.all);
        let options = self.chance.add_to(options, &[self.method])?;
        let (puzzle, start) = self.puzzle.load_with_start(&self.start)?;
        if start.is_empty() && !self.start.is_empty() {
            return Err(Failure::bad("--start names no square: give some, such as a1,b3,c2,d4"));
        }
        Trace::starting_from(&puzzle, options, &start).map_err(|error| match error {
            // A list of columns would be taken for half as many pairs.
            StartError::Empty { .. } | StartError::Crowded { .. } => Failure::bad(format_args!(
                "{error}; --start takes squares, such as a1,b3,c2,d4, or pairs of row and column"
            )),
            _ => Failure::bad(error),
        })
    }

    /// The argument `PUZZLE`, which may be a file.
    pub fn path(&self) -> &Path {
        self.puzzle.path()
    }

    /// Whether the search makes random choices, and the user has not said which.
    pub fn leaves_the_seed_open(&self) -> bool {
        self.method.is_local() && self.chance.seed.is_none()
    }
}

/// The options of a local search.
#[derive(clap::Args)]
pub struct ChanceArgs {
    /// Decides the random choices of a local search [default: 1, but `watch` picks a short search]
    #[arg(long, value_name = "S", value_parser = parse_number, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// How many moves in a row hill climbing may make that remove no conflict
    #[arg(long, value_name = "K", default_value_t = 0, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| parse_within(text, 0..=MAX_SIDEWAYS))]
    sideways: u32,
}

impl ChanceArgs {
    pub fn add_to(&self, options: Options, methods: &[Method]) -> Result<Options, Failure> {
        let options = options.seed(self.seed.unwrap_or(USUAL_SEED)).sideways(self.sideways);
        match options.mismatch(methods) {
            Some(Mismatch::All) => Err(Failure::bad(
                "a local search finds one solution: leave out --all, or give --method textbook",
            )),
            Some(Mismatch::Sideways) => {
                Err(Failure::bad("--sideways is for --method hill-climbing"))
            }
            None => Ok(options),
        }
    }
}

/// One method, or all of them.
#[derive(Clone)]
pub struct Methods(Vec<Method>);

impl Methods {
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        let each = Method::ALL.iter().map(|method| method.as_value());
        let all = PossibleValue::new("all").help("All six");
        PossibleValuesParser::new(each.chain([all])).map(|name| match name.parse() {
            Ok(method) => Self(vec![method]),
            Err(_) => Self(Method::ALL.to_vec()),
        })
    }

    /// In the order in which they were first named.
    pub fn each_once(named: &[Self]) -> Vec<Method> {
        let mut methods = Vec::new();
        for &method in named.iter().flat_map(|named| &named.0) {
            if !methods.contains(&method) {
                methods.push(method);
            }
        }
        methods
    }
}
