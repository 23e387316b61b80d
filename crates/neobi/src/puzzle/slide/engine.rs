//! Which kernel answers each question about a sliding puzzle.

use super::census::Census;
use super::packed::{Packed, Word};
use super::solver::Solver;
use super::{Board, Slide, bound};
use crate::puzzle::census::{self, LayerKernel};
use crate::search::{Answer, Engine, Query};
use crate::{Error, Path, Search};

impl Engine<Board> for Slide {
    fn check(&self, board: &Board) -> Result<(), Error> {
        let cells = self.shape.cells();
        let tiles = board.0.tiles(cells).fold(0_u32, |tiles, tile| tiles | 1 << tile);
        let is_ours = tiles == (1 << cells) - 1 && u128::of_tiles(board.0.tiles(cells)) == board.0;
        is_ours.then_some(()).ok_or_else(|| Error::Invalid("the board is of a puzzle of another size".into()))
    }

    fn layer_sizes(&self, query: &Query<'_, Board>) -> Answer<Vec<u64>> {
        if let ([source], Some((boards, bytes))) = (query.sources, Census::size(self.shape))
            && census::is_worth_an_array(query, boards, bytes, Census::GROWTH)
            && let Some(census) = Census::new(self.shape, source.0.blank())
        {
            query.budget.announce("one bit a board, moved a word at a time");
            return census.count(query, boards, bytes).map(Some);
        }
        if self.shape.cells() > 16 {
            return Ok(None);
        }
        let sources = query.sources.iter().map(|board| u64::of_tiles(board.0.tiles(self.shape.cells())));
        let packed = Packed::new(self.shape);
        let search = Search::new(&packed, sources).budget(query.budget).max_depth(query.max_depth);
        search.undirected().parallel().layer_sizes().map(Some)
    }

    fn path(&self, query: &Query<'_, Board>, goals: &[Board]) -> Answer<Option<Path<Board>>> {
        // Comparing every source with every goal would cost more than it could save.
        if query.sources.len().saturating_mul(goals.len()) > 10_000 {
            return Ok(None);
        }
        let pairs = query.sources.iter().flat_map(|&from| goals.iter().map(move |&to| (from, to)));
        let pairs = pairs.map(|(from, to)| (self.tiles(from), self.tiles(to)));
        let pairs: Vec<_> = pairs.filter(|(from, to)| bound::connects(self.shape, from, to)).collect();
        let least = pairs.iter().map(|(from, to)| bound::lower_bound(self.shape, from, to)).min();
        let Some(least) = least.filter(|&least| least <= query.max_depth) else { return Ok(Some(None)) };

        let found = match &pairs[..] {
            [(from, to)] if Solver::suits(self.shape) => {
                query.budget.announce("iterative-deepening A* over pattern databases");
                let blanks = self.solver.solve(from, to, least..=query.max_depth, query.budget);
                blanks.map(|blanks| blanks.map(|blanks| boards_along(u128::of_tiles(from.iter().copied()), &blanks)))
            }
            _ => {
                let search = Search::new(&self.packed, query.sources.iter().map(|board| board.0)).undirected();
                let search = search.budget(query.budget).max_depth(query.max_depth);
                search.path_to_any(goals.iter().map(|board| board.0)).map(|path| path.map(Path::into_states))
            }
        };
        match found {
            Ok(boards) => Ok(Some(boards.map(|boards| {
                let distance = boards.len() as u32 - 1;
                Path::new(boards.into_iter().map(Board).collect(), distance)
            }))),
            Err(Error::Stopped(stopped)) => {
                let proven = stopped.lower_bound.unwrap_or(0).max(least.into());
                let for_parity = if pairs.len() == 1 { (proven - u64::from(least)) % 2 } else { 0 };
                Err(stopped.limit.at_least(proven + for_parity).into())
            }
            Err(error) => Err(error),
        }
    }
}

/// The boards on the way from `start` as the blank visits `blanks`.
fn boards_along(start: u128, blanks: &[u8]) -> Vec<u128> {
    let later = blanks.iter().scan(start, |board, &cell| {
        *board = board.slide(cell.into(), board.blank());
        Some(*board)
    });
    std::iter::once(start).chain(later).collect()
}
