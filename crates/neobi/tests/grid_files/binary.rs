//! PNG, Netpbm and NumPy files.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use neobi::grid::Cell;
use neobi::read::grid::GridReader;

use crate::{assert_reads, assert_reads_with, assert_refused, assert_refused_with, notes, read, read_with};

const GREY: u8 = 0;
const RGB: u8 = 2;
const PALETTE: u8 = 3;
const GREY_ALPHA: u8 = 4;
const RGBA: u8 = 6;

/// A PNG file from its header fields, its chunks before the pixels, and its unfiltered lines.
fn png_with(
    size: [u32; 2],
    [depth, colour, interlace]: [u8; 3],
    chunks: &[(&[u8], &[u8])],
    lines: &[&[u8]],
) -> Vec<u8> {
    let header = [&size[0].to_be_bytes()[..], &size[1].to_be_bytes(), &[depth, colour, 0, 0, interlace]].concat();
    let mut pixels = ZlibEncoder::new(Vec::new(), Compression::fast());
    lines.iter().for_each(|line| pixels.write_all(&[&[0], *line].concat()).unwrap());
    let pixels = pixels.finish().unwrap();
    let mut file = b"\x89PNG\r\n\x1A\n".to_vec();
    for (kind, data) in [&[(&b"IHDR"[..], &header[..])], chunks, &[(b"IDAT", &pixels), (b"IEND", b"")]].concat() {
        let body = [kind, data].concat();
        file.extend([&(data.len() as u32).to_be_bytes()[..], &body, &crc32fast::hash(&body).to_be_bytes()].concat());
    }
    file
}

pub fn png_row(width: u32, depth: u8, colour: u8, row: &[u8]) -> Vec<u8> {
    png_with([width, 1], [depth, colour, 0], &[], &[row])
}

pub fn npy(descr: &str, is_fortran: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': ({shape}), }}  \n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data].concat()
}

#[test]
fn light_pixels_are_open_in_every_colour_type() {
    let images = [
        png_row(3, 1, GREY, &[0b1010_0000]),
        png_row(3, 2, GREY, &[0b1101_1000]),
        png_row(3, 4, GREY, &[0xF7, 0x80]),
        png_row(3, 8, GREY, &[255, 127, 128]),
        png_row(3, 16, GREY, &[255, 255, 127, 255, 128, 0]),
        png_row(3, 8, RGB, &[255, 255, 0, 0, 0, 255, 0, 255, 0]),
        png_row(3, 16, RGB, &[[255; 6], [20; 6], [200; 6]].concat()),
        png_row(3, 8, GREY_ALPHA, &[255, 255, 0, 255, 0, 0]),
        png_row(3, 16, GREY_ALPHA, &[[255; 4], [0, 0, 255, 255], [0; 4]].concat()),
        png_row(3, 8, RGBA, &[[255; 4], [0, 0, 0, 200], [0, 0, 0, 100]].concat()),
        png_row(3, 16, RGBA, &[[255; 8], [0, 0, 0, 0, 0, 0, 255, 255], [0; 8]].concat()),
        png_with([3, 1], [1, PALETTE, 0], &[(b"PLTE", &[255, 255, 255, 0, 0, 0])], &[&[0b0100_0000]]),
        png_with([3, 1], [8, PALETTE, 0], &[(b"PLTE", &[0; 6]), (b"tRNS", &[0])], &[&[0, 1, 0]]),
    ];
    for image in images {
        assert_reads(image, "101");
    }
    assert!(notes(&read(png_row(1, 8, RGBA, &[0; 4]))).contains("transparent"));
}

#[test]
fn interlaced_passes_land_in_their_places() {
    // A 3 x 2 image has pixels in passes 1, 4, 6 and 7.
    assert_reads(png_with([3, 2], [8, GREY, 1], &[], &[&[255], &[255], &[0], &[255, 255, 0]]), "101/110");
    assert_reads(
        png_with([3, 2], [16, GREY, 1], &[], &[&[255, 0], &[255, 0], &[0, 255], &[255, 0, 255, 0, 0, 9]]),
        "101/110",
    );
}

#[test]
fn the_threshold_is_a_brightness_at_any_depth() {
    let reader = GridReader::new().threshold(200.0);
    assert_reads_with(&reader, png_row(3, 8, GREY, &[199, 200, 255]), "011");
    assert_reads_with(&reader, png_row(2, 16, GREY, &[199, 199, 200, 200]), "01");
    assert_reads_with(&reader, "P2 3 1 10\n7 8 10\n", "011");
    assert_refused_with(&GridReader::new().threshold(256.0), "P1 1 1 0", &["0 to 255"]);
    let mask = png_row(2, 8, GREY, &[0, 1]);
    assert_reads(&mask, "01");
    assert_reads_with(&GridReader::new().wall("0"), &mask, "01");
    let costs = read_with(&GridReader::new().weighted(true), png_row(2, 16, GREY, &[0, 3, 1, 0])).into_grid();
    assert_eq!([0, 1].map(|column| costs.cost(Cell::new(0, column))), [Some(3.0), Some(256.0)]);
}

#[test]
fn a_declared_size_is_checked_before_any_pixel() {
    assert_refused(png_with([100_000, 100_000], [8, GREY, 0], &[], &[]), &["limit", "1073741824"]);
    assert_refused(png_with([30_000, 30_000], [8, GREY, 0], &[], &[]), &["truncated"]);
    assert_refused("P5 100000 100000 255\n", &["limit"]);
    assert_refused("P2 30000 30000 255\n1", &["truncated"]);
    assert_refused("P4 30000 30000\n1", &["truncated"]);
    assert_refused(npy("<f8", false, "4294967296, 4294967296", &[]), &["limit"]);
    assert_refused(npy("<f8", false, "30000, 30000", &[]), &["truncated"]);
}

#[test]
fn in_netpbm_images_black_is_a_wall() {
    let images: [&[u8]; 9] = [
        b"P1\n# a comment\n3 2\n0 1 0\n0 0 1\n",
        b"\xEF\xBB\xBFP1\r\n3 2\r\n010001",
        b"P2 3 2 15\n15 7 8\n9 15 0\n",
        b"P2 3 2 1000\n1000 499 500\n999 999 0\n",
        b"P3 3 2 1\n1 1 1 0 0 1 0 1 0\n1 1 0 1 1 1 1 0 0\n",
        b"P4\n3 2\n\x40\x20",
        b"P5\n3 2\n255\n\xFF\n\x80\xC0\xFF\x20",
        b"P5 3 2 65535\n\xFF\0\0\xFF\x80\0\xC0\0\xFF\0\x20\0",
        b"P6\n3 2\n255\n\xFF\xFF\xFF\0\0\xFF\0\xFF\0\xFF\xFF\0\xFF\xFF\xFF\xFF\0\0",
    ];
    for image in images {
        assert_reads(image, "101/110");
    }
    assert_reads("P1 maze\n101\n110\n", "101/110");
    assert_refused("P2 2 1 15\n1 x\n", &["damaged"]);
    assert_refused("P2 2 1 15\n1 1 1\n", &["more pixels"]);
    assert_refused("P2 2 1 0\n0 0\n", &["damaged"]);
}

#[test]
fn numpy_arrays_of_every_type_and_byte_order_agree() {
    let minus_one_as_wall = GridReader::new().wall("-1").wall("0");
    let twos: [(&str, &[u8], &[u8]); 12] = [
        ("b1", &[1], &[0]),
        ("u1", &[2], &[0]),
        ("i1", &[2], &[255]),
        ("u2", &2_u16.to_le_bytes(), &[0; 2]),
        ("i2", &2_i16.to_le_bytes(), &[255; 2]),
        ("u4", &2_u32.to_le_bytes(), &[0; 4]),
        ("i4", &2_i32.to_le_bytes(), &[255; 4]),
        ("u8", &2_u64.to_le_bytes(), &[0; 8]),
        ("i8", &2_i64.to_le_bytes(), &[255; 8]),
        ("f2", &0x4000_u16.to_le_bytes(), &0xBC00_u16.to_le_bytes()),
        ("f4", &2_f32.to_le_bytes(), &(-1_f32).to_le_bytes()),
        ("f8", &2_f64.to_le_bytes(), &(-0_f64).to_le_bytes()),
    ];
    for (kind, two, wall) in twos {
        let little = [two, wall, wall, two, two, wall].concat();
        let big: Vec<u8> = little.chunks(two.len()).flat_map(|element| element.iter().rev().copied()).collect();
        for (order, data) in [('<', little), ('>', big)] {
            let file = npy(&format!("{order}{kind}"), false, "2, 3", &data);
            assert_reads_with(&minus_one_as_wall, &file, "100/110");
            let holding = read_with(&minus_one_as_wall, &file).cells_holding(if kind == "b1" { "1" } else { "2" });
            assert_eq!(holding.len(), 3, "{order}{kind}");
        }
    }
    assert_reads(npy("<U1", false, "1, 2", b".\0\0\0#\0\0\0"), "10");
}

#[test]
fn fortran_order_is_undone() {
    let (layers, rows, columns) = (3, 5, 21);
    let data: Vec<u8> = (1..=layers * rows * columns).flat_map(|number| (number as u16).to_le_bytes()).collect();
    let file = read(npy("<u2", true, "3, 5, 21", &data));
    for cell in file.grid().shape().cells() {
        let stored_at = cell.layer + layers * (cell.row + rows * cell.column);
        assert_eq!(file.cells_holding(&(stored_at + 1).to_string()), [cell]);
    }
    assert_reads(npy("|u1", true, "2, 3", &[1, 1, 0, 1, 1, 0]), "101/110");
}

#[test]
fn numpy_arrays_that_are_no_grid_are_refused() {
    assert_refused(npy("|u1", false, "2,", &[1, 1]), &["not 1"]);
    assert_refused(npy("|u1", false, "1, 1, 1, 1", &[1]), &["not 4"]);
    assert_refused(npy("|u1", false, "0, 3", &[]), &["empty"]);
    assert_refused(npy("|O", false, "1, 1", &[0; 8]), &["'|O'"]);
    assert_refused(npy("<c8", false, "1, 1", &[0; 8]), &["'<c8'"]);
    assert_refused(npy("<f4", false, "1, 1", &f32::NAN.to_le_bytes()), &["cell 0,0", "nan"]);
    assert_refused(npy("|u1", false, "1, 1", &[1, 1]), &["more data"]);
    assert_refused(b"\x93NUMPY\x02\x00\xFF\xFF\xFF\xFF{", &["header"]);
}
