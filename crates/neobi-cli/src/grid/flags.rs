//! The flags that say how to read a grid, how to move on it, and between which cells.

use std::path::PathBuf;
use std::str::FromStr;

use clap::Args;
use neobi::grid::{Corners, Moves};
use neobi::read::Header;
use neobi::read::grid::{Format, GridFile, GridReader};
use neobi_ask::subject::{GivenEnd, Movement, Units, describe_open_cells};
use neobi_words::say;

use super::units::UnitFlags;
use crate::args::{FormatName, choice, real_number};
use crate::context::Context;
use crate::failure::Failure;

/// The flags of every command that reads a grid.
#[derive(Args)]
#[command(next_help_heading = "help-heading-reading-grid", next_display_order = 400)]
pub struct FileFlags {
    #[arg(help_heading = None::<&str>, help = "help-grid-file")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "NAME", value_parser = FormatName(Format::all().map(Format::name).collect(), Format::from_str))]
    #[arg(help = "help-grid-format")]
    format: Option<Format>,
    #[arg(long, value_name = "NAME", help = "help-common-sheet")]
    sheet: Option<String>,
    #[arg(long, value_name = "ANSWER", value_parser = crate::args::yes_or_no())]
    #[arg(help = "help-grid-row-labels")]
    row_labels: Option<bool>,
    #[arg(long, help = "help-grid-keep-margin")]
    keep_margin: bool,
    #[arg(long, ignore_case = true, value_name = "KIND", value_parser = choice::<Header>(), help = "help-grid-header")]
    header: Option<Header>,
    #[arg(long, value_name = "N", value_parser = real_number, allow_negative_numbers = true)]
    #[arg(help = "help-grid-threshold")]
    threshold: Option<f64>,
    #[arg(long, help = "help-grid-invert")]
    invert: bool,
}

impl FileFlags {
    pub fn read(&self, context: &Context, mut reader: GridReader, is_melting: bool) -> Result<GridFile, Failure> {
        reader = self.format.into_iter().fold(reader, GridReader::format);
        reader = self.header.into_iter().fold(reader, GridReader::header);
        reader = self.threshold.into_iter().fold(reader, GridReader::threshold);
        reader = self.row_labels.into_iter().fold(reader, GridReader::row_labels);
        reader = self.sheet.as_deref().into_iter().fold(reader, GridReader::sheet);
        let file =
            reader.keep_margin(self.keep_margin).invert(self.invert).read(context.open(self.file.as_deref())?)?;
        context.notes(file.notes());
        context.notes(describe_open_cells(&file, is_melting));
        Ok(file)
    }
}

/// The flags of every command that moves between open cells.
#[derive(Args)]
pub struct GridFlags {
    #[command(flatten)]
    file: FileFlags,
    #[arg(long, value_name = "X", allow_hyphen_values = true, help = "help-grid-wall")]
    wall: Vec<String>,
    #[arg(long, value_name = "X", allow_hyphen_values = true, help = "help-grid-open")]
    open: Vec<String>,
    #[arg(long, help = "help-grid-weighted")]
    weighted: bool,
    #[arg(long, value_name = "X", allow_hyphen_values = true, requires = "weighted", help = "help-grid-free")]
    free: Vec<String>,
    #[command(flatten)]
    moves: MoveFlags,
    #[command(flatten)]
    units: UnitFlags,
}

#[derive(Args)]
#[command(next_help_heading = "help-heading-moving", next_display_order = 500)]
struct MoveFlags {
    #[arg(long, value_name = "SET", value_parser = choice::<Moves>(), help = "help-grid-moves")]
    moves: Option<Moves>,
    #[arg(long, value_name = "RULE", value_parser = choice::<Corners>(), help = "help-grid-corners")]
    corners: Option<Corners>,
    #[arg(long, help = "help-grid-wrap")]
    wrap: bool,
}

impl GridFlags {
    /// Reads the file, with the cells that hold one of `marks` open.
    pub fn read<'m>(
        &self,
        context: &Context,
        marks: impl IntoIterator<Item = &'m String>,
    ) -> Result<GridFile, Failure> {
        self.read_with(context, GridReader::new(), marks)
    }

    /// The same, with a reader that has further options.
    pub fn read_with<'m>(
        &self,
        context: &Context,
        reader: GridReader,
        marks: impl IntoIterator<Item = &'m String>,
    ) -> Result<GridFile, Failure> {
        let mut reader = reader.weighted(self.weighted).by_value(self.units.by_value);
        reader = self.wall.iter().fold(reader, |reader, value| reader.wall(value));
        reader = self.open.iter().fold(reader, |reader, value| reader.open(value));
        reader = self.free.iter().fold(reader, |reader, value| reader.free(value));
        self.file.read(context, marks.into_iter().fold(reader, |reader, value| reader.mark(value)), false)
    }

    /// Without `--weighted`, the costs of octile moves still count.
    pub fn weighted(&self) -> Option<bool> {
        self.weighted.then_some(true)
    }

    /// Moves change nothing that `info` says, unless units depend on them.
    pub fn movement_for_info(&self, context: &Context) -> Movement {
        if self.units.units() == Units::default() { Movement::default() } else { self.movement(context) }
    }

    pub fn movement(&self, context: &Context) -> Movement {
        let MoveFlags { moves, corners, wrap } = self.moves;
        let movement = Movement { moves, corners, wrap, units: self.units.units() };
        if movement.ignores_corners() {
            context.note(say!("command-ignored-corners"));
        }
        movement
    }
}

#[derive(Args)]
#[command(next_display_order = 0)]
pub struct Sources {
    #[arg(long, value_name = "CELL", allow_hyphen_values = true, help = "help-grid-from")]
    from: Vec<String>,
    #[arg(long, value_name = "X", allow_hyphen_values = true, help = "help-grid-from-mark")]
    from_mark: Vec<String>,
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, help = "help-grid-from-xy")]
    from_xy: Vec<String>,
}

#[derive(Args)]
#[command(next_display_order = 3)]
pub struct Goals {
    #[arg(long, value_name = "CELL", allow_hyphen_values = true, help = "help-grid-to")]
    to: Vec<String>,
    #[arg(long, value_name = "X", allow_hyphen_values = true, help = "help-grid-to-mark")]
    to_mark: Vec<String>,
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, help = "help-grid-to-xy")]
    to_xy: Vec<String>,
}

impl Sources {
    pub fn given(&self) -> GivenEnd<'_> {
        GivenEnd { cells: &self.from, marks: &self.from_mark, points: &self.from_xy }
    }
}

impl Goals {
    pub fn given(&self) -> GivenEnd<'_> {
        GivenEnd { cells: &self.to, marks: &self.to_mark, points: &self.to_xy }
    }
}
