//! 13460: tilt a board until the red marble drops through the hole, and the blue one does not.

use neobi::{Path, from_fn};
use neobi_view::scenes::{self, Place, Roller, Rolling};

use super::prelude::*;
use crate::model::Offset;
use crate::shared::Move;
use crate::shared::two_pieces::{self, MAX_MOVES, Pair, Step};

/// A board of `R`, `B`, `O` (the hole), `.` and `#`.
pub struct Marbles(Board);

/// Where a marble stops, if `other` is in its way. A marble in the hole blocks nothing.
fn roll(board: &Board, mut marble: Cell, way: Offset, other: Option<Cell>) -> Cell {
    let is_free = |&next: &Cell| board[next] == b'O' || (board[next] != b'#' && Some(next) != other);
    while let Some(next) =
        board.step_by(marble, way).filter(|next| *next != marble && board[marble] != b'O' && is_free(next))
    {
        marble = next;
    }
    marble
}

/// Where the red and the blue marble are after a tilt. One that has dropped is on the hole.
fn tilt(board: &Board, [red, blue]: Pair, way: Offset) -> Pair {
    // Red rolls twice, in case blue was leading.
    let red = roll(board, red, way, Some(blue));
    let blue = roll(board, blue, way, Some(red));
    [roll(board, red, way, Some(blue)), blue]
}

/// Where the marbles start.
fn start(board: &Board) -> Pair {
    b"RB".map(|marble| board.piece(marble))
}

/// The fewest tilts that drop red alone, if `most` are enough.
fn route(board: &Board, most: u32, budget: &Budget) -> Solved<Option<Path<Pair>>> {
    let tilts = from_fn(|&pair: &Pair| {
        Move::ALL.into_iter().map(move |way| tilt(board, pair, way.offset())).filter(|&[_, blue]| board[blue] != b'O')
    });
    Ok(Search::new(&tilts, [start(board)]).max_depth(most).budget(budget).find(|&[red, _]| board[red] == b'O')?)
}

impl Marbles {
    /// A board that takes exactly so many tilts: red goes down a staircase while blue is shut in.
    fn needing(rng: &mut Rng, tilts: usize) -> Self {
        let stair = |step: usize| Cell::new(1 + step / 2, 1 + step.div_ceil(2));
        let side = (tilts.div_ceil(2) + 4).clamp(6, 10);
        let stairs = (1..tilts).fold(Board::filled(side, side, b'#'), |board, step| board.with(stair(step), b'.'));
        let bare = stairs.with(stair(0), b'R').with(stair(tilts), b'O').with((side - 2, 1), b'B');
        let needed = |board: &Board| Some(route(board, MAX_MOVES + 3, &one_thread()).ok()??.distance());
        Self(two_pieces::randomize(rng, &bare, |board, cell| !board.on_rim(cell), needed))
    }

    fn scattered(rng: &mut Rng, inside: (usize, usize)) -> Self {
        Self(Board::noise(rng, inside, 5..=35, [b'#', b'.']).scatter(rng, *b"ORB").framed(b'#'))
    }
}

impl Problem for Marbles {
    const INFO: Info = Info::new("13460", "marbles", "problem-title-marbles").limits(2000, 512);
    const CORNERS: &[&str] = &[
        "3 5/#####/#ROB#/#####",
        "3 5/#####/#BRO#/#####",
        "5 3/###/#O#/#B#/#R#/###",
        "3 6/######/#R#OB#/######",
        "4 5/#####/#.RB#/##O##/#####",
        "4 5/#####/#.BR#/##O##/#####",
        "4 6/######/#RB..#/###O##/######",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self::scattered(rng, (8, 8)),
        |_| Self(Board::filled(8, 8, b'.').with((0, 0), b'R').with((7, 6), b'B').with((3, 4), b'O').framed(b'#')),
    ];

    shrinks!(smaller(two_pieces::without_walls));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::line(reader, First::Rows, 3..=10)?;
        let pieces = [(b'R', 1, "reader-red-marble"), (b'B', 1, "reader-blue-marble"), (b'O', 1, "reader-hole")];
        let board = sides.with_pieces(reader, b".#ORB", &pieces, |reader, cell, symbol| {
            reader.refuse_if(reader.last(), || sides.on_rim(cell) && symbol != b'#', "reader-rim-not-walls")
        });
        board.map(Self)
    }

    fn print(&self) -> String {
        self.0.print(First::Rows, Spacing::Packed)
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(or_minus_one(route(&self.0, MAX_MOVES, budget)?.map(|path| path.distance())))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let way = |pairs: &[Pair]| Move::ALL.into_iter().find(|&way| tilt(&self.0, pairs[0], way.offset()) == pairs[1]);
        let path = route(&self.0, MAX_MOVES + 2, budget)?;
        Ok(path.map(|path| two_pieces::explain(&path.states().windows(2).filter_map(way).collect::<Vec<_>>())))
    }

    fn constructed(rng: &mut Rng) -> Vec<Self> {
        two_pieces::lengths().map(|tilts| Self::needing(rng, tilts)).collect()
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        if scale != Scale::Tiny && rng.u8(..5) == 0 {
            let tilts = rng.usize(4..=two_pieces::MAX_CONSTRUCTED);
            return Self::needing(rng, tilts);
        }
        let inside = scale.sides(rng, 1..=8);
        Self::scattered(rng, inside)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let (board, field) = (&self.0, slips.headed(&self.0, First::Rows, b'#'));
        let (overlap, leader) = (slips.has("advice-marbles-overlap"), slips.one_of("advice-leading-marble", 3));
        let blue_may_follow = slips.has("advice-blue-may-follow");
        let search = (start(board).map(Spot::from), &field.moves(&FOUR));
        two_pieces::model(slips, search, "advice-gives-up-when-blue-drops", |pair, way| {
            let pair @ [red, blue] = pair.map(Cell::from);
            let (alone, right) = (pair.map(|marble| roll(board, marble, way, None)), tilt(board, pair, way));
            let rolled = |marble, other| roll(board, marble, way, Some(other));
            let next = match leader {
                Some(0) => [rolled(red, blue), rolled(blue, rolled(red, blue))],
                Some(1) => [rolled(red, rolled(blue, red)), rolled(blue, red)],
                Some(_) if alone[0] == alone[1] => [right[1], right[0]],
                _ if overlap => alone,
                _ => right,
            };
            match next.map(|marble| board[marble] == b'O') {
                [true, blue_drops] if !blue_drops || blue_may_follow => Step::Won,
                [_, true] => Step::Lost,
                _ => Step::To(next.map(Spot::from)),
            }
        })
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let board = &self.0;
        let path = route(board, u32::MAX, budget)?;
        let ways = || Move::ALL.into_iter().zip("UDLR".chars());
        let name = |step: &[Pair]| Some(ways().find(|&(way, _)| tilt(board, step[0], way.offset()) == step[1])?.1);
        let place = |cell: Cell| [cell.row as isize, cell.column as isize];
        let press = |places: &[Place], name| {
            let pair = [0, 1].map(|marble| Cell::new(places[marble][0] as usize, places[marble][1] as usize));
            ways().filter(|way| way.1 == name).flat_map(|(way, _)| tilt(board, pair, way.offset()).map(place)).collect()
        };
        let allowed = path.as_ref().filter(|path| path.distance() <= MAX_MOVES);
        let game = Rolling {
            board: &board.grid_where(|&cell| cell != b'#')?,
            hole: board.find(b'O').next(),
            pieces: [Roller::RedMarble, Roller::BlueMarble].into_iter().zip(start(board).map(place)).collect(),
            press: &press,
            limit: Some(neobi_ask::Distance::Whole(MAX_MOVES.into())),
            presses: allowed.and_then(|path| path.states().windows(2).map(name).collect()),
        };
        Ok(boards::limited(scenes::rolling(&game, budget)?, path.as_ref().map(Path::distance)))
    }
}
