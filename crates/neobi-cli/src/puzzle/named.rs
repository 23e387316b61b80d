//! `neobi puzzle solve` and `census`, which take a puzzle by its name or from a file.

use std::path::{Path, PathBuf};

use neobi::puzzle::{Permutation, Slide};
use neobi::read::puzzle;
use neobi::text::quote;

use super::solution::Solution;
use super::{Shared, read_argument, slide};
use crate::beyond::Beyond;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Report, counted, grouped};

const CUBES: [&str; 3] = ["cube2", "cube2:half", "cube2:quarter"];
const PUZZLES: &str = "slide:3x4, pancake:10, cube2 (half turns count as one move), cube2:quarter, or a puzzle file";

#[derive(clap::Args)]
pub struct SolveFlags {
    #[arg(help = PUZZLES)]
    puzzle: Option<PathBuf>,
    /// The label of the piece at each position; several all start together
    #[arg(long, value_name = "STATE", required = true, allow_hyphen_values = true)]
    from: Vec<String>,
    /// The goal, in which ? matches any piece; of several, the nearest wins [default: the solved state]
    #[arg(long, value_name = "STATE", allow_hyphen_values = true)]
    to: Vec<String>,
    #[command(flatten)]
    shared: Shared,
}

#[derive(clap::Args)]
pub struct CensusFlags {
    #[arg(help = PUZZLES)]
    puzzle: Option<PathBuf>,
    #[command(flatten)]
    shared: Shared,
    #[command(flatten)]
    beyond: Beyond,
}

enum Puzzle {
    Slide(Box<Slide>),
    Permutation(Permutation),
}

fn open(argument: Option<&Path>, context: &Context) -> Result<Puzzle, Failure> {
    let name = argument.and_then(Path::to_str).unwrap_or("-");
    let unknown =
        || Failure::bad_input(format!("{} is neither a puzzle nor a file; a puzzle is {PUZZLES}", quote(name)));
    let size = |text: &str| text.parse::<usize>().map_err(|_| unknown());
    let lower_case = name.to_ascii_lowercase();
    let built_in = match lower_case.split_once(':').unwrap_or((&lower_case, "half")) {
        ("cube2", "half") => Ok(Puzzle::Permutation(Permutation::pocket_cube())),
        ("cube2", "quarter") => Ok(Puzzle::Permutation(Permutation::pocket_cube_in_quarter_turns())),
        ("pancake" | "pancakes", count) if name.contains(':') => {
            Permutation::pancakes(size(count)?).map(Puzzle::Permutation)
        }
        ("slide", shape) if name.contains(':') => {
            let (rows, columns) = shape.split_once(['x', '×']).ok_or_else(unknown)?;
            Slide::new(size(rows)?, size(columns)?).map(|slide| Puzzle::Slide(Box::new(slide)))
        }
        _ if name != "-" && !name.contains(['.', '/', '\\']) && !Path::new(name).exists() => return Err(unknown()),
        _ => {
            let setup = puzzle::permutation(context.open(argument)?)?;
            context.notes(setup.notes);
            Ok(Puzzle::Permutation(setup.puzzle))
        }
    };
    built_in.map_err(Failure::bad_input)
}

fn summary(puzzle: &Permutation) -> String {
    let (pieces, moves) = (puzzle.labels(&puzzle.solved()).len(), puzzle.move_names().len());
    format!("{}, {}", counted(pieces as u64, ["piece", "pieces"]), counted(moves as u64, ["move", "moves"]))
}

pub fn solve(flags: &SolveFlags, context: &Context) -> Outcome {
    let shared = &flags.shared;
    let puzzle = match open(flags.puzzle.as_deref(), context)? {
        Puzzle::Slide(slide) => return slide::solve_between(*slide, &flags.from, &flags.to, shared, context),
        Puzzle::Permutation(puzzle) => puzzle,
    };
    let source = |text: &String| {
        read_argument("--from", text, |input| puzzle::arrangement(input, &puzzle)).map(|(state, _)| state)
    };
    let sources = flags.from.iter().map(source).collect::<Result<Vec<_>, _>>()?;
    let goal =
        |text: &String| read_argument("--to", text, |input| puzzle::pattern(input, &puzzle)).map(|(goal, _)| goal);
    let goals = flags.to.iter().map(goal).collect::<Result<Vec<_>, _>>()?;
    context.say_text(summary(&puzzle));
    let search = shared.search(&puzzle, sources.clone(), context);
    let path = if goals.is_empty() { search.path_to(&puzzle.solved())? } else { search.path_to_patterns(&goals)? };
    let solution = path
        .as_ref()
        .map(|path| Solution::new(&puzzle, path, path.states().iter().map(|state| puzzle.labels(state).join(" "))));
    let scene = || Ok(neobi_view::scenes::permutation(&puzzle, &sources[0], path.as_ref()));
    let mut report = shared.report(solution.as_ref()).scene(scene);
    let is_cube =
        flags.puzzle.as_ref().is_some_and(|name| CUBES.iter().any(|cube| name.as_os_str().eq_ignore_ascii_case(cube)));
    if is_cube && solution.is_none() && shared.depth.max_depth.is_none() {
        report =
            report.line("Only U, R and F turn: name the colours so that the corner between D, L and B is in place.");
    }
    context.answer(report, &shared.output)
}

pub fn census(flags: &CensusFlags, context: &Context) -> Outcome {
    let layers = match open(flags.puzzle.as_deref(), context)? {
        Puzzle::Slide(slide) => {
            context.say_text(slide::summary(&slide));
            flags.beyond.census::<Slide>(context, &slide, slide.solved(), flags.shared.depth.max_depth)?
        }
        Puzzle::Permutation(puzzle) => {
            context.say_text(summary(&puzzle));
            flags.beyond.census::<Permutation>(context, &puzzle, puzzle.solved(), flags.shared.depth.max_depth)?
        }
    };
    let (states, depth) = (layers.iter().sum::<u64>(), layers.len() as u64 - 1);
    let total = counted(states, ["state", "states"]);
    let line = match flags.shared.depth.max_depth {
        Some(limit) if limit.whole == depth => format!("{total} within distance {}.", grouped(depth)),
        _ => format!("{total}, the farthest at distance {}.", grouped(depth)),
    };
    let report = Report::new().line(line).layers(["depth", "states"], &layers).key("states", states);
    context.answer(report, &flags.shared.output)
}
