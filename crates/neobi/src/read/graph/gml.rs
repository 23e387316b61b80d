//! GML (Himsolt 1996): keys with values, where a value is a number, a string or a list of more keys in brackets.

use super::*;

pub fn opens(lines: Lines<'_>) -> bool {
    let mut rest = lines.text;
    let mut pairs = std::iter::from_fn(|| token(&mut rest).zip(token(&mut rest)));
    pairs.find(|(key, _)| !["Creator", "Version", "comment"].contains(key)) == Some(("graph", "["))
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
    Some(&mem::replace(rest, &rest[length..])[..length])
}

/// networkx writes what is not ASCII as character references.
fn string(token: &str) -> Cow<'_, str> {
    let text = token.trim_matches('"').trim();
    quick_xml::escape::unescape(text).map_or(text.into(), |text| normalize(&text).into_owned().into())
}

pub fn read(context: &Context<'_>, lines: Lines<'_>) -> Result<Parsed> {
    // The keys of the lists that are open, and the values in the node or edge among them.
    let (mut rest, mut path, mut fields, mut has_graph) = (lines.text, Vec::new(), Vec::new(), false);
    Document::read(context, lines, |document| {
        while let Some(key) = token(&mut rest) {
            document.advance_to(key);
            if key == "]" && !path.is_empty() {
                if let ["graph", kind] = path[..] {
                    take(kind, mem::take(&mut fields), document)?;
                }
                path.pop();
                continue;
            }
            ensure!(key.starts_with(|first: char| first.is_alphabetic() || first == '_'), expected(Part::Key, key));
            match (token(&mut rest).ok_or(Cause::Truncated)?, &path[..]) {
                ("]", _) => return Err(expected(Part::Value, "]")),
                ("[", []) if key == "graph" && mem::replace(&mut has_graph, true) => {
                    return Err(Cause::SecondGraph.into());
                }
                ("[", _) => path.push(key),
                (value, ["graph"]) if key == "directed" => document.is_directed = string(value) != "0",
                (value, ["graph", _]) => fields.push((key, string(value))),
                _ => {}
            }
        }
        if path.is_empty() && rest.is_empty() { Ok(()) } else { Err(Cause::Truncated.into()) }
    })
}

/// Takes a list in the graph, if it is a node or an edge.
fn take(kind: &str, fields: Vec<(&str, Cow<'_, str>)>, document: &mut Document<'_>) -> Result<()> {
    let get = |wanted| fields.iter().find(|(key, _)| *key == wanted).map(|(_, value)| &**value);
    if kind == "node" {
        let id = get("id").or(get("label")).unwrap_or("");
        document.vertex(id)?;
        fields.iter().for_each(|(key, value)| document.vertex_attribute(id, key, value));
    } else if kind == "edge" {
        document.edge(get("source").unwrap_or(""), get("target").unwrap_or(""))?;
        let others = fields.iter().filter(|(key, _)| !["source", "target"].contains(key));
        others.for_each(|(key, value)| document.attribute(key, value));
    }
    Ok(())
}
