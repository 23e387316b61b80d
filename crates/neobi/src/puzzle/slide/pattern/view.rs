//! A lower bound that follows a board move by move: the sum over a set of disjoint pattern databases.

use std::sync::Arc;

use super::layout::region;
use super::{Cells, Database, Entry, Viewpoint};
use crate::ones::ones;
use crate::puzzle::bits::ones_below;
use crate::puzzle::direction::{Direction, Shape};
use crate::puzzle::slide::order::{change_on_passing, rank};

/// The most patterns in a view.
pub(in crate::puzzle::slide) const MAX_PATTERNS: usize = 4;

/// Where one pattern's tiles are.
#[derive(Clone, Copy, Default)]
pub(in crate::puzzle::slide) struct Part {
    /// Four fields of 16 bits, so that a move is one addition: the taken cells and their mirror image, then the rank of
    /// the order and that of its mirror image.
    pub fields: u64,
    /// The distance from home.
    pub distance: u32,
}

impl Part {
    const fn taken_shift(side: usize) -> usize {
        16 * side
    }

    const fn rank_shift(side: usize) -> usize {
        32 + 16 * side
    }

    /// Brings the distance up to date after [`View::slide`]. It goes up or down by one, and the two results differ in
    /// the bit that the database holds.
    #[inline(always)]
    pub fn settle(&mut self, entry: Entry) {
        let farther = self.distance + 1;
        self.distance = farther.wrapping_sub((farther ^ entry.bit() << 1) & 2);
    }
}

/// What a move of the blank means in a view.
#[derive(Clone, Copy, Default)]
struct Crossing {
    /// The change in the taken cells.
    cells: u64,
    /// Whether the tile goes forwards (1) or backwards (-1) in reading order, or passes nothing (0).
    sign: i64,
    /// The board's cells that the tile passes, in the view and in its mirror image, padded with the blank's cell.
    passed: [[u8; 3]; 2],
    /// The board's cell that the blank goes to, and where that appears.
    cell: u8,
    appears: u8,
}

pub(in crate::puzzle::slide) struct View {
    viewpoint: Viewpoint,
    databases: [Arc<Database>; MAX_PATTERNS],
    /// By tile: its pattern, and its number there and in the mirror image.
    patterns: [u8; 16],
    numbers: [[u8; 2]; 16],
    /// By moving tile and passed tile: the change in each rank, shifted to its field.
    passes: [[[i64; 2]; 16]; 16],
    /// By the blank's cell and direction.
    crossings: [[Crossing; 4]; 16],
    /// By tile and cell: four bits for the directions that stay on the board, then four for those towards its home.
    ways: [[u8; 16]; 16],
    /// By where a cell appears: the moves that end there, as in [`Descent`].
    moves_into: [u64; 16],
}

impl View {
    /// `goal` gives the tile on each cell, and `databases` are those of [`Viewpoint::patterns`].
    pub fn new(shape: Shape, goal: &Cells, viewpoint: Viewpoint, databases: &[Arc<Database>]) -> Self {
        let upright = viewpoint.shape;
        let mut board_cells = [0; 16];
        (0..shape.cells()).for_each(|cell| board_cells[usize::from(viewpoint.cells[cell])] = cell as u8);

        let (mut patterns, mut numbers, mut passes) = ([u8::MAX; 16], [[0; 2]; 16], [[[0; 2]; 16]; 16]);
        for (index, database) in databases.iter().enumerate() {
            let homes = database.layout.pattern.homes;
            let tiles = || ones(homes.into()).map(|home| usize::from(goal[usize::from(board_cells[home])]));
            for (number, (tile, home)) in tiles().zip(ones(homes.into())).enumerate() {
                let mirrored_home = if database.layout.symmetric { upright.mirror(home) } else { home };
                numbers[tile] = [number as u8, ones_below(homes.into(), mirrored_home) as u8];
                patterns[tile] = index as u8;
            }
            for (tile, other) in tiles().flat_map(|tile| tiles().map(move |other| (tile, other))) {
                let change = |side: usize| change_on_passing(numbers[tile][side].into(), numbers[other][side].into());
                passes[tile][other] = [0, 1].map(|side| change(side) << Part::rank_shift(side));
            }
        }

        let crossing = |blank: usize, direction| {
            let cell = shape.step(blank, direction).unwrap_or(blank);
            let (passed, appears) = ([[blank as u8; 3]; 2], viewpoint.cells[cell]);
            let mut crossing = Crossing { cells: 0, sign: 0, passed, cell: cell as u8, appears };
            for side in 0..2 {
                let reflect = |cell: usize| if side == 0 { cell } else { upright.mirror(cell) };
                let [from, to] = [cell, blank].map(|cell| reflect(viewpoint.cells[cell].into()));
                let change = ((1i64 << to) - (1 << from)) << Part::taken_shift(side);
                crossing.cells = crossing.cells.wrapping_add_signed(change);
                for (passed, cell) in crossing.passed[side].iter_mut().zip(from.min(to) + 1..from.max(to)) {
                    *passed = board_cells[reflect(cell)];
                    crossing.sign = if from < to { 1 } else { -1 };
                }
            }
            crossing
        };
        let mut crossings = [[Crossing::default(); 4]; 16];
        (0..shape.cells()).for_each(|blank| crossings[blank] = Direction::ALL.map(|way| crossing(blank, way)));

        let (mut ways, mut moves_into) = ([[0; 16]; 16], [0; 16]);
        for (cell, direction) in (0..shape.cells()).flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            let Some(next) = shape.step(cell, direction) else { continue };
            moves_into[usize::from(viewpoint.cells[next])] |= 1 << (4 * cell + direction as usize);
            for (home, &tile) in goal.iter().enumerate().filter(|(_, tile)| **tile != 0) {
                let nearer = shape.distance(next, home) < shape.distance(cell, home);
                ways[usize::from(tile)][cell] |= (1 | u8::from(nearer) << 4) << direction as usize;
            }
        }
        let databases = std::array::from_fn(|index| Arc::clone(&databases[index % databases.len()]));
        Self { viewpoint, databases, patterns, numbers, passes, crossings, ways, moves_into }
    }

    /// The pattern that `tile` belongs to.
    #[inline(always)]
    pub fn pattern_of(&self, tile: u8) -> usize {
        usize::from(self.patterns[usize::from(tile & 15)]) % MAX_PATTERNS
    }

    /// Moves `tile`, of `part`, into the blank, which goes in `direction`. Leaves the distance to [`Part::settle`], and
    /// returns the entry to pass to it, which is on its way from memory meanwhile.
    #[inline(always)]
    pub fn slide(&self, part: &mut Part, board: &Cells, tile: u8, blank: usize, direction: usize) -> Entry<'_> {
        let crossing = &self.crossings[blank & 15][direction & 3];
        let passes = &self.passes[usize::from(tile & 15)];
        let pass = |side: usize, nth: usize| {
            passes[usize::from(board[usize::from(crossing.passed[side][nth] & 15)] & 15)][side]
        };
        let ranks = pass(0, 0) + pass(0, 1) + pass(0, 2) + pass(1, 0) + pass(1, 1) + pass(1, 2);
        part.fields = part.fields.wrapping_add(crossing.cells).wrapping_add_signed(ranks * crossing.sign);
        self.entry(self.pattern_of(tile), *part, crossing.appears)
    }

    #[inline(always)]
    fn entry(&self, pattern: usize, part: Part, blank: u8) -> Entry<'_> {
        let database = &self.databases[pattern];
        let [taken, mirrored] = [part.fields as u16, (part.fields >> Part::taken_shift(1)) as u16];
        let side = database.layout.stores_mirrored(taken, mirrored).into();
        database.entry(database.layout.nodes_of(taken)(blank.into()), (part.fields >> Part::rank_shift(side)) as u16)
    }

    /// Starts to find how far the tiles of `pattern` are from home on `board`.
    fn descent(&self, pattern: usize, board: &Cells, blank: usize) -> Option<Descent<'_>> {
        let own = board.map(|tile| if usize::from(self.patterns[usize::from(tile)]) == pattern { tile } else { 0 });
        let mut start = Part::default();
        for side in 0..2 {
            let (mut numbers, mut taken) = ([0; 16], 0);
            for (&tile, &cell) in own.iter().zip(&self.viewpoint.cells).filter(|(tile, _)| **tile != 0) {
                let cell = if side == 0 { cell.into() } else { self.viewpoint.shape.mirror(cell.into()) };
                numbers[cell] = self.numbers[usize::from(tile)][side];
                taken |= 1 << cell;
            }
            ones(taken).enumerate().for_each(|(place, cell)| numbers[place] = numbers[cell]);
            let rank = rank(&numbers[..taken.count_ones() as usize]) as u64;
            start.fields |= taken << Part::taken_shift(side) | rank << Part::rank_shift(side);
        }
        if start.fields == 0 {
            return None;
        }
        let parity = self.databases[pattern].layout.pattern.parity(start.fields as u16) as u32;
        // The lowest two bits are true, which is all that `settle` looks at; the rest is more than any distance.
        start.distance = 256 + (self.entry(pattern, start, self.viewpoint.cells[blank]).bit() << 1) + parity;
        let mut descent = Descent { view: self, start, part: start, own, open: 0, homeward: 0, untried: 0 };
        for cell in 0..self.viewpoint.shape.cells() {
            descent.note(cell);
        }
        descent.look_around(blank);
        Some(descent)
    }

    /// Finds the tiles of every view's patterns on `board`, and how far they are from home.
    pub fn parts<const VIEWS: usize>(
        views: &[Self; VIEWS],
        board: &Cells,
        blank: usize,
    ) -> [[Part; MAX_PATTERNS]; VIEWS] {
        let mut parts = [[Part::default(); MAX_PATTERNS]; VIEWS];
        let mut descents = Vec::new();
        for (view, parts) in views.iter().zip(&mut parts) {
            let parts = parts.iter_mut().enumerate();
            descents.extend(parts.filter_map(|(pattern, part)| Some((view.descent(pattern, board, blank)?, part))));
        }
        // They go down side by side, so that their waits for memory overlap.
        let mut trials = Vec::with_capacity(descents.len());
        while !descents.is_empty() {
            descents.retain_mut(|(descent, part)| {
                **part = Part { distance: descent.start.distance - descent.part.distance, ..descent.start };
                descent.next_trial().map(|trial| trials.push(trial)).is_some()
            });
            descents.iter_mut().zip(trials.drain(..)).for_each(|((descent, _), trial)| descent.take_if_down(trial));
        }
        parts
    }
}

/// A walk home by one pattern's tiles. A database holds only which way is down, so a distance has to be paced out.
///
/// A set of moves has a bit for each tile's cell and direction, at `4 * cell + direction`.
struct Descent<'a> {
    view: &'a View,
    start: Part,
    part: Part,
    /// The board without the other patterns' tiles.
    own: Cells,
    /// The moves of the pattern's tiles that stay on the board, and those that bring a tile nearer its home.
    open: u64,
    homeward: u64,
    untried: u64,
}

/// A move whose entry is on its way from memory.
struct Trial<'a> {
    part: Part,
    entry: Entry<'a>,
    from: usize,
    to: usize,
}

impl<'a> Descent<'a> {
    /// Updates the sets of moves after a change to `cell`.
    fn note(&mut self, cell: usize) {
        let ways = u64::from(self.view.ways[usize::from(self.own[cell & 15] & 15)][cell & 15]);
        self.open = self.open & !(15 << (4 * cell)) | (ways & 15) << (4 * cell);
        self.homeward = self.homeward & !(15 << (4 * cell)) | (ways >> 4) << (4 * cell);
    }

    /// Finds the moves into the region of `blank`.
    fn look_around(&mut self, blank: usize) {
        let viewpoint = &self.view.viewpoint;
        let region = region(viewpoint.shape, self.part.fields as u16, viewpoint.cells[blank & 15].into());
        self.untried = self.open & ones(region.into()).fold(0, |moves, cell| moves | self.view.moves_into[cell & 15]);
    }

    /// The next move to try, unless the tiles are home. One that brings a tile nearer is nearly always downhill.
    fn next_trial(&mut self) -> Option<Trial<'a>> {
        let likely = self.untried & self.homeward;
        let next = ones(if likely == 0 { self.untried } else { likely }).next()?;
        self.untried ^= 1 << next;
        let (from, direction) = (next / 4, next % 4);
        let (mut part, to) = (self.part, self.view.crossings[from][direction].cell.into());
        // The blank goes the opposite way.
        let entry = self.view.slide(&mut part, &self.own, self.own[from], to, direction ^ 1);
        Some(Trial { part, entry, from, to })
    }

    fn take_if_down(&mut self, Trial { mut part, entry, from, to }: Trial) {
        part.settle(entry);
        if (1..self.part.distance).contains(&part.distance) {
            self.own.swap(from, to);
            self.part = part;
            self.note(from);
            self.note(to);
            self.look_around(from);
        }
    }
}
