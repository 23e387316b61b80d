//! Several sources that spread at once, each keeping the cells that it reaches first.

use neobi::Budget;
use neobi::grid::Cell;
use neobi_ask::{Number, Query, Subject, with_values};
use neobi_words::say;

use super::grid_cells::Cells;
use super::grid_layout::GridLayout;
use super::tick_scale::TickScale;
use super::{Drawn, costs};
use crate::Scene;
use crate::colour::Colour;
use crate::legend::{self, LegendEntry, Swatch};
use crate::narration::Narrator;
use crate::shown::Shown;
use crate::timeline::Timeline;

/// The cells of a grid in the colour of their nearest source. `owner` numbers the sources, given their place in the
/// question, and `watched` is a cell to point out.
pub fn territories(query: &Query, owner: &dyn Fn(usize) -> usize, watched: Option<Cell>, budget: &Budget<'_>) -> Drawn {
    let Subject::Grid(subject) = &query.subject else { unreachable!("only a grid has territories") };
    let (grid, shown) = (&*subject.grid, &Shown::new(query, None, |position| subject.cell(position)));
    let (layout, field) = (GridLayout::new(grid), query.field(true, false, budget)?);
    let nearest = field.nearest.expect("it was asked for");
    let (scale, ticks) = with_values!(field.distances, |distances| {
        let scale = TickScale::of(&distances, TickScale::MAX_TICKS);
        (scale, distances.iter().map(|distance| scale.tick(distance.real())).collect::<Vec<_>>())
    });
    let claim = |index: usize| (nearest[index] != u32::MAX).then(|| (ticks[index], owner(nearest[index] as usize)));
    let key =
        |(index, cell)| claim(index).map(|(tick, owner)| (tick, Colour::category(owner))).ok_or(grid.is_open(cell));
    let mut cells = Cells::by_key(layout.shape.cells().enumerate().map(key), |key| match key {
        Ok((tick, colour)) => Timeline::from(Colour::OPEN).then(tick, colour),
        Err(is_open) => if is_open { Colour::OPEN } else { Colour::WALL }.into(),
    });

    let counts = scale.counts((0..nearest.len()).filter_map(claim).map(|(tick, _)| tick));
    let answer = Narrator { shown, kind: layout.kind, name: &|&cell| layout.name(cell) }
        .answer(counts.iter().sum(), scale.greatest);
    let mut scene = Scene::new(say!("view-nearest-title"), answer, layout.size());
    scene.steps = scale.steps(&counts, layout.kind, shown.has_costs());
    scene.legend.push(LegendEntry::categories(5, say!("view-legend-owners")));
    scene.legend.push(legend::source());
    if let Some(cell) = watched {
        let half = (layout.size()[0] / 80.0).max(0.47);
        scene.marks.push(layout.frame(cell, half, half / 4.0, Colour::PATH));
        scene.legend.push(LegendEntry::new(Swatch::Line, Colour::PATH, say!("view-legend-watched")));
    }
    if layout.has_room_for_numbers() {
        for (cell, (tick, owner)) in
            layout.shape.cells().enumerate().filter_map(|(index, cell)| Some((cell, claim(index)?)))
        {
            let is_source = shown.sources[nearest[layout.index(cell)] as usize] == cell;
            scene.marks.extend(is_source.then(|| layout.path_disc(cell, &Colour::SOURCE.into())));
            scene.marks.push(layout.number(
                cell,
                &owner.to_string(),
                Timeline::since(tick, if is_source { Colour::WHITE } else { Colour::BLACK }),
            ));
        }
    } else {
        scene.marks.extend(layout.end_markers(&shown.sources, Colour::SOURCE));
    }
    scene.legend.extend(legend::walls(grid));
    // On a large grid, owners, ticks and costs together could need too many timelines.
    if shown.has_costs() && layout.has_room_for_numbers() {
        cells = costs::draw(&mut scene, &layout, cells);
    }
    cells.draw(&mut scene, &layout, &[]);
    Ok(scene.ended())
}
