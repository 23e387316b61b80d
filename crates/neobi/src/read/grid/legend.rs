//! What the cells' values mean: open, wall, or a cost.

use super::table::{Kind, Table};
use super::values::{FIRST_INEXACT, Value};
use crate::grid::{Grid, GridError};
use crate::read::{Note, ReadError};

/// The options of [`GridReader`](super::GridReader) that give values their meaning.
#[derive(Clone, Debug, Default)]
pub(super) struct Legend {
    pub(super) walls: Vec<String>,
    pub(super) opens: Vec<String>,
    pub(super) frees: Vec<String>,
    pub(super) marks: Vec<String>,
    pub(super) threshold: Option<f64>,
    pub(super) invert: bool,
    pub(super) weighted: bool,
    pub(super) melting: bool,
}

/// A cell's byte in the array that a grid is built from.
const WALL: u8 = 0;
const OPEN: u8 = 1;
const UNKNOWN: u8 = 2;

fn parse(texts: &[String]) -> Vec<Value<'_>> {
    texts.iter().map(|text| Value::parse(text)).collect()
}

impl Legend {
    pub(super) fn check(&self) -> Result<(), ReadError> {
        let open = [parse(&self.opens), parse(&self.frees)].concat();
        if let Some(value) = parse(&self.walls).into_iter().find(|value| open.contains(value)) {
            return Err(
                ReadError::new(format!("{value} cannot be both a wall and open")).with_remedy("give it one flag")
            );
        }
        if self.threshold.is_some_and(f64::is_nan) {
            return Err(ReadError::new("the threshold is not a number"));
        }
        Ok(())
    }

    /// Whether an option or the usual meanings name this word, so that it is no part of a title.
    pub(super) fn knows(&self, word: &str) -> bool {
        let mut named = [&self.walls, &self.opens, &self.frees, &self.marks].into_iter().flatten();
        matches!(word, "S" | "E" | "G") || named.any(|text| text == word)
    }

    pub(super) fn is_wall(&self, word: &str) -> bool {
        self.walls.iter().any(|wall| wall == word)
    }

    /// Whether every value has a meaning.
    pub(super) fn is_total(&self) -> bool {
        self.walls.is_empty() != self.opens.is_empty()
    }

    pub(super) fn build(&self, table: &Table, notes: &mut Vec<Note>) -> Result<Grid, ReadError> {
        let rules = Rules::new(self, table)?;
        rules.check_named_values(table, notes)?;
        let cells =
            table.values.map(|value| rules.is_open(value).map_or(UNKNOWN, |open| if open { OPEN } else { WALL }));
        if let Some(index) = memchr::memchr(UNKNOWN, &cells) {
            return Err(rules.unknown(table, index));
        }
        if matches!(table.kind, Kind::Pixels { .. }) && self.threshold.is_none() && !self.is_total() && !self.weighted {
            let is_faint = table.values.positions(|value| value != Value::Number(0.0)).next().is_some();
            if is_faint && !cells.contains(if self.invert { &WALL } else { &OPEN }) {
                let text = "every pixel is dark, though not all are black; --wall 0 or --threshold tells them apart";
                notes.push(Note::new(text).in_file(&table.name));
            }
        }
        let grid = Grid::from_bytes(table.shape, &cells);
        drop(cells);
        let grid = if self.weighted { grid.and_then(|grid| rules.price(grid, table)) } else { grid };
        grid.map_err(|error| table.error(error.to_string()))
    }
}

/// A legend, made ready for one table.
struct Rules<'a> {
    legend: &'a Legend,
    kind: Kind,
    walls: Vec<Value<'a>>,
    opens: Vec<Value<'a>>,
    frees: Vec<Value<'a>>,
    marks: Vec<Value<'a>>,
    /// On the scale of the table's own numbers.
    threshold: Option<f64>,
}

impl<'a> Rules<'a> {
    fn new(legend: &'a Legend, table: &Table) -> Result<Self, ReadError> {
        let threshold = match (table.kind, legend.threshold) {
            (Kind::Pixels { white }, Some(level @ 0.0..=255.0)) => Some(level * f64::from(white) / 255.0),
            (Kind::Pixels { .. }, Some(level)) => {
                let error = table.error(format!("{level} is not a brightness"));
                return Err(error.with_remedy("give --threshold a number from 0 to 255"));
            }
            (Kind::Pixels { white }, None) if !legend.weighted && !legend.is_total() => Some(f64::from(white) / 2.0),
            (_, threshold) => threshold,
        };
        let [walls, opens, frees, marks] =
            [&legend.walls, &legend.opens, &legend.frees, &legend.marks].map(|texts| parse(texts));
        Ok(Self { legend, kind: table.kind, walls, opens, frees, marks, threshold })
    }

    /// A mistyped `--wall` would open every cell in silence.
    fn check_named_values(&self, table: &Table, notes: &mut Vec<Note>) -> Result<(), ReadError> {
        for &named in self.walls.iter().chain(&self.opens) {
            let is_packed = matches!(self.kind, Kind::Characters | Kind::Terrain);
            if is_packed && matches!(named, Value::Word(word) if word.chars().count() > 1) {
                let error = table.error(format!("a cell here is one character, so none can hold {named}"));
                return Err(error.with_remedy("repeat the flag for each character"));
            }
            if table.values.positions(|value| value == named).next().is_none() {
                notes.push(Note::new(format!("no cell holds {named}")).in_file(&table.name));
            }
        }
        Ok(())
    }

    /// `None` if nothing says, or if the cell is open and needs a cost that it lacks.
    fn is_open(&self, value: Value<'_>) -> Option<bool> {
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
        if let (Some(threshold), Some(number)) = (self.threshold, value.number()) {
            return Some(number >= threshold);
        }
        if self.legend.is_total() && (self.walls.is_empty() || !self.legend.weighted) {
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

    fn unknown(&self, table: &Table, index: usize) -> ReadError {
        let value = table.values.get(index);
        let holds = if value == Value::Word("") { "is empty".to_owned() } else { format!("holds {value}") };
        // Only after `=` is a leading `-` safe from being taken for a flag.
        let argument = format!("{}{value}", if value.number().is_some_and(|number| number < 0.0) { "=" } else { " " });
        let (meaning, remedy) = if self.legend.melting {
            ("is neither solid nor air", "name what is solid with --solid".to_owned())
        } else if !self.legend.weighted {
            (
                "is neither open nor a wall",
                format!("name the walls or the open cells, as in --wall{argument} or --open{argument}"),
            )
        } else if value == Value::Number(0.0) {
            ("could be a wall or a cost", "say which with --wall 0 or --free 0".to_owned())
        } else {
            ("is not a cost: a finite number from 0 up", format!("make it a wall with --wall{argument}"))
        };
        table.cell_error(index, &format!("{holds}, which {meaning}")).with_remedy(remedy)
    }
}
