//! `grid path --pairs`.

use serde_json::json;

use super::support::Scratch;

const MAZE: &str = "..#.\n.##.\n....\n";

#[test]
fn pairs_are_read_as_people_write_them() {
    for text in [
        "0,0 0,3\n0,0 0,2\n2,3 2,3\n",
        "\u{FEFF}from_row,from_column,to_row,to_column\r\n0,0,0,3\r\n0,0,0,2\r\n\r\n2,3,2,3",
        "from,to\n\"0,0\",\"0,3\"\n\"0,0\",\"0,2\"\n\"2,3\",\"2,3\"\n",
        "# trips\n(0, 0) -> (0, 3)\n[0,0]\t[0,2]\n2.0;3e0;2;3\n",
        "0,0|0,3\n0:0 - 0:2\n2,3 → 2,3\n",
        "row_to,col_to,row_from,col_from\n0,3,0,0\n0,2,0,0\n2,3,2,3\n",
        "startCol,startRow,goalcol,goalrow\n0,0,3,0\n0,0,2,0\n3,2,3,2\n",
        "목적지,출발지\n0,3 0,0\n0,2 0,0\n2,3 2,3\n",
        "finish start\n0,3 0,0\n0,2 0,0\n2,3 2,3\n",
        "tower,castle\n(0,0),(0,3)\n(0,0),(0,2)\n(2,3),(2,3)\n",
        ",from row,from column,to row,to column\n0,0,0,0,3\n1,0,0,0,2\n2,2,3,2,3\n",
        "trip,to,from\nto work,\"0,3\",\"0,0\"\n,\"0,2\",\"0,0\"\nc,\"2,3\",\"2,3\"\n",
        "from_row,from_column,to_row,to_column,distance\n0,0,0,3,7\n0,0,0,2,\n2,3,2,3,0\n",
        "sep=;\nTrips of 2026;;;\n\nrow_to;col_to;row_from;col_from\n0;3;0;0\n0;2;0;0\n2;3;2;3\n",
        "```text\n0,0 0,3\n0,0 0,2\n2,3 2,3\n```\n",
    ] {
        let scratch = Scratch::new().with("maze.txt", MAZE).with("pairs.txt", text);
        let answer = scratch.run("grid path maze.txt --pairs pairs.txt --json -o out.csv").exits(0).json();
        assert_eq!(answer["pairs"][2], json!({ "from": [2, 3], "to": [2, 3], "distance": 0, "path": [[2, 3]] }));
        assert_eq!(
            scratch.read("out.csv"),
            "from_row,from_column,to_row,to_column,distance\n0,0,0,3,7\n0,0,0,2,\n2,3,2,3,0\n"
        );
    }
}

#[test]
fn a_bad_line_is_refused_with_its_place() {
    for (text, parts) in [
        ("0,0 0,3\n0,0 0\n", ["pairs.txt:2", "3 items"]),
        ("0,0 0,3\n0,0 -1,0\n", ["pairs.txt:2", "off the grid"]),
        ("0,0,0,3\n#N/A,0,0,3\n", ["pairs.txt:2", "#N/A"]),
        ("to,goal\n0,0 0,1\n", ["pairs.txt:1", "of the source and"]),
        ("x,y\n0,0 0,1\n", ["pairs.txt:1", "row,column"]),
        ("row1,col1,row2,col2,distance\n0,0,,3,7\n", ["pairs.txt:2", "3 items"]),
        ("from,to\n", ["pairs.txt", "no pair"]),
        ("x1,y1,x2,y2\n0,0,0,1\n", ["pairs.txt:1", "row,column"]),
    ] {
        Scratch::new()
            .with("maze.txt", MAZE)
            .with("pairs.txt", text)
            .run("grid path maze.txt --pairs pairs.txt")
            .refuses(&parts);
    }
}
