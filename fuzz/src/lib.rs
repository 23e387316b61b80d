//! What the targets share. An input is one byte of settings, and then a file.

use neobi::Budget;
use neobi::read::{Header, Input, ReadError};

/// Deals out a byte's worth of choices. All are the first when it is 0.
pub struct Settings(usize);

impl Settings {
    pub fn of(data: &[u8]) -> (Self, &[u8]) {
        data.split_first().map_or((Self(0), data), |(&byte, file)| (Self(byte.into()), file))
    }

    pub fn choose<T: Copy>(&mut self, choices: &[T]) -> T {
        let choice = choices[self.0 % choices.len()];
        self.0 /= choices.len();
        choice
    }

    pub fn flag(&mut self) -> bool {
        self.choose(&[false, true])
    }

    pub fn header(&mut self) -> Option<Header> {
        self.choose(&[None, Some(Header::Names), Some(Header::Counts), Some(Header::None)])
    }
}

/// The limit keeps a gzip bomb from passing for a hang.
pub fn input(file: &[u8]) -> Input<'_> {
    Input::from_bytes("file", file).max_bytes(1 << 20)
}

pub fn small_budget() -> Budget<'static> {
    Budget::new().threads(1).max_states(2000)
}

/// What was read, unless it was refused in words that name the file and cannot steer a terminal.
pub fn accepted<T>(outcome: Result<T, ReadError>) -> Option<T> {
    let check = |error: &ReadError| {
        let message = error.to_string();
        assert!(message.starts_with("file") && !message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
    };
    outcome.inspect_err(check).ok()
}
