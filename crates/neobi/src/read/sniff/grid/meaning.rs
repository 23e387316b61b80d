//! Values of a grid that no option names: lone letters that mark the ends, and advice for the others.

use super::*;
use crate::{Budget, Search};

const MAX_SEARCHED_CELLS: usize = 1 << 20;
/// In a grid no higher or wider than this, only the strongest signs of walls are more than chance.
const MAX_SMALL_SIDE: usize = 6;

/// Letters that people use for a start and a goal.
const PAIRS: [&str; 11] = ["se", "sg", "st", "sf", "sd", "ST", "SF", "SD", "SX", "Se", "AB"];

/// The cells of a pair of letters that each occur once, in a grid without the usual marks. They become open.
pub fn lone_letters(raster: &Raster, legend: &mut Legend) -> Option<[Vec<Cell>; 2]> {
    let count = |letter: &str| raster.values.count_of(Value::Word(letter));
    let is_lone = |letter: &str| count(letter) == 1 && !legend.walls.iter().any(|wall| wall == letter);
    let mut pairs = PAIRS
        .into_iter()
        .map(|pair| [&pair[..1], &pair[1..]])
        .filter(|_| raster.is_text() && !legend.melting && !legend.keys);
    let pair = pairs.find(|pair| pair.iter().all(|letter| is_lone(letter)) && (pair[0] == "S" || count("S") == 0))?;
    let is_lone_letter = |found: &&(Value<'_>, usize)| matches!(found, (Value::Word(word), 1) if has_letter(word));
    // Among many other letters, these two mean nothing special.
    let has_usual_marks = count("S") > 0 && count("E") + count("G") > 0;
    if has_usual_marks || raster.values.counts().iter().filter(is_lone_letter).count() > 2 {
        return None;
    }
    legend.marks.extend(pair.map(str::to_owned));
    Some(pair.map(|letter| raster.cells_where(|value| value == Value::Word(letter))))
}

/// Refuses a maze of 0 and 1 whose walls seem to be the ones: they run round its border, only the zeros join its
/// `ends`, which alone may hold other values, or the zeros are one network of corridors among many pieces of 1.
pub fn check_walls(raster: &Raster, legend: &Legend, grid: &Grid, ends: [Cell; 2]) -> Result<()> {
    let [zeros, ones] = [0.0, 1.0].map(|number| raster.values.count_of(Value::Number(number)));
    let (rows, columns) = (raster.shape.rows(), raster.shape.columns());
    let is_usual = !(legend.names_cells() || legend.has_scale() || legend.invert || legend.melting || legend.by_value);
    let is_maze = raster.is_text() && !grid.shape().is_3d() && zeros + ones + 2 >= rows * columns && ones > 0;
    let is_small = rows.min(columns) <= MAX_SMALL_SIDE;
    // A frame is most of a small grid, so it is not counted there.
    let cells = if is_small { rows.saturating_sub(2) * columns.saturating_sub(2) } else { rows * columns };
    if !is_usual || !is_maze || 4 * zeros < cells || cells == 0 {
        return Ok(());
    }
    let border = border([(0, 0), (rows - 1, columns - 1)]);
    let is_walled = border.iter().filter(|&&cell| !grid.is_open(cell)).count() <= (border.len() / 10).max(2);
    // A search of a large grid without marks would double the time of the usual question.
    let is_searched = zeros + ones < rows * columns || rows * columns <= MAX_SEARCHED_CELLS;
    let joins = |grid: &Grid| matches!(Search::new(grid, [ends[0]]).path_to(&ends[1]), Ok(Some(_)));
    let swapped = || Grid::from_fn(raster.shape, |cell| !grid.is_open(cell) || ends.contains(&cell));
    let pieces = |grid: &Grid| grid.components(&Budget::new().threads(1)).map_or(0, |found| found.count());
    let is_wide = |cell: Cell| {
        let square =
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| Cell::new(cell.row + down, cell.column + right));
        cell.row + 1 < rows && cell.column + 1 < columns && square.iter().all(|&cell| !grid.is_open(cell))
    };
    let are_corridors = || !raster.shape.cells().any(is_wide) && pieces(grid) >= 4 && pieces(&swapped()) == 1;
    let doubt = || Doubt::Walls.ask(["1", "0"].map(|wall| Setting::Wall(wall.into())));
    let is_doubtful = if is_small {
        let corners = [Cell::new(0, 0), Cell::new(rows - 1, columns - 1)];
        let is_unmarked = zeros + ones == rows * columns;
        let are_openings = is_unmarked
            && ends.map(|end| grid.is_open(end)) == [true; 2]
            && corners.map(|cell| grid.is_open(cell)) == [false; 2];
        is_framed_maze(grid, &border, (!is_unmarked).then_some(ends), zeros)
            || are_openings && !joins(grid) && joins(&swapped())
    } else {
        is_walled || is_searched && (are_corridors() || !joins(grid) && joins(&swapped()))
    };
    if is_doubtful { Err(doubt()) } else { Ok(()) }
}

/// Whether the `border` is all ones but for two doors, which the zeros join. The doors are the `marks`, or else gaps.
fn is_framed_maze(grid: &Grid, border: &[Cell], marks: Option<[Cell; 2]>, zeros: usize) -> bool {
    let (shape, gaps) = (grid.shape(), Vec::from_iter(border.iter().copied().filter(|&cell| !grid.is_open(cell))));
    let doors @ [one, other] = match (marks, &gaps[..]) {
        (Some(marks), []) => marks,
        (None, &[one, other]) => [one, other],
        _ => return false,
    };
    // Zeros that only cross the grid by a shortest way are a wall as people draw one.
    let crossing = one.row.abs_diff(other.row) + one.column.abs_diff(other.column) + 1;
    let winds = shape.rows().min(shape.columns()) > 4 && zeros + 2 - gaps.len() > crossing;
    let floor = Grid::from_fn(shape, |cell| !grid.is_open(cell) || doors.contains(&cell));
    (winds || !doors.iter().any(|door| border.contains(door)))
        && matches!(Search::new(&floor, [one]).path_to(&other), Ok(Some(_)))
}

/// The error for the cell at `index`, which has no meaning, with one set of options that gives every cell one.
pub fn unknown(raster: &Raster, meanings: &Meanings<'_>, index: usize) -> ReadError {
    let (legend, counts, line) = (meanings.legend, raster.values.counts(), raster.line_of(index));
    let holding =
        |is_open| Vec::from_iter(raster.values.distinct().filter(|&value| meanings.is_open(value) == is_open));
    let (unknown, known) = (holding(None), holding(Some(legend.invert)));
    if legend.weighted && unknown == [Value::Number(0.0)] {
        return Doubt::Zero.ask([Setting::Wall("0".into()), Setting::Free("0".into())]).at(line);
    } else if counts.iter().all(|found| matches!(found, (Value::Word(""), _) | (Value::Word("S" | "E" | "G"), 1))) {
        return Cause::NoWalls.into();
    }
    let held = counts.iter().take(12).map(|(value, count)| format!("{value} ({count})"));
    let held = Vec::from_iter(held.chain((counts.len() > 12).then(|| "...".into()))).join(", ");
    let Cell { layer, row, column } = raster.shape.cell(index).unwrap_or(Cell::new(0, 0));
    let cell = if raster.shape.is_3d() { format!("{layer},{row},{column}") } else { format!("{row},{column}") };
    let (holds, mut tried, mut settings) = (raster.values.get(index).to_string(), legend.clone(), Vec::new());
    let cause = if legend.melting {
        tried.opens.push(unknown.first().unwrap_or(&raster.values.get(index)).text());
        settings.extend(tried.opens.last().cloned().map(Setting::Solid));
        Cause::NotSolid { cell, holds, held }
    } else {
        let walls = if legend.weighted { unknown.clone() } else { likely_walls(raster, &unknown, known) };
        tried.walls.extend(walls.iter().take(12).map(|wall| wall.text()).filter(|wall| !legend.walls.contains(wall)));
        settings.extend(tried.walls[legend.walls.len()..].iter().cloned().map(Setting::Wall));
        let has_no_ends = legend.marks.len() == legend.landmarks.len();
        let others = unknown.iter().copied().filter(|value| has_no_ends && !walls.contains(value));
        settings.extend(likely_marks(raster, others, legend.keys || !legend.landmarks.is_empty()));
        if legend.weighted { Cause::NotCost { cell, holds, held } } else { Cause::NoMeaning { cell, holds, held } }
    };
    let has_meaning = |meanings: Meanings<'_>| raster.values.distinct().all(|value| meanings.is_open(value).is_some());
    let works = !settings.is_empty() && tried.check().is_ok() && tried.meanings(raster).is_ok_and(has_meaning);
    if works { ReadError::from(cause).or_with(settings) } else { cause.into() }.at(line)
}

fn is_lone_word(raster: &Raster, value: Value<'_>) -> bool {
    matches!(value, Value::Word(word) if !word.is_empty()) && raster.values.count_of(value) == 1
}

/// The `walls` that are known, with the `unknown` values that people use for walls, or else what lines the border.
fn likely_walls<'r>(raster: &'r Raster, unknown: &[Value<'r>], mut walls: Vec<Value<'r>>) -> Vec<Value<'r>> {
    let Raster { values, shape, .. } = raster;
    let border = (0..shape.columns()).chain((0..shape.rows()).map(|row| row * shape.columns()));
    let border = border.map(|index| values.get(index).text());
    let outer = commonest(border.filter(|text| !is_any(text, &["", " ", ".", "S", "E", "G"]))).unwrap_or_default();
    // A maze may be drawn with several kinds of line.
    let is_stroke = |text: &str| text.starts_with(|stroke| matches!(stroke, '+' | '-' | '|' | '_' | '─'..='╿'));
    let is_barrier = |&value: &Value<'_>| match value {
        Value::Word(word) if MISSING.contains(&word) || is_stroke(word) && is_stroke(&outer) => true,
        Value::Word(word) => ["x", "X", "█", "■", "@", "W"].contains(&word) && !is_lone_word(raster, value),
        _ => true,
    };
    let mut barriers = Vec::from_iter(unknown.iter().copied().filter(is_barrier));
    // A stray 0 is not what the walls are made of, and without 1 beside it, 0 may be the floor.
    walls.retain(|&wall| 50 * values.count_of(wall) >= shape.cell_count());
    let has_ones = values.counts().iter().any(|&(value, count)| value.number() > Some(0.0) && count > 1);
    let is_sure = |wall: &Value<'_>| *wall != Value::Number(0.0) || has_ones;
    if barriers.is_empty() && !walls.iter().any(is_sure) {
        barriers.extend(values.distinct().find(|value| value.text() == outer).or(unknown.first().copied()));
    }
    walls.into_iter().filter(is_sure).chain(barriers).collect()
}

/// Lone words that could be the ends that the usual marks leave open. With rules, a path may need no goal.
fn likely_marks<'r>(raster: &Raster, values: impl Iterator<Item = Value<'r>>, has_rules: bool) -> Vec<Setting> {
    let mut lone: Vec<_> = values.filter(|&value| is_lone_word(raster, value)).take(3).collect();
    lone.sort_by_key(|&lone| raster.values.positions(|value| value == lone).next());
    let has = |mark| raster.values.count_of(Value::Word(mark)) > 0;
    match (&lone[..], has("S"), has("E") || has("G")) {
        ([source, goal], false, false) => vec![Setting::SourceMark(source.text()), Setting::GoalMark(goal.text())],
        ([source], has_start, _) if has_rules && (!has_start || *source == Value::Word("@")) => {
            vec![Setting::SourceMark(source.text())]
        }
        ([goal], true, false) => vec![Setting::GoalMark(goal.text())],
        ([source], false, true) => vec![Setting::SourceMark(source.text())],
        _ => vec![],
    }
}
