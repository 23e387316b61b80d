//! What each cell of a file holds, before anything says what that means.
//!
//! Most grids hold few distinct values, so a cell is one byte that indexes a palette, and every question about the
//! cells is asked once for each entry. Past 256 entries, a cell grows to eight bytes.

use std::sync::OnceLock;

use super::*;
use crate::grid::{GridError, Order};
use crate::text::quote;

/// From here up, an `f64` does not hold every whole number.
pub const FIRST_INEXACT: u64 = 1 << 53;

const MAX_COUNTED: usize = 1 << 12;

/// The content of one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value<'a> {
    /// Never NaN, which is the word `nan`.
    Number(f64),
    /// A whole number of [`FIRST_INEXACT`] or more.
    Large(u64),
    Word(&'a str),
}

impl<'a> Value<'a> {
    pub fn parse(text: &'a str) -> Self {
        // Word processors turn a hyphen into a minus sign.
        let real = || text.parse().ok().or_else(|| Some(-text.strip_prefix('−')?.parse::<f64>().ok()?));
        let truth = || is_any(text, &["true", "false"]).then(|| is_any(text, &["true"]).into());
        let word = || Self::Word(text.trim_end_matches(SELECTORS));
        text.parse().map_or_else(|_| real().or_else(truth).map_or_else(word, Self::real), Self::whole)
    }

    pub fn whole(number: u64) -> Self {
        if number < FIRST_INEXACT { Self::Number(number as f64) } else { Self::Large(number) }
    }

    pub fn signed(number: i64) -> Self {
        u64::try_from(number).map_or(Self::Number(number as f64), Self::whole)
    }

    pub fn real(number: f64) -> Self {
        // Adding zero turns -0 into 0.
        if number.is_nan() { Self::Word("nan") } else { Self::Number(number + 0.0) }
    }

    /// As an option names it.
    pub fn text(self) -> String {
        if let Self::Word(word) = self { word.to_owned() } else { self.to_string() }
    }

    pub fn number(self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Large(number) => Some(number as f64),
            Self::Word(_) => None,
        }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Large(number) => write!(f, "{number}"),
            Self::Word(word) => f.write_str(&quote(word)),
        }
    }
}

/// A [`Value`] in eight bytes: the bits of a number, or a NaN whose low bits index a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Packed(u64);

const WORD_TAG: u64 = 0x7FF9 << 48;
const LARGE_TAG: u64 = 0x7FFA << 48;
const INDEX_MASK: u64 = (1 << 48) - 1;

/// The values of all cells, in order.
#[derive(Clone, Debug, Default)]
pub struct Values {
    /// The cells, as places in `palette`, until that is full.
    codes: Vec<u8>,
    palette: IndexSet<Packed, RandomState>,
    /// The cells from then on, and `codes` is empty.
    wide: Vec<Packed>,
    words: IndexSet<Box<str>, RandomState>,
    large: IndexSet<u64, RandomState>,
    /// Counted when first asked for, after the last cell.
    counts: OnceLock<Vec<(Packed, usize)>>,
}

impl Values {
    /// No cells yet. Each ASCII character is its own code, so that a packed row is copied as it is.
    pub fn new() -> Self {
        let ascii: String = (0..128).map(char::from).collect();
        Self { codes: Vec::new(), ..characters(&ascii).map(Value::parse).collect() }
    }

    /// Cells that are the numbers 0 to 255.
    pub fn from_bytes(codes: Vec<u8>) -> Self {
        Self { codes, ..(0..256).map(Value::whole).collect() }
    }

    pub fn len(&self) -> usize {
        self.codes.len() + self.wide.len()
    }

    /// Appends a cell for each ASCII character. Only for values that began as [`new`](Self::new).
    #[inline]
    pub fn extend_ascii(&mut self, characters: impl Iterator<Item = u8>) {
        if self.wide.is_empty() {
            self.codes.extend(characters);
        } else {
            self.wide.extend(characters.map(|code| self.palette[usize::from(code)]));
        }
    }

    /// Appends the cell that `text` spells. Only for values that began as [`new`](Self::new).
    #[inline]
    pub fn push_text(&mut self, text: &str) {
        match *text.as_bytes() {
            [one] | [one @ b'0'..=b'9', b'.'] | [one @ b'0'..=b'9', b'.', b'0'] => self.extend_ascii([one].into_iter()),
            _ => self.push(Value::parse(text)),
        }
    }

    #[inline]
    pub fn push(&mut self, value: Value<'_>) {
        let packed = self.pack(value);
        if !self.wide.is_empty() {
            self.wide.push(packed);
        } else if let Ok(code) = u8::try_from(self.palette.insert_full(packed).0) {
            self.codes.push(code);
        } else {
            let codes = mem::take(&mut self.codes);
            self.wide = codes.into_iter().map(|code| self.palette[usize::from(code)]).chain([packed]).collect();
        }
    }

    #[inline]
    fn pack(&mut self, value: Value<'_>) -> Packed {
        Packed(match value {
            Value::Number(number) => number.to_bits(),
            Value::Large(number) => LARGE_TAG | self.large.insert_full(number).0 as u64,
            Value::Word(word) => {
                let index = self.words.get_index_of(word).unwrap_or_else(|| self.words.insert_full(word.into()).0);
                WORD_TAG | index as u64
            }
        })
    }

    #[inline]
    fn unpack(&self, Packed(bits): Packed) -> Value<'_> {
        let index = (bits & INDEX_MASK) as usize;
        match bits & !INDEX_MASK {
            WORD_TAG => Value::Word(&self.words[index]),
            LARGE_TAG => Value::Large(self.large[index]),
            _ => Value::Number(f64::from_bits(bits)),
        }
    }

    pub fn get(&self, index: usize) -> Value<'_> {
        self.unpack(self.codes.get(index).map_or_else(|| self.wide[index], |&code| self.palette[usize::from(code)]))
    }

    /// `function` of each code.
    fn tabulate<T: Copy + Default>(&self, function: impl Fn(Value<'_>) -> T) -> [T; 256] {
        std::array::from_fn(|code| {
            self.palette.get_index(code).map_or(T::default(), |&cell| function(self.unpack(cell)))
        })
    }

    /// `function` of every cell. It may also be called for values that no cell holds.
    pub fn map<T: Copy + Default>(&self, function: impl Fn(Value<'_>) -> T) -> Vec<T> {
        let (table, wide) = (self.tabulate(&function), self.wide.iter().map(|&cell| function(self.unpack(cell))));
        self.codes.iter().map(|&code| table[usize::from(code)]).chain(wide).collect()
    }

    /// The indices of the cells that pass `test`, ascending.
    pub fn positions<'a>(&'a self, test: impl Fn(Value<'_>) -> bool + 'a) -> Box<dyn Iterator<Item = usize> + 'a> {
        let table = self.tabulate(&test);
        match (0..=u8::MAX).filter(|&code| table[usize::from(code)]).collect::<Vec<_>>()[..] {
            _ if !self.wide.is_empty() => Box::new((0..self.len()).filter(move |&at| test(self.unpack(self.wide[at])))),
            [] => Box::new(std::iter::empty()),
            [code] => Box::new(memchr::memchr_iter(code, &self.codes)),
            _ => Box::new((0..).zip(&self.codes).filter(move |&(_, &code)| table[usize::from(code)]).map(|(at, _)| at)),
        }
    }

    /// Each value with its number of cells, the commonest first. Of very many values, only the first are counted.
    pub fn counts(&self) -> Vec<(Value<'_>, usize)> {
        self.counts.get_or_init(|| self.count()).iter().map(|&(packed, count)| (self.unpack(packed), count)).collect()
    }

    /// The values in [`counts`](Self::counts).
    pub fn distinct(&self) -> impl Iterator<Item = Value<'_>> {
        self.counts().into_iter().map(|(value, _)| value)
    }

    /// How many cells hold `value`, unless it is among very many.
    pub fn count_of(&self, value: Value<'_>) -> usize {
        let counts = self.counts.get_or_init(|| self.count());
        counts.iter().find(|found| self.unpack(found.0) == value).map_or(0, |found| found.1)
    }

    fn count(&self) -> Vec<(Packed, usize)> {
        let mut by_code = [0; 256];
        for block in self.codes.chunks(1 << 12) {
            // Most blocks hold only two values, which vector scans count.
            let other = block.iter().copied().take(64).find(|&code| code != block[0]).unwrap_or(!block[0]);
            let pair = [block[0], other].map(|code| (code, memchr::memchr_iter(code, block).count()));
            if pair[0].1 + pair[1].1 == block.len() {
                pair.into_iter().for_each(|(code, count)| by_code[usize::from(code)] += count);
            } else {
                block.iter().for_each(|&code| by_code[usize::from(code)] += 1);
            }
        }
        let mut counts: IndexMap<_, _, RandomState> = self.palette.iter().copied().zip(by_code).collect();
        for cell in &self.wide {
            if counts.len() < MAX_COUNTED || counts.contains_key(cell) {
                *counts.entry(*cell).or_default() += 1;
            }
        }
        counts.sorted_by(|_, one, _, other| other.cmp(one)).filter(|&(_, count)| count > 0).collect()
    }

    /// A grid by these values, whose walls are the cells with a 0 in `are_open`.
    pub fn grid_by_value(&self, shape: Shape, are_open: &[u8]) -> Result<Grid, GridError> {
        // No number has the bits of this NaN, and no word or large number has its tag.
        const WALL: u64 = u64::MAX;
        if self.wide.is_empty() {
            let class = |(&code, &is_open): (&u8, &u8)| if is_open == 0 { WALL as u16 } else { code.into() };
            let classes = Vec::from_iter(self.codes.iter().zip(are_open).map(class));
            return Grid::open(shape).by_value(&classes, Order::RowMajor, &[WALL as u16], 1);
        }
        let classes = self.wide.iter().zip(are_open).map(|(cell, &is_open)| if is_open == 0 { WALL } else { cell.0 });
        Grid::open(shape).by_value(&Vec::from_iter(classes), Order::RowMajor, &[WALL], 1)
    }

    /// Reorders an array of this shape that was stored with its first index running fastest.
    pub fn reverse_axes(&mut self, shape: Shape) {
        match self.wide.len() {
            0 => self.codes = reverse_axes(&self.codes, shape),
            _ => self.wide = reverse_axes(&self.wide, shape),
        }
    }
}

impl<'a> FromIterator<Value<'a>> for Values {
    fn from_iter<I: IntoIterator<Item = Value<'a>>>(cells: I) -> Self {
        let mut values = Self::default();
        cells.into_iter().for_each(|value| values.push(value));
        values
    }
}

fn reverse_axes<T: Copy>(stored: &[T], shape: Shape) -> Vec<T> {
    // A strip this narrow keeps its source lines in the cache, even when they lie a power of two apart.
    const STRIP: usize = 8;
    let (mut ordered, layers, rows, columns) = (stored.to_vec(), shape.layers(), shape.rows(), shape.columns());
    for first in (0..columns).step_by(STRIP) {
        for (row, layer) in (0..rows).flat_map(|row| (0..layers).map(move |layer| (row, layer))) {
            for column in first..columns.min(first + STRIP) {
                ordered[(layer * rows + row) * columns + column] = stored[(column * rows + row) * layers + layer];
            }
        }
    }
    ordered
}
