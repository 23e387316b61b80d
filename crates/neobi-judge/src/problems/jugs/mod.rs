//! 2251: the amounts that the third of three jugs can hold while the first is empty.

use super::prelude::*;
use crate::model::Kind;
use crate::shared::shrink::lower;
use crate::shared::states::States;

/// What each jug can hold.
pub struct Jugs([i64; 3]);

/// More than any jug holds, so that a state is one number: the amounts in the first two jugs.
const BASE: i64 = 1 << 24;
const POURS: [(&str, (usize, usize)); 6] =
    [("A → B", (0, 1)), ("A → C", (0, 2)), ("B → A", (1, 0)), ("B → C", (1, 2)), ("C → A", (2, 0)), ("C → B", (2, 1))];

impl Jugs {
    fn pour(&self, mut water: [i64; 3], (from, to): (usize, usize)) -> [i64; 3] {
        let amount = water[from].min(self.0[to] - water[to]);
        (water[from], water[to]) = (water[from] - amount, water[to] + amount);
        water
    }

    fn water(&self, state: i64) -> [i64; 3] {
        [state / BASE, state % BASE, self.0[2] - state / BASE - state % BASE]
    }
}

impl States for Jugs {
    fn ends(&self) -> (i64, Option<i64>) {
        (0, None)
    }

    fn next(&self, state: i64) -> Vec<i64> {
        POURS.map(|(_, pour)| self.pour(self.water(state), pour)).map(|[first, second, _]| first * BASE + second).into()
    }

    fn name(&self, state: i64) -> String {
        join(self.water(state), ",")
    }
}

impl Problem for Jugs {
    const INFO: Info = Info::new("2251", "jugs", "problem-title-jugs").limits(2000, 128).derived("view-why-third-jug");
    const CORNERS: &[&str] = &["1 1 2", "1 1 1", "1 2 3", "2 1 3", "3 3 1", "1 5 3", "2 3 5", "3 5 12"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[|_| Self([200; 3]), |_| Self([1, 200, 200]), |_| Self([99, 101, 200])];

    const IS_ALWAYS_LARGE: bool = true;

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let mut jug = || reader.limited("reader-jug", 1..=200, 0..=10_000_000).map(|size| size as i64);
        let jugs = Self([jug()?, jug()?, jug()?]);
        reader.end_line().map(|()| jugs)
    }

    fn print(&self) -> String {
        line(join(self.0, " "))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let (pours, start, spills) = (slips.each_of(&POURS), [0, 0, self.0[2]], slips.has("advice-water-spilt"));
        let search = slips.search([start]).or_marking("advice-marks-one-jug", |[.., third]| [0, 0, third]);
        let mistyped = |way: usize| say!("advice-pour-mistyped", way = POURS[way / 2].0);
        let wrong = slips.offer(Kind::Move, ("pour-mistyped", ""), 2 * POURS.len(), &mistyped);
        let found = search.by(|water: [i64; 3]| {
            pours.iter().map(move |&pour| {
                let mut next = self.pour(water, pour);
                next[pour.0] *= i64::from(!spills);
                // Whether all of it fits is tested against another jug.
                if let Some(way) = wrong.filter(|way| POURS[way / 2].1 == pour) {
                    let (both, tested) = (water[pour.0] + water[pour.1], self.0[(pour.1 + 1 + way % 2) % 3]);
                    next[pour.1] = if both < tested { both } else { self.0[pour.1] };
                    next[pour.0] = both - next[pour.1];
                    if next[pour.0] < 0 {
                        slips.out_of_bounds();
                    }
                }
                next
            })
        });
        let (tested, skips_start) = (slips.one_of("advice-wrong-jug-tested", 2), slips.has("advice-start-not-listed"));
        let is_listed = |water: &[i64; 3]| {
            tested.map_or(water[0] == 0, |way| way == 0 || water[1] == 0) && !(skips_start && *water == start)
        };
        let mut amounts: Vec<_> =
            found.visits().map(|(water, _)| water).filter(is_listed).map(|water| water[2]).collect();
        let (mut known, least) = (foldhash::HashSet::default(), i64::from(slips.has("advice-zero-not-listed")));
        amounts.retain(|&amount| amount >= least && (known.insert(amount) || slips.habit("repeats", 2) == 1));
        line(join(slips.sorted(amounts), " "))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        Ok(self.graph_scene(budget)?.noted(say!("problem-note-jugs")))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let names = self.reached(budget)?.into_iter().map(|state| self.name(state));
        Ok(text::captioned(say!("problem-all-states"), Some(text::folded(names, "  "))))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let [first, second, more] = [(); 3].map(|()| scale.pick(rng, 1, 200) as i64);
        Self([first, second, more + if rng.bool() { first.max(second) } else { 0 }])
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        let lowered = |jug: usize, size| {
            Self(std::array::from_fn(|other| if other == jug { size as i64 } else { self.0[other] }))
        };
        Box::new((0..3).flat_map(move |jug| lower(self.0[jug] as usize).map(move |size| lowered(jug, size))))
    }

    fn size(&self) -> usize {
        self.0.iter().sum::<i64>() as usize
    }
}
