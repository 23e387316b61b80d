//! Cheese that melts from the outside, hour by hour.

use neobi::grid::{Cell, Grid, Melting};
use neobi::{Budget, Error, Space};

use super::Drawn;
use super::clock::Clock;
use super::plan::{Plan, intern};
use crate::ink::{Ink, Paint};
use crate::scene::{Key, Step};
use crate::words::{Noun, counted, grouped};
use crate::{Scene, text};

/// A cell's story, in ticks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fate {
    Solid { melts: Option<u32> },
    Empty { joins_the_air: Option<u32> },
}

/// The open cells of `grid` melting, each once `sides` of its sides touch outside air.
pub fn melt(grid: &Grid, sides: usize, budget: &Budget<'_>) -> Drawn {
    let (plan, (melting, hours)) = (Plan::new(grid), grid.melting_hours(sides, budget)?);
    let clock = Clock::new(melting.layers().len() as f64, Clock::MAX_TICKS);
    let tick = |hour: u32| (hour != Melting::NEVER).then(|| clock.tick(hour.into()));
    let (pockets, openings) = openings(grid, &hours, budget)?;
    let fate = |(&hour, &pocket): (&u32, &u32)| match hour {
        0 => Fate::Empty { joins_the_air: tick(openings[pocket as usize]) },
        _ => Fate::Solid { melts: tick(hour) },
    };
    // The last tick shows the cheese as it began: an empty board would make a poor still.
    let end = clock.last() + 1;
    let (cells, looks) = intern(hours.iter().zip(&pockets).map(fate), |fate| match fate {
        Fate::Solid { melts: None } => Ink::CHEESE.into(),
        Fate::Solid { melts: Some(tick) } => {
            let melted = Paint::from(Ink::CHEESE).then(tick - 1, Ink::FLAME).then(tick, Ink::AIR);
            if tick == 1 { melted.then(end, Ink::FLAME) } else { melted.then(end, Ink::CHEESE) }
        }
        Fate::Empty { joins_the_air: None } => Ink::HOLE.into(),
        Fate::Empty { joins_the_air: Some(0) } => Ink::AIR.into(),
        Fate::Empty { joins_the_air: Some(tick) } => Paint::from(Ink::HOLE).then(tick, Ink::AIR).then(end, Ink::HOLE),
    });

    let mut scene = Scene::new(text!("Melting cheese", "치즈 녹이기"), answer(&melting), plan.size());
    let mut melts_at = vec![0; end as usize + 1];
    (1..).zip(melting.layers()).for_each(|(hour, count)| melts_at[clock.tick(hour.into()) as usize] += count);
    for now in 0..end {
        let (hour, (en, ko)) = (grouped(clock.distance(now) as u64), Noun::CELL.count(melts_at[now as usize + 1]));
        let mut caption = match now {
            0 => text!(
                "A search from beyond the border finds the outside air.",
                "테두리 밖에서 탐색해 바깥 공기를 찾습니다."
            ),
            _ => text!("Hour {hour} is over.", "{hour}시간이 지났습니다."),
        };
        if now > 0 && openings.iter().any(|&hour| tick(hour) == Some(now)) {
            caption =
                caption.and(text!("A hole has opened, and is now outside air.", "구멍이 열려 바깥 공기가 되었습니다."));
        }
        let en_sides = counted(sides as u64, ["side", "sides"]);
        scene.steps.push(Step::new(caption.and(match (melts_at[now as usize + 1], melting.remaining()) {
            (0, 0) => text!("No cheese is left.", "남은 치즈가 없습니다."),
            (0, _) => text!("What is left has too few sides in the air.", "남은 치즈는 공기에 닿은 면이 모자랍니다."),
            _ => text!(
                "Next to melt: {en}, with at least {en_sides} in the air.",
                "공기에 {sides}면 이상 닿은 {ko}가 다음에 녹습니다."
            ),
        })));
    }
    scene.notes.push(text!("The last picture is the cheese as it began.", "마지막 그림은 처음의 치즈입니다."));
    if plan.has_room_for_numbers() {
        for (cell, &hour) in plan.shape.cells().zip(&hours).filter(|&(_, hour)| (1..Melting::NEVER).contains(hour)) {
            let ink = looks[usize::from(cells[plan.index(cell)])].at(end).lettering();
            scene.marks.push(plan.number(cell, &hour.to_string(), Paint::since(end, ink)));
        }
        scene.notes[0] = text!(
            "The last picture is the cheese as it began, with the hour in which each cell melts.",
            "마지막 그림은 처음의 치즈이고, 숫자는 그 칸이 녹는 시각입니다.",
        );
    }
    scene.legend = vec![
        Key::square(Ink::CHEESE, text!("cheese", "치즈")),
        Key::square(Ink::FLAME, text!("about to melt", "곧 녹을 칸")),
        Key::square(Ink::AIR, text!("outside air", "바깥 공기")),
        Key::square(Ink::HOLE, text!("sealed hole", "막힌 구멍")),
    ];
    plan.lay(&mut scene, cells, looks, &[]);
    Ok(scene.ended())
}

fn answer(melting: &Melting) -> crate::Text {
    let ((en, ko), (en_left, ko_left)) = (Noun::CELL.count(melting.last()), Noun::CELL.count(melting.remaining()));
    match melting.hours().map(|hours| (counted(hours.into(), ["hour", "hours"]), hours)) {
        Some((_, 0)) => text!("There is nothing to melt.", "녹일 치즈가 없습니다."),
        Some((en_hours, hours)) => {
            text!(
                "All melted after {en_hours}, with {en} in the last.",
                "{hours}시간 만에 모두 녹았고, 마지막에 {ko}가 녹았습니다."
            )
        }
        None => text!("{en_left} will never melt.", "{ko_left}는 끝내 녹지 않습니다."),
    }
}

/// Labels the pockets of empty cells, and gives the hour after which each is outside air.
///
/// Only a cell that touches outside air melts, so a pocket opens when the first cell beside it does.
fn openings(grid: &Grid, hours: &[u32], budget: &Budget<'_>) -> Result<(Vec<u32>, Vec<u32>), Error> {
    let shape = grid.shape();
    let pockets = Grid::from_fn(shape, |cell| !grid.is_open(cell)).components(budget)?;
    let (mut openings, labels) = (vec![Melting::NEVER; pockets.count() + 1], pockets.into_labels());
    let (everywhere, faces) = (Grid::open(shape), if shape.is_3d() { 6 } else { 4 });
    for (cell, &label) in shape.cells().zip(&labels).filter(|&(_, &label)| label != 0) {
        let (opening, mut beside) = (&mut openings[label as usize], 0);
        if *opening == 0 {
            continue;
        }
        let Ok(()) = everywhere.successors(&cell, |next: Cell| {
            let hour = shape.index(next).map_or(0, |index| hours[index]);
            *opening = if hour == 0 { *opening } else { hour.min(*opening) };
            beside += 1;
        });
        if beside < faces {
            *opening = 0;
        }
    }
    Ok((labels, openings))
}
