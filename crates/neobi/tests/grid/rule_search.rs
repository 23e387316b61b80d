//! Searches under rules, against a plain search of every state.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;
use neobi::grid::{Action, Cell, Corners, Facing, Grid, Journey, Moves, Order, RuleError, RuleSearch, Rules, StepCost};
use neobi::{Budget, Error, Limit};

use crate::rule_twin::{EVERY_RULE, Game, Rule, Standing};
use crate::samples::{MOVE_SETS, drawn, flat, is_3d, maze, noise, open_cells, solid};

const ORIGIN: Cell = Cell::new(0, 0);

/// How often each kernel ran, and how many paths were `found`.
#[derive(Default)]
struct Tally(RefCell<BTreeMap<String, usize>>);

impl Tally {
    fn add(&self, name: &str) {
        *self.0.borrow_mut().entry(name.trim_start_matches("engine-Method-").into()).or_default() += 1;
    }

    fn expect(&self, names: &[&str], least: usize) {
        let counts = self.0.borrow();
        assert!(names.iter().all(|&name| counts.get(name) >= Some(&least)), "{counts:?}");
    }
}

fn is_close(one: f64, other: f64) -> bool {
    one == other || (one - other).abs() < 1e-9
}

/// Follows the cells by the twin's moves. Some way of doing so must cost the distance, and do what the actions say.
fn replay(game: &Game, journey: &Journey<f64>) {
    let cells = journey.cells();
    let mut ways = vec![(game.start(cells[0]), 0.0)];
    for &cell in &cells[1..] {
        let onward =
            |(state, sum): &(_, f64)| Vec::from_iter(game.moves(state).into_iter().map(|on| (on.0, sum + on.1)));
        ways = ways.iter().flat_map(onward).filter(|way| way.0.cell == cell).collect();
        ways.sort_by(|one, other| one.1.total_cmp(&other.1));
        ways.dedup();
    }
    let count = |test: fn(Action) -> bool| journey.actions().iter().filter(|action| test(action.1)).count();
    let told = [count(|a| a == Action::Break), count(|a| matches!(a, Action::Key(_))), count(|a| a == Action::Visit)];
    let fits = |(end, sum): &(Standing, f64)| {
        is_close(*sum, journey.distance())
            && game.is_complete(end)
            && told == [end.breaks as usize, end.keys.len(), end.visited.len()]
    };
    assert!(ways.iter().any(fits), "{journey:?} in {game:?}");
    if game.grid.whole_costs().is_none() && !game.grid.has_real_costs() {
        let turns = journey.actions().iter().map(|action| if let Action::Turn(turns) = action.1 { turns } else { 0 });
        let paid = turns.map(f64::from).sum::<f64>() * game.turn_cost.unwrap_or(0.0);
        assert_eq!((cells.len() - 1) as f64 + paid, journey.distance(), "{journey:?} in {game:?}");
    }
}

fn compare(random: &mut Rng, game: &Game, tally: &Tally) {
    let (shape, rules) = (game.grid.shape(), game.rules());
    let [sources, goals] = [(); 2].map(|()| {
        let count = random.usize(1..=2);
        open_cells(random, &game.grid, count)
    });
    let (limit, budget) = (random.u32(..4 * 30), Budget::new().on_kernel(|kernel| tally.add(kernel.id())));
    let limit = if limit < 30 { f64::from(limit) } else { f64::INFINITY };
    let within = |distance: f64| if distance <= limit + 1e-9 { distance } else { f64::INFINITY };
    let expected = Vec::from_iter(game.distances(&sources).into_iter().map(within));
    let plain = || RuleSearch::new(&game.grid, &rules, sources.clone()).unwrap().budget(&budget);
    let search = plain().weighted::<f64>().max_depth(limit);
    let found = search.distances().unwrap().into_vec();
    assert!(found.iter().zip(&expected).all(|(&a, &b)| is_close(a, b)), "{found:?} {expected:?} {sources:?} {game:?}");

    let to_goal = goals.iter().map(|&goal| expected[shape.index(goal).unwrap()]).fold(f64::INFINITY, f64::min);
    let anywhere = expected.iter().copied().filter(|_| !game.stops.is_empty()).fold(f64::INFINITY, f64::min);
    let [path, tour] = [search.path_to_any(goals.clone()), search.tour()].map(Result::unwrap);
    assert!(path.iter().all(|path| goals.contains(path.cells().last().unwrap())));
    for (journey, expected) in [(path, to_goal), (tour, anywhere)] {
        let distance = journey.as_ref().map_or(f64::INFINITY, Journey::distance);
        assert!(is_close(distance, expected), "{journey:?}, not {expected}: {sources:?} {goals:?} {game:?}");
        let Some(journey) = journey else { continue };
        assert!(sources.contains(&journey.cells()[0]));
        replay(game, &journey);
    }
    tally.add(if to_goal.is_finite() { "found" } else { "absent" });
    if !game.grid.has_real_costs() && game.turn_cost.is_none_or(|cost| cost.fract() == 0.0) {
        let whole = plain().weighted::<u64>().max_depth(limit as u64).path_to_any(goals).unwrap();
        assert_eq!(whole.map_or(f64::INFINITY, |path| path.distance() as f64), to_goal, "{game:?}");
    }
}

/// A small grid with any moves, wrapping, partitions and costs that the rules allow.
fn varied(random: &mut Rng, rules: &[Rule]) -> Grid {
    let (slides, turns) = (rules.contains(&Rule::Slide), rules.contains(&Rule::Turns));
    let (moves, corners) = match MOVE_SETS[random.usize(..MOVE_SETS.len())] {
        _ if random.bool() => MOVE_SETS[0],
        (Moves::Knight | Moves::Octile, _) if slides => MOVE_SETS[0],
        (moves, _) if turns => (if is_3d(moves) { Moves::Six } else { Moves::Four }, Corners::Always),
        any => any,
    };
    let shape =
        if is_3d(moves) { solid(2, random.usize(2..5), 4) } else { flat(random.usize(2..8), random.usize(4..9)) };
    let walls = if rules.contains(&Rule::Breaks) { 0.45 } else { 0.2 };
    let grid = noise(random, shape, walls).with_moves(moves).unwrap().with_corners(corners);
    let (breaks, portals) = (rules.contains(&Rule::Breaks), rules.contains(&Rule::Portal));
    match random.u8(..13) {
        4 if !breaks => grid
            .by_value(&Vec::from_iter(shape.cells().map(|_| random.u8(..5).min(1))), Order::default(), &[], 1)
            .unwrap(),
        5 if !slides && !portals && moves != Moves::Hex => {
            let grid = grid.with_real_costs(shape.cells().map(|_| 3.0 * random.f64()).collect()).unwrap();
            grid.with_spacing(&[3.0, 0.5, 2.0][usize::from(!shape.is_3d())..]).unwrap().with_step_cost(StepCost::Mean)
        }
        0 => grid.with_wrap(true),
        1 if moves == Moves::Four => grid.with_partitions(|_, _| random.u8(..4) == 0).unwrap(),
        2 if !slides => grid.with_costs(shape.cells().map(|_| random.u64(..5)).collect()).unwrap(),
        3 if !slides => grid.with_real_costs(shape.cells().map(|_| 3.0 * random.f64()).collect()).unwrap(),
        _ => grid,
    }
}

#[test]
fn every_rule_and_every_pair_equals_the_plain_search() {
    let random = &mut Rng::with_seed(1);
    for (place, &one) in EVERY_RULE.iter().enumerate() {
        for &other in EVERY_RULE[place..].iter().filter(|&&other| [one, other] != [Rule::Breaks, Rule::Slide]) {
            let tally = Tally::default();
            for _ in 0..60 {
                let grid = varied(random, &[one, other]);
                let game = Game::random(random, grid, &[one, other], 2);
                compare(random, &game, &tally);
            }
            tally.expect(&["found"], 5);
        }
    }
}

#[test]
fn many_rules_at_once_equal_the_plain_search() {
    let (random, tally) = (&mut Rng::with_seed(2), Tally::default());
    for _ in 0..200 {
        let mut rules = Vec::from_iter(EVERY_RULE.into_iter().filter(|_| random.bool()));
        if rules.contains(&Rule::Breaks) {
            rules.retain(|&rule| rule != Rule::Slide);
        }
        let grid = varied(random, &rules);
        let game = Game::random(random, grid, &rules, 2);
        compare(random, &game, &tally);
    }
    tally.expect(&["found", "absent", "RuleArray"], 20);
}

#[test]
fn the_search_between_places_equals_the_plain_search() {
    let random = &mut Rng::with_seed(3);
    for first in [Rule::Keys, Rule::Visit] {
        for other in EVERY_RULE.into_iter().filter(|&other| other != Rule::Hazard) {
            let (tally, rules) = (Tally::default(), [first, other]);
            for _ in 0..if other == Rule::Turns { 6 } else { 14 } {
                let grid = varied(random, &rules);
                let items = if other == Rule::Turns { 7 } else { 5 };
                let game = Game::random(random, grid, &rules, items);
                compare(random, &game, &tally);
            }
            tally.expect(&[if rules == [Rule::Keys, Rule::Slide] { "RuleArray" } else { "RulePlaces" }], 3);
        }
    }
}

#[test]
fn tours_of_mazes_equal_the_plain_search() {
    let (random, tally) = (&mut Rng::with_seed(8), Tally::default());
    for round in 0..90 {
        let mut grid = maze(random, 9);
        (0..round % 3).for_each(|_| grid.set_open(Cell::new(random.usize(..9), random.usize(..9)), true).unwrap());
        if round % 2 == 0 {
            grid = grid.with_costs((0..81).map(|_| random.u64(..9)).collect()).unwrap();
        }
        let mut game = Game::random(random, grid, &[Rule::Keys, Rule::Visit], 6);
        game.doors.truncate(round % 5);
        compare(random, &game, &tally);
    }
    tally.expect(&["found", "RulePlaces"], 20);
}

#[test]
fn tiles_of_breaks_equal_the_plain_search() {
    let (random, tally) = (&mut Rng::with_seed(9), Tally::default());
    for round in 0..100 {
        let shape = flat(random.usize(4..19), [16, 31, 32, 33, 66][round % 5]);
        let grid = noise(random, shape, [0.2, 0.35, 0.5][round % 3]);
        let game = Game::random(random, grid, &[Rule::Breaks], 1);
        compare(random, &game, &tally);
    }
    tally.expect(&["found", "absent", "RuleTiles"], 10);
}

#[test]
fn tiles_give_way_in_a_corridor() {
    let is_open = |Cell { row, column, .. }| row % 6 == 0 || column == if row % 12 < 6 { 299 } else { 0 };
    let (grid, rules, tally) = (Grid::from_fn(flat(601, 300), is_open), Rules::new().breaks(0), Tally::default());
    let budget = Budget::new().on_kernel(|kernel| tally.add(kernel.id()));
    let search = RuleSearch::new(&grid, &rules, [ORIGIN]).unwrap().budget(&budget);
    assert!(
        search.distances().unwrap().into_vec() == neobi::Search::new(&grid, [ORIGIN]).distances().unwrap().into_vec()
    );
    assert_eq!(search.path_to(&Cell::new(600, 0)).unwrap().unwrap().distance(), 100 * 305);
    tally.expect(&["RuleTiles", "RuleLayers"], 2);
}

#[test]
fn layers_of_breaks_and_turns_equal_the_plain_search() {
    let (random, tally) = (&mut Rng::with_seed(4), Tally::default());
    for rules in [&[Rule::Breaks][..], &[Rule::Turns], &[Rule::Breaks, Rule::Turns]] {
        for shape in [flat(9, 14), flat(20, 3), flat(4, 70), solid(3, 4, 9)].into_iter().cycle().take(40) {
            let grid = noise(random, shape, 0.3);
            let game = Game::random(random, grid, rules, 1);
            compare(random, &game, &tally);
        }
    }
    tally.expect(&["found", "RuleLayers"], 50);
}

/// Every way of at most `left` from the last of `way`, by trying each move.
fn ways_on(game: &Game, way: &mut Vec<Standing>, left: f64, goal: Cell, found: &mut HashSet<Vec<Standing>>) {
    let last = way.last().unwrap().clone();
    if last.cell == goal && game.is_complete(&last) {
        found.insert(way.clone());
    }
    for (next, cost) in game.moves(&last).into_iter().filter(|&(_, cost)| cost <= left) {
        way.push(next);
        ways_on(game, way, left - cost, goal, found);
        way.pop();
    }
}

#[test]
fn paths_are_counted_and_listed_as_by_trying_every_way() {
    let (random, tally) = (&mut Rng::with_seed(7), Tally::default());
    for rules in EVERY_RULE.into_iter().flat_map(|rule| [[rule; 2], [rule, Rule::Turns]]).cycle().take(320) {
        let grid = noise(random, flat(3, 4), 0.15).with_wrap(random.u8(..4) == 0);
        let game = Game::random(random, grid, &rules, 2);
        let (ends, rules) = (open_cells(random, &game.grid, 2), game.rules());
        let search = RuleSearch::new(&game.grid, &rules, [ends[0]]).unwrap().weighted::<f64>().max_depth(6.0);
        let (limit, mut ways) = (search.path_to(&ends[1]).unwrap().map_or(6.0, |path| path.distance()), HashSet::new());
        ways_on(&game, &mut vec![game.start(ends[0])], limit, ends[1], &mut ways);
        let mut expected = Vec::from_iter(ways.iter().map(|way| Vec::from_iter(way.iter().map(|state| state.cell))));
        let mut listed = Vec::from_iter(search.shortest_paths([ends[1]]).unwrap());
        expected.sort();
        listed.sort();
        assert_eq!(listed, expected, "{game:?}");
        assert_eq!(search.count_paths([ends[1]]).unwrap().to_string(), expected.len().to_string());
        tally.add(["none", "one", "several"][expected.len().min(2)]);
    }
    tally.expect(&["none", "one", "several"], 20);
}

#[test]
fn a_large_grid_gives_the_same_in_every_kernel() {
    let (random, tally) = (&mut Rng::with_seed(5), Tally::default());
    let mut grid = noise(random, flat(150, 200), 0.35);
    let goal = Cell::new(149, 199);
    [ORIGIN, goal].into_iter().for_each(|end| grid.set_open(end, true).unwrap());
    let budget = Budget::new().on_kernel(|kernel| tally.add(kernel.id()));
    for rules in [Rules::new().breaks(10), Rules::new().breaks(4).turn_cost(3).facing(Facing::Left)] {
        // A portal that leads nowhere changes only the kernel.
        let [fast, slow] = [rules.clone(), rules.portal([ORIGIN])].map(|rules| {
            let search = RuleSearch::new(&grid, &rules, [ORIGIN]).unwrap().budget(&budget);
            let path = search.path_to(&goal).unwrap().unwrap();
            let breaks = path.actions().iter().filter(|action| action.1 == Action::Break).count();
            (search.distances().unwrap().into_vec(), path.distance(), breaks)
        });
        assert!(fast == slow);
    }
    tally.expect(&["RuleTiles", "RuleLayers", "RuleArray"], 2);
}

#[test]
fn states_are_hashed_where_an_array_does_not_fit() {
    let (grid, tally) = (Grid::open(flat(300, 300)), Tally::default());
    let rules = Rules::new().portal([Cell::new(0, 2), Cell::new(299, 297)]).turn_cost(5);
    let budget = Budget::new().memory_limit(1 << 20).on_kernel(|kernel| tally.add(kernel.id()));
    let path = RuleSearch::new(&grid, &rules, [ORIGIN]).unwrap().budget(&budget).path_to(&Cell::new(299, 299));
    let path = path.unwrap().unwrap();
    assert_eq!((path.distance(), path.actions()), (5, &[(3, Action::Portal)][..]));
    tally.expect(&["RuleTable"], 1);
}

#[test]
fn too_many_states_stop_the_search() {
    let (random, grid) = (&mut Rng::with_seed(6), Grid::open(flat(40, 40)));
    let limit = |rules: Rules, budget: Budget<'_>| match RuleSearch::new(&grid, &rules, [ORIGIN])
        .unwrap()
        .budget(&budget)
        .distances()
    {
        Err(Error::Stopped(stopped)) => stopped.limit,
        other => panic!("{other:?}"),
    };
    let tour = Rules::new().visit(open_cells(random, &grid, 40));
    assert_eq!(limit(tour.clone(), Budget::new().max_states(2000)), Limit::States);
    let chased = Rules::new().visit((0..30).map(|at| Cell::new(at / 5, at % 5))).hazard([Cell::new(39, 39)]);
    assert_eq!(limit(chased, Budget::new().memory_limit(1 << 20)), Limit::Memory);
    assert_eq!(limit(Rules::new().breaks(3), Budget::new().max_states(100)), Limit::States);
    assert_eq!(limit(Rules::new().visit(grid.shape().cells()), Budget::new()), Limit::States);
}

#[test]
fn every_cell_may_be_a_portal() {
    let grid = Grid::open(flat(300, 300));
    let rules = Rules::new().portal(grid.shape().cells());
    assert_eq!(RuleSearch::new(&grid, &rules, [ORIGIN]).unwrap().layer_sizes().unwrap(), [1, 89_999]);
}

#[test]
fn a_climb_is_not_spoilt_by_rounding() {
    let (grid, rules) = (drawn("..."), Rules::new().max_climb(0.3, vec![0.1, 0.4, 0.7001]));
    assert_eq!(RuleSearch::new(&grid, &rules, [ORIGIN]).unwrap().layer_sizes().unwrap(), [1, 1]);
}

#[test]
fn a_distance_that_does_not_fit_is_an_error() {
    let (grid, rules) = (drawn("../.."), Rules::new().turn_cost(5e9));
    let search = || RuleSearch::new(&grid, &rules, [ORIGIN]).unwrap();
    assert!(matches!(search().distances(), Err(Error::Overflow { .. })));
    assert!(matches!(search().path_to(&Cell::new(1, 1)), Err(Error::Overflow { .. })));
    assert_eq!(search().weighted::<u64>().farthest().unwrap().distance, 5_000_000_002);
    let half = Rules::new().turn_cost(0.5);
    assert!(matches!(RuleSearch::new(&grid, &half, [ORIGIN]).unwrap().distances(), Err(Error::Invalid(_))));
}

#[test]
fn rules_without_a_meaning_are_refused() {
    let refusal = |moves, rules: Rules| {
        RuleSearch::new(&drawn(".#/..").with_moves(moves).unwrap(), &rules, []).map(drop).unwrap_err()
    };
    assert_eq!(refusal(Moves::Four, Rules::new().slide().breaks(1)), RuleError::SlideAndBreaks);
    assert_eq!(refusal(Moves::Octile, Rules::new().slide()), RuleError::SlideAndCosts);
    assert_eq!(refusal(Moves::Knight, Rules::new().slide()), RuleError::SlideAndKnight);
    assert_eq!(refusal(Moves::Four, Rules::new().facing(Facing::Up)), RuleError::FacingWithoutTurns);
    assert!(matches!(refusal(Moves::Eight, Rules::new().turn_cost(1)), RuleError::TurnsAndMoves { .. }));
    assert!(matches!(refusal(Moves::Four, Rules::new().turn_cost(-1)), RuleError::TurnCost { .. }));
    assert!(matches!(refusal(Moves::Four, Rules::new().max_climb(f64::NAN, vec![0.0; 4])), RuleError::Climb { .. }));
    assert!(matches!(refusal(Moves::Four, Rules::new().max_climb(1, vec![0.0])), RuleError::Misplaced { .. }));
    let on_wall = refusal(Moves::Four, Rules::new().key('a', [Cell::new(0, 1)]));
    assert_eq!(on_wall.to_string(), "a rule does not fit the grid: cell 0,1 is a wall");
}
