//! 18405: which strain holds a cell after some seconds, when the lowest number wins each tie.

use neobi::grid::{Grid, Shape};
use neobi_ask::{Distance, Query};
use neobi_view::scenes;

use super::prelude::*;
use crate::shared::shrink::lower;

/// A dish of strains, and the question about it.
#[derive(Clone)]
pub struct Infection {
    /// The highest number that a strain may have.
    strains: usize,
    /// Each cell's strain, or 0.
    board: Board<i32>,
    /// How long they spread.
    seconds: usize,
    /// The cell that is asked about, from 0.
    target: Cell,
}

impl Infection {
    /// The dish to search.
    fn grid(&self) -> Solved<Grid> {
        Ok(Grid::open(Shape::new(self.board.rows(), self.board.columns())?))
    }

    /// The infected cells, lowest strain first, which is the order in which they win ties.
    fn sources(&self) -> Vec<Cell> {
        let mut sources = self.infected();
        sources.sort_by_key(|&cell| self.board[cell]);
        sources
    }

    fn infected(&self) -> Vec<Cell> {
        self.board.cells().filter(|&cell| self.board[cell] > 0).collect()
    }

    /// Each cell's strain when the time is up, or 0.
    fn spread(&self, budget: &Budget) -> Solved<Board<i32>> {
        let (grid, sources, seconds) = (self.grid()?, self.sources(), self.seconds);
        let nearest =
            Search::new(&grid, sources.iter().copied()).max_depth(seconds as u32).budget(budget).nearest_sources()?;
        let strain = |cell| nearest.source_of(&cell).map_or(0, |source| self.board[sources[source]]);
        Ok(Board::from_fn(self.board.rows(), self.board.columns(), strain))
    }

    fn scattered(rng: &mut Rng, side: usize, strains: usize, count: usize) -> Self {
        let pieces: Vec<_> = (0..count).map(|_| rng.i32(1..=strains as i32)).collect();
        let board = Board::filled(side, side, 0).scatter(rng, pieces);
        let target = board.any_cell(rng);
        Self { strains, board, seconds: 10_000, target }
    }

    /// The distance from the target to each infected cell, ascending.
    fn distances(&self) -> Vec<usize> {
        let away = |cell: Cell| cell.row.abs_diff(self.target.row) + cell.column.abs_diff(self.target.column);
        let mut distances: Vec<_> = self.infected().into_iter().map(away).collect();
        distances.sort_unstable();
        distances
    }
}

impl Problem for Infection {
    const INFO: Info =
        Info::new("18405", "infection", "problem-title-infection").limits(1000, 256).derived("view-why-strain");
    const CORNERS: &[&str] = &[
        "1 1/1/0 1 1",
        "2 1/1 0/0 0/0 1 2",
        "2 1/1 0/0 0/1 1 2",
        "2 1/1 0/0 0/1 2 2",
        "2 1/1 0/0 0/0 2 2",
        "2 2/2 0/0 1/1 1 2",
        "2 2/1 0/0 2/1 2 1",
        "2 2/0 1/2 0/5 2 1",
        "3 3/3 0 0/0 0 0/0 0 3/1 1 2",
        "2 10/10 0/0 2/1 1 2",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self::scattered(rng, 200, 1000, 1000),
        |_| Self {
            strains: 1000,
            board: Board::filled(200, 200, 0).with((0, 0), 1000),
            seconds: 10_000,
            target: Cell::new(199, 199),
        },
        |rng| Self { seconds: 1, ..Self::scattered(rng, 200, 1000, 30_000) },
    ];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::square(reader, 1..=200)?;
        let strains = reader.limited("reader-strains", 1..=1000, 0..=i32::MAX as usize)?;
        reader.end_line()?;
        let highest = if reader.is_strict() { strains as i64 } else { i32::MAX.into() };
        let board =
            sides.board(reader, Spacing::Spaced, |reader, _| Ok(reader.digits("reader-cell", 0..=highest)? as i32))?;
        reader.warn_if(reader.last(), || board.values().iter().all(|&cell| cell == 0), "reader-no-virus");
        let seconds = reader.count("reader-seconds", 0..=10_000)?;
        let target = Cell::new(
            reader.number("reader-row-x", 1..=sides.rows)? - 1,
            reader.number("reader-column-y", 1..=sides.rows)? - 1,
        );
        reader.end_line()?;
        Ok(Self { strains, board, seconds, target })
    }

    fn print(&self) -> String {
        let Self { strains, board, seconds, target } = self;
        format!(
            "{} {strains}\n{}{seconds} {} {}\n",
            board.rows(),
            board.print_rows(),
            target.row + 1,
            target.column + 1
        )
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.spread(budget)?[self.target]))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let spread = self.spread(budget)?;
        let label =
            |cell| if cell == self.target { format!("[{}]", spread[cell]) } else { format!("{} ", spread[cell]) };
        let caption = say!("problem-dish");
        Ok(text::captioned(caption, text::table(&spread, label)))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (side, strains) = (scale.pick(rng, 1, 200), rng.usize(1..=12));
        let count = rng.usize(1..=side + 1);
        let mut dish = Self::scattered(rng, side, strains, count);
        // One cell is all that is printed, so it should often be contested, and reached just as the time is up.
        for _ in 0..rng.usize(..8) {
            if !matches!(dish.distances()[..], [first, second, ..] if first == second) {
                dish.target = dish.board.any_cell(rng);
            }
        }
        let arrival = dish.distances()[0];
        Self {
            seconds: [arrival / 3, arrival.saturating_sub(1), arrival, arrival, arrival + side][rng.usize(..5)],
            ..dish
        }
    }

    fn many_routes() -> Option<Self> {
        Some(Self {
            strains: 1,
            board: Board::filled(30, 30, 0).with((0, 0), 1),
            seconds: 60,
            target: Cell::new(29, 29),
        })
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        let cut =
            self.board.cuts().filter(|(rows, columns)| rows.len() == columns.len()).filter_map(|(rows, columns)| {
                let kept = |place: usize, gone: &std::ops::Range<usize>| {
                    (!gone.contains(&place)).then(|| if place < gone.start { place } else { place - gone.len() })
                };
                let target = Cell::new(kept(self.target.row, &rows)?, kept(self.target.column, &columns)?);
                Some(Self { board: self.board.cut(&rows, &columns), target, ..*self })
            });
        let emptier = self.board.plainer(|_| 0).map(|board| Self { board, ..*self });
        let sooner = lower(self.seconds).map(|seconds| Self { seconds, ..self.clone() });
        let halved = self.board.plainer(|strain| (strain + 1) / 2).map(|board| Self { board, ..*self });
        let fewer = lower(self.strains).map(|strains| Self { strains, ..self.clone() });
        let nearer =
            self.board.cells().take_while(|&cell| cell != self.target).map(|target| Self { target, ..self.clone() });
        Box::new(cut.chain(emptier).chain(sooner).chain(halved).chain(fewer).chain(nearer.take(8)))
    }

    fn size(&self) -> usize {
        self.board.values().len()
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        slips.fails_if("advice-zero-seconds", || self.seconds == 0 && self.board[self.target] == 0);
        let field = slips.field(&self.board, 0);
        let (moves, mut sources) = (field.moves(&FOUR), field.spots());
        sources.retain(|&spot| field[spot] > 0);
        match (slips.has("advice-strains-unsorted"), slips.has("advice-highest-strain-wins")) {
            (true, _) => {}
            (_, is_reversed) => sources.sort_by_key(|&spot| if is_reversed { -field[spot] } else { field[spot] }),
        }
        let search = slips.search(sources).within(slips.limit(self.seconds as i64, "advice-the-seconds"));
        let found = search.by(|spot| moves.onto(spot, |next| field[next] == 0));
        let Cell { row, column, .. } = self.target;
        let target = match (slips.has("advice-row-and-column-swapped"), slips.one_of("advice-target-from-one", 3)) {
            (true, _) => Cell::new(column, row),
            (_, Some(way)) => Cell::new(row + [1, 1, 0][way], column + [1, 0, 1][way]),
            _ => self.target,
        };
        if target.row.max(target.column) == self.board.rows() && slips.habit("padded", 2) == 0 {
            slips.out_of_bounds();
        }
        let back = std::iter::successors(Some(Spot::from(target)), |&spot| found.parent(spot)).take(self.size());
        line(back.map(|spot| field[spot]).find(|&strain| strain > 0).unwrap_or(0))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let sources = self.sources();
        let query =
            Query::on_grid(self.grid()?, sources.clone(), []).within(Some(Distance::Whole(self.seconds as u64)));
        let strain = |source: usize| self.board[sources[source]] as usize;
        Ok(scenes::territories(&query, &strain, Some(self.target), budget)?)
    }
}
