//! How a command ends, and the exit status of each way.

use std::io::{self, Write};

use neobi::read::ReadError;
use neobi::read::problem::Cause;
use neobi::{Limit, Stopped};
use neobi_ask::{Error, Topic};
use neobi_words::{Message, say};

use crate::output::{to_stderr, write_layers, write_line};
use crate::{notes, remedy};

pub const BAD_INPUT: u8 = 2;
pub const STOPPED: u8 = 3;
pub const INTERRUPTED: u8 = 130;

pub type Outcome = Result<Status, Failure>;

/// The exit status of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Yes = 0,
    No = 1,
}

#[derive(Debug)]
pub enum Failure {
    /// Bad usage or input: the cause, the place and the remedy.
    BadInput(Message),
    Stopped {
        limit: Limit,
        layers: Vec<u64>,
        lower_bound: Option<u64>,
    },
    /// The result would not fit in the memory limit, so nothing was searched.
    TooLarge(Message),
    /// The system refused memory, whatever the budget allowed.
    OutOfMemory,
}

pub fn out_of_memory() -> Message {
    say!("command-stopped", message = say!("command-out-of-memory"))
}

impl Failure {
    /// Tells the user, and gives the exit status. Nothing is left to do if the telling fails.
    pub fn report(&self, as_json: bool) -> u8 {
        let (limit, layers, lower_bound) = match self {
            Self::BadInput(message) => {
                to_stderr(&say!("command-error", message));
                return BAD_INPUT;
            }
            Self::TooLarge(_) | Self::OutOfMemory => {
                to_stderr(&match self {
                    Self::TooLarge(message) => say!("command-stopped", message),
                    _ => out_of_memory(),
                });
                if as_json {
                    drop(write_json(&mut io::stdout(), "memory-limit", &[], None));
                }
                return STOPPED;
            }
            Self::Stopped { limit, layers, lower_bound } => (limit, layers, lower_bound),
        };
        let flag = match limit {
            Limit::Memory => "memory-limit",
            Limit::States => "max-states",
            _ => "time-limit",
        };
        let mut out = io::BufWriter::new(io::stdout());
        let _ = if as_json {
            write_json(&mut out, flag, layers, *lower_bound)
        } else {
            write_text(&mut out, layers, *lower_bound)
        };
        let _ = out.flush();
        to_stderr(&say!("command-stopped", message = say!("command-limit", limit = limit.sentence(), flag)));
        STOPPED
    }
}

fn write_json(out: &mut impl Write, flag: &str, layers: &[u64], lower_bound: Option<u64>) -> io::Result<()> {
    let mut object = serde_json::json!({ "stopped": flag, "layers": layers, "notes": notes::take() });
    if let Some(bound) = lower_bound {
        object["lower_bound"] = bound.into();
    }
    writeln!(out, "{object}")
}

fn write_text(out: &mut impl Write, layers: &[u64], lower_bound: Option<u64>) -> io::Result<()> {
    if let Some(bound) = lower_bound {
        return write_line(out, &say!("command-lower-bound", bound));
    }
    if layers.is_empty() {
        return Ok(());
    }
    write_line(out, &say!("command-finished-layers"))?;
    write_layers(out, [say!("listing-depth"), say!("listing-states")], layers)
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Read(error) if matches!(error.kind(), Cause::OutOfMemory) => Self::OutOfMemory,
            Error::Search(neobi::Error::Stopped(Stopped { limit, layers, lower_bound, .. })) => {
                Self::Stopped { limit, layers, lower_bound }
            }
            Error::Refused(Topic::Memory, _) => Self::TooLarge(remedy::with_flags(&error)),
            error => Self::BadInput(remedy::with_flags(&error)),
        }
    }
}

macro_rules! failures {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Error::from(error).into()
            }
        }
    )*};
}

failures!(Message, ReadError, Limit, neobi::Error);
