//! 12851: the fewest moves of -1, +1 and x2, and how many sequences of moves are that short.

use std::collections::HashMap;

use super::prelude::*;
use crate::shared::NumberLine;
use crate::shared::number_line::number_line_input;

/// A start and a goal.
pub struct HideAndSeek2(NumberLine);

/// The positions along every fastest way. Two ways through the same positions are both listed.
fn ways(ends: &NumberLine, budget: &Budget) -> Solved<Vec<Vec<i64>>> {
    let paths = Search::new(&ends.space(1)?, [ends.source]).budget(budget).shortest_paths([ends.goal])?;
    Ok(paths.map(neobi::Path::into_states).collect())
}

impl Problem for HideAndSeek2 {
    const INFO: Info = Info::new("12851", "hide-and-seek-2", "problem-title-hide-and-seek-2")
        .limits(2000, 512)
        .derived("view-why-count");

    number_line_input!(1);

    fn solve(&self, budget: &Budget) -> Solved<String> {
        let count = Search::new(&self.0.space(1)?, [self.0.source]).budget(budget).count_paths([self.0.goal])?;
        Ok(line(self.0.route(budget)?.distance()) + &line(count))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let caption = say!("problem-every-way");
        Ok(Some(Explanation { caption, body: lines(ways(&self.0, budget)?.iter().map(|way| join(way, " → "))) }))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let (found, moves) = (self.0.search(slips), self.0.moves(slips, 1));
        let (merges, first_only) =
            (slips.has("advice-merges-equal-moves"), slips.one_of("advice-first-arrival-only", 2));
        let adds_one = slips.has("advice-adds-one-way");
        let mut ways = HashMap::from([(self.0.source, 1)]);
        for (position, seconds) in found.visits() {
            let (mut onward, here) = (moves(position), ways.get(&position).copied().unwrap_or(1));
            onward.dedup_by(|a, b| merges && a == b);
            for (next, _) in onward.into_iter().filter(|&(next, _)| found.distance_to(next) == Some(seconds + 1)) {
                let count: &mut i64 = ways.entry(next).or_default();
                let is_dropped = first_only.is_some_and(|way| way == 0 || next != self.0.goal);
                *count =
                    if is_dropped { 1 } else { count.saturating_add(if adds_one && *count > 0 { 1 } else { here }) };
            }
        }
        let ways = found
            .distance()
            .and(ways.get(&self.0.goal))
            .map(|&ways| slips.count(ways, "advice-counts-ways").to_string());
        lines([slips.answer(found.distance(), "advice-counts-moves", LOST), ways.unwrap_or(LOST.into())])
    }
}
