//! 4179: the minutes in which a runner gets out of a burning maze.
//!
//! Fire that catches the runner on the way also reaches every later cell in time. So two plain searches are enough: an
//! exit is safe if the runner is strictly nearer to it than the fire.

use neobi::grid::Grid;

use super::prelude::*;

/// A board of `J` (the runner), `F` (fire), `.` and `#`.
pub struct Fire(pub Board);

const NEVER: u32 = u32::MAX;

fn output(minutes: Option<u32>) -> String {
    minutes.map_or_else(|| line("IMPOSSIBLE"), line)
}

impl Fire {
    /// The maze to search.
    pub fn grid(&self) -> Solved<Grid> {
        self.0.grid_where(|&cell| cell != b'#')
    }

    /// The minute at which each cell is reached from `sources`, or `u32::MAX`.
    pub fn minutes(&self, sources: impl IntoIterator<Item = Cell>, budget: &Budget) -> Solved<Board<u32>> {
        Ok(self.0.alike(Search::new(&self.grid()?, sources).budget(budget).distances()?.into_vec()))
    }

    /// The runner's cells, up to the one on the rim from which they step out.
    pub fn route(&self, budget: &Budget) -> Solved<Option<Vec<Cell>>> {
        let Some((_, exit)) = self.exit(self.0.find(b'F'), |runner, fire| runner < fire, budget)? else {
            return Ok(None);
        };
        Ok(Search::new(&self.grid()?, self.0.find(b'J')).budget(budget).path_to(&exit)?.map(neobi::Path::into_states))
    }

    /// The minutes to step out of the nearest rim cell that `is_safe`, given when the runner and the fire reach it.
    fn exit(
        &self,
        fires: impl IntoIterator<Item = Cell>,
        is_safe: fn(u32, u32) -> bool,
        budget: &Budget,
    ) -> Solved<Option<(u32, Cell)>> {
        let (runner, fire) = (self.minutes(self.0.find(b'J'), budget)?, self.minutes(fires, budget)?);
        let exits = self
            .0
            .cells()
            .filter(|&cell| self.0.on_rim(cell) && runner[cell] != NEVER && is_safe(runner[cell], fire[cell]));
        Ok(exits.map(|cell| (runner[cell] + 1, cell)).min_by_key(|&(minutes, _)| minutes))
    }

    fn escaping(&self, fires: impl IntoIterator<Item = Cell>, is_safe: fn(u32, u32) -> bool) -> Option<String> {
        Some(output(self.exit(fires, is_safe, &one_thread()).ok()?.map(|(minutes, _)| minutes)))
    }

    fn runner_in_the_middle(board: Board) -> Self {
        let middle = (board.rows() / 2, board.columns() / 2);
        Self(board.with(middle, b'J'))
    }
}

impl Problem for Fire {
    const INFO: Info = Info::new("4179", "fire", "problem-title-fire").limits(1000, 256);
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

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::line(reader, First::Rows, 1..=1000)?;
        sides.with_pieces(reader, b"#.JF", &[(b'J', 1, "reader-runner")], |_, _, _| Ok(())).map(Self)
    }

    fn print(&self) -> String {
        self.0.print(First::Rows, Spacing::Packed)
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(output(self.exit(self.0.find(b'F'), |runner, fire| runner < fire, budget)?.map(|(minutes, _)| minutes)))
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

    fn smaller(&self) -> Candidates<'_, Self> {
        Box::new(self.0.smaller(|cell| if cell == b'J' { cell } else { b'.' }).map(Self))
    }

    fn size(&self) -> usize {
        self.0.values().len()
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        let ahead = |runner, fire| runner < fire;
        vec![
            Mistake::new("ties-with-the-fire", say!("advice-ties-with-the-fire"), |fire: &Self| {
                fire.escaping(fire.0.find(b'F'), |runner, fire| runner <= fire)
            }),
            Mistake::new("fire-stands-still", say!("advice-fire-stands-still"), move |Self(board): &Self| {
                let walled = board.values().iter().map(|&cell| if cell == b'F' { b'#' } else { cell });
                Self(board.alike(walled.collect())).escaping([], ahead)
            }),
            Mistake::new("first-fire-only", say!("advice-one-fire-only"), move |fire: &Self| {
                fire.escaping(fire.0.find(b'F').next(), ahead)
            }),
            Mistake::new("last-fire-only", say!("advice-one-fire-only"), move |fire: &Self| {
                fire.escaping(fire.0.find(b'F').last(), ahead)
            }),
            Mistake::new("unburnt-cells-are-shut", say!("advice-unburnt-cells-are-shut"), |fire: &Self| {
                fire.escaping(fire.0.find(b'F'), |runner, fire| runner == 0 || (runner < fire && fire != NEVER))
            }),
            Mistake::new("no-last-step", say!("advice-no-last-step"), move |fire: &Self| {
                Some(output(fire.exit(fire.0.find(b'F'), ahead, &one_thread()).ok()?.map(|(minutes, _)| minutes - 1)))
            }),
            Mistake::only_when("starts-on-the-rim", say!("advice-starts-on-the-rim"), |fire: &Self| {
                fire.0.find(b'J').any(|cell| fire.0.on_rim(cell))
            }),
            Mistake::only_when("no-fire", say!("advice-no-fire"), |fire: &Self| !fire.0.values().contains(&b'F')),
            advice::no_answer("IMPOSSIBLE"),
            advice::sides_swapped(First::Rows, |fire: &Self| fire.0.is_oblong()),
        ]
    }
}
