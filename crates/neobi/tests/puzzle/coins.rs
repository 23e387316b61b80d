use std::collections::HashSet;

use fastrand::Rng;
use neobi::Search;
use neobi::puzzle::{Coins, Placement};

const PRESSES: [(&str, (isize, isize)); 4] = [("U", (-1, 0)), ("D", (1, 0)), ("L", (0, -1)), ("R", (0, 1))];

type Cells = Vec<(usize, usize)>;

/// The rules once more: the coins that are left after a press.
fn press(walls: &[Vec<bool>], coins: &Cells, (down, right): (isize, isize)) -> Cells {
    let moved = |&(row, column): &(usize, usize)| {
        let next = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        Some(if *walls.get(next.0)?.get(next.1)? { (row, column) } else { next })
    };
    coins.iter().filter_map(moved).collect()
}

fn fewest_presses(walls: &[Vec<bool>], start: &Cells) -> Option<u32> {
    let (mut seen, mut layer, mut presses) = (HashSet::from([start.clone()]), vec![start.clone()], 0);
    while !layer.is_empty() {
        presses += 1;
        layer = layer.iter().flat_map(|coins| PRESSES.map(|(_, way)| press(walls, coins, way))).collect();
        if layer.iter().any(|coins| coins.len() + 1 == start.len()) {
            return Some(presses);
        }
        layer.retain(|coins| coins.len() == start.len() && seen.insert(coins.clone()));
    }
    None
}

#[test]
fn any_number_of_coins_matches_the_plain_queue() {
    let (mut rng, mut answers) = (Rng::with_seed(1), HashSet::new());
    for _ in 0..2000 {
        let (rows, columns) = (rng.usize(1..7), rng.usize(1..7));
        let is_edge = |row, column| [0, rows - 1].contains(&row) || [0, columns - 1].contains(&column);
        let mut is_wall = |row, column| rng.f32() < if is_edge(row, column) { 0.75 } else { 0.2 };
        let walls: Vec<Vec<_>> =
            (0..rows).map(|row| (0..columns).map(|column| is_wall(row, column)).collect()).collect();
        let cells = (0..rng.usize(2..7)).map(|_| (rng.usize(..rows), rng.usize(..columns)));
        let mut start: Cells = cells.filter(|&(row, column)| !walls[row][column]).collect();
        start.sort_unstable();
        let coins = Coins::new(rows, columns, |row, column| !walls[row][column]).unwrap();
        let Ok(placement) = coins.place(start.clone()) else {
            assert!(start.len() < 2);
            continue;
        };

        let path = Search::new(&coins, [placement]).path_to(&Placement::WON).unwrap();
        let distance = path.as_ref().map(|path| path.distance());
        assert_eq!(distance, fewest_presses(&walls, &start), "{walls:?} {start:?}");
        answers.insert(distance);
        let Some(path) = path else { continue };
        let along = coins.cells_along(&path);
        assert_eq!((&along[0], along.len()), (&start, path.states().len()));
        for (pair, name) in along.windows(2).zip(path.moves(&coins).unwrap()) {
            assert_eq!(press(&walls, &pair[0], PRESSES.iter().find(|press| press.0 == name).unwrap().1), pair[1]);
        }
    }
    assert!(answers.contains(&None) && answers.contains(&Some(5)), "{answers:?}");
}

#[test]
fn a_closed_board_is_known_at_once_however_many_coins_it_holds() {
    let coins =
        Coins::new(30, 30, |row, column| row % 29 != 0 && column % 29 != 0 && (row * 7 + column) % 11 != 3).unwrap();
    let start = coins.place((1..29).map(|row| (row, row)).filter(|(row, _)| row * 8 % 11 != 3)).unwrap();
    assert_eq!(Search::new(&coins, [start]).max_states(1).path_to(&Placement::WON), Ok(None));
}
