//! The baseline: iterative-deepening A* with the Manhattan distance, in place and with tables for every step.

use crate::boards::Tiles;

pub struct Manhattan {
    /// By tile and cell.
    distances: [[u8; 16]; 16],
    /// By the blank's cell and its previous one: how many cells it may go to, and which.
    ways: [[(u8, [u8; 4]); 16]; 16],
    tiles: Tiles,
    boards_left: u64,
}

impl Manhattan {
    /// The fewest moves and the boards expanded to find them, unless those are more than `max_boards`.
    pub fn solve(tiles: Tiles, max_boards: u64) -> Option<(u64, u64)> {
        let apart = |a: usize, b: usize| ((a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4)) as u8;
        let ways = |blank, previous| {
            let mut ways = (0, [0; 4]);
            for cell in (0..16).filter(|&cell| apart(cell, blank) == 1 && cell != previous) {
                ways.1[usize::from(ways.0)] = cell as u8;
                ways.0 += 1;
            }
            ways
        };
        let mut search = Self {
            distances: std::array::from_fn(|tile| std::array::from_fn(|cell| apart(tile, cell))),
            ways: std::array::from_fn(|blank| std::array::from_fn(|previous| ways(blank, previous))),
            tiles,
            boards_left: max_boards,
        };
        let blank = tiles.iter().position(|&tile| tile == 0).expect("a board has a blank");
        let bound = (0..16).filter(|&cell| cell != blank).map(|cell| apart(tiles[cell].into(), cell)).sum::<u8>();
        let length = (bound..).step_by(2).find(|&length| search.descend(blank, blank, bound, length))?;
        (search.boards_left > 0).then_some((length.into(), max_boards - search.boards_left))
    }

    /// Whether the search has ended.
    fn descend(&mut self, blank: usize, previous: usize, bound: u8, left: u8) -> bool {
        self.boards_left -= 1;
        if bound == 0 || self.boards_left == 0 {
            return true;
        }
        let (count, cells) = self.ways[blank & 15][previous & 15];
        for cell in cells.into_iter().take(count.into()).map(|cell| usize::from(cell & 15)) {
            let tile = self.tiles[cell];
            let distances = &self.distances[usize::from(tile & 15)];
            let bound = bound + distances[blank & 15] - distances[cell];
            if bound < left {
                self.tiles[blank & 15] = tile;
                if self.descend(cell, blank, bound, left - 1) {
                    return true;
                }
                self.tiles[cell] = tile;
            }
        }
        false
    }
}
