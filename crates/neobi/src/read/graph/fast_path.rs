//! The fast path for rows of two ids and perhaps a weight, with one separator between them.
//!
//! Idea: eight characters fit a 64-bit word, where one addition finds the end of the digits and three
//! multiplications give their value (Lemire, "Number parsing at a gigabyte per second", 2021).
//! Invariant: it takes only rows to which `edge_rows` would give the same meaning, and stops before any other. So it
//! reports no errors, and a file reads the same with it and without.

use super::*;

/// A row is read from a window of this size; the last rows of a block are left to the general parser.
const WINDOW: usize = 64;

const POWERS_OF_TEN: [u64; 9] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// What a plain row of this file is like.
#[derive(Clone, Copy, Debug)]
pub struct RowShape {
    /// The letter that opens each row, as `a` does in DIMACS.
    pub tag: Option<u8>,
    pub separator: u8,
    /// The first is taken off every id.
    pub ids: IdRange,
    pub third: Third,
}

/// What follows the two ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Third {
    Nothing,
    /// A number that is not needed.
    Skipped,
    Weight,
}

/// Moves the plain rows at the start of `lines` into `chunk`.
pub fn take_rows(lines: &mut Lines<'_>, shape: &RowShape, chunk: &mut Chunk) {
    let (text, first) = (lines.text, chunk.len());
    let taken = match shape.third {
        Third::Nothing => take(text, shape, chunk, |window, at, _| (window[at] == b'\n').then_some(at)),
        Third::Skipped => take(text, shape, chunk, |window, at, _| third_end(window, at, shape.separator)),
        Third::Weight => take(text, shape, chunk, |window, at, chunk| take_weight(window, at, shape.separator, chunk)),
    };
    if taken > 0 {
        chunk.mark_line(first, lines.line, 1);
        chunk.saw_weights |= shape.third != Third::Nothing;
        *lines = Lines { text: &text[taken..], line: lines.line + (chunk.len() - first) as u64 };
    }
}

/// Moves JSON pairs like `, [1, 2]` at the start of `text` into `chunk`, and gives what follows them.
pub fn take_pairs<'t>(mut text: &'t str, chunk: &mut Chunk) -> &'t str {
    while let Some(window) = text.as_bytes().first_chunk::<WINDOW>() {
        let past_blanks = |at: usize| (at..WINDOW).find(|&at| !matches!(window[at], b' ' | b'\n'));
        let past = |mark: u8, at: usize| past_blanks(at).filter(|&at| window[at] == mark).map(|at| at + 1);
        let id = |at| integer(window, past_blanks(at)?).filter(|&(id, _)| id < u64::from(INTERNED));
        let pair = || {
            let (source, at) = id(past(b'[', past(b',', 0)?)?)?;
            let (target, at) = id(past(b',', at)?)?;
            Some(([source as u32, target as u32], past(b']', at)?))
        };
        let Some((ends, length)) = pair() else { break };
        chunk.edges.ends.push(ends);
        text = &text[length..];
    }
    text
}

/// Takes rows while they are plain, and gives their length. `finish` reads from the end of the second id to the
/// end of the line.
#[inline(always)]
fn take(
    text: &str,
    shape: &RowShape,
    chunk: &mut Chunk,
    finish: impl Fn(&[u8; WINDOW], usize, &mut Chunk) -> Option<usize>,
) -> usize {
    let RowShape { tag, separator, ids, .. } = *shape;
    let id = |window: &[u8; WINDOW], at| {
        let (number, end) = integer(window, at)?;
        let id = number.wrapping_sub(ids.first.into());
        (id < u64::from(ids.count)).then_some((id as u32, end))
    };
    let mut rest = text.as_bytes();
    while let Some(window) = rest.first_chunk::<WINDOW>() {
        let start = match tag {
            None => 0,
            Some(tag) if window[..2] == [tag, separator] => 2,
            Some(_) => break,
        };
        let Some((source, end)) = id(window, start).filter(|&(_, end)| window[end] == separator) else { break };
        let Some((target, end)) = id(window, end + 1) else { break };
        let Some(end) = finish(window, end, chunk) else { break };
        chunk.edges.ends.push([source, target]);
        rest = &rest[end + 1..];
    }
    text.len() - rest.len()
}

/// The value of up to sixteen digits at `at`, and their end. A leading zero makes them a name, not a number.
#[inline(always)]
fn integer(window: &[u8; WINDOW], at: usize) -> Option<(u64, usize)> {
    let (high, length) = digits(window, at)?;
    if length == 0 || (window[at] == b'0' && length > 1) {
        return None;
    } else if length < 8 {
        return Some((high, at + length));
    }
    let (low, length) = digits(window, at + 8)?;
    Some((high * POWERS_OF_TEN[length] + low, at + 8 + length))
}

/// The value and the number of the digits that open the eight characters at `at`.
#[inline(always)]
fn digits(window: &[u8; WINDOW], at: usize) -> Option<(u64, usize)> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let values = u64::from_le_bytes(*window.get(at..)?.first_chunk()?) ^ (EACH_BYTE * u64::from(b'0'));
    // A carry can only leave a byte that is no digit, and bytes after the first of those do not matter.
    let not_digits = (values | values.wrapping_add(EACH_BYTE * 0x76)) & (EACH_BYTE * 0x80);
    let length = not_digits.trailing_zeros() / 8;
    let ones = values.unbounded_shl(64 - 8 * length);
    let pairs = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some((fours.wrapping_mul(10_000 << 32 | 1) >> 32, length as usize))
}

/// The end of the line, if a separator at `at` is followed by a number and nothing else.
#[inline(always)]
fn third_end(window: &[u8; WINDOW], at: usize, separator: u8) -> Option<usize> {
    let start = at + 1 + usize::from(window[at + 1] == b'-');
    let whole = digits(window, start)?.1;
    let is_figure = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-');
    let end = start + whole + window[start + whole..].iter().position(|byte| !is_figure(byte))?;
    (window[at] == separator && whole > 0 && window[end] == b'\n').then_some(end)
}

#[inline(always)]
fn take_weight(window: &[u8; WINDOW], at: usize, separator: u8, chunk: &mut Chunk) -> Option<usize> {
    let (whole, end) = integer(window, at + 1).filter(|_| window[at] == separator)?;
    if window[end] == b'\n' {
        chunk.edges.weights.push_integer(whole);
        return Some(end);
    }
    let (fraction, decimals) = digits(window, end + 1).filter(|_| window[end] == b'.')?;
    // Three decimals may be thousands, and the general parser keeps the first such weight.
    if decimals == 3 && !chunk.marks.has_doubtful_point() && (1..1000).contains(&whole) {
        return None;
    }
    // Up to fifteen digits and a power of ten are both exact, so one division rounds correctly (Clinger 1990).
    if window.get(end + 1 + decimals) == Some(&b'\n') && end - at - 1 + decimals <= 15 {
        let scale = POWERS_OF_TEN[decimals];
        chunk.edges.weights.push_real((whole * scale + fraction) as i64 as f64 / scale as i64 as f64);
        return Some(end + 1 + decimals);
    }
    let line_end = third_end(window, at, separator)?;
    let real: f64 = std::str::from_utf8(&window[at + 1..line_end]).ok()?.parse().ok()?;
    real.is_finite().then(|| chunk.edges.weights.push_real(real)).map(|()| line_end)
}
