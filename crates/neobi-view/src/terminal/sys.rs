//! All that the player asks of the operating system.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::event::{self, Event};
use crossterm::{cursor, execute, queue, terminal};

/// Whether the terminal is taken. Drawing holds the lock, so nothing is drawn after [`restore`].
static IS_TAKEN: Mutex<bool> = Mutex::new(false);

fn is_taken() -> MutexGuard<'static, bool> {
    IS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives the terminal back as it was, if the player has it. Any thread may call it, at any time.
pub fn restore() {
    let mut is_taken = is_taken();
    if std::mem::take(&mut *is_taken) {
        // A terminal that has gone needs no restoring.
        let _ = execute!(io::stdout(), terminal::EnableLineWrap, cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// The terminal, raw and on its alternate screen.
pub struct Session(());

impl Session {
    /// `None` where there is no keyboard, or the terminal cannot move its cursor.
    pub fn begin() -> Option<Self> {
        #[cfg(windows)]
        crossterm::ansi_support::supports_ansi().then_some(())?;
        if std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
            return None;
        }
        let mut is_taken = is_taken();
        terminal::enable_raw_mode().ok()?;
        *is_taken = true;
        drop(is_taken);
        let session = Self(());
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide, terminal::DisableLineWrap).ok()?;
        Some(session)
    }

    pub fn size(&self) -> [usize; 2] {
        let (columns, rows) =
            terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24));
        [columns.into(), rows.into()]
    }

    /// Writes these lines, each with its row, in one piece.
    pub fn draw<'a>(&self, lines: impl Iterator<Item = (usize, &'a String)>) -> io::Result<()> {
        let mut bytes = Vec::new();
        for (row, line) in lines {
            queue!(bytes, cursor::MoveTo(0, row as u16), terminal::Clear(terminal::ClearType::CurrentLine))?;
            bytes.extend(line.as_bytes());
        }
        let is_taken = is_taken();
        let mut out = io::stdout();
        if *is_taken { out.write_all(&bytes).and_then(|()| out.flush()) } else { Ok(()) }
    }

    pub fn event_within(&self, time: Duration) -> io::Result<Option<Event>> {
        event::poll(time)?.then(event::read).transpose()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        restore();
    }
}
