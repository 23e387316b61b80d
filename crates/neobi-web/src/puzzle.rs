//! A question about a puzzle.

use neobi::Budget;
use neobi::puzzle::{NumberMove, Numbers};
use neobi::read::{Input, puzzle as read};
use neobi_ask::puzzle::{NumberTask, Puzzle, Task};
use neobi_ask::{Distance, Error};
use neobi_words::Message;
use serde::Deserialize;

use crate::input;
use crate::request::Outcome;

/// Named as the commands of `neobi puzzle`. A `puzzle` is a built-in one's name, or the text of a puzzle file.
#[derive(Deserialize)]
#[serde(tag = "question", rename_all = "lowercase")]
pub enum PuzzleRequest {
    Slide {
        board: String,
        #[serde(default)]
        to: Vec<String>,
    },
    Numbers {
        from: Vec<i64>,
        to: Vec<i64>,
        moves: Option<String>,
        range: (i64, i64),
        #[serde(default)]
        count: bool,
    },
    Coins {
        board: String,
    },
    Solve {
        puzzle: String,
        from: Vec<String>,
        #[serde(default)]
        to: Vec<String>,
    },
    Census {
        puzzle: String,
    },
}

impl PuzzleRequest {
    pub fn ask(
        &self,
        max_depth: Option<Distance>,
        notes: &mut Vec<Message>,
        budget: &Budget<'_>,
    ) -> Result<Outcome, Error> {
        let (task, read_notes) = match self {
            Self::Slide { board, to } => Task::slide(input(board.as_bytes()), inputs(to), None)?,
            Self::Numbers { from, to, moves, range, count } => {
                let moves = moves.as_deref().unwrap_or(NumberTask::MOVES).split(',').map(str::parse);
                let moves: Vec<NumberMove> = moves.collect::<Result<_, _>>()?;
                let task = NumberTask::new(Numbers::new(moves, range.0..=range.1)?, from.clone(), to.clone());
                (Task::Numbers(task.counting(*count)), Vec::new())
            }
            Self::Coins { board } => Task::coins(input(board.as_bytes()), None)?,
            Self::Solve { puzzle, from, to } => Task::of(&open(puzzle, notes)?, inputs(from), inputs(to))?,
            Self::Census { puzzle } => return Ok(Outcome::Census(open(puzzle, notes)?.census(max_depth, budget)?)),
        };
        notes.extend(read_notes.iter().map(Message::from));
        task.solve(max_depth, budget).map(Outcome::Solution).map_err(|error| task.explain(error))
    }
}

fn inputs(texts: &[String]) -> Vec<Input<'_>> {
    texts.iter().map(|text| input(text.as_bytes())).collect()
}

fn open(text: &str, notes: &mut Vec<Message>) -> Result<Puzzle, Error> {
    if !text.contains('=') {
        return Puzzle::named(text, None)?.ok_or_else(|| Puzzle::unknown(text));
    }
    let setup = read::permutation(input(text.as_bytes()))?;
    notes.extend(setup.notes.iter().map(Message::from));
    Ok(setup.puzzle.into())
}
