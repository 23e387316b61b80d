//! The islands of a grid, found one after another, and a grid as it was read.

use neobi::Budget;
use neobi::grid::Grid;
use neobi_words::say;

use super::Drawn;
use super::grid_layout::{GridLayout, plain_cells, plain_timelines, wall_legend};
use crate::Scene;
use crate::colour::Colour;
use crate::scene::{LegendEntry, Step};
use crate::timeline::Timeline;

const MAX_TICKS: usize = 100;

/// The islands of open cells, each in a colour.
pub fn islands(grid: &Grid, budget: &Budget<'_>) -> Drawn {
    let (layout, components) = (GridLayout::new(grid), grid.components(budget)?);
    let (labels, sizes) = (components.labels(), components.sizes());
    let (count, largest) = (sizes.len(), layout.kind.count(sizes.iter().copied().max().unwrap_or(0)));
    let answer = match count {
        0 => say!("view-no-islands"),
        _ => say!("view-islands-answer", count, largest),
    };
    let mut scene = Scene::new(say!("view-islands-title"), answer, layout.size());
    scene.steps.push(Step::new(say!("view-islands-start")));

    let per_tick = sizes.len().div_ceil(MAX_TICKS).max(1);
    let mut timelines = vec![Timeline::from(Colour::OPEN)];
    for (tick, found) in (1..).zip(sizes.chunks(per_tick)) {
        timelines.extend(
            (0..Colour::CATEGORIES).map(|number| Timeline::from(Colour::COSTLY).then(tick, Colour::category(number))),
        );
        let first = (tick as usize - 1) * per_tick + 1;
        let (cells, last) = (layout.kind.count(found.iter().sum()), first + found.len() - 1);
        scene.steps.push(Step::new(if first == last {
            say!("view-island-found", number = first, cells)
        } else {
            say!("view-islands-found", first, last, cells)
        }));
    }
    let timeline_id_of =
        |island: usize| (1 + island / per_tick * Colour::CATEGORIES + island % Colour::CATEGORIES) as u16;
    let by_label: Vec<u16> = [0].into_iter().chain((0..sizes.len()).map(timeline_id_of)).collect();
    let cells: Vec<u16> = labels.iter().map(|&label| by_label[label as usize]).collect();
    if layout.has_room_for_numbers() {
        for ((cell, &label), &timeline_id) in
            layout.shape.cells().zip(labels).zip(&cells).filter(|&(_, &timeline_id)| timeline_id > 0)
        {
            let tick = (label as usize - 1) / per_tick + 1;
            let text_colour = timelines[usize::from(timeline_id)].for_text().hidden_before(tick as u32);
            scene.marks.push(layout.number(cell, &label.to_string(), text_colour));
        }
    }
    scene.legend = vec![
        LegendEntry::categories(sizes.len(), say!("view-legend-islands")),
        LegendEntry::square(Colour::COSTLY, say!("view-legend-unseen-land")).transient(true),
    ];
    let has_water = !grid.has_partitions() || labels.contains(&0);
    scene.legend.extend(has_water.then(|| LegendEntry::square(Colour::OPEN, say!("view-legend-water"))));
    scene.legend.extend(wall_legend(grid).filter(|_| grid.has_partitions()));
    layout.set_cells(&mut scene, cells, timelines, &[]);
    Ok(scene.ended())
}

/// The walls and open cells, with no search.
pub fn map(grid: &Grid) -> Scene {
    let (layout, shape) = (GridLayout::new(grid), grid.shape());
    let cells = layout.kind.count(grid.open_count() as u64);
    let mut scene =
        Scene::new(say!("view-grid-title"), say!("view-grid-size", shape = shape.to_string(), cells), layout.size());
    scene.legend =
        [LegendEntry::square(Colour::OPEN, say!("view-legend-open"))].into_iter().chain(wall_legend(grid)).collect();
    layout.set_cells(&mut scene, plain_cells(grid), plain_timelines(), &[]);
    scene.ended()
}
