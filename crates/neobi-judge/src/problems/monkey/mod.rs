//! 1600: the fewest moves through a maze, of which at most K may be a knight's jumps.

use neobi::{Path, from_fn};

use super::prelude::*;
use crate::model::KNIGHT;
use crate::shared::rationed::{OPEN, Rationed, WALL, rationed_input};

/// A maze, and K.
pub struct Monkey(Rationed);

impl Monkey {
    /// The moves from a cell whose layer is the number of jumps made.
    fn next(&self, Cell { layer, row, column, .. }: Cell) -> impl Iterator<Item = Cell> {
        let (board, cell) = (&self.0.board, Cell::new(row, column));
        // A shortest route passes no cell twice.
        let most = self.0.most.min(board.size());
        let jumps = KNIGHT.offsets().filter_map(move |offset| Some((board.step_by(cell, offset)?, layer + 1)));
        let moves = board.neighbours(cell).map(move |next| (next, layer)).chain(jumps);
        let open = moves.filter(move |&(next, used)| board[next] == OPEN && used <= most);
        open.map(|(next, used)| Cell::new_3d(used, next.row, next.column))
    }

    fn route(&self, budget: &Budget) -> Solved<Option<Vec<Cell>>> {
        let (space, (start, goal)) = (from_fn(|&cell: &Cell| self.next(cell)), self.0.board.corners());
        let path = Search::new(&space, [start]).budget(budget).find(|cell| Cell::new(cell.row, cell.column) == goal)?;
        Ok(path.map(Path::into_states))
    }
}

impl Problem for Monkey {
    const INFO: Info = Info::new("1600", "monkey", "problem-title-monkey").limits(2000, 256);
    const CORNERS: &[&str] = &[
        "1/3 2/0 1 1/1 1 0",
        "0/1 1/0",
        "0/3 2/0 0 0/0 0 0",
        "1/2 3/0 1/1 1/1 0",
        "2/2 1/0 0",
        "1/5 2/0 0 0 1 1/0 0 0 1 0",
        "1/5 3/0 1 1 1 1/1 1 0 1 1/1 1 1 1 0",
    ];
    // All 1,240,000 states would fail programs that the judge accepts under a faster runtime.
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Rationed::noise(rng, 70, 20, 30)),
        |rng| Self(Rationed::noise(rng, 200, 20, 3)),
        |_| {
            Self(Rationed::new(
                Board::from_fn(200, 200, |cell| if cell.row < 2 || cell.column > 197 { OPEN } else { WALL }),
                30,
            ))
        },
    ];

    rationed_input!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let most = reader.count("reader-jumps-k", 0..=30)?;
        reader.end_line()?;
        let board = Sides::line(reader, First::Columns, 1..=200)?.cells(reader, Spacing::Spaced, b"01")?;
        board.check_corners(reader, OPEN).map(|()| Self(Rationed { board, most }))
    }

    fn print(&self) -> String {
        line(self.0.most) + &self.0.board.print(First::Columns, Spacing::Spaced)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let field = slips.headed(&self.0.board, First::Columns, OPEN);
        let tables = [("advice-part-steps", &FOUR), ("advice-part-jumps", &KNIGHT)];
        let [steps, jumps] = tables.map(|(part, table)| slips.part(part, || field.moves(table)));
        let is_open = |next| field[next] == OPEN;
        let moves = |spot| {
            steps
                .onto(spot, is_open)
                .map(|next| (next, false))
                .chain(jumps.onto(spot, is_open).map(|next| (next, true)))
                .collect()
        };
        line(slips.answer(self.0.model(slips, &field, "advice-the-jumps", &moves), "advice-counts-moves", "-1"))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(or_minus_one(self.route(budget)?.map(|cells| cells.len() - 1)))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        // The maze once for each number of jumps, up to as many as the search makes before it takes the goal.
        let (start, route) = (Cell::new(0, 0), self.route(budget)?.unwrap_or_default());
        let depth = if route.is_empty() { u32::MAX } else { route.len() as u32 };
        let space = from_fn(|&cell: &Cell| self.next(cell));
        let seen = Search::new(&space, [start]).max_depth(depth).budget(budget).order()?;
        let most = seen.iter().map(|cell| cell.layer).max().unwrap_or(0);
        let names = Vec::from_iter((0..=most).map(|count| say!("problem-jumps-made", count)));
        boards::slices((&self.0.board, OPEN), &names, |cell| self.next(cell), route, budget)
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(self
            .route(budget)?
            .map(|cells| text::stops(cells.iter().map(|cell| format!("({})", Cell::new(cell.row, cell.column))))))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        Self(Rationed::random(rng, scale, if scale == Scale::Medium { 200 } else { 7 }, 0))
    }
}
