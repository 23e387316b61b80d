//! Goals that name only some of the tiles.

use super::engine::{MAX_DEEPENINGS, boards_along};
use super::packed::Word;
use super::{Board, Slide};
use crate::puzzle::error::{PuzzleCause, PuzzleError, TileFault};
use crate::puzzle::pattern::{MAX_GOALS, Pattern};
use crate::search::{Invalid, Query};
use crate::{Error, Path, Search};

impl Slide {
    /// The goal with these tiles in reading order, where `None` matches any tile and the blank.
    ///
    /// # Errors
    /// If there is not one for each cell, or a tile is too large or is there twice.
    pub fn pattern(&self, tiles: &[Option<u8>]) -> Result<Pattern, PuzzleError> {
        let ((rows, columns), cells) = (self.shape(), self.shape.cells());
        if tiles.len() != cells {
            return Err(PuzzleCause::TileCount { rows, columns, cells, given: tiles.len() }.into());
        }
        let named = tiles.iter().enumerate().filter_map(|(cell, &tile)| Some((cell, tile?)));
        let mut wrong = named.filter(|&(cell, tile)| usize::from(tile) >= cells || tiles[..cell].contains(&Some(tile)));
        let Some((cell, tile)) = wrong.next() else { return Ok(Pattern(tiles.into())) };
        let missing = (0..cells as u8).find(|&tile| !tiles.contains(&Some(tile))).filter(|_| !tiles.contains(&None));
        let fault = match (usize::from(tile), missing.map(usize::from)) {
            (tile, None) if tile < cells => TileFault::Twice { tile },
            (tile, None) => TileFault::TooLarge { tile },
            (tile, Some(missing)) if tile < cells => TileFault::TwiceAndMissing { tile, missing },
            (tile, Some(missing)) => TileFault::TooLargeAndMissing { tile, missing },
        };
        Err(PuzzleCause::WrongTile { fault, rows, columns, last: cells - 1 }.at(cell))
    }
}

impl Search<'_, Slide> {
    /// A shortest path to any board that matches one of `patterns`, or `None` if there is none.
    ///
    /// It does not tell apart the tiles that no pattern names, and searches from both ends.
    ///
    /// ```
    /// use neobi::Search;
    /// use neobi::puzzle::Slide;
    ///
    /// let slide = Slide::new(2, 2)?;
    /// let three_first = slide.pattern(&[Some(3), None, None, None])?;
    /// let path = Search::new(&slide, [slide.solved()]).path_to_patterns(&[three_first])?;
    /// assert_eq!(path.unwrap().moves(&slide).unwrap(), ["U", "L", "D"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn path_to_patterns(&self, patterns: &[Pattern]) -> Result<Option<Path<Board>>, Error> {
        self.check(&[])?;
        let (slide, Query { sources, max_depth, budget }) = (self.parts().0, self.query());
        let cells = slide.shape.cells();
        if patterns.iter().any(|pattern| slide.pattern(&pattern.0).is_err()) {
            return Err(Invalid::OtherPattern.into());
        }
        let pack = |tiles: Box<[u8]>| u128::of_tiles(tiles.into_iter());
        if let Some(goals) = Pattern::completions(patterns, &slide.tiles(slide.solved()), MAX_DEEPENINGS) {
            return self.path_to_any(goals.into_iter().map(pack).map(Board));
        }

        let merge_unnamed = Pattern::merge_unnamed(patterns, 1..cells as u8);
        let merge_unnamed = |board: &Board| board.0.tiles(cells).map(&merge_unnamed).collect::<Box<[u8]>>();
        let search = Search::new(&slide.packed, sources.iter().map(merge_unnamed).map(pack));
        let search = search.undirected().max_depth(max_depth).budget(budget);
        let merged = match Pattern::completions(patterns, &merge_unnamed(&slide.solved()), MAX_GOALS) {
            Some(goals) => search.path_to_any(goals.into_iter().map(pack))?,
            None => search.find(|board| patterns.iter().any(|pattern| pattern.matches(board.tiles(cells))))?,
        };
        Ok(merged.map(|merged| {
            let start = sources.iter().find(|source| pack(merge_unnamed(source)) == merged.states()[0]);
            let blanks: Vec<u8> = merged.states()[1..].iter().map(|board| board.blank() as u8).collect();
            let boards = boards_along(start.expect("a path starts at a source").0, &blanks);
            Path::new(boards.into_iter().map(Board).collect(), merged.distance())
        }))
    }
}
