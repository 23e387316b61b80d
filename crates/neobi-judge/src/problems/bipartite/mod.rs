//! 1707: whether a graph's vertices split in two so that every edge joins the two sides.

use foldhash::HashMap;

use super::prelude::*;
use crate::shared::shrink;

/// The tests of one input, each an undirected graph.
pub struct Bipartite(Vec<Network>);

/// The first vertex of each component, from 0, and an edge between two vertices equally far from it.
fn clash(network: &Network, budget: &Budget) -> Solved<(Vec<u32>, Option<Edge>)> {
    let (graph, mut roots) = (network.graph_from_zero(Direction::Undirected)?, Vec::new());
    for (vertex, &label) in (0..).zip(graph.components(budget)?.labels()) {
        roots.extend((label as usize > roots.len()).then_some(vertex));
    }
    let distances = Search::new(&graph, roots.iter().copied()).budget(budget).distances()?;
    Ok((
        roots,
        network.edges.iter().copied().find(|edge| distances.get(&(edge.from - 1)) == distances.get(&(edge.to - 1))),
    ))
}

fn is_bipartite(slips: &Slips<'_>, network: &Network) -> bool {
    let (lists, mut sides, mut verdicts) =
        (slips.lists(network, Direction::Undirected), HashMap::default(), Vec::new());
    let (stops_early, refuses_cycles) =
        (slips.has("advice-first-component-only"), slips.has("advice-any-cycle-refused"));
    for root in lists.vertices().take(if stops_early { 1 } else { usize::MAX }) {
        if !sides.contains_key(&root) {
            let found = slips.search([root]).by(|vertex| lists.neighbours(vertex));
            sides.extend(found.visits().map(|(vertex, distance)| (vertex, distance % 2)));
            let is_in_tree = |from, to| found.parent(from) == Some(to) || found.parent(to) == Some(from);
            let clashes = |from, to| sides.get(&from) == sides.get(&to) || (refuses_cycles && !is_in_tree(from, to));
            verdicts.push(!found.visits().any(|(from, _)| lists.neighbours(from).any(|to| clashes(from, to))));
        }
    }
    verdicts
        .iter()
        .rev()
        .take(if slips.has("advice-last-component-wins") { 1 } else { usize::MAX })
        .all(|&verdict| verdict)
}

/// A random graph without the edges that join two vertices of one parity, or with one of them.
fn nearly_bipartite(rng: &mut Rng, mut network: Network) -> Network {
    let (mut spared, shift) = (rng.bool(), rng.u8(..2));
    network.edges.retain(|edge| (edge.from ^ edge.to) >> shift & 1 == 1 || std::mem::take(&mut spared));
    network
}

impl Problem for Bipartite {
    const INFO: Info = Info::new("1707", "bipartite", "problem-title-bipartite").limits(2000, 256);
    const CORNERS: &[&str] = &[
        "2/2 1/1 2/3 3/1 2/2 3/3 1",
        "2/3 3/1 2/2 3/3 1/2 1/2 1",
        "2/4 3/2 3/3 4/4 2/4 4/1 2/2 3/3 4/4 1",
        "2/4 3/1 2/2 3/3 1/4 3/1 2/3 4/1 3",
        "2/3 2/1 2/2 3/3 1/1 3",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| {
            let dense = Network::sized(rng, 20_000, 200_000, false);
            Self(vec![nearly_bipartite(rng, dense.clone()), dense])
        },
        |rng| Self((0..5).map(|_| Network::chain(20_000).shuffled(rng)).collect()),
    ];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let (count, rules) =
            (reader.count("reader-tests", 2..=5)?, EdgeRules::plain(Rule::Forbidden, Rule::Unspecified));
        reader.end_line()?;
        let test = |_| Network::read_size(reader, 1..=20_000)?.read_counted(reader, 1..=200_000, &rules);
        (0..count).map(test).collect::<Parsed<_>>().map(Self)
    }

    fn print(&self) -> String {
        line(self.0.len()) + &join(self.0.iter().map(Network::print_counted), "")
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let words =
            slips.one_of("advice-not-in-capitals", 2).map_or(["NO", "YES"], |way| [["No", "Yes"], ["no", "yes"]][way]);
        let (keeps_edges, mut kept) = (slips.has("advice-lists-not-cleared"), Network::new(0, []));
        lines(self.0.iter().map(|network| {
            kept.edges.retain(|_| keeps_edges);
            // A kept edge may lead past this test's last vertex, where arrays that are sized for each test end.
            let leads_past = |edge: &Edge| edge.from.max(edge.to) as usize > network.vertices;
            if kept.edges.iter().any(leads_past) && slips.habit("sized-for-each-test", 2) == 1 {
                slips.may_fail();
            }
            kept.edges.extend(&network.edges);
            kept.vertices = network.vertices.max(if keeps_edges { kept.vertices } else { 0 });
            words[usize::from(is_bipartite(slips, &kept))]
        }))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        self.0.iter().map(|network| Ok(line(if clash(network, budget)?.1.is_some() { "NO" } else { "YES" }))).collect()
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        crate::scenes::first(&self.0, |network| {
            let (roots, clash) = clash(network, budget)?;
            let scene = graphs::search(network, Direction::Undirected, &|query| query.from(roots.clone()), budget)?;
            Ok(scene.answered(
                clash.map_or(say!("problem-two-sides"), |Edge { from, to, .. }| say!("problem-one-side", from, to)),
            ))
        })
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let edge = |test| Ok(clash(test, budget)?.1.map_or("-".into(), |edge| format!("{} {}", edge.from, edge.to)));
        Ok(text::captioned(
            say!("problem-odd-edges"),
            Some(lines(self.0.iter().map(edge).collect::<Solved<Vec<_>>>()?)),
        ))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let count = if rng.u8(..4) == 0 { rng.usize(3..=5) } else { 2 };
        let test = |_| {
            let network = Network::random(rng, scale, 3, false);
            if rng.u8(..3) == 0 { network } else { nearly_bipartite(rng, network) }
        };
        Self((0..count).map(test).collect())
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        Box::new(shrink::tests(&self.0, Network::smaller).map(Self))
    }
}
