//! Workbooks and Parquet files.
#![cfg(all(feature = "xlsx", feature = "parquet"))]

use neobi::read::graph::{Format, GraphFile, GraphReader};
use neobi::read::{Input, ReadError};

use crate::{distance, reader, rows, weighted};

fn open(name: &str) -> Input<'static> {
    Input::open(format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn read(reader: &GraphReader, name: &str) -> Result<GraphFile, ReadError> {
    reader.read(open(name))
}

#[test]
fn they_are_read_as_the_table_that_they_hold() {
    let parquet = ["snappy", "gzip", "lz4", "zstd"].map(|codec| (format!("edges_{codec}.parquet"), Format::Parquet));
    let books = ["edges", "sheets"].map(|name| (format!("{name}.xlsx"), Format::Xlsx));
    for (name, format) in parquet.into_iter().chain(books) {
        let file = read(&weighted(), &name).unwrap();
        assert_eq!((file.format(), file.edge_count(), distance(&file, "a", "d")), (format, 4, 4.5), "{name}");
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let cause = |reader: &GraphReader, name| read(reader, name).unwrap_err().to_string();
    assert!(cause(&reader().sheet("Roads"), "sheets.xlsx").contains("'Edges', 'Maze' or 'Cells'"));
    assert!(cause(&reader(), "no_workbook.zip").contains("unpack"));
    assert!(cause(&reader(), "edges_brotli.parquet").contains("not supported"));
    assert!(cause(&reader(), "maze.bmp").contains("image"));
}

#[test]
fn a_small_file_cannot_unpack_past_the_limit() {
    assert!(reader().read(open("edges.xlsx").max_bytes(1 << 13)).unwrap_err().cause().contains("limit"));
    assert!(reader().read(open("million_rows.parquet").max_bytes(1 << 16)).unwrap_err().cause().contains("limit"));
}

#[test]
fn a_merged_cell_counts_in_each_of_its_rows_unless_it_is_a_title() {
    assert_eq!(rows(&read(&reader().sheet("Edges"), "merged.xlsx").unwrap()), "a:b,c b:a,d c:a d:b");
}

#[test]
fn a_cell_that_spoils_a_sheet_is_pointed_out() {
    assert!(read(&reader().sheet("Lists"), "merged.xlsx").unwrap_err().cause().contains("several vertices"));
    assert_eq!(read(&reader().sheet("Lists").format(Format::Xlsx), "merged.xlsx").unwrap().edge_count(), 2);
    let formula = read(&reader().sheet("Formula"), "merged.xlsx").unwrap_err();
    assert!(formula.line() == Some(3) && formula.cause().contains("column 2 of this row was never calculated"));
    for error in [read(&reader().sheet("Far"), "merged.xlsx"), read(&reader(), "far_cell.xlsx")].map(Result::unwrap_err)
    {
        assert!(error.cause().contains("far from all the others"), "{error}");
    }
}
