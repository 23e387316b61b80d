//! Lines of words above the data.

use crate::read::Note;
use crate::read::problem::Remark;
use crate::read::text::{Line, Lines};

pub(super) const MAX_TITLES: usize = 20;

pub(in crate::read) fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether `text` has a word that people put above a sample, as in `Case 1` or `예제 입력`.
pub(super) fn is_caption(text: &str) -> bool {
    const WORDS: [&str; 10] =
        ["graph", "case", "example", "sample", "input", "test", "edges", "예제", "입력", "그래프"];
    text.split([' ', ':']).any(|word| WORDS.iter().any(|known| known.eq_ignore_ascii_case(word)))
}

/// What is left of `lines` below the first of `candidates` that are titles, each of which gets a note. If no data
/// would be left, there are none.
pub(in crate::read) fn skip<'t>(
    lines: Lines<'t>,
    candidates: impl Iterator<Item = Line<'t>>,
    notes: &mut Vec<Note>,
    mut is_title: impl FnMut(Line<'t>) -> bool,
) -> Lines<'t> {
    let top: Vec<_> = candidates.take(MAX_TITLES + 1).collect();
    let titles = &top[..top.iter().position(|&line| !is_title(line)).unwrap_or(0)];
    notes.extend(titles.iter().map(|line| Remark::Title { text: line.text.trim().into() }.at(line.number)));
    titles.last().map_or(lines, |last| lines.skip_to(last.number + 1))
}

/// The text below any lines for which `is_title` holds, and a note for each of those.
pub fn below_titles(text: &str, is_title: impl Fn(&str) -> bool) -> (&str, Vec<Note>) {
    let (lines, mut notes) = (Lines::of(text), Vec::new());
    (skip(lines, lines.filled(), &mut notes, |line| is_title(line.text)).text, notes)
}
