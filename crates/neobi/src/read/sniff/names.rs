//! Names that are read as they stand, and are probably slips.

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use crate::read::Note;
use crate::read::graph::Names;
use crate::read::number::is_number;
use crate::read::problem::Remark;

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
