//! A scene in a terminal.

mod frame;
mod player;
mod screen;
mod stage;
mod sys;

use std::io::{self, IsTerminal, Write};

pub use sys::restore;

use crate::{Scene, Style, Theme};
use frame::{Frame, Status};
use neobi_words::Lang;
use screen::ColourDepth;

/// The size of a frame that goes to a file or a pipe.
const PLAIN_SIZE: [usize; 2] = [100, 100];

/// How a showing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The viewer left, or there was only a frame to print.
    Finished,
    /// The viewer pressed Ctrl-C.
    Interrupted,
}

/// Plays the scene until the viewer leaves, or prints its last frame if standard output is no terminal.
///
/// The terminal is restored on return and on a panic. A caller that exits from another thread must call [`restore`].
pub fn show(scene: &Scene, style: Style) -> io::Result<Ending> {
    let (theme, lang) = (style.theme.unwrap_or(Theme::Dark), style.lang.unwrap_or(Lang::EN));
    if io::stdout().is_terminal()
        && let Some(session) = sys::Session::begin()
    {
        return player::play(&session, scene, lang, ColourDepth::of_environment(theme));
    }
    io::stdout().write_all(last_frame(scene, lang).as_bytes()).map(|()| Ending::Finished)
}

/// The last frame as plain text.
pub fn last_frame(scene: &Scene, lang: Lang) -> String {
    let frame = Frame { scene, lang, depth: ColourDepth::None, tick: scene.last_tick(), status: None::<Status> };
    frame.lines(PLAIN_SIZE).iter().map(|line| format!("{line}\n")).collect()
}
