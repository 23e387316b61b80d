//! A board as a program holds it, and the slips in reading and scanning it.

use std::ops::{Index, IndexMut};

use neobi_words::{Message, say};

use super::spot::side;
use super::{Kind, Moves, Offset, Slips, Spot, Table};
use crate::MessageId;
use crate::shared::{Board, First};

/// The cells of a board. Any spot can be read and written.
#[derive(Clone)]
pub struct Field<'a, T = u8> {
    slips: &'a Slips<'a>,
    /// Layers, rows and columns.
    size: Offset,
    cells: Vec<T>,
    /// What is read outside the board, and where a write there goes.
    outside: [T; 2],
}

impl Slips<'_> {
    /// A board whose sides no header gives, or a square one. `outside` is what an array that is larger than the board
    /// holds around it: whatever 0 means.
    pub fn field<T: Copy + PartialEq + Send + Sync>(&self, board: &Board<T>, outside: T) -> Field<'_, T> {
        self.fails_if_oblong("advice-sides-swapped", board.rows() as i32, board.columns() as i32);
        self.stored(board, 1, outside)
    }

    /// A board below a header that gives both its sides.
    pub fn headed<T: Copy + PartialEq + Send + Sync>(
        &self,
        board: &Board<T>,
        first: First,
        outside: T,
    ) -> Field<'_, T> {
        self.stacked(board, 1, first, outside)
    }

    /// As [`headed`](Self::headed), for a board that holds the rows of several layers.
    pub fn stacked<T: Copy + PartialEq + Send + Sync>(
        &self,
        board: &Board<T>,
        layers: usize,
        first: First,
        outside: T,
    ) -> Field<'_, T> {
        let mut field = self.stored(board, layers, outside);
        if self.sides_swapped(field.size, first) {
            field.size.swap(1, 2);
        }
        field
    }

    fn stored<T: Copy + PartialEq + Send + Sync>(&self, board: &Board<T>, layers: usize, outside: T) -> Field<'_, T> {
        let size = [layers, board.rows() / layers, board.columns()].map(|side| side as i32);
        Field { slips: self, size, cells: board.values().to_vec(), outside: [outside; 2] }
    }

    /// A program that mixes up the sides fails on boards that are wide, or tall, or both.
    fn fails_if_oblong(&self, advice: MessageId, rows: i32, columns: i32) {
        let way = self.offer(Kind::Condition, (advice, ""), 3, &|_| Message::new(advice));
        if way.is_some_and(|way| [rows != columns, rows < columns, rows > columns][way]) {
            self.may_fail();
        }
    }

    /// Whether the header is read the wrong way round by a program that takes no notice of line ends.
    fn sides_swapped(&self, [layers, rows, columns]: Offset, first: First) -> bool {
        let advice = match first {
            First::Rows => "advice-sides-swapped-rows-first",
            First::Columns => "advice-sides-swapped-columns-first",
        };
        self.fails_if_oblong(advice, rows, columns);
        if layers > 1 || self.slip.is_some() {
            let ways = self.offer(Kind::Condition, ("layers-swapped", ""), 2, &|_| say!("advice-layers-swapped"));
            if ways.is_some_and(|way| layers != [rows, columns][way]) {
                self.may_fail();
            }
        }
        self.offer(Kind::Cause, ("header-swapped", ""), 1, &|_| Message::new(advice)).is_some()
    }
}

impl<'a, T: Copy + PartialEq> Field<'a, T> {
    /// The top left and the bottom right.
    pub fn corners(&self) -> (Spot, Spot) {
        let last = self.size.map(|side| side - 1);
        let goal = match self.slips.one_of("advice-goal-not-the-corner", 4) {
            Some(3) => [last[0], last[2], last[1]],
            Some(way) => [last[0], last[1] - [1, 0, 1][way], last[2] - [0, 1, 1][way]],
            None => last,
        };
        if self.index_of(Spot::new(goal)).is_none() {
            self.slips.may_fail();
        }
        (Spot::default(), Spot::new(goal))
    }

    /// The moves of `table` within this field.
    pub fn moves(&self, table: &Table) -> Moves<'a> {
        Moves::new(self.slips, self.size, table)
    }

    pub fn on_rim(&self, spot: Spot) -> bool {
        let advice = |way: usize| say!("advice-rim-lacks", side = side(1 + way / 2, way % 2 == 1));
        let forgotten = self.slips.offer(Kind::Cause, ("rim-lacks", ""), 4, &advice);
        let sides = [spot.row == 0, spot.row + 1 == self.size[1], spot.column == 0, spot.column + 1 == self.size[2]];
        (0..4).any(|way| sides[way] && forgotten != Some(way))
    }

    /// The spots that a loop over the whole field meets.
    pub fn spots(&self) -> Vec<Spot> {
        let mut spots = scan(self.slips, self.size);
        if matches!(self.slips.kind(), Some(Kind::Move | Kind::Bound)) && self.slips.habit("scan", 2) == 1 {
            spots.sort_by_key(|spot| (spot.layer, spot.column));
        }
        spots
    }

    /// The spots at which a loop over the whole field finds `value`.
    pub fn find(&self, value: T) -> Vec<Spot> {
        self.spots().into_iter().filter(|&spot| self[spot] == value).collect()
    }

    /// Where a piece is that occurs once: at the top left, if the program misses it.
    pub fn piece(&self, value: T) -> Spot {
        self.find(value).first().copied().unwrap_or_default()
    }
}

impl<T> Field<'_, T> {
    fn index_of(&self, spot: Spot) -> Option<usize> {
        let [layers, rows, columns] = self.size;
        ((0..layers).contains(&spot.layer) && (0..rows).contains(&spot.row) && (0..columns).contains(&spot.column))
            .then(|| ((spot.layer * rows + spot.row) * columns + spot.column) as usize)
    }
}

fn scan(slips: &Slips<'_>, size: Offset) -> Vec<Spot> {
    let mut ranges = size.map(|side| 0..side);
    let advice = |way: usize| say!("advice-scan-skips", side = side(2 - way / 2, way % 2 == 1));
    match slips.offer(Kind::Cause, ("scan-skips", ""), if size[0] > 1 { 6 } else { 4 }, &advice) {
        Some(way) if way % 2 == 0 => ranges[2 - way / 2].start += 1,
        Some(way) => ranges[2 - way / 2].end -= 1,
        None => {}
    }
    let [layers, rows, columns] = ranges;
    let mut spots = Vec::new();
    for layer in layers {
        for row in rows.clone() {
            spots.extend(columns.clone().map(|column| Spot::new([layer, row, column])));
        }
    }
    slips.spend(spots.len() / 8);
    spots
}

impl<T> Index<Spot> for Field<'_, T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        self.index_of(spot).map_or(&self.outside[0], |index| &self.cells[index])
    }
}

impl<T> IndexMut<Spot> for Field<'_, T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        match self.index_of(spot) {
            Some(index) => &mut self.cells[index],
            None => &mut self.outside[1],
        }
    }
}
