//! What an image means beyond light and dark: labels, unknown space, coloured marks, and a margin round a maze.

use super::ask;
use crate::grid::{Cell, Grid};
use crate::read::grid::ends::openings;
use crate::read::grid::legend::Legend;
use crate::read::grid::table::{HUES, Kind, Table};
use crate::read::grid::values::Value;
use crate::read::problem::{Cause, Doubt, Remark};
use crate::read::{Note, ReadError, Setting};

/// Settles what the grey levels mean where half of white would be the wrong threshold.
pub(in crate::read) fn settle_levels(
    table: &Table,
    legend: &mut Legend,
    notes: &mut Vec<Note>,
) -> Result<(), ReadError> {
    let Kind::Pixels { white, is_lossy } = table.kind else { return Ok(()) };
    if legend.threshold.is_some()
        || legend.weighted
        || legend.walls.iter().chain(&legend.opens).any(|text| !HUES.contains(&&**text))
    {
        return Ok(());
    }
    let (white, levels): (f64, Vec<f64>) =
        (white.into(), table.values.counts().into_iter().filter_map(|count| count.0.number()).collect());
    let count = |range: std::ops::Range<f64>| levels.iter().filter(|&level| range.contains(level)).count();
    let (dark, light, is_grey) = (count(1.0..white / 4.0), count(white / 2.0..f64::MAX), table.hues.is_empty());
    // The soft edges of a drawing have every shade, and labels do not.
    let has_shades = count(white / 4.0..white * 0.75) > 8 && levels.contains(&white);
    let middle =
        levels.iter().copied().reduce(f64::min).unwrap_or(0.0).midpoint(levels.iter().copied().fold(0.0, f64::max));
    if levels == [white]
        && notes.iter().any(|note| *note.kind() == Remark::Translucent)
        && table.shape.cell_count() > 64
    {
        return Err(Cause::NoWalls.into());
    } else if white == 255.0
        && [205.0, 254.0].iter().all(|level| levels.iter().take(3).any(|common| common == level))
        && !is_lossy
    {
        legend.threshold = Some(206.0);
        notes.push(Remark::UnknownSpace.into());
    } else if levels.contains(&0.0) && levels.len() > 1 && light == 0 && !is_lossy && (is_grey || levels.len() < 8) {
        legend.walls.push("0".into());
        notes.push(Remark::Labels.into());
    } else if levels.contains(&0.0) && dark > 0 && !has_shades && !is_lossy && is_grey {
        return Err(ask(Doubt::DarkLevels, [[Setting::Wall("0".into())], [Setting::Threshold(128)]]));
    } else if levels.len() > 1 && (light == 0 && is_grey || light == levels.len()) {
        return Err(ask(Doubt::Faint, [[Setting::Threshold((middle * 255.0 / white).ceil() as u8)]]));
    }
    Ok(())
}

/// The ends that two small spots of colour mark in a picture of dark and light. Any other dark colour is a question.
pub(in crate::read) fn spots(table: &Table, legend: &mut Legend) -> Result<Option<[Vec<Cell>; 2]>, ReadError> {
    let (Kind::Pixels { white, .. }, shape) = (table.kind, table.shape) else { return Ok(None) };
    let is_set = legend.threshold.is_some()
        || legend.weighted
        || legend.melting
        || !legend.walls.is_empty()
        || !legend.opens.is_empty();
    if table.hues.is_empty() || is_set {
        return Ok(None);
    }
    // Dark and light pixels, for grey and for each hue.
    let mut counts = [[0; 2]; HUES.len() + 1];
    let are_light = table.values.map(|value| value.number() >= Some(f64::from(white) / 2.0));
    table.hues.iter().zip(are_light).for_each(|(&hue, is_light)| counts[usize::from(hue)][usize::from(is_light)] += 1);
    let coloured: usize = counts[1..].iter().flatten().sum();
    if counts[0].iter().any(|&grey| grey < coloured) {
        return Ok(None);
    }
    let mut spots: Vec<Vec<Cell>> = Vec::new();
    let reach = shape.rows().max(shape.columns()) / 8;
    for cell in table.hues.iter().enumerate().filter(|&(_, &hue)| hue > 0).filter_map(|(index, _)| shape.cell(index)) {
        let is_near =
            |spot: &Vec<Cell>| spot[0].row.abs_diff(cell.row).max(spot[0].column.abs_diff(cell.column)) <= reach;
        match spots.iter().position(is_near) {
            Some(spot) => spots[spot].push(cell),
            None if spots.len() > 2 => break,
            None => spots.push(vec![cell]),
        }
    }
    let hues = || HUES.iter().zip(&counts[1..]).filter(|(hue, counts)| **counts != [0, 0] && legend.hue(hue).is_none());
    let dark: Vec<String> = hues().filter(|(_, counts)| counts[0] > 0).map(|(&hue, _)| hue.to_owned()).collect();
    if spots.len() > 2 && !dark.is_empty() {
        let settings = [Setting::Open, Setting::Wall].map(|setting| dark.iter().cloned().map(setting));
        return Err(ask(Doubt::Colours { hues: dark.iter().collect() }, settings));
    }
    let hues: Vec<String> = hues().map(|(&hue, _)| hue.to_owned()).collect();
    let Ok(mut spots) = <[Vec<Cell>; 2]>::try_from(spots)
        .map_err(|few| legend.marks.extend(hues.iter().filter(|_| few.len() == 1).cloned()))
    else {
        return Ok(None);
    };
    legend.marks.extend(hues);
    // Green is a start.
    spots.sort_by_key(|spot| {
        shape.index(spot[spot.len() / 2]).map(|index| HUES[usize::from(table.hues[index]) - 1]) != Some("green")
    });
    Ok(Some(spots))
}

/// Closes the blank margin round a maze whose outer wall has two openings, and gives those.
pub(in crate::read) fn close_margin(table: &Table, grid: &mut Grid, notes: &mut Vec<Note>) -> Option<[Vec<Cell>; 2]> {
    let shape = table.shape;
    if shape.is_3d()
        || !matches!(table.kind, Kind::Pixels { .. })
            && (table.kind != Kind::Characters || table.values.get(0) != Value::Word(" "))
    {
        return None;
    }
    let is_wall = |row, column| !grid.is_open(Cell::new(row, column));
    let mut rows = (0..shape.rows()).filter(|&row| (0..shape.columns()).any(|column| is_wall(row, column)));
    let (top, bottom) = (rows.next()?, rows.next_back()?);
    let mut columns = (0..shape.columns()).filter(|&column| (top..=bottom).any(|row| is_wall(row, column)));
    let (left, right) = (columns.next()?, columns.next_back()?);
    if (top, left, bottom + 1, right + 1) == (0, 0, shape.rows(), shape.columns()) {
        return None;
    }
    // The outermost pixels of a wall may be soft, or its corners round.
    let insets = 0..if matches!(table.kind, Kind::Pixels { .. }) { 4 } else { 1 };
    let inside = |inset| Some([(top + inset, left + inset), (bottom.checked_sub(inset)?, right.checked_sub(inset)?)]);
    let (corners, doors) = insets.filter_map(inside).find_map(|corners| Some((corners, openings(grid, corners)?)))?;
    let [(top, left), (bottom, right)] = corners;
    if 2 * (doors[0].len() + doors[1].len()) > bottom - top + right - left {
        return None;
    }
    let outside =
        shape.cells().filter(|cell| !(top..=bottom).contains(&cell.row) || !(left..=right).contains(&cell.column));
    outside.for_each(|cell| drop(grid.set_open(cell, false)));
    notes.push(Remark::Margin.into());
    Some(doors)
}
