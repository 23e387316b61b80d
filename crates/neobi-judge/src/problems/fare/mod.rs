//! 1916: the cheapest fare from one city to another.

use neobi::Path;

use super::prelude::*;
use crate::shared::costs;

/// A directed graph with costs, and the two cities.
pub struct Fare(Network);

const MAX_FARE: u32 = 99_999;
const RULES: EdgeRules = EdgeRules {
    loops: Rule::Unspecified,
    repeats: Rule::Allowed,
    ascending: false,
    costs: Some(0..=MAX_FARE as usize),
};

impl Fare {
    /// A cheapest route. The judge promises one.
    fn route(&self, budget: &Budget) -> Solved<Option<Path<u32, u64>>> {
        let graph = self.0.weighted_graph(Direction::Directed)?;
        Ok(Search::new(&graph, [self.0.source]).weighted::<u64>().budget(budget).path_to(&self.0.goal)?)
    }

    /// City 2 gets cheaper 50,000 times, and has as many buses for each stale entry of the heap to try again.
    fn stale_entries() -> Self {
        let arriving = (0..50_000).map(|index| Edge::new(1, 2, 50_000 - index));
        let leaving = (0..49_999).map(|index| Edge::new(2, 3 + index % 997, MAX_FARE));
        Self(Network {
            goal: 1000,
            ..Network::new(1000, arriving.chain(leaving).chain([Edge::new(3, 1000, MAX_FARE)]))
        })
    }
}

impl Problem for Fare {
    const INFO: Info = Info::new("1916", "fare", "problem-title-fare").limits(500, 128);
    const CORNERS: &[&str] = &[
        "2/1/1 2 3/1 2",
        "2/1/2 1 0/2 1",
        "2/2/1 2 1/1 2 5/1 2",
        "2/2/1 2 5/1 2 0/1 2",
        "2/2/1 2 5/2 1 1/1 2",
        "3/3/1 3 5/1 2 1/2 3 1/1 3",
        "4/4/1 2 9/1 3 1/3 2 1/2 4 1/1 4",
        "3/2/1 2 99999/2 3 99999/1 3",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Network { goal: 1000, ..Network::sized(rng, 1000, 100_000, true).priced(rng, 0..=MAX_FARE) }),
        |rng| Self(Network { goal: 1000, ..Network::chain(1000).priced(rng, MAX_FARE..=MAX_FARE) }),
        |_| Self::stale_entries(),
    ];

    shrinks!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let network = Network::read_size(reader, 1..=1000)?;
        reader.end_line()?;
        let edges = reader.count("reader-buses", 1..=100_000)?;
        reader.end_line()?;
        let network = network.read_edges(reader, edges, &RULES)?;
        let (source, goal) =
            (network.read_vertex(reader, "reader-first-city")?, network.read_vertex(reader, "reader-last-city")?);
        let fare = Self(Network { source, goal, ..network });
        reader.refuse_if(reader.last(), || matches!(fare.route(&one_thread()), Ok(None)), "reader-city-unreachable")?;
        reader.warn_if(reader.last(), || source == goal, "reader-same-city");
        reader.end_line()?;
        Ok(fare)
    }

    fn print(&self) -> String {
        let Network { vertices, edges, source, goal } = &self.0;
        format!("{vertices}\n{}\n{}{source} {goal}\n", edges.len(), self.0.print_edges_with_costs())
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(or_minus_one(self.route(budget)?.map(|path| path.distance())))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(self.route(budget)?.map(|path| text::stops(path.states())))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let highest = if scale == Scale::Medium { MAX_FARE } else { [3, 9, 30][rng.usize(..3)] };
        let mut network = costs::random(rng, scale).priced(rng, 0..=highest);
        // One cost is all that is printed, and the highest depends on the largest part of the search.
        if let (true, Ok(costs)) = (rng.u8(..3) > 0, network.costs(Direction::Directed, &one_thread())) {
            network.goal = (0..costs.len()).max_by_key(|&city| costs[city]).unwrap_or(1) as u32;
        }
        Self(network)
    }

    fn many_routes() -> Option<Self> {
        Some(Self(costs::at_unit_cost(Network::ladder())))
    }

    fn few_routes() -> Option<Self> {
        Some(Self(Network { goal: 99, ..costs::at_unit_cost(Network::chain(99)) }))
    }

    fn long_to_read(rng: &mut Rng) -> Option<Self> {
        let mut network = Network::sized(rng, 998, 99_999, false).priced(rng, 0..=MAX_FARE);
        network.edges.push(Edge::new(999, 1000, 1));
        Some(Self(Network { vertices: 1000, source: 999, goal: 1000, ..network }))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let lists = slips.lists(&self.0, Direction::Directed);
        let search = slips.search([lists.source(self.0.source)]).until(|city| city == self.0.goal);
        line(slips.answer(search.by_cost(|city| lists.edges(city)).distance(), "advice-counts-costs", LOST))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        graphs::costs(&self.0, Some(self.0.goal), budget)
    }
}
