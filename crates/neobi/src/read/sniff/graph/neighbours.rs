//! Whether lines are lists of neighbours, or edges typed with dashes and arrows.

use super::names::annotation;
use super::*;
use crate::read::graph::adjacency::ListSyntax;
use crate::read::graph::arrows::{ArrowSyntax, LINKS};
use crate::read::graph::metis;
use crate::read::sniff::titles::is_caption;

/// A vertex and its neighbours.
type List<'t> = (Cow<'t, str>, Cells<'t>);

/// What lists of neighbours have, and rows of edges have only by chance.
pub struct ListSigns {
    /// How many vertices have a list.
    heads: usize,
    /// Each neighbour has a list.
    pub is_closed: bool,
    pub is_symmetric: bool,
    /// The lengths that occur, in ascending order.
    pub lengths: Vec<usize>,
}

impl ListSigns {
    fn of(lists: &[List<'_>]) -> Self {
        let heads: HashSet<&str> = lists.iter().map(|list| &*list.0).collect();
        let arcs =
            HashSet::from_iter(lists.iter().flat_map(|(head, list)| list.iter().map(move |to| (&**head, &**to))));
        let mut lengths: Vec<usize> = lists.iter().map(|list| list.1.len()).collect();
        let is_simple = arcs.len() == lengths.iter().sum::<usize>() && arcs.iter().all(|arc| arc.0 != arc.1);
        lengths.sort_unstable();
        lengths.dedup();
        let is_symmetric = is_simple && !arcs.is_empty() && arcs.iter().all(|&(from, to)| arcs.contains(&(to, from)));
        Self { heads: heads.len(), is_closed: arcs.iter().all(|arc| heads.contains(arc.1)), is_symmetric, lengths }
    }

    /// For the lists of the vertices `first`, `first + 1` and so on.
    pub fn of_numbered<'t>(first: usize, lists: impl Iterator<Item = Cells<'t>>) -> Self {
        Self::of(&Vec::from_iter((first..).map(|vertex| vertex.to_string().into()).zip(lists)))
    }
}

/// How the lines would be written if they were lists.
fn syntax(Sample { texts, table, .. }: &Sample<'_>) -> ListSyntax {
    // In `a - b: 5`, the colon comes before a weight.
    let is_edge = |vertex: &str, list: &str| vertex.contains(['-', '→']) && list.starts_with(char::is_numeric);
    let is_list = |(head, list): (&str, &str)| (head.starts_with('(') || !head.contains(',')) && !is_edge(head, list);
    let splitter = texts.iter().any(|text| text.contains(", ")).then_some(Splitter::at(","));
    let marked = |mark| ListSyntax { mark, splitter: splitter.clone(), weight_mark: None };
    let is_usual =
        |syntax: &ListSyntax| !texts.is_empty() && most(texts, |text| syntax.split(text).is_some_and(is_list));
    let plain = ["<->", "-->", "->", "→", "=>", ":"].into_iter().map(marked).find(is_usual);
    let plain = plain.unwrap_or(ListSyntax { splitter: Some(table.splitter.clone()), ..marked("") });
    let has_weights = |syntax: &ListSyntax| {
        let lists: Vec<_> = texts.iter().take(32).filter_map(|text| syntax.parse(text).ok()).collect();
        let are_pairs =
            lists.iter().flat_map(|list| &list.1).all(|[name, weight]| is_number(weight) && !name.is_empty());
        let has_several = lists.iter().any(|list| list.1.len() > 1 && !list.0.contains([',', ':']));
        are_pairs && has_several && lists.len() + 1 >= texts.len().min(32)
    };
    let weighed = |mark, splitter| ListSyntax { weight_mark: Some(mark), splitter, ..plain.clone() };
    let choices = |mark| [weighed(mark, plain.splitter.clone()), weighed(mark, Some(Splitter::BLANKS))];
    ",:(= ".chars().flat_map(choices).find(has_weights).unwrap_or(plain)
}

/// Whether `text` is a title. A line is only faulty if half of its words come again in the lines that are data.
fn is_title(text: &str, lines: &[&str], is_data: impl Fn(&str) -> bool) -> bool {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| has_letter(word))
    }
    let is_faulty = || {
        let names: HashSet<&str> = lines.iter().filter(|line| is_data(line)).flat_map(|line| words(line)).collect();
        let count = words(text).count();
        count > 1 && 2 * words(text).filter(|word| names.contains(word)).count() >= count
    };
    has_letter(text) && !is_data(text) && (is_caption(text) || !is_faulty())
}

pub fn adjacency(sample: &Sample<'_>, is_chosen: bool) -> Option<Candidate<Reading>> {
    let syntax = syntax(sample);
    let (evidence, mut notes) = (if is_chosen { Certain } else { list_evidence(sample, &syntax)? }, Vec::new());
    let is_title = |line: Line<'_>| match syntax.parse(line.text) {
        _ if syntax.mark.is_empty() => false,
        Ok((head, list)) => list.is_empty() && is_caption(&head),
        Err(_) => is_title(line.text, &sample.texts, |text| syntax.split(text).is_some()),
    };
    let body = titles::skip(sample.lines, contents(sample.lines), &mut notes, is_title);
    let reading = Reading::new(Format::Adjacency, body, notes, move |context, body| syntax.read(context, body));
    Some((evidence, Setting::GraphFormat(Format::Adjacency), Ok(Reading { objection: annotation, ..reading })))
}

fn list_evidence(Sample { options, texts, table, is_cut, .. }: &Sample<'_>, syntax: &ListSyntax) -> Option<Evidence> {
    // Most files are pairs, which need no closer look.
    if options.header.is_some() || syntax.mark.is_empty() && table.rows.iter().all(|row| row.width() < 3) {
        return None;
    }
    let parsed = texts.iter().filter_map(|text| syntax.parse(text).ok());
    let lists =
        Vec::from_iter(parsed.map(|(head, list)| (head, Vec::from_iter(list.into_iter().map(|[name, _]| name)))));
    let ListSigns { heads, is_closed, is_symmetric, lengths } = ListSigns::of(&lists);
    let (longest, is_ragged) = (lengths.last().copied().unwrap_or(0), lengths.len() > 1);
    let are_ids = lists.iter().all(|list| is_number(&list.0));
    let is_counted = |(_, list): &List<'_>| list.first().is_some_and(|first| *first == (list.len() - 1).to_string());
    let has_second_name = lists.iter().any(|list| list.1.get(1).is_some_and(|name| !is_number(name)));
    let is_chain = || texts.iter().any(|text| text.matches(syntax.mark).count() > 1);
    match syntax.mark {
        ":" if 2 * heads > lists.len() || table.rows.iter().all(|row| row.cell(0).ends_with(':')) => Some(Certain),
        _ if heads < lists.len() => None,
        _ if syntax.weight_mark.is_some() => Some(Certain),
        "" if table.header.is_some() || longest < 2 || !is_symmetric && lists.iter().all(is_counted) => None,
        "" if is_closed && is_ragged && (is_symmetric || longest > 2 || lengths[0] == 0) => Some(Strong),
        "" if *is_cut && are_ids && lengths.len() > 3 => Some(Strong),
        "" if is_closed && (is_symmetric || is_ragged || longest > 2) => Some(Fair),
        // Where names may have spaces, or a line may hold counts, this would be bad advice.
        "" => (lists.len() > 2 && (are_ids || lists.iter().all(|list| list.0.chars().count() == 1))).then_some(Weak),
        // After an arrow, `a -> b -> c` may be a chain, and `0 -> 1 2` an edge with its weight.
        _ if is_symmetric && longest > 1 => Some(Certain),
        _ if !is_chain() && (is_ragged || longest > 2 || has_second_name) => Some(Certain),
        _ => (is_closed && longest > 1 && lists.len() > 2).then_some(Strong),
    }
}

pub fn metis(sample @ Sample { table, .. }: &Sample<'_>, has_extension: bool) -> Option<Candidate<Reading>> {
    table.rows.first().filter(|row| row.filled().all(is_digits) && sample.options.header.is_none())?;
    let reading = Reading::new(Format::Metis, table.body, table.notes.clone(), metis::read);
    let rows = table.body.skip_to(table.line() + 1).all().filter(|line| !is_comment(line.text.trim_start()));
    let ListSigns { is_symmetric, lengths, .. } =
        ListSigns::of_numbered(1, rows.map(|line| Splitter::BLANKS.cells(line.text)));
    let is_likely = is_symmetric || lengths.iter().filter(|&&length| length > 0).count() > 2;
    let is_certain = has_extension && !matches!(lengths[..], [2 | 3]) || is_likely && sample.trial(&reading).is_ok();
    Some((if is_certain { Certain } else { Weak }, Setting::GraphFormat(Format::Metis), Ok(reading)))
}

/// The family of links that most lines have, with the evidence that they are not part of the names in a table.
pub fn arrows(sample @ Sample { texts, table, lines, .. }: &Sample<'_>) -> Option<Candidate<Reading>> {
    let (separator, rows, is_marked) = (sample.options.separator.as_deref(), &table.rows, table.splitter.is_marked());
    let is_link = |links: &[&str], text: &str| links.iter().any(|link| link.trim() == text.trim());
    let joins = |[left, _, right]: [&str; 3]| [left, right].iter().all(|side| side.contains(char::is_alphanumeric));
    let has_link = |links, text: &str| ArrowSyntax { links, has_spaced_names: false }.split(text).is_some_and(joins);
    let is_usual = |links| 2 * texts.iter().filter(|text| has_link(links, text)).count() >= texts.len().max(1);
    let links =
        LINKS.into_iter().find(|&links| separator.is_none_or(|mark| is_link(links, mark)) && is_usual(links))?;

    let linked: Vec<_> =
        rows.iter().flat_map(|row| row.filled().take(2)).filter(|cell| has_link(links, cell)).collect();
    let has_bare_link =
        |row: &Row<'_>| !is_marked && row.cells[1..row.width() - 1].iter().any(|cell| is_link(links, cell));
    let begins_linked = |row: &Row<'_>| has_link(links, row.cell(0)) || !is_marked && has_link(links, row.cell(1));
    let is_ragged = rows.iter().any(|row| row.width() != rows[0].width());
    let evidence = match (HashSet::from_iter(&linked).len() < linked.len(), most(rows, begins_linked)) {
        _ if separator.is_some() || most(rows, |row| row.width() < 2 || has_bare_link(row)) => Strong,
        // A linked cell that comes again is a name.
        (true, _) | (_, false) => Weak,
        _ if links == LINKS[0] || rows.len() == 1 || is_ragged => Strong,
        _ => Fair,
    };
    let [plain, spaced] = [false, true].map(|has_spaced_names| {
        let (syntax, mut notes) = (ArrowSyntax { links, has_spaced_names }, Vec::new());
        let is_title = |line: Line<'_>| is_title(line.text, texts, |text| syntax.split(text).is_some());
        let body = titles::skip(*lines, contents(*lines), &mut notes, is_title);
        let reading = Reading::new(Format::Edges, body, notes, move |context, body| syntax.read(context, body));
        Reading { objection: annotation, ..reading }
    });
    let reading = if sample.trial(&plain).is_err() && sample.trial(&spaced).is_ok() { spaced } else { plain };
    Some((evidence, Setting::Separator(links[0].trim().into()), Ok(reading)))
}
