//! Names that show a slip in a file, or in the way it was read.

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use crate::read::graph::Names;
use crate::read::graph::chunk::all_ends;
use crate::read::graph::job::{Job, Parsed};
use crate::read::number::is_number;
use crate::read::problem::{Cause, Remark};
use crate::read::{Note, ReadError};

/// Later names are not looked at, so that a large graph is not slowed.
const MAX_NAMES: usize = 1 << 14;

/// Points out an id that Excel has rounded, two names that are nearly one, or a lone word among numbers.
pub(in crate::read) fn slip(names: &Names) -> Option<Note> {
    let texts = names.texts()?.take(MAX_NAMES);
    let rounded = texts.clone().find(|name| name.contains("E+") && is_number(name));
    let twins = || {
        let mut seen = HashMap::default();
        texts.clone().find_map(|name| {
            let folded: String = name.trim_end_matches([',', ';']).nfkc().collect();
            let folded = if folded.len() > 2 { folded.to_lowercase() } else { folded };
            let other = seen.insert(folded.trim_start_matches('0').to_owned(), name)?;
            Some(Remark::NearNames { one: other.into(), other: name.into() })
        })
    };
    let stray = || {
        let mut words = texts.clone().filter(|name| !is_number(name));
        words
            .next()
            .filter(|_| words.next().is_none() && names.len() > 3)
            .map(|name| Remark::Stray { name: name.into() })
    };
    rounded.map(|name| Remark::Rounded { name: name.into() }).or_else(twins).or_else(stray).map(Note::from)
}

/// Refuses a guessed reading that leaves half a pair of brackets on a name, as `<0,1>` does.
pub(super) fn check_brackets(parsed: Parsed, job: &Job<'_, '_>) -> Result<Parsed, ReadError> {
    refuse(parsed, job, |name, _| {
        ["<>", "()", "[]"].iter().any(|pair| name.starts_with(&pair[..1]) && !name.contains(&pair[1..]))
    })
}

/// Refuses a guessed reading of typed text that makes names of what stands beside them: `Daejeon 150km` where `Daejeon`
/// is a vertex, `[weight=3]`, or `5` among words.
pub(super) fn check_typed(parsed: Parsed, job: &Job<'_, '_>) -> Result<Parsed, ReadError> {
    let are_words = parsed.lists_neighbours
        && all_ends(&parsed.chunks).all(|[head, _]| parsed.names.name(head).is_some_and(|name| !is_number(&name)));
    refuse(parsed, job, |name, names| {
        let mut parts = name.split(|letter: char| !letter.is_alphanumeric()).filter(|&part| part != name);
        let is_extended = name.contains(|letter: char| letter.is_numeric() || "[|-".contains(letter))
            && name.contains([' ', '[', '|', '-']);
        let is_stray = is_number(name) && are_words;
        is_stray
            || name.starts_with(['[', '|', ':'])
            || name.starts_with('(') && !name.contains(',')
            || is_extended && parts.any(|part| names.find(part).is_some())
    })
}

fn refuse(parsed: Parsed, job: &Job<'_, '_>, is_odd: impl Fn(&str, &Names) -> bool) -> Result<Parsed, ReadError> {
    let is_guessed = job.source.is_trial && job.options.format.is_none() && job.options.separator.is_none();
    let odd = parsed
        .names
        .texts()
        .filter(|_| is_guessed)
        .and_then(|mut texts| texts.find(|name| is_odd(name, &parsed.names)).map(Into::into));
    odd.map_or(Ok(parsed), |name| Err(Cause::OddName { name }.into()))
}
