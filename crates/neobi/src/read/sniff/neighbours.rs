//! Whether lines are lists of neighbours, or edges typed with dashes and arrows.

use std::borrow::Cow;

use foldhash::HashSet;

use super::Evidence;
use super::table::{SAMPLE_ROWS, Table};
use crate::read::cells::{Splitter, contents};
use crate::read::graph::adjacency::Syntax;
use crate::read::graph::links::{LINKS, Links};
use crate::read::number::{canonical, is_number};
use crate::read::text::Lines;

pub(super) type List<'t> = (Cow<'t, str>, Vec<Cow<'t, str>>);

/// What lists of neighbours have, and rows of edges have only by chance.
pub(super) struct Traits {
    /// Each vertex has one list.
    pub is_distinct: bool,
    /// Each neighbour has a list.
    pub is_closed: bool,
    pub is_symmetric: bool,
    /// The lengths that occur, in ascending order.
    pub lengths: Vec<usize>,
}

pub(super) fn traits(lists: &[List<'_>]) -> Traits {
    let heads: HashSet<&str> = lists.iter().map(|list| &*list.0).collect();
    let arcs: HashSet<_> =
        lists.iter().flat_map(|(head, list)| list.iter().map(move |name| (&**head, &**name))).collect();
    let mut lengths: Vec<usize> = lists.iter().map(|list| list.1.len()).collect();
    let is_simple = arcs.len() == lengths.iter().sum::<usize>() && arcs.iter().all(|arc| arc.0 != arc.1);
    lengths.sort_unstable();
    lengths.dedup();
    Traits {
        is_distinct: heads.len() == lists.len(),
        is_closed: arcs.iter().all(|arc| heads.contains(arc.1)),
        is_symmetric: is_simple && arcs.iter().all(|&(from, to)| arcs.contains(&(to, from))),
        lengths,
    }
}

/// How the lists in `lines` would be written, and the evidence that they are lists.
pub(super) fn adjacency(lines: Lines<'_>, table: &Table<'_>, is_cut: bool) -> (Syntax, Option<Evidence>) {
    let texts: Vec<&str> = contents(lines).take(SAMPLE_ROWS).map(|line| line.text).collect();
    let marked = |mark| Syntax { mark, splitter: None, weight_mark: None };
    let is_head = |(vertex, list): (&str, &str)| {
        (vertex.starts_with('(') || !vertex.contains(',')) && !(vertex.contains(['-', '→']) && is_number(list))
    };
    let has_mark = |syntax: &Syntax| {
        2 * texts.iter().filter_map(|text| syntax.split(text)).filter(|&split| is_head(split)).count() > texts.len()
    };
    let bare = Syntax { splitter: Some(table.splitter.clone()), ..marked("") };
    let plain = ["<->", "-->", "->", "→", "=>", ":"].map(marked).into_iter().find(has_mark).unwrap_or(bare);
    let parse = |syntax: &Syntax| texts.iter().filter_map(|text| syntax.parse(text).ok()).collect::<Vec<_>>();
    let weighed = [',', ':', '(', '='].into_iter().flat_map(|mark| {
        [plain.splitter.clone(), Some(Splitter::BLANKS)].map(|splitter| Syntax {
            weight_mark: Some(mark),
            splitter,
            ..plain.clone()
        })
    });
    let has_weights = |syntax: &Syntax| {
        let lists = parse(syntax);
        lists.len() + 1 >= texts.len()
            && lists.iter().any(|list| list.1.len() > 1)
            && lists.iter().flat_map(|list| &list.1).all(|pair| is_number(&pair[1]) && !pair[0].is_empty())
            && lists.iter().all(|list| !list.0.contains([',', ':']))
    };
    let syntax = weighed.into_iter().find(has_weights).unwrap_or(plain);
    let lists: Vec<List<'_>> = parse(&syntax)
        .into_iter()
        .map(|(head, list)| (head, list.into_iter().map(|[name, _]| name).collect()))
        .collect();
    let Traits { is_distinct, is_closed, is_symmetric, lengths } = traits(&lists);
    let (longest, is_ragged) = (lengths.last().copied().unwrap_or(0), lengths.len() > 1);
    // Some lists begin with their own length.
    let is_counted = longest > 1
        && !is_symmetric
        && lists.iter().all(|(_, list)| {
            list.first().and_then(|first| canonical(first)) == Some((list.len() as u64).wrapping_sub(1))
        });
    let evidence = match syntax.mark {
        _ if is_counted && is_ragged || longest == 0 && syntax.mark.is_empty() => None,
        ":" if 2 * lists.iter().map(|list| &list.0).collect::<HashSet<_>>().len() > lists.len()
            || table.rows.iter().all(|row| row.cell(0).ends_with(':') || row.width() == 1) =>
        {
            Some(Evidence::Strong)
        }
        _ if !is_distinct || syntax.mark.is_empty() && table.header.is_some() => None,
        _ if syntax.weight_mark.is_some() => Some(Evidence::Strong),
        "" if longest < 2 => is_ragged.then_some(Evidence::Weak),
        "" if is_closed && is_ragged && (is_symmetric || longest > 2 || lengths[0] == 0)
            || is_cut && lengths.len() > 3 && table.header.is_none() && lists.iter().all(|list| is_number(&list.0)) =>
        {
            Some(Evidence::Strong)
        }
        "" if is_closed && (is_symmetric || is_ragged || longest > 2) => Some(Evidence::Fair),
        "" => (is_ragged && !lists.iter().any(|list| list.0.contains(char::is_uppercase) && list.0.len() > 1))
            .then_some(Evidence::Weak),
        mark if texts.iter().any(|text| text.matches(mark).count() > 1) => Some(if is_symmetric {
            Evidence::Strong
        } else if is_closed && lists.len() > 2 {
            Evidence::Fair
        } else {
            Evidence::Weak
        }),
        _ if is_ragged
            || longest > 2
            || longest == 2 && (is_symmetric || !lists.iter().all(|list| is_number(&list.1[1]))) =>
        {
            Some(Evidence::Strong)
        }
        _ => Some(if longest == 2 && is_closed { Evidence::Fair } else { Evidence::Weak }),
    };
    (syntax, evidence)
}

/// The family of links that most lines have, and the evidence that they are not part of the names in a table.
pub(super) fn links(lines: Lines<'_>, table: &Table<'_>, separator: Option<&str>) -> Option<(Links, Evidence)> {
    let texts: Vec<&str> = contents(lines).take(SAMPLE_ROWS).map(|line| line.text).collect();
    let has_link = |links: &Links, text: &str| {
        links.split(text).is_some_and(|[before, _, after]| {
            before.contains(char::is_alphanumeric) && after.contains(char::is_alphanumeric)
        })
    };
    let families = LINKS
        .into_iter()
        .filter(|marks| separator.is_none_or(|chosen| marks.iter().any(|mark| mark.trim() == chosen.trim())));
    let mut families = families.map(|marks| Links { marks, has_spaced_names: false });
    let links =
        families.find(|links| 2 * texts.iter().filter(|text| has_link(links, text)).count() >= texts.len().max(1))?;
    let ends = || table.rows.iter().flat_map(|row| row.filled().take(2)).filter(|cell| has_link(&links, cell));
    let is_alone = |cell: &str| links.marks.iter().any(|mark| mark.trim() == cell);
    let rows_with = |is_so: &dyn Fn(&[Cow<'_, str>]) -> bool| {
        2 * table.rows.iter().filter(|row| is_so(&row.cells[..row.width()])).count() > table.rows.len()
    };
    let evidence = match () {
        () if separator.is_some()
            || rows_with(&|cells| {
                cells.len() < 2
                    || !table.splitter.is_marked() && cells[1..cells.len() - 1].iter().any(|cell| is_alone(cell))
            }) =>
        {
            Evidence::Strong
        }
        () if ends().collect::<HashSet<_>>().len() < ends().count()
            || !rows_with(&|cells| {
                cells.iter().take(2 - usize::from(table.splitter.is_marked())).any(|cell| has_link(&links, cell))
            }) =>
        {
            Evidence::Weak
        }
        () if links.marks == LINKS[0]
            || table.rows.len() == 1
            || table.rows.iter().any(|row| row.width() != table.rows[0].width()) =>
        {
            Evidence::Strong
        }
        () => Evidence::Fair,
    };
    Some((links, evidence))
}
