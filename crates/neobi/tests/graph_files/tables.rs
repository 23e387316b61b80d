//! Edge lists, CSV and TSV: separators, titles, headers and columns.

use neobi::read::Header;
use neobi::read::graph::Format;

use crate::{assert_refused, directed, distance, noted_lines, read, reader, rows, try_read, weighted};

#[test]
fn separators_are_recognised() {
    for text in [
        "a b\nb c\n",
        "  a   b  \n\n \t \nb\t c",
        "a\tb\nb\tc\n",
        "a\t\tb\nb\tc\n",
        "a,b\nb,c\n",
        "a , b,\nb , c,\n",
        "a;b\r\nb;c\r\n",
        "a|b\rb|c\r",
        "sep=;\na;b\nb;c\n",
        "\"a\", \"b\"\n\"b\", \"c\"\n",
        ",a,b\n,b,c\n",
        "a b {}\nb c {'colour': 'red', 'size': 2}\n",
        "a b # one, two\nb c # three, four\n",
        "% sym\n%2 3\na b\n# remark\nb c\n",
        "a -> b\nb -> c\n",
    ] {
        assert_eq!(rows(&read(&directed(), "g", text)), "a:b b:c c:", "{text}");
    }
}

#[test]
fn names_keep_their_marks() {
    assert_eq!(rows(&read(&directed(), "g", "C# F#\nF# #1\n")), "C#:F# F#:#1 #1:");
    assert_eq!(rows(&read(&directed(), "g", "wd:Q1 wd:Q2\nwd:Q2 http://x\n")), "wd:Q1:wd:Q2 wd:Q2:http://x http://x:");
    assert_eq!(
        rows(&read(&directed(), "g", "Le Mans\tSt. Malo\nSt. Malo\tPau\n")),
        "Le Mans:St. Malo St. Malo:Pau Pau:"
    );
    assert_eq!(rows(&read(&directed(), "g", "\"Le Mans\" Pau\nPau 5\"\n")), "Le Mans:Pau Pau:5\" 5\":");
    assert_eq!(rows(&read(&directed(), "g", "(0,0) (0,1)\n(0,1) (1,1)\n")), "(0,0):(0,1) (0,1):(1,1) (1,1):");
    let quoted = "from,to\n\"Park, M.\",\"the \"\"Owl\"\"\"\n\"two\nlines\",x\n";
    assert_eq!(rows(&read(&directed(), "g.csv", quoted)), "Park, M.:the \"Owl\" the \"Owl\": two\nlines:x x:");
}

#[test]
fn only_a_snap_comment_makes_a_list_directed() {
    assert!(read(&reader(), "g", "# Directed graph: g.txt\n# FromNodeId\tToNodeId\n1\t2\n").graph().is_directed());
    assert!(!read(&reader(), "g", "# Undirected graph\n# Directed edges were merged\n1\t2\n").graph().is_directed());
}

#[test]
fn titles_and_headers_are_skipped_with_a_note() {
    for (text, noted) in [
        ("u v\n1 2\n2 3\n", vec![1]),
        ("Graph 1\n1 2\n2 3\n", vec![1]),
        ("Ferries\n\n1 2\n2 3\n", vec![1]),
        ("Ferries from Oslo to Kiel, 2024\n1 2\n2 3\n", vec![1]),
        ("Ferry routes\nu v\n1 2\n2 3\n", vec![1, 2]),
        ("Ferries,,\n,,\nport,next,km\n1,2,9\n,,\n2,3,9\n", vec![1, 3]),
        ("Exported,today\nBy,me\n\nTO,FROM\n2,1\n3,2\n", vec![1, 2, 4]),
        (",u,v\n0,1,2\n1,2,3\n", vec![1]),
        (",0,1\n0,1,2\n1,2,3\n", vec![1]),
        ("id,u,v\n1,1,2\n2,2,3\n", vec![1]),
        ("\"from\" \"to\"\n\"1\" 1 2\n\"2\" 2 3\n", vec![1]),
        ("source,target\n1,2\nsource,target\n2,3\n", vec![1, 3]),
    ] {
        let file = read(&directed(), "g", text);
        assert_eq!((rows(&file).as_str(), noted_lines(&file)), ("1:2 2:3 3:", noted), "{text}");
    }
}

#[test]
fn a_header_whose_word_is_a_vertex_is_no_edge() {
    for text in
        ["Source,Target\nAldi,Costco\nCostco,Target\n", "from to\ngo from\nfrom on\n", "to,from,km\nto,b,1\nb,c,2\n"]
    {
        assert_eq!(read(&reader(), "g", text).edge_count(), 2, "{text}");
    }
    for text in ["Start,End\nStart,A\nA,End\n", "출발,도착\n출발,역\n역,집\n", "src,dst,km\nsrc,a,1\na,b,2\n"]
    {
        assert_refused(&reader(), "g.csv", text, 1, "Header(Names)");
        assert_eq!(read(&reader().header(Header::Names), "g.csv", text).edge_count(), 2, "{text}");
    }
}

#[test]
fn edges_are_not_mistaken_for_headers() {
    for (text, edges) in [
        ("a b\nb 1\n", 2),
        ("s 1\n1 2\n2 t\n", 3),
        ("source target 5\nsource a 3\n", 2),
        ("start end\nstart a\n", 2),
        ("node1,node2\nnode2,node3\n", 2),
        ("u,v\nv,w\n", 2),
        ("go from\ngo on\nfrom to\n", 3),
        ("a,b,1\nc,d,2\n", 2),
        ("a,b,NA\nb,d,2\n", 2),
        ("a b\nb c 2\nc d 3\n", 3),
        ("a b\nc d\n", 2),
        ("root 1\n1 2\n1 3\n", 3),
        ("depot,1,4\n1,2,3\n", 2),
        ("7 8\n1\t2\n2\t3\n3\t1\n", 4),
    ] {
        assert_eq!(read(&reader(), "g", text).edge_count(), edges, "{text}");
    }
}

#[test]
fn text_whose_names_never_recur_is_ambiguous_in_a_table() {
    let text = "부모,자식\n가,나\n나,다\n";
    assert_refused(&reader(), "g.csv", text, 1, "Header(Names)");
    assert_refused(&reader(), "g.tsv", &text.replace(',', "\t"), 1, "Header(Names)");
    assert_refused(&reader(), "g.csv", &format!("가족,\n{text}"), 2, "Header(Names)");
    assert_eq!(read(&reader().header(Header::Names), "g.csv", text).edge_count(), 2);
    assert_eq!(read(&reader().header(Header::Names), "g.csv", &format!("가족,\n{text}")).edge_count(), 2);
    assert_eq!(read(&reader().header(Header::None), "g.csv", text).edge_count(), 3);
    assert_eq!(read(&reader(), "g.csv", &format!("{text}다,자식\n")).edge_count(), 4);
    assert_refused(&reader(), "g", &text.replace(',', " "), 1, "Header(Names)");
    assert_refused(&reader(), "g", "Ferry routes\na b\nb c\n", 1, "Header(Names)");
}

#[test]
fn columns_go_by_choice_then_name_then_place() {
    for text in [
        "No,Weight,Target,Source\n1,2,b,a\n2,3,c,b\n",
        "Source,Target,Type,Id,Label,Weight\na,b,Directed,0,,2\nb,c,Directed,1,,3\n",
        "destination\torigin\tkm\tyear\nb\ta\t2\t1990\nc\tb\t3\t1991\n",
        "id,from_id,to_id,km\n7,a,b,2\n9,b,c,3\n",
        "x,y,z\na,b,2\nb,c,3\n",
        "source,target\na,b,2\nb,c,3\n",
    ] {
        assert_eq!(distance(&read(&directed().weighted(true), "g.csv", text), "a", "c"), 5.0, "{text}");
    }
    let text = "line,arrives,leaves,km,fare\nred,b,a,2,10\nred,c,b,3,20\n";
    let by_name = directed().weighted(true).source_column("Leaves").target_column("arrives").weight_column("fare");
    assert_eq!(distance(&read(&by_name, "g.csv", text), "a", "c"), 30.0);
    let by_number = directed().weighted(true).source_column("3").target_column("2").weight_column("4");
    assert_eq!(distance(&read(&by_number, "g.csv", text), "a", "c"), 5.0);
    assert_refused(&by_name.clone().weight_column("price"), "g.csv", text, 1, "'km' or 'fare'");
    assert_refused(&reader().source_column("6"), "g.csv", text, 1, "'fare'");
    assert_refused(&reader().source_column("km").target_column("4"), "g.csv", text, 1, "different columns");
}

#[test]
fn broken_rows_are_refused_at_their_line() {
    assert_refused(&reader(), "g", "a b\n\n# remark\nc\nd e\n", 4, "only 'c'");
    assert_refused(&reader(), "g", "a\na b\n", 1, "only 'a'");
    assert_refused(&reader(), "g", "1 2\n2 3\n3", 3, "two vertices");
    assert_refused(&reader(), "g", "Pau Nice\nLe Mans Pau\n", 2, "quotes");
    assert_refused(&reader(), "g", "a\tb\t1\nc\t\t5\n", 2, "only 'c'");
    assert_refused(&reader(), "g", "a -> b\nb c 2\nc -> d\n", 2, "an edge");
    assert_refused(&reader(), "g.csv", "from,to\na,b\n,c\n", 3, "only 'c'");
    assert_refused(&reader(), "g.csv", "from,to\na,b\nPark, M.,c\n", 3, "quotes");
    assert_refused(&reader(), "g.csv", "from,to,weight\na,b,1,5\n", 2, "quotes");
    assert_refused(&reader(), "g.csv", "from,to\n\"a\nb\",c\n\"d,e\nf,g\n", 4, "never closed");
}

#[test]
fn files_without_a_graph_are_refused() {
    for text in ["", "\n\n", "# nothing\n", "source,target\n", "[]"] {
        assert!(try_read(&reader(), "g", text).unwrap_err().to_string().starts_with("g: the graph is empty"), "{text}");
    }
    assert_refused(&reader(), "g", "<!DOCTYPE html>\n<html>\n", 1, "web page");
    assert_refused(&reader(), "g", "nodedef>name VARCHAR\na\n", 1, "GDF");
    for (text, words) in
        [("%PDF-1.7\n", "PDF"), ("version https://git-lfs.example/spec/v1\n", "Git LFS"), ("BZh91AY&SY", "unpack")]
    {
        assert!(try_read(&reader(), "g", text).unwrap_err().to_string().contains(words), "{text}");
    }
}

#[test]
fn adjacency_lists_keep_each_vertex_s_own_order() {
    let file = read(&reader(), "g", "0: 2 1\n1: 3 0\n2: 0\n4:\n");
    assert_eq!((rows(&file).as_str(), file.edge_count()), ("0:2,1 1:3,0 2:0 3:1 4:", 3));
    for text in ["a: b c\nd:\n", "a : b, c\nd :\n", "Roads\na: ['b', 'c'],\nd: []\n", "a:b,c\nd:\n"] {
        assert_eq!(rows(&read(&directed().format(Format::Adjacency), "g", text)), "a:b,c b: c: d:", "{text}");
    }
    for text in ["'a': ['b', 'c'],\n'd': [],\n", "\"a \": [' b', \"c \"]\n\" d\":\n", "'a': 'b' 'c'\n'd':\n"] {
        assert_eq!(rows(&read(&directed(), "g", text)), "a:b,c b: c: d:", "{text}");
    }
    assert_refused(&reader(), "g", "a: b\n\"\": a\nb: a\n", 2, "its neighbours");
    assert_eq!(rows(&read(&directed(), "g.adjlist", "# networkx\na b c\nd\n")), "a:b,c b: c: d:");
    assert_eq!(noted_lines(&read(&reader(), "g", "Graph:\n0: 1\n1: 0\n")), [1]);
    assert_refused(&reader(), "g", "0: 1\n1 2\n2: 1\n", 2, "its neighbours");
    assert_refused(&weighted(), "g", "0: 1\n1: 0\n", 1, "a weight");
}
