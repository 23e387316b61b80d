//! Goals that leave some positions open.

use super::{ANY, Arrangement, Permutation, gather};
use crate::puzzle::PuzzleError;
use crate::search::{Engine, Query};
use crate::{Error, Path, Search};

/// The most arrangements that a search from the goal's end starts with.
const MAX_GOALS: usize = 1 << 15;

/// A goal of a [`Permutation`] puzzle in which some positions may hold any piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern(pub(super) Box<[Option<u8>]>);

impl Pattern {
    /// Whether `arrangement` has every piece that the pattern names in its place.
    pub fn matches(&self, arrangement: &Arrangement) -> bool {
        let fits = |(wanted, piece): (&Option<u8>, &u8)| wanted.is_none_or(|wanted| wanted == *piece);
        self.0.len() == arrangement.0.len() && self.0.iter().zip(&arrangement.0).all(fits)
    }

    /// Every way to fill the open positions with what is left of `pieces`, unless there are too many.
    fn completions(&self, pieces: &[u8]) -> Option<Vec<Arrangement>> {
        let mut spare = pieces.to_vec();
        for wanted in self.0.iter().flatten() {
            let Some(index) = spare.iter().position(|piece| piece == wanted) else { return Some(Vec::new()) };
            spare.swap_remove(index);
        }
        spare.sort_unstable();
        let mut completions = Vec::new();
        while completions.len() < MAX_GOALS {
            let mut fill = spare.iter().copied();
            completions.push(Arrangement(self.0.iter().filter_map(|wanted| wanted.or_else(|| fill.next())).collect()));
            // The next order of the spare pieces, as in a dictionary.
            let Some(pivot) = spare.windows(2).rposition(|pair| pair[0] < pair[1]) else { return Some(completions) };
            let larger = spare.iter().rposition(|&piece| piece > spare[pivot])?;
            spare.swap(pivot, larger);
            spare[pivot + 1..].reverse();
        }
        None
    }
}

impl Permutation {
    /// The goal with these labels, position by position, where `?` matches any piece.
    ///
    /// # Errors
    /// If there is not one for each position, or a label is unknown or is there more often than the puzzle has it.
    pub fn pattern(&self, labels: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Pattern, PuzzleError> {
        let labels: Vec<_> = labels.into_iter().collect();
        let (given, positions) = (labels.len(), self.solved.0.len());
        if given != positions {
            return Err(PuzzleError::new(format!(
                "the puzzle has {positions} positions, not {given}; give a label for each"
            )));
        }
        let mut pieces = Vec::new();
        for (index, label) in labels.iter().map(AsRef::as_ref).enumerate() {
            let refuse = |why: String| Err(PuzzleError::new(format!("'{}' {why}", label.escape_debug())).at(index));
            let piece = self.labels.get_index_of(label).map(|piece| piece as u8);
            let copies = self.solved.0.iter().filter(|&&other| Some(other) == piece).count();
            if piece.is_none() && label != ANY {
                let known: Vec<_> = self.labels.iter().map(|label| label.escape_debug().to_string()).collect();
                return refuse(format!("is not a piece; the pieces are {}", known.join(" ")));
            }
            if piece.is_some() && pieces.iter().filter(|&&other| other == piece).count() == copies {
                return refuse(format!("is there too often; the puzzle has {copies} of it"));
            }
            pieces.push(piece);
        }
        Ok(Pattern(pieces.into()))
    }
}

impl Search<'_, Permutation> {
    /// A shortest path to any arrangement that matches `pattern`, or `None` if there is none.
    ///
    /// It is much faster than [`find`](Self::find), since it does not tell apart the pieces that the pattern does not
    /// name, and searches from both ends.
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
        let mut nearest: Option<Path<Arrangement>> = None;
        for pattern in patterns {
            let within = nearest.as_ref().map_or(Some(self.query().max_depth), |path| path.distance().checked_sub(1));
            let Some(max_depth) = within else { break };
            nearest = self.path_to_pattern(pattern, max_depth)?.or(nearest);
        }
        Ok(nearest)
    }

    fn path_to_pattern(&self, pattern: &Pattern, max_depth: u32) -> Result<Option<Path<Arrangement>>, Error> {
        let (puzzle, Query { sources, budget, .. }) = (self.parts().0, self.query());
        sources.iter().try_for_each(|source| puzzle.check(source))?;
        if pattern.0.len() != puzzle.solved.0.len() {
            return Err(Error::Invalid("the pattern is of another puzzle".into()));
        }
        let is_named = |piece: &u8| pattern.0.contains(&Some(*piece));
        let stand_in = puzzle.solved.0.iter().copied().find(|piece| !is_named(piece));
        let blur = |arrangement: &Arrangement| {
            Arrangement(
                arrangement.0.iter().map(|piece| stand_in.filter(|_| !is_named(piece)).unwrap_or(*piece)).collect(),
            )
        };
        let search = Search::new(puzzle, sources.iter().map(blur)).max_depth(max_depth).budget(budget);
        let blurred = match pattern.completions(&blur(&puzzle.solved).0) {
            Some(goals) => search.path_to_any(goals)?,
            None => search.find(|arrangement| pattern.matches(arrangement))?,
        };
        Ok(blurred.map(|blurred| {
            let start = sources.iter().find(|source| blur(source) == blurred.states()[0]);
            let mut states = vec![start.expect("a path starts at a source").clone()];
            for (index, pair) in blurred.states().windows(2).enumerate() {
                let step = puzzle.find_move(&pair[0], &pair[1]).expect("a move joins neighbours on a path");
                states.push(Arrangement(gather(&states[index].0, &step.origins)));
            }
            Path::new(states, blurred.distance())
        }))
    }
}
