//! Names that show a mistake in a file, or in the way it was read.

use unicode_normalization::UnicodeNormalization;

use super::*;

/// Later names are not compared, so that a large graph is not slowed.
const MAX_NAMES: usize = 1 << 14;

/// Refuses a name that is all but surely a mistake, unless the user gave the format. Gives a note on one that may be.
pub fn check(parsed: &Parsed, options: &GraphReader, format: Format) -> Result<Option<Note>> {
    let Some(texts) = parsed.names.texts() else { return Ok(None) };
    let named = (0..).zip(texts.clone());
    let mut words = named.clone().filter(|(_, name)| !is_number(name));
    let stray = words.next().filter(|_| words.next().is_none() && parsed.names.len() > 3);

    let rounded = named.clone().find(|(_, name)| is_rounded(name));
    let rounded = rounded.map(|(vertex, name)| (vertex, Cause::RoundedId { name: name.into() }));
    // A plain word, such as `root`, is a name.
    let is_placeholder = |name: &str| [&MISSING[..], &TOTALS, &["inf", "infinity"]].iter().any(|all| is_any(name, all));
    let is_damaged = |name: &str| !has_letter(name) || name.contains(char::is_numeric) || is_placeholder(name);
    let damaged = stray.filter(|&(_, name)| is_damaged(name) && options.missing.is_none());
    let damaged = damaged.map(|(vertex, name)| (vertex, Cause::NoNumber { name: name.into() }));
    let declares_vertices = matches!(format, Format::GraphMl | Format::Gexf | Format::Gml | Format::Pajek);
    let damaged = damaged.filter(|_| !declares_vertices);
    if let Some((vertex, cause)) = rounded.or(damaged).filter(|_| options.format.is_none()) {
        let line = parsed.chunks.iter().find_map(|chunk| chunk.first_line_with(vertex));
        return Err(ReadError::from(cause).at(line).or_with([Setting::GraphFormat(format)]));
    }
    Ok(near_names(texts).or(stray.map(|(_, name)| Remark::Stray { name: name.into() })).map(Note::from))
}

/// The first two names that differ only in case, width, leading zeros or a mark at the end.
fn near_names<'n>(names: impl Iterator<Item = &'n str>) -> Option<Remark> {
    let mut seen = HashMap::default();
    names.take(MAX_NAMES).find_map(|name| {
        let folded: String = name.trim_end_matches([',', ';', '.']).nfkc().collect();
        // In `a` and `A`, or `Co` and `CO`, case is meant.
        let folded = if folded.len() > 2 { folded.to_lowercase() } else { folded };
        let earlier = seen.insert(folded.trim_start_matches('0').to_owned(), name)?;
        Some(Remark::NearNames { one: earlier.into(), other: name.into() })
    })
}

/// Finds a cell such as `"b, c"` that lists vertices: most names with a comma hold another, and no edge begins at one.
pub fn several(Parsed { names, chunks, .. }: &Parsed) -> Option<Cause> {
    let is_list = |name: &str| name.trim_matches([',', ';']).contains([',', ';']) && !name.starts_with('(');
    let lists = Vec::from_iter(names.texts()?.filter(|name| is_list(name)));
    let holds_vertex = |list: &&str| list.split([',', ';']).any(|part| names.find(part.trim()).is_some());
    let is_source = all_ends(chunks).any(|[source, _]| names.name(source).is_some_and(|name| is_list(&name)));
    let is_usual = !is_source && 2 * lists.iter().filter(|list| holds_vertex(list)).count() >= lists.len();
    lists.into_iter().find(holds_vertex).filter(|_| is_usual).map(|name| Cause::SeveralNames { name: name.into() })
}

/// Finds half a pair of brackets on a name, as `<0,1>` leaves it, or else [`several`] names in one.
pub fn half_bracket(parsed: &Parsed) -> Option<Cause> {
    let is_odd =
        |name: &&str| ["<>", "()", "[]"].iter().any(|pair| name.starts_with(&pair[..1]) && !name.contains(&pair[1..]));
    parsed.names.texts()?.find(is_odd).map(|name| Cause::OddName { name: name.into() }).or_else(|| several(parsed))
}

/// Finds a name in typed text that stands beside a vertex: `Daejeon 150km` where `Daejeon` is one, `[weight=3]`, or `5`
/// among words.
pub fn annotation(Parsed { names, chunks, lists_neighbours, .. }: &Parsed) -> Option<Cause> {
    let are_words =
        *lists_neighbours && all_ends(chunks).all(|[head, _]| names.name(head).is_some_and(|name| !is_number(&name)));
    let is_odd = |name: &&str| {
        let mut parts = name.split(|letter: char| !letter.is_alphanumeric());
        let has_suffix = name.contains(['[', '|', '-']) || name.contains(' ') && name.contains(char::is_numeric);
        let is_bracketed = name.starts_with(['[', '|', ':']) || name.starts_with('(') && !name.contains(',');
        is_number(name) && are_words || is_bracketed || has_suffix && parts.any(|part| names.find(part).is_some())
    };
    names.texts()?.find(is_odd).map(|name| Cause::OddName { name: name.into() })
}
