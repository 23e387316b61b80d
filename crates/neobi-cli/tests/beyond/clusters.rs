use std::fs;

use crate::ONE_WAY;
use crate::running::{Ports, run_members};
use crate::support::Scratch;

#[test]
fn any_number_of_processes_gives_the_table_of_one() {
    let scratch = Scratch::new().with("one-way.toml", ONE_WAY);
    for (puzzle, flags) in [
        ("slide:3x3", "--processes 1"),
        ("slide:1x1", "--processes 2"),
        ("slide:4x4 --max-depth 18", "--processes 2 --threads 4"),
        ("slide:4x4 --max-depth 18", "--processes 3 --spill runs --memory-limit 30M"),
        ("pancake:40 --max-depth 2", "--processes 4"),
        ("cube2 --max-depth 5", "--processes 5"),
        ("one-way.toml", "--processes 3 --checkpoint saved"),
    ] {
        let run = scratch.run(&format!("puzzle census {puzzle} --json {flags}")).exits(0);
        assert_eq!(run.stdout, scratch.run(&format!("puzzle census {puzzle} --json")).stdout, "{puzzle} {flags}");
        assert_eq!(run.stderr, "");
    }
    let piped = scratch.run_with_input("puzzle census --processes 2", ONE_WAY).exits(0);
    assert_eq!(piped.stdout, scratch.run("puzzle census one-way.toml").stdout);
}

#[test]
fn members_do_not_keep_each_other_awake() {
    let run = Scratch::new().run("puzzle census slide:2x3 --processes 24 --verbose").exits(0);
    let (_, sent) = run.stderr.split_once("the members sent ").unwrap();
    let bytes: u64 = sent.split(' ').next().unwrap().replace(',', "").parse().unwrap();
    // The table has 22 layers, and next to no states. Each message wakes its receiver.
    let each = bytes / (24 * 23 * 22);
    assert!(each < 900, "{each} bytes from each member to each other for a layer");
}

#[test]
fn every_member_of_a_hosts_file_prints_the_table() {
    let ports = Ports::pick(3);
    let (scratch, command) = (ports.scratch(), "puzzle census pancake:8 --json");
    for member in run_members(&scratch, &[command; 3]) {
        assert_eq!(member.exits(0).stdout, scratch.run(command).stdout);
    }
}

#[test]
fn a_cluster_goes_back_to_the_layer_that_all_its_members_have() {
    let scratch = Scratch::new();
    let command = "puzzle census slide:3x3 --processes 3 --checkpoint saved";
    scratch.run(&format!("{command} --max-depth 15")).exits(0);
    let file = fs::File::options().write(true).open(scratch.path("saved/neobi-1-15-15.states")).unwrap();
    file.set_len(file.metadata().unwrap().len() / 2).unwrap();

    let resumed = scratch.run(command).exits(0);
    assert!(resumed.stderr.contains("neobi-1-15-15.states") && resumed.stderr.contains("at depth 14"), "{resumed:?}");
    assert_eq!(resumed.stdout, scratch.run("puzzle census slide:3x3").stdout);
}

#[test]
fn one_members_wrong_folder_does_not_cost_the_others_their_checkpoints() {
    let ports = Ports::pick(2);
    let scratch = ports.scratch();
    let [right, wrong] = ["saved", "svaed"].map(|folder| format!("puzzle census slide:2x3 --checkpoint {folder}"));
    let expected = scratch.run(&format!("{right} --processes 2")).exits(0).stdout;
    for member in run_members(&scratch, &[right.as_str(), wrong.as_str()]) {
        member.refuses(&["lacks the share of member 1"]);
    }
    for member in run_members(&scratch, &[right.as_str(); 2]) {
        assert!(member.stderr.contains("complete table") && member.stdout == expected, "{member:?}");
    }
}

#[test]
fn bad_flags_and_hosts_files_are_refused() {
    let ports = Ports::pick(2);
    let scratch = ports.scratch().with("bad.txt", "# members\nnode-1\n").with("edges.txt", "a b 1\nb c 2\n");
    for (flags, parts) in [
        ("--processes 0", &["--processes", "from 1 to 64"][..]),
        ("--hosts hosts.txt", &["--rank"]),
        ("--rank 0", &["--hosts"]),
        ("--processes 2 --rank 0", &["--rank"]),
        ("--processes 2 --hosts hosts.txt --rank 0", &["--processes"]),
        ("--hosts hosts.txt --rank 2", &["hosts.txt", "0 to 1"]),
        ("--hosts bad.txt --rank 0", &["bad.txt:2", "host:port"]),
        ("--processes 2 --member-timeout 0", &["1 second"]),
    ] {
        scratch.run(&format!("puzzle census slide:2x2 {flags}")).refuses(parts);
    }
    for flag in ["--weighted", "--tree", "--nearest"] {
        scratch.run(&format!("graph distances edges.txt --from a --processes 2 {flag}")).refuses(&[flag]);
    }
    scratch.run("graph spread edges.txt --from a --processes 2 --draw spread.svg").refuses(&["--draw"]);
    let _taken = std::net::TcpListener::bind(&ports.addresses[0]).unwrap();
    scratch.run("puzzle census slide:2x2 --hosts hosts.txt --rank 0").refuses(&["cannot listen", &ports.addresses[0]]);
}
