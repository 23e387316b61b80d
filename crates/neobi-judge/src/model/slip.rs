//! One slip, and what a program that makes it does.

use neobi_words::{Message, say};

use crate::MessageId;

/// The name of a difference between right programs, and a choice.
pub type Habit = (&'static str, usize);

/// What a slip says of a program, which decides how it is told from others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A fault in the code.
    Cause,
    /// A cause whose output depends on the order of the moves, or on when the goal is tested.
    Ordered,
    /// A cause in the table of moves.
    Move,
    /// A cause in the test of the bounds.
    Bound,
    /// A cause that may cost only time.
    Slow,
    /// A pattern in the output that many causes give, such as one too many. It is what those causes share.
    Symptom,
    /// A kind of input on which alone the program fails.
    Condition,
}

/// One way for a model to go wrong.
#[derive(Clone, Debug)]
pub struct Slip {
    pub(super) key: (&'static str, &'static str),
    pub(super) way: usize,
    /// The one search that it is made in, if not in all.
    pub part: Option<MessageId>,
    pub kind: Kind,
    /// What is wrong and the fix, whichever part it is in.
    pub advice: Message,
}

impl Slip {
    /// Its advice, after the part of the program that it is in.
    pub fn placed_advice(&self) -> Message {
        match self.part {
            Some(part) => say!("advice-in-part", part = Message::new(part)).and(self.advice.clone()),
            None => self.advice.clone(),
        }
    }

    /// A name that is unique within its problem, such as `move-missing.four.2`.
    pub fn name(&self) -> String {
        let way = if self.way > 0 { self.way.to_string() } else { String::new() };
        let words = [self.key.0, self.key.1, &way, self.part.unwrap_or_default()];
        let words = words.iter().filter(|word| !word.is_empty()).map(|word| word.trim_start_matches("advice-"));
        words.collect::<Vec<_>>().join(".")
    }
}

/// What a program does with an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    /// It prints this, in which [`LOST`](super::LOST) stands for a value that the program never found.
    Prints(String),
    /// It crashes on an index.
    OutOfBounds,
    /// It never ends.
    Endless,
    /// It is likely to fail, in a way that depends on the program.
    MayFail,
    /// It may print larger numbers than the right ones, and is otherwise right.
    MayExceed,
    /// The model ran out of steps, so nothing is known.
    TooLong,
}

impl Prediction {
    /// Whether a program may pass or fail, and fit it either way.
    pub fn is_vague(&self) -> bool {
        matches!(self, Self::MayFail | Self::MayExceed)
    }
}
