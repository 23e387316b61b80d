//! Moving AI maps and scenarios.

use neobi::grid::Cell;
use neobi::read::grid::{EndsRule, Scenario};
use neobi::read::{Input, ReadError};

use crate::{assert_reads, assert_refused, read};

pub const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n";

fn scenarios(text: &str) -> Result<Vec<Scenario>, ReadError> {
    Ok(Scenario::read_all(Input::from_bytes("s", text.as_bytes()), read(MAP).grid())?.0)
}

#[test]
fn letters_are_terrain_and_mark_no_end() {
    assert_reads(MAP, "1111/0000");
    assert_reads("My map\n\ntype octile \r\nwidth 4\r\nheight 2\r\nmap\r\n.GS. \r\n\r\n@OTW", "1111/0000");
    assert_eq!(read(MAP).default_ends().rule(), EndsRule::Corners);
    assert_refused(MAP.replace('W', "#"), &["f:6:", "'#'"]);
}

#[test]
fn rows_are_held_to_the_header() {
    assert_refused(MAP.replace("height 2", "height 3"), &["f:2:", "truncated"]);
    assert_refused(MAP.replace("height 2", "height 1"), &["f:6:"]);
    assert_refused(MAP.replace("width 4", "width 5"), &["f:5:", "is 4"]);
    assert_refused(MAP.replace("width 4", "width four"), &["f:3:"]);
    assert_refused(MAP.replace("width 4\n", ""), &["'width W'"]);
    assert_refused(MAP.replace('2', "2000000000"), &["f:2:", "limit"]);
}

#[test]
fn x_is_the_column() {
    let [scenario] = scenarios("version 1\n\n0\tmy maps/a.map\t4\t2\t3\t0\t1\t0\t2.5\n").unwrap()[..] else { panic!() };
    assert_eq!((scenario.source(), scenario.goal()), (Cell::new(0, 3), Cell::new(0, 1)));
    assert_eq!((scenario.line(), scenario.length()), (3, 2.5));
}

#[test]
fn a_bad_query_is_refused_with_its_line() {
    let queries = [
        "0 a 4 2 0 0 1 0",
        "0 a 2 4 0 0 1 0 1",
        "0 a 4 2 4 0 1 0 1",
        "0 a 4 2 0 0 1 1 1",
        "0 a 4 2 0 -1 1 0 1",
        "0 a 4 2 0 0 1 0 nan",
    ];
    for query in queries {
        assert_eq!(scenarios(&format!("version 1\n{query}\n")).unwrap_err().line(), Some(2), "{query}");
    }
    assert!(scenarios("version 1\n").unwrap_err().cause().contains("empty"));
}
