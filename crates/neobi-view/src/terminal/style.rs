//! The colours of character cells, and their escape codes.
//!
//! In a buffer, `Color::Indexed` holds the number of a [`Colour`]. The theme and the terminal's depth apply on writing.

use std::io;

use crossterm::queue;
use crossterm::style::{self, Attribute, Colors, SetAttribute, SetColors};
use ratatui_core::buffer::Cell;
use ratatui_core::style::{Color, Style};
use ratatui_core::text::Span;

use crate::Theme;
use crate::colour::{Colour, Rgb, squared_distance};

pub fn styled(text: impl ToString, colour: Colour, fill: Colour) -> Span<'static> {
    Span::styled(text.to_string(), style(colour, fill))
}

pub fn style(colour: Colour, fill: Colour) -> Style {
    Style::new().fg(Color::Indexed(colour.0)).bg(Color::Indexed(fill.0))
}

/// The colours of a cell's text and fill.
pub fn colours_of(cell: &Cell) -> [Colour; 2] {
    [(cell.fg, Colour::TEXT), (cell.bg, Colour::NONE)]
        .map(|(stored, default)| if let Color::Indexed(number) = stored { Colour(number) } else { default })
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    None,
    Indexed(Theme),
    Direct(Theme),
}

impl ColourDepth {
    pub fn of_environment(theme: Theme) -> Self {
        let setting = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        match setting("COLORTERM") {
            _ if setting("NO_COLOR").is_some() => Self::None,
            Some(kind) if kind == "truecolor" || kind == "24bit" => Self::Direct(theme),
            _ if cfg!(windows) => Self::Direct(theme),
            _ => Self::Indexed(theme),
        }
    }

    /// Text with no fill keeps the terminal's own colours, so that it can be read on a light or a dark background.
    pub fn set_colours(self, out: &mut Vec<u8>, [colour, fill]: [Colour; 2]) -> io::Result<()> {
        let convert = |colour: Colour| match self {
            Self::None => None,
            Self::Indexed(theme) => Some(style::Color::AnsiValue(nearest_of_256(colour.rgb(theme)))),
            Self::Direct(theme) => Some(<(u8, u8, u8)>::from(colour.rgb(theme)).into()),
        };
        queue!(out, SetAttribute(Attribute::Reset))?;
        match (colour, fill) {
            _ if self == Self::None => Ok(()),
            (Colour::TEXT, Colour::NONE) => Ok(()),
            (Colour::MUTED | Colour::FAINT, Colour::NONE) => queue!(out, SetAttribute(Attribute::Dim)),
            (_, Colour::NONE) => queue!(out, SetColors(Colors { foreground: convert(colour), background: None })),
            _ => queue!(out, SetColors(Colors { foreground: convert(colour), background: convert(fill) })),
        }
    }
}

/// In xterm's cube of 6 x 6 x 6 colours and its 24 greys.
fn nearest_of_256(rgb: Rgb) -> u8 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let of = |index: u8| match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
    };
    (16..=255).min_by_key(|&index| squared_distance(of(index), rgb)).unwrap_or(16)
}
