//! LeetCode 200: how many groups of land a grid of characters has.

use neobi::grid::Moves;

use super::prelude::*;
use crate::shared::groups;

/// A board with `1` for land.
pub struct CountIslands(Board);

impl Problem for CountIslands {
    const INFO: Info = Info::new("leetcode-200", "count-islands", "problem-title-count-islands")
        .method("int numIslands(char[][] grid)");
    const CORNERS: &[&str] = &[
        r#"[["1","1"],["0","1"]]"#,
        r#"[["1"]]"#,
        r#"[["0"]]"#,
        r#"[["1","0"],["0","1"]]"#,
        r#"[["1","0","1"]]"#,
        r#"[["1"],["0"],["1"]]"#,
        r#"[["1","0","1"],["1","1","1"]]"#,
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(groups::random(rng, (300, 300))),
        |_| Self(Board::filled(300, 300, b'1')),
        |_| Self(groups::chequered(300)),
    ];

    shrinks!(smaller(|_| b'0'));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let cell = |reader: &mut Reader<'_>| Ok(json::string(reader, "reader-cell", "01", 1..=1)?.as_bytes()[0]);
        json::board(reader, "grid", 1..=300, &|reader| reader.array("reader-row", cell)).map(Self)
    }

    fn print(&self) -> String {
        json::print_board(&self.0, |row| json::list(row.iter().map(|&cell| json::quoted(char::from(cell)))))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let count = groups::count(slips, &slips.field(&self.0, b'0'), &FOUR);
        line(if slips.has("advice-cells-are-characters") { "0" } else { &count })
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(groups::of(&self.0, Moves::Four, budget)?.count()))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        boards::islands(&self.0, Moves::Four, budget)
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        groups::explain(std::slice::from_ref(&self.0), Moves::Four, budget)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let sides = scale.sides(rng, 1..=300);
        Self(groups::random(rng, sides))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Board::filled(30, 30, b'1')))
    }

    fn few_routes() -> Option<Self> {
        Some(Self(groups::chequered(30)))
    }
}
