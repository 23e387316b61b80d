//! The options for reading a grid, and the choice of parser.

use super::legend::Legend;
use super::table::Table;
use super::{Format, GridFile, moving_ai, nested, netpbm, npy, plain, png};
use crate::read::{Header, Input, Note, ReadError, normalize};

/// Reads grid files.
///
/// Unless an option says otherwise, a positive number, a light pixel, `.`, a space, `S`, `E` and `G` are open; `0`, a
/// dark pixel and `#` are walls; and anything else is an error. In a Moving AI map, `.GS` are open and `@OTW` are walls.
///
/// Options name a cell by what it holds, written as in a file: `"#"`, `"-1"`, `"2.5"`. Numbers compare by value, and a
/// pixel holds its grey level. Each of those options can be given many times.
///
/// ```
/// use neobi::read::{Input, grid::GridReader};
///
/// let file = GridReader::new().wall("-1").read(Input::from_bytes("box.txt", b"1 0 -1\n0 0 0\n"))?;
/// assert_eq!(file.grid().open_count(), 5);
/// # Ok::<(), neobi::read::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct GridReader {
    format: Option<Format>,
    header: Option<Header>,
    legend: Legend,
    max_cells: Option<usize>,
}

impl GridReader {
    /// A reader that recognises the format, and gives cells their usual meanings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the format, so that none is guessed.
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Says what the first line is. Without this, one that could be either a size or a row is an error.
    pub fn header(mut self, header: Header) -> Self {
        self.header = Some(header);
        self
    }

    /// Makes cells that hold `value` walls, and all others open unless [`open`](Self::open) is given too.
    pub fn wall(mut self, value: &str) -> Self {
        self.legend.walls.push(normalize(value).into_owned());
        self
    }

    /// Makes cells that hold `value` open, and all others walls unless [`wall`](Self::wall) is given too.
    pub fn open(mut self, value: &str) -> Self {
        self.legend.opens.push(normalize(value).into_owned());
        self
    }

    /// Makes cells that hold `value` open at a cost of 0.
    pub fn free(mut self, value: &str) -> Self {
        self.legend.frees.push(normalize(value).into_owned());
        self
    }

    /// Makes cells that hold `value` open, whatever other options say. [`GridFile::cells_holding`] finds them.
    pub fn mark(mut self, value: &str) -> Self {
        self.legend.marks.push(normalize(value).into_owned());
        self
    }

    /// Swaps open cells and walls.
    pub fn invert(mut self, invert: bool) -> Self {
        self.legend.invert = invert;
        self
    }

    /// Makes a number below `threshold` a wall, and any other open.
    ///
    /// For an image of any depth it is a brightness from 0 to 255, and the default is half of white.
    pub fn threshold(mut self, threshold: f64) -> Self {
        self.legend.threshold = Some(threshold);
        self
    }

    /// Takes a cell's number as the cost of entering it. An open cell without a number costs 1.
    ///
    /// A 0 could then be a wall or a cost, and is an error until an option says which.
    pub fn weighted(mut self, weighted: bool) -> Self {
        self.legend.weighted = weighted;
        self
    }

    /// Reads for [`Grid::melt`](crate::grid::Grid::melt), to which the open cells are the solid.
    ///
    /// A positive number, a light pixel and `#` are then open, and `0`, a dark pixel, `.` and a space are not.
    pub fn melting(mut self, melting: bool) -> Self {
        self.legend.melting = melting;
        self
    }

    /// Refuses a grid of more cells than this. A PNG, which can hold a thousand cells in a byte, is refused unread.
    pub fn max_cells(mut self, cells: usize) -> Self {
        self.max_cells = Some(cells);
        self
    }

    /// Reads a grid with the default moves, in time linear in the input.
    ///
    /// The input is held in memory meanwhile. Its cells take a byte each, or eight if they hold many distinct values.
    ///
    /// # Errors
    /// If the input cannot be read, is malformed or ambiguous, holds a value without a meaning, or has more than
    /// [`Shape::MAX_CELLS`](crate::grid::Shape::MAX_CELLS) cells; and if options contradict each other.
    pub fn read(&self, input: Input<'_>) -> Result<GridFile, ReadError> {
        self.legend.check()?;
        let mut notes = Vec::new();
        let name = input.name().to_owned();
        let (format, table) = self.parse(input, &mut notes)?;
        super::table::check_size(&name, table.shape, self.max_cells)?;
        let grid = self.legend.build(&table, &mut notes)?;
        Ok(GridFile::new(grid, format, table, self.legend.clone(), notes))
    }

    fn parse(&self, mut input: Input<'_>, notes: &mut Vec<Note>) -> Result<(Format, Table), ReadError> {
        input.will_be_held();
        let (name, head) = (input.name().to_owned(), input.peek(16)?);
        Ok(match self.format.or_else(|| Format::of_bytes(&head)) {
            Some(Format::Png) => (Format::Png, png::read(&name, &input.bytes()?, self.max_cells, notes)?),
            Some(Format::Npy) => (Format::Npy, npy::read(&name, input.bytes()?)?),
            Some(Format::Pnm) if netpbm::is_raw(&head) => (Format::Pnm, netpbm::read(&name, &input.bytes()?)?),
            _ => self.parse_text(input, notes)?,
        })
    }

    fn parse_text(&self, input: Input<'_>, notes: &mut Vec<Note>) -> Result<(Format, Table), ReadError> {
        let is_named_json = input.extension() == Some("json");
        let text = input.text()?;
        notes.extend_from_slice(text.notes());
        Ok(match self.format.or(is_named_json.then_some(Format::Array)).or_else(|| Format::of_text(&text)) {
            Some(Format::Pnm) => (Format::Pnm, netpbm::read(text.name(), text.as_str().as_bytes())?),
            Some(Format::MovingAi) => (Format::MovingAi, moving_ai::read(&text, notes)?),
            Some(Format::Array) => (Format::Array, nested::read(&text, notes)?),
            format => plain::read(&text, format, self.header, &self.legend, notes)?,
        })
    }
}
