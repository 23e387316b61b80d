//! What can be wrong with a puzzle, or with a state of one.

use crate::sentence::{Quoted, Sentence};

/// Why a puzzle, or a state of one, cannot be made. It displays as the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct PuzzleError {
    cause: Box<PuzzleCause>,
    index: Option<usize>,
}

impl PuzzleError {
    /// Which of the tiles, pieces, positions or coins that were given is at fault, counted from 0.
    pub fn index(&self) -> Option<usize> {
        self.index
    }

    /// What it displays, for wording in another language.
    #[doc(hidden)]
    pub fn sentence(&self) -> Sentence {
        self.cause.sentence()
    }
}

impl From<PuzzleCause> for PuzzleError {
    fn from(cause: PuzzleCause) -> Self {
        Self { cause: Box::new(cause), index: None }
    }
}

impl PuzzleCause {
    pub(super) fn at(self, index: usize) -> PuzzleError {
        PuzzleError { index: Some(index), ..self.into() }
    }
}

sentences! {
    "engine" pub(super) PuzzleCause {
        SlideSize { max: usize, rows: usize, columns: usize } =>
            "a sliding puzzle has from 1 to {max} cells, as in 5 x 5, not {rows} x {columns}",
        TileCount { rows: usize, columns: usize, cells: usize, given: usize } =>
            "a {rows} x {columns} board has {cells} cells, not {given}",
        WrongTile { fault: TileFault, rows: usize, columns: usize, last: usize } =>
            "{fault}; a {rows} x {columns} board has each of 0 to {last} once, with 0 for the blank",

        NoPieces => "the puzzle has no pieces; give a label for each position",
        TooManyPieces { max: usize } => "a puzzle has at most {max} pieces",
        TooManyMoves { max: usize } => "a puzzle has at most {max} moves",
        PancakeCount { max: usize, count: usize } => "a stack has from 1 to {max} pancakes, not {count}",
        WildcardLabel => "'?' stands for any piece, so it cannot be a label; rename it",
        WildcardState => "'?' can stand only in a goal; name the piece",
        NoPosition { position: usize, count: usize } =>
            "position {position} does not exist; positions go from 1 to {count}",
        PositionTwice { position: usize } =>
            "position {position} is named twice in one move; its cycles must share no position",
        MoveNameTwice { name: String } => "two moves are called {name}; rename one",
        LabelCount { positions: usize, given: usize } =>
            "the puzzle has {positions} positions, not {given}; give a label for each",
        UnknownPiece { label: Quoted, known: String } => "{label} is not a piece; the pieces are {known}",
        PieceTooOften { label: Quoted, copies: usize } => "{label} is there too often; the puzzle has {copies} of it",

        NotAMove { text: Quoted } => "{text} is not a move; write +k, -k, *k or /k, and perhaps a cost, as in *2:0",
        OperandTooLarge { text: Quoted } => "{text} has a number that does not fit in 64 bits",
        BadMoveCost { text: Quoted } => "{text} has a cost that is not a whole number from 0 to 2^64 - 1",
        EmptyRange { start: i64, end: i64 } => "the range {start}..{end} is empty; put its lower end first",
        DivisionByZero => "the move /0 divides by zero; leave it out",

        CoinBoardSize { rows: usize, columns: usize } => "a coin board has from 1 to 2^30 cells, not {rows} x {columns}",
        CoinOffBoard { row: usize, column: usize, rows: usize, columns: usize } =>
            "the coin at {row},{column} is off the {rows} x {columns} board",
        CoinOnWall { row: usize, column: usize } => "the coin at {row},{column} is on a wall",
        NoCoin => "the board has no coin, but needs two or more",
        OneCoin => "the board has only one coin, but needs two or more",
    }
}

sentences! {
    "engine" pub(super) TileFault {
        Twice { tile: usize } => "tile {tile} is there twice",
        TooLarge { tile: usize } => "tile {tile} is too large",
        TwiceAndMissing { tile: usize, missing: usize } => "tile {tile} is there twice, and {missing} is missing",
        TooLargeAndMissing { tile: usize, missing: usize } => "tile {tile} is too large, and {missing} is missing",
    }
}
