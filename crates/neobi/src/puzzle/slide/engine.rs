//! Which kernel answers each question about a sliding puzzle.

use super::census::Census;
use super::packed::{Packed, Word};
use super::solver::Solver;
use super::{Board, Slide, bound};
use crate::puzzle::census::{self, LayerKernel};
use crate::puzzle::work_counter::WorkCounter;
use crate::search::{Answer, Engine, Invalid, Method, Query};
use crate::{Error, Path, Search};

/// The most pairs of a source and a goal that are solved one by one.
pub(super) const MAX_DEEPENINGS: usize = 128;

/// Comparing more sources with goals would cost more than it could save.
const MAX_COMPARED_PAIRS: usize = 10_000;

/// A lower bound, and the tiles of a source and a goal that are connected.
type Pair = (u32, Vec<u8>, Vec<u8>);

impl Slide {
    /// The boards on the shortest path of any of `pairs`, which are sorted by their bounds.
    fn deepen(&self, pairs: &[Pair], query: &Query<'_, Board>) -> Result<Option<Vec<u128>>, Error> {
        query.budget.announce(Method::Deepening);
        let counter = WorkCounter::of_states(query.budget);
        let solve = |(_, from, to): &Pair, lengths| {
            let blanks = self.solver.solve(from, to, lengths, query.budget, &counter)?;
            Ok(blanks.map(|blanks| boards_along(u128::of_tiles(from.iter().copied()), &blanks)))
        };
        if let [pair] = pairs {
            return solve(pair, pair.0..=query.max_depth);
        }
        // All pairs deepen together, so that a far one costs no more than the nearest.
        for length in pairs[0].0..=query.max_depth {
            for pair in pairs.iter().filter(|pair| pair.0 <= length && pair.0 % 2 == length % 2) {
                if let Some(boards) = solve(pair, length..=length)? {
                    return Ok(Some(boards));
                }
            }
        }
        Ok(None)
    }
}

impl Engine<Board> for Slide {
    fn check(&self, board: &Board) -> Result<(), Error> {
        let cells = self.shape.cells();
        let tiles = board.0.tiles(cells).fold(0_u32, |tiles, tile| tiles | 1 << tile);
        let is_ours = tiles == (1 << cells) - 1 && u128::of_tiles(board.0.tiles(cells)) == board.0;
        is_ours.then_some(()).ok_or_else(|| Invalid::OtherBoard.into())
    }

    fn layer_sizes(&self, query: &Query<'_, Board>) -> Answer<Vec<u64>> {
        if let ([source], Some((boards, bytes))) = (query.sources, Census::size(self.shape))
            && census::is_worth_an_array(query, boards, bytes, Census::GROWTH)
            && let Some(census) = Census::new(self.shape, source.0.blank())
        {
            query.budget.announce(Method::BoardBits);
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
        if query.sources.len().saturating_mul(goals.len()) > MAX_COMPARED_PAIRS {
            return Ok(None);
        }
        let pairs = query.sources.iter().flat_map(|&from| goals.iter().map(move |&to| (from, to)));
        let pairs = pairs.map(|(from, to)| (self.tiles(from), self.tiles(to)));
        let pairs = pairs.filter(|(from, to)| bound::connects(self.shape, from, to));
        let mut pairs: Vec<_> =
            pairs.map(|(from, to)| (bound::lower_bound(self.shape, &from, &to), from, to)).collect();
        pairs.sort_by_key(|&(least, ..)| least);
        let Some(&(least, ..)) = pairs.first().filter(|pair| pair.0 <= query.max_depth) else {
            query.budget.announce(Method::Parity);
            return Ok(Some(None));
        };

        let found = if Solver::suits(self.shape) && pairs.len() <= MAX_DEEPENINGS {
            self.deepen(&pairs, query)
        } else {
            let search = Search::new(&self.packed, query.sources.iter().map(|board| board.0)).undirected();
            let search = search.budget(query.budget).max_depth(query.max_depth);
            search.path_to_any(goals.iter().map(|board| board.0)).map(|path| path.map(Path::into_states))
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
pub(super) fn boards_along(start: u128, blanks: &[u8]) -> Vec<u128> {
    let later = blanks.iter().scan(start, |board, &cell| {
        *board = board.slide(cell.into(), board.blank());
        Some(*board)
    });
    std::iter::once(start).chain(later).collect()
}
