//! From the arguments to a command, or to one line that says what is wrong with them.

use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser};
use queens::Square;
use queens::notation::read;

use crate::commands::{self, Command};
use crate::failure::{Failure, Outcome, Status};
use crate::options::parse_size;
use crate::usage;

/// List, count, solve, check and visualize N-Queens
///
/// With no arguments, queens asks for N and shows every solution. `queens PUZZLE` is short for
/// `queens list PUZZLE`. A PUZZLE is a board size, a file, or - for standard input.
#[derive(Parser)]
#[command(
    name = "queens",
    version,
    max_term_width = 100,
    override_usage = "queens\n       queens <PUZZLE> [OPTIONS]\n       queens <COMMAND> [OPTIONS]",
    after_help = "\
Examples:
  queens                     Ask for N, then show every solution
  queens 8                   Show the 92 solutions of N = 8
  queens count 16            Count the solutions of N = 16
  queens solve 1e6           Find one solution with a million queens
  queens solve 8 --place d5  Finish a board
  queens check board.txt     Say whether a board is a solution, and if not, why
  queens serve               Watch the search in a browser
  queens watch 6             Watch it in the terminal
  queens generate 8          Make a puzzle with exactly one solution

Exit status: 0 done, 1 the answer is no, 2 bad usage or input, 3 undecided,
130 interrupted."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

pub fn run(mut args: Vec<OsString>) -> Outcome {
    let mut parsed = Cli::try_parse_from(&args);
    if parsed.as_ref().is_err_and(|error| means_list(&args, error)) {
        args.insert(1, "list".into());
        parsed = Cli::try_parse_from(&args);
    }
    match parsed.map_err(|error| with_every_command(&args, error)) {
        Ok(Cli { command: Some(command) }) => command.run(Cli::command),
        Ok(Cli { command: None }) => commands::prompt::run(),
        Err(error) if error.use_stderr() => Err(Failure::bad(explain(&args, &error))),
        Err(help) => help.print().map(|()| Status::Done).map_err(Failure::writing),
    }
}

/// Help and messages may speak of any command, so they need all of them set up.
fn with_every_command(args: &[OsString], error: clap::Error) -> clap::Error {
    let mut whole = Cli::command();
    whole.build();
    whole.try_get_matches_from(args).err().unwrap_or(error)
}

/// Whether the arguments name no command, not even a misspelt one.
fn means_list(args: &[OsString], error: &clap::Error) -> bool {
    if !error.use_stderr() || args.iter().skip(1).any(is_command) {
        return false;
    }
    let could_be_command =
        args.get(1).is_some_and(|first| is_word(first) && !Path::new(first).is_file());
    let is_near_a_command = error.get(ContextKind::SuggestedSubcommand).is_some();
    let has_size_next = args.get(2).is_some_and(|it| parse_size(&it.to_string_lossy()).is_ok());
    let is_misspelt = could_be_command && (is_near_a_command || has_size_next);
    !is_misspelt
}

fn is_word(arg: &OsString) -> bool {
    arg.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)
}

fn is_command(arg: &OsString) -> bool {
    arg == "help" || Cli::command().find_subcommand(arg).is_some()
}

/// The remedy for a usual slip, or else what clap found.
fn explain(args: &[OsString], error: &clap::Error) -> String {
    let command = args.iter().skip(1).find(|&arg| is_command(arg));
    if let Some(command) = command
        && *command != args[1]
        && !is_word(&args[1])
    {
        return format!("put the command first, as in `queens {} 8`", command.display());
    }
    let culprit = usage::culprit(error);
    if let Some(message) = negative_size(args, &culprit) {
        return message;
    }
    let message = usage::describe(error);
    if culprit.starts_with(char::is_alphabetic) && is_square(&culprit) {
        return format!(
            "{message}; give squares after an option, with commas, as in --place b4,d5"
        );
    }
    match command {
        Some(command) if command == "solve" && culprit == "--all" => {
            "solve finds one solution, and `queens list` finds all".to_owned()
        }
        // The message already says what the option takes.
        _ if error.kind() == ErrorKind::ValueValidation => message,
        Some(command) if command != "help" => {
            format!("{message}; see `queens {} --help`", command.display())
        }
        _ => format!("{message}; see `queens --help`"),
    }
}

fn is_square(text: &str) -> bool {
    read::squares(text, Square::LARGEST_NAMED_BOARD, &read::Options::new()).is_ok()
}

/// A size such as `-1_000` looks to clap like a run of flags, and it refuses the first: `-1`.
fn negative_size(args: &[OsString], flag: &str) -> Option<String> {
    let unsigned = flag.strip_prefix('-')?;
    if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let size = args.iter().filter_map(|arg| arg.to_str()).find(|arg| arg.starts_with(flag))?;
    parse_size(size).err()
}
