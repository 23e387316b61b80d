//! The four ways across a rectangle of cells.

/// A way to the next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// Every direction, in the order in which moves are tried.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        ["U", "D", "L", "R"][self as usize]
    }
}

/// A rectangle whose cells are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rectangle {
    pub rows: usize,
    pub columns: usize,
}

impl Rectangle {
    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub fn row_and_column(self, cell: usize) -> (usize, usize) {
        // Dividing 64-bit numbers is several times slower, and no board has 2^32 cells.
        let row = (cell as u32 / self.columns as u32) as usize;
        (row, cell - row * self.columns)
    }

    /// The cell beside `cell`, or `None` past the edge.
    pub fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        let (row, column) = self.row_and_column(cell);
        match direction {
            Direction::Up => (row > 0).then(|| cell - self.columns),
            Direction::Down => (row + 1 < self.rows).then(|| cell + self.columns),
            Direction::Left => (column > 0).then(|| cell - 1),
            Direction::Right => (column + 1 < self.columns).then(|| cell + 1),
        }
    }

    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(cell, direction))
    }

    /// The number of steps between two cells.
    pub fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.row_and_column(from), self.row_and_column(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// The cell's colour on a chessboard: 0 or 1.
    pub fn colour(self, cell: usize) -> usize {
        self.distance(0, cell) % 2
    }

    /// The cell's image when left and right change places.
    pub fn mirror(self, cell: usize) -> usize {
        cell + self.columns - 1 - 2 * self.row_and_column(cell).1
    }

    /// The same rectangle, turned if need be so that it is no wider than it is tall.
    pub fn upright(self) -> Self {
        Self { rows: self.rows.max(self.columns), columns: self.rows.min(self.columns) }
    }

    /// The cell's number when rows and columns change places.
    pub fn transpose(self, cell: usize) -> usize {
        let (row, column) = self.row_and_column(cell);
        column * self.rows + row
    }
}
