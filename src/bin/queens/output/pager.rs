//! Lines of output, on a terminal a screenful at a time.

use std::io::{self, IsTerminal, Write};

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::terminal;
use signal_hook::consts::SIGINT;

use super::{Screen, Sink};

const QUESTION: &str = "Space: more   a: all   q: stop ";

pub struct Pager {
    pub out: Sink,
    /// `None` where nobody is there to ask, or once the reader has asked for everything.
    screen: Option<Screen>,
    rows_used: usize,
    stopped: bool,
}

impl Pager {
    /// One that never pauses.
    pub fn new(out: Sink) -> Self {
        Self { out, screen: None, rows_used: 0, stopped: false }
    }

    pub fn pause_at(self, screen: Option<Screen>) -> Self {
        let has_keyboard = io::stdin().is_terminal();
        if has_keyboard { Self { screen, ..self } } else { self }
    }

    /// Whether the reader has asked for no more.
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    /// Prints lines that belong on one screen, unless the reader stops first.
    pub fn print(&mut self, lines: &[String], width: usize) -> io::Result<()> {
        if let Some(screen) = self.screen {
            let rows = lines.len() * width.div_ceil(screen.width).max(1);
            if self.rows_used > 0 && self.rows_used + rows >= screen.height {
                self.ask()?;
                self.rows_used = 0;
            }
            self.rows_used += rows;
        }
        if self.stopped {
            return Ok(());
        }
        let text: String = lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect();
        self.out.write_all(text.as_bytes())
    }

    fn ask(&mut self) -> io::Result<()> {
        // Keys come one by one only in raw mode, in which Ctrl-C is a key like any other.
        terminal::enable_raw_mode()?;
        let wish = ask_wish();
        terminal::disable_raw_mode()?;
        // Rubbed out with spaces, which need no escape codes, so that only solutions remain.
        show(&format!("\r{}\r", " ".repeat(QUESTION.len())))?;
        match wish? {
            Wish::More => {}
            Wish::All => self.screen = None,
            Wish::Stop => self.stopped = true,
            // A mere signal may be ignored, or be noticed only after the command has ended well.
            Wish::Interrupt => signal_hook::low_level::emulate_default_handler(SIGINT)?,
        }
        Ok(())
    }
}

enum Wish {
    More,
    All,
    Stop,
    Interrupt,
}

fn ask_wish() -> io::Result<Wish> {
    show(QUESTION)?;
    Ok(read_wish())
}

/// Waits for a key that means something.
fn read_wish() -> Wish {
    while let Ok(event) = event::read() {
        let Some(key) = event.as_key_press_event() else { continue };
        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        return match key.code {
            KeyCode::Char('c') if has_control => Wish::Interrupt,
            KeyCode::Char('d') if has_control => Wish::Stop,
            // A line feed arrives as Ctrl-J.
            KeyCode::Char('j') if has_control => Wish::More,
            KeyCode::Char(' ') | KeyCode::Enter | KeyCode::Down | KeyCode::PageDown => Wish::More,
            KeyCode::Char('a' | 'A') | KeyCode::End => Wish::All,
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => Wish::Stop,
            _ => continue,
        };
    }
    Wish::Stop
}

fn show(text: &str) -> io::Result<()> {
    let mut out = io::stdout();
    out.write_all(text.as_bytes())?;
    out.flush()
}
