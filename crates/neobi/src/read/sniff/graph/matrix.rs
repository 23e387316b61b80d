//! Whether rows are an adjacency matrix, and where its labels are.

use super::*;
use crate::read::graph::matrix::{Matrix, MatrixLabels, RowLabels, entry_value};

pub struct MatrixGuess {
    /// How many rows give only the size.
    pub skipped: usize,
    pub labels: MatrixLabels,
    pub evidence: Evidence,
    /// Fails if a number such as -1 or 9999 may stand for "no edge".
    pub check: Result<()>,
}

pub fn candidate(Sample { options, is_cut, lines, table, .. }: &Sample<'_>) -> Option<Candidate<Reading>> {
    let (splitter, top) = (table.splitter.clone(), lines.skip_to(table.line()));
    let rows: Vec<Row<'_>> = splitter.rows(top).map_while(Result::ok).map(unpack).collect();
    let MatrixGuess { skipped, labels, evidence, check } = guess(&rows, options, *is_cut)?;
    let body = top.skip_to(rows[skipped].line);
    let reading = Reading::new(Format::Matrix, body, table.notes.clone(), move |context, body| {
        context.refuse_columns()?;
        let mut matrix = Matrix::new(context.options, labels);
        context
            .for_each_block(body, |lines| splitter.rows(lines).try_for_each(|row| matrix.push_row(&unpack(row?))))?;
        matrix.finish(context.is_cut)
    });
    let is_possible = evidence > Weak || options.format.is_some() || table.rows.len() > 2;
    is_possible.then(|| (evidence, Setting::GraphFormat(Format::Matrix), check.map(|()| reading)))
}

/// Splits a row of packed digits, such as `0110`.
fn unpack(row: Row<'_>) -> Row<'_> {
    let is_packed = |text: &str| text.len() > 2 && text.bytes().all(|digit| matches!(digit, b'0' | b'1'));
    match row.cells[..] {
        [Cow::Borrowed(text)] if is_packed(text) => Row { cells: characters(text).map(Cow::from).collect(), ..row },
        _ => row,
    }
}

/// With `is_cut`, more rows follow.
pub fn guess(rows: &[Row<'_>], options: &GraphReader, is_cut: bool) -> Option<MatrixGuess> {
    let side = rows.last()?.width();
    let is_size = rows.len() > 1 && rows[0].width() <= 1 + usize::from(side > 2) && rows[0].cell(0) == side.to_string();
    let (skipped, header) = (usize::from(is_size), options.header.filter(|&header| header != Header::Counts));
    let (top, below) = rows[skipped..].split_first()?;
    let (labels @ MatrixLabels { above, left, .. }, repeats_rows) = labels(top, below, header, is_cut);
    let cells =
        rows[skipped + usize::from(above)..].iter().map(|row| row.cells.iter().skip((left != RowLabels::None).into()));
    let values: Option<Vec<Vec<_>>> = cells.map(|row| row.map(|cell| entry_value(cell).ok()).collect()).collect();
    let (values, has_words) = (values.unwrap_or_default(), below.iter().any(|row| entry_value(row.cell(0)).is_err()));

    let (height, width) = (values.len(), values.iter().map(Vec::len).max().unwrap_or(0));
    let entry = |(row, column): (usize, usize)| values.get(row).and_then(|row| *row.get(column)?).unwrap_or(0.0);
    let places = || (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let is_binary = places().all(|place| [0.0, 1.0].contains(&entry(place)));
    let is_square = (height == width || is_cut && height < width) && values.iter().all(|row| row.len() == width);
    let is_symmetric = places().all(|(row, column)| column >= height || entry((row, column)) == entry((column, row)));
    let is_typical = is_binary || is_symmetric || (0..height).all(|row| entry((row, row)) == 0.0);
    let is_sparse = 3 * places().filter(|&place| entry(place) == 0.0).count() >= height * width;
    let (is_labelled, has_lone_size) = (above && left == RowLabels::Names, is_size && rows[0].width() == 1);
    let evidence = match width {
        _ if above && columns::ends(&top.names()).is_some_and(|ends| ends.is_certain) => Weak,
        // pandas numbers the rows and columns of any table.
        _ if is_labelled && repeats_rows && (has_words || width > 3 || width == 3 && is_typical) => Strong,
        _ if height < 2 || width < 2 => Weak,
        _ if is_square && is_typical && (has_lone_size || width > 3 || left != RowLabels::None && width == 3) => Strong,
        _ if is_binary && (is_labelled || !above && width > 3 && values.iter().all(|row| row.len() > 2)) => Strong,
        3 if is_square && is_typical => Fair,
        4.. if is_square && !above || is_sparse && is_labelled => Fair,
        _ => Weak,
    };
    let entries = places().filter(|(row, column)| row != column).map(entry);
    let marker = no_edge_marker(entries.collect()).filter(|_| options.missing.is_none()).map(|value| value.to_string());
    let ask =
        |text: &str| Doubt::NoEdge { value: text.into() }.ask([text, "0"].map(|text| Setting::Missing(text.into())));
    Some(MatrixGuess { skipped, labels, evidence, check: marker.map_or(Ok(()), |marker| Err(ask(&marker))) })
}

/// Also says whether the first row repeats the first column.
fn labels(top: &Row<'_>, below: &[Row<'_>], header: Option<Header>, is_cut: bool) -> (MatrixLabels, bool) {
    let (is_word, corner) = (|cell: &str| entry_value(cell).is_err(), top.cell(0));
    let (rows, columns) = (HashSet::from_iter(below.iter().map(|row| row.cell(0))), HashSet::from_iter(top.filled()));
    let (has_words, shared) = (rows.iter().any(|name| is_word(name)), rows.intersection(&columns).count());
    let has_numbers = |row: &Row<'_>| 2 * row.filled().skip(1).filter(|cell| is_word(cell)).count() < row.width();
    let is_repeated = match has_words {
        true => 2 * shared > below.len() && top.filled().all(is_word) && below.iter().all(has_numbers),
        false => shared == below.len() && (is_cut || top.width() <= shared + 1),
    };
    let are_distinct = rows.len() == below.len() && columns.len() + 1 >= top.width();
    let repeats_rows = is_repeated && are_distinct && shared > 1 && top.width() > 2;
    let is_numbered = top.width() > 2 && count_up(top.filled()) && below.len() == top.width();
    let has_empty_corner = corner.is_empty() && !rows.contains("") && rows.len() > 1;
    let is_header =
        top.filled().skip(1).any(is_word) || has_empty_corner || repeats_rows && is_word(corner) || is_numbered;
    let above = header.map_or(is_header, |header| header == Header::Names);
    let is_short = above && below.iter().any(|row| row.width() > top.width());
    let has_corner = above && !is_short && (corner.is_empty() || !rows.contains(corner) && (repeats_rows || has_words));
    let is_index =
        (rows.len() == 1 || count_up(below.iter().map(|row| row.cell(0)))) && below.len() == top.filled().count();
    let left = match (has_words, has_corner || is_short) {
        (false, false) => RowLabels::None,
        (false, true) if is_index && !repeats_rows => RowLabels::Index,
        _ => RowLabels::Names,
    };
    (MatrixLabels { above, has_corner, left }, repeats_rows)
}

/// A matrix without zeros shows its missing edges by -1, or by a number far above the others.
fn no_edge_marker(mut entries: Vec<f64>) -> Option<f64> {
    entries.sort_by(f64::total_cmp);
    let [least, .., next, most] = entries[..] else { return entries.first().copied().filter(|&least| least == -1.0) };
    let is_nines = (most + 1.0).log10().fract() == 0.0 && most > 9.0;
    let is_far = entries.iter().rfind(|&&other| other < most).is_some_and(|other| is_nines || most >= 20.0 * other);
    if least == -1.0 { Some(least) } else { (least > 0.0 && next == most && is_far).then_some(most) }
}
