//! `neobi completions`.

use std::io::Write;

use clap_complete::Shell;

use crate::context::Context;
use crate::failure::{Outcome, Status};

#[derive(clap::Args)]
#[command(after_help = examples!("neobi completions bash > ~/.local/share/bash-completion/completions/neobi", "neobi completions zsh > ~/.zfunc/_neobi", "neobi completions fish > ~/.config/fish/completions/neobi.fish", "neobi completions powershell >> $PROFILE"))]
pub struct Flags {
    #[arg(help = "help-completions-shell")]
    shell: Shell,
}

pub fn run(flags: &Flags, context: &Context) -> Outcome {
    // The generator panics if a write fails, as it does on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(flags.shell, &mut crate::usage::command(), "neobi", &mut script);
    context.print(|out| out.write_all(&script))?;
    Ok(Status::Yes)
}
