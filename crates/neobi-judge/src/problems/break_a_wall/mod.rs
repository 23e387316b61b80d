//! 2206: the cells on a shortest route through a maze, passing through at most one wall.

use super::prelude::*;
use crate::shared::maze;
use crate::shared::rationed::{OPEN, Rationed, WALL};

/// A board with `1` for a wall.
pub struct BreakAWall(Board);

impl BreakAWall {
    /// A shortest route, with the wall that it breaks among its cells.
    fn route(&self, budget: &Budget) -> Solved<Option<Vec<Cell>>> {
        Rationed { board: self.0.clone(), most: 1 }.breaking()?.route(budget)
    }
}

impl Problem for BreakAWall {
    const INFO: Info =
        Info::new("2206", "break-a-wall", "problem-title-break-a-wall").limits(2000, 192).derived("view-why-cells");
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

    shrinks!(smaller(|_| OPEN));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::line(reader, First::Rows, 1..=1000)?;
        maze::read(reader, sides, OPEN).map(Self)
    }

    fn print(&self) -> String {
        self.0.print(First::Rows, Spacing::Packed)
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(or_minus_one(self.route(budget)?.map(|cells| cells.len())))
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

    fn model(&self, slips: &Slips<'_>) -> String {
        let field = slips.headed(&self.0, First::Rows, OPEN);
        let (moves, (start, goal)) = (field.moves(&FOUR), field.corners());
        let limits = [("advice-breaks-none", 0), ("advice-breaks-two", 2), ("advice-breaks-any-number", i32::MAX)];
        let most = slips.value(1, &limits);
        let (forgets, must_break) = (slips.has("advice-break-forgotten"), slips.one_of("advice-one-goal-state", 2));
        let is_goal = |(spot, broken)| spot == goal && must_break.is_none_or(|way| broken == way as i32);
        let search = slips
            .search([(start, 0)])
            .until(is_goal)
            .or_marking("advice-one-mark-for-both-states", |(spot, _)| (spot, 0));
        let found = search.by(|(spot, broken)| {
            let field = &field;
            moves.from(spot).filter_map(move |next| match field[next] {
                OPEN => Some((next, if forgets { 0 } else { broken })),
                _ => (broken < most).then_some((next, (broken + 1).min(2))),
            })
        });
        line(slips.answer(found.distance().map(|moves| moves + 1), "advice-counts-cells", "-1"))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        // The maze twice: a move into a wall leads from the first copy to the second.
        let enter =
            |from: Cell, to: Cell| Cell::new_3d(from.layer + usize::from(self.0[to] == WALL), to.row, to.column);
        let next = |from: Cell| self.0.neighbours(from).map(move |to| enter(from, to));
        let mut route = self.route(budget)?.unwrap_or_default();
        (1..route.len()).for_each(|step| route[step] = enter(route[step - 1], route[step]));
        let names = [say!("view-slice-unbroken"), say!("view-slice-broken")];
        boards::slices((&self.0, OPEN), &names, next, route, budget)
    }
}
