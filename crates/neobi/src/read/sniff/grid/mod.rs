//! The format that the text of a grid declares.

mod cells;
pub mod meaning;
pub mod pixels;
pub mod rows;

use super::*;
use crate::grid::{Cell, Grid};
use crate::read::grid::*;

/// The format of a text and the lines that hold it. It is `None` for plain rows, whose layout is still to be found.
pub fn declared<'t>(
    options: &GridReader,
    lines: Lines<'t>,
    extension: &str,
    notes: &mut Vec<Note>,
) -> Result<(Option<Format>, Lines<'t>)> {
    signature::refuse_text(lines.text, "")?;
    let begins = |line: Line<'_>, keys: &[&str]| is_any(line.text.split_whitespace().next().unwrap_or(""), keys);
    let has = |key: &str| lines.filled().take(12).any(|line| begins(line, &[key]));
    if options.format.is_none() && signature::is_netpbm(lines.text) {
        return Ok((Some(Format::Pnm), lines));
    } else if options.format.is_none() && has("image:") && (has("resolution:") || extension == "yaml") {
        return Ok((Some(Format::Ros), lines));
    }
    let is_map = ["type", "height", "width", "map"].into_iter().filter(|key| has(key)).count() > 2;
    let is_by_character = options.format.is_none() && options.legend.names_cells();
    let format_at = |line: Line<'_>| match lines.skip_to(line.number) {
        _ if is_map && begins(line, &["type", "height", "width"]) => Some(Format::MovingAi),
        body if !is_by_character && opens_rooms(body) => Some(Format::Rooms),
        body => opens_array(line.text, body).then_some(Format::Array),
    };
    let could_be_title = |line: Line<'_>| {
        let has_letter = line.text.contains(|letter: char| letter.is_alphabetic() && !"SEG".contains(letter));
        has_letter || line.text.starts_with(['/', '=', '`']) || Size::parse(line).is_some() && line.number < 5
    };
    let allowed = |line| format_at(line).filter(|&format| options.format.is_none_or(|chosen| chosen == format));
    let start = lines.filled().take(titles::MAX_TITLES).find(|&line| allowed(line).is_some() || !could_be_title(line));
    let Some((start, format)) = start.and_then(|line| Some((line.number, allowed(line)?))) else {
        return Ok((options.format.or((extension == "json").then_some(Format::Array)), lines));
    };
    let is_code =
        |text: &str| text.contains(['(', '{', ';', '=']) || text.starts_with(['#', '/']) || text.starts_with("import");
    let is_title = |text: &str| !(text.starts_with("```") || format == Format::Array && is_code(text));
    let above = lines.filled().take_while(|line| line.number < start);
    notes.extend(above.filter(|line| is_title(line.text)).map(titles::note));
    let is_in_block = format == Format::Array && lines.before(lines.skip_to(start).text).contains('{');
    Ok((Some(format), if is_in_block { lines } else { lines.skip_to(start) }))
}

/// Databases rule a table of numbers with posts and lines too.
fn opens_rooms(body: Lines<'_>) -> bool {
    let [top, next] = [0, 1].map(|place| body.filled().nth(place).map_or("", |line| line.text));
    let is_table = || next.trim_matches('|').split('|').all(|cell| is_number(cell.trim()));
    rooms::pitch(top).is_some() && (!next.contains('-') || rooms::pitch(next).is_some()) && !is_table()
}

fn opens_array(first: &str, body: Lines<'_>) -> bool {
    let is_title = first.starts_with('[') && !first.contains([',', '"', '\'']) && !first.contains("True");
    if has_letter(first) {
        !is_title && (brackets::opens(body) || first.contains("{\""))
    } else {
        brackets::opens(body)
    }
}
