//! Programmers 169199: the fewest slides after which a robot rests on its goal.

use neobi::grid::Rules;

use super::prelude::*;
use crate::shared::ruled::{Ruled, ruled_input};

/// A board with `D` for an obstacle, the robot `R` and the goal `G`.
pub struct Ricochet(Board);

impl Ricochet {
    fn ruled(&self) -> Solved<Ruled> {
        let grid = self.0.grid_where(|&cell| cell != b'D')?;
        Ok(Ruled { grid, rules: Rules::new().slide(), start: self.0.piece(b'R'), goals: vec![self.0.piece(b'G')] })
    }

    /// Most cells are no resting place, so the goal is placed up to `tries` times until it can be reached.
    fn scattered(rng: &mut Rng, sides: (usize, usize), tries: usize) -> Self {
        let board = Board::noise(rng, sides, 8..=25, *b"D.").scatter(rng, [b'R']);
        let is_won = |game: &Self| {
            game.0.values().contains(&b'R')
                && game.ruled().and_then(|ruled| ruled.distance(&one_thread())).is_ok_and(|slides| slides.is_some())
        };
        let mut games = std::iter::repeat_with(|| Self(board.clone().scatter(rng, [b'G']))).enumerate();
        games.find(|(tried, game)| *tried == tries || is_won(game)).expect("the tries end").1
    }
}

impl Problem for Ricochet {
    const INFO: Info =
        Info::new("programmers-169199", "ricochet", "problem-title-ricochet").function("int solution(String[] board)");
    const CORNERS: &[&str] = &[
        r#"["R..","...","..G"]"#,
        r#"["R.G","...","..."]"#,
        r#"["RG.","...","..."]"#,
        r#"["RGD","...","..."]"#,
        r#"["DDD.","G.R.","DDD."]"#,
        r#"["G..",".R.","...","D.."]"#,
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self::scattered(rng, (100, 100), 20),
        |rng| Self::scattered(rng, (100, 100), 0),
        |_| Self(Board::corridor(99, 100, *b".D").with((0, 0), b'R').with((98, 0), b'G')),
    ];

    shrinks!(smaller(|cell| if cell == b'D' { b'.' } else { cell }));
    ruled_input!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let pieces = [(b'R', "reader-start"), (b'G', "reader-target")];
        json::strings(reader, "board", 3..=100, ".DRG")?.with_one_each(reader, &pieces).map(Self)
    }

    fn print(&self) -> String {
        json::print_strings(&self.0)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let field = slips.field(&self.0, b'.');
        let (moves, [start, goal]) = (field.moves(&FOUR), b"RG".map(|piece| field.piece(piece)));
        let ids = [
            "advice-goal-stops-the-slide",
            "advice-start-blocks",
            "advice-edge-does-not-stop",
            "advice-slide-is-one-step",
        ];
        let [is_caught, start_blocks, needs_obstacle, is_step] = ids.map(|advice| slips.has(advice));
        let slide = |mut spot: Spot, offset| {
            while slips.running() {
                let Some(next) = moves.step(spot, offset) else { return (!needs_obstacle).then_some(spot) };
                if field[next] == b'D' || (start_blocks && next == start) {
                    break;
                } else if is_step || (is_caught && next == goal) {
                    return Some(next);
                }
                spot = next;
            }
            Some(spot)
        };
        let search = slips.search([start]).until(|spot| spot == goal);
        let found = search.by(|spot| moves.offsets().filter_map(move |offset| slide(spot, offset)));
        line(slips.answer(found.distance(), "advice-counts-moves", "-1"))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (sides, tries) = (scale.sides(rng, 3..=100), rng.usize(..6));
        Self::scattered(rng, sides, tries)
    }
}
