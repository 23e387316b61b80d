//! Lines of words above the data.

use super::*;

pub const MAX_TITLES: usize = 20;

pub fn note(title: Line<'_>) -> Note {
    Remark::Title { text: title.text.trim().into() }.at(title.number)
}

/// Whether `text` has a word that people put above a sample, as in `Case 1` or `예제 입력`.
pub fn is_caption(text: &str) -> bool {
    let words = ["graph", "case", "example", "sample", "input", "test", "edges", "예제", "입력", "그래프"];
    text.split([' ', ':']).any(|word| is_any(word, &words))
}

/// What is left of `lines` below the first of `candidates` that are titles, each of which gets a note. If no data
/// would be left, there are none.
pub fn skip<'t>(
    lines: Lines<'t>,
    candidates: impl Iterator<Item = Line<'t>>,
    notes: &mut Vec<Note>,
    is_title: impl Fn(Line<'t>) -> bool,
) -> Lines<'t> {
    let top: Vec<_> = candidates.take(MAX_TITLES + 1).collect();
    let titles = &top[..top.iter().position(|&line| !is_title(line)).unwrap_or(0)];
    notes.extend(titles.iter().copied().map(note));
    titles.last().map_or(lines, |last| lines.skip_to(last.number + 1))
}

/// The text below any lines for which `is_title` holds, and a note for each of those.
pub fn below_titles(text: &str, is_title: impl Fn(&str) -> bool) -> (&str, Vec<Note>) {
    let (lines, mut notes) = (Lines::of(text), Vec::new());
    (skip(lines, lines.filled(), &mut notes, |line| is_title(line.text)).text, notes)
}
