//! Matrix Market. An entry of a `coordinate` file is an edge from its row to its column, whatever its value. An `array`
//! is an adjacency matrix, given column by column.

use super::counts::Counts;
use super::format::Parser;
use super::job::{Job, Parsed};
use super::matrix::Entries;
use super::table::Layout;
use crate::graph::Direction;
use crate::read::ReadError;
use crate::read::cells::contents;
use crate::read::number::count;
use crate::read::problem::{Cause, Part, Remark, expected};
use crate::read::text::Lines;

pub(super) const PARSER: Parser = Parser { opens: |lines| banner(lines).is_some(), read, streams: true };

/// The words of the banner after its first, in lower case.
fn banner(lines: Lines<'_>) -> Option<Vec<String>> {
    let mut words = lines.filled().next()?.text.strip_prefix('%')?.trim_start_matches('%').split_whitespace();
    words.next()?.eq_ignore_ascii_case("MatrixMarket").then(|| words.take(4).map(str::to_lowercase).collect())
}

fn read(job: &mut Job<'_, '_>, lines: Lines<'_>) -> Result<Parsed, ReadError> {
    job.refuse_columns()?;
    let words = banner(lines).unwrap_or_default();
    let word = |place: usize| words.get(place).map_or("", String::as_str);
    let (is_array, symmetry) = (word(1) == "array", word(3));
    let values = match (word(0), word(1), word(2), symmetry) {
        ("matrix", "coordinate" | "array", kind, "general" | "symmetric" | "skew-symmetric" | "hermitian") => {
            match kind {
                "integer" | "unsigned-integer" | "real" | "double" => Some(1),
                "pattern" if !is_array => Some(0),
                "complex" if !is_array => Some(2),
                _ => None,
            }
        }
        _ => None,
    };
    let values = values.ok_or_else(|| expected(Part::Banner, &words.join(" ")).at_line(lines.line))?;
    if job.options.weighted && (values != 1 || symmetry == "skew-symmetric") {
        return Err(Cause::NoWeights.at(lines.line));
    }
    let size = contents(lines).find(|line| !line.text.starts_with('%'));
    let (text, line) = size.map_or(("", lines.line), |line| (line.text, line.number));
    let numbers = text.split_whitespace().take(4).map(|word| count(word, line)).collect::<Result<Vec<_>, _>>()?;
    if numbers.len() != 3 - usize::from(is_array) {
        return Err(expected(Part::SizeLine, text).at_line(line));
    } else if numbers[0] != numbers[1] {
        return Err(Cause::NotSquare { rows: numbers[0], columns: numbers[1] }.at(line));
    }
    let (counts, body) = (Counts::new(numbers[0], numbers.get(2).copied(), line)?, lines.skip_to(line + 1));
    if is_array {
        return array(job, body, counts, symmetry);
    }
    let (weight, ids) = ((values == 1).then_some(2), Some(counts.ids()));
    let layout = Layout { weight, widths: [0, 2 + values], remarks: &['%'], ids, ..Layout::PLAIN };
    let chunks = layout.with_width_of_first(body).chunks(job, body)?;
    counts.check(job, &chunks)?;
    let direction = if symmetry == "general" { Direction::Directed } else { Direction::Undirected };
    let mut parsed = Parsed::new(chunks, counts.ids().names(), direction);
    if symmetry != "general" && job.options.direction == Some(Direction::Directed) {
        parsed.notes.push(Remark::Symmetric.at(lines.line));
        parsed.mirror();
    }
    Ok(parsed)
}

fn array(job: &mut Job<'_, '_>, body: Lines<'_>, counts: Counts, symmetry: &str) -> Result<Parsed, ReadError> {
    // A symmetric array holds its lower triangle, and a skew one lacks the diagonal too.
    let (side, is_general, gap) = (counts.vertices, symmetry == "general", u32::from(symmetry == "skew-symmetric"));
    let mut places =
        (0..side).flat_map(|column| (if is_general { 0 } else { column + gap }..side).map(move |row| [row, column]));
    let (mut entries, mut found) = (Entries::new(job.options), 0);
    job.source.for_each_block(body, |lines| {
        for line in contents(lines).filter(|line| !line.text.starts_with('%')) {
            for value in line.text.split_whitespace() {
                let place = places
                    .next()
                    .ok_or_else(|| counts.miscount(Part::Entries, found + 1, found).at_line(line.number))?;
                entries.push(place, value, line.number)?;
                found += 1;
            }
        }
        Ok(())
    })?;
    if places.next().is_some() {
        let (side, rows) = (u64::from(side), u64::from(side - gap));
        return Err(counts.miscount(
            Part::Entries,
            found,
            if is_general { side * side } else { rows * (rows + 1) / 2 },
        ));
    }
    Ok(entries.finish(counts.ids().names(), !is_general))
}
