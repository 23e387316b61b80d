//! The distances under rules.

use neobi::Budget;
use neobi::grid::Rules;
use neobi_ask::subject::GridSubject;
use neobi_ask::{Metric, Number, Query, with_values};
use neobi_words::say;

use super::Drawn;
use super::grid_cells::Cells;
use super::grid_layout::GridLayout;
use super::ruled_grid::RuledGrid;
use super::tick_scale::TickScale;
use crate::Scene;
use crate::colour::Colour;
use crate::legend::{self, Swatch};
use crate::narration::Narrator;
use crate::shown::Shown;
use crate::words::format_distance;

/// The cells that a search under rules reaches, layer by layer.
pub fn ruled_distances(subject: &GridSubject, rules: &Rules, query: &Query, budget: &Budget<'_>) -> Drawn {
    let (layout, shown) = (GridLayout::new(&subject.grid), Shown::new(query, None, |at| subject.cell(at)));
    let board = RuledGrid::new(rules, &layout, budget)?;
    let distances: Vec<f64> = with_values!(query.distances(budget)?, |values| {
        values.iter().map(|value| value.reached().map_or(f64::INFINITY, Number::real)).collect()
    });
    let scale = TickScale::of(&distances, TickScale::MAX_PAIRED_TICKS);
    let tick = |index: usize| distances[index].is_finite().then(|| scale.tick(distances[index]));
    // The hazard keeps time with moves, so beside costs only its sources are drawn.
    let clock = if query.metric == Metric::Moves { scale } else { TickScale::new(0.0, TickScale::MAX_PAIRED_TICKS) };
    let key = |index| match tick(index) {
        Some(tick) => (board.ground(index), Some(tick), None),
        None => (board.ground(index), None, board.burns(index, clock)),
    };
    let mut tips = Vec::new();
    let cells = Cells::by_key((0..distances.len()).map(key), |(plain, reached, burns)| {
        tips.push(Vec::from_iter(reached.map(|tick| (tick, scale.tip(tick, shown.has_costs()).into()))));
        match reached {
            Some(tick) => scale.timeline(tick, plain),
            None => RuledGrid::burnt(plain.into(), burns, clock),
        }
    });
    let counts = scale.counts((0..distances.len()).filter_map(tick));
    let answer = match counts.iter().sum() {
        reached if reached == 0 || !shown.goals.is_empty() && query.max_depth.is_none() => say!("answer-no-path"),
        reached => {
            Narrator { shown: &shown, kind: layout.kind, name: &|_| String::new() }.answer(reached, scale.greatest)
        }
    };
    let mut scene = Scene::new(say!("rules-title-reach"), answer, layout.size());
    scene.steps = scale.steps(&counts, layout.kind, shown.has_costs());
    scene.legend = legend::of_layers(scale.greatest, Swatch::Square);
    scene.legend.extend(board.ground_legend());
    for (index, cell) in layout.shape.cells().enumerate().take_while(|_| layout.has_room_for_numbers()) {
        let Some(tick) = tick(index) else { continue };
        let colour = cells.timeline(index).for_text().hidden_before(tick);
        scene.marks.push(layout.number(cell, &format_distance(distances[index]), colour));
        // A wall that was entered must still look like one.
        scene.marks.extend((!subject.grid.is_open(cell)).then(|| layout.frame(cell, 0.42, 0.14, Colour::WALL)));
    }
    board.write_numbers(&mut scene, None, &cells, &|_| true);
    board.draw_landmarks(&mut scene);
    layout.draw_ends(&mut scene, &shown);
    scene.add_note(say!("rules-note-least"));
    board.draw_cells(&mut scene, Cells { tips, ..cells });
    Ok(scene.ended())
}
