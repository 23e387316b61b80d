//! Random files: sound ones read back as written, and damaged ones never panic.

use fastrand::Rng;
use neobi::read::grid::GridReader;
use neobi::read::{Header, Input};

use crate::binary::{npy, png_row};
use crate::moving_ai::MAP;
use crate::{assert_reads, assert_reads_with};

#[test]
fn random_grids_read_back_in_every_text_format() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..40 {
        let (rows, columns) = (rng.usize(1..40), rng.usize(1..70));
        let density = rng.u8(..);
        let cells: Vec<Vec<bool>> = (0..rows).map(|_| (0..columns).map(|_| rng.u8(..) < density).collect()).collect();
        let write = |open: &str, wall: &str, gap: &str, row_gap: &str| {
            let row =
                |row: &Vec<bool>| row.iter().map(|&cell| if cell { open } else { wall }).collect::<Vec<_>>().join(gap);
            cells.iter().map(row).collect::<Vec<_>>().join(row_gap)
        };
        let expected = write("1", "0", "", "/");
        assert_reads(write(".", "#", "", "\n"), &expected);
        assert_reads(format!("[[{}]]", write("7", "0", ", ", "],\n[")), &expected);
        for gap in ["", " ", "  ", ",", ", ", ";", "\t"] {
            let text = write("1", "0", gap, "\n");
            assert_reads_with(&GridReader::new().header(Header::None), &text, &expected);
            assert_reads_with(
                &GridReader::new().header(Header::Counts),
                format!("{rows} {columns}\n{text}"),
                &expected,
            );
        }
        if columns > 2 {
            assert_reads(format!("A title\n{columns} {rows}\n{}", write("1.5", "0", " ", "\r\n")), &expected);
        }
    }
}

#[test]
fn damaged_files_give_a_grid_or_an_error_that_names_them() {
    let samples: [Vec<u8>; 12] = [
        "+--+--+\n|S    |\n+--+  +\n".into(),
        "미로 1\n2 3\n1 0 1\n1 1.5 0\n".into(),
        ",a,b\n0,\"1\",0\n1,1,1,\n".into(),
        "S #\n█.E\n".into(),
        "x = {'a': np.array([[1, 0], /* é */ [“1”, 1]]), # c\n new int[] {1; 2}}".into(),
        "[[[1,0],[0,0]],[list('.#'),[0,1]]]".into(),
        MAP.into(),
        "P2 # c\n2 2 300\n1 2 3 300\n".into(),
        b"P4 9 1\n\x12\x80".into(),
        b"P6 1 1 255\n\x12\x80\0".into(),
        npy("<i2", true, "1, 2, 2", &[1, 0, 0, 0, 2, 0, 3, 0]),
        png_row(2, 8, 6, &[9; 8]),
    ];
    let pieces =
        ["[", "]", "(", ")", "{", "}", ",", ";", "\"", "'", " ", "\t", "\n", "#", "0", "9", "-", "é", "=", "/"];
    let readers =
        [GridReader::new(), GridReader::new().wall("0").weighted(true), GridReader::new().header(Header::Names)];
    let mut rng = Rng::with_seed(2);
    let mut sound = 0;
    for _ in 0..10_000 {
        let mut bytes = rng.choice(&samples).unwrap().clone();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..=bytes.len());
            let end = bytes.len().min(at + if rng.u8(..8) == 0 { 99 } else { rng.usize(..3) });
            let piece = if rng.u8(..8) == 0 {
                vec![rng.u8(..)]
            } else {
                rng.choice(pieces).unwrap().repeat(rng.usize(..3)).into()
            };
            bytes.splice(at..end, piece);
        }
        match rng.choice(&readers).unwrap().read(Input::from_bytes("f", &bytes)) {
            Ok(file) => sound += usize::from(file.grid().shape().contains(file.default_ends().goals()[0])),
            Err(error) => assert_eq!(error.name(), Some("f"), "{error}"),
        }
    }
    assert!(sound > 1000, "only {sound} files were still sound");
}
