//! A grid as it was read, with what its cells held.

use super::ends::openings;
use super::legend::Legend;
use super::table::{HUES, Kind, Table};
use super::values::Value;
use super::{Ends, EndsRule, Format, GridReader, OpenCells};
use crate::grid::{Cell, Grid};
use crate::read::problem::Cause;
use crate::read::sniff::{meaning, picture};
use crate::read::{Note, ReadError, Setting};
use crate::text::normalize;

/// A grid that was read from a file, and the marks in it.
#[derive(Clone, Debug)]
pub struct GridFile {
    grid: Grid,
    name: String,
    format: Format,
    table: Table,
    legend: Legend,
    /// The ends that two lone letters or two spots of colour mark.
    marked: Option<[Vec<Cell>; 2]>,
    /// The gaps in the outer wall of a maze of rooms, or of one with a margin.
    doors: Option<[Vec<Cell>; 2]>,
    notes: Vec<Note>,
}

impl GridFile {
    pub(super) fn new(
        options: &GridReader,
        name: &str,
        format: Format,
        table: Table,
        mut notes: Vec<Note>,
    ) -> Result<Self, ReadError> {
        let mut legend = options.legend.clone();
        picture::settle_levels(&table, &mut legend, &mut notes)?;
        let marked = picture::spots(&table, &mut legend)?.or_else(|| meaning::lone_letters(&table, &mut legend));
        let mut grid = legend.build(&table, &mut notes)?.map_err(|index| meaning::unknown(&table, &legend, index))?;
        let is_mark = |value: Value<'_>| ![0.0, 1.0].map(Value::Number).contains(&value);
        if table.values.counts().iter().filter(|count| is_mark(count.0)).map(|count| count.1).sum::<usize>() == 2 {
            meaning::check_walls(&table, &legend, &grid, &table.cells_where(is_mark))?;
        }
        let doors = match &table.walls {
            Some(walls) => <[Cell; 2]>::try_from(&walls.doors[..]).ok().map(|doors| doors.map(|door| vec![door])),
            None if options.keeps_margin || legend.melting => None,
            None => picture::close_margin(&table, &mut grid, &mut notes),
        };
        let marked = marked.filter(|ends| ends.iter().flatten().all(|&cell| grid.is_open(cell)));
        Ok(Self {
            grid,
            name: name.to_owned(),
            format,
            table,
            legend,
            marked,
            doors,
            notes: Note::all_in_file(notes, name),
        })
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The grid, freeing the rest.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// The format in which the file was read.
    pub fn format(&self) -> Format {
        self.format
    }

    /// What was concluded or skipped.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// What the open cells hold, unless there are none. It takes one pass over the cells.
    pub fn open_cells(&self) -> Option<OpenCells> {
        let rules = self.legend.rules(&self.table).ok()?;
        let values: Vec<_> = self
            .table
            .values
            .counts()
            .into_iter()
            .map(|count| count.0)
            .filter(|&value| rules.is_open(value) == Some(true))
            .collect();
        let numbers = || values.iter().filter_map(|value| value.number());
        match (self.table.kind, numbers().reduce(f64::min).zip(numbers().reduce(f64::max))) {
            (Kind::Pixels { .. } | Kind::Occupancy { .. }, Some((least, most))) => {
                Some(OpenCells::Brightness(least, most))
            }
            (_, Some((least, most))) if numbers().count() > 4 => Some(OpenCells::Numbers(least, most)),
            _ => (!values.is_empty()).then(|| OpenCells::Values(values.iter().map(Value::to_string).collect())),
        }
    }

    /// Every cell that holds `value`, in scan order. It takes one pass over the cells.
    pub fn cells_holding(&self, value: &str) -> Vec<Cell> {
        let text = normalize(value);
        match HUES.iter().position(|&hue| hue == text).filter(|_| !self.table.hues.is_empty()) {
            Some(hue) => memchr::memchr_iter(hue as u8 + 1, &self.table.hues)
                .filter_map(|index| self.table.shape.cell(index))
                .collect(),
            None => self.table.cells_where(|value| value == Value::parse(&text)),
        }
    }

    /// Where a path starts and ends if nobody says: by the first [`EndsRule`] that applies.
    ///
    /// The cells may be walls: a corner can be one, and so can a mark after [`open`](super::GridReader::open) or
    /// [`invert`](super::GridReader::invert). It takes a few passes over the cells.
    pub fn default_ends(&self) -> Ends {
        let (shape, marks) = (self.grid.shape(), [self.source_marks(), self.goal_marks()]);
        let last = Cell::new_3d(shape.layers() - 1, shape.rows() - 1, shape.columns() - 1);
        let in_border =
            || openings(&self.grid, [(0, 0), (last.row, last.column)]).filter(|_| self.table.walls.is_none());
        if marks.iter().all(|cells| !cells.is_empty()) {
            Ends::new(marks, EndsRule::Marks)
        } else if let Some(ends) = self.doors.clone().or_else(in_border) {
            Ends::new(ends, EndsRule::Openings)
        } else {
            Ends::new([vec![Cell::new(0, 0)], vec![last]], EndsRule::Corners)
        }
    }

    /// The [`default_ends`](Self::default_ends), unless the file shows that they are not the ones that are meant.
    ///
    /// # Errors
    /// If they would pass over a mark or lie in the blank margin of an image, or if a maze seems to have walls of 1.
    pub fn ends(&self) -> Result<Ends, ReadError> {
        let (ends, shape) = (self.default_ends(), self.grid.shape());
        let is_end = |mark: &Cell| ends.sources().contains(mark) || ends.goals().contains(mark);
        let is_edge =
            |cell: &Cell| [0, shape.rows() - 1].contains(&cell.row) || [0, shape.columns() - 1].contains(&cell.column);
        let has_margin = || {
            self.grid.open_count() < shape.cell_count()
                && shape.cells().filter(is_edge).all(|cell| self.grid.is_open(cell))
        };
        meaning::check_walls(&self.table, &self.legend, &self.grid, &[]).map_err(|error| error.in_file(&self.name))?;
        let cause = match ends.rule() {
            EndsRule::Marks => return Ok(ends),
            _ if !self.source_marks().iter().chain(&self.goal_marks()).all(is_end) => Cause::OneEnd,
            EndsRule::Corners
                if matches!(self.table.kind, Kind::Pixels { .. })
                    && shape.rows().min(shape.columns()) > 2
                    && has_margin() =>
            {
                Cause::EndsInMargin
            }
            EndsRule::Corners if self.table.walls.as_ref().is_some_and(|walls| !walls.doors.is_empty()) => {
                Cause::OneEnd
            }
            _ => return Ok(ends),
        };
        let [source, goal] = [(self.source_marks(), ends.sources()), (self.goal_marks(), ends.goals())]
            .map(|(marks, usual)| *marks.first().unwrap_or(&usual[0]));
        let error = ReadError::from(cause).in_file(&self.name);
        Err(if *error.kind() == Cause::OneEnd && self.grid.is_open(source) && self.grid.is_open(goal) {
            error.or_with([Setting::Source(source), Setting::Goal(goal)])
        } else {
            error
        })
    }

    /// The cells marked `S`, in scan order, or the first of two other marks. A Moving AI map has none, and neither has a
    /// grid in which `S` is a wall.
    pub fn source_marks(&self) -> Vec<Cell> {
        self.marks(0, &["S"])
    }

    /// The cells marked `E` or `G`, or the second of two other marks.
    pub fn goal_marks(&self) -> Vec<Cell> {
        self.marks(1, &["E", "G"])
    }

    fn marks(&self, end: usize, words: &[&str]) -> Vec<Cell> {
        let is_mark = |word| {
            words.contains(&word)
                && !self.legend.walls.iter().any(|wall| wall == word)
                && self.table.kind != Kind::Terrain
        };
        let usual = || {
            self.table.cells_where(
                |value| matches!(value, Value::Word(word) if words.iter().any(|&own| own == word && is_mark(own))),
            )
        };
        self.marked.as_ref().map_or_else(usual, |marked| marked[end].clone())
    }
}
