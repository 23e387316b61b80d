//! The components of an undirected graph: 11724 and Programmers 43162.

use neobi::Budget;
use neobi::graph::Direction;
use neobi_view::{Scene, scenes};
use neobi_words::say;

use super::{Network, text};
use crate::model::Slips;
use crate::problem::{Explanation, Solved};

/// The components, with the vertices numbered from `first`.
pub fn scene(network: &Network, first: u32, budget: &Budget) -> Solved<Scene> {
    let graph = network.graph_from_zero(Direction::Undirected)?;
    Ok(scenes::components(&graph.into(), Some(&|vertex| (vertex + first).to_string()), budget)?)
}

/// The vertices of each component, numbered from `first`.
pub fn explain(network: &Network, first: u32, budget: &Budget) -> Solved<Option<Explanation>> {
    let components = network.graph_from_zero(Direction::Undirected)?.components(budget)?;
    let mut members = vec![Vec::new(); components.count()];
    (first..).zip(components.labels()).for_each(|(vertex, &label)| members[label as usize - 1].push(vertex));
    Ok(Some(Explanation { caption: say!("problem-components"), body: text::numbered((1..).zip(members)) }))
}

/// The output of a program whose searches found these `groups`.
pub fn count<T>(slips: &Slips<'_>, groups: &[Vec<T>]) -> String {
    let least = slips.value(0, &[("advice-lone-vertex-uncounted", 2)]);
    text::line(slips.count(groups.iter().filter(|group| group.len() >= least).count() as i64, "advice-counts-groups"))
}

/// The items that both problems share, for at most `$most` vertices that are numbered from `$first`.
macro_rules! components_input {
    ($first:expr, $most:expr) => {
        network_input!();

        fn solve(&self, budget: &Budget) -> Solved<String> {
            self.0.component_count(budget).map(line)
        }

        fn scene(&self, budget: &Budget) -> Solved<Scene> {
            components::scene(&self.0, $first, budget)
        }

        fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
            components::explain(&self.0, $first, budget)
        }

        fn random(rng: &mut Rng, scale: Scale) -> Self {
            let vertices = scale.pick(rng, 2, $most);
            let edges = rng.usize(..=vertices + 1);
            Self(Network::sized(rng, vertices, edges, false))
        }
    };
}
pub(crate) use components_input;
