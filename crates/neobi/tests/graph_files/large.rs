//! Files of several blocks, which reach the threads and the fast path, and files that are damaged at random.

use std::collections::HashMap;
use std::fmt::Write as _;
use std::io::Write as _;

use fastrand::Rng;
use neobi::Weighted;
use neobi::read::graph::{Format, GraphFile};
use neobi::read::{Header, Input};

use crate::documents::DOCUMENTS;
use crate::{assert_refused, directed, name, read, reader, try_read, weighted};

type Edge = (String, String, f64);

/// Holds the file to the edges that were written: every vertex has its own, in order, with their weights.
fn assert_holds(file: &GraphFile, edges: &[Edge]) {
    let mut expected: HashMap<&str, Vec<(&str, f64)>> = HashMap::new();
    for (source, target, weight) in edges {
        let weight = if file.graph().weight_kind().is_some() { *weight } else { 1.0 };
        expected.entry(source).or_default().push((target, weight));
        expected.entry(target).or_default();
    }
    assert_eq!((file.names().len(), file.edge_count()), (expected.len(), edges.len() as u64));
    let names: Vec<String> = (0..expected.len() as u32).map(|vertex| name(file, vertex)).collect();
    for (vertex, own_name) in (0..).zip(&names) {
        let mut found = Vec::new();
        let emit = |next: u32, weight: f64| found.push((names[next as usize].as_str(), weight));
        file.graph().weighted_successors(&vertex, emit).unwrap();
        assert_eq!(found, expected[own_name.as_str()], "the edges of {own_name}");
    }
}

fn random_edges(count: usize, name: impl Fn(u64) -> String, weight: impl Fn(&mut Rng) -> f64) -> Vec<Edge> {
    let mut rng = Rng::with_seed(count as u64);
    (0..count).map(|_| (name(rng.u64(1..5000)), name(rng.u64(1..5000)), weight(&mut rng))).collect()
}

fn write(edges: &[Edge], line: impl Fn(&Edge) -> String) -> String {
    edges.iter().map(line).collect()
}

#[test]
fn every_kind_of_name_survives_threads() {
    let kinds: [fn(u64) -> String; 4] = [
        |id| (id * 37).to_string(),
        |id| (id * id * 85).to_string(),
        |id| id.wrapping_mul(0x9e37_79b9_7f4a_7c15).unbounded_shr(id as u32 % 40).to_string(),
        |id| [format!("{id}"), format!("0{}", id - 1), format!("정점{id}"), format!("v{id}")][id as usize % 4].clone(),
    ];
    for kind in kinds {
        let edges = random_edges(130_000, kind, |rng| f64::from(rng.u32(..)));
        let text = write(&edges, |(source, target, weight)| format!("{source} {target} {weight}\n"));
        assert!(text.len() > 2 << 20);
        let (alone, together) =
            (read(&directed().threads(1), "g", &text), read(&directed().weighted(true).threads(3), "g", &text));
        assert_holds(&together, &edges);
        assert!(
            (0..alone.names().len() as u32).all(|vertex| alone.names().name(vertex) == together.names().name(vertex))
        );
    }
}

#[test]
fn the_fast_path_yields_to_any_row_that_is_not_plain() {
    let decimal = |rng: &mut Rng| (rng.u64(..) >> rng.u32(10..60)) as f64 / 10_f64.powi(rng.i32(1..10));
    let weight = |rng: &mut Rng| [f64::from(rng.u16(..)), rng.f64(), 1e17, 0.0, 1.125, decimal(rng)][rng.usize(..6)];
    let edges = random_edges(20_000, |id| (id.pow(1 + id as u32 % 3) / 7).to_string(), weight);
    for separator in [" ", "\t", ",", ";"] {
        for with_weights in [false, true] {
            let mut rng = Rng::with_seed(7);
            let mut text = String::new();
            for (source, target, weight) in &edges {
                let [before, between, after] =
                    ["\n# remark\n ", " ", " \r"].map(|noise| if rng.u8(..20) == 0 { noise } else { "" });
                let third = if with_weights { format!("{separator}{weight}") } else { String::new() };
                writeln!(text, "{before}{source}{separator}{between}{target}{third}{after}").unwrap();
            }
            assert_holds(&read(&directed(), "g", &text), &edges);
            assert_holds(&read(&directed().weighted(with_weights), "g", &text), &edges);
        }
    }
}

#[test]
fn json_pairs_of_numbers_keep_their_order_and_lines() {
    let edges = random_edges(150_000, |id| id.pow(1 + u32::from(id % 50 == 0) * 2).to_string(), |_| 1.0);
    let text = write(&edges, |(source, target, _)| match source.as_bytes()[source.len() - 1] {
        b'0' => format!("[\"{source}\", {target}] ,"),
        b'1' => format!("\n  [\n    {source},\n    {target}\n  ],"),
        _ => format!(" [{source}, {target}],"),
    });
    assert_holds(&read(&directed(), "g", &format!("[{text}]")), &edges);
    assert_refused(&directed(), "g", &format!("[{text}[1,2,3],{text}]"), text.lines().count() as u64, "3 items");
}

#[test]
fn cells_and_tokens_may_straddle_blocks() {
    let edges = random_edges(60_000, |id| format!("a,\"]\n# {id} ,,,,,,,,,,,,\n."), |_| 1.0);
    let cell = |name: &str| format!("\"{}\"", name.replace('"', "\"\""));
    let table = write(&edges, |(source, target, _)| format!("{},{}\n", cell(source), cell(target)));
    assert_holds(&read(&directed().threads(2), "g.csv", &format!("source,target\n{table}")), &edges);
    let json = write(&edges, |(source, target, _)| format!("[{source:?},{target:?}],"));
    assert_holds(&read(&directed(), "g", &format!("[{json}]")), &edges);
}

#[test]
fn the_first_fault_of_a_large_file_is_reported() {
    let mut lines: Vec<String> =
        (0..400_000).map(|edge| format!("a {} {} 1\n", edge % 999 + 1, edge % 997 + 1)).collect();
    let text = |lines: &[String]| format!("p sp 999 400000\n{}", lines.concat());
    assert_eq!(read(&weighted(), "g", &text(&lines)).edge_count(), 400_000);
    lines[399_000] = "a 1 1000 1\n".to_owned();
    assert_refused(&reader().threads(3), "g", &text(&lines), 399_002, "out of range");
    lines[250_000] = "a 1 2 -1\n".to_owned();
    assert_refused(&weighted().threads(3), "g", &text(&lines), 250_002, "negative");
}

#[test]
fn metis_rows_are_numbered_across_blocks() {
    let count = 300_000;
    let row = |vertex: u32| match vertex % 3 {
        0 => "\n% remark\n".to_owned(),
        1 => format!("{}\n", vertex + 1),
        _ => format!("{}\n", vertex - 1),
    };
    let text = format!("{count} {}\n{}", count / 3, (1..=count).map(row).collect::<String>());
    let file = read(&reader().threads(2), "g.graph", &text);
    for vertex in 0..count {
        let expected = [Some(vertex + 1), vertex.checked_sub(1), None][vertex as usize % 3];
        assert!(file.graph().neighbours(vertex).eq(expected));
    }
}

#[test]
fn gzip_is_unpacked_and_must_be_whole() {
    let edges = random_edges(3000, |id| id.to_string(), |_| 1.0);
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(write(&edges, |(source, target, _)| format!("{source},{target}\n")).as_bytes()).unwrap();
    let packed = encoder.finish().unwrap();
    assert_holds(&directed().read(Input::from_bytes("g.csv.gz", &packed)).unwrap(), &edges);
    let error = directed().read(Input::from_bytes("g.csv.gz", &packed[..packed.len() - 20])).unwrap_err();
    assert_eq!(error.name(), Some("g.csv.gz"));
}

#[test]
fn damaged_files_give_a_graph_or_an_error() {
    let samples = [
        "Roads,,\n,Source,Target,Weight\n0,\"a, é\",b,1.5\n1,b,c,2\n",
        "# Directed\n3 2\n1 2 {'weight': 1}\n2 3 {'weight': 2}\n",
        "u v w\n1 2 3\n2 3 4\n3 4 5\n4 5 6\n5 6 7\n6 7 8\n7 8 9\n8 9 1\n9 1 2\n1 3 4\n3 5 7\n5 7 9\n7 9 1\n9 2 4\n",
        "Graph:\n0: 1, 2\n1: [0]\n2:\n",
        "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 1.5\n3 2 2\n",
        "c x\np sp 3 2\na 1 2 4\na 2 3 5\n",
        "3 2 11\n9 2 5\n9 1 5 3 6\n9 2 6\n",
        "g = {\"nodes\": [{\"id\": \"\\u00e9\"}], \"links\": [[1, 2, {\"weight\": 3}], {\"from\": 1, \"to\": 2}]}",
        "[[(1, 2)], [0, 2], []]",
        "a-b: 2, b->c\nc <-> d\n",
        ",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\n",
        "% bip\n% 2 2 2\n1 2\n2 1\n",
    ];
    let samples: Vec<_> = samples.into_iter().chain(DOCUMENTS.map(|(_, text)| text)).collect();
    let formats: Vec<_> = Format::all().collect();
    let marks: Vec<char> = "\n\n \t,;:\"'#%[]{}()=-.019ae\\é".chars().collect();
    let mut rng = Rng::with_seed(1);
    let mut accepted = 0;
    for _ in 0..6000 {
        let mut letters: Vec<char> = rng.choice(&samples).unwrap().chars().collect();
        for _ in 0..rng.usize(1..4) {
            let start = rng.usize(..=letters.len());
            let end = letters.len().min(start + [0, 1, 1, 4, 99][rng.usize(..5)]);
            letters.splice(start..end, rng.choice(&marks).copied().filter(|_| rng.bool()));
        }
        let mut reader = reader().weighted(rng.bool());
        if rng.u8(..4) == 0 {
            reader = reader.format(*rng.choice(&formats).unwrap());
        }
        if rng.u8(..3) == 0 {
            reader = reader.header(rng.choice([Header::Names, Header::Counts, Header::None]).unwrap());
        }
        match try_read(&reader, "g", &letters.iter().collect::<String>()) {
            Ok(file) => {
                assert_eq!(file.names().len(), file.graph().vertex_count());
                accepted += 1;
            }
            Err(error) => assert!(error.to_string().starts_with("g:")),
        }
    }
    assert!(accepted > 1000, "only {accepted} were still graphs");
}
