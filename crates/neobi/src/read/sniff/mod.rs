//! The only place that guesses.
//!
//! What a file declares comes first. Otherwise each reading that it might have is listed with the evidence for it, and
//! its strict parser is tried on a sample. If one of the best supported readings is left, it is taken. If several are,
//! the file is refused with the settings for each.

pub(super) mod columns;
pub(super) mod graph;
pub(super) mod grid;
pub(super) mod json;
pub(super) mod lists;
pub(super) mod meaning;
pub(super) mod names;
pub(super) mod picture;
pub(super) mod rows;
pub(super) mod signature;
pub(super) mod titles;
pub(super) mod weights;

mod counts;
mod cut;
mod edges;
mod ends;
mod margins;
mod matrix;
mod neighbours;
mod table;

use super::problem::{Cause, Doubt};
use super::{Header, ReadError, Setting};

/// How well a file supports a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// It is only offered as a remedy.
    Weak,
    Fair,
    /// Chance would hardly produce it.
    Strong,
    /// Only this format is written so.
    Certain,
}

struct Candidate<R> {
    evidence: Evidence,
    /// What makes a reader take it.
    setting: Setting,
    reading: Result<R, ReadError>,
}

impl<R> Candidate<R> {
    fn new(evidence: Evidence, setting: Setting, reading: Result<R, ReadError>) -> Self {
        Self { evidence, setting, reading }
    }
}

/// Chooses among the candidates with the most evidence. If none of those passes `trial`, the error of the first
/// stands, and offers the weak ones that do.
fn settle<R>(
    candidates: Vec<Candidate<R>>,
    line: u64,
    trial: impl Fn(&R) -> Result<(), ReadError>,
) -> Result<R, ReadError> {
    let most = candidates.iter().map(|candidate| candidate.evidence).max();
    let (best, others): (Vec<_>, Vec<_>) = candidates.into_iter().partition(|one| Some(one.evidence) == most);
    let outcome =
        |one: Candidate<R>| ([one.setting], one.reading.and_then(|reading| trial(&reading).map(|()| reading)));
    let is_left = |outcome: &Result<R, ReadError>| outcome.as_ref().err().is_none_or(|error| error.kind().is_doubt());
    let (mut left, mut failed): (Vec<_>, Vec<_>) = best.into_iter().map(outcome).partition(|one| is_left(&one.1));
    if left.len() > 1 {
        return Err(ask(Doubt::Format, left.into_iter().map(|one| one.0)).at_line(line));
    }
    let remedies =
        others.into_iter().filter(|one| one.evidence == Evidence::Weak).map(outcome).filter(|one| one.1.is_ok());
    let (_, chosen) = left.pop().unwrap_or_else(|| failed.swap_remove(0));
    chosen.map_err(|error| remedies.fold(error, |error, one| error.or_with(one.0)))
}

fn ask_header(doubt: Doubt, headers: [Header; 2], line: u64) -> ReadError {
    ask(doubt, headers.map(|header| [Setting::Header(header)])).at_line(line)
}

/// The error of a file that has each of these readings.
fn ask<S: IntoIterator<Item = Setting>>(doubt: Doubt, readings: impl IntoIterator<Item = S>) -> ReadError {
    readings.into_iter().fold(Cause::Ambiguous { doubt }.into(), ReadError::or_with)
}

/// Parses the sheet that is `chosen`, else the one with a `usual` name, else the only one that is not empty.
#[cfg(feature = "xlsx")]
pub(super) fn sheet<T>(
    sheets: &[String],
    chosen: Option<&str>,
    usual: &[&str],
    mut parse: impl FnMut(&str) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let named =
        |name: &str| sheets.iter().find(|sheet| crate::text::normalize(sheet.trim()).eq_ignore_ascii_case(name));
    if let Some(name) = chosen {
        let unknown = || Cause::NoSuchSheet { name: name.into(), sheets: sheets.iter().collect() };
        return parse(named(&crate::text::normalize(name.trim())).ok_or_else(unknown)?);
    } else if let Some(sheet) = usual.iter().find_map(|name| named(name)) {
        return parse(sheet);
    }
    let mut outcomes: Vec<_> = sheets.iter().map(|sheet| (sheet, parse(sheet))).collect();
    outcomes.retain(|(_, outcome)| !outcome.as_ref().is_err_and(|error| error.kind().is_emptiness()));
    match outcomes.len() {
        0 => Err(Cause::Empty.into()),
        1 => outcomes.swap_remove(0).1,
        _ => Err(ask(Doubt::Sheet, outcomes.into_iter().map(|(sheet, _)| [Setting::Sheet(sheet.clone())]))),
    }
}
