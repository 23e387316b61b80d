//! Matrix Market coordinate files. An entry is an edge from its row to its column, whatever its value.

use super::declared::Counts;
use super::fields::Passage;
use super::job::{Job, Parsed};
use super::number::count;
use super::rows::RowFormat;
use crate::graph::Direction;
use crate::read::{ReadError, quote};

/// The words of `line` after the banner's first, in lower case, if it is a banner.
pub(super) fn banner(line: &str) -> Option<Vec<String>> {
    let mut words = line.trim_start().strip_prefix('%')?.trim_start_matches('%').split_whitespace();
    words.next()?.eq_ignore_ascii_case("MatrixMarket").then(|| words.map(str::to_lowercase).collect())
}

pub(super) fn read(job: &mut Job<'_, '_>) -> Result<Parsed, ReadError> {
    let mut body = job.source.head();
    let Some((line, words)) = job.skip_to(&mut body, banner, |line| line.starts_with('%')) else {
        return Err(ReadError::new("the banner `%%MatrixMarket matrix coordinate ...` is missing")
            .at_line(1)
            .with_remedy("if this is a list of edges, give --format edges"));
    };
    let (values, is_general) = kind(&words, job.options.weighted).map_err(|error| error.at_line(line))?;
    let counts = size_line(&mut body, line)?;
    let format = RowFormat {
        weight: (values == 1).then_some(2),
        width: 2 + values,
        is_remark: |first| first.starts_with('%'),
        ids: Some(counts.ids()),
        ..RowFormat::new(job.options.weighted)
    };
    let chunks = format.needing_cells_of_first(body).read(job.source, body, &job.interner)?;
    counts.check(&chunks, job.options.max_vertices)?;
    let direction = if is_general { Direction::Directed } else { Direction::Undirected };
    let mut parsed = Parsed::new(chunks, counts.ids().names(), direction);
    if !is_general && job.options.direction == Some(Direction::Directed) {
        job.note(line, "the matrix is symmetric, so each entry is an arc in both directions");
        parsed.mirror();
    }
    Ok(parsed)
}

/// How many values an entry has, and whether the matrix is `general`.
fn kind(words: &[String], weighted: bool) -> Result<(usize, bool), ReadError> {
    let word = |place: usize| words.get(place).map_or("", String::as_str);
    let unknown = |place, choices: &str| {
        Err(ReadError::new(format!("the banner has {} as its word {}", quote(word(place)), place + 2))
            .with_remedy(format!("a graph has {choices} there")))
    };
    match (word(0), word(1)) {
        ("matrix", "coordinate") => {}
        ("matrix", _) => return unknown(1, "coordinate, which SciPy writes for a sparse matrix,"),
        _ => return unknown(0, "matrix"),
    }
    let values = match word(2) {
        "pattern" => 0,
        "integer" | "unsigned-integer" | "real" | "double" => 1,
        "complex" => 2,
        _ => return unknown(2, "pattern, integer, real or complex"),
    };
    if !matches!(word(3), "general" | "symmetric" | "skew-symmetric" | "hermitian") {
        return unknown(3, "general, symmetric, skew-symmetric or hermitian");
    }
    let no_weights = match (values, word(3)) {
        (0, _) => "a pattern matrix has no weights",
        (2, _) => "complex numbers are no weights",
        (_, "skew-symmetric") => "half the weights of a skew-symmetric matrix are negative",
        _ => "",
    };
    if weighted && !no_weights.is_empty() {
        return Err(ReadError::new(no_weights).with_remedy("leave out --weighted"));
    }
    Ok((values, word(3) == "general"))
}

fn size_line(body: &mut Passage<'_>, banner_line: u64) -> Result<Counts, ReadError> {
    let (line, text) = std::iter::from_fn(|| body.next_content()).find(|(_, text)| !text.starts_with('%')).unzip();
    let line = line.unwrap_or(banner_line);
    let [rows, columns, entries] = text.unwrap_or("").split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(ReadError::new("the size line is missing or incomplete")
            .at_line(line)
            .with_remedy("after the banner come the counts of rows, columns and entries"));
    };
    let (rows, columns) = (count(rows, "rows", line)?, count(columns, "columns", line)?);
    if rows != columns {
        return Err(ReadError::new(format!("the matrix has {rows} rows and {columns} columns"))
            .at_line(line)
            .with_remedy("a graph's matrix is square, with a row and a column for each vertex"));
    }
    Counts::new(rows, Some(count(entries, "entries", line)?), line)
}
