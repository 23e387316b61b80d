use neobi::grid::{
    Action, Cell, Facing, Grid, Landmark, Moves, Order, RuleError, RuleSearch, Rules, Shape, Smoothed, StepCost,
};
use neobi::{Budget, Search};

use crate::Outcome;

fn at(column: usize) -> Cell {
    Cell::new(0, column)
}

#[test]
fn each_rule() -> Outcome {
    let row = Grid::open(Shape::new(1, 5)?);
    for (rules, distance) in [
        (Rules::new().key('a', [at(0)]).door('a', [at(3)]), Some(5)),
        (Rules::new().visit([at(0)]), Some(5)),
        (Rules::new().turn_cost(2).facing(Facing::Left), Some(7)),
        (Rules::new().slide(), Some(1)),
        (Rules::new().max_climb(1, vec![0.0, 0.0, 2.0, 2.0, 2.0]), None),
        (Rules::new().portal([at(1), at(4)]), Some(1)),
        (Rules::new().hazard([at(3)]), None),
    ] {
        let journey = RuleSearch::new(&row, &rules, [at(1)])?.path_to(&at(4))?;
        assert_eq!(journey.map(|journey| journey.distance()), distance, "{rules:?}");
    }
    let clashing = Rules::new().slide().breaks(1);
    assert!(matches!(RuleSearch::new(&row, &clashing, [at(0)]), Err(RuleError::SlideAndBreaks)));
    assert!(clashing.slides() && clashing.heights().is_none() && clashing.cost_of_turn().is_none());
    Ok(())
}

#[test]
fn questions_under_rules() -> Outcome {
    let (maze, rules) = (Grid::from_bytes(Shape::new(1, 5)?, &[1, 0, 1, 0, 1])?, Rules::new().breaks(1));
    let search = RuleSearch::new(&maze, &rules, [at(0)])?.max_depth(9).budget(&Budget::new());
    let journey = search.path_to_any([at(2), at(4)])?.unwrap();
    assert_eq!((journey.cells(), journey.actions()), (&[at(0), at(1), at(2)][..], &[(1, Action::Break)][..]));
    assert_eq!(search.distances()?.into_vec(), [0, 1, 2, u32::MAX, u32::MAX]);
    assert_eq!((search.layer_sizes()?, search.farthest()?.distance), (vec![1, 1, 1], 2));
    assert_eq!((search.count_paths([at(2)])?.to_u64(), search.shortest_paths([at(2)])?.count()), (Some(1), 1));

    let (hill, stops) = (Grid::open(Shape::new(1, 3)?).with_costs(vec![1, 2, 3])?, Rules::new().visit([at(2)]));
    assert_eq!(RuleSearch::new(&hill, &stops, [at(0)])?.weighted::<u64>().tour()?.unwrap().distance(), 5);
    assert_eq!(stops.landmarks(), [(at(2), Landmark::Stop)]);
    Ok(())
}

#[test]
fn regions() -> Outcome {
    let scan = Grid::open(Shape::new(2, 4)?).by_value(&[4_u16, 4, 9, 9, 0, 4, 4, 9], Order::RowMajor, &[0], 0)?;
    assert!(scan.is_by_value() && scan.class(at(0)) != scan.class(at(2)));
    let large = scan.components(&Budget::new())?.with_min_size(4);
    assert_eq!((large.sizes(), large.centroids()), (&[4][..], &[[0.0, 0.5, 1.0]][..]));
    assert_eq!(large.into_stored_labels(), (vec![1, 1, 0, 0, 0, 1, 1, 0], Order::RowMajor));

    let rooms = Grid::open(Shape::new(1, 3)?).with_partitions(|_, second| second == at(2))?;
    assert!(rooms.has_partitions() && rooms.is_parted(at(1), at(2)));
    assert_eq!(rooms.components(&Budget::new())?.sizes(), [2, 1]);
    Ok(())
}

#[test]
fn units() -> Outcome {
    let slope = Grid::open(Shape::new(1, 2)?).with_real_costs(vec![1.0, 3.0])?.with_spacing(&[1.0, 5.0])?;
    let slope = slope.with_step_cost(StepCost::Mean);
    assert_eq!((slope.spacing(), slope.step_cost()), (Some(&[1.0, 5.0][..]), StepCost::Mean));
    assert_eq!(Search::new(&slope, [at(0)]).weighted::<f64>().path_to(&at(1))?.unwrap().distance(), 10.0);

    let hall = Grid::from_fn(Shape::new(1, 4)?, |cell| cell != at(0)).with_radius(1.0)?;
    assert!(hall.has_radius() && hall.is_closed_by_radius(at(1)) && hall.is_open(at(2)));

    let floor = Grid::open(Shape::new(4, 5)?).with_moves(Moves::Octile)?;
    let path = Search::new(&floor, [at(0)]).weighted::<f64>().path_to(&Cell::new(3, 4))?.unwrap();
    let Smoothed { corners, length, .. } = floor.smooth(path.states())?;
    assert_eq!((corners, length), (vec![at(0), Cell::new(3, 4)], 5.0));

    let map = floor.with_spacing(&[0.5, 0.5])?.with_origin([1.0, 2.0, 0.0])?;
    assert_eq!((map.origin(), map.cell_at(1.1, 2.1)), (Some([1.0, 2.0, 0.0]), Some(Cell::new(3, 0))));
    assert_eq!(map.xy(Cell::new(3, 0)), Some([1.25, 2.25]));
    Ok(())
}
