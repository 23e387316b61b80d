//! What an image means beyond light and dark: labels, unknown space, coloured marks, and a margin round a maze.

use super::*;
use crate::Budget;
use crate::grid::Moves;

/// Settles what the grey levels mean where half of white would be the wrong threshold. In a JPEG, no level is exact.
pub fn settle_levels(raster: &Raster, is_exact: bool, legend: &mut Legend) -> Result<Option<Remark>> {
    let names_level = legend.walls.iter().chain(&legend.opens).any(|text| raster.hue_named(text).is_none());
    let (CellKind::Pixels { white }, false) = (raster.kind, names_level || legend.has_scale()) else { return Ok(None) };
    let (white, levels) = (f64::from(white), Vec::from_iter(raster.values.distinct().filter_map(Value::number)));
    let count = |range: std::ops::Range<f64>| levels.iter().filter(|&level| range.contains(level)).count();
    let (light, is_grey) = (count(white / 2.0..f64::MAX), raster.hues.is_empty());
    let has_black = is_exact && levels.contains(&0.0) && levels.len() > 1;
    ensure!(levels != [white] || !raster.is_translucent || raster.shape.cell_count() <= 64, Cause::NoWalls);
    if is_exact && white == 255.0 && [205.0, 254.0].iter().all(|level| levels[..levels.len().min(3)].contains(level)) {
        legend.threshold = Some(206.0);
        return Ok(Some(Remark::UnknownSpace));
    } else if has_black && light == 0 && (is_grey || levels.len() < 8) {
        legend.walls.push("0".into());
        return Ok(Some(Remark::Labels));
    }
    // The soft edges of a drawing have every shade, and labels do not.
    let has_shades = count(white / 4.0..white * 0.75) > 8 && levels.contains(&white);
    // A level that one pixel of a large picture has is noise.
    let least = 1 + usize::from(raster.shape.cell_count() > 1 << 16);
    let is_dark =
        |&level: &f64| (1.0..white / 4.0).contains(&level) && raster.values.count_of(Value::Number(level)) >= least;
    let could_be_labels = has_black && levels.iter().any(is_dark) && !has_shades && is_grey;
    ensure!(!could_be_labels, Doubt::DarkLevels.ask([Setting::Wall("0".into()), Setting::Threshold(128)]));
    let middle = levels.iter().copied().fold(white, f64::min).midpoint(levels.iter().copied().fold(0.0, f64::max));
    let is_faint = levels.len() > 1 && (light == 0 && is_grey || light == levels.len());
    ensure!(!is_faint, Doubt::Faint.ask([Setting::Threshold((middle * 255.0 / white).ceil() as u8)]));
    Ok(None)
}

/// The ends that two small spots of colour mark in a picture of dark and light. Any other dark colour is a question.
pub fn spots(raster: &Raster, legend: &mut Legend) -> Result<Option<[Vec<Cell>; 2]>> {
    let is_open_question = !(raster.hues.is_empty() || legend.has_scale() || legend.names_cells() || legend.melting);
    let (CellKind::Pixels { white }, true) = (raster.kind, is_open_question) else { return Ok(None) };
    // Dark and light pixels, for grey and for each hue.
    let mut counts = [[0; 2]; HUES.len() + 1];
    let are_light = raster.values.map(|value| value.number() >= Some(f64::from(white) / 2.0));
    raster.hues.iter().zip(are_light).for_each(|(&hue, is_light)| counts[usize::from(hue)][usize::from(is_light)] += 1);
    if counts[0].iter().any(|&grey| grey < counts[1..].iter().flatten().sum()) {
        return Ok(None);
    }
    let (mut spots, reach) = (Vec::<Vec<Cell>>::new(), raster.shape.rows().max(raster.shape.columns()) / 8);
    for (cell, _) in raster.shape.cells().zip(&raster.hues).filter(|&(_, &hue)| hue > 0) {
        let is_near = |first: Cell| first.row.abs_diff(cell.row).max(first.column.abs_diff(cell.column)) <= reach;
        match spots.iter().position(|spot| is_near(spot[0])) {
            Some(spot) => spots[spot].push(cell),
            None if spots.len() > 2 => break,
            None => spots.push(vec![cell]),
        }
    }
    let hues = || HUES.into_iter().zip(&counts[1..]).filter(|(hue, _)| !legend.marks.contains(&hue.to_string()));
    let dark: Vec<_> = hues().filter(|(_, counts)| counts[0] > 0).map(|(hue, _)| hue).collect();
    if spots.len() > 2 {
        let (doubt, names) =
            (Doubt::Colours { hues: dark.iter().cloned().collect() }, || dark.iter().map(ToString::to_string));
        ensure!(dark.is_empty(), doubt.ask([]).or_with(names().map(Setting::Open)).or_with(names().map(Setting::Wall)));
        return Ok(None);
    }
    legend.marks.extend(HUES.map(|hue| hue.to_string()));
    // Green is a start.
    let hue_of = |spot: &Vec<Cell>| raster.shape.index(spot[spot.len() / 2]).map(|index| raster.hues[index]);
    spots.sort_by_key(|spot| hue_of(spot) != raster.hue_named("green"));
    Ok(spots.try_into().ok())
}

/// Closes the blank margin round a maze whose outer wall has two openings, and gives those.
pub fn close_margin(raster: &Raster, grid: &mut Grid) -> Option<[Vec<Cell>; 2]> {
    let (shape, is_image) = (raster.shape, matches!(raster.kind, CellKind::Pixels { .. }));
    let is_drawn = is_image || raster.kind == CellKind::Characters && raster.values.get(0) == Value::Word(" ");
    let (last_row, last_column) = (shape.rows() - 1, shape.columns() - 1);
    let has_blank_row = [0, last_row].iter().any(|&row| (0..=last_column).all(|at| grid.is_open(Cell::new(row, at))));
    let has_blank_column =
        || [0, last_column].iter().any(|&at| (0..=last_row).all(|row| grid.is_open(Cell::new(row, at))));
    let [(top, left), (bottom, right)] =
        (is_drawn && !shape.is_3d() && (has_blank_row || has_blank_column())).then(|| extent_of_walls(grid))??;
    // The outermost pixels of a wall may be soft, or its corners round.
    let insets = 0..if is_image { 4 } else { 1 };
    let inside = |inset| Some([(top + inset, left + inset), (bottom.checked_sub(inset)?, right.checked_sub(inset)?)]);
    let (corners, doors) = insets.filter_map(inside).find_map(|corners| Some((corners, openings(grid, corners)?)))?;
    let [(top, left), (bottom, right)] = corners;
    (2 * (doors[0].len() + doors[1].len()) <= bottom - top + right - left).then(|| {
        let is_inside = |cell: &Cell| (top..=bottom).contains(&cell.row) && (left..=right).contains(&cell.column);
        shape.cells().filter(|cell| !is_inside(cell)).for_each(|cell| drop(grid.set_open(cell, false)));
        doors
    })
}

/// The corners of the box round the large pieces of wall. Captions and drawings beside a maze are small pieces.
fn extent_of_walls(grid: &Grid) -> Option<[(usize, usize); 2]> {
    let walls = Grid::from_fn(grid.shape(), |cell| !grid.is_open(cell)).with_moves(Moves::Eight).ok()?;
    let pieces = walls.components(&Budget::new().threads(1)).ok()?;
    let boxes = pieces.bounds().iter().map(|piece| [piece.start(), piece.end()].map(|cell| (cell.row, cell.column)));
    let size = |[(top, left), (bottom, right)]: [(usize, usize); 2]| (bottom - top).max(right - left);
    let largest = boxes.clone().map(size).max()?;
    let large = boxes.filter(|&piece| 3 * size(piece) >= largest);
    large.reduce(|[a, b], [c, d]| [(a.0.min(c.0), a.1.min(c.1)), (b.0.max(d.0), b.1.max(d.1))])
}
