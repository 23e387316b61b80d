//! What it costs to enter each cell of a grid: the colour of its ground, and a badge that stays when it is reached.

use neobi::grid::Cell;
use neobi_words::{Message, say};

use super::grid_cells::Cells;
use super::grid_layout::GridLayout;
use crate::colour::Colour;
use crate::legend::LegendEntry;
use crate::mark::Mark;
use crate::words::format_distance;
use crate::{Scene, font};

/// A number in a cell's corner, which can be read on any colour.
fn badge(layout: &GridLayout<'_>, cell: Cell, text: &str, fill: Colour) -> [Mark; 2] {
    let size = 0.27_f32.min(0.8 / font::width(text, 1.0));
    let box_size = [(font::width(text, size) + 0.12).max(0.3), 0.3];
    let [left, top] = layout.badge_corner(cell, box_size[0]);
    let at = [left + box_size[0] / 2.0, top + box_size[1] / 2.0];
    [Mark::rounded(at, box_size, 0.08, fill), Mark::fitted(at, size, 1.0, text, fill.for_text())].map(Mark::decoration)
}

/// Adds the costs to the picture, if they differ.
pub fn draw(scene: &mut Scene, layout: &GridLayout<'_>, cells: Cells) -> Cells {
    let grid = layout.grid;
    let cost = |cell: Cell| grid.cost(cell).filter(|_| grid.is_open(cell));
    let all = layout.shape.cells().take_while(|_| grid.has_costs()).filter_map(cost);
    let (low, high) = all.fold((f64::MAX, 0.0), |(low, high), cost| (cost.min(low), cost.max(high)));
    if low >= high {
        return cells;
    }
    let ground = |cost: f64| if cost == low { Colour::OPEN } else { Colour::ground((cost - low) / (high - low)) };
    // A large grid may have more costs than there can be timelines, so its labels leave them out.
    let is_small = layout.has_room_for_numbers();
    let key = |(cell, &id): (Cell, &u16)| {
        (usize::from(id), cost(cell).map_or(Colour::OPEN, ground), cost(cell).filter(|_| is_small).map(f64::to_bits))
    };
    let mut tips = Vec::new();
    let costed = Cells::by_key(layout.shape.cells().zip(&cells.ids).map(key), |(id, ground, cost)| {
        let mut tip = cells.tips.get(id).cloned().unwrap_or_default();
        if let Some(cost) = cost.map(|bits| say!("view-cost", cost = format_distance(f64::from_bits(bits)))) {
            tip.iter_mut().for_each(|(_, words)| *words = Message::join([cost.clone(), words.0.clone()], " · ").into());
            tip.insert(0, (0, cost.into()));
        }
        tips.push(tip);
        cells.timelines[id].replacing(Colour::OPEN, ground)
    });
    for cell in layout.shape.cells().take_while(|_| is_small) {
        let dearer = cost(cell).filter(|&cost| cost > low);
        scene
            .marks
            .extend(dearer.into_iter().flat_map(|cost| badge(layout, cell, &format_distance(cost), ground(cost))));
    }
    let [low, high] = [low, high].map(format_distance);
    if is_small {
        scene.add_note(say!("view-cell-costs", low = &low));
    }
    scene.legend.push(LegendEntry::grounds(say!("view-legend-costs", low, high)));
    Cells { tips, ..costed }
}
