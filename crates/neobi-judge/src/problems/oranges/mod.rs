//! LeetCode 994: the minutes until rot has spread to every orange.

use super::prelude::*;
use crate::shared::{Tomatoes, tomatoes};

/// A board with `0` for an empty cell, `1` for a fresh orange and `2` for a rotten one.
pub struct Oranges(Board);

const EMPTY: u8 = b'0';
const FRESH: u8 = b'1';
const ROTTEN: u8 = b'2';

impl Oranges {
    /// The same question, with rotten for ripe.
    fn tomatoes(&self) -> Tomatoes {
        let tomato = |&cell: &u8| [tomatoes::EMPTY, tomatoes::UNRIPE, tomatoes::RIPE][usize::from(cell - EMPTY)];
        Tomatoes { layers: 1, board: self.0.alike(self.0.values().iter().map(tomato).collect()) }
    }
}

impl Problem for Oranges {
    const INFO: Info = Info::new("leetcode-994", "oranges", "problem-title-oranges")
        .method("int orangesRotting(int[][] grid)")
        .derived("view-why-farthest-distance")
        .no_answer("-1", "view-why-never-reached");
    const CORNERS: &[&str] =
        &["[[2,1],[1,1]]", "[[2,1,1,2]]", "[[0]]", "[[1]]", "[[2]]", "[[2,0,1]]", "[[1],[2],[0]]", "[[2,0],[0,1]]"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self(Board::filled(10, 10, FRESH).with((0, 0), ROTTEN)),
        |_| Self(Board::corridor(10, 10, [FRESH, EMPTY]).with((0, 0), ROTTEN)),
    ];

    shrinks!(smaller(|_| FRESH));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        json::digits(reader, "grid", 1..=10, 2).map(Self)
    }

    fn print(&self) -> String {
        json::print_digits(&self.0)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        slips.fails_if("advice-nothing-fresh", || !self.0.values().contains(&FRESH));
        slips.fails_if("advice-nothing-rotten", || !self.0.values().contains(&ROTTEN));
        let field = slips.field(&self.0, EMPTY);
        let (moves, rotten) = (field.moves(&FOUR), slips.part("advice-part-sources", || field.find(ROTTEN)));
        let found = slips.search(rotten).by(|spot| moves.onto(spot, |next| field[next] == FRESH));
        let is_left =
            slips.part("advice-part-check", || field.find(FRESH)).iter().any(|&spot| found.distance_to(spot).is_none());
        let minutes = found.visits().map(|(_, minute)| minute).max().unwrap_or(0);
        line(slips.answer(
            (slips.has("advice-fresh-left-over") || !is_left).then_some(minutes),
            "advice-counts-minutes",
            "-1",
        ))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        self.tomatoes().days(budget).map(or_minus_one)
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        Ok(self.tomatoes().spreading(budget)?.noted(say!("problem-note-oranges")))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(text::captioned(say!("problem-rotting-minutes"), self.tomatoes().explain(budget)?.map(|days| days.body)))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (sides, rotten) = (scale.sides(rng, 1..=10), if rng.u8(..12) == 0 { 0 } else { rng.usize(1..=3) });
        Self(Board::noise(rng, sides, 0..=30, [EMPTY, FRESH]).scatter(rng, vec![ROTTEN; rotten]))
    }
}
