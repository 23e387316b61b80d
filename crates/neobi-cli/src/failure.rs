//! How a command ends, and the exit status of each way.

use std::io::{self, Write};

use neobi::read::ReadError;
use neobi::read::problem::Cause;
use neobi::{Limit, Stopped};
use neobi_words::{Message, say};

use crate::output::{grouped, to_stderr};

pub const BAD_INPUT: u8 = 2;
pub const STOPPED: u8 = 3;
pub const INTERRUPTED: u8 = 130;

pub fn out_of_memory() -> Message {
    say!("command-stopped", message = say!("command-out-of-memory"))
}

pub type Outcome = Result<Answer, Failure>;

/// The value is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes = 0,
    No = 1,
}

#[derive(Debug)]
pub enum Failure {
    /// Bad usage or input: the cause, the place and the remedy. Users' text in it is already escaped.
    BadInput(Message),
    Stopped {
        limit: Limit,
        layers: Vec<u64>,
        lower_bound: Option<u64>,
    },
    /// The system refused memory, whatever the budget allowed.
    OutOfMemory,
}

impl Failure {
    pub fn bad_input(message: impl ToString) -> Self {
        Self::BadInput(Message::verbatim(message))
    }

    /// Tells the user, and gives the exit status. Nothing is left to do if the telling fails.
    pub fn report(&self, as_json: bool) -> u8 {
        let (limit, layers, lower_bound) = match self {
            Self::BadInput(message) => {
                to_stderr(&say!("command-error", message));
                return BAD_INPUT;
            }
            Self::OutOfMemory => {
                to_stderr(&out_of_memory());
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
        to_stderr(&say!(
            "command-stopped",
            message = format!("{limit} before there was an answer; raise --{flag} to go further")
        ));
        STOPPED
    }
}

fn write_json(out: &mut impl Write, flag: &str, layers: &[u64], lower_bound: Option<u64>) -> io::Result<()> {
    let mut object = serde_json::json!({ "stopped": flag, "layers": layers });
    if let Some(bound) = lower_bound {
        object["lower_bound"] = bound.into();
    }
    writeln!(out, "{object}")
}

fn write_text(out: &mut impl Write, layers: &[u64], lower_bound: Option<u64>) -> io::Result<()> {
    if let Some(bound) = lower_bound {
        return writeln!(out, "If there is a path, its distance is at least {}.", grouped(bound));
    }
    if layers.is_empty() {
        return Ok(());
    }
    writeln!(out, "These layers were finished:")?;
    crate::output::write_layers(out, "depth", "states", layers)
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::BadInput(message)
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        match error.kind() {
            Cause::OutOfMemory => Self::OutOfMemory,
            _ => Self::BadInput(Message::of_read_error(&error, |settings| {
                Message::verbatim(neobi::text::escape(&crate::remedy::flags(settings)))
            })),
        }
    }
}

impl From<Limit> for Failure {
    fn from(limit: Limit) -> Self {
        Self::Stopped { limit, layers: Vec::new(), lower_bound: None }
    }
}

impl From<neobi::Error> for Failure {
    fn from(error: neobi::Error) -> Self {
        match error {
            neobi::Error::Stopped(Stopped { limit, layers, lower_bound, .. }) => {
                Self::Stopped { limit, layers, lower_bound }
            }
            neobi::Error::ZeroCycle => Self::bad_input(format!("{error}; use --all to list them instead")),
            error => Self::bad_input(error),
        }
    }
}
