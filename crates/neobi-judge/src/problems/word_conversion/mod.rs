//! Programmers 43163: the fewest changes of one letter that turn a word into another, through listed words.

use super::prelude::*;
use crate::shared::words::Words;

/// The two words, and the list.
pub struct WordConversion(Words);

impl Problem for WordConversion {
    const INFO: Info = Info::new("programmers-43163", "word-conversion", "problem-title-word-conversion")
        .function("int solution(String begin, String target, String[] words)")
        .no_answer("0", "view-why-none");
    const CORNERS: &[&str] = &[
        r#""aaa"/"aab"/["aab","xxx","yyy"]"#,
        r#""aaa"/"aab"/["aac","xxx","yyy"]"#,
        r#""aaa"/"bbb"/["bbb","xxx","yyy"]"#,
        r#""aaa"/"bbb"/["bbb","abb","aab"]"#,
        r#""abc"/"bad"/["bad","xxx","yyy"]"#,
    ];
    const LARGEST: &[fn(&mut Rng) -> Self] =
        &[|rng| Self(Words::grown(rng, 50, 10, 26, 1)), |rng| Self(Words::grown(rng, 50, 10, 26, 10))];

    shrinks!();
    shows!();

    fn read(reader: &mut Reader<'_>) -> Parsed<Self> {
        let words = Words::read(reader, ["begin", "target", "words"], 3, 50)?;
        reader.warn_if(reader.last(), || words.list.contains(&words.begin), "reader-begin-listed");
        Ok(Self(words))
    }

    fn print(&self) -> String {
        self.0.print()
    }

    fn model(&self, slips: &Slips<'_>) -> String {
        line(slips.answer(self.0.model(slips), "advice-counts-moves", "0"))
    }

    fn solve(&self, budget: &Budget) -> Solved<String> {
        Ok(line(self.0.chain(budget)?.map_or(0, |chain| chain.len() - 1)))
    }

    fn random(rng: &mut Rng, scale: Scale) -> Self {
        Self(Words::random(rng, scale, 3))
    }
}
