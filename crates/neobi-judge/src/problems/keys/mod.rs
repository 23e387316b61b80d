//! 1194: the fewest moves to an exit of a maze with keys and doors.

use neobi::grid::Rules;

use super::prelude::*;
use crate::shared::ruled::{Ruled, ruled_input};

/// A board with `0` for the start, `1` for an exit, `#` for a wall, keys `a` to `f` and doors `A` to `F`.
pub struct Keys(Board);

impl Keys {
    fn ruled(&self) -> Solved<Ruled> {
        let board = &self.0;
        let add = |rules: Rules, key: u8| {
            rules.key(key.into(), board.find(key)).door(key.into(), board.find(key.to_ascii_uppercase()))
        };
        let (grid, rules) = (board.grid_where(|&cell| cell != b'#')?, (b'a'..=b'f').fold(Rules::new(), add));
        Ok(Ruled { grid, rules, start: board.piece(b'0'), goals: board.find(b'1').collect() })
    }
}

impl Problem for Keys {
    const INFO: Info = Info::new("1194", "keys", "problem-title-keys").limits(2000, 128);
    const CORNERS: &[&str] = &[
        "2 3/a0A/##1",
        "1 2/01",
        "1 3/0A1",
        "4 1/f/0/F/1",
        "1 4/b0A1",
        "1 5/0aAA1",
        "1 5/0aaA1",
        "1 4/10.1",
        "1 4/1.01",
        "1 6/ba0AB1",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| {
            Self(
                Board::filled(50, 50, b'.')
                    .scatter(rng, *b"abcdefABCDEF0")
                    .with((49, 48), b'#')
                    .with((48, 49), b'#')
                    .with((49, 49), b'1'),
            )
        },
        |rng| Self(Board::labyrinth(rng, (50, 50), *b".#").scatter(rng, *b"aabbccddeeffABCDEF01")),
    ];

    shrinks!(smaller(|cell| if cell == b'0' { cell } else { b'.' }));
    ruled_input!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::line(reader, First::Rows, 1..=50)?;
        let board = sides.with_pieces(reader, b".#01abcdefABCDEF", &[(b'0', 1, "reader-start")], |_, _, _| Ok(()))?;
        if board.values().contains(&b'1') { Ok(Self(board)) } else { Err(reader.error(say!("reader-no-exit"))) }
    }

    fn print(&self) -> String {
        self.0.print(First::Rows, Spacing::Packed)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let ids = [
            "advice-doors-ignored",
            "advice-any-key-fits",
            "advice-key-used-up",
            "advice-keys-replaced",
            "advice-start-blocks",
        ];
        let ([ignores, any_fits, uses_up, replaces, start_blocks], again) =
            (ids.map(|advice| slips.has(advice)), slips.one_of("advice-key-taken-twice", 2));
        let field = slips.headed(&self.0, First::Rows, b'#');
        let (moves, mut exits, sets) =
            (field.moves(&FOUR), field.find(b'1'), if slips.has("advice-key-sets-too-few") { 32 } else { 64 });
        if let Some(way) = slips.one_of("advice-one-exit-only", 2) {
            exits = Vec::from_iter([exits.first(), exits.last()][way].copied());
        }
        let enter = |next: Spot, keys: u32| match field[next] {
            key @ b'a'..=b'f' if replaces => Some(1 << (key - b'a')),
            key @ b'a'..=b'f' => Some(
                [keys | 1 << (key - b'a'), keys ^ 1 << (key - b'a'), keys + (1 << (key - b'a'))]
                    [again.map_or(0, |way| way + 1)],
            ),
            door @ b'A'..=b'F' => (ignores || keys >> (door - b'A') & 1 == 1 || (any_fits && keys > 0))
                .then_some(keys & !(u32::from(uses_up) << (door - b'A'))),
            cell => (cell != b'0' || !start_blocks).then_some(keys),
        };
        let search = slips.search([(field.piece(b'0'), 0)]).until(|(spot, _)| exits.contains(&spot));
        let found = search.or_marking("advice-marks-lack-the-keys", |(spot, _)| (spot, 0)).by(|(spot, keys)| {
            if keys >= sets {
                slips.out_of_bounds();
            }
            moves.onto(spot, |next| field[next] != b'#').filter_map(move |next| Some((next, enter(next, keys)?)))
        });
        line(slips.answer(found.distance(), "advice-counts-moves", "-1"))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (sides, letters) =
            (scale.sides(rng, 1..=if scale == Scale::Medium { 30 } else { 7 }), [(); 2].map(|()| rng.u8(b'a'..=b'f')));
        let board = Board::random_maze(rng, sides, *b".#")
            .scatter(rng, letters)
            .scatter(rng, [letters[0], letters[1].to_ascii_uppercase()]);
        // Doors beside the exit make the keys matter.
        let (exit, mut board) = (board.any_cell(rng), board);
        for cell in Vec::from_iter(board.neighbours(exit).filter(|&cell| board[cell] == b'.')) {
            board[cell] = letters[rng.usize(..2)].to_ascii_uppercase();
        }
        let others = vec![b'1'; usize::from(rng.u8(..5) == 0)];
        Self(board.with(exit, b'1').scatter(rng, others).scatter(rng, [b'0']))
    }
}
