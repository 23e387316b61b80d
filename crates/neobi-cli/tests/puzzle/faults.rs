use crate::support::Scratch;
use crate::{puzzle, puzzle_in};

#[test]
fn bad_arguments_get_their_cause_and_remedy() {
    let faults: [(&str, &[&str]); 17] = [
        ("slide 1_2/2_0", &["tile 2 is there twice", "3 is missing"]),
        ("slide 1_2/x_0", &["expected a tile"]),
        ("slide 1_2/3_0 --to 1_2_3/4_5_0", &["--to", "2 x 3", "2 x 2"]),
        ("slide board15.txt", &["board15.txt"]),
        ("slide - --to -", &["standard input can be read only once"]),
        ("census slide:6x6", &["25 cells"]),
        ("census slide:0x3", &["25 cells"]),
        ("census slide:3", &["slide:3x4"]),
        ("census pancake:0", &["1 to 256"]),
        ("census cube3", &["cube2:quarter"]),
        ("solve pancake:3 --from 1_2", &["--from", "3 positions"]),
        ("solve pancake:3 --from 1_2_?", &["only in a goal"]),
        ("solve pancake:3 --from 1_2_3 --to 1_1_?", &["--to", "too often"]),
        ("numbers --from 1 --to 200000", &["200000", "--range"]),
        ("numbers --from 1 --to 2 --moves ^2", &["+k"]),
        ("numbers --from 1 --to 2 --moves /0", &["divides by zero"]),
        ("numbers --from 1 --to 3 --moves +1:0,+2:0,-2:0,-1:0 --range 0..5 --count", &["cost 0", "--count"]),
    ];
    faults.into_iter().for_each(|(arguments, parts)| puzzle(arguments).refuses(parts));
}

#[test]
fn a_bad_file_gets_its_name_and_line() {
    let scratch = Scratch::new()
        .with("board.txt", "1 2 3\n\n4 5 6\n7 7 0\n")
        .with("coins.txt", "o.\n.O\n")
        .with("p.toml", "goal = \"1 2\"\n\n[moves]\nA = \"(1 3)\"\n");
    puzzle_in(&scratch, "slide board.txt").refuses(&["board.txt:4"]);
    puzzle_in(&scratch, "coins coins.txt").refuses(&["coins.txt:2"]);
    puzzle_in(&scratch, "census p.toml").refuses(&["p.toml:4", "from 1 to 2"]);
}
