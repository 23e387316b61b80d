use fastrand::Rng;
use neobi::puzzle::{Board, Slide};
use neobi::{Error, Limit, Search};

use crate::plain::{self, checked, scramble, stopped, with_kernel};

const SMALL: [(usize, usize); 9] = [(1, 1), (1, 4), (5, 1), (2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)];

pub fn shuffled(slide: &Slide, rng: &mut Rng) -> Board {
    let mut tiles = slide.tiles(slide.solved());
    rng.shuffle(&mut tiles);
    slide.board(&tiles).unwrap()
}

#[test]
fn a_move_is_the_way_the_blank_goes() {
    let slide = Slide::new(2, 3).unwrap();
    let boards = plain::successors(&slide, &slide.board(&[1, 0, 2, 3, 4, 5]).unwrap());
    let tiles: Vec<_> = boards.iter().map(|&board| slide.tiles(board)).collect();
    assert_eq!(tiles, [[1, 4, 2, 3, 0, 5], [0, 1, 2, 3, 4, 5], [1, 2, 0, 3, 4, 5]]);
    let path = Search::new(&slide, [boards[0]]).path_to(&boards[1]).unwrap().unwrap();
    assert_eq!(path.moves(&slide).unwrap(), ["U", "L"]);
}

#[test]
fn a_census_from_any_board_matches_the_plain_queue() {
    let mut rng = Rng::with_seed(1);
    let larger = [(2, 5, 26), (5, 2, 26), (3, 4, 20), (4, 3, 20), (2, 6, 22)];
    for (rows, columns, depth) in SMALL.map(|(rows, columns)| (rows, columns, 99)).into_iter().chain(larger) {
        let slide = Slide::new(rows, columns).unwrap();
        let source = shuffled(&slide, &mut rng);
        let expected = plain::layer_sizes(&slide, &[source], depth);
        for threads in [1, 3] {
            let search = Search::new(&slide, [source]).max_depth(depth);
            let (layers, kernel) = with_kernel(threads, |budget| search.budget(budget).layer_sizes().unwrap());
            assert_eq!(layers, expected, "{source:?}");
            assert_eq!(kernel.contains("one bit"), rows * columns >= 6, "{rows} x {columns}: {kernel}");
        }
    }
}

#[test]
fn boards_too_large_for_an_array_are_counted_in_hash_tables() {
    let mut rng = Rng::with_seed(2);
    for (rows, columns, depth) in [(4, 4, 13), (5, 5, 11), (3, 6, 12), (2, 12, 15), (1, 25, 99)] {
        let slide = Slide::new(rows, columns).unwrap();
        let sources = [shuffled(&slide, &mut rng), shuffled(&slide, &mut rng)];
        let layers = Search::new(&slide, sources).max_depth(depth).threads(3).layer_sizes().unwrap();
        assert_eq!(layers, plain::layer_sizes(&slide, &sources, depth));
    }
}

#[test]
fn paths_to_any_goal_are_shortest_and_parity_rules_out_the_rest() {
    let mut rng = Rng::with_seed(3);
    for (rows, columns) in SMALL {
        let slide = Slide::new(rows, columns).unwrap();
        for goal_count in [1, 1, 3] {
            let goals: Vec<_> = (0..goal_count).map(|_| shuffled(&slide, &mut rng)).collect();
            let layers: Vec<_> = plain::layers(&slide, &goals).collect();
            for _ in 0..20 {
                let (source, limit) = (shuffled(&slide, &mut rng), rng.u32(15..60));
                let expected = layers.iter().position(|layer| layer.contains(&source)).map(|depth| depth as u32);
                assert_eq!(goals.iter().any(|&goal| slide.connects(source, goal)), expected.is_some());
                let path = Search::new(&slide, [source]).max_depth(limit).path_to_any(goals.clone());
                let distance = checked(&slide, path, &[source], |board| goals.contains(board));
                assert_eq!(distance, expected.filter(|&distance| distance <= limit), "{source:?} to {goals:?}");
            }
        }
    }
}

#[test]
fn paths_on_larger_boards_match_the_plain_queue() {
    let mut rng = Rng::with_seed(4);
    for (rows, columns) in [(3, 4), (4, 3), (2, 7), (3, 5), (8, 2), (4, 4), (4, 5), (5, 5), (2, 12)] {
        let slide = Slide::new(rows, columns).unwrap();
        let goal = shuffled(&slide, &mut rng);
        for (layer, depth) in plain::layers(&slide, &[goal]).zip(0..13) {
            let source = rng.choice(layer).unwrap();
            let (path, kernel) = with_kernel(1, |budget| Search::new(&slide, [source]).budget(budget).path_to(&goal));
            assert!(kernel.contains(if rows * columns <= 16 { "pattern databases" } else { "both ends" }), "{kernel}");
            assert_eq!(checked(&slide, path, &[source], |&board| board == goal), Some(depth));
        }
    }
}

#[test]
fn partial_goals_match_the_plain_queue() {
    let mut rng = Rng::with_seed(5);
    for (rows, columns) in [(1, 7), (2, 2), (2, 3), (2, 4), (4, 4), (5, 5)] {
        let slide = Slide::new(rows, columns).unwrap();
        for _ in 0..25 {
            let source = shuffled(&slide, &mut rng);
            let goal = |rng: &mut Rng| {
                let board = if rows < 4 { shuffled(&slide, rng) } else { scramble(&slide, source, 9, rng) };
                let share = rng.f32();
                slide.tiles(board).into_iter().map(|tile| (rng.f32() < share).then_some(tile)).collect::<Vec<_>>()
            };
            let goals: Vec<_> = (0..rng.usize(1..3)).map(|_| goal(&mut rng)).collect();
            let is_goal = |&board: &Board| {
                let fits = |(wanted, tile): (&Option<u8>, u8)| wanted.unwrap_or(tile) == tile;
                goals.iter().any(|goal| goal.iter().zip(slide.tiles(board)).all(fits))
            };
            let patterns: Vec<_> = goals.iter().map(|goal| slide.pattern(goal).unwrap()).collect();
            let path = Search::new(&slide, [source]).path_to_patterns(&patterns);
            assert_eq!(checked(&slide, path, &[source], is_goal), plain::distance(&slide, &[source], is_goal));
        }
    }
}

#[test]
fn a_spent_budget_gives_a_true_lower_bound() {
    let mut rng = Rng::with_seed(6);
    for (rows, columns, moves) in [(3, 4, 1000), (5, 5, 50)] {
        let slide = Slide::new(rows, columns).unwrap();
        let mut stops = 0;
        for _ in 0..8 {
            let search = || Search::new(&slide, [scramble(&slide, slide.solved(), moves, &mut rng.clone())]);
            let distance = u64::from(search().path_to(&slide.solved()).unwrap().unwrap().distance());
            if let Err(Error::Stopped(stopped)) = search().max_states(200).path_to(&slide.solved()) {
                let bound = stopped.lower_bound.unwrap();
                assert!((distance / 2..=distance).contains(&bound) && bound % 2 == distance % 2);
                stops += 1;
            }
            rng.u64(..);
        }
        assert!(stops > 0);
    }
}

#[test]
fn a_stopped_census_keeps_its_finished_layers() {
    let slide = Slide::new(3, 3).unwrap();
    let search = || Search::new(&slide, [slide.solved()]);
    let all = search().layer_sizes().unwrap();
    for (search, limit) in
        [(search().max_states(50_000), Limit::States), (search().memory_limit(20_000), Limit::Memory)]
    {
        let stop = stopped(search.layer_sizes());
        assert!(stop.limit == limit && stop.layers.len() > 8 && all.starts_with(&stop.layers), "{stop:?}");
    }
}

#[test]
fn a_board_of_another_puzzle_is_refused() {
    let (small, large) = (Slide::new(2, 2).unwrap(), Slide::new(3, 3).unwrap());
    assert!(matches!(Search::new(&small, [large.solved()]).layer_sizes(), Err(Error::Invalid(_))));
    assert!(matches!(Search::new(&large, [large.solved()]).path_to(&small.solved()), Err(Error::Invalid(_))));
    let pattern = small.pattern(&[None; 4]).unwrap();
    assert!(matches!(Search::new(&large, [large.solved()]).path_to_patterns(&[pattern]), Err(Error::Invalid(_))));
}
