//! `queens watch`

mod player;
mod screen;
mod view;

use std::io::{self, IsTerminal};
use std::time::Duration;
use std::{process, thread};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use queens::Cancel;
use queens::page::Code;
use queens::phrases::Language;
use queens::picture;

use self::player::{Goal, Player};
use self::screen::FullScreen;
use self::view::View;
use crate::failure::{Failure, Outcome, Status};
use crate::input::SearchArgs;
use crate::interrupt;
use crate::options::named;

/// How soon a signal is noticed while nothing moves.
const IDLE: Duration = Duration::from_millis(100);

/// Play the search in the terminal, with its sentences and its code
///
/// N may be up to 26. Up to N = 18 the whole board fits in a window of 80 by 24.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens watch 6                           Backtracking
  queens watch 8 --all --code cpp          Go on after a solution, and show C++
  queens watch 8 --method min-conflicts    Local search

Keys:
  Space         play or pause          + -        faster, slower
  Right, Left   one step on or back    Home, End  first step, last step
  n             next solution          s          skip this subtree, or this run
  Esc           stop a long search     q          quit

On the board, < follows this step's square, x is a rejected square and ! marks a queen in an attack.
In a local search, a number says how many queens of other lines attack that square.
In forward checking and fewest-first, o is a square that is still open.")]
pub struct Args {
    #[command(flatten)]
    search: SearchArgs,
    /// The language of the code
    #[arg(long, value_name = "LANGUAGE", default_value = "python")]
    #[arg(value_parser = named::<Code>(), ignore_case = true)]
    code: Code,
    /// The language of the sentences
    #[arg(long, value_name = "LANGUAGE", default_value = "en", value_parser = named::<Language>(), ignore_case = true)]
    lang: Language,
}

pub fn run(args: Args) -> Outcome {
    let mut trace = args.search.load()?;
    let size = trace.start().puzzle().size();
    if !(1..=picture::MAX_SIZE).contains(&size) {
        return Err(Failure::bad(format_args!(
            "the player takes N from 1 to {}, and not {size}; `queens trace` takes more",
            picture::MAX_SIZE
        )));
    }
    if !io::stdout().is_terminal() {
        return Err(Failure::bad("the player needs a terminal; `queens trace` writes the steps"));
    }
    if args.search.leaves_the_seed_open() {
        trace = trace.with_seed(trace.teaching_seed());
    }
    let start = trace.start();
    let view = View {
        listing: args.code.listing(&start),
        language: args.lang,
        colour: crate::output::has_colour(),
    };
    let signal = interrupt::on_any_ending()?;
    thread::spawn(end_with_the_terminal);
    play(Player::new(trace), &view, &signal)
        .map_err(|error| Failure::bad(format_args!("cannot use the terminal: {error}")))
}

/// Once the terminal is gone, as when SSH is cut off, `event::poll` spins and never returns.
fn end_with_the_terminal() {
    while io::stdout().is_terminal() {
        thread::sleep(IDLE);
    }
    process::exit(Status::Interrupted as i32);
}

fn play(mut player: Player, view: &View, signal: &Cancel) -> io::Result<Status> {
    let mut screen = FullScreen::enter()?;
    while !signal.is_cancelled() {
        screen.show(|size| view.lines(&player, size))?;
        if event::poll(player.rest().min(IDLE))?
            && let Event::Key(key) = event::read()?
            && let Some(status) = press(&mut player, key)
        {
            return Ok(status);
        }
        player.go_on();
    }
    Ok(Status::Interrupted)
}

/// Returns how to end, if the key says to.
fn press(player: &mut Player, key: KeyEvent) -> Option<Status> {
    let number = player.cursor.number();
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    match key.code {
        _ if key.is_release() => {}
        KeyCode::Char('c') if control => return Some(Status::Interrupted),
        KeyCode::Char('d') if control => return Some(Status::Done),
        KeyCode::Char('q' | 'Q') => return Some(Status::Done),
        KeyCode::Char(' ' | 'k') => player.toggle(),
        KeyCode::Char('+' | '=') | KeyCode::Up => player.change_speed(1),
        KeyCode::Char('-') | KeyCode::Down => player.change_speed(-1),
        KeyCode::Right | KeyCode::Enter | KeyCode::Char('l') => player.seek(Goal::Step(number + 1)),
        KeyCode::Left | KeyCode::Char('h') => player.seek(Goal::Step(number - 1)),
        KeyCode::Home | KeyCode::Char('r') => player.seek(Goal::Step(1)),
        KeyCode::End => player.seek(Goal::Step(u64::MAX)),
        KeyCode::Char('n' | 'N') => player.seek(Goal::NextSolution),
        KeyCode::Char('s' | 'S') => player.seek(Goal::SkipSubtree),
        KeyCode::Esc => player.seek(Goal::Step(number)),
        _ => {}
    }
    None
}
