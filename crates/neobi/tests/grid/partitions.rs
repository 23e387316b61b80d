//! Walls between cells, against a plain search that keeps its own list of them.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet, VecDeque};

use fastrand::Rng;
use neobi::grid::{Cell, Grid, GridError, Moves};
use neobi::{Budget, Error, Search};

use crate::samples::{flat, noise, open_cells, shapes, solid, successors};

struct Rooms {
    grid: Grid,
    parted: HashSet<(Cell, Cell)>,
}

/// A room's distance, the number of its source, and how many shortest paths lead to it.
type Found = (u32, u32, u128);

impl Rooms {
    fn new(random: &mut Rng, grid: Grid, share: f32) -> Self {
        let mut parted = HashSet::new();
        let grid = grid.with_partitions(|a, b| random.f32() < share && parted.insert((a, b)) && parted.insert((b, a)));
        Self { grid: grid.unwrap(), parted }
    }

    fn next(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let Cell { row, column, .. } = cell;
        let sides =
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)];
        sides.map(Cell::from).into_iter().filter(move |&to| self.grid.is_open(to) && !self.parted.contains(&(cell, to)))
    }

    /// The order of visits, and what was found of each room.
    fn plain(&self, sources: &[Cell]) -> (Vec<Cell>, BTreeMap<Cell, Found>) {
        let mut found: BTreeMap<_, _> = (0..).zip(sources).map(|(number, &cell)| (cell, (0, number, 1))).collect();
        let (mut order, mut queue) = (Vec::new(), VecDeque::from(sources.to_vec()));
        while let Some(cell) = queue.pop_front() {
            order.push(cell);
            let (depth, source, paths): Found = found[&cell];
            for to in self.next(cell) {
                let there = found.entry(to).or_insert_with(|| {
                    queue.push_back(to);
                    (depth + 1, source, 0)
                });
                there.2 = there.2.saturating_add(if there.0 > depth { paths } else { 0 });
            }
        }
        (order, found)
    }

    fn is_walk(&self, cells: &[Cell]) -> bool {
        cells.windows(2).all(|pair| self.next(pair[0]).any(|to| to == pair[1]))
    }

    fn check_moves(&self, sources: &[Cell], goals: &[Cell]) {
        let (grid, (order, found)) = (&self.grid, self.plain(sources));
        let search = Search::new(grid, sources.iter().copied());
        let all = |part: fn(&Found) -> u32| -> Vec<u32> {
            grid.shape().cells().map(|cell| found.get(&cell).map_or(u32::MAX, part)).collect()
        };
        assert!(search.order().unwrap() == order, "{grid:?}");
        assert!(search.nearest_sources().unwrap().into_vec() == all(|found| found.1), "{grid:?}");
        let field = search.distances().unwrap();
        for (&cell, &(depth, ..)) in &found {
            assert_eq!(grid.downhill(&field, cell), self.next(cell).find(|to| found[to].0 < depth));
        }
        assert!(field.into_vec() == all(|found| found.0), "{grid:?}");

        let layers: Vec<_> = order.chunk_by(|a, b| found[a].0 == found[b].0).collect();
        assert!(search.layer_sizes().unwrap().into_iter().eq(layers.iter().map(|layer| layer.len() as u64)));
        let mut last = layers.last().map_or(Vec::new(), |layer| layer.to_vec());
        last.sort_unstable();
        assert_eq!(search.farthest().unwrap().states, last);

        for &goal in goals.iter().chain(last.first()) {
            let path = search.path_to(&goal).unwrap();
            assert_eq!(path.as_ref().map(|path| path.distance()), found.get(&goal).map(|found| found.0));
            assert!(path.is_none_or(|path| self.is_walk(path.states()) && sources.contains(&path.states()[0])));
            let count = found.get(&goal).map_or(0, |found| found.2);
            if count < u128::MAX {
                assert_eq!(search.count_paths([goal]).unwrap().to_string(), count.to_string());
            }
            let listed: Vec<_> = search.shortest_paths([goal]).unwrap().take(20).collect();
            assert_eq!(listed.len() as u128, count.min(20));
            assert!(listed.iter().all(|path| self.is_walk(path.states())));
        }
    }

    fn check_costs(&self, random: &mut Rng, sources: &[Cell], goals: &[Cell]) {
        let shape = self.grid.shape();
        let (costs, index): (Vec<u64>, _) =
            (shape.cells().map(|_| random.u64(..6)).collect(), |cell| shape.index(cell).unwrap());
        let mut least = vec![u64::MAX; costs.len()];
        let mut queue: VecDeque<_> = sources.iter().map(|&cell| (cell, 0)).collect();
        while let Some((cell, sum)) = queue.pop_front() {
            if sum < least[index(cell)] {
                least[index(cell)] = sum;
                queue.extend(self.next(cell).map(|to| (to, sum + costs[index(to)])));
            }
        }
        let grid = self.grid.clone().with_costs(costs).unwrap();
        let search = || Search::new(&grid, sources.iter().copied());
        assert!(search().weighted::<u64>().distances().unwrap().into_vec() == least, "{grid:?}");
        for goal in goals {
            let path = search().weighted::<f64>().path_to(goal).unwrap();
            assert_eq!(path.as_ref().map_or(u64::MAX, |path| path.distance() as u64), least[index(*goal)]);
            assert!(path.is_none_or(|path| self.is_walk(path.states())));
        }
    }

    fn check_components(&self) {
        let (shape, mut seen, mut groups) = (self.grid.shape(), HashSet::new(), Vec::new());
        for first in shape.cells().filter(|&cell| self.grid.is_open(cell)) {
            if !seen.contains(&first) {
                let (group, _) = self.plain(&[first]);
                seen.extend(group.iter().copied());
                groups.push(group);
            }
        }
        crate::components::check(self.grid.components(&Budget::new()).unwrap(), shape, &groups);
    }
}

#[test]
fn every_question_matches_a_plain_search() {
    let mut random = Rng::with_seed(1);
    for (walls, share) in [(0.0, 0.0), (0.0, 0.1), (0.0, 0.45), (0.15, 0.25), (0.0, 1.0)] {
        for shape in shapes(&mut random, false) {
            let grid = noise(&mut random, shape, walls);
            let mut rooms = Rooms::new(&mut random, grid, share);
            for source_count in [1, 3] {
                let mut sources = open_cells(&mut random, &rooms.grid, source_count);
                sources.sort_unstable();
                sources.dedup();
                let goals = open_cells(&mut random, &rooms.grid, 2);
                rooms.check_moves(&sources, &goals);
                rooms.check_costs(&mut random, &sources, &goals);
                rooms.check_components();
                for _ in 0..5 {
                    let cell = shape.cell(random.usize(..shape.cell_count())).unwrap();
                    rooms.grid.set_open(cell, !rooms.grid.is_open(cell)).unwrap();
                }
            }
        }
    }
}

#[test]
fn components_are_joined_across_bands() {
    let mut random = Rng::with_seed(2);
    Rooms::new(&mut random, Grid::open(flat(70_000, 3)), 0.1).check_components();
}

#[test]
fn searches_stay_on_the_grid_s_own_kernels() {
    let (grid, kernels) = (Grid::open(flat(200, 200)).with_partitions(|_, _| false).unwrap(), RefCell::new(Vec::new()));
    let budget = Budget::new().on_kernel(|kernel| kernels.borrow_mut().push(kernel.to_string()));
    let search = Search::new(&grid, [Cell::new(100, 100)]).budget(&budget);
    search.distances().unwrap();
    search.weighted::<u64>().distances().unwrap();
    assert_eq!(kernels.take(), ["a queue of cells", "Dijkstra's method on an array"]);
}

#[test]
fn only_cells_that_share_a_side_are_parted() {
    let (shape, mut asked) = (flat(2, 2), Vec::new());
    let grid = Grid::open(shape).with_partitions(|a, b| {
        asked.push(format!("{a} {b}"));
        true
    });
    assert_eq!(asked, ["0,0 0,1", "0,0 1,0", "0,1 1,1", "1,0 1,1"]);
    let (grid, cells) = (grid.unwrap(), flat(3, 3).cells());
    assert_eq!(cells.clone().map(|a| cells.clone().filter(|&b| grid.is_parted(a, b)).count()).sum::<usize>(), 8);
}

#[test]
fn other_moves_wrapping_and_melting_are_refused() {
    let (open, corner) = (Grid::open(flat(3, 3)), Cell::new(0, 0));
    let parted = |grid: Grid| grid.with_partitions(|_, _| false);
    let rooms = parted(open.clone()).unwrap().with_moves(Moves::Four).unwrap();
    let eight = parted(open.clone().with_moves(Moves::Eight).unwrap());
    for refused in [eight, parted(Grid::open(solid(1, 3, 3))), rooms.clone().with_moves(Moves::Hex)] {
        assert!(matches!(refused, Err(GridError::PartitionedMoves { .. })));
    }
    assert_eq!(parted(open.with_wrap(true)).unwrap_err(), GridError::PartitionedWrap);

    let (wrapped, budget) = (rooms.clone().with_wrap(true), Budget::new());
    assert_eq!(successors(&wrapped, corner), successors(&rooms, corner));
    let errors = [
        Search::new(&wrapped, [corner]).order().err(),
        Search::new(&wrapped, [corner]).weighted::<f64>().distances().err(),
        wrapped.components(&budget).err(),
        rooms.melt(1, &budget).err(),
        rooms.melting_hours(1, &budget).err(),
    ];
    assert!(errors.iter().all(|error| matches!(error, Some(Error::Invalid(why)) if why.contains("between cells"))));
}
