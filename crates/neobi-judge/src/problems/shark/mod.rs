//! 16236: the seconds in which a shark eats, nearest first, every smaller fish that it can reach.

use super::prelude::*;

/// A square with `0` for an empty cell, a fish's size, or `9` for the shark.
pub struct Shark(Board);

const EMPTY: u8 = b'0';
const SHARK: u8 = b'9';

impl Shark {
    /// Each fish that is eaten, with the second.
    fn meals(&self, budget: &Budget) -> Solved<Vec<(Cell, u32)>> {
        let mut meal = (self.0.piece(SHARK), 0);
        let (mut sea, mut size, mut eaten, mut meals) = (self.0.clone(), 2, 0, Vec::new());
        loop {
            sea[meal.0] = EMPTY;
            let grid = sea.grid_where(|&fish| u32::from(fish - EMPTY) <= size)?;
            let distances = Search::new(&grid, [meal.0]).budget(budget).distances()?;
            let food = sea.cells().filter(|&cell| (1..size).contains(&u32::from(sea[cell] - EMPTY)));
            let timed = food.filter_map(|cell| Some((cell, meal.1 + distances.get(&cell)?)));
            let Some(next) = timed.min_by_key(|&(_, second)| second) else { return Ok(meals) };
            (meal, (size, eaten)) = (next, if eaten + 1 == size { (size + 1, 0) } else { (size, eaten + 1) });
            meals.push(meal);
        }
    }

    fn stocked(rng: &mut Rng, side: usize, percent: u8, largest: u8) -> Self {
        let fish =
            |_| if rng.u8(..100) < percent { EMPTY + rng.u8(1..=largest).min(rng.u8(1..=largest + 1)) } else { EMPTY };
        Self(Board::from_fn(side, side, fish).scatter(rng, [SHARK]))
    }
}

impl Problem for Shark {
    const INFO: Info =
        Info::new("16236", "shark", "problem-title-shark").limits(2000, 512).derived("view-why-last-meal");
    const CORNERS: &[&str] =
        &["2/9 1/1 2", "2/9 0/0 0", "2/9 2/3 1", "2/9 3/3 1", "3/1 9 1/3 3 3/3 3 3", "3/0 9 0/1 0 1/0 0 2"];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self::stocked(rng, 20, 100, 6),
        |rng| Self::stocked(rng, 20, 100, 1),
        |rng| Self::stocked(rng, 20, 40, 6),
    ];

    shrinks!(smaller(|fish| if fish == SHARK { SHARK } else { EMPTY }));

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let sides = Sides::square_line(reader, 2..=20)?;
        let check = |reader: &mut Reader<'_>, _, fish| {
            reader.refuse_if(reader.last(), || b"78".contains(&fish), "reader-fish-size")
        };
        sides
            .symbols(reader, Spacing::Spaced, b"0123456789", check)?
            .with_one_each(reader, &[(SHARK, "reader-shark")])
            .map(Self)
    }

    fn print(&self) -> String {
        line(self.0.rows()) + &self.0.print_rows(Spacing::Spaced)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let ids = [
            "advice-nine-left",
            "advice-equal-fish-eaten",
            "advice-equal-fish-blocks",
            "advice-meals-not-reset",
            "advice-tie-by-column",
        ];
        let ([keeps_nine, eats_equal, is_blocked, keeps_count, by_column], takes_first) =
            (ids.map(|advice| slips.has(advice)), slips.has_in_order("advice-tie-by-move-order"));
        let mut sea = slips.field(&self.0, EMPTY);
        let (moves, mut shark, mut size, mut eaten, mut seconds) = (sea.moves(&FOUR), sea.piece(SHARK), 2, 0, 0);
        sea[shark] = if keeps_nine { SHARK } else { EMPTY };
        while slips.running() {
            let fish = |spot| i64::from(sea[spot] - EMPTY);
            let found =
                slips.search([shark]).by(|spot| moves.onto(spot, |next| fish(next) <= size - i64::from(is_blocked)));
            let food = found.visits().filter(|&(spot, _)| (1..size + i64::from(eats_equal)).contains(&fish(spot)));
            let place = |spot: Spot| if by_column { (spot.column, spot.row) } else { (spot.row, spot.column) };
            let Some((spot, distance)) =
                food.min_by_key(|&(spot, distance)| (distance, (!takes_first).then(|| place(spot))))
            else {
                break;
            };
            (shark, sea[spot], eaten, seconds) = (spot, EMPTY, eaten + 1, seconds + distance);
            if eaten == size {
                (size, eaten) = (size + 1, if keeps_count { eaten } else { 0 });
            }
        }
        line(slips.count(seconds, "advice-counts-moves"))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.meals(budget)?.last().map_or(0, |meal| meal.1)))
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        let meals = self.meals(budget)?;
        let second = |cell| meals.iter().find(|meal| meal.0 == cell).map(|meal| meal.1);
        let look = |cell: Cell, number| match self.0[cell] {
            EMPTY => (Paint::Water, None),
            SHARK => (Paint::Green, None),
            _ => (if second(cell).is_some() { Paint::Orange } else { Paint::Wall }, number),
        };
        let sizes =
            Stage::new(say!("problem-fish-sizes"), &self.0, |cell| look(cell, Some((self.0[cell] - EMPTY).into())));
        let seconds = Stage::new(say!("problem-meal-seconds"), &self.0, |cell| look(cell, second(cell)));
        let legend = [
            (Paint::Green, say!("reader-shark")),
            (Paint::Orange, say!("problem-eaten")),
            (Paint::Wall, say!("problem-not-eaten")),
        ];
        stages::scene(vec![sizes, seconds], &legend, say!("problem-meals", count = meals.len()))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        let meals = Vec::from_iter(self.meals(budget)?.into_iter().map(|(cell, second)| format!("({cell}) {second}")));
        Ok(text::captioned(say!("problem-each-meal"), (!meals.is_empty()).then(|| text::folded(meals, " → "))))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (side, percent, largest) =
            (scale.pick(rng, 2, if scale == Scale::Medium { 20 } else { 5 }), rng.u8(30..=80), rng.u8(2..=6));
        Self::stocked(rng, side, percent, largest)
    }
}
