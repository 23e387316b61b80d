//! Pattern databases, and the folder that keeps them.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use fastrand::Rng;
use neobi::puzzle::Slide;
use neobi::{Budget, Limit, Search, from_fn};
use tempfile::TempDir;

use crate::plain::{checked, scramble, stopped, successors};
use crate::slide::shuffled;

/// Holds the strongest tables to a search from both ends, which uses none, and to the weakest tables.
fn agree_with_searches_without_them(strong: &Slide, moves: usize, rng: &mut Rng) {
    let goal = strong.solved();
    let bare = from_fn(|board| successors(strong, board));
    let (rows, columns) = strong.shape();
    for _ in 0..4 {
        let source = scramble(strong, goal, moves, rng);
        let weak = Slide::new(rows, columns).unwrap();
        let path = |slide, threads| Search::new(slide, [source]).threads(threads).path_to(&goal);
        let expected = Search::new(&bare, [source]).undirected().path_to(&goal).unwrap().map(|path| path.distance());
        assert_eq!(checked(strong, path(strong, 1), &[source], |&board| board == goal), expected);
        assert_eq!(path(strong, 1), path(&weak, 3));
    }
}

/// The only test that builds the 4 x 4 tables.
#[test]
fn the_fifteen_puzzle_is_solved_alike_with_any_tables_and_threads() {
    let (slide, mut rng, reports) = (Slide::new(4, 4).unwrap(), Rng::with_seed(15), Cell::new(0));
    let budget = Budget::new().memory_limit(256 << 20).on_progress(|progress| {
        assert!(progress.states <= progress.total.unwrap());
        reports.set(reports.get() + 1);
    });
    slide.prepare(slide.solved(), &budget).unwrap();
    assert!(reports.get() > 0);
    agree_with_searches_without_them(&slide, 80, &mut rng);

    // The other way round needs the same tables, as the blank is in a corner of both boards.
    let is_fit = |&board: &_| slide.connects(board, slide.solved()) && slide.tiles(board)[0] == 0;
    for board in std::iter::repeat_with(|| shuffled(&slide, &mut rng)).filter(is_fit).take(4) {
        let path = |from, to, threads| Search::new(&slide, [from]).threads(threads).path_to(&to);
        assert_eq!(path(board, slide.solved(), 1), path(board, slide.solved(), 3));
        let there = checked(&slide, path(board, slide.solved(), 2), &[board], |&end| end == slide.solved());
        assert_eq!(there, checked(&slide, path(slide.solved(), board, 2), &[slide.solved()], |&end| end == board));
    }
}

#[test]
fn the_tables_of_other_shapes_give_shortest_paths() {
    let mut rng = Rng::with_seed(16);
    for (rows, columns) in [(2, 5), (6, 2), (3, 4), (4, 3)] {
        let slide = Slide::new(rows, columns).unwrap();
        slide.prepare(slide.solved(), &Budget::new()).unwrap();
        agree_with_searches_without_them(&slide, 120, &mut rng);
    }
}

/// The smallest puzzle whose tables are worth keeping.
fn prepared_in(folder: &Path) -> Slide {
    let slide = Slide::new(2, 7).unwrap().cache_in(folder);
    slide.prepare(slide.solved(), &Budget::new()).unwrap();
    slide
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_cached_table_is_reused_and_a_damaged_one_is_rebuilt() {
    let scratch = TempDir::new().unwrap();
    let folder = scratch.path().join("made/when needed");
    assert!(prepared_in(&folder).cache_error().is_none());
    let [file] = &files(&folder)[..] else { panic!("{:?}", files(&folder)) };
    let sound = fs::read(file).unwrap();

    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    fs::File::options().write(true).open(file).unwrap().set_modified(long_ago).unwrap();
    agree_with_searches_without_them(&prepared_in(&folder), 100, &mut Rng::with_seed(17));
    assert_eq!(fs::metadata(file).unwrap().modified().unwrap(), long_ago);

    let flipped = |at: usize| [&sound[..at], &[sound[at] ^ 1], &sound[at + 1..]].concat();
    for damaged in [flipped(8), flipped(sound.len() / 2), sound[..sound.len() - 1].to_vec()] {
        fs::write(file, damaged).unwrap();
        prepared_in(&folder);
        assert!(fs::read(file).unwrap() == sound && files(&folder).len() == 1);
    }
}

#[test]
fn a_folder_that_cannot_be_written_fails_no_search() {
    let scratch = TempDir::new().unwrap();
    fs::write(scratch.path().join("file"), "").unwrap();
    assert!(prepared_in(&scratch.path().join("file/folder")).cache_error().is_some());
}

#[test]
fn a_build_that_runs_out_of_time_leaves_no_file() {
    let scratch = TempDir::new().unwrap();
    let slide = Slide::new(4, 4).unwrap().cache_in(scratch.path());
    let outcome = slide.prepare(slide.solved(), &Budget::new().time_limit(Duration::from_millis(20)));
    assert_eq!(stopped(outcome).limit, Limit::Time);
    assert!(files(scratch.path()).is_empty());
}
