//! Whether rows are an adjacency matrix, and where its labels are.

use foldhash::HashSet;

use super::graph::{Reading, Sample};
use super::table::{SAMPLE_ROWS, count_up};
use super::{Candidate, Evidence, ask, columns};
use crate::read::cells::Row;
use crate::read::graph::matrix::{Labels, Left, Matrix, value};
use crate::read::graph::{Format, GraphReader};
use crate::read::number::canonical;
use crate::read::problem::Doubt;
use crate::read::{Header, ReadError, Setting};

pub(super) struct Guess {
    /// How many rows give only the size.
    pub skipped: usize,
    pub labels: Labels,
    pub evidence: Evidence,
    /// A number such as -1 or 9999, which may stand for "no edge".
    sentinel: Option<String>,
}

impl Guess {
    pub fn check(&self, options: &GraphReader) -> Result<(), ReadError> {
        let Some(name) = self.sentinel.as_deref().filter(|_| options.missing.is_none()) else { return Ok(()) };
        Err(ask(
            Doubt::NoEdge { value: name.into() },
            [name, "0"].map(|missing| [Setting::Missing(missing.to_owned())]),
        ))
    }
}

pub(super) fn candidate(Sample { options, source, lines, table, .. }: &Sample<'_>) -> Option<Candidate<Reading>> {
    let (splitter, top) = (table.splitter.clone(), lines.skip_to(table.line()));
    let rows: Vec<Row<'_>> = splitter.rows(top).take(SAMPLE_ROWS).map_while(Result::ok).collect();
    let guess = guess(&rows, options.header.filter(|&header| header != Header::Counts), source.is_cut)?;
    let (labels, body) = (guess.labels, top.skip_to(rows[guess.skipped].line));
    let reading = Reading::new(Format::Matrix, body, table.notes.clone(), move |job, body| {
        job.refuse_columns()?;
        let mut matrix = Matrix::new(job.options, labels);
        job.source.for_each_block(body, |lines| splitter.rows(lines).try_for_each(|row| matrix.push_row(&row?)))?;
        matrix.finish(job.source.is_cut)
    });
    let candidate =
        Candidate::new(guess.evidence, Setting::GraphFormat(Format::Matrix), guess.check(options).map(|()| reading));
    (guess.evidence > Evidence::Weak || options.format.is_some() || table.rows.len() > 2).then_some(candidate)
}

/// With `is_cut`, more rows follow.
pub(super) fn guess(rows: &[Row<'_>], header: Option<Header>, is_cut: bool) -> Option<Guess> {
    let side = rows.last()?.width() as u64;
    let is_size =
        |row: &Row<'_>| row.width() <= 2 && (side > 2 || row.width() == 1) && canonical(row.cell(0)) == Some(side);
    let skipped = usize::from(rows.len() > 1 && is_size(&rows[0]));
    let (top, below) = rows[skipped..].split_first()?;
    let is_word = |cell: &str| value(cell).is_err();
    let longest = below.iter().map(Row::width).max().unwrap_or(0);
    let (row_names, column_names): (HashSet<_>, HashSet<_>) =
        (below.iter().map(|row| row.cell(0)).collect(), top.filled().collect());
    let (has_words, shared) =
        (row_names.iter().any(|name| is_word(name)), row_names.intersection(&column_names).count());
    let is_repeated = if has_words {
        2 * shared > below.len()
            && top.filled().all(is_word)
            && below.iter().all(|row| 2 * row.filled().skip(1).filter(|cell| is_word(cell)).count() < row.width())
    } else {
        shared == below.len() && (is_cut || top.width() <= shared + 1)
    };
    let repeats_rows = is_repeated
        && row_names.len() == below.len()
        && shared > 1
        && top.width() > 2
        && column_names.len() + 1 >= top.width();
    let is_numbered = top.width() > 2 && count_up(top.filled()) && below.len() == top.width();
    let has_empty_corner = top.cell(0).is_empty() && !row_names.contains("") && row_names.len() > 1;
    let above = header.map_or(
        top.filled().skip(1).any(is_word) || has_empty_corner || repeats_rows && is_word(top.cell(0)) || is_numbered,
        |header| header == Header::Names,
    );
    let has_corner = above
        && top.width() >= longest
        && (top.cell(0).is_empty() || !row_names.contains(top.cell(0)) && (repeats_rows || has_words));
    let left = match () {
        () if above && repeats_rows && (has_corner || top.width() < longest) || has_words => Left::Names,
        () if !has_corner && (!above || top.width() >= longest) => Left::Nothing,
        () if (row_names.len() == 1 || count_up(below.iter().map(|row| row.cell(0))))
            && below.len() == top.filled().count() =>
        {
            Left::Index
        }
        () => Left::Names,
    };
    let cells: Vec<_> = rows[skipped + usize::from(above)..]
        .iter()
        .map(|row| row.cells.get(usize::from(left != Left::Nothing)..).unwrap_or(&[]))
        .collect();
    let values: Option<Vec<Vec<_>>> =
        cells.iter().map(|row| row.iter().map(|cell| value(cell).ok()).collect()).collect();
    let (labels, values) = (Labels { above, has_corner, left }, values.unwrap_or_default());
    let (height, width) = (values.len(), values.iter().map(Vec::len).max().unwrap_or(0));
    let entry = |row: usize, column: usize| values.get(row).and_then(|row| *row.get(column)?).unwrap_or(0.0);
    let places = || (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let is_binary = places().all(|(row, column)| [0.0, 1.0].contains(&entry(row, column)));
    let is_square = (height == width || is_cut && height < width) && values.iter().all(|row| row.len() == width);
    let is_symmetric = places().all(|(row, column)| column >= height || entry(row, column) == entry(column, row));
    let is_typical = is_binary || is_symmetric || (0..height).all(|row| entry(row, row) == 0.0);
    let is_sparse = 3 * places().filter(|&(row, column)| entry(row, column) == 0.0).count() >= height * width;
    let evidence = match width {
        _ if above && columns::ends(&top.names()).is_some_and(|ends| ends.is_certain) => Evidence::Weak,
        // pandas numbers the rows and columns of any table.
        _ if above && left == Left::Names && repeats_rows && (has_words || width > 3 || width == 3 && is_typical) => {
            Evidence::Strong
        }
        _ if height < 2 => Evidence::Weak,
        0 | 1 => Evidence::Weak,
        _ if is_square
            && (skipped == 1 && rows[0].width() == 1 || width > 3 || left != Left::Nothing && width == 3)
            && is_typical =>
        {
            Evidence::Strong
        }
        _ if is_binary
            && (if above { left == Left::Names } else { width > 3 })
            && values.iter().all(|row| row.len() > 2 || above) =>
        {
            Evidence::Strong
        }
        3 if is_square && is_typical => Evidence::Fair,
        4.. if is_square && !above || is_sparse && above && left == Left::Names => Evidence::Fair,
        _ => Evidence::Weak,
    };
    // A matrix without zeros shows its missing edges by -1, or by a number far above the others.
    let mut apart: Vec<f64> =
        places().filter(|(row, column)| row != column).map(|(row, column)| entry(row, column)).collect();
    apart.sort_by(f64::total_cmp);
    let sentinel = match apart[..] {
        [-1.0, ..] => Some(-1.0),
        [least, .., next, most] if least > 0.0 && next == most => {
            let is_nines = (most + 1.0).log10().fract() == 0.0 && most > 9.0;
            apart.iter().rfind(|&&other| other < most).filter(|&&other| is_nines || most >= 20.0 * other).map(|_| most)
        }
        _ => None,
    };
    Some(Guess { skipped, labels, evidence, sentinel: sentinel.map(|number| number.to_string()) })
}
