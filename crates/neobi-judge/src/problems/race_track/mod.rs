//! Programmers 67259: the cheapest route through a maze, at 100 a move and 500 more a turn.

use neobi::grid::Rules;

use super::prelude::*;
use crate::shared::maze;
use crate::shared::rationed::{OPEN, WALL};
use crate::shared::ruled::Ruled;

/// A square with `1` for a wall.
pub struct RaceTrack(Board);

const MOVE: i64 = 100;
const TURN: i64 = 500;

impl RaceTrack {
    /// The question in units of one move.
    fn ruled(&self) -> Solved<Ruled> {
        let (start, goal) = self.0.corners();
        Ok(Ruled {
            grid: self.0.grid(OPEN)?,
            rules: Rules::new().turn_cost((TURN / MOVE) as u32),
            start,
            goals: vec![goal],
        })
    }
}

impl Problem for RaceTrack {
    const INFO: Info = Info::new("programmers-67259", "race-track", "problem-title-race-track")
        .function("int solution(int[][] board)")
        .derived("view-why-hundreds");
    const CORNERS: &[&str] = &[
        "[[0,0,0],[0,0,0],[0,0,0]]",
        "[[0,0,0],[1,1,0],[1,1,0]]",
        "[[0,1,1],[0,1,1],[0,0,0]]",
        "[[0,0,1],[1,0,0],[1,1,0]]",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Board::noise(rng, (25, 25), 15..=25, [WALL, OPEN]).with_corners(OPEN)),
        |_| Self(Board::filled(25, 25, OPEN)),
        |_| Self(maze::longest(25, [OPEN, WALL])),
    ];

    shrinks!(smaller(|_| OPEN));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let track = Self(json::digits(reader, "board", 3..=25, 1)?);
        track.0.check_corners(reader, OPEN)?;
        reader.refuse_if(reader.last(), || track.0.is_oblong(), "reader-not-square")?;
        let has_none = || matches!(track.ruled().and_then(|ruled| ruled.distance(&one_thread())), Ok(None));
        reader.refuse_if(reader.last(), has_none, "reader-no-route")?;
        Ok(track)
    }

    fn print(&self) -> String {
        json::print_digits(&self.0)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let field = slips.field(&self.0, WALL);
        let (moves, (start, goal)) = (field.moves(&FOUR), field.corners());
        let turning = if slips.has("advice-turn-replaces-move") { TURN } else { MOVE + TURN };
        // A state holds whether the last move stayed in its row.
        let first = slips.one_of("advice-first-move-turns", 2).map(|way| way == 0);
        let lost = slips.one_of("advice-first-move-missing", 2).map(|way| Spot::from(Cell::new(way, 1 - way)));
        let loses_if_both = lost.is_some() && slips.habit("else-if", 2) == 1;
        let lost = lost.filter(|_| !loses_if_both || moves.onto(start, |next| field[next] == OPEN).count() == 2);
        let search = slips.search([(start, first)]).until(|(spot, _)| spot == goal);
        let found =
            search.or_marking("advice-marks-lack-the-heading", |(spot, _)| (spot, None)).by_cost(|(spot, heading)| {
                moves
                    .onto(spot, |next| field[next] == OPEN)
                    .filter(move |&next| spot != start || Some(next) != lost)
                    .map(move |next| {
                        let is_across = next.row == spot.row;
                        ((next, Some(is_across)), if heading == Some(!is_across) { turning } else { MOVE })
                    })
            });
        line(found.distance().map_or(LOST.into(), |cost| cost.to_string()))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(or_minus_one(self.ruled()?.distance(budget)?.map(|units| i64::from(units) * MOVE)))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        Ok(self.ruled()?.scene(budget)?.noted(say!("problem-note-hundreds")))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(self.ruled()?.route(budget)?.map(|cells| text::route(&self.0, WALL, &cells)))
    }

    fn constructed(_: &mut Rng) -> Vec<Self> {
        let corridor = Board::corridor(5, 5, [OPEN, WALL]);
        vec![Self(corridor.transposed()), Self(corridor)]
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let side = scale.pick(rng, 3, if scale == Scale::Medium { 25 } else { 8 });
        Self(Board::noise(rng, (side, side), 15..=35, [WALL, OPEN]).with_corners(OPEN))
    }
}
