//! `neobi puzzle slide`.

use std::path::{Path, PathBuf};

use neobi::puzzle::{Board, Slide};
use neobi::read::puzzle::{self, Setup};
use neobi::read::{Input, ReadError};
use neobi::text::escape;

use super::solution::Solution;
use super::{Shared, read_argument};
use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Flags {
    /// Rows of tiles with 0 for the blank, as in "1 2 3/4 0 6/7 5 8", or a file of them [default: standard input]
    #[arg(value_name = "BOARD")]
    board: Option<PathBuf>,
    /// The goal, in which ? matches any tile; of several, the nearest wins [default: the tiles ascending, with the blank last]
    #[arg(long, value_name = "BOARD")]
    to: Vec<PathBuf>,
    #[command(flatten)]
    shared: Shared,
}

pub fn run(flags: &Flags, context: &Context) -> Outcome {
    let Setup { puzzle, start, notes, .. } = read_board("board", flags.board.as_deref(), context, puzzle::slide)?;
    context.notes(notes);
    solve(puzzle, &[start], &flags.to, &flags.shared, context)
}

/// Reads the argument called `name`, or the file that it names.
fn read_board<T>(
    name: &str,
    argument: Option<&Path>,
    context: &Context,
    read: impl FnOnce(Input<'_>) -> Result<T, ReadError>,
) -> Result<T, Failure> {
    Ok(match argument.and_then(Path::to_str).filter(|text| is_board(text) && !Path::new(text).is_file()) {
        Some(text) => read_argument(name, text, read)?,
        None => read(context.open(argument)?)?,
    })
}

/// Whether `text` is more like a board, perhaps with a slip in it, than like the name of a file.
fn is_board(text: &str) -> bool {
    let tiles = text.chars().filter(|&c| c.is_ascii_digit() || c == '?').count();
    let letters = text.chars().filter(|&c| c.is_alphabetic() || c == '.').count();
    tiles > letters && (letters == 0 || text.contains([' ', ',']))
}

/// `neobi puzzle solve slide:RxC`.
pub fn solve_between(slide: Slide, from: &[String], to: &[String], shared: &Shared, context: &Context) -> Outcome {
    let mut sources = Vec::new();
    for text in from {
        let (board, notes) = read_board("--from", Some(text.as_ref()), context, |input| puzzle::board(input, &slide))?;
        context.notes(notes);
        sources.push(board);
    }
    solve(slide, &sources, to, shared, context)
}

fn solve(mut slide: Slide, sources: &[Board], to: &[impl AsRef<Path>], shared: &Shared, context: &Context) -> Outcome {
    let mut goals = Vec::new();
    for text in to {
        let read = |input: Input<'_>| puzzle::board_pattern(input, &slide);
        let (goal, notes) = read_board("--to", Some(text.as_ref()), context, read)?;
        context.notes(notes);
        goals.push(goal);
    }
    context.say_text(summary(&slide));
    let folder = cache_folder();
    if let Some(folder) = &folder {
        slide = slide.cache_in(folder);
    }
    let search = shared.search(&slide, sources.iter().copied(), context);
    let path = if goals.is_empty() { search.path_to(&slide.solved()) } else { search.path_to_patterns(&goals) };
    if let (Some(error), Some(folder)) = (slide.cache_error(), folder) {
        let place = format!("{}: {}", folder.display(), error.kind());
        let remedy = "set NEOBI_CACHE_DIR to a folder that can be written, or they are built each time";
        context.note_text(format_args!("the tables could not be saved in {}; {remedy}", escape(&place)));
    }
    let path = path?;
    let solution =
        path.as_ref().map(|path| Solution::new(&slide, path, path.states().iter().map(|&board| text(&slide, board))));
    let mut report =
        shared.report(solution.as_ref()).scene(|| Ok(neobi_view::scenes::slide(&slide, sources[0], path.as_ref())));
    if solution.is_none() && shared.depth.max_depth.is_none() {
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
