//! Breaks and turns where every move costs 1: the labels of [`walk`](super::walk), a layer at a time, without a heap.
//!
//! All labels lie in one list, in the order of their distances. A move that goes straight on adds 1 and one that turns
//! adds 1 + C, so the list is its own queue, read at two places. Invariant: each label is final when it is made.
//!
//! With nothing to fetch, a path never turns back. So a cell has one byte for each axis, and not for each facing. The
//! byte holds the most breaks that were left on a move into the cell, over a bit that says whether it is a wall.

use super::course::Course;
use super::journey::{Route, Step};
use super::state::Length;
use crate::grid::Cell;
use crate::search::Method;
use crate::{Budget, Error, Limit, Progress, sys};

/// With more, a mark would not fit its byte.
const MAX_BREAKS: u32 = 125;
/// With a greater turn cost, a real distance might not be exact.
const MAX_TURN_COST: f64 = (1 << 21) as f64;

/// At least the moves of any set.
const MAX_FACINGS: usize = 32;

const OPEN: u8 = 0;
/// A move into it needs a break left, and so a `left` of 2.
const WALL: u8 = 3;
const OFF_GRID: u8 = u8::MAX;

const LABELS_PER_CHECK: usize = 1 << 14;

#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
struct Label {
    position: u32,
    /// 1 + the breaks that are left.
    left: u8,
    /// The place in the move set of the move that made it.
    facing: u8,
}

/// The labels of one distance.
#[derive(Clone, Copy)]
struct Layer {
    distance: u64,
    start: usize,
    end: usize,
}

/// Hears of the marks, a new layer and its distance. It may pick a label to end the search with.
type Visitor<'a> = dyn FnMut(&[u8], &[Label], u64) -> Option<Label> + 'a;

pub(super) struct LayerSearch<'a> {
    course: &'a Course<'a>,
    sources: &'a [Cell],
    /// For each position and axis.
    marks: Vec<u8>,
    /// 1 without a turn cost.
    axes: usize,
    turn_cost: u64,
    /// For each facing, its change of position, and where the marks of its axis begin.
    deltas: [u32; MAX_FACINGS],
    planes: [usize; MAX_FACINGS],
    labels: Vec<Label>,
    layers: Vec<Layer>,
}

/// Adds the label of a move, if that improves the mark at `place`. There is no branch to mispredict.
#[inline(always)]
fn offer(marks: &mut [u8], place: usize, label: Label, found: &mut [Label], count: &mut usize) {
    let mark = marks[place];
    let offered = label.left << 1 | mark & 1;
    marks[place] = mark.max(offered);
    found[*count] = Label { left: label.left - (mark & 1), ..label };
    *count += usize::from(offered > mark);
}

impl<'a> LayerSearch<'a> {
    /// `None` unless breaks and whole turn costs are the only rules, and each move is the same from every cell.
    pub fn new(course: &'a Course<'a>, sources: &'a [Cell], budget: &Budget<'_>) -> Option<Self> {
        let (grid, rules, frame) = (course.grid, course.rules, course.grid.frame);
        let turn_cost = rules.turn_cost.unwrap_or(0.0);
        let fits = rules.breaks <= MAX_BREAKS && turn_cost <= MAX_TURN_COST && turn_cost.fract() == 0.0;
        let axes = usize::from(course.facings).div_ceil(2);
        if !course.is_plain() || !fits || !frame.fits_queue() {
            return None;
        }
        budget.limits().check_memory(2 * axes * frame.len()).ok()?;
        budget.announce(Method::RuleLayers);
        let mut marks = sys::filled_vec(OFF_GRID, axes * frame.len());
        for (axis, start) in (0..axes).flat_map(|axis| frame.shape.line_starts().map(move |start| (axis, start))) {
            let first = frame.position(start);
            let row = &mut marks[axis * frame.len() + first..][..frame.shape.columns()];
            for (position, marks) in (first..).step_by(8).zip(row.chunks_mut(8)) {
                // Each of eight bits goes to the top of a byte of its own.
                let copies = (!grid.open.window(position) & 0xFF) * 0x0101_0101_0101_0101;
                let walls = ((copies & 0x8040_2010_0804_0201) + 0x7F7F_7F7F_7F7F_7F7F) >> 7 & 0x0101_0101_0101_0101;
                let bytes = (walls * u64::from(WALL)).to_le_bytes();
                if let Ok(whole) = <&mut [u8; 8]>::try_from(&mut *marks) {
                    *whole = bytes;
                } else {
                    marks.copy_from_slice(&bytes[..marks.len()]);
                }
            }
        }
        let deltas =
            std::array::from_fn(|facing| grid.moves().offsets().get(facing).map_or(0, |&at| frame.delta(at) as u32));
        let planes = std::array::from_fn(|facing| facing / 2 % axes * frame.len());
        let (labels, layers, turn_cost) = (Vec::new(), Vec::new(), turn_cost as u64);
        Some(Self { course, sources, marks, axes, turn_cost, deltas, planes, labels, layers })
    }

    /// Tells `record` of each cell that is reached, nearest first. A cell may come again.
    pub fn reach(mut self, budget: &Budget<'_>, mut record: impl FnMut(u32, Length)) -> Result<(), Limit> {
        let (frame, scale) = (self.course.grid.frame, self.course.scale);
        let visit = &mut |_: &[u8], labels: &[Label], distance| {
            let length = scale.length(distance as f64);
            labels.iter().for_each(|label| record(frame.index(label.position) as u32, length));
            None
        };
        self.run(false, budget, visit).map(drop)
    }

    /// To the nearest of `goals`.
    pub fn route(mut self, goals: &[Cell], budget: &Budget<'_>) -> Result<Option<Route>, Error> {
        let (frame, axes) = (self.course.grid.frame, self.axes);
        let mut goals = Vec::from_iter(goals.iter().map(|&goal| frame.position(goal) as u32));
        goals.sort_unstable();
        let found = self.run(true, budget, &mut |marks, labels, _| {
            let is_marked = |&goal: &u32| (0..axes).any(|axis| marks[axis * frame.len() + goal as usize] != OPEN);
            let may_hold_goal = goals.len() > labels.len() || goals.iter().any(is_marked);
            let labels = labels.iter().filter(|label| goals.binary_search(&label.position).is_ok());
            may_hold_goal.then(|| labels.max_by_key(|label| label.left).copied())?
        });
        let passed = self.layers.last().map_or(0, |layer| layer.distance);
        Ok(found.map_err(|limit| limit.at_least(passed))?.map(|label| self.trace(label)))
    }

    /// Makes layers until `visit` picks a label of one, or none is left.
    fn run(&mut self, keeps_all: bool, budget: &Budget<'_>, visit: &mut Visitor<'_>) -> Result<Option<Label>, Limit> {
        let (course, mut found) = (self.course, Vec::new());
        // The sources join at the cost of each facing. Layers before the two places have been read.
        let (mut starts, mut straight, mut turning) = (self.starts(), 0, 0);
        let (mut total, mut check_at) = (0, 0);
        let max_distance =
            if course.max_length == Length::MAX { u64::MAX } else { course.scale.real(course.max_length) as u64 }
                .min(u64::MAX - 1);
        loop {
            let next_straight = self.layers.get(straight).map_or(u64::MAX, |layer| layer.distance + 1);
            let next_turning = self.layers.get(turning).map_or(u64::MAX, |layer| layer.distance + 1 + self.turn_cost);
            let distance = next_straight.min(next_turning).min(starts.last().map_or(u64::MAX, |start| start.0));
            if distance > max_distance {
                return Ok(None);
            }
            let mut count = 0;
            while let Some((_, facing)) = starts.pop_if(|start| start.0 == distance) {
                self.start(facing, &mut found, &mut count);
            }
            if next_straight == distance {
                self.go_straight(self.layers[straight], &mut found, &mut count);
                straight += 1;
            }
            if next_turning == distance {
                self.turn(self.layers[turning], &mut found, &mut count);
                turning += 1;
            }
            if count == 0 {
                continue;
            }
            if !keeps_all {
                let forgotten = self.forget(straight.min(turning));
                (straight, turning) = (straight - forgotten, turning - forgotten);
            }
            self.keep(&found[..count], distance, keeps_all, budget)?;
            if let Some(label) = visit(&self.marks, &found[..count], distance) {
                return Ok(Some(label));
            }
            total += count;
            if total >= check_at {
                check_at = (total + LABELS_PER_CHECK).min(budget.limits().max_states() as usize);
                budget.check(Progress::new(distance, total as u64, self.bytes() + size_of_val(&found[..])))?;
            }
        }
    }

    /// Each facing that a source can take after its cost, dearest first.
    fn starts(&self) -> Vec<(u64, u8)> {
        let Course { rules, facings, .. } = *self.course;
        let turns = |facing| rules.facing.map_or(0, |first| super::successors::quarter_turns(first as u8, facing));
        let mut starts = Vec::from_iter((0..facings).map(|facing| (u64::from(turns(facing)) * self.turn_cost, facing)));
        starts.sort_unstable_by(|one, other| other.cmp(one));
        starts
    }

    fn start(&mut self, facing: u8, found: &mut Vec<Label>, count: &mut usize) {
        let (frame, left) = (self.course.grid.frame, self.course.rules.breaks as u8 + 1);
        found.truncate(*count);
        for position in self.sources.iter().map(|&source| frame.position(source)) {
            self.marks[usize::from(facing / 2) * frame.len() + position] = left << 1;
            found.push(Label { position: position as u32, left, facing });
        }
        *count = found.len();
    }

    fn go_straight(&mut self, layer: Layer, found: &mut Vec<Label>, count: &mut usize) {
        match (self.axes, self.course.grid.moves().offsets().len()) {
            (1, 4) => self.expand(layer, found, count, |_| [0, 1, 2, 3]),
            (1, moves) => self.expand(layer, found, count, |_| 0..moves as u8),
            _ => self.expand(layer, found, count, |facing| [facing]),
        }
    }

    fn turn(&mut self, layer: Layer, found: &mut Vec<Label>, count: &mut usize) {
        match self.axes {
            1 => {}
            2 => self.expand(layer, found, count, |facing| [facing ^ 2, facing ^ 3]),
            _ => self.expand(layer, found, count, |facing| [2, 3, 4, 5].map(|on| ((facing & !1) + on) % 6)),
        }
    }

    /// Makes the `moves` for each label's facing.
    #[inline(always)]
    fn expand<I: IntoIterator<Item = u8>>(
        &mut self,
        layer: Layer,
        found: &mut Vec<Label>,
        count: &mut usize,
        moves: impl Fn(u8) -> I,
    ) {
        let labels = &self.labels[layer.start..layer.end];
        let room = *count + labels.len() * moves(0).into_iter().count();
        if found.len() < room {
            found.resize(2 * room, Label::default());
        }
        let (deltas, planes) = (&self.deltas, &self.planes);
        let (marks, found, mut made) = (&mut self.marks[..], &mut found[..], *count);
        for &Label { position, left, facing } in labels {
            for facing in moves(facing) {
                let position = position.wrapping_add(deltas[usize::from(facing) % MAX_FACINGS]);
                let place = planes[usize::from(facing) % MAX_FACINGS] + position as usize;
                offer(marks, place, Label { position, left, facing }, found, &mut made);
            }
        }
        *count = made;
    }

    /// Drops the layers that have been read, once they are most of the list. Gives how many it dropped.
    fn forget(&mut self, read: usize) -> usize {
        let dropped = self.layers.get(read).map_or(self.labels.len(), |layer| layer.start);
        if 2 * dropped < self.labels.len().max(LABELS_PER_CHECK) {
            return 0;
        }
        self.labels.drain(..dropped);
        self.layers.drain(..read);
        self.layers
            .iter_mut()
            .for_each(|layer| (layer.start, layer.end) = (layer.start - dropped, layer.end - dropped));
        read
    }

    fn keep(&mut self, found: &[Label], distance: u64, keeps_all: bool, budget: &Budget<'_>) -> Result<(), Limit> {
        let start = self.labels.len();
        budget.limits().check_memory(self.bytes() + 2 * size_of_val(found))?;
        // Room costs nothing until it is used, and a long list would be copied each time that it doubled.
        if keeps_all && start > LABELS_PER_CHECK && self.labels.capacity() < self.marks.len() {
            let mut roomy = sys::vec_with_capacity((8 * self.marks.len()).min(1 << 25).min(budget.max_memory() / 8));
            if roomy.capacity() > self.labels.capacity() {
                roomy.extend_from_slice(&self.labels);
                self.labels = roomy;
            }
        }
        self.labels.extend_from_slice(found);
        self.layers.push(Layer { distance, start, end: self.labels.len() });
        Ok(())
    }

    fn bytes(&self) -> usize {
        self.marks.len() + size_of_val(&self.labels[..]) + size_of_val(&self.layers[..])
    }

    /// Finds each label's parent again, in the layer that a straight move or a turn came from.
    fn trace(&self, mut label: Label) -> Route {
        let (grid, scale, mut steps) = (self.course.grid, self.course.scale, Vec::new());
        let total = self.layers.last().map_or(0, |layer| layer.distance);
        let mut place = self.layers.len() - 1;
        loop {
            let (index, is_break) = (grid.frame.index(label.position) as u32, !grid.open.get(label.position as usize));
            let step = Step { index, facing: if self.axes > 1 { label.facing } else { 0 }, is_break, is_jump: false };
            steps.push(step);
            let (position, left) =
                (label.position.wrapping_sub(self.deltas[usize::from(label.facing)]), label.left + u8::from(is_break));
            let parent = |cost: u64, fits: &dyn Fn(u8) -> bool| {
                // Distances differ, so the layer is at most `cost` places back.
                let (before, first) =
                    (self.layers[place].distance.checked_sub(cost)?, place.saturating_sub(cost as usize));
                let found =
                    first + self.layers[first..place].binary_search_by_key(&before, |layer| layer.distance).ok()?;
                let mut labels = self.labels[self.layers[found].start..self.layers[found].end].iter();
                Some((*labels.find(|old| old.position == position && old.left == left && fits(old.facing))?, found))
            };
            let straight = parent(1, &|facing| self.axes == 1 || facing == label.facing);
            match straight.or_else(|| parent(1 + self.turn_cost, &|facing| facing / 2 != label.facing / 2)) {
                Some(found) => (label, place) = found,
                None => break,
            }
        }
        steps.reverse();
        // The source's label has already turned.
        if let Some(facing) = self.course.rules.facing {
            steps[0].facing = facing as u8;
        }
        Route { steps, length: scale.length(total as f64) }
    }
}
