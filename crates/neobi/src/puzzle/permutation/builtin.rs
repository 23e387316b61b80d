//! Well-known permutation puzzles.

use super::{MAX_POSITIONS, Permutation};
use crate::puzzle::error::{PuzzleCause, PuzzleError};

/// A face, and the cycles of its stickers.
type Turn = (&'static str, [[usize; 4]; 3]);

/// A clockwise quarter turn of three faces. The stickers count from 1: four to a face, in reading order on the usual
/// net, and the faces in the order U, R, F, D, L, B.
const QUARTER_TURNS: [Turn; 3] = [
    ("U", [[1, 2, 4, 3], [9, 17, 21, 5], [10, 18, 22, 6]]),
    ("R", [[5, 6, 8, 7], [10, 2, 23, 14], [12, 4, 21, 16]]),
    ("F", [[9, 10, 12, 11], [3, 5, 14, 20], [4, 7, 13, 18]]),
];

impl Permutation {
    /// A stack of pancakes labelled from `1` at the top. The move `F3` turns the top three over.
    ///
    /// # Errors
    /// Unless there are from 1 to 256.
    pub fn pancakes(count: usize) -> Result<Self, PuzzleError> {
        if !(1..=MAX_POSITIONS).contains(&count) {
            return Err(PuzzleCause::PancakeCount { max: MAX_POSITIONS, count }.into());
        }
        (2..=count).try_fold(Self::new((1..=count).map(|size| size.to_string()))?, |stack, flipped| {
            stack.with_move(format!("F{flipped}"), (1..=flipped / 2).map(|upper| [upper, flipped + 1 - upper]))
        })
    }

    /// The 2 x 2 x 2 cube, where a half turn is one move.
    ///
    /// Its pieces are the 24 stickers, face by face in the order U, R, F, D, L, B, each labelled with the face where it
    /// belongs. Only U, R and F turn, so the corner between D, L and B stays where it is.
    pub fn pocket_cube() -> Self {
        Self::cube(&[("", 1), ("'", 3), ("2", 2)])
    }

    /// As [`pocket_cube`](Self::pocket_cube), where a half turn is two moves.
    pub fn pocket_cube_in_quarter_turns() -> Self {
        Self::cube(&[("", 1), ("'", 3)])
    }

    /// `turns` gives each kind of move its suffix and its number of quarters.
    fn cube(turns: &[(&str, usize)]) -> Self {
        let stickers = ["U", "R", "F", "D", "L", "B"].into_iter().flat_map(|face| [face; 4]);
        let mut moves = QUARTER_TURNS.iter().flat_map(|face| turns.iter().map(move |turn| (face, turn)));
        let add = |cube: Self, (&(face, cycles), &(suffix, quarters)): (&Turn, &(&str, usize))| {
            let cycles = cycles.into_iter().flat_map(|[a, b, c, d]| match quarters {
                1 => [vec![a, b, c, d], vec![]],
                2 => [vec![a, c], vec![b, d]],
                _ => [vec![d, c, b, a], vec![]],
            });
            cube.with_move(format!("{face}{suffix}"), cycles)
        };
        Self::new(stickers).and_then(|cube| moves.try_fold(cube, add)).expect("the cube's moves are sound")
    }
}
