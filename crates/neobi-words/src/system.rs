//! The operating system's errors as messages.

use std::io::{self, ErrorKind};

use crate::{Argument, Message, say};

/// English keeps the system's own text. Other languages word the common kinds. An error may also hold a message.
impl Argument for io::Error {
    fn into_message(self) -> Message {
        if let Some(message) = self.get_ref().and_then(|inner| inner.downcast_ref::<Message>()) {
            return message.clone();
        }
        let text = self.to_string();
        match self.kind() {
            ErrorKind::NotFound => say!("system-not-found", text),
            ErrorKind::PermissionDenied => say!("system-permission-denied", text),
            ErrorKind::AlreadyExists => say!("system-already-exists", text),
            ErrorKind::IsADirectory => say!("system-is-a-folder", text),
            ErrorKind::NotADirectory => say!("system-not-a-folder", text),
            ErrorKind::ReadOnlyFilesystem => say!("system-read-only", text),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("system-disk-full", text),
            ErrorKind::OutOfMemory => say!("system-out-of-memory", text),
            _ => say!("system-other", text),
        }
    }
}
