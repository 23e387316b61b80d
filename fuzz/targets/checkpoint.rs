//! Checkpoints whose checksums are right and whose content is anything, since chance never gets past a checksum.
//!
//! An input is the manifest's sizes of two layers, its depths for the earlier file, and then the blocks of the later.

#![no_main]

use std::convert::Infallible;
use std::fs;

use neobi::disk::{Disk, Packable};
use neobi::{Search, Space};
use neobi_fuzz::{Settings, small_budget};

/// Counts round in its first byte, so that any bytes are a state.
struct Dial(usize);

impl Space for Dial {
    type State = Vec<u8>;
    type Error = Infallible;

    fn successors(&self, state: &Vec<u8>, mut emit: impl FnMut(Vec<u8>)) -> Result<(), Infallible> {
        emit([&[state[0].wrapping_add(1)], &state[1..]].concat());
        Ok(())
    }
}

impl Packable for Dial {
    fn identity(&self) -> String {
        "dial".into()
    }

    fn packed_bytes(&self) -> usize {
        self.0
    }

    fn pack(&self, state: &Vec<u8>, bytes: &mut [u8]) {
        bytes.copy_from_slice(state);
    }

    fn unpack(&self, bytes: &[u8]) -> Vec<u8> {
        bytes.to_vec()
    }
}

/// Makes a block of each record: a byte for its length, a byte for its number of states, and its body.
fn seal_blocks(mut records: &[u8]) -> (Vec<u8>, u64, u64) {
    let (mut file, mut states, mut checksums) = (Vec::new(), 0, 0);
    while let [length, count, rest @ ..] = records {
        let body;
        (body, records) = rest.split_at(rest.len().min((*length).into()));
        let block = [&(body.len() as u32).to_le_bytes(), &u32::from(*count).to_le_bytes(), body].concat();
        let checksum = crc32fast::hash(&block);
        file.extend(checksum.to_le_bytes().iter().chain(&block));
        (states, checksums) = (states + u64::from(*count), checksums + u64::from(checksum));
    }
    (file, states, checksums)
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut settings, data) = Settings::of(data);
    let Some((numbers, records)) = data.split_first_chunk::<32>() else { return };
    let (dial, folder) = (Dial(settings.choose(&[3, 16, 20])), tempfile::tempdir().unwrap());
    let resume = |depth| {
        let search = Search::new(&dial, [vec![0; dial.0]]).budget(&small_budget()).max_depth(depth);
        search.layer_sizes_on_disk(&Disk::new().checkpoint(folder.path()))
    };
    resume(1).expect("a new folder serves");

    let (blocks, states, checksums) = seal_blocks(records);
    fs::write(folder.path().join("neobi-0-1-1.states"), blocks).unwrap();
    let path = folder.path().join("neobi-0-1.manifest");
    let mut manifest = fs::read(&path).unwrap();
    manifest.truncate(manifest.len() - 4);
    manifest[80..112].iter_mut().zip(numbers).for_each(|(byte, change)| *byte ^= change);
    manifest[144..160].copy_from_slice([states, checksums].map(u64::to_le_bytes).as_flattened());
    manifest.extend(crc32fast::hash(&manifest).to_le_bytes());
    fs::write(path, manifest).unwrap();
    drop(resume(3));
});
