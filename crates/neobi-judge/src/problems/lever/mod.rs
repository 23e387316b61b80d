//! Programmers 159993: the fewest moves to a lever, and from there to the exit.

use neobi::grid::Rules;

use super::prelude::*;
use crate::shared::ruled::{Ruled, ruled_input};

/// A board with `X` for a wall, `O` for an open cell, and the start `S`, the lever `L` and the exit `E`.
pub struct Lever(Board);

impl Lever {
    fn ruled(&self) -> Solved<Ruled> {
        let (grid, rules) = (self.0.grid_where(|&cell| cell != b'X')?, Rules::new().visit(self.0.find(b'L')));
        Ok(Ruled { grid, rules, start: self.0.piece(b'S'), goals: vec![self.0.piece(b'E')] })
    }
}

impl Problem for Lever {
    const INFO: Info =
        Info::new("programmers-159993", "lever", "problem-title-lever").function("int solution(String[] maps)");
    const CORNERS: &[&str] = &[
        r#"["SLEXX","XXXXX","XXXXX","XXXXX","XXXXX"]"#,
        r#"["SELXX","XXXXX","XXXXX","XXXXX","XXXXX"]"#,
        r#"["LSEXX","XXXXX","XXXXX","XXXXX","XXXXX"]"#,
        r#"["SOLXE","XXXXX","XXXXX","XXXXX","XXXXX"]"#,
        r#"["SXLOE","XXXXX","XXXXX","XXXXX","XXXXX"]"#,
        r#"["SOEXL","XXXXX","XXXXX","XXXXX","XXXXX"]"#,
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self(Board::filled(100, 100, b'O').with((0, 0), b'S').with((99, 99), b'L').with((0, 1), b'E')),
        |_| Self(Board::corridor(100, 100, *b"OX").with((0, 0), b'S').with((98, 0), b'L').with((0, 1), b'E')),
    ];

    shrinks!(smaller(|cell| if cell == b'X' { b'O' } else { cell }));
    ruled_input!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let pieces = [(b'S', "reader-start"), (b'L', "reader-lever"), (b'E', "reader-exit")];
        json::strings(reader, "maps", 5..=100, "SLEOX")?.with_one_each(reader, &pieces).map(Self)
    }

    fn print(&self) -> String {
        json::print_strings(&self.0)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let field = slips.field(&self.0, b'X');
        let (moves, [start, lever, exit]) = (field.moves(&FOUR), b"SLE".map(|piece| field.piece(piece)));
        let blocks = [(b'E', slips.has("advice-exit-blocks")), (b'S', slips.has("advice-start-blocks")), (b'X', true)];
        let leg = |from: Spot, to: Spot| {
            let is_open = |next| next == to || !blocks.contains(&(field[next], true));
            slips.search([from]).until(|spot| spot == to).by(|spot| moves.onto(spot, is_open)).distance()
        };
        let second = if slips.has("advice-second-leg-from-start") { start } else { lever };
        let total = match (slips.has("advice-lever-skipped"), slips.has("advice-failed-leg-added")) {
            (true, _) => leg(start, exit),
            (_, true) => {
                Some(leg(start, lever).unwrap_or(-1) + leg(second, exit).unwrap_or(-1)).filter(|&sum| sum > -2)
            }
            _ => leg(start, lever).and_then(|first| Some(first + leg(second, exit)?)),
        };
        line(slips.answer(total, "advice-counts-moves", "-1"))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let sides = scale.sides(rng, 5..=100);
        Self(Board::random_maze(rng, sides, *b"OX").scatter(rng, *b"SLE"))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Board::filled(30, 30, b'O').with((0, 0), b'S').with((29, 29), b'L').with((0, 1), b'E')))
    }
}
