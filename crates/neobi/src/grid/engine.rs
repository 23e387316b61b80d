//! Which kernel answers each question about a grid.

use super::{Cell, Grid};
use crate::Error;
use crate::search::{Engine, Layout};

/// What a grid tells every search, whatever its costs.
macro_rules! common_methods {
    () => {
        fn check(&self, &cell: &Cell) -> Result<(), Error> {
            Grid::check(self, cell).map_err(|why| Error::Invalid(why.to_string()))
        }

        fn layout(&self) -> Option<Layout<Cell>> {
            Some(self.shape().layout())
        }

        fn merges_parallel_moves(&self) -> bool {
            true
        }
    };
}

impl Engine<Cell> for Grid {
    common_methods!();
}

impl Engine<Cell, u64> for Grid {
    common_methods!();

    fn check_space(&self) -> Result<(), Error> {
        if self.has_real_costs() {
            return Err(Error::Invalid("this grid's costs are real or its moves octile: use weighted::<f64>()".into()));
        }
        Ok(())
    }
}

impl Engine<Cell, f64> for Grid {
    common_methods!();
}
