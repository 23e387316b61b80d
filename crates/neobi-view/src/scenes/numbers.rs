//! Steps of arithmetic on a number line.

use neobi::Named;
use neobi::puzzle::Numbers;

use super::Drawn;
use crate::ask::within;
use crate::ink::{Ink, Paint};
use crate::mark::{Align, Mark, Point, arc};
use crate::narration::{Narrator, goal_key, route_key, start_key};
use crate::scene::{Key, Step, Swatch};
use crate::trace::Trace;
use crate::words::{Noun, amount};
use crate::{Ask, Scene, Text, font, text};

/// The most numbers that get a disc each.
const MAX_DISCS: i128 = 36;
/// Numbers off the line still take their turns, and many of those would be dull.
const MAX_TRACED: usize = 400;
const MAX_ROWS: usize = 32;

/// A search of `numbers`. A short one shows each number, and a long one the moves of its path.
pub fn numbers(numbers: &Numbers, ask: &Ask<'_, i64>) -> Drawn {
    let narrator = Narrator { ask, noun: Noun::NUMBER, name: &i64::to_string };
    let ends = || ask.sources.iter().chain(&ask.goals).chain(&ask.route).copied();
    let (low, high) = (ends().min().unwrap_or(0), ends().max().unwrap_or(0));
    let name = |from: i64, to: i64| {
        numbers
            .move_between(&from, &to)
            .map(|step| step.to_string().replace('*', "×").replace('/', "÷").replace('-', "−"))
    };
    let name = |from, to| name(from, to).unwrap_or_default();
    let (search, goal) = (ask.search(numbers), ask.route.last());
    let trace = match i128::from(high) - i128::from(low) {
        MAX_DISCS.. => None,
        _ if ask.has_costs() => Trace::record(within(search.weighted::<u64>(), ask.max_depth), goal, MAX_TRACED)?,
        _ => Trace::record(within(search, ask.max_depth), goal, MAX_TRACED)?,
    };
    Ok(match trace {
        Some(trace) => by_state(&narrator, &trace, [low, high], &name),
        None => by_move(&narrator, [low, high], &name),
    })
}

fn by_state(
    narrator: &Narrator<'_, i64>,
    trace: &Trace<i64>,
    [low, high]: [i64; 2],
    name: &dyn Fn(i64, i64) -> String,
) -> Scene {
    let (ask, seen) = (narrator.ask, || trace.visits.iter().map(|visit| visit.state));
    let near = || seen().filter(|number| (low.saturating_sub(3)..=high.saturating_add(3)).contains(number));
    let (low, high) = (near().fold(low, i64::min), near().fold(high, i64::max));
    let width = (high - low + 1) as f32;
    let axis = (width * 0.17).clamp(1.6, 4.0) + 0.7;
    let mut scene = narrator.scene(trace, [width, axis + 2.5]);
    let x = |number: i64| (i128::from(number) - i128::from(low)).clamp(-1, width as i128) as f32 + 0.5;
    // Forward moves arch over the line, and backward ones dip under it.
    let jump = |from: i64, to: i64, thickness: f32, paint: Paint, lettering: Paint| {
        let (y, most) = if to > from { (axis - 0.5, axis - 1.1) } else { (axis + 1.1, 0.75) };
        let [start, end] = [from, to].map(|number| [x(number).clamp(0.1, width - 0.1), y]);
        let inset = 0.12_f32.copysign(end[0] - start[0]);
        let points = arc([start[0] + inset, y], [end[0] - inset, y], (0.2 + 0.2 * (end[0] - start[0]).abs()).min(most));
        let [across, down] = points[points.len() / 2];
        let label =
            Mark::fitted([across, down + if to > from { -0.32 } else { 0.34 }], 0.4, 2.0, &name(from, to), lettering);
        [Mark::arrowhead(&points, thickness, paint.clone()), Mark::line(points, thickness, paint), label]
    };
    scene.marks.push(Mark::line(vec![[0.05, axis], [width - 0.05, axis]], 0.06, Ink::FAINT).trim());
    for visit in &trace.visits {
        for offer in &visit.offers {
            let from = offer.parent.map(|parent| trace.visits[parent].state).filter(|from| (low..=high).contains(from));
            let once = |ink| Paint::since(offer.tick, ink).until(offer.tick + 1);
            scene.marks.extend(
                from.into_iter().flat_map(|from| jump(from, visit.state, 0.06, once(Ink::TREE), once(Ink::TEXT))),
            );
        }
    }
    let at_end = |ink| Paint::since(trace.end(), ink);
    ask.route
        .windows(2)
        .for_each(|pair| scene.marks.extend(jump(pair[0], pair[1], 0.09, at_end(Ink::ROUTE), at_end(Ink::TEXT))));
    for number in low..=high {
        let (at, visit) = ([x(number), axis], trace.get(&number));
        let mut fill = visit.map_or(Ink::OPEN.into(), |visit| trace.paint(visit, Ink::OPEN));
        if ask.route.contains(&number) {
            fill = fill.then(trace.end(), Ink::ROUTE);
        }
        for (ends, ink) in [(&ask.goals, Ink::GOAL), (&ask.sources, Ink::START)] {
            let ring = [Mark::disc(at, 1.08, ink).trim(), Mark::disc(at, 0.92, Ink::PAPER).trim()];
            scene.marks.extend(ring.into_iter().filter(|_| ends.contains(&number)));
        }
        scene.marks.extend([
            Mark::disc(at, 0.82, fill.clone()),
            Mark::fitted(at, 0.42, 0.66, &number.to_string(), fill.lettering()),
        ]);
        for (offer, replaced) in visit.into_iter().flat_map(|visit| visit.spans()) {
            let paint = replaced.into_iter().fold(Paint::since(offer.tick, Ink::MUTED), Paint::until);
            scene.marks.push(Mark::fitted([at[0], axis + 0.78], 0.36, 0.9, &amount(offer.depth), paint));
        }
    }
    scene.legend = narrator.keys(trace, Swatch::Disc);
    scene.legend.extend([start_key(), goal_key()].into_iter().chain((!ask.route.is_empty()).then(route_key)));
    scene.notes.push(text!("Under each number is its distance.", "수 아래에 그 거리를 적었습니다."));
    if seen().any(|number| !(low..=high).contains(&number)) {
        scene.notes[0] = scene.notes[0]
            .clone()
            .and(text!("The search also goes past the ends of the picture.", "탐색은 그림 밖으로도 이어집니다."));
    }
    scene
}

/// The line once for each move, one under another.
fn by_move(narrator: &Narrator<'_, i64>, [low, high]: [i64; 2], name: &dyn Fn(i64, i64) -> String) -> Scene {
    let ask = narrator.ask;
    let route = if ask.route.is_empty() { &ask.sources[..ask.sources.len().min(1)] } else { &ask.route[..] };
    let (moves, stride) = (route.len().saturating_sub(1), route.len().div_ceil(MAX_ROWS).max(1));
    let rows: Vec<usize> = (0..moves).step_by(stride).chain((!route.is_empty()).then_some(moves)).collect();
    let (left, length) = (3.4, (rows.len() as f32 * 1.1).max(16.0));
    let digits = font::width(&low.to_string(), 0.52).max(font::width(&high.to_string(), 0.52));
    let answer = if ask.route.is_empty() && ask.max_depth.is_none() {
        text!("There is no path.", "경로가 없습니다.")
    } else {
        narrator.answer(1, 0.0)
    };
    let mut scene = Scene::new(narrator.title(), answer, [left + length + digits * 1.1 + 1.0, rows.len() as f32 + 1.2]);
    scene.is_list = true;
    let place = |row: usize, number: i64| -> Point {
        let share = (i128::from(number) - i128::from(low)) as f32 / (i128::from(high) - i128::from(low)).max(1) as f32;
        [left + length * share, row as f32 + 1.6]
    };
    for (number, align) in [(low, Align::Left), (high, Align::Right)] {
        scene.marks.push(Mark::label([place(0, number)[0], 0.5], 0.52, align, Text::same(number), Ink::MUTED));
    }
    let mut above = Vec::new();
    for (row, &step) in rows.iter().enumerate() {
        let (number, since) = (route[step], |ink| Paint::since(row as u32, ink));
        let at = place(row, number);
        scene.marks.push(Mark::line(vec![place(row, low), place(row, high)], 0.04, Ink::FAINT).trim());
        let ink = if row == 0 { Ink::START } else { Ink::ROUTE };
        above.push(Mark::disc(at, 0.5, since(Ink::FRONTIER).then(row as u32 + 1, ink)));
        above.push(Mark::label([left + length + 0.7, at[1]], 0.52, Align::Left, Text::same(number), since(Ink::TEXT)));
        let Some(before) = row.checked_sub(1).map(|row| route[rows[row]]) else {
            scene.steps.push(Step::new(text!("Start at {number}.", "{number}에서 출발합니다.")));
            continue;
        };
        scene.marks.push(Mark::line(vec![place(row - 1, before), at], 0.12, since(Ink::ROUTE)));
        let done = if stride == 1 { name(before, number) } else { format!("#{step}") };
        above.push(Mark::label([left - 0.7, at[1]], 0.52, Align::Right, Text::same(&done), since(Ink::TEXT)));
        scene.steps.push(Step::new(match stride {
            1 => text!(
                "Move {step} of {moves}: {before} {done} gives {number}.",
                "{moves}번 중 {step}번째 이동: {before} {done} = {number}."
            ),
            _ => text!(
                "After {step} of {moves} moves, the path is at {number}.",
                "{moves}번 중 {step}번 이동한 뒤의 위치는 {number}입니다."
            ),
        }));
    }
    scene.marks.extend(above);
    scene.legend = [start_key()].into_iter().chain((moves > 0).then(route_key)).collect::<Vec<Key>>();
    scene
        .noted(text!(
            "The search is too wide to draw, so each row is the number line after a move.",
            "탐색 범위가 넓어, 이동할 때마다 수직선을 한 줄씩 그렸습니다."
        ))
        .ended()
}
