//! Users' text made fit to compare, and safe to print.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// How many characters of a user's text a message shows.
const QUOTED_CHARS: usize = 40;

/// Brings text to the form in which readers see it, so that a name from elsewhere compares equal to one in a file.
///
/// The form is Unicode NFC, with no-break and ideographic spaces as plain spaces, and without byte-order marks and
/// zero-width spaces. Text already in that form is not copied.
pub fn normalize(text: &str) -> Cow<'_, str> {
    if is_normal(text) {
        return Cow::Borrowed(text);
    }
    let mut normal = String::with_capacity(text.len());
    // Composing is slow, so only the lines that need it pay for it.
    for line in text.split_inclusive('\n') {
        if is_normal(line) {
            normal.push_str(line);
        } else {
            normal.extend(line.chars().filter_map(plain).nfc());
        }
    }
    Cow::Owned(normal)
}

fn is_normal(text: &str) -> bool {
    text.is_ascii() || (text.chars().all(|c| plain(c) == Some(c)) && is_nfc_quick(text.chars()) == IsNormalized::Yes)
}

fn plain(c: char) -> Option<char> {
    match c {
        '\u{A0}' | '\u{2007}' | '\u{202F}' | '\u{3000}' => Some(' '),
        '\u{200B}' | '\u{FEFF}' => None,
        _ => Some(c),
    }
}

/// Spells out the characters that a terminal would obey or hide: controls, and marks that change the text's direction.
///
/// ```
/// assert_eq!(neobi::text::escape("서울\x1b[2J"), "서울\\u{1b}[2J");
/// ```
pub fn escape(text: &str) -> Cow<'_, str> {
    if !text.chars().any(is_unprintable) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        if is_unprintable(c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    Cow::Owned(escaped)
}

fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}')
        || matches!(c, '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}

/// A user's text as a message shows it: in single quotes, [escaped](escape), and cut short after 40 characters.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("'{}...'", escape(&text[..end])),
        None => format!("'{}'", escape(text)),
    }
}
