//! A lower bound that follows a board move by move: the sum over a set of disjoint pattern databases.

use std::sync::Arc;

use super::layout::region;
use super::{Cells, Database, Entry, Orientation};
use crate::ones::ones;
use crate::puzzle::bits::ones_below;
use crate::puzzle::rectangle::{Direction, Rectangle};
use crate::puzzle::slide::order::{change_on_passing, rank};

/// The most patterns in a sum.
pub(in crate::puzzle::slide) const MAX_PATTERNS: usize = 4;

/// Where one pattern's tiles are.
#[derive(Clone, Copy, Default)]
pub(in crate::puzzle::slide) struct PatternState {
    /// Four fields of 16 bits, so that a move is one addition: the taken cells and their mirror image, then the rank of
    /// the order and that of its mirror image.
    pub fields: u64,
    /// The distance from home.
    pub distance: u32,
}

impl PatternState {
    const fn taken_shift(side: usize) -> usize {
        16 * side
    }

    const fn rank_shift(side: usize) -> usize {
        32 + 16 * side
    }

    /// Brings the distance up to date after [`DatabaseSum::slide`]. It goes up or down by one, and the two results differ in
    /// the bit that the database holds.
    #[inline(always)]
    pub fn settle(&mut self, entry: Entry) {
        let farther = self.distance + 1;
        self.distance = farther.wrapping_sub((farther ^ entry.bit() << 1) & 2);
    }
}

/// What a move of the blank changes on the oriented board.
#[derive(Clone, Copy, Default)]
struct BlankMove {
    /// The change in the taken cells.
    cells: u64,
    /// Whether the tile goes forwards (1) or backwards (-1) in reading order, or passes nothing (0).
    sign: i64,
    /// The board's cells that the tile passes, on the oriented board and on its mirror image, padded with the blank's
    /// cell.
    passed: [[u8; 3]; 2],
    /// The board's cell that the blank goes to, and where that appears.
    cell: u8,
    appears: u8,
}

pub(in crate::puzzle::slide) struct DatabaseSum {
    orientation: Orientation,
    databases: [Arc<Database>; MAX_PATTERNS],
    /// By tile: its pattern, and its number there and in the mirror image.
    patterns: [u8; 16],
    numbers: [[u8; 2]; 16],
    /// By moving tile and passed tile: the change in each rank, shifted to its field.
    passes: [[[i64; 2]; 16]; 16],
    /// By the blank's cell and direction.
    blank_moves: [[BlankMove; 4]; 16],
    /// By tile and cell: four bits for the directions that stay on the board, then four for those towards its home.
    ways: [[u8; 16]; 16],
    /// By where a cell appears: the moves that end there, as in [`Descent`].
    moves_into: [u64; 16],
}

impl DatabaseSum {
    /// `goal` gives the tile on each cell, and `databases` are those of [`Orientation::patterns`].
    pub fn new(shape: Rectangle, goal: &Cells, orientation: Orientation, databases: &[Arc<Database>]) -> Self {
        let upright = orientation.shape;
        let mut board_cells = [0; 16];
        (0..shape.cells()).for_each(|cell| board_cells[usize::from(orientation.cells[cell])] = cell as u8);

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
                passes[tile][other] = [0, 1].map(|side| change(side) << PatternState::rank_shift(side));
            }
        }

        let blank_move = |blank: usize, direction| {
            let cell = shape.step(blank, direction).unwrap_or(blank);
            let (passed, appears) = ([[blank as u8; 3]; 2], orientation.cells[cell]);
            let mut blank_move = BlankMove { cells: 0, sign: 0, passed, cell: cell as u8, appears };
            for side in 0..2 {
                let reflect = |cell: usize| if side == 0 { cell } else { upright.mirror(cell) };
                let [from, to] = [cell, blank].map(|cell| reflect(orientation.cells[cell].into()));
                let change = ((1i64 << to) - (1 << from)) << PatternState::taken_shift(side);
                blank_move.cells = blank_move.cells.wrapping_add_signed(change);
                for (passed, cell) in blank_move.passed[side].iter_mut().zip(from.min(to) + 1..from.max(to)) {
                    *passed = board_cells[reflect(cell)];
                    blank_move.sign = if from < to { 1 } else { -1 };
                }
            }
            blank_move
        };
        let mut blank_moves = [[BlankMove::default(); 4]; 16];
        (0..shape.cells()).for_each(|blank| blank_moves[blank] = Direction::ALL.map(|way| blank_move(blank, way)));

        let (mut ways, mut moves_into) = ([[0; 16]; 16], [0; 16]);
        for (cell, direction) in (0..shape.cells()).flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            let Some(next) = shape.step(cell, direction) else { continue };
            moves_into[usize::from(orientation.cells[next])] |= 1 << (4 * cell + direction as usize);
            for (home, &tile) in goal.iter().enumerate().filter(|(_, tile)| **tile != 0) {
                let nearer = shape.distance(next, home) < shape.distance(cell, home);
                ways[usize::from(tile)][cell] |= (1 | u8::from(nearer) << 4) << direction as usize;
            }
        }
        let databases = std::array::from_fn(|index| Arc::clone(&databases[index % databases.len()]));
        Self { orientation, databases, patterns, numbers, passes, blank_moves, ways, moves_into }
    }

    /// The pattern that `tile` belongs to.
    #[inline(always)]
    pub fn pattern_of(&self, tile: u8) -> usize {
        usize::from(self.patterns[usize::from(tile & 15)]) % MAX_PATTERNS
    }

    /// Moves `tile`, of `part`, into the blank, which goes in `direction`. Leaves the distance to [`PatternState::settle`], and
    /// returns the entry to pass to it, which is being prefetched.
    #[inline(always)]
    pub fn slide(&self, part: &mut PatternState, board: &Cells, tile: u8, blank: usize, direction: usize) -> Entry<'_> {
        let blank_move = &self.blank_moves[blank & 15][direction & 3];
        let passes = &self.passes[usize::from(tile & 15)];
        let pass = |side: usize, nth: usize| {
            passes[usize::from(board[usize::from(blank_move.passed[side][nth] & 15)] & 15)][side]
        };
        let ranks = pass(0, 0) + pass(0, 1) + pass(0, 2) + pass(1, 0) + pass(1, 1) + pass(1, 2);
        part.fields = part.fields.wrapping_add(blank_move.cells).wrapping_add_signed(ranks * blank_move.sign);
        self.entry(self.pattern_of(tile), *part, blank_move.appears)
    }

    #[inline(always)]
    fn entry(&self, pattern: usize, part: PatternState, blank: u8) -> Entry<'_> {
        let database = &self.databases[pattern];
        let [taken, mirrored] = [part.fields as u16, (part.fields >> PatternState::taken_shift(1)) as u16];
        let side = database.layout.stores_mirrored(taken, mirrored).into();
        database.entry(
            database.layout.nodes_of(taken)(blank.into()),
            (part.fields >> PatternState::rank_shift(side)) as u16,
        )
    }

    /// Starts to find how far the tiles of `pattern` are from home on `board`.
    fn descent(&self, pattern: usize, board: &Cells, blank: usize) -> Option<Descent<'_>> {
        let own = board.map(|tile| if usize::from(self.patterns[usize::from(tile)]) == pattern { tile } else { 0 });
        let mut start = PatternState::default();
        for side in 0..2 {
            let (mut numbers, mut taken) = ([0; 16], 0);
            for (&tile, &cell) in own.iter().zip(&self.orientation.cells).filter(|(tile, _)| **tile != 0) {
                let cell = if side == 0 { cell.into() } else { self.orientation.shape.mirror(cell.into()) };
                numbers[cell] = self.numbers[usize::from(tile)][side];
                taken |= 1 << cell;
            }
            ones(taken).enumerate().for_each(|(place, cell)| numbers[place] = numbers[cell]);
            let rank = rank(&numbers[..taken.count_ones() as usize]) as u64;
            start.fields |= taken << PatternState::taken_shift(side) | rank << PatternState::rank_shift(side);
        }
        if start.fields == 0 {
            return None;
        }
        let parity = self.databases[pattern].layout.pattern.parity(start.fields as u16) as u32;
        // The lowest two bits are true, which is all that `settle` looks at; the rest is more than any distance.
        start.distance = 256 + (self.entry(pattern, start, self.orientation.cells[blank]).bit() << 1) + parity;
        let mut descent = Descent { sum: self, start, part: start, own, open: 0, homeward: 0, untried: 0 };
        for cell in 0..self.orientation.shape.cells() {
            descent.update_moves(cell);
        }
        descent.list_moves(blank);
        Some(descent)
    }

    /// Finds the tiles of every sum's patterns on `board`, and how far they are from home.
    pub fn parts<const SUMS: usize>(
        sums: &[Self; SUMS],
        board: &Cells,
        blank: usize,
    ) -> [[PatternState; MAX_PATTERNS]; SUMS] {
        let mut parts = [[PatternState::default(); MAX_PATTERNS]; SUMS];
        let mut descents = Vec::new();
        for (sum, parts) in sums.iter().zip(&mut parts) {
            let parts = parts.iter_mut().enumerate();
            descents.extend(parts.filter_map(|(pattern, part)| Some((sum.descent(pattern, board, blank)?, part))));
        }
        // The descents are interleaved, so that their waits for memory overlap.
        let mut trials = Vec::with_capacity(descents.len());
        while !descents.is_empty() {
            descents.retain_mut(|(descent, part)| {
                **part = PatternState { distance: descent.start.distance - descent.part.distance, ..descent.start };
                descent.next_trial().map(|trial| trials.push(trial)).is_some()
            });
            descents.iter_mut().zip(trials.drain(..)).for_each(|((descent, _), trial)| descent.take_if_nearer(trial));
        }
        parts
    }
}

/// Moves one pattern's tiles home. A database tells only whether a move lowers the distance, so the distance is found
/// by counting such moves.
///
/// A set of moves has a bit for each tile's cell and direction, at `4 * cell + direction`.
struct Descent<'a> {
    sum: &'a DatabaseSum,
    start: PatternState,
    part: PatternState,
    /// The board without the other patterns' tiles.
    own: Cells,
    /// The moves of the pattern's tiles that stay on the board, and those that bring a tile nearer its home.
    open: u64,
    homeward: u64,
    untried: u64,
}

/// A move whose entry is being prefetched.
struct Trial<'a> {
    part: PatternState,
    entry: Entry<'a>,
    from: usize,
    to: usize,
}

impl<'a> Descent<'a> {
    /// Updates the sets of moves after a change to `cell`.
    fn update_moves(&mut self, cell: usize) {
        let ways = u64::from(self.sum.ways[usize::from(self.own[cell & 15] & 15)][cell & 15]);
        self.open = self.open & !(15 << (4 * cell)) | (ways & 15) << (4 * cell);
        self.homeward = self.homeward & !(15 << (4 * cell)) | (ways >> 4) << (4 * cell);
    }

    /// Finds the moves into the region of `blank`.
    fn list_moves(&mut self, blank: usize) {
        let orientation = &self.sum.orientation;
        let region = region(orientation.shape, self.part.fields as u16, orientation.cells[blank & 15].into());
        self.untried = self.open & ones(region.into()).fold(0, |moves, cell| moves | self.sum.moves_into[cell & 15]);
    }

    /// The next move to try, unless the tiles are home. One that brings a tile nearer nearly always lowers the
    /// distance.
    fn next_trial(&mut self) -> Option<Trial<'a>> {
        let likely = self.untried & self.homeward;
        let next = ones(if likely == 0 { self.untried } else { likely }).next()?;
        self.untried ^= 1 << next;
        let (from, direction) = (next / 4, next % 4);
        let (mut part, to) = (self.part, self.sum.blank_moves[from][direction].cell.into());
        // The blank goes the opposite way.
        let entry = self.sum.slide(&mut part, &self.own, self.own[from], to, direction ^ 1);
        Some(Trial { part, entry, from, to })
    }

    fn take_if_nearer(&mut self, Trial { mut part, entry, from, to }: Trial) {
        part.settle(entry);
        if (1..self.part.distance).contains(&part.distance) {
            self.own.swap(from, to);
            self.part = part;
            self.update_moves(from);
            self.update_moves(to);
            self.list_moves(from);
        }
    }
}
