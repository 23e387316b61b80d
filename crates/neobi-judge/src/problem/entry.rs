//! A problem with its type erased.

use std::collections::HashSet;
use std::sync::OnceLock;

use neobi::read::{Note, below_titles};

use super::mistake::MAX_SMALL_STEPS;
use super::{Case, Info, InputError, Mistake, Parsed, Problem, Reader, Sample, Scale, Strictness, Variants};
use crate::random::Rng;

/// The most small random inputs that wrong variants are tried on.
const MAX_POOL: usize = 400;
/// They are fewer if a right program takes more steps than this on them all.
const MAX_POOL_STEPS: u64 = 120_000;
/// Inputs of medium size, for the slips that need long routes.
const MEDIUM: usize = 2;

/// An input, and its warnings.
type Reading = (Case, Vec<InputError>);

/// One problem of the [catalog](crate::catalog).
#[derive(Debug)]
pub struct Entry {
    /// Its names and limits.
    pub info: Info,
    read: fn(&str, Strictness) -> Parsed<Reading>,
    variants: OnceLock<Variants>,
    random: fn(&mut Rng, Scale) -> Case,
    largest: fn(&mut Rng, usize) -> Case,
    /// How many kinds of largest input it has.
    pub largest_count: usize,
    pub(crate) corners: fn(&mut Rng) -> Vec<Case>,
    pub(crate) probes: &'static [&'static str],
    pub(crate) is_always_large: bool,
    pub(crate) many_routes: fn() -> Option<Case>,
    pub(crate) few_routes: fn() -> Option<Case>,
    pub(crate) long_to_read: fn(&mut Rng) -> Option<Case>,
}

impl Entry {
    pub(crate) const fn of<P: Problem>() -> Self {
        Self {
            info: P::INFO,
            read: read::<P>,
            variants: OnceLock::new(),
            random: |rng, scale| Case::new(P::random(rng, scale)),
            largest: |rng, index| Case::new(P::LARGEST[index](rng)),
            largest_count: P::LARGEST.len(),
            corners: corners::<P>,
            probes: P::PROBES,
            is_always_large: P::IS_ALWAYS_LARGE,
            many_routes: || P::many_routes().map(Case::new),
            few_routes: || P::few_routes().map(Case::new),
            long_to_read: |rng| P::long_to_read(rng).map(Case::new),
        }
    }

    /// Reads an input. A strict reading also lists what the statement neither allows nor rules out.
    pub fn read(&self, text: &str, strictness: Strictness) -> Result<(Case, Vec<InputError>), InputError> {
        (self.read)(text, strictness)
    }

    /// Reads an input as it was pasted, with a note for each line above it that was skipped as a title.
    pub fn read_pasted(&self, text: &str) -> Result<(Case, Vec<Note>), InputError> {
        let error = match self.read(text, Strictness::Lenient) {
            Ok((case, _)) => return Ok((case, Vec::new())),
            Err(error) => error,
        };
        let begins_data = |line: &str| line.starts_with(|first: char| first.is_ascii_digit() || "[{".contains(first));
        let is_string = |line: &str| line.trim_start_matches('[').starts_with('"');
        let is_title = |line: &str| !is_string(line) && (line.contains(char::is_alphabetic) || !begins_data(line));
        let (data, titles) = below_titles(text, is_title);
        let above = text[..text.len() - data.len()].lines().map(str::trim);
        match self.read(data, Strictness::Lenient) {
            Ok((case, _)) => Ok((case, titles)),
            // A line that begins like data may be the header with a typing error in it.
            Err(_) if above.clone().any(begins_data) => Err(error),
            Err(later) => Err(InputError { line: later.line + above.count(), ..later }),
        }
    }

    /// The wrong variants of its solution, each with an input that it fails. They take only allowed cases of this
    /// problem. The first call derives them from the model.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.variants().mistakes
    }

    /// A few small inputs that together show all its [`mistakes`](Self::mistakes).
    pub(crate) fn witnesses(&self) -> impl Iterator<Item = &Case> {
        let Variants { pool, witnesses, .. } = self.variants();
        witnesses.iter().map(|&place| &pool[place].case)
    }

    pub(crate) fn variants(&self) -> &Variants {
        self.variants.get_or_init(|| Variants::of(pool(self)))
    }

    pub(crate) fn random(&self, rng: &mut Rng, scale: Scale) -> Case {
        self.first_allowed(|| (self.random)(rng, scale))
    }

    pub(crate) fn any_small(&self, rng: &mut Rng) -> Case {
        let scale = if rng.u8(..4) == 0 { Scale::Tiny } else { Scale::Small };
        self.random(rng, scale)
    }

    pub(crate) fn largest(&self, rng: &mut Rng, index: usize) -> Case {
        self.first_allowed(|| (self.largest)(rng, index))
    }

    fn first_allowed(&self, draw: impl FnMut() -> Case) -> Case {
        let allowed = std::iter::repeat_with(draw).take(1000).find(Case::is_allowed);
        allowed.unwrap_or_else(|| panic!("a generator of {} keeps breaking its limits", self.info.id))
    }
}

fn read<P: Problem>(text: &str, strictness: Strictness) -> Parsed<Reading> {
    let mut reader = Reader::new(text, strictness);
    Ok((Case::new(P::read(&mut reader)?), reader.finish()?))
}

fn corners<P: Problem>(rng: &mut Rng) -> Vec<Case> {
    let written = P::CORNERS.iter().map(|text| match read::<P>(&text.replace('/', "\n"), Strictness::Strict) {
        Ok((case, _)) => case,
        Err(error) => panic!("the corner case {text} of {} is not valid: {error}", P::INFO.id),
    });
    written.chain(P::constructed(rng).into_iter().map(Case::new)).collect()
}

fn pool(entry: &Entry) -> Vec<Sample> {
    let (rng, mut distinct) = (&mut Rng::for_part(0, u64::MAX - 1), HashSet::new());
    let mut sample = |case: Case| distinct.insert(case.text()).then(|| Sample::new(case, MAX_SMALL_STEPS)).flatten();
    let (mut pool, mut steps): (Vec<_>, _) = ((entry.corners)(rng).into_iter().filter_map(&mut sample).collect(), 0);
    let small = std::iter::repeat_with(|| entry.any_small(rng)).take(MAX_POOL).filter_map(&mut sample);
    pool.extend(small.take_while(|sample| {
        steps += sample.steps;
        steps <= MAX_POOL_STEPS
    }));
    pool.extend((0..MEDIUM).filter_map(|_| sample(entry.random(rng, Scale::Medium))));
    pool
}
