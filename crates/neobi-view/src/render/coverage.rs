//! How much of each pixel a shape covers, as tiny-skia computes it.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

use crate::mark::Point;

/// How far along its tangent a control point lies in a cubic curve that follows a quarter circle, in radii.
const QUARTER_CIRCLE: f32 = 0.5523;

/// A mask over the bounding box of a shape.
pub struct Coverage {
    /// The top left pixel.
    pub corner: [i32; 2],
    pub mask: Mask,
}

impl Coverage {
    /// `None` if the shape is empty.
    pub fn of_rounded([left, top]: Point, [width, height]: Point, radius: f32) -> Option<Self> {
        let (right, bottom, radius) = (left + width, top + height, radius.min(width / 2.0).min(height / 2.0));
        let inset = radius * (1.0 - QUARTER_CIRCLE);
        let mut path = PathBuilder::new();
        path.move_to(left, top + radius);
        path.cubic_to(left, top + inset, left + inset, top, left + radius, top);
        path.line_to(right - radius, top);
        path.cubic_to(right - inset, top, right, top + inset, right, top + radius);
        path.line_to(right, bottom - radius);
        path.cubic_to(right, bottom - inset, right - inset, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.cubic_to(left + inset, bottom, left, bottom - inset, left, bottom - radius);
        Self::of(&path.finish()?)
    }

    /// A line with round ends and corners. `None` if it has fewer than two points.
    pub fn of_line(points: &[Point], width: f32) -> Option<Self> {
        let (&[x, y], rest) = points.split_first()?;
        let mut path = PathBuilder::new();
        path.move_to(x, y);
        rest.iter().for_each(|&[x, y]| path.line_to(x, y));
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        Self::of(&path.finish()?.stroke(&stroke, 1.0)?)
    }

    fn of(path: &Path) -> Option<Self> {
        let bounds = path.bounds().round_out()?;
        let mut mask = Mask::new(bounds.width(), bounds.height())?;
        let to_mask = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        mask.fill_path(path, FillRule::Winding, true, to_mask);
        Some(Self { corner: [bounds.x(), bounds.y()], mask })
    }
}
