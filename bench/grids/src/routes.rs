//! Paths between many pairs of cells, on generated maps and on the Moving AI maps that the command line names.

use bench_grids::{KINDS, flat};
use bench_harness::{Entrant, Table, Timing, digest, race, wanted};
use fastrand::Rng;
use neobi::Search;
use neobi::grid::{Cell, Grid, Moves};
use neobi::read::Input;
use neobi::read::grid::{GridReader, Scenario};

const ROUNDS: usize = 3;
const SIDE: usize = 512;
const PAIRS: usize = 40;

pub fn run() {
    let mut table = Table::new("Routes", &["Work", "neobi", "without aiming"]);
    for (kind, generate) in KINDS {
        let map = generate(flat(SIDE, SIDE));
        let pairs: Vec<_> = map.sources(2 * PAIRS).chunks(2).map(|pair| [pair[0], pair[1]]).collect();
        compare(&mut table, kind, &map.grid(), &pairs);
    }
    for path in std::env::args().filter(|word| word.contains('/') && word.ends_with(".map")) {
        let open = |path: &str| Input::open(path).expect("the map and its scenarios exist");
        let grid = GridReader::new().read(open(&path)).expect("it is a map").into_grid();
        let (scenarios, _) = Scenario::read_all(open(&format!("{path}.scen")), &grid).expect("they are for this map");
        let some = scenarios.iter().step_by(scenarios.len().div_ceil(PAIRS));
        let pairs: Vec<_> = some.map(|scenario| [scenario.source(), scenario.goal()]).collect();
        compare(&mut table, path.rsplit('/').next().unwrap_or(&path), &grid, &pairs);
    }
}

fn compare(table: &mut Table, name: &str, grid: &Grid, pairs: &[[Cell; 2]]) {
    let with_moves = |moves| grid.clone().with_moves(moves).expect("the map is flat");
    let is_swamp = |cell: Cell| Rng::with_seed((cell.row / 16 * 1000 + cell.column / 16) as u64).f32() < 0.25;
    let swamps = grid.shape().cells().map(|cell| if is_swamp(cell) { 5 } else { 1 }).collect();
    let kinds = [
        ("4", with_moves(Moves::Four), false),
        ("8", with_moves(Moves::Eight), false),
        ("hex", with_moves(Moves::Hex), false),
        ("knight", with_moves(Moves::Knight), false),
        ("octile", with_moves(Moves::Octile), true),
        ("4, swamps", with_moves(Moves::Four).with_costs(swamps).expect("there is a cost a cell"), true),
    ];
    for (moves, grid, is_weighted) in &kinds {
        let row = format!("routes, {name}, {moves}");
        if !wanted(&row) {
            continue;
        }
        // A search that has a limit on states does not aim. One state short of the grid, it never stops here.
        let entrants =
            [("neobi", u64::MAX), ("without aiming", grid.shape().cell_count() as u64 - 1)].map(|(name, states)| {
                let distance = move |&[source, goal]: &[Cell; 2]| {
                    let search = Search::new(grid, [source]).max_states(states);
                    let distance = match is_weighted {
                        true => search.weighted::<f64>().path_to(&goal).map(|path| path.map(|path| path.distance())),
                        false => search.path_to(&goal).map(|path| path.map(|path| path.distance().into())),
                    };
                    distance.expect("the limit is not reached").map_or(u64::MAX, |distance| (distance * 1e3) as u64)
                };
                Entrant::new(name, move || pairs.iter().map(distance).collect::<Vec<_>>(), digest)
            });
        let timings = race(&row, ROUNDS, entrants.into());
        let [ours, plain] = [0, 1]
            .map(|place| Timing { seconds: timings[place].seconds / pairs.len() as f64, ..timings[place].clone() });
        table.row(&row, [ours.time(), plain.against(&ours)]);
    }
}
