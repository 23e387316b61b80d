//! All that the player asks of the operating system.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::event::{self, Event};
use crossterm::{cursor, execute, queue, terminal};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;

use super::style::{ColourDepth, colours_of};
use crate::colour::Colour;

/// Whether the player has changed the modes of the terminal. Drawing holds the lock, so nothing is drawn after [`restore`].
static IS_ACTIVE: Mutex<bool> = Mutex::new(false);

fn is_active() -> MutexGuard<'static, bool> {
    IS_ACTIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Undoes the changes that the player made to the terminal, if any. Any thread may call it, at any time.
pub fn restore() {
    let mut is_active = is_active();
    if std::mem::take(&mut *is_active) {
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
        let mut is_active = is_active();
        terminal::enable_raw_mode().ok()?;
        *is_active = true;
        drop(is_active);
        let session = Self(());
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide, terminal::DisableLineWrap).ok()?;
        Some(session)
    }

    pub fn area(&self) -> Rect {
        let (columns, rows) =
            terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24));
        Rect::new(0, 0, columns, rows)
    }

    /// Writes the cells of `next` that differ from `shown`, in one piece. If the sizes differ, it clears the screen first.
    pub fn draw(&self, shown: &Buffer, next: &Buffer, depth: ColourDepth) -> io::Result<()> {
        const DEFAULT: [Colour; 2] = [Colour::TEXT, Colour::NONE];
        let (mut bytes, mut place, mut colours) = (Vec::new(), None, DEFAULT);
        let cleared = (shown.area != next.area).then(|| Buffer::empty(next.area));
        if cleared.is_some() {
            queue!(bytes, terminal::Clear(terminal::ClearType::All))?;
        }
        for (x, y, cell) in cleared.as_ref().unwrap_or(shown).diff_iter(next) {
            if place.replace((x + 1, y)) != Some((x, y)) {
                queue!(bytes, cursor::MoveTo(x, y))?;
            }
            if colours != colours_of(cell) {
                colours = colours_of(cell);
                depth.set_colours(&mut bytes, colours)?;
            }
            bytes.extend(cell.symbol().as_bytes());
        }
        if colours != DEFAULT {
            depth.set_colours(&mut bytes, DEFAULT)?;
        }
        let is_active = is_active();
        let mut out = io::stdout();
        if *is_active { out.write_all(&bytes).and_then(|()| out.flush()) } else { Ok(()) }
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
