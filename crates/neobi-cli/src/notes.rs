//! The notes so far, for the JSON. They belong to the process, since any thread may end it at a limit.

use std::sync::Mutex;

static NOTES: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn add(note: String) {
    if let Ok(mut notes) = NOTES.lock() {
        notes.push(note);
    }
}

/// It does not wait, since the thread that holds them may be the one that ran out of memory.
pub fn take() -> Vec<String> {
    NOTES.try_lock().map(|mut notes| std::mem::take(&mut *notes)).unwrap_or_default()
}
