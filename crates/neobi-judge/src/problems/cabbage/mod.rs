//! 1012: the groups of cabbages in each field.

use std::collections::HashSet;

use neobi::grid::Moves;

use super::prelude::*;
use crate::shared::{groups, shrink};

/// The tests of one input.
pub struct Cabbage(Vec<CabbageField>);

/// One test: a field, and the cabbages in input order.
#[derive(Clone, Debug)]
struct CabbageField {
    rows: usize,
    columns: usize,
    planted: Vec<Cell>,
}

impl CabbageField {
    /// The field with `1` for each cabbage.
    fn board(&self) -> Board {
        self.planted.iter().fold(Board::filled(self.rows, self.columns, b'0'), |board, &cell| board.with(cell, b'1'))
    }

    fn of(board: &Board) -> Self {
        Self { rows: board.rows(), columns: board.columns(), planted: board.find(b'1').collect() }
    }

    fn random(rng: &mut Rng, sides: (usize, usize)) -> Self {
        let mut field = Self::of(&groups::random(rng, sides).scatter(rng, [b'1']));
        if rng.bool() {
            rng.shuffle(&mut field.planted);
        }
        field
    }

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let mut side = |what| reader.limited(what, 1..=50, 1..=Sides::MAX_UNLISTED_SIDE);
        let (columns, rows) = (side("reader-width")?, side("reader-height")?);
        let count = reader.count("reader-cabbages", 1..=2500)?;
        reader.end_line()?;
        let (mut planted, mut known) = (Vec::new(), HashSet::new());
        for index in 0..count {
            if reader.at_end() {
                return Err(reader.unexpected(say!("reader-nth-cabbage", number = index + 1, count)));
            }
            let column = reader.number("reader-cabbage-x", 0..=columns - 1)?;
            let place = reader.last();
            let cell = Cell::new(reader.number("reader-cabbage-y", 0..=rows - 1)?, column);
            reader.refuse_if(place, || !known.insert(cell), "reader-cabbage-twice")?;
            reader.end_line()?;
            planted.push(cell);
        }
        Ok(Self { rows, columns, planted })
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        let kept = |span| Self { planted: shrink::without(&self.planted, span), ..*self };
        let board = self.board();
        let cut = board.cuts().map(move |(rows, columns)| Self::of(&board.cut(&rows, &columns)));
        Box::new(cut.chain(shrink::spans(self.planted.len()).map(kept)))
    }
}

impl Cabbage {
    fn boards(&self) -> Vec<Board> {
        self.0.iter().map(CabbageField::board).collect()
    }
}

impl Problem for Cabbage {
    const INFO: Info = Info::new("1012", "cabbage", "problem-title-cabbage").limits(1000, 512);
    const CORNERS: &[&str] = &[
        "1/1 1 1/0 0",
        "1/2 2 2/0 0/1 1",
        "1/3 1 2/0 0/2 0",
        "1/1 3 2/0 0/0 2",
        "1/2 2 3/1 0/0 1/1 1",
        "1/3 2 5/0 0/2 0/0 1/1 1/2 1",
        "2/1 1 1/0 0/1 1 1/0 0",
        "2/3 3 1/1 0/3 3 2/0 0/2 0",
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |_| Self(vec![CabbageField::of(&Board::filled(50, 50, b'1'))]),
        |_| Self(vec![CabbageField::of(&Board::corridor(50, 50, *b"10")), CabbageField::of(&groups::chequered(50))]),
        |rng| Self((0..10).map(|_| CabbageField::random(rng, (50, 50))).collect()),
    ];

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        reader.tests(CabbageField::read).map(Self)
    }

    fn print(&self) -> String {
        let field = |CabbageField { rows, columns, planted }: &CabbageField| {
            format!(
                "{columns} {rows} {}\n{}",
                planted.len(),
                lines(planted.iter().map(|cell| format!("{} {}", cell.column, cell.row)))
            )
        };
        line(self.0.len()) + &join(self.0.iter().map(field), "")
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        self.0.iter().map(|field| Ok(line(groups::of(&field.board(), Moves::Four, budget)?.count()))).collect()
    }

    fn explain(&self, budget: &Budget) -> Solved<Option<Explanation>> {
        groups::explain(&self.boards(), Moves::Four, budget)
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        Self(scale.tests(rng, |rng| {
            let sides = scale.sides(rng, 1..=50);
            CabbageField::random(rng, sides)
        }))
    }

    fn many_routes() -> Option<Self> {
        Some(Self(vec![CabbageField::of(&Board::filled(24, 24, b'1'))]))
    }

    fn few_routes() -> Option<Self> {
        Some(Self(vec![CabbageField::of(&Board::corridor(24, 24, *b"10"))]))
    }

    fn smaller(&self) -> Candidates<'_, Self> {
        Box::new(shrink::tests(&self.0, CabbageField::smaller).map(Self))
    }

    fn size(&self) -> usize {
        self.0.iter().map(|field| field.rows * field.columns).max().unwrap_or(0)
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        let (keeps_board, mut planted) = (slips.has("advice-board-not-cleared"), Vec::new());
        slips.tests(&self.0, |test| {
            planted.retain(|_| keeps_board);
            planted.extend(&test.planted[..test.planted.len() - usize::from(slips.has("advice-last-cabbage-unread"))]);
            let mut field = slips.field(&Board::filled(test.rows, test.columns, b'0'), b'0');
            planted.iter().for_each(|&cell: &Cell| field[cell.into()] = b'1');
            groups::count(slips, &field, &FOUR)
        })
    }

    fn scene(&self, budget: &Budget) -> Solved<Scene> {
        crate::scenes::first(&self.0, |field| boards::islands(&field.board(), Moves::Four, budget))
    }
}
