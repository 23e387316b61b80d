//! Puzzle files, boards, states, patterns and number moves.

#![no_main]

use neobi::puzzle::{NumberMove, Numbers, Permutation, Slide};
use neobi::read::ReadError;
use neobi::read::puzzle::{self, Setup};
use neobi::{Search, Space};
use neobi_fuzz::{Settings, accepted, input, small_budget};

fn explore<S: Space>(space: &S, start: S::State) {
    drop(Search::new(space, [start]).budget(&small_budget()).max_depth(2).order());
}

fn explore_setup<S: Space>(outcome: Result<Setup<S>, ReadError>) {
    if let Some(setup) = accepted(outcome) {
        explore(&setup.puzzle, setup.start);
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut settings, file) = Settings::of(data);
    explore_setup(puzzle::permutation(input(file)));
    explore_setup(puzzle::slide(input(file)));
    explore_setup(puzzle::coins(input(file), settings.header()));

    let slide = Slide::new(2, 3).expect("the size is allowed");
    accepted(puzzle::board(input(file), &slide));
    accepted(puzzle::board_pattern(input(file), &slide));
    let beads = Permutation::new(["r", "r", "b", "가"]).expect("these are labels");
    accepted(puzzle::arrangement(input(file), &beads));
    accepted(puzzle::pattern(input(file), &beads));

    if let Ok(Ok(step)) = str::from_utf8(file).map(str::parse::<NumberMove>)
        && let Ok(numbers) = Numbers::new([step], i64::MIN..=i64::MAX)
    {
        explore(&numbers, settings.choose(&[1, i64::MIN, i64::MAX]));
    }
});
