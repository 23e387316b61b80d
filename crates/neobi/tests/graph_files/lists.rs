//! Lists of sources and of pairs.

use super::{read, reader};
use neobi::read::graph::GraphFile;
use neobi::read::{Input, ReadError};

fn chain() -> GraphFile {
    read(&reader(), "g.txt", "0 1\n1 2\n2 3\n3 4\n4 5\n")
}

fn vertices(text: &str) -> Result<Vec<u32>, ReadError> {
    Ok(chain().names().read_vertices(Input::from_bytes("list", text.as_bytes()))?.0)
}

fn pairs(text: &str) -> Result<Vec<(u32, u32)>, ReadError> {
    Ok(chain().names().read_pairs(Input::from_bytes("list", text.as_bytes()))?.0)
}

#[test]
fn sources_come_from_one_column() {
    for text in [
        ",0\n0,4\n1,5\n",
        "\"\",\"x\"\n\"1\",4\n\"2\",5\n",
        "source,score\n4,1\n5,2\n",
        "Starts\nscore;node\n1;4\n2;5\n",
        "번호,정점\n1,4\n2,5\n",
        "   source\n0       4\n1       5\n",
        "Start points\n4\n5\n",
        "Infected nodes\n4 5\n",
        "[4, 5]",
        "[[4],\n [5]]",
        "4, 5",
    ] {
        assert_eq!(vertices(text).unwrap(), [4, 5], "{text}");
    }
    for text in ["id,day\n1,5\n2,4\n", "id,name\n1,Al\n2,Bo\n"] {
        assert_eq!(vertices(text).unwrap(), [1, 2], "{text}");
    }
    assert!(vertices("x,y\n4,1\n5,2\n").unwrap_err().to_string().starts_with("list:1: any of these columns"));
}

#[test]
fn an_index_is_no_part_of_a_pair() {
    for text in [
        ",u,v\n0,3,5\n1,4,5\n",
        ",0,1\n0,3,5\n1,4,5\n",
        "\"V1\" \"V2\"\n\"1\" 3 5\n\"2\" 4 5\n",
        "Queries\nNo,u,v\n1,3,5\n2,4,5\n",
        "번호,도착,출발\n1,5,3\n2,5,4\n",
        "   u  v\n0  3  5\n1  4  5\n",
        "u v distance\n3 5 2\n4 5 1\n",
        "[[3, 5], [4, 5]]",
        "[3, 5]\n[4, 5]\n",
    ] {
        assert_eq!(pairs(text).unwrap(), [(3, 5), (4, 5)], "{text}");
    }
    for text in ["id,partner,km\n1,3,5\n2,4,5\n", "1 3 5\n2 4 70\n"] {
        assert_eq!(pairs(text).unwrap(), [(1, 3), (2, 4)], "{text}");
    }
    assert!(pairs("0,3,5\n1,4,5\n").unwrap_err().cause().contains("row numbers"));
    assert_eq!(pairs("[[3, 5],\n [4]]").unwrap_err().line(), Some(2));
}

#[test]
fn a_damaged_cell_is_pointed_out() {
    assert!(vertices("vertex,score\nNaN,1\n5,2\n").unwrap_err().to_string().starts_with("list:2: there is no vertex"));
    assert_eq!(pairs("1,2\n#N/A,5\n").unwrap_err().line(), Some(2));
    let (_, notes) = chain().names().read_pairs(Input::from_bytes("list", b"#top\n1,2\n#4,5\n")).unwrap();
    assert_eq!(notes.iter().map(|note| note.line()).collect::<Vec<_>>(), [Some(3)]);
}

#[test]
fn a_count_above_the_sources_is_not_one_of_them() {
    for text in ["2\n4\n5\n", "2\n4 5\n"] {
        assert!(vertices(text).unwrap_err().to_string().starts_with("list:1: 2 could be a vertex, or count"), "{text}");
    }
    assert_eq!(vertices("vertex\n2\n4\n5\n").unwrap(), [2, 4, 5]);
    assert_eq!(vertices("2\n3\n4\n").unwrap(), [2, 3, 4]);
    let named = read(&reader(), "g", "a b\nb c\n");
    let (sources, notes) = named.names().read_vertices(Input::from_bytes("list", b"2\na\nc\n")).unwrap();
    assert_eq!((sources, notes[0].line()), (vec![0, 2], Some(1)));
}
