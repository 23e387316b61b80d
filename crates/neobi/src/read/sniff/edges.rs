//! Reads a table as one edge in each row: which columns are the ends, and whether a line of counts comes first.

use foldhash::HashSet;

use super::graph::Reading;
use super::table::{Table, commonest, count_up, is_numeric};
use super::{Candidate, Evidence, ask, columns};
use crate::graph::Direction;
use crate::read::cells::{Row, is_comment};
use crate::read::graph::chunk::{all_ends, count_edges};
use crate::read::graph::counts::Counts;
use crate::read::graph::job::Parsed;
use crate::read::graph::table::{Layout, is_one_way};
use crate::read::graph::{Format, GraphReader};
use crate::read::number::{MISSING, canonical, is_number, whole_id};
use crate::read::problem::{Doubt, Part, Remark, expected};
use crate::read::text::Lines;
use crate::read::{Header, Note, ReadError, Setting};

/// The readings of a table whose whole file begins with `top`.
pub(super) fn candidates(
    options: &GraphReader,
    table: &Table<'_>,
    top: Lines<'_>,
    format: Format,
    is_cut: bool,
) -> Vec<Candidate<Reading>> {
    let candidate = |evidence, setting, reading| Candidate { evidence, settings: vec![setting], reading };
    let heads = counts_above(table);
    if options.header == Some(Header::Counts) {
        let lacking =
            || expected(Part::Counts, &table.rows.first().map_or(String::new(), Row::text)).at_line(table.line());
        let reading = heads.ok_or_else(lacking).and_then(|heads| counted(options, table, heads, format));
        return vec![candidate(Evidence::Fair, Setting::GraphFormat(format), reading)];
    }
    let heads = heads.filter(|_| options.header.is_none() && table.header.is_none());
    let heads = heads.filter(|heads| {
        let ends = table.rows[heads.rows..].iter().flat_map(|row| row.filled().take(2));
        ends.map(canonical).all(|id| id.is_some_and(|id| id <= heads.vertices)) && table.rows.len() > heads.rows
    });
    let reading = plain(options, table, top, format, heads);
    let mut candidates = Vec::new();
    if let Some(heads) = heads {
        let (below, width) = (table.rows.len() - heads.rows, table.rows[heads.rows].width());
        // No edge looks like this line: it has another width, or a number that is no vertex.
        let is_apart = table.rows[0].width() != width
            || heads.edges.is_some_and(|edges| edges > heads.vertices && (is_cut || edges <= below as u64));
        let reading = counted(options, table, heads, format);
        // A lone number may as well count the edges.
        if heads.edges.is_none() && heads.vertices == below as u64 {
            let doubt = ask(Doubt::LoneCount, [Header::Counts, Header::Names].map(|header| [Setting::Header(header)]));
            return vec![candidate(Evidence::Fair, Setting::Header(Header::Counts), Err(doubt.at_line(table.line())))];
        } else if is_apart {
            candidates.push(candidate(Evidence::Fair, Setting::Header(Header::Counts), reading));
        }
    }
    let usual = if candidates.is_empty() {
        (Evidence::Fair, Setting::GraphFormat(format))
    } else {
        (Evidence::Weak, Setting::Header(Header::None))
    };
    candidates.push(candidate(usual.0, usual.1, reading));
    if options.missing.is_none()
        && table.splitter.is_marked()
        && table.rows.iter().any(|row| row.cells.iter().any(|cell| cell.is_empty()))
    {
        let reading = plain(&options.clone().missing(""), table, top, format, None);
        candidates.push(candidate(Evidence::Weak, Setting::Missing(String::new()), reading));
    }
    if options.header.is_none()
        && table.header.is_none()
        && table.rows.len() > 1
        && table.rows[0].width() == 1
        && is_number(table.rows[0].cell(0))
    {
        let below =
            Table { rows: table.rows[1..].to_vec(), body: table.body.skip_to(table.rows[1].line), ..table.clone() };
        candidates.push(candidate(
            Evidence::Weak,
            Setting::Header(Header::Names),
            plain(options, &below, top, format, None),
        ));
    }
    candidates
}

/// The numbers that open a judge's input.
#[derive(Clone, Copy)]
struct Heads {
    vertices: u64,
    edges: Option<u64>,
    /// How many rows they take, with any start vertex.
    rows: usize,
}

/// `n m`, `n m start` or `n n m` on one line, or `n` and `m` on their own, perhaps above a line with a start.
fn counts_above(table: &Table<'_>) -> Option<Heads> {
    let rows = 1 + table.rows.iter().skip(1).take(2).take_while(|row| row.width() == 1).count();
    let numbers: Option<Vec<u64>> =
        table.rows.get(..rows)?.iter().flat_map(Row::filled).take(5).map(canonical).collect();
    let below = (table.rows.len() - rows) as u64;
    match numbers?[..] {
        [vertices, columns, edges]
            if vertices == columns && rows == 1 && (edges > vertices || edges == below && columns != below) =>
        {
            Some(Heads { vertices, edges: Some(edges), rows })
        }
        [vertices, ref rest @ ..] if rest.len() < 4 => Some(Heads { vertices, edges: rest.first().copied(), rows }),
        _ => None,
    }
}

fn counted(options: &GraphReader, table: &Table<'_>, heads: Heads, format: Format) -> Result<Reading, ReadError> {
    let counts = Counts::new(heads.vertices, heads.edges, table.line())?;
    let body = table.body.skip_to(table.rows[heads.rows - 1].line + 1);
    let below = Table { rows: table.rows[heads.rows..].to_vec(), body, ..table.clone() };
    let (layout, notes) = layout(options, &below, Some([0, 1]))?;
    Ok(Reading::new(format, body, notes, move |job, body| layout.read_counted(job, body, counts)))
}

/// Some doubts are settled only by the whole file, so the reading checks them at its end.
fn plain(
    options: &GraphReader,
    table: &Table<'_>,
    top: Lines<'_>,
    format: Format,
    heads: Option<Heads>,
) -> Result<Reading, ReadError> {
    let comments: Vec<_> = top
        .filled()
        .take_while(|line| line.number < table.rows.first().map_or(0, |row| row.line))
        .filter(|line| is_comment(line.text))
        .collect();
    let mut table = table.clone();
    if let Some(line) = comments.last().filter(|_| table.header.is_none() && options.header != Some(Header::None)) {
        let header =
            Row { line: line.number, cells: table.splitter.cells(line.text.trim_start_matches(['#', '%', ' '])) };
        let is_named =
            table.splitter.is_marked() && !header.filled().any(is_number) || columns::ends(&header.names()).is_some();
        if is_named && header.width() == table.rows[0].cells.len() {
            (table.header, table.is_doubtful) = (Some(header), false);
        }
    }
    let (layout, notes) = layout(options, &table, None)?;
    let is_snap = comments
        .first()
        .is_some_and(|line| line.text.trim_start_matches(['#', '%', ' ']).to_lowercase().starts_with("directed"));
    let direction =
        if is_snap || top.text.starts_with("<NUMBER OF") { Direction::Directed } else { Direction::Undirected };
    let declared =
        comments.iter().find_map(|line| Some((canonical(line.text.split_once("Edges:")?.1.trim())?, line.number)));
    let (line, is_doubtful) = (table.line(), table.is_doubtful);
    let is_guessed = options.header.is_none() && columns::ends(&table.names()).is_none_or(|ends| !ends.is_header);
    let headers = move |headers: [Header; 2], doubt| {
        Err(ask(doubt, headers.map(|header| [Setting::Header(header)])).at_line(line))
    };
    Ok(Reading::new(format, table.body, notes, move |job, body| {
        let mut parsed = layout.read(job, body, direction)?;
        let found = count_edges(&parsed.chunks);
        if job.source.is_trial {
            return Ok(parsed);
        } else if heads.is_some_and(|heads| heads.edges == Some(found - 1) && fits_below_first(&parsed, heads.vertices))
        {
            return headers([Header::Counts, Header::None], Doubt::Counts);
        } else if is_doubtful && is_first_alone(&parsed)
            || is_guessed
                && layout.header.iter().flatten().any(|name| !is_number(name) && parsed.names.find(name).is_some())
        {
            return headers([Header::Names, Header::None], Doubt::Header);
        } else if let Some(name) =
            MISSING.iter().find(|name| job.options.missing.is_none() && parsed.names.find(name).is_some())
        {
            return Err(ask(
                Doubt::Missing { name: name.into() },
                [name, ""].map(|missing| [Setting::Missing(missing.to_owned())]),
            ));
        }
        let fewer = declared.filter(|&(declared, _)| found < declared);
        parsed.notes.extend(fewer.map(|(declared, line)| Remark::FewerEdges { found, declared }.at(line)));
        Ok(parsed)
    }))
}

fn is_first_alone(parsed: &Parsed) -> bool {
    let mut edges = all_ends(&parsed.chunks);
    edges.next().is_some_and(|first| !edges.any(|ends| first.contains(&ends[0]) || first.contains(&ends[1])))
}

/// Whether the edges after the first join only the vertices 1 to `count`, or 0 to one less.
fn fits_below_first(parsed: &Parsed, count: u64) -> bool {
    let ids =
        || all_ends(&parsed.chunks).skip(1).flatten().map(|vertex| parsed.names.number(vertex).unwrap_or(u64::MAX));
    ids().max().is_some_and(|greatest| greatest < count || greatest == count && ids().min() > Some(0))
}

/// The share of the smaller column's names that the other has too.
fn overlap(table: &Table<'_>, pair: [usize; 2]) -> f64 {
    let [one, other] = pair.map(|column| table.column(column).filter(|cell| !cell.is_empty()).collect::<HashSet<_>>());
    one.intersection(&other).count() as f64 / one.len().min(other.len()).max(1) as f64
}

/// The columns of the ends: those named so, else the first two unless another pair could be.
pub(super) fn ends(table: &Table<'_>, width: usize) -> Result<[usize; 2], ReadError> {
    let first = table.first_column();
    let (usual, is_number) = ([first, first + 1], |column| is_numeric(&table.rows, column));
    let holds_names =
        |column| !is_number(column) || table.column(column).all(|cell| whole_id(cell).is_some() || cell.is_empty());
    let is_shared = |pair: [usize; 2]| pair.into_iter().all(holds_names) && overlap(table, pair) >= 0.25;
    if let Some(ends) = columns::ends(&table.names()).filter(|ends| {
        ends.is_certain || is_shared(ends.columns) && (ends.columns[0] <= first + 1 || overlap(table, usual) == 0.0)
    }) {
        return Ok(ends.columns);
    }
    let is_counter = count_up(table.column(first)) && table.rows.len() > 1 && width > first + 2;
    if is_counter && !is_number(first + 1) && !is_number(first + 2) && is_shared([first + 1, first + 2]) {
        return Ok([first + 1, first + 2]);
    }
    let is_chain = table
        .rows
        .iter()
        .all(|row| whole_id(row.cell(first)).map(|id| id.wrapping_add(1)) == whole_id(row.cell(first + 1)));
    let is_index = is_counter && !is_chain && (table.rows.len() >= 8 || table.header.is_some());
    let pairs = (first..width.min(12)).flat_map(|one| (one + 1..width.min(12)).map(move |other| [one, other]));
    let is_varied = |column| table.column(column).collect::<HashSet<_>>().len() > 1;
    let rival =
        pairs.filter(|&pair| pair != usual && is_shared(pair) && pair.into_iter().all(is_varied)).find(|&pair| {
            is_index && pair[0] > first
                || overlap(table, usual) == 0.0 && (!is_number(pair[0]) || table.header.is_some() && pair[0] > first)
        });
    // In `a likes b`, the second column is one relation.
    let is_relation = width == first + 3
        && table.rows.len() > 1
        && !is_varied(first + 1)
        && !is_number(first + 1)
        && is_varied(first + 2)
        && !is_number(first + 2);
    let Some(rival) = rival.or(is_relation.then_some([first, first + 2])) else { return Ok(usual) };
    let name = |column: usize| {
        table
            .names()
            .get(column)
            .filter(|name| !name.is_empty())
            .map_or((column + 1).to_string(), |name| name.to_string())
    };
    let settings =
        |[source, target]: [usize; 2]| [Setting::SourceColumn(name(source)), Setting::TargetColumn(name(target))];
    Err(ask(Doubt::Ends, [rival, usual].map(settings)).at_line(table.line()))
}

fn layout(
    options: &GraphReader,
    table: &Table<'_>,
    known_ends: Option<[usize; 2]>,
) -> Result<(Layout, Vec<Note>), ReadError> {
    let (names, line, mut notes) = (table.names(), table.line(), table.notes.clone());
    let lengths = || table.rows.iter().map(|row| row.cells.len());
    let width = commonest(lengths()).unwrap_or(0).max(names.len()).max(2);
    let has_attributes = table.column(2).next().is_some_and(|cell| cell.starts_with('{'));
    let keyless =
        GraphReader { weight_column: options.weight_column.clone().filter(|_| !has_attributes), ..options.clone() };
    let [source, target, weight] = columns::chosen(&keyless, &names, width).map_err(|error| error.at_line(line))?;
    let ends = match (source, target) {
        (Some(source), Some(target)) => [source, target],
        (None, None) => known_ends.map_or_else(|| ends(table, lengths().min().unwrap_or(0).max(names.len())), Ok)?,
        (Some(chosen), _) | (_, Some(chosen)) => {
            let usual = ends(table, width).unwrap_or([0, 1]);
            let other = if usual[usize::from(source.is_some())] == chosen {
                usual[usize::from(source.is_none())]
            } else {
                usual[usize::from(source.is_some())]
            };
            [source.unwrap_or(other), target.unwrap_or(other)]
        }
    };
    let others = || (table.first_column()..width).filter(|column| !ends.contains(column));
    let way = others().find(|&column| {
        let tells = |cell| is_one_way(cell).is_some() && columns::tells_way(names.get(column).unwrap_or(&""), cell);
        table.column(column).any(tells) && table.column(column).all(|cell| cell.is_empty() || tells(cell))
    });
    let numeric: Vec<_> = others()
        .filter(|&column| {
            Some(column) != way
                && (is_numeric(&table.rows, column)
                    || names.get(column).is_some_and(|name| name.eq_ignore_ascii_case("weight")))
        })
        .collect();
    let weight = match weight.map_or_else(|| columns::weight(&names, &numeric), Ok) {
        _ if weight.is_none() && (names.len() < 2 && numeric.is_empty() || has_attributes) => {
            (ends[0].max(ends[1]) + 1..).next()
        }
        Err(error) if options.weighted => return Err(error.at_line(line)),
        Err(error) => numeric.first().copied().filter(|_| error.kind().is_doubt()),
        Ok(column) => Some(column),
    };
    let name = |column: usize| names.get(column).copied().unwrap_or("");
    if table.header.is_some() {
        notes.push(Remark::Header { source: name(ends[0]).into(), target: name(ends[1]).into() }.at(line));
        let weight = weight.map(name).filter(|name| {
            options.weighted
                && options.weight_column.is_none()
                && !name.is_empty()
                && !name.eq_ignore_ascii_case("weight")
        });
        notes.extend(weight.map(|name| Remark::Weight { name: name.into() }.into()));
    } else if source.or(target).is_none() && (ends[0] > table.first_column() || others().count() > 1) {
        notes.push(Remark::Columns { source: ends[0] + 1, target: ends[1] + 1 }.at(line));
    }
    // Among numbers, `NA` can only be a gap.
    let gap = MISSING.into_iter().find(|gap| ends.iter().any(|&end| table.column(end).any(|cell| cell == *gap)));
    let gap = gap.filter(|_| options.missing.is_none() && ends.iter().all(|&end| is_numeric(&table.rows, end)));
    notes.extend(gap.map(|name| Remark::Missing { name: name.into() }.into()));
    let is_lenient = source.or(target).is_some()
        || options.format == Some(Format::Edges) && options.header.is_none() && lengths().any(|length| length > 3);
    let most = match names.len() {
        0 | 1 if is_lenient => usize::MAX,
        0 | 1 => lengths().min().unwrap_or(0),
        named => named,
    };
    let layout = Layout {
        splitter: table.splitter.clone(),
        ends,
        weight,
        weight_key: has_attributes.then(|| options.weight_column.clone().unwrap_or("weight".into())),
        way,
        widths: [0, most.max(2)],
        header: Some(ends.map(|end| name(end).to_owned()))
            .filter(|names| !names[0].is_empty() && !is_number(&names[0])),
        missing: options.missing.clone().or(gap.map(str::to_owned)),
        ..Layout::PLAIN
    };
    Ok((layout, notes))
}
