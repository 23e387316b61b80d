//! Finds problems by number, name or title.

use neobi::text::quote;
use unicode_normalization::UnicodeNormalization;

use crate::problem::Entry;
pub use crate::problems::ALL;

/// A word that names no problem, or several.
#[derive(Debug, thiserror::Error)]
pub enum LookupError {
    /// No problem is called that.
    #[error("no problem is called {}; {}`neobi judge list` shows them all", quote(.word), suggest(.nearest))]
    Unknown {
        /// The word as it was given.
        word: String,
        /// The problems with the most similar names.
        nearest: Vec<&'static Entry>,
    },
    /// Several problems share that title.
    #[error("{} could be {}; give the number", quote(.word), list(.matches))]
    Ambiguous {
        /// The word as it was given.
        word: String,
        /// The problems that have it as a title.
        matches: Vec<&'static Entry>,
    },
}

fn list(entries: &[&Entry]) -> String {
    let names: Vec<_> = entries.iter().map(|entry| format!("{} ({})", entry.info.id, entry.info.name)).collect();
    names.join(" or ")
}

fn suggest(nearest: &[&Entry]) -> String {
    if nearest.is_empty() { String::new() } else { format!("did you mean {}? ", list(nearest)) }
}

/// A name without its case, spaces and punctuation, which people type as they please.
fn key(name: &str) -> String {
    name.nfc().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What identifies a problem, then its titles.
fn keys(entry: &Entry) -> [String; 5] {
    let info = &entry.info;
    [info.id, info.id.rsplit('-').next().unwrap_or(info.id), info.name, info.korean, info.english].map(key)
}

/// The one problem with this number, short name or title.
pub fn find(word: &str) -> Result<&'static Entry, LookupError> {
    let wanted = key(word);
    if let Some(entry) = ALL.iter().find(|entry| keys(entry)[..3].contains(&wanted)) {
        return Ok(entry);
    }
    let matches: Vec<_> = ALL.iter().filter(|entry| keys(entry).contains(&wanted)).collect();
    match matches[..] {
        [entry] => Ok(entry),
        [] => Err(LookupError::Unknown { word: word.to_owned(), nearest: nearest(word) }),
        _ => Err(LookupError::Ambiguous { word: word.to_owned(), matches }),
    }
}

/// The problems whose number, name or titles hold `word`.
pub fn search(word: &str) -> Vec<&'static Entry> {
    let wanted = key(word);
    ALL.iter().filter(|entry| keys(entry).iter().any(|key| key.contains(&wanted))).collect()
}

fn nearest(word: &str) -> Vec<&'static Entry> {
    let holding = search(word);
    if (1..=4).contains(&holding.len()) {
        return holding;
    }
    let wanted = key(word);
    let likeness = |entry: &Entry| {
        keys(entry).iter().map(|key| strsim::normalized_damerau_levenshtein(key, &wanted)).fold(0.0, f64::max)
    };
    let best = ALL.iter().map(likeness).fold(0.6, f64::max);
    ALL.iter().filter(|entry| likeness(entry) >= best).collect()
}
