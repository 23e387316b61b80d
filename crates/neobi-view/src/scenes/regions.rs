//! What values, a radius and smoothing add to the picture of a grid.

use neobi::grid::{Cell, Grid, Shape, Smoothed};
use neobi_words::say;

use super::grid_layout::GridLayout;
use crate::Scene;
use crate::colour::Colour;
use crate::legend::{LegendEntry, Swatch};
use crate::mark::Mark;
use crate::timeline::Timeline;
use crate::words::format_distance;

/// The cells to the right of `cell` and below it.
fn after(cell: Cell) -> [Cell; 2] {
    [Cell { column: cell.column + 1, ..cell }, Cell { row: cell.row + 1, ..cell }]
}

/// Shades the cells that a radius closed, and outlines the regions of a grid by value. `cells` index `timelines`.
pub fn outline(layout: &GridLayout<'_>, scene: &mut Scene, cells: &mut [u16], timelines: &mut Vec<Timeline>) {
    let grid = layout.grid;
    let mut repaint = |scene: &mut Scene, colour: Colour, label, test: &dyn Fn(Cell, &Timeline) -> bool| {
        let (new, mut is_used) = (timelines.len() as u16, false);
        for (cell, id) in grid.shape().cells().zip(&mut *cells) {
            if test(cell, &timelines[usize::from(*id)]) {
                (*id, is_used) = (new, true);
            }
        }
        timelines.extend(is_used.then(|| colour.into()));
        scene.legend.extend(is_used.then(|| LegendEntry::square(colour, label)));
    };
    if grid.has_radius() {
        let wall = Timeline::from(Colour::WALL);
        let is_near = |cell, timeline: &Timeline| grid.is_closed_by_radius(cell) && *timeline == wall;
        repaint(scene, Colour::BURNT, say!("view-legend-near-wall"), &is_near);
    }
    if !grid.is_by_value() {
        return;
    }
    let differ = |a: Cell, b: Cell| grid.is_open(a) && grid.is_open(b) && grid.class(a) != grid.class(b);
    if !layout.has_room_for_numbers() || grid.has_partitions() {
        let plain = Timeline::from(Colour::OPEN);
        let is_border =
            |cell, timeline: &Timeline| *timeline == plain && after(cell).iter().any(|&next| differ(cell, next));
        return repaint(scene, Colour::COSTLY, say!("view-legend-border"), &is_border);
    }
    let mut borders = Vec::new();
    for cell in grid.shape().cells() {
        let [x, y] = layout.centre(cell);
        for (next, start) in after(cell).into_iter().zip([[x + 0.5, y - 0.5], [x - 0.5, y + 0.5]]) {
            borders.extend(
                differ(cell, next)
                    .then(|| Mark::line(vec![start, [x + 0.5, y + 0.5]], 0.07, Colour::MUTED).decoration()),
            );
        }
    }
    scene.legend.extend(
        (!borders.is_empty()).then(|| LegendEntry::new(Swatch::Line, Colour::MUTED, say!("view-legend-border"))),
    );
    scene.marks.splice(..0, borders);
}

/// A category for each of `count` labels from 1. Regions that touch in a slice get different ones, while those last.
pub fn categories(shape: Shape, labels: &[u32], count: usize) -> Vec<usize> {
    let mut pairs = Vec::new();
    for (cell, &label) in shape.cells().zip(labels).filter(|&(_, &label)| label > 0) {
        for other in after(cell).into_iter().filter_map(|next| Some(labels[shape.index(next)?])) {
            let pair = (label.max(other), label.min(other));
            if other > 0 && other != label && !pairs[pairs.len().saturating_sub(2)..].contains(&pair) {
                pairs.push(pair);
            }
        }
    }
    pairs.sort_unstable();
    let mut categories = Vec::from_iter((0..count).map(|region| region % Colour::CATEGORIES));
    for earlier in pairs.chunk_by(|a, b| a.0 == b.0) {
        // The category that shares the shortest border with it.
        let (mut borders, region) = ([0; Colour::CATEGORIES], earlier[0].0 as usize - 1);
        earlier.iter().for_each(|&(_, other)| borders[categories[other as usize - 1]] += 1);
        let choices = (region..region + Colour::CATEGORIES).map(|choice| choice % Colour::CATEGORIES);
        categories[region] = choices.min_by_key(|&choice| borders[choice]).unwrap_or(0);
    }
    categories
}

/// Draws a smoothed path over the search that found it.
pub fn with_smoothed(mut scene: Scene, grid: &Grid, Smoothed { corners, length, .. }: &Smoothed) -> Scene {
    let (layout, at_the_end) = (GridLayout::new(grid), Timeline::since(scene.last_tick(), Colour::BLUE));
    if corners.len() < 2 {
        return scene;
    }
    let width = (layout.size().into_iter().fold(0.0, f32::max) / 260.0).max(0.12);
    let mut marks = Vec::new();
    // A line through several slices is drawn in those of its ends.
    for pair in corners.windows(2) {
        for layer in [pair[0].layer].into_iter().chain((pair[0].layer != pair[1].layer).then_some(pair[1].layer)) {
            let points = pair.iter().map(|&corner| layout.centre(Cell { layer, ..corner }));
            marks.push(Mark::line(points.collect(), width, at_the_end.clone()).decoration());
        }
    }
    let inner = &corners[1..corners.len() - 1];
    marks.extend(inner.iter().map(|&corner| Mark::disc(layout.centre(corner), 2.6 * width, at_the_end.clone())));
    // The marker of an end begins with a white rim.
    let is_rim = |mark: &Mark| mark.is_decoration && mark.timeline == Colour::WHITE.into();
    let before_ends = scene.marks.iter().position(is_rim).unwrap_or(scene.marks.len());
    scene.marks.splice(before_ends..before_ends, marks);
    scene.legend.push(LegendEntry::new(Swatch::Line, Colour::BLUE, say!("view-legend-smoothed")));
    scene.remarked(say!("view-smoothed", length = format_distance(*length)))
}
