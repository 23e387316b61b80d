//! Why a search on disk gave no answer.

use std::convert::Infallible;
use std::io;
use std::path::{Path, PathBuf};

use crate::{Error, Limit};

/// Why a search on disk gave no answer. Whatever it is, the last checkpoint stays usable.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DiskError<E = Infallible> {
    /// What can end any search, such as a spent budget.
    #[error(transparent)]
    Search(#[from] Error<E>),
    /// A file or folder could not be read or written, as when the disk is full.
    #[error("cannot use {path:?}: {cause}")]
    #[non_exhaustive]
    Io {
        /// The file, or its folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The checkpoint is another search's or a later release's, or a running search holds it. It was left untouched.
    #[error("the checkpoint in {folder:?} {reason}")]
    #[non_exhaustive]
    Refused {
        /// The checkpoint's folder.
        folder: PathBuf,
        /// The rest of the sentence, with the remedy.
        reason: String,
    },
}

/// The kernel does not know the space's type of error. Its caller keeps the value.
#[derive(Debug)]
pub(super) struct SpaceFailed;

pub(super) type Fault = DiskError<SpaceFailed>;

impl From<Limit> for Fault {
    fn from(limit: Limit) -> Self {
        Self::Search(limit.into())
    }
}

impl Fault {
    pub(super) fn restore<E>(self, space_error: Option<E>) -> DiskError<E> {
        match self {
            Self::Io { path, cause } => DiskError::Io { path, cause },
            Self::Refused { folder, reason } => DiskError::Refused { folder, reason },
            Self::Search(Error::Stopped(stopped)) => Error::Stopped(stopped).into(),
            Self::Search(_) => Error::Space(space_error.expect("only a budget or the space ends the kernel")).into(),
        }
    }
}

/// Gives an error of the system its place.
pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> Fault {
    move |cause| Fault::Io { path: path.to_owned(), cause }
}
