//! The format that a grid file declares.

use super::signature;
use super::titles::{self, has_letter};
use crate::read::grid::{Format, GridReader, rooms};
use crate::read::size::Size;
use crate::read::text::Lines;
use crate::read::{Note, ReadError, brackets};

/// The format that the first bytes announce, if it is not to be read as text.
pub(in crate::read) fn of_bytes(head: &[u8]) -> Option<Format> {
    match head {
        [b'P', b'4'..=b'6', b' ' | b'\t' | b'\n' | b'\r', ..] if is_netpbm(&String::from_utf8_lossy(head)) => {
            Some(Format::Pnm)
        }
        _ if head.starts_with(b"\x93NUMPY") => Some(Format::Npy),
        _ => signature::image(head),
    }
}

/// Whether a magic number and two sides begin `text`, as they do not in a title such as `P1 maze`.
fn is_netpbm(text: &str) -> bool {
    let mut words = text.lines().flat_map(|line| line.split('#').next()).flat_map(str::split_whitespace);
    words.next().is_some_and(|magic| matches!(magic.as_bytes(), [b'P', b'1'..=b'6']))
        && words.take(2).all(|side| side.parse::<u64>().is_ok())
}

/// The format of a text and the lines that hold it. It is `None` for plain rows, whose layout is still to be found.
pub(in crate::read) fn of_text<'t>(
    options: &GridReader,
    lines: Lines<'t>,
    extension: &str,
    notes: &mut Vec<Note>,
) -> Result<(Option<Format>, Lines<'t>), ReadError> {
    signature::refuse_text(lines.text, "")?;
    let has = |lines: Lines<'_>, key: &str| {
        lines
            .filled()
            .take(12)
            .any(|line| line.text.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case(key)))
    };
    if is_netpbm(lines.text) && matches!(options.format, None | Some(Format::Pnm)) {
        return Ok((Some(Format::Pnm), lines));
    } else if options.format.is_none() && has(lines, "image:") && (has(lines, "resolution:") || extension == "yaml") {
        return Ok((Some(Format::Ros), lines));
    }
    let keys = ["type", "height", "width", "map"];
    let is_map = keys.into_iter().filter(|key| has(lines, key)).count() > 2;
    let is_by_character =
        options.format.is_none() && !(options.legend.walls.is_empty() && options.legend.opens.is_empty());
    let mut above = 0;
    for line in lines.filled().take(titles::MAX_TITLES) {
        let body = lines.skip_to(line.number);
        let is_title = has_letter(line.text)
            && line.text.starts_with('[')
            && !line.text.contains([',', '"', '\''])
            && !line.text.contains("True");
        let format = match () {
            () if is_map
                && line
                    .text
                    .split_whitespace()
                    .next()
                    .is_some_and(|word| keys[..3].contains(&&*word.to_lowercase())) =>
            {
                Format::MovingAi
            }
            () if !is_by_character
                && rooms::pitch(line.text).is_some()
                && body
                    .filled()
                    .nth(1)
                    .is_none_or(|next| !next.text.contains('-') || rooms::pitch(next.text).is_some())
                && !has_table_cells(body) =>
            {
                Format::Rooms
            }
            () if !is_title && (brackets::opens(body) || line.text.contains("{\"") && has_letter(line.text)) => {
                Format::Array
            }
            () if line.text.contains(|letter: char| letter.is_alphabetic() && !"SEG".contains(letter))
                || line.text.starts_with("```")
                || Size::parse(line).is_some() && above < 3
                || line.text.starts_with(['/', '=']) =>
            {
                above += 1;
                continue;
            }
            () => break,
        };
        if options.format.is_none_or(|chosen| chosen == format) {
            let is_code = |text: &str| {
                format == Format::Array
                    && (text.contains(['(', '{', ';', '='])
                        || text.starts_with(['#', '/'])
                        || text.starts_with("import"))
            };
            titles::skip(
                lines,
                lines.filled().filter(|above| {
                    !is_code(above.text) && !above.text.starts_with("```") || above.number >= line.number
                }),
                notes,
                |above| above.number < line.number,
            );
            let is_in_block =
                format == Format::Array && lines.text[..lines.offset_of(body.text).unwrap_or(0)].contains('{');
            return Ok((Some(format), if is_in_block { lines } else { body }));
        }
    }
    Ok((options.format.or((extension == "json").then_some(Format::Array)), lines))
}

/// Whether posts and lines only rule a table of numbers, as databases print one.
fn has_table_cells(lines: Lines<'_>) -> bool {
    lines
        .filled()
        .nth(1)
        .is_some_and(|line| line.text.trim_matches('|').split('|').all(|cell| cell.trim().parse::<f64>().is_ok()))
}
