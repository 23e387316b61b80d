//! Nested arrays from JSON, source code and NumPy.

use neobi::read::grid::GridReader;

use crate::{assert_reads, assert_reads_with, assert_refused, notes, read};

#[test]
fn arrays_of_many_languages_give_the_same_grid() {
    let sources = [
        "[[1,0,1],[1,1,0]]",
        "[\n [\n  1,\n  0,\n  1\n ],\n [\n  1,\n  1,\n  0\n ]\n]",
        r#"[["1", "0", "1"], ["1", "1", "0"]]"#,
        r#"["101", "110"]"#,
        r#"{"name": "a [b]", "start": [0, 0], "grid": [[true, false, true], [true, true, false]]}"#,
        "[1, 0, 1]\n[1, 1, 0]\n",
        "{1, 0, 1},\n{1, 1, 0}\n",
        "[[1 0 1]\n [1 1 0]]",
        "[[1. 0. 1.]\n [1. 1. 0.]]",
        "[[ True False  True]\n [ True  True False]]",
        "array([[1, 0, 1],\n       [1, 1, 0]], dtype=uint8)",
        "import numpy as np\nmaze = np.array([  # Kim's\n    [1, 0, 1],  # top [row]\n    [1, 1, 0],\n])\nprint(solve(maze))\n",
        "[array([1, 0, 1], dtype=int8), array([1, 1, 0], dtype=int8)]",
        "[[np.int64(1), np.int64(0), np.int64(1)], [np.int64(1), np.int64(1), np.int64(0)]]",
        "maze = ((1, 0, 1), (1, 1, 0))",
        "maze = [list('.#.'), list('..#')]",
        "int maze[2][3] = { /* top */ {1, 0, 1}, // next\n {1, 1, 0} };",
        "float[][] maze = new float[][] { new float[] {1f, 0f, 1.5f}, new float[] {1f, 1f, 0f} };",
        "char[][] maze = {{'.', '#', '.'}, {'S', ' ', '#'}};",
        "[[., #, .], [., ., #]]",
        "std::vector<std::string> maze{\".#.\", \"..#\"};",
        "let maze: [[u8; 3]; 2] = [[1, 0, 1], [1, 1, 0]];",
        "let maze = vec![vec![1, 0, 1], vec![1, 1, 0]];",
        "val maze = arrayOf(intArrayOf(1, 0, 1), intArrayOf(1, 1, 0))",
        "maze := [][]int{{1, 0, 1}, {1, 1, 0}}",
        "maze = [1 0 1; 1 1 0];",
        "maze = [[“1”, “0”, “1”], [‘1’, ‘1’, ‘0’]]",
        "int main() {\n  int maze[2][3] = {{1, 0, 1}, {1, 1, 0}};\n  return 0;\n}\n",
    ];
    for source in sources {
        assert_reads(source, "101/110");
    }
}

#[test]
fn three_levels_are_a_volume() {
    assert_reads("[[[1,0],[0,0]],[[0,0],[0,1]]]", "10/00|00/01");
    assert_reads("[[[1 0]\n  [0 0]]\n\n [[0 0]\n  [0 1]]]", "10/00|00/01");
    assert_reads(r###"[[".#", "##"], ["##", "#."]]"###, "10/00|00/01");
    assert!(read("[[[1,0],[0,1]]]").grid().shape().is_3d());
}

#[test]
fn skipped_text_and_flat_arrays_are_never_read_in_silence() {
    assert!(notes(&read("My maze\n[[1,0],[1,1]]")).contains("'My maze'"));
    assert!(notes(&read("[1, 0, 1]")).contains("1 x 3"));
    assert_refused(r#"{"width": 3, "height": 2, "data": [1, 0, 1, 1, 1, 0]}"#, &["one row or several"]);
    assert_eq!(notes(&read("int[][] maze = {\n{1,0},\n{1,1}\n};")), "");
}

#[test]
fn brackets_in_a_title_or_a_map_make_no_array() {
    assert_reads("[Maze 1]\n101\n110\n", "101/110");
    assert_reads_with(&GridReader::new().wall("#"), "#[]#\n#..#\n", "0110/0110");
}

#[test]
fn malformed_arrays_are_refused_with_the_place() {
    assert_refused("[[1,0],\n [1]]", &["f:2:3:", "is 1"]);
    assert_refused("[[[1],[1]],\n[[1]]]", &["f:2:2:", "layer"]);
    assert_refused("[[1,0],[1,1],5]", &["mixed"]);
    assert_refused("[1,[1,0]]", &["mixed"]);
    assert_refused("[[1,,0]]", &["one cell"]);
    assert_refused("[[1,0],\n[1,", &["f:1:1:", "never closed"]);
    assert_refused("[1,0],\n[1,1]]", &["f:2:6:", "closes nothing"]);
    assert_refused("[[1,0},[1,1]]", &["'}'"]);
    assert_refused(r#"[[1, 0], ["n/a", 1]]"#, &["cell 1,0 holds 'n/a'"]);
    assert_refused("[[1,0],\n[1,null]]", &["f:2:", "'null'"]);
    assert_refused("[[1 0 ... 1]\n ...\n [1 1 ... 0]]", &["numpy.save"]);
    assert_refused("[[[[1]]]]", &["too deep"]);
    assert_refused("[".repeat(100_000) + &"]".repeat(100_000), &["too deep"]);
    assert_refused("(".repeat(100_000) + &")".repeat(100_000), &["f:"]);
    assert_refused("a = [[1,0,1],[1,1,1]]\nb = [[1,1,1],[0,1,1]]", &["f:2:", "second"]);
    assert_refused(r#"{"grid": [[1,1],[1,1]], "path": [[0,0],[0,1],[1,1],[1,0],[0,0],[0,1],[1,1]]}"#, &["second"]);
}
