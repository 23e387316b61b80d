//! 2178: the cells on a shortest route through a maze that is open at `1`.

use super::prelude::*;
use crate::shared::maze::{self, OPEN_AND_WALL, maze_input};

/// A board with `1` for an open cell.
pub struct Maze(Board);

impl Problem for Maze {
    const INFO: Info = Info::new("2178", "maze", "problem-title-maze").limits(1000, 192).derived("view-why-cells");
    const CORNERS: &[&str] = &["2 2/11/01", "2 2/11/11", "2 3/100/111", "3 2/11/01/01", "3 3/111/111/111"];
    const PROBES: &[&str] = &["1 2/11", "2 1/1/1", "1 4/1111", "4 1/1/1/1/1"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self(Board::filled(100, 100, b'1')),
        |_| Self(maze::longest(100, OPEN_AND_WALL)),
        |rng| Self(Board::noise(rng, (100, 100), 15..=25, *b"01").with_corners(b'1')),
    ];

    maze_input!(2..=100);

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::line(reader, First::Rows, 2..=100)?;
        let board = maze::read(reader, sides, b'1')?;
        let no_route = || matches!(maze::route(&board, &one_thread()), Ok(None));
        reader.refuse_if(reader.last(), no_route, "reader-no-route")?;
        Ok(Self(board))
    }

    fn print(&self) -> String {
        self.0.print(First::Rows, Spacing::Packed)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        maze::model(slips, &slips.headed(&self.0, First::Rows, b'0'), LOST)
    }
}
