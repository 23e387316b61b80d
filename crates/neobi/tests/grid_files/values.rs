//! Files read by value, and the units of a ROS map.

use neobi::Budget;
use neobi::grid::Cell;
use neobi::read::Input;
use neobi::read::grid::{GridFile, GridReader};

use crate::binary::npy;
use crate::{assert_refused, notes, read, read_with};

fn by_value() -> GridReader {
    GridReader::new().by_value(true)
}

fn labels(file: &GridFile) -> Vec<u32> {
    file.grid().components(&Budget::new()).unwrap().into_labels()
}

#[test]
fn every_value_is_open_but_the_walls() {
    assert_eq!(labels(&read_with(&by_value(), "RRG\n#SG\n")), [1, 1, 2, 0, 3, 2]);
    assert_eq!(labels(&read_with(&by_value(), "-1 -1 0\n2.5 2.50 inf\n")), [1, 1, 0, 2, 2, 0]);
    assert_eq!(labels(&read_with(&by_value().wall("-1"), "-1 0 0\n7 7 0\n")), [0, 1, 1, 2, 2, 1]);
    assert_eq!(labels(&read_with(&by_value().open("a").open("b"), "aab\ncbb\n")), [1, 1, 2, 0, 2, 2]);
    let large = "[[864691135000000001, 864691135000000001, 864691135000000002]]";
    assert_eq!(labels(&read_with(&by_value(), large)), [1, 1, 2]);
    let many = Vec::from_iter((2..1002).map(|cell| (cell / 2).to_string())).join(",");
    assert!(labels(&read_with(&by_value(), format!("[[{many}]]"))).into_iter().eq((2..1002).map(|cell| cell / 2)));
}

#[test]
fn arrays_of_every_integer_type_and_order_agree() {
    for (kind, width, end, is_fortran) in
        ["i", "u"].into_iter().flat_map(|kind| [1, 2, 4, 8].map(|width| (kind, width))).flat_map(|(kind, width)| {
            [('<', false), ('<', true), ('>', true)].map(|(end, is_fortran)| (kind, width, end, is_fortran))
        })
    {
        let cells: [i64; 6] = if is_fortran { [-2, 0, -2, 3, 3, 3] } else { [-2, -2, 3, 0, 3, 3] };
        let bytes = |cell: i64| {
            if end == '<' { cell.to_le_bytes()[..width].to_vec() } else { cell.to_be_bytes()[8 - width..].to_vec() }
        };
        // Only cells that are aligned are read in place.
        for padding in 0..8 {
            let shape = format!("2, 3{}", " ".repeat(padding));
            let data = npy(&format!("{end}{kind}{width}"), is_fortran, &shape, &cells.map(bytes).concat());
            let file = read_with(&by_value(), &data);
            assert_eq!(labels(&file), [1, 1, 2, 0, 2, 2], "{end}{kind}{width}");
            assert_eq!(file.cells_holding("3"), [(0, 2), (1, 1), (1, 2)].map(Cell::from));
            let file = read_with(&by_value().wall("-2").wall("3.0").wall("259").mark("3"), &data);
            assert_eq!(labels(&file), if kind == "i" { [0, 0, 1, 2, 1, 1] } else { [1, 1, 2, 3, 2, 2] });
            assert!(notes(&file).contains("259"));
        }
    }
}

#[test]
#[cfg(feature = "images")]
fn dark_levels_and_colours_of_equal_brightness_are_values_of_their_own() {
    assert_eq!(labels(&read_with(&by_value(), "P2 5 1 255\n1 2 0 200 200\n")), [1, 2, 0, 3, 3]);
    let colours = "P3 5 1 255\n200 0 0  200 0 1  200 0 1  0 0 0  0 0 1\n";
    assert_eq!(labels(&read_with(&by_value(), colours)), [1, 2, 2, 0, 3]);
    assert_eq!(labels(&read_with(&by_value().wall("#c80001"), colours)), [1, 0, 0, 2, 3]);
    for name in ["labels_i32.tif", "layers_u16.tif"] {
        let read = |reader: GridReader| {
            reader.read(Input::open(format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR")))?)
        };
        // An inverted grid is not made in place.
        let [in_place, general] = [by_value(), by_value().wall("0").invert(true)].map(|reader| read(reader).unwrap());
        assert!(
            in_place.grid().shape().cells().all(|cell| in_place.grid().is_open(cell) != general.grid().is_open(cell))
        );
    }
}

#[test]
#[cfg(feature = "images")]
fn a_ros_map_has_a_resolution_and_an_origin() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("floor.pgm"), "P2 2 1 255\n254 254\n").unwrap();
    let map = |settings: &str| {
        std::fs::write(folder.path().join("map.yaml"), format!("image: floor.pgm\n{settings}\n")).unwrap();
        let grid =
            GridReader::new().read(Input::open(folder.path().join("map.yaml")).unwrap()).map(GridFile::into_grid);
        grid.map(|grid| (grid.spacing().map(<[f64]>::to_vec), grid.origin())).map_err(|error| error.to_string())
    };
    let placed = Ok((Some(vec![0.5; 2]), Some([-1.0, 2.0, 0.25])));
    assert_eq!(map("resolution: 0.5\norigin: [-1, 2.0, 0.25]"), placed);
    assert_eq!(map("name: origin\nold: {resolution: 9}\norigin:\n- -1\n- 2\n- 0.25\nresolution: 5e-1"), placed);
    assert_eq!(map("negate: 0"), Ok((None, None)));
    for (settings, cause) in
        [("resolution: 0", "positive"), ("resolution: 5cm", "5cm"), ("resolution: 1\norigin: 3", "yaw")]
    {
        assert!(map(settings).unwrap_err().contains(cause), "{settings}");
    }
}

#[test]
fn a_point_that_may_set_thousands_apart_is_refused() {
    for text in ["1;2,5\n4;1.200\n", "1;950\n4;1.200\n"] {
        assert_refused(text, &["f:2:", "'1.200'"]);
    }
    assert_eq!(read("1,950\n4,1.200\n").numbers(), [1.0, 950.0, 4.0, 1.2]);
}
