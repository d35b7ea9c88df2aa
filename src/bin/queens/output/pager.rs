//! Lines on standard output, a screenful at a time.

use std::io::{self, IsTerminal, Write};

use super::Screen;

const QUESTION: &str = "Enter: more   a Enter: all   q Enter: stop ";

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
        let mut out = io::stdout();
        out.write_all(QUESTION.as_bytes())?;
        out.flush()?;
        let mut answer = Vec::new();
        io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut answer)?;
        match answer.trim_ascii().first() {
            Some(b'q' | b'Q') => self.stopped = true,
            Some(b'a' | b'A') => self.screen = None,
            _ => self.stopped = answer.is_empty(),
        }
        if !answer.ends_with(b"\n") {
            out.write_all(b"\n")?;
        }
        Ok(())
    }
}
