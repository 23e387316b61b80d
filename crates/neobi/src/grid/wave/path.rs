//! A shortest path, traced back from the goal.
//!
//! Moves can be undone, so the depths of neighbours differ by at most 1, and two bits of each tell which are nearer.

use super::Wave;
use super::bit_planes::Planes;
use super::record::{BoxedTileRecord, Record, TileRecord};
use crate::grid::active_tiles::Awake;
use crate::grid::deltas::MoveDeltas;
use crate::grid::lanes::{Isa, Lanes, on_lanes};
use crate::grid::query::Query;
use crate::grid::tile_set::TileSet;
use crate::grid::tiling::Tiling;
use crate::grid::{Cell, Grid};
use crate::{Error, Path, Stopped, sys};

/// A mark's bits, above the two of the depth.
const QUEUED: u8 = 4;
const GOAL: u8 = 8;

pub(in crate::grid) fn path(grid: &Grid, query: &Query<'_>, goals: &[Cell]) -> Result<Option<Path<Cell>>, Error> {
    let mut wave = Wave::new(grid, query)?;
    let mut marks = std::mem::take(&mut wave.cells.buffers.marks);
    if marks.is_empty() {
        marks = sys::zeroed_vec(grid.frame.len() / 2);
    }
    let mut record = PathRecord { grid, goals, marks, tiled: None, found_at: None };
    goals.iter().for_each(|&goal| record.add_mark(grid.frame.position(goal), GOAL));
    let searched = wave.start(256, &mut record).and_then(|ended| if ended { Ok(()) } else { wave.finish(&mut record) });
    if let Err(limit) = searched {
        let lower_bound = Some(u64::from(wave.layers.depth) + 1);
        return Err(Stopped { lower_bound, ..limit.after(wave.layers.sizes) }.into());
    }
    let path = record.found_at.map(|depth| record.trace(wave.tiles.first().map(|tiles| &tiles.reached), depth));
    if path.is_none() {
        grid.reachability.add_failure(wave.layers.reached);
    }
    wave.end(|buffers, reached| {
        let goals = goals.iter().map(|&goal| grid.frame.position(goal));
        goals
            .chain(reached.iter().map(|&position| position as usize))
            .for_each(|position| record.marks[position / 2] = 0);
        buffers.marks = record.marks;
    });
    Ok(path)
}

struct PathRecord<'a> {
    grid: &'a Grid,
    goals: &'a [Cell],
    /// Four bits a position.
    marks: Vec<u8>,
    tiled: Option<SlabMarks>,
    found_at: Option<u32>,
}

struct SlabMarks {
    tiling: Tiling,
    planes: Planes<2>,
    goals: TileSet,
}

impl PathRecord<'_> {
    #[inline(always)]
    fn mark(&self, position: usize) -> u8 {
        self.marks[position / 2] >> (position % 2 * 4) & 15
    }

    #[inline(always)]
    fn add_mark(&mut self, position: usize, mark: u8) {
        self.marks[position / 2] |= mark << (position % 2 * 4);
    }

    /// The two low bits of a cell's depth, if it was reached.
    #[inline]
    fn low_bits(&self, reached: Option<&TileSet>, position: usize) -> Option<u32> {
        let mark = self.mark(position);
        if mark & QUEUED != 0 {
            return Some(u32::from(mark & 3));
        }
        let (SlabMarks { tiling, planes, .. }, reached) = self.tiled.as_ref().zip(reached)?;
        let cell = self.grid.open.get(position).then(|| self.grid.frame.cell(position as u32))?;
        reached.contains(tiling, cell).then(|| planes.low_bits(tiling, cell))
    }

    /// From the first goal that was reached, by the first move that leads nearer.
    fn trace(&self, reached: Option<&TileSet>, distance: u32) -> Path<Cell> {
        let (frame, steps) = (&self.grid.frame, MoveDeltas::of(self.grid));
        let mut goals = self.goals.iter().map(|&goal| frame.position(goal));
        let mut position = goals.find(|&goal| self.low_bits(reached, goal).is_some()).expect("a goal was reached");
        let mut cells = sys::filled_vec(frame.cell(position as u32), distance as usize + 1);
        for depth in (0..distance).rev() {
            let mut nearer = None;
            steps.for_each(position as u32, |next, _| {
                if nearer.is_none() && self.low_bits(reached, next) == Some(depth % 4) {
                    nearer = Some(next);
                }
            });
            position = nearer.expect("a cell is reached from a nearer one");
            cells[depth as usize] = frame.cell(position as u32);
        }
        Path::new(cells, distance)
    }
}

impl Record for PathRecord<'_> {
    // Threads would go past the goal.
    const TILE_THREADS: usize = 1;

    #[inline(always)]
    fn cell(&mut self, position: u32, depth: u32) {
        if self.mark(position as usize) & GOAL != 0 {
            self.found_at = Some(depth);
        }
        self.add_mark(position as usize, QUEUED | (depth % 4) as u8);
    }

    #[inline(always)]
    fn is_done(&self) -> bool {
        self.found_at.is_some()
    }

    fn tile_records(&mut self, slabs: &[Tiling]) -> Vec<BoxedTileRecord<'_>> {
        let tiling = slabs[0];
        let tiled = self.tiled.get_or_insert_with(|| {
            let mut goals = TileSet::empty(tiling.len());
            for &goal in self.goals {
                if !goals.contains(&tiling, goal) {
                    goals.flip(&tiling, goal);
                }
            }
            SlabMarks { tiling, planes: Planes::new(&tiling), goals }
        });
        vec![Box::new(PathTileRecord { isa: self.grid.isa, goals: self.goals, tiled, found_at: &mut self.found_at })]
    }

    fn bytes(&self) -> usize {
        self.marks.len()
    }

    fn bytes_for(slab: &Tiling) -> usize {
        Planes::<2>::bytes(slab) + slab.bytes()
    }
}

struct PathTileRecord<'a> {
    isa: Isa,
    goals: &'a [Cell],
    tiled: &'a mut SlabMarks,
    found_at: &'a mut Option<u32>,
}

impl TileRecord for PathTileRecord<'_> {
    fn wake(&mut self, tiles: &[Awake], reached: &TileSet, depth: u32) {
        on_lanes!(self.isa, V => for awake in tiles {
            self.tiled.planes.turn::<V>(awake.tile(), reached.get(awake.tile()), depth);
        });
    }

    fn sleep(&mut self, tiles: &[Awake], reached: &TileSet, depth: u32) {
        self.wake(tiles, reached, depth);
    }

    fn step(&mut self, tiles: &[Awake], before: &TileSet, reached: &TileSet, depth: u32) -> bool {
        let SlabMarks { tiling, planes, goals } = self.tiled;
        let is_found = on_lanes!(self.isa, V => {
            planes.step::<V>(tiles, before, depth);
            if self.goals.len() <= tiles.len() / 4 {
                self.goals.iter().any(|&goal| reached.contains(tiling, goal))
            } else {
                tiles.iter().any(#[inline(always)] |awake| reached.get::<V>(awake.tile()).meets(goals.get(awake.tile())))
            }
        });
        *self.found_at = is_found.then_some(depth);
        is_found
    }
}
