//! Melting 256 cells at a time.
//!
//! Each hour, every awake tile works out what melts from the air of the hour before. Then the air floods the empty space
//! that it touches, in any order. Most holes are small, so a few steps in each awake tile do nearly all of that without
//! a branch, and only the rest goes through a list. A tile wakes only when air arrives at it, so the time is linear.

use super::HourCounter;
use crate::Limit;
use crate::grid::active_tiles::{ActiveTiles, Change, STEPS_PER_IDLE_CHECK};
use crate::grid::lanes::{Lanes, SIDE, on_lanes};
use crate::grid::moves::Offset;
use crate::grid::tile_set::{self, TileSet, TileWindow, from_left, from_right};
use crate::grid::tiling::Tiling;
use crate::grid::{Cell, Grid, Moves};
use crate::ones::ones;

/// Steps that the flood takes in every awake tile, after the first.
const QUICK_STEPS: usize = 3;

/// Tiles flooded between two checks of the time.
const TILES_PER_CHECK: usize = 1 << 14;

struct Melter {
    tiling: Tiling,
    /// With all that lies off the grid.
    air: TileSet,
    /// `air`, an hour ago.
    before: TileSet,
    /// The empty space that air has not reached.
    holes: TileSet,
    active: ActiveTiles,
    to_flood: Vec<u32>,
    flooding: Vec<u32>,
    is_listed: Vec<bool>,
}

pub(super) fn melt(
    grid: &Grid,
    tiling: Tiling,
    sides: usize,
    counter: &mut HourCounter<'_>,
    hours: Option<&mut [u32]>,
) -> Result<(), Limit> {
    counter.reserve(3 * tiling.bytes() + ActiveTiles::bytes(&tiling) + tiling.len() * (1 + 2 * size_of::<u32>()))?;
    let mut melter = on_lanes!(grid.isa, V => Melter::new::<V>(grid, tiling));
    match (grid.shape().is_3d(), sides) {
        (false, 1) => on_lanes!(grid.isa, V => melter.run::<V, false>(1, counter, hours)),
        (false, _) => on_lanes!(grid.isa, V => melter.run::<V, false>(sides, counter, hours)),
        (true, _) => on_lanes!(grid.isa, V => melter.run::<V, true>(sides, counter, hours)),
    }
}

#[inline(always)]
fn neighbours<const IS_3D: bool>() -> &'static [Offset] {
    if IS_3D { Moves::Six } else { Moves::Four }.offsets()
}

/// For each side, the cells that have one of a set there.
#[inline(always)]
fn beside<V: Lanes, const IS_3D: bool>(set: TileWindow<'_>) -> [V; 6] {
    let left = from_left(
        #[inline(always)]
        |strip| set.at(0, 0, strip),
    );
    let right = from_right(
        #[inline(always)]
        |strip| set.at(0, 0, strip),
    );
    let (front, back) = if IS_3D { (set.at(-1, 0, 0), set.at(1, 0, 0)) } else { (V::splat(0), V::splat(0)) };
    [left, right, set.at(0, -1, 0), set.at(0, 1, 0), front, back]
}

/// The cells with at least so many sides in a set.
#[inline(always)]
fn with_sides<V: Lanes, const IS_3D: bool>(set: TileWindow<'_>, sides: usize) -> V {
    let mut more_than = [V::splat(0); 6];
    for side in beside::<V, IS_3D>(set) {
        for count in (1..6).rev() {
            more_than[count] = more_than[count] | more_than[count - 1] & side;
        }
        more_than[0] = more_than[0] | side;
    }
    more_than[sides - 1]
}

/// Lets `cells` spread within a tile's `holes`: a step in each direction, and to the right as far as a carry runs.
#[inline(always)]
fn spread_in_tile<V: Lanes>(cells: V, holes: V) -> V {
    cells | holes.without(holes.plus(cells)) | (cells.left(1) | cells.right(1) | cells.up() | cells.down()) & holes
}

impl Melter {
    #[inline(always)]
    fn new<V: Lanes>(grid: &Grid, tiling: Tiling) -> Self {
        let (shape, all) = (grid.shape(), V::splat(u16::MAX));
        let [mut air, mut before, mut holes] = [(); 3].map(|()| TileSet::empty(tiling.len()));
        holes.copy_from::<V>(&tiling, &grid.frame, &grid.open);
        let (mut is_on_grid, mut border) = (vec![false; tiling.len()], Vec::new());
        for column in (0..shape.columns()).step_by(SIDE) {
            for corner in tiling.bands().map(|start| Cell { column, ..start }) {
                let (tile, mut inside) = (tiling.tile_of(corner), all);
                let far = Cell { row: corner.row + SIDE - 1, column: column + SIDE - 1, ..corner };
                if shape.is_on_border(corner, 1) || shape.is_on_border(far, 1) {
                    inside = V::load(&tiling.inside(corner));
                    air.set(tile, all ^ inside);
                    before.set(tile, all ^ inside);
                    border.push(tile);
                }
                holes.set(tile, inside ^ holes.get(tile));
                is_on_grid[tile] = true;
            }
        }
        for tile in (0..tiling.len()).filter(|&tile| !is_on_grid[tile]) {
            air.set(tile, all);
            before.set(tile, all);
        }
        let mut active = ActiveTiles::new(tiling, |tile| is_on_grid[tile]);
        border.into_iter().for_each(|tile| active.wake(tile));
        let is_listed = vec![false; tiling.len()];
        Self { tiling, air, before, holes, active, to_flood: Vec::new(), flooding: Vec::new(), is_listed }
    }

    #[inline(always)]
    fn run<V: Lanes, const IS_3D: bool>(
        &mut self,
        sides: usize,
        counter: &mut HourCounter<'_>,
        mut hours: Option<&mut [u32]>,
    ) -> Result<(), Limit> {
        let neighbours = neighbours::<IS_3D>();
        loop {
            let has_flooded = self.flood_a_little::<V, IS_3D>();
            self.flood_the_rest::<V, IS_3D>(counter)?;
            let (change, checks_idle) =
                (Change::new(&self.air, &self.before), counter.hour().is_multiple_of(STEPS_PER_IDLE_CHECK));
            if checks_idle {
                self.active.sleep_idle::<V>(
                    change,
                    #[inline(always)]
                    |tile| V::splat(u16::MAX).meets(V::splat(u16::MAX) ^ self.air.get(tile)),
                );
            }
            if checks_idle || has_flooded {
                self.active.sweep::<V>(
                    neighbours,
                    #[inline(always)]
                    |tile| change.gained(tile),
                );
                self.active.wake_beside_hits::<V>(neighbours, change);
            }
            let melted = self.melt::<V, IS_3D>(sides);
            if melted == 0 {
                return Ok(());
            }
            let change = Change::new(&self.air, &self.before);
            if let Some(hours) = &mut hours {
                for tile in self.active.awake().iter().map(|awake| awake.tile()) {
                    for cell in tile_set::cells(self.tiling.corner_of(tile), change.gained::<V>(tile).rows()) {
                        hours[self.tiling.shape.index_inside(cell)] = counter.hour();
                    }
                }
            }
            self.active.wake_beside_hits::<V>(neighbours, change);
            counter.end_hour(melted)?;
        }
    }

    /// Melts for an hour, and counts the cells. No hole touches air, so all that does is solid.
    #[inline(always)]
    fn melt<V: Lanes, const IS_3D: bool>(&mut self, sides: usize) -> u64 {
        std::mem::swap(&mut self.air, &mut self.before);
        let (tiling, before, mut tally) = (self.tiling, self.before.tiles(), V::no_cells());
        let air = &mut self.air.tiles_mut()[..before.len()];
        self.active.sweep::<V>(
            neighbours::<IS_3D>(),
            #[inline(always)]
            |tile| {
                let old = TileWindow::new(before, &tiling, tile);
                let melted = with_sides::<V, IS_3D>(old, sides).without(old.at(0, 0, 0));
                air[tile] = (melted | old.at(0, 0, 0)).rows();
                tally = melted.tally(tally);
                melted
            },
        );
        V::total(tally)
    }

    /// Floods every awake tile for a few steps, and lists the tiles where the flood goes on. Says whether any had a hole.
    #[inline(always)]
    fn flood_a_little<V: Lanes, const IS_3D: bool>(&mut self) -> bool {
        let (tiling, mut has_holes) = (self.tiling, false);
        let holes = self.holes.tiles_mut();
        let air = &mut self.air.tiles_mut()[..holes.len()];
        let mut flooded = [V::splat(0); 64];
        for group in self.active.awake().chunks(64) {
            let mut go_on = 0_u64;
            for (awake, flooded) in group.iter().zip(&mut flooded) {
                let (tile, around) = (awake.tile(), TileWindow::new(holes, &tiling, awake.tile()));
                let here: V = around.at(0, 0, 0);
                go_on *= 2;
                if here.is_empty() {
                    continue;
                }
                has_holes = true;
                let mut cells = with_sides::<V, IS_3D>(TileWindow::new(air, &tiling, tile), 1) & here;
                for _ in 0..QUICK_STEPS {
                    cells = spread_in_tile(cells, here);
                }
                let left = here ^ cells;
                let inner = left.left(1) | left.right(1) | left.up() | left.down();
                go_on += u64::from(cells.meets(inner | beyond::<V, IS_3D>(around)));
                (air[tile], holes[tile], *flooded) = ((V::load(&air[tile]) | cells).rows(), left.rows(), cells);
            }
            for place in ones(go_on).map(|bit| group.len() - 1 - bit) {
                let lists = (&mut self.to_flood, &mut self.is_listed[..]);
                list_touched::<V, IS_3D>(TileWindow::new(holes, &tiling, group[place].tile()), flooded[place], lists);
            }
        }
        has_holes
    }

    /// Floods the listed tiles to the end. Going in rounds keeps a tile from waiting for the one just before.
    #[inline(always)]
    fn flood_the_rest<V: Lanes, const IS_3D: bool>(&mut self, counter: &HourCounter<'_>) -> Result<(), Limit> {
        let (tiling, mut unchecked) = (self.tiling, 0);
        let holes = self.holes.tiles_mut();
        let air = &mut self.air.tiles_mut()[..holes.len()];
        while !self.to_flood.is_empty() {
            std::mem::swap(&mut self.to_flood, &mut self.flooding);
            unchecked += self.flooding.len();
            for tile in self.flooding.drain(..).map(|tile| tile as usize) {
                self.is_listed[tile] = false;
                self.active.wake(tile);
                let here = V::load(&holes[tile]);
                let mut cells = with_sides::<V, IS_3D>(TileWindow::new(air, &tiling, tile), 1) & here;
                loop {
                    let nearly = spread_in_tile(spread_in_tile(cells, here), here);
                    cells = spread_in_tile(nearly, here);
                    if (cells ^ nearly).is_empty() {
                        break;
                    }
                }
                let goes_on = cells.meets(beyond::<V, IS_3D>(TileWindow::new(holes, &tiling, tile)));
                (air[tile], holes[tile]) = ((V::load(&air[tile]) | cells).rows(), (here ^ cells).rows());
                if goes_on {
                    let lists = (&mut self.to_flood, &mut self.is_listed[..]);
                    list_touched::<V, IS_3D>(TileWindow::new(holes, &tiling, tile), cells, lists);
                }
            }
            if unchecked >= TILES_PER_CHECK {
                unchecked = 0;
                counter.check()?;
            }
        }
        Ok(())
    }
}

/// The cells of a tile that lie beside one of a set in a neighbouring tile.
#[inline(always)]
fn towards<V: Lanes>(set: TileWindow<'_>, neighbour: Offset) -> V {
    let row = |row: usize| V::load(&std::array::from_fn(|place| if place == row { u16::MAX } else { 0 }));
    match neighbour {
        [_, -1, _] => set.at::<V>(0, -1, 0) & row(0),
        [_, 1, _] => set.at::<V>(0, 1, 0) & row(SIDE - 1),
        [_, _, -1] => set.at::<V>(0, 0, -1).left(15),
        [_, _, 1] => set.at::<V>(0, 0, 1).right(15),
        [layers, _, _] => set.at(layers, 0, 0),
    }
}

/// The same, in any neighbouring tile.
#[inline(always)]
fn beyond<V: Lanes, const IS_3D: bool>(set: TileWindow<'_>) -> V {
    let mut cells = V::splat(0);
    for &neighbour in neighbours::<IS_3D>() {
        cells = cells | towards(set, neighbour);
    }
    cells
}

/// Lists the tiles whose holes a tile's `flooded` cells touch, itself included.
#[inline(always)]
fn list_touched<V: Lanes, const IS_3D: bool>(
    holes: TileWindow<'_>,
    flooded: V,
    (list, is_listed): (&mut Vec<u32>, &mut [bool]),
) {
    let inner = flooded.left(1) | flooded.right(1) | flooded.up() | flooded.down();
    let mut touched = u64::from(inner.meets(holes.at(0, 0, 0))) << 6;
    for (bit, &neighbour) in neighbours::<IS_3D>().iter().enumerate() {
        touched |= u64::from(flooded.meets(towards(holes, neighbour))) << bit;
    }
    for bit in ones(touched) {
        let tile = holes.neighbour(neighbours::<true>().get(bit).copied().unwrap_or_default());
        if !std::mem::replace(&mut is_listed[tile], true) {
            list.push(tile as u32);
        }
    }
}
