//! Finds what separates the cells of a table, from its first lines.

use std::borrow::Cow;

use super::fields::{Passage, Separator, split_at_blanks};
use super::number::{is_number, looks_like_weight};

const SAMPLE_ROWS: usize = 400;

/// In order of preference. Semicolons go before commas, which may then be decimal marks.
const MARKS: [u8; 4] = *b"\t;,|";

type Cells<'t> = Vec<Cow<'t, str>>;

/// Chooses the separator of `head`, and takes off Excel's `sep=;` line if there is one.
///
/// `marked` says that the extension or the caller promised CSV or TSV.
pub(super) fn detect(head: &mut Passage<'_>, marked: bool) -> Separator {
    let mut rest = *head;
    if let Some((_, line)) = rest.next_line()
        && let [b's', b'e', b'p', b'=', mark] = *line.trim_matches([' ', '"']).as_bytes()
    {
        *head = rest;
        return Separator::Mark(mark);
    }
    let lines: Vec<&str> = head.contents().map(|(_, line)| line).take(SAMPLE_ROWS).collect();
    let unsplit = |rows: &[Cells<'_>]| rows.iter().filter(|cells| cells.len() < 2).count();
    let misfits = |mark| {
        let rows = split_rows(*head, mark);
        let lower = lower_half(&rows);
        let splits = !lower.is_empty() && 2 * unsplit(lower) <= lower.len();
        (splits && (marked || !blanks_fit_better(&lines, lower, mark))).then(|| (unsplit(&rows), mark))
    };
    let best = MARKS.into_iter().filter_map(misfits).min_by_key(|&(misfits, _)| misfits);
    best.map_or(Separator::Blanks, |(_, mark)| Separator::Mark(mark))
}

/// Titles stand at the top, so the lower half shows what the data is like.
fn lower_half<T>(rows: &[T]) -> &[T] {
    &rows[rows.len() / 2..]
}

fn split_rows(mut text: Passage<'_>, mark: u8) -> Vec<Cells<'_>> {
    let next = || {
        let mut cells = Vec::new();
        text.next_row(Separator::Mark(mark), &mut cells).ok()?.map(|_| cells)
    };
    std::iter::from_fn(next).take(SAMPLE_ROWS).collect()
}

fn words(line: &str) -> Cells<'_> {
    let mut words = Vec::new();
    split_at_blanks(line, &mut words);
    words
}

/// Whether `mark`, which splits the lower half of `lines` into `rows`, is nevertheless not their separator.
fn blanks_fit_better(lines: &[&str], rows: &[Cells<'_>], mark: u8) -> bool {
    let is_edge =
        |line: &&str| words(line).get(2..).is_some_and(|rest| rest.iter().all(|word| looks_like_weight(word)));
    let lower = lower_half(lines);
    if !lower.iter().all(is_edge) {
        return false;
    }
    let is_two_numbers = |cell: &Cow<'_, str>| cell.contains(' ') && cell.split(' ').all(is_number);
    if mark == b'\t' {
        // Tabs that only line things up: several in a row, or mixed with spaces.
        let is_known = |word: &Cow<'_, str>| rows.iter().any(|cells| cells.contains(word));
        let is_edge_with_spaces =
            |line: &&str| !line.contains('\t') && is_edge(line) && words(line).iter().any(is_known);
        let has_gaps = lines.iter().any(|line| line.contains("\t\t")) || rows.iter().any(|cells| cells[0].is_empty());
        // A gap in a row that is short of a word is a missing cell.
        let mut widths = lines.iter().filter(|line| line.contains('\t')).map(|line| words(line).len());
        let first_width = widths.next();
        return has_gaps && widths.all(|width| Some(width) == first_width)
            || rows.iter().any(|cells| cells.len() < 2 || cells.iter().any(is_two_numbers))
            || lines.iter().take(20).any(is_edge_with_spaces);
    }
    // The mark lies in some names only, in names like `3,4`, or in weights, attributes, comments and quotes.
    rows.iter().any(|cells| cells.len() < 2)
        || rows.iter().all(|cells| is_two_numbers(&cells[1]))
        || lower
            .iter()
            .all(|line| in_the_open(line).split_whitespace().take(2).all(|word| !word.as_bytes().contains(&mark)))
}

/// `line` without what stands inside quotes and parentheses.
fn in_the_open(line: &str) -> String {
    let mut close = None;
    let is_open = |&letter: &char| {
        let was_open = close.is_none();
        close = match (close, letter) {
            (None, '"') => Some('"'),
            (None, '(') => Some(')'),
            _ => close.filter(|&close| close != letter),
        };
        was_open
    };
    line.chars().filter(is_open).collect()
}
