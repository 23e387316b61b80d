//! Counting layers in two bits a rank (Cooperman and Finkelstein 1992; Korf 2008, "Minimizing disk I/O in two-bit
//! breadth-first search").
//!
//! A rank is unseen, in an even layer, in an odd layer, or done. A wide layer is found by scanning the array, and a
//! thin one is kept as a list too. Once fewer ranks are unseen than about the layer holds, an undirected search pulls
//! instead: each unseen state looks for one neighbour in the layer (Beamer, Asanović and Patterson 2012).

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::space::Outcome;
use super::{Cost, Error, Invalid, Limit, Limits, Method, Progress, Ranked, Search, Space};
use crate::sys;
use crate::threads::{Claims, lock};

const RANKS_PER_WORD: u64 = 32;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;
const UNSEEN: u64 = 0;
const DONE: u64 = 3;

/// A layer is listed if it holds at most one rank in this many, so there are at most this many scans.
const LISTED_SHARE: u64 = 1024;

/// Words, or listed ranks, that a worker claims at a time.
const PIECE: usize = 512;

/// About how many states are expanded between two reports of progress.
const STATES_PER_PASS: u64 = 1 << 20;

/// Threads are started only for a layer this wide.
const PARALLEL_LAYER: u64 = 1 << 12;

/// Successors whose words are fetched before the first is looked at.
const LOOK_AHEAD: usize = 64;

/// A space's [`Ranked`] functions, for code that does not know that it has them.
pub(super) struct Ranking<S: Space> {
    pub(super) count: fn(&S) -> u64,
    pub(super) rank: fn(&S, &S::State) -> u64,
    pub(super) unrank: fn(&S, u64) -> S::State,
    pub(super) no_gaps: fn(&S) -> bool,
    work: fn(&Pass<'_, S>) -> Outcome<(), S>,
}

impl<S: Space> Ranking<S> {
    pub(super) fn new() -> Self
    where
        S: Ranked,
    {
        Self {
            count: S::rank_count,
            rank: S::rank,
            unrank: S::unrank,
            no_gaps: S::ranks_have_no_gaps,
            work: |pass| pass.claim_pieces(),
        }
    }

    pub(super) fn fits<C: Cost>(&self, search: &Search<'_, S, C>) -> bool {
        self.bytes(search.space) <= search.budget.limits().max_memory() as u64
    }

    /// How many states a hashed search reaches before the array is the better choice.
    pub(super) fn worth_it_at(&self, space: &S) -> u64 {
        (self.count)(space) / LISTED_SHARE
    }

    /// The array and two lists.
    fn bytes(&self, space: &S) -> u64 {
        let ranks = (self.count)(space);
        ranks.div_ceil(4) + ranks / LISTED_SHARE * 16
    }
}

pub(super) fn layer_sizes<S: Space, C: Cost>(search: &Search<'_, S, C>, ranking: &Ranking<S>) -> Outcome<Vec<u64>, S> {
    search.budget.announce(Method::RankArray);
    let (space, ranks) = (search.space, (ranking.count)(search.space));
    let words =
        usize::try_from(ranks.div_ceil(RANKS_PER_WORD)).ok().and_then(sys::try_zeroed_vec).ok_or(Limit::Memory)?;
    let mut pass = Pass {
        space,
        limits: search.budget.limits(),
        work: ranking.work,
        ranks,
        words,
        next_code: 1,
        listed: Some(Vec::new()),
        is_pulling: false,
        claims: Claims::new(0..0, PIECE),
        found: AtomicU64::new(0),
        found_list: Mutex::default(),
        failure: Mutex::new(None),
    };
    let mut sources = Vec::new();
    pass.mark(&mut search.sources.iter().map(|source| (ranking.rank)(space, source)).collect(), &mut sources)?;
    pass.publish(&mut sources);

    let can_pull = search.kernel.undirected && (ranking.no_gaps)(space);
    let (mut layers, mut reached) = (Vec::new(), 0);
    loop {
        let width = pass.advance_layer();
        if width == 0 {
            return Ok(layers);
        }
        let depth = layers.len() as u64;
        layers.push(width);
        reached += width;
        let check = |found| {
            let progress = Progress::new(depth, reached + found, ranking.bytes(space) as usize);
            search
                .budget
                .check(Progress { total: Some(ranks), ..progress })
                .map_err(|limit| limit.after(layers.clone()))
        };
        check(0)?;
        if depth >= search.max_depth.whole_steps() || reached == ranks {
            return Ok(layers);
        }

        pass.is_pulling = can_pull && pass.listed.is_none() && ranks - reached < 2 * width;
        let items = pass.listed.as_ref().map_or(pass.words.len(), Vec::len);
        let items_per_pass = items.div_ceil(width.div_ceil(STATES_PER_PASS) as usize);
        for start in (0..items).step_by(items_per_pass) {
            pass.claims = Claims::new(start..items.min(start + items_per_pass), PIECE);
            match search.kernel.parallel.as_ref().filter(|_| width >= PARALLEL_LAYER) {
                Some(parallel) => (parallel.ranked)(&pass, search.budget.thread_count()),
                None => pass.work(),
            }
            match lock(&pass.failure).take() {
                Some(Error::Stopped(stopped)) => return Err(stopped.limit.after(layers).into()),
                Some(error) => return Err(error),
                None if start + items_per_pass < items => check(pass.found.load(Relaxed))?,
                None => {}
            }
        }
    }
}

/// All that workers share.
pub(super) struct Pass<'a, S: Space> {
    space: &'a S,
    limits: Limits<'a>,
    work: fn(&Pass<'_, S>) -> Outcome<(), S>,
    ranks: u64,
    words: Vec<AtomicU64>,
    /// 1 or 2. The present layer has the other.
    next_code: u64,
    /// The present layer, if it is thin.
    listed: Option<Vec<u64>>,
    is_pulling: bool,
    claims: Claims,
    found: AtomicU64,
    /// The next layer, complete only if it turns out thin.
    found_list: Mutex<Vec<u64>>,
    failure: Mutex<Option<Error<S::Error>>>,
}

impl<S: Space> Pass<'_, S> {
    pub(super) fn work(&self) {
        if let Err(error) = (self.work)(self) {
            lock(&self.failure).get_or_insert(error);
        }
    }

    /// Marks the present layer as done, makes the next one present, and gives its size.
    fn advance_layer(&mut self) -> u64 {
        let present = DONE - self.next_code;
        let width = std::mem::take(self.found.get_mut());
        let list = std::mem::take(&mut *lock(&self.found_list));
        match std::mem::replace(&mut self.listed, (list.len() as u64 == width).then_some(list)) {
            Some(ranks) => {
                for (word, shift) in ranks.into_iter().map(place) {
                    *self.words[word].get_mut() |= DONE << shift;
                }
            }
            None => {
                self.words.iter_mut().map(AtomicU64::get_mut).for_each(|word| *word |= having(*word, present) * DONE);
            }
        }
        self.next_code = present;
        width
    }

    /// Puts the unseen ones of `ranks` in the next layer and in `found`.
    #[inline]
    fn mark(&self, ranks: &mut Vec<u64>, found: &mut Vec<u64>) -> Outcome<(), S> {
        for rank in ranks.drain(..) {
            let (word, shift) = self.place_of(rank)?;
            if word.load(Relaxed) >> shift & DONE == UNSEEN
                && word.fetch_or(self.next_code << shift, Relaxed) >> shift & DONE == UNSEEN
            {
                found.push(rank);
            }
        }
        Ok(())
    }

    fn publish(&self, found: &mut Vec<u64>) {
        if self.found.fetch_add(found.len() as u64, Relaxed) + found.len() as u64 <= self.ranks / LISTED_SHARE {
            lock(&self.found_list).append(found);
        }
        found.clear();
    }

    #[inline]
    fn place_of(&self, rank: u64) -> Outcome<(&AtomicU64, u64), S> {
        if rank >= self.ranks {
            return Err(rank_out_of_range(rank, self.ranks));
        }
        let (word, shift) = place(rank);
        Ok((&self.words[word], shift))
    }

    /// The ranks in some words that have `code`.
    fn scan(&self, words: Range<usize>, code: u64, ranks: &mut Vec<u64>) {
        for word in words {
            let mut matches = having(self.words[word].load(Relaxed), code);
            while matches != 0 {
                ranks.push(word as u64 * RANKS_PER_WORD + u64::from(matches.trailing_zeros() / 2));
                matches &= matches - 1;
            }
        }
    }
}

impl<S: Ranked> Pass<'_, S> {
    fn claim_pieces(&self) -> Outcome<(), S> {
        let (mut ranks, mut found) = (Vec::new(), Vec::new());
        while let Some(piece) = self.claims.claim() {
            self.limits.check_time()?;
            ranks.clear();
            if let Some(listed) = &self.listed {
                self.push(&listed[piece], &mut found)?;
            } else if self.is_pulling {
                self.scan(piece, UNSEEN, &mut ranks);
                ranks.retain(|&rank| rank < self.ranks);
                self.pull(&ranks, &mut found)?;
            } else {
                self.scan(piece, DONE - self.next_code, &mut ranks);
                self.push(&ranks, &mut found)?;
            }
            self.publish(&mut found);
        }
        Ok(())
    }

    /// Marks the successors of `layer`.
    fn push(&self, layer: &[u64], found: &mut Vec<u64>) -> Outcome<(), S> {
        let mut successors = Vec::new();
        for &rank in layer {
            let emit = |next| {
                let rank = self.space.rank(&next);
                sys::prefetch(&self.words, place(rank).0);
                successors.push(rank);
            };
            self.space.successors(&self.space.unrank(rank), emit).map_err(Error::Space)?;
            if successors.len() >= LOOK_AHEAD {
                self.mark(&mut successors, found)?;
            }
        }
        self.mark(&mut successors, found)
    }

    /// Marks those of `unseen` that have a neighbour in the present layer. Their words belong to this worker alone.
    fn pull(&self, unseen: &[u64], found: &mut Vec<u64>) -> Outcome<(), S> {
        for &rank in unseen {
            let mut touches = false;
            let emit = |next| {
                if !touches {
                    let (word, shift) = place(self.space.rank(&next));
                    touches = self
                        .words
                        .get(word)
                        .is_some_and(|word| word.load(Relaxed) >> shift & DONE == DONE - self.next_code);
                }
            };
            self.space.successors(&self.space.unrank(rank), emit).map_err(Error::Space)?;
            if touches {
                let (word, shift) = self.place_of(rank)?;
                word.store(word.load(Relaxed) | self.next_code << shift, Relaxed);
                found.push(rank);
            }
        }
        Ok(())
    }
}

#[cold]
fn rank_out_of_range<E>(rank: u64, ranks: u64) -> Error<E> {
    Invalid::RankTooHigh { rank, count: ranks }.into()
}

/// A rank's word, and the position of its two bits.
#[inline]
fn place(rank: u64) -> (usize, u64) {
    ((rank / RANKS_PER_WORD) as usize, rank % RANKS_PER_WORD * 2)
}

/// The low bit of each pair in `word` that equals `code`.
#[inline]
fn having(word: u64, code: u64) -> u64 {
    let differences = word ^ (code * LOW_BITS);
    !(differences | differences >> 1) & LOW_BITS
}
