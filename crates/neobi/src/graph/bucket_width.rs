//! Samples the arcs to choose the bucket width of [delta-stepping](super::delta_stepping).

use super::rows::Rows;
use super::weights::{GraphCost, Weights};

/// Arcs from all over the graph.
fn sample_arcs(rows: &Rows) -> impl ExactSizeIterator<Item = usize> + Clone {
    const SAMPLES: usize = 256;
    (0..rows.targets.len()).step_by((rows.targets.len() / SAMPLES) | 1)
}

/// Their positive weights, ascending.
pub(super) fn sample_weights<C: GraphCost>(rows: &Rows) -> Vec<C> {
    let mut weights: Vec<C> = sample_arcs(rows).map(|arc| rows.cost(arc)).filter(|&weight| weight > C::ZERO).collect();
    weights.sort_unstable_by_key(|weight| weight.sort_key());
    weights
}

/// A width at which a vertex has about one arc that can stay inside its bucket: wider buckets repeat work, and narrower
/// ones leave too little to do at once. Both figures are sampled by arc, as a search meets them.
pub(super) fn width<C: GraphCost>(rows: &Rows, weights: &[C]) -> f64 {
    let arcs = sample_arcs(rows);
    let degree = arcs.clone().map(|arc| rows.degree(rows.targets[arc]) as f64).sum::<f64>() / arcs.len() as f64;
    let width = weights.get(weights.len() / 2).map_or(1.0, |median| median.to_real() / degree.max(1.0));
    width.max(if matches!(rows.weights, Weights::F64(_)) { f64::MIN_POSITIVE } else { 1.0 })
}
