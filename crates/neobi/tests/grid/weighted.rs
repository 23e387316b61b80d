//! Searches with costs, against `steps()`.

use fastrand::Rng;
use neobi::grid::{Cell, Grid, Moves};
use neobi::{Cost, Error, Event, Search, Weighted};

use crate::samples::*;

pub fn check<C: Cost + std::ops::Add<Output = C>>(random: &mut Rng, grid: &Grid, max_depth: C)
where
    Grid: Weighted<C, State = Cell, Error = std::convert::Infallible>,
{
    let count = random.usize(1..4);
    let (shape, sources) = (grid.shape(), open_cells(random, grid, count));
    let search = || Search::new(grid, sources.iter().copied()).weighted::<C>().max_depth(max_depth);
    let mut depths = vec![C::UNREACHED; shape.cell_count()];
    for event in search().steps().unwrap() {
        if let Event::Expand { state, depth, .. } = event.unwrap() {
            depths[shape.index(state).unwrap()] = depth;
        }
    }
    assert!(search().distances().unwrap().into_vec() == depths, "{grid:?} from {sources:?}");

    let depth_of = |cell: &Cell| depths[shape.index(*cell).unwrap()];
    for count in [1, 40] {
        let goals = open_cells(random, grid, count);
        let nearest =
            goals.iter().map(depth_of).filter(|&depth| depth != C::UNREACHED).reduce(|a, b| if a < b { a } else { b });
        let path = search().path_to_any(goals.iter().copied()).unwrap();
        assert_eq!(path.as_ref().map(|path| path.distance()), nearest, "{grid:?}");
        let Some(cells) = path.map(|path| path.into_states()) else { continue };
        assert!(sources.contains(&cells[0]) && goals.contains(cells.last().unwrap()));
        assert_eq!(cells.iter().collect::<std::collections::HashSet<_>>().len(), cells.len());
        for pair in cells.windows(2) {
            let mut is_tight = false;
            let is_next = |next, cost| is_tight |= next == pair[1] && depth_of(&pair[0]) + cost == depth_of(&next);
            grid.weighted_successors(&pair[0], is_next).unwrap();
            assert!(is_tight, "{grid:?}: {pair:?}");
        }
    }
}

#[test]
fn costs_of_every_kind_match_plain_dijkstra() {
    let mut random = Rng::with_seed(1);
    for rule in MOVE_SETS {
        for grid in grids(&mut random, rule) {
            let (count, is_limited) = (grid.shape().cell_count(), random.usize(..4) == 0);
            if count > 5000 && random.usize(..4) > 0 {
                continue;
            }
            let [least, most] = *random.choice(&[[1, 1], [0, 1], [0, 9], [1, 9], [1, 1 << 40]]).unwrap();
            let costs: Vec<u64> = (0..count).map(|_| random.u64(least..=most)).collect();
            if rule.0 != Moves::Octile && random.bool() {
                check(&mut random, &grid.with_costs(costs).unwrap(), if is_limited { 4 * most } else { u64::MAX });
            } else {
                let grid = grid.with_real_costs(costs.into_iter().map(|cost| cost as f64 * 0.1).collect()).unwrap();
                check(&mut random, &grid, if is_limited { most as f64 * 0.45 } else { f64::INFINITY });
            }
        }
    }
}

#[test]
fn repricing_and_opening_cells_between_searches_is_seen() {
    let mut random = Rng::with_seed(2);
    let walled = noise(&mut random, flat(40, 40), 0.3);
    let costs = walled.shape().cells().map(|cell| if walled.is_open(cell) { 5 } else { 900 }).collect();
    let mut grid = walled.with_costs(costs).unwrap();
    for round in 0..60 {
        let cell = Cell::new(random.usize(..40), random.usize(..40));
        grid.set_open(cell, random.bool()).unwrap();
        if round > 20 {
            grid.set_cost(cell, random.u64(..100 * round)).unwrap();
        }
        check(&mut random, &grid, u64::MAX);
        check(&mut random, &grid, f64::INFINITY);
        assert!(Search::new(&grid, open_cells(&mut random, &grid, 1)).layer_sizes().unwrap().starts_with(&[1]));
    }
}

#[test]
fn a_sum_that_overflows_is_an_error_only_where_it_matters() {
    let grid = Grid::open(flat(1, 3)).with_costs(vec![1, u64::MAX - 1, 5]).unwrap();
    let search = Search::new(&grid, [Cell::new(0, 0)]).weighted::<u64>();
    assert_eq!(search.path_to(&Cell::new(0, 1)).unwrap().unwrap().distance(), u64::MAX - 1);
    assert!(matches!(search.path_to(&Cell::new(0, 2)), Err(Error::Overflow { .. })));
    assert!(matches!(search.distances(), Err(Error::Overflow { .. })));
}

#[test]
fn a_front_so_wide_that_it_is_put_in_order_matches_plain_dijkstra() {
    let (mut random, shape) = (Rng::with_seed(3), solid(4, 140, 140));
    let costs = (0..shape.cell_count()).map(|_| 1.0 + random.f64() / 100.0).collect();
    let grid = noise(&mut random, shape, 0.05).with_moves(Moves::Eighteen).unwrap().with_real_costs(costs).unwrap();
    let mut sources = Vec::from_iter(shape.cells().filter(|&cell| cell.layer == 0 && grid.is_open(cell)));
    random.shuffle(&mut sources);
    assert!(sources.len() > 1 << 14);
    let search = Search::new(&grid, sources).weighted::<f64>();
    let (field, mut expanded) = (search.distances().unwrap(), 0);
    for event in search.steps().unwrap() {
        if let Event::Expand { state, depth, .. } = event.unwrap() {
            assert_eq!(field.get(&state), Some(depth));
            expanded += 1;
        }
    }
    assert_eq!(field.iter().count(), expanded);
}
