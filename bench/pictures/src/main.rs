//! What a picture of a large search costs: the whole command with `--draw`, beside the same command without it.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use bench_harness::{Entrant, Table, data_folder, neobi, race, run_measured, wanted};

const SIDE: usize = 2001;
const ROUNDS: usize = 11;

/// A perfect maze, dug depth first, with an opening at two corners.
fn maze() -> Vec<bool> {
    let (mut rng, mut is_open, mut stack) = (fastrand::Rng::with_seed(1), vec![false; SIDE * SIDE], vec![SIDE + 1]);
    for cell in [1, SIDE + 1, SIDE * SIDE - 2] {
        is_open[cell] = true;
    }
    while let Some(&cell) = stack.last() {
        let (row, column) = (cell / SIDE, cell % SIDE);
        let ways = [
            (row > 1, cell.wrapping_sub(2 * SIDE)),
            (row < SIDE - 2, cell + 2 * SIDE),
            (column > 1, cell - 2),
            (column < SIDE - 2, cell + 2),
        ];
        let fresh: Vec<usize> =
            ways.into_iter().filter(|&(fits, next)| fits && !is_open[next]).map(|way| way.1).collect();
        match rng.choice(fresh) {
            Some(next) => {
                (is_open[next], is_open[cell.midpoint(next)]) = (true, true);
                stack.push(next);
            }
            None => drop(stack.pop()),
        }
    }
    is_open
}

/// A quarter of the cells are walls, but none near the two corners. Noise is the worst case for compression.
fn rubble() -> Vec<bool> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..SIDE * SIDE).map(|cell| !(8..2 * SIDE - 10).contains(&(cell / SIDE + cell % SIDE)) || rng.u8(..4) > 0).collect()
}

fn solve<'a>(name: &str, input: &'a Path, picture: Option<&'a Path>) -> Entrant<'a> {
    Entrant::self_timed(name, move || {
        let mut command = neobi();
        command.args(["grid", "path"]).arg(input).stderr(std::process::Stdio::null());
        command.args(picture.into_iter().flat_map(|file| ["--draw".as_ref(), file.as_os_str()]));
        let (run, mut answer) = (run_measured(&mut command), DefaultHasher::new());
        assert_eq!(run.status, 0, "there is a path");
        run.stdout.hash(&mut answer);
        (run.time, answer.finish())
    })
}

fn main() {
    let mut table = Table::new("Pictures of a 2001 x 2001 grid", &["Picture", "Read and solve", "With --draw", "File"]);
    for (name, generate) in [("maze", maze as fn() -> Vec<bool>), ("rubble", rubble)] {
        let input = data_folder().join(format!("picture-{name}.txt"));
        let line =
            |row: &[bool]| row.iter().map(|&is_open| if is_open { '.' } else { '#' }).chain(['\n']).collect::<String>();
        fs::write(&input, generate().chunks(SIDE).map(line).collect::<String>()).expect("the input can be written");
        for format in ["png", "svg", "html", "gif"].into_iter().filter(|format| wanted(&format!("{name} {format}"))) {
            let (row, picture) = (format!("{name} {format}"), input.with_extension(format));
            let drawing = solve("drawn", &input, Some(&picture)).max_rounds(if format == "png" { ROUNDS } else { 3 });
            let timings = race(&row, ROUNDS, vec![solve("plain", &input, None), drawing]);
            let megabytes = fs::metadata(&picture).expect("the picture was written").len() as f64 / 1e6;
            table.row(&row, [timings[0].time(), timings[1].against(&timings[0]), format!("{megabytes:.1} MB")]);
        }
    }
}
