//! A wave that moves 256 cells at a time: in a step, each awake tile pulls from its neighbours.
//!
//! Between steps, any tile that the next step would change is awake.

use super::cells::Cells;
use super::rule::{self, Rule};
use super::{Layers, TileRecord};
use crate::grid::lanes::{Lanes, on_lanes};
use crate::grid::roster::{Change, ROUND, Roster};
use crate::grid::strips::{self, Around, Strips, Tiling};
use crate::grid::{Cell, Grid};

/// The queue is faster than tiles that gain fewer cells than this a visit, over this many visits.
const LEAST_GAIN: f64 = 0.6;
const VISITS_JUDGED: u64 = 1 << 14;

/// What a step costs by itself, in visits.
const VISITS_PER_STEP: u64 = 16;

pub(super) struct Tiles<'a> {
    grid: &'a Grid,
    pub(super) tiling: Tiling,
    open: Strips,
    pub(super) reached: Strips,
    /// `reached`, a step ago.
    before: Strips,
    roster: Roster,
    visits: u64,
    gained: u64,
}

impl<'a> Tiles<'a> {
    pub(super) fn bytes(tiling: &Tiling) -> usize {
        3 * tiling.bytes() + Roster::bytes(tiling)
    }

    /// Takes the wave from the queue.
    pub(super) fn new(grid: &'a Grid, tiling: Tiling, cells: &Cells<'_>) -> Self {
        let [mut open, mut reached, mut before] = [(); 3].map(|()| Strips::empty(tiling.len()));
        let mut roster = on_lanes!(grid.isa, V => {
            tiling.cut::<V>(&grid.frame, &grid.open, &mut open);
            tiling.cut::<V>(&grid.frame, &cells.buffers.unseen, &mut before);
            let (open, reached, before) = (open.tiles(), reached.tiles_mut(), before.tiles_mut());
            Roster::new(tiling, #[inline(always)] |tile| {
                let unseen = V::load(&before[tile]);
                before[tile] = V::load(&open[tile]).without(unseen).rows();
                reached[tile] = before[tile];
                !unseen.is_empty()
            })
        });
        for cell in cells.front().iter().map(|&position| grid.frame.cell(position)) {
            before.flip(&tiling, cell);
            roster.wake(tiling.tile_of(cell));
        }
        Self { grid, tiling, open, reached, before, roster, visits: 0, gained: 0 }
    }

    /// Wakes the tiles that the first step needs.
    pub(super) fn start(&mut self, depth: u32, record: &mut dyn TileRecord) {
        record.wake(self.roster.awake(), &self.reached, depth);
        self.run(None, depth, record);
    }

    /// Adds layers until `layers` or `record` has enough, or until the queue would be faster: then it returns false.
    pub(super) fn advance(&mut self, layers: &mut Layers, record: &mut dyn TileRecord) -> bool {
        let depth = layers.depth;
        self.run(Some(layers), depth, record)
    }

    fn run(&mut self, layers: Option<&mut Layers>, depth: u32, record: &mut dyn TileRecord) -> bool {
        macro_rules! by_rule {
            ($($rule:ident),+) => {
                match rule::of(self.grid) {
                    $(rule::$rule => {
                        on_lanes!(self.grid.isa, V => self.run_on::<V, { rule::$rule }>(layers, depth, record))
                    })+
                    _ => unreachable!("there is no other rule"),
                }
            };
        }
        by_rule!(FOUR, EIGHT, PAST_ONE_WALL, PAST_NO_WALL, HEX, SIX, EIGHTEEN, TWENTY_SIX)
    }

    /// Without `layers`, it takes no step.
    #[inline(always)]
    fn run_on<V: Lanes, const RULE: Rule>(
        &mut self,
        mut layers: Option<&mut Layers>,
        mut depth: u32,
        record: &mut dyn TileRecord,
    ) -> bool {
        let neighbours = rule::neighbours::<RULE>();
        loop {
            let mut goes_on = false;
            if let Some(layers) = &mut layers {
                let gained = self.step::<V, RULE>();
                depth += 1;
                let is_answered = record.step(self.roster.awake(), &self.before, &self.reached, depth);
                goes_on = layers.push(gained);
                if is_answered || layers.has_ended() {
                    return true;
                }
                self.visits += self.roster.awake().len() as u64 + VISITS_PER_STEP;
                self.gained += gained;
            }
            let change = Change::new(&self.reached, &self.before);
            if depth.is_multiple_of(ROUND) || layers.is_none() {
                let unseen = Change::new(&self.open, &self.reached);
                let idle = self.roster.rest::<V>(
                    change,
                    #[inline(always)]
                    |tile| !unseen.gained::<V>(tile).is_empty(),
                );
                record.sleep(idle, &self.reached, depth);
                self.roster.sweep::<V>(
                    neighbours,
                    #[inline(always)]
                    |tile| change.gained(tile),
                );
            }
            record.wake(self.roster.answer_alarms::<V>(neighbours, change), &self.reached, depth);
            if self.visits >= VISITS_JUDGED {
                let [visits, gained] = [&mut self.visits, &mut self.gained].map(std::mem::take);
                if (gained as f64) < LEAST_GAIN * visits as f64 {
                    return false;
                }
            }
            if !goes_on {
                return true;
            }
        }
    }

    /// Moves the wave one layer on, and returns the layer's size.
    #[inline(always)]
    fn step<V: Lanes, const RULE: Rule>(&mut self) -> u64 {
        std::mem::swap(&mut self.reached, &mut self.before);
        let (tiling, before, mut tally) = (self.tiling, self.before.tiles(), V::no_cells());
        let (open, reached) = (&self.open.tiles()[..before.len()], &mut self.reached.tiles_mut()[..before.len()]);
        self.roster.sweep::<V>(
            rule::neighbours::<RULE>(),
            #[inline(always)]
            |tile| {
                let (old, open) = (Around::new(before, &tiling, tile), Around::new(open, &tiling, tile));
                let cells = rule::spread::<V, RULE>(old, open) & open.at(0, 0, 0);
                let gained = cells ^ old.at(0, 0, 0);
                reached[tile] = cells.rows();
                tally = gained.tally(tally);
                gained
            },
        );
        V::total(tally)
    }

    /// Closes the record, which has seen `depth` steps.
    pub(super) fn sleep_all(&self, depth: u32, record: &mut dyn TileRecord) {
        record.sleep(self.roster.awake(), &self.reached, depth);
    }

    /// The cells that the last step gained.
    pub(super) fn front(&self) -> impl Iterator<Item = Cell> {
        self.roster.awake().iter().flat_map(|awake| {
            let (reached, before) = (self.reached.rows(awake.tile()), self.before.rows(awake.tile()));
            strips::cells(self.tiling.corner_of(awake.tile()), std::array::from_fn(|row| reached[row] ^ before[row]))
        })
    }

    pub(super) fn hand_back(&self, cells: &mut Cells<'_>) {
        self.tiling.remove(&self.grid.frame, &self.reached, &mut cells.buffers.unseen);
        cells.replace_front(self.front());
    }
}
