//! Which source is nearest to each cell.
//!
//! A queue that starts with the sources in order keeps each layer sorted by source, so a tie goes to the earlier one.

use super::Wave;
use super::record::{Count, Record};
use crate::grid::bits::Frame;
use crate::grid::query::Query;
use crate::grid::{Cell, Grid};
use crate::{Cost, Distances, Error, Nearest, sys};

/// `None` for a search so short that arrays over the grid would cost more than the general kernel.
pub(in crate::grid) fn nearest_sources(grid: &Grid, query: &Query<'_>) -> Result<Option<Nearest<Cell>>, Error> {
    let (mut wave, shape) = (Wave::new(grid, query)?, grid.shape());
    let is_short = wave.start(256, &mut Count).map_err(|limit| wave.stopped(limit))?;
    wave.end(|_, _| ());
    if is_short {
        return Ok(None);
    }
    query.budget.limits().check_memory(2 * shape.cell_count() * size_of::<u32>())?;
    let [depths, mut sources] = [(); 2].map(|()| sys::filled_vec(u32::UNREACHED, shape.cell_count()));
    let mut number = 0;
    query.sources.for_each(shape, |source| {
        let owner = &mut sources[shape.index_inside(source)];
        *owner = number.min(*owner);
        number += 1;
    });
    let (mut wave, mut owners) = (Wave::new(grid, query)?, NearestRecord { frame: grid.frame, depths, sources });
    wave.finish(&mut owners).map_err(|limit| wave.stopped(limit))?;
    Ok(Some(Nearest::dense(Distances::dense(shape.layout(), owners.depths), owners.sources)))
}

struct NearestRecord {
    frame: Frame,
    depths: Vec<u32>,
    sources: Vec<u32>,
}

impl Record for NearestRecord {
    #[inline(always)]
    fn cell(&mut self, position: u32, depth: u32) {
        self.depths[self.frame.index(position)] = depth;
    }

    #[inline(always)]
    fn children(&mut self, parent: u32, children: &[u32]) {
        let source = self.sources[self.frame.index(parent)];
        children.iter().for_each(|&child| self.sources[self.frame.index(child)] = source);
    }

    fn bytes(&self) -> usize {
        2 * size_of_val(&self.depths[..])
    }
}
