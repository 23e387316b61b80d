//! Goals that leave some positions open.

use super::group::gather;
use super::{ANY, Arrangement, Permutation};
use crate::puzzle::error::{PuzzleCause, PuzzleError};
use crate::puzzle::pattern::{MAX_GOALS, Pattern};
use crate::search::{Invalid, Query};
use crate::{Error, Path, Search};

impl Permutation {
    /// The goal with these labels, position by position, where `?` matches any piece.
    ///
    /// # Errors
    /// If there is not one for each position, or a label is unknown or is there more often than the puzzle has it.
    pub fn pattern(&self, labels: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Pattern, PuzzleError> {
        let labels: Vec<_> = labels.into_iter().collect();
        let (given, positions) = (labels.len(), self.solved.0.len());
        if given != positions {
            return Err(PuzzleCause::LabelCount { positions, given }.into());
        }
        let mut pieces = Vec::new();
        for (index, label) in labels.iter().map(AsRef::as_ref).enumerate() {
            let piece = self.labels.get_index_of(label).map(|piece| piece as u8);
            let copies = self.solved.0.iter().filter(|&&other| Some(other) == piece).count();
            if piece.is_none() && label != ANY {
                let known: Vec<_> = self.labels.iter().map(|label| label.escape_debug().to_string()).collect();
                return Err(PuzzleCause::UnknownPiece { label: label.into(), known: known.join(" ") }.at(index));
            }
            if piece.is_some() && pieces.iter().filter(|&&other| other == piece).count() == copies {
                return Err(PuzzleCause::PieceTooOften { label: label.into(), copies }.at(index));
            }
            pieces.push(piece);
        }
        Ok(Pattern(pieces.into()))
    }
}

impl Search<'_, Permutation> {
    /// A shortest path to any arrangement that matches one of `patterns`, or `None` if there is none.
    ///
    /// It is much faster than [`find`](Self::find), since it does not tell apart the pieces that no pattern names,
    /// and searches from both ends.
    ///
    /// ```
    /// use neobi::Search;
    /// use neobi::puzzle::Permutation;
    ///
    /// let stack = Permutation::pancakes(5)?;
    /// let smallest_at_the_bottom = stack.pattern(["?", "?", "?", "?", "1"])?;
    /// let path = Search::new(&stack, [stack.solved()]).path_to_patterns(&[smallest_at_the_bottom])?;
    /// assert_eq!(path.unwrap().moves(&stack).unwrap(), ["F5"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn path_to_patterns(&self, patterns: &[Pattern]) -> Result<Option<Path<Arrangement>>, Error> {
        self.check(&[])?;
        let (puzzle, Query { sources, max_depth, budget }) = (self.parts().0, self.query());
        if patterns.iter().any(|pattern| pattern.0.len() != puzzle.solved.0.len()) {
            return Err(Invalid::OtherPattern.into());
        }
        let merge_unnamed = Pattern::merge_unnamed(patterns, puzzle.solved.0.iter().copied());
        let merge_unnamed =
            |arrangement: &Arrangement| Arrangement(arrangement.0.iter().copied().map(&merge_unnamed).collect());
        let search = Search::new(puzzle, sources.iter().map(merge_unnamed)).max_depth(max_depth).budget(budget);
        let merged = match Pattern::completions(patterns, &merge_unnamed(&puzzle.solved).0, MAX_GOALS) {
            Some(goals) => search.path_to_any(goals.into_iter().map(Arrangement))?,
            None => search.find(|state| patterns.iter().any(|pattern| pattern.matches(state.0.iter().copied())))?,
        };
        Ok(merged.map(|merged| {
            let start = sources.iter().find(|source| merge_unnamed(source) == merged.states()[0]);
            let mut states = vec![start.expect("a path starts at a source").clone()];
            for (index, pair) in merged.states().windows(2).enumerate() {
                let step = puzzle.find_move(&pair[0], &pair[1]).expect("a move joins neighbours on a path");
                states.push(Arrangement(gather(&states[index].0, &step.origins)));
            }
            Path::new(states, merged.distance())
        }))
    }
}
