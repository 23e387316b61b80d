//! 1261: the fewest walls to break on the way through a maze.

use neobi::Path;
use neobi::grid::{Grid, Shape};
use neobi_ask::Query;
use neobi_view::scenes;

use super::prelude::*;
use crate::shared::maze;

/// A board with `1` for a wall.
pub struct Algospot(Board);

const OPEN: u8 = b'0';
const WALL: u8 = b'1';

impl Algospot {
    /// The grid to search, on which entering a wall costs 1 and an open cell nothing.
    fn grid(&self) -> Solved<Grid> {
        let costs = self.0.values().iter().map(|&cell| u64::from(cell == WALL)).collect();
        Ok(Grid::open(Shape::new(self.0.rows(), self.0.columns())?).with_costs(costs)?)
    }

    /// A route through the fewest walls.
    fn route(&self, budget: &Budget) -> Solved<Path<Cell, u64>> {
        let (start, goal) = self.0.corners();
        let path = Search::new(&self.grid()?, [start]).weighted::<u64>().budget(budget).path_to(&goal)?;
        Ok(path.expect("every cell can be entered"))
    }
}

impl Problem for Algospot {
    const INFO: Info = Info::new("1261", "algospot", "problem-title-algospot")
        .limits(1000, 128)
        .no_extra_time()
        .derived("view-why-walls");
    const CORNERS: &[&str] = &["2 2/01/10", "1 1/0", "2 2/01/00", "2 2/00/10", "3 1/010", "1 4/0/1/1/0", "3 2/011/000"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Board::noise(rng, (100, 100), 45..=60, [WALL, OPEN]).with_corners(OPEN)),
        |_| Self(maze::longest(100, [OPEN, WALL])),
        |_| Self(Board::filled(100, 100, WALL).with_corners(OPEN)),
        |_| Self(Board::filled(100, 100, OPEN)),
    ];

    shrinks!(smaller(|_| OPEN));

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

    fn model(&self, slips: &Slips<'_>) -> String {
        let field = slips.headed(&self.0, First::Columns, OPEN);
        let (moves, (start, goal)) = (field.moves(&FOUR), field.corners());
        let costly = if slips.has("advice-costs-inverted") { OPEN } else { WALL };
        let search = slips.search([start]).until(|spot| spot == goal);
        let found = search.by_cost(|spot| moves.from(spot).map(|next| (next, i64::from(field[next] == costly))));
        line(slips.answer(found.distance(), "advice-counts-costs", LOST))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let (start, goal) = self.0.corners();
        Ok(scenes::solved(&Query::on_grid(self.grid()?, [start], [goal]), None, budget)?.noted(say!("view-wall-costs")))
    }
}
