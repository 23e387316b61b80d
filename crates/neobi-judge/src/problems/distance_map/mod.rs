//! 14940: every open cell's distance to the one target.

use neobi_ask::Query;
use neobi_view::scenes;

use super::prelude::*;

/// A board with `0` for a wall, `1` for an open cell and `2` for the target.
pub struct DistanceMap(Board);

const WALL: u8 = b'0';
const OPEN: u8 = b'1';
const TARGET: u8 = b'2';

impl DistanceMap {
    fn table(&self, value: impl Fn(Cell) -> i32) -> String {
        self.0.alike(self.0.cells().map(value).collect()).print_rows()
    }
}

impl Problem for DistanceMap {
    const INFO: Info = Info::new("14940", "distance-map", "problem-title-distance-map")
        .limits(1000, 128)
        .derived("view-why-distance-map");
    const CORNERS: &[&str] =
        &["2 2/2 1/1 1", "2 2/1 1/1 2", "2 2/2 0/0 1", "2 2/2 0/0 0", "2 3/1 0 2/1 1 1", "3 2/1 1/2 0/1 1"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Board::noise(rng, (1000, 1000), 15..=20, [WALL, OPEN]).with((500, 500), TARGET)),
        |_| Self(Board::corridor(1000, 1000, [OPEN, WALL]).with((0, 0), TARGET)),
    ];

    shrinks!(smaller(|cell| cell.max(OPEN)));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let board = Sides::line(reader, First::Rows, 2..=1000)?.cells(reader, Spacing::Spaced, b"012")?;
        board.with_one_each(reader, &[(TARGET, "reader-target")]).map(Self)
    }

    fn print(&self) -> String {
        self.0.print(First::Rows, Spacing::Spaced)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let field = slips.headed(&self.0, First::Rows, WALL);
        let (moves, target) = (field.moves(&FOUR), field.piece(TARGET));
        let found = slips.search([target]).by(|spot| moves.onto(spot, |next| field[next] != WALL));
        let (walls, cut_off) =
            (slips.one_of("advice-wall-not-zero", 2), if slips.has("advice-cut-off-is-zero") { 0 } else { -1 });
        let is_touched = |cell| self.0.neighbours(cell).any(|next| found.distance_to(next.into()).is_some());
        self.table(|cell| match found.distance_to(cell.into()) {
            Some(distance) => slips.count(distance, "advice-counts-moves") as i32,
            None if self.0[cell] == WALL => -i32::from(walls.is_some_and(|way| way == 0 || !is_touched(cell))),
            None => cut_off,
        })
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        let grid = self.0.grid_where(|&cell| cell != WALL)?;
        let distances = Search::new(&grid, self.0.find(TARGET)).budget(budget).distances()?;
        Ok(self.table(|cell| distances.get(&cell).map_or(-i32::from(self.0[cell] != WALL), |distance| distance as i32)))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        Ok(scenes::solved(
            &Query::on_grid(self.0.grid_where(|&cell| cell != WALL)?, self.0.find(TARGET), []),
            None,
            budget,
        )?)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let sides = scale.sides(rng, 2..=1000);
        Self(Board::random_maze(rng, sides, [OPEN, WALL]).scatter(rng, [TARGET]))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Board::filled(30, 30, OPEN).with((0, 0), TARGET)))
    }

    fn few_routes() -> Option<Self> {
        Some(Self(Board::corridor(30, 30, [OPEN, WALL]).with((0, 0), TARGET)))
    }
}
