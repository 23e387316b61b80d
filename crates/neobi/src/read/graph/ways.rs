//! Cells that say which way an edge leads, such as Gephi's `Type` and OpenStreetMap's `oneway`.

use super::*;

/// As [`columns::squash`] leaves them.
const ONE_WAY: [&str; 5] = ["directed", "oneway", "forward", "단방향", "일방통행"];
const TWO_WAY: [&str; 6] = ["undirected", "bidirectional", "twoway", "양방향", "mutual", "both"];

/// How to read the cells under one name.
#[derive(Clone, Copy, Debug)]
pub struct Ways {
    /// Whether a yes means both ways.
    is_inverted: bool,
    /// Whether an empty cell may mean one way, since others spell out the opposite.
    doubts_blanks: bool,
}

impl Ways {
    /// For a name such as `directed`.
    pub const PLAIN: Self = Self { is_inverted: false, doubts_blanks: false };

    /// `None` unless the name and its first cells show that they tell the way. `One way` may also be a fare, and `Type`
    /// the kind of a road.
    pub fn under<'t>(name: &str, cells: impl Iterator<Item = &'t str> + Clone) -> Option<Self> {
        let is_standard = is_any(name, &["oneway", "one_way"]);
        let (name, filled) = (columns::squash(name), cells.filter(|cell| !cell.is_empty()));
        let name = name.strip_prefix("is").unwrap_or(&name);
        let is_inverted = TWO_WAY[..4].contains(&name);
        let any = |test: fn(&str) -> bool| filled.clone().any(test);
        let is_empty = !any(|_| true);
        let is_told = match name {
            "directed" | "일방통행" => true,
            "direction" | "방향" => is_empty || any(|cell| word(cell).is_some() || Self::is_backward(cell)),
            "type" => {
                any(|cell| is_any(cell, &["directed", "undirected", "mutual"]))
                    || !is_empty && !any(|cell| word(cell).is_none() || is_any(cell, &["forward", "both"]))
            }
            _ if is_inverted || matches!(name, "oneway" | "단방향") => {
                is_standard || is_empty || any(|cell| Self::PLAIN.is_one_way(cell).is_some())
            }
            _ => false,
        };
        is_told.then(|| Self { is_inverted, doubts_blanks: is_inverted && any(|cell| truth(cell) == Some(true)) })
    }

    /// Whether a cell turns its edge round. No reader does that, so it is [`unknown`](Self::unknown).
    pub fn is_backward(cell: &str) -> bool {
        is_any(cell, &["backward", "reverse", "역방향"])
    }

    pub fn unknown(cell: &str) -> ReadError {
        expected(Part::Way, cell).or_any([true, false].map(Setting::Directed))
    }

    /// `None` if the cell does not say.
    pub fn is_one_way(self, cell: &str) -> Option<bool> {
        truth(cell).map(|is_yes| is_yes != self.is_inverted).or_else(|| word(cell))
    }

    /// The same in a table, where an empty cell usually leaves its edge both ways.
    pub fn is_one_way_in_row(self, cell: &str) -> Option<bool> {
        if cell.is_empty() { (!self.doubts_blanks).then_some(false) } else { self.is_one_way(cell) }
    }
}

fn truth(cell: &str) -> Option<bool> {
    let is_yes = is_any(cell, &["true", "yes", "t", "y", "1", "1.0", "예"]);
    (is_yes || is_any(cell, &["false", "no", "f", "n", "0", "0.0", "아니오"])).then_some(is_yes)
}

/// Whether a word means one way.
fn word(cell: &str) -> Option<bool> {
    let word = &*cell.starts_with(char::is_alphabetic).then(|| columns::squash(cell))?;
    (ONE_WAY.contains(&word) || TWO_WAY.contains(&word)).then(|| ONE_WAY.contains(&word))
}
