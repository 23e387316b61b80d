//! What rules put on a grid: keys, doors, stops, portals, heights or costs, and a hazard.

use neobi::grid::{Cell, Grid, Landmark, Rules};
use neobi::{Budget, Error, Search};
use neobi_words::{Message, say};

use super::grid_cells::Cells;
use super::grid_layout::GridLayout;
use super::tick_scale::TickScale;
use crate::Scene;
use crate::colour::Colour;
use crate::legend::{self, LegendEntry, Swatch};
use crate::mark::{Align, Mark};
use crate::timeline::Timeline;
use crate::words::format_distance;

/// With more landmarks, each only colours its cell.
const MAX_MARKERS: usize = 400;
/// On a wider picture, a number in every cell would hide the rest.
const MAX_NUMBERED_SIDE: f32 = 40.0;

/// A grid under rules.
pub struct RuledGrid<'a> {
    grid: &'a Grid,
    rules: &'a Rules,
    layout: &'a GridLayout<'a>,
    /// The step in which the hazard comes to each cell. Empty if there is none.
    arrivals: Vec<u32>,
    /// The least and the greatest [level](Self::level).
    levels: Option<[f64; 2]>,
    /// The colour of each cell's landmark, if there are too many for markers.
    crowded: Vec<Option<Colour>>,
}

fn colour_of(landmark: Landmark) -> Colour {
    match landmark {
        Landmark::Key(name) | Landmark::Door(name) => Colour::category((name as usize).wrapping_sub('a' as usize)),
        Landmark::Portal(_) => Colour::HOLE,
        Landmark::Hazard => Colour::FLAME,
        _ => Colour::BLUE,
    }
}

impl<'a> RuledGrid<'a> {
    pub fn new(rules: &'a Rules, layout: &'a GridLayout<'a>, budget: &Budget<'_>) -> Result<Self, Error> {
        let grid = layout.grid;
        let hazards = Vec::from_iter(rules.landmarks().iter().filter(|at| at.1 == Landmark::Hazard).map(|at| at.0));
        let arrivals = if hazards.is_empty() {
            Vec::new()
        } else {
            Search::new(grid, hazards).budget(budget).distances()?.into_vec()
        };
        let mut board = Self { grid, rules, layout, arrivals, levels: None, crowded: Vec::new() };
        let levels = layout.shape.cells().filter_map(|cell| board.level(cell)).map(|level| [level; 2]);
        board.levels = levels.reduce(|[low, high], [next, _]| [low.min(next), high.max(next)]);
        if board.landmarks().count() > MAX_MARKERS {
            let mut crowded = vec![None; layout.shape.cell_count()];
            board.landmarks().for_each(|(cell, landmark)| crowded[layout.index(cell)] = Some(colour_of(landmark)));
            board.crowded = crowded;
        }
        Ok(board)
    }

    /// A hazard is drawn as it spreads instead.
    fn landmarks(&self) -> impl Iterator<Item = (Cell, Landmark)> {
        self.rules.landmarks().iter().copied().filter(|&(_, landmark)| landmark != Landmark::Hazard)
    }

    fn plain(&self, index: usize) -> Colour {
        let is_open = self.layout.shape.cell(index).is_some_and(|cell| self.grid.is_open(cell));
        self.crowded.get(index).copied().flatten().unwrap_or(if is_open { Colour::OPEN } else { Colour::WALL })
    }

    /// The height of an open cell, or else its cost, where cells have one.
    fn level(&self, cell: Cell) -> Option<f64> {
        let height = self.rules.heights().map(|heights| heights[self.layout.index(cell)]);
        let level = height.or_else(|| self.grid.has_costs().then(|| self.grid.cost(cell))?);
        level.filter(|level| level.is_finite() && self.grid.is_open(cell))
    }

    /// A cell's colour before anything happens.
    pub fn ground(&self, index: usize) -> Colour {
        let level = self.levels.and_then(|levels| Some((levels, self.level(self.layout.shape.cell(index)?)?)));
        match (self.plain(index), level) {
            (Colour::OPEN, Some(([low, high], level))) if level > low => Colour::ground((level - low) / (high - low)),
            (plain, _) => plain,
        }
    }

    /// The tick at which the hazard comes to a cell, if it does by the last.
    pub fn burns(&self, index: usize, scale: TickScale) -> Option<u32> {
        let step = self.arrivals.get(index).map(|&step| f64::from(step));
        step.filter(|&step| step <= scale.greatest).map(|step| scale.tick(step))
    }

    /// The hazard's sources stay alight, and so does its last front.
    pub fn burnt(timeline: Timeline, burns: Option<u32>, scale: TickScale) -> Timeline {
        match burns {
            Some(tick) if tick == 0 || tick == scale.last() => timeline.then(tick, Colour::FLAME),
            Some(tick) => timeline.then(tick, Colour::FLAME).then(tick + 1, Colour::BURNT),
            None => timeline,
        }
    }

    pub fn line_width(&self) -> f32 {
        (self.layout.longest_side() / 260.0).max(if self.layout.has_room_for_numbers() { 0.2 } else { 0.4 })
    }

    /// Large enough to be found among `count` others.
    pub fn marker_size(&self, count: usize) -> f32 {
        (self.layout.longest_side() / if count > 100 { 120.0 } else { 44.0 }).max(0.78)
    }

    /// What the shades of [`ground`](Self::ground) mean.
    pub fn ground_legend(&self) -> Option<LegendEntry> {
        let [low, high] = self.levels?.map(signed);
        Some(LegendEntry::grounds(match self.rules.heights() {
            Some(_) => say!("rules-legend-heights", low, high),
            None => say!("rules-legend-costs", low, high),
        }))
    }

    /// Writes each cell's level, or else when the hazard comes on the `clock`. Where a cell `is_covered`, the number
    /// moves to a corner.
    pub fn write_numbers(
        &self,
        scene: &mut Scene,
        clock: Option<TickScale>,
        cells: &Cells,
        is_covered: &dyn Fn(Cell) -> bool,
    ) {
        let note = match (self.rules.heights(), self.levels) {
            _ if self.layout.longest_side() > MAX_NUMBERED_SIDE => return,
            (Some(_), _) => say!("rules-note-heights"),
            (None, Some(_)) => say!("rules-note-costs"),
            (None, None) if clock.is_some() && !self.arrivals.is_empty() => say!("rules-note-arrivals"),
            (None, None) => return,
        };
        scene.add_note(note);
        for (index, cell) in self.layout.shape.cells().enumerate() {
            let (text, since) = match (self.level(cell), clock.and_then(|clock| self.burns(index, clock))) {
                (Some(level), _) => (signed(level), 0),
                (None, Some(tick)) if self.levels.is_none() => (self.arrivals[index].to_string(), tick),
                _ => continue,
            };
            let colour = cells.timeline(index).for_text().hidden_before(since);
            scene.marks.push(match is_covered(cell) || self.landmarks().any(|at| at.0 == cell) {
                true => self.in_corner(cell, &text, colour),
                false => self.layout.number(cell, &text, colour),
            });
        }
    }

    fn in_corner(&self, cell: Cell, text: &str, colour: Timeline) -> Mark {
        let [x, y] = self.layout.centre(cell);
        Mark::label([x - 0.43, y - 0.33], 0.24, Align::Left, Message::verbatim(text), colour).decoration()
    }

    /// A key is a disc and its door a square, of one colour.
    pub fn draw_landmarks(&self, scene: &mut Scene) {
        let size = self.marker_size(self.landmarks().count());
        let has_sets = self.landmarks().any(|(_, landmark)| matches!(landmark, Landmark::Portal(1..)));
        let holds_key = |cell| self.landmarks().any(|at| matches!(at, (at, Landmark::Key(_)) if at == cell));
        for (cell, landmark) in self.landmarks() {
            let (swatch, label, text) = match landmark {
                Landmark::Key(name) => (Swatch::Disc, say!("rules-legend-key"), name.to_string()),
                Landmark::Door(name) => (Swatch::Square, say!("rules-legend-door"), name.to_uppercase().to_string()),
                Landmark::Portal(set) if has_sets => (Swatch::Disc, say!("rules-legend-portal"), (set + 1).to_string()),
                Landmark::Portal(_) => (Swatch::Disc, say!("rules-legend-portal"), "@".into()),
                _ if self.crowded.is_empty() && holds_key(cell) => continue,
                _ => (Swatch::Disc, say!("rules-legend-stop"), "+".into()),
            };
            let (at, colour) = (self.layout.centre(cell), colour_of(landmark));
            scene.explain(LegendEntry::new(swatch, colour, label));
            if self.crowded.is_empty() {
                let radius = if swatch == Swatch::Disc { size } else { 0.08 * size };
                scene.marks.push(Mark::rounded(at, [1.1 * size; 2], radius, Colour::WHITE).decoration());
                scene.marks.push(Mark::rounded(at, [size; 2], radius, colour));
                scene.marks.push(Mark::fitted(at, 0.62 * size, size, &text, colour.for_text()));
            }
        }
    }

    /// Draws the cells, and adds the hazard and the walls to the legend.
    pub fn draw_cells(&self, scene: &mut Scene, cells: Cells) {
        let uses = |colour| cells.timelines.iter().any(|timeline| timeline.at(u32::MAX) == colour);
        for (colour, label) in
            [(Colour::FLAME, say!("rules-legend-hazard")), (Colour::BURNT, say!("rules-legend-burnt"))]
        {
            scene.legend.extend(uses(colour).then(|| LegendEntry::square(colour, label)));
        }
        scene.legend.extend(legend::walls(self.grid));
        cells.draw(scene, self.layout, &[]);
    }
}

fn signed(number: f64) -> String {
    format!("{}{}", if number < 0.0 { "-" } else { "" }, format_distance(number.abs()))
}
