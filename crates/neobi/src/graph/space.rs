//! A graph as a space, and which kernel answers each question.

use std::convert::Infallible;

use super::csr::Graph;
use super::layers::{Keep, LayerSearch};
use super::rows::Rows;
use super::tree::TightArcs;
use super::weights::{GraphCost, WeightKind};
use super::{all_pairs, alternatives, both_ends, hierarchy, weighted};
use crate::search::{Answer, Engine, Invalid, Layout, Query};
use crate::{Distances, Error, Farthest, Kernel, Nearest, Path, Reversible, Space, Tree, Weighted};

const NO_COST: Option<fn(&Rows, usize) -> u32> = None;

impl Space for Graph {
    type State = u32;
    type Error = Infallible;

    fn successors(&self, &vertex: &u32, mut emit: impl FnMut(u32)) -> Result<(), Infallible> {
        self.for_each_arc(self.out_rows(), vertex, |target, _| emit(target));
        Ok(())
    }

    fn kernel(&self) -> Kernel<'_, Self> {
        let kernel = Kernel::new(self);
        if self.is_directed() { kernel.reversible() } else { kernel.undirected() }
    }
}

impl Reversible for Graph {
    fn predecessors(&self, &vertex: &u32, mut emit: impl FnMut(u32)) -> Result<(), Infallible> {
        self.for_each_arc(self.in_rows(), vertex, |source, _| emit(source));
        Ok(())
    }
}

/// A search refuses it if the weights are real.
impl Weighted<u64> for Graph {
    fn weighted_successors(&self, &vertex: &u32, emit: impl FnMut(u32, u64)) -> Result<(), Infallible> {
        self.emit_costs(self.out_rows(), vertex, emit)
    }

    fn weighted_kernel(&self) -> Kernel<'_, Self, u64> {
        self.kernel_with_costs()
    }
}

/// Integer weights are converted.
impl Weighted<f64> for Graph {
    fn weighted_successors(&self, &vertex: &u32, emit: impl FnMut(u32, f64)) -> Result<(), Infallible> {
        self.emit_costs(self.out_rows(), vertex, emit)
    }

    fn weighted_kernel(&self) -> Kernel<'_, Self, f64> {
        self.kernel_with_costs()
    }
}

impl Graph {
    fn emit_costs<C: GraphCost>(
        &self,
        rows: &Rows,
        vertex: u32,
        mut emit: impl FnMut(u32, C),
    ) -> Result<(), Infallible> {
        self.for_each_arc(rows, vertex, |target, arc| emit(target, rows.cost(arc)));
        Ok(())
    }

    fn kernel_with_costs<C: GraphCost>(&self) -> Kernel<'_, Self, C> {
        let kernel = Kernel::new(self);
        if self.is_directed() {
            kernel.backward(|graph: &Self, &vertex, emit| graph.emit_costs(graph.in_rows(), vertex, emit))
        } else {
            kernel.undirected()
        }
    }

    pub(super) fn vertex_layout(&self) -> Layout<u32> {
        Layout {
            shape: [1, 1, self.vertex_count() as u32],
            position: |[_, _, vertices], &vertex| (vertex < vertices).then_some(vertex),
            state: |_, vertex| vertex,
        }
    }

    pub(super) fn check_end(&self, vertex: u32) -> Result<(), Error> {
        let vertices = self.vertex_count();
        if vertex as usize >= vertices {
            return Err(Invalid::NoVertex { vertex, vertices }.into());
        }
        if self.avoids(vertex) {
            return Err(Invalid::Avoided { vertex }.into());
        }
        Ok(())
    }
}

impl Engine<u32> for Graph {
    fn check(&self, &vertex: &u32) -> Result<(), Error> {
        self.check_end(vertex)
    }

    fn layout(&self) -> Option<Layout<u32>> {
        Some(self.vertex_layout())
    }

    fn merges_parallel_moves(&self) -> bool {
        true
    }

    fn distances(&self, query: &Query<'_, u32>) -> Answer<Distances<u32>> {
        Ok(Some(LayerSearch::run(self, query, Keep::Depths)?.into_distances()))
    }

    fn layer_sizes(&self, query: &Query<'_, u32>) -> Answer<Vec<u64>> {
        Ok(Some(LayerSearch::run(self, query, Keep::Sizes)?.layer_sizes()))
    }

    fn farthest(&self, query: &Query<'_, u32>) -> Answer<Farthest<u32>> {
        Ok(Some(LayerSearch::run(self, query, Keep::Sizes)?.into_farthest()))
    }

    fn path(&self, query: &Query<'_, u32>, goals: &[u32]) -> Answer<Option<Path<u32>>> {
        if let Some(path) = hierarchy::path_in_moves(self, query, goals) {
            return Ok(Some(path));
        }
        both_ends::path(self, query, goals).map(Some)
    }

    fn alternatives(&self, query: &Query<'_, u32>, goals: &[u32], k: usize) -> Answer<Vec<Path<u32>>> {
        alternatives::list(self, query, goals, k, |_, _| 1).map(Some)
    }

    fn table(&self, query: &Query<'_, u32>, goals: &[u32]) -> Answer<Vec<u32>> {
        all_pairs::table_of_moves(self, query, goals)
    }

    fn nearest_sources(&self, query: &Query<'_, u32>) -> Answer<Nearest<u32>> {
        TightArcs { graph: self, query, cost: NO_COST }.nearest_sources()
    }

    fn tree(&self, query: &Query<'_, u32>) -> Answer<Tree<u32>> {
        TightArcs { graph: self, query, cost: NO_COST }.tree()
    }
}

impl<C: GraphCost> Engine<u32, C> for Graph {
    fn check(&self, &vertex: &u32) -> Result<(), Error> {
        self.check_end(vertex)
    }

    fn check_space(&self) -> Result<(), Error> {
        if C::EXACT && self.weight_kind() == Some(WeightKind::Real) {
            return Err(Invalid::RealWeights.into());
        }
        Ok(())
    }

    fn layout(&self) -> Option<Layout<u32>> {
        Some(self.vertex_layout())
    }

    fn merges_parallel_moves(&self) -> bool {
        true
    }

    fn distances(&self, query: &Query<'_, u32, C>) -> Answer<Distances<u32, C>> {
        weighted::distances(self, query).map(Some)
    }

    fn path(&self, query: &Query<'_, u32, C>, goals: &[u32]) -> Answer<Option<Path<u32, C>>> {
        Ok(hierarchy::path(self, query, goals))
    }

    fn alternatives(&self, query: &Query<'_, u32, C>, goals: &[u32], k: usize) -> Answer<Vec<Path<u32, C>>> {
        alternatives::list(self, query, goals, k, Rows::cost).map(Some)
    }

    fn table(&self, query: &Query<'_, u32, C>, goals: &[u32]) -> Answer<Vec<C>> {
        all_pairs::table_of_costs(self, query, goals)
    }

    fn nearest_sources(&self, query: &Query<'_, u32, C>) -> Answer<Nearest<u32, C>> {
        TightArcs { graph: self, query, cost: Some(Rows::cost) }.nearest_sources()
    }

    fn tree(&self, query: &Query<'_, u32, C>) -> Answer<Tree<u32, C>> {
        TightArcs { graph: self, query, cost: Some(Rows::cost) }.tree()
    }
}
