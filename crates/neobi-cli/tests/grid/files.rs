//! The flags for reading, and what `-o` writes.

use std::fs;

use serde_json::{Value, json};

use crate::support::Scratch;
use crate::{answer, grid};

#[test]
fn flags_reach_the_reader() {
    assert_eq!(answer("info --header counts", "2 2/1 1/1 0")["shape"], json!([2, 2]));
    assert_eq!(answer("info --header none", "2 2/1 1/1 0")["shape"], json!([3, 2]));
    assert_eq!(answer("info --format csv", "10/20")["shape"], json!([2, 1]));
    assert_eq!(answer("info --threshold 201", "P2 3 1 255/100 200 250")["open"], 1);
    assert!(grid("info", "My maze/..#").exits(0).stderr.contains("<stdin>:1: 'My maze' was skipped as a title"));
    grid("info", "111/11/111").refuses(&["<stdin>:2"]);
    grid("info --format webp", "1").refuses(&["png"]);
    assert_eq!(answer("info --row-labels yes", "0,1,1/1,1,0/2,0,1")["shape"], json!([3, 2]));
    grid("path", "#####/#P#Q#/#...#").refuses(&["--wall '#' --from-mark P --to-mark Q"]);
}

#[test]
fn a_maze_of_rooms_is_answered_and_drawn_in_rooms() {
    let scratch = Scratch::new().with("m.txt", "+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+\n");
    let text = scratch.run("grid path m.txt").exits(0).stdout;
    assert!(text.contains("3 moves") && text.contains("| S | E |"), "{text}");
    scratch.run("grid path m.txt --wrap").refuses(&["wrap"]);
}

#[test]
fn a_table_is_the_grids_rows() {
    let scratch = Scratch::new().with("g.txt", "110\n101\n").with("block.txt", "1110\n1110\n1110\n");
    let written = |arguments: &str, name: &str| {
        scratch.run(&format!("grid {arguments} -o {name}"));
        scratch.read(name)
    };
    assert_eq!(written("distances g.txt --from 0,0", "d.csv"), "0,1,\n1,,\n");
    assert_eq!(written("islands g.txt", "l.tsv"), "1\t1\t0\n1\t0\t2\n");
    assert_eq!(written("melt block.txt", "m.csv"), "1,1,1,0\n1,2,1,0\n1,1,1,0\n");
    assert_eq!(written("melt block.txt --sides 3", "never.csv"), ",,,0\n,,,0\n,,,0\n");
    assert_eq!(written("path g.txt --to 1,0", "p.csv"), "row,column\n0,0\n1,0\n");
    let islands: Value = serde_json::from_str(&written("islands g.txt", "l.json")).unwrap();
    assert_eq!(islands["labels"], json!([[1, 1, 0], [1, 0, 2]]));
}

#[test]
fn an_array_has_the_grids_shape_and_minus_one_where_unreached() {
    let scratch = Scratch::new().with("g.json", "[[[1,1,0]],[[1,0,1]]]");
    scratch.run("grid distances g.json --from 0,0,0 -o d.npy").exits(0);
    let bytes = fs::read(scratch.path("d.npy")).unwrap();
    let array = npyz::NpyFile::new(&bytes[..]).unwrap();
    assert_eq!(array.shape(), [2, 1, 3]);
    assert_eq!(array.into_vec::<i32>().unwrap(), [0, 1, -1, 1, -1, -1]);
    assert_eq!(scratch.run("grid info d.npy --wall -1 --json").exits(0).json()["open"], 3);
}
