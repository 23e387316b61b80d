//! The sources or goals of a question.

use pyo3::prelude::*;
use pyo3::types::PyBytes;

pub enum Ends {
    Listed(Vec<u32>),
    /// A bit for each position, from each byte's lowest.
    Mask(Vec<u8>),
}

impl Ends {
    /// From a list of positions, or the `bytes` of a mask.
    pub fn new(given: &Bound<'_, PyAny>) -> PyResult<Self> {
        match given.cast::<PyBytes>() {
            Ok(bits) => Ok(Self::Mask(bits.as_bytes().to_vec())),
            Err(_) => given.extract().map(Self::Listed),
        }
    }

    pub fn positions(&self) -> impl Iterator<Item = u32> {
        let (listed, bits): (&[u32], &[u8]) = match self {
            Self::Listed(positions) => (positions, &[]),
            Self::Mask(bits) => (&[], bits),
        };
        let set =
            |(&byte, place): (&u8, u32)| (0..8).filter(move |bit| byte >> bit & 1 == 1).map(move |bit| 8 * place + bit);
        listed.iter().copied().chain(bits.iter().zip(0..).filter(|&(&byte, _)| byte != 0).flat_map(set))
    }

    pub fn is_empty(&self) -> bool {
        self.positions().next().is_none()
    }
}
