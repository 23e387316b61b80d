use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use neobi::Search;
use neobi::disk::{Disk, DiskError};
use tempfile::TempDir;

use crate::plain;
use crate::spaces::Scattered;

type Files = BTreeMap<String, Vec<u8>>;

fn files_in(folder: &Path) -> Files {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

fn folder_of(files: &Files) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

/// The layers, and the notes in one text.
fn run(search: Search<'_, Scattered>, folder: &Path) -> Result<(Vec<u64>, String), DiskError> {
    let notes = RefCell::new(String::new());
    let layers =
        search.layer_sizes_on_disk(&Disk::new().checkpoint(folder).on_note(|note| *notes.borrow_mut() += note))?;
    Ok((layers, notes.take()))
}

fn saved(search: Search<'_, Scattered>) -> Files {
    let folder = tempfile::tempdir().unwrap();
    run(search, folder.path()).unwrap();
    files_in(folder.path())
}

#[test]
fn a_search_goes_on_from_any_depth_and_answers_shallower_questions() {
    for undirected in [false, true] {
        let (space, folder) = (Scattered::new(3, 3000, 4500, undirected, 5), tempfile::tempdir().unwrap());
        let search = || if undirected { Search::new(&space, 0..9).undirected() } else { Search::new(&space, 0..9) };
        let expected = plain::layer_sizes(&space, &Vec::from_iter(0..9), 9999);
        for depth in 0..expected.len() {
            let (layers, notes) = run(search().max_depth(depth as u32), folder.path()).unwrap();
            assert_eq!(layers, expected[..=depth]);
            assert!(depth == 0 || notes == format!("resuming from the checkpoint at depth {}", depth - 1), "{notes}");
        }
        assert_eq!(run(search(), folder.path()).unwrap().0, expected);
        let complete = "the checkpoint holds the complete table".to_owned();
        assert_eq!(run(search().max_depth(2), folder.path()).unwrap(), (expected[..3].to_vec(), complete));
    }
}

#[test]
fn very_many_layers_keep_few_files() {
    let (ring, folder) = (Scattered::ring(2500), tempfile::tempdir().unwrap());
    let search = || Search::new(&ring, [0]);
    // Every one of the first thousand layers would be synced.
    assert_eq!(search().layer_sizes_on_disk(&Disk::new().spill(folder.path())).unwrap(), [1; 2500]);
    assert_eq!(run(search().max_depth(40), folder.path()).unwrap().0, [1; 41]);
    assert_eq!(run(search().max_depth(80), folder.path()).unwrap().0, [1; 81]);
    assert!(files_in(folder.path()).len() < 20);
}

#[test]
fn no_damage_to_any_file_is_trusted() {
    let space = Scattered::new(5, 500, 900, true, 4);
    let search = |depth| Search::new(&space, [1, 2]).undirected().max_depth(depth);
    let (whole, expected, mut rng) =
        (saved(search(3)), plain::layer_sizes(&space, &[1, 2], 4), fastrand::Rng::with_seed(1));
    for (name, bytes) in whole.iter().filter(|(name, _)| !name.ends_with(".lock")) {
        let mut flipped = bytes.clone();
        // A manifest's first 16 bytes name its version.
        flipped[rng.usize(16..bytes.len())] ^= 1 << rng.u8(..8);
        let another = whole.iter().find(|(other, _)| *other != name && other.ends_with(".states")).unwrap().1.clone();
        for damaged in [Vec::new(), bytes[..bytes.len() - 1].to_vec(), [bytes, &[0][..]].concat(), flipped, another] {
            let folder = folder_of(&whole);
            fs::write(folder.path().join(name), damaged).unwrap();
            let (layers, notes) = run(search(4), folder.path()).unwrap();
            assert_eq!(layers, expected);
            assert!(notes.contains(name) && notes.contains("damaged"), "{notes}");
            assert_eq!(notes.contains("resuming"), name != "neobi-0-2-2.states", "{name}: {notes}");
        }
    }
}

#[test]
fn what_a_crash_leaves_is_cleared_and_other_files_are_not() {
    let space = Scattered::new(5, 500, 900, true, 4);
    let mut files = saved(Search::new(&space, [1]).max_depth(2));
    let others = ["neobi-0-3-3.states.bak", "neobi-notes.manifest", "layers.tmp"];
    for name in ["neobi-0-3-3.states.tmp", "neobi-0-3-3.states", "neobi-0-3.manifest.tmp"].iter().chain(&others) {
        files.insert(name.to_string(), b"half".to_vec());
    }
    let folder = folder_of(&files);
    assert_eq!(run(Search::new(&space, [1]), folder.path()).unwrap().0, plain::layer_sizes(&space, &[1], 9999));
    let mut left = files_in(folder.path());
    left.retain(|_, bytes| bytes == b"half");
    assert!(left.len() == others.len() && others.iter().all(|name| left.contains_key(*name)), "{left:?}");
}

#[test]
fn a_checkpoint_that_is_not_ours_is_refused_and_left_untouched() {
    let [space, other] = [5, 6].map(|seed| Scattered::new(seed, 500, 900, true, 4));
    let files = saved(Search::new(&space, [1]).max_depth(2));
    let refuses = |search, folder: &TempDir, why: &str| {
        let before = files_in(folder.path());
        let error = run(search, folder.path()).unwrap_err();
        assert!(matches!(error, DiskError::Refused { .. }) && error.to_string().contains(why), "{error}");
        assert_eq!(files_in(folder.path()), before);
    };
    refuses(Search::new(&other, [1]), &folder_of(&files), "another puzzle (graph 5)");
    refuses(Search::new(&space, [1]).undirected(), &folder_of(&files), "another puzzle");
    refuses(Search::new(&space, [2]), &folder_of(&files), "other sources");

    let mut newer = files.clone();
    newer.get_mut("neobi-0-2.manifest").unwrap()[8] = 2;
    newer.remove("neobi-0.lock");
    refuses(Search::new(&space, [1]), &folder_of(&newer), "version 2");

    let held = folder_of(&files);
    let lock = fs::File::open(held.path().join("neobi-0.lock")).unwrap();
    lock.lock_shared().unwrap();
    refuses(Search::new(&space, [1]), &held, "in use");
}
