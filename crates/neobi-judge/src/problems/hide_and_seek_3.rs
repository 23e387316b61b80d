//! 13549: the fewest seconds from one number to another, when doubling takes none.

use std::collections::{HashSet, VecDeque};

use neobi::Path;

use super::prelude::*;
use crate::shared::Chase;
use crate::shared::chase::{LAST, chase_input};

/// A start and a goal.
pub struct HideAndSeek3(pub Chase);

impl HideAndSeek3 {
    /// A route of the fewest seconds.
    pub fn route(&self, budget: &Budget) -> Solved<Path<i64, u64>> {
        let path =
            Search::new(&self.0.space(0)?, [self.0.source]).weighted::<u64>().budget(budget).path_to(&self.0.goal)?;
        Ok(path.expect("steps reach every position"))
    }
}

/// The seconds found by a search that fixes a position's time when it first pushes it, trying the moves in `order`.
fn marking_on_push(chase: &Chase, order: &str, doubles_to_the_front: bool) -> Option<String> {
    let (mut queue, mut marked) = (VecDeque::from([(chase.source, 0)]), HashSet::from([chase.source]));
    loop {
        let (position, seconds) = queue.pop_front()?;
        if position == chase.goal {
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

    chase_input!();

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.route(budget)?.distance()))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        Ok(Some(show::stops(self.route(budget)?.states())))
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        let mut mistakes = Chase::mistakes(|chase| Self(chase.clone()).output());
        mistakes.push(Mistake::new(
            "doubling-takes-a-second",
            say!("advice-doubling-takes-a-second"),
            |chase: &Chase| Some(line(chase.route(&one_thread()).ok()?.distance())),
        ));
        for (kind, to_the_front) in [("queue", false), ("deque", true)] {
            mistakes.extend(["-+*", "+-*", "*+-"].map(|order| {
                Mistake::new(
                    format!("{kind}-marks-on-push({order})"),
                    say!("advice-time-fixed-on-push"),
                    move |chase| marking_on_push(chase, order, to_the_front),
                )
            }));
        }
        lift(mistakes, |problem: &Self| &problem.0)
    }
}
