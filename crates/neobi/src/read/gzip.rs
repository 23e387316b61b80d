//! Finding out that a small gzip unzips to too much, without holding any of it.

use std::io::{self, Read};

use flate2::bufread::MultiGzDecoder;

pub(super) const MAGIC: &[u8] = b"\x1F\x8B";
/// A longer gzip is not held for a trial, and meets the limit only as it is read.
pub(super) const LONGEST_TRIAL: u64 = 64 << 20;
const STEP: u64 = 1 << 20;

/// Whether `zipped` is seen to unzip to more than `limit` bytes.
///
/// The trial ends once the rest would fit at twice the rate so far, which for an ordinary file is after one step. Damage
/// is left to the real reading, which knows its line.
pub(super) fn passes(zipped: &[u8], limit: u64) -> bool {
    let (mut decoder, mut unzipped) = (MultiGzDecoder::new(zipped), 0);
    while let Ok(step @ 1..) = io::copy(&mut decoder.by_ref().take(STEP), &mut io::sink()) {
        unzipped += step;
        let left = decoder.get_ref().len();
        let rate = unzipped as f64 / (zipped.len() - left) as f64;
        if unzipped > limit || unzipped as f64 + 2.0 * rate * left as f64 <= limit as f64 {
            break;
        }
    }
    unzipped > limit
}
