//! 13913: the fewest moves of -1, +1 and x2, and any route that short.

use neobi::text::quote;

use super::prelude::*;
use crate::lang::Message;
use crate::problem::Fault;
use crate::shared::Chase;
use crate::shared::chase::chase_input;

/// A start and a goal.
pub struct HideAndSeek4(pub Chase);

/// The statement does not bound the positions on the way, so a route may use any up to twice the limit.
const FARTHEST: i64 = 200_000;

impl HideAndSeek4 {
    /// Holds an output to the rules, given the fewest seconds.
    fn check(&self, fewest: usize, output: &str) -> Result<(), Message> {
        let number = |token: &str| {
            let shown = quote(token);
            token.parse::<i64>().map_err(|_| {
                say(format!("{shown} is not a whole number."), format!("정수가 아닌 값({shown})이 있습니다."))
            })
        };
        let numbers = output.split_ascii_whitespace().map(number).collect::<Result<Vec<_>, _>>()?;
        let (&seconds, route) =
            numbers.split_first().ok_or_else(|| say("Nothing was printed.", "아무것도 출력하지 않았습니다."))?;
        let (source, goal, wanted, found) = (self.0.source, self.0.goal, fewest + 1, route.len());
        let is_move = |pair: &[i64]| [pair[0] - 1, pair[0] + 1, pair[0] * 2].contains(&pair[1]);
        let (en, ko) = if seconds != fewest as i64 {
            (
                format!("The fewest seconds are {fewest}, not {seconds}."),
                format!("최소 시간이 다릅니다(정답 {fewest}, 출력 {seconds})."),
            )
        } else if found != wanted {
            (
                format!("The route should have {wanted} positions, not {found}."),
                format!("경로의 위치가 {wanted}개여야 하는데 {found}개입니다."),
            )
        } else if (route[0], route[fewest]) != (source, goal) {
            (
                format!("The route must go from {source} to {goal}."),
                format!("경로는 {source}에서 시작해 {goal}에서 끝나야 합니다."),
            )
        } else if let Some(position) = route.iter().find(|position| !(0..=FARTHEST).contains(*position)) {
            (format!("Position {position} is off the line."), format!("범위를 벗어난 위치({position})가 있습니다."))
        } else if let Some(&[from, to]) = route.windows(2).find(|pair| !is_move(pair)) {
            (
                format!("No move leads from {from} to {to}."),
                format!("한 번에 갈 수 없는 이동({from} → {to})이 있습니다."),
            )
        } else {
            return Ok(());
        };
        Err(say(en, ko))
    }
}

impl Problem for HideAndSeek4 {
    const INFO: Info = Info::new("13913", "hide-and-seek-4", "숨바꼭질 4", "Hide and Seek 4").limits(2000, 512);

    chase_input!();

    fn solve(&self, budget: &Budget) -> Solved<String> {
        let route = self.0.route(budget)?;
        Ok(line(route.distance()) + &line(join(route.states(), " ")))
    }

    fn explain(&self, _: &Budget) -> Solved<Option<Explanation>> {
        Ok(None)
    }

    fn fault(&self, expected: &str, output: &str) -> Option<Fault> {
        self.check(expected.split_ascii_whitespace().count() - 2, output).err().map(Fault::Rule)
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        let printing = |name: &str, advice, edit: fn(&mut Vec<i64>)| {
            Mistake::new(name, advice, move |chase: &Chase| {
                let mut route = chase.route(&one_thread()).ok()?.into_states();
                let seconds = route.len() - 1;
                edit(&mut route);
                Some(line(seconds) + &line(join(route, " ")))
            })
        };
        let mut mistakes = Chase::mistakes(|chase| Self(chase.clone()).output());
        mistakes.extend([
            printing(
                "backwards",
                say(
                    "The route is printed from K back to N. Following parents gives it backwards, so reverse it first.",
                    "경로를 K에서 N 방향으로 출력하고 있습니다. 이전 위치를 따라가면 역순이 되므로 뒤집어서 출력해 주세요.",
                ),
                |route| route.reverse(),
            ),
            printing(
                "drops-an-end",
                say(
                    "The route is one position short. Print both N and K.",
                    "경로에서 위치 하나가 빠져 있습니다. 시작 위치 N과 도착 위치 K를 모두 출력해 주세요.",
                ),
                |route| route.truncate(route.len() - 1),
            ),
            printing(
                "zero-ends-the-trace",
                say(
                    "The route loses its start when N is 0. Position 0 cannot also mean \"no parent\": use -1, or trace back until N.",
                    "N이 0일 때 경로에서 시작 위치가 빠집니다. 0을 '이전 위치 없음'으로 쓰지 말고, -1을 쓰거나 N에 닿을 때까지 거슬러 올라가 주세요.",
                ),
                |route| {
                    if route.len() > 1 && route[0] == 0 {
                        route.remove(0);
                    }
                },
            ),
        ]);
        lift(mistakes, |problem: &Self| &problem.0)
    }
}
