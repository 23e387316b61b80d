//! Boxes of ripening tomatoes, flat or stacked: 7576 and 7569.

use fastrand::Rng;
use neobi::grid::{Cell, Grid, Shape};
use neobi::{Budget, Search};
use neobi_words::say;

use super::shrink::spans;
use super::text::{self, line, or_minus_one};
use super::{Board, First, Sides, Spacing, advice};
use crate::problem::{Candidates, Explanation, Mistake, Parsed, Reader, Solved, one_thread};

pub(crate) const RIPE: i32 = 1;
pub(crate) const UNRIPE: i32 = 0;
pub(crate) const EMPTY: i32 = -1;

/// Layers of cells that hold 1 (ripe), 0 (unripe) or -1 (empty).
#[derive(Clone, Debug)]
pub struct Tomatoes {
    /// How many layers there are.
    pub layers: usize,
    /// The rows of every layer, from the bottom layer up.
    pub board: Board<i32>,
}

impl Tomatoes {
    pub(crate) fn read(reader: &mut Reader<'_>, sides: Sides, layers: usize) -> Parsed<Self> {
        let all = Sides { rows: sides.rows.saturating_mul(layers), ..sides };
        let board = all.board(reader, Spacing::Spaced, |reader, _| Ok(reader.digits("reader-cell", -1..=1)? as i32))?;
        reader.refuse_if(reader.last(), || board.values().iter().all(|&cell| cell == EMPTY), "reader-no-tomato")?;
        Ok(Self { layers, board })
    }

    /// The rows in one layer.
    pub fn rows(&self) -> usize {
        self.board.rows() / self.layers
    }

    /// The grid of tomatoes, and the ripe ones, from which ripeness spreads.
    pub fn grid(&self) -> Solved<(Grid, Vec<Cell>)> {
        let (rows, columns) = (self.rows(), self.board.columns());
        let shape =
            if self.layers == 1 { Shape::new(rows, columns) } else { Shape::new_3d(self.layers, rows, columns) };
        let ripe = self.board.find(RIPE).map(|cell| Cell::new_3d(cell.row / rows, cell.row % rows, cell.column));
        Ok((Grid::from_values(shape?, self.board.values(), |&cell| cell != EMPTY)?, ripe.collect()))
    }

    /// The days until all are ripe, unless some never are.
    pub(crate) fn days(&self, budget: &Budget) -> Solved<Option<usize>> {
        let (grid, ripe) = self.grid()?;
        let layers = Search::new(&grid, ripe).budget(budget).layer_sizes()?;
        Ok((layers.iter().sum::<u64>() == grid.open_count() as u64).then(|| layers.len().saturating_sub(1)))
    }

    pub(crate) fn output(&self) -> Option<String> {
        self.days(&one_thread()).ok().map(or_minus_one)
    }

    pub(crate) fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let (grid, ripe) = self.grid()?;
        let days = self.board.alike(Search::new(&grid, ripe).budget(budget).distances()?.into_vec());
        let table = text::table(&days, |cell| match (self.board[cell], days[cell]) {
            (EMPTY, _) => "#".into(),
            (_, u32::MAX) => "x".into(),
            (_, day) => day.to_string(),
        });
        let layered =
            |table: String| text::join(table.lines().collect::<Vec<_>>().chunks(self.rows()).map(text::lines), "\n");
        let caption = say!("problem-ripening-days");
        Ok(text::captioned(caption, table.map(layered)))
    }

    pub(crate) fn random(rng: &mut Rng, layers: usize, (rows, columns): (usize, usize)) -> Self {
        let ripe = if rng.u8(..12) == 0 { 0 } else { rng.usize(1..=4) };
        let board = Board::noise(rng, (layers * rows, columns), 0..=30, [EMPTY, UNRIPE]).scatter(rng, vec![RIPE; ripe]);
        Self { layers, board }
    }

    /// A box of `value`, but for one ripe tomato in a corner.
    pub(crate) fn filled(layers: usize, side: usize, value: i32) -> Self {
        Self { layers, board: Board::filled(layers * side, side, value).with((0, 0), RIPE) }
    }

    pub(crate) fn smaller(&self) -> Candidates<'_, Self> {
        let (layers, rows, columns) = (self.layers, self.rows(), self.board.columns());
        let part = |length: usize| spans(length).filter(move |span| span.len() < length);
        let thinner = part(layers).map(move |span| Self {
            layers: layers - span.len(),
            board: self.board.cut(&(span.start * rows..span.end * rows), &(0..0)),
        });
        let shorter = part(rows).map(move |span| {
            self.board.keeping(|cell| !span.contains(&(cell.row % rows)), layers * (rows - span.len()), columns)
        });
        let narrower = part(columns).map(|span| self.board.cut(&(0..0), &span));
        let boards = shorter.chain(narrower).chain(self.board.plainer(|_| UNRIPE));
        Box::new(thinner.chain(boards.map(move |board| Self { layers, board })))
    }

    /// The days that a program counts if it runs a whole search from each ripe tomato in turn.
    fn one_source_at_a_time(&self) -> Option<String> {
        let (mut grid, ripe) = self.grid().ok()?;
        let mut days = 0;
        ripe.iter().for_each(|&cell| _ = grid.set_open(cell, false));
        for source in ripe {
            _ = grid.set_open(source, true);
            let reached = Search::new(&grid, [source]).threads(1).distances().ok()?;
            for (cell, day) in reached.iter() {
                days = days.max(day);
                _ = grid.set_open(cell, false);
            }
        }
        Some(or_minus_one((grid.open_count() == 0).then_some(days)))
    }

    pub(crate) fn mistakes() -> Vec<Mistake<Self>> {
        let none = |value| move |tomatoes: &Self| !tomatoes.board.values().contains(&value);
        let oblong = |tomatoes: &Self| tomatoes.rows() != tomatoes.board.columns();
        vec![
            Mistake::new("one-source-at-a-time", say!("advice-one-source-at-a-time"), Self::one_source_at_a_time),
            Mistake::new("one-day-too-many", say!("advice-one-day-too-many"), |tomatoes: &Self| {
                Some(or_minus_one(tomatoes.days(&one_thread()).ok()?.map(|days| days + 1)))
            }),
            Mistake::new("unripe-left-over", say!("advice-unripe-left-over"), |tomatoes: &Self| {
                let (grid, ripe) = tomatoes.grid().ok()?;
                Some(line(Search::new(&grid, ripe).threads(1).layer_sizes().ok()?.len().saturating_sub(1)))
            }),
            Mistake::new("crosses-empty-cells", say!("advice-crosses-empty-cells"), |tomatoes: &Self| {
                let filled = tomatoes.board.values().iter().map(|&cell| cell.max(UNRIPE)).collect();
                Self { board: tomatoes.board.alike(filled), ..*tomatoes }.output()
            }),
            Mistake::new("no-ripe-tomato", say!("advice-no-ripe-tomato"), move |tomatoes| {
                if none(RIPE)(tomatoes) { Some(line(0)) } else { tomatoes.output() }
            })
            .or_failing_when(none(RIPE)),
            Mistake::new("all-ripe-already", say!("advice-all-ripe-already"), move |tomatoes| {
                if none(UNRIPE)(tomatoes) { Some(line(-1)) } else { tomatoes.output() }
            })
            .or_failing_when(none(UNRIPE)),
            Mistake::new("sides-swapped", advice::sides_mixed_up(First::Columns), |tomatoes: &Self| {
                let (rows, columns) = (tomatoes.layers * tomatoes.board.columns(), tomatoes.rows());
                Self { board: Board { rows, columns, ..tomatoes.board.clone() }, ..*tomatoes }.output()
            })
            .or_failing_when(oblong),
        ]
    }
}
