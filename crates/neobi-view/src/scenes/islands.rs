//! The islands of a grid, found one after another, and a grid as it was read.

use neobi::Budget;
use neobi::grid::{Components, Grid};
use neobi_words::say;

use super::Drawn;
use super::grid_cells::Cells;
use super::grid_layout::GridLayout;
use crate::Scene;
use crate::colour::Colour;
use crate::legend::{self, LegendEntry};
use crate::scene::Step;
use crate::timeline::Timeline;

const MAX_TICKS: usize = 100;

/// The islands of open cells, each in a colour.
pub fn islands(grid: &Grid, budget: &Budget<'_>) -> Drawn {
    Ok(labelled(grid, &grid.components(budget)?))
}

/// The same, for components that were found already. Those of a grid by value are called regions.
pub fn labelled(grid: &Grid, components: &Components) -> Scene {
    let (layout, by_value) = (GridLayout::new(grid), grid.is_by_value());
    let (labels, sizes) = (components.labels(), components.sizes());
    let (count, largest) = (sizes.len(), layout.kind.count(sizes.iter().copied().max().unwrap_or(0)));
    let answer = match count {
        0 if by_value => say!("view-no-regions"),
        0 => say!("view-no-islands"),
        _ if by_value => say!("view-regions-answer", count, largest),
        _ => say!("view-islands-answer", count, largest),
    };
    let [title, start, found, unseen, outside] = match by_value {
        true => [
            say!("view-regions-title"),
            say!("view-regions-start"),
            say!("view-legend-regions"),
            say!("view-legend-unseen-region"),
            say!("view-legend-wall"),
        ],
        false => [
            say!("view-islands-title"),
            say!("view-islands-start"),
            say!("view-legend-islands"),
            say!("view-legend-unseen-land"),
            say!("view-legend-water"),
        ],
    };
    let mut scene = Scene::new(title, answer, layout.size());
    scene.steps.push(Step::new(start));

    let per_tick = sizes.len().div_ceil(MAX_TICKS).max(1);
    let mut timelines = vec![Timeline::from(Colour::OPEN)];
    for (tick, found) in (1..).zip(sizes.chunks(per_tick)) {
        timelines.extend(
            (0..Colour::CATEGORIES).map(|number| Timeline::from(Colour::COSTLY).then(tick, Colour::category(number))),
        );
        let first = (tick as usize - 1) * per_tick + 1;
        let (cells, last) = (layout.kind.count(found.iter().sum()), first + found.len() - 1);
        scene.steps.push(Step::new(match (first == last, by_value) {
            (true, false) => say!("view-island-found", number = first, cells),
            (false, false) => say!("view-islands-found", first, last, cells),
            (true, true) => say!("view-region-found", number = first, cells),
            (false, true) => say!("view-regions-found", first, last, cells),
        }));
    }
    let categories = by_value.then(|| super::regions::categories(layout.shape, labels, count));
    let category = |island: usize| categories.as_ref().map_or(island % Colour::CATEGORIES, |chosen| chosen[island]);
    let id_of = |island: usize| (1 + island / per_tick * Colour::CATEGORIES + category(island)) as u16;
    let by_label: Vec<u16> = [0].into_iter().chain((0..sizes.len()).map(id_of)).collect();
    let ids = labels.iter().map(|&label| by_label[label as usize]).collect();
    let mut cells = Cells { ids, timelines, tips: Vec::new() };
    for (index, (cell, &label)) in
        layout.shape.cells().zip(labels).enumerate().take_while(|_| layout.has_room_for_numbers())
    {
        let text_colour = cells.timeline(index).for_text().hidden_before(label.div_ceil(per_tick as u32));
        scene.marks.extend((label > 0).then(|| layout.number(cell, &label.to_string(), text_colour)));
    }
    scene.legend =
        vec![LegendEntry::categories(sizes.len(), found), LegendEntry::square(Colour::COSTLY, unseen).transient(true)];
    if sizes.iter().sum::<u64>() < grid.open_count() as u64 {
        let too_small = cells.add(Colour::FAINT.into(), Vec::new());
        let dropped = layout.shape.cells().zip(&mut cells.ids).filter(|(cell, id)| **id == 0 && grid.is_open(*cell));
        dropped.for_each(|(_, id)| *id = too_small);
        scene.legend.push(LegendEntry::square(Colour::FAINT, say!("view-legend-too-small")));
    }
    let has_water = !(grid.has_partitions() || by_value) || cells.ids.contains(&0);
    scene.legend.extend(has_water.then(|| LegendEntry::square(Colour::OPEN, outside)));
    scene.legend.extend(legend::walls(grid).filter(|_| grid.has_partitions()));
    cells.draw(&mut scene, &layout, &[]);
    scene.ended()
}

/// The walls and open cells, with no search.
pub fn map(grid: &Grid) -> Scene {
    let (layout, shape) = (GridLayout::new(grid), grid.shape());
    let cells = layout.kind.count(grid.open_count() as u64);
    let mut scene =
        Scene::new(say!("view-grid-title"), say!("view-grid-size", shape = shape.to_string(), cells), layout.size());
    scene.legend =
        [LegendEntry::square(Colour::OPEN, say!("view-legend-open"))].into_iter().chain(legend::walls(grid)).collect();
    Cells::plain(grid).draw(&mut scene, &layout, &[]);
    scene.ended()
}
