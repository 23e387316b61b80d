//! The readings of a table as one edge in each row.

use super::counts::CountLines;
use super::*;

/// `top` is the sample with any metadata.
pub fn candidates(sample: &Sample<'_>, top: Lines<'_>, format: Format) -> Vec<Candidate<Reading>> {
    let (Sample { options, table, .. }, line) = (sample, sample.table.line());
    let counted = |counts: CountLines| {
        let (counts, below) = (Counts::new(counts.vertices, counts.edges, line)?, table.below(counts.rows));
        let (rows, notes) = layout(options, &below, true)?;
        Ok(Reading::new(format, below.body, notes, move |context, body| rows.read_counted(context, body, counts)))
    };
    let as_counts = |reading| (Fair, Setting::Header(Header::Counts), reading);
    if options.header == Some(Header::Counts) {
        let lacking = || expected(Part::Counts, &table.rows.first().map_or(String::new(), Row::text)).at(line);
        return vec![as_counts(CountLines::of(table).ok_or_else(lacking).and_then(counted))];
    }
    let counts = CountLines::of(table).filter(|_| options.header.is_none() && table.header.is_none());
    let counts_rows = counts.is_some_and(|counts| counts.counts_only_rows(table));
    let counts = counts.filter(|counts| counts.covers(table));
    let as_edges = |table: &Table<'_>, counts| uncounted(options, table.clone(), top, format, counts);
    let lone_count = Doubt::LoneCount.ask([Header::Counts, Header::Names].map(Setting::Header));
    let mut candidates = match counts.filter(|counts| counts.stand_apart(table, sample.is_cut)) {
        Some(_) if counts_rows => return vec![as_counts(Err(lone_count.at(line)))],
        Some(head) => vec![as_counts(counted(head)), (Weak, Setting::Header(Header::None), as_edges(table, counts))],
        None if counts_rows => {
            let notes = vec![Remark::Title { text: table.rows[0].cell(0).into() }.at(line)];
            vec![(Fair, Setting::GraphFormat(format), as_edges(&Table { notes, ..table.below(1) }, None))]
        }
        None => vec![(Fair, Setting::GraphFormat(format), as_edges(table, counts))],
    };
    // An empty first cell more likely continues a merged one.
    let has_sources = !table.column(table.first_column()).any(str::is_empty);
    if options.missing.is_none() && table.splitter.is_marked() && has_sources {
        let reading = uncounted(&(*options).clone().missing(""), table.clone(), top, format, None);
        candidates.push((Weak, Setting::Missing(String::new()), reading));
    }
    candidates
}

/// The reading without a line of counts, and with what the comments above the table say.
fn uncounted<'t>(
    options: &GraphReader,
    mut table: Table<'t>,
    top: Lines<'t>,
    format: Format,
    counts: Option<CountLines>,
) -> Result<Reading> {
    let first_row = table.rows.first().map_or(0, |row| row.line);
    let above = || top.filled().take_while(|line| line.number < first_row);
    let bare = |text: &'t str| text.trim_start_matches(['#', '%', ' ']);
    let own_header = if table.header.is_some() { Header::Names } else { Header::None };
    let lacks_header = table.header.is_none() && options.header.is_none();
    if let Some(line) = above().last().filter(|line| lacks_header && is_comment(line.text)) {
        let header = Row { line: line.number, cells: table.splitter.cells(bare(line.text)) };
        let is_named = table.splitter.is_marked() && !header.filled().any(is_number);
        if header.width() == table.rows[0].cells.len() && (is_named || columns::ends(&header.names()).is_some()) {
            (table.header, table.is_doubtful, table.names_vertices) = (Some(header), false, false);
            table.body = table.body.skip_to(line.number + 1);
        }
    }
    let (rows, notes) = layout(options, &table, false)?;
    let first = above().next().map_or(String::new(), |line| bare(line.text).to_lowercase());
    let is_directed = ["directed", "<number of"].iter().any(|start| first.starts_with(start));
    let declared = above().find_map(|line| Some((canonical(line.text.split_once("Edges:")?.1.trim())?, line.number)));
    let (line, is_doubtful, is_gap_unknown) = (table.line(), table.is_doubtful, options.missing.is_none());
    let is_guessed = options.header.is_none() && !columns::is_header(&table.names());
    let names_vertices = table.names_vertices;
    let objection = if rows.header.is_some() { names::several } else { names::half_bracket };
    let reading = Reading::new(format, table.body, notes, move |context, body| {
        let mut parsed = rows.read(context, body, is_directed)?;
        // Only the whole file settles these doubts.
        if !context.is_trial {
            let is_vertex = |name: &str| parsed.names.find(name).is_some();
            ensure!(!counts.is_some_and(|counts| counts.fit(&parsed)), ask_header(Doubt::Counts, Header::Counts, line));
            let has_ends_in_header = is_guessed && rows.header.iter().flatten().any(|name| is_vertex(name));
            let is_unclear = has_ends_in_header || names_vertices || is_doubtful && is_first_alone(&parsed);
            ensure!(!is_unclear, ask_header(Doubt::Header, Header::Names, line));
            if let Some(name) = MISSING.into_iter().chain(FORMULA_ERRORS).find(|name| is_gap_unknown && is_vertex(name))
            {
                let settings = [name, ""].map(|gap| Setting::Missing(gap.into()));
                return Err(Doubt::Missing { name: name.into() }.ask(settings));
            }
            if let Some((declared, line)) = declared {
                parsed.check_count(context.options, declared, line, own_header)?;
            }
        }
        Ok(parsed)
    });
    Ok(Reading { objection, ..reading })
}

fn is_first_alone(parsed: &Parsed) -> bool {
    let mut edges = all_ends(&parsed.chunks);
    edges.next().is_some_and(|first| !edges.any(|ends| first.contains(&ends[0]) || first.contains(&ends[1])))
}

fn layout(options: &GraphReader, table: &Table<'_>, is_counted: bool) -> Result<(EdgeRows, Vec<Note>)> {
    let (names, line, first, mut notes) = (table.names(), table.line(), table.first_column(), table.notes.clone());
    let (lengths, name) = (table.rows.iter().map(|row| row.cells.len()), |at| names.get(at).copied().unwrap_or(""));
    let (width, least) = (commonest(lengths.clone()).unwrap_or(2).max(names.len()), lengths.clone().min().unwrap_or(0));
    let is_chosen = options.chooses_ends();
    let usual = if is_counted && width < 5 { Ok([0, 1]) } else { ends::find(table, least.max(names.len())) };
    let ends =
        columns::chosen(options, &names, width, if is_chosen { usual.or(Ok([0, 1])) } else { usual }).at(line)?;
    let others = || (first..width).filter(|column| !ends.contains(column));
    let tells_way = |column| Some((column, Ways::under(name(column), table.column(column))?));
    let way = others().find_map(tells_way).filter(|_| options.direction.is_none());

    // A weight with its unit is refused at its row, and is not passed over for another column.
    let is_measure =
        |at| weights::is_measure(name(at)) && table.column(at).any(|cell| cell.starts_with(char::is_numeric));
    let mut numeric: Vec<_> = others().filter(|&at| is_numeric(&table.rows, at) || is_measure(at)).collect();
    let has_numbers = !numeric.is_empty();
    numeric.extend((!has_numbers && names.len() < 2).then_some(ends[0].max(ends[1]) + 1));
    // networkx writes the attributes of an edge in its third cell.
    let attributes =
        table.column(2).next().filter(|cell| cell.starts_with('{')).and_then(|cell| Item::list(cell).first());
    let keys =
        attributes.map(|all| Vec::from_iter(all.items().filter_map(|item| item.key.filter(|_| is_number(item.text)))));
    let weight = match &keys {
        Some(keys) => weights::choose(options, keys, &Vec::from_iter(0..keys.len()), 0).at(line)?,
        None => weights::choose(options, &names, &numeric, width).at(line)?,
    };
    let is_read = table.splitter.mark == ";" && keys.is_none() && options.reads_weights(weight.costs.are_chosen());
    if let Some(column) = weight.column.filter(|_| is_read) {
        refuse_grouped(table.rows.iter().map(|row| (row.cell(column), row.line)))?;
    }
    // Among numbers, `NA` can only be a gap.
    let gap = MISSING.into_iter().find(|gap| ends.iter().any(|&end| table.column(end).any(|cell| cell == *gap)));
    let gap = gap.filter(|_| options.missing.is_none() && ends.iter().all(|&end| is_numeric(&table.rows, end)));

    if names.len() > 1 {
        notes.push(Remark::Header { source: name(ends[0]).into(), target: name(ends[1]).into() }.at(line));
    } else if !is_chosen && (ends[0] > first || others().count() > usize::from(has_numbers || keys.is_some())) {
        notes.push(Remark::Columns { source: ends[0] + 1, target: ends[1] + 1 }.at(line));
    }
    notes.extend(weight.note.into_iter().chain(gap.map(|name| Remark::Missing { name: name.into() }.into())));
    let is_lenient = is_chosen || options.format == Some(Format::Edges) && lengths.max() > Some(3);
    let unnamed_width = if is_lenient { usize::MAX } else { least.max(2) };
    let has_header = ends.iter().all(|&end| !name(end).is_empty() && !is_number(name(end)));
    let rows = EdgeRows {
        splitter: table.splitter.clone(),
        ends,
        weight: keys.as_ref().map_or(weight.column, |_| Some(2)),
        weight_key: keys.map(|keys| weight.column.map_or("weight", |key| keys[key]).to_owned()),
        costs: weight.costs,
        // Between blanks, a sentence such as `END OF INPUT` would pass for an edge.
        refuses_words: has_numbers && names.is_empty() && !table.splitter.is_marked() && !is_chosen,
        way,
        doubtful_width: (!is_numeric(&table.rows, 0)).then_some(width),
        widths: [0, if names.len() > 1 { names.len() } else { unnamed_width }],
        header: has_header.then(|| ends.map(|end| name(end).to_owned())),
        missing: options.missing.clone().or(gap.map(str::to_owned)),
        ..EdgeRows::plain()
    };
    Ok((rows, notes))
}
