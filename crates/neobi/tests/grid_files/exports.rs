//! What other tools print and export.

use super::{assert_reads, assert_reads_with, assert_refused, assert_refused_with, notes, read};
use neobi::read::grid::GridReader;

#[test]
fn tables_are_read_as_they_print() {
    for text in [
        "| a | b | c |\n|---|---|---|\n| 1 | 0 | 1 |\n| 1 | 1 | 0 |\n",
        "|    |   0 |   1 |   2 |\n|---:|----:|----:|----:|\n|  0 |   1 |   0 |   1 |\n|  1 |   1 |   1 |   0 |\n",
        "| 1 | 0 | 1 |\n|---|---|---|\n| 1 | 1 | 0 |\n",
        "|   |   |   |\n|---|---|---|\n| 1 | 0 | 1 |\n| 1 | 1 | 0 |\n",
        "A =\n\n     1     0     1\n     1     1     0\n\n",
        "     [,1] [,2] [,3]\n[1,]    1    0    1\n[2,]    1    1    0\n",
        "행,1,2,3\n1,1,0,1\n2,1,1,0\n",
        "구분,가열,나열,다열\n1행,1,0,1\n2행,1,1,0\n",
    ] {
        assert_reads(text, "101/110");
    }
    assert_reads_with(&GridReader::new().open(" "), "+--+\n|  |\n+--+\n", "0000/0110/0000");
}

#[test]
fn a_flat_array_is_folded_by_its_declaration_or_its_lines() {
    for text in ["A = [1 0 1\n     1 1 0];", "int a[2][3] = {1,0,1,1,1,0};", "int a[] = {\n1,0,1,\n1,1,0,\n};"] {
        assert_reads(text, "101/110");
        assert!(notes(&read(text)).contains("2 x 3"), "{text}");
    }
    assert_reads("[1, 0, 1,\n 1, 1]", "10111");
    assert_refused("A = [1 0 1\n     1 -1 0];", &["f:2:", "1,1"]);
}

#[test]
fn numbers_that_may_label_columns_or_rows_are_a_question() {
    assert_refused("0 1 2 3\n1 0 1 1\n1 1 0 1\n", &["f:1:", "Header(Names)"]);
    for text in ["0,1,2\n1,0,1\n1,1,0\n", "0,1,2,3\n5,0,5,5\n5,5,0,5\n"] {
        assert_refused(text, &["f:1:", "Header(Names)"]);
    }
    let indexed = "0,1,0,1\n1,1,1,0\n2,0,1,1\n";
    assert_refused(indexed, &["RowLabels(true)", "RowLabels(false)"]);
    assert_reads_with(&GridReader::new().row_labels(true), indexed, "101/110/011");
    assert_reads_with(&GridReader::new().row_labels(false), indexed, "0101/1110/1011");
    assert_eq!(notes(&read("1,2,3\n4,5,6\n7,8,9\n")) + &notes(&read("1 2 3\n4 8 2\n1 5 3\n")), "");
}

#[test]
fn a_sparse_first_row_is_no_size() {
    let walls = GridReader::new().wall("1");
    assert_reads_with(&walls, ",1,,\n,,1,\n1,,,\n", "1011/1101/0111");
    assert_reads_with(&walls, "1|1|1|1\n|1|1|\n|||\n1|1|1|1\n", "0000/1001/1111/0000");
    assert_refused_with(&walls, ",2,,\n,,1,\n1,,,\n", &["f:1:", "Header(None)"]);
    assert_refused_with(&walls, "3,4,,\n,,1,\n,,,\n1,,,\n", &["f:1:", "Header(Counts)"]);
}
