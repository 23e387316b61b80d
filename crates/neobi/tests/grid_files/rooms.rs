//! Mazes drawn with posts and lines.

use neobi::Search;
use neobi::read::grid::{EndsRule, Format, GridReader};

use crate::{assert_refused, read, read_with};

fn distance(text: &str) -> (EndsRule, u32) {
    let file = read(text);
    let ends = file.ends().unwrap();
    let distances = Search::new(file.grid(), ends.sources().to_vec()).distances().unwrap();
    (ends.rule(), distances.get(&ends.goals()[0]).unwrap())
}

#[test]
fn a_move_goes_to_the_next_room() {
    assert_eq!(distance("+  +--+\n|  |\n+  +  +\n|     |\n+--+--+\n"), (EndsRule::Openings, 3));
    assert_eq!(distance("Round 1\no---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n"), (EndsRule::Marks, 3));
    assert_eq!(distance("  +-+-+\n  |   |\n  +-+ +\n  |   |\n  +-+-+\n"), (EndsRule::Corners, 2));
}

#[test]
fn naming_a_character_reads_it_by_characters() {
    let text = "+--+--+\n|     |\n+--+--+\n";
    assert_eq!((read(text).format(), read(text).grid().shape().cell_count()), (Format::Rooms, 2));
    assert_eq!(read_with(&GridReader::new().open(" "), text).grid().open_count(), 5);
}

#[test]
fn a_faulty_drawing_is_refused_at_its_line() {
    assert_refused("+--+--+\n|  |  |\n+--+--+\n| |   |\n+--+--+\n", &["f:4:"]);
    assert_refused("+--+--+\n|  |  |\n+--+--+\n|  |  |\n", &["f:4:", "posts"]);
    assert_refused("+--+--+\n|  |  |  |\n+--+--+\n", &["f:2:"]);
}
