//! Several sources that spread at once, each keeping the cells that it reaches first.

use neobi::grid::{Cell, Grid};

use super::Drawn;
use super::clock::Clock;
use super::plan::{Plan, intern, wall_key};
use crate::ask::with_search;
use crate::ink::{Ink, Paint};
use crate::narration::{Narrator, start_key};
use crate::scene::{Key, Swatch};
use crate::{Ask, Measure, Scene, text};

/// The cells of `grid` in the colour of their nearest source. `owner` numbers the sources, given their place in the
/// question, and `watched` is a cell to point out.
pub fn territories(grid: &Grid, ask: &Ask<'_, Cell>, owner: &dyn Fn(usize) -> usize, watched: Option<Cell>) -> Drawn {
    let plan = Plan::new(grid);
    let (clock, ticks, nearest) = with_search!(ask, grid, |search| {
        let nearest = search(ask.max_depth).nearest_sources()?;
        let distances = nearest.distances().clone().into_vec();
        let clock = Clock::of(&distances, Clock::MAX_TICKS);
        (clock, distances.iter().map(|distance| clock.tick(distance.real())).collect::<Vec<_>>(), nearest.into_vec())
    });
    let claim = |index: usize| (nearest[index] != u32::MAX).then(|| (ticks[index], owner(nearest[index] as usize)));
    let key = |(index, cell)| claim(index).map(|(tick, owner)| (tick, Ink::kind(owner))).ok_or(grid.is_open(cell));
    let (cells, looks) = intern(plan.shape.cells().enumerate().map(key), |key| match key {
        Ok((tick, ink)) => Paint::from(Ink::OPEN).then(tick, ink),
        Err(is_open) => if is_open { Ink::OPEN } else { Ink::WALL }.into(),
    });

    let mut counts = vec![0; clock.last() as usize + 1];
    (0..cells.len()).filter_map(claim).for_each(|(tick, _)| counts[tick as usize] += 1);
    let answer =
        Narrator { ask, noun: plan.noun, name: &|&cell| plan.name(cell) }.answer(counts.iter().sum(), clock.greatest);
    let mut scene = Scene::new(text!("The nearest source", "가장 가까운 출발점"), answer, plan.size());
    scene.steps.extend((0..).zip(counts).map(|(tick, count)| clock.step(tick, count, plan.noun, ask.has_costs())));
    scene.legend.push(Key::kinds(
        5,
        text!("taken, by number of source; ties go to the lower", "차지한 출발점의 번호(같으면 낮은 번호)"),
    ));
    scene.legend.push(start_key());
    if let Some(cell) = watched {
        let half = (plan.size()[0] / 80.0).max(0.47);
        scene.marks.push(plan.frame(cell, half, half / 4.0, Ink::ROUTE));
        scene.legend.push(Key::new(Swatch::Line, Ink::ROUTE, text!("the cell in question", "묻는 칸")));
    }
    if plan.has_room_for_numbers() {
        for (cell, (tick, owner)) in
            plan.shape.cells().enumerate().filter_map(|(index, cell)| Some((cell, claim(index)?)))
        {
            let is_source = ask.sources[nearest[plan.index(cell)] as usize] == cell;
            scene.marks.extend(is_source.then(|| plan.bead(cell, &Ink::START.into())));
            scene.marks.push(plan.number(
                cell,
                &owner.to_string(),
                Paint::since(tick, if is_source { Ink::WHITE } else { Ink::BLACK }),
            ));
        }
    } else {
        scene.marks.extend(plan.pins(&ask.sources, Ink::START));
    }
    scene.legend.extend(wall_key(grid));
    plan.lay(&mut scene, cells, looks, &[]);
    Ok(scene.ended())
}
