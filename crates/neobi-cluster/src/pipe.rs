//! Messages between a supervisor and its member: lines of JSON, and arrays of numbers as they lie in memory.

use std::io::{self, BufRead, Read, Write};
use std::process;

use bytemuck::Pod;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::job::{Event, Fault};

pub fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    pipe.write_all(&line)?;
    pipe.flush()
}

/// Passes over other lines, such as an interpreter may print as it starts.
pub fn receive<T: DeserializeOwned>(pipe: &mut impl BufRead) -> io::Result<T> {
    let messages = pipe.split(b'\n').map(|line| Ok(serde_json::from_slice(&line?).ok()));
    messages.filter_map(Result::transpose).next().unwrap_or_else(|| Err(io::ErrorKind::UnexpectedEof.into()))
}

pub fn send_array<T: Pod>(pipe: &mut impl Write, values: &[T]) -> io::Result<()> {
    pipe.write_all(&values.len().to_ne_bytes())?;
    pipe.write_all(bytemuck::cast_slice(values))?;
    pipe.flush()
}

pub fn receive_array<T: Pod>(pipe: &mut impl Read) -> io::Result<Vec<T>> {
    let mut length = [0; size_of::<usize>()];
    pipe.read_exact(&mut length)?;
    let mut values = vec![T::zeroed(); usize::from_ne_bytes(length)];
    pipe.read_exact(bytemuck::cast_slice_mut(&mut values))?;
    Ok(values)
}

/// Sends a member's event to its supervisor, or exits if that is gone.
pub fn tell(event: &Event) {
    if send(&mut io::stdout().lock(), event).is_err() {
        process::exit(2);
    }
}

/// Tells the supervisor why this member fails, and exits.
pub fn end(fault: &Fault) -> ! {
    // No other thread says anything after this.
    let _held_until_exit = io::stdout().lock();
    tell(&Event::Failed(fault.clone()));
    process::exit(2)
}
