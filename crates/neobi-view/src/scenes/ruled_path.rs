//! A path under rules, walked move by move.

use std::collections::HashSet;

use neobi::Budget;
use neobi::grid::{Action, Cell, Rules};
use neobi_ask::Query;
use neobi_ask::question::{Path, describe_action};
use neobi_ask::subject::GridSubject;
use neobi_words::{Message, say};

use super::Drawn;
use super::grid_cells::Cells;
use super::grid_layout::GridLayout;
use super::ruled_grid::RuledGrid;
use super::tick_scale::TickScale;
use crate::Scene;
use crate::colour::Colour;
use crate::legend::{self, LegendEntry, Swatch};
use crate::mark::{Mark, Point, between};
use crate::narration::Narrator;
use crate::scene::Step;
use crate::shown::Shown;
use crate::timeline::Timeline;

/// How far to its right a line runs where the path also comes back, so that both ways show.
const LANE: f32 = 0.15;
/// With more turns or slides, none gets a dot. With more keys, doors and stops, none gets a number.
const MAX_DOTS: usize = 400;
const MAX_NUMBERED: usize = 130;

struct Walk<'a> {
    subject: &'a GridSubject,
    layout: &'a GridLayout<'a>,
    path: &'a Path,
    cells: &'a [Cell],
    scale: TickScale,
}

/// The path of `query`, with what happens on it.
pub fn ruled_path(subject: &GridSubject, rules: &Rules, query: &Query, path: &Path, budget: &Budget<'_>) -> Drawn {
    let (layout, shown) = (GridLayout::new(&subject.grid), Shown::new(query, Some(path), |at| subject.cell(at)));
    let (board, moves) = (RuledGrid::new(rules, &layout, budget)?, path.states.len() - 1);
    let scale = TickScale::new(moves as f64, TickScale::MAX_PAIRED_TICKS);
    let walk = Walk { subject, layout: &layout, path, cells: &shown.path, scale };
    let narrator = Narrator { shown: &shown, kind: layout.kind, name: &|&cell| layout.name(cell) };
    let answer = narrator.answer(0, 0.0);
    let mut scene = Scene::new(say!("rules-title"), path.tally().into_iter().fold(answer, Message::and), layout.size());

    // As a line, a very long path would cover the whole picture.
    let (is_line, mut painted) = (GridLayout::fits_a_line(&shown.path), vec![None; layout.shape.cell_count()]);
    for (step, &position) in path.states.iter().enumerate().rev().filter(|_| !is_line) {
        painted[position as usize] = Some(walk.tick(step));
    }
    let key = |(index, painted): (usize, Option<u32>)| match painted {
        Some(tick) => (Colour::OPEN, None, Some(tick)),
        None => (board.ground(index), board.burns(index, scale), None),
    };
    let cells = Cells::by_key(painted.into_iter().enumerate().map(key), |(ground, burns, painted)| {
        let timeline = RuledGrid::burnt(ground.into(), burns, scale);
        painted.into_iter().fold(timeline, |timeline, tick| timeline.then(tick, Colour::PATH))
    });
    let is_covered = |cell| [&shown.path, &shown.sources, &shown.goals].iter().any(|cells| cells.contains(&cell));
    board.write_numbers(&mut scene, Some(scale), &cells, &is_covered);
    scene.legend.extend(board.ground_legend());
    if is_line {
        walk.draw_line(&mut scene, &board);
    }
    walk.draw_actions(&mut scene, &board, rules);
    board.draw_landmarks(&mut scene);
    layout.draw_ends(&mut scene, &shown);
    walk.number_actions(&mut scene, &board);
    walk.narrate(&mut scene, &board);
    scene.lists = narrator.lists(None);
    scene.legend.insert(0, legend::path());
    board.draw_cells(&mut scene, cells);
    Ok(scene.ended())
}

impl Walk<'_> {
    fn tick(&self, step: usize) -> u32 {
        self.scale.tick(step as f64)
    }

    fn draw_line(&self, scene: &mut Scene, board: &RuledGrid<'_>) {
        let trail = |step: usize| {
            let passed = self.subject.slid_over(self.path, step).into_iter().map(|at| self.subject.cell(at));
            Vec::from_iter([self.cells[step - 1]].into_iter().chain(passed).chain([self.cells[step]]))
        };
        let trails = Vec::from_iter((1..self.cells.len()).map(trail));
        let links = HashSet::<&[Cell]>::from_iter(trails.iter().flat_map(|trail| trail.windows(2)));
        let has_lanes =
            self.layout.has_room_for_numbers() && links.iter().any(|link| links.contains(&[link[1], link[0]][..]));
        let (width, mut last) = (board.line_width() * if has_lanes { 0.6 } else { 1.0 }, None);
        for (step, trail) in (1..).zip(&trails) {
            let timeline = Timeline::since(self.tick(step), Colour::PATH);
            if self.path.does(step, Action::Portal) {
                let [from, to] = [trail[0], trail[1]].map(|cell| self.layout.centre(cell));
                scene.marks.extend(Mark::leap(from, to, self.layout.size(), 0.5 * width, &timeline));
                last = None;
                continue;
            }
            for link in trail.windows(2) {
                if !self.layout.joins(link[0], link[1]) {
                    last = None;
                    self.layout.draw_line(scene, link, &timeline);
                    continue;
                }
                // Each link begins where the last one ended, short of the centre between them, and cuts that corner.
                let [from, to] = [link[0], link[1]].map(|cell| self.layout.centre(cell));
                let is_last = trails.len() == step && link[1] == self.cells[step];
                let [near, far] = if has_lanes { lane(from, to) } else { [from, to] };
                let points = [last.replace(far).unwrap_or(from), near, far].into_iter().chain(is_last.then_some(to));
                scene.marks.push(Mark::line(points.collect(), width, timeline.clone()).decoration());
                // A terminal fills the cell of each of these dots, which an image hides or is too coarse to show.
                let door = self.subject.grid.has_partitions().then(|| between(from, to, 0.5));
                scene.marks.extend(door.into_iter().chain([to]).map(|at| Mark::disc(at, 0.001, timeline.clone())));
            }
        }
    }

    /// Marks broken walls, turns, and where slides stop.
    fn draw_actions(&self, scene: &mut Scene, board: &RuledGrid<'_>, rules: &Rules) {
        let size = board.marker_size(self.path.actions.len());
        let mut dot = |step: usize, colour, share: f32, label: Message| {
            let (at, tick) = (self.layout.centre(self.cells[step]), self.tick(step));
            scene.marks.push(Mark::disc(at, (share + 0.1) * size, Timeline::since(tick, Colour::WHITE)).decoration());
            scene.marks.push(Mark::disc(at, share * size, Timeline::since(tick, colour)));
            scene.explain(LegendEntry::new(Swatch::Disc, colour, label));
        };
        let is_few = self.path.actions.len().max(if rules.slides() { self.cells.len() } else { 0 }) <= MAX_DOTS;
        for step in (1..self.cells.len()).filter(|_| rules.slides() && is_few) {
            dot(step, Colour::PATH, 0.6, say!("rules-legend-rest"));
        }
        for &(step, _) in self.path.actions.iter().filter(|(_, action)| is_few && matches!(action, Action::Turn(_))) {
            dot(step, Colour::FRONTIER, 0.45, say!("rules-legend-turn"));
        }
        for &(step, _) in self.path.actions.iter().filter(|(_, action)| *action == Action::Break) {
            let [from, to] = [step - 1, step].map(|step| self.cells[step]);
            let share = if self.subject.grid.is_open(to) { 0.5 } else { 1.0 };
            let at @ [x, y] = between(self.layout.centre(from), self.layout.centre(to), share);
            let (since, arm) = (|colour| Timeline::since(self.tick(step), colour), 0.24 * size);
            scene.marks.push(Mark::rounded(at, [0.95 * size; 2], 0.1 * size, since(Colour::RUBBLE)));
            for slope in [arm, -arm] {
                let stroke = vec![[x - arm, y - slope], [x + arm, y + slope]];
                scene.marks.push(Mark::line(stroke, 0.13 * size, since(Colour::BLACK)).decoration());
            }
            scene.explain(LegendEntry::square(Colour::RUBBLE, say!("rules-legend-broken")));
        }
    }

    /// Writes the move at each key, door and stop, which shows their order.
    fn number_actions(&self, scene: &mut Scene, board: &RuledGrid<'_>) {
        let is_numbered = |action| matches!(action, Action::Key(_) | Action::Door(_) | Action::Visit);
        let mut steps = Vec::from_iter(self.path.actions.iter().filter(|at| is_numbered(at.1)).map(|at| at.0));
        steps.dedup();
        let size = board.marker_size(0);
        for &step in steps.iter().filter(|_| steps.len() <= MAX_NUMBERED) {
            let ([x, y], text) = (self.layout.centre(self.cells[step]), step.to_string());
            let (at, since) = ([x + 0.36 * size, y - 0.44 * size], |colour| Timeline::since(self.tick(step), colour));
            let room = [(0.16 + 0.2 * text.len() as f32) * size, 0.4 * size];
            scene.marks.push(Mark::rounded(at, room, size, since(Colour::TEXT)).decoration());
            scene.marks.push(Mark::fitted(at, 0.32 * size, room[0], &text, since(Colour::PAPER)).decoration());
        }
        if (1..=MAX_NUMBERED).contains(&steps.len()) {
            scene.add_note(say!("rules-note-moves"));
        }
    }

    /// Gives each tick its caption, and a disc where the path has come to.
    fn narrate(&self, scene: &mut Scene, board: &RuledGrid<'_>) {
        let mut actions = self.path.actions.iter().peekable();
        for tick in 0..=self.scale.last() {
            let step = self.scale.distance(tick) as usize;
            let done = Vec::from_iter(std::iter::from_fn(|| actions.next_if(|action| action.0 <= step)));
            let (cell, range) = (self.layout.name(self.cells[step]), self.scale.range(tick));
            scene.steps.push(Step::new(match done[..] {
                [] if tick == 0 => say!("rules-caption-start", cell),
                [] => say!("rules-caption-move", range, cell),
                _ => {
                    let actions = Message::join(done.iter().take(4).map(|action| describe_action(action.1)), ", ");
                    say!("rules-caption-actions", range, cell, actions)
                }
            }));
            let (at, now) = (self.layout.centre(self.cells[step]), Timeline::since(tick, Colour::CURRENT));
            scene.marks.push(Mark::disc(at, 0.7 * board.marker_size(0), now.until(tick + 1)));
        }
        scene.legend.push(LegendEntry::new(Swatch::Disc, Colour::CURRENT, say!("rules-legend-walker")).transient(true));
    }
}

/// The middle part of the line between two centres, moved to its right.
fn lane(from: Point, to: Point) -> [Point; 2] {
    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
    let right = [(from[1] - to[1]) / length * LANE, (to[0] - from[0]) / length * LANE];
    [LANE / length, 1.0 - LANE / length]
        .map(|share| between(from, to, share))
        .map(|[x, y]| [x + right[0], y + right[1]])
}
