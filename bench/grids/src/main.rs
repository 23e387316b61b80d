//! Grid searches beside flat queues and other libraries. `docs/benchmarks/grids.md` gives the method.

mod flat;
#[cfg(feature = "peers")]
mod peers;
mod routes;

use std::cell::LazyCell;

use bench_grids::{Generator, KINDS, Map, flat, maze, noise};
use bench_harness::{Entrant, Table, Timing, digest, race, wanted};
use neobi::grid::{Cell, Grid, Moves, Shape};
use neobi::{Budget, Search};

const ROUNDS: usize = 5;
const SIDE: usize = 4096;
const NO_LIMIT: &str = "there is no limit";

/// A table whose columns are entrants' names. Of entrants with one name, the fastest counts.
struct Results {
    table: Table,
    columns: &'static [&'static str],
}

impl Results {
    fn new(title: &str, columns: &'static [&'static str]) -> Self {
        Self { table: Table::new(title, &[&["Work", "neobi"], columns].concat()), columns }
    }

    fn race<'a>(&mut self, row: &str, entrants: impl FnOnce() -> Vec<Entrant<'a>>) {
        if !wanted(row) {
            return;
        }
        let timings = race(row, ROUNDS, entrants());
        let best = |name: &str| -> Option<&Timing> {
            timings.iter().filter(|timing| timing.name == name).min_by(|a, b| a.seconds.total_cmp(&b.seconds))
        };
        let ours = best("neobi").expect("it is in every race");
        let others = self.columns.iter().map(|name| best(name).map_or_else(String::new, |timing| timing.against(ours)));
        self.table.row(row, [ours.time()].into_iter().chain(others));
    }
}

/// A map that is made only if a wanted row needs it.
fn lazily(generate: Generator, shape: Shape) -> LazyCell<Map, impl FnOnce() -> Map> {
    LazyCell::new(move || generate(shape))
}

fn with_moves(map: &Map, moves: usize) -> Grid {
    let moves = [(4, Moves::Four), (8, Moves::Eight), (6, Moves::Six), (26, Moves::TwentySix)]
        .into_iter()
        .find(|set| set.0 == moves);
    map.grid().with_moves(moves.expect("it is a move set").1).expect("the moves suit the shape")
}

fn digest_of(values: Vec<u32>) -> u64 {
    digest(values.into_iter().map(u64::from))
}

fn distances<const N: usize>(map: &Map, count: usize) -> Vec<Entrant<'_>> {
    let [ours, first, second] = [(); 3].map(|()| map.sources(count));
    let inner = |field: Vec<u32>| digest(flat::Padded::new(map.shape).inner(&field));
    let search = move || {
        Search::new(&with_moves(map, N), ours.iter().copied()).threads(2).distances().expect(NO_LIMIT).into_vec()
    };
    vec![
        Entrant::new("neobi", search, digest_of),
        Entrant::new("flat queue", move || flat::distances::<N, true>(map, &first), inner),
        Entrant::new("flat queue", move || flat::distances::<N, false>(map, &second), inner),
    ]
}

fn layers<const N: usize>(map: &Map, count: usize) -> Vec<Entrant<'_>> {
    let [ours, portable, first, second] = [(); 4].map(|()| map.sources(count));
    let search = |grid: Grid, sources: &[Cell]| {
        Search::new(&grid, sources.iter().copied()).threads(2).layer_sizes().expect(NO_LIMIT)
    };
    vec![
        Entrant::new("neobi", move || search(with_moves(map, N), &ours), digest),
        Entrant::new("flat queue", move || flat::layers::<N, true>(map, &first), digest),
        Entrant::new("flat queue", move || flat::layers::<N, false>(map, &second), digest),
        Entrant::new(
            "neobi without AVX2",
            move || search(with_moves(map, N).with_portable_kernels(), &portable),
            digest,
        ),
    ]
}

fn labels(map: &Map, moves: usize) -> Vec<Entrant<'_>> {
    let label = move || with_moves(map, moves).components(&Budget::new().threads(2)).expect(NO_LIMIT).into_labels();
    let entrants = [Entrant::new("neobi", label, digest_of)].into_iter();
    #[cfg(feature = "peers")]
    let entrants = entrants.chain(peers::labels(map, moves));
    entrants.collect()
}

fn melting(map: &Map) -> Vec<Entrant<'_>> {
    let melt = || map.grid().melt(1, &Budget::new().threads(2)).expect(NO_LIMIT);
    vec![
        Entrant::new("neobi", melt, |melting| digest(melting.layers().iter().copied())),
        Entrant::new("flat queue", || flat::melt::<true>(map), digest),
        Entrant::new("flat queue", || flat::melt::<false>(map), digest),
    ]
}

/// The least that a fresh result can cost.
fn filling() -> Vec<Entrant<'static>> {
    let fill = |threads: usize| {
        let mut values: Vec<u32> = flat::huge(SIDE * SIDE);
        std::thread::scope(|scope| {
            for part in values.chunks_mut(SIDE * SIDE / threads) {
                scope.spawn(|| part.fill(1));
            }
        });
        values
    };
    vec![Entrant::new("neobi", move || fill(2), digest_of), Entrant::new("one thread", move || fill(1), digest_of)]
}

/// A thousand short paths on one large grid, and on a small one.
fn short_paths(name: &'static str, side: usize) -> Entrant<'static> {
    let map = noise(flat(side, side), 0.0);
    let (grid, pairs) = (map.grid(), map.near_pairs(1000, 20));
    let distance = move |&(source, goal): &(Cell, Cell)| {
        Search::new(&grid, [source]).path_to(&goal).expect(NO_LIMIT).map(|path| path.distance())
    };
    Entrant::new(name, move || pairs.iter().filter_map(&distance).collect(), digest_of)
}

fn main() {
    let square = flat(SIDE, SIDE);
    let maps = KINDS.map(|(kind, generate)| (kind, lazily(generate, square)));
    let sources = [(1, "1 source"), (1000, "1,000 sources")];
    let cube = Shape::new_3d(256, 256, 256).expect("the size is allowed");
    let volumes = [KINDS[0], KINDS[1]].map(|(kind, generate)| (kind, lazily(generate, cube)));

    let mut results = Results::new("Distance fields", &["flat queue", "tcod", "dijkstra3d", "pathfinding"]);
    for (kind, map) in &maps {
        for (count, from) in sources {
            results.race(&format!("distances, {kind}, {from}"), || {
                let entrants = distances::<4>(map, count).into_iter();
                #[cfg(feature = "peers")]
                let entrants = entrants.chain(peers::distances(map, map.sources(count)));
                entrants.collect()
            });
        }
    }
    let mut results = Results::new("Layer counts", &["flat queue", "neobi without AVX2"]);
    for (kind, map) in &maps {
        for (count, from) in sources {
            results.race(&format!("layers, {kind}, {from}"), || layers::<4>(map, count));
        }
    }
    let mut results = Results::new("Labels", &["OpenCV", "cc3d"]);
    for (moves, maps) in [(4, &maps[..]), (8, &maps), (6, &volumes), (26, &volumes)] {
        for (kind, map) in maps {
            results.race(&format!("labels, {moves} neighbours, {kind}"), || labels(map, moves));
        }
    }
    Results::new("The physical limit", &["one thread"]).race("filling a fresh result", filling);
    let mut results = Results::new("Melting", &["flat queue"]);
    for (kind, map) in &maps {
        results.race(&format!("melting, {kind}"), || melting(map));
    }

    let mut results = Results::new("Other moves", &["flat queue", "neobi without AVX2"]);
    for (kind, map) in &maps {
        results.race(&format!("8 moves, field, {kind}"), || distances::<8>(map, 1));
        results.race(&format!("8 moves, counts, {kind}"), || layers::<8>(map, 1));
    }
    for (kind, map) in &volumes {
        results.race(&format!("3-D, 6 moves, field, {kind}"), || distances::<6>(map, 1));
        results.race(&format!("3-D, 6 moves, counts, {kind}"), || layers::<6>(map, 1));
        results.race(&format!("3-D, 26 moves, field, {kind}"), || distances::<26>(map, 1));
        results.race(&format!("3-D, 26 moves, counts, {kind}"), || layers::<26>(map, 1));
    }

    let mut results = Results::new("Other sizes", &["flat queue", "neobi without AVX2", "256 x 256"]);
    let (open, walls) = (KINDS[0].1, KINDS[1].1);
    let sizes: [(_, Generator, _); 6] = [
        ("open", open, flat(1, SIDE * SIDE)),
        ("open", open, flat(SIDE * SIDE, 1)),
        ("25% walls", walls, flat(4001, 4193)),
        ("25% walls", walls, flat(12953, 12953)),
        ("maze", maze, flat(12953, 12953)),
        ("25% walls", walls, flat(100, 100)),
    ];
    for (kind, generate, shape) in sizes {
        let map = lazily(generate, shape);
        results.race(&format!("size {shape}, field, {kind}"), || distances::<4>(&map, 1));
        results.race(&format!("size {shape}, counts, {kind}"), || layers::<4>(&map, 1));
    }
    results
        .race("1,000 short paths on 4096 x 4096", || vec![short_paths("neobi", SIDE), short_paths("256 x 256", 256)]);
    routes::run();
}
