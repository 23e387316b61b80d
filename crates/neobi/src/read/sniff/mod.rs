//! The only place that guesses.
//!
//! What a file declares comes first. Otherwise each reading that it might have is listed with the evidence for it, and
//! its strict parser is tried on a sample. If one of the best supported readings is left, it is taken. If several are,
//! the file is refused with the settings for each.

pub mod container;
pub mod graph;
pub mod grid;
mod separator;
pub mod signature;
pub mod titles;

use separator::{MARKS, separator, splitter};

use super::*;

/// How well a file supports a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// It is only offered as a remedy.
    Weak,
    Fair,
    /// Chance would hardly produce it.
    Strong,
    /// Only this format is written so.
    Certain,
}

/// The evidence for a reading, the setting that chooses it, and the reading or what already speaks against it.
type Candidate<R> = (Evidence, Setting, Result<R>);

/// Chooses among the candidates with the most evidence. If none of those passes `trial`, the error of the first
/// stands, and offers the weak ones that do.
fn settle<R>(candidates: Vec<Candidate<R>>, line: u64, trial: impl Fn(&R) -> Result<()>) -> Result<R> {
    let most = candidates.iter().map(|candidate| candidate.0).max().ok_or(Cause::EmptyGraph)?;
    let (best, others): (Vec<_>, Vec<_>) = candidates.into_iter().partition(|candidate| candidate.0 == most);
    let tried = |(_, setting, reading): Candidate<R>| (setting, reading.and_then(|one| trial(&one).map(|()| one)));
    // A reading that leaves a question open is not ruled out.
    let has_failed =
        |outcome: &Result<R>| outcome.as_ref().is_err_and(|error| !matches!(error.kind(), Cause::Ambiguous { .. }));
    let (mut failed, mut left): (Vec<_>, Vec<_>) = best.into_iter().map(tried).partition(|one| has_failed(&one.1));
    ensure!(left.len() < 2, Doubt::Format.ask(left.into_iter().map(|one| one.0)).at(line));
    let remedies = others.into_iter().filter(|one| one.0 == Evidence::Weak).map(tried).filter(|one| one.1.is_ok());
    left.pop().unwrap_or_else(|| failed.swap_remove(0)).1.map_err(|error| error.or_any(remedies.map(|one| one.0)))
}

/// Asks whether `line` is this kind of header, or data.
fn ask_header(doubt: Doubt, header: Header, line: u64) -> ReadError {
    doubt.ask([header, Header::None].map(Setting::Header)).at(line)
}

/// Whether more than half of `items` pass, or there are none.
fn most<T>(items: &[T], passes: impl Fn(&T) -> bool) -> bool {
    items.is_empty() || 2 * items.iter().filter(|item| passes(item)).count() > items.len()
}

/// The commonest of `values`, and the last to come of those that tie.
fn commonest<T: Eq + std::hash::Hash>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts: HashMap<T, (usize, usize)> = HashMap::default();
    for (place, value) in values.enumerate() {
        let count = counts.entry(value).or_default();
        *count = (count.0 + 1, place);
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(value, _)| value)
}

/// Whether `cells` are 0, 1, 2 and on, or 1, 2, 3 and on.
fn count_up<'c>(cells: impl Iterator<Item = &'c str>) -> bool {
    let mut ids = cells.map(whole_id);
    ids.next().flatten().is_some_and(|first| first <= 1 && ids.zip(first + 1..).all(|(id, place)| id == Some(place)))
}
