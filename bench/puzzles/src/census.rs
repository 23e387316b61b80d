//! Counting every state of a puzzle.

use std::cell::Cell;
use std::collections::VecDeque;

use bench_harness::{Entrant, Table, race, wanted};
use neobi::puzzle::{Permutation, Slide};
use neobi::{Search, Space, from_fn};
use pathfinding::directed::bfs::bfs_reach;

use crate::alone;
use crate::rules::{self, Cube};

const ROUNDS: usize = 7;
const THREADS: usize = 2;

/// A piece of work, the states that it must find, and the most rounds that it is worth.
type Work = (&'static str, u64, usize);

const TWO_BY_FIVE: u64 = 1_814_400;

/// Each race's name, its baseline, and what is measured against that.
const RACES: [(&str, Work, &[Work]); 4] = [
    ("slide", ("2 x 5, hash set and queue", TWO_BY_FIVE, ROUNDS), &[("3 x 4, neobi", 239_500_800, ROUNDS)]),
    (
        "closure",
        ("2 x 5, bfs_reach", TWO_BY_FIVE, ROUNDS),
        &[
            ("2 x 5 closure, neobi", TWO_BY_FIVE, ROUNDS),
            ("2 x 5 closure, neobi, parallel", TWO_BY_FIVE, ROUNDS),
            ("2 x 5 closure, neobi, undirected", TWO_BY_FIVE, ROUNDS),
            ("2 x 5 closure, neobi, undirected and parallel", TWO_BY_FIVE, ROUNDS),
        ],
    ),
    ("pancakes", ("11 pancakes, bfs_reach", 39_916_800, 1), &[("11 pancakes, neobi", 39_916_800, 3)]),
    ("cube", ("pocket cube, bfs_reach", 3_674_160, 3), &[("pocket cube, neobi", 3_674_160, ROUNDS)]),
];

pub fn run() {
    let mut table = Table::new("Censuses", &["Work", "Time", "Million states a second", "Ratio", "MB", "Bits a state"]);
    for (name, baseline, ours) in RACES.into_iter().filter(|(name, ..)| wanted(&format!("census {name}"))) {
        let works: Vec<_> = [&[baseline], ours].concat().into_iter().map(|work| (work, Cell::new(0))).collect();
        let entrants = works.iter().map(|&((name, states, rounds), ref peak)| {
            let run = move || {
                let measured = alone::measure(name);
                peak.set(measured.bytes.max(peak.get()));
                // The puzzles of a race may differ, so each count is held to its own known value.
                assert_eq!(measured.answer, states, "{name}");
                (measured.time, 0)
            };
            Entrant::self_timed(name, run).max_rounds(rounds)
        });
        let timings = race(name, ROUNDS, entrants.collect());
        for (timing, ((_, states, _), peak)) in timings.iter().zip(&works) {
            let (rate, bytes) = (*states as f64 / timing.seconds, peak.get() as f64);
            let cells = [
                timing.time(),
                format!("{:.1}", rate / 1e6),
                format!("{:.1}x", rate * timings[0].seconds / baseline.1 as f64),
                format!("{:.1}", bytes / 1e6),
                format!("{:.1}", 8.0 * bytes / *states as f64),
            ];
            table.row(&timing.name, cells);
        }
    }
}

/// Does the work called `name`, and gives the number of states.
pub fn work(name: &str) -> u64 {
    let closure = from_fn(rules::slide);
    let on_closure = Search::new(&closure, [rules::ascending(10)]);
    let permutation = |puzzle: Permutation| count(Search::new(&puzzle, [puzzle.solved()]));
    match name {
        "2 x 5, hash set and queue" => plain(rules::ascending(10)),
        "3 x 4, neobi" => {
            let slide = Slide::new(3, 4).expect("the shape is sound");
            count(Search::new(&slide, [slide.solved()]))
        }
        "2 x 5, bfs_reach" => bfs_reach(rules::ascending(10), rules::slide).count() as u64,
        "2 x 5 closure, neobi" => count(on_closure),
        "2 x 5 closure, neobi, parallel" => count(on_closure.parallel()),
        "2 x 5 closure, neobi, undirected" => count(on_closure.undirected()),
        "2 x 5 closure, neobi, undirected and parallel" => count(on_closure.undirected().parallel()),
        "11 pancakes, bfs_reach" => bfs_reach(rules::ascending(11), rules::pancakes).count() as u64,
        "11 pancakes, neobi" => permutation(Permutation::pancakes(11).expect("the stack is sound")),
        "pocket cube, bfs_reach" => {
            let cube = Cube::new();
            bfs_reach(0, |&state| cube.turns(state)).count() as u64
        }
        "pocket cube, neobi" => permutation(Permutation::pocket_cube()),
        _ => panic!("there is no work called {name}"),
    }
}

fn count<S: Space<Error: std::fmt::Debug>>(search: Search<'_, S>) -> u64 {
    search.threads(THREADS).layer_sizes().expect("there is no budget").iter().sum()
}

fn plain(start: u64) -> u64 {
    let (mut seen, mut queue) = (foldhash::HashSet::from_iter([start]), VecDeque::from([start]));
    while let Some(board) = queue.pop_front() {
        rules::slide(&board).filter(|&next| seen.insert(next)).for_each(|next| queue.push_back(next));
    }
    seen.len() as u64
}
