//! Solves boards of up to 16 cells, and decides when larger pattern databases are worth the time to load or build.

use std::collections::HashMap;
use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, TryLockError};
use std::time::Duration;

use super::database::{Cells, Database, DatabaseSum, Orientation, TableLayout, TilePattern};
use super::deepening::{Deepening, Round};
use crate::puzzle::rectangle::Rectangle;
use crate::puzzle::work_counter::WorkCounter;
use crate::threads::lock;
use crate::{Budget, Error, Limit, Progress};

/// The tiles in a pattern whose database is built in a few milliseconds.
const QUICK_TILES: usize = 4;

/// The boards expanded with the quick databases before the strong ones are fetched: about as long as reading them takes.
const QUICK_BOARDS: u64 = 1_000_000;

/// After this many boards, a round is long enough for threads and progress reports.
const LONG_ROUND: u64 = 5_000;

/// A search that is set up for one goal.
pub(super) struct GoalSearch {
    goal: Cells,
    /// The tiles in the largest pattern.
    size: usize,
    memory: usize,
    deepening: AnyDeepening,
}

enum AnyDeepening {
    One(Box<Deepening<1>>),
    Two(Box<Deepening<2>>),
}

pub(super) struct Solver {
    shape: Rectangle,
    pub folder: Option<PathBuf>,
    pub cache_error: OnceLock<io::Error>,
    /// Locked while one is built, so that searches on several threads do not each build it.
    databases: Mutex<HashMap<TilePattern, Arc<Database>>>,
    latest: Mutex<Option<Arc<GoalSearch>>>,
    /// Summed over all searches, so that many easy boards lead to the strong databases too.
    quick_boards: AtomicU64,
}

impl Solver {
    pub fn suits(shape: Rectangle) -> bool {
        shape.cells() <= 16 && shape.upright().columns > 1
    }

    pub fn new(shape: Rectangle) -> Self {
        let (databases, latest) = Default::default();
        Self { shape, folder: None, cache_error: OnceLock::new(), databases, latest, quick_boards: AtomicU64::new(0) }
    }

    /// The cells that the blank visits on a shortest path between two connected boards, if its length is in `lengths`.
    /// The first of those has the right parity, and no path is shorter.
    pub fn solve(
        &self,
        from: &[u8],
        to: &[u8],
        lengths: RangeInclusive<u32>,
        budget: &Budget<'_>,
        counter: &WorkCounter<'_>,
    ) -> Result<Option<Vec<u8>>, Error> {
        let (mut length, max_length) = lengths.into_inner();
        if from == to {
            return Ok(Some(Vec::new()));
        }
        let mut is_quick = self.strong_size() > QUICK_TILES && self.quick_boards.load(Relaxed) < QUICK_BOARDS;
        loop {
            let goal_search =
                if is_quick { self.goal_search(to, QUICK_TILES, budget) } else { self.strong_goal_search(to, budget) };
            let goal_search = goal_search.map_err(|limit| limit.at_least(length.into()))?;
            let go_on = |boards| {
                counter.advance(boards) && !(is_quick && self.quick_boards.fetch_add(boards, Relaxed) >= QUICK_BOARDS)
            };
            let rounds =
                Rounds { board: cells(from), max_length, memory: goal_search.memory, budget, counter, go_on: &go_on };
            let last_round = match &goal_search.deepening {
                AnyDeepening::One(deepening) => rounds.run(deepening, &mut length),
                AnyDeepening::Two(deepening) => rounds.run(deepening, &mut length),
            };
            match last_round {
                Round::Solved(blanks) => return Ok(Some(blanks)),
                Round::Exhausted => return Ok(None),
                Round::Interrupted => counter.check().map_err(|limit| limit.at_least(length.into()))?,
            }
            is_quick = false;
        }
    }

    /// Two patterns between them hold all the tiles.
    fn strong_size(&self) -> usize {
        (self.shape.cells() / 2).max(QUICK_TILES)
    }

    /// The search with the largest patterns that the memory limit allows.
    pub fn strong_goal_search(&self, goal: &[u8], budget: &Budget<'_>) -> Result<Arc<GoalSearch>, Limit> {
        self.quick_boards.store(QUICK_BOARDS, Relaxed);
        let mut searches = (QUICK_TILES..=self.strong_size()).rev().map(|size| self.goal_search(goal, size, budget));
        searches.find(|goal_search| !matches!(goal_search, Err(Limit::Memory))).unwrap_or(Err(Limit::Memory))
    }

    fn goal_search(&self, goal: &[u8], size: usize, budget: &Budget<'_>) -> Result<Arc<GoalSearch>, Limit> {
        let goal = cells(goal);
        if let Some(goal_search) =
            lock(&self.latest).as_ref().filter(|goal_search| (goal_search.goal, goal_search.size) == (goal, size))
        {
            return Ok(Arc::clone(goal_search));
        }
        let blank = goal.iter().position(|&tile| tile == 0).expect("a board has a blank");
        let orientations = Orientation::all(self.shape, blank);
        let mut databases = self.lock_databases(budget)?;
        let mut memory = 0;
        let mut patterns: Vec<TilePattern> = Vec::new();
        for pattern in orientations.iter().flat_map(|orientation| orientation.patterns(size)) {
            if !patterns.contains(&pattern) {
                patterns.push(pattern);
            }
        }
        // All must fit before any is built.
        let mut missing = Vec::new();
        let mut peak = 0;
        for &pattern in &patterns {
            if let Some(database) = databases.get(&pattern) {
                memory += database.bytes();
                continue;
            }
            let layout = TableLayout::new(pattern);
            peak = peak.max(memory + Database::bytes_to_build(&layout));
            budget.limits().check_memory(peak)?;
            memory += layout.bytes();
            missing.push(layout);
        }
        // Those of other goals are kept only while there is room.
        if budget.limits().check_memory(peak + databases.values().map(|held| held.bytes()).sum::<usize>()).is_err() {
            *lock(&self.latest) = None;
            databases.retain(|pattern, _| missing.is_empty() || patterns.contains(pattern));
        }
        for layout in missing {
            databases.insert(layout.pattern, Arc::new(self.fetch(layout, budget)?));
        }

        let sum = |orientation: Orientation| {
            let own: Vec<_> =
                orientation.patterns(size).iter().map(|pattern| Arc::clone(&databases[pattern])).collect();
            DatabaseSum::new(self.shape, &goal, orientation, &own)
        };
        let deepening = match orientations[..] {
            [first, second] => AnyDeepening::Two(Box::new(Deepening::new(self.shape, [sum(first), sum(second)]))),
            _ => AnyDeepening::One(Box::new(Deepening::new(self.shape, [sum(orientations[0])]))),
        };
        Ok(Arc::clone(lock(&self.latest).insert(Arc::new(GoalSearch { goal, size, memory, deepening }))))
    }

    /// Waits for another thread's build no longer than the budget allows.
    fn lock_databases(
        &self,
        budget: &Budget<'_>,
    ) -> Result<MutexGuard<'_, HashMap<TilePattern, Arc<Database>>>, Limit> {
        loop {
            match self.databases.try_lock() {
                Ok(databases) => return Ok(databases),
                Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            }
            budget.limits().check_time()?;
        }
    }

    fn fetch(&self, layout: TableLayout, budget: &Budget<'_>) -> Result<Database, Limit> {
        let Some(folder) = self.folder.as_ref().filter(|_| Database::is_slow_to_build(&layout)) else {
            return Database::build(layout, budget);
        };
        if let Some(bits) = super::database::load(&layout, folder) {
            return Ok(Database::new(layout, bits));
        }
        let database = Database::build(layout, budget)?;
        if let Err(error) = database.save(folder) {
            self.cache_error.get_or_init(|| error);
        }
        Ok(database)
    }
}

fn cells(tiles: &[u8]) -> Cells {
    std::array::from_fn(|cell| tiles.get(cell).copied().unwrap_or(0))
}

/// The rounds of one search with one set of databases.
struct Rounds<'a> {
    board: Cells,
    max_length: u32,
    memory: usize,
    budget: &'a Budget<'a>,
    counter: &'a WorkCounter<'a>,
    go_on: &'a (dyn Fn(u64) -> bool + Sync),
}

impl Rounds<'_> {
    /// Raises `length` until a round is solved or interrupted, or the next would be too long.
    fn run<const SUMS: usize>(&self, deepening: &Deepening<SUMS>, length: &mut u32) -> Round {
        let (start, go_on, first_count) = (deepening.start(self.board), self.go_on, self.counter.count());
        *length = start.lower_bound().max(*length);
        // The first round with new databases may be long too, if earlier ones have ruled out the short ones.
        let is_late = *length > start.lower_bound() + 8;
        while *length <= self.max_length {
            let moves = *length;
            let round = if is_late || self.counter.count() - first_count > LONG_ROUND {
                let (threads, progress) = (self.budget.thread_count(), Progress::new(moves.into(), 0, self.memory));
                self.counter.report_during(self.budget, progress, || deepening.round(&start, moves, threads, go_on))
            } else {
                deepening.round(&start, moves, 1, go_on)
            };
            match round {
                Round::Exhausted => *length += 2,
                ended => return ended,
            }
        }
        Round::Exhausted
    }
}
