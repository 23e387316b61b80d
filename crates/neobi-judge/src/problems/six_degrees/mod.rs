//! 1389: the lowest vertex whose distances to all the others have the least sum.

use super::prelude::*;

/// An undirected graph.
pub struct SixDegrees(Network);

impl SixDegrees {
    /// Each sum of distances with its vertex, the best first.
    fn sums(&self, budget: &Budget) -> Solved<Vec<(u64, u32)>> {
        let (graph, mut sums) = (self.0.graph(Direction::Undirected)?, Vec::new());
        for vertex in 1..=self.0.vertices as u32 {
            let layers = Search::new(&graph, [vertex]).budget(budget).layer_sizes()?;
            sums.push(((0..).zip(layers).map(|(distance, size): (u64, _)| distance * size).sum(), vertex));
        }
        sums.sort_unstable();
        Ok(sums)
    }
}

impl Problem for SixDegrees {
    const INFO: Info =
        Info::new("1389", "six-degrees", "problem-title-six-degrees").limits(2000, 128).derived("view-why-best-start");
    const CORNERS: &[&str] =
        &["2 1/1 2", "2 2/2 1/1 2", "3 2/1 2/2 3", "3 2/1 3/2 3", "3 2/2 1/3 1", "4 3/1 2/2 3/3 4"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Network::sized(rng, 100, 4900, true)),
        |rng| Self(Network::chain(100).shuffled(rng)),
        |rng| Self(Network::new(100, Network::tree(rng, 100).edges.into_iter().cycle().take(5000))),
    ];

    network_input!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let (network, place) = (Network::read_size(reader, 2..=100)?, reader.last());
        let network = network.read_counted(reader, 1..=5000, &EdgeRules::plain(Rule::Forbidden, Rule::Allowed))?;
        if network.is_connected() {
            Ok(Self(network))
        } else {
            Err(reader.error_at(place, say!("reader-not-connected")))
        }
    }

    fn print(&self) -> String {
        self.0.print_counted()
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let (lists, takes_greatest) =
            (slips.lists(&self.0, Direction::Undirected), slips.has("advice-greatest-for-sum"));
        let (order, sign) = (
            if slips.has("advice-not-the-lowest") { -1 } else { 1 },
            if slips.has("advice-largest-sum") { -1 } else { 1 },
        );
        let score = |source: u32| {
            let found = slips.search([source]).by(|vertex| lists.neighbours(vertex));
            let distances = (1..=self.0.vertices as u32).filter_map(|vertex| found.distance_to(vertex));
            (if takes_greatest { distances.max().unwrap_or(0) } else { distances.sum() }, i64::from(source))
        };
        let best = lists.vertices().map(score).min_by_key(|&(sum, vertex)| (sign * sum, order * vertex));
        let printed = best.map(|(sum, vertex)| if slips.has("advice-prints-the-sum") { sum } else { vertex });
        line(slips.answer(printed, "advice-numbered-from-one", LOST))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.sums(budget)?[0].1))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let (sum, best) = self.sums(budget)?[0];
        Ok(self.0.clone().starting_at(best).scene(budget)?.noted(say!("problem-note-least-sum", sum)))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let sums = self.sums(budget)?.into_iter().map(|(sum, vertex)| format!("{vertex}: {sum}"));
        Ok(text::captioned(say!("problem-sums"), Some(text::folded(sums, ", "))))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let mut network = Network::random(rng, scale, 2, true);
        network.edges.extend_from_within(..usize::from(rng.u8(..4) == 0));
        Self(network.shuffled(rng))
    }
}
