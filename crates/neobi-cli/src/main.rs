//! The `neobi` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(neobi_cli::run(std::env::args_os()))
}
