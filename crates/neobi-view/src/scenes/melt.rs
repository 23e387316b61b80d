//! Cheese that melts from the outside, hour by hour.

use neobi::grid::{Cell, Grid, Melting};
use neobi::{Budget, Error, Space};
use neobi_words::{Message, say};

use super::Drawn;
use super::grid_cells::Cells;
use super::grid_layout::GridLayout;
use super::tick_scale::TickScale;
use crate::Scene;
use crate::colour::Colour;
use crate::legend::LegendEntry;
use crate::scene::Step;
use crate::timeline::Timeline;
use crate::words::StateKind;

/// The tick at which a cell changes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Change {
    Solid { melts: Option<u32> },
    Empty { joins_the_air: Option<u32> },
}

/// The open cells of `grid` melting, each once `sides` of its sides touch outside air.
pub fn melt(grid: &Grid, sides: usize, budget: &Budget<'_>) -> Drawn {
    let (layout, (melting, hours)) = (GridLayout::new(grid), grid.melting_hours(sides, budget)?);
    let scale = TickScale::new(melting.layers().len() as f64, TickScale::MAX_TICKS);
    let tick = |hour: u32| (hour != Melting::NEVER).then(|| scale.tick(hour.into()));
    let (pockets, openings) = openings(grid, &hours, budget)?;
    let change = |(&hour, &pocket): (&u32, &u32)| match hour {
        0 => Change::Empty { joins_the_air: tick(openings[pocket as usize]) },
        _ => Change::Solid { melts: tick(hour) },
    };
    // The last tick shows the cheese as it began: a still of an empty board would show nothing.
    let end = scale.last() + 1;
    let cells = Cells::by_key(hours.iter().zip(&pockets).map(change), |change| match change {
        Change::Solid { melts: None } => Colour::CHEESE.into(),
        Change::Solid { melts: Some(tick) } => {
            let melted = Timeline::from(Colour::CHEESE).then(tick - 1, Colour::FLAME).then(tick, Colour::AIR);
            if tick == 1 { melted.then(end, Colour::FLAME) } else { melted.then(end, Colour::CHEESE) }
        }
        Change::Empty { joins_the_air: None } => Colour::HOLE.into(),
        Change::Empty { joins_the_air: Some(0) } => Colour::AIR.into(),
        Change::Empty { joins_the_air: Some(tick) } => {
            Timeline::from(Colour::HOLE).then(tick, Colour::AIR).then(end, Colour::HOLE)
        }
    });

    let mut scene = Scene::new(say!("view-melt-title"), answer(&melting), layout.size());
    let mut melts_at = vec![0; end as usize + 1];
    (1..).zip(melting.layers()).for_each(|(hour, count)| melts_at[scale.tick(hour.into()) as usize] += count);
    for now in 0..end {
        let (hour, cells) = (scale.distance(now) as u64, StateKind::Cell.count(melts_at[now as usize + 1]));
        let mut caption = match now {
            0 => say!("view-melt-start"),
            _ => say!("view-hour-over", hour),
        };
        if now > 0 && openings.iter().any(|&hour| tick(hour) == Some(now)) {
            caption = caption.and(say!("view-hole-opened"));
        }

        scene.steps.push(Step::new(caption.and(match (melts_at[now as usize + 1], melting.remaining()) {
            (0, 0) => say!("view-no-cheese-left"),
            (0, _) => say!("view-melting-stops"),
            _ => say!("view-melts-next", cells, sides),
        })));
    }

    if layout.has_room_for_numbers() {
        for (cell, &hour) in layout.shape.cells().zip(&hours).filter(|&(_, hour)| (1..Melting::NEVER).contains(hour)) {
            let colour = cells.timeline(layout.index(cell)).at(end).for_text();
            scene.marks.push(layout.number(cell, &hour.to_string(), Timeline::since(end, colour)));
        }
        scene.add_note(say!("view-cheese-with-hours"));
    } else {
        scene.add_note(say!("view-cheese-at-start"));
    }
    scene.legend = vec![
        LegendEntry::square(Colour::CHEESE, say!("view-legend-cheese")),
        LegendEntry::square(Colour::FLAME, say!("view-legend-melting")),
        LegendEntry::square(Colour::AIR, say!("view-legend-air")),
        LegendEntry::square(Colour::HOLE, say!("view-legend-sealed-hole")),
    ];
    cells.draw(&mut scene, &layout, &[]);
    Ok(scene.ended())
}

fn answer(melting: &Melting) -> Message {
    match melting.hours() {
        Some(0) => say!("view-nothing-to-melt"),
        Some(hours) => say!("view-all-melted", hours, cells = StateKind::Cell.count(melting.last())),
        None => say!("view-never-melts", cells = StateKind::Cell.count(melting.remaining())),
    }
}

/// Labels the pockets of empty cells, and gives the hour after which each is outside air.
///
/// Only a cell that touches outside air melts, so a pocket opens when the first cell beside it does.
fn openings(grid: &Grid, hours: &[u32], budget: &Budget<'_>) -> Result<(Vec<u32>, Vec<u32>), Error> {
    let shape = grid.shape();
    let pockets = Grid::from_fn(shape, |cell| !grid.is_open(cell)).components(budget)?;
    let (mut openings, labels) = (vec![Melting::NEVER; pockets.count() + 1], pockets.into_labels());
    let (everywhere, faces) = (Grid::open(shape), if shape.is_3d() { 6 } else { 4 });
    for (cell, &label) in shape.cells().zip(&labels).filter(|&(_, &label)| label != 0) {
        let (opening, mut beside) = (&mut openings[label as usize], 0);
        if *opening == 0 {
            continue;
        }
        let Ok(()) = everywhere.successors(&cell, |next: Cell| {
            let hour = shape.index(next).map_or(0, |index| hours[index]);
            *opening = if hour == 0 { *opening } else { hour.min(*opening) };
            beside += 1;
        });
        if beside < faces {
            *opening = 0;
        }
    }
    Ok((labels, openings))
}
