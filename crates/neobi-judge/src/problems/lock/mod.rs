//! LeetCode 752: the fewest turns of four wheels from `0000` to a code, past none of the dead ends.

use super::prelude::*;
use crate::shared::json::quoted;
use crate::shared::shrink::{spans, without};
use crate::shared::states::States;

/// The dead ends, and the target.
pub struct Lock(Vec<i64>, i64);

/// Each turn as its wheel's place value, up or down.
const TURNS: [(&str, i64); 8] = [
    ("[0] + 1", 1000),
    ("[0] - 1", -1000),
    ("[1] + 1", 100),
    ("[1] - 1", -100),
    ("[2] + 1", 10),
    ("[2] - 1", -10),
    ("[3] + 1", 1),
    ("[3] - 1", -1),
];

fn turned(code: i64, turn: i64) -> i64 {
    let digit = code / turn.abs() % 10;
    code + ((digit + turn.signum()).rem_euclid(10) - digit) * turn.abs()
}

fn walked(rng: &mut Rng, turns: usize) -> i64 {
    (0..turns).fold(0, |code, _| turned(code, TURNS[rng.usize(..8)].1))
}

impl Lock {
    fn new(dead_ends: impl IntoIterator<Item = i64>, target: i64) -> Self {
        Self(Vec::from_iter(std::collections::BTreeSet::from_iter(dead_ends)), target)
    }

    fn is_dead(&self, code: i64) -> bool {
        self.0.contains(&code)
    }
}

impl States for Lock {
    fn ends(&self) -> (i64, Option<i64>) {
        (0, Some(self.1))
    }

    fn next(&self, code: i64) -> Vec<i64> {
        TURNS
            .iter()
            .map(|&(_, turn)| turned(code, turn))
            .filter(|&next| !self.is_dead(next) && !self.is_dead(0))
            .collect()
    }

    fn name(&self, code: i64) -> String {
        format!("{code:04}")
    }
}

impl Problem for Lock {
    const INFO: Info = Info::new("leetcode-752", "lock", "problem-title-lock")
        .method("int openLock(String[] deadends, String target)");
    const CORNERS: &[&str] = &[
        r#"["5555"]/"0001""#,
        r#"["5555"]/"0000""#,
        r#"["5555"]/"9000""#,
        r#"["0000"]/"0001""#,
        r#"["0001"]/"0002""#,
        r#"["0001","0009","0010","0090","0100","0900","1000","9000"]/"0002""#,
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self::new((0..500).map(|_| rng.i64(1..5555)), 5555),
        |_| Self::new(TURNS.map(|(_, turn)| turned(5555, turn)), 5555),
    ];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let code = |reader: &mut Reader<'_>| {
            let digits = json::string(reader, "reader-code", "0123456789", 4..=4)?;
            Ok(digits.bytes().fold(0, |code, digit| code * 10 + i64::from(digit - b'0')))
        };
        let dead_ends = json::argument(reader, "deadends", |reader| reader.array("reader-dead-ends", code))?;
        let (place, lock) = (reader.last(), Self(dead_ends, json::argument(reader, "target", code)?));
        reader.refuse_if(place, || lock.0.len() > 500, "reader-too-many-dead-ends")?;
        reader.warn_if(place, || Self::new(lock.0.clone(), 0).0.len() < lock.0.len(), "reader-dead-end-twice");
        reader.refuse_if(reader.last(), || lock.is_dead(lock.1), "reader-target-is-dead")?;
        Ok(lock)
    }

    fn print(&self) -> String {
        lines([json::list(self.0.iter().map(|&code| quoted(self.name(code)))), quoted(self.name(self.1))])
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let ids =
            ["advice-dead-start", "advice-dead-ends-ignored", "advice-wheel-does-not-wrap", "advice-wheel-carries"];
        let (turns, [leaves_start, ignores, stops, carries]) =
            (slips.each_of(&TURNS), ids.map(|advice| slips.has(advice)));
        let start = (leaves_start || !self.is_dead(0)).then_some(0);
        let found = slips.search(start).until(|code| code == self.1).by(|code: i64| {
            let step = move |&turn: &i64| match turned(code, turn) {
                _ if carries => Some((code + turn).rem_euclid(10_000)),
                next => (!stops || next == code + turn).then_some(next),
            };
            turns.iter().filter_map(step).filter(|&next| ignores || !self.is_dead(next))
        });
        line(slips.answer(found.distance(), "advice-counts-moves", "-1"))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(or_minus_one(self.route(budget)?.filter(|_| !self.is_dead(0)).map(|route| route.len() - 1)))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        self.graph_scene(budget)
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        self.best_route(budget)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (count, turns) = (scale.pick(rng, 1, 500), if scale == Scale::Medium { 40 } else { rng.usize(1..=3) });
        let target = walked(rng, turns);
        Self::new((0..count).map(|index| walked(rng, 1 + index % 2)).filter(|&code| code != target), target)
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        let away = |code: i64| {
            [1, 10, 100, 1000].map(|place| code / place % 10).map(|digit| digit.min(10 - digit)).iter().sum::<i64>()
        };
        let nearer =
            TURNS.map(|(_, turn)| turned(self.1, turn)).into_iter().filter(move |&code| away(code) < away(self.1));
        let fewer = spans(self.0.len()).map(|span| Self(without(&self.0, span), self.1));
        Box::new(fewer.chain(nearer.map(|target| Self(self.0.clone(), target))))
    }
}
