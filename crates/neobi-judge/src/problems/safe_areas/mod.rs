//! 2468: the most groups of dry cells that any level of water leaves.

use std::collections::BTreeSet;

use neobi::grid::Components;

use super::prelude::*;

/// A square of heights.
pub struct SafeAreas(Board<i32>);

impl SafeAreas {
    /// The levels at which something changes, ascending from 0.
    fn levels(&self) -> Vec<i32> {
        BTreeSet::from_iter(self.0.values().iter().copied().chain([0])).into_iter().collect()
    }

    fn areas(&self, level: i32, budget: &Budget) -> Solved<Components> {
        Ok(self.0.grid_where(|&height| height > level)?.components(budget)?)
    }

    /// The lowest level with the most areas, and their number.
    fn best(&self, budget: &Budget) -> Solved<(i32, usize)> {
        self.levels().into_iter().try_fold((0, 0), |best, level| {
            let count = self.areas(level, budget)?.count();
            Ok(if count > best.1 { (level, count) } else { best })
        })
    }
}

impl Problem for SafeAreas {
    const INFO: Info = Info::new("2468", "safe-areas", "problem-title-safe-areas").limits(1000, 128);
    const CORNERS: &[&str] =
        &["2/2 1/1 2", "2/1 1/1 1", "2/5 5/5 5", "2/99 100/100 99", "2/1 2/2 2", "3/5 1 2/4 3 1/5 4 5"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Board::from_fn(100, 100, |_| rng.i32(1..=100))),
        |_| Self(Board::filled(100, 100, 100)),
        |_| Self(Board::from_fn(100, 100, |cell| [100, 1][(cell.row + cell.column) % 2])),
    ];

    shrinks!(lower(|height| height.min(1)));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        Sides::square_line(reader, 2..=100)?.numbers(reader, 1..=100).map(Self)
    }

    fn print(&self) -> String {
        line(self.0.rows()) + &self.0.print_rows()
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let (field, mut levels, mut most) = (slips.field(&self.0, 0), self.levels(), 0);
        let (moves, top, stops_early) =
            (field.moves(&FOUR), levels[levels.len() - 1], slips.has("advice-stops-at-a-fall"));
        match slips.one_of("advice-dry-level-skipped", 2) {
            Some(0) => levels[0] = 1,
            Some(_) => drop(levels.remove(0)),
            None if slips.has("advice-high-level-skipped") => levels.retain(|&level| level < top - 1),
            None => {}
        }
        for level in levels {
            let dry = field.spots().into_iter().filter(|&spot| field[spot] > level);
            let least = level + i32::from(!slips.has("advice-level-is-dry"));
            let count = slips.search(dry).groups(|spot| moves.onto(spot, |next| field[next] >= least)).len();
            if stops_early && count < most {
                break;
            }
            most = most.max(count);
        }
        line(slips.count(most as i64, "advice-counts-groups"))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.best(budget)?.1))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let ((best, count), levels) = (self.best(budget)?, self.levels());
        let around = levels.iter().skip(levels.partition_point(|&level| level < best).saturating_sub(1)).take(3);
        let stage = |&level: &i32| {
            let areas = self.areas(level, budget)?;
            let name = say!("problem-level", level = level as usize, count = areas.count());
            Ok(Stage::of_groups(name, &self.0, areas.into_labels()))
        };
        let legend = [(Paint::Group(1), say!("problem-dry-areas")), (Paint::Water, say!("view-legend-water"))];
        stages::scene(
            around.map(stage).collect::<Solved<_>>()?,
            &legend,
            say!("problem-best-level", level = best as usize, count),
        )
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let (level, _) = self.best(budget)?;
        let areas = text::numbers(&self.0.alike(self.areas(level, budget)?.into_labels()));
        Ok(text::captioned(say!("problem-areas-at-level", level = level as usize), areas))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (side, span) = if scale == Scale::Medium {
            (scale.pick(rng, 2, 100), 30)
        } else {
            (scale.pick(rng, 2, 6), rng.i32(2..=5))
        };
        let least = [1, 1, rng.i32(1..=60), 101 - span][rng.usize(..4)];
        Self(Board::from_fn(side, side, |_| rng.i32(least..least + span)))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(Board::filled(30, 30, 2)))
    }
}
