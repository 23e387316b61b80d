//! 7562: the fewest jumps of a knight between two squares.

use neobi::Path;
use neobi::grid::{Grid, Moves, Shape};
use neobi_ask::Query;
use neobi_view::scenes;

use super::prelude::*;
use crate::model::KNIGHT;
use crate::shared::shrink::{self, lower};

/// The tests of one input.
pub struct Knight(Vec<Trip>);

/// One test: two squares of an empty board.
#[derive(Clone, Copy, Debug)]
struct Trip {
    /// The side of the board.
    side: usize,
    /// Where the knight is.
    start: Cell,
    /// Where it must go.
    goal: Cell,
}

impl Trip {
    /// The board to search.
    fn grid(&self) -> Solved<Grid> {
        Ok(Grid::open(Shape::new(self.side, self.side)?).with_moves(Moves::Knight)?)
    }

    /// A shortest route. Only a board smaller than the judge's may have none.
    fn route(&self, budget: &Budget) -> Solved<Option<Path<Cell>>> {
        Ok(Search::new(&self.grid()?, [self.start]).budget(budget).path_to(&self.goal)?)
    }

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let side = reader.limited("reader-side", 4..=300, 1..=Sides::MAX_UNLISTED_SIDE)?;
        reader.end_line()?;
        let mut square = |what| {
            let cell = Cell::new(reader.number(what, 0..=side - 1)?, reader.number(what, 0..=side - 1)?);
            reader.end_line().map(|()| cell)
        };
        Ok(Self { side, start: square("reader-start-coordinate")?, goal: square("reader-goal-coordinate")? })
    }

    fn from_numbers([side, a, b, c, d]: [usize; 5]) -> Self {
        Self { side, start: Cell::new(a, b), goal: Cell::new(c, d) }
    }

    fn random(rng: &mut Rng, side: usize) -> Self {
        let mut place = || if rng.u8(..4) == 0 { (side - 1) * rng.usize(..2) } else { rng.usize(..side) };
        Self::from_numbers([side, place(), place(), place(), place()])
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        let numbers = [self.side, self.start.row, self.start.column, self.goal.row, self.goal.column];
        // Each set of numbers is lowered together, so that the trip can slide towards a corner as the board shrinks.
        let sets: [&[usize]; 10] =
            [&[0, 1, 2, 3, 4], &[0], &[0, 1, 2], &[0, 3, 4], &[1, 3], &[2, 4], &[1], &[2], &[3], &[4]];
        Box::new(sets.into_iter().flat_map(move |set| {
            let least = set.iter().map(|&index| numbers[index]).min().unwrap_or(0);
            lower(least).map(move |low| {
                Self::from_numbers(std::array::from_fn(|index| {
                    numbers[index] - if set.contains(&index) { least - low } else { 0 }
                }))
            })
        }))
    }
}

impl Problem for Knight {
    const INFO: Info = Info::new("7562", "knight", "problem-title-knight").limits(1000, 256);
    const CORNERS: &[&str] = &[
        "1/4/0 0/1 2",
        "1/4/2 2/2 2",
        "1/4/0 0/0 3",
        "1/4/3 3/0 0",
        "1/4/3 3/2 2",
        "1/4/0 0/1 1",
        "2/4/0 0/2 1/4/0 0/3 3",
        "2/8/0 0/7 7/4/3 0/0 0",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self(vec![Trip::from_numbers([300, 0, 0, 299, 299]), Trip::from_numbers([300, 299, 0, 0, 299])]),
        |rng| Self((0..5).map(|_| Trip::random(rng, 300)).collect()),
    ];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        reader.tests(Trip::read).map(Self)
    }

    fn print(&self) -> String {
        let trip = |Trip { side, start, goal }: &Trip| {
            format!("{side}\n{} {}\n{} {}", start.row, start.column, goal.row, goal.column)
        };
        line(self.0.len()) + &lines(self.0.iter().map(trip))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        self.0.iter().map(|trip| Ok(or_minus_one(trip.route(budget)?.map(|path| path.distance())))).collect()
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let stops = |path: Path<Cell>| text::stops(path.states().iter().map(|cell| format!("({cell})")));
        text::each_test(&self.0, |trip| Ok(trip.route(budget)?.map(stops)))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        Self(scale.tests(rng, |rng| {
            let side = scale.pick(rng, 4, 300);
            Trip::random(rng, side)
        }))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(vec![Trip::from_numbers([70, 0, 0, 69, 69])]))
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        Box::new(shrink::tests(&self.0, Trip::smaller).map(Self))
    }

    fn size(&self) -> usize {
        self.0.iter().map(|trip| trip.side).max().unwrap_or(0)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        slips.tests(&self.0, |trip| {
            let moves = slips.field(&Board::filled(trip.side, trip.side, ()), ()).moves(&KNIGHT);
            let [start, goal] = [trip.start, trip.goal].map(Spot::from);
            let goal = if slips.has("advice-goal-mirrored") {
                Cell::new(trip.goal.column, trip.goal.row).into()
            } else {
                goal
            };
            let found = slips.search([start]).until(|spot| spot == goal).by(|spot| moves.from(spot));
            slips.answer(found.distance(), "advice-counts-moves", LOST)
        })
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        crate::scenes::first(&self.0, |trip| {
            Ok(scenes::solved(&Query::on_grid(trip.grid()?, [trip.start], [trip.goal]), None, budget)?)
        })
    }
}
