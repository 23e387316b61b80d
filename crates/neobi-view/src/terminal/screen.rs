//! A row of character cells, and the escape codes that colour it.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::Theme;
use crate::ink::{Ink, Rgb};

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Indexed(Theme),
    Direct(Theme),
}

impl Colours {
    pub fn of_environment(theme: Theme) -> Self {
        let setting = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        match setting("COLORTERM") {
            _ if setting("NO_COLOR").is_some() => Self::None,
            Some(kind) if kind == "truecolor" || kind == "24bit" => Self::Direct(theme),
            _ if cfg!(windows) => Self::Direct(theme),
            _ => Self::Indexed(theme),
        }
    }

    /// The parameters that follow 38 or 48.
    fn code(self, ink: Ink) -> Option<String> {
        match self {
            Self::None => None,
            Self::Indexed(theme) => Some(format!("5;{}", nearest_of_256(ink.rgb(theme)))),
            Self::Direct(theme) => {
                Some(ink.rgb(theme).iter().fold("2".to_owned(), |code, part| format!("{code};{part}")))
            }
        }
    }
}

/// In xterm's cube of 6 x 6 x 6 colours and its 24 greys.
fn nearest_of_256(colour: Rgb) -> u8 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let of = |index: u8| match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
    };
    let gap = |&index: &u8| of(index).iter().zip(colour).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
    (16..=255).min_by_key(gap).unwrap_or(16)
}

#[derive(Clone, Copy, PartialEq)]
pub struct Glyph {
    /// `None` for the right half of a wide character.
    pub character: Option<char>,
    pub ink: Ink,
    pub fill: Ink,
}

impl Glyph {
    pub const BLANK: Self = Self::new(' ', Ink::TEXT, Ink::NONE);

    pub const fn new(character: char, ink: Ink, fill: Ink) -> Self {
        Self { character: Some(character), ink, fill }
    }
}

pub fn width(text: &str) -> usize {
    text.chars().map(|character| character.width().unwrap_or(0)).sum::<usize>().max(text.width())
}

/// The cells that `text` takes. A character of no width is dropped, since terminals disagree about those.
pub fn glyphs(text: &str, ink: Ink, fill: Ink) -> Vec<Glyph> {
    let cells = |character: char| {
        [Glyph::new(character, ink, fill), Glyph { character: None, ink, fill }]
            .into_iter()
            .take(character.width().unwrap_or(0))
    };
    text.chars().flat_map(cells).collect()
}

/// The row as text, cut to `columns`. Words on paper keep the terminal's own colours, whether it is light or dark.
pub fn encode(row: &[Glyph], columns: usize, colours: Colours) -> String {
    let splits_a_wide_one = row.get(columns).is_some_and(|glyph| glyph.character.is_none());
    let row = &row[..row.len().min(columns - usize::from(splits_a_wide_one))];
    let (mut line, mut pen) = (String::new(), (Ink::TEXT, Ink::NONE));
    for glyph in row {
        if colours != Colours::None && pen != (glyph.ink, glyph.fill) {
            pen = (glyph.ink, glyph.fill);
            line.push_str("\x1b[0");
            let has_fill = glyph.fill != Ink::NONE;
            match glyph.ink {
                Ink::TEXT if !has_fill => {}
                Ink::MUTED | Ink::FAINT if !has_fill => line.push_str(";2"),
                ink => line.extend(colours.code(ink).map(|code| format!(";38;{code}"))),
            }
            line.extend(colours.code(glyph.fill).filter(|_| has_fill).map(|code| format!(";48;{code}")));
            line.push('m');
        }
        line.extend(glyph.character);
    }
    if pen != (Ink::TEXT, Ink::NONE) {
        line.push_str("\x1b[0m");
    }
    line.trim_end().to_owned()
}
