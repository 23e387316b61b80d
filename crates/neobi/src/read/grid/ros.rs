//! The YAML of a ROS map, which names an image and says which of its grey levels are free space.

use std::path::Path;

use super::Format;
use super::table::{Kind, Table};
use crate::read::decode::yaml;
use crate::read::problem::{Cause, Part, expected};
use crate::read::text::Lines;
use crate::read::{Input, Note, ReadError};

/// The grey that `map_saver` writes for unknown space. ROS 2 saves a threshold by which it would be free.
const UNKNOWN: u8 = 205;

pub(super) fn read(
    lines: Lines<'_>,
    path: Option<&Path>,
    max_cells: usize,
    notes: &mut Vec<Note>,
) -> Result<Table, ReadError> {
    let scalars = yaml::scalars(lines.text).map_err(|error| error.within(0))?;
    let get = |key| scalars.iter().find(|scalar| scalar.0 == key).map(|(_, value, line)| (&**value, *line));
    let (image, line) = get("image").ok_or_else(|| expected(Part::Image, ""))?;
    // A map is often moved with its image, whose path is then out of date.
    let places = [image, image.rsplit(['/', '\\']).next().unwrap_or(image)];
    let found = places.into_iter().filter_map(|place| Some(path?.parent()?.join(place))).find(|place| place.is_file());
    let input = Input::open(found.ok_or_else(|| Cause::NoImage { name: places[1].into() }.at(line))?)?.held();
    let name = input.name().to_owned();
    let table = input
        .bytes()
        .and_then(|bytes| Table::of_image(&bytes, Format::Pnm, max_cells, notes))
        .map_err(|error| error.in_file(&name))?;
    let (free, line) = get("free_thresh").unwrap_or(("0.196", line));
    let free: f64 = free.parse().map_err(|_| expected(Part::Number, free).at_line(line))?;
    if !matches!(table.kind, Kind::Pixels { white: 255, .. }) || get("mode").is_some_and(|(mode, _)| mode == "raw") {
        return Err(Cause::Unsupported { what: "a raw map, or one of other than 8 bits".into() }.into());
    }
    let count = (0..=u8::MAX).filter(|&darkness| f64::from(darkness) / 255.0 < free).count().saturating_sub(1) as u8;
    let is_negated = get("negate").is_some_and(|(negate, _)| ["1", "true", "True"].contains(&negate));
    let free = if is_negated { [0, count] } else { [(255 - count).max(UNKNOWN + 1), 255] };
    Ok(Table { kind: Kind::Occupancy { free }, hues: Vec::new(), ..table })
}
