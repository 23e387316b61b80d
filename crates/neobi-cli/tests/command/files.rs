//! Writing a file loses nothing of the user's.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::support::{Run, Scratch};

const EDGES: &str = "source,target\na,b\n";

#[test]
fn the_file_behind_standard_input_is_never_overwritten() {
    for (input, output) in [("e.csv", "-o e.csv"), ("e.names.csv", "-o e.npy"), ("e.svg", "--draw e.svg")] {
        let scratch = Scratch::new().with(input, EDGES);
        let arguments: Vec<_> = "graph distances --from a".split(' ').chain(output.split(' ')).collect();
        Run::of(scratch.command(&arguments).stdin(File::open(scratch.path(input)).unwrap())).refuses(&["is the input"]);
        assert_eq!(scratch.read(input), EDGES);
    }
}

#[test]
fn the_image_of_a_ros_map_is_never_overwritten() {
    let scratch = Scratch::new().with("map.yaml", "image: /moved/map.png\nresolution: 0.05\nfree_thresh: 0.196\n");
    let mut image = Vec::new();
    png::Encoder::new(&mut image, 2, 1).write_header().unwrap().write_image_data(&[254, 254]).unwrap();
    let scratch = scratch.with("map.png", &image);
    scratch.run("grid islands map.yaml --draw map.png").refuses(&["is the input"]);
    assert_eq!(fs::read(scratch.path("map.png")).unwrap(), image);
    scratch.run("grid islands map.yaml --draw other.png").exits(0);
}

#[test]
fn the_names_beside_an_array_replace_only_their_like() {
    let scratch = Scratch::new().with("e.csv", EDGES).with("f.csv", "source,target\na,c\n");
    let save = |graph: &str| scratch.run(&format!("graph distances {graph} --from a -o x.npy"));
    for own in ["name,phone\nAda,1\n", "vertex\nmine\n"] {
        fs::write(scratch.path("x.names.csv"), own).unwrap();
        save("e.csv").refuses(&["x.names.csv", "move it"]);
        assert!(scratch.read("x.names.csv") == own && !scratch.path("x.npy").exists());
    }

    fs::write(scratch.path("x.npy"), "copied just after the names").unwrap();
    save("e.csv").refuses(&["x.names.csv", "move it"]);

    fs::remove_file(scratch.path("x.names.csv")).unwrap();
    save("e.csv").exits(0);
    save("f.csv").exits(0);
    assert_eq!(scratch.read("x.names.csv"), "vertex\na\nc\n");

    let edited = File::options().write(true).open(scratch.path("x.names.csv")).unwrap();
    edited.set_modified(SystemTime::now() + Duration::from_secs(600)).unwrap();
    drop(edited);
    save("e.csv").refuses(&["x.names.csv"]);
    save("f.csv").exits(0);
}

#[cfg(unix)]
#[test]
fn what_a_killed_run_left_is_cleared_and_a_live_draft_is_not() {
    let names = |scratch: &Scratch| fs::read_dir(scratch.path("")).unwrap().count();
    let line: String = (0..2000).map(|vertex| format!("{vertex} {}\n", vertex + 1)).collect();
    for command in ["graph distances e.txt --from 0 -o d.csv", "judge gen 2178 --size max -o ."] {
        let scratch = Scratch::new().with("e.txt", &line).with(".neobi-config", "");
        let live = neobi::Draft::new(&scratch.path("live.csv")).unwrap();
        // The system kills a process that writes past this limit.
        assert_eq!(scratch.limited("-f 1", command).output().unwrap().status.code(), None);
        assert_eq!(names(&scratch), 4);
        scratch.run(command).exits(0);
        assert_eq!(names(&scratch), if command.starts_with("judge") { 5 } else { 4 });
        live.keep().unwrap();
    }
}

fn with_read_only(name: &str) -> Scratch {
    let scratch = Scratch::new().with(name, "");
    let mut permissions = fs::metadata(scratch.path(name)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(scratch.path(name), permissions).unwrap();
    scratch
}

#[test]
fn a_result_that_cannot_be_written_is_refused_before_any_work() {
    for command in ["graph distances absent.csv --from a", "graph index absent.csv"] {
        with_read_only("d.csv").run(&format!("{command} -o d.csv")).refuses(&["cannot write d.csv", "read-only"]);
    }
}

#[test]
fn a_picture_that_cannot_be_written_leaves_the_answer() {
    let scratch = with_read_only("p.svg").with("e.csv", EDGES).with("maze.txt", "2 2\n11\n11\n");
    for command in [
        "graph path e.csv --from a --to b",
        "graph path e.csv --from a --to b --all",
        "judge solve 2178 maze.txt",
        "judge check 2178 maze.txt",
        "judge gen 2178",
    ] {
        let run = scratch.run(&format!("{command} --draw p.svg")).exits(2);
        assert!(run.stderr.contains("read-only"), "{run:?}");
        assert_eq!(run.stdout, scratch.run(command).stdout);
    }
}
