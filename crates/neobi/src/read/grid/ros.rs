//! The YAML of a ROS map, which names an image, says which of its grey levels are free space, and places it in the world.

use std::path::Path;

use saphyr_parser::{Event, Parser};

use super::*;
use crate::read::decode::{damaged, image};

/// The grey that `map_saver` writes for unknown space. ROS 2 saves a threshold by which it would be free.
const UNKNOWN: u8 = 205;

/// The keys of the top-level mapping, each with its line and the scalars in its value.
struct Settings(Vec<(String, u64, Vec<String>)>);

impl Settings {
    /// They are read from events, so no alias is expanded.
    fn parse(text: &str) -> Result<Self> {
        let (mut depth, mut is_key, mut settings) = (0, true, Vec::<(_, _, Vec<_>)>::new());
        for event in Parser::new_from_str(text) {
            let (event, span) = event.map_err(damaged)?;
            let closes = matches!(event, Event::MappingEnd | Event::SequenceEnd);
            depth += i32::from(matches!(event, Event::MappingStart(..) | Event::SequenceStart(..))) - i32::from(closes);
            let ends_item = depth == 1 && (closes || matches!(event, Event::Scalar(..) | Event::Alias(_)));
            match (event, settings.last_mut()) {
                (Event::Scalar(key, ..), _) if is_key => settings.push((key.into(), span.start.line() as u64, vec![])),
                (Event::Scalar(value, ..), Some((_, _, values))) => values.push(value.into()),
                _ => {}
            }
            is_key ^= ends_item;
        }
        Ok(Self(settings))
    }

    fn text(&self, key: &str) -> Option<(String, u64)> {
        self.0.iter().find(|setting| setting.0 == key).map(|(_, line, values)| (values.join(" "), *line))
    }

    /// The resolution and the origin. A map without a resolution has no units.
    fn placement(&self) -> Result<Option<(f64, [f64; 3])>> {
        let Some((resolution, line)) = self.text("resolution") else { return Ok(None) };
        let resolution = number(&resolution).at(line)?;
        ensure!(resolution.is_normal() && resolution.is_sign_positive(), Cause::MapUnits.at(line));
        let (origin, line) = self.text("origin").unwrap_or(("0 0".into(), line));
        match origin.split_whitespace().map(number).collect::<Result<Vec<_>>>().at(line)?[..] {
            [x, y] => Ok(Some((resolution, [x, y, 0.0]))),
            [x, y, yaw] => Ok(Some((resolution, [x, y, yaw]))),
            _ => Err(Cause::MapUnits.at(line)),
        }
    }
}

fn number(text: &str) -> Result<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite()).ok_or_else(|| expected(Part::Number, text))
}

pub fn read(lines: Lines<'_>, path: Option<&Path>, max_cells: usize) -> Result<Raster> {
    let settings = Settings::parse(lines.text)?;
    let (image, line) = settings.text("image").ok_or_else(|| expected(Part::Image, ""))?;
    // A map is often moved with its image, whose path is then out of date.
    let places = [&*image, image.rsplit(['/', '\\']).next().unwrap_or(&image)];
    let found = places.into_iter().filter_map(|place| Some(path?.parent()?.join(place))).find(|place| place.is_file());
    let input = Input::open(found.ok_or_else(|| Cause::NoImage { name: places[1].into() }.at(line))?)?.held();
    let name = input.name().to_owned();
    let raster = image::read(&input.bytes()?, max_cells, Detail::Levels).map_err(|error| error.in_file(&name))?;
    let free = settings.text("free_thresh").map_or(Ok(0.196), |(free, line)| number(&free).at(line))?;
    let is_raw = settings.text("mode").is_some_and(|(mode, _)| mode == "raw");
    ensure!(raster.kind == CellKind::Pixels { white: 255 } && !is_raw, Feature::RawMap);
    let count = (0..=u8::MAX).filter(|&darkness| f64::from(darkness) / 255.0 < free).count().saturating_sub(1) as u8;
    let is_negated = settings.text("negate").is_some_and(|(negate, _)| is_any(&negate, &["1", "true"]));
    let free = if is_negated { [0, count] } else { [(255 - count).max(UNKNOWN + 1), 255] };
    Ok(Raster { kind: CellKind::Occupancy { free }, hues: Vec::new(), placement: settings.placement()?, ..raster })
}
