//! One board at several stages, side by side. Each tick shows one more.

use neobi::grid::{Grid, GridError, Shape};
use neobi_words::Message;

use super::grid_cells::Cells;
use super::grid_layout::GridLayout;
use crate::Scene;
use crate::colour::Colour;
use crate::legend::LegendEntry;
use crate::scene::Step;
use crate::timeline::Timeline;

/// The colour of a cell of a [`Panel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names are self-explanatory")]
pub enum Paint {
    Open,
    Wall,
    Water,
    Orange,
    Red,
    Green,
    Blue,
    /// One of a few colours, by a group's number from 1.
    Group(u32),
}

impl Paint {
    fn colour(self) -> Colour {
        match self {
            Self::Open => Colour::OPEN,
            Self::Wall => Colour::WALL,
            Self::Water => Colour::AIR,
            Self::Orange => Colour::RUBBLE,
            Self::Red => Colour::RED,
            Self::Green => Colour::SOURCE,
            Self::Blue => Colour::BLUE,
            Self::Group(number) => Colour::category(number.saturating_sub(1) as usize),
        }
    }
}

/// One stage of a board.
#[derive(Clone, Debug)]
pub struct Panel {
    /// A few words, written above it.
    pub name: Message,
    /// Each cell's paint, and the number in it, row by row.
    pub cells: Vec<(Paint, Option<u32>)>,
}

/// `panels` of a board with these sides. The caller gives the title and the answer.
///
/// # Errors
/// If there is no panel, or they have more cells together than a grid may.
pub fn panels(
    (rows, columns): (usize, usize),
    panels: &[Panel],
    legend: &[(Paint, Message)],
) -> Result<Scene, GridError> {
    let grid = Grid::open(Shape::new_3d(panels.len(), rows, columns)?);
    let layout = GridLayout::new(&grid);
    let mut scene = Scene::new(Message::default(), Message::default(), layout.size());
    let contents = || layout.shape.cells().zip(panels.iter().flat_map(|panel| &panel.cells));
    let timeline = |(tick, paint): (u32, Paint)| Timeline::from(Colour::OPEN).then(tick, paint.colour());
    let cells = Cells::by_key(contents().map(|(cell, &(paint, _))| (cell.layer as u32, paint)), timeline);
    for (cell, &(paint, number)) in contents().filter(|_| layout.has_room_for_numbers()) {
        let shown = Timeline::since(cell.layer as u32, paint.colour().for_text());
        scene.marks.extend(number.map(|number| layout.number(cell, &number.to_string(), shown)));
    }
    scene.legend.extend(legend.iter().cloned().map(|(paint, label)| match paint {
        Paint::Group(_) => LegendEntry::categories(3, label),
        _ => LegendEntry::square(paint.colour(), label),
    }));
    let names: Vec<_> = panels.iter().map(|panel| panel.name.clone()).collect();
    scene.steps.extend(names.iter().cloned().map(Step::new));
    cells.draw(&mut scene, &layout, &names);
    scene.board.iter_mut().for_each(|board| board.is_3d = false);
    Ok(scene.ended())
}
