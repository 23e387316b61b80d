//! 13549: the fewest seconds from one number to another, when doubling takes none.

use std::collections::{HashSet, VecDeque};

use neobi::Path;

use super::prelude::*;
use crate::shared::NumberLine;
use crate::shared::number_line::{LAST, number_line_input};

/// A start and a goal.
pub struct HideAndSeek3(pub NumberLine);

impl HideAndSeek3 {
    /// A route of the fewest seconds.
    pub fn route(&self, budget: &Budget) -> Solved<Path<i64, u64>> {
        let path =
            Search::new(&self.0.space(0)?, [self.0.source]).weighted::<u64>().budget(budget).path_to(&self.0.goal)?;
        Ok(path.expect("steps reach every position"))
    }
}

/// The seconds found by a search that fixes a position's time when it first pushes it, trying the moves in `order`.
fn marking_on_push(ends: &NumberLine, order: &str, doubles_to_the_front: bool) -> Option<String> {
    let (mut queue, mut marked) = (VecDeque::from([(ends.source, 0)]), HashSet::from([ends.source]));
    loop {
        let (position, seconds) = queue.pop_front()?;
        if position == ends.goal {
            return Some(line(seconds));
        }
        for sign in order.chars() {
            let next = match sign {
                '-' => (position - 1, seconds + 1),
                '+' => (position + 1, seconds + 1),
                _ => (position * 2, seconds),
            };
            if (0..=LAST as i64).contains(&next.0) && marked.insert(next.0) {
                if sign == '*' && doubles_to_the_front { queue.push_front(next) } else { queue.push_back(next) }
            }
        }
    }
}

impl Problem for HideAndSeek3 {
    const INFO: Info = Info::new("13549", "hide-and-seek-3", "problem-title-hide-and-seek-3").limits(2000, 512);

    number_line_input!();

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.route(budget)?.distance()))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(Some(text::stops(self.route(budget)?.states())))
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        let mut mistakes = NumberLine::mistakes(|ends| Self(ends.clone()).output());
        mistakes.push(Mistake::new(
            "doubling-takes-a-second",
            say!("advice-doubling-takes-a-second"),
            |ends: &NumberLine| Some(line(ends.route(&one_thread()).ok()?.distance())),
        ));
        for (kind, to_the_front) in [("queue", false), ("deque", true)] {
            mistakes.extend(["-+*", "+-*", "*+-"].map(|order| {
                Mistake::new(format!("{kind}-marks-on-push({order})"), say!("advice-time-fixed-on-push"), move |ends| {
                    marking_on_push(ends, order, to_the_front)
                })
            }));
        }
        lift(mistakes, |problem: &Self| &problem.0)
    }
}
