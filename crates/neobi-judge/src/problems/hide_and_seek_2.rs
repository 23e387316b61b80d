//! 12851: the fewest moves of -1, +1 and x2, and how many sequences of moves are that short.

use super::prelude::*;
use crate::shared::Chase;
use crate::shared::chase::chase_input;

/// A start and a goal.
pub struct HideAndSeek2(pub Chase);

/// The positions along every fastest way. Two ways through the same positions are both listed.
fn ways(chase: &Chase, budget: &Budget) -> Solved<Vec<Vec<i64>>> {
    let paths = Search::new(&chase.space(1)?, [chase.source]).budget(budget).shortest_paths([chase.goal])?;
    Ok(paths.map(neobi::Path::into_states).collect())
}

impl Problem for HideAndSeek2 {
    const INFO: Info = Info::new("12851", "hide-and-seek-2", "숨바꼭질 2", "Hide and Seek 2").limits(2000, 512);

    chase_input!();

    fn solve(&self, budget: &Budget) -> Solved<String> {
        let count = Search::new(&self.0.space(1)?, [self.0.source]).budget(budget).count_paths([self.0.goal])?;
        Ok(line(self.0.route(budget)?.distance()) + &line(count))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let caption = say(
            "Every fastest way (1 + 1 and 1 × 2 are different moves)",
            "가장 빠른 방법 전부 (1 + 1과 1 × 2는 서로 다른 방법)",
        );
        Ok(Some(Explanation { caption, body: lines(ways(&self.0, budget)?.iter().map(|way| join(way, " → "))) }))
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        let counting = |name: &str, advice, count: fn(Vec<Vec<i64>>) -> usize| {
            Mistake::new(name, advice, move |chase| {
                let ways = ways(chase, &one_thread()).ok()?;
                Some(lines([ways[0].len() - 1, count(ways)]))
            })
        };
        let first_arrival = || {
            say(
                "Ways that reach a position in the same second as an earlier one are dropped. \
                 When dist[next] == dist[now] + 1, add this position's ways to the next one's too.",
                "이미 방문한 위치에 같은 시간으로 도착하는 방법을 버리고 있습니다. dist[next] == dist[now] + 1일 때에도 방법의 수를 더해 주세요.",
            )
        };
        let mut mistakes = Chase::mistakes(|chase| Self(chase.clone()).output());
        mistakes.extend([
            counting(
                "merges-equal-moves",
                say(
                    "From 1, both +1 and ×2 lead to 2, and they count as two ways. Do not merge equal next positions, as a set does.",
                    "1에서 2로 갈 때 +1과 ×2는 서로 다른 방법으로 세어야 합니다. 다음 위치가 같더라도 집합 등으로 합치지 말아 주세요.",
                ),
                |ways| std::collections::HashSet::<_>::from_iter(ways).len(),
            ),
            counting("first-arrival-only", first_arrival(), |_| 1),
            counting("last-moves-only", first_arrival(), |ways| {
                let mut last_moves: Vec<_> = ways.iter().map(|way| way[way.len().saturating_sub(2)..].to_vec()).collect();
                last_moves.sort_unstable();
                last_moves.dedup();
                last_moves.len() + usize::from(last_moves.contains(&vec![1, 2]))
            }),
        ]);
        lift(mistakes, |problem: &Self| &problem.0)
    }
}
