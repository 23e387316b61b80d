//! Steps of arithmetic on a number line.

use neobi::{Budget, Named};
use neobi_ask::Distance;
use neobi_ask::puzzle::{NumberTask, Solution, State};
use neobi_words::{Message, say};

use super::Drawn;
use crate::colour::Colour;
use crate::legend::{self, LegendEntry, Swatch};
use crate::mark::{Align, Mark, Point, arc, tip};
use crate::narration::{Narrator, distance_facts};
use crate::scene::Step;
use crate::shown::Shown;
use crate::timeline::Timeline;
use crate::trace::Trace;
use crate::words::{StateKind, format_distance};
use crate::{Scene, font};

/// The most numbers that get a disc each.
const MAX_DISCS: i128 = 48;
/// The most numbers that are followed, on the picture or past its ends, and the most ticks.
const MAX_TRACED: usize = 20_000;
const MAX_TICKS: usize = 400;
/// Of more ticks, those that change nothing on the picture are skipped.
const MAX_UNSKIPPED: usize = 100;
/// How many numbers before and after the path are drawn, if the search sees them.
const MARGIN: i64 = 3;
const MAX_ROWS: usize = 32;

/// A search of numbers. A short one shows each number, and a long one the moves of its path.
pub fn numbers(task: &NumberTask, solution: &Solution, budget: &Budget<'_>) -> Drawn {
    let (numbers, found) = (&task.numbers, solution.found.as_ref());
    let number = |state: &State| if let State::Number(number) = *state { Some(number) } else { None };
    let shown = &Shown {
        sources: task.sources.clone(),
        goals: task.goals.clone(),
        path: found.iter().flat_map(|found| &found.states).filter_map(number).collect(),
        distance: found.map(|found| Distance::Whole(found.distance)),
        max_depth: solution.max_depth,
        metric: solution.metric,
        has_weights: false,
    };
    let narrator = Narrator { shown, kind: StateKind::Number, name: &i64::to_string };
    let ends = || shown.sources.iter().chain(&shown.goals).chain(&shown.path).copied();
    let (low, high) = (ends().min().unwrap_or(0), ends().max().unwrap_or(0));
    let name = |from: i64, to: i64| {
        numbers
            .move_between(&from, &to)
            .map(|step| step.to_string().replace('*', "×").replace('/', "÷").replace('-', "−"))
    };
    let name = |from, to| name(from, to).unwrap_or_default();
    let trace = match i128::from(high) - i128::from(low) {
        MAX_DISCS.. => None,
        _ => Trace::record(task.events(shown.max_depth, budget)?, shown.path.last(), MAX_TRACED)?,
    };
    let lists = narrator.lists(trace.as_ref());
    let (mut trace, window) = (trace, low.saturating_sub(MARGIN)..=high.saturating_add(MARGIN));
    let skips = trace.as_ref().is_some_and(|trace| trace.ticks.len() > MAX_UNSKIPPED);
    if let Some(trace) = trace.as_mut().filter(|_| skips) {
        trace.skip_ticks(|number| window.contains(number));
    }
    let mut scene = match trace.filter(|trace| trace.ticks.len() <= MAX_TICKS) {
        Some(trace) if skips => by_state(&narrator, &trace, [low, high], &name).noted(say!("view-skipped-numbers")),
        Some(trace) => by_state(&narrator, &trace, [low, high], &name),
        None => by_move(&narrator, [low, high], &name),
    };
    scene.lists = lists;
    Ok(scene)
}

fn by_state(
    narrator: &Narrator<'_, i64>,
    trace: &Trace<i64>,
    [low, high]: [i64; 2],
    name: &dyn Fn(i64, i64) -> String,
) -> Scene {
    let (shown, seen) = (narrator.shown, || trace.visits.iter().map(|visit| visit.state));
    let near = || seen().filter(|number| (low.saturating_sub(MARGIN)..=high.saturating_add(MARGIN)).contains(number));
    let (low, high) = (near().fold(low, i64::min), near().fold(high, i64::max));
    // An end past which the search goes has one more place, which stands for all the numbers there.
    let [before, after] = [seen().any(|number| number < low), seen().any(|number| number > high)].map(i128::from);
    let width = (i128::from(high - low + 1) + before + after) as f32;
    let axis = (width * 0.17).clamp(1.6, 4.0) + 0.7;
    let mut scene = narrator.scene(trace, [width, axis + 2.5]);
    let x = |number: i64| (i128::from(number) - i128::from(low) + before).clamp(0, width as i128 - 1) as f32 + 0.5;
    // Forward moves arch over the line, and backward ones dip under it.
    let jump = |from: i64, to: i64, thickness: f32, timeline: Timeline, text_colour: Timeline| {
        let (y, max_bulge) = if to > from { (axis - 0.5, axis - 1.1) } else { (axis + 1.1, 0.75) };
        let [start, end] = [from, to].map(|number| [x(number), y]);
        let inset = 0.12_f32.copysign(end[0] - start[0]);
        let points =
            arc([start[0] + inset, y], [end[0] - inset, y], (0.2 + 0.2 * (end[0] - start[0]).abs()).min(max_bulge));
        let [across, down] = points[points.len() / 2];
        let label =
            Mark::fitted([across, down + if to > from { -0.32 } else { 0.34 }], 0.4, 2.0, &name(from, to), text_colour);
        [Mark::arrowhead(&points, thickness, timeline.clone()), Mark::line(points, thickness, timeline), label]
    };
    scene.marks.push(Mark::line(vec![[0.05, axis], [width - 0.05, axis]], 0.06, Colour::FAINT).decoration());
    for at in [(before, 0.5), (after, width - 0.5)].into_iter().filter(|end| end.0 > 0).map(|end| [end.1, axis]) {
        scene
            .marks
            .extend([Mark::disc(at, 0.82, Colour::PAPER).decoration(), Mark::fitted(at, 0.6, 0.8, "…", Colour::MUTED)]);
    }
    let is_drawn = |number: &i64| (low..=high).contains(number);
    for visit in &trace.visits {
        for candidate in &visit.candidates {
            let from = candidate.parent.map(|parent| trace.visits[parent].state);
            let from = from.filter(|from| is_drawn(from) || is_drawn(&visit.state));
            let once = |colour| Timeline::since(candidate.tick, colour).until(candidate.tick + 1);
            scene.marks.extend(
                from.into_iter().flat_map(|from| jump(from, visit.state, 0.06, once(Colour::TREE), once(Colour::TEXT))),
            );
        }
    }
    let at_end = |colour| Timeline::since(trace.end(), colour);
    shown
        .path
        .windows(2)
        .for_each(|pair| scene.marks.extend(jump(pair[0], pair[1], 0.09, at_end(Colour::PATH), at_end(Colour::TEXT))));
    for number in low..=high {
        let (at, visit) = ([x(number), axis], trace.get(&number));
        let mut fill = visit.map_or(Colour::OPEN.into(), |visit| trace.timeline(visit, Colour::OPEN));
        if shown.path.contains(&number) {
            fill = fill.then(trace.end(), Colour::PATH);
        }
        for (ends, colour) in [(&shown.goals, Colour::GOAL), (&shown.sources, Colour::SOURCE)] {
            let ring = [Mark::disc(at, 1.08, colour).decoration(), Mark::disc(at, 0.92, Colour::PAPER).decoration()];
            scene.marks.extend(ring.into_iter().filter(|_| ends.contains(&number)));
        }
        scene.marks.extend([
            Mark::disc(at, 0.82, fill.clone()).with_tip(tip(&number.to_string(), distance_facts(visit))),
            Mark::fitted(at, 0.42, 0.66, &number.to_string(), fill.for_text()),
        ]);
        for (candidate, replaced) in visit.into_iter().flat_map(|visit| visit.spans()) {
            let timeline = Timeline::since(candidate.tick, Colour::MUTED).until(replaced);
            scene.marks.push(Mark::fitted(
                [at[0], axis + 0.78],
                0.36,
                0.9,
                &format_distance(candidate.depth),
                timeline,
            ));
        }
    }
    scene.legend = legend::of_trace(trace, Swatch::Disc);
    scene
        .legend
        .extend([legend::source(), legend::goal()].into_iter().chain((!shown.path.is_empty()).then(legend::path)));
    let note = say!("view-number-distances");
    scene.noted(if before + after > 0 { note.and(say!("view-past-the-ends")) } else { note })
}

/// The line once for each move, one under another.
fn by_move(narrator: &Narrator<'_, i64>, [low, high]: [i64; 2], name: &dyn Fn(i64, i64) -> String) -> Scene {
    let shown = narrator.shown;
    let path = if shown.path.is_empty() { &shown.sources[..shown.sources.len().min(1)] } else { &shown.path[..] };
    let (moves, stride) = (path.len().saturating_sub(1), path.len().div_ceil(MAX_ROWS).max(1));
    let rows: Vec<usize> = (0..moves).step_by(stride).chain((!path.is_empty()).then_some(moves)).collect();
    let (left, length) = (3.4, (rows.len() as f32 * 1.1).max(16.0));
    let digits = font::width(&low.to_string(), 0.52).max(font::width(&high.to_string(), 0.52));
    let answer =
        if shown.path.is_empty() && shown.max_depth.is_none() { say!("view-no-path") } else { narrator.answer(1, 0.0) };
    let mut scene = Scene::new(narrator.title(), answer, [left + length + digits * 1.1 + 1.0, rows.len() as f32 + 1.2]);
    scene.is_list = true;
    let place = |row: usize, number: i64| -> Point {
        let share = (i128::from(number) - i128::from(low)) as f32 / (i128::from(high) - i128::from(low)).max(1) as f32;
        [left + length * share, row as f32 + 1.6]
    };
    for (number, align) in [(low, Align::Left), (high, Align::Right)] {
        scene.marks.push(Mark::label(
            [place(0, number)[0], 0.5],
            0.52,
            align,
            Message::verbatim(number),
            Colour::MUTED,
        ));
    }
    let mut above = Vec::new();
    for (row, &step) in rows.iter().enumerate() {
        let (number, since) = (path[step], |colour| Timeline::since(row as u32, colour));
        let at = place(row, number);
        scene.marks.push(Mark::line(vec![place(row, low), place(row, high)], 0.04, Colour::FAINT).decoration());
        let colour = if row == 0 { Colour::SOURCE } else { Colour::PATH };
        above.push(Mark::disc(at, 0.5, since(Colour::FRONTIER).then(row as u32 + 1, colour)));
        above.push(Mark::label(
            [left + length + 0.7, at[1]],
            0.52,
            Align::Left,
            Message::verbatim(number),
            since(Colour::TEXT),
        ));
        let Some(before) = row.checked_sub(1).map(|row| path[rows[row]]) else {
            scene.steps.push(Step::new(say!("view-number-start", number = number.to_string())));
            continue;
        };
        scene.marks.push(Mark::line(vec![place(row - 1, before), at], 0.12, since(Colour::PATH)));
        let done = if stride == 1 { name(before, number) } else { format!("#{step}") };
        above.push(Mark::label([left - 0.7, at[1]], 0.52, Align::Right, Message::verbatim(&done), since(Colour::TEXT)));
        scene.steps.push(Step::new(match stride {
            1 => say!(
                "view-number-move",
                step,
                moves,
                before = before.to_string(),
                operation = done,
                number = number.to_string()
            ),
            _ => say!("view-number-after", step, moves, number = number.to_string()),
        }));
    }
    scene.marks.extend(above);
    scene.legend = [legend::source()].into_iter().chain((moves > 0).then(legend::path)).collect::<Vec<LegendEntry>>();
    scene.noted(say!("view-line-for-each-move")).ended()
}
