//! Starting the command again, whether it is a program of its own or runs inside Python.

use std::ffi::OsString;
use std::process::Command;
use std::sync::OnceLock;

static HOST: OnceLock<(OsString, Vec<OsString>)> = OnceLock::new();

/// Says that the running executable only hosts the command, which `program` with these arguments starts.
pub fn restart_with(program: OsString, arguments: Vec<OsString>) {
    HOST.get_or_init(|| (program, arguments));
}

/// A process that runs the command with the arguments that are added to it.
///
/// # Errors
/// If the system does not say which executable is running.
pub fn restart_command() -> std::io::Result<Command> {
    let Some((program, arguments)) = HOST.get() else { return std::env::current_exe().map(Command::new) };
    let mut command = Command::new(program);
    command.args(arguments);
    Ok(command)
}
