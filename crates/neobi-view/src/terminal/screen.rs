//! A row of character cells, and the escape codes that colour it.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::Theme;
use crate::colour::{Colour, Rgb};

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

    /// The parameters that follow 38 or 48.
    fn code(self, colour: Colour) -> Option<String> {
        match self {
            Self::None => None,
            Self::Indexed(theme) => Some(format!("5;{}", nearest_of_256(colour.rgb(theme)))),
            Self::Direct(theme) => {
                Some(colour.rgb(theme).iter().fold("2".to_owned(), |code, part| format!("{code};{part}")))
            }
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
    let gap = |&index: &u8| of(index).iter().zip(rgb).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
    (16..=255).min_by_key(gap).unwrap_or(16)
}

#[derive(Clone, Copy, PartialEq)]
pub struct Glyph {
    /// `None` for the right half of a wide character.
    pub character: Option<char>,
    pub colour: Colour,
    pub fill: Colour,
}

impl Glyph {
    pub const BLANK: Self = Self::new(' ', Colour::TEXT, Colour::NONE);

    pub const fn new(character: char, colour: Colour, fill: Colour) -> Self {
        Self { character: Some(character), colour, fill }
    }
}

pub fn width(text: &str) -> usize {
    text.chars().map(|character| character.width().unwrap_or(0)).sum::<usize>().max(text.width())
}

/// The cells that `text` takes. A character of no width is dropped, since terminals disagree about those.
pub fn glyphs(text: &str, colour: Colour, fill: Colour) -> Vec<Glyph> {
    let cells = |character: char| {
        [Glyph::new(character, colour, fill), Glyph { character: None, colour, fill }]
            .into_iter()
            .take(character.width().unwrap_or(0))
    };
    text.chars().flat_map(cells).collect()
}

/// The row as text, cut to `columns`. Words on paper keep the terminal's own colours, whether it is light or dark.
pub fn encode(row: &[Glyph], columns: usize, depth: ColourDepth) -> String {
    let splits_a_wide_one = row.get(columns).is_some_and(|glyph| glyph.character.is_none());
    let row = &row[..row.len().min(columns - usize::from(splits_a_wide_one))];
    let (mut line, mut pen) = (String::new(), (Colour::TEXT, Colour::NONE));
    for glyph in row {
        if depth != ColourDepth::None && pen != (glyph.colour, glyph.fill) {
            pen = (glyph.colour, glyph.fill);
            line.push_str("\x1b[0");
            let has_fill = glyph.fill != Colour::NONE;
            match glyph.colour {
                Colour::TEXT if !has_fill => {}
                Colour::MUTED | Colour::FAINT if !has_fill => line.push_str(";2"),
                colour => line.extend(depth.code(colour).map(|code| format!(";38;{code}"))),
            }
            line.extend(depth.code(glyph.fill).filter(|_| has_fill).map(|code| format!(";48;{code}")));
            line.push('m');
        }
        line.extend(glyph.character);
    }
    if pen != (Colour::TEXT, Colour::NONE) {
        line.push_str("\x1b[0m");
    }
    line.trim_end().to_owned()
}
