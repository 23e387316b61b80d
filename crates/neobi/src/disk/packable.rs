//! How a space turns its states into bytes.

use crate::Space;

/// A space whose states pack into a fixed number of bytes, so that they can be kept on a [`Disk`](super::Disk).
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
pub struct PackedMoves<'a>(pub(super) Box<KeyMoves<'a>>);

/// Appends the words of the successors of some keys.
type KeyMoves<'a> = dyn Fn(&[u64], &mut Vec<u64>) + Sync + 'a;

impl<'a> PackedMoves<'a> {
    /// From a space whose states, as `W` words, are the packed ones. `W` must be what [`words_for`](super::key::words_for) gives.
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
