//! The plain settings of a YAML file. It is read as events, so that aliases are never expanded.

use saphyr_parser::{Event, Parser};

use super::{DecodeError, damaged};

/// The key, value and line of each scalar in the first document's top-level mapping.
pub(in crate::read) fn scalars(text: &str) -> Result<Vec<(String, String, u64)>, DecodeError> {
    let (mut scalars, mut depth, mut key, mut is_key) = (Vec::new(), 0, None, true);
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(damaged)?;
        match event {
            Event::DocumentEnd => break,
            Event::SequenceStart(..) if depth == 0 => break,
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                depth += 1;
                continue;
            }
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            _ => {}
        }
        // At depth 1, this event ends a key or a value.
        if depth == 1 {
            match (event, key.take()) {
                (Event::Scalar(name, ..), _) if is_key => key = Some((name, span.start.line() as u64)),
                (Event::Scalar(value, ..), Some((name, line))) => scalars.push((name.into(), value.into(), line)),
                _ => {}
            }
            is_key = !is_key;
        }
    }
    Ok(scalars)
}
