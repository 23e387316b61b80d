//! Builds and runs other people's programs. This is no sandbox: they run with the user's own rights.

mod build;
mod cleanup;
mod driver;
mod finding;
mod java;
mod language;
mod limits;
mod process;
mod program;
mod sanitizer;
mod script;
mod shared_rows;
mod signature;
mod source;
mod source_file;
pub(crate) mod sys;
mod toolchain;
mod warnings;

use std::pin::Pin;
use std::time::Duration;

use neobi::read::ReadError;
use neobi_words::Message;

pub use build::{Built, CompileError};
pub use cleanup::interrupt;
pub use finding::{Check, Fill, Finding, Hazard};
pub use language::Language;
pub(crate) use limits::Exceptions;
pub use limits::Limits;
pub use program::{Program, Seeded};
pub use script::Script;
pub use signature::{Parameter, Signature};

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
    /// It used up a stack that is smaller than a judge's, as a browser's is.
    OutOfStack,
    /// It printed more than [`MAX_OUTPUT_BYTES`].
    TooMuchOutput,
    /// Its result was no longer wanted.
    Cancelled,
    /// Under a language's checks, it touched memory that is not its own.
    BadAccess,
    /// Under a language's checks, it did not finish, and they may be the reason.
    Inconclusive,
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
    /// Where it crashed, if that is known.
    pub place: Option<Place>,
    /// What a language's checks found, the gravest first.
    pub findings: Vec<Finding>,
}

/// A line of the user's source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The file, as the user named it.
    pub file: String,
    /// The line's number, from 1.
    pub line: usize,
    /// Its text.
    pub code: String,
}

/// Says whether a run's result is no longer wanted.
pub type Cancel<'a> = &'a dyn Fn() -> bool;

/// Work that may have to wait for a run. Only a browser's runner makes it wait: the others block.
pub type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Something to stress: a [`Program`], a simulation, or a browser's worker. The stress test starts nothing else.
pub trait Runner: Sync {
    /// Gives it one input.
    fn run<'a>(&'a self, input: &'a str, limits: Limits, cancel: Cancel<'a>) -> Pending<'a, Result<Run, RunError>>;

    /// Whether its language has run-time checks here that the judge's build lacks. Asking may build them.
    fn can_check(&self) -> bool {
        false
    }

    /// Gives it one input under those checks, if it has them.
    fn check(
        &self,
        _input: &str,
        _check: Check,
        _limits: Limits,
        _cancel: Cancel<'_>,
    ) -> Result<Option<Run>, RunError> {
        Ok(None)
    }

    /// The line of its source that makes all the rows of a table one list, if there is one.
    fn shared_rows(&self) -> Option<Place> {
        None
    }

    /// Whether the judge itself uses the checks, so that even a harmless read out of bounds fails there.
    fn is_judged_under_checks(&self) -> bool {
        false
    }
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
