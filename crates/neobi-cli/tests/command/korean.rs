//! Every kind of thing that the command says, in Korean.

use super::support::{Run, Scratch};

/// Words that no Korean sentence, flag or file name here has.
const ENGLISH: [&str; 13] =
    ["the", "is", "of", "are", "and", "or", "with", "not", "in", "error", "note", "usage", "default"];

fn scratch() -> Scratch {
    Scratch::new()
        .with("roads.csv", "from,to,minutes\n가,나,1\n나,다,1\n가,다,10\n라,마,1\n")
        .with("strengths.txt", "1 2 0.5\n2 3 0.5\n")
        .with("negative.csv", "from,to,cost\n가,나,-1\n")
        .with("pairs.txt", "가 다\n가 라\n")
        .with("maze.txt", "S.#.\n..#E\n....\n")
        .with("block.txt", "0 0 0\n0 1 0\n0 0 0\n")
        .with("coins.txt", "###\no.o\n#.#\n")
        .with("map.map", "type octile\nheight 1\nwidth 3\nmap\n...\n")
        .with("map.scen", "version 1\n0\tmap.map\t3\t1\t0\t0\t2\t0\t5\n")
        .with("hosts.txt", "nonsense\n")
}

#[track_caller]
pub fn assert_korean(arguments: &str, run: &Run) {
    for text in [&run.stdout, &run.stderr] {
        let words = text.split(|letter: char| !letter.is_alphabetic() && !"-_".contains(letter));
        let english: Vec<_> = words.filter(|word| ENGLISH.contains(&word.to_lowercase().as_str())).collect();
        assert!(english.is_empty(), "{arguments} says {english:?}: {run:#?}");
    }
    assert!(
        (run.stdout.clone() + &run.stderr).chars().any(|letter| ('각'..='힣').contains(&letter)),
        "{arguments}: {run:#?}"
    );
}

#[test]
fn answers_notes_and_errors() {
    let scratch = scratch();
    for (status, arguments) in [
        (0, "graph info roads.csv"),
        (0, "graph path roads.csv --from 가 --to 다 --count --verbose"),
        (1, "graph path roads.csv --from 가 --to 라 --reverse"),
        (0, "graph path roads.csv --pairs pairs.txt"),
        (0, "graph path strengths.txt --from 1 --to 3"),
        (0, "graph distances roads.csv --from 가 --nearest --tree"),
        (0, "graph distances roads.csv --from 가 -o out.npy"),
        (0, "graph farthest roads.csv --from 가"),
        (0, "graph spread roads.csv --from 가 --processes 2"),
        (0, "graph path roads.csv --from 가 --to 다 --alternatives 2"),
        (2, "graph path roads.csv --from 가 --to 다 --avoid-edge 가 라"),
        (0, "graph index roads.csv -o roads.neobi --verbose"),
        (2, "graph info roads.neobi --directed"),
        (2, "grid path maze.txt --pairs hosts.txt"),
        (2, "puzzle slide 1,2/2,0"),
        (2, "puzzle solve cube2 --from x"),
        (0, "graph components roads.csv"),
        (0, "graph diameter roads.csv"),
        (2, "graph path roads.csv --from 가 --to 바"),
        (2, "graph path roads.csv --from 가 --to 나 --avoid 나"),
        (2, "graph path negative.csv --from 가 --to 나"),
        (2, "graph info missing.csv"),
        (2, "graph info roads.csv --format wrong"),
        (2, "graph info roads.csv -o roads.csv"),
        (2, "graph distances roads.csv --from 가 --processes 2"),
        (2, "graph spread roads.csv --from 가 --hosts hosts.txt --rank 0"),
        (0, "grid info maze.txt"),
        (0, "grid path maze.txt --corners one"),
        (0, "grid distances maze.txt --from 0,0 --from 2,3 --nearest"),
        (0, "grid islands maze.txt"),
        (0, "grid melt block.txt"),
        (1, "grid scenarios map.map map.scen"),
        (2, "grid path maze.txt --from 0,2"),
        (2, "grid path maze.txt --from 9,9"),
        (2, "grid path maze.txt --from-mark Z"),
        (2, "grid path maze.txt --moves 26"),
        (2, "grid melt block.txt --sides 9"),
        (2, "grid distances block.txt"),
        (0, "puzzle slide 1,2/0,3"),
        (1, "puzzle slide 2,1/3,0"),
        (0, "puzzle numbers --from 5 --to 17 --count"),
        (0, "puzzle coins coins.txt"),
        (0, "puzzle census pancake:4 --checkpoint saved"),
        (0, "puzzle census pancake:4 --checkpoint saved"),
        (3, "puzzle census slide:3x3 --max-states 50"),
        (2, "puzzle census pancake:999"),
        (2, "puzzle census rubik"),
        (2, "puzzle numbers --from 5 --to -17"),
        (2, "puzzle numbers --from 5 --to 17 --moves ^2"),
        (2, "grid path --threads 0"),
        (2, "grid pth"),
        (2, "graph path --wrong"),
        (2, "graph path"),
        (2, "graph info --directed --undirected"),
    ] {
        assert_korean(arguments, &scratch.run(&format!("{arguments} --lang ko")).exits(status));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_unless_the_flag_does() {
    let (scratch, arguments) = (scratch(), ["grid", "path", "maze.txt", "--lang", "en"]);
    let run = |arguments| Run::of(scratch.command(arguments).env_remove("LANGUAGE").env("LC_ALL", "ko_KR.UTF-8"));
    assert!(run(&arguments[..3]).stdout.starts_with("최단 경로: 이동 6번, 7칸."));
    assert!(Run::of(scratch.command(&arguments[..3]).env("LANGUAGE", "ko")).stdout.starts_with("Shortest path"));
    assert!(run(&arguments).stdout.starts_with("Shortest path: 6 moves, 7 cells."));
}

#[test]
fn only_the_notes_of_json_change() {
    let scratch = scratch();
    let [mut english, mut korean] =
        ["en", "ko"].map(|lang| scratch.run(&format!("grid path maze.txt --json --lang {lang}")).json());
    assert_ne!(english["notes"].take(), korean["notes"].take());
    assert_eq!(english, korean);
}
