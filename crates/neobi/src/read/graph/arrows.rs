//! Edges as people type them: `0-1, 0-2`, `a -> b -> c`, `Seoul - Busan: 5`.

use Token::{Link, Word};

use super::adjacency::{unquote, without_comment};
use super::*;

/// The families of links, of which a file uses one. In each, a link comes before any that it begins with.
pub const LINKS: [&[&str]; 3] = [
    &["<-->", "<->", "<=>", "↔", "-->", "->", "→", "=>", "<--", "<-", "←", "--"],
    &[" - ", " – ", " — "],
    &["-", "–", "—"],
];

#[derive(Clone, Copy, Debug)]
pub struct ArrowSyntax {
    pub links: &'static [&'static str],
    /// Whether names have spaces, so that a weight needs a colon or a bracket before it.
    pub has_spaced_names: bool,
}

#[derive(Clone, Copy)]
enum Token<'t> {
    Word(&'t str),
    Link(&'t str),
}

impl ArrowSyntax {
    /// The text before the first link, that link, and the text after it.
    pub fn split<'t>(&self, text: &'t str) -> Option<[&'t str; 3]> {
        let link_at = |(at, _)| self.links.iter().find(|&&link| text[at..].starts_with(link)).map(|&link| (at, link));
        let (at, link) = text.char_indices().find_map(link_at)?;
        Some([&text[..at], link, &text[at + link.len()..]])
    }

    fn tokens<'t>(&self, mut text: &'t str) -> Vec<Token<'t>> {
        let gaps: &[char] = if self.has_spaced_names { &[',', ';'] } else { &[',', ';', ' ', '\t'] };
        let mut tokens = Vec::new();
        while !text.is_empty() {
            let [before, link, after] = self.split(text).unwrap_or([text, "", ""]);
            for part in before.split(gaps) {
                let weighed = part.trim_end().trim_end_matches([')', ']']).rsplit_once([':', '=', '(', '[', '\t']);
                let weighed = weighed.filter(|(_, weight)| is_number(weight.trim()));
                let (name, weight) = weighed.unwrap_or((part.trim_end_matches([':', '=']), ""));
                tokens.extend([unquote(name), weight.trim()].into_iter().filter(|word| !word.is_empty()).map(Word));
            }
            tokens.extend((!link.is_empty()).then_some(Link(link)));
            text = after;
        }
        tokens
    }

    pub fn read(&self, context: &Context<'_>, body: Lines<'_>) -> Result<Parsed> {
        context.parse_lines(body, |line, into| self.take_line(line, into))
    }

    fn take_line(&self, text: &str, into: &mut Collector<'_>) -> Result<()> {
        // A line may be an item of a list.
        let is_bullet = |word| matches!(word, "-" | "*" | "•") || word.strip_suffix(['.', ')']).is_some_and(is_digits);
        let text = text.split_once(' ').filter(|&(word, _)| is_bullet(word)).map_or(text, |(_, item)| item);
        let tokens = self.tokens(without_comment(text));
        let mut rest = &tokens[..];
        while let &[Word(left), Link(link), Word(right), ref after @ ..] = rest {
            let weight;
            (weight, rest) = match after {
                // A second dash more likely belongs to a name or a date.
                [Link(_), ..] if !LINKS[2].contains(&link) => ("", &rest[2..]),
                [Word(weight)] | [Word(weight), Word(_), ..] if is_number(weight) => (*weight, &after[1..]),
                _ => ("", after),
            };
            let (leads_left, leads_right) = (link.starts_with(['<', '←']), link.ends_with(['>', '→']));
            let [source, target] = if leads_left && !leads_right { [right, left] } else { [left, right] };
            into.weigh(weight)?;
            into.chunk.is_one_way.push(leads_left != leads_right);
            into.push(source, target);
        }
        match *rest {
            [] if !tokens.is_empty() => Ok(()),
            [Word(found)] => Err(Cause::HalfEdge { found: found.into() }.into()),
            _ => Err(expected(Part::Edge, text)),
        }
    }
}
