//! Digits, CSV and character maps, and the lines above them.

use neobi::read::Header;
use neobi::read::grid::{Format, GridReader};

use crate::{assert_reads, assert_reads_with, assert_refused, assert_refused_with, notes, picture, read};

/// One grid, `101/110`, in every layout.
const LAYOUTS: [&str; 21] = [
    "101\n110\n",
    "  101 \n\n  110\t\n",
    "\"101\"\n\"110\"\n",
    "1 0 1\n1 1 0\n",
    " 1   0  12 \n 1  25   0\n",
    "1 0\t1\n1\t1 0\n",
    "1 0 1;\n1 1 0;\n",
    "1,0,1\n1,1,0\n",
    "1, 0, 1,\n1, 1, 0,\n",
    "1,0,1,,\n,,,,\n1,1,0,,\n",
    ",1,0,1\n,1,1,0\n",
    "\"1\",\"0\",\"1\"\n\"1\",\"1\",\"0\"\n",
    "1,5;0,0;1\n0,5;2;0\n",
    "1,5 0,0 1,0\n0,5 2,0 0,0\n",
    "1\t0\t1\n1\t1\t0\n",
    "1|0|1\n1|1|0\n",
    "TRUE,FALSE,TRUE\nTRUE,TRUE,FALSE\n",
    "1.000000000000000000e+00 0.000000000000000000e+00 1.0\n1. 1 -0.0\n",
    ".#.\nSE#\n",
    "S,#,.\n ,E,#\n",
    "S # 1\n1 E #\n",
];

#[test]
fn every_layout_gives_the_same_grid() {
    for layout in LAYOUTS {
        assert_reads(layout, "101/110");
    }
}

#[test]
fn titles_and_size_lines_are_skipped_with_a_note() {
    let titles = ["Maze 1\n", "Map\n", "미로\n\n", "# saved by a script\n", "Level (easy), part 2\nDrawn in May\n"];
    for layout in LAYOUTS {
        for above in titles.into_iter().chain(["2 3\n", "3 2\n", "2\n", "2x3\n", "My maze\n2 3\n"]) {
            let text = format!("{above}{layout}");
            assert_reads(&text, "101/110");
            assert!(notes(&read(&text)).contains("f:1: "), "{text:?}");
        }
    }
    assert_reads("Maze\n====\n1 0\n1 1\n", "10/11");
    assert_reads("Maze,,\n,,\n1,0,1\n", "101");
}

#[test]
fn a_mistake_in_the_first_row_is_not_taken_for_a_title() {
    assert_refused("..x.\n....\n", &["f:1:", "'x'"]);
    assert_refused("ab..\n....\n", &["f:1:", "'a'"]);
    assert_refused("1,0,abc\n1,1,0\n", &["f:1:", "'abc'"]);
    assert_refused("111\n1111\n1111\n", &["f:1:"]);
    assert_refused("..\n...\n...\n", &["f:1:", "is 2"]);
    assert_reads_with(&GridReader::new().open("L"), "WWLL\nLLWW\n", "0011/1100");
    assert_reads_with(&GridReader::new().open("L"), "WWWW\nWWWL\nLWWL\nLLLL\n", "0000/0001/1001/1111");
    assert_reads_with(&GridReader::new().wall("wall"), "wall,floor\nfloor,floor\n", "01/11");
}

#[test]
fn a_first_line_that_could_be_a_size_or_a_row_needs_the_header_option() {
    let text = "2 2\n1 0\n1 1\n";
    assert_refused(text, &["f:1:", "Header(Counts)", "Header(None)"]);
    assert_reads_with(&GridReader::new().header(Header::Counts), text, "10/11");
    assert_reads_with(&GridReader::new().header(Header::None), text, "11/10/11");
    assert_reads("1 1\n1 0\n1 1\n", "11/10/11");
    assert_reads("01\n11\n", "01/11");
    assert_reads("3 3\n...\n.#.\n...\n", "111/101/111");
    assert_refused_with(&GridReader::new().header(Header::Counts), "1 0 1\n1 1 1\n", &["f:1:", "a size"]);
}

#[test]
fn a_size_that_does_not_fit_is_refused() {
    assert_refused("3 3\n101\n111\n", &["f:1:", "2 x 3"]);
    assert_refused("2000000000 2000000000\n1 0 1\n", &["f:1:"]);
    assert_refused("3 3\n101\n11\n111\n", &["f:3:"]);
}

#[test]
fn column_names_and_row_labels_are_skipped() {
    let labelled = [
        "A,B,C\n1,0,1\n1,1,0\n",
        ",0,1,2\n0,1,0,1\n1,1,1,0\n",
        ",a,b,c\n0,1,0,1\n1,1,1,0\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,0,1\n\"2\",1,1,0\n",
        ",a,b,c\ntop,1,0,1\nlow,1,1,0\n",
        "   0  1  2\n0  1  0  1\n1  1  1  0\n",
    ];
    for text in labelled {
        assert_reads(text, "101/110");
        assert!(notes(&read(text)).contains("header"), "{text:?}");
    }
    let numbered = "0,1,2,3\n1,0,1,1\n";
    assert_refused(numbered, &["Header(Names)"]);
    assert_reads_with(&GridReader::new().header(Header::Names), numbered, "1011");
    assert_reads_with(&GridReader::new().header(Header::None), numbered, "0111/1011");
}

#[test]
fn a_space_in_a_character_map_is_a_cell() {
    assert_reads(" # \n   \n#  \n", "101/111/011");
    assert_reads("   \n# #\n", "111/010");
    assert_reads("# #\n# #\n", "010/010");
    assert_reads("S E\n", "111");
    assert_reads("#. \n#.\n#. \n", "01/01/01");
    assert_reads("# ##\n# #\n#  #\n####\n", "0100/0101/0110/0000");
    assert_reads("# # #\n#    \n# # #\n", "000/011/000");
    let spaced = read("S . #\n# . E\n");
    assert_eq!(picture(spaced.grid()), "110/011");
    assert_reads_with(&GridReader::new().format(Format::Chars), "S . #\n# . E\n", "11110/01111");
    assert_reads_with(&GridReader::new().wall("█"), "█ █\n██ \n", "010/001");
}

#[test]
fn single_rows_and_columns_are_grids() {
    assert_reads("1", "1");
    assert_reads("1 0 1", "101");
    assert_reads("1 1", "11");
    assert_reads("1\n0\n1\n", "1/0/1");
    assert_reads("1.0\n0.0\n1.0\n", "1/0/1");
    assert_reads_with(&GridReader::new().format(Format::Csv), "10\n0\n30\n", "1/0/1");
}

#[test]
fn ragged_rows_are_refused_at_the_odd_one() {
    assert_refused("1111\n111\n1111\n", &["f:2:", "is 3", "4"]);
    assert_refused("1 1 1\n1 1 1\n\n1 1 1 1\n", &["f:4:", "is 4"]);
    assert_refused("1,1,1\n1,1\n", &["f:2:"]);
    assert_refused("1,1,1\n1,,1\n", &["f:2:", "cell 1,1 holds ''"]);
    assert_refused("1,1,1\n1,1,\n", &["f:2:", "cell 1,2 holds ''"]);
    assert_refused("1,1,1\n1,1 0,1\n1,1,1\n", &["f:2:", "'1 0'"]);
    assert_refused("\"1,000\",1\n1,1\n", &["thousands"]);
}

#[test]
fn blank_fields_are_open_once_the_walls_are_named() {
    assert_reads_with(&GridReader::new().wall("x"), "x,,x\n,x,\nx,x,\n", "010/101/001");
}

#[test]
fn nothing_is_an_empty_grid() {
    for text in ["", "\n\n", " \n", ",,\n", "[]", "[[]]"] {
        assert_refused(text, &["empty"]);
    }
}

#[test]
fn many_distinct_values_keep_their_places() {
    let rows: Vec<String> =
        (0..40).map(|row| (0..40).map(|column| format!("{} ", row * 40 + column + 5)).collect()).collect();
    let file = read(rows.join("\n"));
    assert_eq!(file.cells_holding("1234"), [(30, 29).into()]);
    assert_eq!(file.cells_holding("7.0"), [(0, 2).into()]);
}

#[test]
fn empty_rows_and_columns_count_where_empty_fields_are_cells() {
    assert_reads_with(&GridReader::new().wall("1"), "S,1,E\n,1,\n,,\n", "101/101/111");
    assert_reads_with(&GridReader::new().wall("1"), ",1,1,\n,,1,\n", "1001/1101");
    assert_reads_with(&GridReader::new().wall(""), "1,1,1\n,,\n1,1,1\n", "111/000/111");
    assert_reads_with(&GridReader::new().wall("1"), ",1,0,\n,,,\n,0,0,\n", "01/11");
}

#[test]
fn a_markdown_fence_is_no_row() {
    assert_reads_with(&GridReader::new().wall("#"), "```\n.#.\n...\n```\n", "101/111");
    assert_reads("```text\n1 0\n1 1\n```\n", "10/11");
}

#[test]
fn a_comma_that_might_part_thousands_is_refused() {
    assert_refused("1\t1,200\n1\t1\n", &["f:1:", "thousands"]);
    assert_eq!(read("1\t1,200\n1\t1,5\n").cells_holding("1.2").len(), 1);
}

#[test]
fn numbers_beside_a_grid_are_no_cells() {
    assert_reads("2 3 9\nS#.\n..E\n", "101/111");
    assert_refused("3 3 10\n1 1 1\n1 0 1\n1 1 1\n", &["Header(Counts)"]);
    assert_refused("0 S#.\n1 ##.\n2 ..E\n", &["their numbers"]);
    assert_reads("+---+---+\n| 1 | 0 |\n+---+---+\n| 1 | 1 |\n+---+---+\n", "10/11");
    assert_refused("+----+\n|S #E|\n|    |\n+----+\n", &["Wall("]);
    assert_refused("S,,\n,,E\n", &["colours"]);
}

#[test]
fn a_footer_is_skipped_with_a_note() {
    for text in [".#.\nSE#\nShortest path: 1\n", "1 0 1\n1 1 0\n\nAnswer: 3\nSource: a book\n", "101\n110\n정답 3\n"]
    {
        assert_reads(text, "101/110");
        assert!(notes(&read(text)).contains("footer"), "{text}");
    }
    assert_refused("1,0,1\n1,1,0\nabc,1,1\n", &["f:3:", "'abc'"]);
}

#[test]
fn a_maze_may_be_drawn_with_zeros_and_spaces() {
    assert_reads("  000\n0   0\n0 0 0\n", "11000/01110/01010");
}

#[test]
fn a_short_row_opens_no_frame_that_is_complete() {
    let (closed, with_both_openings) = ("#####\n#S E#\n#  #\n#####\n", "# ###\n#   #\n#  #\n### #\n");
    for text in [closed, with_both_openings] {
        assert_refused(text, &["f:3:", "GridFormat(Chars)"]);
    }
    assert_refused("#####\n    #\n# #\n#  #\n#   #\n#####\n", &["f:3:"]);
    assert_reads_with(&GridReader::new().format(Format::Chars), closed, "00000/01110/01101/00000");
    assert_reads("#####\n    #\n# #\n#####\n", "00000/11110/01011/00000");
}

#[test]
fn an_empty_line_that_may_be_a_row_or_a_floor_is_refused() {
    assert_refused("S # E\n  #\n\n#####\n", &["f:3:", "row of spaces"]);
    assert_refused("110\n011\n010\n\n110\n011\n001\n", &["f:4:", "2 equal blocks"]);
    assert_reads("S # E\n     \n#####\n", "11011/11111/00000");
    assert_reads("S # E\n\n  #\n\n#####\n", "11011/11011/00000");
    assert_reads("#####\n#S E#\n\n#####\n", "00000/01110/00000");
    assert_reads("10\n11\n\n01\n00\n10\n11\n", "10/11/01/00/10/11");
}

#[test]
fn an_emoji_is_one_cell_with_or_without_its_selector() {
    for text in
        ["⬜\u{FE0F}⬛\u{FE0F}\n⬛🟩\n", "⬜\u{FE0F},⬛\u{FE0F}\n⬛,🟩\n", "[['⬜\u{FE0F}', '⬛'], ['⬛', '🟩']]"]
    {
        for wall in ["⬛", "⬛\u{FE0F}"] {
            assert_reads_with(&GridReader::new().wall(wall), text, "10/01");
        }
    }
}
