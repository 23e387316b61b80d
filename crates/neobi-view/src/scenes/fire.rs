//! A runner and a fire, which both advance a cell a minute.

use neobi::grid::{Cell, Grid};
use neobi::{Budget, Search};

use super::Drawn;
use super::clock::Clock;
use super::plan::{Plan, intern, wall_key};
use crate::ink::{Ink, Paint};
use crate::narration::{route_key, start_key};
use crate::scene::{Key, Step};
use crate::words::{Noun, counted, grouped};
use crate::{Scene, text};

/// A look depends on two ticks, so there must be few.
const MAX_TICKS: u32 = 200;
const NEVER: u32 = u32::MAX;

/// A runner who must enter each cell before any of `fires` does. `route` leads to the rim, or is empty.
pub fn fire(grid: &Grid, runners: &[Cell], fires: &[Cell], route: &[Cell], budget: &Budget<'_>) -> Drawn {
    let (plan, shape) = (Plan::new(grid), grid.shape());
    let burns = Search::new(grid, fires.iter().copied()).budget(budget).distances()?.into_vec();
    let unhindered = Search::new(grid, runners.iter().copied()).budget(budget).distances()?.into_vec();
    // Fire that wins a cell wins all that lies beyond it, so the runner's cells are those that are nearer to the runner.
    let runs: Vec<u32> =
        unhindered.iter().zip(&burns).map(|(&run, &burn)| if run < burn { run } else { NEVER }).collect();

    let minutes =
        route.len().checked_sub(1).map_or_else(|| Clock::of(&runs, MAX_TICKS).greatest + 1.0, |moves| moves as f64);
    let (clock, tick_of) = (Clock::new(minutes, MAX_TICKS), |clock: Clock, minute: u32| {
        (f64::from(minute) <= minutes).then(|| clock.tick(minute.into()))
    });
    let ticks = |index: usize| (tick_of(clock, runs[index]), tick_of(clock, burns[index]));
    // As a line, a very long route would cover the whole picture.
    let (line, painted) = route.split_at(if Plan::suits_a_line(route) { route.len() } else { 0 });
    let mut is_painted = vec![false; shape.cell_count()];
    painted.iter().for_each(|&cell| is_painted[plan.index(cell)] = true);
    let key = |(index, cell): (usize, Cell)| grid.is_open(cell).then(|| (ticks(index), is_painted[index]));
    let (cells, looks) = intern(shape.cells().enumerate().map(key), |key| {
        let Some(((run, burn), is_route)) = key else { return Ink::WALL.into() };
        let shade = |tick| Ink::shade(clock.distance(tick), minutes);
        let paint = run
            .into_iter()
            .fold(Ink::OPEN.into(), |paint: Paint, tick| paint.then(tick, Ink::FRONTIER).then(tick + 1, shade(tick)));
        let paint = burn.into_iter().fold(paint, |paint, tick| {
            paint
                .then(tick, Ink::FLAME)
                .then((tick + 1).max(1), if tick == clock.last() { Ink::FLAME } else { Ink::BURNT })
        });
        if is_route { paint.then(clock.last() + 1, Ink::ROUTE) } else { paint }
    });

    let (count, en_minutes) = (grouped(route.len() as u64), counted(route.len() as u64, ["minute", "minutes"]));
    let answer = match route.len() {
        0 => text!("There is no way out.", "탈출할 수 없습니다."),
        _ => text!(
            "Out in {en_minutes}, with the step off the rim.",
            "밖으로 나가는 걸음까지 {count}분 만에 탈출합니다."
        ),
    };
    let mut scene = Scene::new(text!("Escape from a fire", "불 피하기"), answer, plan.size());
    let mut counts = vec![0; clock.last() as usize + 1];
    (0..cells.len()).filter_map(|index| ticks(index).0).for_each(|tick| counts[tick as usize] += 1);
    for (tick, count) in (0..).zip(counts) {
        let (minute, (en, ko)) = (clock.range(tick), Noun::CELL.count(count));
        scene.steps.push(Step::new(match tick {
            0 => text!("The fire and the runner start together.", "불과 사람이 동시에 출발합니다."),
            _ => text!(
                "Minute {minute}: the fire moves first, which leaves the runner {en} to move on to.",
                "{minute}분: 불이 먼저 번지고, 사람이 새로 갈 수 있는 곳은 {ko}입니다.",
            ),
        }));
    }
    let shown = Paint::since(clock.last() + 1, Ink::ROUTE);
    scene.marks.extend(plan.line(line, &shown));
    for (index, cell) in shape.cells().enumerate().take_while(|_| plan.has_room_for_numbers()) {
        let Some(tick) = ticks(index).0 else { continue };
        let mut lettering = looks[usize::from(cells[index])].lettering().hidden_before(tick);
        if route.contains(&cell) {
            scene.marks.push(plan.bead(cell, &shown));
            lettering = lettering.then(clock.last() + 1, Ink::WHITE);
        }
        scene.marks.push(plan.number(cell, &runs[index].to_string(), lettering));
    }
    scene.marks.extend(plan.pins(runners, Ink::START));
    scene.legend = vec![
        Key::square(Ink::FLAME, text!("fire", "불")),
        Key::square(Ink::BURNT, text!("burnt", "탄 곳")),
        Key::square(Ink::FRONTIER, text!("where the runner can be", "사람이 있을 수 있는 곳")).passing(true),
        Key::shades(text!("the runner's minutes", "사람이 도착한 시각")),
        start_key(),
    ];
    scene.legend.extend((!route.is_empty()).then(route_key).into_iter().chain(wall_key(grid)));
    plan.lay(&mut scene, cells, looks, &[]);
    Ok(scene.ended())
}
