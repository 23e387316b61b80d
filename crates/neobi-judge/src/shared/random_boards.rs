//! Boards to test with: noise, labyrinths and one long corridor.

use std::ops::RangeInclusive;

use neobi::grid::Cell;

use super::Board;
use crate::problem::Scale;
use crate::random::Rng;

impl Scale {
    /// Rows and columns within `limits`, often equal, so that mixing them up does not hide other mistakes.
    pub fn sides(self, rng: &mut Rng, limits: RangeInclusive<usize>) -> (usize, usize) {
        let [rows, columns] = [(); 2].map(|()| self.pick(rng, *limits.start(), *limits.end()));
        (rows, if rng.u8(..4) == 0 { rows } else { columns })
    }

    /// The tests of one input: as often one as several, so that a fault between tests can be told from one within.
    pub fn tests<T>(self, rng: &mut Rng, mut test: impl FnMut(&mut Rng) -> T) -> Vec<T> {
        let count = if rng.bool() { 1 } else { rng.usize(2..=4) };
        (0..count).map(|_| test(rng)).collect()
    }
}

impl<T: Copy + PartialEq + Send + Sync> Board<T> {
    /// A board on which each cell holds `mark` with the same chance, itself drawn from `percent`.
    pub fn noise(rng: &mut Rng, sides: (usize, usize), percent: RangeInclusive<u8>, [mark, rest]: [T; 2]) -> Self {
        let percent = rng.u8(percent);
        Self::from_fn(sides.0, sides.1, |_| if rng.u8(..100) < percent { mark } else { rest })
    }

    /// One corridor that winds through every other row, from the top left.
    pub fn corridor(rows: usize, columns: usize, [open, wall]: [T; 2]) -> Self {
        let door = |row: usize| if row % 4 == 1 { columns - 1 } else { 0 };
        Self::from_fn(
            rows,
            columns,
            |cell| if cell.row % 2 == 0 || cell.column == door(cell.row) { open } else { wall },
        )
    }

    /// Passages grown depth-first from the top left, with a few more cells opened between them.
    pub fn labyrinth(rng: &mut Rng, (rows, columns): (usize, usize), [open, wall]: [T; 2]) -> Self {
        let mut board = Self::filled(rows, columns, wall);
        let mut frontier = vec![Cell::new(0, 0)];
        while let Some(cell) = frontier.pop() {
            if board[cell] == wall && board.neighbours(cell).filter(|&next| board[next] == open).count() <= 1 {
                board[cell] = open;
                let known = frontier.len();
                frontier.extend(board.neighbours(cell));
                rng.shuffle(&mut frontier[known..]);
            }
        }
        for _ in 0..rng.usize(..=rows * columns / 25) {
            let hole = board.any_cell(rng);
            board[hole] = open;
        }
        board
    }

    /// Noise or a labyrinth, at random.
    pub fn random_maze(rng: &mut Rng, sides: (usize, usize), [open, wall]: [T; 2]) -> Self {
        if rng.bool() {
            Self::noise(rng, sides, 5..=45, [wall, open])
        } else {
            Self::labyrinth(rng, sides, [open, wall])
        }
    }

    pub fn any_cell(&self, rng: &mut Rng) -> Cell {
        Cell::new(rng.usize(..self.rows), rng.usize(..self.columns))
    }

    /// The board with each of `pieces` dropped on a random cell, perhaps on top of one another.
    pub fn scatter(self, rng: &mut Rng, pieces: impl IntoIterator<Item = T>) -> Self {
        pieces.into_iter().fold(self, |board, piece| {
            let cell = board.any_cell(rng);
            board.with(cell, piece)
        })
    }

    pub fn with_corners(self, value: T) -> Self {
        let (start, goal) = self.corners();
        self.with(start, value).with(goal, value)
    }

    /// The board inside a rim of `value`.
    pub fn framed(&self, value: T) -> Self {
        let mut framed = Self::filled(self.rows + 2, self.columns + 2, value);
        self.cells().for_each(|cell| framed[Cell::new(cell.row + 1, cell.column + 1)] = self[cell]);
        framed
    }

    /// The board as it is, or mirrored or turned.
    pub fn turned(&self, rng: &mut Rng) -> Self {
        let [flip_rows, flip_columns] = [rng.bool(), rng.bool()];
        let mirror = |flip: bool, place: usize, length: usize| if flip { length - 1 - place } else { place };
        let board = Self::from_fn(self.rows, self.columns, |cell| {
            self[Cell::new(mirror(flip_rows, cell.row, self.rows), mirror(flip_columns, cell.column, self.columns))]
        });
        if rng.bool() { board.transposed() } else { board }
    }
}
