//! Pictures of a grid with walls between its cells. All renderers draw the same cells, so the terminal stands for them.

use neobi::Budget;
use neobi::grid::{Cell, Grid, Shape};
use neobi_ask::Query;
use neobi_view::{Scene, scenes, terminal};
use neobi_words::Lang;

/// The frame, and its rows of cells without their spaces.
fn drawn(scene: &Scene) -> (String, Vec<String>) {
    let frame = terminal::last_frame(scene, Lang::EN);
    let rows =
        frame.lines().filter(|line| line.starts_with("####")).map(|line| line.replace("####", "#").replace(' ', ""));
    (frame.clone(), rows.collect())
}

#[test]
fn a_path_goes_through_doors() {
    let (left, right) = (Cell::new(0, 0), Cell::new(0, 1));
    let grid = Grid::open(Shape::new(2, 2).unwrap()).with_partitions(|a, b| (a, b) == (left, right)).unwrap();
    let (frame, rows) =
        drawn(&scenes::solved(&Query::on_grid(grid.clone(), [left], [right]), None, &neobi::Budget::new()).unwrap());
    assert_eq!(rows, ["#####", "#S#E#", "#*#*#", "#*1**2#", "#####"], "{frame}");
}

#[test]
fn islands_are_counted_in_rooms() {
    let grid = Grid::open(Shape::new(1, 3).unwrap()).with_partitions(|a, _| a.column == 1).unwrap();
    let (frame, rows) = drawn(&scenes::islands(&grid, &Budget::new()).unwrap());
    assert_eq!(rows, ["#######", "#1a1#2#", "#######"], "{frame}");
    assert!(frame.contains("2 islands. The largest has 2 rooms."), "{frame}");
}
