//! The options for reading a grid, and the choice of parser.

use super::*;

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
    pub(crate) format: Option<Format>,
    pub(crate) header: Option<Header>,
    pub(crate) row_labels: Option<bool>,
    pub(crate) legend: Legend,
    pub(crate) keeps_margin: bool,
    sheet: Option<String>,
    max_cells: Option<usize>,
}

impl GridReader {
    /// A reader that recognises the format, and gives cells their usual meanings.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// Sets the format, so that none is guessed.
        format(format: Format) { format = Some(format) }

        /// Says what the first line is. Without this, one that could be either a size or a row is an error.
        header(header: Header) { header = Some(header) }

        /// Says whether the first column labels the rows. Without this, one that counts them and has no name is an error.
        row_labels(has_labels: bool) { row_labels = Some(has_labels) }

        /// Chooses the sheet of a workbook, by its name.
        sheet(sheet: &str) { sheet = Some(normalize(sheet).into()) }

        /// Leaves the blank margin round a maze open. Otherwise it is closed, so that no path goes round the outside.
        keep_margin(keeps_margin: bool) { keeps_margin = keeps_margin }

        /// Makes cells that hold `value` walls, and all others open unless [`open`](Self::open) is given too.
        wall(value: &str) { legend.walls.push(normalize(value).into()) }

        /// Makes cells that hold `value` open, and all others walls unless [`wall`](Self::wall) is given too.
        open(value: &str) { legend.opens.push(normalize(value).into()) }

        /// Makes cells that hold `value` open at a cost of 0.
        free(value: &str) { legend.frees.push(normalize(value).into()) }

        /// Makes cells that hold `value` open, whatever other options say. [`GridFile::cells_holding`] finds them.
        mark(value: &str) { legend.marks.push(normalize(value).into()) }

        /// Makes each letter from `a` to `z` and from `A` to `Z` open, unless it is a [`wall`](Self::wall). Only `S`, `E`
        /// and `G` then mark ends.
        keys(keys: bool) { legend.keys = keys }

        /// Makes every finite number open, unless another option names it. [`GridFile::numbers`] gives them.
        heights(heights: bool) { legend.heights = heights }

        /// Swaps open cells and walls.
        invert(invert: bool) { legend.invert = invert }

        /// Makes a number below `threshold` a wall, and any other open. For an image of any depth it is a brightness
        /// from 0 to 255, and the default is half of white.
        threshold(threshold: f64) { legend.threshold = Some(threshold) }

        /// Takes a cell's number as the cost of entering it. An open cell without a number costs 1. A 0 could then be
        /// a wall or a cost, and is an error until an option says which.
        weighted(weighted: bool) { legend.weighted = weighted }

        /// Reads for [`Grid::melt`](crate::grid::Grid::melt), to which the open cells are the solid. A positive number,
        /// a light pixel and `#` are then open, and `0`, a dark pixel, `.` and a space are not.
        melting(melting: bool) { legend.melting = melting }

        /// Makes a grid [by value](crate::grid::Grid::by_value). Every value is then open but `0`, `#` and `inf`, or what
        /// [`wall`](Self::wall) names, and a coloured pixel holds its exact colour, such as `"#ff8000"`.
        by_value(by_value: bool) { legend.by_value = by_value }

        /// Refuses a grid of more cells than this. An image, which can hold a thousand cells in a byte, is refused unread.
        max_cells(cells: usize) { max_cells = Some(cells) }
    }

    /// As [`mark`](Self::mark), but the cells are never taken for the ends of a path.
    #[doc(hidden)]
    pub fn landmark(mut self, value: &str) -> Self {
        self.legend.landmarks.push(normalize(value).into());
        self.mark(value)
    }

    /// Reads a grid with the default moves, in time linear in the input.
    ///
    /// The input is held in memory meanwhile. Its cells take a byte each, or eight if they hold many distinct values.
    ///
    /// # Errors
    /// If the input cannot be read, is malformed or ambiguous, holds a value without a meaning, or has more than
    /// [`Shape::MAX_CELLS`] cells; and if options contradict each other.
    pub fn read(&self, input: Input<'_>) -> Result<GridFile> {
        let (name, limit) = (input.name().to_owned(), self.max_cells.unwrap_or(usize::MAX).min(Shape::MAX_CELLS));
        self.legend.check()?;
        let read = |input: Input<'_>, table: Option<graph::Format>, _: Option<Input<'_>>| {
            let options = Self { format: table.map(|_| Format::Xlsx).or(self.format), ..self.clone() };
            let ((format, raster), notes) = options.parse(input, limit)?;
            let (cells, columns) = (raster.shape.cell_count() as u64, raster.shape.columns() as u64);
            checked_shape(&[cells / columns, columns], limit)?;
            let format = table.and_then(|table| table.name().parse().ok()).unwrap_or(format);
            GridFile::new(self, &name, format, raster, notes)
        };
        let file = sniff::container::read(input.held(), self.sheet.as_deref(), &["grid", "maze", "map"], read);
        file.map_err(|error| error.in_file(&name))
    }

    fn parse(&self, mut input: Input<'_>, limit: usize) -> Result<Noted<(Format, Raster)>> {
        let (extension, path, detail) = (input.extension(), input.path.clone(), self.legend.detail());
        match self.format.or(sniff::signature::grid_format(&input.peek(1 << 10)?)) {
            Some(Format::Npy) => Ok(((Format::Npy, decode::npy::read(input.bytes()?, limit, detail)?), Vec::new())),
            Some(format @ (Format::Png | Format::Pnm | Format::Jpeg | Format::Bmp | Format::Gif | Format::Tiff)) => {
                Ok(((format, decode::image::read(&input.bytes()?, limit, detail)?), Vec::new()))
            }
            _ => input.text()?.parse(|lines, notes| match sniff::grid::declared(self, lines, &extension, notes)? {
                (Some(Format::Pnm), body) => {
                    Ok((Format::Pnm, decode::image::read(body.text.as_bytes(), limit, detail)?))
                }
                (Some(Format::MovingAi), body) => Ok((Format::MovingAi, moving_ai::read(body)?)),
                (Some(Format::Array), body) => Ok((Format::Array, nested::read(body, notes)?)),
                (Some(Format::Rooms), body) => Ok((Format::Rooms, rooms::read(body)?)),
                (Some(Format::Ros), body) => Ok((Format::Ros, ros::read(body, path.as_deref(), limit)?)),
                (_, body) => sniff::grid::rows::read(self, body, notes),
            }),
        }
    }
}
