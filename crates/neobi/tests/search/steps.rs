use fastrand::Rng;
use neobi::{Error, Event, Search, from_fn, try_from_fn};

use crate::spaces::{COST_SETS, Net, plain, plain_depths};

fn story<C: neobi::Cost>(search: Search<'_, Net, C>) -> String {
    let tell = |event: Result<_, _>| match event.unwrap() {
        Event::Discover { state, depth, .. } => format!("+{state}@{depth}"),
        Event::Expand { state, .. } => format!("[{state}]"),
        Event::Revisit { state, .. } => format!("={state}"),
        Event::Improve { state, depth, .. } => format!("<{state}@{depth}"),
        other => panic!("{other:?}"),
    };
    search.steps().unwrap().map(tell).collect::<Vec<_>>().join(" ")
}

#[test]
fn events_tell_the_queue_search() {
    let net = Net::new(4, &[(0, 1, 1), (0, 2, 5), (1, 2, 1), (2, 3, 1)], false);
    assert_eq!(story(Search::new(&net, [0, 0])), "+0@0 [0] +1@1 +2@1 [1] =2 [2] +3@2 [3]");
    assert_eq!(story(Search::new(&net, [0]).max_depth(1)), "+0@0 [0] +1@1 +2@1 [1] [2]");
    assert_eq!(story(Search::new(&net, [0]).weighted::<u64>()), "+0@0 [0] +1@1 +2@5 [1] <2@2 [2] +3@3 [3]");
}

#[test]
fn the_oracle_itself_agrees_with_repeated_relaxation() {
    let mut rng = Rng::with_seed(1);
    for costs in COST_SETS.repeat(50) {
        let net = Net::random(&mut rng, 1..30, costs);
        let sources = net.some_states(&mut rng);
        let mut expected: std::collections::HashMap<_, _> = sources.iter().map(|&source| (source, 0)).collect();
        for from in (0..net.moves.len()).cycle().take(net.moves.len().pow(2)) {
            let Some(&here) = expected.get(&from) else { continue };
            for &(to, cost) in &net.moves[from] {
                let best = expected.entry(to).or_insert(u64::MAX);
                *best = (*best).min(here + cost);
            }
        }
        assert_eq!(plain_depths(Search::new(&net, sources).weighted::<u64>()), expected);
    }
}

#[test]
fn order_is_that_of_the_plain_search() {
    let mut rng = Rng::with_seed(2);
    for costs in COST_SETS.repeat(50) {
        let net = Net::random(&mut rng, 1..60, costs);
        let sources = net.some_states(&mut rng);
        let search = || Search::new(&net, sources.clone());
        assert!(search().order().unwrap().into_iter().eq(plain(search()).into_iter().map(|(state, _)| state)));
        let weighted = || search().weighted::<u64>();
        assert!(weighted().order().unwrap().into_iter().eq(plain(weighted()).into_iter().map(|(state, _)| state)));
    }
}

#[test]
fn an_endless_space_is_walked_lazily() {
    let line = from_fn(|&x: &u64| [x + 1]);
    assert_eq!(Search::new(&line, [0]).steps().unwrap().take(1000).count(), 1000);
}

#[test]
fn the_stream_ends_after_an_error() {
    let failing = try_from_fn(|&x: &u8| if x < 1 { Ok([x + 1]) } else { Err("no further") });
    let events: Vec<_> = Search::new(&failing, [0]).steps().unwrap().collect();
    assert_eq!(events.len(), 5);
    assert_eq!(events[4], Err(Error::Space("no further")));
}
