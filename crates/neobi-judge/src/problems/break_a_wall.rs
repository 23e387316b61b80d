//! 2206: the cells on a shortest route through a maze, passing through at most one wall.

use super::prelude::*;
use crate::shared::Move;
use crate::shared::maze;
use crate::shared::wrong_searches::{ORDERS, Step, keyed_search};

/// A board with `1` for a wall.
pub struct BreakAWall(pub Board);

const OPEN: u8 = b'0';
const WALL: u8 = b'1';

impl BreakAWall {
    /// The fewest moves, and the wall to break if any shortens the route: the one nearest to both ends together.
    fn fewest_moves(&self, budget: &Budget) -> Solved<(Option<u32>, Option<Cell>)> {
        let (board, grid, (start, goal)) = (&self.0, self.0.grid(OPEN)?, self.0.corners());
        let field = |end| Solved::Ok(board.alike(Search::new(&grid, [end]).budget(budget).distances()?.into_vec()));
        let (from_start, from_goal) = (field(start)?, field(goal)?);
        let beside =
            |field: &Board<u32>, wall| board.neighbours(wall).map(|cell| field[cell]).min().unwrap_or(u32::MAX);
        let through = |wall| beside(&from_start, wall).saturating_add(beside(&from_goal, wall)).saturating_add(2);
        let best = board.find(WALL).map(|wall| (through(wall), wall)).min_by_key(|&(moves, _)| moves);
        Ok(match best {
            Some((moves, wall)) if moves < from_start[goal] => (Some(moves), Some(wall)),
            _ => (Some(from_start[goal]).filter(|&moves| moves < u32::MAX), None),
        })
    }

    /// A shortest route, with the wall that it breaks among its cells.
    pub fn route(&self, budget: &Budget) -> Solved<Option<Vec<Cell>>> {
        let (mut grid, (start, goal)) = (self.0.grid(OPEN)?, self.0.corners());
        if let (_, Some(wall)) = self.fewest_moves(budget)? {
            grid.set_open(wall, true)?;
        }
        Ok(Search::new(&grid, [start]).budget(budget).path_to(&goal)?.map(neobi::Path::into_states))
    }

    /// What a queue search over (cell, walls broken) prints, if it may break `most` and tells states apart by `key`.
    fn searching(&self, ways: &[Move], most: u32, key: fn((Cell, u32)) -> (Cell, u32)) -> Option<String> {
        let (board, (start, goal)) = (&self.0, self.0.corners());
        let moves = keyed_search((start, 0), ways, key, |(cell, broken), way| match board.step(cell, way) {
            Some(next) if next == goal => Step::Goal,
            Some(next) if board[next] == OPEN => Step::To((next, broken)),
            Some(next) if broken < most => Step::To((next, broken + 1)),
            _ => Step::Nowhere,
        });
        Some(or_minus_one(if start == goal { Some(1) } else { moves.map(|moves| moves + 1) }))
    }
}

impl Problem for BreakAWall {
    const INFO: Info = Info::new("2206", "break-a-wall", "problem-title-break-a-wall").limits(2000, 192);
    const CORNERS: &[&str] = &[
        "2 2/00/00",
        "1 1/0",
        "2 2/01/10",
        "1 3/010",
        "4 1/0/1/1/0",
        "1 5/01010",
        "3 3/011/111/110",
        "2 6/010010/000110",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Board::noise(rng, (1000, 1000), 20..=25, [WALL, OPEN]).with_corners(OPEN)),
        |_| Self(maze::longest(1000, [OPEN, WALL])),
        |_| Self(Board::filled(1000, 1000, OPEN)),
    ];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::line(reader, First::Rows, 1..=1000)?;
        maze::read(reader, sides, OPEN).map(Self)
    }

    fn print(&self) -> String {
        self.0.print(First::Rows, Spacing::Packed)
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(or_minus_one(self.fewest_moves(budget)?.0.map(|moves| moves + 1)))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(self.route(budget)?.map(|cells| text::route(&self.0, WALL, &cells)))
    }

    fn constructed(_: &mut Rng) -> Vec<Self> {
        // With the goal walled in, the one break must come last, however many short cuts come before.
        maze::windings([OPEN, WALL])
            .flat_map(|board| [maze::goal_shut_in(board.clone(), WALL), board])
            .map(Self)
            .collect()
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let sides = scale.sides(rng, 1..=1000);
        let board = Board::random_maze(rng, sides, [OPEN, WALL]);
        Self(if rng.u8(..3) == 0 { maze::goal_shut_in(board, WALL) } else { board }.with_corners(OPEN))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Board::filled(30, 30, OPEN)))
    }

    fn few_routes() -> Option<Self> {
        Some(Self(Board::filled(30, 30, WALL).with_corners(OPEN)))
    }

    fn long_to_read(_: &mut Rng) -> Option<Self> {
        Some(Self(Board::filled(1000, 1000, WALL).with_corners(OPEN)))
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        Box::new(self.0.smaller(|_| OPEN).map(Self))
    }

    fn size(&self) -> usize {
        self.0.values().len()
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        let mut mistakes = Vec::from(ORDERS.map(|(name, order)| {
            Mistake::new(format!("one-mark-{name}"), say!("advice-one-mark-for-both-states"), move |maze: &Self| {
                maze.searching(&order, 1, |(cell, _)| (cell, 0))
            })
        }));
        mistakes.extend([
            Mistake::new("breaks-none", say!("advice-breaks-none"), |maze: &Self| {
                maze.searching(&Move::ALL, 0, |state| state)
            }),
            Mistake::new("breaks-any-number", say!("advice-breaks-any-number"), |maze: &Self| {
                Some(line(maze.0.rows() + maze.0.columns() - 1))
            }),
            Mistake::new("counts-moves", say!("advice-counts-moves"), |maze: &Self| {
                Some(or_minus_one(maze.route(&one_thread()).ok()?.map(|cells| cells.len() - 1)))
            }),
            Mistake::new("right-and-down", say!("advice-route-right-and-down"), |maze: &Self| {
                maze.searching(&[Move::Right, Move::Down], 1, |state| state)
            }),
            Mistake::only_when("single-cell", say!("advice-start-is-goal"), |maze: &Self| maze.size() == 1),
            advice::no_answer("-1"),
            advice::sides_swapped(First::Rows, |maze: &Self| maze.0.is_oblong()),
        ]);
        mistakes
    }
}
