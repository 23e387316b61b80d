//! 16928: the fewest rolls of a die from square 1 to square 100, where ladders and snakes force a jump.

use std::collections::HashSet;

use super::prelude::*;
use crate::shared::shrink::{spans, without};
use crate::shared::states::States;

/// Where each ladder or snake starts and ends.
pub struct Snakes(Vec<(i64, i64)>);

const ROLLS: [(&str, i64); 6] = [("x + 1", 1), ("x + 2", 2), ("x + 3", 3), ("x + 4", 4), ("x + 5", 5), ("x + 6", 6)];

impl Snakes {
    fn jump(&self, square: i64) -> Option<i64> {
        self.0.iter().find(|jump| jump.0 == square).map(|jump| jump.1)
    }

    /// So many jumps between different squares. Sometimes five snakes start in a row, which can cost a roll.
    fn scattered(rng: &mut Rng, ladders: usize, snakes: usize) -> Self {
        let first = rng.i64(30..95);
        let row = first..first + if rng.u8(..3) == 0 { snakes.min(5) as i64 } else { 0 };
        let mut free: Vec<_> = (2..100).filter(|square| !row.contains(square)).collect();
        rng.shuffle(&mut free);
        let mut jumps: Vec<_> =
            row.map(|from| (from, free.remove(free.iter().position(|&to| to < first).unwrap_or(0)))).collect();
        let pairs = free.chunks_exact(2).map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1])));
        let others = pairs.take(ladders + snakes - jumps.len()).enumerate();
        jumps.extend(others.map(|(index, (low, high))| if index < ladders { (low, high) } else { (high, low) }));
        Self(jumps)
    }
}

impl States for Snakes {
    fn ends(&self) -> (i64, Option<i64>) {
        (1, Some(100))
    }

    fn next(&self, square: i64) -> Vec<i64> {
        (square + 1..=100.min(square + 6)).map(|next| self.jump(next).unwrap_or(next)).collect()
    }
}

impl Problem for Snakes {
    const INFO: Info = Info::new("16928", "snakes", "problem-title-snakes").limits(1000, 512);
    const CORNERS: &[&str] =
        &["1 1/2 99/4 3", "1 1/7 94/4 3", "1 1/2 3/99 4", "2 1/2 50/40 99/52 38", "1 5/98 99/15 2/16 3/17 4/18 5/19 6"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[|rng| Self::scattered(rng, 15, 15), |rng| Self::scattered(rng, 1, 15)];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let (ladders, snakes) = (reader.count("reader-ladders", 1..=15)?, reader.count("reader-snakes", 1..=15)?);
        let (mut game, mut used) = (Self(Vec::new()), HashSet::new());
        reader.end_line()?;
        for index in 0..ladders + snakes {
            let from = reader.number("reader-square", 2..=99)? as i64;
            if game.jump(from).is_some() {
                return Err(reader.error(say!("reader-two-jumps")));
            }
            let to = reader.limited("reader-square", 2..=99, 1..=100)? as i64;
            reader.refuse_if(
                reader.last(),
                || if index < ladders { to <= from } else { to >= from },
                "reader-jump-direction",
            )?;
            reader.warn_if(reader.last(), || !(used.insert(from) && used.insert(to)), "reader-shared-square");
            reader.end_line()?;
            game.0.push((from, to));
        }
        reader.refuse_if(reader.last(), || matches!(game.route(&one_thread()), Ok(None)), "reader-no-route")?;
        Ok(game)
    }

    fn print(&self) -> String {
        let (ladders, snakes): (Vec<&(i64, i64)>, _) = self.0.iter().partition(|(from, to)| from < to);
        let jumps = ladders.iter().chain(&snakes).map(|(from, to)| format!("{from} {to}"));
        format!("{} {}\n{}", ladders.len(), snakes.len(), lines(jumps))
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let (rolls, squares) = (slips.each_of(&ROLLS), slips.range(1..=100));
        let ids =
            ["advice-jump-declined", "advice-snakes-avoided", "advice-snakes-ignored", "advice-jump-takes-a-roll"];
        let [is_optional, avoids, ignores, is_slow] = ids.map(|advice| slips.has(advice));
        let land = |square: i64| match self.jump(square) {
            Some(end) if is_optional => vec![square, end],
            Some(end) if end < square && avoids => vec![],
            Some(end) if !(is_slow || end < square && ignores) => vec![end],
            _ => vec![square],
        };
        let found = slips.search([1]).until(|square| square == 100).by(|square| match self.jump(square) {
            Some(end) if is_slow => vec![end],
            _ => rolls.iter().map(|roll| square + roll).filter(|&next| squares.contains(next)).flat_map(land).collect(),
        });
        line(slips.answer(found.distance(), "advice-counts-moves", LOST))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(or_minus_one(self.route(budget)?.map(|route| route.len() - 1)))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        Ok(self.graph_scene(budget)?.noted(say!("problem-note-jumps")))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        self.best_route(budget)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let [ladders, snakes] = [(); 2].map(|()| scale.pick(rng, 1, 15));
        Self::scattered(rng, ladders, snakes)
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        Box::new(spans(self.0.len()).map(|span| Self(without(&self.0, span))))
    }
}
