use std::convert::Infallible;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use neobi::disk::{Disk, DiskError, Packable};
use neobi::{
    Budget, Cost, Distances, Error, Event, Farthest, Limit, Named, Nearest, Path, PathCount, Progress, Ranked,
    Reversible, Search, ShortestPaths, Space, Steps, Stopped, Tree, Weighted, from_fn, try_from_fn, weighted_from_fn,
};

/// Ten states in a circle. A step up costs 3, and a step down 1.
struct Ring;

impl Space for Ring {
    type State = u8;
    type Error = Infallible;

    fn successors(&self, state: &u8, mut emit: impl FnMut(u8)) -> Result<(), Infallible> {
        self.weighted_successors(state, |next, _| emit(next))
    }
}

impl Weighted<u64> for Ring {
    fn weighted_successors(&self, state: &u8, mut emit: impl FnMut(u8, u64)) -> Result<(), Infallible> {
        emit((state + 1) % 10, 3);
        emit((state + 9) % 10, 1);
        Ok(())
    }
}

impl Reversible for Ring {
    fn predecessors(&self, state: &u8, emit: impl FnMut(u8)) -> Result<(), Infallible> {
        self.successors(state, emit)
    }
}

impl Ranked for Ring {
    fn rank_count(&self) -> u64 {
        10
    }

    fn rank(&self, state: &u8) -> u64 {
        u64::from(*state)
    }

    fn unrank(&self, rank: u64) -> u8 {
        rank as u8
    }
}

impl Named for Ring {
    type Move = char;

    fn move_between(&self, from: &u8, to: &u8) -> Option<char> {
        Some(if (from + 1) % 10 == *to { '+' } else { '-' })
    }
}

impl Packable for Ring {
    fn identity(&self) -> String {
        "ring".into()
    }

    fn packed_bytes(&self) -> usize {
        1
    }

    fn pack(&self, state: &u8, bytes: &mut [u8]) {
        bytes[0] = *state;
    }

    fn unpack(&self, bytes: &[u8]) -> u8 {
        bytes[0]
    }
}

const LAYERS: [u64; 6] = [1, 2, 2, 2, 2, 1];

#[test]
fn questions() -> Result<(), Error> {
    let search = Search::new(&Ring, [0]).reversible().ranked().parallel().undirected().threads(2);
    search.verify(10)?;
    assert_eq!(search.layer_sizes()?, LAYERS);
    assert_eq!(search.order()?, [0, 1, 9, 2, 8, 3, 7, 4, 6, 5]);

    let distances: Distances<u8> = search.distances()?;
    assert_eq!((distances.get(&7), distances.reached(), distances.iter().count()), (Some(3), 10, 10));
    let Farthest { distance, states, reached, .. } = search.farthest()?;
    assert_eq!((distance, states, reached), (5, vec![5], 10));

    let path: Path<u8> = search.path_to(&8)?.unwrap();
    assert_eq!((path.distance(), path.states(), path.moves(&Ring)), (2, &[0, 9, 8][..], Some(vec!['-', '-'])));
    assert_eq!(search.path_to_any([4, 7])?.unwrap().into_states(), [0, 9, 8, 7]);
    assert_eq!(search.find(|&state| state == 2)?.unwrap().distance(), 2);

    let (paths, count): (ShortestPaths<u8>, PathCount) = (search.shortest_paths([5])?, search.count_paths([5])?);
    assert_eq!((paths.count(), count.to_u64(), count.to_string()), (2, Some(2), "2".into()));
    let tree: Tree<u8> = search.tree()?;
    assert_eq!(
        (tree.parent(&2), tree.path_to(&2).unwrap().distance(), tree.distances().get(&2)),
        (Some(1), 2, Some(2))
    );
    let nearest: Nearest<u8> = Search::new(&Ring, [0, 5]).nearest_sources()?;
    assert_eq!((nearest.source_of(&4), nearest.distances().get(&4)), (Some(1), Some(1)));
    assert!(search.max_depth(2).path_to(&3)?.is_none());
    Ok(())
}

#[test]
fn costs_and_closures() -> Result<(), Error> {
    assert_eq!(Search::new(&Ring, [0]).weighted::<u64>().path_to(&3)?.unwrap().distance(), 7);
    let halves = weighted_from_fn(|&x: &u8| (x < 4).then_some((x + 1, 0.5)));
    assert_eq!(Search::new(&halves, [0]).weighted::<f64>().farthest()?.distance, 2.0);
    assert_eq!((u32::UNREACHED, u64::UNREACHED, f64::UNREACHED), (u32::MAX, u64::MAX, f64::INFINITY));

    let broken = try_from_fn(|&x: &u8| if x < 2 { Ok([x + 1]) } else { Err("broken") });
    assert!(matches!(Search::new(&broken, [0]).distances(), Err(Error::Space("broken"))));
    Ok(())
}

#[test]
fn events() -> Result<(), Error> {
    let steps: Steps<'_, Ring> = Search::new(&Ring, [0]).steps()?;
    let (mut discovered, mut expanded) = (Vec::new(), Vec::new());
    for event in steps {
        match event? {
            Event::Discover { state, depth, from, .. } => discovered.push((state, depth, from)),
            Event::Expand { state, depth, .. } => expanded.push((state, depth)),
            Event::Revisit { state, from, .. } => assert_ne!(state, from),
            Event::Improve { state, depth, from, .. } => panic!("{state} at {depth} from {from}, without costs"),
            _ => {}
        }
    }
    assert_eq!(discovered[..3], [(0, 0, None), (1, 1, Some(0)), (9, 1, Some(0))]);
    assert_eq!(expanded.last(), Some(&(5, 5)));
    Ok(())
}

#[test]
fn budgets() {
    let (endless, cancelled) = (from_fn(|&x: &u128| [2 * x, 2 * x + 1]), AtomicBool::new(true));
    let budget = Budget::new().threads(1);
    let budget = budget.on_progress(|&Progress { task, depth, states, total, memory, .. }| {
        println!("{task} {depth} {states} {total:?} {memory}");
    });
    let search = || Search::new(&endless, [1]);
    for (expected, budget, search_with_own_limit) in [
        (Limit::States, budget.clone().max_states(100), search().max_states(100)),
        (Limit::Memory, budget.clone().memory_limit(1 << 20), search().memory_limit(1 << 20)),
        (Limit::Time, budget.clone().time_limit(Duration::ZERO), search().time_limit(Duration::ZERO)),
        (Limit::Cancelled, budget.clone().cancel_on(&cancelled), search().cancel_on(&cancelled).on_progress(|_| {})),
    ] {
        for outcome in [search().budget(&budget).layer_sizes(), search_with_own_limit.layer_sizes()] {
            let Err(Error::Stopped(Stopped { limit, layers, lower_bound, .. })) = outcome else { panic!("no stop") };
            assert_eq!((limit, lower_bound), (expected, None));
            assert!(layers.iter().enumerate().all(|(depth, &size)| size == 1 << depth));
        }
    }
}

#[test]
fn disks() {
    let folder = tempfile::tempdir().unwrap();
    let disk = Disk::new().checkpoint(folder.path()).spill(folder.path()).on_note(|note: &str| println!("{note}"));
    assert_eq!(Search::new(&Ring, [0]).layer_sizes_on_disk(&disk).unwrap(), LAYERS);
    assert!(matches!(Search::new(&Ring, [1]).layer_sizes_on_disk(&disk), Err(DiskError::Refused { .. })));
}
