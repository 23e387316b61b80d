use std::error::Error;

use neobi::graph::{Direction, Graph, GraphError, WeightKind};
use neobi::grid::{Cell, Corners, Grid, GridError, Melting, Moves, Shape};
use neobi::puzzle::{Coins, NumberMove, Numbers, Permutation, Placement, Slide};
use neobi::{Budget, Search};

type Outcome = Result<(), Box<dyn Error>>;

#[test]
fn graphs() -> Outcome {
    let graph = Graph::from_edges(5, [(0, 2), (0, 1), (1, 3), (2, 3)], Direction::Directed)?;
    assert_eq!((graph.vertex_count(), graph.edge_count()), (5, 4));
    assert_eq!((graph.is_directed(), graph.weight_kind()), (true, None));
    assert_eq!(Search::new(&graph, [0]).distances()?.into_vec(), [0, 1, 1, 2, u32::MAX]);
    assert_eq!(Search::new(&graph, [1, 0]).nearest_sources()?.into_vec(), [1, 0, 1, 0, u32::MAX]);
    assert_eq!(Search::new(&graph.reversed().avoiding([1])?, [3]).order()?, [3, 2, 0]);
    assert!(graph.neighbours(0).eq([2, 1]) && graph.sorted().neighbours(0).eq([1, 2]));
    assert!(graph.sorted_by_key(std::cmp::Reverse).neighbours(0).eq([2, 1]));

    let components = graph.components(&Budget::new())?;
    assert_eq!((components.count(), components.sizes(), components.labels()), (2, &[4, 1][..], &[1, 1, 1, 1, 2][..]));
    assert_eq!(components.into_labels().len(), 5);
    let diameter = graph.diameter(&Budget::new())?.unwrap();
    assert_eq!((diameter.distance(), diameter.ends()), (2, (0, 3)));

    let roads = Graph::from_weighted_edges(3, [(0, 1, 1.5), (1, 2, 2.0)], Direction::Undirected)?;
    assert_eq!(roads.weight_kind(), Some(WeightKind::Real));
    assert_eq!(roads.weighted_diameter::<f64>(&Budget::new())?.unwrap().distance(), 3.5);
    assert_eq!(Graph::from_lists(2, [(0, 1), (1, 0)])?.edge_count(), 1);
    assert_eq!(Graph::from_weighted_lists(2, [(0, 1, 7_u32)])?.weight_kind(), Some(WeightKind::Integer));
    assert!(matches!(graph.avoiding([9]), Err(GraphError::VertexOutOfRange { vertex: 9, vertices: 5, .. })));
    Ok(())
}

#[test]
fn grids() -> Outcome {
    let (shape, corner, goal) = (Shape::new(2, 3)?, Cell::new(0, 0), Cell::new(0, 2));
    assert_eq!((shape.layers(), shape.rows(), shape.columns(), shape.cell_count()), (1, 2, 3, 6));
    assert_eq!((shape.index(goal), shape.cell(2), shape.cells().nth(2)), (Some(2), Some(goal), Some(goal)));
    assert!(Shape::new_3d(2, 2, 2)?.contains(Cell::new_3d(1, 1, 1)) && !shape.is_3d());
    assert_eq!((goal.layer, goal.row, goal.column), (0, 0, 2));

    let mut maze = Grid::from_bytes(shape, &[1, 0, 1, 1, 1, 1])?;
    let field = Search::new(&maze, [corner]).distances()?;
    assert_eq!(maze.downhill(&field, goal), Some(Cell::new(1, 2)));
    assert_eq!(field.into_vec(), [0, u32::MAX, 4, 1, 2, 3]);
    assert!(matches!(maze.check(Cell::new(0, 1)), Err(GridError::Wall { .. })));
    let distance = |grid: Grid| Search::new(&grid, [corner]).path_to(&goal).unwrap().unwrap().distance();
    assert_eq!(distance(maze.clone().with_moves(Moves::Eight)?), 2);
    assert_eq!(distance(maze.clone().with_moves(Moves::Eight)?.with_corners(Corners::Never)), 4);
    assert_eq!(distance(maze.clone().with_wrap(true)), 1);
    assert_eq!(
        (maze.shape(), maze.moves(), maze.corners(), maze.wraps()),
        (shape, Moves::Four, Corners::Always, false)
    );

    maze.set_open(Cell::new(1, 1), false)?;
    let islands = maze.components(&Budget::new())?;
    assert_eq!((islands.count(), islands.sizes(), islands.labels()), (2, &[2, 2][..], &[1, 0, 2, 1, 0, 2][..]));
    assert_eq!(islands.clone().into_labels(), islands.labels());
    assert_eq!(islands.bounds()[0], corner..=Cell::new(1, 0));
    assert_eq!(Grid::from_fn(shape, |cell| cell.row == 0).open_count(), 3);
    assert!(Grid::from_values(shape, b"#.....", |&mark| mark == b'.')?.is_open(goal));

    let mut hills = Grid::open(shape).with_costs(vec![1, 9, 1, 1, 1, 1])?;
    hills.set_cost(goal, 2)?;
    assert_eq!(Search::new(&hills, [corner]).weighted::<u64>().path_to(&goal)?.unwrap().distance(), 5);
    let mut marsh = Grid::open(shape).with_real_costs(vec![0.5; 6])?;
    marsh.set_real_cost(goal, 0.25)?;
    assert_eq!((marsh.cost(goal), marsh.has_real_costs()), (Some(0.25), true));

    let cheese = Grid::open(Shape::new(3, 3)?);
    let melting: Melting = cheese.melt(1, &Budget::new())?;
    assert_eq!((melting.hours(), melting.last(), melting.layers(), melting.remaining()), (Some(2), 1, &[8, 1][..], 0));
    assert_eq!(cheese.melting_hours(3, &Budget::new())?.1, [Melting::NEVER; 9]);
    Ok(())
}

#[test]
fn sliding_tiles() -> Outcome {
    let folder = tempfile::tempdir()?;
    let slide = Slide::new(2, 3)?.cache_in(folder.path());
    let board = slide.board(&[1, 2, 3, 0, 4, 5])?;
    slide.prepare(slide.solved(), &Budget::new())?;
    assert!(slide.connects(board, slide.solved()) && slide.cache_error().is_none());
    assert_eq!((slide.shape(), slide.tiles(slide.solved())), ((2, 3), vec![1, 2, 3, 4, 5, 0]));
    let search = Search::new(&slide, [board]);
    assert_eq!(search.path_to(&slide.solved())?.unwrap().moves(&slide).unwrap(), ["R", "R"]);
    let pattern = slide.pattern(&[None, None, None, Some(4), None, None])?;
    assert_eq!(search.path_to_patterns(&[pattern])?.unwrap().distance(), 1);
    assert_eq!(slide.board(&[1, 2, 3, 4, 9, 0]).unwrap_err().index(), Some(4));
    Ok(())
}

#[test]
fn permutations() -> Outcome {
    let ring = Permutation::new(["a", "b", "c", "d"])?.with_move("T", [[1, 2, 3, 4]])?.with_inverses()?;
    assert!(ring.move_names().eq(["T", "T'"]));
    let start = ring.arrangement(["d", "a", "b", "c"])?;
    assert_eq!(ring.labels(&start), ["d", "a", "b", "c"]);
    let search = Search::new(&ring, [start]);
    assert_eq!(search.path_to(&ring.solved())?.unwrap().moves(&ring).unwrap(), ["T'"]);
    assert_eq!(search.path_to_patterns(&[ring.pattern(["b", "?", "?", "?"])?])?.unwrap().distance(), 2);

    let first_layers = |puzzle: Permutation| Search::new(&puzzle, [puzzle.solved()]).max_depth(2).layer_sizes();
    assert_eq!(first_layers(Permutation::pancakes(4)?)?, [1, 3, 6]);
    assert_eq!(first_layers(Permutation::pocket_cube())?, [1, 9, 54]);
    assert_eq!(first_layers(Permutation::pocket_cube_in_quarter_turns())?, [1, 6, 27]);
    Ok(())
}

#[test]
fn numbers_and_coins() -> Outcome {
    let leap: NumberMove = "*2:0".parse()?;
    assert_eq!((leap, leap.cost()), (NumberMove::times(2).costing(0), 0));
    let line = Numbers::new([NumberMove::minus(1), NumberMove::plus(1), leap, NumberMove::divided_by(3)], 0..=100)?;
    assert_eq!(Search::new(&line, [5]).path_to(&17)?.unwrap().distance(), 4);
    assert_eq!(Search::new(&line, [5]).weighted::<u64>().path_to(&20)?.unwrap().distance(), 0);

    let coins = Coins::new(1, 3, |_, _| true)?;
    let start = coins.place([(0, 0), (0, 1)])?;
    assert_eq!((coins.shape(), coins.cells(&start)), ((1, 3), vec![(0, 0), (0, 1)]));
    let path = Search::new(&coins, [start]).path_to(&Placement::WON)?.unwrap();
    assert_eq!((path.moves(&coins).unwrap(), coins.cells_along(&path).len()), (vec!["L"], 2));
    Ok(())
}
