//! The connected parts of a graph, and the islands of a grid.

use std::cmp::Reverse;

use neobi::grid::Shape;
use neobi::{Budget, Error, graph, grid};
use neobi_words::say;
use serde::Serialize;

use crate::json::{CellValues, List};
use crate::subject::Coordinates;
use crate::{Query, Subject, Summary};

/// The components as the library labels them: from 1, in the order of positions.
pub enum Components {
    /// Direction is ignored.
    Graph(graph::Components),
    /// With whether the summary has the label of each cell, which takes a pass over them.
    Grid(grid::Components, bool),
}

/// One component of a grid.
#[derive(Clone, Copy, Serialize)]
pub struct Island {
    /// From 1, in scan order.
    pub label: usize,
    /// Its cells.
    pub size: u64,
    /// The first corner of its bounding box.
    pub min: Coordinates,
    /// The last corner, which is inside the box too.
    pub max: Coordinates,
}

impl Subject {
    /// The connected parts. `labels` puts those of a grid's cells in the summary.
    pub fn components(&self, labels: bool, budget: &Budget<'_>) -> Result<Components, Error> {
        Ok(match self {
            Self::Graph(graph) => Components::Graph(graph.view.components(budget)?),
            Self::Grid(grid) => Components::Grid(grid.grid.components(budget)?, labels),
        })
    }
}

/// The islands, largest first.
pub fn islands(components: &grid::Components, shape: Shape) -> impl ExactSizeIterator<Item = Island> {
    let (sizes, bounds) = (components.sizes(), components.bounds());
    let mut largest_first: Vec<u32> = (0..sizes.len() as u32).collect();
    largest_first.sort_by_key(|&index| Reverse(sizes[index as usize]));
    largest_first.into_iter().map(|index| index as usize).map(move |index| {
        let [min, max] = [bounds[index].start(), bounds[index].end()].map(|&cell| Coordinates::new(cell, shape));
        Island { label: index + 1, size: sizes[index], min, max }
    })
}

impl Components {
    /// The size of the component with the label 1, 2, and so on.
    pub fn sizes(&self) -> &[u64] {
        match self {
            Self::Graph(components) => components.sizes(),
            Self::Grid(components, _) => components.sizes(),
        }
    }

    /// The sizes, largest first.
    pub fn sorted_sizes(&self) -> Vec<u64> {
        let mut sizes = self.sizes().to_vec();
        sizes.sort_unstable_by_key(|&size| Reverse(size));
        sizes
    }

    /// The label of each position, or 0 for a wall or an avoided vertex.
    pub fn into_labels(self) -> Vec<u32> {
        match self {
            Self::Graph(components) => components.into_labels(),
            Self::Grid(components, _) => components.into_labels(),
        }
    }

    pub(super) fn summary<'a>(&'a self, query: &'a Query) -> Summary<'a> {
        let count = self.sizes().len();
        let summary = Summary::default().key("count", count).key("sizes", List(|| self.sorted_sizes()));
        let (Self::Grid(components, with_labels), Subject::Grid(grid)) = (self, &query.subject) else {
            return summary.line(say!("answer-components", count));
        };
        let shape = grid.grid.shape();
        let summary =
            summary.line(say!("answer-islands", count)).key("boxes", List(move || islands(components, shape)));
        if *with_labels { summary.bulk_key("labels", CellValues(shape, components.labels())) } else { summary }
    }
}
