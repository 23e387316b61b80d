//! Rush Hour: cars slide along their length, until the red one, `X`, reaches the exit on the right.
//!
//! `cargo run --example rush_hour`

use std::convert::Infallible;

use neobi::{Error, Named, Search, Space};

const JAM: &str = "..FDDC\
                   EEFHHC\
                   XXF.KA\
                   ..IIKA\
                   .G..J.\
                   .GBBJ.";

/// The car on each of the 6 x 6 cells.
type Lot = [u8; 36];

struct RushHour;

impl RushHour {
    /// Calls `emit` with each move, a car and how far it goes right or down, and the lot after it.
    fn moves(lot: &Lot, mut emit: impl FnMut((char, isize), Lot)) {
        for first in (0..36).filter(|&cell| lot[cell] != b'.' && !lot[..cell].contains(&lot[cell])) {
            let last = lot.iter().rposition(|&car| car == lot[first]).unwrap_or(first);
            let stride = if last - first < 6 { 1 } else { 6 };
            for (way, mut nose, mut tail) in [(1, last, first), (-1, first, last)] {
                let mut moved = *lot;
                for distance in 1.. {
                    let ahead = nose.wrapping_add_signed(way * stride);
                    if moved.get(ahead) != Some(&b'.') || (stride == 1 && ahead / 6 != nose / 6) {
                        break;
                    }
                    moved.swap(ahead, tail);
                    (nose, tail) = (ahead, tail.wrapping_add_signed(way * stride));
                    emit((lot[first].into(), way * distance), moved);
                }
            }
        }
    }
}

impl Space for RushHour {
    type State = Lot;
    type Error = Infallible;

    fn successors(&self, lot: &Lot, mut emit: impl FnMut(Lot)) -> Result<(), Infallible> {
        Self::moves(lot, |_, moved| emit(moved));
        Ok(())
    }
}

impl Named for RushHour {
    type Move = String;

    fn move_between(&self, from: &Lot, to: &Lot) -> Option<String> {
        let mut name = None;
        Self::moves(from, |(car, distance), moved| {
            if moved == *to {
                name = Some(format!("{car}{distance:+}"));
            }
        });
        name
    }
}

fn solve(jam: &str) -> Result<Option<Vec<String>>, Error> {
    let start = jam.as_bytes().try_into().expect("a lot has 36 cells");
    let path = Search::new(&RushHour, [start]).find(|lot| lot[17] == b'X')?;
    Ok(path.and_then(|path| path.moves(&RushHour)))
}

fn main() -> Result<(), Error> {
    match solve(JAM)? {
        Some(moves) => println!("{} moves: {}", moves.len(), moves.join(" ")),
        None => println!("The red car cannot get out."),
    }
    Ok(())
}

#[test]
fn a_lorry_makes_way_unless_it_is_held() {
    let lot = |last_row| ["...O..", "...O..", "XX.O..", "......", "......", last_row].concat();
    assert_eq!(solve(&lot("......")).unwrap().unwrap(), ["O+3", "X+4"]);
    assert_eq!(solve(&lot("AAABBB")), Ok(None));
}

#[test]
fn the_jam_takes_10_moves() {
    assert_eq!(solve(JAM).unwrap().unwrap().len(), 10);
}
