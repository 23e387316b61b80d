//! Boards of the 15-puzzle, whose goal is `0 1 2 ... 15`.

use neobi::puzzle::Slide;
use serde_json::Value;

pub type Tiles = [u8; 16];

pub const GOAL: Tiles = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// A file with a board a line. A line is the 16 tiles, or a JSON object whose `run` is the arguments of a
/// `neobi puzzle slide` command.
pub fn read(path: &str) -> Vec<Tiles> {
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let board = |line: &str| {
        let object: Value = serde_json::from_str(line).unwrap_or_default();
        let words = object["run"][2].as_str().unwrap_or(line).split([' ', '/']);
        let tiles: Vec<u8> = words.filter_map(|word| word.parse().ok()).collect();
        tiles.try_into().unwrap_or_else(|_| panic!("{path}: this is no board: {line}"))
    };
    text.lines().filter(|line| !line.trim().is_empty()).map(board).collect()
}

/// Solvable boards drawn uniformly, as Korf's were.
pub fn random(count: usize) -> Vec<Tiles> {
    let (slide, mut random) = (Slide::new(4, 4).expect("the shape is sound"), fastrand::Rng::with_seed(1985));
    let board = |tiles: &Tiles| slide.board(tiles).expect("each tile is there once");
    let shuffled = std::iter::repeat_with(|| {
        let mut tiles = GOAL;
        random.shuffle(&mut tiles);
        tiles
    });
    shuffled.filter(|tiles| slide.connects(board(tiles), board(&GOAL))).take(count).collect()
}
