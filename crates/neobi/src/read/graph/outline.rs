//! Finds where the brackets of a graph open, and what kind of structure they hold.

use super::columns::{end_named, same_name};
use super::fields::Passage;
use super::job::{MOST_TITLES, title_note};
use super::reader::GraphReader;
use super::sample::Row;
use super::tokens::{Token, Tokens};
use crate::read::{Note, ReadError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outline {
    /// One list of lists or of objects.
    Lists,
    /// Edges one after another, with no brackets around them all.
    Rows,
    /// An object that has a list of edges.
    Document,
    /// An object from each vertex to its neighbours.
    Map,
}

/// The text from the first bracket on, and notes on the titles above it, if `head` is a graph in brackets.
pub(super) fn find_start(mut head: Passage<'_>) -> Option<(Passage<'_>, Vec<Note>)> {
    let whole = head.text;
    let mut titles = Vec::new();
    while titles.len() <= MOST_TITLES {
        let (line, text) = head.next_content()?;
        // The declaration in `int[][] edges = {` or `edges = np.array([` is not data.
        let value = match text.split_once('=') {
            Some((_, value)) if !without_call(text).starts_with(['[', '{', '(']) => value.trim_start(),
            _ => text,
        };
        let value =
            value.strip_prefix("new ").and_then(|value| value.rsplit_once("[]")).map_or(value, |(_, value)| value);
        let value = without_call(value).trim_start();
        if opens_data(value) {
            let offset = value.as_ptr().addr() - whole.as_ptr().addr();
            return Some((Passage { text: &whole[offset..], line }, titles));
        }
        // Below a row of a table, a name in brackets is only a name.
        if text.starts_with(|letter: char| letter.is_ascii_digit()) {
            return None;
        }
        titles.push(title_note(line, text));
    }
    None
}

/// `text` without the call that Python prints around a value: `np.array(`, `EdgeView(` or `defaultdict(<class 'list'>, `.
fn without_call(text: &str) -> &str {
    let after_name = text.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || "._".contains(letter));
    let Some(inside) = after_name.strip_prefix('(').filter(|_| after_name.len() < text.len()) else { return text };
    let value = inside.split_once(">, ").filter(|_| inside.starts_with('<')).map_or(inside, |(_, value)| value);
    if value.trim_start().starts_with(['[', '{']) { value } else { text }
}

/// Tells `[[1, 2]`, `[1, 2]` and `{"a":` from a title or a name in brackets.
fn opens_data(text: &str) -> bool {
    let Some(inside) = text.strip_prefix(['[', '{', '(']).map(str::trim_start) else { return false };
    let (item, after) = inside.split_once([']', '}', ')']).unwrap_or((inside, ""));
    let is_last = after.trim_start_matches([',', ';', ' ']).is_empty()
        || after.trim_start_matches([',', ' ']).starts_with(['[', '{', '(']);
    let is_pair_of_points = text.starts_with('(') && after.starts_with([' ', '\t']);
    item.is_empty()
        || inside.starts_with(['[', '{', '(', '#', '/'])
        || (item.contains(':') || item.contains("=[")) && text.starts_with('{')
        || item.contains(',') && is_last && !is_pair_of_points
}

/// Which end of an edge an object's key holds.
pub(super) fn end_keyed(key: &str, options: &GraphReader) -> Option<usize> {
    let chosen = [&options.source_column, &options.target_column];
    let by_choice = chosen.iter().position(|name| name.as_ref().is_some_and(|name| same_name(name, key)));
    by_choice.or_else(|| end_named(key).filter(|&end| chosen[end].is_none()))
}

/// Looks ahead through the head of the file. A fault ends the look; the parser will report it.
pub(super) fn of(start: Passage<'_>, options: &GraphReader) -> Outline {
    let mut outline = Outline::Lists;
    _ = look_ahead(start, options, &mut outline);
    outline
}

/// The first few keys of the object at `start`, as far as the head of the file shows them.
pub(super) fn first_keys(start: Passage<'_>) -> Vec<String> {
    let mut keys = Vec::new();
    let mut look = || {
        let mut tokens = Tokens::new(start, None)?;
        let object = tokens.open("an object")?;
        while keys.len() < 32 && tokens.next_item(object)? {
            tokens.key(keys.push_mut(String::new()))?;
            tokens.skip_value()?;
        }
        Ok::<_, ReadError>(())
    };
    _ = look();
    keys
}

/// The lists of numbers at `start`, as far as they could be the rows of a square matrix, and whether more may follow.
pub(super) fn square_rows(start: Passage<'_>) -> (Vec<Row<'_>>, bool) {
    let mut rows: Vec<Row<'_>> = Vec::new();
    let mut look = || {
        let mut tokens = Tokens::new(start, None)?;
        let outer = tokens.open("a list")?;
        while rows.first().is_none_or(|first| rows.len() <= first.width()) && tokens.next_item(outer)? {
            let (row, mut cells) = (tokens.open("a row")?, Vec::new());
            while tokens.next_item(row)? {
                let mut cell = String::new();
                tokens.scalar("a number", &mut cell)?;
                cells.push(cell.into());
            }
            rows.push(Row { line: row.line, cells, is_marked: true, is_indented: false, rest: start });
        }
        Ok::<_, ReadError>(())
    };
    let is_cut = look().is_err();
    (rows, is_cut)
}

fn look_ahead(start: Passage<'_>, options: &GraphReader, outline: &mut Outline) -> Result<(), ReadError> {
    let mut tokens = Tokens::new(start, None)?;
    let outer = tokens.open("a list")?;
    if !tokens.is_scalar() {
        return Ok(());
    }
    *outline = Outline::Rows;
    let (mut key, mut has_end) = (String::new(), false);
    while outer.close == b'}' && tokens.next_item(outer)? {
        tokens.key(&mut key)?;
        *outline = match (key.to_lowercase().as_str(), tokens.token) {
            ("edges" | "links" | "nodes" | "vertices", Token::Open(_)) | ("directed", Token::Word) => Outline::Document,
            (_, Token::Open(_)) if !has_end => Outline::Map,
            (_, Token::Word | Token::Quoted) if end_keyed(&key, options).is_some() => {
                has_end = true;
                Outline::Rows
            }
            _ => *outline,
        };
        if *outline == Outline::Document {
            break;
        }
        tokens.skip_value()?;
    }
    Ok(())
}
