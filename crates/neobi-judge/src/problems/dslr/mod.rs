//! 9019: a shortest string of the commands D, S, L and R that turns one four-digit number into another.

use neobi_words::Message;

use super::prelude::*;
use crate::problem::Fault;
use crate::shared::shrink::{self, lower};
use crate::shared::states::States;

/// The tests of one input.
pub struct Dslr(Vec<Test>);

/// A and B.
#[derive(Clone, Copy)]
struct Test(i64, i64);

const COMMANDS: [(&str, char); 4] = [("D", 'D'), ("S", 'S'), ("L", 'L'), ("R", 'R')];

/// What a command makes of a value, where a rotation's first digit has the place value `top`.
fn apply(command: char, value: i64, top: i64) -> i64 {
    match command {
        'D' => value * 2 % 10_000,
        'S' => (value + 9999) % 10_000,
        'L' => value % top * 10 + value / top,
        _ => value % 10 * top + value / 10,
    }
}

/// The first of the `commands` that makes each step of a route.
fn spelt(route: &[i64], commands: &[char], apply: &dyn Fn(char, i64) -> i64) -> String {
    route.windows(2).filter_map(|pair| commands.iter().find(|&&command| apply(command, pair[0]) == pair[1])).collect()
}

impl States for Test {
    fn ends(&self) -> (i64, Option<i64>) {
        (self.0, Some(self.1))
    }

    fn next(&self, value: i64) -> Vec<i64> {
        COMMANDS.map(|(_, command)| apply(command, value, 1000)).into()
    }

    fn name(&self, value: i64) -> String {
        format!("{value:04}")
    }
}

impl Test {
    fn fault(self, test: usize, fewest: usize, commands: &str) -> Option<Message> {
        let end = commands.chars().fold(self.0, |value, command| apply(command, value, 1000));
        if !commands.chars().all(|command| "DSLR".contains(command)) {
            Some(say!("problem-commands-unknown", test, found = Message::quoted(commands)))
        } else if end != self.1 {
            Some(say!("problem-commands-miss", test, found = end.to_string(), wanted = self.1.to_string()))
        } else {
            (commands.len() != fewest).then(|| say!("problem-commands-long", test, found = commands.len(), fewest))
        }
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        let starts = lower(self.0 as usize).map(|start| Self(start as i64, self.1));
        Box::new(starts.chain(lower(self.1 as usize).map(|goal| Self(self.0, goal as i64))))
    }
}

impl Problem for Dslr {
    const INFO: Info = Info::new("9019", "dslr", "problem-title-dslr").limits(6000, 256).derived("view-why-commands");
    const CORNERS: &[&str] = &[
        "1/1 2",
        "1/1 0",
        "1/0 9999",
        "1/1 10",
        "1/1 1000",
        "1/12 2001",
        "1/5000 0",
        "1/9999 9998",
        "1/5 9",
        "2/1 4/2 8",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] =
        &[|rng| Self((0..10).map(|_| Test(rng.i64(0..10_000), rng.i64(0..10_000))).collect())];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let test = |reader: &mut Reader<'_>| {
            let (start, goal) = (reader.number("reader-start-a", 0..=9999)?, reader.number("reader-goal-b", 0..=9999)?);
            reader.refuse_if(reader.last(), || start == goal, "reader-same-ends")?;
            reader.end_line().map(|()| Test(start as i64, goal as i64))
        };
        reader.tests(test).map(Self)
    }

    fn print(&self) -> String {
        line(self.0.len()) + &lines(self.0.iter().map(|Test(start, goal)| format!("{start} {goal}")))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let ids =
            ["advice-wraps-at-one", "advice-zeros-dropped", "advice-rotations-swapped", "advice-commands-backwards"];
        let (commands, [wraps_early, drops_zeros, swaps, is_backwards]) =
            (slips.each_of(&COMMANDS), ids.map(|advice| slips.has(advice)));
        let step = |command, value: i64| match command {
            'S' if wraps_early && value == 1 => 9999,
            'L' | 'R' if swaps => apply(if command == 'L' { 'R' } else { 'L' }, value, 1000),
            _ => apply(command, value, if drops_zeros { 10_i64.pow(value.max(1).ilog10()) } else { 1000 }),
        };
        slips.tests(&self.0, |&Test(start, goal)| {
            let search = slips.search([start]).until(|value| value == goal);
            let route = search.by(|value| commands.iter().map(move |&command| step(command, value))).route();
            let letters = route.map(|route| spelt(&route, &commands, &step));
            letters.map_or(LOST.into(), |letters| if is_backwards { letters.chars().rev().collect() } else { letters })
        })
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        let spell = |route: Vec<_>| {
            spelt(&route, &COMMANDS.map(|command| command.1), &|command, value| apply(command, value, 1000))
        };
        self.0.iter().map(|test| Ok(line(spell(test.route(budget)?.expect("S reaches every value"))))).collect()
    }

    fn fault(&self, expected: &str, output: &str) -> Option<Fault> {
        let (answers, wanted) =
            (Vec::from_iter(output.split_ascii_whitespace()), expected.split_ascii_whitespace().count());
        if answers.len() != wanted {
            return Some(Fault::Rule(say!("problem-commands-count", wanted, found = answers.len())));
        }
        let mut tests = (1..)
            .zip(self.0.iter().filter(|test| test.0 != test.1))
            .zip(expected.split_ascii_whitespace().zip(answers));
        tests.find_map(|((number, test), (best, answer))| test.fault(number, best.len(), answer)).map(Fault::Rule)
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        crate::scenes::first(&self.0, |test| test.graph_scene(budget))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        text::each_test(&self.0, |test| test.best_route(budget))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        Self(scale.tests(rng, |rng| {
            let (digits, commands) = (rng.u32(1..=4), if scale == Scale::Medium { 20 } else { rng.usize(1..=4) });
            let start = rng.i64(0..10_i64.pow(digits));
            Test(start, (0..commands).fold(start, |value, _| apply(COMMANDS[rng.usize(..4)].1, value, 1000)))
        }))
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        Box::new(shrink::tests(&self.0, Test::smaller).map(Self))
    }
}
