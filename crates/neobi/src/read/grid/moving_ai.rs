//! Maps of the Moving AI benchmarks (Sturtevant 2012): `type`, `height`, `width` and `map` lines, then the rows.

use super::*;

pub fn read<'t>(lines: Lines<'t>) -> Result<Raster> {
    let find = |key: &str| {
        let value = |line: Line<'t>| {
            let (word, value) = line.text.split_once([' ', '\t']).unwrap_or((line.text, ""));
            word.eq_ignore_ascii_case(key).then_some((value.trim(), line.number))
        };
        lines.filled().take(4).find_map(value).ok_or_else(|| expected(Part::MapHeader, "").at(lines.line))
    };
    let ((height, line), (width, width_line), (_, last)) = (find("height")?, find("width")?, find("map")?);
    let (height, width) = (parse_count(height, line)?, parse_count(width, width_line)?);
    let shape = checked_shape(&[height, width], Shape::MAX_CELLS).at(line)?;
    let raster = RowLayout::new(CellSplit::Trimmed, shape.columns()).read(lines.skip_to(last + 1))?;
    let miscount = Cause::miscount(Part::Rows, raster.lines.len() as u64, height, line);
    ensure!(raster.shape == shape, miscount.at(raster.line_of(shape.cell_count()).unwrap_or(line)));
    Ok(Raster { kind: CellKind::Terrain, ..raster })
}
