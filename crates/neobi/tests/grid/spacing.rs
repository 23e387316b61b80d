//! Spacing, mean costs, and places in the world.

use std::cell::RefCell;

use fastrand::Rng;
use neobi::grid::{Cell, Grid, GridError, Moves, StepCost};
use neobi::{Budget, Search, Weighted};

use crate::samples::*;

pub fn any_spacing(random: &mut Rng, grid: &Grid) -> Vec<f64> {
    (0..2 + usize::from(grid.shape().is_3d())).map(|_| [0.05, 0.5, 1.0, 1.0, 3.0, 40.0][random.usize(..6)]).collect()
}

#[test]
fn a_move_costs_its_length_times_its_cells_costs() {
    let mut random = Rng::with_seed(1);
    for (moves, _) in MOVE_SETS.into_iter().filter(|rule| rule.0 != Moves::Hex) {
        let shape = if is_3d(moves) { solid(4, 5, 6) } else { flat(5, 6) };
        let costs = (0..shape.cell_count()).map(|_| random.u64(..9)).collect();
        let grid = noise(&mut random, shape, 0.1).with_moves(moves).unwrap().with_costs(costs).unwrap();
        let steps = &[7.0, 2.0, 0.5][usize::from(!shape.is_3d())..];
        for (step_cost, own_share) in [(StepCost::Enter, 0.0), (StepCost::Mean, 0.5)] {
            let grid = grid.clone().with_spacing(steps).unwrap().with_step_cost(step_cost);
            for from in shape.cells() {
                let Ok(()) = grid.weighted_successors(&from, |to: Cell, cost: f64| {
                    let gaps = [(from.layer, to.layer, 7.0), (from.row, to.row, 2.0), (from.column, to.column, 0.5)];
                    let length =
                        gaps.iter().fold(0.0, |length: f64, &(a, b, step)| length.hypot(a.abs_diff(b) as f64 * step));
                    let paid = own_share * grid.cost(from).unwrap() + (1.0 - own_share) * grid.cost(to).unwrap();
                    assert!((cost - length * paid).abs() < 1e-12, "{grid:?}: {from} to {to}");
                });
            }
        }
    }
}

#[test]
fn searches_with_spacing_and_mean_costs_match_plain_dijkstra() {
    let (mut random, kernels) = (Rng::with_seed(2), RefCell::new(Vec::new()));
    for rule in MOVE_SETS {
        for mut grid in grids(&mut random, rule) {
            let count = grid.shape().cell_count();
            if count > 5000 && random.usize(..3) > 0 {
                continue;
            }
            if rule.0 != Moves::Hex && random.usize(..5) > 0 {
                let steps = any_spacing(&mut random, &grid);
                grid = grid.with_spacing(&steps).unwrap();
            }
            grid = match random.u8(..5) {
                0 => grid.with_costs((0..count).map(|_| random.u64(2..4)).collect()).unwrap(),
                1 => grid.with_real_costs((0..count).map(|_| 1.0 + random.f64()).collect()).unwrap(),
                2 => grid.with_real_costs((0..count).map(|_| random.f64().powi(8)).collect()).unwrap(),
                _ => grid,
            };
            let grid = grid.with_step_cost(if random.bool() { StepCost::Mean } else { StepCost::Enter });
            let max_depth = if random.usize(..4) == 0 { 9.1 } else { f64::INFINITY };
            crate::weighted::check(&mut random, &grid, max_depth);
            if let (Some(_), [source, goal]) = (grid.spacing(), &open_cells(&mut random, &grid, 2)[..]) {
                let budget = Budget::new().on_kernel(|kernel| kernels.borrow_mut().push(kernel.to_string()));
                Search::new(&grid, [*source]).budget(&budget).weighted::<f64>().path_to(goal).unwrap();
            }
        }
    }
    let count = |name: &str| kernels.borrow().iter().filter(|kernel| kernel.contains(name)).count();
    assert!(count("A*") > 30 && count("Dijkstra") > 30 && count("jump") == 0);
}

#[test]
fn a_spacing_needs_a_positive_step_for_each_axis_at_right_angles() {
    let (grid, spaced) = (|| Grid::open(flat(2, 2)), |steps: &[f64]| Grid::open(flat(2, 2)).with_spacing(steps));
    assert!(matches!(spaced(&[1.0, 1.0, 1.0]), Err(GridError::SpacingLength { found: 3, .. })));
    for step in [0.0, -1.0, f64::NAN, f64::INFINITY, 1e300] {
        assert!(matches!(spaced(&[1.0, step]), Err(GridError::BadStep { .. })));
    }
    assert_eq!(spaced(&[1.0, 2.0]).unwrap().with_moves(Moves::Hex).unwrap_err(), GridError::Hexagons);
    assert_eq!(grid().with_moves(Moves::Hex).unwrap().with_spacing(&[1.0, 2.0]).unwrap_err(), GridError::Hexagons);
    assert!(Search::new(&spaced(&[1.0, 2.0]).unwrap(), [Cell::new(0, 0)]).weighted::<u64>().distances().is_err());
}

#[test]
fn points_and_cells_map_to_each_other_on_a_turned_map() {
    let map = |yaw| Grid::open(flat(3, 4)).with_spacing(&[2.0, 0.5]).unwrap().with_origin([10.0, -1.0, yaw]).unwrap();
    let (level, turned) = (map(0.0), map(std::f64::consts::FRAC_PI_2));
    assert_eq!(level.cell_at(10.0, -1.0), Some(Cell::new(2, 0)));
    assert_eq!(level.cell_at(11.9, 4.9), Some(Cell::new(0, 3)));
    for [x, y] in [[9.99, 0.0], [12.0, 0.0], [11.0, -1.01], [11.0, 5.0], [f64::NAN, 0.0]] {
        assert_eq!(level.cell_at(x, y), None);
    }
    assert_eq!(turned.cell_at(4.1, 0.9), Some(Cell::new(0, 3)));
    assert!(flat(3, 4).cells().all(|cell| turned.xy(cell).and_then(|[x, y]| turned.cell_at(x, y)) == Some(cell)));
    assert_eq!(Grid::open(flat(3, 4)).cell_at(0.5, 0.5), None);
}
