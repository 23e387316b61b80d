//! What the cells' values mean: open, wall, or a cost.

use std::ops::RangeInclusive;

use super::values::FIRST_INEXACT;
use super::*;
use crate::grid::GridError;

/// The options of [`GridReader`](super::GridReader) that give values their meaning.
#[derive(Clone, Debug, Default)]
pub struct Legend {
    pub walls: Vec<String>,
    pub opens: Vec<String>,
    pub frees: Vec<String>,
    pub marks: Vec<String>,
    /// The marks that are no ends.
    pub landmarks: Vec<String>,
    pub keys: bool,
    pub heights: bool,
    pub threshold: Option<f64>,
    pub invert: bool,
    pub weighted: bool,
    pub melting: bool,
    pub by_value: bool,
}

/// What the open cells of a file hold.
#[derive(Clone, Debug, PartialEq)]
pub enum OpenCells {
    /// These values, each as a message quotes it.
    Values(Vec<String>),
    /// Many numbers, from the first to the second.
    Numbers(f64, f64),
    /// Grey levels, from the first to the second.
    Brightness(f64, f64),
}

/// A cell's byte in the array that a grid is built from.
const UNKNOWN: u8 = 2;

impl Legend {
    pub fn check(&self) -> Result<()> {
        let opens = || self.opens.iter().chain(&self.frees).map(|open| Value::parse(open));
        let is_open = |wall: &&String| opens().any(|open| open == Value::parse(wall));
        ensure!(!self.threshold.is_some_and(f64::is_nan), Cause::Threshold);
        self.walls.iter().find(is_open).map_or(Ok(()), |value| Err(Cause::WallAndOpen { value: value.into() }.into()))
    }

    pub fn names_cells(&self) -> bool {
        !self.walls.is_empty() || !self.opens.is_empty()
    }

    /// Whether numbers are compared with a threshold, or are costs or heights.
    pub fn has_scale(&self) -> bool {
        self.threshold.is_some() || self.weighted || self.heights
    }

    /// Whether an option or the usual meanings name this word, so that it is no part of a title.
    pub fn knows(&self, word: &str) -> bool {
        let mut named = [&self.walls, &self.opens, &self.frees, &self.marks].into_iter().flatten();
        matches!(word, "S" | "E" | "G") || self.is_key_or_door(word) || named.any(|text| text == word)
    }

    fn is_key_or_door(&self, word: &str) -> bool {
        self.keys && matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic())
    }

    /// Whether every value has a meaning.
    pub fn is_total(&self) -> bool {
        self.walls.is_empty() != self.opens.is_empty() || self.by_value && self.opens.is_empty()
    }

    pub fn detail(&self) -> Detail {
        match self.by_value && !self.has_scale() {
            true if self.opens.is_empty() && self.frees.is_empty() && !self.invert => Detail::Integers,
            true => Detail::Colours,
            false => Detail::Levels,
        }
    }

    pub fn meanings<'a>(&'a self, raster: &'a Raster) -> Result<Meanings<'a>> {
        let is_value = |text: &&String| raster.hue_named(text).is_none();
        let parse = |texts: &'a [String]| Vec::from_iter(texts.iter().filter(is_value).map(|text| Value::parse(text)));
        let [walls, opens, frees, marks] = [&*self.walls, &self.opens, &self.frees, &self.marks].map(parse);
        let is_brightness = self.threshold.is_none_or(|level| (0.0..=255.0).contains(&level));
        ensure!(is_brightness || !matches!(raster.kind, CellKind::Pixels { .. }), Cause::Threshold);
        let is_unsaid = !self.weighted && walls.is_empty() == opens.is_empty();
        let levels = match (raster.kind, self.threshold) {
            (_, None) if self.heights && opens.is_empty() => Some(f64::MIN..=f64::MAX),
            (CellKind::Pixels { white }, Some(level)) => Some(level * f64::from(white) / 255.0..=f64::MAX),
            (CellKind::Pixels { white }, None) if is_unsaid && !self.by_value => {
                Some(f64::from(white) / 2.0..=f64::MAX)
            }
            (CellKind::Occupancy { free: [least, most] }, None) if is_unsaid => Some(least.into()..=most.into()),
            (_, threshold) => threshold.map(|least| least..=f64::MAX),
        };
        Ok(Meanings { legend: self, raster, walls, opens, frees, marks, levels })
    }
}

/// A legend, made ready for one raster.
pub struct Meanings<'a> {
    pub legend: &'a Legend,
    raster: &'a Raster,
    walls: Vec<Value<'a>>,
    opens: Vec<Value<'a>>,
    frees: Vec<Value<'a>>,
    marks: Vec<Value<'a>>,
    /// The numbers that are open, on the scale of the raster's own.
    levels: Option<RangeInclusive<f64>>,
}

impl Meanings<'_> {
    pub fn build(&self, notes: &mut Vec<Note>) -> Result<Grid> {
        let Self { legend, raster: Raster { shape, values, kind, hues, walls, .. }, .. } = self;
        let invalid = |error: GridError| ReadError::from(Cause::Invalid { reason: error.sentence() });
        if let Some(integers) = &self.raster.integers {
            return integers.grid(*shape, legend, notes).map_err(invalid);
        }
        // A mistyped wall would open every cell in silence.
        for &named in self.walls.iter().chain(&self.opens) {
            let is_long = matches!(named, Value::Word(word) if word.chars().count() > 1);
            let (value, has_characters) = (named.to_string(), matches!(kind, CellKind::Characters | CellKind::Terrain));
            ensure!(!(is_long && has_characters), Cause::LongCell { value });
            let is_absent = values.positions(|value| value == named).next().is_none();
            notes.extend(is_absent.then(|| Remark::Absent { value }.into()));
        }
        let mut cells = values.map(|value| self.is_open(value).map_or(UNKNOWN, u8::from));
        let by_hue = [(&legend.walls, legend.invert), (&legend.opens, !legend.invert), (&legend.marks, true)];
        for (texts, is_open) in by_hue {
            let named = texts.iter().filter_map(|text| self.raster.hue_named(text));
            named.flat_map(|hue| memchr::memchr_iter(hue, hues)).for_each(|index| cells[index] = is_open.into());
        }
        if let Some(index) = memchr::memchr(UNKNOWN, &cells) {
            return Err(sniff::grid::meaning::unknown(self.raster, self, index));
        }
        let mut grid =
            if legend.by_value { values.grid_by_value(*shape, &cells) } else { Grid::from_bytes(*shape, &cells) };
        drop(cells);
        if let Some(walls) = walls {
            let before = |cell| walls.before[shape.index(cell).unwrap_or(0)];
            grid =
                grid.and_then(|grid| grid.with_partitions(|one, next| before(next)[usize::from(one.row != next.row)]));
        }
        if let Some((step, origin)) = self.raster.placement {
            grid = grid.and_then(|grid| grid.with_spacing(&[step; 2])?.with_origin(origin));
        }
        let grid = if legend.weighted { grid.and_then(|grid| self.with_costs(grid)) } else { grid };
        grid.map_err(invalid)
    }

    /// `None` if nothing says, or if the cell is open and needs a cost that it lacks.
    pub fn is_open(&self, value: Value<'_>) -> Option<bool> {
        let is_letter = matches!(value, Value::Word(word) if self.legend.is_key_or_door(word));
        let is_named = self.marks.contains(&value) || is_letter && !self.walls.contains(&value);
        let is_open = is_named || self.is_open_before_inverting(value)? != self.legend.invert;
        let lacks_cost = is_open && self.legend.weighted && self.cost(value).is_none();
        (!lacks_cost).then_some(is_open)
    }

    fn is_open_before_inverting(&self, value: Value<'_>) -> Option<bool> {
        if self.walls.contains(&value) || self.opens.contains(&value) || self.frees.contains(&value) {
            return Some(!self.walls.contains(&value));
        } else if value == Value::Number(f64::INFINITY) {
            return Some(false);
        } else if let (Some(levels), Some(number)) = (&self.levels, value.number()) {
            return Some(levels.contains(&number));
        } else if self.walls.is_empty() != self.opens.is_empty() && (self.walls.is_empty() || !self.legend.weighted) {
            return Some(self.opens.is_empty());
        }
        if self.legend.by_value && !self.legend.names_cells() && self.raster.kind != CellKind::Terrain {
            return Some(![Value::Number(0.0), Value::Word("#")].contains(&value));
        }
        let is_floor = match (self.raster.kind, value) {
            (CellKind::Terrain, Value::Word("." | "G" | "S")) => true,
            (CellKind::Terrain, Value::Word("@" | "O" | "T" | "W")) => false,
            (CellKind::Terrain, _) => return None,
            (_, Value::Word("." | " " | "S" | "E" | "G")) => true,
            (_, Value::Word("#")) => false,
            (_, Value::Number(0.0)) => return (!self.legend.weighted).then_some(false),
            _ => return (value.number()? > 0.0).then_some(true),
        };
        Some(is_floor != self.legend.melting)
    }

    /// The cost of entering an open cell.
    fn cost<'v>(&self, value: Value<'v>) -> Option<Value<'v>> {
        match value {
            _ if self.frees.contains(&value) => Some(Value::Number(0.0)),
            Value::Number(0.0..=f64::MAX) | Value::Large(_) => Some(value),
            Value::Word(_) => Some(Value::Number(1.0)),
            Value::Number(_) => self.marks.contains(&value).then_some(Value::Number(1.0)),
        }
    }

    /// Gives the grid whole costs if all are, so that their sums are exact. A wall costs 1, should it be opened.
    fn with_costs(&self, grid: Grid) -> Result<Grid, GridError> {
        let (values, is_open) = (&self.raster.values, |value: Value<'_>| self.is_open(value) == Some(true));
        let whole = |value: Value<'_>| match self.cost(value).filter(|_| is_open(value)) {
            Some(Value::Large(cost)) => Some(cost),
            Some(Value::Number(cost)) => (cost.fract() == 0.0 && cost < FIRST_INEXACT as f64).then_some(cost as u64),
            _ => Some(1),
        };
        if values.positions(|value| whole(value).is_none()).next().is_none() {
            return grid.with_costs(values.map(|value| whole(value).unwrap_or(1)));
        }
        let real = |value: Value<'_>| self.cost(value).filter(|_| is_open(value)).and_then(Value::number);
        grid.with_real_costs(values.map(|value| real(value).unwrap_or(1.0)))
    }
}
