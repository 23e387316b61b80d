//! Boxes of ripening tomatoes, flat or stacked: 7576, 7569, and the oranges of LeetCode 994.

use neobi::grid::{Cell, Grid, Shape};
use neobi::{Budget, Search};
use neobi_ask::Query;
use neobi_view::{Scene, scenes};
use neobi_words::say;

use super::shrink::spans;
use super::text::{self, line};
use super::{Board, First, Sides, Spacing};
use crate::model::{FOUR, SIX, Slips, Spot};
use crate::problem::{Candidates, Explanation, Parsed, Reader, Solved};
use crate::random::Rng;

pub const RIPE: i32 = 1;
pub const UNRIPE: i32 = 0;
pub const EMPTY: i32 = -1;

/// Layers of cells that hold 1 (ripe), 0 (unripe) or -1 (empty).
#[derive(Clone, Debug)]
pub struct Tomatoes {
    /// How many layers there are.
    pub layers: usize,
    /// The rows of every layer, from the bottom layer up.
    pub board: Board<i32>,
}

impl Tomatoes {
    pub fn read(reader: &mut Reader<'_>, sides: Sides, layers: usize) -> Parsed<Self> {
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
    pub fn days(&self, budget: &Budget) -> Solved<Option<usize>> {
        let (grid, ripe) = self.grid()?;
        let layers = Search::new(&grid, ripe).budget(budget).layer_sizes()?;
        Ok((layers.iter().sum::<u64>() == grid.open_count() as u64).then(|| layers.len().saturating_sub(1)))
    }

    pub fn scene(&self, budget: &Budget) -> Solved<Scene> {
        Ok(self.spreading(budget)?.noted(say!("view-tomato-days")))
    }

    /// The search from the ripe ones, with no note on what a distance means.
    pub fn spreading(&self, budget: &Budget) -> Solved<Scene> {
        let (grid, ripe) = self.grid()?;
        Ok(scenes::solved(&Query::on_grid(grid, ripe, []), None, budget)?.with_walls_called(say!("view-legend-empty")))
    }

    pub fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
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

    pub fn random(rng: &mut Rng, layers: usize, (rows, columns): (usize, usize)) -> Self {
        let ripe = if rng.u8(..12) == 0 { 0 } else { rng.usize(1..=4) };
        let board = Board::noise(rng, (layers * rows, columns), 0..=30, [EMPTY, UNRIPE]).scatter(rng, vec![RIPE; ripe]);
        Self { layers, board }
    }

    /// A box of `value`, but for one ripe tomato in a corner.
    pub fn filled(layers: usize, side: usize, value: i32) -> Self {
        Self { layers, board: Board::filled(layers * side, side, value).with((0, 0), RIPE) }
    }

    pub fn size(&self) -> usize {
        self.board.size()
    }

    pub fn smaller(&self) -> Candidates<'_, Self> {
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

    /// The usual solution, for a box that may have several layers if `is_stacked`.
    pub fn model(&self, slips: &Slips<'_>, is_stacked: bool) -> String {
        slips.fails_if("advice-no-ripe-tomato", || !self.board.values().contains(&RIPE));
        slips.fails_if("advice-all-ripe-already", || !self.board.values().contains(&UNRIPE));
        let field = slips.stacked(&self.board, self.layers, First::Columns, UNRIPE);
        let moves = field.moves(if is_stacked { &SIX } else { &FOUR });
        let joins_layers = is_stacked && slips.has("advice-layers-run-together");
        let across = |spot: Spot| {
            let (row, rows) = (spot.layer as usize * self.rows() + spot.row as usize, self.rows());
            let beside = [row.wrapping_sub(1), row + 1].into_iter().filter(|&row| row < self.board.rows());
            beside.map(move |row| Spot::from(Cell::new_3d(row / rows, row % rows, spot.column as usize)))
        };
        let ripe = slips.part("advice-part-sources", || field.find(RIPE));
        let found = slips.search(ripe).by(|spot| {
            let joined = joins_layers.then(|| across(spot)).into_iter().flatten().filter(|&next| field[next] == UNRIPE);
            moves.onto(spot, |next| field[next] == UNRIPE).chain(joined)
        });
        let spots = slips.part("advice-part-check", || field.spots());
        let is_left = spots.iter().any(|&spot| field[spot] == UNRIPE && found.distance_to(spot).is_none());
        let days = match slips.habit("days", 3) {
            0 => spots.iter().filter_map(|&spot| found.distance_to(spot)).max(),
            1 => found.visits().map(|(_, day)| day).max(),
            _ => found.visits().map(|(_, day)| day).last(),
        };
        let counts_empty = slips.has("advice-empty-is-unripe") && self.board.values().contains(&EMPTY);
        let is_all_ripe = slips.has("advice-unripe-left-over") || !(is_left || counts_empty);
        line(slips.answer(is_all_ripe.then(|| days.unwrap_or(0)), "advice-counts-days", "-1"))
    }
}
