//! A search of a grid: its frontier, distances and path.

use std::convert::Infallible;

use neobi::grid::{Cell, Grid};
use neobi::{Budget, Error, Search, Space};
use neobi_ask::question::Path;
use neobi_ask::subject::GridSubject;
use neobi_ask::{Distance, Distances, Event, Metric, Number, Query, with_values, within};
use neobi_words::Message;

use super::grid_cells::Cells;
use super::grid_layout::GridLayout;
use super::tick_scale::TickScale;
use super::{Drawn, MAX_TRACED, costs};
use crate::Scene;
use crate::colour::Colour;
use crate::legend::{self, Swatch};
use crate::narration::{Narrator, distance_facts};
use crate::shown::Shown;
use crate::threads::join;
use crate::timeline::Timeline;
use crate::trace::Trace;
use crate::words::format_distance;

/// A search of `grid`.
pub fn grid(subject: &GridSubject, query: &Query, path: Option<&Path>, budget: &Budget<'_>) -> Drawn {
    let (layout, shown) = (GridLayout::new(&subject.grid), Shown::new(query, path, |position| subject.cell(position)));
    let builder = GridScene { layout: &layout, shown: &shown, slice_names: &[] };
    let events = || Ok(query.events(budget)?.map(|event| Ok(event?.map(|position| subject.cell(position)))));
    builder.draw(events, || shown.distances(query, budget))
}

/// A search whose states are a cell and something more, such as whether a wall was broken. Each value of that is a
/// layer of `background`, and has a name. `space` gives the moves, which all count 1.
pub fn slices<S: Space<State = Cell, Error = Infallible>>(
    background: &Grid,
    names: &[Message],
    space: &S,
    [sources, goals, path]: [Vec<Cell>; 3],
    budget: &Budget<'_>,
) -> Drawn {
    let (layout, distance) = (GridLayout::new(background), (path.len() as u64).checked_sub(1).map(Distance::Whole));
    let shown = Shown { sources, goals, path, distance, max_depth: None, metric: Metric::Moves, has_weights: false };
    let search = || Search::new(space, shown.sources.iter().copied()).budget(budget);
    let in_scan_order = || {
        let mut values = vec![u32::MAX; layout.shape.cell_count()];
        within(search(), distance)
            .distances()?
            .iter()
            .for_each(|(cell, distance)| values[layout.index(cell)] = distance);
        Ok(Distances::Moves(values))
    };
    let builder = GridScene { layout: &layout, shown: &shown, slice_names: names };
    builder.draw(|| neobi_ask::events(search()), in_scan_order)
}

struct GridScene<'a> {
    layout: &'a GridLayout<'a>,
    shown: &'a Shown<Cell>,
    slice_names: &'a [Message],
}

impl GridScene<'_> {
    fn draw<I: Iterator<Item = Result<Event<Cell>, Error>>>(
        &self,
        events: impl FnOnce() -> Result<I, Error>,
        distances: impl FnOnce() -> Result<Distances, Error>,
    ) -> Drawn {
        let (shown, layout) = (self.shown, self.layout);
        let narrator = Narrator { shown, kind: layout.kind, name: &|&cell| layout.name(cell) };
        let is_short = shown.path.len() <= MAX_TRACED && shown.sources.len() <= MAX_TRACED;
        let trace = is_short.then(|| Trace::record(events()?, shown.path.last(), MAX_TRACED)).transpose()?;
        let trace = trace.flatten();
        let mut scene = match &trace {
            Some(trace) => self.by_state(&narrator, trace),
            None => {
                let (cells, distances) = join(|| Cells::plain(layout.grid), distances);
                with_values!(distances?, |values| self.by_layer(&narrator, cells, &values))
            }
        };
        layout.draw_ends(&mut scene, shown);
        scene.legend.extend((!shown.path.is_empty()).then(legend::path));
        scene.legend.extend(legend::walls(layout.grid));
        scene.lists = narrator.lists(trace.as_ref());
        Ok(scene)
    }

    fn by_state(&self, narrator: &Narrator<'_, Cell>, trace: &Trace<Cell>) -> Scene {
        let (layout, path) = (self.layout, &self.shown.path);
        let mut scene = narrator.scene(trace, layout.size());
        scene.legend = legend::of_trace(trace, Swatch::Square);
        let mut cells = Cells::plain(layout.grid);
        let at_the_end = Timeline::since(trace.end(), Colour::PATH);
        layout.draw_line(&mut scene, path, &at_the_end);
        for visit in &trace.visits {
            let (cell, index) = (visit.state, layout.index(visit.state));
            let timeline = trace.timeline(visit, cells.timeline(index).at(0));
            let mut text_colour = timeline.for_text();
            if layout.has_room_for_numbers() && path.contains(&cell) {
                scene.marks.push(layout.path_disc(cell, &at_the_end));
                text_colour = text_colour.then(trace.end(), Colour::WHITE);
            }
            for (candidate, replaced) in visit.spans().filter(|_| layout.has_room_for_numbers()) {
                let text_colour = text_colour.hidden_before(candidate.tick).until(replaced);
                let depth =
                    if candidate.depth < 0.1 { candidate.depth } else { (candidate.depth * 10.0).round() / 10.0 };
                scene.marks.push(layout.number(cell, &format_distance(depth), text_colour));
            }
            // A wall that was entered must still look like one.
            scene.marks.extend((!layout.grid.is_open(cell)).then(|| layout.frame(cell, 0.42, 0.1, Colour::WALL)));
            let tip = distance_facts(Some(visit)).map(|(tick, fact)| (tick, fact.into()));
            cells.ids[index] = cells.add(timeline, tip.collect());
        }
        self.draw_cells(&mut scene, cells);
        scene
    }

    fn draw_cells(&self, scene: &mut Scene, cells: Cells) {
        let cells = if self.shown.has_costs() { costs::draw(scene, self.layout, cells) } else { cells };
        cells.draw(scene, self.layout, self.slice_names);
    }

    fn by_layer<C: Number>(&self, narrator: &Narrator<'_, Cell>, mut cells: Cells, distances: &[C]) -> Scene {
        let (layout, shown, scale) = (self.layout, self.shown, TickScale::of(distances, TickScale::MAX_TICKS));
        let (end, half) = (scale.last() + 1, cells.ids.len() / 2);
        let ((upper, lower), (above, below)) = (cells.ids.split_at_mut(half), distances.split_at(half));
        let counts = join(|| assign_ticks(upper, above, scale), || assign_ticks(lower, below, scale));
        let counts: Vec<u64> = counts.0.iter().zip(counts.1).map(|(upper, lower)| upper + lower).collect();
        let mut scene =
            Scene::new(narrator.title(), narrator.answer(counts.iter().sum(), scale.greatest), layout.size());
        scene.steps = scale.steps(&counts, layout.kind, shown.has_costs());
        for tick in 0..end {
            cells.add(scale.timeline(tick, Colour::OPEN), vec![(tick, scale.tip(tick, shown.has_costs()).into())]);
        }
        if GridLayout::fits_a_line(&shown.path) {
            layout.draw_line(&mut scene, &shown.path, &Timeline::since(end, Colour::PATH));
        } else {
            // Each timeline gets a twin for the cells of the path.
            let count = cells.timelines.len();
            for id in 0..count {
                cells.add(cells.timelines[id].clone().then(end, Colour::PATH), cells.tips[id].clone());
            }
            shown.path.iter().for_each(|&cell| cells.ids[layout.index(cell)] += count as u16);
        }
        scene.legend = legend::of_layers(scale.greatest, Swatch::Square);
        scene.add_note(scale.note());
        self.draw_cells(&mut scene, cells);
        scene.ended()
    }
}

/// Gives each reached cell the timeline of its tick, which follows the two plain ones, and counts the cells of each tick.
fn assign_ticks<C: Number>(cells: &mut [u16], distances: &[C], scale: TickScale) -> Vec<u64> {
    const FIRST: u16 = 2;
    let mut counts = vec![0; usize::from(FIRST) + scale.last() as usize + 1];
    for (id, &distance) in cells.iter_mut().zip(distances) {
        let reached = FIRST.wrapping_add(scale.tick(distance.real()) as u16);
        // In a maze a branch here would often be mispredicted.
        *id = std::hint::select_unpredictable(distance == C::UNREACHED, *id, reached);
        counts[usize::from(*id)] += 1;
    }
    counts.split_off(FIRST.into())
}
