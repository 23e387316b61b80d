//! The question that keeps its layers on a [`Disk`]: from a space's own states to the keys that the kernel sorts.

use std::sync::Mutex;

use super::error::SpaceFailed;
use super::key::{self, MAX_BYTES};
use super::layers::{self, LayerJob};
use super::manifest::Identity;
use super::peers::Alone;
use super::{Disk, DiskError, Packable, PackedMoves, Peers};
use crate::search::Invalid;
use crate::threads::lock;
use crate::{Error, Search};

impl<S: Packable<Error: Send> + Sync> Search<'_, S> {
    /// As [`layer_sizes`](Self::layer_sizes), with a checkpoint to resume from, or a folder to spill to, or both.
    ///
    /// States are kept in sorted, compressed runs, on all the budget's threads. Each layer reads the two before it if the
    /// space is [`undirected`](Self::undirected), and all before it otherwise. The [`disk`](crate::disk) module has an
    /// example.
    ///
    /// # Errors
    /// Those of any search, a failure of the disk, or a checkpoint that is not this search's to use. It counts moves, so
    /// a [`weighted`](Self::weighted) search is [`Error::Invalid`].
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
        if self.is_weighted() {
            return Err(Error::from(Invalid::CostsOnDisk).into());
        }
        let (space, query) = (self.parts().0, self.query());
        let width = space.packed_bytes();
        if !(1..=MAX_BYTES).contains(&width) {
            return Err(Error::from(Invalid::PackedSize { bytes: width, max: MAX_BYTES }).into());
        }
        let words = key::words_for(width);
        let pack = |state: &S::State, keys: &mut Vec<u64>| {
            let start = keys.len();
            keys.resize(start + words, 0);
            space.pack(state, &mut bytemuck::cast_slice_mut(&mut keys[start..])[..width]);
            keys[start..].iter_mut().for_each(|word| *word = u64::from_le(*word));
        };
        let mut sources = Vec::new();
        query.sources.iter().for_each(|source| pack(source, &mut sources));

        let (own_moves, space_error) = (space.packed_moves(), Mutex::new(None));
        let moves = |keys: &[u64], found: &mut Vec<u64>| {
            if let Some(PackedMoves(moves)) = &own_moves {
                moves(keys, found);
                return Ok(());
            }
            let mut bytes = [[0; 8]; MAX_BYTES / 8];
            for key in keys.chunks_exact(words) {
                bytes.iter_mut().zip(key).for_each(|(bytes, word)| *bytes = word.to_le_bytes());
                let state = space.unpack(&bytes.as_flattened()[..width]);
                if let Err(error) = space.successors(&state, |next| pack(&next, found)) {
                    lock(&space_error).get_or_insert(error);
                    return Err(Error::Space(SpaceFailed).into());
                }
            }
            Ok(())
        };
        let identity = Identity::new(space.identity(), width, self.is_undirected(), peers.count(), &sources);
        let job = LayerJob { identity, sources, moves: &moves, max_depth: query.max_depth, budget: query.budget, disk };
        layers::count(&job, peers).map_err(|fault| fault.restore(lock(&space_error).take()))
    }
}
