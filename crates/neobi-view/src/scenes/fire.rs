//! A runner and a fire, which both advance a cell a minute.

use neobi::grid::{Cell, Grid};
use neobi::{Budget, Search};
use neobi_words::say;

use super::Drawn;
use super::grid_cells::Cells;
use super::grid_layout::GridLayout;
use super::tick_scale::TickScale;
use crate::Scene;
use crate::colour::Colour;
use crate::legend::{self, LegendEntry};
use crate::scene::Step;
use crate::timeline::Timeline;
use crate::words::StateKind;

const NEVER: u32 = u32::MAX;

/// A runner who must enter each cell before any of `fires` does. `path` leads to the border, or is empty.
pub fn fire(grid: &Grid, runners: &[Cell], fires: &[Cell], path: &[Cell], budget: &Budget<'_>) -> Drawn {
    let (layout, shape) = (GridLayout::new(grid), grid.shape());
    let burns = Search::new(grid, fires.iter().copied()).budget(budget).distances()?.into_vec();
    let unhindered = Search::new(grid, runners.iter().copied()).budget(budget).distances()?.into_vec();
    // If the fire is first at a cell, it is first on every path through it. So the runner reaches exactly the cells
    // that are nearer to the runner than to the fire.
    let runs: Vec<u32> =
        unhindered.iter().zip(&burns).map(|(&run, &burn)| if run < burn { run } else { NEVER }).collect();

    let longest_run = || runs.iter().copied().filter(|&run| run != NEVER).max().unwrap_or(0);
    let minutes = path.len().checked_sub(1).map_or_else(|| longest_run() + 1, |moves| moves as u32);
    let scale = TickScale::new(minutes.into(), TickScale::MAX_PAIRED_TICKS);
    let tick_of = |minute: u32| (f64::from(minute) <= scale.greatest).then(|| scale.tick(minute.into()));
    let ticks = |index: usize| (tick_of(runs[index]), tick_of(burns[index]));
    // As a line, a very long path would cover the whole picture.
    let (line, painted) = path.split_at(if GridLayout::fits_a_line(path) { path.len() } else { 0 });
    let mut is_painted = vec![false; shape.cell_count()];
    painted.iter().for_each(|&cell| is_painted[layout.index(cell)] = true);
    let key = |(index, cell): (usize, Cell)| grid.is_open(cell).then(|| (ticks(index), is_painted[index]));
    let cells = Cells::by_key(shape.cells().enumerate().map(key), |key| {
        let Some(((run, burn), is_path)) = key else { return Colour::WALL.into() };
        let timeline = run.map_or(Colour::OPEN.into(), |tick| scale.timeline(tick, Colour::OPEN));
        let timeline = burn.into_iter().fold(timeline, |timeline, tick| {
            timeline
                .then(tick, Colour::FLAME)
                .then(tick + 1, if tick == scale.last() { Colour::FLAME } else { Colour::BURNT })
        });
        if is_path { timeline.then(scale.last() + 1, Colour::PATH) } else { timeline }
    });

    let answer = match path.len() {
        0 => say!("view-no-way-out"),
        minutes => say!("view-escaped", minutes),
    };
    let mut scene = Scene::new(say!("view-fire-title"), answer, layout.size());
    for (tick, count) in (0..).zip(scale.counts((0..runs.len()).filter_map(|index| ticks(index).0))) {
        scene.steps.push(Step::new(match tick {
            0 => say!("view-fire-start"),
            _ => say!("view-fire-minute", minute = scale.range(tick), cells = StateKind::Cell.count(count)),
        }));
    }
    let shown = Timeline::since(scale.last() + 1, Colour::PATH);
    layout.draw_line(&mut scene, line, &shown);
    for (index, cell) in shape.cells().enumerate().take_while(|_| layout.has_room_for_numbers()) {
        let Some(tick) = ticks(index).0 else { continue };
        let mut text_colour = cells.timeline(index).for_text().hidden_before(tick);
        if path.contains(&cell) {
            scene.marks.push(layout.path_disc(cell, &shown));
            text_colour = text_colour.then(scale.last() + 1, Colour::WHITE);
        }
        scene.marks.push(layout.number(cell, &runs[index].to_string(), text_colour));
    }
    scene.marks.extend(layout.end_markers(fires, Colour::FLAME));
    scene.marks.extend(layout.end_markers(runners, Colour::SOURCE));
    scene.legend = vec![
        LegendEntry::square(Colour::FLAME, say!("view-legend-fire")),
        LegendEntry::square(Colour::BURNT, say!("view-legend-burnt")),
        LegendEntry::square(Colour::FRONTIER, say!("view-legend-runner")).transient(true),
        LegendEntry::shades(say!("view-legend-runner-minutes")),
        legend::source(),
    ];
    scene.legend.extend((!path.is_empty()).then(legend::path).into_iter().chain(legend::walls(grid)));
    cells.draw(&mut scene, &layout, &[]);
    Ok(scene.ended())
}
