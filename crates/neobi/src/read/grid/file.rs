//! A grid as it was read, with what its cells held.

use super::*;
use crate::read::sniff::grid::{meaning, pixels};

/// A grid that was read from a file, and the marks in it.
#[derive(Clone, Debug)]
pub struct GridFile {
    grid: Grid,
    name: String,
    format: Format,
    raster: Raster,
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
        raster: Raster,
        mut notes: Vec<Note>,
    ) -> Result<Self> {
        let mut legend = options.legend.clone();
        notes.extend(raster.is_translucent.then(|| Remark::Translucent.into()));
        // By value, a level, a colour or a letter is only a value.
        let mut marked = None;
        if !legend.by_value {
            notes.extend(pixels::settle_levels(&raster, format != Format::Jpeg, &mut legend)?.map(Note::from));
            marked = pixels::spots(&raster, &mut legend)?.or_else(|| meaning::lone_letters(&raster, &mut legend));
        }
        let mut grid = legend.meanings(&raster)?.build(&mut notes)?;
        let is_mark = |value: Value<'_>| ![0.0, 1.0].map(Value::Number).contains(&value);
        if raster.values.counts().iter().filter(|found| is_mark(found.0)).map(|found| found.1).sum::<usize>() == 2 {
            let marks = raster.cells_where(is_mark);
            meaning::check_walls(&raster, &legend, &grid, [marks[0], marks[1]])?;
        }
        let doors = match &raster.walls {
            Some(walls) => <[Cell; 2]>::try_from(&walls.doors[..]).ok().map(|doors| doors.map(|door| vec![door])),
            None if options.keeps_margin || legend.melting || legend.by_value => None,
            None => pixels::close_margin(&raster, &mut grid).inspect(|_| notes.push(Remark::Margin.into())),
        };
        let marked = marked.filter(|ends| ends.iter().flatten().all(|&cell| grid.is_open(cell)));
        let (name, notes) = (name.to_owned(), Note::all_in_file(notes, name));
        let mut file = Self { grid, name, format, raster, legend, marked, doors, notes };
        let is_landmark = |cell| file.legend.landmarks.iter().any(|value| file.cells_holding(value).contains(cell));
        if file.marked.iter().flatten().filter_map(|cells| cells.first()).any(is_landmark) {
            file.marked = None;
        }
        Ok(file)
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

    /// What the open cells hold, unless there are none or the grid is by value. It takes one pass over the cells.
    #[doc(hidden)]
    pub fn open_cells(&self) -> Option<OpenCells> {
        let meanings = self.legend.meanings(&self.raster).ok().filter(|_| !self.legend.by_value)?;
        let open = || self.raster.values.distinct().filter(|&value| meanings.is_open(value) == Some(true));
        let numbers = || open().filter_map(Value::number);
        let is_image = matches!(self.raster.kind, CellKind::Pixels { .. } | CellKind::Occupancy { .. });
        match numbers().reduce(f64::min).zip(numbers().reduce(f64::max)) {
            Some((least, most)) if is_image => Some(OpenCells::Brightness(least, most)),
            Some((least, most)) if numbers().count() > 4 => Some(OpenCells::Numbers(least, most)),
            _ => open().next().map(|_| OpenCells::Values(open().map(|value| value.to_string()).collect())),
        }
    }

    /// Every cell that holds `value`, in scan order. It takes one pass over the cells.
    pub fn cells_holding(&self, value: &str) -> Vec<Cell> {
        let (text, Raster { hues, shape, .. }) = (normalize(value), &self.raster);
        if let Some(integers) = &self.raster.integers {
            return integers.cells_holding(*shape, &text);
        }
        match self.raster.hue_named(&text) {
            Some(hue) => memchr::memchr_iter(hue, hues).filter_map(|index| shape.cell(index)).collect(),
            None => self.raster.cells_where(|value| value == Value::parse(&text)),
        }
    }

    /// Each cell's number in scan order, or NaN where it holds none. A pixel's is its grey level.
    pub fn numbers(&self) -> Vec<f64> {
        self.raster.values.map(|value| value.number().unwrap_or(f64::NAN))
    }

    /// Where a path starts and ends if nobody says: by the first [`EndsRule`] that applies.
    ///
    /// The cells may be walls: a corner can be one, and so can a mark after [`open`](super::GridReader::open) or
    /// [`invert`](super::GridReader::invert). It takes a few passes over the cells.
    pub fn default_ends(&self) -> Ends {
        let (shape, marks) = (self.grid.shape(), [self.source_marks(), self.goal_marks()]);
        let last = Cell::new_3d(shape.layers() - 1, shape.rows() - 1, shape.columns() - 1);
        let in_border = || openings(&self.grid, [(0, 0), (last.row, last.column)]);
        if marks.iter().all(|cells| !cells.is_empty()) {
            Ends { cells: marks, rule: EndsRule::Marks }
        } else if let Some(cells) = self.doors.clone().or_else(|| self.raster.walls.is_none().then(in_border)?) {
            Ends { cells, rule: EndsRule::Openings }
        } else {
            Ends { cells: [vec![Cell::new(0, 0)], vec![last]], rule: EndsRule::Corners }
        }
    }

    /// The [`default_ends`](Self::default_ends), unless the file shows that they are not the ones that are meant.
    ///
    /// # Errors
    /// If they would pass over a mark or lie in the blank margin of an image, or if a maze seems to have walls of 1.
    pub fn ends(&self) -> Result<Ends> {
        let ends = self.default_ends();
        self.check_ends(&ends).map(|()| ends).map_err(|error| error.in_file(&self.name))
    }

    fn check_ends(&self, Ends { cells, rule }: &Ends) -> Result<()> {
        let (Self { grid, raster, .. }, marks) = (self, [self.source_marks(), self.goal_marks()]);
        let [source, goal] = [0, 1].map(|end| *marks[end].first().unwrap_or(&cells[end][0]));
        if *rule != EndsRule::Marks {
            meaning::check_walls(raster, &self.legend, grid, [source, goal])?;
        }
        let (are_corners, last) = (*rule == EndsRule::Corners, cells[1][0]);
        let has_one_door = are_corners && raster.walls.as_ref().is_some_and(|walls| !walls.doors.is_empty());
        let skips_mark = *rule != EndsRule::Marks && marks.concat().iter().any(|mark| !cells.concat().contains(mark));
        if has_one_door || skips_mark {
            let (error, are_open) = (ReadError::from(Cause::OneEnd), grid.is_open(source) && grid.is_open(goal));
            return Err(if are_open { error.or_with([Setting::Source(source), Setting::Goal(goal)]) } else { error });
        }
        let is_picture = matches!(raster.kind, CellKind::Pixels { .. }) && last.row.min(last.column) > 1;
        let has_margin = || border([(0, 0), (last.row, last.column)]).into_iter().all(|cell| grid.is_open(cell));
        let has_walls = grid.open_count() < raster.shape.cell_count();
        ensure!(!(are_corners && is_picture && has_walls && has_margin()), Cause::EndsInMargin);
        Ok(())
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
        let is_taken = |word: &str| self.legend.walls.iter().chain(&self.legend.landmarks).any(|value| value == word);
        let is_mark = |word: &str| words.contains(&word) && !is_taken(word) && self.raster.kind != CellKind::Terrain;
        let usual = || self.raster.cells_where(|value| matches!(value, Value::Word(word) if is_mark(word)));
        self.marked.as_ref().map_or_else(usual, |marked| marked[end].clone())
    }
}
