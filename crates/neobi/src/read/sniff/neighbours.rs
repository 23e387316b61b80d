//! Whether lines are lists of neighbours, or edges typed with dashes and arrows.

use std::borrow::Cow;

use foldhash::HashSet;

use super::Evidence::{Certain, Fair, Strong, Weak};
use super::graph::{Reading, Sample};
use super::titles::{self, has_letter, is_caption};
use super::{Candidate, names};
use crate::read::Setting;
use crate::read::cells::{Row, Splitter, contents, is_comment};
use crate::read::graph::adjacency::Syntax;
use crate::read::graph::links::{LINKS, Links};
use crate::read::graph::{Format, metis};
use crate::read::number::{canonical, is_digits, is_number};
use crate::read::text::Line;

pub(super) type List<'t> = (Cow<'t, str>, Vec<Cow<'t, str>>);

/// What lists of neighbours have, and rows of edges have only by chance.
pub(super) struct Traits {
    /// How many vertices have a list.
    pub heads: usize,
    /// Each neighbour has a list.
    pub is_closed: bool,
    pub is_symmetric: bool,
    /// The lengths that occur, in ascending order.
    pub lengths: Vec<usize>,
}

pub(super) fn traits(lists: &[List<'_>]) -> Traits {
    let heads: HashSet<&str> = lists.iter().map(|list| &*list.0).collect();
    let arcs: HashSet<_> = lists.iter().flat_map(|(head, list)| list.iter().map(move |to| (&**head, &**to))).collect();
    let mut lengths: Vec<usize> = lists.iter().map(|list| list.1.len()).collect();
    let is_simple = arcs.len() == lengths.iter().sum::<usize>() && arcs.iter().all(|arc| arc.0 != arc.1);
    lengths.sort_unstable();
    lengths.dedup();
    let is_symmetric = is_simple && !arcs.is_empty() && arcs.iter().all(|&(from, to)| arcs.contains(&(to, from)));
    Traits { heads: heads.len(), is_closed: arcs.iter().all(|arc| heads.contains(arc.1)), is_symmetric, lengths }
}

/// How the lines would be written if they were lists.
fn syntax(Sample { texts, table, .. }: &Sample<'_>) -> Syntax {
    // In `a - b: 5`, the colon comes before a weight.
    let is_list = |(vertex, list): (&str, &str)| {
        (vertex.starts_with('(') || !vertex.contains(','))
            && !(vertex.contains(['-', '→']) && list.starts_with(char::is_numeric))
    };
    let marked = ["<->", "-->", "->", "→", "=>", ":"].map(|mark| Syntax { mark, splitter: None, weight_mark: None });
    let is_usual =
        |syntax: &Syntax| 2 * texts.iter().filter(|text| syntax.split(text).is_some_and(is_list)).count() > texts.len();
    let bare = Syntax { mark: "", splitter: Some(table.splitter.clone()), weight_mark: None };
    let mut plain = marked.into_iter().find(is_usual).unwrap_or(bare);
    if texts.iter().any(|text| text.contains(", ")) {
        plain.splitter.get_or_insert(Splitter::at(","));
    }
    let has_weights = |syntax: &Syntax| {
        let texts = &texts[..texts.len().min(32)];
        let lists: Vec<_> = texts.iter().filter_map(|text| syntax.parse(text).ok()).collect();
        let are_pairs =
            lists.iter().flat_map(|list| &list.1).all(|[name, weight]| is_number(weight) && !name.is_empty());
        are_pairs
            && lists.len() + 1 >= texts.len()
            && lists.iter().any(|list| list.1.len() > 1 && !list.0.contains([',', ':']))
    };
    let weighed = |mark, splitter| Syntax { weight_mark: Some(mark), splitter, ..plain.clone() };
    let choices = [',', ':', '(', '=', ' ']
        .map(|mark| [weighed(mark, plain.splitter.clone()), weighed(mark, Some(Splitter::BLANKS))]);
    choices.into_iter().flatten().find(has_weights).unwrap_or(plain)
}

pub(super) fn adjacency(sample: &Sample<'_>, is_chosen: bool) -> Option<Candidate<Reading>> {
    let (syntax, Sample { texts, table, lines, .. }) = (syntax(sample), sample);
    // Most files are pairs, which need no closer look.
    if !is_chosen && syntax.mark.is_empty() && table.rows.iter().all(|row| row.width() < 3) {
        return None;
    }
    let parsed = texts.iter().filter_map(|text| syntax.parse(text).ok());
    let lists: Vec<List<'_>> =
        parsed.map(|(head, list)| (head, list.into_iter().map(|[name, _]| name).collect())).collect();
    let Traits { heads, is_closed, is_symmetric, lengths } = traits(&lists);
    let (longest, is_ragged) = (lengths.last().copied().unwrap_or(0), lengths.len() > 1);
    let are_ids = lists.iter().all(|list| is_number(&list.0));
    let begins_with_length = |(_, list): &List<'_>| {
        list.first().and_then(|first| canonical(first)?.checked_add(1)) == Some(list.len() as u64)
    };
    let is_chain = !syntax.mark.is_empty() && texts.iter().any(|text| text.matches(syntax.mark).count() > 1);
    let evidence = match syntax.mark {
        _ if is_chosen => Certain,
        _ if sample.options.header.is_some() => {
            return None;
        }
        ":" if 2 * heads > lists.len() || table.rows.iter().all(|row| row.cell(0).ends_with(':')) => Certain,
        _ if heads < lists.len() => return None,
        _ if syntax.weight_mark.is_some() => Certain,
        "" if table.header.is_some() || longest < 2 || !is_symmetric && lists.iter().all(begins_with_length) => {
            return None;
        }
        "" if is_closed && is_ragged && (is_symmetric || longest > 2 || lengths[0] == 0) => Strong,
        "" if sample.source.is_cut && are_ids && lengths.len() > 3 => Strong,
        "" if is_closed && (is_symmetric || is_ragged || longest > 2) => Fair,
        // Where names may have spaces, or a line may hold counts, this would be bad advice.
        "" if lists.len() > 2 && (are_ids || lists.iter().all(|list| list.0.chars().count() == 1)) => Weak,
        "" => return None,
        // After an arrow, `a -> b -> c` may be a chain, and `0 -> 1 2` an edge with its weight.
        _ if is_symmetric && longest > 1 => Certain,
        _ if !is_chain
            && (is_ragged
                || longest > 2
                || lists.iter().any(|list| list.1.get(1).is_some_and(|name| !is_number(name)))) =>
        {
            Certain
        }
        _ if is_closed && longest > 1 && lists.len() > 2 => Strong,
        _ => return None,
    };
    let mut notes = Vec::new();
    let is_title = |line: Line<'_>| {
        syntax.parse(line.text).map_or(has_letter(line.text), |(head, list)| list.is_empty() && is_caption(&head))
    };
    let body = titles::skip(*lines, contents(*lines).filter(|_| !syntax.mark.is_empty()), &mut notes, is_title);
    Some(
        Reading::new(Format::Adjacency, body, notes, move |job, body| names::check_typed(syntax.read(job, body)?, job))
            .with(evidence),
    )
}

pub(super) fn metis(sample: &Sample<'_>, has_extension: bool) -> Option<Candidate<Reading>> {
    let table = &sample.table;
    table.rows.first().filter(|row| row.filled().all(is_digits) && sample.options.header.is_none())?;
    let reading = Reading::new(Format::Metis, table.body, table.notes.clone(), metis::read);
    let rows = table.body.skip_to(table.line() + 1).all().filter(|line| !is_comment(line.text.trim_start()));
    let lists = rows
        .zip(1_u32..)
        .map(|(line, vertex)| (vertex.to_string().into(), line.text.split_whitespace().map(Cow::from).collect()));
    let Traits { is_symmetric, lengths, .. } = traits(&lists.collect::<Vec<_>>());
    let is_likely = is_symmetric || lengths.iter().filter(|&&length| length > 0).count() > 2;
    let is_certain = has_extension && !matches!(lengths[..], [2 | 3]) || is_likely && sample.trial(&reading).is_ok();
    Some(reading.with(if is_certain { Certain } else { Weak }))
}

/// The family of links that most lines have, with the evidence that they are not part of the names in a table.
pub(super) fn links(sample: &Sample<'_>) -> Option<Candidate<Reading>> {
    let (Sample { texts, table, lines, .. }, separator) = (sample, sample.options.separator.as_deref());
    let is_link = |marks: &[&str], text: &str| marks.iter().any(|mark| mark.trim() == text.trim());
    let has_link = |links: Links, text: &str| {
        links
            .split(text)
            .is_some_and(|[left, _, right]| [left, right].iter().all(|side| side.contains(char::is_alphanumeric)))
    };
    let families = LINKS.into_iter().filter(|marks| separator.is_none_or(|chosen| is_link(marks, chosen)));
    let is_usual = |&links: &Links| 2 * texts.iter().filter(|text| has_link(links, text)).count() >= texts.len().max(1);
    let links = families.map(|marks| Links { marks, has_spaced_names: false }).find(is_usual)?;

    let (rows, is_marked) = (&table.rows, table.splitter.is_marked());
    let most = |holds: &dyn Fn(&Row<'_>) -> bool| 2 * rows.iter().filter(|row| holds(row)).count() > rows.len();
    let linked: Vec<_> =
        rows.iter().flat_map(|row| row.filled().take(2)).filter(|cell| has_link(links, cell)).collect();
    let is_no_row = |row: &Row<'_>| {
        row.width() < 2 || !is_marked && row.cells[1..row.width() - 1].iter().any(|cell| is_link(links.marks, cell))
    };
    let begins_linked = |row: &Row<'_>| has_link(links, row.cell(0)) || !is_marked && has_link(links, row.cell(1));
    let evidence = match () {
        () if separator.is_some() || most(&is_no_row) => Strong,
        () if linked.iter().collect::<HashSet<_>>().len() < linked.len() || !most(&begins_linked) => Weak,
        () if links.marks == LINKS[0] || rows.len() == 1 || rows.iter().any(|row| row.width() != rows[0].width()) => {
            Strong
        }
        () => Fair,
    };
    let reading = |has_spaced_names| {
        let (links, mut notes) = (Links { has_spaced_names, ..links }, Vec::new());
        let is_title = |line: Line<'_>| has_letter(line.text) && links.split(line.text).is_none();
        let body = titles::skip(*lines, contents(*lines), &mut notes, is_title);
        Reading::new(Format::Edges, body, notes, move |job, body| names::check_typed(links.read(job, body)?, job))
    };
    let reading = reading(sample.trial(&reading(false)).is_err() && sample.trial(&reading(true)).is_ok());
    Some(Candidate::new(evidence, Setting::Separator(links.marks[0].trim().into()), Ok(reading)))
}
