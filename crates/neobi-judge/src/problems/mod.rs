//! The problems: one file and one line of the list below for each.

/// Declares each problem's module, exports it, and enters its type in [`ALL`].
macro_rules! problems {
    ($($module:ident::$input:ident,)*) => {
        $(pub mod $module;)*

        /// Every problem, in the order of its number.
        pub static ALL: &[crate::Entry] = &[$(crate::Entry::of::<$module::$input>()),*];
    };
}

problems! {
    cabbage::Cabbage,
    dfs_bfs::DfsBfs,
    algospot::Algospot,
    puzzle::Puzzle,
    hide_and_seek::HideAndSeek,
    shortest_paths::ShortestPaths,
    fare::Fare,
    maze::Maze,
    break_a_wall::BreakAWall,
    virus::Virus,
    cheese::Cheese,
    cheese_2::Cheese2,
    housing::Housing,
    fire::Fire,
    islands::Islands,
    barns::Barns,
    knight::Knight,
    tomato_3d::Tomato3d,
    tomato::Tomato,
    hide_and_seek_2::HideAndSeek2,
    marbles::Marbles,
    hide_and_seek_3::HideAndSeek3,
    hide_and_seek_4::HideAndSeek4,
    coins::TwoCoins,
    infection::Infection,
    visit_order::VisitOrder,
    game_map::GameMap,
    farthest_node::FarthestNode,
}

/// What nearly every problem's file needs.
mod prelude {
    pub(super) use fastrand::Rng;
    pub(super) use neobi::grid::Cell;
    pub(super) use neobi::{Budget, Search};
    pub(super) use neobi_words::say;

    pub(super) use crate::problem::{
        Candidates, Explanation, Info, Mistake, Parsed, Problem, Reader, Scale, Solved, lift, one_thread,
    };
    pub(super) use crate::shared::text::{self, join, line, lines, or_minus_one};
    pub(super) use crate::shared::{Board, Edge, EdgeRules, First, Network, Rule, Sides, Spacing, advice};
}
