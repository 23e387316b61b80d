//! Lists and objects in brackets: JSON, and what people paste from Python, Java, C, Rust or MATLAB.
//!
//! A JSON library would refuse those, and would lose the spelling of numbers, which here are names. One pass checks
//! that the brackets match. After that a value is a slice of the text, which is split when it is looked at, so no tree
//! takes memory.

use std::borrow::Cow;

use super::ReadError;
use super::problem::Cause;
use super::text::Lines;
use crate::text::normalize;

const MAX_DEPTH: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Quoted,
    /// In brackets of any kind. An object is a list whose items have keys.
    List,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Value<'t> {
    pub kind: Kind,
    /// Without its quotes or brackets.
    pub text: &'t str,
    /// What stands before its `:` or `=`.
    pub key: Option<&'t str>,
}

/// Checks the brackets of a whole file, and gives the lists at its top level. Lists that follow each other, as JSON
/// lines do, are the items of one.
pub(super) fn parse(lines: Lines<'_>) -> Result<Vec<Value<'_>>, ReadError> {
    let text = lines.text;
    // Most large files are one list, which is then scanned once.
    if let Some(close) = text
        .starts_with(['[', '{'])
        .then(|| scan(text, true).ok())
        .flatten()
        .filter(|&close| text[close + 1..].trim().is_empty())
    {
        return Ok(vec![Value::list(&text[1..close])]);
    }
    scan(text, false).map_err(|(at, cause)| lines.locate(&text[at..], cause))?;
    let (mut items, mut lists, mut run) = (Items { rest: text }, Vec::<Value<'_>>::new(), None);
    loop {
        let before = items.rest;
        let Some(value) = items.next() else { return Ok(lists) };
        let is_apart = before.trim_start_matches([' ', '\t']).starts_with([',', '\n']);
        match (lists.last_mut(), run) {
            _ if !value.is_list() => run = None,
            (Some(last), Some((start, is_object)))
                if is_apart && value.key.is_none() && value.is_object() == is_object =>
            {
                last.text = &text[start..text.len() - items.rest.len()];
            }
            _ => {
                let start = lines.offset_of(value.text).filter(|&inside| inside > 0).map(|inside| inside - 1);
                run = start.filter(|_| value.key.is_none()).map(|start| (start, value.is_object()));
                lists.push(value);
            }
        }
    }
}

/// Whether the first line is code that opens a list: `[[1, 2],`, `edges = {`, `np.array([`.
pub(super) fn opens(lines: Lines<'_>) -> bool {
    let is_name = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
    let text = lines.text[..lines.text.floor_char_boundary(1 << 12)].trim_start();
    let is_declaration = |left: &str| {
        left.starts_with(char::is_alphabetic)
            && left.chars().all(|letter| is_name(letter) || " []<>:;,*&".contains(letter))
    };
    let mut rest = text;
    while let Some((_, right)) = rest.split_once('=').filter(|(left, _)| is_declaration(left)) {
        if right
            .trim_start()
            .trim_start_matches(|letter| is_name(letter) || " !".contains(letter))
            .starts_with(['[', '{', '('])
        {
            return true;
        }
        // Counts may come first, as in `n = 6, edges = [`.
        rest = right.trim_start_matches(|letter: char| letter.is_ascii_digit() || " ,;\n".contains(letter));
    }
    let line = text.lines().next().unwrap_or("");
    // Brackets that end early in the line are part of a name, as in `(0, 0) (0, 1)`.
    let is_whole = || {
        scan(line, true).map_or(true, |close| {
            line.get(close + 1..)
                .is_none_or(|rest| rest.trim_start().chars().next().is_none_or(|next| ",;#/".contains(next)))
        })
    };
    line.starts_with(['[', '{', '(']) && is_whole()
        || ["([", "({", "(<", "!["].iter().any(|call| line.trim_start_matches(is_name).starts_with(call))
}

impl<'t> Value<'t> {
    pub fn list(text: &'t str) -> Self {
        Self { kind: Kind::List, text, key: None }
    }

    pub fn is_list(&self) -> bool {
        self.kind == Kind::List
    }

    pub fn is_object(&self) -> bool {
        self.items().has_key()
    }

    /// A scalar has none.
    pub fn items(&self) -> Items<'t> {
        Items { rest: if self.is_list() { self.text } else { "" } }
    }

    /// The items, or the rows of MATLAB's `[1 2; 3 4]`.
    pub fn rows(&self) -> Box<dyn Iterator<Item = Value<'t>> + 't> {
        if self.is_list() && self.items().next().is_some_and(|first| !first.is_list()) && self.text.contains(';') {
            return Box::new(self.text.split(';').filter(|row| !row.trim().is_empty()).map(Self::list));
        }
        Box::new(self.items())
    }

    pub fn has_key(&self, keys: &[&str]) -> bool {
        self.key.is_some_and(|key| keys.iter().any(|wanted| wanted.eq_ignore_ascii_case(key)))
    }

    /// The first item that has one of `keys`, in any case.
    pub fn get(&self, keys: &[&str]) -> Option<Self> {
        self.items().find(|item| item.has_key(keys))
    }

    /// The text of a scalar, as names compare.
    pub fn string(&self) -> Cow<'t, str> {
        unescape(self.text)
    }
}

/// Decodes JSON's escapes, and `\'`. A string with any other stays as it is.
pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    if !text.as_bytes().contains(&b'\\') {
        return Cow::Borrowed(text.trim());
    }
    let decoded = serde_json::from_str::<String>(&format!("\"{}\"", text.replace("\\'", "'")));
    decoded.map_or(Cow::Borrowed(text.trim()), |text| normalize(&text).trim().to_owned().into())
}

/// The items of a list. Commas are optional, since NumPy prints none.
#[derive(Clone)]
pub(super) struct Items<'t> {
    pub rest: &'t str,
}

impl<'t> Iterator for Items<'t> {
    type Item = Value<'t>;

    fn next(&mut self) -> Option<Value<'t>> {
        self.skip_gaps();
        self.rest = self.rest.strip_prefix(',').unwrap_or(self.rest);
        let mut value = self.value()?;
        while let Some(rest) = self.rest.trim_ascii_start().strip_prefix([':', '=']) {
            self.rest = rest.strip_prefix(['=', '>']).unwrap_or(rest);
            value = Value {
                key: Some(value.text),
                ..self.value().unwrap_or(Value { kind: Kind::Word, text: &rest[..0], key: None })
            };
        }
        Some(value)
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

    fn has_key(mut self) -> bool {
        self.skip_gaps();
        !self.rest.starts_with(['[', '{', '('])
            && self.value().is_some()
            && self.rest.trim_ascii_start().starts_with([':', '='])
    }

    /// Takes a value, without the code around it: `vec![`, `new int[] {`, `np.array(`, `np.int64(`.
    fn value(&mut self) -> Option<Value<'t>> {
        loop {
            self.skip_gaps();
            if let Some((text, length)) = quoted(self.rest) {
                self.rest = &self.rest[length..];
                return Some(Value { kind: Kind::Quoted, text, key: None });
            }
            let length = match self.rest.as_bytes().first()? {
                b']' | b'}' | b')' | b'"' => 1,
                _ => self.rest.bytes().position(ends_word).unwrap_or(self.rest.len()),
            };
            let (word, rest) = self.rest.split_at(length);
            self.rest = rest;
            if word == "new" && rest.starts_with(' ') && rest.trim_start().starts_with(char::is_alphabetic) {
                continue;
            }
            if !rest.starts_with(['[', '{', '(']) {
                return Some(Value { kind: Kind::Word, text: word, key: None });
            }
            let Ok(close) = scan(rest, true) else {
                return Some(Value { kind: Kind::Word, text: std::mem::take(&mut self.rest), key: None });
            };
            let list = Value::list(&rest[1..close]);
            self.rest = &rest[close + 1..];
            let is_type = || {
                list.text.is_empty()
                    && (!word.is_empty() || self.rest.starts_with(['[', '{']) || self.rest.starts_with(" {"))
            };
            match rest.as_bytes()[0] {
                b'[' if word != "vec!" && is_type() => {}
                b'(' if !word.is_empty() => return Some(argument(word, list).unwrap_or(list)),
                _ => return Some(list),
            }
        }
    }
}

/// What a call only wraps: its one list, or the scalar in `np.int64(7)` and `list("..#")`.
fn argument<'t>(function: &str, arguments: Value<'t>) -> Option<Value<'t>> {
    let takes_scalar = function.starts_with("np.") || function == "list" || function == "float";
    let mut found = arguments.items().filter(|item| item.key.is_none() && (item.is_list() || takes_scalar));
    found.next().filter(|_| found.next().is_none())
}

fn ends_word(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t' | b'\n' | 0x0C | b',' | b':' | b';' | b'=' | b'"' | b'[' | b']' | b'{' | b'}' | b'(' | b')'
    )
}

/// The length of the comment that `text` begins with.
#[inline]
fn comment(text: &str) -> Option<usize> {
    let until = |end: &str| text.find(end).map_or(text.len(), |at| at + end.len());
    match text.as_bytes() {
        // Java prints the walls of a `char[][]` without quotes.
        [b'#', ..] if text[1..].trim_start_matches(' ').bytes().next().is_none_or(|next| b",]})".contains(&next)) => {
            None
        }
        [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => Some(until("\n")),
        [b'/', b'*', ..] => Some(until("*/")),
        _ => None,
    }
}

/// The inside and the length of the string that `text` begins with, if it is closed on its line.
#[inline]
fn quoted(text: &str) -> Option<(&str, usize)> {
    let (open, close) = match text.as_bytes().first()? {
        b'"' => (1, "\""),
        b'\'' => (1, "'"),
        0xE2 if text.starts_with('“') => (3, "”"),
        0xE2 if text.starts_with('‘') => (3, "’"),
        _ => return None,
    };
    let (bytes, mut at) = (text.as_bytes(), open);
    loop {
        match *bytes.get(at)? {
            b'\n' => return None,
            b'\\' => at += 2,
            byte if byte == close.as_bytes()[0] && bytes[at..].starts_with(close.as_bytes()) => {
                return Some((&text[open..at], at + close.len()));
            }
            _ => at += 1,
        }
    }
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
                let Some(place) = open.get_mut(depth) else { return Err((at, Cause::TooDeep { limit: MAX_DEPTH })) };
                *place = at;
                depth += 1;
            }
            // A title may begin with `1)`.
            b')' if depth == 0 => {}
            b']' | b'}' | b')' => {
                let pair = depth.checked_sub(1).map(|inner| [bytes[open[inner]], byte]);
                if !matches!(pair.as_ref(), Some(b"[]" | b"{}" | b"()")) {
                    return Err((at, Cause::StrayBracket { bracket: text[at..=at].into() }));
                }
                depth -= 1;
                if depth == 0 && only_first {
                    return Ok(at);
                }
            }
            b'"' | b'\'' | b'#' | b'/' | b'`' | 0xE2 if byte == b'"' || at == 0 || ends_word(bytes[at - 1]) => {
                match comment(&text[at..]).or_else(|| Some(quoted(&text[at..])?.1)) {
                    Some(length) => at += length - 1,
                    None if byte == b'"' && depth > 0 => return Err((at, Cause::OpenQuote)),
                    None => {}
                }
            }
            _ => {}
        }
        at += 1;
    }
    if depth == 0 { Ok(at) } else { Err((open[0], Cause::OpenBracket)) }
}
