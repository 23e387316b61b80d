//! Running out of memory.

use std::io::Write;

use crate::support::{Run, Scratch};

/// Without holding it: on Linux a child's peak memory starts from its parent's.
fn with_repeated(name: &str, rows: &str, times: usize) -> Scratch {
    let scratch = Scratch::new();
    let mut file = std::fs::File::create(scratch.path(name)).unwrap();
    (0..times).for_each(|_| file.write_all(rows.as_bytes()).unwrap());
    scratch
}

#[test]
fn memory_that_the_system_refuses_is_status_3() {
    let rows = ["10".repeat(1500), "01".repeat(1500)].map(|row| row + "\n").concat();
    let scratch = with_repeated("board.txt", &rows, 1500);
    let run = Run::of(&mut scratch.limited("-v 300000", "grid islands board.txt --json")).exits(3);
    assert!(run.stderr.contains("stopped: the system has no more memory"), "{run:?}");
    assert_eq!(run.json()["stopped"], "memory-limit");
}

#[test]
fn a_picture_without_memory_leaves_the_answer() {
    let scratch = with_repeated("open.txt", &("1".repeat(4000) + "\n"), 4000);
    let command = "grid spread open.txt --from 0,0 --threads 1 --memory-limit 1G --json --draw a.png";
    let run = Run::of(&mut scratch.limited("-d 70000", command)).exits(3);
    assert!(run.stderr.contains("stopped: the system has no more memory"), "{run:?}");
    assert_eq!(run.json()["reached"], 16_000_000);
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 1);
}

#[test]
fn reading_stops_before_it_takes_a_block_beyond_the_limit() {
    let header = format!("{:<117}\n", "{'descr': '|u1', 'fortran_order': False, 'shape': (8000, 8000), }");
    let scratch = Scratch::new().with("zeros.npy", [b"\x93NUMPY\x01\x00\x76\x00", header.as_bytes()].concat());
    let file = std::fs::File::options().write(true).open(scratch.path("zeros.npy")).unwrap();
    file.set_len(128 + 64_000_000).unwrap();

    #[expect(clippy::zombie_processes, reason = "`wait4` waits for it")]
    let child = scratch.limited("-c 0", "grid info zeros.npy --memory-limit 56M 2> /dev/null").spawn().unwrap();
    let mut status = 0;
    // SAFETY: zeros are a valid `rusage`, and both places outlive the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::wait4(child.id() as i32, &mut status, 0, &mut usage);
        usage
    };
    assert_eq!(libc::WEXITSTATUS(status), 3);
    assert!(usage.ru_maxrss <= 56 << 10, "{} KiB", usage.ru_maxrss);
}
