//! The distance to every state, its nearest source, and its parent in the search tree.

use neobi::{Budget, Error};
use neobi_words::say;

use crate::json::{CellValues, List, Map};
use crate::query::{Positions, with_search};
use crate::{Distances, Metric, Number, Query, Subject, Summary, with_values};

/// Values for each position. In the two optional lists, `u32::MAX` stands for none.
pub struct DistanceField {
    /// From the nearest source.
    pub distances: Distances,
    /// The place of that source among the query's. Ties go to the earlier.
    pub nearest: Option<Vec<u32>>,
    /// The position before it on a shortest path.
    pub parents: Option<Vec<u32>>,
}

fn in_order<T: Clone + Eq + std::hash::Hash, C: Number>(found: neobi::Distances<T, C>) -> Distances {
    C::distances(found.into_vec())
}

impl Query {
    /// The distance from the nearest source to each position.
    pub fn distances(&self, budget: &Budget<'_>) -> Result<Distances, Error> {
        if let Some(ruled) = self.ruled() {
            return ruled.distances(budget);
        }
        if let Some(search) = self.mask_search::<u32>(Metric::Moves, budget) {
            return search.distances().map(in_order);
        }
        if let Some(search) = self.mask_search::<u64>(Metric::IntegerCosts, budget)
            && let Some(found) = search.costs()?
        {
            return Ok(in_order(found));
        }
        if let Some(search) = self.mask_search::<f64>(Metric::RealCosts, budget)
            && let Some(found) = search.costs()?
        {
            return Ok(in_order(found));
        }
        with_search!(self, budget, |space, search| search.distances().map(in_order))
    }

    /// [`DistanceField::nearest`]. The distances are copied into `distances`, if that is given.
    pub fn nearest(&self, distances: Option<&mut Option<Distances>>, budget: &Budget<'_>) -> Result<Vec<u32>, Error> {
        fn split<T: Clone + Eq + std::hash::Hash, C: Number>(
            found: neobi::Nearest<T, C>,
            distances: Option<&mut Option<Distances>>,
        ) -> Vec<u32> {
            if let Some(wanted) = distances {
                *wanted = Some(in_order(found.distances().clone()));
            }
            found.into_vec()
        }
        if let Some(search) = self.mask_search::<u32>(Metric::Moves, budget)
            && let Some(found) = search.nearest_sources()?
        {
            return Ok(split(found, distances));
        }
        with_search!(self, budget, |space, search| Ok(split(search.nearest_sources()?, distances)))
    }

    /// [`DistanceField::parents`]. The distances are copied into `distances`, if that is given.
    pub fn parents(&self, distances: Option<&mut Option<Distances>>, budget: &Budget<'_>) -> Result<Vec<u32>, Error> {
        with_search!(self, budget, |space, search| {
            let (tree, position_of) = (search.tree()?, space.numbering());
            if let Some(wanted) = distances {
                *wanted = Some(in_order(tree.distances().clone()));
            }
            let parent = |position| tree.parent(&space.state(position)).map_or(u32::MAX, |parent| position_of(&parent));
            Ok((0..self.subject.position_count() as u32).map(parent).collect())
        })
    }

    /// The distances, with what else is asked for. They come from the same search as the first of those.
    pub fn field(&self, nearest: bool, tree: bool, budget: &Budget<'_>) -> Result<DistanceField, Error> {
        let mut distances = None;
        let nearest = nearest.then(|| self.nearest(Some(&mut distances), budget)).transpose()?;
        let parents = tree.then(|| self.parents(distances.is_none().then_some(&mut distances), budget)).transpose()?;
        Ok(DistanceField { distances: distances.map_or_else(|| self.distances(budget), Ok)?, nearest, parents })
    }
}

impl DistanceField {
    pub(super) fn summary<'a>(&'a self, query: &'a Query) -> Summary<'a> {
        let (subject, reached) = (&query.subject, self.distances.reached());
        let Subject::Grid(grid) = subject else { return self.of_graph(query, reached) };
        let (shape, states) = (grid.grid.shape(), subject.counted(reached as u64));
        let cells = (0..shape.cell_count() as u32).take_while(|_| grid.rules.is_some());
        let walls = cells.filter(|&cell| self.distances.get(cell).is_some() && !subject.is_open(cell)).count();
        let summary = Summary::new(match walls {
            0 => say!("answer-grid-distances", states, open = subject.state_count()),
            _ => say!("rules-distances", states, open = reached - walls, all = subject.state_count(), walls),
        });
        let sources = List(|| query.sources.iter().map(|source| subject.label(source)));
        with_values!(&self.distances, |values| summary.key("distances", CellValues(shape, values)))
            .metric(query.metric)
            .key("reached", reached)
            .optional_key("sources", self.nearest.as_ref().map(|_| sources))
            .optional_key("nearest", self.nearest.as_ref().map(|values| CellValues(shape, values)))
            .optional_key("parents", self.parents.as_ref().map(|values| CellValues(shape, values)))
    }

    /// Each list is a map from the names of the vertices that were reached.
    fn of_graph<'a>(&'a self, query: &'a Query, reached: usize) -> Summary<'a> {
        let (subject, sources) = (&query.subject, Vec::from_iter(query.sources.iter()));
        let count = subject.position_count() as u32;
        let entries = move || (0..count).filter_map(|vertex| Some((vertex, self.distances.get(vertex)?)));
        let names = move |vertices: &'a [u32], sources: Option<Vec<u32>>| {
            Map(move || {
                let sources = sources.clone();
                entries().map(move |(vertex, _)| {
                    let other = vertices[vertex as usize].reached();
                    let other = other.map(|other| sources.as_ref().map_or(other, |sources| sources[other as usize]));
                    (subject.label(vertex), other.map(|other| subject.label(other)))
                })
            })
        };
        Summary::new(say!("answer-graph-distances", reached, all = subject.counted(subject.state_count() as u64)))
            .metric(query.metric)
            .key("distances", Map(move || entries().map(|(vertex, distance)| (subject.label(vertex), distance))))
            .optional_key("nearest", self.nearest.as_ref().map(|nearest| names(nearest, Some(sources))))
            .optional_key("parents", self.parents.as_ref().map(|parents| names(parents, None)))
    }
}
