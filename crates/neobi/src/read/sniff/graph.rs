//! Chooses how to read a graph file.

use super::table::{SAMPLE_ROWS, Table, splitter};
use super::titles::{self, has_letter};
use super::{Candidate, Evidence, edges, json, matrix, neighbours, settle, signature};
use crate::read::cells::{Splitter, contents, is_comment};
use crate::read::graph::format::{FORMATS, Parser};
use crate::read::graph::job::{Job, Parsed};
use crate::read::graph::source::Source;
use crate::read::graph::{Format, GraphReader};
use crate::read::problem::Cause;
use crate::read::text::Lines;
use crate::read::{Note, ReadError, Setting};

type Parse = dyn Fn(&mut Job<'_, '_>, Lines<'_>) -> Result<Parsed, ReadError>;

/// A parser, with all that it needs to know about a file.
pub(in crate::read) struct Reading {
    pub format: Format,
    /// The line where the parser begins.
    pub start: u64,
    pub streams: bool,
    pub read: Box<Parse>,
    pub notes: Vec<Note>,
}

impl Reading {
    pub(super) fn new(
        format: Format,
        body: Lines<'_>,
        notes: Vec<Note>,
        read: impl Fn(&mut Job<'_, '_>, Lines<'_>) -> Result<Parsed, ReadError> + 'static,
    ) -> Self {
        Self { format, start: body.line, streams: true, read: Box::new(read), notes }
    }

    pub(super) fn with(self, evidence: Evidence) -> Candidate<Self> {
        Candidate::new(evidence, Setting::GraphFormat(self.format), Ok(self))
    }
}

/// The beginning of a file that declares no format.
pub(super) struct Sample<'t> {
    pub options: &'t GraphReader,
    pub source: &'t Source<'static>,
    /// From below any metadata.
    pub lines: Lines<'t>,
    /// The first lines that are neither blank nor comments.
    pub texts: Vec<&'t str>,
    pub table: Table<'t>,
}

impl Sample<'_> {
    /// Weights are left out, so that a fault in them does not make another reading win.
    pub fn trial(&self, reading: &Reading) -> Result<(), ReadError> {
        let options = self.options.clone().weighted(false).costs(false).threads(1);
        (reading.read)(&mut Job::new(&options, self.source), self.source.head().skip_to(reading.start)).map(drop)
    }
}

pub(in crate::read) fn choose(
    options: &GraphReader,
    source: &Source<'_>,
    extension: &str,
) -> Result<Reading, ReadError> {
    if let Some(reading) = declared(options, source.head(), extension) {
        return Ok(reading);
    }
    signature::refuse_text(source.head().text, extension).or_else(|error| options.format.map(drop).ok_or(error))?;
    let (source, format) = (source.sample(), options.format.or((extension == "adjlist").then_some(Format::Adjacency)));
    let mut lines = source.head();
    // TNTP's road networks begin with metadata.
    lines.advance_to(lines.text.split_once("<END OF METADATA>").map_or(lines.text, |(_, rest)| rest));
    let (marks, otherwise): (&[_], _) = match format {
        Some(Format::Edges) => (&["\t"], ""),
        Some(Format::Tsv) => (&[], "\t"),
        Some(Format::Csv) => (&[";", "|", ","], ","),
        _ => (&["\t", ";", "|", ","], ""),
    };
    let found = splitter(&mut lines, options.separator.as_deref(), marks);
    let splitter = if found.is_marked() { found } else { Splitter { mark: otherwise.into(), ..found } };
    let table = Table::new(lines, splitter, options.header, &|_| false);
    let table_format = match &*table.splitter.mark {
        "\t" if extension == "tsv" || format == Some(Format::Tsv) || table.header.is_some() => Format::Tsv,
        "" | "\t" => Format::Edges,
        _ => Format::Csv,
    };
    let texts = contents(lines).take(SAMPLE_ROWS).map(|line| start(line.text)).collect();
    let sample = Sample { options, source: &source, lines, texts, table };

    let has_columns = options.source_column.is_some() || options.target_column.is_some();
    let allows = |one| format.map_or(!has_columns, |format| format == one);
    let is_table = !matches!(format, Some(Format::Matrix | Format::Adjacency));
    let mut candidates = if is_table { edges::candidates(&sample, table_format) } else { Vec::new() };
    if let Some(links) = allows(Format::Edges).then(|| neighbours::links(&sample)).flatten() {
        // Both are edge lists, so only the separator tells them apart.
        candidates[0].setting = Setting::Separator(format!("{:1}", sample.table.splitter.mark));
        candidates.push(links);
    }
    candidates.extend(allows(Format::Matrix).then(|| matrix::candidate(&sample)).flatten());
    candidates.extend(allows(Format::Adjacency).then(|| neighbours::adjacency(&sample, format.is_some())).flatten());
    candidates.extend(allows(Format::Metis).then(|| neighbours::metis(&sample, extension == "graph")).flatten());
    if candidates.is_empty() {
        return Err(Cause::EmptyGraph.into());
    }
    settle(candidates, sample.table.line(), |reading| sample.trial(reading))
}

/// A very long line up to a gap near its beginning, since each guess would split all of it.
fn start(text: &str) -> &str {
    let end = text.floor_char_boundary(1 << 16);
    if end == text.len() { text } else { &text[..text[..end].rfind([' ', '\t']).unwrap_or(end)] }
}

/// The format that the user chose, or that the file's beginning or its extension declares.
fn declared(options: &GraphReader, lines: Lines<'_>, extension: &str) -> Option<Reading> {
    let reading = |format, parser: &Parser, start: u64| {
        let mut notes = Vec::new();
        titles::skip(lines, contents(lines), &mut notes, |line| line.number < start);
        Reading { streams: parser.streams, ..Reading::new(format, lines.skip_to(start), notes, parser.read) }
    };
    let mut parsers = FORMATS.iter().filter_map(|entry| Some((entry, entry.parser.as_ref()?)));
    let mut titles = 0;
    for line in lines.filled().take(if options.separator.is_some() { 0 } else { 200 }) {
        let opens = |parser: &Parser| (parser.opens)(lines.skip_to(line.number));
        let is_allowed = |format| options.format.is_none_or(|chosen| chosen == format);
        if let Some((entry, parser)) = parsers.clone().find(|(entry, parser)| is_allowed(entry.format) && opens(parser))
        {
            return Some(reading(entry.format, parser, line.number));
        } else if let Some(format @ (Format::Edges | Format::Adjacency | Format::Matrix)) =
            options.format.filter(|_| opens(&json::PARSER))
        {
            return Some(reading(format, &json::PARSER, line.number));
        }
        titles += usize::from(!is_comment(line.text) && !line.text.starts_with('%'));
        if titles > 2 || titles > 0 && !has_letter(line.text) {
            break;
        }
    }
    let (entry, parser) = parsers.find(|(entry, _)| {
        options.format.map_or(entry.extensions.contains(&extension), |format| format == entry.format)
    })?;
    Some(reading(entry.format, parser, 1))
}
