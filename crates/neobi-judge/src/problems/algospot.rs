//! 1261: the fewest walls to break on the way through a maze.

use std::collections::VecDeque;

use neobi::grid::{Grid, Shape};
use neobi::{Path, weighted_from_fn};

use super::prelude::*;
use crate::shared::Move;
use crate::shared::maze;
use crate::shared::wrong_searches::ORDERS;

/// A board with `1` for a wall.
pub struct Algospot(pub Board);

const OPEN: u8 = b'0';
const WALL: u8 = b'1';

impl Algospot {
    /// The grid to search, on which entering a wall costs 1 and an open cell nothing.
    pub fn grid(&self) -> Solved<Grid> {
        let costs = self.0.values().iter().map(|&cell| u64::from(cell == WALL)).collect();
        Ok(Grid::open(Shape::new(self.0.rows(), self.0.columns())?).with_costs(costs)?)
    }

    /// A route through the fewest walls.
    pub fn route(&self, budget: &Budget) -> Solved<Path<Cell, u64>> {
        let (start, goal) = self.0.corners();
        let path = Search::new(&self.grid()?, [start]).weighted::<u64>().budget(budget).path_to(&goal)?;
        Ok(path.expect("every cell can be entered"))
    }

    /// The walls on the first route that a plain queue finds.
    fn plain_queue(&self, order: [Move; 4]) -> Option<String> {
        let (board, (start, goal)) = (&self.0, self.0.corners());
        let mut walls = board.alike(vec![None; self.size()]).with(start, Some(0));
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            for next in order.into_iter().filter_map(|way| board.step(cell, way)) {
                if walls[next].is_none() {
                    walls[next] = Some(walls[cell]? + u32::from(board[next] == WALL));
                    queue.push_back(next);
                }
            }
        }
        walls[goal].map(line)
    }
}

impl Problem for Algospot {
    const INFO: Info = Info::new("1261", "algospot", "problem-title-algospot").limits(1000, 128);
    const CORNERS: &[&str] = &["2 2/01/10", "1 1/0", "2 2/01/00", "2 2/00/10", "3 1/010", "1 4/0/1/1/0", "3 2/011/000"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Board::noise(rng, (100, 100), 45..=60, [WALL, OPEN]).with_corners(OPEN)),
        |_| Self(maze::longest(100, [OPEN, WALL])),
        |_| Self(Board::filled(100, 100, WALL).with_corners(OPEN)),
        |_| Self(Board::filled(100, 100, OPEN)),
    ];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::line(reader, First::Columns, 1..=100)?;
        maze::read(reader, sides, OPEN).map(Self)
    }

    fn print(&self) -> String {
        self.0.print(First::Columns, Spacing::Packed)
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.route(budget)?.distance()))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(Some(text::route(&self.0, WALL, self.route(budget)?.states())))
    }

    fn constructed(_: &mut Rng) -> Vec<Self> {
        maze::windings([OPEN, WALL]).map(Self).collect()
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let sides = scale.sides(rng, 1..=100);
        let dense = rng.bool();
        let board = if dense {
            Board::noise(rng, sides, 35..=80, [WALL, OPEN])
        } else {
            Board::labyrinth(rng, sides, [OPEN, WALL])
        };
        Self(board.with_corners(OPEN))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Board::filled(30, 30, WALL).with_corners(OPEN)))
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        Box::new(self.0.smaller(|_| OPEN).map(Self))
    }

    fn size(&self) -> usize {
        self.0.values().len()
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        let mut mistakes = Vec::from(ORDERS.map(|(name, order)| {
            Mistake::new(format!("plain-queue-{name}"), say!("advice-fewest-steps-not-walls"), move |maze: &Self| {
                maze.plain_queue(order)
            })
        }));
        mistakes.extend([
            Mistake::new("right-and-down", say!("advice-route-right-and-down"), |Self(board): &Self| {
                let space = weighted_from_fn(|&cell: &Cell| {
                    let onward = [Move::Right, Move::Down].into_iter().filter_map(move |way| board.step(cell, way));
                    onward.map(|next| (next, u32::from(board[next] == WALL)))
                });
                let (start, goal) = board.corners();
                Some(line(Search::new(&space, [start]).weighted::<u32>().path_to(&goal).ok()??.distance()))
            }),
            Mistake::only_when("single-cell", say!("advice-start-is-goal"), |maze: &Self| maze.size() == 1),
            advice::sides_swapped(First::Columns, |maze: &Self| maze.0.is_oblong()),
        ]);
        mistakes
    }
}
