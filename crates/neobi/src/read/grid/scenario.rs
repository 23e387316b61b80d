//! Scenario files of the Moving AI benchmarks: path queries on a map, each with its stated length.

use crate::grid::{Cell, Grid};
use crate::read::problem::{Cause, Part, expected};
use crate::read::sniff::titles;
use crate::read::text::Line;
use crate::read::{Input, Note, ReadError};

/// One query of a Moving AI scenario file. Its length is for [`Moves::Octile`](crate::grid::Moves::Octile).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenario {
    line: u64,
    source: Cell,
    goal: Cell,
    length: f64,
}

impl Scenario {
    /// Reads every query of a file for the map `grid`, with a note for each line skipped as a title.
    ///
    /// # Errors
    /// If there is no query, or one is malformed, is for a map of another size, or has an end off the map or on a wall.
    pub fn read_all(input: Input<'_>, grid: &Grid) -> Result<(Vec<Self>, Vec<Note>), ReadError> {
        input.text()?.parse(|lines, notes| {
            let is_version =
                |line: &Line<'_>| line.text.get(..7).is_some_and(|word| word.eq_ignore_ascii_case("version"));
            let is_title =
                |line: Line<'_>| !is_version(&line) && !line.text.starts_with(|letter: char| letter.is_ascii_digit());
            let queries =
                titles::skip(lines, lines.filled(), notes, is_title).filled().filter(|line| !is_version(line));
            let parse = |line: Line<'_>| Self::parse(line, grid).map_err(|error| error.at_line(line.number));
            Some(queries.map(parse).collect::<Result<Vec<_>, _>>()?)
                .filter(|all| !all.is_empty())
                .ok_or(Cause::Empty.into())
        })
    }

    fn parse(line: Line<'_>, grid: &Grid) -> Result<Self, ReadError> {
        // The map's name may hold spaces, so fields are counted from the end.
        let [_, _, .., width, height, source_x, source_y, goal_x, goal_y, length] =
            line.text.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return Err(expected(Part::Query, line.text));
        };
        let whole = |field: &str| field.parse::<usize>().map_err(|_| expected(Part::Count, field));
        let (shape, width, height) = (grid.shape(), whole(width)?, whole(height)?);
        if shape.is_3d() || (width, height) != (shape.columns(), shape.rows()) {
            return Err(Cause::OtherMap { width, height }.into());
        }
        let end = |x: &str, y: &str| {
            let cell = Cell::new(whole(y)?, whole(x)?);
            grid.check(cell)
                .map(|()| cell)
                .map_err(|error| ReadError::from(Cause::QueryEnd { reason: error.to_string() }))
        };
        let stated = length.replace(',', ".").parse().ok().filter(|length| (0.0..f64::INFINITY).contains(length));
        let length = stated.ok_or_else(|| expected(Part::Weight, length))?;
        Ok(Self { line: line.number, source: end(source_x, source_y)?, goal: end(goal_x, goal_y)?, length })
    }

    /// The query's line in its file, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Where the path starts.
    pub fn source(&self) -> Cell {
        self.source
    }

    /// Where it ends.
    pub fn goal(&self) -> Cell {
        self.goal
    }

    /// The length that the file states.
    pub fn length(&self) -> f64 {
        self.length
    }
}
