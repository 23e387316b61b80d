//! `neobi puzzle slide`.

use std::path::{Path, PathBuf};

use neobi::read::Input;
use neobi_ask::puzzle::Task;

use super::PuzzleFlags;
use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Flags {
    #[arg(value_name = "BOARD", help = "help-slide-board")]
    board: Option<PathBuf>,
    #[arg(long, value_name = "BOARD", help = "help-slide-to")]
    to: Vec<PathBuf>,
    #[command(flatten)]
    common: PuzzleFlags,
}

pub fn run(flags: &Flags, context: &Context) -> Outcome {
    let board = open_board(context, "board", flags.board.as_deref())?;
    let goals = flags.to.iter().map(|goal| open_board(context, "--to", Some(goal))).collect::<Result<_, _>>()?;
    flags.common.solve(context, Task::slide(board, goals, cache_folder().as_deref())?)
}

/// The argument called `name`, or the file that it names.
pub fn open_board<'a>(context: &Context, name: &str, argument: Option<&'a Path>) -> Result<Input<'a>, Failure> {
    match argument.and_then(Path::to_str).filter(|text| is_board(text) && !Path::new(text).is_file()) {
        Some(text) => Ok(Input::from_bytes(name, text.as_bytes())),
        None => context.open(argument),
    }
}

/// Whether `text` is more like a board, perhaps with a typing error, than like the name of a file.
fn is_board(text: &str) -> bool {
    let tiles = text.chars().filter(|&c| c.is_ascii_digit() || c == '?').count();
    let letters = text.chars().filter(|&c| c.is_alphabetic() || c == '.').count();
    tiles > letters && (letters == 0 || text.contains([' ', ',']))
}

/// Where pattern databases are kept: `NEOBI_CACHE_DIR`, or `neobi` in the user's cache folder.
pub fn cache_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("NEOBI_CACHE_DIR").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("neobi")))
}
