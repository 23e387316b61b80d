//! From a space's own states to the keys that the kernel sorts.

use std::sync::Mutex;

use super::error::SpaceFailed;
use super::key::{self, MAX_BYTES};
use super::layers::{self, LayerJob};
use super::manifest::Identity;
use super::{Disk, DiskError, Peers};
use crate::search::{Invalid, Query};
use crate::threads::lock;
use crate::{Error, Space};

/// A space whose states pack into a fixed number of bytes, so that they can be kept on a [`Disk`].
///
/// States are sorted as little-endian numbers, and stored without the high bytes that they share with the one before. So
/// put what moves change least in the last bytes.
///
/// ```
/// use std::convert::Infallible;
/// use neobi::disk::{Disk, Packable};
/// use neobi::{Search, Space};
///
/// /// A counter with two buttons, "add one" and "double", that wraps around.
/// struct Counter(u32);
///
/// impl Space for Counter {
///     type State = u32;
///     type Error = Infallible;
///
///     fn successors(&self, &x: &u32, emit: impl FnMut(u32)) -> Result<(), Infallible> {
///         [(x + 1) % self.0, x * 2 % self.0].into_iter().for_each(emit);
///         Ok(())
///     }
/// }
///
/// impl Packable for Counter {
///     fn identity(&self) -> String { format!("a counter modulo {}", self.0) }
///     fn packed_bytes(&self) -> usize { 4 }
///     fn pack(&self, x: &u32, bytes: &mut [u8]) { bytes.copy_from_slice(&x.to_le_bytes()) }
///     fn unpack(&self, bytes: &[u8]) -> u32 { u32::from_le_bytes(bytes.try_into().unwrap()) }
/// }
///
/// let folder = tempfile::tempdir()?;
/// let layers = Search::new(&Counter(10_001), [0]).layer_sizes_on_disk(&Disk::new().spill(folder.path()))?;
/// assert_eq!(layers.iter().sum::<u64>(), 10_001);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Packable: Space {
    /// Text that changes whenever the moves or the packing do. A checkpoint that was saved under another is refused, with
    /// a message that shows the first line.
    fn identity(&self) -> String;

    /// How many bytes every state takes, from 1 to 256.
    fn packed_bytes(&self) -> usize;

    /// Writes a state over [`packed_bytes`](Self::packed_bytes) zeros. Only equal states may give equal bytes, and they
    /// must.
    fn pack(&self, state: &Self::State, bytes: &mut [u8]);

    /// The state that [`pack`](Self::pack) wrote.
    fn unpack(&self, bytes: &[u8]) -> Self::State;

    #[doc(hidden)]
    fn packed_moves(&self) -> Option<PackedMoves<'_>> {
        None
    }
}

/// How one of our own spaces moves without unpacking. Other crates cannot name it.
pub struct PackedMoves<'a>(Box<KeyMoves<'a>>);

/// Appends the words of the successors of some keys.
type KeyMoves<'a> = dyn Fn(&[u64], &mut Vec<u64>) + Sync + 'a;

impl<'a> PackedMoves<'a> {
    /// From a space whose states, as `W` words, are the packed ones. `W` must be what [`key::words_for`] gives.
    pub(crate) fn new<S: Space + Sync + 'a, const W: usize>(
        space: S,
        to_state: impl Fn([u64; W]) -> S::State + Sync + 'a,
        to_words: impl Fn(S::State) -> [u64; W] + Sync + 'a,
    ) -> Self {
        Self(Box::new(move |keys, found| {
            for &key in keys.as_chunks().0 {
                // Our own spaces never fail.
                let _ = space.successors(&to_state(key), |next| found.extend_from_slice(&to_words(next)));
            }
        }))
    }
}

pub(super) fn layer_sizes<S: Packable<Error: Send> + Sync>(
    space: &S,
    query: &Query<'_, S::State>,
    undirected: bool,
    disk: &Disk<'_>,
    peers: &mut dyn Peers,
) -> Result<Vec<u64>, DiskError<S::Error>> {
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
    let identity = Identity::new(space.identity(), width, undirected, peers.count(), &sources);
    let job = LayerJob { identity, sources, moves: &moves, max_depth: query.max_depth, budget: query.budget, disk };
    layers::count(&job, peers).map_err(|fault| fault.restore(lock(&space_error).take()))
}
