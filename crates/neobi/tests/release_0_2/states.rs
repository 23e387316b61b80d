use neobi::{Search, from_fn, from_fn_mut, try_from_fn_mut, weighted_from_fn, weighted_from_fn_mut};

use crate::Outcome;

#[test]
fn closures_that_change_what_they_hold() -> Outcome {
    let mut calls = 0;
    let ring = from_fn_mut(|&x: &u8| {
        calls += 1;
        [(x + 1) % 3]
    });
    assert_eq!(Search::new(&ring, [0]).order()?, [0, 1, 2]);
    assert_eq!(calls, 3);

    let failing = try_from_fn_mut(|&x: &u8| if x < 2 { Ok([x + 1]) } else { Err("too far") });
    assert!(matches!(Search::new(&failing, [0]).order(), Err(neobi::Error::Space("too far"))));
    let hops = weighted_from_fn_mut(|&x: &u8| [((x + 1) % 3, 2_u16)]);
    let mut distances = Vec::from_iter(Search::new(&hops, [0]).weighted::<u16>().distances()?);
    distances.sort_unstable();
    assert_eq!(distances, [(0, 0), (1, 2), (2, 4)]);
    Ok(())
}

#[test]
fn costs_heuristics_and_tables() -> Outcome {
    let hops = weighted_from_fn(|&x: &i32| [(x + 1, 2_u32), (x + 3, 3)]);
    assert_eq!(Search::new(&hops, [0]).path_to(&7)?.unwrap().distance(), 8);
    let guided = Search::new(&hops, [0]).heuristic(|&x| (7 - x).max(0) as u32);
    assert_eq!(guided.path_to(&7)?.unwrap().distance(), 8);
    guided.verify_with_goal(20, |&x| x == 7)?;
    assert_eq!(Search::new(&hops, [0]).try_heuristic(|_| Ok(0)).path_to(&1)?.unwrap().distance(), 2);

    let line = from_fn(|&x: &i32| [x + 1]);
    assert_eq!(Search::new(&line, [0, 2]).max_depth(9).distance_table([1, 3])?, [1, 3, u32::MAX, 1]);
    Ok(())
}
