//! The problems: one folder and one line of the list below for each.

/// Declares each problem's module, enters its type in [`all`], and compiles in its lesson.
macro_rules! problems {
    ($($module:ident::$input:ident,)*) => {
        $(mod $module;)*

        /// Every problem, in the order of its number.
        pub fn all() -> &'static [crate::Entry] {
            // A filled static would compile every problem even into a program that never reads it.
            static ENTRIES: std::sync::OnceLock<Vec<crate::Entry>> = std::sync::OnceLock::new();
            ENTRIES.get_or_init(|| vec![$(const { crate::Entry::of::<$module::$input>() }),*])
        }

        /// The other files of each folder, in the same order.
        pub(crate) static FILES: &[crate::course::Files] = &[$(crate::course::Files {
            lesson: include_str!(concat!(stringify!($module), "/lesson.toml")),
            solution: include_str!(concat!(stringify!($module), "/solution.py")),
            statements: &[
                ("en", include_str!(concat!(stringify!($module), "/en.md"))),
                ("ko", include_str!(concat!(stringify!($module), "/ko.md"))),
            ],
        }),*];
    };
}

problems! {
    cabbage::Cabbage,
    keys::Keys,
    dfs_bfs::DfsBfs,
    algospot::Algospot,
    hacking::Hacking,
    six_degrees::SixDegrees,
    puzzle::Puzzle,
    monkey::Monkey,
    hide_and_seek::HideAndSeek,
    bipartite::Bipartite,
    shortest_paths::ShortestPaths,
    fare::Fare,
    bridge::Bridge,
    maze::Maze,
    break_a_wall::BreakAWall,
    jugs::Jugs,
    safe_areas::SafeAreas,
    iceberg::Iceberg,
    virus::Virus,
    cheese::Cheese,
    cheese_2::Cheese2,
    kinship::Kinship,
    housing::Housing,
    fire::Fire,
    islands::Islands,
    barns::Barns,
    knight::Knight,
    tomato_3d::Tomato3d,
    tomato::Tomato,
    dslr::Dslr,
    colours::Colours,
    components::Components,
    tree_parents::TreeParents,
    hide_and_seek_2::HideAndSeek2,
    marbles::Marbles,
    hide_and_seek_3::HideAndSeek3,
    hide_and_seek_4::HideAndSeek4,
    break_walls::BreakWalls,
    laboratory::Laboratory,
    distance_map::DistanceMap,
    coins::TwoCoins,
    population::Population,
    shark::Shark,
    snakes::Snakes,
    a_to_b::AToB,
    exact_distance::ExactDistance,
    infection::Infection,
    visit_order::VisitOrder,
    game_map::GameMap,
    network::Computers,
    word_conversion::WordConversion,
    farthest_node::FarthestNode,
    race_track::RaceTrack,
    lever::Lever,
    ricochet::Ricochet,
    word_ladder::WordLadder,
    count_islands::CountIslands,
    lock::Lock,
    oranges::Oranges,
    obstacles::Obstacles,
}

/// What nearly every problem's file needs.
mod prelude {
    pub(super) use neobi::graph::Direction;
    pub(super) use neobi::grid::Cell;
    pub(super) use neobi::{Budget, Search};
    pub(super) use neobi_view::Scene;
    pub(super) use neobi_words::say;

    pub(super) use crate::model::{FOUR, LOST, Slips, Spot};
    pub(super) use crate::problem::{
        Candidates, Explanation, Info, Parsed, Problem, Reader, Scale, Solved, one_thread,
    };
    pub(super) use crate::random::Rng;
    pub(super) use crate::scenes::stages::{self, Paint, Stage};
    pub(super) use crate::scenes::{boards, graphs};
    pub(super) use crate::shared::items::{shows, shrinks};
    pub(super) use crate::shared::text::{self, join, line, lines, or_minus_one};
    pub(super) use crate::shared::{Board, Edge, EdgeRules, First, Network, Rule, Sides, Spacing, json, network_input};
}
