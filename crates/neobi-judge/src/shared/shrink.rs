//! Steps of shrinking for numbers and lists.

use std::iter::successors;
use std::ops::Range;

use crate::problem::Candidates;

/// Every stretch of a list worth removing: the whole, then halves, quarters and so on, down to single items.
pub fn spans(length: usize) -> impl Iterator<Item = Range<usize>> + Send {
    let widths = successors(Some(length).filter(|&length| length > 0), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.flat_map(move |width| (0..length).step_by(width).rev().map(move |start| start..length.min(start + width)))
}

/// Numbers below `value`, from 0 up to `value - 1`, each halving the gap that is left.
pub fn lower(value: usize) -> impl Iterator<Item = usize> + Send {
    successors(Some(value), |gap| Some(gap / 2)).take_while(|&gap| gap > 0).map(move |gap| value - gap)
}

pub fn without<T: Clone>(items: &[T], span: Range<usize>) -> Vec<T> {
    [&items[..span.start], &items[span.end..]].concat()
}

/// A list of tests with fewer of them, or with one made smaller.
pub fn tests<'a, T: Clone + Send + Sync>(
    tests: &'a [T],
    smaller: fn(&T) -> Candidates<'_, T>,
) -> Candidates<'a, Vec<T>> {
    let fewer = spans(tests.len()).filter(|span| span.len() < tests.len()).map(|span| without(tests, span));
    let simpler = (0..tests.len()).flat_map(move |index| {
        smaller(&tests[index]).map(move |test| [&tests[..index], &[test], &tests[index + 1..]].concat())
    });
    Box::new(fewer.chain(simpler))
}
