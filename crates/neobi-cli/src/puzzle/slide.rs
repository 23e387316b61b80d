//! `neobi puzzle slide`.

use std::path::{Path, PathBuf};

use neobi::puzzle::{Board, Slide};
use neobi::read::escape;
use neobi::read::puzzle::{self, Setup};

use super::solution::Solution;
use super::{Shared, read_argument};
use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Flags {
    /// Rows of tiles with 0 for the blank, as in "1 2 3/4 0 6/7 5 8", or a file of them [default: standard input]
    #[arg(value_name = "BOARD")]
    board: Option<PathBuf>,
    /// The goal; of several, the nearest wins [default: the tiles ascending, with the blank last]
    #[arg(long, value_name = "BOARD")]
    to: Vec<PathBuf>,
    #[command(flatten)]
    shared: Shared,
}

pub fn run(flags: &Flags, context: &Context) -> Outcome {
    let Setup { puzzle, start, .. } = read_board("board", flags.board.as_deref(), context)?;
    solve(puzzle, &[start], &flags.to, &flags.shared, context)
}

/// Reads a board from the argument called `name`, or from the file that it names.
fn read_board(name: &str, argument: Option<&Path>, context: &Context) -> Result<Setup<Slide>, Failure> {
    let is_board = |text: &&str| {
        !Path::new(text).is_file() && text.contains(|c: char| c.is_ascii_digit()) && {
            let letters = text.chars().filter(|c| c.is_alphabetic() || *c == '.').count();
            letters == 0 || letters < text.split([' ', ',']).count() / 2
        }
    };
    let setup = match argument.and_then(Path::to_str).filter(is_board) {
        Some(text) => read_argument(name, text, puzzle::slide)?,
        None => puzzle::slide(context.open(argument)?)?,
    };
    context.notes(&setup.notes);
    Ok(setup)
}

/// Reads a board that has to be one of `slide`'s.
fn read_board_of(slide: &Slide, name: &str, argument: &Path, context: &Context) -> Result<Board, Failure> {
    let setup = read_board(name, Some(argument), context)?;
    match (setup.puzzle.shape(), slide.shape()) {
        (given, wanted) if given == wanted => Ok(setup.start),
        ((rows, columns), (wanted_rows, wanted_columns)) => Err(Failure::BadInput(format!(
            "{name} is a {rows} x {columns} board, but the puzzle is {wanted_rows} x {wanted_columns}; end each row with /"
        ))),
    }
}

/// `neobi puzzle solve slide:RxC`.
pub fn solve_between(slide: Slide, from: &[String], to: &[String], shared: &Shared, context: &Context) -> Outcome {
    let sources = from.iter().map(|board| read_board_of(&slide, "--from", board.as_ref(), context));
    let sources = sources.collect::<Result<Vec<_>, _>>()?;
    solve(slide, &sources, to, shared, context)
}

fn solve(mut slide: Slide, sources: &[Board], to: &[impl AsRef<Path>], shared: &Shared, context: &Context) -> Outcome {
    let goals = to.iter().map(|board| read_board_of(&slide, "--to", board.as_ref(), context));
    let mut goals = goals.collect::<Result<Vec<_>, _>>()?;
    if goals.is_empty() {
        goals.push(slide.solved());
    }
    context.say_what_was_read(summary(&slide));
    let folder = cache_folder();
    if let Some(folder) = &folder {
        slide = slide.cache_in(folder);
    }
    let path = shared.search(&slide, sources.iter().copied(), context).path_to_any(goals.iter().copied());
    if let (Some(error), Some(folder)) = (slide.cache_error(), folder) {
        let place = format!("{}: {}", folder.display(), error.kind());
        let remedy = "set NEOBI_CACHE_DIR to a folder that can be written, or they are built each time";
        context.note(format_args!("the tables could not be saved in {}; {remedy}", escape(&place)));
    }
    let solution =
        path?.map(|path| Solution::new(&slide, &path, path.states().iter().map(|&board| text(&slide, board))));
    let mut report = shared.report(solution.as_ref());
    if !sources.iter().any(|&source| goals.iter().any(|&goal| slide.connects(source, goal))) {
        report = report.line(match slide.shape() {
            (1, _) | (_, 1) => "Tiles in a single line cannot pass each other.",
            _ => "The board has the wrong parity: it could be solved if two of its tiles changed places.",
        });
    }
    context.answer(report, &shared.output)
}

pub fn summary(slide: &Slide) -> String {
    let (rows, columns) = slide.shape();
    format!("{rows} x {columns} sliding puzzle")
}

fn text(slide: &Slide, board: Board) -> String {
    let tiles: Vec<String> = slide.tiles(board).iter().map(u8::to_string).collect();
    tiles.chunks(slide.shape().1).map(|row| row.join(" ")).collect::<Vec<_>>().join("/")
}

/// Where pattern databases are kept: `NEOBI_CACHE_DIR`, or `neobi` in the user's cache folder.
pub fn cache_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("NEOBI_CACHE_DIR").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("neobi")))
}
