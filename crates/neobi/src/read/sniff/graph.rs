//! Chooses how to read a graph file.

use super::table::{SAMPLE_ROWS, Table, splitter};
use super::titles::{self, has_letter};
use super::{Candidate, Evidence, edges, json, matrix, neighbours, settle, signature};
use crate::read::cells::{Row, Splitter, contents, is_comment};
use crate::read::graph::format::{FORMATS, Parser};
use crate::read::graph::job::{Job, Parsed};
use crate::read::graph::links::Links;
use crate::read::graph::matrix::Matrix;
use crate::read::graph::source::Source;
use crate::read::graph::{Format, GraphReader, metis};
use crate::read::number::is_digits;
use crate::read::problem::Cause;
use crate::read::text::{Line, Lines};
use crate::read::{Header, Note, ReadError, Setting};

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
}

pub(in crate::read) fn choose(
    options: &GraphReader,
    source: &Source<'_>,
    extension: &str,
) -> Result<Reading, ReadError> {
    if let Some(reading) = declared(options, source.head(), extension) {
        return Ok(reading);
    }
    signature::refuse_markup(source.head().text)?;
    let (sample, unweighted) = (source.sample(), options.clone().weighted(false).threads(1));
    let trial = |reading: &Reading| {
        (reading.read)(&mut Job::new(&unweighted, &sample), sample.head().skip_to(reading.start)).map(drop)
    };
    let format = options.format.or((extension == "adjlist").then_some(Format::Adjacency));
    let (top, mut lines) = (sample.head(), sample.head());
    // TNTP's road networks begin with metadata.
    lines.advance_to(top.text.split_once("<END OF METADATA>").map_or(top.text, |(_, rest)| rest));
    let marks: &[&str] = match format {
        Some(Format::Edges) => &["\t"],
        Some(Format::Csv) => &[";", "|", ","],
        _ => &["\t", ";", "|", ","],
    };
    let separator = options.separator.as_deref().or((format == Some(Format::Tsv)).then_some("\t"));
    let mut splitter = splitter(&mut lines, separator, marks);
    if format == Some(Format::Csv) && !splitter.is_marked() {
        splitter = Splitter::at(",");
    }
    let table = Table::new(lines, splitter, options.header, &|_| false);
    let table_format = match &*table.splitter.mark {
        "\t" if extension == "tsv" || format == Some(Format::Tsv) || table.header.is_some() => Format::Tsv,
        "" | "\t" => Format::Edges,
        _ => Format::Csv,
    };

    let has_columns = options.source_column.is_some() || options.target_column.is_some();
    let allows = |one| {
        format.map_or(!has_columns && (options.header.is_none() || one != Format::Adjacency), |format| format == one)
    };
    let is_table =
        matches!(format, None | Some(Format::Edges | Format::Csv | Format::Tsv | Format::Xlsx | Format::Parquet));
    let mut candidates =
        if is_table { edges::candidates(options, &table, top, table_format, sample.is_cut) } else { Vec::new() };
    let offered =
        |format, evidence, reading| Candidate { evidence, settings: vec![Setting::GraphFormat(format)], reading };
    if allows(Format::Matrix) {
        candidates.extend(
            as_matrix(options, lines, &table, sample.is_cut)
                .filter(|one| one.0 > Evidence::Weak || format.is_some() || table.rows.len() > 2)
                .map(|(evidence, reading)| offered(Format::Matrix, evidence, reading)),
        );
    }
    let (syntax, evidence) = neighbours::adjacency(lines, &table, sample.is_cut);
    let has_mark = !syntax.mark.is_empty();
    if let Some(evidence) = evidence.or(format.map(|_| Evidence::Weak)).filter(|_| allows(Format::Adjacency)) {
        let mut notes = Vec::new();
        let is_title = |line: Line<'_>| match syntax.parse(line.text) {
            _ if !has_mark => false,
            Ok((vertex, list)) => list.is_empty() && titles::is_caption(&vertex),
            Err(_) => has_letter(line.text),
        };
        let body = titles::skip(lines, contents(lines), &mut notes, is_title);
        let reading = Reading::new(Format::Adjacency, body, notes, move |job, body| syntax.read(job, body));
        if evidence == Evidence::Strong {
            candidates.retain(|one| one.evidence == evidence || !has_mark);
        }
        candidates.push(offered(Format::Adjacency, evidence, Ok(reading)));
    }
    let are_lists = evidence.filter(|_| allows(Format::Adjacency));
    if let Some((links, evidence)) = neighbours::links(lines, &table, separator)
        .filter(|_| allows(Format::Edges) && are_lists < Some(Evidence::Strong))
    {
        let reading = |links: Links| {
            let mut notes = Vec::new();
            let body = titles::skip(lines, contents(lines), &mut notes, |line| {
                has_letter(line.text) && links.split(line.text).is_none()
            });
            Reading::new(Format::Edges, body, notes, move |job, body| links.read(job, body))
        };
        let spaced =
            || Some(reading(Links { has_spaced_names: true, ..links })).filter(|reading| trial(reading).is_ok());
        let (reading, mark) = (
            if trial(&reading(links)).is_ok() { reading(links) } else { spaced().unwrap_or(reading(links)) },
            links.marks[0].trim(),
        );
        if evidence == Evidence::Strong {
            candidates.retain(|one| {
                one.settings == [Setting::GraphFormat(Format::Adjacency)] && one.evidence == Evidence::Fair
            });
            candidates.push(offered(Format::Edges, Evidence::Fair, Ok(reading)));
        } else {
            candidates[0].settings = vec![Setting::Separator(
                Some(table.splitter.mark.to_string()).filter(|mark| !mark.is_empty()).unwrap_or(" ".into()),
            )];
            candidates.push(Candidate {
                evidence,
                settings: vec![Setting::Separator(mark.into())],
                reading: Ok(reading),
            });
        }
    }
    if allows(Format::Metis)
        && options.header.is_none()
        && table.rows.first().is_some_and(|row| row.filled().all(is_digits))
    {
        let reading = Reading::new(Format::Metis, table.body, table.notes.clone(), metis::read);
        let rows = table.body.skip_to(table.line() + 1).all().filter(|line| !is_comment(line.text.trim_start()));
        let list = |(line, vertex): (Line<'_>, u32)| {
            (vertex.to_string().into(), line.text.split_whitespace().map(|name| name.to_owned().into()).collect())
        };
        let traits = neighbours::traits(&rows.zip(1..).map(list).collect::<Vec<_>>());
        let is_likely = traits.is_symmetric && traits.lengths.last() > Some(&0)
            || traits.lengths.iter().filter(|&&length| length > 0).count() > 2;
        let is_declared =
            extension == "graph" && (traits.lengths != [2] && traits.lengths != [3] || traits.is_symmetric);
        let evidence =
            if is_declared || is_likely && trial(&reading).is_ok() { Evidence::Strong } else { Evidence::Weak };
        if evidence == Evidence::Strong {
            candidates.iter_mut().for_each(|one| one.evidence = Evidence::Weak);
        }
        candidates.push(offered(Format::Metis, evidence, Ok(reading)));
    }
    if candidates.is_empty() { Err(Cause::EmptyGraph.into()) } else { settle(candidates, table.line(), trial) }
}

/// The format that the user chose, or that the file's beginning or its extension declares.
fn declared(options: &GraphReader, lines: Lines<'_>, extension: &str) -> Option<Reading> {
    let reading = |format, parser: &Parser, start: u64| {
        let (mut notes, body) = (Vec::new(), lines.skip_to(start));
        titles::skip(lines, contents(lines), &mut notes, |line| line.number < start);
        Reading { streams: parser.streams, ..Reading::new(format, body, notes, parser.read) }
    };
    let parsers = || FORMATS.iter().filter_map(|entry| Some((entry, entry.parser.as_ref()?)));
    let mut titles = 0;
    for line in lines.filled().take(200) {
        let opens = |parser: &Parser| (parser.opens)(lines.skip_to(line.number));
        match options.format {
            Some(format @ (Format::Edges | Format::Adjacency | Format::Matrix)) if opens(&json::PARSER) => {
                return Some(reading(format, &json::PARSER, line.number));
            }
            None if options.separator.is_some() => break,
            chosen => {
                if let Some((entry, parser)) = parsers()
                    .find(|(entry, parser)| chosen.is_none_or(|format| format == entry.format) && opens(parser))
                {
                    return Some(reading(entry.format, parser, line.number));
                }
            }
        }
        titles += usize::from(!is_comment(line.text) && !line.text.starts_with('%'));
        if titles > 2 || titles > 0 && !has_letter(line.text) {
            break;
        }
    }
    let (entry, parser) = parsers().find(|(entry, _)| {
        options.format.map_or(entry.extensions.contains(&extension), |format| format == entry.format)
    })?;
    Some(reading(entry.format, parser, 1))
}

fn as_matrix(
    options: &GraphReader,
    lines: Lines<'_>,
    table: &Table<'_>,
    is_cut: bool,
) -> Option<(Evidence, Result<Reading, ReadError>)> {
    let (splitter, top) = (table.splitter.clone(), lines.skip_to(table.line()));
    let rows: Vec<Row<'_>> = splitter.rows(top).take(SAMPLE_ROWS).map_while(Result::ok).collect();
    let guess = matrix::guess(&rows, options.header.filter(|&header| header != Header::Counts), is_cut)?;
    let (labels, body) = (guess.labels, top.skip_to(rows[guess.skipped].line));
    let reading = Reading::new(Format::Matrix, body, table.notes.clone(), move |job, body| {
        job.refuse_columns()?;
        let mut matrix = Matrix::new(job.options, labels);
        job.source.for_each_block(body, |lines| splitter.rows(lines).try_for_each(|row| matrix.push_row(&row?)))?;
        matrix.finish(job.source.is_cut)
    });
    Some((guess.evidence, guess.check(options).map(|()| reading)))
}
