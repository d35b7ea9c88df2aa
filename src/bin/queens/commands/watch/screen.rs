//! The terminal, taken over for as long as this value lives.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use crate::output::Screen;

pub struct FullScreen {
    size: Option<Screen>,
    shown: Vec<String>,
}

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let screen = Self { size: None, shown: Vec::new() };
        execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap)?;
        Ok(screen)
    }

    /// Sends only the lines that have changed.
    pub fn show(&mut self, lines: impl FnOnce(Screen) -> Vec<String>) -> io::Result<()> {
        let size = Screen::get().ok_or(io::ErrorKind::NotConnected)?;
        let mut lines = lines(size);
        let mut text = Vec::new();
        lines.resize(size.height, String::new());
        if self.size != Some(size) {
            self.size = Some(size);
            self.shown.clear();
        }
        for (row, line) in (0..).zip(&lines) {
            if self.shown.get(usize::from(row)) != Some(line) {
                queue!(text, MoveTo(0, row), Clear(ClearType::CurrentLine), Print(line))?;
            }
        }
        self.shown = lines;
        io::stdout().write_all(&text)?;
        io::stdout().flush()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        // A terminal that has gone needs no mending.
        let _ = execute!(io::stdout(), ResetColor, EnableLineWrap, Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
