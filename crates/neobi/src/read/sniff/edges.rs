//! The readings of a table as one edge in each row.

use super::Evidence::{Fair, Weak};
use super::counts::Top;
use super::graph::{Reading, Sample};
use super::table::{Table, commonest, is_numeric};
use super::{Candidate, ask, ask_header, columns, ends, names, weights};
use crate::graph::Direction;
use crate::read::brackets::Value;
use crate::read::cells::{Row, is_comment};
use crate::read::graph::chunk::{all_ends, count_edges};
use crate::read::graph::counts::Counts;
use crate::read::graph::job::Parsed;
use crate::read::graph::table::Layout;
use crate::read::graph::{Format, GraphReader};
use crate::read::number::{MISSING, canonical, is_number};
use crate::read::problem::{Doubt, Part, Remark, expected};
use crate::read::text::Lines;
use crate::read::{Header, Note, ReadError, Setting};

pub(super) fn candidates(sample: &Sample<'_>, format: Format) -> Vec<Candidate<Reading>> {
    let (Sample { options, table, .. }, head, line) = (sample, sample.source.head(), sample.table.line());
    let counted = |top: Top| {
        let (counts, below) = (Counts::new(top.vertices, top.edges, line)?, table.below(top.rows));
        let (layout, notes) = layout(options, &below, true)?;
        Ok(Reading::new(format, below.body, notes, move |job, body| layout.read_counted(job, body, counts)))
    };
    let as_counts = |reading| Candidate::new(Fair, Setting::Header(Header::Counts), reading);
    if options.header == Some(Header::Counts) {
        let lacking = || expected(Part::Counts, &table.rows.first().map_or(String::new(), Row::text)).at_line(line);
        return vec![as_counts(Top::of(table).ok_or_else(lacking).and_then(counted))];
    }
    let top = Top::of(table).filter(|_| options.header.is_none() && table.header.is_none());
    let is_even = |top: Top| table.rows[1..].iter().all(|row| row.width() == table.rows[top.rows].width());
    let counts_lines =
        top.is_some_and(|top| top.edges.is_none() && top.vertices + 1 == table.rows.len() as u64 && is_even(top));
    let top = top.filter(|top| top.covers(table));
    let as_edges = plain(options, table, head, format, top);
    let mut candidates = match top.filter(|top| top.stands_apart(table, sample.source.is_cut)) {
        Some(_) if counts_lines => {
            return vec![as_counts(Err(ask_header(Doubt::LoneCount, [Header::Counts, Header::Names], line)))];
        }
        Some(top) => vec![as_counts(counted(top)), Candidate::new(Weak, Setting::Header(Header::None), as_edges)],
        None if counts_lines => {
            let below =
                Table { notes: vec![Remark::Title { text: table.rows[0].cell(0).into() }.at(line)], ..table.below(1) };
            vec![Candidate::new(Fair, Setting::GraphFormat(format), plain(options, &below, head, format, None))]
        }
        None => vec![Candidate::new(Fair, Setting::GraphFormat(format), as_edges)],
    };
    // An empty first cell more likely continues a merged one.
    if options.missing.is_none() && !table.column(table.first_column()).any(str::is_empty) && table.splitter.is_marked()
    {
        let reading = plain(&(*options).clone().missing(""), table, head, format, None);
        candidates.push(Candidate::new(Weak, Setting::Missing(String::new()), reading));
    }
    candidates
}

/// Some doubts are settled only by the whole file, so the reading checks them at its end.
fn plain(
    options: &GraphReader,
    table: &Table<'_>,
    head: Lines<'_>,
    format: Format,
    top: Option<Top>,
) -> Result<Reading, ReadError> {
    let above = || head.filled().take_while(|line| line.number < table.rows.first().map_or(0, |row| row.line));
    let (mut table, bare) = (table.clone(), |text| str::trim_start_matches(text, ['#', '%', ' ']));
    if let Some(line) =
        above().last().filter(|line| is_comment(line.text) && table.header.is_none() && options.header.is_none())
    {
        let header = Row { line: line.number, cells: table.splitter.cells(bare(line.text)) };
        let is_named =
            table.splitter.is_marked() && !header.filled().any(is_number) || columns::ends(&header.names()).is_some();
        if is_named && header.width() == table.rows[0].cells.len() {
            (table.header, table.is_doubtful) = (Some(header), false);
        }
    }
    let (layout, notes) = layout(options, &table, false)?;
    let first = above().next().map_or(String::new(), |line| bare(line.text).to_lowercase());
    let is_directed = ["directed", "<number of"].iter().any(|start| first.starts_with(start));
    let declared = above().find_map(|line| Some((canonical(line.text.split_once("Edges:")?.1.trim())?, line.number)));
    let (line, is_doubtful) = (table.line(), table.is_doubtful);
    let is_guessed = options.header.is_none() && columns::ends(&table.names()).is_none_or(|ends| !ends.is_header);
    Ok(Reading::new(format, table.body, notes, move |job, body| {
        let mut parsed =
            layout.read(job, body, if is_directed { Direction::Directed } else { Direction::Undirected })?;
        let is_vertex = |name: &str| parsed.names.find(name).is_some();
        if job.source.is_trial {
            return if layout.header.is_some() { Ok(parsed) } else { names::check_brackets(parsed, job) };
        } else if top.is_some_and(|top| top.fits(&parsed)) {
            return Err(ask_header(Doubt::Counts, [Header::Counts, Header::None], line));
        } else if is_doubtful && is_first_alone(&parsed)
            || is_guessed && layout.header.iter().flatten().any(|name| is_vertex(name))
        {
            return Err(ask_header(Doubt::Header, [Header::Names, Header::None], line));
        } else if let Some(name) = MISSING.into_iter().find(|name| job.options.missing.is_none() && is_vertex(name)) {
            return Err(ask(
                Doubt::Missing { name: name.into() },
                [name, ""].map(|gap| [Setting::Missing(gap.into())]),
            ));
        }
        let found = count_edges(&parsed.chunks);
        let fewer = declared.filter(|&(declared, _)| found < declared);
        parsed.notes.extend(fewer.map(|(declared, line)| Remark::FewerEdges { found, declared }.at(line)));
        Ok(parsed)
    }))
}

fn is_first_alone(parsed: &Parsed) -> bool {
    let mut edges = all_ends(&parsed.chunks);
    edges.next().is_some_and(|first| !edges.any(|ends| first.contains(&ends[0]) || first.contains(&ends[1])))
}

fn layout(options: &GraphReader, table: &Table<'_>, is_counted: bool) -> Result<(Layout, Vec<Note>), ReadError> {
    let (names, line, mut notes) = (table.names(), table.line(), table.notes.clone());
    let (lengths, name) =
        (|| table.rows.iter().map(|row| row.cells.len()), |column| names.get(column).copied().unwrap_or(""));
    let (width, least) = (commonest(lengths()).unwrap_or(2).max(names.len()), lengths().min().unwrap_or(0));
    let is_chosen = options.source_column.is_some() || options.target_column.is_some();
    let usual = if is_counted && width < 5 { Ok([0, 1]) } else { ends::find(table, least.max(names.len())) };
    let usual = if is_chosen { usual.or(Ok([0, 1])) } else { usual };
    let ends = columns::chosen(options, &names, width, usual).map_err(|error| error.at_line(line))?;
    let others = || (table.first_column()..width).filter(|column| !ends.contains(column));
    let tells_way = |&column: &usize| table.column(column).any(|cell| columns::tells_way(name(column), cell));
    let way = others().find(tells_way).filter(|_| options.direction.is_none());

    // A weight with its unit is refused at its row, and is not passed over for another column.
    let is_measure = |column| {
        weights::is_measure(name(column)) && table.column(column).any(|cell| cell.starts_with(char::is_numeric))
    };
    let mut numeric: Vec<_> =
        others().filter(|&column| is_numeric(&table.rows, column) || is_measure(column)).collect();
    let has_numbers = !numeric.is_empty();
    numeric.extend((!has_numbers && names.len() < 2).then_some(ends[0].max(ends[1]) + 1));
    // networkx writes the attributes of an edge in its third cell.
    let attributes =
        table.column(2).next().filter(|cell| cell.starts_with('{')).and_then(|cell| Value::list(cell).items().next());
    let keys: Option<Vec<_>> =
        attributes.map(|all| all.items().filter_map(|item| item.key.filter(|_| is_number(item.text))).collect());
    let weight = match &keys {
        Some(keys) => weights::choose(options, keys, &Vec::from_iter(0..keys.len()), 0),
        None => weights::choose(options, &names, &numeric, width),
    };
    let weight = weight.map_err(|error| error.at_line(line))?;
    // Among numbers, `NA` can only be a gap.
    let gap = MISSING.into_iter().find(|gap| ends.iter().any(|&end| table.column(end).any(|cell| cell == *gap)));
    let gap = gap.filter(|_| options.missing.is_none() && ends.iter().all(|&end| is_numeric(&table.rows, end)));

    if names.len() > 1 {
        notes.push(Remark::Header { source: name(ends[0]).into(), target: name(ends[1]).into() }.at(line));
    } else if !is_chosen
        && (ends[0] > table.first_column() || others().count() > usize::from(has_numbers || keys.is_some()))
    {
        notes.push(Remark::Columns { source: ends[0] + 1, target: ends[1] + 1 }.at(line));
    }
    notes.extend(weight.note.into_iter().chain(gap.map(|name| Remark::Missing { name: name.into() }.into())));
    let is_lenient = is_chosen || options.format == Some(Format::Edges) && lengths().any(|length| length > 3);
    let most = if names.len() > 1 {
        names.len()
    } else if is_lenient {
        usize::MAX
    } else {
        least.max(2)
    };
    let layout = Layout {
        splitter: table.splitter.clone(),
        ends,
        weight: keys.as_ref().map_or(weight.column, |_| Some(2)),
        weight_key: keys.map(|keys| weight.column.map_or("weight", |key| keys[key]).to_owned()),
        costs: weight.costs,
        // Between blanks, a sentence such as `END OF INPUT` would pass for an edge.
        refuses_words: has_numbers && names.is_empty() && !table.splitter.is_marked() && !is_chosen,
        way,
        widths: [0, most],
        header: Some(ends.map(|end| name(end).to_owned()))
            .filter(|names| names.iter().all(|name| !name.is_empty() && !is_number(name))),
        missing: options.missing.clone().or(gap.map(str::to_owned)),
        ..Layout::PLAIN
    };
    Ok((layout, notes))
}
