//! The islands of a grid, found one after another, and a grid as it was read.

use neobi::Budget;
use neobi::grid::Grid;

use super::Drawn;
use super::plan::{Plan, plain_cells, plain_looks, wall_key};
use crate::ink::{Ink, Paint};
use crate::scene::{Key, Step};
use crate::words::{counted, grouped};
use crate::{Scene, text};

const MAX_TICKS: usize = 100;

/// The islands of open cells, each in a colour.
pub fn islands(grid: &Grid, budget: &Budget<'_>) -> Drawn {
    let (plan, components) = (Plan::new(grid), grid.components(budget)?);
    let (labels, sizes) = (components.labels(), components.sizes());
    let (count, largest) = (sizes.len() as u64, sizes.iter().copied().max().unwrap_or(0));
    let (en_count, ko_count, (en, ko)) =
        (counted(count, ["island", "islands"]), grouped(count), plan.noun.count(largest));
    let answer = match count {
        0 => text!("There are no islands.", "섬이 없습니다."),
        _ => text!("{en_count}. The largest has {en}.", "섬은 {ko_count}개이고, 가장 큰 섬은 {ko}입니다."),
    };
    let mut scene = Scene::new(text!("Islands", "섬 찾기"), answer, plan.size());
    scene.steps.push(Step::new(text!(
        "Scan row by row for land that has no island yet.",
        "아직 섬에 속하지 않은 땅을 한 줄씩 찾습니다."
    )));

    let per_tick = sizes.len().div_ceil(MAX_TICKS).max(1);
    let mut looks = vec![Paint::from(Ink::OPEN)];
    for (tick, found) in (1..).zip(sizes.chunks(per_tick)) {
        looks.extend((0..Ink::KINDS).map(|kind| Paint::from(Ink::COSTLY).then(tick, Ink::kind(kind))));
        let first = (tick as usize - 1) * per_tick + 1;
        let ((en, ko), last) = (plan.noun.count(found.iter().sum()), first + found.len() - 1);
        scene.steps.push(Step::new(if first == last {
            text!(
                "The scan meets new land, and a search from there floods island {first}: {en}.",
                "새 땅을 만나 거기서 탐색하니 {first}번 섬이 채워집니다: {ko}.",
            )
        } else {
            text!(
                "Searches from new land flood islands {first} to {last}: {en}.",
                "새 땅에서 탐색해 {first}~{last}번 섬을 채웁니다: {ko}."
            )
        }));
    }
    let look_of = |island: usize| (1 + island / per_tick * Ink::KINDS + island % Ink::KINDS) as u16;
    let by_label: Vec<u16> = [0].into_iter().chain((0..sizes.len()).map(look_of)).collect();
    let cells: Vec<u16> = labels.iter().map(|&label| by_label[label as usize]).collect();
    if plan.has_room_for_numbers() {
        for ((cell, &label), &look) in plan.shape.cells().zip(labels).zip(&cells).filter(|&(_, &look)| look > 0) {
            let tick = (label as usize - 1) / per_tick + 1;
            let lettering = looks[usize::from(look)].lettering().hidden_before(tick as u32);
            scene.marks.push(plan.number(cell, &label.to_string(), lettering));
        }
    }
    scene.legend = vec![
        Key::kinds(sizes.len(), text!("islands", "섬")),
        Key::square(Ink::COSTLY, text!("land not yet found", "아직 찾지 못한 땅")).passing(true),
    ];
    let has_water = !grid.has_partitions() || labels.contains(&0);
    scene.legend.extend(has_water.then(|| Key::square(Ink::OPEN, text!("water", "물"))));
    scene.legend.extend(wall_key(grid).filter(|_| grid.has_partitions()));
    plan.lay(&mut scene, cells, looks, &[]);
    Ok(scene.ended())
}

/// The walls and open cells, with no search.
pub fn map(grid: &Grid) -> Scene {
    let (plan, shape) = (Plan::new(grid), grid.shape());
    let (en, ko) = plan.noun.count(grid.open_count() as u64);
    let mut scene =
        Scene::new(text!("Grid", "격자"), text!("{shape}, with {en} open.", "{shape}, 열린 {ko}."), plan.size());
    scene.legend = [Key::square(Ink::OPEN, text!("open", "열린 칸"))].into_iter().chain(wall_key(grid)).collect();
    plan.lay(&mut scene, plain_cells(grid), plain_looks(), &[]);
    scene.ended()
}
