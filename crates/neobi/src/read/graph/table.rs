//! Edge lists, SNAP files, CSV and TSV: tables with one edge in each row.

use super::chunk::{Chunk, count_edges, first_line_with};
use super::columns::{self, named_ends};
use super::declared::{Counts, IdRange};
use super::fields::{Passage, SKIPPED_HASH_NAME, Separator};
use super::format::Format;
use super::job::{Job, Parsed};
use super::number::looks_like_weight;
use super::numbering::count_from_zero;
use super::rows::RowFormat;
use super::sample::{Row, counts_rows, first_rows, usual_width};
use super::{doubts, first_edge, index, opening, separator};
use crate::graph::Direction;
use crate::read::{ReadError, quote};

/// Reads a table, and says which of the three table formats it turned out to be.
pub(super) fn read(job: &mut Job<'_, '_>, expected: Format) -> Result<(Parsed, Format), ReadError> {
    let mut head = job.source.head();
    head.check_row_lengths()?;
    // KONECT's comments need no space after their `%`.
    while expected == Format::Edges && head.text.starts_with('%') {
        head.next_line();
    }
    let separator = match job.options.format {
        Some(Format::Tsv) => Separator::Mark(b'\t'),
        _ => separator::detect(&mut head, expected != Format::Edges),
    };
    let kind = match separator {
        Separator::Blanks => Format::Edges,
        Separator::Mark(b'\t') if expected == Format::Edges => Format::Edges,
        Separator::Mark(b'\t') => Format::Tsv,
        Separator::Mark(_) => Format::Csv,
    };
    let rows = first_rows(head, separator)?;
    if rows.is_empty() {
        return Ok((job.number(Vec::new(), Direction::Undirected)?, kind));
    }
    let opening = opening::judge(job.options, &rows)?;
    rows[..opening.titles].iter().for_each(|row| job.note_title(row.line, &row.text()));
    let (header, data) = (opening.has_names.then(|| &rows[opening.titles]), &rows[opening.data..]);
    let body = opening.data.checked_sub(1).map_or(head, |above| rows[above].rest);
    doubts::check_shape(job, header, data)?;
    let format = row_format(job, separator, header, data)?;
    let direction = if is_directed_snap(job.source.head()) { Direction::Directed } else { Direction::Undirected };

    if let Some(counts) = opening.counts {
        if let Some(start) = opening.start.map(|start| &rows[start]) {
            job.note(start.line, format!("skipped {}, which is no edge; --from names a start", quote(&start.text())));
        }
        return Ok((read_counted(job, format, body, counts, direction)?, kind));
    }
    // Two words above the counts pass for column names.
    let could_be_title = |header: &Row<'_>| !header.is_marked && named_ends(&header.cells).is_none();
    let could_be_counts = job.options.header.is_none() && header.is_none_or(could_be_title);
    let chunks = format.read(job.source, body, &job.interner).map_err(|error| {
        let top = &data[..data.len().min(if data.get(1).is_some_and(|start| start.width() == 1) { 2 } else { 1 })];
        if could_be_counts
            && first_edge::has_form_of_counts(data)
            && data.iter().any(|row| row.width() != data[0].width())
            && top.iter().any(|row| error.line() == Some(row.line))
        {
            let line = data[0].line;
            return error.with_remedy(format!("if line {line} counts the vertices and edges, give --header counts"));
        }
        error
    })?;
    note_skipped_rows(job, &chunks);
    doubts::note_missing_edges(job, job.source.head(), count_edges(&chunks));
    let parsed = job.number(chunks, direction)?;
    if could_be_counts {
        first_edge::check_counts(job, &parsed, data, header)?;
    }
    if job.options.header.is_none() && header.is_none() {
        first_edge::check_names(job, &parsed, data, kind)?;
    }
    Ok((parsed, kind))
}

fn note_skipped_rows(job: &mut Job<'_, '_>, chunks: &[Chunk]) {
    if let Some(line) = chunks.iter().find_map(|chunk| chunk.repeated_header) {
        job.note(line, "skipped this and any later row that repeats the column names");
    }
    if let Some(line) = chunks.iter().find_map(|chunk| chunk.commented_row) {
        job.note(line, SKIPPED_HASH_NAME);
    }
}

/// Whether the first comment above the data begins with "Directed".
fn is_directed_snap(mut head: Passage<'_>) -> bool {
    let lines = std::iter::from_fn(|| head.next_line()).map(|(_, text)| text.trim());
    let mut opening = lines.take_while(|text| !text.starts_with(|letter: char| letter.is_ascii_digit())).take(20);
    let comment = opening.find_map(|text| text.strip_prefix('#')).unwrap_or("").trim_start_matches(['#', ' ', '\t']);
    comment.get(..8).is_some_and(|word| word.eq_ignore_ascii_case("directed"))
}

fn row_format(
    job: &mut Job<'_, '_>,
    separator: Separator,
    header: Option<&Row<'_>>,
    data: &[Row<'_>],
) -> Result<RowFormat, ReadError> {
    let aligned = header.map(|header| index::aligned(header, data));
    let header = aligned.as_ref();

    let widest = data.iter().map(Row::width).max().unwrap_or(0);
    let width = match header {
        Some(header) if header.is_marked => header.width(),
        // Cells at the end of a row may be empty.
        None if separator != Separator::Blanks => usual_width(data).max(data.first().map_or(0, Row::width)),
        _ => data.first().map_or(0, Row::width).max(header.map_or(0, Row::width)),
    };
    let mut unused: Vec<usize> =
        (0..widest.min(64)).filter(|&column| data.iter().all(|row| row.cell(column).is_empty())).collect();
    unused.retain(|&column| header.is_none_or(|header| header.cell(column).is_empty()));
    let has_bare_index = header.is_none() && job.options.source_column.is_none() && index::is_bare(data);
    if has_bare_index || header.is_some_and(|header| index::is_under(header, data, 2)) {
        unused.push(0);
    }
    // Markdown begins each row with a bar, before any index.
    if data.iter().all(|row| row.cell(0).is_empty())
        && header.is_some_and(|header| header.cell(1).is_empty())
        && counts_rows(data, 1)
    {
        unused.push(1);
    }
    let link = data.first().filter(|row| row.has_link());
    if let Some(row) = link {
        unused.push(1);
        if row.cell(1).ends_with(['>', '→']) && row.cell(1) != "<->" && job.options.direction.is_none() {
            job.note(row.line, "edges are undirected in spite of their arrows; --directed follows the arrows");
        }
    }
    let columns = columns::choose(job.options, header, data, &unused)?;

    if let Some(header) = header {
        let (source, target) = (quote(header.cell(columns.source)), quote(header.cell(columns.target)));
        let weight =
            columns.weight.map(|column| header.cell(column)).filter(|name| job.options.weighted && !name.is_empty());
        let weight = weight.map_or(String::new(), |name| format!(", weighted by {}", quote(name)));
        job.note(header.line, format!("took this line as a header: edges go from {source} to {target}{weight}"));
        doubts::note_directed_rows(job, header, data);
    } else if has_bare_index {
        job.note(data[0].line, "took the first column as row numbers; if it is not, give --source-column 1");
    } else if let (Some(row), Some(third)) = (data.first(), columns.weight)
        && !row.cell(third).is_empty()
        && !looks_like_weight(row.cell(third))
    {
        let (source, target) = (quote(row.cell(columns.source)), quote(row.cell(columns.target)));
        job.note(row.line, format!("read this row as an edge from {source} to {target}, and ignored its other cells"));
    }
    if job.options.weighted
        && header.is_some_and(|header| columns.weight.is_none_or(|column| column >= header.width().max(widest)))
    {
        return Err(ReadError::new("no column holds weights")
            .at_line(header.map_or(1, |header| header.line))
            .with_remedy("name one with --weight-column, or leave out --weighted"));
    }
    Ok(RowFormat {
        separator,
        source: columns.source,
        target: columns.target,
        weight: columns.weight,
        weight_key: job.options.weight_column.clone().unwrap_or_else(|| "weight".to_owned()),
        width: width.max(columns.source.max(columns.target) + 1),
        fixed: link.map(|row| (1, row.cell(1).to_owned())),
        header: header
            .filter(|header| named_ends(&header.cells).is_some_and(|(_, is_sure)| is_sure) && header.is_marked)
            .map(|header| [columns.source, columns.target].map(|column| header.cell(column).to_owned())),
        first_line: header.or(data.first()).map_or(0, |row| row.line),
        ..RowFormat::new(job.options.weighted)
    })
}

/// Reads the edges below a line of counts, which declares the vertices 1 to n, or 0 to n-1 if 0 occurs.
fn read_counted(
    job: &mut Job<'_, '_>,
    format: RowFormat,
    body: Passage<'_>,
    counts: Counts,
    direction: Direction,
) -> Result<Parsed, ReadError> {
    let vertices = counts.vertices;
    let either_way = IdRange { first: 0, count: vertices + 1 };
    let format = RowFormat { ids: Some(either_way), ..format };
    let mut chunks: Vec<Chunk> = format.read(job.source, body, &job.interner).map_err(|error| {
        if error.remedy() != either_way.refuse("").remedy() {
            return error;
        }
        error.with_remedy(format!(
            "line {} declares the ids 1 to {vertices}, or 0 to {}",
            counts.line,
            vertices.saturating_sub(1)
        ))
    })?;
    counts.check(&chunks, job.options.max_vertices)?;
    let line_with = |id| first_line_with(&chunks, id);
    let first = match line_with(0).map(|zero| (zero, line_with(vertices))) {
        Some((zero, Some(last))) => {
            return Err(ReadError::new(format!(
                "the vertex '{vertices}' is out of range, since line {zero} has the vertex '0'"
            ))
            .at_line(last)
            .with_remedy(format!("{vertices} vertices are 1 to {vertices}, or 0 to {}", vertices.saturating_sub(1))));
        }
        Some(_) => 0,
        None => {
            count_from_zero(&mut chunks, job.options.thread_count());
            1
        }
    };
    let last = (vertices + first).saturating_sub(1);
    job.note(counts.line, format!("took this line as a header of counts: the vertices are {first} to {last}"));
    Ok(Parsed::new(chunks, IdRange { first, count: vertices }.names(), direction))
}
