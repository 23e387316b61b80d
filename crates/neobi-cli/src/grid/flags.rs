//! The flags that say how to read a grid and how to move on it.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use neobi::grid::{Corners, Grid, Moves};
use neobi::read::Header;
use neobi::read::grid::{Format, GridFile, GridReader};

use super::board::{Board, summary};
use super::ends::End;
use crate::args::{FormatName, HeaderName};
use crate::context::Context;
use crate::failure::Failure;

/// The flags of every command that reads a grid.
#[derive(Args)]
#[command(next_help_heading = "Reading the grid", next_display_order = 400)]
pub struct FileFlags {
    /// Text, CSV, a workbook, a nested array, an image, .npy, or a Moving AI or ROS map [default: standard input]
    #[arg(help_heading = None::<&str>)]
    file: Option<PathBuf>,
    /// The format [default: recognised from the content]
    #[arg(long, value_name = "NAME", value_parser = FormatName(Format::all().map(Format::name).collect(), Format::from_str))]
    format: Option<Format>,
    /// The sheet of a workbook
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Whether the first column labels the rows
    #[arg(long, value_name = "ANSWER", value_parser = PossibleValuesParser::new(["yes", "no"]).map(|answer| answer == "yes"))]
    row_labels: Option<bool>,
    /// Leave the blank margin round a maze open
    #[arg(long)]
    keep_margin: bool,
    /// What the first line is, when it could be a row
    #[arg(long, value_name = "KIND")]
    header: Option<HeaderName>,
    /// The least number that is open or solid; for an image, a brightness from 0 to 255 [default for images: 128]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    threshold: Option<f64>,
    /// Swap the two kinds of cell
    #[arg(long)]
    invert: bool,
}

impl FileFlags {
    /// `state` is the word for the cells that the reader opens.
    pub fn read(&self, context: &Context, mut reader: GridReader, state: &str) -> Result<GridFile, Failure> {
        let header = self.header.map(Header::from);
        reader = self.format.into_iter().fold(reader, GridReader::format);
        reader = header.into_iter().fold(reader, GridReader::header);
        reader = self.threshold.into_iter().fold(reader, GridReader::threshold);
        reader = self.row_labels.into_iter().fold(reader, GridReader::row_labels);
        reader = self.sheet.as_deref().into_iter().fold(reader, GridReader::sheet);
        let file =
            reader.keep_margin(self.keep_margin).invert(self.invert).read(context.open(self.file.as_deref())?)?;
        context.notes(file.notes());
        context.notes(
            file.open_cells().map(|cells| neobi_words::Message::verbatim(format!("the {state} cells hold {cells}"))),
        );
        Ok(file)
    }
}

/// The flags of every command that moves between open cells.
#[derive(Args)]
pub struct GridFlags {
    #[command(flatten)]
    file: FileFlags,
    /// Cells that hold X are walls, and all others open; may be repeated [default: 0, # and dark pixels]
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    wall: Vec<String>,
    /// Cells that hold X are open, and all others walls; may be repeated
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    open: Vec<String>,
    /// A cell's number is the cost of entering it
    #[arg(long)]
    weighted: bool,
    /// With --weighted, cells that hold X cost nothing to enter
    #[arg(long, value_name = "X", allow_hyphen_values = true, requires = "weighted")]
    free: Vec<String>,
    #[command(flatten)]
    moves: MoveFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Moving", next_display_order = 500)]
struct MoveFlags {
    /// The moves; octile has 8, whose diagonals cost √2 and cut no corner [default: 4, or 6 in 3-D]
    #[arg(long, value_name = "SET")]
    moves: Option<MovesName>,
    /// Whether a diagonal of --moves 8 may pass two walls, one, or none [default: always]
    #[arg(long, value_name = "RULE")]
    corners: Option<CornersName>,
    /// Join opposite edges
    #[arg(long)]
    wrap: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum MovesName {
    #[value(name = "4")]
    Four,
    #[value(name = "8")]
    Eight,
    Knight,
    Hex,
    Octile,
    #[value(name = "6")]
    Six,
    #[value(name = "18")]
    Eighteen,
    #[value(name = "26")]
    TwentySix,
}

#[derive(Clone, Copy, ValueEnum)]
enum CornersName {
    Always,
    One,
    Never,
}

impl GridFlags {
    /// Reads the file, with the cells that hold one of `marks` open.
    pub fn read<'m>(
        &self,
        context: &Context,
        marks: impl IntoIterator<Item = &'m String>,
    ) -> Result<GridFile, Failure> {
        let mut reader = GridReader::new().weighted(self.weighted);
        reader = self.wall.iter().fold(reader, |reader, value| reader.wall(value));
        reader = self.open.iter().fold(reader, |reader, value| reader.open(value));
        reader = self.free.iter().fold(reader, |reader, value| reader.free(value));
        self.file.read(context, marks.into_iter().fold(reader, |reader, value| reader.mark(value)), "open")
    }

    /// Gives the grid its moves, and holds the ends to it.
    pub fn board<const N: usize>(&self, context: &Context, file: GridFile, ends: [&End; N]) -> Result<Board, Failure> {
        let mut grid = self.moves.apply(context, file.into_grid())?;
        ends.iter().for_each(|end| end.open_marks(&mut grid));
        ends.iter().try_for_each(|end| end.refuse_walls(&grid))?;
        context.say_text(summary(&grid, "open"));
        Ok(Board::new(grid, self.weighted))
    }

    pub fn load(&self, context: &Context) -> Result<Board, Failure> {
        self.board(context, self.read(context, [])?, [])
    }
}

impl MoveFlags {
    fn apply(&self, context: &Context, grid: Grid) -> Result<Grid, Failure> {
        if self.corners.is_some() && self.moves != Some(MovesName::Eight) {
            context.note_text("--corners changes nothing here: it applies only to --moves 8");
        }
        let grid = grid.with_wrap(self.wrap).with_corners(match self.corners {
            None | Some(CornersName::Always) => Corners::Always,
            Some(CornersName::One) => Corners::One,
            Some(CornersName::Never) => Corners::Never,
        });
        let moves = match self.moves {
            None => return Ok(grid),
            Some(MovesName::Four) => Moves::Four,
            Some(MovesName::Eight) => Moves::Eight,
            Some(MovesName::Knight) => Moves::Knight,
            Some(MovesName::Hex) => Moves::Hex,
            Some(MovesName::Octile) => Moves::Octile,
            Some(MovesName::Six) => Moves::Six,
            Some(MovesName::Eighteen) => Moves::Eighteen,
            Some(MovesName::TwentySix) => Moves::TwentySix,
        };
        grid.with_moves(moves).map_err(|error| Failure::bad_input(format!("--moves: {error}")))
    }
}
