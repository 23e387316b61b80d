//! What the cells' values mean: open, wall, or a cost.

use std::fmt;
use std::ops::RangeInclusive;

use super::table::{HUES, Kind, Table};
use super::values::{FIRST_INEXACT, Value};
use crate::grid::{Grid, GridError};
use crate::read::problem::{AnyOf, Cause, Remark};
use crate::read::{Note, ReadError};

/// The options of [`GridReader`](super::GridReader) that give values their meaning.
#[derive(Clone, Debug, Default)]
pub(in crate::read) struct Legend {
    pub walls: Vec<String>,
    pub opens: Vec<String>,
    pub frees: Vec<String>,
    pub marks: Vec<String>,
    pub threshold: Option<f64>,
    pub invert: bool,
    pub weighted: bool,
    pub melting: bool,
}

/// What the open cells of a file hold. It prints as `1 or 'S'`, `10 to 99` or `a brightness of 128 to 255`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum OpenCells {
    /// These values, each as a message quotes it.
    Values(Vec<String>),
    /// Many numbers, from the first to the second.
    Numbers(f64, f64),
    /// Grey levels, from the first to the second.
    Brightness(f64, f64),
}

impl fmt::Display for OpenCells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Values(values) => values.iter().collect::<AnyOf<&String>>().fmt(f),
            Self::Numbers(least, most) => write!(f, "{least} to {most}"),
            Self::Brightness(least, most) if least == most => write!(f, "a brightness of {least}"),
            Self::Brightness(least, most) => write!(f, "a brightness of {least} to {most}"),
        }
    }
}

/// A cell's byte in the array that a grid is built from.
const UNKNOWN: u8 = 2;

impl Legend {
    pub fn check(&self) -> Result<(), ReadError> {
        let is_open =
            |wall: &&String| self.opens.iter().chain(&self.frees).any(|open| Value::parse(open) == Value::parse(wall));
        match self.walls.iter().find(is_open) {
            Some(value) => Err(Cause::WallAndOpen { value: value.into() }.into()),
            None if self.threshold.is_some_and(f64::is_nan) => Err(Cause::Threshold.into()),
            None => Ok(()),
        }
    }

    /// Whether an option or the usual meanings name this word, so that it is no part of a title.
    pub fn knows(&self, word: &str) -> bool {
        let mut named = [&self.walls, &self.opens, &self.frees, &self.marks].into_iter().flatten();
        matches!(word, "S" | "E" | "G") || named.any(|text| text == word)
    }

    /// Whether every value has a meaning.
    pub fn is_total(&self) -> bool {
        self.walls.is_empty() != self.opens.is_empty()
    }

    pub fn rules<'a>(&'a self, table: &Table) -> Result<Rules<'a>, ReadError> {
        let is_hue = |text: &&String| !table.hues.is_empty() && HUES.contains(&text.as_str());
        let parse = |texts: &'a Vec<String>| {
            texts.iter().filter(|text| !is_hue(text)).map(|text| Value::parse(text)).collect::<Vec<_>>()
        };
        let [walls, opens, frees, marks] = [&self.walls, &self.opens, &self.frees, &self.marks].map(parse);
        let is_left = !self.weighted && walls.is_empty() == opens.is_empty();
        let levels = match (table.kind, self.threshold) {
            (Kind::Pixels { white, .. }, Some(level @ 0.0..=255.0)) => {
                Some(level * f64::from(white) / 255.0..=f64::MAX)
            }
            (Kind::Pixels { .. }, Some(_)) => return Err(Cause::Threshold.into()),
            (Kind::Pixels { white, .. }, None) if is_left => Some(f64::from(white) / 2.0..=f64::MAX),
            (Kind::Occupancy { free: [least, most] }, None) if is_left => Some(least.into()..=most.into()),
            (_, threshold) => threshold.map(|least| least..=f64::MAX),
        };
        Ok(Rules { legend: self, kind: table.kind, walls, opens, frees, marks, levels })
    }

    /// Whether the pixels of a hue are open, if an option names it.
    pub fn hue(&self, hue: &str) -> Option<bool> {
        let names = |texts: &[String]| texts.iter().any(|text| text == hue);
        if names(&self.marks) {
            Some(true)
        } else {
            (names(&self.walls) || names(&self.opens)).then(|| names(&self.opens) != self.invert)
        }
    }

    /// The grid, or the place of the first cell without a meaning.
    pub fn build(&self, table: &Table, notes: &mut Vec<Note>) -> Result<Result<Grid, usize>, ReadError> {
        let rules = self.rules(table)?;
        // A mistyped wall would open every cell in silence.
        for &named in rules.walls.iter().chain(&rules.opens) {
            if matches!((table.kind, named), (Kind::Characters | Kind::Terrain, Value::Word(word)) if word.chars().count() > 1)
            {
                return Err(Cause::LongCell { value: named.to_string() }.into());
            } else if table.values.positions(|value| value == named).next().is_none() {
                notes.push(Remark::Absent { value: named.to_string() }.into());
            }
        }
        let mut cells = table.values.map(|value| rules.is_open(value).map_or(UNKNOWN, u8::from));
        let hues = HUES.map(|hue| self.hue(hue));
        for (cell, &hue) in cells.iter_mut().zip(&table.hues).filter(|&(_, &hue)| hue > 0) {
            *cell = hues[usize::from(hue) - 1].map_or(*cell, u8::from);
        }
        if let Some(index) = memchr::memchr(UNKNOWN, &cells) {
            return Ok(Err(index));
        }
        let mut grid = Grid::from_bytes(table.shape, &cells);
        drop(cells);
        if let Some(walls) = &table.walls {
            let place = |cell| table.shape.index(cell).unwrap_or(0);
            grid = grid.and_then(|grid| {
                grid.with_partitions(|one, next| walls.before[place(next)][usize::from(one.row != next.row)])
            });
        }
        let grid = if self.weighted { grid.and_then(|grid| rules.price(grid, table)) } else { grid };
        grid.map(Ok).map_err(|error| Cause::Invalid { reason: error.to_string() }.into())
    }
}

/// A legend, made ready for one table.
pub(in crate::read) struct Rules<'a> {
    legend: &'a Legend,
    kind: Kind,
    walls: Vec<Value<'a>>,
    opens: Vec<Value<'a>>,
    frees: Vec<Value<'a>>,
    marks: Vec<Value<'a>>,
    /// The numbers that are open, on the scale of the table's own.
    levels: Option<RangeInclusive<f64>>,
}

impl Rules<'_> {
    /// `None` if nothing says, or if the cell is open and needs a cost that it lacks.
    pub fn is_open(&self, value: Value<'_>) -> Option<bool> {
        let is_open = self.marks.contains(&value) || self.is_open_before_inverting(value)? != self.legend.invert;
        let lacks_cost = is_open && self.legend.weighted && self.cost(value).is_none();
        (!lacks_cost).then_some(is_open)
    }

    fn is_open_before_inverting(&self, value: Value<'_>) -> Option<bool> {
        if self.walls.contains(&value) {
            return Some(false);
        }
        if self.opens.contains(&value) || self.frees.contains(&value) {
            return Some(true);
        }
        if value == Value::Number(f64::INFINITY) {
            return Some(false);
        }
        if let (Some(levels), Some(number)) = (&self.levels, value.number()) {
            return Some(levels.contains(&number));
        }
        if self.walls.is_empty() != self.opens.is_empty() && (self.walls.is_empty() || !self.legend.weighted) {
            return Some(self.opens.is_empty());
        }
        let is_floor = match (self.kind, value) {
            (Kind::Terrain, Value::Word("." | "G" | "S")) => true,
            (Kind::Terrain, Value::Word("@" | "O" | "T" | "W")) => false,
            (Kind::Terrain, _) => return None,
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
    fn price(&self, grid: Grid, table: &Table) -> Result<Grid, GridError> {
        let is_open = |value: Value<'_>| self.is_open(value) == Some(true);
        let whole = |value: Value<'_>| match self.cost(value).filter(|_| is_open(value)) {
            Some(Value::Large(cost)) => Some(cost),
            Some(Value::Number(cost)) => {
                Some(cost as u64).filter(|&whole| whole < FIRST_INEXACT && whole as f64 == cost)
            }
            _ => Some(1),
        };
        if table.values.positions(|value| whole(value).is_none()).next().is_none() {
            return grid.with_costs(table.values.map(|value| whole(value).unwrap_or(1)));
        }
        let real = |value: Value<'_>| self.cost(value).filter(|_| is_open(value)).and_then(Value::number);
        grid.with_real_costs(table.values.map(|value| real(value).unwrap_or(1.0)))
    }
}
