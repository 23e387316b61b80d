//! LeetCode 1293: the fewest moves through a maze, removing at most k obstacles.

use super::prelude::*;
use crate::shared::rationed::{OPEN, Rationed, rationed_input};

/// A maze, and k.
pub struct Obstacles(Rationed);

impl Problem for Obstacles {
    const INFO: Info = Info::new("leetcode-1293", "obstacles", "problem-title-obstacles")
        .method("int shortestPath(int[][] grid, int k)");
    const CORNERS: &[&str] =
        &["[[0,1],[1,0]]/1", "[[0]]/1", "[[0,1,1,0]]/1", "[[0],[1],[1],[0]]/2", "[[0,1,0,1,0]]/1", "[[0,0],[0,0]]/4"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Rationed::noise(rng, 40, 70, 25)),
        |rng| Self(Rationed::noise(rng, 40, 50, 1600)),
        |rng| Self(Rationed::noise(rng, 40, 100, 76)),
    ];

    rationed_input!();
    shows!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let board = json::digits(reader, "grid", 1..=40, 1)?;
        board.check_corners(reader, OPEN)?;
        let most = json::argument(reader, "k", |reader| reader.count("reader-walls-k", 1..=board.values().len()))?;
        Ok(Self(Rationed { board, most }))
    }

    fn print(&self) -> String {
        json::print_digits(&self.0.board) + &line(self.0.most)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        line(slips.answer(self.0.model_breaking(slips, &slips.field(&self.0.board, OPEN)), "advice-counts-moves", "-1"))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(or_minus_one(self.0.breaking()?.distance(budget)?))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        Self(Rationed::random(rng, scale, 40, 1))
    }
}
