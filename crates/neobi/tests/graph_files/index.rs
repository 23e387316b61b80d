//! The stored index: what comes back, what the settings mean, and what is refused.

use std::io::Write;

use fastrand::Rng;
use neobi::graph::{Direction, Graph};
use neobi::read::graph::{Format, GraphFile, GraphReader};
use neobi::read::problem::{Cause, Damage};
use neobi::read::{Header, Input, ReadError, Setting};
use neobi::share::GraphShare;
use neobi::{Budget, Search};

use crate::{directed, distance, read, reader, rows, weighted};

/// Where the header's checksum is.
const HEADER_BYTES: usize = 124;
const ROADS: &str =
    "from,to,length\n서울,대전,140\n대전,대구,120\n대구,부산,90\n서울,강릉,170\n강릉,부산,290\n부산,서울,400\n";
const LABELLED: &str =
    r#"graph [ node [ id 4 label "x" ] node [ id 5 label "x" ] node [ id 9 label "y" ] edge [ source 4 target 9 ] ]"#;

fn costs() -> GraphReader {
    reader().costs(true)
}

fn stored(file: &GraphFile) -> Vec<u8> {
    let mut bytes = Vec::new();
    file.write_index(&mut bytes).unwrap();
    bytes
}

fn index_of(reader: &GraphReader, text: &str) -> Vec<u8> {
    let file = read(reader, "text", text);
    assert!(file.graph().prepare(&Budget::new()).unwrap());
    stored(&file)
}

fn open(reader: &GraphReader, bytes: &[u8]) -> Result<GraphFile, ReadError> {
    reader.read(Input::from_bytes("x.neobi", bytes))
}

#[track_caller]
fn cause(reader: &GraphReader, bytes: &[u8]) -> Cause {
    let error = open(reader, bytes).unwrap_err();
    assert_eq!(error.name(), Some("x.neobi"));
    error.kind().clone()
}

/// Makes both checksums right.
fn seal(bytes: &mut [u8]) {
    for part in <[_; 2]>::from(bytes.split_at_mut(HEADER_BYTES + 4)) {
        let (content, checksum) = part.split_last_chunk_mut::<4>().unwrap();
        *checksum = crc32fast::hash(content).to_le_bytes();
    }
}

/// Its edges in both directions, and a route between every two vertices.
fn describe(graph: &Graph) -> String {
    let edges = |graph: &Graph| Vec::from_iter(graph.weighted_edges::<f64>().unwrap());
    let vertices = 0..graph.vertex_count() as u32;
    let pairs = vertices.clone().flat_map(|from| vertices.clone().map(move |to| (from, to)));
    let routes = pairs.map(|(from, to)| Search::new(graph, [from]).weighted::<f64>().path_to(&to).ok().flatten());
    let routes: Vec<_> = routes.flatten().filter(|path| path.states().len() > 1).collect();
    format!("{:?}", (edges(graph), edges(&graph.reversed()), graph.is_directed(), graph.weight_kind(), routes))
}

#[test]
fn a_file_comes_back_as_it_was() {
    let texts = [
        (costs(), ROADS),
        (directed().costs(true), ROADS),
        (weighted(), "10 7 0.5\n7 7 1\n7 300 0\n10 7 0.25\n"),
        (weighted(), "a b 5000000000\nb c 1\n"),
        (costs(), "p sp 4 4\na 1 2 3\na 2 1 3\na 2 3 4\na 3 2 4\n"),
        (reader(), "0: 1 1 2\n1: 0\n2: 0\n"),
        (reader(), LABELLED),
    ];
    for ((reader, text), prepares) in texts.iter().flat_map(|case| [(case, false), (case, true)]) {
        let file = read(reader, "text", text);
        assert!(!prepares || file.graph().prepare(&Budget::new()).unwrap());
        let bytes = stored(&file);
        let back = reader.read(Input::from_reader("pipe", &bytes[..])).unwrap();
        let facts = |file: &GraphFile| {
            let weights = (file.has_weights(), file.has_costs(), file.weighs_costs());
            (rows(file), describe(file.graph()), file.edge_count(), file.graph().edge_count(), weights)
        };
        assert_eq!(facts(&back), facts(&file));
        assert_eq!((back.format(), back.graph().is_prepared(), stored(&back)), (Format::Index, prepares, bytes));
    }
    let labelled = open(&reader(), &index_of(&reader(), LABELLED)).unwrap();
    assert_eq!((labelled.names().vertex("y").unwrap(), labelled.names().vertex("9").unwrap()), (2, 2));
    assert!(matches!(labelled.names().vertex("x").unwrap_err().kind(), Cause::SharedLabel { .. }));
}

#[test]
fn a_view_is_saved_as_it_shows_the_graph() {
    let mut rng = Rng::with_seed(3);
    let edges = (0..40).map(|_| (rng.u32(..12), rng.u32(..12), rng.u32(..9)));
    let graph = Graph::from_weighted_edges(12, edges, Direction::Directed).unwrap();
    let closed = graph.avoiding_edges(graph.edges().take(3)).unwrap();
    for view in [closed, graph.reversed(), graph.sorted(), graph.avoiding([3]).unwrap().reversed()] {
        assert!(view.prepare(&Budget::new()).unwrap());
        let back = open(&costs(), &stored(&GraphFile::from_graph(view.clone(), None, true).unwrap())).unwrap();
        assert!(back.graph().is_prepared() && back.edge_count() == view.edges().count() as u64);
        assert_eq!(describe(back.graph()), describe(&view));
    }
}

#[test]
fn every_true_hierarchy_passes_the_checks() {
    for seed in 0..120 {
        let mut rng = Rng::with_seed(seed);
        let ends: Vec<_> = (0..rng.usize(..90)).map(|_| (rng.u32(..30), rng.u32(..30))).collect();
        let direction = [Direction::Directed, Direction::Undirected][seed as usize % 2];
        let mut weigh =
            |weight: fn(&mut Rng) -> u64| Vec::from_iter(ends.iter().map(|&(a, b)| (a, b, weight(&mut rng))));
        let real = |(a, b, at): (u32, u32, u64)| (a, b, [-0.0, 1e-17, 0.1, 0.3, f64::MAX][at as usize]);
        let graph = match seed / 2 % 4 {
            0 => Graph::from_edges(30, ends.iter().copied(), direction),
            1 => Graph::from_weighted_edges(30, weigh(|rng| rng.u64(..3) << 30), direction),
            2 => Graph::from_weighted_edges(30, weigh(|rng| u64::MAX >> rng.u32(..6)), direction),
            _ => Graph::from_weighted_edges(30, weigh(|rng| rng.u64(..5)).into_iter().map(real), direction),
        };
        let file = GraphFile::from_graph(graph.unwrap(), None, true).unwrap();
        assert!(file.graph().prepare(&Budget::new()).unwrap());
        assert!(open(&costs(), &stored(&file)).unwrap().graph().is_prepared(), "seed {seed}");
    }
}

#[test]
fn a_graph_of_ones_own_takes_names_and_says_whether_its_weights_count() {
    let graph = Graph::from_weighted_edges(2, [(0, 1, 7)], Direction::Undirected).unwrap();
    let named = |names: &[&str], are_costs| {
        GraphFile::from_graph(graph.clone(), Some(&Vec::from_iter(names.iter().map(|&name| name.into()))), are_costs)
    };
    for (are_costs, wanted) in [(true, 7.0), (false, 1.0)] {
        let bytes = stored(&named(&["9", "e\u{301} "], are_costs).unwrap());
        assert_eq!(distance(&open(&costs(), &bytes).unwrap(), "9", "é"), wanted);
        assert_eq!(distance(&open(&weighted(), &bytes).unwrap(), "9", "é"), 7.0);
    }
    assert_eq!(named(&["a"], true).unwrap_err().kind(), &Cause::NameCount { names: 1, vertices: 2 });
    assert_eq!(named(&["a", "a "], true).unwrap_err().kind(), &Cause::NameTwice { name: "a".into() });

    let empty = GraphFile::from_graph(Graph::from_edges(0, [], Direction::Directed).unwrap(), None, true).unwrap();
    assert!(empty.graph().prepare(&Budget::new()).unwrap());
    assert!(open(&costs(), &stored(&empty)).unwrap().names().is_empty());
}

#[test]
fn a_large_index_is_read_from_a_file_a_pipe_and_gzip() {
    let edges = (0..70_000).map(|vertex| (vertex, vertex + 1, vertex % 7));
    let graph = Graph::from_weighted_edges(70_001, edges, Direction::Undirected).unwrap();
    let file = GraphFile::from_graph(graph, None, true).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("line.neobi");
    std::fs::write(&path, "older").unwrap();
    file.save(&path).unwrap();
    assert!(file.save(folder.path()).is_err() && folder.path().read_dir().unwrap().count() == 1);

    let bytes = std::fs::read(&path).unwrap();
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    zipped.write_all(&bytes).unwrap();
    let zipped = zipped.finish().unwrap();
    for input in [Input::open(&path).unwrap(), Input::from_reader("pipe", &bytes[..]), Input::from_bytes("gz", &zipped)]
    {
        assert!(stored(&costs().threads(2).read(input).unwrap()) == bytes);
    }
    let limited = costs().read(Input::from_reader("pipe", &bytes[..]).max_bytes(100_000));
    assert!(matches!(limited.unwrap_err().kind(), Cause::TooLarge { .. }));
}

#[test]
fn weights_keep_their_meaning_or_are_refused() {
    let with_costs = index_of(&costs(), ROADS);
    let moves = open(&reader(), &with_costs).unwrap();
    assert!(moves.has_costs() && !moves.weighs_costs() && !moves.graph().is_prepared());
    assert_eq!(distance(&moves, "서울", "대구"), 2.0);
    assert_eq!(distance(&open(&weighted(), &with_costs).unwrap(), "서울", "대구"), 260.0);

    let without = index_of(&reader(), ROADS);
    assert!(open(&reader(), &without).unwrap().graph().is_prepared());
    for reader in [weighted(), costs()] {
        let error = open(&reader, &without).unwrap_err();
        assert_eq!(
            (error.kind(), error.readings()),
            (&Cause::IndexWithoutWeights, &[vec![Setting::Weighted(false)]][..])
        );
    }
    let two_columns = index_of(&costs(), "from,to,weight,km\na,b,1,9\n");
    assert_eq!(distance(&open(&costs(), &two_columns).unwrap(), "a", "b"), 9.0);
    assert_eq!(cause(&weighted(), &two_columns), Cause::IndexWithoutWeights);
    let strengths = index_of(&weighted(), "a b 5\n");
    assert_eq!(distance(&open(&costs(), &strengths).unwrap(), "a", "b"), 1.0);
    assert_eq!(cause(&weighted(), &index_of(&reader(), "a b\n")), Cause::NoWeights);
}

#[test]
fn other_settings_are_refused_by_name() {
    let (both_ways, one_way) = (index_of(&reader(), ROADS), index_of(&directed(), ROADS));
    assert_eq!(cause(&directed(), &both_ways), Cause::UndirectedIndex);
    assert_eq!(cause(&reader().direction(Direction::Undirected), &one_way), Cause::DirectedIndex);
    assert!(open(&reader().format(Format::Index), &one_way).unwrap().graph().is_directed());
    assert_eq!(cause(&reader().max_vertices(4), &one_way), Cause::TooManyVertices { limit: 4 });
    for (reader, setting) in [
        (reader().format(Format::Csv), "format"),
        (reader().header(Header::Names), "header"),
        (reader().weight_column("length"), "weight column"),
        (reader().label("name"), "label"),
        (reader().comments(false), "comments"),
    ] {
        assert_eq!(cause(&reader, &one_way), Cause::IndexSetting { setting });
    }
    assert_eq!(cause(&reader().format(Format::Index), ROADS.as_bytes()), Cause::NoIndex);
    assert_eq!(Input::from_bytes("x", &one_way).text().unwrap_err().kind(), &Cause::IndexFile);
}

#[test]
fn members_of_a_cluster_share_out_its_edges() {
    let graph = Graph::from_edges(10_001, (0..10_000).map(|vertex| (vertex, vertex + 1)), Direction::Directed).unwrap();
    let bytes = stored(&GraphFile::from_graph(graph.clone(), None, false).unwrap());
    let shares = [0, 1].map(|rank| GraphShare::read(&reader(), Input::from_bytes("x", &bytes), rank, 2).unwrap());
    let mut edges = shares.each_ref().map(|share| share.edges.concat()).concat();
    edges.sort_unstable();
    assert!(edges.into_iter().eq(graph.edges().map(<[u32; 2]>::from)) && !shares[1].edges.is_empty());
    assert!(shares[0].checksum == shares[1].checksum && shares[0].file.graph().is_directed());
}

#[test]
fn damage_and_newer_versions_are_refused() {
    let bytes = index_of(&directed().costs(true), ROADS);
    for place in 12..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1 << (place % 8);
        assert_eq!(cause(&costs(), &damaged), Cause::Damaged { reason: Damage::Checksum }, "byte {place}");
    }
    (8..bytes.len()).for_each(|length| assert_eq!(cause(&costs(), &bytes[..length]), Cause::Truncated));
    assert_eq!(cause(&costs(), &[&bytes[..], b"\n"].concat()), Cause::Damaged { reason: Damage::ExtraData });
    let newer = [&bytes[..8], &2_u32.to_le_bytes()].concat();
    assert_eq!(cause(&costs(), &newer), Cause::NewerIndex { version: 2, known: 1 });

    let mut huge = bytes;
    huge[12..20].copy_from_slice(&4_000_000_000_u64.to_le_bytes());
    seal(&mut huge);
    assert_eq!(cause(&costs(), &huge), Cause::Truncated);
}

#[test]
fn no_content_with_a_right_checksum_causes_a_panic_or_a_hang() {
    let reals = "1 2 0.5\n2 3 0\n3 5 2\n5 1 1\n";
    let indexes =
        [index_of(&directed().costs(true), ROADS), index_of(&weighted(), reals), index_of(&reader(), LABELLED)];
    let (mut rng, mut accepted) = (Rng::with_seed(1), 0);
    for round in 0..3000 {
        let mut bytes = indexes[round % 3].clone();
        for _ in 0..rng.usize(1..3) {
            let place = rng.usize(8..bytes.len()) & !(3 * usize::from(rng.bool()));
            bytes[place] = [rng.u8(..6), rng.u8(..), 0xFF][rng.usize(..3)];
        }
        seal(&mut bytes);
        let Ok(file) = open(&reader().weighted(round % 3 < 2), &bytes) else { continue };
        accepted += 1;
        drop((rows(&file), describe(file.graph()), file.graph().diameter(&Budget::new()), file.names().vertex("y")));
    }
    assert!((100..2500).contains(&accepted), "{accepted}");
}

#[test]
fn a_file_of_version_1_still_opens() {
    let file = open(&costs(), include_bytes!("../files/roads_v1.neobi")).unwrap();
    assert!(file.graph().is_prepared() && file.graph().is_directed() && file.weighs_costs());
    assert_eq!(rows(&file), "서울:대전,강릉 대전:대구 대구:부산 부산:서울 강릉:부산");
    let route = Search::new(file.graph(), [4]).weighted::<u64>().path_to(&2).unwrap().unwrap();
    assert_eq!((route.distance(), route.states()), (950, &[4, 3, 0, 1, 2][..]));
}
