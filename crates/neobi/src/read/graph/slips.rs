//! Names that were probably not meant. They stay vertices of their own, since a name is text, but get a note.

use hashbrown::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::names::Names;
use super::number::is_number;
use crate::read::{Note, quote};

/// Among more names than this, nobody typed them, and only the slips of programs are looked for.
const MOST_TYPED: usize = 1 << 14;

/// What spreadsheets and data frames write in an empty cell.
const MISSING: [&str; 8] = ["NaN", "nan", "NA", "N/A", "n/a", "#N/A", "null", "NULL"];

/// A note on the first such name.
pub(super) fn note(names: &Names) -> Option<Note> {
    let texts = names.texts()?;
    let twins = texts.clone().find_map(|name| {
        let plain = name.strip_suffix(".0").or_else(|| name.strip_prefix('0')).filter(|rest| is_number(rest))?;
        names.find(plain).map(|_| [plain, name])
    });
    if let Some(twins) = twins.or_else(|| (names.len() <= MOST_TYPED).then(|| typed_twins(texts.clone()))?) {
        let [one, other] = twins.map(quote);
        return Some(Note::new(format!("{one} and {other} are different vertices, since names are text")));
    }
    if let Some(name) = texts.clone().find(|name| MISSING.contains(name)) {
        return Some(Note::new(format!("{} is a vertex like any other, and not a missing value", quote(name))));
    }
    if let Some(name) = texts.clone().find(|name| name.contains("E+") && is_number(name)) {
        return Some(Note::new(format!("{} may be a long id that a spreadsheet has rounded", quote(name))));
    }
    let mut words = texts.filter(|name| !is_number(name));
    let stray = words.next().filter(|_| names.len() > 3 && words.next().is_none())?;
    Some(Note::new(format!("{} is a vertex, and the only one that is no number", quote(stray))))
}

/// Two names that differ only in case, in the width of their letters, or in a mark at the end.
fn typed_twins<'n>(mut names: impl Iterator<Item = &'n str>) -> Option<[&'n str; 2]> {
    let mut seen = HashMap::new();
    names.find_map(|name| {
        let bare = name.trim_end_matches(['.', ',', ';']);
        // `a` and `A` are told apart on purpose.
        let folded: String =
            if bare.len() > 2 { bare.nfkc().flat_map(char::to_lowercase).collect() } else { bare.into() };
        seen.insert(folded, name).map(|earlier| [earlier, name])
    })
}
