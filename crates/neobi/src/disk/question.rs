//! The question that keeps its layers on a [`Disk`].

use super::peers::Alone;
use super::{Disk, DiskError, Packable, Peers, packable};
use crate::Search;

impl<S: Packable<Error: Send> + Sync> Search<'_, S> {
    /// As [`layer_sizes`](Self::layer_sizes), with a checkpoint to resume from, or a folder to spill to, or both.
    ///
    /// States are kept in sorted, compressed runs, on all the budget's threads. Each layer reads the two before it if the
    /// space is [`undirected`](Self::undirected), and all before it otherwise. The [`disk`](crate::disk) module has an
    /// example.
    ///
    /// # Errors
    /// Those of any search, a failure of the disk, or a checkpoint that is not this search's to use.
    pub fn layer_sizes_on_disk(&self, disk: &Disk<'_>) -> Result<Vec<u64>, DiskError<S::Error>> {
        self.layer_sizes_among(&mut Alone, disk)
    }

    /// As [`layer_sizes_on_disk`](Self::layer_sizes_on_disk), as one member of a cluster. Every member must run the
    /// same release and ask the same question. Each keeps the states whose hashes are its own, and gets the whole answer.
    ///
    /// # Errors
    /// Also the [`Limit`](crate::Limit) that `peers` returns. The caller must then end the other members.
    #[doc(hidden)]
    pub fn layer_sizes_among(&self, peers: &mut dyn Peers, disk: &Disk<'_>) -> Result<Vec<u64>, DiskError<S::Error>> {
        self.check(&[])?;
        packable::layer_sizes(self.parts().0, &self.query(), self.is_undirected(), disk, peers)
    }
}
