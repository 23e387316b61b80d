//! Why a search on disk gave no answer.

use std::convert::Infallible;
use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use crate::sentence::Sentence;
use crate::{Error, Limit};

/// Why a search on disk gave no answer. Whatever it is, the last checkpoint stays usable.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DiskError<E = Infallible> {
    /// What can end any search, such as a spent budget.
    #[error(transparent)]
    Search(#[from] Error<E>),
    /// A file or folder could not be read or written, as when the disk is full.
    #[error("{}", cannot_use(path, cause))]
    #[non_exhaustive]
    Io {
        /// The file, or its folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The checkpoint is another search's or a later release's, or a running search holds it. It was left untouched.
    #[error("{}", refused(folder, reason))]
    #[non_exhaustive]
    Refused {
        /// The checkpoint's folder.
        folder: PathBuf,
        /// The rest of the sentence, with the remedy.
        reason: String,
    },
}

sentences! {
    "engine" pub(super) DiskCause {
        CannotUse { path: String, cause: Sentence } => "cannot use {path}: {cause}",
        Refused { folder: String, reason: Sentence } => "the checkpoint in {folder} {reason}",
        NotAFolder => "this is a file; name a folder",
        Corrupted => "the disk gave back other bytes than it was given",
    }
}

sentences! {
    /// The `reason` of [`DiskError::Refused`].
    "engine" pub(crate) Refusal {
        OtherPuzzle { name: String } => "is of another puzzle ({name}); choose another folder",
        OtherSources => "is of a search from other sources; choose another folder",
        OneProcess { now: u64 } => "was made by 1 process, not {now}; use as many, or another folder",
        OtherProcesses { saved: u64, now: u64 } => "was made by {saved} processes, not {now}; use as many, or another folder",
        Newer { version: u64 } => "has format version {version}, which a newer neobi wrote; upgrade to resume it",
        LacksShare { rank: usize } => "lacks the share of member {rank}; give that member its folder, or all a new one",
        InUse => "is in use by a running search; wait for that, or choose another folder",
    }
}

impl Refusal {
    pub(super) fn of(self, folder: &Path) -> KernelError {
        KernelError::Refused { folder: folder.to_owned(), reason: self.to_string() }
    }
}

impl<E: Display> DiskError<E> {
    /// What it displays, for wording in another language.
    #[doc(hidden)]
    pub fn sentence(&self) -> Sentence {
        match self {
            Self::Search(error) => error.sentence(),
            Self::Io { path, cause } => cannot_use(path, cause),
            Self::Refused { folder, reason } => refused(folder, reason),
        }
    }
}

fn cannot_use(path: &Path, cause: &io::Error) -> Sentence {
    DiskCause::CannotUse { path: format!("{path:?}"), cause: cause.into() }.sentence()
}

fn refused(folder: &Path, reason: &str) -> Sentence {
    DiskCause::Refused { folder: format!("{folder:?}"), reason: Sentence::parse(reason, Refusal::TEMPLATES) }.sentence()
}

/// The kernel does not know the space's type of error. Its caller keeps the value.
#[derive(Debug)]
pub(super) struct SpaceFailed;

pub(super) type KernelError = DiskError<SpaceFailed>;

impl From<Limit> for KernelError {
    fn from(limit: Limit) -> Self {
        Self::Search(limit.into())
    }
}

impl KernelError {
    pub(super) fn restore<E>(self, space_error: Option<E>) -> DiskError<E> {
        match self {
            Self::Io { path, cause } => DiskError::Io { path, cause },
            Self::Refused { folder, reason } => DiskError::Refused { folder, reason },
            Self::Search(Error::Stopped(stopped)) => Error::Stopped(stopped).into(),
            Self::Search(_) => Error::Space(space_error.expect("only a budget or the space ends the kernel")).into(),
        }
    }
}

/// Adds the path to an error of the system.
pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> KernelError {
    move |cause| KernelError::Io { path: path.to_owned(), cause }
}
