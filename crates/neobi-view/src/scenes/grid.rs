//! A search of a grid: its frontier, distances and route.

use std::convert::Infallible;

use neobi::grid::{Cell, Grid};
use neobi::{Search, Space};

use super::clock::Clock;
use super::plan::{OPEN, Plan, plain_cells, plain_looks, wall_key};
use super::{Drawn, MAX_TRACED};
use crate::ask::{with_search, within};
use crate::ink::{Ink, Paint};
use crate::mark::{Align, Mark};
use crate::narration::{Narrator, distance_key, goal_key, route_key, start_key};
use crate::scene::{Key, Swatch};
use crate::sys::together;
use crate::trace::Trace;
use crate::words::amount;
use crate::{Ask, Measure, Scene, Text, text};

/// A search of `grid`.
pub fn grid(grid: &Grid, ask: &Ask<'_, Cell>) -> Drawn {
    let plan = Plan::new(grid);
    let drawing = Drawing { grid, plan: &plan, ask, slice_names: &[] };
    with_search!(ask, grid, |search| drawing.draw(search, neobi::Distances::into_vec))
}

/// A search whose states are a cell and something more, such as whether a wall was broken. Each value of that is a
/// layer of `backdrop`, and has a name. `space` gives the moves, which all count 1.
pub fn slices<S>(backdrop: &Grid, names: &[Text], space: &S, ask: &Ask<'_, Cell>) -> Drawn
where
    S: Space<State = Cell, Error = Infallible>,
{
    let plan = Plan::new(backdrop);
    let in_scan_order = |distances: neobi::Distances<Cell>| {
        let mut field = vec![u32::MAX; plan.shape.cell_count()];
        distances.iter().for_each(|(cell, distance)| field[plan.index(cell)] = distance);
        field
    };
    let drawing = Drawing { grid: backdrop, plan: &plan, ask, slice_names: names };
    drawing.draw(|limit| within(ask.search(space), limit), in_scan_order)
}

struct Drawing<'a> {
    grid: &'a Grid,
    plan: &'a Plan<'a>,
    ask: &'a Ask<'a, Cell>,
    slice_names: &'a [Text],
}

impl Drawing<'_> {
    fn draw<'s, S: Space<State = Cell, Error = Infallible> + 's, C: Measure>(
        &self,
        search: impl Fn(Option<f64>) -> Search<'s, S, C>,
        in_scan_order: impl Fn(neobi::Distances<Cell, C>) -> Vec<C>,
    ) -> Drawn {
        let (ask, plan) = (self.ask, self.plan);
        let narrator = Narrator { ask, noun: plan.noun, name: &|&cell| plan.name(cell) };
        let is_short = ask.route.len() <= MAX_TRACED && ask.sources.len() <= MAX_TRACED;
        let trace = is_short.then(|| Trace::record(search(ask.max_depth), ask.route.last(), MAX_TRACED)).transpose()?;
        let mut scene = match trace.flatten() {
            Some(trace) => self.by_state(&narrator, &trace),
            None => {
                let grid = self.grid;
                let (cells, distances) = together(|| plain_cells(grid), || search(ask.reach()).distances());
                self.by_layer(&narrator, cells, &in_scan_order(distances?))
            }
        };
        for (cells, ink, key) in [(&ask.sources, Ink::START, start_key()), (&ask.goals, Ink::GOAL, goal_key())] {
            let pins = plan.pins(cells, ink);
            scene.legend.extend((!pins.is_empty()).then_some(key));
            scene.marks.extend(pins);
        }
        scene.legend.extend((!ask.route.is_empty()).then(route_key));
        scene.legend.extend(wall_key(self.grid));
        Ok(scene)
    }

    fn by_state(&self, narrator: &Narrator<'_, Cell>, trace: &Trace<Cell>) -> Scene {
        let (plan, route) = (self.plan, &self.ask.route);
        let mut scene = narrator.scene(trace, plan.size());
        scene.legend = narrator.keys(trace, Swatch::Square);
        let (mut cells, mut looks) = (plain_cells(self.grid), plain_looks());
        let costs = self.shade_costs(&mut scene, &mut cells, &mut looks);
        let shown = Paint::since(trace.end(), Ink::ROUTE);
        scene.marks.extend(plan.line(route, &shown));
        for visit in &trace.visits {
            let (cell, index) = (visit.state, plan.index(visit.state));
            let paint = trace.paint(visit, looks[usize::from(cells[index])].at(0));
            let mut lettering = paint.lettering();
            if plan.has_room_for_numbers() && route.contains(&cell) {
                scene.marks.push(plan.bead(cell, &shown));
                lettering = lettering.then(trace.end(), Ink::WHITE);
            }
            for (offer, replaced) in visit.spans().filter(|_| plan.has_room_for_numbers()) {
                let lettering = replaced.into_iter().fold(lettering.hidden_before(offer.tick), Paint::until);
                let depth = if offer.depth < 0.1 { offer.depth } else { (offer.depth * 10.0).round() / 10.0 };
                scene.marks.push(plan.number(cell, &amount(depth), lettering));
            }
            // A wall that was entered must still look like one.
            scene.marks.extend((!self.grid.is_open(cell)).then(|| plan.frame(cell, 0.42, 0.1, Ink::WALL)));
            cells[index] = looks.len() as u16;
            looks.push(paint);
        }
        for (cell, cost) in costs {
            let ([x, y], paint) = (plan.centre(cell), looks[usize::from(cells[plan.index(cell)])].lettering());
            scene
                .marks
                .push(Mark::label([x - 0.42, y - 0.33], 0.2, Align::Left, Text::same(amount(cost)), paint).trim());
        }
        plan.lay(&mut scene, cells, looks, self.slice_names);
        scene
    }

    /// Darkens the dearer cells. Gives each cell's cost, if they differ and there is room to write them.
    fn shade_costs(&self, scene: &mut Scene, cells: &mut [u16], looks: &mut Vec<Paint>) -> Vec<(Cell, f64)> {
        let open = || self.plan.shape.cells().filter(|&cell| self.grid.is_open(cell));
        let costs =
            || open().filter_map(|cell| Some((cell, self.grid.cost(cell)?))).take_while(|_| self.ask.has_costs());
        let (low, high) = costs().fold((f64::MAX, 0.0), |(low, high), (_, cost)| (cost.min(low), cost.max(high)));
        if low >= high {
            return Vec::new();
        }
        let middle = f64::midpoint(low, high);
        costs()
            .filter(|&(_, cost)| cost > middle)
            .for_each(|(cell, _)| cells[self.plan.index(cell)] = looks.len() as u16);
        looks.push(Ink::COSTLY.into());
        let middle = amount(if self.grid.has_real_costs() { middle } else { middle.floor() });
        scene.legend.push(Key::square(Ink::COSTLY, text!("costs more than {middle}", "비용 {middle} 초과")));
        if self.plan.size().iter().any(|&side| side > 20.0) {
            return Vec::new();
        }
        scene.notes.push(text!(
            "The small number is the cost of entering a cell.",
            "작은 숫자는 그 칸에 들어가는 비용입니다."
        ));
        costs().collect()
    }

    fn by_layer<C: Measure>(&self, narrator: &Narrator<'_, Cell>, mut cells: Vec<u16>, distances: &[C]) -> Scene {
        let (plan, ask, clock) = (self.plan, self.ask, Clock::of(distances, Clock::MAX_TICKS));
        let (mut looks, end, half) = (plain_looks(), clock.last() + 1, cells.len() / 2);
        let ((upper, lower), (above, below)) = (cells.split_at_mut(half), distances.split_at(half));
        let counts = together(|| give_ticks(upper, above, clock), || give_ticks(lower, below, clock));
        let counts: Vec<u64> = counts.0.iter().zip(counts.1).map(|(upper, lower)| upper + lower).collect();
        let mut scene = Scene::new(narrator.title(), narrator.answer(counts.iter().sum(), clock.greatest), plan.size());
        for (tick, &count) in (0..).zip(&counts) {
            let shade = Ink::shade(clock.distance(tick), clock.greatest);
            looks.push(Paint::from(Ink::OPEN).then(tick, Ink::FRONTIER).then(tick + 1, shade));
            scene.steps.push(clock.step(tick, count, plan.noun, ask.has_costs()));
        }
        if Plan::suits_a_line(&ask.route) {
            scene.marks.extend(plan.line(&ask.route, &Paint::since(end, Ink::ROUTE)));
        } else {
            let twins: Vec<_> = looks.iter().map(|look| look.clone().then(end, Ink::ROUTE)).collect();
            ask.route.iter().for_each(|&cell| cells[plan.index(cell)] += twins.len() as u16);
            looks.extend(twins);
        }
        let frontier = Key::square(Ink::FRONTIER, text!("newest layer", "새로 도달한 층")).passing(true);
        scene.legend = vec![frontier, distance_key(clock.greatest)];
        scene.notes.push(clock.note());
        plan.lay(&mut scene, cells, looks, self.slice_names);
        scene.ended()
    }
}

/// Gives each reached cell the look of its tick, which follows the plain looks, and counts the cells of each tick.
fn give_ticks<C: Measure>(cells: &mut [u16], distances: &[C], clock: Clock) -> Vec<u64> {
    const FIRST: u16 = OPEN + 1;
    let mut counts = vec![0; usize::from(FIRST) + clock.last() as usize + 1];
    for (look, &distance) in cells.iter_mut().zip(distances) {
        let reached = FIRST.wrapping_add(clock.tick(distance.real()) as u16);
        // In a maze a branch here is a coin toss.
        *look = std::hint::select_unpredictable(distance == C::UNREACHED, *look, reached);
        counts[usize::from(*look)] += 1;
    }
    counts.split_off(FIRST.into())
}
