//! Values of a grid that no option names: lone letters that mark the ends, and advice for the others.

use super::ask;
use super::table::commonest;
use crate::Search;
use crate::grid::{Cell, Grid};
use crate::read::grid::legend::Legend;
use crate::read::grid::table::{Kind, Table};
use crate::read::grid::values::Value;
use crate::read::problem::{Cause, Doubt};
use crate::read::{ReadError, Setting};

/// Letters that people use for a start and a goal.
const PAIRS: [[&str; 2]; 11] = [
    ["s", "e"],
    ["s", "g"],
    ["s", "t"],
    ["s", "f"],
    ["s", "d"],
    ["S", "T"],
    ["S", "F"],
    ["S", "D"],
    ["S", "X"],
    ["S", "e"],
    ["A", "B"],
];

/// The cells of a pair of letters that each occur once, in a grid without the usual marks. They become open.
pub(in crate::read) fn lone_letters(table: &Table, legend: &mut Legend) -> Option<[Vec<Cell>; 2]> {
    let count = |letter: &str| table.values.count_of(Value::Word(letter));
    let has = |letter: &str| count(letter) > 0;
    if !matches!(table.kind, Kind::Characters | Kind::Fields) || legend.melting || has("S") && (has("E") || has("G")) {
        return None;
    }
    let is_lone = |letter: &str| count(letter) == 1 && !legend.walls.iter().any(|wall| wall == letter);
    let pair =
        PAIRS.into_iter().find(|pair| pair.iter().all(|letter| is_lone(letter)) && (pair[0] == "S" || !has("S")))?;
    // Among many other letters, these two mean nothing special.
    let letters = table.values.counts().into_iter().filter(|&(value, count)| {
        count == 1 && matches!(value, Value::Word(word) if word.contains(char::is_alphabetic))
    });
    if letters.count() > 2 {
        return None;
    }
    legend.marks.extend(pair.map(str::to_owned));
    Some(pair.map(|letter| table.cells_where(|value| value == Value::Word(letter))))
}

/// Refuses a maze of 0 and 1 whose walls seem to be the ones: they run round its border, or only the zeros join its two
/// `marks`.
pub(in crate::read) fn check_walls(
    table: &Table,
    legend: &Legend,
    grid: &Grid,
    marks: &[Cell],
) -> Result<(), ReadError> {
    let (shape, [zeros, ones]) = (table.shape, [0.0, 1.0].map(|number| table.values.count_of(Value::Number(number))));
    let (rows, columns) = (shape.rows(), shape.columns());
    let is_usual = legend.walls.is_empty()
        && legend.opens.is_empty()
        && !legend.invert
        && !legend.weighted
        && legend.threshold.is_none();
    let is_maze = matches!(table.kind, Kind::Characters | Kind::Fields)
        && rows.min(columns) > 6
        && zeros + ones + marks.len() == rows * columns;
    if !is_usual || !is_maze || legend.melting || 4 * zeros < rows * columns {
        return Ok(());
    }
    let mut border = (0..rows)
        .flat_map(|row| [(row, 0), (row, columns - 1)])
        .chain((0..columns).flat_map(|column| [(0, column), (rows - 1, column)]));
    let is_walled = border.by_ref().filter(|&cell| !grid.is_open(Cell::from(cell))).nth(2).is_none();
    let joins = |grid: &Grid| matches!(Search::new(grid, [marks[0]]).path_to(&marks[1]), Ok(Some(_)));
    if is_walled
        || marks.len() == 2
            && !joins(grid)
            && joins(&Grid::from_fn(shape, |cell| !grid.is_open(cell) || marks.contains(&cell)))
    {
        return Err(ask(Doubt::Walls, ["1", "0"].map(|wall| [Setting::Wall(wall.into())])));
    }
    Ok(())
}

/// The error for the cell at `index`, which has no meaning, with one set of options that gives every cell one.
pub(in crate::read) fn unknown(table: &Table, legend: &Legend, index: usize) -> ReadError {
    let (value, counts) = (table.values.get(index), table.values.counts());
    let Ok(rules) = legend.rules(table) else { return Cause::Threshold.into() };
    let holding = |is_open: Option<bool>| {
        counts.iter().filter(|count| rules.is_open(count.0) == is_open).map(|count| count.0).collect::<Vec<_>>()
    };
    let (mut walls, unknown) = (holding(Some(legend.invert)), holding(None));
    if legend.weighted && unknown == [Value::Number(0.0)] {
        let error = ask(Doubt::Zero, [[Setting::Wall("0".into())], [Setting::Free("0".into())]]);
        return table.lines.line_of(index / table.shape.columns()).into_iter().fold(error, ReadError::at_line);
    }
    let are_marks = counts
        .iter()
        .all(|&(value, count)| value == Value::Word("") || count == 1 && matches!(value, Value::Word("S" | "E" | "G")));
    if are_marks {
        return Cause::NoWalls.into();
    }
    let held = counts
        .iter()
        .take(12)
        .map(|(value, count)| format!("{value} ({count})"))
        .chain((counts.len() > 12).then(|| "...".into()));
    let (holds, held) = (value.to_string(), held.collect::<Vec<_>>().join(", "));
    let error = table.cell_error(index, |cell| match (legend.melting, legend.weighted) {
        (true, _) => Cause::NotSolid { cell, holds, held },
        (_, true) => Cause::NotCost { cell, holds, held },
        _ => Cause::NoMeaning { cell, holds, held },
    });

    let is_lone =
        |value: &Value<'_>| counts.contains(&(*value, 1)) && value.number().is_none() && *value != Value::Word("");
    let mut lone: Vec<_> = unknown.iter().copied().filter(is_lone).collect();
    lone.sort_by_key(|&lone| table.values.positions(|value| value == lone).next());
    let is_barrier = |value: &&Value<'_>| {
        value.number().is_some()
            || matches!(value, Value::Word("x" | "X" | "nan" | "█" | "■" | "@" | "W")) && !is_lone(value)
    };
    let barriers: Vec<_> = unknown.iter().filter(is_barrier).copied().collect();
    // A stray 0 is not what the walls are made of.
    walls.retain(|wall| 50 * table.values.count_of(*wall) >= table.shape.cell_count());
    if legend.weighted {
        walls = unknown.clone();
    } else if !barriers.is_empty() {
        // Beside another wall, 0 is the floor.
        walls.retain(|wall| {
            *wall != Value::Number(0.0) || counts.iter().any(|count| count.0.number() > Some(0.0) && count.1 > 1)
        });
        walls.extend(barriers);
    } else if walls.is_empty() {
        let (shape, top) = (table.shape, 0..table.shape.columns());
        let border = top.chain((0..shape.rows()).map(|row| row * shape.columns())).map(|index| table.values.get(index));
        let is_floor = |value: &Value<'_>| matches!(value, Value::Word("" | " " | "." | "S" | "E" | "G"));
        let wall = commonest(
            border
                .filter(|value| !is_floor(value))
                .filter_map(|value| counts.iter().position(|count| count.0 == value)),
        );
        walls.extend(wall.map(|place| counts[place].0).or(Some(value)));
        // A maze may be drawn with several kinds of line.
        let is_stroke =
            |value: &Value<'_>| value.text().starts_with(|stroke| matches!(stroke, '+' | '-' | '|' | '_' | '─'..='╿'));
        let strokes: Vec<_> =
            unknown.iter().filter(|value| is_stroke(value) && is_stroke(&walls[0]) && **value != walls[0]).collect();
        walls.extend(strokes);
    }
    lone.retain(|value| !walls.contains(value));
    let (mut tried, texts) = (legend.clone(), walls.iter().take(12).map(|wall| wall.text()));
    let mut settings: Vec<_> = match legend.melting {
        true => unknown
            .iter()
            .take(1)
            .map(|value| value.text())
            .inspect(|solid| tried.opens.push(solid.clone()))
            .map(Setting::Solid)
            .collect(),
        false => texts
            .filter(|wall| !legend.walls.contains(wall))
            .inspect(|wall| tried.walls.push(wall.clone()))
            .map(Setting::Wall)
            .collect(),
    };
    let has_start = counts.iter().any(|count| count.0 == Value::Word("S"));
    let has_goal = counts.iter().any(|count| matches!(count.0, Value::Word("E" | "G")));
    settings.extend(match lone[..] {
        _ if legend.melting || !legend.marks.is_empty() => vec![],
        [source, goal] if !has_start && !has_goal => {
            vec![Setting::SourceMark(source.text()), Setting::GoalMark(goal.text())]
        }
        [goal] if has_start && !has_goal => vec![Setting::GoalMark(goal.text())],
        [source] if has_goal && !has_start => vec![Setting::SourceMark(source.text())],
        _ => vec![],
    });
    let works =
        !settings.is_empty() && tried.check().is_ok() && matches!(tried.build(table, &mut Vec::new()), Ok(Ok(_)));
    if works { error.or_with(settings) } else { error }
}
