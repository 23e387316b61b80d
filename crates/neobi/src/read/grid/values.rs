//! What each cell of a file holds, before anything says what that means.
//!
//! Most grids hold few distinct values, so a cell is one byte that indexes a palette, and every question about the
//! cells is asked once for each entry. Past 256 entries, a cell grows to eight bytes.

use std::fmt;
use std::sync::OnceLock;

use foldhash::HashMap;
use indexmap::{IndexMap, IndexSet};

use crate::text::quote;

/// From here up, an `f64` does not hold every whole number.
pub(in crate::read) const FIRST_INEXACT: u64 = 1 << 53;

const MAX_COUNTED: usize = 1 << 12;

/// The content of one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::read) enum Value<'a> {
    /// Never NaN, which is the word `nan`.
    Number(f64),
    /// A whole number of [`FIRST_INEXACT`] or more.
    Large(u64),
    Word(&'a str),
}

impl<'a> Value<'a> {
    pub fn parse(text: &'a str) -> Self {
        if let Ok(whole) = text.parse() {
            return Self::whole(whole);
        }
        match text.parse() {
            Ok(real) => Self::real(real),
            Err(_) if text.eq_ignore_ascii_case("true") => Self::Number(1.0),
            Err(_) if text.eq_ignore_ascii_case("false") => Self::Number(0.0),
            // Word processors turn a hyphen into a minus sign.
            Err(_) => match text.strip_prefix('−').map(str::parse::<f64>) {
                Some(Ok(real)) => Self::real(-real),
                _ => Self::Word(text),
            },
        }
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

#[derive(Clone, Debug)]
enum Cells {
    Codes(Vec<u8>),
    Wide(Vec<Packed>),
}

/// The values of all cells, in order.
#[derive(Clone, Debug)]
pub(in crate::read) struct Values {
    cells: Cells,
    palette: Vec<Packed>,
    codes: HashMap<Packed, u8>,
    words: IndexSet<Box<str>, foldhash::fast::RandomState>,
    large: Vec<u64>,
    /// Counted when first asked for, after the last cell.
    counts: OnceLock<Vec<(Packed, usize)>>,
}

impl Values {
    /// No cells yet. Each ASCII character is its own code, so that a packed row is copied as it is.
    pub fn new() -> Self {
        let ascii: String = (0..128).map(char::from).collect();
        Self::with_palette(Vec::new(), (0..ascii.len()).map(|at| Value::parse(&ascii[at..=at])))
    }

    /// Cells that are the numbers 0 to 255.
    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        Self::with_palette(bytes, (0..256).map(Value::whole))
    }

    fn with_palette<'a>(cells: Vec<u8>, palette: impl Iterator<Item = Value<'a>>) -> Self {
        let mut values = Self {
            cells: Cells::Codes(cells),
            palette: Vec::new(),
            codes: HashMap::default(),
            words: IndexSet::default(),
            large: Vec::new(),
            counts: OnceLock::new(),
        };
        for (code, value) in (0..=u8::MAX).zip(palette) {
            let packed = values.pack(value);
            values.palette.push(packed);
            values.codes.insert(packed, code);
        }
        values
    }

    pub fn len(&self) -> usize {
        match &self.cells {
            Cells::Codes(codes) => codes.len(),
            Cells::Wide(cells) => cells.len(),
        }
    }

    /// Appends a cell for each ASCII character. Only for values that began as [`new`](Self::new).
    #[inline]
    pub fn extend_ascii(&mut self, characters: impl Iterator<Item = u8>) {
        match &mut self.cells {
            Cells::Codes(codes) => codes.extend(characters),
            Cells::Wide(cells) => cells.extend(characters.map(|code| self.palette[usize::from(code)])),
        }
    }

    /// Appends the cell that `text` spells. Only for values that began as [`new`](Self::new).
    #[inline]
    pub fn push_text(&mut self, text: &str) {
        match *text.as_bytes() {
            [character] | [character @ b'0'..=b'9', b'.'] | [character @ b'0'..=b'9', b'.', b'0'] => {
                self.extend_ascii([character].into_iter());
            }
            _ => self.push(Value::parse(text)),
        }
    }

    #[inline]
    pub fn push(&mut self, value: Value<'_>) {
        let packed = self.pack(value);
        match &mut self.cells {
            Cells::Wide(cells) => cells.push(packed),
            Cells::Codes(codes) => match self.codes.get(&packed) {
                Some(&code) => codes.push(code),
                None => self.push_unseen(packed),
            },
        }
    }

    #[cold]
    fn push_unseen(&mut self, packed: Packed) {
        let Cells::Codes(codes) = &mut self.cells else { unreachable!("wide cells have no palette to miss") };
        if let Ok(code) = u8::try_from(self.palette.len()) {
            self.palette.push(packed);
            self.codes.insert(packed, code);
            codes.push(code);
        } else {
            let wide = codes.iter().map(|&code| self.palette[usize::from(code)]).chain([packed]).collect();
            self.cells = Cells::Wide(wide);
        }
    }

    #[inline]
    fn pack(&mut self, value: Value<'_>) -> Packed {
        Packed(match value {
            Value::Number(number) => number.to_bits(),
            Value::Large(number) => {
                self.large.push(number);
                LARGE_TAG | (self.large.len() - 1) as u64
            }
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
        self.unpack(match &self.cells {
            Cells::Codes(codes) => self.palette[usize::from(codes[index])],
            Cells::Wide(cells) => cells[index],
        })
    }

    /// `function` of every cell. It may also be called for values that no cell holds.
    pub fn map<T: Copy + Default>(&self, function: impl Fn(Value<'_>) -> T) -> Vec<T> {
        match &self.cells {
            Cells::Codes(codes) => {
                let table = self.tabulate(function);
                codes.iter().map(|&code| table[usize::from(code)]).collect()
            }
            Cells::Wide(cells) => cells.iter().map(|&cell| function(self.unpack(cell))).collect(),
        }
    }

    /// The indices of the cells that pass `test`, ascending.
    pub fn positions<'a>(&'a self, test: impl Fn(Value<'_>) -> bool + 'a) -> Box<dyn Iterator<Item = usize> + 'a> {
        let codes = match &self.cells {
            Cells::Codes(codes) => codes,
            Cells::Wide(cells) => return Box::new((0..cells.len()).filter(move |&at| test(self.unpack(cells[at])))),
        };
        let table = self.tabulate(test);
        match (0..=u8::MAX).filter(|&code| table[usize::from(code)]).collect::<Vec<_>>()[..] {
            [] => Box::new(std::iter::empty()),
            [code] => Box::new(memchr::memchr_iter(code, codes)),
            _ => {
                Box::new(codes.iter().enumerate().filter(move |&(_, &code)| table[usize::from(code)]).map(|(at, _)| at))
            }
        }
    }

    /// Each value with its number of cells, the commonest first. Of very many values, only the first are counted.
    pub fn counts(&self) -> Vec<(Value<'_>, usize)> {
        self.counts.get_or_init(|| self.count()).iter().map(|&(packed, count)| (self.unpack(packed), count)).collect()
    }

    /// How many cells hold `value`, unless it is among very many.
    pub fn count_of(&self, value: Value<'_>) -> usize {
        self.counts
            .get_or_init(|| self.count())
            .iter()
            .find(|count| self.unpack(count.0) == value)
            .map_or(0, |count| count.1)
    }

    fn count(&self) -> Vec<(Packed, usize)> {
        let mut counts: Vec<(Packed, usize)> = match &self.cells {
            Cells::Codes(codes) => {
                let mut counts = [0; 256];
                for block in codes.chunks(1 << 12) {
                    // Most blocks hold only two values, which vector scans count.
                    let other = block.iter().copied().take(64).find(|&code| code != block[0]);
                    let pair = [Some(block[0]), other].into_iter().flatten();
                    let pair: Vec<_> = pair.map(|code| (code, memchr::memchr_iter(code, block).count())).collect();
                    if pair.iter().map(|found| found.1).sum::<usize>() == block.len() {
                        pair.into_iter().for_each(|(code, count)| counts[usize::from(code)] += count);
                    } else {
                        block.iter().for_each(|&code| counts[usize::from(code)] += 1);
                    }
                }
                self.palette.iter().copied().zip(counts).collect()
            }
            Cells::Wide(cells) => {
                let mut counts = IndexMap::<_, _, foldhash::fast::RandomState>::default();
                for cell in cells {
                    if counts.len() < MAX_COUNTED || counts.contains_key(cell) {
                        *counts.entry(*cell).or_default() += 1;
                    }
                }
                counts.into_iter().collect()
            }
        };
        counts.retain(|&(_, count)| count > 0);
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }

    fn tabulate<T: Copy + Default>(&self, function: impl Fn(Value<'_>) -> T) -> [T; 256] {
        std::array::from_fn(|code| {
            self.palette.get(code).map_or_else(T::default, |&packed| function(self.unpack(packed)))
        })
    }

    /// Reorders an array of these sides that was stored with its first index running fastest.
    pub fn reverse_axes(&mut self, sides: [usize; 3]) {
        match &mut self.cells {
            Cells::Codes(codes) => *codes = reverse_axes(codes, sides),
            Cells::Wide(cells) => *cells = reverse_axes(cells, sides),
        }
    }
}

impl<'a> FromIterator<Value<'a>> for Values {
    fn from_iter<I: IntoIterator<Item = Value<'a>>>(cells: I) -> Self {
        let mut values = Self::with_palette(Vec::new(), std::iter::empty());
        cells.into_iter().for_each(|value| values.push(value));
        values
    }
}

fn reverse_axes<T: Copy>(stored: &[T], [layers, rows, columns]: [usize; 3]) -> Vec<T> {
    // A strip this narrow keeps its source lines in the cache, even when they lie a power of two apart.
    const STRIP: usize = 8;
    let mut ordered = stored.to_vec();
    for first in (0..columns).step_by(STRIP) {
        for row in 0..rows {
            for layer in 0..layers {
                for column in first..columns.min(first + STRIP) {
                    ordered[(layer * rows + row) * columns + column] = stored[(column * rows + row) * layers + layer];
                }
            }
        }
    }
    ordered
}
