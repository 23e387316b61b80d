//! Cells that say which way an edge leads, such as Gephi's `Type` and OpenStreetMap's `oneway`.

use super::*;

const ONE_WAY: [&str; 7] = ["directed", "oneway", "one_way", "one-way", "one way", "단방향", "일방통행"];
const TWO_WAY: [&str; 7] = ["undirected", "bidirectional", "twoway", "two_way", "two-way", "two way", "양방향"];

/// What a yes means under a name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flag {
    OneWay,
    TwoWay,
}

impl Flag {
    pub fn named(name: &str) -> Self {
        if is_any(bare(name), &TWO_WAY) { Self::TwoWay } else { Self::OneWay }
    }

    pub fn is_one_way(self, cell: &str) -> Option<bool> {
        match truth(cell) {
            Some(is_yes) => Some(is_yes == (self == Self::OneWay)),
            None if is_any(cell, &ONE_WAY) => Some(true),
            None => (is_any(cell, &TWO_WAY) || is_any(cell, &["mutual", "both"])).then_some(false),
        }
    }
}

fn bare(name: &str) -> &str {
    name.strip_prefix("is_").unwrap_or(name)
}

fn truth(cell: &str) -> Option<bool> {
    let is_yes = is_any(cell, &["true", "yes", "t", "y", "1", "1.0", "예"]);
    (is_yes || is_any(cell, &["false", "no", "f", "n", "0", "0.0", "아니오"])).then_some(is_yes)
}

/// Whether this value under this name says which way an edge leads.
pub fn is_told(name: &str, value: &str) -> bool {
    let (name, is_known) = (bare(name), Flag::OneWay.is_one_way(value).is_some());
    // `One way` may also be a fare, and `Type` the kind of a road.
    is_any(name, &["directed", "oneway", "one_way", "일방통행"])
        || is_known && (is_any(name, &ONE_WAY) || is_any(name, &TWO_WAY))
        || is_known && truth(value).is_none() && is_any(name, &["direction", "방향"])
        || is_any(name, &["type"]) && (is_any(value, &ONE_WAY) || is_any(value, &TWO_WAY) || is_any(value, &["mutual"]))
}
