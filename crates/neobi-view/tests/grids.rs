//! What the picture of a grid shows besides the search. An SVG stands for the images.

use neobi::Budget;
use neobi::grid::{Cell, Grid, Moves, Shape};
use neobi_ask::Query;
use neobi_view::{Format, Scene, Style, page, scenes};

fn open(rows: usize, columns: usize) -> Grid {
    Grid::open(Shape::new(rows, columns).unwrap())
}

fn path(grid: Grid, from: Cell, to: Cell) -> Scene {
    scenes::solved(&Query::on_grid(grid, [from], [to]), None, &Budget::new()).unwrap()
}

fn svg(scene: &Scene) -> String {
    String::from_utf8(scene.render(Format::Svg, Style::default())).unwrap()
}

fn texts(scene: &Scene) -> Vec<String> {
    svg(scene).lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1.to_owned())).collect()
}

#[test]
fn columns_and_rows_are_numbered_and_sparsely_where_they_are_narrow() {
    assert_eq!(texts(&scenes::map(&open(2, 3)))[2..7], ["0", "1", "2", "0", "1"]);
    assert_eq!(texts(&scenes::map(&open(1, 200)))[2..5], ["0", "10", "20"]);
}

#[test]
fn hexagonal_moves_are_drawn_on_hexagons() {
    let count = |moves| svg(&scenes::map(&open(3, 4).with_moves(moves).unwrap())).matches("<polygon").count();
    assert_eq!([Moves::Hex, Moves::Four].map(count), [12, 0]);
}

#[test]
fn a_path_across_the_edge_reaches_both_edges() {
    let scene = path(open(1, 7).with_wrap(true), Cell::new(0, 1), Cell::new(0, 5));
    let json = serde_json::to_value(page::data(&scene)).unwrap();
    let points = json["marks"].as_array().unwrap().iter().filter_map(|mark| mark["points"].as_array()).flatten();
    let across = Vec::from_iter(points.map(|point| point[0].as_f64().unwrap()));
    assert!(across.contains(&0.0) && across.contains(&7.0), "{across:?}");
    assert!(svg(&scene).contains("across the edge"));
}

#[test]
fn a_still_of_a_tick_has_its_caption_and_both_ends_of_its_queue() {
    let scene = path(open(25, 25), Cell::new(12, 12), Cell::new(0, 0));
    // These ticks take the cells within distance 7, which leaves the 32 at distance 8.
    let paused = scene.clone().at_tick(113);
    let (drawn, json) = (texts(&paused), serde_json::to_value(page::data(&paused)).unwrap());
    assert!(drawn[1].contains("at distance 7, which had waited longest"), "{drawn:?}");
    let queue = &drawn[drawn.iter().position(|text| text == "Queue (32)").unwrap() + 1..];
    let queue = &queue[..queue.iter().position(|text| text == "in the queue").unwrap()];
    assert_eq!([&queue[0], &queue[queue.len() - 1]], ["(4,12)", "(12,20)"]);
    assert!(queue.contains(&format!("+{}", 33 - queue.len())), "{queue:?}");
    assert_eq!(json["paused"], 113);
    assert_eq!(svg(&scene.clone().at_tick(u32::MAX)), svg(&scene));
}

#[test]
fn subnormal_costs_take_few_ticks() {
    let grid = open(1, 3).with_real_costs(vec![1e-320; 3]).unwrap();
    let query = Query::on_grid(grid, [Cell::new(0, 0)], []);
    let scene = scenes::territories(&query, &|source| source, None, &Budget::new()).unwrap();
    assert!(svg(&scene).contains("3 cells"));
}
