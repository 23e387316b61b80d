//! 7569: the days until every tomato in a stack of boxes is ripe.

use neobi::from_fn;
use neobi::grid::Shape;

use super::prelude::*;
use crate::shared::Tomatoes;
use crate::shared::tomatoes::{EMPTY, RIPE, UNRIPE};

/// A stack of boxes.
pub struct Tomato3d(pub Tomatoes);

impl Tomato3d {
    /// The days that a program counts if ripeness goes sideways, and from a row of the input to the `rows` that it
    /// gives.
    fn spreading(&self, rows: impl Fn(usize) -> Vec<Option<usize>>) -> Option<String> {
        let board = &self.0.board;
        let space = from_fn(|&cell: &Cell| {
            let sideways = board.neighbours(cell).filter(move |next| next.row == cell.row);
            let others = rows(cell.row).into_iter().flatten().filter(|&row| row < board.rows());
            sideways.chain(others.map(move |row| Cell::new(row, cell.column))).filter(|&next| board[next] != EMPTY)
        });
        let layers = Search::new(&space, board.find(RIPE)).layer_sizes().ok()?;
        let all_ripe = layers.iter().sum::<u64>() as usize + board.find(EMPTY).count() == self.size();
        Some(or_minus_one(all_ripe.then(|| layers.len().saturating_sub(1))))
    }
}

impl Problem for Tomato3d {
    const INFO: Info = Info::new("7569", "tomato-3d", "problem-title-tomato-3d").limits(1000, 256);
    const CORNERS: &[&str] = &[
        "2 2 1/1 0/0 0",
        "2 2 2/1 0/0 0/0 0/0 0",
        "2 2 2/0 0/0 0/0 0/0 1",
        "2 2 2/-1 -1/1 -1/0 -1/-1 -1",
        "2 2 1/1 1/1 -1",
        "2 2 1/0 0/-1 0",
        "3 2 1/1 0 0/-1 -1 0",
        "2 3 2/0 0/0 0/0 1/1 0/0 0/0 0",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self(Tomatoes::filled(100, 100, UNRIPE)),
        |rng| Self(Tomatoes { layers: 100, board: Board::noise(rng, (10_000, 100), 20..=30, [RIPE, UNRIPE]) }),
        |rng| Self(Tomatoes::random(rng, 100, (100, 100))),
    ];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::read(reader, First::Columns, 2..=100)?;
        let layers = reader.limited("reader-layers", 1..=100, 1..=Shape::MAX_CELLS)?;
        reader.end_line()?;
        Tomatoes::read(reader, sides, layers).map(Self)
    }

    fn print(&self) -> String {
        format!("{} {} {}\n{}", self.0.board.columns(), self.0.rows(), self.0.layers, self.0.board.print_rows())
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        self.0.days(budget).map(or_minus_one)
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        self.0.explain(budget)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (rows, columns) = scale.sides(rng, 2..=100);
        // Small boxes stay small in all three directions, or their routes would be too many to call them small.
        let sides = if scale == Scale::Small { (rows / 2 + 1, columns / 2 + 1) } else { (rows, columns) };
        let layers = rng.usize(1..=if scale == Scale::Medium { 10 } else { 4 });
        Self(Tomatoes::random(rng, layers, sides))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Tomatoes::filled(14, 14, UNRIPE)))
    }

    fn few_routes() -> Option<Self> {
        Some(Self(Tomatoes::filled(14, 14, EMPTY)))
    }

    fn long_to_read(_: &mut Rng) -> Option<Self> {
        Some(Self(Tomatoes::filled(100, 100, EMPTY)))
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        Box::new(self.0.smaller().map(Self))
    }

    fn size(&self) -> usize {
        self.0.board.values().len()
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        let mut mistakes = lift(Tomatoes::mistakes(), |tomato: &Self| &tomato.0);
        mistakes.extend([
            Mistake::new("layers-run-together", say!("advice-layers-run-together"), |tomato: &Self| {
                let rows = tomato.0.rows();
                tomato.spreading(|row| vec![row.checked_sub(1), Some(row + 1), row.checked_sub(rows), Some(row + rows)])
            }),
            Mistake::new("stays-in-its-layer", say!("advice-stays-in-its-layer"), |tomato: &Self| {
                let rows = tomato.0.rows();
                let beside = |row: usize| {
                    [row.checked_sub(1), Some(row + 1)].map(|next| next.filter(|next| next / rows == row / rows))
                };
                tomato.spreading(|row| beside(row).into())
            }),
        ]);
        mistakes
    }
}
