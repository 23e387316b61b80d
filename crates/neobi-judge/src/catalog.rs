//! Finds problems by number, name or title.

use neobi_words::{Lang, Message, say};
use unicode_normalization::UnicodeNormalization;

use crate::problem::Entry;
pub use crate::problems::all;

/// A name without its case, spaces and punctuation.
pub(crate) fn key(name: &str) -> String {
    name.nfc().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The keys of a problem's id, its number alone and its short name. Each belongs to one problem.
fn names(entry: &Entry) -> [String; 3] {
    let info = &entry.info;
    [info.id, info.id.rsplit('-').next().unwrap_or(info.id), info.name].map(key)
}

/// The keys of its names, then of its title in each language.
fn keys(entry: &Entry) -> impl Iterator<Item = String> {
    names(entry).into_iter().chain(Lang::all().map(|lang| key(&entry.info.title().get(lang))))
}

/// The one problem with this number, short name or title.
pub fn find(word: &str) -> Result<&'static Entry, Message> {
    let wanted = key(word);
    if let Some(entry) = all().iter().find(|entry| names(entry).contains(&wanted)) {
        return Ok(entry);
    }
    let matches: Vec<_> = all().iter().filter(|entry| keys(entry).any(|key| key == wanted)).collect();
    let list = |entries: &[&Entry]| Message::any_of(entries.iter().map(|entry| entry.info.label()));
    let quoted = Message::quoted(word);
    match matches[..] {
        [entry] => Ok(entry),
        [] => Err(match &nearest(word)[..] {
            [] => say!("judge-unknown-problem", word = quoted),
            nearest => say!("judge-misspelt-problem", word = quoted, nearest = list(nearest)),
        }),
        _ => Err(say!("judge-ambiguous-problem", word = quoted, matches = list(&matches))),
    }
}

/// The problems whose number, name or titles hold `word`.
pub(crate) fn search(word: &str) -> Vec<&'static Entry> {
    let wanted = key(word);
    all().iter().filter(|entry| keys(entry).any(|key| key.contains(&wanted))).collect()
}

fn nearest(word: &str) -> Vec<&'static Entry> {
    let holding = search(word);
    if (1..=4).contains(&holding.len()) {
        return holding;
    }
    let wanted = key(word);
    let likeness = |entry: &Entry| {
        keys(entry).map(|key| strsim::normalized_damerau_levenshtein(&key, &wanted)).fold(0.0, f64::max)
    };
    let best = all().iter().map(likeness).fold(0.6, f64::max);
    all().iter().filter(|entry| likeness(entry) >= best).collect()
}
