//! 2636: cheese melts wherever it touches the outside air.

use super::prelude::*;
use crate::shared::cheese::{self, CHEESE, EMPTY};

/// A board with `1` for cheese.
pub struct Cheese(pub Board);

fn output(layers: &[u64]) -> String {
    lines([layers.len() as u64, layers.last().copied().unwrap_or(0)])
}

impl Problem for Cheese {
    const INFO: Info = Info::new("2636", "cheese", "치즈", "Cheese").limits(1000, 128);
    const CORNERS: &[&str] = &[
        "3 3/0 0 0/0 1 0/0 0 0",
        "3 5/0 0 0 0 0/0 1 1 1 0/0 0 0 0 0",
        "5 3/0 0 0/0 1 0/0 1 0/0 0 0/0 0 0",
        "5 5/0 0 0 0 0/0 1 1 1 0/0 1 1 1 0/0 1 1 1 0/0 0 0 0 0",
        "5 5/0 0 0 0 0/0 1 1 1 0/0 1 0 1 0/0 1 1 1 0/0 0 0 0 0",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self(cheese::solid()),
        |rng| Self(cheese::random(rng, (100, 100))),
        |_| Self(Board::filled(100, 100, EMPTY).with((50, 50), CHEESE)),
    ];

    fn read(reader: &mut Reader<'_>) -> Read<Self> {
        let board = cheese::read(reader, 1..=100)?;
        reader.doubt(reader.last(), || cheese::largest_piece(&board) != board, "cheese in several pieces");
        Ok(Self(board))
    }

    fn print(&self) -> String {
        self.0.print(First::Rows, Spacing::Spaced)
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(output(self.0.grid(CHEESE)?.melt(1, budget)?.layers()))
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        cheese::explain(&self.0, 1, budget)
    }

    fn constructed(rng: &mut Rng) -> Vec<Self> {
        cheese::hollow_blocks(rng).map(Self).collect()
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        let (rows, columns) = scale.sides(rng, 1..=98);
        Self(cheese::random(rng, (rows + 2, columns + 2)))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(cheese::crumb()))
    }

    fn smaller(&self) -> Steps<'_, Self> {
        Box::new(self.0.smaller(|_| EMPTY).map(Self))
    }

    fn size(&self) -> usize {
        self.0.values().len()
    }

    fn mistakes() -> Vec<Mistake<Self>> {
        let mut mistakes = lift(cheese::mistakes(1, output), |cheese: &Self| &cheese.0);
        mistakes.extend([
            Mistake::only_when(
                "melts-in-one-hour",
                say(
                    "It goes wrong only when all the cheese melts in the first hour. The second number is then the count \
                     at the start, so count the cheese before each hour, the first included.",
                    "치즈가 한 시간 만에 모두 녹는 경우에만 틀립니다. 이때 둘째 줄의 답은 처음 치즈의 개수이므로, \
                     첫 시간을 포함해 매시간 녹이기 전에 개수를 세어 주세요.",
                ),
                |cheese: &Self| cheese::layers(&cheese.0, 1).is_some_and(|layers| layers.len() == 1),
            ),
            Mistake::new(
                "counts-after-melting",
                say(
                    "The second number is always 0: the cheese is counted after the last hour. Keep the count from just before it.",
                    "둘째 줄이 항상 0입니다. 다 녹은 뒤의 개수가 아니라, 마지막으로 녹기 직전의 개수를 저장해 두었다가 출력해 주세요.",
                ),
                |cheese: &Self| Some(lines([cheese::layers(&cheese.0, 1)?.len(), 0])),
            ),
        ]);
        mistakes
    }
}
