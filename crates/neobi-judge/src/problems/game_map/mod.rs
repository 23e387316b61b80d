//! Programmers 1844: the cells on a shortest route through a maze, which may have none.

use super::prelude::*;
use crate::shared::maze::{self, OPEN_AND_WALL, maze_input};

/// A board with `1` for an open cell.
pub struct GameMap(Board);

impl Problem for GameMap {
    const INFO: Info = Info::new("programmers-1844", "game-map", "problem-title-game-map")
        .function("int solution(int[][] maps)")
        .derived("view-why-cells");
    const CORNERS: &[&str] = &[
        "[[1,1],[0,1]]",
        "[[1,0],[0,1]]",
        "[[1,1]]",
        "[[1],[1]]",
        "[[1,0,1]]",
        "[[1,0,0],[1,1,1]]",
        "[[1,1],[0,1],[0,1]]",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self(Board::filled(100, 100, b'1')),
        |_| Self(maze::longest(100, OPEN_AND_WALL)),
        |_| Self(maze::goal_shut_in(Board::filled(100, 100, b'1'), b'0')),
        |rng| Self(Board::noise(rng, (100, 100), 15..=25, *b"01").with_corners(b'1')),
    ];

    maze_input!(1..=100);

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let board = json::digits(reader, "maps", 1..=100, 1)?;
        let (place, (start, goal)) = (reader.last(), board.corners());
        reader.refuse_if(place, || start == goal, "reader-map-of-one-cell")?;
        reader.warn_if(place, || board[start] != b'1' || board[goal] != b'1', "reader-corner-is-wall");
        Ok(Self(board))
    }

    fn print(&self) -> String {
        json::print_digits(&self.0)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        maze::model(slips, &slips.field(&self.0, b'0'), "-1")
    }
}
