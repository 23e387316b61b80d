//! Mistakes that recur from problem to problem.

use neobi_words::{Message, say};

use super::First;
use crate::problem::{Mistake, Problem};

pub fn sides_swapped<P: Problem>(
    first: First,
    is_oblong: impl Fn(&P) -> bool + Copy + Send + Sync + 'static,
) -> Mistake<P> {
    Mistake::only_when("sides-swapped", sides_mixed_up(first), is_oblong)
}

pub fn sides_mixed_up(first: First) -> Message {
    match first {
        First::Rows => say!("advice-sides-swapped-rows-first"),
        First::Columns => say!("advice-sides-swapped-columns-first"),
    }
}

pub fn left_over_between_tests<P: Problem>(
    has_several: impl Fn(&P) -> bool + Copy + Send + Sync + 'static,
) -> Mistake<P> {
    Mistake::only_when("left-over-between-tests", say!("advice-left-over-between-tests"), has_several)
}

/// A program that fails just where the right output is `word`.
pub fn no_answer<P: Problem>(word: &'static str) -> Mistake<P> {
    let advice = say!("advice-no-answer", word);
    Mistake::only_when("no-answer", advice, move |input: &P| input.output().is_some_and(|output| output.trim() == word))
}
