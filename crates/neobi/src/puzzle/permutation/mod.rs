//! Puzzles whose moves permute pieces.

mod builtin;
mod cosets;
mod engine;
mod group;
mod multiset;
mod packable;
mod packed;
mod pattern;
mod signature;

use std::convert::Infallible;
use std::sync::OnceLock;

use indexmap::IndexSet;

use self::group::{Group, gather, invert};
use super::error::{PuzzleCause, PuzzleError};
use crate::{Kernel, Named, Reversible, Space};

const MAX_POSITIONS: usize = 256;
const MAX_MOVES: usize = 4096;

/// The label that matches any piece in a [`Pattern`](super::Pattern).
const ANY: &str = "?";

/// Which piece of a [`Permutation`] puzzle is at each position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arrangement(Box<[u8]>);

#[derive(Clone, Debug)]
struct Move {
    name: String,
    /// Where the piece at each position goes, and where it comes from.
    targets: Box<[u8]>,
    origins: Box<[u8]>,
}

impl Move {
    fn inverse(&self) -> Self {
        Self { name: format!("{}'", self.name), targets: self.origins.clone(), origins: self.targets.clone() }
    }
}

/// A puzzle of at most 256 labelled pieces, which each move permutes. Pieces with equal labels are identical.
///
/// Paths are searched from both ends, also when moves go one way. Layers are counted in two bits a state where the
/// states can be numbered and fit the memory limit, and in hash tables otherwise.
///
/// ```
/// use neobi::Search;
/// use neobi::puzzle::Permutation;
///
/// let ring = Permutation::new(["a", "b", "c", "d"])?.with_move("turn", [[1, 2, 3, 4]])?.with_move("swap", [[1, 2]])?;
/// let start = ring.arrangement(["c", "b", "d", "a"])?;
/// let path = Search::new(&ring, [start]).path_to(&ring.solved())?.expect("every order can be reached");
/// assert_eq!(path.moves(&ring).unwrap(), ["swap", "turn"]);
/// assert_eq!(Search::new(&ring, [ring.solved()]).layer_sizes()?, [1, 2, 3, 5, 5, 5, 3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Permutation {
    labels: IndexSet<String>,
    solved: Arrangement,
    moves: Vec<Move>,
    /// `None` if the group took too long to work out.
    group: OnceLock<Option<Group>>,
}

impl Permutation {
    /// A puzzle without moves yet, which is solved when its positions hold these labels.
    ///
    /// # Errors
    /// If there are no pieces or more than 256, or a label is `?`.
    pub fn new(solved: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, PuzzleError> {
        let (mut labels, mut pieces) = (IndexSet::new(), Vec::new());
        for (index, label) in solved.into_iter().enumerate() {
            if index == MAX_POSITIONS {
                return Err(PuzzleCause::TooManyPieces { max: MAX_POSITIONS }.at(index));
            }
            if label.as_ref() == ANY {
                return Err(PuzzleCause::WildcardLabel.at(index));
            }
            pieces.push(labels.insert_full(label.as_ref().to_owned()).0 as u8);
        }
        if pieces.is_empty() {
            return Err(PuzzleCause::NoPieces.into());
        }
        Ok(Self { labels, solved: Arrangement(pieces.into()), moves: Vec::new(), group: OnceLock::new() })
    }

    /// Adds a move, as cycles of positions that count from 1: `[[1, 2, 3]]` carries the piece at 1 to 2, that at 2 to 3,
    /// and that at 3 to 1.
    ///
    /// # Errors
    /// If a position does not exist or is named twice, the name is taken, or there are 4,096 moves already.
    pub fn with_move(
        self,
        name: impl Into<String>,
        cycles: impl IntoIterator<Item = impl IntoIterator<Item = usize>>,
    ) -> Result<Self, PuzzleError> {
        let count = self.solved.0.len();
        let mut targets: Box<[u8]> = (0..count).map(|position| position as u8).collect();
        let mut named = Vec::new();
        for cycle in cycles {
            let first = named.len();
            for position in cycle {
                if !(1..=count).contains(&position) {
                    return Err(PuzzleCause::NoPosition { position, count }.at(named.len()));
                }
                if named.contains(&(position - 1)) {
                    return Err(PuzzleCause::PositionTwice { position }.at(named.len()));
                }
                named.push(position - 1);
                targets.swap(named[named.len().saturating_sub(2).max(first)], position - 1);
            }
        }
        self.push(Move { name: name.into(), origins: invert(&targets), targets })
    }

    /// Adds each move backwards, as `A'` for `A`, unless a move does that already.
    ///
    /// # Errors
    /// If another move has such a name, or there would be more than 4,096 moves.
    pub fn with_inverses(self) -> Result<Self, PuzzleError> {
        let inverses: Vec<Move> = self.moves_without_inverse().map(Move::inverse).collect();
        inverses.into_iter().try_fold(self, Self::push)
    }

    fn push(mut self, added: Move) -> Result<Self, PuzzleError> {
        if self.moves.iter().any(|known| known.name == added.name) {
            return Err(PuzzleCause::MoveNameTwice { name: format!("{:?}", added.name) }.into());
        }
        if self.moves.len() == MAX_MOVES {
            return Err(PuzzleCause::TooManyMoves { max: MAX_MOVES }.into());
        }
        self.moves.push(added);
        Ok(Self { group: OnceLock::new(), ..self })
    }

    fn moves_without_inverse(&self) -> impl Iterator<Item = &Move> {
        let all: foldhash::HashSet<&[u8]> = self.moves.iter().map(|known| &*known.targets).collect();
        self.moves.iter().filter(move |known| !all.contains(&*known.origins))
    }

    fn is_undirected(&self) -> bool {
        self.moves_without_inverse().next().is_none()
    }

    /// The names of the moves, in the order in which they are tried.
    pub fn move_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.moves.iter().map(|known| known.name.as_str())
    }

    /// The arrangement that the puzzle was made with.
    pub fn solved(&self) -> Arrangement {
        self.solved.clone()
    }

    /// The arrangement with these labels, position by position.
    ///
    /// # Errors
    /// Unless they are the puzzle's labels, each as often as it is in [`solved`](Self::solved).
    pub fn arrangement(&self, labels: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Arrangement, PuzzleError> {
        let pieces = self.pattern(labels)?.0;
        let unknown = |index| PuzzleCause::WildcardState.at(index);
        let pieces = pieces.iter().enumerate().map(|(index, piece)| piece.ok_or_else(|| unknown(index)));
        pieces.collect::<Result<_, _>>().map(Arrangement)
    }

    /// The label at each position.
    pub fn labels(&self, arrangement: &Arrangement) -> Vec<&str> {
        arrangement.0.iter().filter_map(|&piece| self.labels.get_index(piece.into())).map(String::as_str).collect()
    }

    /// The moves, of which the arrangement of another puzzle has none.
    fn moves_of(&self, arrangement: &Arrangement) -> std::slice::Iter<'_, Move> {
        if arrangement.0.len() == self.solved.0.len() { self.moves.iter() } else { [].iter() }
    }

    fn find_move(&self, from: &Arrangement, to: &Arrangement) -> Option<&Move> {
        self.moves_of(from).find(|known| gather(&from.0, &known.origins) == to.0)
    }
}

impl Space for Permutation {
    type State = Arrangement;
    type Error = Infallible;

    fn successors(&self, state: &Arrangement, mut emit: impl FnMut(Arrangement)) -> Result<(), Infallible> {
        self.moves_of(state).for_each(|known| emit(Arrangement(gather(&state.0, &known.origins))));
        Ok(())
    }

    fn heap_bytes(&self) -> usize {
        super::allocation_bytes(self.solved.0.len())
    }

    fn kernel(&self) -> Kernel<'_, Self> {
        let kernel = Kernel::new(self).parallel();
        if self.is_undirected() { kernel.undirected() } else { kernel.reversible() }
    }
}

impl Reversible for Permutation {
    fn predecessors(&self, state: &Arrangement, mut emit: impl FnMut(Arrangement)) -> Result<(), Infallible> {
        self.moves_of(state).for_each(|known| emit(Arrangement(gather(&state.0, &known.targets))));
        Ok(())
    }
}

impl Named for Permutation {
    type Move = String;

    fn move_between(&self, from: &Arrangement, to: &Arrangement) -> Option<String> {
        self.find_move(from, to).map(|known| known.name.clone())
    }
}
