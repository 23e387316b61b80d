//! 16234: the days on which neighbours whose values differ by L to R are joined and averaged.

use std::ops::RangeInclusive;

use foldhash::HashSet;
use neobi::grid::Components;

use super::prelude::*;
use crate::shared::shrink::lower;

/// A square of values, and the differences that join two neighbours.
pub struct Population(Board<i32>, RangeInclusive<i32>);

impl Population {
    /// Gives `each` the values and the groups of every day, and of the first without a link. Gives the days.
    fn days(&self, budget: &Budget, each: &mut dyn FnMut(usize, &Board<i32>, &Components)) -> Solved<usize> {
        let (mut day, mut values) = (0, self.0.clone());
        loop {
            let grid = values
                .grid_where(|_| true)?
                .with_partitions(|a, b| !self.1.contains(&(values[a] - values[b]).abs()))?;
            let groups = grid.components(budget)?;
            each(day, &values, &groups);
            let (places, mut sums) = (groups.labels().iter().map(|&label| label as usize - 1), vec![0; groups.count()]);
            if sums.len() == values.values().len() {
                return Ok(day);
            }
            places.clone().zip(values.values()).for_each(|(place, &value)| sums[place] += value as u64);
            (day, values) =
                (day + 1, values.alike(places.map(|place| (sums[place] / groups.sizes()[place]) as i32).collect()));
        }
    }

    fn noise(rng: &mut Rng, side: usize, most: i32, range: RangeInclusive<i32>) -> Self {
        Self(Board::from_fn(side, side, |_| rng.i32(0..=most)), range)
    }
}

impl Problem for Population {
    const INFO: Info = Info::new("16234", "population", "problem-title-population").limits(2000, 512);
    const CORNERS: &[&str] =
        &["2 1 1/0 1/1 0", "1 1 1/0", "2 2 3/0 1/1 0", "2 2 3/0 3/3 0", "2 1 2/0 3/3 0", "2 1 1/0 1/8 9"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self::noise(rng, 50, 100, 10..=40),
        |rng| Self::noise(rng, 50, 100, 1..=100),
        |rng| Self::noise(rng, 50, 100, 1..=20),
    ];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::square(reader, 1..=50)?;
        let low = reader.limited("reader-low-l", 1..=100, 1..=i32::MAX as usize)?;
        let high = reader.count("reader-high-r", low..=100)?;
        reader.end_line()?;
        let input = Self(sides.numbers(reader, 0..=100)?, low as i32..=high as i32);
        reader.refuse_if(
            reader.last(),
            || input.days(&one_thread(), &mut |_, _, _| {}).is_ok_and(|days| days > 2000),
            "reader-too-many-days",
        )?;
        Ok(input)
    }

    fn print(&self) -> String {
        format!("{} {} {}\n{}", self.0.rows(), self.1.start(), self.1.end(), self.0.print_rows())
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let ids = [
            "advice-difference-signed",
            "advice-first-cell-compared",
            "advice-new-values-linked",
            "advice-groups-for-days",
            "advice-mean-rounded",
        ];
        let [is_signed, from_first, in_place, counts_groups, rounds] = ids.map(|advice| slips.has(advice));
        let shut = slips.one_of("advice-bounds-excluded", 3).map_or([0, 0], |way| [[1, 0], [0, 1], [1, 1]][way]);
        let values = self.0.alike(self.0.values().iter().copied().map(f64::from).collect());
        let keeps_fraction = slips.has("advice-mean-not-whole");
        let (range, mut field, mut days) =
            (f64::from(self.1.start() + shut[0])..=f64::from(self.1.end() - shut[1]), slips.field(&values, 0.0), 0);
        let moves = field.moves(&FOUR);
        while slips.running() {
            let (before, mut done, mut groups) = (field.clone(), HashSet::default(), 0);
            for first in field.spots() {
                let joins = |from: Spot, to: Spot| {
                    let difference = field[to] - before[if from_first { first } else { from }];
                    (in_place || !done.contains(&to))
                        && range.contains(&if is_signed { difference } else { difference.abs() })
                };
                let search = slips.search((!done.contains(&first)).then_some(first));
                let group: Vec<_> = search
                    .by(|spot| moves.onto(spot, move |next| joins(spot, next)))
                    .visits()
                    .map(|visit| visit.0)
                    .collect();
                let mean = group.iter().map(|&spot| field[spot]).sum::<f64>() / group.len() as f64;
                let mean = if rounds {
                    mean.round()
                } else if keeps_fraction {
                    mean
                } else {
                    mean.floor()
                };
                group.iter().for_each(|&spot| field[spot] = mean);
                groups += i64::from(group.len() > 1);
                done.extend(group);
            }
            if groups == 0 {
                break;
            } else if field.spots().into_iter().all(|spot| field[spot] == before[spot]) {
                slips.never_ends();
            }
            days += if counts_groups { groups } else { 1 };
        }
        line(slips.count(days, "advice-counts-moving-days"))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        self.days(budget, &mut |_, _, _| {}).map(line)
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let mut shown = Vec::new();
        let days = self.days(budget, &mut |day, values, groups| {
            let labels = values.alike(groups.labels().to_vec());
            let paint =
                |label: u32| if groups.sizes()[label as usize - 1] > 1 { Paint::Group(label) } else { Paint::Open };
            shown.truncate(5);
            shown.push(Stage::new(say!("problem-day", day), values, |cell| {
                (paint(labels[cell]), Some(values[cell] as u32))
            }));
        })?;
        stages::scene(shown, &[(Paint::Group(1), say!("problem-joined"))], say!("problem-days", days))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let mut last = self.0.clone();
        self.days(budget, &mut |_, values, _| last = values.clone())?;
        Ok(text::captioned(say!("problem-last-values"), text::table(&last, |cell| last[cell].to_string())))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (side, most) =
            (scale.pick(rng, 2, if scale == Scale::Medium { 50 } else { 5 }), [9, 20, 100][rng.usize(..3)]);
        let low = rng.i32(1..=most / 4);
        let high = low + rng.i32(0..=most / 3);
        Self::noise(rng, side, most, low..=high)
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        let boards = self.0.lower(|_| 0).filter(|board| !board.is_oblong()).map(|board| Self(board, self.1.clone()));
        let (low, high) = self.1.clone().into_inner();
        let ranges = lower(low as usize)
            .map(move |low| low as i32..=high)
            .chain(lower(high as usize).map(move |high| low..=high as i32));
        Box::new(boards.chain(ranges.map(|range| Self(self.0.clone(), range))))
    }
}
