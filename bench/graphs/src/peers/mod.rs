//! The other libraries' entrants for each kind of work.

pub mod astar;
mod crates;
mod scipy;

use bench_graphs::Edges;
use bench_harness::Entrant;

use crate::Work;
use crate::plain::Rows;

pub struct Peers<'a> {
    crates: crates::Crates<'a>,
    scipy: scipy::Scipy,
}

impl<'a> Peers<'a> {
    pub fn new(edges: &'a Edges, rows: &Rows) -> Self {
        let rows = scipy::simplified(rows);
        Self { scipy: scipy::Scipy::new(&rows), crates: crates::Crates::new(edges, rows) }
    }

    pub fn entrants(&self, work: Work) -> Vec<Entrant<'_>> {
        let scipy = |name, function, source, rounds| self.scipy.entrant(name, function, source).max_rounds(rounds);
        let (mut entrants, more) = match work {
            Work::Build => (self.crates.build(), vec![]),
            Work::Distances(source) => {
                (self.crates.distances(source), vec![scipy("scipy", "distances", Some(source), 1)])
            }
            Work::Weighted(source) => (self.crates.weighted(source), vec![scipy("scipy", "weighted", Some(source), 2)]),
            Work::Components => (
                self.crates.components(),
                vec![scipy("scipy", "components", None, 2), scipy("scipy, strong", "strong_components", None, 2)],
            ),
        };
        entrants.extend(more);
        entrants
    }
}
