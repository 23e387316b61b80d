use crate::running::{Ports, run_members};
use crate::support::Scratch;

/// Sparse enough to have many layers and leave vertices unreached, and long enough to have several members' stripes.
fn edges(write: impl Fn(u32, u32) -> String) -> String {
    let mut rng = fastrand::Rng::with_seed(2);
    let random = std::iter::repeat_with(|| (rng.u32(1..=9000), rng.u32(1..=9000)));
    [(1, 2), (2, 3), (3, 1), (3, 4), (4, 5)]
        .into_iter()
        .chain(random)
        .take(20_000)
        .map(|(a, b)| write(a, b) + "\n")
        .collect()
}

fn with_graphs(scratch: Scratch) -> Scratch {
    let plain = edges(|a, b| format!("{a} {b}"));
    scratch
        .with("names.csv", "to,from\n".to_owned() + &edges(|a, b| format!("v{a},v{b}")))
        .with("sparse.txt", edges(|a, b| format!("{} {}", u64::from(a) * 400_009, u64::from(b) * 400_009)))
        .with("arcs.gr", "p sp 9005 20000\n".to_owned() + &edges(|a, b| format!("a {a} {b} 7")))
        .with("both.mtx", "%%MatrixMarket matrix coordinate pattern symmetric\n9000 9000 20000\n".to_owned() + &plain)
        .with("lists.txt", edges(|a, b| format!("{a}: {b} {}", a / 2)))
        .with("plain.txt", plain)
        .with("sources.txt", "3\n5\n")
}

const QUESTIONS: [&str; 11] = [
    "distances plain.txt --from 1",
    "distances plain.txt --directed --reverse --from 1 --from 4 --max-depth 6",
    "distances names.csv --directed --from v4 --avoid v2",
    "distances plain.txt --from 1 --avoid-edge 2 1 --avoid-edge 1 2 --avoid-edge 3 1",
    "distances names.csv --directed --reverse --from v1 --avoid-edge v2 v1",
    "distances sparse.txt --from 400009",
    "farthest arcs.gr --unweighted --from 1",
    "farthest both.mtx --directed --from-file sources.txt",
    "farthest arcs.gr --unweighted --from 9005",
    "spread lists.txt --from 1 --avoid 2",
    "spread plain.txt --from 1 --from 1 --steps 3",
];

#[test]
fn processes_and_members_that_each_read_a_share_give_the_answers_of_one() {
    let ports = Ports::pick(3);
    let scratch = with_graphs(ports.scratch());
    for (question, processes) in QUESTIONS.iter().zip((1..=4).cycle()) {
        let command = format!("graph {question} --json");
        let expected = scratch.run(&command).exits(0);
        let members = run_members(&scratch, &[command.as_str(); 3]);
        assert!(members.into_iter().all(|run| run.exits(0).stdout == expected.stdout), "{question}");
        let found = scratch.run(&format!("{command} --processes {processes}")).exits(0);
        assert!((found.stdout, found.stderr) == (expected.stdout, expected.stderr), "{question}");
    }
    scratch.run("graph distances plain.txt --from 1 -o one.csv").exits(0);
    scratch.run_with_input("graph distances --from 1 -o two.csv --processes 2", scratch.read("plain.txt")).exits(0);
    assert!(scratch.read("one.csv") == scratch.read("two.csv"));
    assert_eq!(
        scratch.run("graph spread plain.txt --from 1 --processes 2 --max-states 9 --json").exits(3).json()["stopped"],
        "max-states"
    );
}

#[test]
fn an_avoided_edge_must_exist() {
    let scratch = Scratch::new().with("chain.txt", "1 2\n2 3\n");
    for flags in ["--avoid-edge 1 2 --avoid-edge 1 3", "--directed --avoid-edge 2 1"] {
        let run = scratch.run(&format!("graph spread chain.txt --from 1 --processes 3 {flags}")).exits(2);
        assert!(run.stderr.contains("no edge leads from"), "{}", run.stderr);
    }
}

#[test]
fn a_member_refuses_a_bad_file_in_the_same_words() {
    let (ports, plain) = (Ports::pick(4), edges(|a, b| format!("{} {}", a % 50 + 1, b % 50 + 1)));
    let banner = "%%MatrixMarket matrix coordinate pattern general\n";
    for (text, flags) in [
        (format!("50 15000\n{plain}"), ""),
        (format!("{banner}50 50 20001\n{plain}"), ""),
        (format!("{banner}50 50 15000\n{plain}"), ""),
        (format!("50 20001\n{plain}0 1\n"), "--header counts"),
        (format!("{plain}7\n"), ""),
    ] {
        let (scratch, command) =
            (ports.scratch().with("bad.txt", text), format!("graph spread bad.txt --from 1 {flags}"));
        let expected = scratch.run(&command).exits(2).stderr;
        for rank in [0, 2] {
            assert_eq!(scratch.run(&format!("{command} --hosts hosts.txt --rank {rank}")).exits(2).stderr, expected);
        }
    }
}
