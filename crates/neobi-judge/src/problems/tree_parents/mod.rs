//! 11725: the parent of each vertex of a tree that is rooted at vertex 1.

use super::prelude::*;

/// A tree.
pub struct TreeParents(Network);

impl Problem for TreeParents {
    const INFO: Info =
        Info::new("11725", "tree-parents", "problem-title-tree-parents").limits(1000, 256).derived("view-why-parents");
    const CORNERS: &[&str] = &["2/1 2", "2/2 1", "3/1 2/2 3", "3/1 3/3 2", "3/2 3/1 2", "4/1 2/1 3/4 3"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Network::tree(rng, 100_000).shuffled(rng)),
        |rng| Self(Network::chain(100_000).shuffled(rng)),
        |rng| Self(Network::star(rng, 100_000)),
    ];

    shrinks!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let network = Network::read_size(reader, 2..=100_000)?;
        let (place, edges) = (reader.last(), network.vertices - 1);
        reader.end_line()?;
        let tree = network.read_edges(reader, edges, &EdgeRules::plain(Rule::Allowed, Rule::Allowed))?;
        if tree.is_connected() { Ok(Self(tree)) } else { Err(reader.error_at(place, say!("reader-not-a-tree"))) }
    }

    fn print(&self) -> String {
        line(self.0.vertices) + &self.0.print_edges()
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let lists = slips.lists(&self.0, Direction::Undirected);
        let found = slips.search([lists.source(1)]).by(|vertex| lists.neighbours(vertex));
        let guess = slips.one_of("advice-parent-from-the-input", 2);
        let parent = |child: u32| match guess {
            Some(way) => {
                let edges = self.0.edges.iter().map(|&edge| if way == 0 { edge } else { edge.ascending() });
                edges.rev().find(|edge| edge.to == child).map(|edge| edge.from)
            }
            None => found.parent(child),
        };
        let first = if slips.has("advice-root-printed") { 1 } else { 2 };
        let parents = (first..=self.0.vertices as u32).map(|child| parent(child).map(i64::from));
        lines(parents.map(|parent| slips.answer(parent, "advice-numbered-from-one", LOST)))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        let tree = Search::new(&self.0.graph(Direction::Undirected)?, [1]).budget(budget).tree()?;
        Ok(lines((2..=self.0.vertices as u32).filter_map(|child| tree.parent(&child))))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        Ok(self.0.scene(budget)?.noted(say!("problem-note-parents")))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        self.0.explain(budget)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let vertices = scale.pick(rng, 2, 100_000);
        Self(Network::tree(rng, vertices).shuffled(rng))
    }
}
