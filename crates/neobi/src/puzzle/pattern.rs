//! Goals that leave some positions open.

/// The most states that a search from the goal's end starts with.
pub(super) const MAX_GOALS: usize = 1 << 15;

/// A goal of a [`Permutation`](super::Permutation) or [`Slide`](super::Slide) puzzle in which some positions may hold
/// any piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern(pub(super) Box<[Option<u8>]>);

impl Pattern {
    pub(super) fn matches(&self, pieces: impl IntoIterator<Item = u8>) -> bool {
        self.0.iter().zip(pieces).all(|(wanted, piece)| wanted.is_none_or(|wanted| wanted == piece))
    }

    /// Every way to fill the open positions of any of `patterns` from `pieces`, unless there are more than `max`.
    pub(super) fn completions(patterns: &[Self], pieces: &[u8], max: usize) -> Option<Vec<Box<[u8]>>> {
        let mut completions = Vec::new();
        for (pattern, mut spare) in patterns.iter().filter_map(|pattern| Some((pattern, pattern.spare(pieces)?))) {
            loop {
                let mut fill = spare.iter().copied();
                completions.push(pattern.0.iter().filter_map(|wanted| wanted.or_else(|| fill.next())).collect());
                if completions.len() > max {
                    return None;
                }
                // The next order of the spare pieces, as in a dictionary.
                let Some(pivot) = spare.windows(2).rposition(|pair| pair[0] < pair[1]) else { break };
                let larger = spare.iter().rposition(|&piece| piece > spare[pivot])?;
                spare.swap(pivot, larger);
                spare[pivot + 1..].reverse();
            }
        }
        Some(completions)
    }

    /// What is left of `pieces` for the open positions, sorted, if they are enough for the others.
    fn spare(&self, pieces: &[u8]) -> Option<Vec<u8>> {
        let mut spare = pieces.to_vec();
        for wanted in self.0.iter().flatten() {
            spare.swap_remove(spare.iter().position(|piece| piece == wanted)?);
        }
        spare.sort_unstable();
        Some(spare)
    }

    /// A function that turns all those of `pieces` that no pattern names into one of them, since a search need not tell
    /// them apart.
    pub(super) fn merge_unnamed(patterns: &[Self], pieces: impl IntoIterator<Item = u8>) -> impl Fn(u8) -> u8 {
        let (mut images, mut stand_in): ([u8; 256], _) = (std::array::from_fn(|piece| piece as u8), None);
        for piece in
            pieces.into_iter().filter(|&piece| !patterns.iter().any(|pattern| pattern.0.contains(&Some(piece))))
        {
            images[usize::from(piece)] = *stand_in.get_or_insert(piece);
        }
        move |piece| images[usize::from(piece)]
    }
}
