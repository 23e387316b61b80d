//! The slips in an answer, in a series of tests, and in the layout of the output.

use neobi_words::{Message, say};

use super::{Kind, Model, Slips};
use crate::MessageId;
use crate::shared::text::{join, lines};

/// Stands in an output for a value that a program never found. It may print 0, -1, its infinity or nothing there.
pub const LOST: &str = "None";

impl Slips<'_> {
    /// A number that is easily one off. `hint` is a sentence on what it counts.
    pub fn count(&self, value: i64, hint: MessageId) -> i64 {
        let advice = |way| match way {
            0 => say!("advice-one-too-large").and(Message::new(hint)),
            _ => say!("advice-one-too-small").and(Message::new(hint)),
        };
        self.offer(Kind::Symptom, ("off-by-one", hint), 2, &advice).map_or(value, |way| value + [1, -1][way])
    }

    /// A [`count`](Self::count) as text, or `word` for none. Where the statement promises one, `word` is [`LOST`].
    pub fn answer(&self, value: Option<i64>, hint: MessageId, word: &'static str) -> String {
        let number = self.count(value.unwrap_or(0), hint);
        let offer = |kind, name| self.offer(kind, (name, ""), 1, &|_| say!("advice-no-answer", word)).is_some();
        let is_unhandled = word != LOST && offer(Kind::Symptom, "no-answer-unhandled");
        if word != LOST && offer(Kind::Condition, "no-answer") && value.is_none() {
            self.may_fail();
        }
        match value {
            Some(_) => number.to_string(),
            // A program that adds 1 to every answer may add it to its -1 too.
            None if is_unhandled || (number != 0 && self.habit("shifts-no-answer", 2) == 1) => LOST.into(),
            None => word.into(),
        }
    }

    /// Whether the slip is in a [`count`](Self::count).
    pub fn is_off_by_one(&self) -> bool {
        self.slip.is_some_and(|slip| slip.key.0 == "off-by-one")
    }

    /// The answers to the tests of one input, a line each.
    pub fn tests<T>(&self, tests: &[T], mut answer: impl FnMut(&T) -> String) -> String {
        self.fails_if("advice-between-tests", || tests.len() > 1);
        self.in_tests.set(true);
        let (adds_up, mut total) = (self.has("advice-count-carried-over"), 0);
        lines(tests.iter().map(|test| match answer(test) {
            text if adds_up && let Ok(count) = text.parse::<i64>() => {
                total += count;
                total.to_string()
            }
            text => text,
        }))
    }

    /// Numbers that are to be printed in ascending order.
    pub fn sorted(&self, mut numbers: Vec<i64>) -> Vec<i64> {
        if !self.has("advice-unsorted") {
            numbers.sort_unstable();
        }
        if self.has("advice-descending") {
            numbers.reverse();
        } else if self.has("advice-sorted-as-text") {
            numbers.sort_by_key(i64::to_string);
        } else if self.has("advice-repeats-lost") {
            numbers.dedup();
        }
        numbers
    }

    pub(super) fn symptom(&self, advice: MessageId) -> bool {
        self.offer(Kind::Symptom, (advice, ""), 1, &|_| Message::new(advice)).is_some()
    }

    /// Runs a model, with the slips that any program can make around it.
    pub(super) fn program(&self, model: Model<'_>) -> String {
        if self.symptom("advice-always-out-of-bounds") {
            self.out_of_bounds();
        }
        let output = model(self);
        if self.symptom("advice-prints-nothing") {
            return String::new();
        }
        let (rows, words): (Vec<_>, Vec<_>) = (output.lines().collect(), output.split_ascii_whitespace().collect());
        // A slip is offered only by an output that it suits, but is then made on all.
        let has = |suits: bool, advice| (suits || self.slip.is_some()) && self.symptom(advice);
        let (has_lines, has_spaces) = (rows.len() > 1, words.len() > rows.len());
        if has(has_lines, "advice-last-line-missing") {
            lines(&rows[..rows.len().saturating_sub(1)])
        } else if has(has_lines, "advice-lines-joined") {
            join(rows, " ")
        } else if has(has_lines, "advice-lines-run-together") {
            rows.concat()
        } else if has(has_spaces, "advice-line-split") {
            lines(words)
        } else if has(has_spaces, "advice-spaces-missing") {
            output.replace(' ', "")
        } else if has(rows.len() == 2, "advice-lines-reversed") {
            lines(rows.iter().rev())
        } else if has(has_spaces && !has_lines, "advice-values-reversed") {
            join(words.iter().rev(), " ")
        } else {
            output
        }
    }
}
