//! Where a search starts and ends.

use serde_json::json;

use crate::{answer, grid};

#[test]
fn a_note_says_which_default_was_taken() {
    assert!(grid("path", "E.S").exits(0).stderr.contains("from the start mark (0,2) to the goal mark (0,0)"));
    assert!(grid("path", "#.#/#../###").exits(0).stderr.contains("opening in the border (1,2)"));
    assert!(grid("spread", ".S.").exits(0).stderr.contains("from the start mark (0,1)"));
    assert_eq!(grid("path --from 0,0 --to 0,1", "E.S").exits(0).stderr.lines().count(), 1);
    grid("spread", "...").refuses(&["--from row,column"]);
}

#[test]
fn one_end_is_enough() {
    assert_eq!(answer("path --from 0,2", "E....")["distance"], 2);
    assert_eq!(answer("path --to 0,1", ".....")["distance"], 1);
    assert_eq!(answer("path --from 2,1", "#.#/#.#/#.#")["path"], json!([[2, 1], [1, 1], [0, 1]]));
}

#[test]
fn marks_are_open_and_the_nearest_goal_wins() {
    assert_eq!(answer("path --from-mark a --to-mark b", "b..a.b")["path"], json!([[0, 3], [0, 4], [0, 5]]));
    assert_eq!(answer("path --open .", "S.E")["distance"], 2);
    assert_eq!(answer("path --invert", "S#E")["distance"], 2);
    assert_eq!(answer("path --wall -1 --from-mark -2", "0 -2 0")["distance"], 1);
    grid("path --from-mark x", "...").refuses(&["no cell holds 'x'"]);
}

#[test]
fn an_end_on_a_wall_or_off_the_grid_is_refused() {
    grid("path", "01/11").refuses(&["start, 0,0, is a wall", "--invert"]);
    grid("path --to 0,1", "10/11").refuses(&["goal, 0,1, is a wall", "--to"]);
    grid("path --from 2,0", "111/111").refuses(&["row must be from 0 to 1"]);
    grid("path --to 0,-1", "111/111").refuses(&["column must be from 0 to 2"]);
    grid("path --from 0,0", "[[[1]]]").refuses(&["layer,row,column"]);
    grid("path --from S", "S.").refuses(&["row,column"]);
    assert_eq!(answer("path --from (0,1) --to [0,0]", "..")["distance"], 1);
}
