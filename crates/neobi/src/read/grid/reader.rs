//! The options for reading a grid, and the choice of parser.

use super::legend::Legend;
use super::table::{Kind, Table, shape};
use super::{Format, GridFile, moving_ai, nested, rooms};
use crate::grid::Shape;
use crate::read::{Header, Input, Note, ReadError, container, decode, sniff};
use crate::text::normalize;

/// Reads grid files.
///
/// Unless an option says otherwise, a positive number, a light pixel, `.`, a space, `S`, `E` and `G` are open; `0`,
/// `inf`, a dark pixel and `#` are walls; and anything else is an error. In a Moving AI map, `.GS` are open and `@OTW` are walls.
///
/// Options name a cell by what it holds, written as in a file: `"#"`, `"-1"`, `"2.5"`. Numbers compare by value, and a
/// pixel holds its grey level, and a coloured one also its hue, such as `"red"`. Each of those options can be given many times.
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
    pub(in crate::read) format: Option<Format>,
    pub(in crate::read) header: Option<Header>,
    pub(in crate::read) row_labels: Option<bool>,
    pub(in crate::read) legend: Legend,
    pub(in crate::read) keeps_margin: bool,
    sheet: Option<String>,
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

    /// Says whether the first column labels the rows. Without this, a column that counts them and has no name is an error.
    pub fn row_labels(mut self, has_labels: bool) -> Self {
        self.row_labels = Some(has_labels);
        self
    }

    /// Chooses the sheet of a workbook, by its name.
    pub fn sheet(mut self, sheet: &str) -> Self {
        self.sheet = Some(sheet.to_owned());
        self
    }

    /// Leaves the blank margin round a maze open. Otherwise it is closed, so that no path goes round the outside.
    pub fn keep_margin(mut self, keeps_margin: bool) -> Self {
        self.keeps_margin = keeps_margin;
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

    /// Refuses a grid of more cells than this. An image, which can hold a thousand cells in a byte, is refused unread.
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
        let name = input.name().to_owned();
        self.legend.check()?;
        let read = |input: Input<'_>, container: Option<crate::read::graph::Format>, _: Option<Input<'_>>| {
            let options = Self { format: container.map(|_| Format::Xlsx).or(self.format), ..self.clone() };
            let (format, table, notes) = options.parse(input)?;
            shape(
                &[table.shape.layers() * table.shape.rows(), table.shape.columns()].map(|side| side as u64),
                self.cell_limit(),
            )?;
            let format = container.and_then(|container| container.name().parse().ok()).unwrap_or(format);
            GridFile::new(self, &name, format, table, notes)
        };
        container::read(input.held(), self.sheet.as_deref(), &["grid", "maze", "map"], read)
            .map_err(|error| error.in_file(&name))
    }

    fn cell_limit(&self) -> usize {
        self.max_cells.map_or(Shape::MAX_CELLS, |limit| limit.min(Shape::MAX_CELLS))
    }

    fn parse(&self, mut input: Input<'_>) -> Result<(Format, Table, Vec<Note>), ReadError> {
        let (limit, extension, path) = (self.cell_limit(), input.extension(), input.path.clone());
        let (format, mut notes) = (self.format.or(sniff::grid::of_bytes(&input.peek(1 << 10)?)), Vec::new());
        let table = match format {
            Some(Format::Npy) => {
                let array = decode::npy::npy(input.bytes()?, limit).map_err(|error| error.within(limit as u64))?;
                Table::new(
                    shape(&array.sides, limit)?,
                    array.values,
                    if array.is_text { Kind::Characters } else { Kind::Fields },
                )
            }
            Some(format) if format.is_image() => Table::of_image(&input.bytes()?, format, limit, &mut notes)?,
            _ => {
                let ((format, table), notes) = input.text()?.parse(|lines, notes| {
                    let (format, body) = sniff::grid::of_text(self, lines, &extension, notes)?;
                    Ok(match format {
                        Some(Format::Pnm) => {
                            (Format::Pnm, Table::of_image(body.text.as_bytes(), Format::Pnm, limit, notes)?)
                        }
                        Some(Format::MovingAi) => (Format::MovingAi, moving_ai::read(body)?),
                        Some(Format::Array) => (Format::Array, nested::read(body, notes)?),
                        Some(Format::Rooms) => (Format::Rooms, rooms::read(body)?),
                        #[cfg(feature = "images")]
                        Some(Format::Ros) => (Format::Ros, super::ros::read(body, path.as_deref(), limit, notes)?),
                        _ => sniff::rows::read(self, body, notes)?,
                    })
                })?;
                drop(path);
                return Ok((format, table, notes));
            }
        };
        Ok((format.unwrap_or(Format::Npy), table, notes))
    }
}
