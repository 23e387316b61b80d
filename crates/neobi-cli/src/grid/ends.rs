//! The sources and goals of a question: given as cells, given by mark, or left to the file.

use clap::Args;
use neobi::grid::{Cell, Grid, Shape};
use neobi::read::grid::{EndsRule, GridFile};
use neobi::text::quote;

use super::board::Coordinates;
use crate::context::Context;
use crate::failure::Failure;
use crate::output::counted;

#[derive(Args)]
#[command(next_display_order = 0)]
pub struct Sources {
    /// Start at row,column, counted from 0 (layer,row,column in 3-D); several start together
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    from: Vec<String>,
    /// Start at every cell that holds X; those cells are open
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    from_mark: Vec<String>,
}

#[derive(Args)]
#[command(next_display_order = 2)]
pub struct Goals {
    /// End at this cell; of several, the nearest wins
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    to: Vec<String>,
    /// End at the nearest cell that holds X; those cells are open
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    to_mark: Vec<String>,
}

impl Sources {
    pub fn marks(&self) -> &[String] {
        &self.from_mark
    }

    fn given(&self, file: &GridFile) -> Result<Option<End>, Failure> {
        End::given(file, Side::From, &self.from, &self.from_mark)
    }
}

impl Goals {
    pub fn marks(&self) -> &[String] {
        &self.to_mark
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    From,
    To,
}

impl Side {
    /// The flag, and the word in a sentence.
    fn word(self) -> &'static str {
        if self == Self::From { "from" } else { "to" }
    }
}

/// The cells at one end of a question.
pub struct End {
    pub cells: Vec<Cell>,
    side: Side,
    /// How they were chosen, if not by the user.
    rule: Option<EndsRule>,
}

impl End {
    fn given(file: &GridFile, side: Side, texts: &[String], marks: &[String]) -> Result<Option<Self>, Failure> {
        let flag = side.word();
        let parse = |text: &String| {
            parse_cell(text, file.grid().shape())
                .map_err(|fault| Failure::bad_input(format!("--{flag} {} {fault}", quote(text))))
        };
        let mut cells = texts.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
        for mark in marks {
            let marked = file.cells_holding(mark);
            if marked.is_empty() {
                let mark = quote(mark);
                return Err(Failure::bad_input(format!(
                    "no cell holds {mark}; give --{flag}-mark what a cell holds, or use --{flag}"
                )));
            }
            cells.extend(marked);
        }
        Ok((!cells.is_empty()).then_some(Self { cells, side, rule: None }))
    }

    fn marked(side: Side, cells: Vec<Cell>) -> Option<Self> {
        (!cells.is_empty()).then_some(Self { cells, side, rule: Some(EndsRule::Marks) })
    }

    /// A mark that is used as an end is open, whatever `--open` and `--invert` made of it.
    pub fn open_marks(&self, grid: &mut Grid) {
        if self.rule == Some(EndsRule::Marks) {
            self.cells.iter().for_each(|&cell| drop(grid.set_open(cell, true)));
        }
    }

    pub fn refuse_walls(&self, grid: &Grid) -> Result<(), Failure> {
        let Some(&wall) = self.cells.iter().find(|&&cell| !grid.is_open(cell)) else { return Ok(()) };
        let (role, flag) = (if self.side == Side::From { "start" } else { "goal" }, self.side.word());
        Err(Failure::bad_input(format!(
            "the {role}, {}, is a wall; choose an open cell with --{flag} {}, or swap walls and open cells with --invert",
            Coordinates::new(wall, grid.shape()),
            axes(grid.shape()).join(","),
        )))
    }

    /// Such as "from the top left, 0,0".
    fn describe(&self, shape: Shape) -> Option<String> {
        let what = match (self.rule?, self.side) {
            (EndsRule::Marks, Side::From) => "the start mark",
            (EndsRule::Marks, Side::To) => "the goal mark",
            (EndsRule::Openings, _) => "the opening in the border",
            (_, Side::From) => "the top left",
            (_, Side::To) => "the bottom right",
        };
        let others = match self.cells.len() - 1 {
            0 => String::new(),
            more => format!(" and {}", counted(more as u64, ["other cell", "other cells"])),
        };
        Some(format!("{} {what} ({}{others})", self.side.word(), Coordinates::new(self.cells[0], shape)))
    }
}

/// The sources of a question that has no goal.
pub fn of_search(context: &Context, file: &GridFile, sources: &Sources) -> Result<End, Failure> {
    let end = sources.given(file)?.or_else(|| End::marked(Side::From, file.source_marks())).ok_or_else(|| {
        let cell = axes(file.grid().shape()).join(",");
        Failure::bad_input(format!(
            "there is nowhere to start; give --from {cell} or --from-mark X, or put an S in the grid"
        ))
    })?;
    say_which(context, file, [&end]);
    Ok(end)
}

/// The sources and goals of a path. If only one end is given, the other is the file's.
pub fn of_path(context: &Context, file: &GridFile, sources: &Sources, goals: &Goals) -> Result<[End; 2], Failure> {
    let complete = |given: &End, side: Side| {
        let marks = if side == Side::From { file.source_marks() } else { file.goal_marks() };
        End::marked(side, marks).unwrap_or_else(|| {
            let ends = file.default_ends();
            let [mut near, mut far] = [ends.goals(), ends.sources()];
            if side == Side::From {
                (near, far) = (far, near);
            }
            // Whoever enters by one opening leaves by the other.
            let is_taken = ends.rule() == EndsRule::Openings && given.cells.iter().any(|cell| near.contains(cell));
            End { cells: if is_taken { far } else { near }.to_vec(), side, rule: Some(ends.rule()) }
        })
    };
    let ends = match (sources.given(file)?, End::given(file, Side::To, &goals.to, &goals.to_mark)?) {
        (Some(from), Some(to)) => [from, to],
        (Some(from), None) => {
            let to = complete(&from, Side::To);
            [from, to]
        }
        (None, Some(to)) => [complete(&to, Side::From), to],
        (None, None) => {
            let ends = file.ends()?;
            [(ends.sources(), Side::From), (ends.goals(), Side::To)].map(|(cells, side)| End {
                cells: cells.to_vec(),
                side,
                rule: Some(ends.rule()),
            })
        }
    };
    say_which(context, file, ends.each_ref());
    Ok(ends)
}

fn say_which<const N: usize>(context: &Context, file: &GridFile, ends: [&End; N]) {
    let chosen: Vec<String> = ends.iter().filter_map(|end| end.describe(file.grid().shape())).collect();
    if !chosen.is_empty() {
        context.note_text(format_args!("going {}", chosen.join(" ")));
    }
}

pub fn axes(shape: Shape) -> &'static [&'static str] {
    &["layer", "row", "column"][usize::from(!shape.is_3d())..]
}

/// The error continues a sentence about the text.
fn parse_cell(text: &str, shape: Shape) -> Result<Cell, String> {
    let inner = text.trim_matches(['(', ')', '[', ']', ' ']);
    let parts = inner.split([',', ' ']).filter(|part| !part.is_empty());
    let (axes, sides) = (axes(shape), super::field::sides(shape));
    let numbers = parts.map(|part| part.parse::<i128>().ok()).collect::<Option<Vec<_>>>();
    let Some(numbers) = numbers.filter(|numbers| numbers.len() == axes.len()) else {
        return Err(format!("is not a cell of this grid; write {}, counted from 0, or use a mark", axes.join(",")));
    };
    for ((&number, &side), axis) in numbers.iter().zip(&sides).zip(axes) {
        if !(0..side as i128).contains(&number) {
            return Err(format!(
                "is off the grid: the {axis} must be from 0 to {}, and a cell is {}",
                side - 1,
                axes.join(",")
            ));
        }
    }
    let from_last = |back: usize| numbers.iter().rev().nth(back).map_or(0, |&number| number as usize);
    Ok(Cell::new_3d(from_last(2), from_last(1), from_last(0)))
}
