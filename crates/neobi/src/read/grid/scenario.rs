//! Scenario files of the Moving AI benchmarks: path queries on a map, each with its stated length.

use crate::grid::{Cell, Grid};
use crate::read::{Input, Line, Note, ReadError, quote};

const FIELDS: &str = "bucket, map, width, height, start x, start y, goal x, goal y and length";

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
        let text = input.text()?;
        let (mut scenarios, mut notes) = (Vec::new(), text.notes().to_vec());
        let mut is_past_title = false;
        for line in text.lines() {
            let fields: Vec<&str> = line.text().split_whitespace().collect();
            match fields[..] {
                [] => {}
                [word, _] if word.eq_ignore_ascii_case("version") => is_past_title = true,
                [first, ..] if !is_past_title && first.parse::<u64>().is_err() => {
                    notes.push(line.note(format!("{} was skipped as a title", quote(line.text().trim()))));
                }
                _ => {
                    is_past_title = true;
                    scenarios.push(Self::parse(line, &fields, grid)?);
                }
            }
        }
        if scenarios.is_empty() {
            return Err(text.error("the scenario file is empty").with_remedy(format!("a query is a line of {FIELDS}")));
        }
        Ok((scenarios, notes))
    }

    fn parse(line: Line<'_>, fields: &[&str], grid: &Grid) -> Result<Self, ReadError> {
        // The map's name may hold spaces, so fields are counted from the end.
        let &[_, _, .., width, height, source_x, source_y, goal_x, goal_y, length] = fields else {
            return Err(line.error("this line is too short for a query").with_remedy(format!("give its {FIELDS}")));
        };
        let malformed = |field: &str, wanted: &str| {
            line.error_at(field, format!("{} is not {wanted}", quote(field)))
                .with_remedy(format!("a query is its {FIELDS}"))
        };
        let whole = |field: &str| field.parse::<usize>().map_err(|_| malformed(field, "a whole number"));
        let shape = grid.shape();
        if shape.is_3d() || (whole(width)?, whole(height)?) != (shape.columns(), shape.rows()) {
            let (columns, rows) = (shape.columns(), shape.rows());
            let cause =
                format!("this query is for a flat map {width} wide and {height} high, not {columns} and {rows}");
            return Err(line.error_at(width, cause).with_remedy("give the map that the file names"));
        }
        let end = |x: &str, y: &str| {
            let cell = Cell::new(whole(y)?, whole(x)?);
            grid.check(cell).map(|()| cell).map_err(|error| {
                line.error_at(x, error.to_string()).with_remedy("check that this is the right map; x is the column")
            })
        };
        let stated = length.replace(',', ".").parse().ok().filter(|length| (0.0..f64::INFINITY).contains(length));
        Ok(Self {
            line: line.number(),
            source: end(source_x, source_y)?,
            goal: end(goal_x, goal_y)?,
            length: stated.ok_or_else(|| malformed(length, "a length"))?,
        })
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
