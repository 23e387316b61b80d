//! GML (Himsolt 1996): keys with values, where a value is a number, a string or a list of more keys in brackets.

use std::borrow::Cow;

use super::document::Document;
use super::format::Parser;
use super::job::{Job, Parsed};
use crate::read::ReadError;
use crate::read::problem::{Cause, Part, expected};
use crate::read::text::Lines;
use crate::text::normalize;

pub(super) const PARSER: Parser = Parser { opens, read, streams: false };

fn opens(lines: Lines<'_>) -> bool {
    let (mut rest, mut key) = (lines.text, "Creator");
    while ["Creator", "Version", "comment"].contains(&key) {
        match (token(&mut rest), token(&mut rest)) {
            (Some("graph"), Some("[")) => return true,
            (Some(next), Some(_)) => key = next,
            _ => break,
        }
    }
    false
}

/// Takes a bracket, a word, or a string with its quotes.
fn token<'t>(rest: &mut &'t str) -> Option<&'t str> {
    *rest = rest.trim_start();
    while rest.starts_with('#') {
        *rest = rest.split_once('\n')?.1.trim_start();
    }
    let length = match rest.chars().next()? {
        '[' | ']' => 1,
        '"' => rest[1..].find('"')? + 2,
        _ => rest.find(|letter: char| letter.is_whitespace() || "[]\"".contains(letter)).unwrap_or(rest.len()),
    };
    let token;
    (token, *rest) = rest.split_at(length);
    Some(token)
}

/// networkx writes what is not ASCII as character references.
fn string(token: &str) -> Cow<'_, str> {
    let text = token.trim_matches('"').trim();
    quick_xml::escape::unescape(text).map_or(text.into(), |text| normalize(&text).into_owned().into())
}

fn read(job: &mut Job<'_, '_>, mut lines: Lines<'_>) -> Result<Parsed, ReadError> {
    // The keys of the lists that are open, and the values in the node or edge among them.
    let (mut rest, mut path, mut fields, mut graphs) = (lines.text, Vec::new(), Vec::<(&str, Cow<'_, str>)>::new(), 0);
    Document::read(job, |document| {
        while let Some(key) = token(&mut rest) {
            let line = lines.advance_to(key);
            let get = |wanted| fields.iter().find(|(key, _)| *key == wanted).map_or("", |(_, value)| value);
            match (key, &path[..]) {
                ("]", ["graph", "node"]) => {
                    let id = if get("id").is_empty() { get("label") } else { get("id") };
                    document.vertex(id).map_err(|error| error.at_line(line))?;
                    fields.iter().for_each(|(key, value)| document.vertex_attribute(id, key, value));
                }
                ("]", ["graph", "edge"]) => {
                    document.edge(get("source"), get("target"), line)?;
                    let others = fields.iter().filter(|(key, _)| !["source", "target"].contains(key));
                    others.for_each(|(key, value)| document.attribute(key, value));
                }
                ("]", [_, ..]) => {}
                _ if !key.starts_with(|letter: char| letter.is_alphabetic() || letter == '_') => {
                    return Err(expected(Part::Key, key).at_line(line));
                }
                _ => {
                    match (token(&mut rest).ok_or_else(|| Cause::Truncated.at(line))?, &path[..]) {
                        ("]", _) => return Err(expected(Part::Value, "]").at_line(line)),
                        ("[", []) if key == "graph" && std::mem::replace(&mut graphs, 1) == 1 => {
                            return Err(Cause::SecondGraph.at(line));
                        }
                        ("[", _) => path.push(key),
                        (value, ["graph"]) if key == "directed" => document.is_directed = string(value) != "0",
                        (value, [_, _]) => fields.push((key, string(value))),
                        _ => {}
                    }
                    continue;
                }
            }
            if path.pop().is_some() && path.len() == 1 {
                fields.clear();
            }
        }
        if path.is_empty() && rest.is_empty() { Ok(()) } else { Err(Cause::Truncated.at(lines.line)) }
    })
}
