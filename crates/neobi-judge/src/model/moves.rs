//! Moves on a field: the slips in the table of moves, in the test of the bounds and in the test for a wall.

use neobi_words::{Message, say};

use super::spot::side;
use super::{Kind, Offset, Slips, Spot};

/// A name, and moves. More than four are listed in a circle, since programs begin anywhere on it.
pub struct Table(&'static str, &'static [Offset]);

impl Table {
    /// Its moves, with no slip.
    pub fn offsets(&self) -> impl Iterator<Item = Offset> + use<> {
        self.1.iter().copied()
    }
}

/// Up, down, left and right.
pub const FOUR: Table = Table("four", &[[0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1]]);
/// Those, and to the two layers beside.
pub const SIX: Table = Table("six", &[[0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1], [-1, 0, 0], [1, 0, 0]]);
/// The sides and the corners.
pub const EIGHT: Table =
    Table("eight", &[[0, -1, 0], [0, -1, 1], [0, 0, 1], [0, 1, 1], [0, 1, 0], [0, 1, -1], [0, 0, -1], [0, -1, -1]]);
/// A knight's jumps.
pub const KNIGHT: Table =
    Table("knight", &[[0, -2, 1], [0, -1, 2], [0, 1, 2], [0, 2, 1], [0, 2, -1], [0, 1, -2], [0, -1, -2], [0, -2, -1]]);

/// What happens at an index that the test of the bounds should have refused.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Beyond {
    Crashes,
    /// The array is larger than the board.
    Padded,
    /// A negative index counts from the end.
    Wraps,
}

/// The moves that a program tries, and the places that it allows.
pub struct Moves<'a> {
    slips: &'a Slips<'a>,
    offsets: Vec<Offset>,
    size: Offset,
    /// The least index that is allowed on each axis, and the least that is too large.
    bounds: [Offset; 2],
    beyond: Beyond,
    /// The axis whose index each new index is worked out from.
    axes: [usize; 3],
    breaks_at_edge: bool,
    breaks_at_wall: bool,
    /// Whether open cells are entered, and whether walls are.
    enters: [bool; 2],
}

impl<'a> Moves<'a> {
    pub(super) fn new(slips: &'a Slips<'a>, size: Offset, table: &Table) -> Self {
        let (bounds, beyond) = bounds(slips, size, if table.0 == SIX.0 { 3 } else { 2 });
        let mixed = slips.offer(Kind::Move, ("axes-mixed", ""), 3, &|_| say!("advice-axes-mixed"));
        Self {
            slips,
            offsets: offsets(slips, table),
            size,
            bounds,
            beyond,
            axes: mixed.map_or([0, 1, 2], |way| [[0, 1, 1], [0, 2, 2], [0, 2, 1]][way]),
            breaks_at_edge: slips.has_in_order("advice-breaks-at-the-edge"),
            breaks_at_wall: slips.has_in_order("advice-breaks-at-a-wall"),
            enters: [
                !slips.has("advice-walls-inverted"),
                slips.has("advice-walls-inverted") | slips.has("advice-walls-ignored"),
            ],
        }
    }

    /// The moves, in the order in which they are tried.
    pub fn offsets(&self) -> impl Iterator<Item = Offset> {
        self.offsets.iter().copied()
    }

    /// Where a move leads, or `None` if the program takes that to be off the field.
    pub fn step(&self, from: Spot, offset: Offset) -> Option<Spot> {
        let (place, [least, past]) = (from.place(), self.bounds);
        let mut to = [0; 3];
        for axis in 0..3 {
            to[axis] = place[self.axes[axis]] + from.wrapped[axis] + offset[axis];
            if to[axis] < least[axis] || to[axis] >= past[axis] {
                return None;
            }
        }
        let mut wrapped = [0; 3];
        for axis in 0..3 {
            if self.beyond == Beyond::Wraps && to[axis] < 0 {
                wrapped[axis] = -self.size[axis];
                to[axis] += self.size[axis];
            }
            if self.beyond != Beyond::Padded && !(0..self.size[axis]).contains(&to[axis]) {
                self.slips.out_of_bounds();
                return None;
            }
        }
        Some(Spot { wrapped, ..Spot::new(to) })
    }

    /// The spots one move away.
    pub fn from(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        let steps = self.offsets().map(move |offset| self.step(spot, offset));
        steps.take_while(|next| next.is_some() || !self.breaks_at_edge).flatten()
    }

    /// The spots one move away that are open.
    pub fn onto(&self, spot: Spot, is_open: impl Fn(Spot) -> bool) -> impl Iterator<Item = Spot> {
        let steps = self.from(spot).map(move |next| self.enters[usize::from(!is_open(next))].then_some(next));
        steps.take_while(|next| next.is_some() || !self.breaks_at_wall).flatten()
    }
}

fn name(offset: Offset) -> Message {
    match offset {
        [0, -1, 0] => say!("advice-up"),
        [0, 1, 0] => say!("advice-down"),
        [0, 0, -1] => say!("advice-left"),
        [0, 0, 1] => say!("advice-right"),
        [-1, 0, 0] => say!("advice-to-the-layer-before"),
        [1, 0, 0] => say!("advice-to-the-next-layer"),
        _ => say!("advice-by", change = change(offset)),
    }
}

fn change([layer, row, column]: Offset) -> Message {
    let signed = |by: i32| if by == 0 { "0".to_owned() } else { format!("{by:+}") };
    let flat = say!("advice-row-and-column", row = signed(row), column = signed(column));
    if layer == 0 { flat } else { say!("advice-layer-and", layer = signed(layer), flat) }
}

/// Each move with one of its numbers changed, where that makes a move which the table lacks.
fn typing_errors(table: &Table) -> Vec<(usize, Offset)> {
    let mut errors = Vec::new();
    for (index, &offset) in table.1.iter().enumerate() {
        for axis in usize::from(table.0 != SIX.0)..3 {
            for value in (-2..=2_i32).filter(|value| value.abs() < 2 || offset[axis] != 0) {
                let mut typed = offset;
                typed[axis] = value;
                let is_near = table.0 == KNIGHT.0 || value.abs() < 2 || value == 2 * offset[axis];
                errors.extend((is_near && typed != [0; 3] && !table.1.contains(&typed)).then_some((index, typed)));
            }
        }
    }
    errors
}

fn offsets(slips: &Slips<'_>, table: &Table) -> Vec<Offset> {
    let &Table(tag, right) = table;
    let offer = |name, ways, advice: &dyn Fn(usize) -> Message| slips.offer(Kind::Move, (name, tag), ways, advice);
    let mut offsets = slips.in_any_order(right);
    if slips.offered.is_none() && !matches!(slips.kind(), Some(Kind::Move | Kind::Ordered)) {
        return offsets;
    }
    if let Some(way) = offer("move-missing", right.len(), &|way| say!("advice-move-missing", way = name(right[way]))) {
        offsets.remove(way);
    }
    let errors = typing_errors(table);
    let mistyped =
        |way: usize| say!("advice-move-mistyped", way = name(right[errors[way].0]), typed = change(errors[way].1));
    if let Some(way) = offer("move-mistyped", errors.len(), &mistyped) {
        offsets[errors[way].0] = errors[way].1;
    }
    let both = |way: usize| say!("advice-moves-missing", one = name(right[2 * way]), other = name(right[2 * way + 1]));
    let has = |advice| offer(advice, 1, &|_| Message::new(advice)).is_some();
    if [FOUR.0, SIX.0].contains(&tag) {
        if let Some(way) = offer("axis-missing", right.len() / 2, &both) {
            offsets.drain(2 * way..2 * way + 2);
        } else if has("advice-right-and-down") {
            offsets.retain(|offset| offset.iter().all(|&by| by >= 0));
        } else if let Some(way) = offer("one-table-twice", 2, &|_| say!("advice-one-table-twice")) {
            offsets.iter_mut().for_each(|offset| offset[2 - way] = offset[1 + way]);
        } else if tag == FOUR.0 && has("advice-diagonals-joined") {
            offsets = EIGHT.1.to_vec();
        }
    } else if tag == EIGHT.0 && has("advice-no-diagonals") {
        offsets = FOUR.1.to_vec();
    } else if slips.offer(Kind::Ordered, ("half-the-moves", tag), 1, &|_| say!("advice-half-the-moves")).is_some() {
        offsets.truncate(4);
    }
    offsets
}

/// The bounds that a program tests, on a field with so many `axes`.
fn bounds(slips: &Slips<'_>, size: Offset, axes: usize) -> ([Offset; 2], Beyond) {
    let ([mut least, mut past], mut beyond) = ([[0; 3], size], Beyond::Crashes);
    // A slip is on one axis, counted from the columns, or on all of them.
    let on = |way: usize| if way == axes { 3 - axes..3 } else { 2 - way..3 - way };
    let sides = |way: usize, is_last| Message::all_of(on(way).map(|axis| side(axis, is_last)));
    let offer = |name, kinds: usize, advice: &dyn Fn(usize) -> Message| {
        let way = slips.offer(Kind::Bound, (name, ""), kinds * (axes + 1), &|way| advice(way % (axes + 1)))?;
        Some((on(way % (axes + 1)), [Beyond::Crashes, Beyond::Padded, Beyond::Wraps][way / (axes + 1)]))
    };
    if let Some((axes, _)) = offer("first-shut", 1, &|way| say!("advice-first-shut", side = sides(way, false))) {
        least[axes].fill(1);
    } else if let Some((axes, _)) = offer("last-shut", 1, &|way| say!("advice-last-shut", side = sides(way, true))) {
        past[axes].iter_mut().for_each(|past| *past -= 1);
    } else if let Some((axes, then)) = offer("past-last", 2, &|way| say!("advice-past-last", side = sides(way, true))) {
        past[axes].iter_mut().for_each(|past| *past += 1);
        beyond = then;
    } else if let Some((axes, then)) =
        offer("before-first", 3, &|way| say!("advice-before-first", side = sides(way, false)))
    {
        least[axes].fill(if then == Beyond::Padded { -1 } else { i32::MIN });
        beyond = then;
    } else if let Some(way) = slips.offer(Kind::Bound, ("bounds-swapped", ""), 6, &|way| {
        Message::new(["advice-column-tested-by-rows", "advice-row-tested-by-columns", "advice-bounds-swapped"][way % 3])
    }) {
        let [_, rows, columns] = size;
        [past[1], past[2]] = [[rows, rows], [columns, columns], [columns, rows]][way % 3];
        beyond = [Beyond::Crashes, Beyond::Padded][way / 3];
    }
    ([least, past], beyond)
}
