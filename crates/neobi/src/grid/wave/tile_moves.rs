//! Each move set as an operation on a whole tile.

use crate::grid::lanes::Lanes;
use crate::grid::moves::Offset;
use crate::grid::tile_set::{TileWindow, from_left, from_right};
use crate::grid::{Corners, Grid, Moves};

/// A move set and corner rule, as a number that code can be compiled for.
pub(super) type MoveSet = u8;

pub(super) const FOUR: MoveSet = 0;
pub(super) const EIGHT: MoveSet = 1;
pub(super) const PAST_ONE_WALL: MoveSet = 2;
pub(super) const PAST_NO_WALL: MoveSet = 3;
pub(super) const HEX: MoveSet = 4;
pub(super) const SIX: MoveSet = 5;
pub(super) const EIGHTEEN: MoveSet = 6;
pub(super) const TWENTY_SIX: MoveSet = 7;

pub(super) fn of(grid: &Grid) -> MoveSet {
    match (grid.moves(), grid.corners()) {
        (Moves::Four, _) => FOUR,
        (Moves::Eight | Moves::Octile, Corners::Always) => EIGHT,
        (Moves::Eight | Moves::Octile, Corners::One) => PAST_ONE_WALL,
        (Moves::Eight | Moves::Octile, Corners::Never) => PAST_NO_WALL,
        (Moves::Hex, _) => HEX,
        (Moves::Six, _) => SIX,
        (Moves::Eighteen, _) => EIGHTEEN,
        (Moves::TwentySix, _) => TWENTY_SIX,
        (Moves::Knight, _) => unreachable!("a knight's search stays in the queue"),
    }
}

/// The tiles that a move can lead to. A diagonal move can end in the tile beside, but that is a move's offset too.
#[inline(always)]
pub(super) fn neighbours<const MOVES: MoveSet>() -> &'static [Offset] {
    match MOVES {
        FOUR => Moves::Four,
        HEX => Moves::Hex,
        SIX => Moves::Six,
        EIGHTEEN => Moves::Eighteen,
        TWENTY_SIX => Moves::TwentySix,
        _ => Moves::Eight,
    }
    .offsets()
}

/// The cells of a tile, walls too, that are within one move of those `reached`.
#[inline(always)]
pub(super) fn spread<V: Lanes, const MOVES: MoveSet>(reached: TileWindow<'_>, open: TileWindow<'_>) -> V {
    macro_rules! by_strip {
        ($around:ident: $(($layers:expr, $rows:expr)),+) => {
            #[inline(always)] |strip| $($around.at::<V>($layers, $rows, strip))|+
        };
    }
    macro_rules! beside {
        ($($set:tt)+) => { from_left(by_strip!($($set)+)) | from_right(by_strip!($($set)+)) };
    }
    let tall = reached.at::<V>(0, -1, 0) | reached.at(0, 0, 0) | reached.at(0, 1, 0);
    match MOVES {
        FOUR => tall | beside!(reached: (0, 0)),
        EIGHT => tall | beside!(reached: (0, -1), (0, 0), (0, 1)),
        HEX => tall | from_left(by_strip!(reached: (0, 0), (0, 1))) | from_right(by_strip!(reached: (0, 0), (0, -1))),
        SIX => tall | beside!(reached: (0, 0)) | reached.at(-1, 0, 0) | reached.at(1, 0, 0),
        EIGHTEEN => {
            let mut cells = tall | beside!(reached: (0, -1), (0, 0), (0, 1), (-1, 0), (1, 0));
            for layers in [-1, 1] {
                cells = cells | reached.at(layers, -1, 0) | reached.at(layers, 0, 0) | reached.at(layers, 1, 0);
            }
            cells
        }
        TWENTY_SIX => {
            let mut cells = tall | beside!(reached: (0, -1), (0, 0), (0, 1));
            for layers in [-1, 1] {
                cells = cells | reached.at(layers, -1, 0) | reached.at(layers, 0, 0) | reached.at(layers, 1, 0);
                cells = cells | beside!(reached: (layers, -1), (layers, 0), (layers, 1));
            }
            cells
        }
        _ => {
            let mut cells = tall | beside!(reached: (0, 0));
            let (left, right) = (from_left(by_strip!(open: (0, 0))), from_right(by_strip!(open: (0, 0))));
            for rows in [-1, 1] {
                let straight: V = open.at(0, rows, 0);
                let (left, right) = if MOVES == PAST_ONE_WALL {
                    (left | straight, right | straight)
                } else {
                    (left & straight, right & straight)
                };
                cells = cells | from_left(by_strip!(reached: (0, rows))) & left;
                cells = cells | from_right(by_strip!(reached: (0, rows))) & right;
            }
            cells
        }
    }
}
