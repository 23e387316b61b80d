//! Which columns are the ends, the weight and the direction, and what a file says of its own edges.

use neobi::read::Input;
use neobi::read::Setting::{Label, Missing, SourceColumn, TargetColumn, WeightColumn, Weighted};

use crate::{assert_asks, assert_refused, directed, distance, read, reader, rows, weighted};

#[test]
fn the_ends_are_the_columns_that_are_named_as_a_pair() {
    for text in [
        "LINK,A,B,lanes\n0,5,6,2\n1,6,7,2\n",
        "line,station1,station2\n1,5,6\n1,6,7\n",
        "노선,역1,역2\n9,5,6\n9,6,7\n",
        "start,end,source,target\n1,2,5,6\n3,4,6,7\n",
        "source_name,target_name,source,target\nx,y,5,6\nx,z,6,7\n",
        "start_time,end_time,start_id,end_id\n1,2,5,6\n3,4,6,7\n",
        "# time,source,target\n90,5,6\n91,6,7\n",
        "<NUMBER OF NODES> 3\n<END OF METADATA>\n\n~\tinit_node\tterm_node\t;\n\t5\t6\t;\n\t6\t7\t;\n",
        r#"[{"start": 1, "end": 2, "source": 5, "target": 6}, {"source_name": "x", "target_name": "y", "source": 6, "target": 7}]"#,
    ] {
        assert_eq!(rows(&read(&directed(), "g", text)), "5:6 6:7 7:", "{text}");
    }
}

#[test]
fn other_columns_that_could_be_the_ends_are_a_question() {
    let pair = |source: &str, target: &str| [SourceColumn(source.into()), TargetColumn(target.into())];
    let readings = [&pair("leaves", "arrives")[..], &pair("trip", "leaves")];
    assert_asks(&reader(), "g.csv", "trip,leaves,arrives\n70,1,2\n71,2,3\n", readings);
    assert_asks(&reader(), "g", "p binds q\nr binds s\n", [&pair("1", "3"), &pair("1", "2")]);
}

#[test]
fn the_weight_is_never_an_id_or_a_flag() {
    for text in [
        "u,v,key,length\n1,2,0,2\n2,3,0,3\n",
        "u,v,line,time\n1,2,7,2\n2,3,7,3\n",
        "from,to,directed,fare\n1,2,1,2\n2,3,1,3\n",
        "from,to,length,Weight\n1,2,9,2\n2,3,9,3\n",
        "1 2 e1 2\n2 3 e2 3\n3 4 e3 1\n",
        "1 2 {'info': {'weight': 9}, 'weight': 2}\n2 3 {'weight': 3}\n",
    ] {
        assert_eq!(distance(&read(&weighted(), "g", text), "1", "3"), 5.0, "{text}");
    }
    let text = "from,to,km,minutes\na,b,1,2\n";
    assert_asks(
        &weighted(),
        "g",
        text,
        [&[WeightColumn("km".into())], &[WeightColumn("minutes".into())], &[Weighted(false)]],
    );
    assert!(read(&reader(), "g", text).has_weights());
}

#[test]
fn only_what_is_plainly_a_cost_is_read_unasked() {
    let costs = reader().costs(true);
    for text in [
        "from,to,weight,minutes\n1,2,9,2\n2,3,9,3\n",
        "출발역,도착역,역간거리(km)\n1,2,2\n2,3,3\n",
        "p sp 3 2\na 1 2 2\na 2 3 3\n",
        "1 2 {'lanes': 4, 'length': 2}\n2 3 {'length': 3}\n",
        r#"[{"from": 1, "to": 2, "roadLength": 2}, {"from": 2, "to": 3, "roadLength": 3}]"#,
    ] {
        assert_eq!(distance(&read(&costs, "g", text), "1", "3"), 5.0, "{text}");
        assert!(read(&reader(), "g", text).has_costs(), "{text}");
    }
    for name in ["weight", "value", "time", "bookmarks", "costars"] {
        let text = format!("from,to,{name}\na,b,7\n");
        let file = read(&costs, "g", &text);
        assert!(file.has_weights() && !file.has_costs() && file.graph().weight_kind().is_none(), "{name}");
        assert_eq!(distance(&read(&costs.clone().weight_column(name), "g", &text), "a", "b"), 7.0);
    }
    assert_refused(&costs, "g", "from,to,km,minutes\na,b,1,2\n", 1, "several columns");
    assert_refused(&costs, "g", "from,to,km\na,b,1\nb,c,-1\n", 3, "Weighted(false)");
}

#[test]
fn a_declared_direction_is_obeyed() {
    for text in [
        "Source,Target,Type\n1,2,Directed\n",
        "u,v,oneway\n1,2,True\n",
        "u,v,One-way\n1,2,Y\n",
        "u,v,bidirectional\n1,2,FALSE\n",
        "u,v,Is_Directed\n1,2,True\n",
        "u,v,방향\n1,2,단방향\n",
        r#"[{"from": 1, "to": 2, "two_way": false}]"#,
        "% asym unweighted\n1 2\n",
        "1 -> 2\n",
        "2 <- 1\n",
        r#"{"directed": 1, "links": [{"source": 1, "target": 2}]}"#,
    ] {
        assert_eq!(rows(&read(&reader(), "g", text)), "1:2 2:", "{text}");
    }
    for [name, both, one] in [
        ["Type", "Undirected", "Directed"],
        ["양방향", "1", "0"],
        ["direction", "both", "forward"],
        ["isBidirectional", "", "no"],
    ] {
        let mixed = read(&reader(), "g.csv", &format!("Source,Target,{name}\na,b,{both}\nb,c,{one}\n"));
        assert_eq!((rows(&mixed).as_str(), mixed.edge_count()), ("a:b b:c,a c:", 2), "{name}");
    }
    let trips = "from,to,one way,direction,type\na,b,120,N,one-way\nb,c,90,S,round trip\n";
    assert!(!read(&reader(), "g.csv", trips).graph().is_directed());
    assert_refused(&reader(), "g.csv", "from,to,two_way\na,b,yes\nb,c,\n", 3, "Directed(true)");
    let late = format!("from,to,One-way\n{}b,c,Y\n", "a,b,\n".repeat(2000));
    assert!(read(&reader(), "g.csv", &late).graph().is_directed());
}

#[test]
fn the_two_sides_of_a_bipartite_file_stay_apart() {
    assert_eq!(rows(&read(&reader(), "g", "% bip unweighted\n% 2 3 2\n1 2\n2 1\n")), "1:5 2:4 3: 4:2 5:1");
}

#[test]
fn a_gap_is_no_vertex() {
    let text = "from,to\nAda,Bo\nCy,NA\nDi,NA\n";
    assert_asks(&reader(), "g.csv", text, [&[Missing("NA".into())], &[Missing(String::new())]]);
    assert_eq!(rows(&read(&reader().missing("NA"), "g.csv", text)), "Ada:Bo Bo:Ada Cy: Di:");
    assert_eq!(read(&reader().missing(""), "g.csv", text).names().len(), 5);
    assert_eq!(rows(&read(&reader(), "g.csv", "from,to\n1,2\n3,NA\n")), "1:2 2:1 3:");
    assert_asks(&reader(), "g.csv", "from,to\na,b\nc,\n", [&[Missing(String::new())]]);
}

#[test]
fn a_table_of_nodes_names_the_vertices_and_declares_lone_ones() {
    let with = |table: &str| reader().nodes(Input::from_bytes("nodes", table.as_bytes())).unwrap();
    let file = read(&with("Id,Label\n1,Ada\n2,Bo\n3,Cy\n"), "g", "1 2\n");
    assert_eq!((rows(&file).as_str(), file.names().vertex("3")), ("Ada:Bo Bo:Ada Cy:", Ok(2)));
    let wide = with("id,town,county\n1,Ely,X\n2,Rye,X\n");
    assert_asks(&wide, "g", "1 2\n", [&[Label("town".into())], &[Label("county".into())]]);
    assert_eq!(rows(&read(&wide.clone().label("town"), "g", "1 2\n")), "Ely:Rye Rye:Ely");
    assert_eq!(rows(&read(&wide.label("county"), "g", "1 2\n")), "1:2 2:1");
    assert_refused(&with("id,name\n8,Ada\n9,Bo\n"), "nodes", "1 2\n", 1, "no column");
}
