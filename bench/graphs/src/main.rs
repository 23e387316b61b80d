//! Graph searches beside plain baselines and other libraries. `docs/benchmarks/graphs.md` gives the method.

mod answers;
#[cfg(feature = "peers")]
mod peers;
mod plain;
mod real;

use std::sync::atomic::{AtomicBool, Ordering};

use bench_graphs::{Edges, kronecker, lattice, path, star, uniform};
use bench_harness::{Entrant, Table, Timing, digest, race, wanted};
use fastrand::Rng;
use neobi::graph::{Direction, Graph};
use neobi::{Budget, Search};
use plain::{Rows, UNREACHED};

const ROUNDS: usize = 7;
const SOURCES: usize = 3;
const NEAR_GOALS: usize = 1000;
const COLUMNS: [&str; 9] =
    ["Work", "neobi", "one thread", "plain", "scipy", "scipy, strong", "petgraph", "pathfinding", "graph"];

#[derive(Clone, Copy)]
enum Work {
    Build,
    Distances(u32),
    Weighted(u32),
    Components,
}

/// One graph, in our form and the baselines'.
struct Input {
    edges: Edges,
    rows: Rows,
    graph: Graph,
}

type Generator = fn() -> Edges;

fn main() {
    let mut table = Table::new("Graphs", &COLUMNS);
    let files: Vec<_> = std::env::args().skip(1).filter(|word| word.contains('/')).collect();
    if !files.is_empty() {
        return files.iter().for_each(|path| real::race_file(&mut table, path));
    }
    let large: [(_, Generator); 3] =
        [("Kronecker", || kronecker(21, 16)), ("uniform", || uniform(21, 16)), ("lattice", || lattice(2000))];
    for (name, generate) in large {
        race_large(&mut table, name, generate);
    }
    let extreme: [(_, Generator); 3] =
        [("path", || path(1_000_000)), ("shuffled path", || path(1_000_000).shuffled()), ("star", || star(1_000_000))];
    for (name, generate) in extreme {
        let row = format!("distances, {name}");
        if wanted(&row) {
            let input = Input::new(generate());
            let end = input.edges.ends[0].0;
            let entrants = vec![input.ours(Work::Distances(end), 2), input.plain(Work::Distances(end))];
            table.row(&row, cells(&[race(&row, 5 * ROUNDS, entrants)]));
        }
    }
    #[cfg(feature = "peers")]
    peers::astar::race_all();
}

fn race_large(table: &mut Table, name: &str, generate: Generator) {
    let row = |work: &str| Some(format!("{work}, {name}")).filter(|row| wanted(row));
    let works = ["build", "distances", "weighted", "components"];
    let busy = |work| format!("{work} with a core taken");
    if works.iter().all(|work| row(work).or(row(&busy(work))).is_none()) && row("near goals").is_none() {
        return;
    }
    let input = Input::new(generate());
    #[cfg(feature = "peers")]
    let peers = peers::Peers::new(&input.edges, &input.rows);
    let sources = input.sources();
    let races = [
        vec![Work::Build],
        sources.iter().copied().map(Work::Distances).collect(),
        vec![Work::Weighted(sources[0])],
        vec![Work::Components],
    ];
    for (work, races) in works.iter().zip(races) {
        if let Some(row) = row(work) {
            let run = |&work: &Work| {
                let mut entrants = vec![input.ours(work, 2), input.plain(work).max_rounds(2)];
                entrants.extend((!matches!(work, Work::Build)).then(|| input.ours(work, 1)));
                #[cfg(feature = "peers")]
                entrants.extend(peers.entrants(work));
                race(&row, ROUNDS, entrants)
            };
            table.row(&row, cells(&races.iter().map(run).collect::<Vec<_>>()));
        }
        if let Some(row) = row(&busy(work)).filter(|_| *work != "build") {
            let entrants = vec![input.ours(races[0], 2), input.ours(races[0], 1)];
            table.row(&row, cells(&[with_a_core_taken(|| race(&row, ROUNDS, entrants))]));
        }
    }
    if let Some(row) = row("near goals") {
        table.row(&row, cells(&[race(&row, ROUNDS, input.near_goals())]));
    }
}

/// Each column's mean over the races. Of entrants with one name, the fastest counts.
fn cells(races: &[Vec<Timing>]) -> Vec<String> {
    let mean = |name: &str| {
        let best = |race: &Vec<Timing>| {
            race.iter().filter(|timing| timing.name == name).map(|timing| timing.seconds).reduce(f64::min)
        };
        let total: Option<f64> = races.iter().map(best).sum();
        total.map(|total| Timing { name: name.into(), seconds: total / races.len() as f64 })
    };
    let ours = mean("neobi").expect("it is in every race");
    let others = COLUMNS[2..].iter().map(|name| mean(name).map_or_else(String::new, |timing| timing.against(&ours)));
    [ours.time()].into_iter().chain(others).collect()
}

/// Runs `work` while a thread spins for each core but one.
fn with_a_core_taken<R>(work: impl FnOnce() -> R) -> R {
    struct Stop<'a>(&'a AtomicBool);
    impl Drop for Stop<'_> {
        fn drop(&mut self) {
            self.0.store(true, Ordering::Relaxed);
        }
    }
    let is_done = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let _stop = Stop(&is_done);
        for _ in 1..std::thread::available_parallelism().map_or(2, usize::from) {
            scope.spawn(|| while !std::hint::black_box(&is_done).load(Ordering::Relaxed) {});
        }
        work()
    })
}

impl Input {
    fn new(edges: Edges) -> Self {
        let weights = edges.weights();
        Self::with_weights(edges, &weights)
    }

    fn with_weights(edges: Edges, weights: &[u32]) -> Self {
        let weighted = edges.ends.iter().zip(weights).map(|(&(from, to), &weight)| (from, to, weight));
        let graph = Graph::from_weighted_edges(edges.vertices, weighted, Direction::Undirected).unwrap();
        Self { rows: Rows::new(&edges, weights), edges, graph }
    }

    /// Random vertices of the largest component.
    fn sources(&self) -> Vec<u32> {
        let (components, mut rng) = (self.graph.components(&Budget::new()).unwrap(), Rng::with_seed(6));
        let largest = components.sizes().iter().max();
        let is_in_largest =
            |&vertex: &u32| components.sizes().get(components.labels()[vertex as usize] as usize - 1) == largest;
        std::iter::repeat_with(|| rng.u32(self.rows.vertices())).filter(is_in_largest).take(SOURCES).collect()
    }

    fn ours(&self, work: Work, threads: usize) -> Entrant<'_> {
        let name = if threads == 1 { "one thread" } else { "neobi" };
        let search = move |source| Search::new(&self.graph, [source]).threads(threads);
        match work {
            Work::Build => {
                let Edges { vertices, ends } = &self.edges;
                let build = || Graph::from_edges(*vertices, ends.iter().copied(), Direction::Undirected).unwrap();
                Entrant::new(name, build, |graph| {
                    self.degrees(|vertex| graph.neighbours(vertex).filter(|&to| to != vertex).count())
                })
                .max_rounds(3)
            }
            Work::Distances(source) => {
                Entrant::new(name, move || search(source).distances().unwrap().into_vec(), answers::of_distances)
            }
            Work::Weighted(source) => {
                Entrant::new(name, move || search(source).weighted().distances().unwrap().into_vec(), answers::of_sums)
            }
            Work::Components => {
                let label = move || self.graph.components(&Budget::new().threads(threads)).unwrap();
                Entrant::new(name, label, |components| answers::of_labels(components.into_labels()))
            }
        }
    }

    fn plain(&self, work: Work) -> Entrant<'_> {
        match work {
            Work::Build => Entrant::new(
                "plain",
                || Rows::new(&self.edges, &[]),
                |rows| self.degrees(|vertex| rows.row(vertex).iter().filter(|&&to| to != vertex).count()),
            ),
            Work::Distances(source) => {
                Entrant::new("plain", move || self.rows.distances(source), answers::of_distances)
            }
            Work::Weighted(source) => Entrant::new("plain", move || self.rows.dijkstra(source), answers::of_distances),
            Work::Components => Entrant::new("plain", || self.rows.components(), answers::of_labels),
        }
    }

    fn degrees(&self, degree: impl Fn(u32) -> usize) -> u64 {
        digest(self.rows.vertices().map(|vertex| degree(vertex) as u64))
    }

    /// Paths to goals that a random walk finds, about a hundred vertices into the search.
    fn near_goals(&self) -> Vec<Entrant<'_>> {
        let mut rng = Rng::with_seed(7);
        let steps = if self.rows.targets.len() > 8 * self.edges.vertices { 2 } else { 40 };
        let pairs: Vec<_> = std::iter::repeat_with(|| {
            let source = self.edges.ends[rng.usize(..self.edges.ends.len())].0;
            (source, (0..steps).fold(source, |vertex, _| *rng.choice(self.rows.row(vertex)).expect("an edge led here")))
        })
        .take(NEAR_GOALS)
        .collect();
        let path = |&(source, goal): &(u32, u32)| Search::new(&self.graph, [source]).path_to(&goal).unwrap();
        let (same_pairs, mut distances, mut queue) = (pairs.clone(), self.rows.unreached(), Vec::new());
        let ours = move || pairs.iter().map(path).map(|path| path.map_or(UNREACHED, |path| path.distance())).collect();
        let plain = move || {
            same_pairs
                .iter()
                .map(|&(source, goal)| self.rows.distance_to(source, goal, &mut distances, &mut queue))
                .collect()
        };
        vec![
            Entrant::new("neobi", ours, answers::of_distances),
            Entrant::new("plain", plain, answers::of_distances).max_rounds(3),
        ]
    }
}
