//! A* beside `pathfinding`'s, over the same closures.

use std::hash::Hash;

use bench_harness::{Entrant, Table, race, wanted};
use fastrand::Rng;
use neobi::{Search, weighted_from_fn};

const ROUNDS: usize = 5;
const SIDE: i32 = 1000;
const STRAIGHT: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const DIAGONAL: [(i32, i32); 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
/// A board of the 15-puzzle has its tile at place `p` in bits `4p..4p + 4`, and the blank is 0.
const SOLVED: u64 = 0xfedc_ba98_7654_3210;

type Cell = (i32, i32);

pub fn race_all() {
    let (mut table, mut rng) = (Table::new("A*", &["Work", "neobi", "pathfinding"]), Rng::with_seed(8));
    let tolls: Vec<u8> = (0..SIDE * SIDE).map(|_| if rng.u8(..4) == 0 { 0 } else { rng.u8(1..10) }).collect();
    let toll = |(x, y): Cell| {
        let is_inside = (0..SIDE).contains(&x) && (0..SIDE).contains(&y);
        is_inside.then(|| u32::from(tolls[(y * SIDE + x) as usize])).filter(|&toll| toll > 0)
    };
    let step =
        |(x, y): Cell, (right, down): Cell| toll((x + right, y + down)).map(|toll| ((x + right, y + down), toll));
    let manhattan = |a: &Cell, b: &Cell| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
    let octile = |a: &Cell, b: &Cell| 70 * manhattan(a, b) - 41 * a.0.abs_diff(b.0).min(a.1.abs_diff(b.1));
    let four = |&at: &Cell| STRAIGHT.into_iter().filter_map(move |by| step(at, by));
    let eight = |&at: &Cell| {
        let moves = STRAIGHT.map(|by| (by, 70)).into_iter().chain(DIAGONAL.map(|by| (by, 99)));
        moves.filter_map(move |(by, cost)| step(at, by).map(|(next, _)| (next, cost)))
    };
    for (name, reach, count) in [("far", SIDE, 4), ("near", 30, 1000)] {
        let pairs = std::iter::repeat_with(|| {
            let (x, y) = (rng.i32(0..SIDE), rng.i32(0..SIDE));
            ((x, y), (x + rng.i32(-reach..reach), y + rng.i32(-reach..reach)))
        });
        let is_open = |at: &Cell| toll(*at).is_some() && four(at).count() == 4;
        let is_joined = |from: &Cell, to: &Cell| {
            let around = neobi::from_fn(|at: &Cell| four(at).map(|(next, _)| next));
            Search::new(&around, [*from]).undirected().path_to(to).unwrap().is_some()
        };
        let pairs: Vec<_> = pairs.filter(|(a, b)| is_open(a) && is_open(b) && is_joined(a, b)).take(count).collect();
        row(&mut table, &format!("A*, terrain, {count} {name} goals"), &pairs, four, manhattan);
        row(&mut table, &format!("A*, octile, {count} {name} goals"), &pairs, eight, octile);
        let unit = |at: &Cell| four(at).map(|(next, _)| (next, 1));
        row(&mut table, &format!("A*, maze, {count} {name} goals"), &pairs, unit, manhattan);
    }
    let mut scramble = || (0..120).fold(SOLVED, |board, _| rng.choice(slides(&board).collect::<Vec<_>>()).unwrap().0);
    let boards: Vec<_> = (0..20).map(|_| (scramble(), SOLVED)).collect();
    row(&mut table, "A*, 20 boards of the 15-puzzle", &boards, slides, |board, _| tile_distances(*board));
}

fn row<T: Clone + Eq + Hash, I: Iterator<Item = (T, u32)>>(
    table: &mut Table,
    name: &str,
    pairs: &[(T, T)],
    moves: impl Fn(&T) -> I + Copy,
    estimate: impl Fn(&T, &T) -> u32,
) {
    if !wanted(name) {
        return;
    }
    let space = weighted_from_fn(moves);
    let ours = |(from, to): &(T, T)| {
        let search = Search::new(&space, [from.clone()]).weighted().heuristic(|at| estimate(at, to));
        search.path_to(to).unwrap().map(|path| path.distance())
    };
    let theirs = |(from, to): &(T, T)| {
        pathfinding::directed::astar::astar(from, moves, |at| estimate(at, to), |at| at == to).map(|(_, cost)| cost)
    };
    let entrants = vec![
        Entrant::new("neobi", || pairs.iter().filter_map(ours).sum::<u32>(), u64::from),
        Entrant::new("pathfinding", || pairs.iter().filter_map(theirs).sum::<u32>(), u64::from),
    ];
    let timings = race(name, ROUNDS, entrants);
    table.row(name, [timings[0].time(), timings[1].against(&timings[0])]);
}

fn slides(&board: &u64) -> impl Iterator<Item = (u64, u32)> + use<> {
    let blank = (0..16).find(|place| board >> (4 * place) & 15 == 0).expect("a board has a blank");
    let places =
        [(blank % 4 < 3, blank + 1), (blank < 12, blank + 4), (blank % 4 > 0, blank - 1), (blank > 3, blank - 4)];
    places.into_iter().filter(|place| place.0).map(move |(_, place): (_, i32)| {
        let tile = board >> (4 * place) & 15;
        (board ^ tile << (4 * place) ^ tile << (4 * blank), 1)
    })
}

fn tile_distances(board: u64) -> u32 {
    let tiles = (0..16_u32).map(|place| (place, (board >> (4 * place) & 15) as u32)).filter(|&(_, tile)| tile != 0);
    tiles.map(|(place, tile)| (place % 4).abs_diff(tile % 4) + (place / 4).abs_diff(tile / 4)).sum()
}
