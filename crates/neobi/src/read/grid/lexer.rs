//! The tokens of an array in JSON, in source code, or as NumPy prints it.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// `[`, `{` or `(`.
    Open(u8),
    /// The bracket that this one closes.
    Close(u8),
    Comma,
    Semicolon,
    /// `=` or `:`, which no array holds.
    Binding,
    /// The text between two quotes on one line.
    Quoted(&'a str),
    Bare(&'a str),
}

/// Yields tokens, passing over white space and comments.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    /// Where the last token began, and where it ended.
    pub(super) start: usize,
    pub(super) end: usize,
    /// The line of the last token.
    pub(super) line: u64,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, start: 0, end: 0, line: 1 }
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.end..]
    }

    /// The length of the comment at the start of `rest`, if there is one.
    #[cold]
    fn comment(&self, rest: &str) -> Option<usize> {
        let line_end = || rest.find('\n').unwrap_or(rest.len());
        if let Some(inner) = rest.strip_prefix("/*") {
            Some(inner.find("*/").map_or(rest.len(), |end| end + 4))
        } else if let Some(after) = rest.strip_prefix('#') {
            // Java prints the walls of a char[][] without quotes.
            (!after.trim_start_matches(' ').starts_with([',', ']', '}', ')'])).then(line_end)
        } else {
            rest.starts_with("//").then(line_end)
        }
    }

    fn quoted(&self, rest: &'a str) -> Option<(Token<'a>, usize)> {
        let opening = rest.chars().next()?;
        let closing = match opening {
            '"' | '\'' | '`' => opening,
            '“' => '”',
            '‘' => '’',
            _ => return None,
        };
        let inner = &rest[opening.len_utf8()..];
        let end = inner.find([closing, '\n']).filter(|&end| !inner[end..].starts_with('\n'))?;
        Some((Token::Quoted(&inner[..end]), opening.len_utf8() + end + closing.len_utf8()))
    }
}

/// The bytes that end a bare word.
const ENDS_WORD: [bool; 256] = {
    let (mut table, bytes, mut at) = ([false; 256], b" \t\n[]{}(),;=:\"'/", 0);
    while at < bytes.len() {
        table[bytes[at] as usize] = true;
        at += 1;
    }
    table
};

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        let (token, length) = loop {
            let byte = *bytes.get(self.end)?;
            match byte {
                b' ' | b'\t' | b'\n' => {
                    self.line += u64::from(byte == b'\n');
                    self.end += 1;
                    continue;
                }
                b'[' | b'{' | b'(' => break (Token::Open(byte), 1),
                b']' => break (Token::Close(b'['), 1),
                b'}' => break (Token::Close(b'{'), 1),
                b')' => break (Token::Close(b'('), 1),
                b',' => break (Token::Comma, 1),
                b';' => break (Token::Semicolon, 1),
                b'=' | b':' => break (Token::Binding, 1),
                b'#' | b'/' => {
                    if let Some(length) = self.comment(self.rest()) {
                        self.line += self.rest()[..length].matches('\n').count() as u64;
                        self.end += length;
                        continue;
                    }
                }
                // The curly quotes begin with the last of these.
                b'"' | b'\'' | b'`' | 0xE2 => {
                    if let Some(quoted) = self.quoted(self.rest()) {
                        break quoted;
                    }
                }
                _ => {}
            }
            let length = 1 + bytes[self.end + 1..].iter().take_while(|&&byte| !ENDS_WORD[usize::from(byte)]).count();
            break (Token::Bare(&self.rest()[..length]), length);
        };
        self.start = self.end;
        self.end += length;
        Some(token)
    }
}
