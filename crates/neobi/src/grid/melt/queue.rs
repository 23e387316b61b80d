//! Melting cell by cell, for grids too small or too thin for tiles.
//!
//! It is a 0-1 search from beyond the border. Each cell has a count of the sides that must still meet air: one for empty
//! space, which then joins the air at once, and more for solid, which then melts in the next hour.

use super::HourCounter;
use crate::grid::moves::destination;
use crate::grid::{Grid, Moves};
use crate::{Limit, sys};

/// Marks empty space among the counts.
const EMPTY: u8 = u8::MAX;

struct Melter {
    /// 0 once a cell is air, or is about to melt.
    needed: Vec<u8>,
    /// New air whose neighbours have not been updated yet.
    fresh_air: Vec<u32>,
    melting: Vec<u32>,
}

impl Melter {
    #[inline]
    fn expose_one_side(&mut self, index: usize) {
        let needed = &mut self.needed[index];
        match *needed {
            0 => return,
            1 => self.melting.push(index as u32),
            EMPTY => self.fresh_air.push(index as u32),
            _ => {}
        }
        *needed = if *needed == EMPTY { 0 } else { *needed - 1 };
    }
}

pub(super) fn melt(
    grid: &Grid,
    sides: usize,
    counter: &mut HourCounter<'_>,
    mut hours: Option<&mut [u32]>,
) -> Result<(), Limit> {
    let shape = grid.shape();
    let offsets = Moves::sides(shape).offsets();
    counter.reserve(shape.cell_count())?;
    let mut needed = sys::vec_with_capacity(shape.cell_count());
    shape.cells().for_each(|cell| needed.push(if grid.is_open(cell) { sides as u8 } else { EMPTY }));
    let mut melter = Melter { needed, fresh_air: Vec::new(), melting: Vec::new() };
    shape.border(1).for_each(|cell| {
        for _ in offsets.iter().filter(|&&offset| destination(shape, false, cell, offset).is_none()) {
            melter.expose_one_side(shape.index_inside(cell));
        }
    });
    loop {
        while let Some(index) = melter.fresh_air.pop() {
            let cell = shape.cell_inside(index as usize);
            for next in offsets.iter().filter_map(|&offset| destination(shape, false, cell, offset)) {
                melter.expose_one_side(shape.index_inside(next));
            }
        }
        if melter.melting.is_empty() {
            return Ok(());
        }
        if let Some(hours) = &mut hours {
            melter.melting.iter().for_each(|&index| hours[index as usize] = counter.hour());
        }
        counter.end_hour(melter.melting.len() as u64)?;
        std::mem::swap(&mut melter.fresh_air, &mut melter.melting);
    }
}
