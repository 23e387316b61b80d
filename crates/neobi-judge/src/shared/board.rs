//! A rectangle of cells, as a problem gives it.

use std::ops::{Index, IndexMut, Range};

use neobi::grid::{Cell, Grid, Shape};

use super::shrink::spans;
use crate::model::Offset;
use crate::problem::{Candidates, Solved};

/// The cells of a grid problem. A `u8` is the character that the input has there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board<T = u8> {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) cells: Vec<T>,
}

/// A move to one of the four neighbouring cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Up,
    Down,
    Left,
    Right,
}

impl Move {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn offset(self) -> Offset {
        [[0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1]][self as usize]
    }

    /// The way from a cell to its neighbour.
    pub fn between(from: Cell, to: Cell) -> Self {
        match (to.row < from.row, to.row > from.row, to.column < from.column) {
            (true, ..) => Self::Up,
            (_, true, _) => Self::Down,
            (.., true) => Self::Left,
            _ => Self::Right,
        }
    }

    /// The way that the library names `U`, `D`, `L` or `R`.
    pub fn named(name: &str) -> Self {
        Self::ALL["UDLR".find(name).expect("the library names four moves")]
    }
}

impl<T: Copy + PartialEq + Send + Sync> Board<T> {
    pub fn from_fn(rows: usize, columns: usize, value: impl FnMut(Cell) -> T) -> Self {
        Self { rows, columns, cells: scan(rows, columns).map(value).collect() }
    }

    pub fn filled(rows: usize, columns: usize, value: T) -> Self {
        Self { rows, columns, cells: vec![value; rows * columns] }
    }

    /// The same board with one cell changed.
    pub fn with(mut self, cell: impl Into<Cell>, value: T) -> Self {
        self[cell.into()] = value;
        self
    }

    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many columns it has.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// What its cells hold, row by row.
    pub fn values(&self) -> &[T] {
        &self.cells
    }

    /// Its cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        scan(self.rows, self.columns)
    }

    /// The cells that hold `value`.
    pub fn find(&self, value: T) -> impl Iterator<Item = Cell> {
        let found = self.cells.iter().enumerate().filter(move |(_, held)| **held == value);
        found.map(|(index, _)| Cell::new(index / self.columns, index % self.columns))
    }

    /// A grid to search, with four moves, that is open where the board holds `open`.
    pub fn grid(&self, open: T) -> Solved<Grid> {
        self.grid_where(|&value| value == open)
    }

    /// A grid to search, with four moves, that is open where `is_open` says.
    pub fn grid_where(&self, is_open: impl Fn(&T) -> bool + Sync) -> Solved<Grid> {
        Ok(Grid::from_values(Shape::new(self.rows, self.columns)?, &self.cells, is_open)?)
    }

    /// The top left and the bottom right.
    pub fn corners(&self) -> (Cell, Cell) {
        (Cell::new(0, 0), Cell::new(self.rows - 1, self.columns - 1))
    }

    /// One of the library's flat results, laid out like this board.
    pub fn alike<U>(&self, cells: Vec<U>) -> Board<U> {
        assert_eq!(cells.len(), self.cells.len());
        Board { rows: self.rows, columns: self.columns, cells }
    }

    pub fn size(&self) -> usize {
        self.cells.len()
    }

    pub fn is_oblong(&self) -> bool {
        self.rows != self.columns
    }

    pub fn on_rim(&self, cell: Cell) -> bool {
        cell.row == 0 || cell.column == 0 || cell.row + 1 == self.rows || cell.column + 1 == self.columns
    }

    /// The next cell that way, or `None` past the edge.
    pub fn step(&self, cell: Cell, direction: Move) -> Option<Cell> {
        self.step_by(cell, direction.offset())
    }

    pub fn step_by(&self, cell: Cell, [_, down, right]: Offset) -> Option<Cell> {
        let next =
            Cell::new(cell.row.checked_add_signed(down as isize)?, cell.column.checked_add_signed(right as isize)?);
        (next.row < self.rows && next.column < self.columns).then_some(next)
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Move::ALL.into_iter().filter_map(move |direction| self.step(cell, direction))
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.columns, self.rows, |cell| self[Cell::new(cell.column, cell.row)])
    }

    pub fn keeping(&self, keep: impl Fn(Cell) -> bool, rows: usize, columns: usize) -> Self {
        Self { rows, columns, cells: self.cells().filter(|&cell| keep(cell)).map(|cell| self[cell]).collect() }
    }

    /// The rows and columns worth cutting out. A square also loses both at once, so that it can stay one.
    pub fn cuts(&self) -> impl Iterator<Item = (Range<usize>, Range<usize>)> + Send + use<T> {
        let part = |length: usize| spans(length).filter(move |span| span.len() < length);
        let side = if self.is_oblong() { 0 } else { self.rows };
        let both = part(side).flat_map(move |span| {
            let last = side - span.len()..side;
            [(span.clone(), span.clone()), (span.clone(), last.clone()), (last, span)]
        });
        let mut cuts: Vec<_> = both.collect();
        cuts.extend(part(self.rows).map(|rows| (rows, 0..0)).chain(part(self.columns).map(|columns| (0..0, columns))));
        cuts.sort_by_key(|(rows, columns)| std::cmp::Reverse(rows.len().max(columns.len())));
        cuts.into_iter()
    }

    pub fn cut(&self, rows: &Range<usize>, columns: &Range<usize>) -> Self {
        let keep = |cell: Cell| !rows.contains(&cell.row) && !columns.contains(&cell.column);
        self.keeping(keep, self.rows - rows.len(), self.columns - columns.len())
    }

    /// The board with each stretch of cells in turn made `simpler`.
    pub fn plainer(&self, simpler: fn(T) -> T) -> impl Iterator<Item = Self> + Send {
        let changes = move |span: &Range<usize>| self.cells[span.clone()].iter().any(|&value| simpler(value) != value);
        spans(self.cells.len()).filter(changes).map(move |span| {
            let mut board = self.clone();
            board.cells[span].iter_mut().for_each(|value| *value = simpler(*value));
            board
        })
    }

    /// The board with fewer rows or columns, then with cells made `simpler`.
    pub fn smaller(&self, simpler: fn(T) -> T) -> Candidates<'_, Self> {
        Box::new(self.cuts().map(|(rows, columns)| self.cut(&rows, &columns)).chain(self.plainer(simpler)))
    }
}

fn scan(rows: usize, columns: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
}

impl<T> Index<Cell> for Board<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.cells[cell.row * self.columns + cell.column]
    }
}

impl<T> IndexMut<Cell> for Board<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.cells[cell.row * self.columns + cell.column]
    }
}
