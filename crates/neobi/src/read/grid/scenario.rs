//! Scenario files of the Moving AI benchmarks: path queries on a map, each with its stated length.

use super::*;
use crate::read::sniff::titles;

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
    pub fn read_all(input: Input<'_>, grid: &Grid) -> Result<(Vec<Self>, Vec<Note>)> {
        input.text()?.parse(|lines, notes| {
            let is_version = |line: &Line<'_>| line.text.get(..7).is_some_and(|word| is_any(word, &["version"]));
            let is_title = |line: Line<'_>| !is_version(&line) && !line.text.starts_with(char::is_numeric);
            let body = titles::skip(lines, lines.filled(), notes, is_title);
            let queries = body.filled().filter(|line| !is_version(line));
            ensure!(queries.clone().next().is_some(), Cause::Empty);
            queries.map(|line| Self::parse(line, grid).at(line.number)).collect()
        })
    }

    fn parse(Line { text, number: line }: Line<'_>, grid: &Grid) -> Result<Self> {
        // The map's name may hold spaces, so fields are counted from the end.
        let fields: Vec<_> = text.split_whitespace().collect();
        let [_, _, .., width, height, source_x, source_y, goal_x, goal_y, length] = fields[..] else {
            return Err(expected(Part::Query, text));
        };
        let whole = |field: &str| field.parse::<usize>().map_err(|_| expected(Part::Count, field));
        let (shape, width, height) = (grid.shape(), whole(width)?, whole(height)?);
        ensure!(Shape::new(height, width).ok() == Some(shape), Cause::OtherMap { width, height });
        let stated = length.replace(',', ".").parse().ok().filter(|length| (0.0..f64::INFINITY).contains(length));
        let length = stated.ok_or_else(|| expected(Part::Weight, length))?;
        let (source, goal) = (Cell::new(whole(source_y)?, whole(source_x)?), Cell::new(whole(goal_y)?, whole(goal_x)?));
        grid.check(source).and(grid.check(goal)).map_err(|error| Cause::QueryEnd { reason: error.sentence() })?;
        Ok(Self { line, source, goal, length })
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
