//! Whether rows are an adjacency matrix, and where its labels are.

use foldhash::HashSet;

use super::table::count_up;
use super::{Evidence, ask, columns};
use crate::read::cells::Row;
use crate::read::graph::GraphReader;
use crate::read::graph::matrix::{Labels, Left, value};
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

/// With `is_cut`, more rows follow.
pub(super) fn guess(rows: &[Row<'_>], header: Option<Header>, is_cut: bool) -> Option<Guess> {
    let side = rows.last()?.width() as u64;
    let is_size =
        |row: &Row<'_>| row.width() <= 2 && (side > 2 || row.width() == 1) && canonical(row.cell(0)) == Some(side);
    let skipped = usize::from(rows.len() > 1 && is_size(&rows[0]));
    let (top, below) = rows[skipped..].split_first()?;
    let is_word = |cell: &str| value(cell).is_err();
    let longest = below.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let row_names: HashSet<&str> = below.iter().map(|row| row.cell(0)).collect();
    let repeats_rows = row_names.len() == below.len() && below.len() > 1 && top.width() > 2 && {
        let column_names: HashSet<&str> = top.filled().collect();
        row_names.is_subset(&column_names)
            && column_names.len() + 1 >= top.width()
            && (is_cut || top.width() <= below.len() + 1)
    };
    let is_ranged = top.width() > 3 && count_up(top.filled()) && below.len() == top.width();
    let above = header == Some(Header::Names)
        || header.is_none()
            && (top.filled().skip(1).any(is_word)
                || top.cell(0).is_empty() && !row_names.contains("") && below.iter().any(|row| row.cell(0) != "0")
                || repeats_rows && is_word(top.cell(0))
                || is_ranged);
    let has_corner = above
        && top.width() >= longest
        && (repeats_rows && !row_names.contains(top.cell(0))
            || top.cell(0).is_empty()
            || row_names.iter().any(|name| is_word(name)));
    let left = match () {
        () if above && repeats_rows && (has_corner || top.width() < longest)
            || row_names.iter().any(|name| is_word(name)) =>
        {
            Left::Names
        }
        () if !has_corner && (!above || top.width() >= longest) => Left::Nothing,
        () if count_up(below.iter().map(|row| row.cell(0))) && below.len() == top.filled().count() => Left::Index,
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
        _ if height < 2 || above && columns::ends(&top.names()).is_some_and(|ends| ends.is_certain) => Evidence::Weak,
        // pandas numbers the rows and columns of any table.
        _ if above
            && left == Left::Names
            && repeats_rows
            && (width > 3 || width == 3 && is_typical || row_names.iter().any(|name| is_word(name))) =>
        {
            Evidence::Strong
        }
        0 | 1 => Evidence::Weak,
        _ if is_square
            && (skipped == 1 && rows[0].width() == 1 || width > 3 || left != Left::Nothing && width == 3)
            && is_typical =>
        {
            Evidence::Strong
        }
        _ if is_binary
            && (width > 3 || above && left == Left::Names)
            && values.iter().all(|row| row.len() > 2 || above) =>
        {
            Evidence::Strong
        }
        3 if is_square && is_typical => Evidence::Fair,
        4.. if is_square && !above || is_sparse && above && left == Left::Names => Evidence::Fair,
        _ => Evidence::Weak,
    };
    let is_sentinel = |cell: &&str| {
        let digits = cell.strip_suffix(".0").unwrap_or(cell);
        matches!(digits, "-1" | "2147483647" | "987654321" | "1000000000" | "1e9")
            || digits.len() > 1 && digits.bytes().all(|byte| byte == b'9')
    };
    let off_diagonal = || {
        cells
            .iter()
            .enumerate()
            .flat_map(|(row, cells)| cells.iter().enumerate().filter(move |cell| cell.0 != row).map(|cell| &**cell.1))
    };
    let sentinel = off_diagonal()
        .find(is_sentinel)
        .filter(|&found| found == "-1" || 10 * off_diagonal().filter(|&cell| cell == found).count() >= height * width);
    Some(Guess { skipped, labels, evidence, sentinel: sentinel.map(str::to_owned) })
}
