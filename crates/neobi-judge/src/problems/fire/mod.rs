//! 4179: the minutes in which a runner gets out of a burning maze.

use neobi::grid::{Grid, Rules};

use super::prelude::*;
use crate::shared::ruled::Ruled;

/// A board of `J` (the runner), `F` (fire), `.` and `#`.
pub struct Fire(Board);

const NEVER: u32 = u32::MAX;

impl Fire {
    /// The maze to search.
    fn grid(&self) -> Solved<Grid> {
        self.0.grid_where(|&cell| cell != b'#')
    }

    /// The minute at which each cell is reached from `sources`, or `u32::MAX`.
    fn minutes(&self, sources: impl IntoIterator<Item = Cell>, budget: &Budget) -> Solved<Board<u32>> {
        Ok(self.0.alike(Search::new(&self.grid()?, sources).budget(budget).distances()?.into_vec()))
    }

    /// The runner's cells, up to the one on the rim from which they step out.
    fn route(&self, budget: &Budget) -> Solved<Option<Vec<Cell>>> {
        let (grid, rules) = (self.grid()?, Rules::new().hazard(self.0.find(b'F')));
        let goals = self.0.cells().filter(|&cell| self.0.on_rim(cell) && grid.is_open(cell)).collect();
        Ruled { grid, rules, start: self.0.piece(b'J'), goals }.route(budget)
    }

    fn runner_in_the_middle(board: Board) -> Self {
        let middle = (board.rows() / 2, board.columns() / 2);
        Self(board.with(middle, b'J'))
    }
}

impl Problem for Fire {
    const INFO: Info =
        Info::new("4179", "fire", "problem-title-fire").limits(1000, 256).no_answer("IMPOSSIBLE", "view-why-none");
    const CORNERS: &[&str] = &[
        "3 3/#F#/#J#/#.#",
        "1 1/J",
        "1 2/JF",
        "3 3/###/#J./###",
        "3 3/###/#J#/###",
        "3 3/###/#J./##F",
        "3 3/F##/#J./###",
        "3 3/F.#/#J#/#.F",
        "4 3/###/#J#/#.#/#.#",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self::runner_in_the_middle(Board::filled(1000, 1000, b'.').with((0, 0), b'F')),
        |_| Self(Board::corridor(997, 998, *b".#").with((0, 0), b'J').framed(b'#').with((998, 998), b'.')),
        |rng| Self::runner_in_the_middle(Board::noise(rng, (1000, 1000), 10..=20, *b"F.")),
    ];

    shrinks!(smaller(|cell| if cell == b'J' { cell } else { b'.' }));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::line(reader, First::Rows, 1..=1000)?;
        sides.with_pieces(reader, b"#.JF", &[(b'J', 1, "reader-runner")], |_, _, _| Ok(())).map(Self)
    }

    fn print(&self) -> String {
        self.0.print(First::Rows, Spacing::Packed)
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(self.route(budget)?.map_or_else(|| line("IMPOSSIBLE"), |cells| line(cells.len())))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        if let Some(cells) = self.route(budget)? {
            return Ok(Some(text::route(&self.0, b'#', &cells)));
        }
        let (runner, fire) = (self.minutes(self.0.find(b'J'), budget)?, self.minutes(self.0.find(b'F'), budget)?);
        let minute = |minute: u32| if minute == NEVER { "-".into() } else { minute.to_string() };
        let label = |cell| {
            if self.0[cell] == b'#' { "#".into() } else { format!("{}/{}", minute(runner[cell]), minute(fire[cell])) }
        };
        let caption = say!("problem-fire-minutes");
        Ok(text::captioned(caption, text::table(&self.0, label)))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (sides, fires) = (scale.sides(rng, 1..=998), rng.usize(..=3));
        let inside = Board::noise(rng, sides, 0..=30, *b"#.").scatter(rng, [b'J']);
        if scale == Scale::Tiny {
            return Self(inside.scatter(rng, vec![b'F'; fires]));
        }
        // A runner who starts away from the rim, and has few doors, can be cut off by the fire.
        let doors = rng.usize(2..=12);
        Self(inside.framed(b'#').scatter(rng, vec![b'.'; doors]).scatter(rng, vec![b'F'; fires]))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Board::filled(40, 40, b'.').with((0, 0), b'F').with((5, 5), b'J').framed(b'#').with((41, 40), b'.')))
    }

    fn few_routes() -> Option<Self> {
        Some(Self::runner_in_the_middle(Board::filled(42, 42, b'#')))
    }

    fn long_to_read(_: &mut Rng) -> Option<Self> {
        Some(Self::runner_in_the_middle(Board::filled(1000, 1000, b'#')))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let field = slips.headed(&self.0, First::Rows, b'.');
        let (start, mut fires) = (field.piece(b'J'), field.find(b'F'));
        slips.fails_if("advice-starts-on-the-rim", || self.0.find(b'J').any(|cell| self.0.on_rim(cell)));
        slips.fails_if("advice-no-fire", || fires.is_empty());
        fires.retain(|_| !slips.has("advice-fire-stands-still"));
        let fire = slips.part("advice-part-fire", || {
            let moves = field.moves(&FOUR);
            slips.search(fires).by(|spot| moves.onto(spot, |next| field[next] != b'#'))
        });
        let lead = slips.value(1, &[("advice-ties-with-the-fire", 0), ("advice-fire-a-minute-early", 2)]);
        let unburnt_is_open = !slips.has("advice-unburnt-cells-are-shut");
        let is_safe = |spot, minute| {
            field[spot] != b'F' && fire.distance_to(spot).map_or(unburnt_is_open, |fire| minute + lead <= fire)
        };
        // The runner is out on reaching `None`, which a program finds from the rim or by a move off the field.
        let by_the_rim = slips.habit("exit", 2) == 0;
        let found = slips.part("advice-part-runner", || {
            let moves = field.moves(&FOUR);
            slips.search([Some(start)]).until(|spot| spot.is_none()).by_time(|spot, minute| {
                let Some(spot) = spot else { return Vec::new() };
                let is_out = if by_the_rim {
                    field.on_rim(spot)
                } else {
                    moves.offsets().any(|by| moves.step(spot, by).is_none())
                };
                let onward = moves.onto(spot, |next| field[next] != b'#').filter(|&next| is_safe(next, minute + 1));
                if is_out { vec![None] } else { onward.map(Some).collect() }
            })
        });
        line(slips.answer(found.distance(), "advice-counts-the-step-out", "IMPOSSIBLE"))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let [runners, fires] = [b'J', b'F'].map(|mark| self.0.find(mark).collect::<Vec<_>>());
        Ok(neobi_view::scenes::fire(&self.grid()?, &runners, &fires, &self.route(budget)?.unwrap_or_default(), budget)?)
    }
}
