//! Where the cells of a grid go in a picture, and what all pictures of grids draw on them.

use neobi::grid::{Cell, Grid, Moves, Shape};
use neobi_words::say;

use crate::cell_image::HEXAGON;
use crate::colour::Colour;
use crate::mark::{Mark, Point, between};
use crate::shown::Shown;
use crate::timeline::Timeline;
use crate::words::StateKind;
use crate::{Scene, legend};

/// Numbers on a wider picture could not be read.
const MAX_NUMBERED_SIDE: f32 = 64.0;
/// A longer path is painted into the cells.
const MAX_LINE_CELLS: usize = 6000;
const MAX_END_MARKERS: usize = 400;
/// The hexagons of a wider grid are too small to be seen as such in an image, and its rows stay a unit apart.
const MAX_REGULAR_HEXAGONS: usize = 128;
/// With more breaks in a path, their dashes would hide it.
const MAX_LEAPS: usize = 24;

/// The layers of a 3-D grid lie side by side as slices.
///
/// The cells of a grid with partitions are rooms. They lie at the odd rows and columns, with walls and doors between.
pub struct GridLayout<'a> {
    pub grid: &'a Grid,
    pub shape: Shape,
    pub kind: StateKind,
    /// Slices in a row.
    across: usize,
    /// Cells between slices and above them: 0 in two dimensions.
    pub gap: usize,
    /// How far each row lies to the right of the one above.
    pub shear: f32,
    /// The distance between two rows.
    pub pitch: f32,
}

impl<'a> GridLayout<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let shape = grid.shape();
        let (layers, rows, columns) = (shape.layers(), shape.rows(), shape.columns());
        let gap = if shape.is_3d() { (columns.max(rows) * layers.isqrt()).div_ceil(36) } else { 0 };
        let for_landscape = (2.0 * layers as f32 * (rows + gap) as f32 / (columns + gap) as f32).sqrt().ceil() as usize;
        let across = layers.div_ceil(layers.div_ceil(for_landscape.clamp(1, layers)));
        let shear = if grid.moves() == Moves::Hex { 0.5 } else { 0.0 };
        let kind = if grid.has_partitions() { StateKind::Room } else { StateKind::Cell };
        let pitch = if shear > 0.0 && rows.max(columns) <= MAX_REGULAR_HEXAGONS { 0.75_f32.sqrt() } else { 1.0 };
        Self { grid, shape, kind, across, gap, shear, pitch }
    }

    /// The columns and rows of the whole image.
    pub fn extent(&self) -> [usize; 2] {
        if self.grid.has_partitions() {
            return [2 * self.shape.columns() + 1, 2 * self.shape.rows() + 1];
        }
        let down = self.shape.layers().div_ceil(self.across);
        [self.across * (self.shape.columns() + self.gap) - self.gap, down * (self.shape.rows() + self.gap)]
    }

    pub fn size(&self) -> Point {
        let [columns, rows] = self.extent();
        [columns as f32 + self.shear * (rows - 1) as f32, rows as f32 * self.pitch + 2.0 * self.overlap()]
    }

    /// Half of how far the corners of a row of hexagons reach into the next row.
    fn overlap(&self) -> f32 {
        self.shear * self.pitch / 3.0
    }

    /// The column and row of the image at which a slice begins.
    pub fn corner(&self, layer: usize) -> [usize; 2] {
        let (column, row) = (layer % self.across, layer / self.across);
        [column * (self.shape.columns() + self.gap), row * (self.shape.rows() + self.gap) + self.gap]
    }

    pub fn centre(&self, cell: Cell) -> Point {
        if self.grid.has_partitions() {
            return [cell.column, cell.row].map(|place| 2.0 * place as f32 + 1.5);
        }
        let [left, top] = self.corner(cell.layer);
        let down = ((top + cell.row) as f32 + 0.5) * self.pitch + self.overlap();
        [(left + cell.column) as f32 + 0.5 + self.shear * cell.row as f32, down]
    }

    pub fn index(&self, cell: Cell) -> usize {
        self.shape.index(cell).expect("the search has checked its cells")
    }

    pub fn name(&self, cell: Cell) -> String {
        if self.shape.is_3d() { format!("({cell:#})") } else { format!("({cell})") }
    }

    pub fn longest_side(&self) -> f32 {
        let [width, height] = self.size();
        width.max(height)
    }

    pub fn has_room_for_numbers(&self) -> bool {
        self.longest_side() <= MAX_NUMBERED_SIDE
    }

    pub fn number(&self, cell: Cell, number: &str, timeline: Timeline) -> Mark {
        Mark::fitted(self.centre(cell), 0.42, 0.7, number, timeline)
    }

    /// The top left of a badge of this width: in a square's corner, or under a hexagon's top.
    pub fn badge_corner(&self, cell: Cell, width: f32) -> Point {
        let [x, y] = self.centre(cell);
        if self.shear > 0.0 { [x - width / 2.0, y - 0.5] } else { [x - 0.47, y - 0.47] }
    }

    pub fn fits_a_line(path: &[Cell]) -> bool {
        path.len() <= MAX_LINE_CELLS
    }

    /// Whether a move between two cells can be drawn as a line.
    pub fn joins(&self, a: Cell, b: Cell) -> bool {
        let reach = if self.grid.moves() == Moves::Knight { 2 } else { 1 };
        a.layer == b.layer && a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) <= reach
    }

    /// The path as a line. Where it wraps or changes slice, it leaps.
    pub fn draw_line(&self, scene: &mut Scene, path: &[Cell], timeline: &Timeline) {
        let width = (self.longest_side() / 260.0).max(if self.has_room_for_numbers() { 0.22 } else { 0.5 });
        let piece = |cells: &[Cell]| {
            let points = cells.iter().chain(cells.last().filter(|_| cells.len() == 1)).map(|&cell| self.centre(cell));
            let mut points: Vec<Point> = points.collect();
            // A terminal fills only the cells that hold a point, so each door needs one.
            if self.grid.has_partitions() {
                let onward = points.windows(2).flat_map(|pair| [between(pair[0], pair[1], 0.5), pair[1]]);
                points = [points[0]].into_iter().chain(onward).collect();
            }
            Mark::line(points, width, timeline.clone())
        };
        let breaks: Vec<&[Cell]> = path.windows(2).filter(|pair| !self.joins(pair[0], pair[1])).collect();
        for pair in &breaks {
            let (from, to) = (pair[0], pair[1]);
            let is_wrap = from.layer == to.layer;
            let [leaves, enters] =
                if is_wrap { self.crossing(from, to) } else { [from, to].map(|end| self.centre(end)) };
            if is_wrap {
                let stubs = [[self.centre(from), leaves], [enters, self.centre(to)]];
                scene.marks.extend(stubs.map(|stub| Mark::line(stub.into(), width, timeline.clone()).decoration()));
            }
            if breaks.len() <= MAX_LEAPS {
                scene.marks.extend(Mark::leap(leaves, enters, self.size(), 0.35 * width, timeline));
                scene.add_note(if is_wrap { say!("view-note-wrap") } else { say!("view-note-slices") });
            }
        }
        scene.marks.extend(path.chunk_by(|&a, &b| self.joins(a, b)).map(piece));
    }

    /// Where a move across the edge leaves the grid, and where it comes in.
    fn crossing(&self, from: Cell, to: Cell) -> [Point; 2] {
        let shortest = |from: usize, to: usize, count: usize| {
            let change = to as f32 - from as f32;
            if 2.0 * change.abs() > count as f32 { change - (count as f32).copysign(change) } else { change }
        };
        let down = shortest(from.row, to.row, self.shape.rows());
        let step = [shortest(from.column, to.column, self.shape.columns()) + self.shear * down, down * self.pitch];
        let share = if self.grid.has_partitions() { 1.4 } else { 0.5 } / step[0].abs().max(down.abs());
        [(from, share), (to, -share)].map(|(end, share)| [0, 1].map(|axis| self.centre(end)[axis] + share * step[axis]))
    }

    /// A disc for a cell of the path, under its number.
    pub fn path_disc(&self, cell: Cell, timeline: &Timeline) -> Mark {
        Mark::disc(self.centre(cell), 0.76, timeline.clone())
    }

    /// An outline of a cell's shape, which reaches `half` to the left and right of its centre.
    pub fn frame(&self, cell: Cell, half: f32, width: f32, colour: Colour) -> Mark {
        let ([x, y], mut corners) = (self.centre(cell), vec![[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]);
        if self.shear > 0.0 {
            corners =
                HEXAGON.map(|[across, down]| [2.0 * across - 1.0, (2.0 * down - 1.0) * self.pitch * 4.0 / 3.0]).into();
        }
        let points = corners.iter().chain(&corners[..1]).map(|[across, down]| [x + across * half, y + down * half]);
        Mark::line(points.collect(), width, colour).decoration()
    }

    /// Marks the sources and the goals, and adds them to the legend.
    pub fn draw_ends(&self, scene: &mut Scene, shown: &Shown<Cell>) {
        for (cells, entry) in [(&shown.sources, legend::source()), (&shown.goals, legend::goal())] {
            let markers = self.end_markers(cells, entry.colours[0]);
            scene.legend.extend((!markers.is_empty()).then_some(entry));
            scene.marks.extend(markers);
        }
    }

    /// Marks the sources or the goals, large enough to be found. Gives none if there are very many.
    pub fn end_markers(&self, cells: &[Cell], colour: Colour) -> Vec<Mark> {
        let diameter = (self.longest_side() / if cells.len() > 8 { 120.0 } else { 44.0 }).max(0.78);
        let marker = |&cell: &Cell| {
            let at = self.centre(cell);
            let letter = Mark::fitted(at, 0.58 * diameter, diameter, &colour.glyph().to_string(), Colour::WHITE);
            [Mark::disc(at, 1.13 * diameter, Colour::WHITE).decoration(), Mark::disc(at, diameter, colour), letter]
        };
        cells.iter().filter(|_| cells.len() <= MAX_END_MARKERS).flat_map(marker).collect()
    }
}
