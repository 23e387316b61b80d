//! Timing several ways of doing the same work.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// One way of doing the work.
pub struct Entrant<'a> {
    name: String,
    max_rounds: usize,
    run: Box<dyn FnMut() -> (Duration, u64) + 'a>,
}

/// An entrant's median time.
#[derive(Clone, Debug)]
pub struct Timing {
    pub name: String,
    pub seconds: f64,
}

impl<'a> Entrant<'a> {
    /// Times `work`, with the allocation of its result. Taking the result's `digest` and freeing it are not timed.
    pub fn new<R>(name: &str, mut work: impl FnMut() -> R + 'a, digest: impl Fn(R) -> u64 + 'a) -> Self {
        Self::self_timed(name, move || {
            let started = Instant::now();
            let result = black_box(work());
            (started.elapsed(), digest(result))
        })
    }

    /// For work that gives its own time and digest, such as [`Peer::ask`](crate::Peer::ask).
    pub fn self_timed(name: &str, run: impl FnMut() -> (Duration, u64) + 'a) -> Self {
        Self { name: name.into(), max_rounds: usize::MAX, run: Box::new(run) }
    }

    /// Runs once untimed before each round. Short work otherwise depends on what the entrant before it left in the
    /// cache, by as much as a third.
    pub fn warmed(mut self) -> Self {
        let run = move || {
            (self.run)();
            (self.run)()
        };
        Self { name: self.name, max_rounds: self.max_rounds, run: Box::new(run) }
    }

    /// Sits out after this many rounds, for a peer that is very slow.
    pub fn max_rounds(self, max_rounds: usize) -> Self {
        Self { max_rounds, ..self }
    }
}

/// Runs the entrants turn about, so that a noisy moment hits them alike.
///
/// # Panics
/// When two answers differ.
pub fn race(row: &str, rounds: usize, mut entrants: Vec<Entrant<'_>>) -> Vec<Timing> {
    let mut times = vec![Vec::new(); entrants.len()];
    let mut first_answer = None;
    for round in 0..rounds {
        for (entrant, times) in entrants.iter_mut().zip(&mut times).filter(|(entrant, _)| round < entrant.max_rounds) {
            let (time, answer) = (entrant.run)();
            let (first, expected) = first_answer.get_or_insert_with(|| (entrant.name.clone(), answer));
            assert_eq!(answer, *expected, "{row}: {} and {first} give different answers", entrant.name);
            times.push(time.as_secs_f64());
        }
    }
    entrants
        .into_iter()
        .zip(times)
        .map(|(entrant, times)| Timing { name: entrant.name, seconds: median(times) })
        .collect()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2.0
}

/// A checksum that depends on the order: the sum of (2i + 1) times value i, modulo 2^64. `peer.py` has the same.
pub fn digest(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().zip(0_u64..).fold(0, |sum, (value, i)| sum.wrapping_add(value.wrapping_mul(2 * i + 1)))
}

impl Timing {
    /// "12.3 ms".
    pub fn time(&self) -> String {
        let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
        let (scale, unit) = units.into_iter().find(|&(scale, _)| self.seconds >= scale).unwrap_or((1e-9, "ns"));
        format!("{} {unit}", three_digits(self.seconds / scale))
    }

    /// "456 ms (37.1x)": this time, and how many times faster `ours` is.
    pub fn against(&self, ours: &Self) -> String {
        format!("{} ({}x)", self.time(), three_digits(self.seconds / ours.seconds))
    }
}

fn three_digits(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}
