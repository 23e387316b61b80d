//! Optimal solutions of the 15-puzzle.

use std::time::{Duration, Instant};

use bench_harness::{Entrant, Table, Timing, data_folder, digest, race, wanted};
use neobi::puzzle::Slide;
use neobi::{Budget, Search};

use crate::alone;
use crate::boards::{self, GOAL, Tiles};
use crate::manhattan::Manhattan;

pub const BUILD: &str = "building the tables";

const THREADS: usize = 2;
const EASIEST: usize = 10;

pub fn run(file: Option<&str>) {
    let mut table = Table::new("The 15-puzzle", &["Work", "neobi", "IDA* with Manhattan distance"]);
    if wanted("fifteen build") {
        let built = alone::measure(BUILD);
        let timing = Timing { name: BUILD.into(), seconds: built.time.as_secs_f64() };
        table.row("Building the tables", [format!("{}, {:.0} MB", timing.time(), built.bytes as f64 / 1e6), "".into()]);
    }
    if !wanted("fifteen solve") {
        return;
    }
    let boards = file.map_or_else(|| boards::random(50), boards::read);
    let cached = || Slide::new(4, 4).expect("the shape is sound").cache_in(data_folder());
    let slide = &prepared(cached());
    let ours = |boards| Entrant::new("neobi", move || solve(slide, boards), digest);

    let easiest = easiest(&boards);
    let plain = |&tiles| Manhattan::solve(tiles, u64::MAX).expect("there is no limit").0;
    let baseline = Entrant::new("Manhattan", || easiest.iter().map(plain).collect::<Vec<u64>>(), digest);
    // They take so little that what ran just before matters: the baseline, or the other boards.
    let in_a_run = Entrant::self_timed("in a run", || {
        let (mut time, mut distances) = (Duration::ZERO, vec![0; easiest.len()]);
        for &tiles in &boards {
            let (started, distance) = (Instant::now(), solve(slide, &[tiles])[0]);
            let taken = started.elapsed();
            if let Some(place) = easiest.iter().position(|&easy| easy == tiles) {
                (time, distances[place]) = (time + taken, distance);
            }
        }
        (time, digest(distances))
    });
    let timings = race("the easiest", 21, vec![in_a_run, baseline, ours(&easiest)]);
    for (timing, when) in [(&timings[0], "in a run of all"), (&timings[2], "by themselves")] {
        table.row(&format!("The {} easiest, {when}", easiest.len()), [timing.time(), timings[1].against(timing)]);
    }

    let timings = race("all", 5, vec![ours(&boards)]);
    table.row(&format!("All {} boards", boards.len()), [timings[0].time(), "".into()]);

    let reading = Entrant::self_timed("reading", || {
        let started = Instant::now();
        let _slide = prepared(cached());
        (started.elapsed(), 0)
    });
    table.row("Reading the tables from the cache", [race("reading", 5, vec![reading])[0].time(), "".into()]);
}

/// Builds the tables without a cache, and proves them on one board.
pub fn build() -> u64 {
    solve(&prepared(Slide::new(4, 4).expect("the shape is sound")), &boards::random(1))[0]
}

fn prepared(slide: Slide) -> Slide {
    let goal = slide.board(&GOAL).expect("the goal is sound");
    slide.prepare(goal, &Budget::new().threads(THREADS)).expect("there is no budget");
    slide
}

fn solve(slide: &Slide, boards: &[Tiles]) -> Vec<u64> {
    let board = |tiles: &Tiles| slide.board(tiles).expect("the board is sound");
    let distance = |tiles| {
        let path = Search::new(slide, [board(tiles)]).threads(THREADS).path_to(&board(&GOAL));
        path.expect("there is no budget").expect("the board can be solved").distance().into()
    };
    boards.iter().map(distance).collect()
}

/// The boards on which the baseline does least work.
fn easiest(boards: &[Tiles]) -> Vec<Tiles> {
    let (mut easiest, mut max_boards) = (Vec::new(), 1 << 18);
    while easiest.len() < EASIEST.min(boards.len()) {
        let mut solved: Vec<_> =
            boards.iter().filter_map(|&tiles| Some((Manhattan::solve(tiles, max_boards)?.1, tiles))).collect();
        solved.sort_unstable();
        easiest = solved.into_iter().map(|(_, tiles)| tiles).take(EASIEST).collect();
        max_boards *= 2;
    }
    easiest
}
