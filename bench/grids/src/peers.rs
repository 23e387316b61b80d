//! The other libraries: four in a Python process of their own, and pathfinding.

use std::cell::RefCell;
use std::fs;
use std::rc::Rc;

use bench_grids::Map;
use bench_harness::{Entrant, Peer, data_folder};
use neobi::grid::Cell;

use crate::digest_of;
use crate::flat::UNREACHED;

/// Each of `calls` is a column's name, and a request to the script.
fn in_python<'a>(map: &Map, calls: Vec<(&str, Vec<String>)>) -> Vec<Entrant<'a>> {
    let file = data_folder().join(format!("map-{}", std::process::id()));
    fs::write(&file, &map.bytes).expect("the data folder can be written");
    let mut peer = Peer::start(concat!(env!("CARGO_MANIFEST_DIR"), "/peers.py"));
    peer.ask(&["load", &file.to_string_lossy(), &map.shape.to_string()]);
    fs::remove_file(file).expect("it was just made");
    let peer = Rc::new(RefCell::new(peer));
    let entrant = |(name, request): (&str, Vec<String>)| {
        let peer = Rc::clone(&peer);
        Entrant::self_timed(name, move || {
            peer.borrow_mut().ask(&request.iter().map(String::as_str).collect::<Vec<_>>())
        })
    };
    calls.into_iter().map(entrant).collect()
}

pub fn labels<'a>(map: &Map, moves: usize) -> Vec<Entrant<'a>> {
    let call = |function: &str, last: &str| [function, &moves.to_string(), last].map(String::from).to_vec();
    let mut calls = vec![("cc3d", call("cc3d_labels", "binary")), ("cc3d", call("cc3d_labels", "multilabel"))];
    if !map.shape.is_3d() {
        calls.extend(["1", "2"].map(|threads| ("OpenCV", call("opencv_labels", threads))));
    }
    in_python(map, calls)
}

pub fn distances(map: &Map, sources: Vec<Cell>) -> Vec<Entrant<'_>> {
    let cells = sources.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    let call = |function: &str| vec![function.to_string(), cells.clone()];
    let mut entrants = in_python(map, vec![("tcod", call("tcod_field")), ("dijkstra3d", call("dijkstra3d_field"))]);
    entrants.push(Entrant::new("pathfinding", move || pathfinding_field(map, &sources), digest_of));
    entrants.into_iter().map(|entrant| entrant.max_rounds(1)).collect()
}

/// `bfs_reach` gives no depths, so its successor function writes them. It starts at a made-up state before the sources.
fn pathfinding_field(map: &Map, sources: &[Cell]) -> Vec<u32> {
    let (columns, start) = (map.shape.columns(), u32::MAX);
    let mut field = vec![UNREACHED; map.bytes.len()];
    let successors = |&from: &u32| {
        let (place, depth) = (from as usize, field.get(from as usize).map_or(0, |depth| depth + 1));
        let (left, right) = (place % columns > 0, place % columns + 1 < columns);
        let beside =
            [place.checked_sub(columns), Some(place + columns), left.then(|| place - 1), right.then_some(place + 1)];
        let first = sources.iter().filter(|_| from == start).filter_map(|&source| map.shape.index(source));
        let places: Vec<usize> = if from == start { first.collect() } else { beside.into_iter().flatten().collect() };
        let open = places.into_iter().filter(|&to| map.bytes.get(to).is_some_and(|&byte| byte != 0));
        open.inspect(|&to| field[to] = field[to].min(depth)).map(|to| to as u32).collect::<Vec<_>>()
    };
    pathfinding::prelude::bfs_reach(start, successors).for_each(drop);
    field
}
