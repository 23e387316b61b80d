use serde_json::{Value, json};

use crate::puzzle;

#[track_caller]
fn stopped(arguments: &str, limit: &str) -> Value {
    let object = puzzle(&format!("{arguments} --json")).exits(3).json();
    assert!(object["stopped"] == limit && object.get("distance").is_none(), "{object}");
    object
}

#[test]
fn a_census_of_wide_boards_ends_with_the_layers_that_it_finished() {
    let layers = stopped("census slide:5x5 --memory-limit 24M", "memory-limit")["layers"].take();
    assert_eq!(layers.as_array().unwrap()[..6], [1, 2, 4, 10, 26, 64].map(|size| json!(size)));
}

#[test]
fn a_board_that_is_too_hard_gets_a_lower_bound() {
    let board = "24_23_22_21_20/19_18_17_16_15/14_13_12_11_10/9_8_7_6_5/4_3_2_1_0";
    let bound = stopped(&format!("slide {board} --memory-limit 24M"), "memory-limit")["lower_bound"].take();
    // The tiles' distances from home add up to 100.
    assert!(bound.as_u64().unwrap() >= 100);
    assert!(puzzle(&format!("slide {board} --max-states 100")).exits(3).stdout.contains("at least"));
}
