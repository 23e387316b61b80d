//! Klotski: bring the large square to the middle of the bottom edge. One piece going any distance is a move.
//!
//! `cargo run --release --example klotski`

use neobi::{Error, Path, Search, from_fn};

/// A piece is the set of its cells. A spare row and a spare bit in each row lie round the board, as its walls.
type Piece = u64;

/// Sorted, so that two pieces of one shape can change places without making a new state.
type Board = [Piece; 10];

const CELLS: Piece = 0b01111_01111_01111_01111_01111 << 5;
const CLASSIC: [&str; 5] = ["ABBC", "ABBC", "DEEF", "DGHF", "I..J"];
const AT_THE_EXIT: [&str; 5] = ["....", "....", "....", ".BB.", ".BB."];

fn bit(row: usize, column: usize) -> Piece {
    1 << (5 * (row + 1) + column)
}

fn piece(picture: [&str; 5], letter: u8) -> Piece {
    (0..20).filter(|cell| picture[cell / 4].as_bytes()[cell % 4] == letter).map(|cell| bit(cell / 4, cell % 4)).sum()
}

fn classic() -> [Piece; 10] {
    b"ABCDEFGHIJ".map(|letter| piece(CLASSIC, letter))
}

fn moves(board: &Board) -> Vec<Board> {
    let mut boards = Vec::new();
    for (index, &piece) in board.iter().enumerate() {
        let free = CELLS & !board.iter().sum::<Piece>() | piece;
        // Where one piece can go is a small search of its own.
        let nudges =
            from_fn(|&at: &Piece| [at << 1, at >> 1, at << 5, at >> 5].into_iter().filter(|&to| to & !free == 0));
        for place in Search::new(&nudges, [piece]).order().expect("there is no budget").into_iter().skip(1) {
            let mut moved = *board;
            moved[index] = place;
            moved.sort_unstable();
            boards.push(moved);
        }
    }
    boards
}

fn solve() -> Result<Path<Board>, Error> {
    let mut start = classic();
    start.sort_unstable();
    let goal = piece(AT_THE_EXIT, b'B');
    let path = Search::new(&from_fn(moves), [start]).find(|board| board.contains(&goal))?;
    Ok(path.expect("the classic layout can be solved"))
}

fn main() -> Result<(), Error> {
    let path = solve()?;
    let mut pieces = classic();
    for board in path.states() {
        // One piece has moved, and it keeps its letter.
        let arrived = board.iter().find(|piece| !pieces.contains(piece));
        if let Some((left, arrived)) = pieces.iter_mut().find(|piece| !board.contains(piece)).zip(arrived) {
            *left = *arrived;
        }
        let letter =
            |cell| pieces.iter().zip('A'..).find(|(piece, _)| *piece & cell != 0).map_or('.', |(_, name)| name);
        (0..5).for_each(|row| println!("{}", String::from_iter((0..4).map(|column| letter(bit(row, column))))));
        println!();
    }
    println!("{} moves", path.distance());
    Ok(())
}

#[test]
fn the_classic_layout_takes_81_moves() {
    assert_eq!(solve().unwrap().distance(), 81);
}
