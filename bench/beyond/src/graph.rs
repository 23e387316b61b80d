//! A graph file read by one process, and by members that each keep a share of it.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::net::TcpListener;
use std::thread;

use bench_harness::{Table, Timing, data_folder, wanted};

use crate::way::{Way, megabytes};

const FILE: &str = "beyond-graph.txt";
const VERTICES: u32 = 1 << 20;
const EDGES: u32 = 1 << 24;

pub fn compare_members() {
    if !wanted("graph members") {
        return;
    }
    write_graph().expect("the graph can be written");
    let columns = ["Members of `--hosts`", "Time", "Largest process's peak", "Bytes sent a vertex"];
    let mut table = Table::new("A random graph of 2²⁴ edges, from the file to `spread`", &columns);
    let command = format!("graph spread {FILE} --from 0");
    let alone = Way::new(command.clone());
    let (time, expected) = alone.run();
    let shown = |seconds| Timing { name: String::new(), seconds }.time();
    table.row("No cluster", [shown(time.as_secs_f64()), megabytes(alone.peak.get()), String::new()]);

    for members in [2, 4] {
        write_hosts(members).expect("loopback has free ports");
        let run = |rank| {
            let member = Way::new(format!("{command} --hosts beyond-hosts.txt --rank {rank}"));
            let (time, answer) = member.run();
            assert_eq!(answer, expected, "member {rank} of {members} gives another answer");
            (time, member.peak.get(), member.bytes_a_state.take())
        };
        let outcomes = thread::scope(|scope| {
            let running: Vec<_> = (0..members).map(|rank| scope.spawn(move || run(rank))).collect();
            running
                .into_iter()
                .map(|member| member.join().expect("the member answers"))
                .reduce(|a, b| (a.0.max(b.0), a.1.max(b.1), a.2))
        });
        let (time, peak, sent) = outcomes.expect("there are members");
        table.row(&members.to_string(), [shown(time.as_secs_f64()), megabytes(peak), sent]);
    }
}

fn write_graph() -> io::Result<()> {
    let path = data_folder().join(FILE);
    if !path.exists() {
        let (mut rng, unfinished) = (fastrand::Rng::with_seed(1), path.with_extension("part"));
        let mut out = BufWriter::new(File::create(&unfinished)?);
        (0..EDGES).try_for_each(|_| writeln!(out, "{} {}", rng.u32(..VERTICES), rng.u32(..VERTICES)))?;
        out.flush()?;
        fs::rename(unfinished, path)?;
    }
    Ok(())
}

fn write_hosts(members: usize) -> io::Result<()> {
    let listeners = (0..members).map(|_| TcpListener::bind("127.0.0.1:0")).collect::<io::Result<Vec<_>>>()?;
    let lines = listeners.iter().map(|listener| Ok(format!("{}\n", listener.local_addr()?)));
    fs::write(data_folder().join("beyond-hosts.txt"), lines.collect::<io::Result<String>>()?)
}
