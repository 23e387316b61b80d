//! How the cells of a line are told apart, and how that is guessed from a few lines.

use super::Format;
use super::values::{Value, Values};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layout {
    /// A character a cell, within the spaces around the row.
    Digits,
    /// A character a cell, spaces too.
    Chars,
    Spaced,
    Delimited(u8),
}

/// In order of precedence: where a semicolon or tab separates, a comma is a decimal mark.
const DELIMITERS: [u8; 4] = [b';', b'\t', b',', b'|'];

/// Whether a line opens or closes a block of Markdown.
pub(super) fn is_fence(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|language| language.trim_end().bytes().all(|byte| byte.is_ascii_lowercase()))
}

/// Whether a line has no cell, unless spaces or empty fields are cells.
pub(super) fn is_blank(line: &str) -> bool {
    is_fence(line) || line.bytes().all(|byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | 0x0C))
}

fn is_number(text: &str) -> bool {
    Value::parse(text) == Value::Word("nan") || Value::parse(&text.replacen(',', ".", 1)).number().is_some()
}

fn is_one_character(text: &str) -> bool {
    text.chars().nth(1).is_none()
}

impl Layout {
    /// Guesses from the last rows, last first, where no title can be. A doubt comes with the guess, for a note.
    pub(super) fn guess(sample: &[&str], format: Option<Format>) -> (Self, Option<&'static str>) {
        // A tie goes to the last line, since the other may be a size line.
        let mostly = |test: &dyn Fn(&str) -> bool| {
            2 * sample.iter().filter(|line| test(line)).count() + usize::from(test(sample[0])) > sample.len()
        };
        let delimited =
            DELIMITERS.into_iter().find(|&byte| mostly(&|line| is_delimited(line, byte))).map(Self::Delimited);
        let is_spaced = || mostly(&is_spaced_numbers) && !sample.iter().any(|line| line.contains("##"));
        let layout = match (format, delimited) {
            (Some(Format::Chars), _) => Self::Chars,
            (Some(Format::Spaced), _) => Self::Spaced,
            (None, _) if is_printed_by_r(sample[0]) => Self::Spaced,
            (Some(Format::Csv), _) => delimited.unwrap_or(Self::Delimited(b',')),
            // Tabs that only line up numbers are as good as spaces.
            (_, Some(Self::Delimited(b'\t'))) if sample.iter().any(|line| has_spaced_field(line)) => Self::Spaced,
            (_, Some(layout)) => layout,
            _ if is_spaced() => Self::Spaced,
            (Some(_), _) => Self::Digits,
            _ if sample.iter().all(|line| is_real(line.trim())) => {
                return (
                    Self::Spaced,
                    Some("each line was read as one number; --format chars reads a character a cell"),
                );
            }
            _ if sample.len() > 1 && is_spaced_map(sample) => {
                return (
                    Self::Spaced,
                    Some("the spaces were read as gaps between cells; --format chars makes them cells"),
                );
            }
            _ if mostly(&is_packed_digits) && !sample.iter().any(|line| line.contains('#') && line.contains(' ')) => {
                Self::Digits
            }
            _ => Self::Chars,
        };
        (layout, None)
    }

    pub(super) fn format(self) -> Format {
        match self {
            Self::Digits => Format::Digits,
            Self::Chars => Format::Chars,
            Self::Spaced => Format::Spaced,
            Self::Delimited(_) => Format::Csv,
        }
    }

    pub(super) fn is_packed(self) -> bool {
        matches!(self, Self::Digits | Self::Chars)
    }

    /// The part of a line that holds its cells.
    pub(super) fn trim(self, line: &str) -> &str {
        match self {
            Self::Digits => unquote(line.trim_ascii().trim_end_matches([',', ';'])),
            Self::Chars => unquote(line.trim_end_matches('\t')),
            Self::Spaced => unquote(line.trim_ascii().trim_end_matches([',', ';'])),
            // Markdown has a bar at each end of a row.
            Self::Delimited(b'|') => {
                line.trim_ascii().strip_prefix("| ").and_then(|row| row.strip_suffix(" |")).unwrap_or(line)
            }
            Self::Delimited(_) => line,
        }
    }

    /// The text of each cell, empty fields included.
    pub(super) fn cells(self, line: &str) -> Cells<'_> {
        Cells { layout: self, rest: Some(self.trim(line)) }
    }

    /// How many cells a line has, less the empty fields at its end.
    pub(super) fn width(self, line: &str) -> usize {
        if self.is_packed() {
            return self.trim(line).chars().count();
        }
        self.cells(line).enumerate().filter(|(_, cell)| !cell.is_empty()).last().map_or(0, |(at, _)| at + 1)
    }

    /// Appends a row of exactly `width` cells if each is one byte, as in most large files, and says whether it did.
    pub(super) fn push_simple_row(self, line: &str, width: usize, values: &mut Values) -> bool {
        let row = self.trim(line).as_bytes();
        let gap = match self {
            Self::Digits | Self::Chars => {
                let is_simple = row.len() == width && row.is_ascii();
                if is_simple {
                    values.extend_ascii(row.iter().copied());
                }
                return is_simple;
            }
            Self::Spaced => b' ',
            Self::Delimited(delimiter) => delimiter,
        };
        let row = row.strip_suffix(&[gap]).unwrap_or(row);
        let (pairs, last) = row.as_chunks::<2>();
        let is_cell = |byte: u8| (b'#'..=b'z').contains(&byte) & (byte != gap);
        // No early exit, so that the loop is vectorised.
        let is_simple = row.len() + 1 == 2 * width
            && is_cell(last[0])
            && pairs.iter().fold(true, |all, &[cell, after]| all & is_cell(cell) & (after == gap));
        if is_simple {
            values.extend_ascii(pairs.iter().map(|&pair| u16::from_le_bytes(pair) as u8));
            values.extend_ascii(last.iter().copied());
        }
        is_simple
    }
}

pub(super) fn is_delimited(line: &str, delimiter: u8) -> bool {
    let inner = line.trim_matches([' ', '\t', char::from(delimiter)]);
    match delimiter {
        // Bars are also the walls of mazes drawn in text.
        b'|' => inner.contains('|') && Layout::Delimited(b'|').cells(inner).all(is_number),
        // "1,5 2,5" has decimal commas.
        b',' if has_spaced_field(inner)
            && inner.split_ascii_whitespace().all(|word| !word.ends_with(',') && is_number(word)) =>
        {
            false
        }
        b'\t' => inner.contains('\t'),
        _ => inner.as_bytes().contains(&delimiter) || (is_one_character(inner) && inner != line.trim()),
    }
}

/// Whether a row has a label such as `[3,]`.
fn is_printed_by_r(line: &str) -> bool {
    line.trim_start()
        .strip_prefix('[')
        .and_then(|rest| rest.split_once(",] "))
        .is_some_and(|(label, _)| is_number(label))
}

fn has_spaced_field(line: &str) -> bool {
    line.split('\t').any(is_spaced_numbers)
}

fn is_spaced_numbers(line: &str) -> bool {
    let (mut words, mut numbers) = (0, 0);
    for word in Layout::Spaced.cells(line) {
        words += 1;
        numbers += usize::from(is_number(word));
    }
    let is_short = || Layout::Spaced.cells(line).all(|word| is_one_character(word) || is_number(word));
    words > 1 && numbers > 0 && (2 * numbers >= words || is_short())
}

fn is_real(line: &str) -> bool {
    line.contains(['.', '-', '+']) && !line.starts_with('.') && !line.ends_with('.') && is_number(line)
}

/// Whether single spaces part all characters, in a map that has another character for its floor.
fn is_spaced_map(sample: &[&str]) -> bool {
    let alternates = |line: &&str| {
        let line = line.trim_end();
        line.contains(' ') && line.chars().enumerate().all(|(at, c)| (c == ' ') == (at % 2 == 1))
    };
    sample.iter().all(alternates) && sample.iter().any(|line| line.contains(|c| !"# SEG".contains(c)))
}

fn is_packed_digits(line: &str) -> bool {
    let row = Layout::Digits.trim(line);
    2 * row.bytes().filter(u8::is_ascii_digit).count() > row.len()
}

/// Takes off the quotes that a spreadsheet puts around a whole line.
fn unquote(text: &str) -> &str {
    text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).filter(|text| !text.contains('"')).unwrap_or(text)
}

/// The iterator of [`Layout::cells`].
#[derive(Clone)]
pub(super) struct Cells<'a> {
    layout: Layout,
    rest: Option<&'a str>,
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest?;
        let (cell, rest) = match self.layout {
            Layout::Digits | Layout::Chars => rest.split_at(rest.chars().next()?.len_utf8()),
            Layout::Spaced => {
                let rest = rest.trim_ascii_start();
                let end = rest.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(rest.len());
                let (word, rest) = Some(rest.split_at(end)).filter(|_| end > 0)?;
                (unquote(word), rest)
            }
            Layout::Delimited(delimiter) => {
                let mut is_quoted = false;
                let end = rest.bytes().position(|byte| {
                    is_quoted ^= byte == b'"';
                    byte == delimiter && !is_quoted
                });
                self.rest = end.map(|end| &rest[end + 1..]);
                return Some(field(&rest[..end.unwrap_or(rest.len())], end.is_none()));
            }
        };
        self.rest = Some(rest);
        Some(cell)
    }
}

/// A field without its padding and quotes. One of nothing but spaces is a space, unless it trails the line.
#[inline]
fn field(raw: &str, is_last: bool) -> &str {
    let bare = unquote(raw.trim_ascii());
    match bare.trim_ascii() {
        "" if !bare.is_empty() || (!is_last && raw.contains(' ')) => " ",
        cell => cell,
    }
}
