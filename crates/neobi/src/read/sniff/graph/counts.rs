//! The numbers that open a judge's input.

use super::*;

#[derive(Clone, Copy)]
pub struct CountLines {
    pub vertices: u64,
    pub edges: Option<u64>,
    /// How many rows they take, with any start vertex.
    pub rows: usize,
    /// How many rows of the sample follow.
    below: u64,
}

impl CountLines {
    /// `n m`, `n m start` or `n n m` on one line, or `n` and `m` on their own, perhaps above a line with a start.
    pub fn of(table: &Table<'_>) -> Option<Self> {
        let rows = 1 + table.rows.iter().skip(1).take(2).take_while(|row| row.width() == 1).count();
        let numbers = table.rows.get(..rows)?.iter().flat_map(Row::filled).take(5).map(canonical);
        let (numbers, below) = (numbers.collect::<Option<Vec<_>>>()?, (table.rows.len() - rows) as u64);
        let edges = match numbers[..] {
            [side, same, edges] if side == same && rows == 1 && (edges > side || edges == below) => Some(edges),
            _ => numbers.get(1).copied(),
        };
        Some(Self { vertices: *numbers.first().filter(|_| numbers.len() < 5)?, edges, rows, below })
    }

    /// Whether this is one number, which counts rows that are all alike.
    pub fn counts_only_rows(self, table: &Table<'_>) -> bool {
        let is_even = || table.rows[1..].iter().all(|row| row.width() == table.rows[1].width());
        self.edges.is_none() && self.vertices == self.below && is_even()
    }

    /// Whether there are rows below, and they begin with two ids within the count.
    pub fn covers(self, table: &Table<'_>) -> bool {
        let mut ends = table.rows[self.rows..].iter().flat_map(|row| row.filled().take(2));
        self.below > 0 && ends.all(|end| canonical(end).is_some_and(|id| id <= self.vertices))
    }

    /// Whether they are more like counts than an edge: they have another width or a number that is no vertex, or they
    /// count all rows but a last one, which is a query.
    pub fn stand_apart(self, table: &Table<'_>, is_cut: bool) -> bool {
        let Self { vertices, below, .. } = self;
        let is_count = |edges| edges > vertices && (is_cut || edges <= below) || edges > 2 && edges == below - 1;
        table.rows[0].width() != table.rows[self.rows].width() || self.edges.is_some_and(is_count)
    }

    /// Whether they count the edges after the first, and those join only the vertices 1 to n, or 0 to n-1.
    pub fn fit(self, parsed: &Parsed) -> bool {
        let ids = || all_ends(&parsed.chunks).skip(1).flatten().map(|end| parsed.names.number(end).unwrap_or(u64::MAX));
        let is_within = |greatest| greatest < self.vertices || greatest == self.vertices && ids().min() > Some(0);
        self.edges == count_edges(&parsed.chunks).checked_sub(1) && ids().max().is_some_and(is_within)
    }
}
