//! Matrix Market. An entry of a `coordinate` file is an edge from its row to its column, whatever its value. An `array`
//! is an adjacency matrix, given column by column.

use super::matrix::Entries;
use super::*;

pub fn opens(lines: Lines<'_>) -> bool {
    banner(lines).is_some()
}

/// The words of the banner after its first, in lower case.
fn banner(lines: Lines<'_>) -> Option<Vec<String>> {
    let mut words = lines.filled().next()?.text.strip_prefix('%')?.trim_start_matches('%').split_whitespace();
    words.next()?.eq_ignore_ascii_case("MatrixMarket").then(|| words.take(4).map(str::to_lowercase).collect())
}

pub fn read(context: &Context<'_>, lines: Lines<'_>) -> Result<Parsed> {
    context.refuse_columns()?;
    let words = banner(lines).unwrap_or_default();
    let [object, layout, field, symmetry] = [0, 1, 2, 3].map(|place| words.get(place).map_or("", String::as_str));
    let is_known = object == "matrix" && ["general", "symmetric", "skew-symmetric", "hermitian"].contains(&symmetry);
    let values = match (is_known, layout, field) {
        (true, "coordinate" | "array", "integer" | "unsigned-integer" | "real" | "double") => 1,
        (true, "coordinate", "pattern") => 0,
        (true, "coordinate", "complex") => 2,
        _ => return Err(expected(Part::Banner, &words.join(" ")).at(lines.line)),
    };
    ensure!(!context.options.weighted || values == 1 && symmetry != "skew-symmetric", Cause::NoWeights.at(lines.line));
    let size = contents(lines).find(|line| !line.text.starts_with('%'));
    let (text, line) = size.map_or(("", lines.line), |line| (line.text, line.number));
    let size = text.split_whitespace().take(4).map(|word| parse_count(word, line)).collect::<Result<Vec<_>>>()?;
    ensure!(size.len() == 3 - usize::from(layout == "array"), expected(Part::SizeLine, text).at(line));
    ensure!(size[0] == size[1], Cause::NotSquare { rows: size[0], columns: size[1] }.at(line));
    let (counts, body) = (Counts::new(size[0], size.get(2).copied(), line)?, lines.skip_to(line + 1));
    if layout == "array" {
        return read_array(context, body, counts, symmetry);
    }
    let (weight, widths) = ((values == 1).then_some(2), [0, 2 + values]);
    let rows = EdgeRows { weight, widths, comments: &['%'], ..EdgeRows::plain() };
    let mut parsed = counts.check(context, rows.declared_chunks(context, body, counts.ids)?)?;
    parsed.is_directed = symmetry == "general";
    if !parsed.is_directed && context.options.direction == Some(Direction::Directed) {
        parsed.notes.push(Remark::Symmetric.at(lines.line));
        parsed.mirror();
    }
    Ok(parsed)
}

fn read_array(context: &Context<'_>, body: Lines<'_>, counts: Counts, symmetry: &str) -> Result<Parsed> {
    // A symmetric array holds its lower triangle, and a skew one lacks the diagonal too.
    let (side, is_half, gap) = (counts.ids.count, symmetry != "general", u32::from(symmetry == "skew-symmetric"));
    let top = |column| if is_half { column + gap } else { 0 };
    let mut places = (0..side).flat_map(|column| (top(column)..side).map(move |row| [row, column]));
    let rows = u64::from(side.saturating_sub(gap));
    let declared = if is_half { rows * (rows + 1) / 2 } else { rows * rows };
    let miscount = |found| Cause::miscount(Part::Entries, found, declared, counts.line);
    let (mut entries, mut found) = (Entries::new(context.options), 0);
    context.for_each_block(body, |lines| {
        for Line { text, number } in contents(lines).filter(|line| !line.text.starts_with('%')) {
            for value in text.split_whitespace() {
                found += 1;
                entries.push(places.next().ok_or_else(|| miscount(found).at(number))?, value, number).at(number)?;
            }
        }
        Ok(())
    })?;
    ensure!(found == declared, miscount(found).at(counts.line));
    Ok(entries.finish(counts.ids.names(), is_half))
}
