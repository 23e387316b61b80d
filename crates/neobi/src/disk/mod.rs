//! Counting layers that outgrow memory, or that take too long to lose.
//!
//! Any space whose states pack into bytes ([`Packable`]) can keep its layers on a [`Disk`].
//!
//! ```
//! use neobi::Search;
//! use neobi::disk::Disk;
//! use neobi::puzzle::Slide;
//!
//! let folder = tempfile::tempdir()?;
//! let disk = Disk::new().checkpoint(folder.path()).spill(folder.path());
//! let slide = Slide::new(2, 3)?;
//! let search = || Search::new(&slide, [slide.solved()]).memory_limit(8 << 20);
//! assert_eq!(search().max_depth(3).layer_sizes_on_disk(&disk)?, [1, 2, 3, 5]);
//!
//! // This goes on from depth 3, as it would after a crash.
//! assert_eq!(search().layer_sizes_on_disk(&disk)?.iter().sum::<u64>(), 360);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod block;
mod checkpoint;
mod cursor;
mod error;
mod expand;
mod key;
mod layers;
mod manifest;
mod merge;
mod packable;
mod peers;
mod plan;
mod question;
mod run;

use std::fmt;
use std::path::PathBuf;
use std::rc::Rc;

use crate::sentence::Sentence;

pub use error::DiskError;
pub use packable::Packable;
#[doc(hidden)]
pub use peers::Peers;

#[cfg(test)]
pub(crate) use error::Refusal;
pub(crate) use packable::PackedMoves;

/// Where [`Search::layer_sizes_on_disk`](crate::Search::layer_sizes_on_disk) keeps states.
///
/// Folders are made when needed. They may be the same, and may hold other files, which are left alone. Whatever has no
/// folder stays in memory, compressed.
#[derive(Clone, Default)]
#[must_use]
pub struct Disk<'a> {
    checkpoint: Option<PathBuf>,
    spill: Option<PathBuf>,
    listener: Option<Rc<Listener<'a>>>,
}

type Listener<'a> = dyn Fn(&Sentence) + 'a;

sentences! {
    "engine" DiskNote {
        Complete => "the checkpoint holds the complete table",
        Resuming { depth: usize } => "resuming from the checkpoint at depth {depth}",
        DamagedStates { path: String } => "{path} is damaged or missing, so what it held is searched again",
        DamagedManifest { path: String } => "{path} is damaged, and is not used",
    }
}

impl<'a> Disk<'a> {
    /// No folders yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Saves finished layers in `folder`, and resumes from those that are there. They stay when the search ends.
    ///
    /// The process may be killed at any moment. What is damaged is searched again.
    pub fn checkpoint(self, folder: impl Into<PathBuf>) -> Self {
        Self { checkpoint: Some(folder.into()), ..self }
    }

    /// Keeps states in `folder`, so that the search stays under its memory limit.
    ///
    /// The files have no names, so the system frees them however the process ends.
    pub fn spill(self, folder: impl Into<PathBuf>) -> Self {
        Self { spill: Some(folder.into()), ..self }
    }

    /// Calls `listener` with a sentence for people when the search resumes, or passes over a damaged file.
    pub fn on_note(self, listener: impl Fn(&str) + 'a) -> Self {
        self.on_sentence(move |note| listener(&note.to_string()))
    }

    /// As [`on_note`](Self::on_note), which it replaces, for wording in another language.
    #[doc(hidden)]
    pub fn on_sentence(self, listener: impl Fn(&Sentence) + 'a) -> Self {
        Self { listener: Some(Rc::new(listener)), ..self }
    }

    fn note(&self, note: &DiskNote) {
        if let Some(listener) = &self.listener {
            listener(&note.sentence());
        }
    }
}

impl fmt::Debug for Disk<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Disk").field("checkpoint", &self.checkpoint).field("spill", &self.spill).finish_non_exhaustive()
    }
}

fn make_folder(folder: &std::path::Path) -> std::io::Result<()> {
    if folder.is_file() {
        return Err(std::io::Error::new(std::io::ErrorKind::NotADirectory, error::DiskCause::NotAFolder.sentence()));
    }
    std::fs::create_dir_all(folder)
}
