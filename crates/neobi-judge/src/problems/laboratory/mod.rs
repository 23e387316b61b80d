//! 14502: the most cells that three new walls can keep from a spreading virus.

use super::prelude::*;

/// A board with `0` for an empty cell, `1` for a wall and `2` for the virus.
pub struct Laboratory(Board);

const EMPTY: u8 = b'0';
const WALL: u8 = b'1';
const VIRUS: u8 = b'2';
/// Every three empty cells are tried, so even a lenient reading limits them.
const MAX_EMPTY: usize = 200;

/// Every choice of three of `count` items, with each `gap` or more after the last.
fn triples(count: usize, gap: usize) -> impl Iterator<Item = [usize; 3]> {
    (0..count).flat_map(move |a| (a + gap..count).flat_map(move |b| (b + gap..count).map(move |c| [a, b, c])))
}

impl Laboratory {
    /// The most safe cells, and the first walls that leave so many.
    fn best(&self, budget: &Budget) -> Solved<(u64, [Cell; 3])> {
        let (mut grid, empty) = (self.0.grid_where(|&cell| cell != WALL)?, Vec::from_iter(self.0.find(EMPTY)));
        let (sources, mut best) = (Vec::from_iter(self.0.find(VIRUS)), (0, [empty[0], empty[1], empty[2]]));
        for walls in triples(empty.len(), 1).map(|places| places.map(|place| empty[place])) {
            walls.iter().try_for_each(|&wall| grid.set_open(wall, false))?;
            let reached: u64 = Search::new(&grid, sources.iter().copied()).budget(budget).layer_sizes()?.iter().sum();
            let safe = grid.open_count() as u64 - reached;
            best = if safe > best.0 { (safe, walls) } else { best };
            walls.iter().try_for_each(|&wall| grid.set_open(wall, true))?;
        }
        Ok(best)
    }

    fn walled(rng: &mut Rng, (rows, columns): (usize, usize), empty: usize, viruses: usize) -> Self {
        let mut cells = [vec![VIRUS; viruses], vec![EMPTY; empty]].concat();
        cells.resize(rows * columns, WALL);
        rng.shuffle(&mut cells);
        Self(Board::filled(rows, columns, WALL).alike(cells))
    }
}

impl Problem for Laboratory {
    const INFO: Info = Info::new("14502", "laboratory", "problem-title-laboratory").limits(2000, 512);
    const CORNERS: &[&str] =
        &["3 3/2 0 0/2 0 0/1 0 0", "3 3/2 2 1/1 1 1/0 0 0", "3 3/2 0 2/0 0 0/2 0 2", "3 4/2 1 0 0/2 1 0 0/1 1 1 1"];
    // The judge accepts programs that try each three walls in all six orders, but only under a faster runtime.
    const LARGEST: &[fn(&mut Rng) -> Self] =
        &[|rng| Self::walled(rng, (8, 8), 28, 2), |rng| Self::walled(rng, (8, 8), 24, 10)];

    shrinks!(smaller(|_| WALL));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let board = Sides::line(reader, First::Rows, 3..=8)?.cells(reader, Spacing::Spaced, b"012")?;
        reader.refuse_if(reader.last(), || !(2..=10).contains(&board.find(VIRUS).count()), "reader-virus-count")?;
        match board.find(EMPTY).count() {
            3..=MAX_EMPTY => Ok(Self(board)),
            found => Err(reader.error(say!("reader-empty-count", most = MAX_EMPTY, found))),
        }
    }

    fn print(&self) -> String {
        self.0.print(First::Rows, Spacing::Spaced)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let field = slips.headed(&self.0, First::Rows, WALL);
        let (moves, empty, sources) =
            (field.moves(&FOUR), field.find(EMPTY), slips.part("advice-part-sources", || field.find(VIRUS)));
        let (gap, counts_walls) =
            (usize::from(!slips.has("advice-walls-coincide")), slips.has("advice-new-walls-are-safe"));
        let (sites, mut spoilt) = (slips.part("advice-part-walls", || field.find(EMPTY)), Vec::new());
        let keeps_virus = slips.has("advice-board-not-restored");
        // Virus that stays blocks the next try, and a wall that is taken down leaves a clean cell.
        let is_blocked = keeps_virus && slips.habit("shares-rows", 2) == 1;
        let safe = triples(sites.len(), gap).take_while(|_| slips.running()).map(|places| {
            let walls = places.map(|place| sites[place]);
            let is_open = |next| field[next] == EMPTY && !walls.contains(&next);
            spoilt.retain(|spot| keeps_virus && !(is_blocked && walls.contains(spot)));
            let enters = |next| is_open(next) && !(is_blocked && spoilt.contains(&next));
            let found = slips.search(sources.iter().copied()).by(|spot| moves.onto(spot, enters));
            spoilt.extend(found.visits().map(|(spot, _)| spot));
            empty.iter().filter(|&&spot| (counts_walls || is_open(spot)) && !spoilt.contains(&spot)).count() as i64
        });
        line(slips.count(safe.max().unwrap_or(0), "advice-counts-safe-cells"))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.best(budget)?.0))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let (count, best) = self.best(budget)?;
        let stage = |name, walls: &[Cell]| {
            let grid = walls
                .iter()
                .fold(self.0.clone(), |board, &wall| board.with(wall, WALL))
                .grid_where(|&cell| cell != WALL)?;
            let distances = Search::new(&grid, self.0.find(VIRUS)).budget(budget).distances()?;
            let paint = |cell| match self.0[cell] {
                WALL => Paint::Wall,
                VIRUS => Paint::Red,
                _ if walls.contains(&cell) => Paint::Blue,
                _ => distances.get(&cell).map_or(Paint::Open, |_| Paint::Orange),
            };
            Solved::Ok(Stage::new(name, &self.0, |cell| (paint(cell), distances.get(&cell))))
        };
        let names = ["problem-virus", "problem-infected", "problem-new-wall", "view-legend-wall", "problem-safe"];
        let legend = [Paint::Red, Paint::Orange, Paint::Blue, Paint::Wall, Paint::Open]
            .into_iter()
            .zip(names.map(neobi_words::Message::new));
        let both = vec![stage(say!("problem-without-walls"), &[])?, stage(say!("problem-with-walls"), &best)?];
        stages::scene(both, &Vec::from_iter(legend), say!("problem-safe-cells", count))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let walls = self.best(budget)?.1;
        let label = |cell| if walls.contains(&cell) { '#' } else { char::from(self.0[cell]) }.to_string();
        Ok(text::captioned(say!("problem-best-walls"), text::table(&self.0, label)))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        // The tries grow as the cube of the empty cells.
        let (most_side, empty) = if scale == Scale::Medium { (6, 20) } else { (4, rng.usize(5..=9)) };
        let (sides, viruses) = (scale.sides(rng, 3..=most_side), rng.usize(2..=3));
        Self::walled(rng, sides, empty, viruses)
    }
}
