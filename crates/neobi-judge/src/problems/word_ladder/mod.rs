//! LeetCode 127: the words in a shortest chain of listed words, each one letter from the last.

use super::prelude::*;
use crate::shared::words::Words;

/// The two words, and the list.
pub struct WordLadder(Words);

impl Problem for WordLadder {
    const INFO: Info = Info::new("leetcode-127", "word-ladder", "problem-title-word-ladder")
        .method("int ladderLength(String beginWord, String endWord, List<String> wordList)")
        .derived("view-why-links")
        .no_answer("0", "view-why-none");
    const CORNERS: &[&str] = &[
        r#""a"/"b"/["b"]"#,
        r#""a"/"b"/["c"]"#,
        r#""a"/"z"/["a","b","z"]"#,
        r#""aa"/"bb"/["bb"]"#,
        r#""aa"/"zz"/["zz","az"]"#,
        r#""zz"/"aa"/["az","zz","aa"]"#,
        r#""ab"/"bc"/["bc"]"#,
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] = &[
        |rng| Self(Words::grown(rng, 5000, 10, 26, 5000)),
        |rng| Self(Words::grown(rng, 5000, 4, 26, 5000)),
        |rng| Self(Words::grown(rng, 1000, 10, 26, 1)),
    ];

    shrinks!();
    shows!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        Words::read(reader, ["beginWord", "endWord", "wordList"], 1, 5000).map(Self)
    }

    fn print(&self) -> String {
        self.0.print()
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        slips.fails_if("advice-begin-listed", || self.0.list.contains(&self.0.begin));
        line(slips.answer(self.0.model(slips).map(|steps| steps + 1), "advice-counts-words", "0"))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.0.chain(budget)?.map_or(0, |chain| chain.len())))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        Self(Words::random(rng, scale, 1))
    }
}
