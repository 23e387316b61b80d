//! The force-directed layout, and the scenes of networks.

use neobi::graph::{Direction, Graph};
use neobi_view::layout::{MAX_VERTICES, force_directed};

use crate::support::Scratch;
use crate::{HOSTILE_EDGES, HOSTILE_SOURCE};

fn distance(one: [f32; 2], other: [f32; 2]) -> f32 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

/// The text of the SVG that `neobi graph ARGUMENTS` draws, an element at a time.
fn texts(edges: &str, arguments: &str) -> Vec<String> {
    let scratch = Scratch::new().with("edges.csv", edges);
    scratch.run(&format!("graph {arguments} edges.csv --draw x.svg --draw x.html --show")).exits(0);
    let svg = scratch.read("x.svg");
    assert!(!svg.contains("NaN"));
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1.to_owned())).collect()
}

fn star(leaves: usize) -> String {
    (0..leaves).fold("from,to\n".to_owned(), |edges, leaf| edges + &format!("hub,n{leaf}\n"))
}

#[test]
fn discs_lie_apart_inside_the_frame_and_the_same_each_time() {
    for seed in 0..30 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let vertices = if seed < 5 { seed as u32 } else { rng.u32(5..90) };
        let edges: Vec<_> = (0..rng.u32(..=3 * vertices)).map(|_| (rng.u32(..vertices), rng.u32(..vertices))).collect();
        let graph = Graph::from_edges(vertices as usize, edges, Direction::Directed).unwrap();
        let radii: Vec<f32> = (0..vertices).map(|_| 0.2 + 0.6 * rng.f32()).collect();
        let places = force_directed(&graph, &radii, [40.0, 30.0]);
        assert_eq!(places, force_directed(&graph, &radii, [40.0, 30.0]));
        for (vertex, (&at, &radius)) in places.iter().zip(&radii).enumerate() {
            assert!(
                (radius..=40.0 - radius).contains(&at[0]) && (radius..=30.0 - radius).contains(&at[1]),
                "seed {seed}"
            );
            assert!((0..vertex).all(|other| distance(at, places[other]) >= radius + radii[other]), "seed {seed}");
        }
    }
}

#[test]
fn a_lattice_is_not_folded_and_communities_keep_together() {
    let across = (0..400).filter(|vertex| vertex % 20 < 19).map(|vertex| (vertex, vertex + 1));
    let lattice =
        Graph::from_edges(400, across.chain((20..400).map(|to| (to - 20, to))), Direction::Undirected).unwrap();
    let places = force_directed(&lattice, &[0.1; 400], [40.0, 40.0]);
    let turns_left = |corner: usize| {
        let [a, b, c] = [corner, corner + 1, corner + 20].map(|vertex| places[vertex]);
        (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])
    };
    assert!((0..380).filter(|corner| corner % 20 < 19).all(|corner| turns_left(corner) == turns_left(0)));

    let mut rng = fastrand::Rng::with_seed(1);
    let pairs = (0..120).flat_map(|to| (0..to).map(move |from| (from, to)));
    let edges: Vec<_> = pairs.filter(|(from, to)| rng.f32() < if from % 4 == to % 4 { 0.4 } else { 0.005 }).collect();
    let places =
        force_directed(&Graph::from_edges(120, edges, Direction::Undirected).unwrap(), &[0.1; 120], [40.0, 30.0]);
    for vertex in 0..120 {
        let others = (0..120).filter(|&other| other != vertex);
        let nearest =
            others.min_by(|&a, &b| distance(places[vertex], places[a]).total_cmp(&distance(places[vertex], places[b])));
        assert_eq!(nearest.unwrap() % 4, vertex % 4);
    }
}

#[test]
fn around_names_what_it_reached_and_has_bars_when_that_is_too_much() {
    let drawn = texts("from,to\nann,bob\nbob,cy\ncy,dee\n", "around --from bob --max-depth 1 --directed --reverse");
    assert_eq!(
        ["Around bob", "ann", "bob", "cy"].map(|text| drawn.contains(&text.to_owned())),
        [true, true, true, false]
    );

    let drawn = texts(&star(300), "around --from n7 --max-depth 2").join("|");
    assert!(drawn.contains("|hub|") && drawn.contains("|n7|") && drawn.contains("where there is room"), "{drawn}");
    let drawn = texts(&star(MAX_VERTICES), "around --from hub --max-depth 1").join("|");
    assert!(drawn.contains("5,001 vertices and 5,000 edges") && drawn.contains("too large to draw"), "{drawn}");

    let drawn = texts(HOSTILE_EDGES, &format!("around --from {HOSTILE_SOURCE}")).join("|");
    assert!(drawn.contains("서울") && !drawn.contains(['<', '\x1b']), "{drawn}");
}

fn chain(names: &[String]) -> String {
    names.windows(2).fold("from,to\n".to_owned(), |edges, pair| edges + &pair.join(",") + "\n")
}

#[test]
fn a_row_of_stations_is_folded_so_that_its_names_can_be_read() {
    for (count, name) in [(10, "동대문역사문화공원"), (10, "Notting Hill Gate"), (70, "역")] {
        let names = Vec::from_iter((0..count).map(|stop| format!("{name}{stop}")));
        let scratch = Scratch::new().with("line.csv", chain(&names));
        scratch
            .run_args(&["graph", "path", "line.csv", "--from", &names[0], "--to", &names[count - 1], "--draw", "x.svg"])
            .exits(0);
        let svg = scratch.read("x.svg");
        for name in &names {
            let line = svg.lines().find(|line| line.ends_with(&format!(">{name}</text>"))).expect(name);
            let size: f32 = line.split_once("font-size=\"").unwrap().1.split('"').next().unwrap().parse().unwrap();
            assert!(size >= 22.0, "{line}");
        }
    }
}

#[test]
fn a_search_of_a_network_names_its_route_and_lists_it() {
    let edges = star(130) + "n7,goal\n";
    let drawn = texts(&edges, "path --from n3 --to goal");
    let has = |text: &str| drawn.contains(&text.to_owned());
    assert!(["n3", "hub", "n7", "goal", "The path: n3 → hub → n7 → goal"].into_iter().all(has), "{drawn:?}");
    assert!(!drawn.join("|").contains("too large"));
    assert!(texts(&edges, "components").contains(&"hub".to_owned()));
    assert!(texts(&star(2), "order --from n1").contains(&"Order of visits: n1 · hub · n0".to_owned()));
}

#[test]
fn strong_components_have_their_own_words() {
    let drawn = texts("from,to\na,b\nb,a\nb,c\n", "components --strong --directed");
    assert_eq!(drawn[..2], ["Strong components", "2 strong components. The largest has 2 vertices."]);
}

#[test]
fn central_names_the_highest_and_has_bars_for_a_large_graph() {
    let drawn = texts(&star(60), "central --by betweenness --top 1 --avoid n3");
    assert_eq!(drawn[..2], ["Betweenness centrality, in moves", "Highest of 60 vertices: hub (1), n0 (0), n1 (0)."]);
    let has = |text: &str| drawn.contains(&text.to_owned());
    assert_eq!(["hub", "the top 1", "score 0 to 1", "n3"].map(has), [true, true, true, false]);

    let drawn = texts(&star(MAX_VERTICES), "central --by harmonic --top 2");
    assert_eq!(drawn[2..8], ["vertex", "score", "hub", "5000", "n0", "2500"]);
    assert!(texts("from,to\na,a\n", "central").contains(&"a".to_owned()));
    assert!(texts("from,to\na,a\n", "central --avoid a")[1].contains("no vertices"));
}

#[test]
fn separation_has_a_bar_for_each_distance_or_range_of_costs() {
    assert_eq!(texts(&star(3), "separation")[4..], ["1", "6  (50.0%)", "2", "6  (50.0%)"]);
    let drawn = texts("from,to,km\na,b,40\nb,c,45\n", "separation --directed").join("|");
    assert!(
        drawn.contains("|40–45|1  (33.3%)|45–50|1  (33.3%)|50–55|0  (0.0%)|") && drawn.contains("|85–90|1 "),
        "{drawn}"
    );
    assert!(!drawn.contains("evenly chosen"));
    assert!(
        texts(&star(2100), "separation").len() == 8
            && texts("from,to,km\na,a,1\n", "separation")[1].contains("No path")
    );

    let costly = star(2100).replace('\n', ",0.5\n").replacen("0.5", "km", 1);
    assert!(texts(&costly, "separation").join("|").contains("1,996 evenly chosen vertices"));
}

#[test]
fn an_infinite_score_is_drawn() {
    assert!(texts("from,to,cost\na,b,1e-320\n", "central")[1].contains("(inf)"));
}
