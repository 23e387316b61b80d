//! Lists and objects in brackets: JSON, and what people paste from Python, Java, C, Rust or MATLAB.
//!
//! A JSON library would refuse those, and would lose the spelling of numbers, which here are names. One pass checks
//! that the brackets match. After that an item is a slice of the text, which is split when it is looked at, so no tree
//! takes memory.

use super::*;

const MAX_DEPTH: usize = 64;
const OPENING: [char; 3] = ['[', '{', '('];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Word,
    Quoted,
    /// In brackets of any kind. An object is a list whose items have keys.
    List,
}

#[derive(Clone, Copy, Debug)]
pub struct Item<'t> {
    pub kind: ItemKind,
    /// Without its quotes or brackets.
    pub text: &'t str,
    /// What stands before its `:` or `=`, likewise.
    pub key: Option<&'t str>,
    pub has_tuple_key: bool,
}

/// Checks the brackets of a whole file, and gives the lists at its top level. Lists that follow each other, as JSON
/// lines do, are the items of one.
pub fn parse(lines: Lines<'_>) -> Result<Vec<Item<'_>>> {
    let text = lines.text.trim_end();
    // Most large files are one list, which is then scanned once.
    if text.starts_with(['[', '{']) && scan(text, true).is_ok_and(|close| close + 1 == text.len()) {
        return Ok(vec![Item::list(&text[1..text.len() - 1])]);
    }
    scan(text, false).map_err(|(at, cause)| lines.locate(&text[at..], cause))?;
    // Where the last run of lists began, and whether they are objects.
    let (mut items, mut lists, mut run) = (Items { rest: text }, Vec::<Item<'_>>::new(), None);
    loop {
        let is_apart = items.rest.trim_start_matches([' ', '\t']).starts_with([',', '\n']);
        let Some(item) = items.next() else { return Ok(lists) };
        match (lists.last_mut(), run.filter(|_| item.key.is_none())) {
            _ if !item.is_list() => run = None,
            (Some(last), Some((start, is_object))) if is_apart && item.is_object() == is_object => {
                last.text = &text[start..text.len() - items.rest.len()];
            }
            _ => {
                run = item.key.is_none().then(|| (lines.before(item.text).len() - 1, item.is_object()));
                lists.push(item);
            }
        }
    }
}

/// Whether the first line is code that opens a list: `[[1, 2],`, `edges = {`, `np.array([`.
pub fn opens(lines: Lines<'_>) -> bool {
    let name_or = |marks: &'static str| move |c: char| c.is_alphanumeric() || "_.".contains(c) || marks.contains(c);
    let text = lines.text[..lines.text.floor_char_boundary(1 << 12)].trim_start();
    let is_declaration = |left: &str| left.starts_with(char::is_alphabetic) && left.chars().all(name_or(" []<>:;,*&"));
    let mut rest = text;
    while let Some((_, right)) = rest.split_once('=').filter(|(left, _)| is_declaration(left)) {
        if right.trim_start().trim_start_matches(name_or(" !")).starts_with(OPENING) {
            return true;
        }
        // Counts may come first, as in `n = 6, edges = [`.
        rest = right.trim_start_matches(|letter: char| letter.is_ascii_digit() || " ,;\n".contains(letter));
    }
    let line = text.lines().next().unwrap_or("");
    // Brackets that end early in the line are part of a name, as in `(0, 0) (0, 1)`.
    let after = scan(line, true).ok().and_then(|close| line.get(close + 1..)?.trim_start().chars().next());
    line.starts_with(OPENING) && after.is_none_or(|next| ",;#/".contains(next))
        || ["([", "({", "(<", "!["].iter().any(|call| line.trim_start_matches(name_or("")).starts_with(call))
}

impl<'t> Item<'t> {
    fn new(kind: ItemKind, text: &'t str) -> Self {
        Self { kind, text, key: None, has_tuple_key: false }
    }

    pub fn list(text: &'t str) -> Self {
        Self::new(ItemKind::List, text)
    }

    pub fn is_list(&self) -> bool {
        self.kind == ItemKind::List
    }

    pub fn is_object(&self) -> bool {
        let mut items = self.items();
        items.skip_gaps();
        // A first item in brackets may be long, and is a key only if it is a tuple.
        !items.rest.starts_with(['[', '{']) && items.value().is_some() && items.after_key().is_some()
    }

    /// Whether its first item is a list.
    pub fn is_nested(&self) -> bool {
        self.first().is_some_and(|first| first.is_list())
    }

    /// A scalar has none.
    pub fn items(&self) -> Items<'t> {
        Items { rest: if self.is_list() { self.text } else { "" } }
    }

    pub fn first(&self) -> Option<Self> {
        self.items().next()
    }

    /// The items, or the rows of MATLAB's `[1 2; 3 4]`.
    pub fn rows(&self) -> Box<dyn Iterator<Item = Item<'t>> + 't> {
        if self.is_list() && !self.is_nested() && self.text.contains(';') {
            return Box::new(self.text.split(';').filter(|row| !row.trim().is_empty()).map(Self::list));
        }
        Box::new(self.items())
    }

    /// The key as an item of its own.
    pub fn key_item(&self) -> Self {
        Self::new(if self.has_tuple_key { ItemKind::List } else { ItemKind::Quoted }, self.key.unwrap_or(""))
    }

    /// Whether its key is one of `keys`, in any case.
    pub fn has_key(&self, keys: &[&str]) -> bool {
        self.key.is_some_and(|key| is_any(key, keys))
    }

    pub fn get(&self, keys: &[&str]) -> Option<Self> {
        self.items().find(|item| item.has_key(keys))
    }

    /// The text of a scalar, as names compare. JSON's escapes and `\'` are decoded, and a string with any other is not.
    pub fn string(&self) -> Cow<'t, str> {
        let decode = || serde_json::from_str::<String>(&format!("\"{}\"", self.text.replace("\\'", "'"))).ok();
        let decoded = self.text.as_bytes().contains(&b'\\').then(decode).flatten();
        decoded.map_or(self.text.trim().into(), |text| normalize(&text).trim().to_owned().into())
    }
}

/// The items of a list. Commas are optional, since NumPy prints none.
#[derive(Clone)]
pub struct Items<'t> {
    pub rest: &'t str,
}

impl<'t> Iterator for Items<'t> {
    type Item = Item<'t>;

    fn next(&mut self) -> Option<Item<'t>> {
        self.skip_gaps();
        self.rest = self.rest.strip_prefix(',').unwrap_or(self.rest);
        let mut item = self.value()?;
        while let Some(rest) = self.after_key() {
            self.rest = rest.strip_prefix(['=', '>']).unwrap_or(rest);
            let value = self.value().unwrap_or(Item::new(ItemKind::Word, &rest[..0]));
            item = Item { key: Some(item.text), has_tuple_key: item.is_list(), ..value };
        }
        Some(item)
    }
}

impl<'t> Items<'t> {
    fn skip_gaps(&mut self) {
        loop {
            self.rest = self.rest.trim_start_matches(|letter: char| letter.is_whitespace() || letter == ';');
            let Some(length) = comment(self.rest) else { return };
            self.rest = &self.rest[length..];
        }
    }

    fn after_key(&self) -> Option<&'t str> {
        self.rest.trim_ascii_start().strip_prefix([':', '='])
    }

    /// Takes a value, without the code around it: `vec![`, `new int[] {`, `np.array(`, `np.int64(`.
    fn value(&mut self) -> Option<Item<'t>> {
        loop {
            self.skip_gaps();
            if let Some((text, length)) = quoted(self.rest) {
                self.rest = &self.rest[length..];
                return Some(Item::new(ItemKind::Quoted, text));
            }
            let length = match self.rest.as_bytes().first()? {
                b']' | b'}' | b')' | b'"' => 1,
                _ => self.rest.bytes().position(ends_word).unwrap_or(self.rest.len()),
            };
            let (word, rest) = self.rest.split_at(length);
            self.rest = rest;
            if word == "new" && rest.starts_with(' ') && rest.trim_start().starts_with(char::is_alphabetic) {
                continue;
            } else if !rest.starts_with(OPENING) {
                return Some(Item::new(ItemKind::Word, word));
            }
            let Ok(close) = scan(rest, true) else { return Some(Item::new(ItemKind::Word, mem::take(&mut self.rest))) };
            let list = Item::list(&rest[1..close]);
            self.rest = &rest[close + 1..];
            let is_type = || !word.is_empty() || self.rest.starts_with(['[', '{']) || self.rest.starts_with(" {");
            match rest.as_bytes()[0] {
                b'[' if list.text.is_empty() && word != "vec!" && is_type() => {}
                b'(' if !word.is_empty() => return Some(argument(word, list).unwrap_or(list)),
                _ => return Some(list),
            }
        }
    }
}

/// What a call only wraps: its one list, or the scalar in `np.int64(7)` and `list("..#")`.
fn argument<'t>(function: &str, arguments: Item<'t>) -> Option<Item<'t>> {
    let takes_scalar = function.starts_with("np.") || function == "list" || function == "float";
    let mut found = arguments.items().filter(|item| item.key.is_none() && (item.is_list() || takes_scalar));
    found.next().filter(|_| found.next().is_none())
}

fn ends_word(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | 0x0C | b',' | b':' | b';' | b'=' | b'"')
        || matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

/// The length of the comment that `text` begins with.
#[inline]
fn comment(text: &str) -> Option<usize> {
    let until = |end: &str| text.find(end).map_or(text.len(), |at| at + end.len());
    // Java prints the walls of a `char[][]` without quotes.
    let is_wall = || text[1..].trim_start_matches(' ').bytes().next().is_none_or(|next| b",]})".contains(&next));
    match text.as_bytes() {
        [b'#', ..] if is_wall() => None,
        [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => Some(until("\n")),
        [b'/', b'*', ..] => Some(until("*/")),
        _ => None,
    }
}

/// The inside and the length of the string that `text` begins with, if it is closed on its line.
#[inline]
fn quoted(text: &str) -> Option<(&str, usize)> {
    let close = match text.as_bytes().first()? {
        b'"' => "\"",
        b'\'' => "'",
        0xE2 if text.starts_with('“') => "”",
        0xE2 if text.starts_with('‘') => "’",
        _ => return None,
    };
    let (bytes, mut at) = (text.as_bytes(), close.len());
    while *bytes.get(at)? != close.as_bytes()[0] || !bytes[at..].starts_with(close.as_bytes()) {
        at += (bytes[at] != b'\n').then_some(1 + usize::from(bytes[at] == b'\\'))?;
    }
    Some((&text[close.len()..at], at + close.len()))
}

/// Matches the brackets of all of `text`, or only its first, and gives where that ends.
fn scan(text: &str, only_first: bool) -> Result<usize, (usize, Cause)> {
    let (bytes, mut open, mut depth, mut at) = (text.as_bytes(), [0; MAX_DEPTH], 0, 0);
    while let Some(&byte) = bytes.get(at) {
        // A test is quicker than the jump below, and most bytes are these.
        if matches!(byte, b'0'..=b'9' | b',' | b' ') {
            at += 1;
            continue;
        }
        match byte {
            b'[' | b'{' | b'(' => {
                ensure!(depth < MAX_DEPTH, (at, Cause::TooDeep { limit: MAX_DEPTH }));
                open[depth] = at;
                depth += 1;
            }
            // A title may begin with `1)`.
            b')' if depth == 0 => {}
            b']' | b'}' | b')' => {
                let is_pair = depth > 0 && matches!(&[bytes[open[depth - 1]], byte], b"[]" | b"{}" | b"()");
                ensure!(is_pair, (at, Cause::StrayBracket { bracket: text[at..=at].into() }));
                depth -= 1;
                if depth == 0 && only_first {
                    return Ok(at);
                }
            }
            b'"' | b'\'' | b'#' | b'/' | b'`' | 0xE2 if byte == b'"' || at == 0 || ends_word(bytes[at - 1]) => {
                let length = comment(&text[at..]).or_else(|| Some(quoted(&text[at..])?.1));
                ensure!(length.is_some() || byte != b'"' || depth == 0, (at, Cause::OpenQuote));
                at += length.unwrap_or(1) - 1;
            }
            _ => {}
        }
        at += 1;
    }
    if depth == 0 { Ok(at) } else { Err((open[0], Cause::OpenBracket)) }
}
