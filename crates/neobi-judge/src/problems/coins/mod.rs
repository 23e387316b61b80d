//! 16197: each press moves two coins, and exactly one must fall off the board.

use neobi::Path;
use neobi::puzzle::{Coins, Placement};

use super::prelude::*;
use crate::shared::Move;
use crate::shared::two_pieces::{self, MAX_MOVES, Step};

/// A board of `o` (a coin), `.` and `#`.
pub struct TwoCoins(Board);

impl TwoCoins {
    /// The puzzle to search, and where its coins start.
    fn space(&self) -> Solved<(Coins, Placement)> {
        let board = &self.0;
        let coins = Coins::new(board.rows(), board.columns(), |row, column| board[Cell::new(row, column)] != b'#')?;
        let start = coins.place(board.find(b'o').map(|cell| (cell.row, cell.column)))?;
        Ok((coins, start))
    }

    /// The fewest presses that drop one coin, if `most` are enough.
    fn route(&self, most: u32, budget: &Budget) -> Solved<Option<Path<Placement>>> {
        let (coins, start) = self.space()?;
        Ok(Search::new(&coins, [start]).max_depth(most).budget(budget).path_to(&Placement::WON)?)
    }

    /// A board that takes exactly so many presses: one coin walks down a corridor while the other is shut in.
    fn needing(rng: &mut Rng, presses: usize) -> Self {
        let rows = rng.usize(3..=5);
        let corridor = |cell: Cell| if cell.row == 1 && cell.column < presses { b'.' } else { b'#' };
        let bare =
            Board::from_fn(rows, presses + 3, corridor).with((1, presses - 1), b'o').with((1, presses + 1), b'o');
        let needed = |board: &Board| Some(Self(board.clone()).route(MAX_MOVES + 3, &one_thread()).ok()??.distance());
        Self(two_pieces::randomize(rng, &bare, |_, _| true, needed))
    }
}

impl Problem for TwoCoins {
    const INFO: Info = Info::new("16197", "coins", "problem-title-coins").limits(2000, 512);
    const CORNERS: &[&str] = &[
        "2 1/o/o",
        "1 4/.oo.",
        "4 1/./o/o/.",
        "1 5/.o.o.",
        "2 4/.oo./....",
        "1 3/o#o",
        "3 4/..../.oo./....",
        "3 5/#####/#o#o#/#####",
        "3 4/####/#oo./####",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Board::noise(rng, (18, 18), 5..=15, [b'#', b'.']).scatter(rng, *b"oo").framed(b'#')),
        |_| Self(Board::filled(20, 20, b'.').with((9, 9), b'o').with((10, 10), b'o')),
        |rng| Self(Board::noise(rng, (20, 20), 20..=40, [b'#', b'.']).with((9, 10), b'o').with((10, 9), b'o')),
    ];

    shrinks!(smaller(two_pieces::without_walls));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::line(reader, First::Rows, 1..=20)?;
        sides.with_pieces(reader, b"o.#", &[(b'o', 2, "reader-coins")], |_, _, _| Ok(())).map(Self)
    }

    fn print(&self) -> String {
        self.0.print(First::Rows, Spacing::Packed)
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(or_minus_one(self.route(MAX_MOVES, budget)?.map(|path| path.distance())))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let (coins, _) = self.space()?;
        let names = self.route(MAX_MOVES + 2, budget)?.and_then(|path| path.moves(&coins));
        Ok(names.map(|names| two_pieces::explain(&names.into_iter().map(Move::named).collect::<Vec<_>>())))
    }

    fn constructed(rng: &mut Rng) -> Vec<Self> {
        two_pieces::lengths().map(|presses| Self::needing(rng, presses)).collect()
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        if scale == Scale::Small && rng.u8(..5) == 0 {
            let presses = rng.usize(4..=two_pieces::MAX_CONSTRUCTED);
            return Self::needing(rng, presses);
        }
        let (rows, columns) = scale.sides(rng, 1..=18);
        let inside = Board::noise(rng, (rows, columns), 5..=35, [b'#', b'.']).scatter(rng, *b"oo");
        // A rim with few gaps keeps the coins on the board for more moves.
        let gaps = rng.usize(1..=4);
        Self(if scale == Scale::Tiny { inside } else { inside.framed(b'#').scatter(rng, vec![b'.'; 2 * gaps]) })
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let field = slips.headed(&self.0, First::Rows, b'.');
        let (moves, coins) = (field.moves(&FOUR), field.find(b'o'));
        let start = [0, 1].map(|coin| coins.get(coin).copied().unwrap_or_default());
        let (both_may_fall, wall_cancels) =
            (slips.has("advice-both-coins-may-fall"), slips.has("advice-wall-cancels-the-press"));
        let (ignores_walls, one_counts) =
            (slips.one_of("advice-coin-ignores-walls", 3), slips.one_of("advice-one-coin-counts", 2));
        two_pieces::model(slips, (start, &moves), "advice-gives-up-when-both-fall", |pair, offset| {
            let is_held = |coin, next| field[next] == b'#' && ignores_walls.is_none_or(|way| way == 1 - coin);
            match [0, 1].map(|coin| {
                moves.step(pair[coin], offset).map(|next| if is_held(coin, next) { pair[coin] } else { next })
            }) {
                [Some(first), Some(second)] if wall_cancels && (first == pair[0] || second == pair[1]) => Step::Lost,
                [Some(first), Some(second)] => Step::To([first, second]),
                [None, None] if !both_may_fall => Step::Lost,
                left if one_counts.is_some_and(|coin| left[coin].is_some()) => Step::Lost,
                _ => Step::Won,
            }
        })
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let ((coins, start), path) = (self.space()?, self.route(u32::MAX, budget)?);
        let (fewest, limit) = (path.as_ref().map(Path::distance), Some(neobi_ask::Distance::Whole(MAX_MOVES.into())));
        let path = path.filter(|path| path.distance() <= MAX_MOVES);
        Ok(boards::limited(neobi_view::scenes::coins(&coins, &start, path.as_ref(), limit, budget)?, fewest))
    }
}
