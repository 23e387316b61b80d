//! Which kernel answers each question about a permutation puzzle.

use super::cosets::{CosetPlan, Cosets};
use super::group::{Chain, Group};
use super::multiset::{self, Multisets};
use super::packed::{BitFields, Packed};
use super::signature::PairClasses;
use super::{Arrangement, Permutation};
use crate::puzzle::census::{LayerKernel, is_worth_an_array};
use crate::search::{Answer, Engine, Invalid, Method, Query};
use crate::{Error, Path, Ranked, Search, Space};

/// Testing more pairs of a source and a goal than this might cost more than the search.
const MAX_TESTED_PAIRS: usize = 256;

impl Permutation {
    fn group(&self) -> Option<Chain<'_>> {
        let generate = || Group::new(self.solved.0.len(), self.moves.iter().map(|known| &*known.targets));
        self.group.get_or_init(generate).as_ref().map(Group::chain)
    }

    fn pair_classes(&self) -> PairClasses {
        PairClasses::new(self.solved.0.len(), &self.moves)
    }

    /// Whether it is certain, without a search, that no moves lead from any source to any goal.
    fn rules_out(&self, sources: &[Arrangement], goals: &[Arrangement]) -> bool {
        let pair_classes = self.pair_classes();
        sources.iter().map(|source| pair_classes.sign(source)).all(|from| {
            goals.iter().all(|goal| {
                let Some(needed) = from.carry_to(&pair_classes.sign(goal)) else { return true };
                from.are_distinct() && self.group().is_some_and(|group| !group.contains(&needed))
            })
        })
    }

    /// The same question of an equivalent space.
    fn ask<'a, S: Space>(&self, space: &'a S, sources: Vec<S::State>, query: &Query<'a, Arrangement>) -> Search<'a, S> {
        let search = Search::new(space, sources).max_depth(query.max_depth).budget(query.budget);
        if self.is_undirected() { search.undirected() } else { search }
    }

    /// Counts layers in two bits a state, if the states can be numbered and that is worth the memory.
    fn layers_in_bits(&self, source: &Arrangement, query: &Query<'_, Arrangement>) -> Answer<Vec<u64>> {
        let (pair_classes, growth) = (self.pair_classes(), self.moves.len() as f64);
        if pair_classes.sign(source).are_distinct() {
            if let Some(group) = self.group()
                && let Some(plan) = CosetPlan::new(group, self.moves.len())
                && is_worth_an_array(query, group.order(), plan.bytes, growth)
                && let Some(cosets) = Cosets::new(plan, &self.moves, query.budget.thread_count())
            {
                query.budget.announce(Method::Cosets);
                return cosets.count(query, group.order(), plan.bytes).map(Some);
            }
            return Ok(None);
        }
        let fields = BitFields::new(self, &[source]);
        if fields.words <= multiset::WORDS
            && let Some(ranked) = Multisets::new(Packed::new(fields, &self.moves), source, &pair_classes)
            && self.group().is_none_or(|group| group.order() >= ranked.rank_count())
            && is_worth_an_array(query, ranked.rank_count(), ranked.rank_count() / 3, growth)
        {
            return self.ask(&ranked, vec![ranked.pack(source)], query).parallel().ranked().layer_sizes().map(Some);
        }
        Ok(None)
    }

    fn packed_layers<const WORDS: usize>(&self, fields: BitFields, query: &Query<'_, Arrangement>) -> Answer<Vec<u64>> {
        let sources = query.sources.iter().map(|source| fields.pack(source)).collect();
        self.ask(&Packed::<WORDS>::new(fields, &self.moves), sources, query).parallel().layer_sizes().map(Some)
    }

    fn packed_path<const WORDS: usize>(
        &self,
        fields: BitFields,
        query: &Query<'_, Arrangement>,
        goals: &[Arrangement],
    ) -> Answer<Option<Path<Arrangement>>> {
        let packed = Packed::<WORDS>::new(fields, &self.moves);
        let pack = |ends: &[Arrangement]| ends.iter().map(|end| packed.fields.pack(end)).collect::<Vec<_>>();
        let path = self.ask(&packed, pack(query.sources), query).reversible().path_to_any(pack(goals))?;
        let unpack =
            |path: &Path<[u64; WORDS]>| path.states().iter().map(|state| packed.fields.unpack(state)).collect();
        Ok(Some(path.map(|path| Path::new(unpack(&path), path.distance()))))
    }
}

impl Engine<Arrangement> for Permutation {
    fn check(&self, arrangement: &Arrangement) -> Result<(), Error> {
        let is_known = |&piece: &u8| usize::from(piece) < self.labels.len();
        let is_ours = arrangement.0.len() == self.solved.0.len() && arrangement.0.iter().all(is_known);
        is_ours.then_some(()).ok_or_else(|| Invalid::OtherArrangement.into())
    }

    fn layer_sizes(&self, query: &Query<'_, Arrangement>) -> Answer<Vec<u64>> {
        // One move makes layers of one state, which no array speeds up.
        if let ([source], 2..) = (query.sources, self.moves.len())
            && let Some(layers) = self.layers_in_bits(source, query)?
        {
            return Ok(Some(layers));
        }
        if query.sources.is_empty() {
            return Ok(None);
        }
        let fields = BitFields::new(self, &Vec::from_iter(query.sources));
        match fields.words {
            0..=1 => self.packed_layers::<1>(fields, query),
            2 => self.packed_layers::<2>(fields, query),
            3..=4 => self.packed_layers::<4>(fields, query),
            _ => Ok(None),
        }
    }

    fn path(&self, query: &Query<'_, Arrangement>, goals: &[Arrangement]) -> Answer<Option<Path<Arrangement>>> {
        if query.sources.len().saturating_mul(goals.len()) <= MAX_TESTED_PAIRS && self.rules_out(query.sources, goals) {
            query.budget.announce(Method::GroupTest);
            return Ok(Some(None));
        }
        let fields = BitFields::new(self, &Vec::from_iter(query.sources.iter().chain(goals)));
        match fields.words {
            0..=1 => self.packed_path::<1>(fields, query, goals),
            2 => self.packed_path::<2>(fields, query, goals),
            3..=4 => self.packed_path::<4>(fields, query, goals),
            _ => Ok(None),
        }
    }
}
