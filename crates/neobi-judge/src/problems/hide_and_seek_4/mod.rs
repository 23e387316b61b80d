//! 13913: the fewest moves of -1, +1 and x2, and any route that short.

use neobi_words::Message;

use super::prelude::*;
use crate::problem::Fault;
use crate::shared::NumberLine;
use crate::shared::number_line::number_line_input;

/// A start and a goal.
pub struct HideAndSeek4(NumberLine);

/// The statement does not bound the positions on the way, so a route may use any up to twice the limit.
const MAX_POSITION: i64 = 200_000;

impl HideAndSeek4 {
    /// Checks an output against the rules, given the fewest seconds.
    fn check(&self, fewest: usize, output: &str) -> Result<(), Message> {
        let number = |token: &str| {
            token.parse::<i64>().map_err(|_| say!("problem-route-not-a-number", found = Message::quoted(token)))
        };
        let numbers = output.split_ascii_whitespace().map(number).collect::<Result<Vec<_>, _>>()?;
        let (&seconds, route) = numbers.split_first().ok_or_else(|| say!("judge-nothing-printed"))?;
        let (source, goal, wanted, found) = (self.0.source, self.0.goal, fewest + 1, route.len());
        let is_move = |pair: &[i64]| [pair[0] - 1, pair[0] + 1, pair[0] * 2].contains(&pair[1]);
        // Values are shown as a program prints them, without separators.
        let plain = |value: i64| value.to_string();
        Err(if seconds != fewest as i64 {
            say!("problem-route-seconds", wanted = fewest.to_string(), found = plain(seconds))
        } else if found != wanted {
            say!("problem-route-length", wanted, found)
        } else if (route[0], route[fewest]) != (source, goal) {
            say!("problem-route-ends", source = plain(source), goal = plain(goal))
        } else if let Some(&position) = route.iter().find(|position| !(0..=MAX_POSITION).contains(*position)) {
            say!("problem-route-off-the-line", position = plain(position))
        } else if let Some(&[from, to]) = route.windows(2).find(|pair| !is_move(pair)) {
            say!("problem-route-no-move", from = plain(from), to = plain(to))
        } else {
            return Ok(());
        })
    }
}

impl Problem for HideAndSeek4 {
    const INFO: Info = Info::new("13913", "hide-and-seek-4", "problem-title-hide-and-seek-4")
        .limits(2000, 512)
        .derived("view-why-route");

    number_line_input!(1);

    fn solve(&self, budget: &Budget) -> Solved<String> {
        let route = self.0.route(budget)?;
        Ok(line(route.distance()) + &line(join(route.states(), " ")))
    }

    fn fault(&self, expected: &str, output: &str) -> Option<Fault> {
        self.check(expected.split_ascii_whitespace().count() - 2, output).err().map(Fault::Rule)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let found = self.0.search(slips);
        let Some(mut route) = found.route() else { return lines([LOST; 2]) };
        if slips.has("advice-route-backwards") {
            route.reverse();
        } else if slips.has("advice-route-drops-an-end") {
            route.pop();
        } else if slips.has("advice-zero-ends-the-trace") && route.len() > 1 && route[0] == 0 {
            route.remove(0);
        }
        lines([slips.answer(found.distance(), "advice-counts-moves", LOST), join(route, " ")])
    }
}
