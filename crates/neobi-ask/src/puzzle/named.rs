//! The puzzles that have a solved state, and the names of those that are built in.

use std::path::Path;
use std::sync::Arc;

use neobi::puzzle::{Permutation, Slide};
use neobi::{Budget, Search};
use neobi_words::{Message, say};

use crate::{Distance, Error, Summary, within};

/// A puzzle with a solved state. A clone shares the tables that it has built.
#[derive(Clone)]
pub enum Puzzle {
    /// Sliding tiles.
    Slide(Arc<Slide>),
    /// The pocket cube.
    Cube(Arc<Permutation>),
    /// Any other whose moves permute its pieces.
    Permutation(Arc<Permutation>),
}

/// How many states lie at each distance from the solved one.
pub struct Census {
    /// From distance 0.
    pub layers: Vec<u64>,
    /// The limit that was set.
    pub max_depth: Option<Distance>,
}

impl Puzzle {
    /// The built-in puzzle of this name, if it is the name of one. Pattern databases are kept in the folder `cache`.
    pub fn named(name: &str, cache: Option<&Path>) -> Result<Option<Self>, Error> {
        let (name, size) = (name.to_ascii_lowercase(), |text: &str| text.parse::<usize>().ok());
        Ok(match name.split_once(':').unwrap_or((&name, "half")) {
            ("cube2", "half") => Some(Self::Cube(Permutation::pocket_cube().into())),
            ("cube2", "quarter") => Some(Self::Cube(Permutation::pocket_cube_in_quarter_turns().into())),
            ("pancake" | "pancakes", count) => size(count).map(Permutation::pancakes).transpose()?.map(Self::from),
            ("slide", shape) => {
                let shape = shape.split_once(['x', '×']).and_then(|(rows, columns)| size(rows).zip(size(columns)));
                let slide = shape.map(|(rows, columns)| Slide::new(rows, columns)).transpose()?;
                slide.map(|slide| Self::Slide(cache.into_iter().fold(slide, Slide::cache_in).into()))
            }
            _ => None,
        })
    }

    /// The refusal of a name that is neither a puzzle's nor a file's.
    pub fn unknown(name: &str) -> Error {
        say!("puzzle-unknown", name = Message::quoted(name)).into()
    }

    /// Whether text that names no puzzle and no file was meant as a file's name.
    pub fn is_like_a_path(name: &str) -> bool {
        name.contains(['.', '/', '\\'])
    }

    /// Its size, as in `3 x 3 sliding puzzle`.
    pub fn describe(&self) -> Message {
        match self {
            Self::Slide(slide) => describe_slide(slide),
            Self::Cube(puzzle) | Self::Permutation(puzzle) => describe_permutation(puzzle),
        }
    }

    /// Counts the states in memory.
    pub fn census(&self, max_depth: Option<Distance>, budget: &Budget<'_>) -> Result<Census, neobi::Error> {
        let layers = match self {
            Self::Slide(slide) => {
                within(Search::new(&**slide, [slide.solved()]).budget(budget), max_depth).layer_sizes()
            }
            Self::Cube(puzzle) | Self::Permutation(puzzle) => {
                within(Search::new(&**puzzle, [puzzle.solved()]).budget(budget), max_depth).layer_sizes()
            }
        };
        Ok(Census { layers: layers?, max_depth })
    }
}

impl From<Permutation> for Puzzle {
    fn from(puzzle: Permutation) -> Self {
        Self::Permutation(puzzle.into())
    }
}

pub(super) fn describe_slide(slide: &Slide) -> Message {
    say!("puzzle-slide", rows = slide.shape().0, columns = slide.shape().1)
}

pub(super) fn describe_permutation(puzzle: &Permutation) -> Message {
    say!("puzzle-permutation", pieces = puzzle.labels(&puzzle.solved()).len(), moves = puzzle.move_names().len())
}

impl Census {
    /// Its sentence and JSON.
    pub fn summary(&self) -> Summary<'_> {
        let (states, depth) = (self.layers.iter().sum::<u64>(), self.layers.len() as u64 - 1);
        let sentence = match self.max_depth {
            Some(limit) if limit.whole() == depth => say!("puzzle-census-within", states, depth),
            _ => say!("puzzle-census", states, depth),
        };
        Summary::new(sentence).key("layers", &self.layers).key("states", states)
    }
}
