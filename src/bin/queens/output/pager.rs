//! Lines on standard output, a screenful at a time.

use std::io::{self, IsTerminal, Write};

use console::{Key, Term};

use super::Screen;

const QUESTION: &str = "Space: more   a: all   q: stop ";

pub struct Pager {
    /// `None` where nobody is there to ask, or once the reader has asked for everything.
    screen: Option<Screen>,
    rows_used: usize,
    stopped: bool,
}

impl Pager {
    pub fn new(wanted: bool) -> Self {
        let screen = Screen::get().filter(|_| wanted && io::stdin().is_terminal());
        Self { screen, rows_used: 0, stopped: false }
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
        io::stdout().write_all(text.as_bytes())
    }

    fn ask(&mut self) -> io::Result<()> {
        let terminal = Term::stdout();
        terminal.write_str(QUESTION)?;
        loop {
            match terminal.read_key() {
                Ok(Key::Char(' ') | Key::Enter | Key::ArrowDown | Key::PageDown) => {}
                Ok(Key::Char('a' | 'A') | Key::End) => self.screen = None,
                Ok(Key::Char('q' | 'Q' | '\x04') | Key::Escape) | Err(_) => self.stopped = true,
                Ok(_) => continue,
            }
            // Rubbed out with spaces, which need no escape codes, so that only solutions remain.
            return terminal.write_str(&format!("\r{:1$}\r", "", QUESTION.len()));
        }
    }
}
