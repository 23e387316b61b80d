//! 12851: the fewest moves of -1, +1 and x2, and how many sequences of moves are that short.

use super::prelude::*;
use crate::shared::NumberLine;
use crate::shared::number_line::number_line_input;

/// A start and a goal.
pub struct HideAndSeek2(pub NumberLine);

/// The positions along every fastest way. Two ways through the same positions are both listed.
fn ways(ends: &NumberLine, budget: &Budget) -> Solved<Vec<Vec<i64>>> {
    let paths = Search::new(&ends.space(1)?, [ends.source]).budget(budget).shortest_paths([ends.goal])?;
    Ok(paths.map(neobi::Path::into_states).collect())
}

impl Problem for HideAndSeek2 {
    const INFO: Info = Info::new("12851", "hide-and-seek-2", "problem-title-hide-and-seek-2").limits(2000, 512);

    number_line_input!();

    fn solve(&self, budget: &Budget) -> Solved<String> {
        let count = Search::new(&self.0.space(1)?, [self.0.source]).budget(budget).count_paths([self.0.goal])?;
        Ok(line(self.0.route(budget)?.distance()) + &line(count))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let caption = say!("problem-every-way");
        Ok(Some(Explanation { caption, body: lines(ways(&self.0, budget)?.iter().map(|way| join(way, " → "))) }))
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        let counting = |name: &str, advice, count: fn(Vec<Vec<i64>>) -> usize| {
            Mistake::new(name, advice, move |ends| {
                let ways = ways(ends, &one_thread()).ok()?;
                Some(lines([ways[0].len() - 1, count(ways)]))
            })
        };
        let mut mistakes = NumberLine::mistakes(|ends| Self(ends.clone()).output());
        mistakes.extend([
            counting("merges-equal-moves", say!("advice-merges-equal-moves"), |ways| {
                std::collections::HashSet::<_>::from_iter(ways).len()
            }),
            counting("first-arrival-only", say!("advice-first-arrival-only"), |_| 1),
            counting("last-moves-only", say!("advice-first-arrival-only"), |ways| {
                let mut last_moves: Vec<_> =
                    ways.iter().map(|way| way[way.len().saturating_sub(2)..].to_vec()).collect();
                last_moves.sort_unstable();
                last_moves.dedup();
                last_moves.len() + usize::from(last_moves.contains(&vec![1, 2]))
            }),
        ]);
        lift(mistakes, |problem: &Self| &problem.0)
    }
}
