//! How many pairs of vertices lie at each distance.

use neobi::graph::Separation;
use neobi::{Budget, Error};
use neobi_ask::{Answer, Metric, Number, Query, with_values};
use neobi_words::{grouped, say};

use super::Drawn;
use super::bars::{self, Bar, MAX_BARS};
use super::tick_scale::TickScale;
use crate::scene::Step;
use crate::words::format_distance;

/// With costs, searches for the picture go on until they have about this many distances.
const MAX_DISTANCES: usize = 1 << 22;
const MIN_SOURCES: usize = 8;
const COST_BARS: f64 = 24.0;

/// The histogram of `separation`, which answers `query`.
pub fn separation(query: &Query, separation: &Separation, budget: &Budget<'_>) -> Drawn {
    let (rows, sampled) = match query.metric {
        Metric::Moves => (by_moves(separation.layers()), None),
        _ => by_costs(query, budget)?,
    };
    let answer = Answer::Separation(separation.clone()).summary(query).lines.remove(0);
    let total: u64 = rows.iter().map(|row| row.value).sum();
    let percent = |count: u64| match 100.0 * count as f64 / total.max(1) as f64 {
        share if count > 0 && share < 0.05 => "<0.1".to_owned(),
        share if count < total && share >= 99.95 => ">99.9".to_owned(),
        share => format!("{share:.1}"),
    };
    let print = |row: usize| format!("{}  ({}%)", grouped(rows[row].value), percent(rows[row].value));
    let headings = [say!("view-column-distance"), say!("view-column-pairs")];
    let mut scene = bars::chart_with(say!("view-separation-title"), answer, headings, &rows, &print);
    let mut within = 0;
    for Bar { label, value, .. } in &rows {
        within += value;
        scene.steps.push(Step::new(say!(
            "view-separation-step",
            range = label,
            count = *value,
            share = percent(within)
        )));
    }
    if query.metric != Metric::Moves && rows.iter().any(|row| row.label.contains('–')) {
        scene.add_note(say!("view-separation-ranges"));
    }
    sampled.into_iter().for_each(|count| scene.add_note(say!("view-separation-sample", count)));
    Ok(scene.ended())
}

fn by_moves(layers: &[u64]) -> Vec<Bar> {
    let scale = TickScale::new(layers.len() as f64, MAX_BARS / 2);
    // The layers begin at distance 1.
    bars::per_tick(scale, &scale.sums(&[&[0], layers].concat())).split_off(1)
}

/// The answer keeps no histogram of costs, so this searches again. Also gives the count of sources, unless they were all.
fn by_costs(query: &Query, budget: &Budget<'_>) -> Result<(Vec<Bar>, Option<usize>), Error> {
    let positions = 0..query.subject.position_count() as u32;
    let present: Vec<u32> = positions.filter(|&vertex| query.subject.is_open(vertex)).collect();
    let count = (MAX_DISTANCES / present.len().max(1)).max(MIN_SOURCES).min(present.len());
    let mut costs = Vec::new();
    for source in (0..count).map(|index| present[(2 * index + 1) * present.len() / (2 * count)]) {
        with_values!(query.clone().from([source]).distances(budget)?, |values| {
            let others = (0..).zip(values).filter(|&(vertex, _)| vertex != source);
            costs.extend(others.filter_map(|(_, cost)| cost.reached()).map(Number::real));
        });
    }
    let greatest = costs.iter().copied().fold(0.0, f64::max);
    // Bars are 1, 2 or 5 times a power of ten wide.
    let least = if greatest > 0.0 { greatest / COST_BARS } else { 1.0 };
    let least = if query.metric == Metric::IntegerCosts { least.max(1.0) } else { least.max(f64::MIN_POSITIVE) };
    let power = 10_f64.powf(least.log10().floor());
    let width =
        [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&width| width >= least).unwrap_or(10.0 * power);
    let place = |cost: f64| (cost / width + 1e-9) as usize;
    let label = |place: usize| match [place, place + 1].map(|end| format_distance(end as f64 * width)) {
        [low, _] if width == 1.0 && query.metric == Metric::IntegerCosts => low,
        [low, high] => format!("{low}–{high}"),
    };
    let bars = if costs.is_empty() { 0 } else { place(greatest) + 1 };
    let mut rows: Vec<Bar> = (0..bars).map(|place| Bar { label: label(place), ..Bar::default() }).collect();
    costs.iter().for_each(|&cost| rows[place(cost)].value += 1);
    rows.drain(..rows.iter().take_while(|row| row.value == 0).count());
    Ok((rows, (count < present.len()).then_some(count)))
}
