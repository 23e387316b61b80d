//! Members that are missing, disagree, die or fall silent.

use std::io::Write;
use std::net::{TcpListener, TcpStream};

use crate::running::{Ports, Running, run_members, wait_for_depth};
use crate::support::Scratch;

/// It would run for weeks.
const ENDLESS: &str = "puzzle census slide:4x4 --checkpoint saved --json --verbose";

#[test]
fn a_missing_member_is_named() {
    let ports = Ports::pick(2);
    for (rank, missing) in [(0, 1), (1, 0)] {
        let run = ports
            .scratch()
            .run(&format!("puzzle census cube2 --json --hosts hosts.txt --rank {rank} --member-timeout 1"));
        run.refuses(&[&format!("member {missing} ({}) did not connect within 1 s", ports.addresses[missing])]);
    }
}

#[test]
fn members_that_disagree_refuse_to_start() {
    let ports = Ports::pick(2);
    let scratch = ports.scratch().with("a.txt", "0 1\n1 2\n2 3\n3 4\n").with("b.txt", "0 1\n1 2\n1 3\n3 4\n");
    for (commands, why) in [
        (["puzzle census slide:2x3", "puzzle census slide:3x2"], "another input"),
        (["puzzle census slide:2x3", "puzzle census slide:2x3 --max-depth 4"], "depth"),
        (["puzzle census slide:2x3", "puzzle census slide:2x3 --checkpoint saved"], "--checkpoint"),
        (["graph spread a.txt --from 0", "graph spread b.txt --from 0"], "another input"),
        (["graph spread a.txt --from 0", "graph spread a.txt --from 1"], "another question"),
    ] {
        for (rank, member) in run_members(&scratch, &commands).into_iter().enumerate() {
            member.refuses(&[&format!("member {}", 1 - rank), why]);
        }
    }
}

#[test]
fn a_member_of_another_version_is_refused() {
    let ports = Ports::pick(2);
    let (scratch, other) = (ports.scratch(), TcpListener::bind(&ports.addresses[0]).unwrap());
    let member = Running::start(&scratch, "puzzle census slide:2x3 --hosts hosts.txt --rank 1");
    let mut socket = other.accept().unwrap().0;
    socket.write_all(b"neobi 99.0.0 0 terms of its own\n").unwrap();
    member.finish().refuses(&["member 0", "runs neobi 99.0.0"]);
}

#[test]
fn a_caller_that_is_no_member_is_ignored() {
    let ports = Ports::pick(2);
    let scratch = ports.scratch();
    let first = Running::start(&scratch, "puzzle census slide:2x3 --hosts hosts.txt --rank 0 --member-timeout 300");
    let call = || std::iter::repeat_with(|| TcpStream::connect(&ports.addresses[0])).flatten().next().unwrap();
    let (_silent, mut lost) = (call(), call());
    lost.write_all(b"GET / HTTP/1.0\r\n\r\n").unwrap();
    let second = scratch.run("puzzle census slide:2x3 --hosts hosts.txt --rank 1").exits(0);
    assert_eq!(first.finish().exits(0).stdout, second.stdout);
}

#[test]
fn one_members_failure_reaches_the_others_with_its_cause() {
    let ports = Ports::pick(3);
    let scratch = ports.scratch().with("file", "");
    let commands = ["runs", "runs", "file"].map(|folder| format!("puzzle census slide:3x3 --spill {folder}"));
    for member in run_members(&scratch, &commands.each_ref().map(String::as_str)) {
        member.refuses(&["member 2", "cannot use \"file\""]);
    }
}

#[test]
fn members_do_not_outlive_a_killed_command() {
    let scratch = Scratch::new();
    let mut search = Running::start(&scratch, &format!("{ENDLESS} --processes 2"));
    wait_for_depth(&scratch, 12);
    search.kill();
    assert_eq!(search.finish().stdout, "");
    resumes_exactly(&scratch, 2);
}

fn resumes_exactly(scratch: &Scratch, processes: usize) {
    let resumed = scratch.run(&format!("{ENDLESS} --processes {processes} --max-depth 18")).exits(0);
    assert!(resumed.stderr.contains("resuming") && !resumed.stderr.contains("damaged"), "{resumed:?}");
    assert_eq!(resumed.json()["layers"], serde_json::json!(crate::FIFTEEN));
}

#[cfg(unix)]
mod signals {
    use super::*;
    use crate::running::signal;

    #[test]
    fn a_killed_member_is_named_and_the_rerun_resumes() {
        let scratch = Scratch::new();
        let mut search = Running::start(&scratch, &format!("{ENDLESS} --processes 3"));
        let members = [(); 3].map(|()| search.next_member());
        wait_for_depth(&scratch, 14);
        signal(members[1], libc::SIGKILL);
        search.finish().refuses(&["member 1", "was lost", "SIGKILL"]);
        resumes_exactly(&scratch, 3);
    }

    #[test]
    fn a_member_that_is_killed_or_falls_silent_is_named_by_all_the_others() {
        for (blow, flags, how) in
            [(libc::SIGKILL, "", "was lost"), (libc::SIGSTOP, "--member-timeout 5", "silent for 5 s")]
        {
            let ports = Ports::pick(3);
            let scratch = ports.scratch();
            let start = |rank| Running::start(&scratch, &format!("{ENDLESS} --hosts hosts.txt --rank {rank} {flags}"));
            let [first, mut second, third] = [0, 1, 2].map(start);
            let victim = second.next_member();
            wait_for_depth(&scratch, 10);
            signal(victim, blow);
            let others = [first.finish(), third.finish()];
            if blow == libc::SIGSTOP {
                signal(victim, libc::SIGKILL);
            }
            others.iter().for_each(|run| run.refuses(&[&format!("member 1 ({})", ports.addresses[1]), how]));
            second.finish().refuses(&["member 1", "SIGKILL"]);
        }
    }

    #[test]
    fn a_member_that_is_only_slow_is_waited_for() {
        let scratch = Scratch::new();
        let pipe = scratch.path("saved/neobi-0-7.manifest");
        std::fs::create_dir(scratch.path("saved")).unwrap();
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let search =
            Running::start(&scratch, "puzzle census slide:2x3 --checkpoint saved --processes 2 --member-timeout 5");
        // Members read it once they have met, and that lasts until it is closed.
        let writer = std::fs::File::options().write(true).open(&pipe).unwrap();
        std::thread::sleep(std::time::Duration::from_secs(7));
        std::fs::remove_file(pipe).unwrap();
        drop(writer);
        assert_eq!(search.finish().exits(0).stdout, scratch.run("puzzle census slide:2x3").stdout);
    }

    #[test]
    fn an_interrupt_ends_every_member() {
        let scratch = Scratch::new();
        let search = Running::start(&scratch, &format!("{ENDLESS} --processes 2"));
        wait_for_depth(&scratch, 10);
        signal(search.id(), libc::SIGTERM);
        search.finish().exits(130);
    }
}
