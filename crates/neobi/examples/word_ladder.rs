//! Turns one word into another, a letter at a time, through words only.
//!
//! `cargo run --example word_ladder [FROM TO [WORD-LIST]]`

use std::collections::HashMap;
use std::error::Error;

use neobi::{Path, Search, from_fn};

const FEW_WORDS: &str = "bold bolt card care cold colt cord core corn gold wand warm warp wood word worm worn";

/// Each way to leave one letter out of `word`, as what stands before and after the gap.
fn gaps(word: &str) -> impl Iterator<Item = (&str, &str)> {
    word.char_indices().map(|(at, letter)| (&word[..at], &word[at + letter.len_utf8()..]))
}

fn ladder<'a>(from: &'a str, to: &'a str, list: &'a str) -> Result<Option<Path<&'a str>>, neobi::Error> {
    let mut fitting: HashMap<_, Vec<&str>> = HashMap::new();
    for word in list.split_whitespace().chain([from, to]) {
        gaps(word).for_each(|gap| fitting.entry(gap).or_default().push(word));
    }
    let words = from_fn(|&word: &&str| gaps(word).flat_map(|gap| fitting[&gap].iter().copied()));
    // Every change can be changed back, so the search can start from both ends.
    Search::new(&words, [from]).undirected().path_to(&to)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let (from, to) = (arguments.next().unwrap_or("cold".into()), arguments.next().unwrap_or("warm".into()));
    let list = arguments.next().map_or(Ok(FEW_WORDS.into()), std::fs::read_to_string)?;
    match ladder(&from, &to, &list)? {
        Some(path) => println!("{} steps: {}", path.distance(), path.states().join(" ")),
        None => println!("There is no ladder."),
    }
    Ok(())
}

#[test]
fn cold_turns_warm_in_four_steps() {
    assert_eq!(ladder("cold", "warm", FEW_WORDS).unwrap().unwrap().states(), ["cold", "cord", "word", "worm", "warm"]);
    assert_eq!(ladder("cold", "tepid", FEW_WORDS), Ok(None));
}
