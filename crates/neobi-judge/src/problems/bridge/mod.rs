//! 2146: the fewest cells of sea that join two islands.

use neobi::grid::Moves;

use super::prelude::*;
use crate::shared::groups;

/// A square with `1` for land.
pub struct Bridge(Board);

const SEA: u8 = b'0';
const LAND: u8 = b'1';

impl Bridge {
    /// The sea cells of a shortest bridge. All islands grow at once, and the best place where two meet names one of its ends.
    fn bridge(&self, budget: &Budget) -> Solved<Vec<Cell>> {
        let (board, grid, land) = (&self.0, self.0.grid_where(|_| true)?, Vec::from_iter(self.0.find(LAND)));
        let labels = board.alike(groups::of(board, Moves::Four, budget)?.into_labels());
        let nearest = Search::new(&grid, land.iter().copied()).budget(budget).nearest_sources()?;
        let owner = |cell: Cell| nearest.source_of(&cell).map_or(0, |source| labels[land[source]]);
        let pairs = board.cells().flat_map(|cell| board.neighbours(cell).map(move |next| [cell, next]));
        let length = |pair: &[Cell; 2]| pair.iter().filter_map(|cell| nearest.distances().get(cell)).sum::<u32>();
        let island = pairs.filter(|&[a, b]| owner(a) != owner(b)).min_by_key(length).map_or(0, |[cell, _]| owner(cell));
        let others = land.iter().copied().filter(|&cell| labels[cell] != island);
        let path =
            Search::new(&grid, labels.find(island)).budget(budget).path_to_any(others)?.expect("there are two islands");
        Ok(path.into_states().into_iter().filter(|&cell| board[cell] == SEA).collect())
    }

    /// So many islands, each less than `width` steps from its centre, that may run together.
    fn islands(rng: &mut Rng, side: usize, count: usize, width: usize) -> Self {
        let mut board = Board::filled(side, side, SEA);
        for _ in 0..count {
            let (centre, reach) = (board.any_cell(rng), rng.usize(..width));
            let is_near = |cell: &Cell| cell.row.abs_diff(centre.row) + cell.column.abs_diff(centre.column) <= reach;
            board.cells().filter(is_near).for_each(|cell| board[cell] = LAND);
        }
        Self(board)
    }
}

impl Problem for Bridge {
    const INFO: Info = Info::new("2146", "bridge", "problem-title-bridge").limits(2000, 192);
    const CORNERS: &[&str] = &[
        "3/1 0 0/0 0 0/0 0 1",
        "2/1 0/0 1",
        "2/0 1/1 0",
        "3/1 1 1/0 0 0/1 1 1",
        "4/1 0 0 0/0 0 0 0/0 0 0 0/0 1 0 1",
        "5/1 0 1 0 0/1 1 1 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 1",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self::islands(rng, 100, 30, 6),
        |_| Self(Board::filled(100, 100, SEA).with_corners(LAND)),
        |_| Self(Board::from_fn(100, 100, |cell| if cell.column / 2 == 25 { SEA } else { LAND })),
    ];

    shrinks!(smaller(|_| SEA));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let board = Sides::square_line(reader, 2..=100)?.cells(reader, Spacing::Spaced, b"01")?;
        let has_two = groups::of(&board, Moves::Four, &one_thread()).is_ok_and(|islands| islands.count() > 1);
        if has_two { Ok(Self(board)) } else { Err(reader.error(say!("reader-two-islands"))) }
    }

    fn print(&self) -> String {
        line(self.0.rows()) + &self.0.print_rows(Spacing::Spaced)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let field = slips.field(&self.0, SEA);
        let islands = slips.part("advice-part-islands", || {
            let moves = field.moves(&FOUR);
            slips.search(field.find(LAND)).groups(|spot| moves.onto(spot, |next| field[next] == LAND))
        });
        let tried = if slips.has("advice-first-island-only") { 1 } else { usize::MAX };
        let length = |island: &Vec<Spot>| {
            let moves = field.moves(&FOUR);
            let search =
                slips.search(island.iter().copied()).until(|spot| field[spot] == LAND && !island.contains(&spot));
            search.by(|spot| moves.from(spot).filter(|next| !island.contains(next))).distance()
        };
        let moves = slips.part("advice-part-bridges", || islands.iter().take(tried).filter_map(length).min());
        line(slips.answer(moves.map(|moves| moves - 1), "advice-counts-sea-cells", LOST))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.bridge(budget)?.len()))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let (labels, bridge) =
            (self.0.alike(groups::of(&self.0, Moves::Four, budget)?.into_labels()), self.bridge(budget)?);
        let stage = Stage::new(Default::default(), &self.0, |cell| {
            match (labels[cell], bridge.iter().position(|&part| part == cell)) {
                (_, Some(place)) => (Paint::Red, Some(place as u32 + 1)),
                (0, _) => (Paint::Water, None),
                (label, _) => (Paint::Group(label), None),
            }
        });
        let legend = [(Paint::Group(1), say!("view-legend-islands")), (Paint::Red, say!("problem-bridge"))];
        stages::scene(vec![stage], &legend, say!("problem-bridge-length", count = bridge.len()))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let bridge = self.bridge(budget)?;
        let label = |cell| if bridge.contains(&cell) { '#' } else { char::from(self.0[cell]) }.to_string();
        Ok(text::captioned(say!("problem-best-bridge"), text::table(&self.0, label)))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (side, count) = (scale.pick(rng, 3, 100), rng.usize(2..=5));
        Self::islands(rng, side, count, 1 + side / 5)
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Board::filled(30, 30, SEA).with_corners(LAND)))
    }
}
