use std::collections::HashSet;

use fastrand::Rng;
use neobi::puzzle::{Arrangement, Permutation};
use neobi::{Limit, Search};

use crate::plain::{self, checked, scramble, stopped, with_kernel};

/// A puzzle whose moves stir the first `moved` of its positions, perhaps one way only.
fn random(rng: &mut Rng, positions: usize, moved: usize, kinds: Option<usize>) -> Permutation {
    let labels: Vec<_> = (0..positions).map(|at| kinds.map_or(at, |kinds| rng.usize(..kinds)).to_string()).collect();
    let mut puzzle = Permutation::new(labels).unwrap();
    for name in 0..rng.usize(1..=3) {
        let mut order: Vec<usize> = (1..=moved).collect();
        rng.shuffle(&mut order);
        order.truncate(rng.usize(moved / 2..=moved));
        let cycles = order.chunks(rng.usize(1..=moved).max(rng.usize(1..=moved))).map(<[usize]>::to_vec);
        puzzle = puzzle.with_move(format!("M{name}"), cycles).unwrap();
    }
    if rng.bool() { puzzle.with_inverses().unwrap() } else { puzzle }
}

fn small(rng: &mut Rng) -> Permutation {
    let (positions, kinds) = (rng.usize(1..=7), rng.bool().then(|| rng.usize(2..5)));
    let spare = rng.usize(..3);
    random(rng, positions + spare, positions, kinds)
}

fn shuffled(puzzle: &Permutation, rng: &mut Rng) -> Arrangement {
    let mut labels = puzzle.labels(&puzzle.solved());
    rng.shuffle(&mut labels);
    puzzle.arrangement(labels).unwrap()
}

#[test]
fn a_cycle_carries_each_piece_to_the_next_position() {
    let puzzle = Permutation::new(["a", "b", "c", "d", "e"]).unwrap();
    let puzzle = puzzle.with_move("A", [vec![1, 4, 2], vec![3, 5]]).unwrap().with_inverses().unwrap();
    let next = plain::successors(&puzzle, &puzzle.solved());
    assert_eq!(next.iter().map(|state| puzzle.labels(state).concat()).collect::<Vec<_>>(), ["bdeac", "daebc"]);
    assert!(puzzle.move_names().eq(["A", "A'"]));
}

#[test]
fn every_census_kernel_matches_the_plain_queue() {
    let (mut rng, mut kernels) = (Rng::with_seed(1), HashSet::new());
    for round in 0..330 {
        let puzzle = match round {
            ..300 => small(&mut rng),
            300..310 => random(&mut rng, 8, 8, None),
            310..320 => random(&mut rng, 11, 11, Some(3)),
            _ => random(&mut rng, 18, 18, Some(2)),
        };
        let (source, threads) = (shuffled(&puzzle, &mut rng), rng.usize(1..=3));
        let depth = if rng.bool() { 9999 } else { rng.u32(..20) };
        let search = Search::new(&puzzle, [source.clone()]).max_depth(depth);
        let (layers, kernel) = with_kernel(threads, |budget| search.budget(budget).layer_sizes().unwrap());
        assert_eq!(layers, plain::layer_sizes(&puzzle, &[source], depth), "{kernel}: {puzzle:?}");
        kernels.insert(kernel);
    }
    for name in ["cosets", "two bits a rank", "three layers"] {
        assert!(kernels.iter().any(|kernel| kernel.contains(name)), "{name}: {kernels:?}");
    }
}

#[test]
fn states_of_every_width_are_searched_alike() {
    let mut rng = Rng::with_seed(2);
    for positions in [16, 17, 24, 25, 40, 41, 130, 256] {
        for kinds in [None, Some(2), Some(5)] {
            let puzzle = random(&mut rng, positions, positions, kinds);
            let sources = [puzzle.solved(), shuffled(&puzzle, &mut rng)];
            let search = Search::new(&puzzle, sources.clone()).max_depth(5);
            assert_eq!(search.layer_sizes().unwrap(), plain::layer_sizes(&puzzle, &sources, 5));
            let goal = scramble(&puzzle, puzzle.solved(), 5, &mut rng);
            let is_goal = |state: &Arrangement| *state == goal;
            let expected = plain::distance(&puzzle, &sources, is_goal);
            assert_eq!(checked(&puzzle, search.path_to(&goal), &sources, is_goal), expected);
        }
    }
}

#[test]
fn paths_to_whole_and_partial_goals_match_the_plain_queue() {
    let (mut rng, mut outcomes) = (Rng::with_seed(3), [0, 0]);
    for _ in 0..600 {
        let puzzle = small(&mut rng);
        let sources: Vec<_> = (0..rng.usize(1..3)).map(|_| shuffled(&puzzle, &mut rng)).collect();
        let goal =
            if rng.bool() { shuffled(&puzzle, &mut rng) } else { scramble(&puzzle, sources[0].clone(), 30, &mut rng) };
        let search = Search::new(&puzzle, sources.clone());
        let expected = plain::distance(&puzzle, &sources, |state| *state == goal);
        assert_eq!(checked(&puzzle, search.path_to(&goal), &sources, |state| *state == goal), expected, "{puzzle:?}");
        outcomes[usize::from(expected.is_some())] += 1;

        let goals = [goal, shuffled(&puzzle, &mut rng)].map(|goal| {
            Vec::from_iter(puzzle.labels(&goal).into_iter().map(|label| if rng.bool() { label } else { "?" }))
        });
        let goals = &goals[..rng.usize(1..=2)];
        let is_goal = |state: &Arrangement| {
            let fits = |(wanted, label): (&&str, &str)| ["?", label].contains(wanted);
            goals.iter().any(|goal| goal.iter().zip(puzzle.labels(state)).all(fits))
        };
        let patterns: Vec<_> = goals.iter().map(|goal| puzzle.pattern(goal).unwrap()).collect();
        let expected = plain::distance(&puzzle, &sources, is_goal);
        assert_eq!(checked(&puzzle, search.path_to_patterns(&patterns), &sources, is_goal), expected, "{puzzle:?}");
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn a_goal_with_too_many_completions_is_searched_from_one_end() {
    let ring =
        Permutation::new("rgb".repeat(6).chars().map(String::from)).unwrap().with_move("turn", [1..=18]).unwrap();
    let pattern = ring.pattern(["g", "b", "r"].into_iter().chain(["?"; 15])).unwrap();
    let (path, kernel) =
        with_kernel(1, |budget| Search::new(&ring, [ring.solved()]).budget(budget).path_to_patterns(&[pattern]));
    assert_eq!((path.unwrap().unwrap().distance(), &*kernel), (2, "a queue"));
}

#[test]
fn the_built_in_puzzles_have_their_known_sizes_and_diameters() {
    let puzzles = [
        (Permutation::pancakes(1).unwrap(), 1, 0),
        (Permutation::pancakes(9).unwrap(), 362_880, 10),
        (Permutation::pocket_cube(), 3_674_160, 11),
        (Permutation::pocket_cube_in_quarter_turns(), 3_674_160, 14),
    ];
    for (puzzle, states, diameter) in puzzles {
        let search = |threads| Search::new(&puzzle, [puzzle.solved()]).threads(threads);
        let layers = search(3).layer_sizes().unwrap();
        assert_eq!((layers.iter().sum::<u64>(), layers.len() - 1), (states, diameter));
        assert!(layers.starts_with(&plain::layer_sizes(&puzzle, &[puzzle.solved()], 5)));
        if states > 1 {
            let stop = stopped(search(1).max_states(states / 2).layer_sizes());
            assert!(stop.limit == Limit::States && stop.layers.len() > 5 && layers.starts_with(&stop.layers));
        }
    }
}

#[test]
fn an_odd_arrangement_under_even_moves_is_ruled_out_without_a_search() {
    let labels: Vec<_> = (1..=21).map(|label| label.to_string()).collect();
    let puzzle = Permutation::new(&labels).unwrap().with_move("A", [1..=21]).unwrap().with_move("B", [1..=3]).unwrap();
    let swapped = puzzle.arrangement([&labels[1], &labels[0]].into_iter().chain(&labels[2..])).unwrap();
    assert_eq!(Search::new(&puzzle, [swapped]).max_states(1).path_to(&puzzle.solved()), Ok(None));
}

#[test]
fn the_arrangement_of_another_puzzle_has_no_moves() {
    use neobi::{Reversible, Space};
    let (puzzle, foreign) = (Permutation::pancakes(5).unwrap(), Permutation::pancakes(3).unwrap().solved());
    let mut moves = 0;
    let Ok(()) = puzzle.successors(&foreign, |_| moves += 1);
    let Ok(()) = puzzle.predecessors(&foreign, |_| moves += 1);
    assert_eq!(moves, 0);
}
