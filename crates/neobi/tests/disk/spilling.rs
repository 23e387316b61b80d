use std::fs;

use neobi::disk::{Disk, DiskError, Packable};
use neobi::puzzle::{Permutation, Slide};
use neobi::{Error, Limit, Search, Space};

use crate::plain;
use crate::spaces::Scattered;

#[test]
fn random_spaces_of_every_width_match_the_queue() {
    let folder = tempfile::tempdir().unwrap();
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let width = [1, 2, 3, 8, 9, 16, 17, 32, 33, 64, 65, 256][seed as usize % 12];
        let vertices = rng.u32(1..if width == 1 { 256 } else { 4000 });
        let undirected = rng.bool();
        let space = Scattered::new(seed, vertices, rng.usize(..4 * vertices as usize), undirected, width);
        let sources: Vec<_> = (0..rng.usize(..4)).map(|_| rng.u32(..vertices)).collect();
        let depth = if rng.bool() { rng.u32(..6) } else { 10_000 };

        let search = Search::new(&space, sources.clone()).max_depth(depth);
        let search = if undirected { search.undirected() } else { search };
        let expected = plain::layer_sizes(&space, &sources, depth);
        assert_eq!(search.layer_sizes_on_disk(&Disk::new()).unwrap(), expected, "seed {seed}");
        // So little memory that blocks are tiny, and runs are merged in several passes.
        let spilled = search.memory_limit(20_000 * width.max(8)).layer_sizes_on_disk(&Disk::new().spill(folder.path()));
        assert_eq!(spilled.unwrap(), expected, "seed {seed}");
    }
}

#[test]
fn wide_layers_match_the_queue_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    for (threads, undirected, width) in [(1, true, 3), (2, false, 4), (3, true, 12), (5, false, 8)] {
        let space = Scattered::new(7, 200_000, 600_000, undirected, width);
        let search = Search::new(&space, 0..5).threads(threads).memory_limit((threads + 1) << 20);
        let search = if undirected { search.undirected() } else { search };
        let layers = search.layer_sizes_on_disk(&Disk::new().spill(folder.path())).unwrap();
        assert_eq!(layers, plain::layer_sizes(&space, &[0, 1, 2, 3, 4], 9999));
    }
}

#[test]
fn puzzles_match_the_queue() {
    fn check<S: Packable + plain::TestSpace + Sync>(puzzle: &S, solved: S::State, depth: u32) {
        let mut bytes = vec![0; puzzle.packed_bytes()];
        puzzle.pack(&solved, &mut bytes);
        assert!(puzzle.unpack(&bytes) == solved);
        let layers = Search::new(puzzle, [solved.clone()]).max_depth(depth).layer_sizes_on_disk(&Disk::new()).unwrap();
        assert_eq!(layers, plain::layer_sizes(puzzle, &[solved], depth), "{}", puzzle.identity());
    }
    for (rows, columns) in [(1, 1), (1, 5), (2, 3), (4, 4), (3, 6), (5, 5)] {
        let slide = Slide::new(rows, columns).unwrap();
        check(&slide, slide.solved(), 11);
    }
    let one_way = |pieces: usize| {
        let ring = Permutation::new((0..pieces).map(|piece| (piece % 200).to_string())).unwrap();
        ring.with_move("turn", [1..=pieces - 1]).unwrap().with_move("three", [[1, 2, 4]]).unwrap()
    };
    for puzzle in [6, 16, 17, 30, 45, 70, 256].map(one_way) {
        check(&puzzle, puzzle.solved(), 11);
    }
    for puzzle in [Permutation::pancakes(1).unwrap(), Permutation::pancakes(9).unwrap(), Permutation::pocket_cube()] {
        check(&puzzle, puzzle.solved(), 5);
    }
}

#[test]
fn spilling_goes_where_memory_alone_cannot_and_leaves_only_what_was_there() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    let slide = Slide::new(4, 4).unwrap();
    let search = Search::new(&slide, [slide.solved()]).max_depth(17).memory_limit(1 << 20);

    let spilled = search.layer_sizes_on_disk(&Disk::new().spill(folder.path())).unwrap();
    assert_eq!(spilled[17], 231_844);
    let Err(DiskError::Search(Error::Stopped(stopped))) = search.layer_sizes_on_disk(&Disk::new()) else { panic!() };
    assert!(stopped.limit == Limit::Memory && stopped.layers.len() > 10 && spilled.starts_with(&stopped.layers));
    let names: Vec<_> = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(names, ["notes.txt"]);
}

#[test]
fn the_spaces_own_error_comes_back_and_a_bad_width_is_refused() {
    struct Fragile(usize);

    impl Space for Fragile {
        type State = u8;
        type Error = String;

        fn successors(&self, &x: &u8, mut emit: impl FnMut(u8)) -> Result<(), String> {
            emit(x + 1);
            if x == 9 { Err(format!("{x} is broken")) } else { Ok(()) }
        }
    }

    impl Packable for Fragile {
        fn identity(&self) -> String {
            String::new()
        }

        fn packed_bytes(&self) -> usize {
            self.0
        }

        fn pack(&self, &x: &u8, bytes: &mut [u8]) {
            bytes[0] = x;
        }

        fn unpack(&self, bytes: &[u8]) -> u8 {
            bytes[0]
        }
    }

    let error = |width| Search::new(&Fragile(width), [0]).layer_sizes_on_disk(&Disk::new()).unwrap_err();
    assert!(matches!(error(1), DiskError::Search(Error::Space(cause)) if cause == "9 is broken"));
    assert!([0, 257].into_iter().all(|width| matches!(error(width), DiskError::Search(Error::Invalid(_)))));
}

#[test]
fn costs_are_refused_and_not_ignored() {
    let outcome = Search::new(&Scattered::ring(5), [0]).weighted::<u32>().layer_sizes_on_disk(&Disk::new());
    assert!(matches!(outcome, Err(DiskError::Search(Error::Invalid(why))) if why.contains("costs")));
}
