//! Edges as people type them: `0-1, 0-2`, `a -> b -> c`, `Seoul - Busan: 5`.

use super::adjacency::{unquote, without_comment};
use super::chunk::Collector;
use super::job::{Job, Parsed};
use crate::graph::Direction;
use crate::read::ReadError;
use crate::read::cells::{Splitter, contents};
use crate::read::number::{Weight, is_digits, is_number};
use crate::read::problem::{Cause, Part, expected};
use crate::read::text::Lines;

/// The families of links, of which a file uses one. In each, a link comes before any that it begins with.
pub(in crate::read) const LINKS: [&[&str]; 3] = [
    &["<-->", "<->", "<=>", "↔", "-->", "->", "→", "=>", "<--", "<-", "←", "--"],
    &[" - ", " – ", " — "],
    &["-", "–", "—"],
];

#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct Links {
    pub marks: &'static [&'static str],
    /// Whether names have spaces, so that a weight needs a colon or a bracket before it.
    pub has_spaced_names: bool,
}

#[derive(Clone, Copy)]
enum Token<'t> {
    Word(&'t str),
    Link(&'t str),
}

impl Links {
    /// The text before the first link, that link, and the text after it.
    pub fn split<'t>(&self, text: &'t str) -> Option<[&'t str; 3]> {
        let link_at = |(at, _)| self.marks.iter().find(|&&mark| text[at..].starts_with(mark)).map(|&mark| (at, mark));
        let (at, link) = text.char_indices().find_map(link_at)?;
        Some([&text[..at], link, &text[at + link.len()..]])
    }

    fn tokens<'t>(&self, mut text: &'t str) -> Vec<Token<'t>> {
        let mut tokens = Vec::new();
        loop {
            let [before, link, after] = self.split(text).unwrap_or([text, "", ""]);
            for part in before
                .split([',', ';'])
                .flat_map(|part| part.split(|letter| !self.has_spaced_names && matches!(letter, ' ' | '\t')))
            {
                let weighed = part.trim_end().trim_end_matches([')', ']']).rsplit_once([':', '=', '(', '[', '\t']);
                let (name, weight) = weighed
                    .filter(|(_, weight)| is_number(weight.trim()))
                    .unwrap_or((part.trim_end_matches([':', '=']), ""));
                tokens.extend(
                    [unquote(name), weight.trim()].into_iter().filter(|word| !word.is_empty()).map(Token::Word),
                );
            }
            if link.is_empty() {
                return tokens;
            }
            tokens.push(Token::Link(link));
            text = after;
        }
    }

    fn take_line(&self, text: &str, weighted: bool, into: &mut Collector<'_>) -> Result<(), ReadError> {
        use Token::{Link, Word};
        // A line may be an item of a list.
        let is_bullet =
            |word: &str| matches!(word, "-" | "*" | "•") || word.strip_suffix(['.', ')']).is_some_and(is_digits);
        let text = text.split_once(' ').filter(|(word, _)| is_bullet(word)).map_or(text, |(_, item)| item);
        let tokens = self.tokens(without_comment(text));
        let mut rest = &tokens[..];
        loop {
            let &[Word(left), Link(link), Word(right), ref after @ ..] = rest else {
                return Err(if let [Word(found)] = rest {
                    Cause::HalfEdge { found: (*found).into() }.into()
                } else {
                    expected(Part::Edge, text)
                });
            };
            let weight;
            (weight, rest) = match after {
                // A second dash more likely belongs to a name or a date.
                [Link(_), ..] if link.chars().count() > 1 || !link.starts_with(['-', '–', '—']) => ("", &rest[2..]),
                [Word(weight)] | [Word(weight), Word(_), ..] if is_number(weight) => (*weight, &after[1..]),
                _ => ("", after),
            };
            if weighted {
                Weight::parse(weight)?.push_to(&mut into.chunk.edges.weights);
            }
            let (leads_left, leads_right) = (link.starts_with(['<', '←']), link.ends_with(['>', '→']));
            into.chunk.saw_weights |= !weight.is_empty();
            into.chunk.is_one_way.push(leads_left != leads_right);
            if leads_left && !leads_right {
                into.push(right, left);
            } else {
                into.push(left, right);
            }
            if rest.is_empty() {
                return Ok(());
            }
        }
    }

    pub fn read(&self, job: &mut Job<'_, '_>, body: Lines<'_>) -> Result<Parsed, ReadError> {
        let (chunks, _) = job.parse_blocks(body, &Splitter::BLANKS, |lines, into| {
            contents(lines).try_for_each(|line| {
                into.chunk.mark_line(into.chunk.len(), line.number, 0);
                self.take_line(line.text, job.options.weighted, into).map_err(|error| error.at_line(line.number))
            })
        })?;
        job.number(chunks, Direction::Undirected)
    }
}
