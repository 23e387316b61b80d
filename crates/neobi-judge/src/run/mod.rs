//! Builds and runs other people's programs. This is no sandbox: they run with the user's own rights.

mod build;
mod cleanup;
mod driver;
mod java;
mod language;
mod process;
mod source;
pub(crate) mod sys;

use std::time::Duration;

use neobi::read::ReadError;
use neobi_words::Message;

pub use build::{Built, CompileError, Program};
pub use cleanup::interrupt;
pub use language::Language;

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time. A program that only waits is stopped after about as long.
    pub time: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
}

/// Standard output is capped at this many bytes.
pub const MAX_OUTPUT_BYTES: usize = 16 << 20;

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// With exit status 0.
    #[default]
    Finished,
    /// With another exit status.
    Status(i32),
    /// By a signal that we did not send.
    Signal(i32),
    /// It computed for too long.
    OutOfTime,
    /// It waited for too long without computing.
    Blocked,
    /// It held too much memory.
    OutOfMemory,
    /// It printed more than [`MAX_OUTPUT_BYTES`].
    TooMuchOutput,
    /// Its result was no longer wanted.
    Cancelled,
}

/// What a program did with one input.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: String,
    /// The beginning and the end of its standard error.
    pub errors: String,
    /// The CPU time that it used.
    pub time: Duration,
    /// Its peak resident memory in bytes, or 0 if it ended too soon to tell.
    pub memory: u64,
}

/// Says whether a run's result is no longer wanted.
pub type Cancel<'a> = &'a dyn Fn() -> bool;

/// Something to stress: a [`Program`], or a simulation of one.
pub trait Runner: Sync {
    /// Gives it one input.
    fn run(&self, input: &str, limits: Limits, cancel: Cancel<'_>) -> Result<Run, RunError>;
}

/// Why a program could not be run at all.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// The source file cannot be read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// A compiler or the command is missing or of the wrong kind, or the system refused something.
    #[error(transparent)]
    Setup(#[from] Message),
}
