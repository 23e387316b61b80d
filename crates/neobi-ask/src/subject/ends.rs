//! The sources and goals on a grid: given as cells, given by mark, or left to the file.

use std::sync::Arc;

use neobi::grid::{Cell, Grid, Shape};
use neobi::read::grid::{EndsRule, GridFile};
use neobi_words::{Message, say};

use super::coordinates::{Coordinates, axes, parse_cell};
use super::units::parse_point;
use super::{GridSubject, Movement};
use crate::query::Positions;
use crate::{Ends, Error, Part, Query, Subject, Topic};

/// What the user says of one end. If it is nothing, the file decides.
#[derive(Clone, Copy, Default)]
pub struct GivenEnd<'a> {
    /// Each as `row,column`, or `layer,row,column`.
    pub cells: &'a [String],
    /// What the cells hold. The reader must have been given these as its marks.
    pub marks: &'a [String],
    /// Each as `x,y`, in a map's metres.
    pub points: &'a [String],
}

impl GivenEnd<'_> {
    /// Whether nothing is said.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.marks.is_empty() && self.points.is_empty()
    }
}

/// The cells at one end of a question.
struct End {
    cells: Vec<Cell>,
    /// How many of the first cells the user named one by one.
    named: usize,
    part: Part,
    /// How they were chosen, if not by the user.
    rule: Option<EndsRule>,
}

impl Query {
    /// A query of a grid file. `goals` is `None` for a question that has none. `note` is told which ends were chosen.
    pub fn of_grid_file(
        file: GridFile,
        movement: Movement,
        weighted: Option<bool>,
        (sources, goals): (GivenEnd<'_>, Option<GivenEnd<'_>>),
        note: impl FnOnce(Message),
    ) -> Result<Self, Error> {
        let (format, shape) = (Some(file.format()), file.grid().shape());
        let sources = End::given(&file, Part::Sources, sources)?;
        let mut ends: Vec<End> = match goals {
            Some(goals) => of_path(&file, sources, End::given(&file, Part::Goals, goals)?)?.into(),
            None => {
                let refuse = || Error::Refused(Topic::NoSource(axes(shape)), say!("ask-no-source"));
                vec![sources.or_else(|| End::marked(&file, Part::Sources)).ok_or_else(refuse)?]
            }
        };
        let mut grid = file.into_grid();
        ends.iter().for_each(|end| end.open_marks(&mut grid));
        let grid = movement.apply(grid)?;
        ends.iter_mut().for_each(|end| end.narrow(&grid));
        match (ends[0].describe(shape), ends.get(1).and_then(|end| end.describe(shape))) {
            (Some(source), Some(goal)) => note(say!("ask-going", source, goal)),
            (Some(source), None) => note(say!("ask-going-from", source)),
            (None, Some(goal)) => note(say!("ask-going-to", goal)),
            (None, None) => {}
        }
        ends.iter().try_for_each(|end| end.refuse_walls(&grid))?;
        let mut positions = ends.into_iter().map(|end| grid.positions(end.cells));
        let [sources, goals] = [(); 2].map(|()| Ends::Listed(positions.next().unwrap_or_default()));
        Ok(Self {
            sources,
            goals,
            ..Self::new(Subject::Grid(GridSubject { format, ..Arc::new(grid).into() }), weighted)
        })
    }
}

/// If only one end of a path is given, the other is the file's.
fn of_path(file: &GridFile, sources: Option<End>, goals: Option<End>) -> Result<[End; 2], Error> {
    let complete = |given: &End, part: Part| {
        End::marked(file, part).unwrap_or_else(|| {
            let ends = file.default_ends();
            let (near, far) =
                if part == Part::Sources { (ends.sources(), ends.goals()) } else { (ends.goals(), ends.sources()) };
            // A path that is given one opening ends at the other.
            let is_taken = ends.rule() == EndsRule::Openings && given.cells.iter().any(|cell| near.contains(cell));
            End { cells: if is_taken { far } else { near }.to_vec(), named: 0, part, rule: Some(ends.rule()) }
        })
    };
    Ok(match (sources, goals) {
        (Some(sources), Some(goals)) => [sources, goals],
        (Some(sources), None) => {
            let goals = complete(&sources, Part::Goals);
            [sources, goals]
        }
        (None, Some(goals)) => [complete(&goals, Part::Sources), goals],
        (None, None) => {
            let ends = file.ends()?;
            let end = |cells: &[Cell], part| End { cells: cells.to_vec(), named: 0, part, rule: Some(ends.rule()) };
            [end(ends.sources(), Part::Sources), end(ends.goals(), Part::Goals)]
        }
    })
}

impl End {
    fn given(file: &GridFile, part: Part, given: GivenEnd<'_>) -> Result<Option<Self>, Error> {
        let cells = given.cells.iter().map(|text| parse_cell(text, file.grid().shape()));
        let mut cells = cells.collect::<Result<Vec<_>, _>>().map_err(|why| Error::Refused(Topic::Value(part), why))?;
        for point in given.points {
            cells.push(parse_point(point, file.grid(), part)?);
        }
        let named = cells.len();
        for mark in given.marks {
            let marked = file.cells_holding(mark);
            if marked.is_empty() {
                return Err(Error::Refused(Topic::Mark(part), say!("ask-no-mark", mark = Message::quoted(mark))));
            }
            cells.extend(marked);
        }
        Ok((!cells.is_empty()).then_some(Self { cells, named, part, rule: None }))
    }

    fn marked(file: &GridFile, part: Part) -> Option<Self> {
        let cells = if part == Part::Sources { file.source_marks() } else { file.goal_marks() };
        (!cells.is_empty()).then_some(Self { cells, named: 0, part, rule: Some(EndsRule::Marks) })
    }

    /// A mark that is used as an end is open, whatever the reader's settings made of it.
    fn open_marks(&self, grid: &mut Grid) {
        if self.rule == Some(EndsRule::Marks) {
            self.cells.iter().for_each(|&cell| drop(grid.set_open(cell, true)));
        }
    }

    /// Of a wide opening or a large mark, keeps the cells that the radius left open, if there are any.
    fn narrow(&mut self, grid: &Grid) {
        if grid.has_radius() && self.cells[self.named..].iter().any(|&cell| grid.is_open(cell)) {
            self.cells.extract_if(self.named.., |cell| grid.is_closed_by_radius(*cell)).for_each(drop);
        }
    }

    fn refuse_walls(&self, grid: &Grid) -> Result<(), Error> {
        let Some(&wall) = self.cells.iter().find(|&&cell| !grid.is_open(cell)) else { return Ok(()) };
        let cell = Coordinates::new(wall, grid.shape()).to_string();
        if grid.is_closed_by_radius(wall) {
            let end = if self.part == Part::Sources { "start" } else { "goal" };
            return Err(Error::Refused(Topic::NearWall, say!("ask-near-wall", end, cell)));
        }
        let cause =
            if self.part == Part::Sources { say!("ask-source-is-wall", cell) } else { say!("ask-goal-is-wall", cell) };
        Err(Error::Refused(Topic::Wall(self.part, axes(grid.shape())), cause))
    }

    /// Such as `the top left (0,0)`.
    fn describe(&self, shape: Shape) -> Option<Message> {
        let what = match (self.rule?, self.part) {
            (EndsRule::Marks, Part::Sources) => say!("ask-source-mark"),
            (EndsRule::Marks, _) => say!("ask-goal-mark"),
            (EndsRule::Openings, _) => say!("ask-opening"),
            (_, Part::Sources) => say!("ask-top-left"),
            _ => say!("ask-bottom-right"),
        };
        let cell = Coordinates::new(self.cells[0], shape).to_string();
        Some(say!("ask-end", what, cell, others = self.cells.len() - 1))
    }
}
